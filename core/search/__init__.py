"""Search planning: where to look next.

A *look* is one search of one cell. Its *gain* is what it is expected to find: a probability for one lost object, or a
number of mines. A *box* is a rectangle that a vehicle searches to and fro along evenly spaced *lanes*.
"""
