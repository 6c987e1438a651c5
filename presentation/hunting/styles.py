"""Symbols and forms for the vector outputs."""

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsDefaultValue,
    QgsEditorWidgetSetup,
    QgsFillSymbol,
    QgsLinePatternFillSymbolLayer,
    QgsMarkerSymbol,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsValueMapFieldFormatter,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ...core.hunting.evidence import DEPENDENT_FIELDS, EVIDENCE_FIELDS, ID_RESULTS, Status
from ...gis.translation import tr
from .evidence_labels import ANSWER_LABELS, FIELD_LABELS
from .legend import CONTACT_SYMBOLS, HATCH_CASING, HATCH_COLOUR

#: `Evidence.status` as an expression, so that symbols follow edits. A test holds the two together.
STATUS_EXPRESSION = """CASE
WHEN ("charge" IS 'yes' OR "explosion" IS 'yes')
  AND ("again" IS 'yes' OR ("verified" IS 'yes' AND "intact" IS 'no')
    OR ("explosion" IS 'yes' AND "intact" IS NOT 'yes')) THEN 'neutralised'
WHEN "id_result" IS 'mine' OR "intact" IS 'yes' THEN 'mine'
WHEN "id_result" IS 'nombo' THEN 'nombo'
ELSE 'milco' END"""


def style_contacts(layer: QgsVectorLayer, status: str = "status") -> None:
    """A symbol for each status, given by a field or an expression. Sizes are on screen, so they show at any zoom."""
    categories = []
    for rank, (value, appearance) in enumerate(CONTACT_SYMBOLS.items()):
        symbol = _marker(appearance.qgis_shape, appearance.fill, appearance.outline, appearance.size_mm)
        symbol.symbolLayer(0).setRenderingPass(len(Status) - rank)
        categories.append(QgsRendererCategory(value.value, symbol, tr(appearance.label)))
    renderer = QgsCategorizedSymbolRenderer(status, categories)
    renderer.setUsingSymbolLevels(True)
    layer.setRenderer(renderer)


def style_evidence(layer: QgsVectorLayer) -> None:
    """Contact symbols, and a form of drop-down lists that refuses contradictions."""
    style_contacts(layer, STATUS_EXPRESSION)
    identities = [{tr(ANSWER_LABELS[word]): word} for word in ID_RESULTS]
    stored = {None: QgsValueMapFieldFormatter.NULL_VALUE, True: "yes", False: "no"}
    answers = [{tr(ANSWER_LABELS[answer]): word} for answer, word in stored.items()]
    index = layer.fields().lookupField
    for field in EVIDENCE_FIELDS:
        choices = identities if field == "id_result" else answers
        layer.setEditorWidgetSetup(index(field), QgsEditorWidgetSetup("ValueMap", {"map": choices}))
        layer.setFieldAlias(index(field), tr(FIELD_LABELS[field]))
    layer.setDefaultValueDefinition(index("id_result"), QgsDefaultValue("'unidentified'"))
    for step, dependents in DEPENDENT_FIELDS.items():
        followed = " OR ".join(f"\"{sequel}\" IS 'yes'" for sequel in dependents)
        rule = f"\"{step}\" IS NOT 'no' OR NOT ({followed})"
        layer.setConstraintExpression(index(step), rule, tr("This cannot be 'no' when a later step says 'yes'."))
    layer.setDisplayExpression('"name"')


def style_unsurveyed(layer: QgsVectorLayer) -> None:
    """Open hatching, which leaves the risk beneath it visible."""
    symbol = QgsFillSymbol.createSimple({"style": "no", "outline_color": HATCH_COLOUR, "outline_width": "0.2"})
    for colour, width_mm in ((HATCH_COLOUR, 0.2), (HATCH_CASING, 0.55)):
        hatch = QgsLinePatternFillSymbolLayer()
        hatch.setLineAngle(45)
        hatch.setDistance(2.5)
        hatch.setLineWidth(width_mm)
        hatch.setColor(QColor(colour))
        symbol.insertSymbolLayer(0, hatch)
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))


def style_truth(layer: QgsVectorLayer) -> None:
    """Rings round the simulated mines, to lay over a map of them."""
    rings = [("yes", "#e60012", tr("Mine, still there")), ("no", "#44505c", tr("Mine, destroyed"))]
    categories = [
        QgsRendererCategory(value, _marker("circle", "#00000000", colour, 6), label) for value, colour, label in rings
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer("remains", categories))


def _marker(shape: str, fill: str, outline: str, size_mm: float) -> QgsMarkerSymbol:
    symbol = QgsMarkerSymbol.createSimple({"name": shape, "size": str(size_mm), "outline_width": str(size_mm / 10)})
    symbol.symbolLayer(0).setFillColor(QColor(fill))
    symbol.symbolLayer(0).setStrokeColor(QColor(outline))
    return symbol
