"""The outline of the mapped area, which a score raster carries so that its edge cells count only in part."""

import base64
import json
import zlib

import numpy as np
import shapely

from ...core.desk.overlay import polygon_intersection
from ...core.geometry import polygon_union
from ...core.messages import UserError
from ...gis.crs import Crs
from ...gis.grid import Grid
from ...gis.raster.band_labels import MIXED
from ...gis.raster.reader import Raster
from ...gis.vector.area import Area
from ...gis.vector.shapes import Shapes

OUTLINE_KEY = "MINERISK_MAPPED_AREA"

#: A more detailed outline is simplified, since GDAL reads all the metadata whenever it opens the file.
_MOST_VERTICES = 30_000
#: The tolerances that are tried in turn to simplify it, in cells.
_TOLERANCES = (0.001, 0.004, 0.016, 0.064)


def encode_outline(area: Area, grid: Grid) -> str:
    """Return an area's outline as text for a raster's metadata: JSON with a CRS and compressed WKB.

    It names its CRS, so it still holds once the raster is clipped or warped.
    """
    outline = area.in_crs(grid.crs)
    for tolerance in _TOLERANCES:
        if shapely.get_num_coordinates(outline) > _MOST_VERTICES:
            outline = outline.simplify(tolerance * grid.transform[1])
    return json.dumps({"crs": grid.crs.wkt, "wkb": base64.b64encode(zlib.compress(outline.wkb)).decode()})


def read_outline(raster: Raster) -> shapely.Geometry:
    """Return the mapped area in a raster's columns and rows, or its whole frame if the raster does not tell.

    Raises `UserError` if the metadata is damaged.
    """
    frame = shapely.box(0, 0, raster.grid.width, raster.grid.height)
    text = raster.metadata(OUTLINE_KEY)
    if not text or text == MIXED:
        return frame
    try:
        stored = json.loads(text)
        polygon = shapely.from_wkb(zlib.decompress(base64.b64decode(stored["wkb"])))
        crs = Crs.named(f"WKT:{stored['crs']}")
    except (UserError, ValueError, LookupError, TypeError, zlib.error, shapely.errors.ShapelyError) as error:
        raise UserError(
            "The mapped area in the metadata of '{layer}' is damaged. Make the raster again.", layer=raster.name
        ) from error
    in_pixels = Shapes(raster.name, crs, np.array([polygon]), np.zeros(1, int)).in_pixels(raster.grid)
    return polygon_intersection(polygon_union(in_pixels), frame)
