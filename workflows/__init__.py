"""The jobs: layers in, plain results out. Algorithms and docks call the same ones.

Each subject has a folder. A workflow reads its inputs through `gis`, leaves the mathematics to `core`, and returns
results without any styling. `quantities` is shared by all: it says what a raster band holds.
"""
