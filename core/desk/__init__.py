"""Desk assessment on land: learning from recorded hazards which ground to survey first."""
