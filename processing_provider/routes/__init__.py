"""The route algorithms."""
