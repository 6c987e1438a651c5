"""The mine hunt dock."""
