"""The risk of a route through remaining mines, and the search for the safest one."""
