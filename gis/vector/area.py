"""The area that a job is about, read from a polygon layer."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
import shapely

from ...core.geometry import polygon_union
from ...core.messages import Message, UserError
from ..crs import Crs
from ..grid import Grid
from ..ground import plane_for
from .reader import as_text
from .shapes import Shapes


@dataclass(frozen=True)
class Area:
    """An area of interest: valid polygons, which may overlap."""

    shapes: Shapes
    notes: list[Message]  # for the log: how many geometries were repaired or skipped

    @classmethod
    def of(cls, shapes: Shapes) -> "Area":
        """The polygons of a layer, which must have some."""
        polygons, owners = shapes.polygons
        if not len(polygons):
            raise UserError("Layer '{layer}' holds no polygon.", layer=shapes.name)
        skipped = len(shapes.geometries) - len(np.unique(owners))
        note = Message(
            "Layer '{layer}': {repaired} invalid geometries repaired, {skipped} without an area skipped.",
            layer=shapes.name,
            repaired=shapes.repaired,
            skipped=skipped,
        )
        return cls(replace(shapes, geometries=polygons), [note] if shapes.repaired or skipped else [])

    @property
    def name(self) -> str:
        """The name of its layer."""
        return self.shapes.name

    def plane(self) -> Crs:
        """A projected CRS in metres that is close to true scale over the area."""
        self.shapes.positions()  # refuses coordinates that are not on the Earth
        return plane_for(self.shapes.crs, shapely.get_coordinates(self.shapes.geometries))

    def in_crs(self, crs: Crs) -> shapely.Geometry:
        """The union of the polygons, in a CRS."""
        return polygon_union(self.shapes.in_crs(crs))

    def in_pixels(self, grid: Grid) -> shapely.Geometry:
        """The union of the polygons, in a grid's columns and rows."""
        return polygon_union(self.shapes.in_pixels(grid))


def distinct_names(shapes: Shapes, name_field: str, blank: str = "{}") -> list[str]:
    """A name for each feature, from its `name_field`. A name that several share gets " #" and the feature's id.

    A feature without a name gets the template `blank`, filled with its id.
    """
    given = [as_text(name) for name in shapes.column(name_field)] if name_field else [""] * len(shapes.ids)
    uses = Counter(given)
    names = []
    for name, number in zip(given, shapes.ids, strict=True):
        if not name:
            names.append(blank.format(number))
        else:
            names.append(name if uses[name] == 1 else f"{name} #{number}")
    return names
