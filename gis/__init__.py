"""Layers to arrays and back. Nothing here knows of mines, sonars or hazards."""
