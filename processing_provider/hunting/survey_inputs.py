"""The parameters that describe a survey: its p_DC and p_FA, the area, and the prior weights."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingParameterBand,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterRasterLayer,
)

from ...core.hunting.parameters import CELLS_PER_KM2
from ...core.messages import UserError
from ...gis.translation import tr
from ..algorithm import Algorithm
from ..parameters import number

if TYPE_CHECKING:
    from ...gis.raster.reader import Raster
    from ...workflows.hunting.survey import SurveyLayers
    from ..inputs import Inputs


def declare_sonar_performance(algorithm: Algorithm, optional: bool) -> None:
    """Add p_DC, which may be `optional`, and p_FA as a raster or as a density of false alarms."""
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


def declare_area_and_prior(algorithm: Algorithm) -> None:
    """Add the area that the totals are about, and the prior weights within it."""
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


def gives_p_fa(values: Mapping[str, Any]) -> bool:
    """Whether a form's values, with None for a blank, include p_FA in either of its forms."""
    return values["PFA"] is not None or values["FALSE_ALARM_DENSITY"] is not None


def read_survey(inputs: Inputs) -> SurveyLayers:
    """Return the layers of `declare_sonar_performance` and `declare_area_and_prior`."""
    from ...gis.vector.area import Area
    from ...workflows.hunting.survey import SurveyLayers

    p_dc = inputs.required("PDC", inputs.raster("PDC"))
    area = inputs.shapes("AREA")
    return SurveyLayers(p_dc, read_p_fa(inputs), Area.of(area.read()) if area else None, inputs.raster("PRIOR"))


def read_p_fa(inputs: Inputs) -> Raster | float:
    """Return the raster of p_FA, or the false alarms per km². Exactly one of them must be given."""
    raster = inputs.raster("PFA")
    density = inputs.optional_number("FALSE_ALARM_DENSITY")
    if raster is not None and density is None:
        return raster
    if raster is None and density is not None:
        return density
    raise UserError("Give either a p_FA raster (PFA) or a density of false alarms (FALSE_ALARM_DENSITY), but not both.")
