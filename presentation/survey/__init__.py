"""How survey performance is shown and reported."""
