"""What a sonar survey achieves: tracks, lateral range curves, repeated passes and calibration on a mosaic."""
