"""The risk of a route through remaining mines, and the search for the safest one.

A route's corridor is the water within the ship's damage radius of it. Its risk is the probability that at least one
remaining mine lies in the corridor. `corridor`, `risk` and `cross_sections` score a given route; `lattice` and
`planner` find one.
"""
