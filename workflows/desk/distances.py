"""Adding to each feature its ground distance to the nearest hub: any feature of a layer that is measured to."""

from collections.abc import Sequence
from dataclasses import dataclass

from qgis.core import QgsField

from ...core.messages import Message
from ...gis.progress import Progress
from ...gis.table.writer import Table, as_cells, new_fields, with_unique_names
from ...gis.vector.hubs import nearest_hubs
from ...gis.vector.shapes import ShapeSource, field_index
from .hazards import require_table_positions


@dataclass(frozen=True)
class DistanceRequest:
    """The inputs of 'Distance to nearest'."""

    layer: ShapeSource  # to measure from
    hubs: ShapeSource  # to measure to
    copied_fields: Sequence[str]  # of the nearest hub
    same_layer: bool  # whether both are one layer, so that a feature must not find itself


@dataclass(frozen=True)
class Distances:
    """The result of 'Distance to nearest'."""

    table: Table  # the input, with `distance` in metres and the copied fields
    notes: list[Message]


def add_distances(request: DistanceRequest, progress: Progress) -> Distances:
    """Measure from each feature to the nearest point of the nearest hub. A feature without a geometry gets NULL."""
    hubs = request.hubs.read(request.copied_fields, progress.check)
    shapes = request.layer.read(None, progress.check)
    if not request.same_layer:
        require_table_positions(hubs)
    # The None at the end of each column is picked by the index -1, which stands for no hub.
    hub_columns = {field_index(hubs.fields, name): [*hubs.column(name), None] for name in request.copied_fields}
    distances_m, nearest = nearest_hubs(shapes, hubs, request.same_layer, progress.part(0.3, 1))

    copied_fields: list[QgsField] = [hubs.fields[index] for index in hub_columns if index is not None]
    taken_names = ["distance", *(field.name() for field in with_unique_names(shapes.fields, ["distance"]))]
    fields = new_fields(distance=float) + with_unique_names(copied_fields, taken_names)
    copied_columns = [[values[hub] for hub in nearest.tolist()] for values in hub_columns.values()]
    table = shapes.extended(fields, [as_cells(distances_m), *copied_columns])
    return Distances(table, shapes.notes() + hubs.notes())
