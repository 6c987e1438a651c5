"""How results look: styles, legends, charts, reports, print layouts and summary sentences."""
