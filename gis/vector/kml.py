"""Names and symbols for placemarks, so that a KML file can be read in Google Earth."""

from collections.abc import Iterable

from qgis.core import Qgis, QgsFeature, QgsRenderContext, QgsSymbol, QgsVectorLayer
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtXml import QDomDocument, QDomElement

from .reader import as_text, is_null

#: A placemark without a name takes the first of these fields that is filled, or else its number.
_NAMING_FIELDS = ("name", "rank")
_LINE_WIDTH_PX = "3"
#: Opacities, from 0 to 255.
_LINE_OPACITY = 255
_FILL_OPACITY = 64
_WHITE_ICON = "https://maps.google.com/mapfiles/kml/shapes/placemark_circle.png"  # one of Google Earth's own
#: KML's schema puts a style after these elements, and before all others that GDAL writes.
_BEFORE_STYLE = ("name", "visibility", "snippet", "description", "TimeStamp", "TimeSpan")


def with_names_and_styles(content: bytes, features: Iterable[QgsFeature], styled: QgsVectorLayer) -> bytes:
    """Add names and styles to the KML that GDAL wrote for `features`, and return it.

    Each placemark gets the colour that the renderer of the layer `styled` gives its feature.
    """
    document = QDomDocument()
    document.setContent(content)
    nodes = document.elementsByTagName("Placemark")
    placemarks = [nodes.at(index).toElement() for index in range(nodes.count())]
    renderer = styled.renderer()
    context = QgsRenderContext()
    if renderer:
        renderer.startRender(context, styled.fields())
    style_ids: dict[tuple[str, str], str] = {}
    for number, (placemark, feature) in enumerate(zip(placemarks, features, strict=True), 1):
        if placemark.firstChildElement("name").isNull():
            placemark.insertBefore(_text_element(document, "name", _name_of(feature, number)), placemark.firstChild())
        context.expressionContext().setFeature(feature)
        if symbol := renderer and renderer.symbolForFeature(feature, context):
            style_id = style_ids.setdefault(_colours_of(symbol), f"style{len(style_ids) + 1}")
            _insert_style(placemark, _text_element(document, "styleUrl", f"#{style_id}"))
    if renderer:
        renderer.stopRender(context)
    for (colour, fill), style_id in style_ids.items():
        _insert_style(document.documentElement().firstChildElement(), _style_element(document, style_id, colour, fill))
    return bytes(document.toByteArray())


def _name_of(feature: QgsFeature, number: int) -> str:
    for field in _NAMING_FIELDS:
        index = feature.fields().lookupField(field)
        if index >= 0 and not is_null(feature[index]):
            return as_text(feature[index])
    return str(number)


def _colours_of(symbol: QgsSymbol) -> tuple[str, str]:
    """The KML colours of a symbol's marker or line, and of its fill.

    KML has no hatching, so an area is filled with a translucent tint of its outline.
    """
    top = symbol.symbolLayer(symbol.symbolLayerCount() - 1)
    colour = top.color()
    if (symbol.type() == Qgis.SymbolType.Fill or not colour.alpha()) and top.strokeColor().isValid():
        colour = top.strokeColor()
    return _as_kml(colour, _LINE_OPACITY), _as_kml(colour, _FILL_OPACITY)


def _as_kml(colour: QColor, opacity: int) -> str:
    """A colour as KML writes it: aabbggrr in hexadecimal."""
    return bytes([opacity, colour.blue(), colour.green(), colour.red()]).hex()


def _style_element(document: QDomDocument, style_id: str, colour: str, fill: str) -> QDomElement:
    style = document.createElement("Style")
    style.setAttribute("id", style_id)
    for kind, value in (("IconStyle", colour), ("LineStyle", colour), ("PolyStyle", fill)):
        part = style.appendChild(document.createElement(kind))
        part.appendChild(_text_element(document, "color", value))
        if kind == "IconStyle":  # a white icon takes the colour, which the usual yellow pin would change
            part.appendChild(document.createElement("Icon")).appendChild(_text_element(document, "href", _WHITE_ICON))
        if kind == "LineStyle":
            part.appendChild(_text_element(document, "width", _LINE_WIDTH_PX))
    return style


def _insert_style(parent: QDomElement, style: QDomElement) -> None:
    """Insert a style among an element's children, at the place that KML's schema requires."""
    next_element = parent.firstChildElement()
    while next_element.tagName() in _BEFORE_STYLE:
        next_element = next_element.nextSiblingElement()
    if next_element.isNull():
        parent.appendChild(style)
    else:
        parent.insertBefore(style, next_element)


def _text_element(document: QDomDocument, tag: str, text: str) -> QDomElement:
    element = document.createElement(tag)
    element.appendChild(document.createTextNode(text))
    return element
