"""The classes: their cuts, their colours, and their areas on the whole map, in view or by district."""

from collections.abc import Sequence

import numpy as np
import shapely
from qgis.core import Qgis
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QComboBox, QWidget

from ...core.arrays import Floats
from ...core.desk.classes import BESIDE_RECORDED, OF_RECORDS, SCORED, Areas, RiskClass, classes_of_codes
from ...core.desk.skill import class_shares
from ...gis.crs import Crs
from ...gis.translation import tr
from ...gis.vector.shapes import ShapeSource
from ...presentation.desk.legend import CLASS_NAMES, TABLE_ORDER, table_colours
from ...presentation.numbers import amount, percent
from ...workflows.desk.class_map import Legend
from ...workflows.desk.level_map import level_renderer
from ..boxes import LayerBox, PartChoice
from ..panel import Panel
from ..selections import SelectionSwitch
from ..watch import Watch
from ..widgets import Column, RowsView, row, stack
from .histogram import Histogram
from .result import Result

_WHOLE, _VISIBLE, _DISTRICTS = range(3)


class ClassesTab(QWidget):
    restyled = pyqtSignal()

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self._worker = panel.new_worker()
        self._naming = PartChoice(band=False)
        self._result: Result | None = None
        self._areas: list[Areas] = []  # one, or one for each district; none while they are being counted
        self._names: list[str] = []
        self._histogram = Histogram()
        self._table = RowsView("Classes")
        self._safe = QCheckBox(tr("Colour-blind safe"))
        self._scope = QComboBox()
        self._field = self._naming.box
        self._districts = LayerBox("Districts", Qgis.LayerFilter.PolygonLayer)
        for widget, name in ((self._safe, "ColourBlind"), (self._scope, "Scope"), (self._field, "DistrictField")):
            widget.setObjectName(f"MineRisk{name}")
        self._scope.addItems([tr("Whole map"), tr("Visible extent"), tr("By district")])
        self._districts.setToolTip(tr("The layer of districts"))
        self._field.setToolTip(tr("The field that names them"))
        self._watch = Watch(self, lambda: {"": list(filter(None, [self._districts.currentLayer()]))})
        self._districts.layerChanged.connect(self._watch.follow)
        for signal in (self._districts.layerChanged, self._watch.edited):
            signal.connect(lambda: self._naming.follow(self._districts.currentLayer()))
        self._selected = SelectionSwitch()
        self._selected.setObjectName("MineRiskDistrictsSelected")
        self._districts.layerChanged.connect(self._selected.follow)
        self._district_choice = QWidget()
        stack(self._district_choice, row(self._districts, self._field), self._selected)
        self._district_choice.layout().setContentsMargins(0, 0, 0, 0)
        stack(self, self._histogram, self._table, row(self._scope, self._safe), self._district_choice)

        state = panel.state
        self._histogram.cuts = np.array(state.get("cuts", self._histogram.cuts))
        self._safe.setChecked(state.get("colour_blind_safe", True))
        self._scope.setCurrentIndex(state.get("scope", _WHOLE))
        self._districts.choose(state.get("districts"))
        self._naming.choose(state.get("district_field", ""))
        if state.get("selected_districts") is not None:
            self._selected.restore(state["selected_districts"])
        for signal in (self._histogram.moved, self._safe.toggled):
            signal.connect(self._restyle)
        for signal in (self._scope.currentIndexChanged, self._districts.layerChanged, self._naming.changed):
            signal.connect(self._rescope)
        self._selected.changed.connect(self._rescope)
        self._watch.edited.connect(self._count)
        panel.links.add(panel.canvas.extentsChanged, self._panned)

    @property
    def legend(self) -> Legend:
        return Legend(self._histogram.cuts.copy(), self._safe.isChecked())

    def stop(self) -> None:
        self._result = None
        self._watch.stop()
        self._selected.stop()

    def present(self, result: Result | None) -> None:
        self._result = result
        self._count()

    def _restyle(self) -> None:
        legend = self.legend
        self._panel.keep(cuts=legend.thresholds.tolist(), colour_blind_safe=legend.colour_blind_safe)
        if layer := self._panel.kept_layer("map"):
            renderer = level_renderer(legend)
            renderer.setOpacity(layer.renderer().opacity())
            layer.setRenderer(renderer)
            layer.triggerRepaint()
        self._show()
        self.restyled.emit()

    def _rescope(self) -> None:
        self._panel.keep(
            scope=self._scope.currentIndex(),
            districts=self._districts.layer_id(),
            district_field=self._naming.value(),
            selected_districts=self._selected.feature_ids() if self._selected.isChecked() else None,
        )
        self._count()

    def _panned(self) -> None:
        if self._scope.currentIndex() == _VISIBLE:
            self._count()

    def _count(self) -> None:
        result = self._result
        scope = self._scope.currentIndex()
        layer = self._districts.currentLayer()
        self._district_choice.setVisible(scope == _DISTRICTS)
        self._worker.drop()
        self._counted(([], [result.areas] if result and scope == _WHOLE else []))
        with self._panel.reporting():
            if result and scope == _VISIBLE and (view := self._view(result)):
                self._worker.start(lambda progress: ([], [result.level_map.areas(view, progress)]), self._counted)
            elif result and scope == _DISTRICTS and layer:
                self._watch.require_readable()
                source = ShapeSource(self._selected.source(layer))
                field = self._naming.value()
                self._worker.start(
                    lambda progress: result.level_map.district_areas(source, field, progress), self._counted
                )

    def _view(self, result: Result) -> shapely.Geometry | None:
        """What the canvas shows of the map, in the map's pixels."""
        settings = self._panel.canvas.mapSettings()
        grid = result.levels.grid
        crs = Crs.of(settings.destinationCrs(), "") if settings.destinationCrs().isValid() else grid.crs
        corners = [(corner.x(), corner.y()) for corner in settings.visiblePolygon()]
        if len(corners) < 4:
            return None
        frame = grid.frame(64)
        on_canvas = shapely.transform(frame, lambda at: grid.crs.convert(np.column_stack(grid.to_map(*at.T)), crs))
        if not on_canvas.is_valid:
            return None
        seen = shapely.segmentize(on_canvas.intersection(shapely.Polygon(corners)), on_canvas.length / 256)
        return shapely.make_valid(
            shapely.transform(seen, lambda at: np.column_stack(grid.to_pixels(at[:, 0], at[:, 1], crs)))
        )

    def _counted(self, found: tuple[list[str], list[Areas]]) -> None:
        self._names, self._areas = found
        self._show()

    def _show(self) -> None:
        if self._result is None:
            self._table.fill([], [])
            return
        legend = self.legend
        scope = self._scope.currentIndex()
        drawn = self._areas[0] if scope == _VISIBLE and self._areas else self._result.areas
        self._histogram.present(drawn.by_code, legend.colour_blind_safe)
        classes = classes_of_codes(legend.thresholds)
        areas = [counted.by_class(classes) for counted in self._areas]
        if scope == _DISTRICTS:
            self._show_districts(_row_names(self._result), areas)
        else:
            self._show_classes(self._result, areas[0] if areas else None, scope == _WHOLE)

    def _show_classes(self, result: Result, areas_km2: Floats | None, whole: bool) -> None:
        names = _row_names(result)
        columns = [Column(tr("Class"), wide=True), Column("km²", amount), Column(tr("Land"), percent)]
        rows: dict[int, list] = {code: [name, None, None] for code, name in names.items()}
        if areas_km2 is not None:
            for code, cells in rows.items():
                cells[1] = areas_km2[code]
                cells[2] = areas_km2[code] / (areas_km2[1:].sum() or 1)

        def add_column(column: Column, codes: Sequence[int], values: Sequence[float]) -> None:
            columns.append(column)
            by_code = dict(zip(codes, values, strict=True))
            for code, cells in rows.items():
                cells.append(by_code.get(code))

        if whole and (curve := result.scores.curves[0]) is not None:
            tip = tr("The share of the hazard on held-out land that had these scores")
            add_column(
                Column(tr("Hazard"), percent, tip), SCORED, class_shares(curve, self.legend.thresholds)[1].tolist()
            )
        if whole and (records := result.level_map.records) is not None:
            tip = tr("The number of records in the mapped area")
            add_column(Column(tr("No."), "{:,}".format, tip), OF_RECORDS, records)
        colours = table_colours(self.legend.colour_blind_safe)
        self._table.fill(columns, list(rows.values()), [colours[code] for code in rows])

    def _show_districts(self, names: dict[int, str], districts: list[Floats]) -> None:
        """The most urgent comes first. What the map leaves out of a district is not assessed."""
        columns = [Column(tr("km² in")), *(Column(name, amount) for name in names.values())]
        rows = []
        if districts:
            areas = np.array(districts)
            areas[:, RiskClass.NOT_ASSESSED] += areas[:, 0]
            urgent = areas[:, [RiskClass.HIGH, RiskClass.VERY_HIGH, RiskClass.RECORDED, BESIDE_RECORDED]].sum(axis=1)
            order = np.argsort(-urgent, kind="stable")
            rows = [[self._names[index], *areas[index, list(names)].round(6).tolist()] for index in order]
        self._table.fill(columns, rows)


def _row_names(result: Result) -> dict[int, str]:
    """By class, in order. A map that was kept without its records can tell only the area of their whole cells."""
    names = {code: tr(CLASS_NAMES[code]) for code in TABLE_ORDER}
    if result.level_map.records is None:
        del names[RiskClass.RECORDED]
        del names[RiskClass.CANCELLED]
        names[BESIDE_RECORDED] = tr("Whole cells with a hazard")
        names[RiskClass.RELEASED] = tr("Wholly cleared cells")
    return names
