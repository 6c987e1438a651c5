"""The search-planning algorithms."""
