"""A compact form for an algorithm's inputs. Layers come from the project, and are kept by their ids."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsMapLayerProxyModel,
    QgsProcessingParameterDefinition,
    QgsProject,
    QgsVectorLayer,
)
from qgis.gui import (
    QgsCheckableComboBox,
    QgsCollapsibleGroupBoxBasic,
    QgsFieldComboBox,
    QgsGui,
    QgsMapLayerComboBox,
    QgsProcessingGui,
    QgsRasterBandComboBox,
    QgsScrollArea,
)
from qgis.PyQt.QtCore import Qt, QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QFormLayout, QFrame, QSizePolicy, QWidget

from ..gis.layer_files import stamp_of
from ..gis.translation import tr
from ..gis.vector_reader import is_null
from .links import Links
from .widgets import label, stack
from .work import algorithm_named, project_context

_Source, _Filter = Qgis.ProcessingSourceType, Qgis.LayerFilter
_POLL_MS = 500
_FILTERS = {
    _Source.Raster: _Filter.RasterLayer,
    _Source.VectorPolygon: _Filter.PolygonLayer,
    _Source.VectorLine: _Filter.LineLayer,
}


class LayerBox(QgsMapLayerComboBox):
    """It goes blank when its layer leaves the project. QGIS's own would quietly take the next one."""

    def __init__(self, name: str, kinds: Any) -> None:
        super().__init__()
        self.setObjectName(f"MineRisk{name}")
        self.setFilters(kinds)
        self.setAllowEmptyLayer(True)
        self.choose(None)
        _shrinkable(self)
        self.model().rowsAboutToBeRemoved.connect(self._leaving)

    def layer_id(self) -> str | None:
        return self.currentLayer().id() if self.currentLayer() else None

    def choose(self, layer_id: str | None) -> None:
        layers = map(self.layer, range(self.count()))
        self.setCurrentIndex(next((row for row, layer in enumerate(layers) if layer and layer.id() == layer_id), 0))
        self.layerChanged.emit(self.currentLayer())

    def _leaving(self, _: Any, first: int, last: int) -> None:
        if first <= self.currentIndex() <= last:
            self.choose(None)


