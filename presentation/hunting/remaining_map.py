"""The band names and the style of a remaining-mine map, for the algorithm and the dock alike."""

from ...gis.translation import tr
from ...workflows.hunting.remaining import P_DC_BAND, RISK_BAND, RemainingMineMap
from ..styles import style_raster
from .legend import risk_classes


def band_names() -> dict[int, str]:
    """Return the names of the map's bands in the user's language, by band number."""
    return {RISK_BAND: tr("Probability that a mine remains"), P_DC_BAND: tr("p_DC used (0: not surveyed)")}


def style_remaining_map(result: RemainingMineMap) -> None:
    """Write the style of a finished map beside its file."""
    style_raster(result.path, risk_classes(result.hunt.grid.pixel_size_m2), averaged=True)
