"""Layers to arrays and back, for every subject alike. Nothing here imports a subject's code."""
