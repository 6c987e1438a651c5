"""Learning from labelled places, which land and sea share: encoding, models, validation and applicability."""
