"""Reading, resampling and writing rasters, tile by tile.

A job opens each band as a `reader.Raster`, sees it on the job's grid through a `view.RasterView`, cuts that grid into
tiles with `view.plan_tiles`, and writes its results with `writer.write_raster`. In arrays, NaN always means no data.

- `band_labels`: what a file says that a band holds. `fill_values`: NoData that a file fails to declare.
- `value_checks`: range checks that a view applies as it reads.
- `overlaps`: views that conserve amounts, or that spread NoData to every pixel that it touches.
- `sampling`: values and slopes at scattered positions. `overview`: small copies and outlines, for display.
"""
