"""Search planning on layers."""
