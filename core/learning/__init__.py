"""Learning from labelled places. Land uses it to rank hazard, and sea to calibrate a sonar.

`examples` holds the rows, and `encoding` turns their features into a matrix. `learners` fits one model of the kinds in
`model_kinds`, by `neural_network` (with `graph`) or by `trees`. `cross_validation` holds land out to test it, and
`applicability` tells where it can be trusted. `privacy` keeps the places of hazards out of saved models.
"""
