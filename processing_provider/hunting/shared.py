"""Parameters that several mine-hunting algorithms declare and read alike."""

from __future__ import annotations

from dataclasses import fields
from typing import TYPE_CHECKING, TypeVar

from qgis.core import (
    Qgis,
    QgsProcessingParameterBand,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterRasterLayer,
)

from ...core.hunting.evidence import FIELDS
from ...core.hunting.parameters import CELLS_PER_KM2, DENSITY_LIMIT, Decisions, Sensors
from ...core.messages import UserError, mark
from ...gis.translation import tr
from ...presentation.hunting.styles import FIELD_LABELS
from ..algorithm import Algorithm
from ..parameters import column, number, text
from ..table_options import declare_coordinate_columns, declare_crs, declare_encoding, read_table_options

if TYPE_CHECKING:
    from ...gis.raster.reader import Raster
    from ...workflows.hunting.contact_lists import ContactOptions
    from ...workflows.hunting.remaining import HuntRequest
    from ...workflows.hunting.survey import SurveyLayers
    from ..inputs import Inputs


Constants = TypeVar("Constants", Sensors, Decisions)

#: The label and help of each constant in the paper's Table 2. Its parameter is its name in upper case.
_TABLE_2 = {
    "pRI": (
        mark("MILCO reacquired"),
        mark("The chance of finding a MILCO again to identify it. It affects only simulation."),
    ),
    "pI": (mark("Mine identified as a mine"), mark("The chance that a mine, once inspected, is called a mine.")),
    "pIFA": (mark("Other object identified as a mine"), mark("The chance that a harmless object is called a mine.")),
    "pRN": (mark("Mine reacquired"), mark("The chance that another system, or a second attack, finds the mine again.")),
    "pN": (mark("Charge neutralises the mine"), mark("The chance that a charge fired at a mine disables it.")),
    "w": (
        mark("Watching for the explosion"),
        mark("The chance that someone watches an attack, where that is not recorded."),
    ),
    "eW": (
        mark("Explosion detected, watching"),
        mark("The chance of detecting a neutralised mine's explosion when watching."),
    ),
    "eS": (
        mark("Explosion detected, not watching"),
        mark("The chance of noticing a neutralised mine's explosion unwatched."),
    ),
    "eFAW": (
        mark("False explosion, watching"),
        mark("The chance of taking the charge's own blast for a mine's when watching."),
    ),
    "eFAS": (
        mark("False explosion, not watching"),
        mark("The chance of taking the charge's own blast for a mine's unwatched."),
    ),
    "sM": (
        mark("Surviving mine seen intact"),
        mark("The chance that verification sees a mine that survived the attack."),
    ),
    "sFA": (
        mark("False sighting of an intact mine"),
        mark("The chance that verification reports an intact mine where none is."),
    ),
    "fI": (mark("MILCO selected for identification"), mark("The share of MILCOs that someone is sent to identify.")),
    "fNS": (
        mark("Attacked by the same system"),
        mark("The share of identified mines that the identifying system attacks."),
    ),
    "fNA": (
        mark("Attacked by another system"),
        mark("The share of identified mines that another system is sent to attack."),
    ),
    "fVE": (
        mark("Verified after an explosion"),
        mark("The share of attacks that are verified although an explosion was detected."),
    ),
    "fVS": (
        mark("Verified after no explosion"),
        mark("The share of attacks that are verified when no explosion was detected."),
    ),
    "iNE": (
        mark("No second attack despite no explosion"),
        mark("The chance that a missing explosion prompts no second attack."),
    ),
    "iSM": (
        mark("No second attack despite an intact mine"),
        mark("The chance that a mine seen intact prompts no second attack."),
    ),
}


def declare_constants(algorithm: Algorithm, kind: type[Constants]) -> None:
    for constant in fields(kind):
        label, help_text = _TABLE_2[constant.name]
        default = getattr(kind(), constant.name)
        algorithm.add(
            number(constant.name.upper(), f"{tr(label)} ({constant.name})", default, 0, 1), tr(help_text), True
        )


def read_constants(inputs: Inputs, kind: type[Constants]) -> Constants:
    return kind(**{constant.name: inputs.number(constant.name.upper()) for constant in fields(kind)})


def declare_survey(algorithm: Algorithm, optional: bool) -> None:
    """p_DC, and p_FA as a raster or a density."""
    algorithm.add(
        QgsProcessingParameterRasterLayer(
            "PDC", tr("Probability of detection and classification (p_DC)"), optional=optional
        ),
        tr("The chance, from 0 to 1, that a mine in a pixel becomes a MILCO. NoData and 0 mean not surveyed."),
    )
    algorithm.add(
        QgsProcessingParameterRasterLayer("PFA", tr("Probability of false alarm (p_FA)"), optional=True),
        tr(
            "The chance, from 0 to 1, of a MILCO in a pixel of this raster that holds no mine. It may have another "
            "grid or CRS than p_DC. Give this or a density of false alarms."
        ),
    )
    algorithm.add(
        number("FALSE_ALARM_DENSITY", tr("False alarms per km², instead of p_FA"), None, 0, CELLS_PER_KM2),
        tr("The same rate of false alarms everywhere. The paper's p_FA of 0.0001 in a 4 m² cell is 25 per km²."),
    )
    for raster, label in (("PDC", tr("Band of p_DC")), ("PFA", tr("Band of p_FA"))):
        band = QgsProcessingParameterBand(f"{raster}_BAND", label, 1, raster, optional=True)
        algorithm.add(band, tr("The band to read, where the raster has several."), True)


