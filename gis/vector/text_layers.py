"""QGIS's delimited-text layers, which take two columns for x and y and heed nothing else."""

from itertools import islice

import numpy as np
from qgis.PyQt.QtCore import QUrl, QUrlQuery

from ...core.messages import UserError
from ..crs import Crs
from ..table.angles import angle_columns
from ..table.headings import heading_hemispheres
from ..table.options import TableOptions
from ..table.positions import Sheet, read_positions
from ..table.rows import Row
from ..table.zones import may_state_crs
from .reader import VectorSource, values_of

_SAMPLE_ROWS = 100
#: In degrees or metres. It allows for rounding alone.
_TOLERANCE = 1e-4


def require_rightly_placed(source: VectorSource) -> None:
    """Refuse such a layer if its table has zones, hemispheres or minutes that put its rows elsewhere."""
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
        is_spread = any(len(angle.numbers) > 1 or angle.hemisphere is not None for angle in angles)
        says_more = is_spread or bool({"S", "W"} & set(heading_hemispheres(*headings)))
    else:
        says_more = any(map(may_state_crs, header))
    if not says_more:
        return

    features = [feature for feature in source.features() if feature.hasGeometry()]
    rows = [Row(feature.id(), values_of(feature)) for feature in features]
    sheet = Sheet(source.name, header, rows, TableOptions(headings[0], headings[1], layer.crs()))
    if (stated := read_positions(sheet, axes, wants_outlines=False)) is None or not rows:
        return
    shown = np.array([[*feature.geometry().asPoint()] for feature in features])
    meant = stated.crs.convert(np.column_stack([stated.x, stated.y]), Crs.of(layer.crs(), source.name))
    if (misplaced := (np.abs(shown - meant) > _TOLERANCE).any(axis=1)).any():
        raise UserError(
            "{place}: QGIS shows it in the wrong place, since a delimited text layer heeds no zones, hemispheres or "
            "columns of minutes. Give the file itself as the input, or add it without geometry.",
            place=sheet.locate(int(misplaced.argmax())),
        )
