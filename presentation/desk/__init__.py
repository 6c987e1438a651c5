"""How desk assessments look: legends, styles, charts, reports and summaries."""