def read_p_fa(inputs: Inputs) -> Raster | float:
    raster = inputs.raster("PFA")
    density = inputs.optional_number("FALSE_ALARM_DENSITY")
    if raster is not None and density is None:
        return raster
    if raster is None and density is not None:
        return density
    raise UserError("Give either a p_FA raster (PFA) or a density of false alarms (FALSE_ALARM_DENSITY), but not both.")


def declare_columns(algorithm: Algorithm, layer_parameter: str | None) -> None:
    """Choices of column: from a list where there is one layer, else typed."""

    def add(name: str, label: str, help_text: str) -> None:
        algorithm.add(column(name, label, layer_parameter), help_text, True)

    add("NAME_FIELD", tr("Column: contact name"), tr("Needed only if it is not called name, contact or id."))
    for field in FIELDS:
        label = tr("Column: {meaning}").format(meaning=tr(FIELD_LABELS[field]))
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
    from ...workflows.hunting.contact_lists import ContactOptions

    return ContactOptions(
        read_table_options(inputs),
        {key: inputs.text(f"{key.upper()}_FIELD") for key in ("name", *FIELDS)},
        inputs.names("IGNORE_FIELDS"),
    )


def declare_hunt(algorithm: Algorithm, known_density: bool = True) -> None:
    """All the inputs of an assessment."""
    declare_survey(algorithm, optional=False)
    algorithm.add(
        QgsProcessingParameterFeatureSource(
            "EVIDENCE", tr("Contacts"), [Qgis.ProcessingSourceType.Vector], optional=True
        ),
        tr(
            "A point for each contact, or a table with coordinates. The fields are id_result (mine, nombo or "
            "unidentified) and, as yes or no, charge, watching, explosion, verified, intact and again."
        ),
    )
    algorithm.add(
        QgsProcessingParameterFeatureSource(
            "AREA", tr("Area"), [Qgis.ProcessingSourceType.VectorPolygon], optional=True
        ),
        tr("The water that the totals are about. It may reach past the rasters. Without it, the extent of p_DC is."),
    )
    algorithm.add(
        QgsProcessingParameterRasterLayer("PRIOR", tr("Prior weights"), optional=True),
        tr(
            "Where mines are more likely to have been laid, on any scale. NoData is average; no water gets under "
            "1% of that."
        ),
        advanced=True,
    )
    if known_density:
        algorithm.add(
            number("DENSITY", tr("Known density, mines per km²"), None, 0, DENSITY_LIMIT),
            tr("Set this only if the density is known. Otherwise it is estimated, which gives honest intervals."),
            advanced=True,
        )
    algorithm.add(
        number("MAX_DENSITY", tr("Highest possible density, mines per km²"), None, 0, DENSITY_LIMIT),
        tr(
            "The prior is uniform up to this. Without it the bound is 64, or four times the likeliest density if "
            "that is more."
        ),
        advanced=True,
    )
    declare_constants(algorithm, Sensors)
    declare_columns(algorithm, "EVIDENCE")
    declare_crs(algorithm, tr("For contacts given as eastings and northings, or as a layer with no CRS."), True)


def read_hunt(inputs: Inputs, layers: SurveyLayers | None = None) -> HuntRequest:
    """`layers` spares reading a survey that has not changed."""
    from ...core.hunting.assessment import DensityPrior
    from ...gis.vector.area import Area
    from ...workflows.hunting.contact_lists import read_contacts, require_chosen_columns
    from ...workflows.hunting.remaining import HuntRequest
    from ...workflows.hunting.survey import SurveyLayers

    if layers is None:
        p_dc = inputs.required("PDC", inputs.raster("PDC"))
        area = inputs.shapes("AREA")
        layers = SurveyLayers(p_dc, read_p_fa(inputs), Area.of(area.read()) if area else None, inputs.raster("PRIOR"))
    contacts = None
    if evidence := inputs.vector("EVIDENCE"):
        options = read_contact_options(inputs)
        contacts = read_contacts(evidence, options)
        require_chosen_columns([contacts], options)
    prior = DensityPrior(inputs.optional_number("DENSITY"), inputs.optional_number("MAX_DENSITY"))
    return HuntRequest(layers, contacts, read_constants(inputs, Sensors), prior)
