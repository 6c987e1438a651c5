"""The parameters that give a list of contacts, and say how to read its columns."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import Qgis, QgsProcessingParameterFeatureSource

from ...gis.translation import tr
from ...presentation.hunting.evidence_labels import FIELD_LABELS
from ..algorithm import Algorithm
from ..parameters import column, text
from ..table_options import declare_coordinate_columns, declare_crs, declare_encoding, read_table_options

if TYPE_CHECKING:
    from ...workflows.hunting.contact_lists import ContactList, ContactOptions
    from ..inputs import Inputs


def declare_columns(algorithm: Algorithm, layer_parameter: str | None) -> None:
    """Add the choices of column: from a list if the contacts are the one layer `layer_parameter`, or else typed."""

    def add(name: str, label: str, help_text: str) -> None:
        algorithm.add(column(name, label, layer_parameter), help_text, True)

    add("NAME_FIELD", tr("Column: contact name"), tr("Needed only if it is not called name, contact or id."))
    for field, meaning in FIELD_LABELS.items():
        label = tr("Column: {meaning}").format(meaning=tr(meaning))
        help_text = tr("Needed only if it is not called '{field}' or by the paper's name for it.").format(field=field)
        add(f"{field.upper()}_FIELD", label, help_text)
    algorithm.add(
        text("IGNORE_FIELDS", tr("Columns to ignore")),
        tr("Columns that look like evidence but are not, separated by commas. They are kept, and not read."),
        True,
    )
    declare_coordinate_columns(algorithm, layer_parameter)
    declare_encoding(algorithm)


def read_contact_options(inputs: Inputs) -> ContactOptions:
    """Return the choices of `declare_columns`."""
    from ...workflows.hunting.contact_lists import ContactOptions

    return ContactOptions(
        read_table_options(inputs),
        {key: inputs.text(f"{key.upper()}_FIELD") for key in ("name", *FIELD_LABELS)},
        inputs.names("IGNORE_FIELDS"),
    )


def declare_evidence(algorithm: Algorithm) -> None:
    """Add EVIDENCE, the contacts of a hunt."""
    algorithm.add(
        QgsProcessingParameterFeatureSource(
            "EVIDENCE", tr("Contacts"), [Qgis.ProcessingSourceType.Vector], optional=True
        ),
        tr(
            "A point for each contact, or a table with coordinates. The fields are id_result (mine, nombo or "
            "unidentified) and, as yes or no, charge, watching, explosion, verified, intact and again."
        ),
    )


def declare_evidence_options(algorithm: Algorithm) -> None:
    """Add the columns and the CRS of EVIDENCE."""
    declare_columns(algorithm, "EVIDENCE")
    declare_crs(algorithm, tr("For contacts given as eastings and northings, or as a layer with no CRS."), True)


def read_evidence(inputs: Inputs) -> ContactList | None:
    """Read the contacts of EVIDENCE, or return None if it is not given."""
    from ...workflows.hunting.contact_lists import read_contacts, require_chosen_columns

    source = inputs.vector("EVIDENCE")
    if not source:
        return None
    options = read_contact_options(inputs)
    contacts = read_contacts(source, options)
    require_chosen_columns([contacts], options)
    return contacts
