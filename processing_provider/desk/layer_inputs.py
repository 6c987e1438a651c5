"""The layers that desk-assessment algorithms share: records, areas, covariates and tables."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import (
    QgsProcessingParameterBoolean,
    QgsProcessingParameterField,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterRasterLayer,
)

from ...core.desk.choices import USUAL_STATUS_VALUES, HazardStatus
from ...core.messages import mark
from ...gis.translation import tr
from ..algorithm import Algorithm
from ..learning_inputs import named_layers
from ..parameters import Source, column, polygons, shapes, text
from ..table_options import (
    declare_table_reading,
    read_table_options,
)

if TYPE_CHECKING:
    from ...gis.table.reader import TableOptions
    from ...gis.vector.shapes import ShapeSource
    from ...workflows.desk.covariate_sources import CovariateSources
    from ...workflows.desk.feature_table import ColumnRoles
    from ...workflows.desk.hazards import HazardSources
    from ..inputs import Inputs


_STATUS_LABELS = {
    HazardStatus.OPEN: mark("Statuses that mean open"),
    HazardStatus.CLEARED: mark("Statuses that mean cleared"),
    HazardStatus.CANCELLED: mark("Statuses that mean cancelled"),
}


def required_shapes(inputs: Inputs, name: str, options: TableOptions | None = None) -> ShapeSource:
    """Return the layer or table of a parameter, and refuse to go on without one."""
    return inputs.required(name, inputs.shapes(name, options))


def declare_hazards(algorithm: Algorithm, help_text: str, optional: bool, surveyed: bool = True) -> None:
    """Add the layers of records and their statuses. `surveyed` adds the land where a survey found nothing."""
    algorithm.add(shapes("HAZARDS", tr("Recorded hazards"), optional), help_text)
    algorithm.add(
        column("STATUS_FIELD", tr("Status field"), "HAZARDS"),
        tr("For an export that mixes open, cleared and cancelled records. Without it, every record is open."),
    )
    for status, label in _STATUS_LABELS.items():
        help_text = tr(
            "Values of the status field, separated by commas, in quotes if they hold one. These are understood "
            "anyway: {values}."
        )
        algorithm.add(
            text(f"{status.name}_VALUES", tr(label)),
            help_text.format(values=", ".join(USUAL_STATUS_VALUES[status])),
            True,
        )
    algorithm.add(
        shapes("CLEARED", tr("Cleared areas"), True),
        tr("Hazards that have been cleared. They are learnt from as hazards, and drawn as released."),
    )
    if surveyed:
        algorithm.add(
            shapes("SURVEYED_EMPTY", tr("Surveyed land where nothing was found"), True),
            tr(
                "It gives true negatives, and lowers the score of the land that it covers. It is not drawn as released."
            ),
        )


def read_hazards(inputs: Inputs) -> HazardSources:
    """Snapshot the parameters of `declare_hazards`."""
    from ...workflows.desk.hazards import HazardSources

    values = {status: inputs.names(f"{status.name}_VALUES") for status in HazardStatus}
    return HazardSources(
        hazards=inputs.shapes("HAZARDS"),
        cleared=inputs.shapes("CLEARED"),
        empty=inputs.shapes("SURVEYED_EMPTY"),
        status_field=inputs.text("STATUS_FIELD"),
        values=values,
    )


def declare_area(algorithm: Algorithm) -> None:
    """Add the area where records were kept."""
    algorithm.add(
        polygons("AREA", tr("Area where records were kept")),
        tr("Land in it with no record is taken for a negative. Leave out land that no one has reported on."),
    )


def declare_covariates(algorithm: Algorithm, from_model: bool = False) -> None:
    """Add the hub layers, rasters and elevation. With `from_model`, a model says which features are made."""
    algorithm.add(
        QgsProcessingParameterMultipleLayers("HUBS", tr("Hub layers"), Source.VectorAnyGeometry, optional=True),
        tr(
            "Roads, rivers, front lines, settlements and the like. Each gives the ground distance to its nearest "
            "feature."
        ),
    )
    fields_help = tr("Field names, separated by commas. Each hub layer that has one gives its nearest feature's value.")
    algorithm.add(
        text("HUB_FIELDS", tr("Hub fields")),
        tr("Not needed: the model names its fields.") if from_model else fields_help,
        from_model,
    )
    algorithm.add(
        QgsProcessingParameterMultipleLayers("RASTERS", tr("Rasters"), Source.Raster, optional=True),
        tr("Population density, land cover and the like. Each gives the value or the class in its first band."),
    )
    algorithm.add(
        QgsProcessingParameterRasterLayer("ELEVATION", tr("Elevation"), optional=True),
        tr("Heights in metres, unless the file names another unit. It gives the elevation, and the slope in percent."),
    )
    for name, label in (("HUB_NAMES", tr("Names of the hub layers")), ("RASTER_NAMES", tr("Names of the rasters"))):
        algorithm.add(
            text(name, label),
            tr("In order, separated by commas. Features take these names instead of their layers' own."),
            True,
        )
    if not from_model:
        algorithm.add(
            QgsProcessingParameterBoolean("CONTEXT", tr("Add features of the surroundings"), True),
            tr(
                "Densities of hubs, means of rasters and relief, from 0.5 to 16 km around. The published method has "
                "none."
            ),
            True,
        )


def read_covariates(inputs: Inputs, from_model: bool = False) -> CovariateSources:
    """Snapshot the parameters of `declare_covariates`, and refuse a raster that holds some other quantity."""
    from ...gis.vector.shapes import ShapeSource
    from ...workflows.desk.covariate_sources import CovariateSources
    from ...workflows.quantities import Quantity, quantity_of, require_quantity

    hubs = named_layers(
        [ShapeSource(source, inputs.table_options()) for source in inputs.vectors("HUBS")], inputs, "HUB_NAMES"
    )
    rasters = named_layers(inputs.rasters("RASTERS"), inputs, "RASTER_NAMES")
    for raster in rasters.values():
        if quantity_of(raster) or not raster.holds_classes:  # the user's own classes are read as categories
            require_quantity(raster, (Quantity.POPULATION, Quantity.ELEVATION), inputs.label("RASTERS"))
    return CovariateSources(
        hubs,
        rasters,
        inputs.raster("ELEVATION", Quantity.ELEVATION),
        inputs.names("HUB_FIELDS"),
        from_model or inputs.flag("CONTEXT"),
    )


def declare_feature_table(algorithm: Algorithm, label_help: str, group_help: str) -> None:
    """Add a table of features, and the roles of its columns."""
    algorithm.add(
        shapes("INPUT", tr("Feature table")),
        tr("The output of 'Add features', or any layer, CSV file or spreadsheet with a row for each place."),
    )
    algorithm.add(column("LABEL_FIELD", tr("Label field"), "INPUT"), label_help)
    algorithm.add(
        QgsProcessingParameterField(
            "FEATURE_FIELDS", tr("Feature fields"), None, "INPUT", allowMultiple=True, optional=True
        ),
        tr("Without a choice, all fields are features but the label, the group, coordinates and ids."),
    )
    algorithm.add(column("GROUP_FIELD", tr("Group field"), "INPUT"), group_help)
    declare_table_reading(algorithm)


def read_feature_table(inputs: Inputs, default_label: str) -> tuple[ShapeSource, ColumnRoles]:
    """Snapshot the parameters of `declare_feature_table`."""
    from ...gis.table.reader import ANY_COLUMN
    from ...workflows.desk.feature_table import ColumnRoles

    label = inputs.text("LABEL_FIELD") or default_label
    group = inputs.text("GROUP_FIELD")
    options = read_table_options(inputs, label or group or ANY_COLUMN)
    table = required_shapes(inputs, "INPUT", options)
    return table, ColumnRoles(
        label, inputs.fields("FEATURE_FIELDS", [item.name() for item in table.fields]), group, options
    )
