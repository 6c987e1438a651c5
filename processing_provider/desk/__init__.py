"""The desk-assessment algorithms."""
