"""Mine hunting on layers: a survey and its contacts in; the remaining-mine map and its totals out."""
