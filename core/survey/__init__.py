"""What a sonar survey achieves: tracks, lateral range curves, repeated passes and calibration on a mosaic.

p_DC is the probability that a mine is detected and classified as mine-like, and p_FA that of a false alarm.
A fix is one logged position of the vehicle. The reach of a sonar is the greatest distance from the track at which it
detects anything, and its nadir gap is the blind strip directly under it.
"""
