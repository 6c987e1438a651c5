"""How search plans and probability maps are shown and reported."""
