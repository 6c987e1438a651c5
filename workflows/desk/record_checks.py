"""Whether records lie where they should. Misplaced ones would leave their true sites to be drawn as low.

Records outside the land of a job are normal, as in a run for one district. So they are doubted only if a common slip
explains where they are, or if none is anywhere near.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from ...core.arrays import Bools, Floats
from ...core.desk.model import Model
from ...core.desk.records import clusters_of
from ...core.messages import Message, UserError
from ...gis.crs import Crs
from ...gis.grid import Grid
from ...gis.vector.shapes import Shapes
from .hazards import Hazards

_KM_PER_DEGREE = 111.2
_ZONE_DEGREES = 6
#: A record this close to the land may be on it, since its position is taken roughly.
_MARGIN_KM = 2
#: Records are neighbours, of each other or of the land, across gaps of about this size.
_NEIGHBOURING_DEGREES = 0.5
#: A district without records is plausible up to this far from the nearest one, or as far as the records spread.
_FAR_KM = 200
_LISTED_IDS = 10


@dataclass(frozen=True)
class Land:
    """The bounds of what a job is about: their middle, and half their size, in degrees of WGS 84."""

    longitude: float
    latitude: float
    half_width: float
    half_height: float

    def gaps_km(self, longitudes: Floats, latitudes: Floats) -> Floats:
        """Roughly how far outside it positions lie."""
        across = (np.abs(_east_of(self.longitude, longitudes)) - self.half_width).clip(0)
        along = (np.abs(latitudes - self.latitude) - self.half_height).clip(0)
        return np.hypot(across * np.cos(np.radians(self.latitude)), along) * _KM_PER_DEGREE


def land_around(points: Floats, crs: Crs | None) -> list[Land]:
    """The land that holds some rows of x and y. The list is empty if none of them has a place."""
    if crs is None:
        return []
    degrees = crs.convert(points, Crs.wgs84())
    degrees = degrees[np.isfinite(degrees).all(axis=1)]
    if not len(degrees):
        return []
    degrees[:, 0] = degrees[0, 0] + _east_of(degrees[0, 0], degrees[:, 0])  # they run on across 180°
    middle = (degrees.min(axis=0) + degrees.max(axis=0)) / 2
    return [Land(*middle, *np.ptp(degrees, axis=0) / 2)]


def land_of_shapes(shapes: Shapes) -> list[Land]:
    return land_around(shapely.get_coordinates(shapes.geometries), shapes.crs)


def land_of_grid(grid: Grid) -> list[Land]:
    columns, rows = shapely.get_coordinates(grid.frame()).T
    return land_around(np.column_stack(grid.to_map(columns, rows)), grid.crs)


def land_of_model(model: Model) -> list[Land]:
    """Where its records were kept. A model without nearness has none."""
    records = model.scorer.records
    if records is None or not model.crs_wkt:
        return []
    return land_around(np.vstack([records.land, records.hazards]), Crs.named(f"WKT:{model.crs_wkt}"))


@dataclass(frozen=True)
class _Circles:
    """Each record of a layer as a circle that holds it."""

    longitudes: Floats
    latitudes: Floats
    radii_km: Floats

    @classmethod
    def of(cls, layer: Shapes) -> "_Circles":
        west, south, east, north = shapely.bounds(layer.geometries).T
        longitudes, latitudes = layer.crs.transform((west + east) / 2, (south + north) / 2, Crs.wgs84())
        if not np.isfinite(longitudes + latitudes).all():
            raise layer.misplaced()
        km_per_unit = _KM_PER_DEGREE if layer.crs.geographic else layer.crs.unit / 1000
        return cls(longitudes, latitudes, np.hypot(east - west, north - south) / 2 * km_per_unit)

    def moved_to(self, longitudes: Floats, latitudes: Floats) -> "_Circles":
        return _Circles(longitudes, latitudes, self.radii_km)

    def gaps_km(self, lands: Sequence[Land]) -> Floats:
        gaps = np.min([land.gaps_km(self.longitudes, self.latitudes) for land in lands], axis=0)
        return gaps - self.radii_km

    def on(self, lands: Sequence[Land]) -> Bools:
        return self.gaps_km(lands) <= _MARGIN_KM

    def linked_to(self, lands: Sequence[Land]) -> Bools:
        """Whether a chain of neighbouring records leads from each to the land, as in a whole country's."""
        clusters = clusters_of(np.column_stack([self.longitudes, self.latitudes]), _NEIGHBOURING_DEGREES)
        near = self.gaps_km(lands) < _NEIGHBOURING_DEGREES * _KM_PER_DEGREE
        return np.isin(clusters, clusters[near])

    def spread_km(self) -> float:
        """How far apart the records lie, leaving out the outermost."""
        across = _east_of(self.longitudes[0], self.longitudes) * np.cos(np.radians(self.latitudes))
        low, high = np.percentile([across, self.latitudes], [10, 90], axis=1, method="nearest")
        return float(np.hypot(*(high - low))) * _KM_PER_DEGREE


def reaches(layer: Shapes, lands: Sequence[Land]) -> bool:
    """Whether any of a layer's records is on some land."""
    return bool(lands) and bool(_Circles.of(layer).on(lands).any())


def checked_against(hazards: Hazards, lands: Sequence[Land]) -> Hazards:
    """The records of a job that can run without them. If no hazard is on its land, that is refused or warned of."""
    refuse_slips(hazards, lands)
    layer = hazards.main_layer
    if layer is not None and not len(layer.ids):
        warning = Message("'{layer}' holds no record, so none is drawn or counted from it.", layer=layer.name)
    elif layer is not None and lands and not reaches(layer, lands):
        warning = _none_on_land(layer, lands)
    else:
        return hazards
    return replace(hazards, warnings=[warning, *hazards.warnings])


def _none_on_land(layer: Shapes, lands: Sequence[Land]) -> Message:
    """The warning, unless the records are so far off that they are refused."""
    circles = _Circles.of(layer)
    gap_km = float(circles.gaps_km(lands).min())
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


def refuse_slips(hazards: Hazards, lands: Sequence[Land]) -> None:
    """Refuse records that swapped axes, a lost sign or a wrong zone have moved off the land."""
    for layer in hazards.layers:
        if not lands or not len(layer.ids):
            continue
        circles = _Circles.of(layer)
        x = circles.longitudes
        y = circles.latitudes
        swapped = circles.moved_to(y, x).on(lands)
        if swapped.any():
            _refuse_swapped(layer, swapped & ~circles.linked_to(lands))
        if circles.on(lands).any():
            continue
        slips = [(y, x), (-x, y), (x, -y), (-x, -y)]
        if not layer.crs.geographic:
            slips += [(x - _ZONE_DEGREES, y), (x + _ZONE_DEGREES, y)]
        if any(circles.moved_to(*slip).on(lands).mean() > 0.5 for slip in slips):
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


def _east_of(meridian: float, longitudes: Floats) -> Floats:
    """Degrees east of a meridian, the short way round."""
    return (longitudes - meridian + 180) % 360 - 180
