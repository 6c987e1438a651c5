"""Layers to arrays and back: CRS, grids, tiles, NoData, fields, styles and reports."""
