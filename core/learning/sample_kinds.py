"""How a labelled row came to be, as the `kind` field of a sample table names it."""

#: The kinds of sample. A hard negative's is "hard_" and its buffer.
HAZARD = "hazard"
CLEARED = "cleared"
EVEN = "even"
RANDOM = "random"
SURVEYED = "surveyed"
CHECK = "check"
