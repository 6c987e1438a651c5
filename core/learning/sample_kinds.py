"""How a labelled row was drawn, as the `kind` field of a sample table names it.

A hard negative lies at a set distance from a hazard, and its kind is "hard_" followed by that distance in metres.
"""

#: Positives: in a hazard that is open, or in one that has been cleared.
HAZARD = "hazard"
CLEARED = "cleared"
#: Negatives on land without a record: spread evenly, or at random.
EVEN = "even"
RANDOM = "random"
#: Negatives on land where a survey found nothing.
SURVEYED = "surveyed"
#: Rows that only measure skill, and are never learnt from.
CHECK = "check"
#: A row of the user's own table, whose label is taken as true.
OTHER = ""
