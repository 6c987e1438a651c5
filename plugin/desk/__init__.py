"""The desk assessment dock."""
