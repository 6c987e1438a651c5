"""Rasters of p_DC and p_FA, from survey tracks, from a sonar mosaic or from several surveys."""
