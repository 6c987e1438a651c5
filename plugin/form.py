"""A compact form for an algorithm's inputs. Layers come from the project, and are kept by their ids."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from qgis.core import Qgis, QgsMapLayer, QgsProcessingParameterDefinition, QgsProject
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsGui, QgsProcessingGui, QgsScrollArea
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QFormLayout, QFrame, QWidget

from ..core.messages import UserError
from ..gis.translation import tr
from ..gis.vector_reader import is_null
from .boxes import LayerBox, LayerList, PartChoice, shrinkable
from .watch import Watch
from .widgets import label, stack
from .work import algorithm_named, project_context

_Source, _Filter = Qgis.ProcessingSourceType, Qgis.LayerFilter
_FILTERS = {
    _Source.Raster: _Filter.RasterLayer,
    _Source.VectorPolygon: _Filter.PolygonLayer,
    _Source.VectorLine: _Filter.LineLayer,
}


class _Field(NamedTuple):
    widget: QWidget
    get: Callable[[], Any]
    set: Callable[[Any], None]
    changed: Any


class Form(QgsScrollArea):
    """The chosen inputs come first, under short labels. The others wait under 'More inputs'."""

    changed = pyqtSignal(str)  # the parameter's name
    edited = pyqtSignal(str)  # ... one of whose layers now holds other data

    def __init__(self, key: str, algorithm: str, main: Mapping[str, str], left_out: Sequence[str] = ()) -> None:
        super().__init__()
        self._algorithm, self._context = algorithm_named(algorithm), project_context()
        self._fields: dict[str, _Field] = {}
        self._parts: list[tuple[str, PartChoice]] = []  # each with the name of its layer's parameter
        self._watch = Watch(self, lambda: {name: self.layers(name) for name in self._fields})
        self._watch.edited.connect(self._edited)
        definitions = {item.name(): item for item in self._algorithm.parameterDefinitions() if not item.isDestination()}
        body, more = QWidget(), QgsCollapsibleGroupBoxBasic(tr("More inputs"))
        first, rest = QFormLayout(), QFormLayout(more)
        rest.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        for name in dict.fromkeys([*main, *(name for name in definitions if name not in left_out)]):
            definition = definitions[name]
            field = self._fields[name] = self._field(definition)
            field.widget.setObjectName(f"MineRisk{key}_{name}")
            field.widget.setToolTip(definition.toolTip())
            shrinkable(field.widget)
            if name in main:
                first.addRow(main[name], field.widget)
            else:
                rest.addRow(label("" if definition.type() == "boolean" else definition.description()), field.widget)
            field.changed.connect(lambda *_, name=name: self._changed(name))
        more.setCollapsed(True)
        stack(body, first, more, None)
        if not rest.rowCount():
            more.hide()
            self.setFixedHeight(body.sizeHint().height())
        self.setWidget(body)
        self.setWidgetResizable(True)
        self.setVerticalOnly(True)
        self.setFrameShape(QFrame.Shape.NoFrame)

    def values(self) -> dict[str, Any]:
        """Plain values that JSON can hold, and that the algorithm takes."""
        values = {name: field.get() for name, field in self._fields.items()}
        return {name: None if is_null(value) or value in ("", []) else value for name, value in values.items()}

    def fill(self, values: Mapping[str, Any]) -> None:
        for name, field in self._fields.items():
            if name in values:
                field.set(values[name])

    def restore(self, values: Mapping[str, Any]) -> None:
        """Fill in what a project kept. Its scratch layers come back empty, which must not pass for their content."""
        self.fill(values)
        for box in self.findChildren(LayerBox):
            if (layer := box.currentLayer()) and layer.providerType() == "memory" and not layer.featureCount():
                box.lose()

    def require_layers(self) -> None:
        """Refuse to go on as if a lost layer had never been chosen."""
        for name, field in self._fields.items():
            if isinstance(field.widget, LayerBox) and field.widget.lost and not self.layers(name):
                raise UserError(
                    "The layer for '{parameter}' is gone. Choose another, or the blank entry to do without.",
                    parameter=self._algorithm.parameterDefinition(name).description(),
                )
        self._watch.require_readable()

    def layers(self, name: str) -> list[QgsMapLayer]:
        widget = self._fields[name].widget
        if isinstance(widget, LayerList):
            return list(filter(None, map(QgsProject.instance().mapLayer, widget.layer_ids())))
        return list(filter(None, [widget.currentLayer()])) if isinstance(widget, LayerBox) else []

    def layer(self, name: str) -> QgsMapLayer | None:
        return next(iter(self.layers(name)), None)

    def stop(self) -> None:
        self.blockSignals(True)
        self._watch.stop()

    def _changed(self, name: str) -> None:
        if not self.signalsBlocked():
            self._watch.follow()
            self._list_parts(name)
            self.changed.emit(name)

    def _edited(self, name: str) -> None:
        self._list_parts(name)
        self.edited.emit(name)

    def _list_parts(self, name: str) -> None:
        for parent, part in self._parts:
            if parent == name:
                part.follow(self.layer(name))

    def _field(self, definition: QgsProcessingParameterDefinition) -> _Field:
        kind = definition.type()
        if kind == "multilayer":
            several = LayerList(_FILTERS.get(definition.layerType(), _Filter.VectorLayer))
            return _Field(several, several.layer_ids, several.choose, several.changed)
        if kind in ("raster", "source"):
            wanted = _Source.Raster if kind == "raster" else definition.dataTypes()[0]
            one = LayerBox("", _FILTERS.get(wanted, _Filter.VectorLayer))
            return _Field(one, one.value, one.choose, one.layerChanged)
        if kind in ("field", "band"):
            part = PartChoice(kind == "band")
            self._parts.append((definition.parentLayerParameterName(), part))
            return _Field(part.box, part.value, part.choose, part.changed)
        if kind == "number" and definition.maximum() > 1:
            definition.setMetadata({"widget_wrapper": {"decimals": 3}})
        registry, context = QgsGui.processingGuiRegistry(), self._context
        wrapper = registry.createParameterWidgetWrapper(definition, QgsProcessingGui.WidgetType.Standard)
        wrapper.setParent(self)
        widget = wrapper.createWrappedWidget(context)
        if kind == "number":  # half a number is no input
            widget.setKeyboardTracking(False)

        def value() -> Any:
            given = wrapper.parameterValue()
            return (given.authid() or given.toWkt()) if kind == "crs" and not is_null(given) else given

        return _Field(
            widget, value, lambda given: wrapper.setParameterValue(given, context), wrapper.widgetValueHasChanged
        )
