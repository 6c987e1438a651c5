"""Reading, resampling and writing rasters, tile by tile."""
