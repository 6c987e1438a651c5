"""Mine hunting at sea: the Bayesian network of Hammond, Midtgaard and Connors (2021), in closed form.

"The paper" in this package is their "A Bayesian Network Approach to Evaluating the Effectiveness of Modern Mine
Hunting", Remote Sensing 13(21):4359. A sonar survey yields contacts, which a crew then identifies, attacks and
verifies. From those records we estimate how densely the area was mined, and where mines may remain.

Terms
-----
MILCO
    Mine-like contact: an object that the sonar survey detected and classified as possibly a mine.
NOMBO
    Non-mine mine-like bottom object: a MILCO that was inspected and identified as something other than a mine.
p_DC
    Probability of detection and classification: the probability that a mine becomes a MILCO.
p_FA
    Probability of false alarm: the probability of a MILCO on a piece of seabed that holds no mine.
cell
    The 4 m² of seabed that the network describes. A raster pixel stands for any number of cells, or part of one.
density
    Mines laid per km².

Start with `network` (one cell), then `survey_sums` and `contacts` (the evidence), `assessment` (the totals) and
`pixel_risk` (the map).
"""
