"""The algorithms that make or combine p_DC and p_FA rasters."""
