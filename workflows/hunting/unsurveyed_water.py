"""Outlining the unsurveyed water of a remaining-mine map, so that it can be hatched. QGIS cannot hatch a raster."""

from pathlib import Path

import numpy as np
from qgis.core import Qgis

from ...core.arrays import Bools, Floats
from ...core.hunting.survey_sums import is_unsurveyed
from ...gis.grid import Grid
from ...gis.progress import Progress
from ...gis.raster.overview import max_pooled, outline
from ...gis.raster.reader import Raster
from ...gis.table.writer import Table, new_fields
from ..quantities import Quantity, band_holding

#: A map with more pixels than this is outlined in squares of several pixels, wherever any of them is unsurveyed.
_MAX_OUTLINED_PIXELS = 4_000_000


def outline_unsurveyed(path: Path, p_dc_band: int, grid: Grid, has_any: bool, progress: Progress) -> Table:
    """Return polygons over every pixel of the map at `path` of which any part is unsurveyed.

    If the map is known to have no such pixel (`has_any` is false), it is not read and the table is empty.
    """
    polygons = []
    if has_any:
        p_dc = Raster.open(str(path), path.name, grid.crs.to_qgis(), p_dc_band)
        covered = band_holding(p_dc, Quantity.COVERED)

        def unsurveyed_in(values: Floats) -> Bools:
            """`values` are the share covered, if the map has that band, and otherwise p_DC."""
            # Nothing is covered where p_DC is 0, so the share covered can stand in for p_DC too.
            return is_unsurveyed(values, covered=values if covered else None)

        square_side = int(np.ceil(np.sqrt(grid.width * grid.height / _MAX_OUTLINED_PIXELS)))
        unsurveyed, coarse_grid = max_pooled(covered or p_dc, square_side, progress, unsurveyed_in)
        polygons = outline(unsurveyed > 0, coarse_grid)
    rows = [["unsurveyed"]] * len(polygons)
    return Table(new_fields(status=str), rows, polygons, Qgis.WkbType.Polygon, grid.crs)
