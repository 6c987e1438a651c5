"""The contacts by risk, linked to the map, with a form for the chosen one."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
from qgis.core import QgsPointXY, QgsProcessingException, QgsVectorLayer
from qgis.gui import QgsMapToolEmitPoint
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QApplication, QComboBox, QGridLayout, QLabel, QSizePolicy, QWidget

from ...core.hunting.evidence import EVIDENCE_FIELDS, NextStep
from ...core.messages import mark
from ...gis.translation import tr
from ...presentation.hunting.evidence_labels import ANSWER_LABELS, FIELD_LABELS
from ...presentation.hunting.legend import CONTACT_SYMBOLS
from ...presentation.layer_order import bring_into_view
from ...presentation.numbers import percent
from ...workflows.hunting import editing
from ...workflows.hunting.contact_lists import ContactList
from ...workflows.hunting.remaining import HuntResult
from ..form import Form
from ..links import Links
from ..panel import Panel
from ..widgets import Column, RowsView, button, row, stack

_STEP_LABELS = {
    None: "",
    NextStep.IDENTIFY: mark("Identify"),
    NextStep.NEUTRALISE: mark("Neutralise"),
    NextStep.VERIFY: mark("Verify"),
    NextStep.ATTACK_AGAIN: mark("Attack again"),
}
#: In a narrow box, "Not recorded" would be cut down to "No".
_BLANK = "–"
_SHORT_LABELS = {
    "id_result": mark("Identified as"),
    "charge": mark("Charge fired"),
    "watching": mark("Watching"),
    "explosion": mark("Explosion"),
    "verified": mark("Verified"),
    "intact": mark("Seen intact"),
    "again": mark("Second charge"),
}


class ContactsTab(QWidget):
    """Lists the contacts, the riskiest first, and records evidence in their layer's edit buffer."""

    def __init__(self, panel: Panel, form: Form) -> None:
        super().__init__()
        self._panel = panel
        self._form = form
        self._layer_links = Links()
        self._contacts: ContactList | None = None
        self._is_current = False
        self._order: list[int] = []  # the index in the contact list of each row
        self._waiting_clicks: list[QgsPointXY] = []  # clicks that came while the contacts were being read again
        self._added_feature: int | None = None
        self._focused_box: QComboBox | None = None
        #: Why the last edit was not made. It stays on show until the next, whatever is refreshed meanwhile.
        self.refusal = ""
        form.changed.connect(lambda: self._set_refusal(""))
        self._table = RowsView("Contacts")
        self._table.selectionModel().selectionChanged.connect(self._chosen_in_table)
        self._table.doubleClicked.connect(self._centre_on_contact)
        self._table.setToolTip(tr("Double-click a contact to centre the map on it."))

        grid = QGridLayout()
        self._boxes = dict[str, QComboBox]()
        grid.setSpacing(3)
        for number, field in enumerate(EVIDENCE_FIELDS):
            box = QComboBox()
            self._boxes[field] = box
            box.setObjectName(f"MineRiskEvidence_{field}")
            box.setToolTip(tr(FIELD_LABELS[field]))
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            box.activated.connect(partial(self._record, field))
            # The identification takes the whole first line, and the other fields follow in pairs.
            line, side = divmod(number + 1 if number else 0, 2)
            grid.addWidget(QLabel(tr(_SHORT_LABELS[field])), line, 2 * side)
            grid.addWidget(box, line, 2 * side + 1, 1, 1 if number else 3)
            grid.setColumnStretch(2 * side + 1, 1)

        self._add = button(tr("Add"), "AddContact", "mActionCapturePoint")
        self._add.setToolTip(tr("Add a contact by clicking on the map."))
        self._undo = button(tr("Undo"), "Undo", "mActionUndo", lambda: self.layer.undoStack().undo())
        self._save = button(tr("Save edits"), "SaveEdits", "mActionSaveEdits", self._commit)
        tool = QgsMapToolEmitPoint(panel.canvas)
        tool.canvasClicked.connect(self._add_contact_at)
        panel.attach_tool(tool, self._add)
        stack(self, self._table, grid, row(self._add, self._undo, self._save))
        self.clear()

    @property
    def layer(self) -> QgsVectorLayer:
        return self._form.layer("EVIDENCE")

    def stop(self) -> None:
        self._layer_links.cut()

    def outdate(self) -> None:
        """Blank the risks and lock the form until new totals come. The rows stay, so that the table does not jump."""
        self._is_current = False
        self._table.blank_column(1)
        self._focused_box = next((box for box in self._boxes.values() if box.hasFocus()), self._focused_box)
        for box in self._boxes.values():
            box.setEnabled(False)
        self._update_buttons()

    def clear(self) -> None:
        self._contacts = None
        self._order = []
        self._is_current = False
        self._table.fill([], [])
        self._update_evidence_form()
        self._update_buttons()
        while self._waiting_clicks:
            self._add_contact_at(self._waiting_clicks.pop(0))

    def present(self, hunt: HuntResult) -> None:
        contacts = hunt.contacts
        self._contacts = contacts
        risks = hunt.assessment.p_remain
        scrolled = self._table.verticalScrollBar().value()
        self._order = np.argsort(-risks, kind="stable").tolist()
        self._is_current = True
        steps = {step: tr(text) for step, text in _STEP_LABELS.items()}
        labels = {status: tr(symbol.label) for status, symbol in CONTACT_SYMBOLS.items()}
        names = contacts.names if contacts else []
        records = contacts.evidence if contacts else []
        self._table.fill(
            [
                Column(tr("Contact")),
                Column(tr("Remains"), percent, tr("The chance that a mine remains at this contact")),
                Column(tr("Next step")),
                Column(tr("Status"), wide=True),
            ],
            [(names[i], risks[i], steps[records[i].next_step], labels[records[i].status]) for i in self._order],
            [CONTACT_SYMBOLS[records[i].status].fill for i in self._order],
        )
        self._table.verticalScrollBar().setValue(scrolled)
        self._layer_links.cut()
        if self.layer:
            self._layer_links.add(self.layer.selectionChanged, self._chosen_on_map)
            if self._added_feature is not None:
                self.layer.selectByIds([self._added_feature])
        self._added_feature = None
        self._chosen_on_map()
        self._update_buttons()
        if self._focused_box is not None and self.isAncestorOf(QApplication.focusWidget()):
            self._focused_box.setFocus()
        self._focused_box = None
        if self._waiting_clicks:
            self._add_contact_at(self._waiting_clicks.pop(0))

    def _chosen_contact(self) -> int | None:
        """Return the index in the contact list of the selected row, or None."""
        line = self._table.chosen()
        return None if line is None else self._order[line]

    def _chosen_in_table(self) -> None:
        contact = self._chosen_contact()
        if self._contacts and contact is not None and not self._contacts.table.tabular and self.layer:
            feature = self._contacts.table.rows[contact].number
            if self.layer.selectedFeatureIds() != [feature]:
                self.layer.selectByIds([feature])
        self._update_evidence_form()

    def _chosen_on_map(self) -> None:
        selected = self.layer.selectedFeatureIds() if self.layer else []
        if self._contacts and len(selected) == 1:
            features = [self._contacts.table.rows[contact].number for contact in self._order]
            line = self._table.chosen()
            if selected[0] in features and (line is None or features[line] != selected[0]):
                self._table.selectRow(features.index(selected[0]))
        elif self._contacts and not self._contacts.table.tabular:
            self._table.clearSelection()
        self._update_evidence_form()

    def _centre_on_contact(self) -> None:
        if self._contacts and (contact := self._chosen_contact()) is not None:
            table = self._contacts.table
            self._panel.centre_on(table.x[contact], table.y[contact], table.crs)

    def _update_evidence_form(self) -> None:
        """Show the chosen contact's evidence, and offer only the answers that would not contradict it."""
        contact = self._chosen_contact()
        record = self._contacts.evidence[contact] if self._contacts and contact is not None else None
        for field, box in self._boxes.items():
            box.clear()
            if record:
                choices = record.choices(field)
                box.addItems([_BLANK if choice is None else tr(ANSWER_LABELS[choice]) for choice in choices])
                box.setCurrentIndex(choices.index(getattr(record, field)))
            box.setEnabled(self._is_current and box.count() > 1)

    def _update_buttons(self) -> None:
        layer = self.layer
        self._add.setEnabled(bool(layer))
        self._undo.setEnabled(bool(layer) and layer.undoStack().canUndo())
        self._save.setEnabled(bool(layer) and layer.isModified())

    def _record(self, field: str, choice: int) -> None:
        contacts = self._contacts
        contact = self._chosen_contact()
        if contacts and contact is not None and self._is_current:
            value: Any = contacts.evidence[contact].choices(field)[choice]
            if value == getattr(contacts.evidence[contact], field):
                return
            with self._editing():
                feature_id = contacts.table.rows[contact].number or 0
                editing.record_evidence(self.layer, contacts, feature_id, field, value, tr("Record evidence"))
                return
        self._update_evidence_form()  # nothing was recorded, and the form must not say otherwise

    def _add_contact_at(self, point: QgsPointXY, mouse: Qt.MouseButton = Qt.MouseButton.LeftButton) -> None:
        if mouse != Qt.MouseButton.LeftButton or not self.layer:
            return
        if not self._is_current and self._contacts:
            self._waiting_clicks.append(point)
            return
        with self._editing():
            place = self._panel.canvas.mapSettings().mapToLayerCoordinates(self.layer, point)
            self._added_feature = editing.add_contact(self.layer, self._contacts, place, tr("Add contact"))
            bring_into_view(self._panel.project, self.layer)

    def _commit(self) -> None:
        with self._editing():
            if not self.layer.commitChanges(False):
                raise QgsProcessingException("\n".join(self.layer.commitErrors()))

    @contextmanager
    def _editing(self) -> Iterator[None]:
        """Show why an edit in the block is refused, if it is."""
        self.refusal = ""
        with self._panel.reporting(self._set_refusal):
            yield
        self._update_buttons()

    def _set_refusal(self, reason: str) -> None:
        self.refusal = reason
