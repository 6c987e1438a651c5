"""The vector outputs of an assessment."""

from itertools import zip_longest
from pathlib import Path

import numpy as np
import shapely
from qgis.core import Qgis

from ...core.hunting.survey_sums import is_unsurveyed
from ...core.messages import UserError
from ...gis.progress import Progress
from ...gis.raster.overview import highest_values, outline
from ...gis.raster.reader import Raster
from ...gis.table.writer import Table, new_fields, renamed_apart
from ...workflows.hunting.remaining import P_DC_BAND, Hunt
from ...workflows.quantities import Quantity, band_holding
from .styles import style_contacts, style_unsurveyed
from .summaries import flags

MAX_COUNT_ROWS = 500_000

#: A larger map is hatched in squares of several pixels, wherever any of them is unsurveyed.
_HATCHED_PIXELS = 4_000_000


def contact_flags(hunt: Hunt) -> list[str | None]:
    """Each contact's flag. It has one at most."""
    flagged: list[str | None] = [None] * len(hunt.sites.inside)
    for flag, carried in flags(hunt).items():
        for contact in np.flatnonzero(carried):
            flagged[contact] = flag
    return flagged


def contacts_table(hunt: Hunt) -> Table:
    """The evidence layer's own fields, with each contact's risk. An input field whose name is taken gets a number."""
    added = new_fields(status=str, p_mine=float, p_remain=float, p_dc=float, p_fa=float, flag=str)
    if hunt.contacts is None:
        return Table(added, [], [], Qgis.WkbType.Point, hunt.grid.crs, style_contacts)
    table = hunt.contacts.table
    assessment = hunt.assessment
    kept = [index for index in range(len(table.fields)) if index not in table.structural]
    fields = renamed_apart([hunt.contacts.kept_field(index) for index in kept], [field.name() for field in added])
    numbers = np.column_stack([assessment.p_mine, assessment.p_remain, hunt.cells.p_dc, hunt.sites.p_fa]).tolist()
    rows = [
        [*(row.values[index] for index in kept), evidence.status.value, *values, flag]
        for row, evidence, values, flag in zip(
            table.rows, hunt.contacts.evidence, numbers, contact_flags(hunt), strict=True
        )
    ]
    return Table(fields + added, rows, shapely.points(table.x, table.y), Qgis.WkbType.Point, table.crs, style_contacts)


def counts_table(hunt: Hunt) -> Table:
    """The probability of each number of mines, from 0 up."""
    deployed = hunt.assessment.deployed.probabilities
    remaining = hunt.assessment.remaining.probabilities
    if len(deployed) > MAX_COUNT_ROWS:
        raise UserError(
            "The counts table would have more than {limit:,} rows. Leave that output out.", limit=MAX_COUNT_ROWS
        )
    pairs = zip_longest(deployed.tolist(), remaining.tolist(), fillvalue=0.0)
    return Table(new_fields(count=int, p_deployed=float, p_remain=float), [(n, *pair) for n, pair in enumerate(pairs)])


def unsurveyed_table(hunt: Hunt, path: Path, progress: Progress) -> Table:
    """Polygons over the unsurveyed water of the map at `path`. QGIS cannot hatch a raster."""
    polygons = []
    if hunt.assessment.survey.unsurveyed_cells:
        p_dc = Raster.open(str(path), path.name, hunt.grid.crs.to_qgis(), P_DC_BAND)
        covered = band_holding(p_dc, Quantity.COVERED)
        factor = int(np.ceil(np.sqrt(hunt.grid.width * hunt.grid.height / _HATCHED_PIXELS)))
        unsurveyed, grid = highest_values(
            covered or p_dc, factor, progress, lambda values: is_unsurveyed(values, values if covered else None)
        )
        polygons = outline(unsurveyed > 0, grid)
    rows = [["unsurveyed"]] * len(polygons)
    return Table(new_fields(status=str), rows, polygons, Qgis.WkbType.Polygon, hunt.grid.crs, style_unsurveyed)
