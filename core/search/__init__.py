"""Search planning: where to look next."""
