"""Desk assessment on land: learning from recorded hazards which ground to survey first.

A hazard is a recorded area or point where mines are suspected or confirmed. A hub is a feature, such as a road or a
village, to which distances are measured. Land is charted where records were kept, and uncharted elsewhere.

In the order of a job: `sampling` draws labelled points, and `feature_spec` names what is measured at them. `records`
and `nearness` turn the hazards around a place into further features. `training` fits an `ensemble` on the folds of
`cross_validation_data`, and `skill` measures it. The result is a `model`, which `model_format` stores. `classes` and
`priority` turn its scores into a class map and ranked areas. The learners themselves are in `core.learning`.
"""
