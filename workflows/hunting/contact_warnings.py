"""Reasons to look at the contacts again, which the log, the report and the dock all give."""

from collections.abc import Sequence

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.hunting.duplicates import find_duplicate
from ...core.hunting.evidence import Evidence
from ...core.messages import Message
from .contact_lists import SEPARATOR

#: The bits of an int64 that are used. With more lists than this, some share a bit.
_MAX_LIST_BITS = 63


def duplicate_warnings(names: Sequence[str], positions: Floats, sources: Sequence[str]) -> list[Message]:
    """Return a warning if some contacts seem to be listed twice, and otherwise none.

    `positions` are Earth-centred metres, shaped (contacts, 3). `sources` are as an evidence layer keeps them, or blank.
    """
    # Contacts without a name are numbered within each list, so equal numbers mean nothing.
    distinct = [f"#{index}" if name.startswith("#") else name for index, name in enumerate(names)]
    duplicate = find_duplicate(positions, distinct, _list_bits(sources))
    if duplicate is None:
        return []
    warning = Message(
        "Some contacts look like duplicates, such as '{first}' and '{second}', {distance:.0f} m apart. Each counts as "
        "an object of its own, so the mines may be overstated. Join the lists in 'Create evidence layer' with a merge "
        "radius.",
        first=names[duplicate.first],
        second=names[duplicate.second],
        distance=duplicate.distance_m,
    )
    return [warning]


def _list_bits(sources: Sequence[str]) -> Ints:
    """For each contact, a bit for each list that reported it."""
    bit_of_list: dict[str, int] = {}
    bits = []
    for contact_sources in sources:
        own = 0
        for source in contact_sources.split(SEPARATOR):
            own |= bit_of_list.setdefault(source.partition(": ")[0], 1 << len(bit_of_list) % _MAX_LIST_BITS)
        bits.append(own)
    return np.array(bits, np.int64)


def missing_charge_warnings(evidence: Sequence[Evidence]) -> list[Message]:
    """Return a warning if some contacts record steps of an attack but no charge, and otherwise none."""
    count = sum(record.has_steps_without_charge for record in evidence)
    warning = Message(
        "Contacts with 'watching', 'verified' or 'again' but no charge or explosion: {count}. They count as not "
        "attacked. If a charge was fired, set 'charge' to yes.",
        count=count,
    )
    return [warning] if count else []
