"""Routes on a remaining-mine map: scoring drawn ones, and finding the safest."""
