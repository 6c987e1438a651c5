"""The HTML report of a hunt, from which an officer briefs."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...core.hunting.duplicates import close_pairs
from ...core.hunting.evidence import Status
from ...core.hunting.parameters import CELLS_PER_KM2
from ...core.messages import Message, mark
from ...gis.crs import Crs
from ...gis.progress import Progress
from ...gis.raster.overview import max_pooled
from ...gis.raster.reader import Raster
from ...gis.translation import tr
from ...workflows.hunting.remaining import RISK_BAND, HuntResult, RemainingMineMap
from ..report import write_report
from . import summaries
from .legend import CONTACT_SYMBOLS

#: Contacts this close may be one object reported twice.
CLOSE_PAIR_M = 10.0

_LISTED_CONTACTS = 200
_LISTED_PAIRS = 50
_NUMBERED_ON_MAP = 10

_FLAG_LABELS = {
    None: "",
    "outside_area": mark("outside the area"),
    "unsurveyed": mark("in unsurveyed water"),
    "high_p_fa": mark("p_FA as high as p_DC"),
    "low_p_dc": mark("low p_DC raised"),
}


def write_hunt_report(
    path: Path,
    result: RemainingMineMap,
    notes: Sequence[Message],
    settings: Sequence[tuple[str, str]],
    progress: Progress,
) -> None:
    """Write the report of a map that was made with the outline of its unsurveyed water.

    `notes` tell how the inputs were read, and `settings` are the parameters as labels and values.
    """
    from ..map_chart import MAP_PIXELS  # Matplotlib is slow to import
    from . import charts

    hunt = result.hunt
    unsurveyed = list(result.unsurveyed.geometries) if result.unsurveyed else []
    band = Raster.open(str(result.path), result.path.name, hunt.grid.crs.to_qgis(), RISK_BAND)
    risk, grid = max_pooled(band, math.ceil(max(hunt.grid.window.shape) / MAP_PIXELS), progress)
    ranking = np.argsort(-hunt.assessment.p_remain, kind="stable")
    map_image = charts.risk_map_image(hunt, risk, grid, unsurveyed, ranking[:_NUMBERED_ON_MAP])
    progress.check()
    pairs = _close_pair_rows(hunt)
    write_report(
        path,
        "mine_hunt.html",
        assessment=hunt.assessment,
        area_km2=hunt.assessment.survey.cells / CELLS_PER_KM2,
        warnings=summaries.hunt_warnings(hunt),
        summary=summaries.hunt_summary(hunt),
        live_mines=len(hunt.live_mines()),
        map_image=map_image,
        map_is_coarser=grid.width < hunt.grid.width,
        distributions_image=charts.distributions_image(hunt.assessment),
        contact_count=len(ranking),
        contacts=_contact_rows(hunt, ranking.tolist()),
        pairs=pairs[:_LISTED_PAIRS],
        pair_count=len(pairs),
        close_pair_m=CLOSE_PAIR_M,
        notes=notes,
        settings=settings,
    )


def _contact_rows(hunt: HuntResult, ranking: list[int]) -> list[dict[str, Any]]:
    """Return the rows of the riskiest contacts, and of every live mine, in the order of `ranking`."""
    if hunt.contacts is None:
        return []
    table = hunt.contacts.table
    evidence = hunt.contacts.evidence
    flags = hunt.contact_flags()
    longitude, latitude = table.crs.transform(table.x, table.y, Crs.wgs84())
    return [
        {
            "rank": rank,
            "name": hunt.contacts.names[contact],
            "status": evidence[contact].status.value,
            "status_label": tr(CONTACT_SYMBOLS[evidence[contact].status].label),
            "evidence": evidence[contact],
            "p_mine": hunt.assessment.p_mine[contact],
            "p_remain": hunt.assessment.p_remain[contact],
            "position": f"{latitude[contact]:.5f}, {longitude[contact]:.5f}",
            "flag": tr(_FLAG_LABELS[flags[contact]]),
        }
        for rank, contact in enumerate(ranking, 1)
        if rank <= _LISTED_CONTACTS or evidence[contact].status is Status.MINE
    ]


def _close_pair_rows(hunt: HuntResult) -> list[tuple[float, str, str]]:
    """Return the distance and the two names of each pair of close contacts, the closest first."""
    if hunt.contacts is None:
        return []
    names = hunt.contacts.names
    pairs = close_pairs(hunt.contacts.table.earth_centred, CLOSE_PAIR_M)
    return sorted((pair.distance_m, names[pair.first], names[pair.second]) for pair in pairs)
