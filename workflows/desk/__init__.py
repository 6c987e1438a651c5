"""Desk assessment on layers: hazard records and covariates in; models, maps and priorities out."""
