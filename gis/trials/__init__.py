"""Trial tables in; tables and reports out."""
