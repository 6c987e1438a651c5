"""The classes: their cuts, their colours, and their areas on the whole map, in view or by district."""

from collections.abc import Sequence

import numpy as np
import shapely
from qgis.core import Qgis
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QComboBox, QWidget

from ...core.arrays import Floats
from ...core.desk.classes import (
    BESIDE_RECORDED,
    RECORD_CLASSES,
    SCORED_CLASSES,
    AreaTotals,
    RiskClass,
    classes_of_codes,
    rank_districts,
    shares_of_map,
)
from ...core.desk.skill import class_shares
from ...gis.crs import Crs
from ...gis.translation import tr
from ...gis.vector.shapes import ShapeSource
from ...presentation.desk.legend import CLASS_NAMES, TABLE_ORDER, ClassLegend, table_colours
from ...presentation.desk.styles import level_renderer
from ...presentation.numbers import amount, percent
from ...workflows.desk.saved_assessment import SavedAssessment
from ..boxes import LayerBox, PartChoice
from ..panel import Panel
from ..selections import SelectionSwitch
from ..watch import Watch
from ..widgets import Column, RowsView, row, stack
from .histogram import Histogram

#: The scopes of the table, in the order of their box. Projects store these numbers.
_WHOLE, _VISIBLE, _DISTRICTS = range(3)


