"""A check on QGIS's delimited-text layers, which take two columns for x and y and ignore all others."""

from itertools import islice

import numpy as np
from qgis.PyQt.QtCore import QUrl, QUrlQuery

from ...core.messages import UserError
from ..crs import Crs
from ..table.angles import angle_columns
from ..table.headings import heading_hemispheres
from ..table.options import TableOptions
from ..table.positions import read_positions
from ..table.rows import Row
from ..table.sheet import Sheet
from ..table.zones import may_state_crs
from .reader import VectorSource, values_of

_SAMPLE_ROWS = 100
#: Positions that differ by less than this, in degrees or metres, differ only by rounding.
_TOLERANCE = 1e-4


def require_correct_positions(source: VectorSource) -> None:
    """Refuse a delimited-text layer whose table has zones, hemispheres or minutes that put its rows elsewhere.

    Any other kind of layer passes.
    """
    layer = source.layer
    if layer.providerType() != "delimitedtext" or not layer.crs().isValid():
        return
    settings = QUrlQuery(QUrl.fromEncoded(layer.source().encode()))
    headings = [
        settings.queryItemValue(key, QUrl.ComponentFormattingOption.FullyDecoded) for key in ("xField", "yField")
    ]
    header = layer.fields().names()
    if not set(headings) <= set(header):
        return
    axes = (header.index(headings[0]), header.index(headings[1]))
    if layer.crs().isGeographic():
        sample = [values_of(feature) for feature in islice(source.features(), _SAMPLE_ROWS)]
        angles = angle_columns(header, sample, axes)
        spans_columns = any(len(angle.numbers) > 1 or angle.hemisphere is not None for angle in angles)
        has_more_columns = spans_columns or bool({"S", "W"} & set(heading_hemispheres(*headings)))
    else:
        has_more_columns = any(map(may_state_crs, header))
    if not has_more_columns:
        return

    features = [feature for feature in source.features() if feature.hasGeometry()]
    rows = [Row(feature.id(), values_of(feature)) for feature in features]
    sheet = Sheet(source.name, header, rows, TableOptions(headings[0], headings[1], layer.crs()))
    stated = read_positions(sheet, axes, wants_outlines=False)
    if stated is None or not rows:
        return
    shown_points = np.array([[*feature.geometry().asPoint()] for feature in features])
    stated_points = stated.crs.convert(np.column_stack([stated.x, stated.y]), Crs.of(layer.crs(), source.name))
    misplaced = (np.abs(shown_points - stated_points) > _TOLERANCE).any(axis=1)
    if misplaced.any():
        raise UserError(
            "{place}: QGIS shows it in the wrong place, since a delimited text layer heeds no zones, hemispheres or "
            "columns of minutes. Give the file itself as the input, or add it without geometry.",
            place=sheet.locate(int(misplaced.argmax())),
        )
