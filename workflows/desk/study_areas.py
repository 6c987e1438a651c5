"""The named areas on which features are diagnosed and models are compared."""

from dataclasses import replace

import numpy as np

from ...core.messages import UserError
from ...gis.vector.area import Area, distinct_names
from ...gis.vector.reader import as_text
from ...gis.vector.shapes import ShapeSource

MAX_STUDY_AREAS = 24


def study_areas(source: ShapeSource | None, name_field: str) -> dict[str, Area]:
    """The areas of a polygon layer by name: one for each feature, or none without a `source`.

    If that would be more than `MAX_STUDY_AREAS`, the features of one name make up one area. If there are still too
    many, a `UserError` is raised.
    """
    if source is None:
        return {}
    shapes = source.read([name_field])
    Area.of(shapes)  # refuses a layer without polygons
    names = np.array(distinct_names(shapes, name_field), object)
    _, polygon_owners = shapes.polygons
    if name_field and len(np.unique(polygon_owners)) > MAX_STUDY_AREAS:
        given = np.array([as_text(name) for name in shapes.column(name_field)], object)
        names = np.where(given == "", names, given)
    distinct = list(dict.fromkeys(names[polygon_owners]))
    if len(distinct) > MAX_STUDY_AREAS:
        raise UserError(
            "Layer '{layer}' has {count} study areas, and the limit is {limit}. Select some.",
            layer=shapes.name,
            count=len(distinct),
            limit=MAX_STUDY_AREAS,
        )
    return {name: Area.of(replace(shapes, geometries=shapes.geometries[names == name])) for name in distinct}
