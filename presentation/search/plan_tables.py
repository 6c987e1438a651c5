"""The vector outputs of a search plan: its boxes, its tracks, and its success against effort."""

import numpy as np
from qgis.core import Qgis

from ...gis.table.writer import Table, new_fields
from ...gis.translation import tr
from ...workflows.search.plan import SearchPlan
from ..styles import style_ranked_areas
from .styles import style_tracks


def boxes_table(plan: SearchPlan) -> Table:
    """Return a styled polygon for each box, with its rank, hours and gain."""
    return _table_of_boxes(plan, plan.outlines(), Qgis.WkbType.Polygon).with_style(style_ranked_areas)


def tracks_table(plan: SearchPlan) -> Table:
    """Return the styled lanes of each box as one feature, with the fields of `boxes_table`."""
    return _table_of_boxes(plan, plan.tracks(), Qgis.WkbType.MultiLineString).with_style(style_tracks)


def success_curve_table(plan: SearchPlan) -> Table:
    """Return the hours, gain and success at the start and after each box, and the success of an even search."""
    columns = (
        plan.cumulative_hours,
        plan.cumulative_gains,
        plan.gain_grid.share_of_total(plan.cumulative_gains),
        plan.even_success(plan.cumulative_hours),
    )
    rows = [[box_count, *figures] for box_count, figures in enumerate(np.column_stack(columns).tolist())]
    return Table(new_fields(boxes=int, hours=float, found=float, success=float, even=float), rows)


def _table_of_boxes(plan: SearchPlan, geometries: list, geometry_type: Qgis.WkbType) -> Table:
    rows = [
        [
            rank,
            tr("Box {rank}").format(rank=rank),
            box.hours,
            box.gain,
            float(plan.cumulative_hours[rank]),
            float(plan.cumulative_gains[rank]),
        ]
        for rank, box in enumerate(plan.boxes, 1)
    ]
    fields = new_fields(rank=int, name=str, hours=float, gain=float, total_h=float, total_gain=float)
    return Table(fields, rows, geometries, geometry_type, plan.grid.crs)
