"""Output tables whose cells hold words: class names, ranks and reasons."""

from functools import partial
from typing import Any

import shapely
from qgis.core import Qgis

from ...core.desk.classes import BESIDE_RECORDED, RECORD_CLASSES, SCORED_CLASSES, RiskClass, shares_of_map
from ...core.desk.skill import class_shares
from ...gis.progress import Progress
from ...gis.table.writer import Table, as_cells, new_fields
from ...gis.translation import tr
from ...workflows.desk.class_map import ClassMap
from ...workflows.desk.feature_table import SCORE_FIELDS
from ...workflows.desk.point_scores import ScoredPoints
from ...workflows.desk.priorities import Priorities
from ..styles import style_ranked_areas
from .legend import CLASS_NAMES, ClassLegend, class_colours
from .reasons import describe_reasons
from .styles import style_scored


def class_rows(class_map: ClassMap) -> list[dict[str, Any]]:
    """Return a row for each class, by field name. A figure that a class does not have is None."""
    edges = [0.0, *class_map.thresholds.tolist(), 1.0]
    shares = shares_of_map(class_map.areas_km2)
    record_counts: dict[int, int] = dict(zip(RECORD_CLASSES, class_map.record_counts, strict=True))
    validation_shares = _validation_shares(class_map)
    rows = []
    for code in (*RiskClass, BESIDE_RECORDED):
        scored = code in SCORED_CLASSES
        rows.append(
            {
                "class": int(code),
                "name": tr(CLASS_NAMES[code]),
                "score_from": edges[code - 1] if scored else None,
                "score_to": edges[code] if scored else None,
                "cells": int(class_map.cell_counts[code]),
                "area_km2": float(class_map.areas_km2[code]),
                "share": float(shares[code]),
                **{name: by_class.get(code) for name, by_class in validation_shares.items()},
                "records": record_counts.get(code),
            }
        )
    return rows


def _validation_shares(class_map: ClassMap) -> dict[str, dict[int, float]]:
    """Return, by field name, each scored class's share of the land and hazard that were held out or hidden."""
    columns: dict[str, dict[int, float]] = {}
    for names, curve in zip((("held_land", "held_hazard"), ("hid_land", "hid_hazard")), class_map.curves, strict=True):
        shares = [[], []] if curve is None else class_shares(curve, class_map.thresholds).tolist()
        for name, values in zip(names, shares, strict=True):
            columns[name] = dict(zip(SCORED_CLASSES, values, strict=False))
    return columns


def class_table(class_map: ClassMap) -> Table:
    """Return `class_rows` as a table without geometry."""
    rows = class_rows(class_map)
    types = dict.fromkeys(rows[0], float) | {"class": int, "name": str, "cells": int, "records": int}
    return Table(new_fields(**types), [list(row.values()) for row in rows])


def scored_table(scored: ScoredPoints, legend: ClassLegend, progress: Progress) -> Table:
    """Return the input of 'Score points' with its new fields, styled by class."""
    classes = scored.classes.tolist()
    class_names = {code: tr(CLASS_NAMES[code]) for code in RiskClass}
    columns = [
        as_cells(scored.scores),
        scored.applies.astype(int).tolist(),
        classes,
        [class_names[code] for code in classes],
        describe_reasons(scored.reasons, progress),
    ]
    table = scored.shapes.extended(new_fields(**SCORE_FIELDS), columns)
    return table.with_style(partial(style_scored, classes=class_colours(legend.colour_blind_safe)))


def priority_table(priorities: Priorities, progress: Progress) -> Table:
    """Return the priority areas as styled polygons, or as multipolygons if any has several parts."""
    patches = priorities.patches
    ranks = range(1, len(patches.polygons) + 1)
    numbers = {
        "area_km2": patches.areas_km2,
        "score": patches.scores,
        "priority": patches.priorities,
        "assessed": patches.assessed,
        "people": patches.people,
    }
    fields = new_fields(
        rank=int, name=str, **dict.fromkeys(numbers, float), reasons=str, settlement=str, settle_m=float
    )
    columns = [
        ranks,
        [tr("Priority {rank}").format(rank=rank) for rank in ranks],
        *map(as_cells, numbers.values()),
        describe_reasons(priorities.reasons, progress) if priorities.reasons else [None] * len(ranks),
        priorities.settlement_names,
        as_cells(priorities.settlement_distances_m),
    ]
    if (shapely.get_num_geometries(patches.polygons) == 1).all():
        geometries = shapely.get_geometry(patches.polygons, 0)
        geometry_type = Qgis.WkbType.Polygon
    else:
        geometries = [shapely.multipolygons(shapely.get_parts(polygon)) for polygon in patches.polygons]
        geometry_type = Qgis.WkbType.MultiPolygon
    rows = list(zip(*columns, strict=True))
    return Table(fields, rows, geometries, geometry_type, patches.crs).with_style(style_ranked_areas)
