"""The mine hunt panel: totals on top; inputs, contacts and routes in tabs."""

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessing, QgsRasterLayer, QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtWidgets import QWidget

from ...core.messages import UserError
from ...gis.translation import tr
from ...workflows.hunting.remaining import HuntResult
from ..form import Form
from ..panel import Panel
from ..widgets import button, label, row, stack
from .contacts_tab import ContactsTab
from .live import LiveHunt
from .routes_tab import RoutesTab
from .totals_view import TotalsView

#: The parameters of 'Simulate a mine hunt' that differ from its defaults in the demo.
DEMO = {"HEIGHT": 650, "SEABED": 1, "SHARE_SURVEYED": 0.8}


class HuntPanel(Panel):
    """Connects the form, the live assessment and the views of its results."""

    def __init__(self, iface: QgisInterface, key: str) -> None:
        super().__init__(iface, key)
        # These come first. The form takes all the other inputs from the algorithm's declaration.
        short_labels = {
            "PDC": "p_DC",
            "PFA": "p_FA",
            "FALSE_ALARM_DENSITY": tr("or false alarms per km²"),
            "EVIDENCE": tr("Contacts"),
            "AREA": tr("Area"),
        }
        self.form = Form(key, "mineremaining", short_labels, whole=("EVIDENCE",))
        self.form.restore(self.state.get("inputs", {}))
        self.form.changed.connect(lambda: self.keep(inputs=self.form.values()))
        self._totals = TotalsView()
        self._status = label(name="HuntStatus")
        self._contacts = ContactsTab(self, self.form)
        inputs = QWidget()
        new_layer = button(tr("New evidence layer…"), "NewEvidence", "mActionCreateMemory", self._ask_for_evidence)
        new_layer.setToolTip(tr("A layer to record evidence in. It starts with the chosen contacts, if there are any."))
        self._report = button(tr("Report"), "HuntReport", "mActionNewReport", self._write_report)
        stack(inputs, self.form, row(new_layer, self._report))
        self.tabs.addTab(inputs, tr("Inputs"))
        self.tabs.addTab(self._contacts, tr("Contacts"))
        self._routes = RoutesTab(self)
        self.tabs.addTab(self._routes, tr("Routes"))
        stack(self, self._totals, self.fault, self.tabs, self._status, self.progress)
        self.layout().setStretchFactor(self.tabs, 1)

        self.live = LiveHunt(self, self.form)
        self.live.outdated.connect(self._outdated)
        self.live.assessed.connect(self._assessed)
        self.live.mapped.connect(lambda: self._status.setText(tr("The totals and the map are up to date.")))
        self.live.mapped.connect(self._routes.present)
        self.live.failed.connect(self._failed)
        self._outdated()
        self.tabs.setCurrentIndex(int(bool(self.form.values()["EVIDENCE"])))

    def abandon(self) -> None:
        self.live.mark_map(current=False)

    def stop(self) -> None:
        for part in (self.form, self.live, self._contacts, self._routes):
            part.stop()
        super().stop()

    def load_demo(self) -> None:
        folder = self.new_folder("demo")
        files = {"OUTPUT_PDC": "p_DC.tif", "OUTPUT_PFA": "p_FA.tif", "OUTPUT_EVIDENCE": "evidence.gpkg"}
        self.worker.run(
            "simulatehunt", DEMO | {name: str(folder / file) for name, file in files.items()}, self._show_demo
        )

    def _show_demo(self, files: dict[str, Any]) -> None:
        evidence = QgsVectorLayer(files["OUTPUT_EVIDENCE"], tr("Contacts"))
        p_dc = QgsRasterLayer(files["OUTPUT_PDC"], "p_DC")
        p_fa = QgsRasterLayer(files["OUTPUT_PFA"], "p_FA")
        for node in self.add_group(tr("Made-up hunt"), [evidence, p_dc, p_fa]).children()[1:]:
            node.setItemVisibilityChecked(False)
            node.setExpanded(False)
        self.show_whole(p_dc)
        self.form.fill({"PDC": p_dc.id(), "PFA": p_fa.id(), "FALSE_ALARM_DENSITY": None, "EVIDENCE": evidence.id()})
        self.tabs.setCurrentWidget(self._contacts)

    def _outdated(self) -> None:
        self._totals.clear()
        self._contacts.outdate()
        self._routes.present()
        self._report.setEnabled(False)
        self._status.setText(tr("Working out the totals…"))

    def _assessed(self, hunt: HuntResult) -> None:
        self.fault.show_text(self._contacts.refusal, fault=True)
        self._totals.present(hunt)
        self._report.setEnabled(True)
        self._status.setText(tr("The totals are up to date. The map is not yet."))
        self._contacts.present(hunt)

    def _failed(self, reason: str) -> None:
        self._totals.clear(warnings_too=True)
        self._contacts.clear()
        self.fault.show_text(reason or self._contacts.refusal, fault=True)
        self._status.setText(
            ""
            if reason
            else tr("Choose p_DC, p_FA and the contacts. If there are none yet, make a new evidence layer.")
        )

    def _ask_for_evidence(self) -> None:
        self.save_as(tr("New evidence layer"), "GeoPackage (*.gpkg)", self._create_evidence)

    def _create_evidence(self, path: Path) -> None:
        def use(results: dict[str, Any]) -> None:
            layer = self.project.addMapLayer(QgsVectorLayer(results["OUTPUT"], path.stem), False)
            self.project.layerTreeRoot().insertLayer(0, layer)
            self.form.fill({"EVIDENCE": layer.id()})

        if existing := self._contacts.layer:
            self.form.require_layers()
            if existing.subsetString():
                raise UserError(
                    "Remove the filter on '{layer}' first, or the new layer would lack the contacts that it hides.",
                    layer=existing.name(),
                )
        files = {"EXISTING": existing.id() if existing else None, "OUTPUT": str(path)}
        self.worker.run("createevidence", self.form.values() | files, use)

    def _write_report(self) -> None:
        page = self.new_folder("report") / "report.html"
        outputs = {"OUTPUT": QgsProcessing.TEMPORARY_OUTPUT, "OUTPUT_REPORT": str(page)}
        self.worker.run("mineremaining", self.form.values() | outputs, lambda _: self.open_report(page))
