"""The tables of an assessment's contacts and counts, without styles."""

from itertools import zip_longest

import numpy as np
import shapely
from qgis.core import Qgis

from ...core.messages import UserError
from ...gis.table.writer import Table, new_fields, with_unique_names
from .remaining import HuntResult

MAX_COUNT_ROWS = 500_000


def contacts_table(hunt: HuntResult) -> Table:
    """Return the contacts with their own fields, followed by their status, risk, p_DC, p_FA and flag.

    A field of the input whose name is one of those gets a number added to it.
    """
    added = new_fields(status=str, p_mine=float, p_remain=float, p_dc=float, p_fa=float, flag=str)
    if hunt.contacts is None:
        return Table(added, [], [], Qgis.WkbType.Point, hunt.grid.crs)
    table = hunt.contacts.table
    assessment = hunt.assessment
    kept = [index for index in range(len(table.fields)) if index not in table.structural]
    fields = with_unique_names([hunt.contacts.kept_field(index) for index in kept], [field.name() for field in added])
    numbers = np.column_stack([assessment.p_mine, assessment.p_remain, hunt.likelihoods.p_dc, hunt.sites.p_fa]).tolist()
    rows = [
        [*(row.values[index] for index in kept), evidence.status.value, *values, flag]
        for row, evidence, values, flag in zip(
            table.rows, hunt.contacts.evidence, numbers, hunt.contact_flags(), strict=True
        )
    ]
    return Table(fields + added, rows, shapely.points(table.x, table.y), Qgis.WkbType.Point, table.crs)


def counts_table(hunt: HuntResult) -> Table:
    """Return the probability that 0, 1, 2, ... mines were laid, and that so many remain.

    Raises `UserError` if that takes more than `MAX_COUNT_ROWS` rows.
    """
    deployed = hunt.assessment.deployed.probabilities
    remaining = hunt.assessment.remaining.probabilities
    if len(deployed) > MAX_COUNT_ROWS:
        raise UserError(
            "The counts table would have more than {limit:,} rows. Leave that output out.", limit=MAX_COUNT_ROWS
        )
    pairs = zip_longest(deployed.tolist(), remaining.tolist(), fillvalue=0.0)
    return Table(new_fields(count=int, p_deployed=float, p_remain=float), [(n, *pair) for n, pair in enumerate(pairs)])
