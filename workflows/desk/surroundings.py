"""Feeding layers to the lattice on which the surroundings of places are measured."""

from collections.abc import Callable, Mapping, Sequence

import shapely

from ...core.arrays import Floats
from ...core.desk.feature_spec import FeatureSpec, Measure
from ...core.desk.surroundings import CELL_M, TILE_CELLS, TILE_M, HubAmounts, Surroundings
from ...gis.crs import Crs
from ...gis.grid import Grid
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView
from ...gis.vector.shapes import Shapes


def surroundings_of_layers(
    specs: Sequence[FeatureSpec],
    hubs: Mapping[str, Shapes],
    rasters: Mapping[str, Raster],
    plane: Crs,
    checkpoint: Callable[[], None],
) -> Surroundings:
    """Return what measures these features in `plane`. The elevation is the raster with a blank name.

    Rasters are read later, tile by tile, as places ask for them.
    """

    def read_tile(name: str, east: int, north: int) -> Floats:
        transform = (east * TILE_M, CELL_M, 0, (north + 1) * TILE_M, 0, -CELL_M)
        grid = Grid(plane, transform, TILE_CELLS, TILE_CELLS)
        return RasterView(rasters[name], grid).read(grid.window)[::-1].T  # from (row, column) to (x, y)

    density_layers = {spec.layer for spec in specs if spec.measure is Measure.DENSITY}
    amounts = {name: _hub_amounts(hubs[name], plane) for name in density_layers}
    return Surroundings(specs, amounts, read_tile, checkpoint)


def _hub_amounts(hubs: Shapes, plane: Crs) -> HubAmounts:
    """Add up a layer's points, lines and outlines of polygons on the lattice."""
    vertices, parts = shapely.get_coordinates(hubs.densified(hubs.outlines[0]), return_index=True)
    return HubAmounts.of(hubs.crs.convert(vertices, plane), parts)
