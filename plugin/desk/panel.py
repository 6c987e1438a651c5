"""The desk assessment panel: inputs, classes, a clicked place and priority areas, in tabs."""

from datetime import datetime
from pathlib import Path
from typing import Any

from qgis.core import QgsRasterLayer, QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtWidgets import QWidget

from ...gis.layer_files import storage_of
from ...gis.translation import tr, translate_message
from ...presentation.desk import summaries
from ...presentation.desk.styles import level_renderer, style_demo
from ...presentation.print_layout import add_layout
from ...processing_provider.desk.layer_inputs import read_hazards
from ...workflows.desk import demo_country
from ...workflows.desk.saved_assessment import LEVELS_FILE, OUTPUT_FILES, SavedAssessment
from ..form import Form
from ..panel import Panel
from ..widgets import Notice, button, label, row, stack
from ..work import inputs_of
from .class_export import export_classes
from .classes_tab import ClassesTab
from .freshness import Freshness
from .place_tab import PlaceTab
from .priorities_tab import PrioritiesTab
from .run_watch import RunWatch

DEMO_SETTINGS = {"CELL_SIZE": 100, "BUDGET": 50}


class DeskPanel(Panel):
    """Runs 'Desk assessment' on the form's inputs, and hands the result to the other tabs."""

    def __init__(self, iface: QgisInterface, key: str) -> None:
        super().__init__(iface, key)
        main = {
            "HAZARDS": tr("Hazards"),
            "STATUS_FIELD": tr("Status field"),
            "AREA": tr("Records cover"),
            "MAP_AREA": tr("Area to map"),
            "HUBS": tr("Hub layers"),
            "RASTERS": tr("Rasters"),
            "ELEVATION": tr("Elevation"),
            "CELL_SIZE": tr("Cell size, m"),
        }
        self.form = Form(key, "deskassessment", main, left_out=("THRESHOLDS", "COLOURS"))
        self.form.restore(self.state.get("inputs", {}))
        self.form.changed.connect(self._inputs_changed)
        self.form.edited.connect(self._layers_changed)
        self._freshness = Freshness(self, self.form)
        self._freshness.settled.connect(self._show_cautions)
        self._result: SavedAssessment | None = None
        self._run_watch = RunWatch()
        self.worker.failed.connect(lambda: None if self.worker.busy else self._run_watch.stop())
        self._classes = ClassesTab(self)
        inputs = QWidget()
        self._place = PlaceTab(self, self._classes)
        self._priorities = PrioritiesTab(self)
        run = button(tr("Run"), "DeskRun", "mActionStart", self._run)
        self.worker.busy_changed.connect(run.setDisabled)
        stack(inputs, self.form, run)
        pages = (inputs, self._classes, self._place, self._priorities)
        for page, title in zip(pages, (tr("Inputs"), tr("Classes"), tr("Place"), tr("Priorities")), strict=True):
            self.tabs.addTab(page, title)
        self._skill = label(name="Skill")
        self._warnings = Notice("DeskWarnings")
        self._buttons = (
            button(tr("Report"), "DeskReport", "mActionNewReport", self._show_report),
            button(tr("Print layout"), "PrintLayout", "mActionNewLayout", self._print_layout),
            button(tr("Save classes…"), "SaveClasses", "mActionFileSaveAs", self._ask_for_classes),
        )
        stack(self, self.fault, self._warnings, self.tabs, self._skill, row(*self._buttons), self.progress)
        self.layout().setStretchFactor(self.tabs, 1)
        self.links.add(self.project.layersRemoved, self._layers_removed)
        self._present(None)
        if (layer := self.kept_layer("map")) and (storage := storage_of(layer)):
            self.worker.start(lambda progress: SavedAssessment.open(storage.path.parent, None, progress), self._present)

    def stop(self) -> None:
        for part in (self.form, self._freshness, self._run_watch, self._classes, self._place, self._priorities):
            part.stop()
        super().stop()

    def load_demo(self) -> None:
        """Build the made-up country, load its layers and assess it."""
        folder = self.new_folder("demo")
        self.worker.start(lambda _: demo_country.build(folder)[0], self._show_demo)

    def _show_demo(self, files: dict[str, Any]) -> None:
        layers: dict[str, Any] = {}

        def load_layers(value: Any) -> Any:
            if isinstance(value, list):
                return list(map(load_layers, value))
            path = Path(value)
            if path.suffix not in (".gpkg", ".tif"):
                return value
            layer_class = QgsRasterLayer if path.suffix == ".tif" else QgsVectorLayer
            layers[path.stem] = layer_class(value, path.stem)
            return layers[path.stem].id()

        values = {name: load_layers(value) for name, value in files.items()}
        order = style_demo(layers)
        for node in self.add_group(tr("Made-up country"), order).children():
            node.setExpanded(False)
            node.setItemVisibilityChecked(node.layer() is not layers["population"])
        self.show_whole(layers["elevation"])
        self.form.fill(values | DEMO_SETTINGS)
        self._priorities.fill(DEMO_SETTINGS | {"SETTLEMENTS": layers["villages"].id()})
        self._run()

    def _run(self) -> None:
        values = self.form.values()
        legend = self._classes.legend
        with self.reporting():
            self.form.require_layers()
            folder = self.new_folder("desk")
            hazards = read_hazards(inputs_of("deskassessment", values))
            legend_values = {
                "THRESHOLDS": ", ".join(map(str, legend.thresholds.tolist())),
                "COLOURS": int(legend.colour_blind_safe),
            }
            files = {name: str(folder / file) for name, file in OUTPUT_FILES.items()}

            def open_results(_: dict[str, Any]) -> None:
                warnings = self.worker.warnings
                self.worker.start(
                    lambda progress: SavedAssessment.open(folder, hazards, progress),
                    lambda result: self._finished(result, warnings),
                )

            self._run_watch.start(values)
            self.worker.run("deskassessment", values | legend_values | files, open_results)

    def _finished(self, result: SavedAssessment, warnings: list[str]) -> None:
        """Add a new map to the project. Earlier results stay there, unticked, since print layouts may show them."""
        root = self.project.layerTreeRoot()
        for node in filter(None, (root.findLayer(self.state.get(name) or "") for name in ("map", "areas"))):
            node.setItemVisibilityChecked(False)
            node.setExpanded(False)
        layer = QgsRasterLayer(str(result.folder / LEVELS_FILE), tr("Survey priority"))
        layer.setRenderer(level_renderer(self._classes.legend))
        self.add_group(f"{tr('Desk assessment')} {datetime.now():%Y-%m-%d %H:%M}", [layer])
        self.keep(map=layer.id(), areas=None, warnings=warnings, **self._run_watch.finish())
        self._present(result)
        self._priorities.find()

    def _present(self, result: SavedAssessment | None) -> None:
        self._result = result
        for part in (self._classes, self._place, self._priorities):
            part.present(result)
        for widget in (*self._buttons, self._skill):
            widget.setVisible(result is not None)
        for number in range(1, self.tabs.count()):
            self.tabs.setTabEnabled(number, result is not None)
        self.tabs.setCurrentIndex(int(result is not None))
        self._skill.setText(translate_message(summaries.model_summary(result.model)[0]) if result else "")
        self._freshness.check_again()

    def _cautions(self) -> list[str]:
        """Return the warnings of the map's run, after one that it may be out of date."""
        warnings = self.state.get("warnings", [])
        if self._freshness.checking:
            return [tr("Checking whether the inputs are still those of this map…"), *warnings]
        if not self._freshness.current:
            return [tr("The inputs have changed since this map was made. Run it again."), *warnings]
        return warnings

    def _show_cautions(self) -> None:
        self._warnings.show_text("\n".join(self._cautions()) if self._result else "")
        for page in (self._place, self._priorities):  # they would give no reasons yet
            page.setEnabled(not self._freshness.checking)

    def _inputs_changed(self) -> None:
        self.keep(inputs=self.form.values())
        self._freshness.check_again()

    def _layers_changed(self) -> None:
        self._run_watch.mark_changed()
        if self.state.get("ran"):
            self.keep(changed=True)
        self._freshness.check_again()

    def _layers_removed(self) -> None:
        if self._result and not self.kept_layer("map"):
            self._present(None)
        self._freshness.check_again()

    def _show_report(self) -> None:
        if self._result:
            self.open_report(self._result.folder / OUTPUT_FILES["OUTPUT_REPORT"])

    def _print_layout(self) -> None:
        if self._result:
            layers = list(filter(None, [self.kept_layer("areas"), self._copy_of_map()]))
            notes = [
                *map(
                    translate_message, summaries.printed_map_notes(self._result.model, self._classes.legend.thresholds)
                )
            ]
            layout = add_layout(
                self.project, tr("Survey priority"), layers, notes + self._cautions(), tr(summaries.CAUTION)
            )
            self.iface.openLayoutDesigner(layout)

    def _copy_of_map(self) -> QgsRasterLayer:
        """Add a copy of the map for a layout: in a reopened project, legends ignore a map's locked styles."""
        layer = self.kept_layer("map")
        copy = self.project.addMapLayer(layer.clone(), False)
        copy.setName(tr("{name} (for a layout)").format(name=layer.name()))
        node = self.group_of(layer.id()).addLayer(copy)
        node.setItemVisibilityChecked(False)
        node.setExpanded(False)
        return copy

    def _ask_for_classes(self) -> None:
        self.save_as(tr("Save the classes"), "GeoTIFF (*.tif)", self._save_classes)

    def _save_classes(self, path: Path) -> None:
        if result := self._result:
            legend = self._classes.legend
            self.worker.start(lambda progress: export_classes(path, result.levels, legend, progress), lambda _: None)