class ClassesTab(QWidget):
    """The histogram and the table of classes. `restyled` tells that the cuts or the colours have changed."""

    restyled = pyqtSignal()

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self._worker = panel.new_worker()
        self._field_choice = PartChoice(band=False)
        self._result: SavedAssessment | None = None
        self._areas: list[AreaTotals] = []  # one, or one for each district; none while they are being counted
        self._names: list[str] = []
        self._histogram = Histogram()
        self._table = RowsView("Classes")
        self._colour_blind_safe = QCheckBox(tr("Colour-blind safe"))
        self._scope = QComboBox()
        self._field = self._field_choice.box
        self._districts = LayerBox("Districts", Qgis.LayerFilter.PolygonLayer)
        for widget, name in (
            (self._colour_blind_safe, "ColourBlind"),
            (self._scope, "Scope"),
            (self._field, "DistrictField"),
        ):
            widget.setObjectName(f"MineRisk{name}")
        self._scope.addItems([tr("Whole map"), tr("Visible extent"), tr("By district")])
        self._districts.setToolTip(tr("The layer of districts"))
        self._field.setToolTip(tr("The field that names them"))
        self._watch = Watch(self, lambda: {"": list(filter(None, [self._districts.currentLayer()]))})
        self._districts.layerChanged.connect(self._watch.follow)
        for signal in (self._districts.layerChanged, self._watch.edited):
            signal.connect(lambda: self._field_choice.follow(self._districts.currentLayer()))
        self._selected = SelectionSwitch()
        self._selected.setObjectName("MineRiskDistrictsSelected")
        self._districts.layerChanged.connect(self._selected.follow)
        self._district_choice = QWidget()
        stack(self._district_choice, row(self._districts, self._field), self._selected)
        self._district_choice.layout().setContentsMargins(0, 0, 0, 0)
        stack(self, self._histogram, self._table, row(self._scope, self._colour_blind_safe), self._district_choice)

        state = panel.state
        self._histogram.cuts = np.array(state.get("cuts", self._histogram.cuts))
        self._colour_blind_safe.setChecked(state.get("colour_blind_safe", True))
        self._scope.setCurrentIndex(state.get("scope", _WHOLE))
        self._districts.choose(state.get("districts"))
        self._field_choice.choose(state.get("district_field", ""))
        if state.get("selected_districts") is not None:
            self._selected.restore(state["selected_districts"])
        for signal in (self._histogram.moved, self._colour_blind_safe.toggled):
            signal.connect(self._restyle)
        for signal in (self._scope.currentIndexChanged, self._districts.layerChanged, self._field_choice.changed):
            signal.connect(self._scope_changed)
        self._selected.changed.connect(self._scope_changed)
        self._watch.edited.connect(self._count_areas)
        panel.links.add(panel.canvas.extentsChanged, self._extent_changed)

    @property
    def legend(self) -> ClassLegend:
        return ClassLegend(self._histogram.cuts.copy(), self._colour_blind_safe.isChecked())

    def stop(self) -> None:
        self._result = None
        self._watch.stop()
        self._selected.stop()

    def present(self, result: SavedAssessment | None) -> None:
        """Show an assessment, or none."""
        self._result = result
        self._count_areas()

    def _restyle(self) -> None:
        legend = self.legend
        self._panel.keep(cuts=legend.thresholds.tolist(), colour_blind_safe=legend.colour_blind_safe)
        if layer := self._panel.kept_layer("map"):
            renderer = level_renderer(legend)
            renderer.setOpacity(layer.renderer().opacity())
            layer.setRenderer(renderer)
            layer.triggerRepaint()
        self._refresh()
        self.restyled.emit()

    def _scope_changed(self) -> None:
        self._panel.keep(
            scope=self._scope.currentIndex(),
            districts=self._districts.layer_id(),
            district_field=self._field_choice.value(),
            selected_districts=self._selected.feature_ids() if self._selected.isChecked() else None,
        )
        self._count_areas()

    def _extent_changed(self) -> None:
        if self._scope.currentIndex() == _VISIBLE:
            self._count_areas()

    def _count_areas(self) -> None:
        """Show the areas of the chosen scope. Those of a view or of districts are counted in the background."""
        result = self._result
        scope = self._scope.currentIndex()
        layer = self._districts.currentLayer()
        self._district_choice.setVisible(scope == _DISTRICTS)
        self._worker.drop()
        self._show_counts(([], [result.areas] if result and scope == _WHOLE else []))
        with self._panel.reporting():
            if result and scope == _VISIBLE and (view := self._visible_zone(result)):
                self._worker.start(lambda progress: ([], [result.level_map.areas(view, progress)]), self._show_counts)
            elif result and scope == _DISTRICTS and layer:
                self._watch.require_readable()
                source = ShapeSource(self._selected.source(layer))
                field = self._field_choice.value()
                self._worker.start(
                    lambda progress: result.level_map.district_areas(source, field, progress), self._show_counts
                )

    def _visible_zone(self, result: SavedAssessment) -> shapely.Geometry | None:
        """Return what the canvas shows of the map, in the map's columns and rows."""
        settings = self._panel.canvas.mapSettings()
        canvas_crs = settings.destinationCrs()
        crs = Crs.of(canvas_crs, "") if canvas_crs.isValid() else result.levels.grid.crs
        corners = [(corner.x(), corner.y()) for corner in settings.visiblePolygon()]
        return result.level_map.visible_zone(corners, crs)

    def _show_counts(self, names_and_areas: tuple[list[str], list[AreaTotals]]) -> None:
        self._names, self._areas = names_and_areas
        self._refresh()

    def _refresh(self) -> None:
        if self._result is None:
            self._table.fill([], [])
            return
        legend = self.legend
        scope = self._scope.currentIndex()
        histogram_areas = self._areas[0] if scope == _VISIBLE and self._areas else self._result.areas
        self._histogram.present(histogram_areas.by_code, legend.colour_blind_safe)
        classes = classes_of_codes(legend.thresholds)
        areas = [counted.by_class(classes) for counted in self._areas]
        if scope == _DISTRICTS:
            self._show_districts(_row_names(self._result), areas)
        else:
            self._show_classes(self._result, areas[0] if areas else None, scope == _WHOLE)

    def _show_classes(self, result: SavedAssessment, areas_km2: Floats | None, whole: bool) -> None:
        """Fill the table with a row for each class. The whole map also gets held-out hazard and counts of records."""
        names = _row_names(result)
        columns = [Column(tr("Class"), wide=True), Column("km²", amount), Column(tr("Land"), percent)]
        rows: dict[int, list] = {code: [name, None, None] for code, name in names.items()}
        if areas_km2 is not None:
            shares = shares_of_map(areas_km2)
            for code, cells in rows.items():
                cells[1] = areas_km2[code]
                cells[2] = shares[code]

        def add_column(column: Column, codes: Sequence[int], values: Sequence[float]) -> None:
            columns.append(column)
            by_code = dict(zip(codes, values, strict=True))
            for code, cells in rows.items():
                cells.append(by_code.get(code))

        if whole and (curve := result.score_map.curves[0]) is not None:
            tip = tr("The share of the hazard on held-out land that had these scores")
            add_column(
                Column(tr("Hazard"), percent, tip),
                SCORED_CLASSES,
                class_shares(curve, self.legend.thresholds)[1].tolist(),
            )
        if whole and (records := result.level_map.record_counts) is not None:
            tip = tr("The number of records in the mapped area")
            add_column(Column(tr("No."), "{:,}".format, tip), RECORD_CLASSES, records)
        colours = table_colours(self.legend.colour_blind_safe)
        self._table.fill(columns, list(rows.values()), [colours[code] for code in rows])

    def _show_districts(self, names: dict[int, str], districts: list[Floats]) -> None:
        """Fill the table with a row for each district, the most urgent first."""
        columns = [Column(tr("km² in")), *(Column(name, amount) for name in names.values())]
        rows = []
        if districts:
            order, areas_km2 = rank_districts(districts)
            rows = [[self._names[index], *areas_km2[index, list(names)].round(6).tolist()] for index in order]
        self._table.fill(columns, rows)


def _row_names(result: SavedAssessment) -> dict[int, str]:
    """Return the name of each row, by class. A map saved without its records knows only their whole cells."""
    names = {code: tr(CLASS_NAMES[code]) for code in TABLE_ORDER}
    if result.level_map.record_counts is None:
        del names[RiskClass.RECORDED]
        del names[RiskClass.CANCELLED]
        names[BESIDE_RECORDED] = tr("Whole cells with a hazard")
        names[RiskClass.RELEASED] = tr("Wholly cleared cells")
    return names
