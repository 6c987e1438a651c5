"""The report that an officer briefs from."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from ...core.hunting.evidence import Status
from ...core.hunting.parameters import CELLS_PER_KM2
from ...core.messages import Message, mark
from ...gis.crs import Crs
from ...gis.progress import Progress
from ...gis.raster.overview import highest_values
from ...gis.raster.reader import Raster
from ...gis.translation import tr
from ...workflows.hunting.remaining import RISK_BAND, Hunt
from ..report import write_report
from . import summaries
from .legend import CONTACT_SYMBOLS
from .tables import contact_flags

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
    hunt: Hunt,
    map_path: Path,
    unsurveyed: Sequence[shapely.Polygon],
    notes: Sequence[Message],
    settings: Sequence[tuple[str, str]],
    progress: Progress,
) -> None:
    """`notes` tell how the inputs were read, and `settings` are the parameters as labels and values."""
    from ..map_chart import MAP_PIXELS  # Matplotlib is slow to import
    from . import charts

    band = Raster.open(str(map_path), map_path.name, hunt.grid.crs.to_qgis(), RISK_BAND)
    risk, grid = highest_values(band, -(-max(hunt.grid.window.shape) // MAP_PIXELS), progress)
    ranking = np.argsort(-hunt.assessment.p_remain, kind="stable")
    map_image = charts.risk_map(hunt, risk, grid, unsurveyed, ranking[:_NUMBERED_ON_MAP])
    progress.check()
    pairs = _close_pairs(hunt)
    write_report(
        path,
        "mine_hunt.html",
        assessment=hunt.assessment,
        area_km2=hunt.assessment.survey.cells / CELLS_PER_KM2,
        warnings=summaries.warnings(hunt),
        summary=summaries.summary(hunt),
        live_mines=len(summaries.live_mines(hunt)),
        map_image=map_image,
        map_is_coarser=grid.width < hunt.grid.width,
        distributions_image=charts.distributions(hunt.assessment),
        contact_count=len(ranking),
        contacts=_contact_rows(hunt, ranking.tolist()),
        pairs=pairs[:_LISTED_PAIRS],
        pair_count=len(pairs),
        close_pair_m=CLOSE_PAIR_M,
        notes=notes,
        settings=settings,
    )


def _contact_rows(hunt: Hunt, ranking: list[int]) -> list[dict[str, Any]]:
    """The riskiest contacts, and every mine that is not neutralised."""
    if hunt.contacts is None:
        return []
    table = hunt.contacts.table
    evidence = hunt.contacts.evidence
    flags = contact_flags(hunt)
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


def _close_pairs(hunt: Hunt) -> list[tuple[float, str, str]]:
    """Each contact that has a close neighbour, with the nearest one: their distance and names, closest first."""
    from scipy.spatial import KDTree

    if hunt.contacts is None or len(hunt.contacts.names) < 2:
        return []
    points = hunt.contacts.table.earth_centred
    names = hunt.contacts.names
    distances, neighbours = KDTree(points).query(points, k=2, distance_upper_bound=CLOSE_PAIR_M)
    pairs = {
        (min(contact, other), max(contact, other)): distance
        for contact in np.flatnonzero(np.isfinite(distances[:, 1])).tolist()
        for other, distance in zip(neighbours[contact].tolist(), distances[contact].tolist(), strict=True)
        if other != contact
    }
    return sorted((distance, names[first], names[second]) for (first, second), distance in pairs.items())
