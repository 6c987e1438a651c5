"""A compact form for an algorithm's inputs. Layers come from the project, and are kept by their ids."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from qgis.core import Qgis, QgsMapLayer, QgsProcessingParameterDefinition, QgsProject
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsGui, QgsProcessingGui, QgsScrollArea
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QFormLayout, QFrame, QWidget

from ..core.messages import UserError
from ..gis.translation import tr
from ..gis.vector.reader import is_null
from .boxes import LayerBox, LayerList, PartChoice, make_shrinkable
from .selections import SELECTED, SelectionSwitch, require_selections
from .watch import Watch
from .widgets import label, stack
from .work import algorithm_named, project_context

_Source = Qgis.ProcessingSourceType
_Filter = Qgis.LayerFilter
_FILTERS = {
    _Source.Raster: _Filter.RasterLayer,
    _Source.VectorPolygon: _Filter.PolygonLayer,
    _Source.VectorLine: _Filter.LineLayer,
}


class _Field(NamedTuple):
    """One parameter's widget, the functions that get and set its value, and the signal that it has changed."""

    widget: QWidget
    get: Callable[[], Any]
    set: Callable[[Any], None]
    changed: Any


class Form(QgsScrollArea):
    """A form for an algorithm's input parameters. The main ones come first, and the others under 'More inputs'."""

    changed = pyqtSignal(str)  # the name of a parameter whose value has changed
    edited = pyqtSignal(str)  # the name of a parameter, one of whose layers now holds other data

    def __init__(
        self, key: str, algorithm: str, main: Mapping[str, str], left_out: Sequence[str] = (), whole: Sequence[str] = ()
    ) -> None:
        """Build the form for the algorithm with the id `algorithm`, in the dock `key`.

        `main` gives the short label of each main parameter by its name. Parameters in `left_out` get no field, and
        those in `whole` no 'Selected features only' switch.
        """
        super().__init__()
        self._switches: dict[str, SelectionSwitch] = {}
        self._algorithm = algorithm_named(algorithm)
        self._context = project_context()
        self._fields: dict[str, _Field] = {}
        self._parts: list[tuple[str, PartChoice]] = []  # each with the name of its layer's parameter
        self._watch = Watch(self, lambda: {name: self.layers(name) for name in self._fields})
        self._watch.edited.connect(self._on_edited)
        definitions = {item.name(): item for item in self._algorithm.parameterDefinitions() if not item.isDestination()}
        body = QWidget()
        more_box = QgsCollapsibleGroupBoxBasic(tr("More inputs"))
        main_rows = QFormLayout()
        more_rows = QFormLayout(more_box)
        more_rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        for name in dict.fromkeys([*main, *(name for name in definitions if name not in left_out)]):
            definition = definitions[name]
            field = self._new_field(definition)
            self._fields[name] = field
            field.widget.setObjectName(f"MineRisk{key}_{name}")
            field.widget.setToolTip(definition.toolTip())
            make_shrinkable(field.widget)
            if name in main:
                main_rows.addRow(main[name], field.widget)
            else:
                more_rows.addRow(
                    label("" if definition.type() == "boolean" else definition.description()), field.widget
                )
            field.changed.connect(lambda *_, name=name: self._on_changed(name))
            if definition.type() == "source" and name not in whole:
                rows = main_rows if name in main else more_rows
                rows.addRow("", self._new_switch(key, name))
        self._defaults = self.values()
        more_box.setCollapsed(True)
        stack(body, main_rows, more_box, None)
        if not more_rows.rowCount():
            more_box.hide()
            self.setFixedHeight(body.sizeHint().height())
        self.setWidget(body)
        self.setWidgetResizable(True)
        self.setVerticalOnly(True)
        self.setFrameShape(QFrame.Shape.NoFrame)

    def values(self) -> dict[str, Any]:
        """Each parameter's value by name, in a form that JSON can hold and that `inputs_of` and `Worker.run` take."""
        values = {name: field.get() for name, field in self._fields.items()}
        values = {name: None if is_null(value) or value in ("", []) else value for name, value in values.items()}
        selected = {name: switch.feature_ids() for name, switch in self._switches.items() if switch.isChecked()}
        return values | {SELECTED: selected} if selected else values

    def holds(self, values: Mapping[str, Any]) -> bool:
        """Whether the form has just these values now.

        Values kept by an earlier release lack the parameters that came since, so a missing one counts as its default.
        """
        known = {name: value for name, value in values.items() if name in self._fields or name == SELECTED}
        return self._defaults | known == self.values()

    def fill(self, values: Mapping[str, Any]) -> None:
        """Set the fields that `values` names, and leave the others."""
        for name, field in self._fields.items():
            if name in values:
                field.set(values[name])

    def restore(self, values: Mapping[str, Any]) -> None:
        """Fill in the values that a project kept, with their selections.

        A project's temporary layers come back empty, which must not pass for their content, so they count as lost.
        """
        self.fill(values)
        for name, field in self._fields.items():
            for layer in self.layers(name):
                if layer.providerType() == "memory" and not layer.featureCount():
                    field.widget.lose(layer.id())
        for name, feature_ids in values.get(SELECTED, {}).items():
            self._switches[name].restore(feature_ids)

    def require_layers(self) -> None:
        """Raise a `UserError` if a chosen layer is lost or unreadable, or a selection that is to be used is empty."""
        for name, field in self._fields.items():
            if isinstance(field.widget, LayerBox) and field.widget.lost and not self.layers(name):
                raise UserError(
                    "The layer for '{parameter}' is gone. Choose another, or the blank entry to do without.",
                    parameter=self._algorithm.parameterDefinition(name).description(),
                )
            if isinstance(field.widget, LayerList) and field.widget.lost:
                raise UserError(
                    "A layer for '{parameter}' is gone. Untick it in the list to do without.",
                    parameter=self._algorithm.parameterDefinition(name).description(),
                )
        require_selections(self._algorithm, self.values())
        self._watch.require_readable()

    def layers(self, name: str) -> list[QgsMapLayer]:
        """The layers that are chosen for a parameter and still in the project."""
        widget = self._fields[name].widget if name in self._fields else None
        if isinstance(widget, LayerList):
            return list(filter(None, map(QgsProject.instance().mapLayer, widget.layer_ids())))
        return list(filter(None, [widget.currentLayer()])) if isinstance(widget, LayerBox) else []

    def layer(self, name: str) -> QgsMapLayer | None:
        """The first of `layers`, or None."""
        return next(iter(self.layers(name)), None)

    def stop(self) -> None:
        """Stop following layers and sending signals, before the form is deleted."""
        self.blockSignals(True)
        self._watch.stop()
        for switch in self._switches.values():
            switch.stop()

    def _new_switch(self, key: str, name: str) -> SelectionSwitch:
        switch = SelectionSwitch()
        self._switches[name] = switch
        switch.setObjectName(f"MineRisk{key}_{name}_Selected")
        switch.changed.connect(lambda: self.changed.emit(name))
        return switch

    def _on_changed(self, name: str) -> None:
        if not self.signalsBlocked():
            self._watch.follow()
            self._refresh_part_choices(name)
            if name in self._switches:
                self._switches[name].follow(self.layer(name))
            self.changed.emit(name)

    def _on_edited(self, name: str) -> None:
        self._refresh_part_choices(name)
        self.edited.emit(name)

    def _refresh_part_choices(self, name: str) -> None:
        """List anew the columns or bands of the layer in the parameter `name`."""
        for parent, part in self._parts:
            if parent == name:
                part.follow(self.layer(name))

    def _new_field(self, definition: QgsProcessingParameterDefinition) -> _Field:
        """The field for a parameter: one of the plugin's boxes for layers, columns and bands, or else Processing's."""
        kind = definition.type()
        if kind == "multilayer":
            layer_list = LayerList(_FILTERS.get(definition.layerType(), _Filter.VectorLayer))
            return _Field(layer_list, layer_list.layer_ids, layer_list.choose, layer_list.changed)
        if kind in ("raster", "source"):
            wanted = _Source.Raster if kind == "raster" else definition.dataTypes()[0]
            layer_box = LayerBox("", _FILTERS.get(wanted, _Filter.VectorLayer))
            return _Field(layer_box, layer_box.value, layer_box.choose, layer_box.layerChanged)
        if kind in ("field", "band"):
            part = PartChoice(kind == "band")
            self._parts.append((definition.parentLayerParameterName(), part))
            return _Field(part.box, part.value, part.choose, part.changed)
        return self._new_processing_field(definition)

    def _new_processing_field(self, definition: QgsProcessingParameterDefinition) -> _Field:
        """A field with the widget that Processing's own dialog has for a parameter."""
        kind = definition.type()
        if kind == "number" and definition.maximum() > 1:
            definition.setMetadata({"widget_wrapper": {"decimals": 3}})
        registry = QgsGui.processingGuiRegistry()
        context = self._context
        wrapper = registry.createParameterWidgetWrapper(definition, QgsProcessingGui.WidgetType.Standard)
        wrapper.setParent(self)
        widget = wrapper.createWrappedWidget(context)
        if kind == "number":  # a number that is still being typed must not count as a change
            widget.setKeyboardTracking(False)

        def value() -> Any:
            given = wrapper.parameterValue()
            if kind == "crs" and not is_null(given):
                return given.authid() or given.toWkt()
            return given

        def set_value(given: Any) -> None:
            wrapper.setParameterValue(given, context)

        return _Field(widget, value, set_value, wrapper.widgetValueHasChanged)
