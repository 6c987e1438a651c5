"""The labels of the evidence fields and of their values. Dialogs need them at start-up, so this module stays light."""

from ...core.messages import mark

#: One for each field of `Evidence`, in its order.
FIELD_LABELS = {
    "id_result": mark("Identification"),
    "charge": mark("Charge fired"),
    "watching": mark("Watching for the explosion"),
    "explosion": mark("Explosion detected"),
    "verified": mark("Verified afterwards"),
    "intact": mark("Mine seen intact"),
    "again": mark("Second charge fired"),
}

ANSWER_LABELS = {
    "unidentified": mark("Unidentified"),
    "mine": mark("Mine"),
    "nombo": mark("NOMBO"),
    None: mark("Not recorded"),
    True: mark("Yes"),
    False: mark("No"),
}
