"""The mine-hunting algorithms."""
