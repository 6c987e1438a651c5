"""The jobs: layers in, plain results out. Algorithms and docks call the same ones."""