class _LayerList(QgsCheckableComboBox):
    changed = pyqtSignal()

    def __init__(self, kinds: Any) -> None:
        super().__init__()
        self._chosen: list[str] = []
        self._layers = QgsMapLayerProxyModel(self)
        self._layers.setFilters(kinds)
        for signal in (self._layers.rowsInserted, self._layers.rowsRemoved, self._layers.dataChanged):
            signal.connect(self._follow)
        self.checkedItemsChanged.connect(self._ticked)
        self.choose([])

    def layer_ids(self) -> list[str]:
        return list(self._chosen)

    def choose(self, layer_ids: Sequence[str] | None) -> None:
        self._list(list(layer_ids or []))

    def _follow(self) -> None:
        self._list(self._chosen)

    def _list(self, chosen: list[str]) -> None:
        source = self._layers.sourceLayerModel()
        rows = (self._layers.mapToSource(self._layers.index(row, 0)) for row in range(self._layers.rowCount()))
        names = {layer.id(): layer.name() for layer in map(source.layerFromIndex, rows) if layer}
        self.blockSignals(True)
        self.clear()
        for layer_id, name in names.items():
            state = Qt.CheckState.Checked if layer_id in chosen else Qt.CheckState.Unchecked
            self.addItemWithCheckState(name, state, layer_id)
        self.blockSignals(False)
        self._keep([layer_id for layer_id in chosen if layer_id in names])

    def _ticked(self) -> None:
        ticked = self.checkedItemsData()
        self._keep([layer_id for layer_id in dict.fromkeys([*self._chosen, *ticked]) if layer_id in ticked])

    def _keep(self, chosen: list[str]) -> None:
        if chosen != self._chosen:
            self._chosen = chosen
            self.changed.emit()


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
        self._algorithm, self._context, self._watched = algorithm_named(algorithm), project_context(), Links()
        self._fields: dict[str, _Field] = {}
        definitions = {item.name(): item for item in self._algorithm.parameterDefinitions() if not item.isDestination()}
        body, more = QWidget(), QgsCollapsibleGroupBoxBasic(tr("More inputs"))
        first, rest = QFormLayout(), QFormLayout(more)
        rest.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        for name in dict.fromkeys([*main, *(name for name in definitions if name not in left_out)]):
            definition = definitions[name]
            field = self._fields[name] = self._field(definition)
            field.widget.setObjectName(f"MineRisk{key}_{name}")
            field.widget.setToolTip(definition.toolTip())
            _shrinkable(field.widget)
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
        self._stamps, self._poll = self.stamps(), QTimer(self)
        self._poll.timeout.connect(self.look_for_changes)
        self._poll.start(_POLL_MS)

    def values(self) -> dict[str, Any]:
        """Plain values that JSON can hold, and that the algorithm takes."""
        values = {name: field.get() for name, field in self._fields.items()}
        return {name: None if is_null(value) or value in ("", []) else value for name, value in values.items()}

    def fill(self, values: Mapping[str, Any]) -> None:
        for name, field in self._fields.items():
            if name in values:
                field.set(values[name])

    def layers(self, name: str) -> list[QgsMapLayer]:
        widget = self._fields[name].widget
        if isinstance(widget, _LayerList):
            return list(filter(None, map(QgsProject.instance().mapLayer, widget.layer_ids())))
        return list(filter(None, [widget.currentLayer()])) if isinstance(widget, LayerBox) else []

    def stamps(self) -> dict[str, list[str]]:
        return {name: list(map(stamp_of, layers)) for name in self._fields if (layers := self.layers(name))}

    def look_for_changes(self) -> None:
        """QGIS sends no signal when another program saves a file, or when NoData is set."""
        for name, stamps in self.stamps().items():
            if stamps != self._stamps.get(name):
                for layer in self.layers(name):
                    selected = layer.selectedFeatureIds() if isinstance(layer, QgsVectorLayer) else []
                    layer.reload()
                    if selected:
                        layer.selectByIds(selected)
                self.edited.emit(name)
                self._stamps[name] = self.stamps()[name]

    def stop(self) -> None:
        self._poll.stop()
        self.blockSignals(True)
        self._watched.cut()

    def _changed(self, name: str) -> None:
        if self.signalsBlocked():
            return
        self._watched.cut()
        for other in self._fields:
            for layer in self.layers(other):
                self._watched.watch(layer, lambda other=other: self.edited.emit(other))  # type: ignore[misc]
        self._stamps[name] = self.stamps().get(name, [])
        self.changed.emit(name)

    def _field(self, definition: QgsProcessingParameterDefinition) -> _Field:
        kind = definition.type()
        if kind == "multilayer":
            several = _LayerList(_FILTERS.get(definition.layerType(), _Filter.VectorLayer))
            return _Field(several, several.layer_ids, several.choose, several.changed)
        if kind in ("raster", "source"):
            wanted = _Source.Raster if kind == "raster" else definition.dataTypes()[0]
            one = LayerBox("", _FILTERS.get(wanted, _Filter.VectorLayer))
            return _Field(one, one.layer_id, one.choose, one.layerChanged)
        if kind in ("field", "band"):
            box = QgsFieldComboBox() if kind == "field" else QgsRasterBandComboBox()
            self._fields[definition.parentLayerParameterName()].changed.connect(box.setLayer)
            if kind == "band":
                return _Field(
                    box, lambda: max(box.currentBand(), 1), lambda band: box.setBand(band or 1), box.bandChanged
                )
            box.setAllowEmptyFieldName(True)
            return _Field(box, box.currentField, lambda name: box.setField(name or ""), box.fieldChanged)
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


def _shrinkable(widget: QWidget) -> None:
    """A long layer name must not widen the dock."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    widget.setMinimumWidth(80)
    if isinstance(widget, QComboBox):
        widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
