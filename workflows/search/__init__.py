"""Search planning on layers: hypotheses, plans, and updates after a search that found nothing."""
