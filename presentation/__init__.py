"""How results look: styles, legends, charts, reports, print layouts and summary sentences.

Nothing here runs a job. Each subject has a folder that presents the results of its workflows, with these shared parts:

- `styles` colours rasters and labels features, and `layer_order` keeps a new layer from being hidden.
- `report` fills HTML templates and embeds charts. `map_chart` draws a raster as such a chart.
- `print_layout` makes a printable page, and `numbers` formats probabilities and amounts.
"""
