"""Checks that records lie where they should. Misplaced ones would leave their true sites to be drawn as low.

Records outside the land of a job are normal, as in a run for one district. So they are doubted only if a common mistake
explains where they are, or if none is anywhere near. That land is a list of boxes, which is empty if it is not known,
so that the results of the `bounds_of_...` functions can be added together.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from ...core.arrays import Bools, Floats
from ...core.desk.model import Model
from ...core.desk.record_positions import KM_PER_DEGREE, GeographicBounds, RecordCircles
from ...core.messages import Message, UserError
from ...gis.crs import Crs
from ...gis.grid import Grid
from ...gis.vector.shapes import Shapes
from .hazards import Hazards

#: A district without records is plausible up to this far from the nearest one, or as far as the records spread.
_FAR_KM = 200
_LISTED_IDS = 10


def bounds_of_points(points: Floats, crs: Crs | None) -> list[GeographicBounds]:
    """Return the box around (n, 2) points in `crs`, or no box if none of them has a place on the globe."""
    if crs is None:
        return []
    degrees = crs.convert(points, Crs.wgs84())
    degrees = degrees[np.isfinite(degrees).all(axis=1)]
    return [GeographicBounds.around(degrees)] if len(degrees) else []


def bounds_of_shapes(shapes: Shapes) -> list[GeographicBounds]:
    """Return the box around a layer's geometries, if it has any."""
    return bounds_of_points(shapely.get_coordinates(shapes.geometries), shapes.crs)


def bounds_of_grid(grid: Grid) -> list[GeographicBounds]:
    """Return the box around a raster's grid."""
    columns, rows = shapely.get_coordinates(grid.frame()).T
    return bounds_of_points(np.column_stack(grid.to_map(columns, rows)), grid.crs)


def bounds_of_model(model: Model) -> list[GeographicBounds]:
    """Return the box around the land where a model's records were kept. A model without nearness has none."""
    records = model.scorer.records
    if records is None or not model.crs_wkt:
        return []
    return bounds_of_points(np.vstack([records.land, records.hazards]), Crs.named(f"WKT:{model.crs_wkt}"))


def _circles_around(layer: Shapes) -> RecordCircles:
    """Return the circle around each record's bounding box. A record that has no place on the globe is refused."""
    west, south, east, north = shapely.bounds(layer.geometries).T
    longitudes, latitudes = layer.crs.transform((west + east) / 2, (south + north) / 2, Crs.wgs84())
    if not np.isfinite(longitudes + latitudes).all():
        raise layer.misplaced_error()
    km_per_unit = KM_PER_DEGREE if layer.crs.geographic else layer.crs.unit / 1000
    return RecordCircles(longitudes, latitudes, np.hypot(east - west, north - south) / 2 * km_per_unit)


def has_record_within(layer: Shapes, land: Sequence[GeographicBounds]) -> bool:
    """Return whether any of a layer's records may be on the land."""
    return bool(land) and bool(_circles_around(layer).lie_on(land).any())


def check_record_positions(hazards: Hazards, land: Sequence[GeographicBounds]) -> Hazards:
    """Check the records of a job that can also run without them, and return them with any new warning first.

    Raises `UserError` as `refuse_coordinate_errors` does, and if every hazard is implausibly far from the land.
    """
    refuse_coordinate_errors(hazards, land)
    layer = hazards.main_layer
    if layer is not None and not len(layer.ids):
        warning = Message("'{layer}' holds no record, so none is drawn or counted from it.", layer=layer.name)
    elif layer is not None and land and not has_record_within(layer, land):
        warning = _none_on_land_warning(layer, land)
    else:
        return hazards
    return replace(hazards, warnings=[warning, *hazards.warnings])


def _none_on_land_warning(layer: Shapes, land: Sequence[GeographicBounds]) -> Message:
    """Return the warning that no record is on the land, or raise it if even the nearest is too far off."""
    circles = _circles_around(layer)
    gap_km = float(circles.distances_km(land).min())
    fault = Message(
        "No record of '{layer}' lies in the area: the nearest is about {distance:,.0f} km away. Check its CRS ({crs}), "
        "its UTM zone and the order of its coordinates.",
        layer=layer.name,
        distance=gap_km,
        crs=layer.crs.label,
    )
    if gap_km > max(_FAR_KM, circles.spread_km()):
        advice = Message("If the area really has no records, run without HAZARDS.")
        raise UserError("{fault} {advice}", fault=fault, advice=advice)
    return fault


def refuse_coordinate_errors(hazards: Hazards, land: Sequence[GeographicBounds]) -> None:
    """Raise `UserError` if swapped axes, a lost sign or a wrong UTM zone seems to have moved records off the land."""
    for layer in hazards.layers:
        if not land or not len(layer.ids):
            continue
        circles = _circles_around(layer)
        _refuse_swapped(layer, circles.look_swapped(land))
        if circles.look_displaced(land, projected=not layer.crs.geographic):
            raise UserError(
                "No record of '{layer}' lies in the area, but most would with longitude and latitude swapped, another "
                "sign or the next UTM zone. Mend its coordinates or its CRS ({crs}), or give the records of this area.",
                layer=layer.name,
                crs=layer.crs.label,
            )


def _refuse_swapped(layer: Shapes, swapped: Bools) -> None:
    if swapped.any():
        raise UserError(
            "{count:,} of the {total:,} records in '{layer}' lie far from the area, and would lie in it with longitude "
            "and latitude swapped. Their rows or feature ids begin: {ids}. Mend them or, if they are right, leave "
            "them out.",
            count=int(swapped.sum()),
            total=len(swapped),
            layer=layer.name,
            ids=", ".join(map(str, layer.ids[swapped][:_LISTED_IDS])),
        )
