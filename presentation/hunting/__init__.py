"""How mine hunts look: legends, styles, charts, reports and summaries."""
