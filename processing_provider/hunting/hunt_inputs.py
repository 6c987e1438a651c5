"""All the inputs of an assessment, which 'Map remaining mines', 'Compare estimators' and the dock share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.hunting.parameters import DENSITY_LIMIT, SensorParameters
from ...gis.translation import tr
from ..algorithm import Algorithm
from ..parameters import number
from .contact_inputs import declare_evidence, declare_evidence_options, read_evidence
from .network_parameters import declare_probabilities, read_probabilities
from .survey_inputs import declare_area_and_prior, declare_sonar_performance, read_survey

if TYPE_CHECKING:
    from ...workflows.hunting.remaining import HuntRequest
    from ...workflows.hunting.survey import SurveyLayers
    from ..inputs import Inputs


def declare_hunt(algorithm: Algorithm, known_density: bool = True) -> None:
    """Add all the inputs of an assessment. Without `known_density`, the density can only be estimated."""
    declare_sonar_performance(algorithm, optional=False)
    declare_evidence(algorithm)
    declare_area_and_prior(algorithm)
    _declare_density_prior(algorithm, known_density)
    declare_probabilities(algorithm, SensorParameters)
    declare_evidence_options(algorithm)


def parameters_apart_from_survey() -> frozenset[str]:
    """Return the names of the parameters that can change while a survey's sums stay valid.

    They come from the declarations of the contacts, the density and the sensors. Every other parameter must be taken to
    change the survey, so that a new one can cost a pass over the rasters but never leaves a result stale.
    """
    scratch = Algorithm()
    declare_evidence(scratch)
    _declare_density_prior(scratch, known_density=True)
    declare_probabilities(scratch, SensorParameters)
    declare_evidence_options(scratch)
    return frozenset(definition.name() for definition in scratch.parameterDefinitions())


def read_hunt(inputs: Inputs, layers: SurveyLayers | None = None) -> HuntRequest:
    """Read the inputs of `declare_hunt`. Give `layers` to spare reading a survey that has not changed."""
    from ...core.hunting.assessment import DensityPrior
    from ...workflows.hunting.remaining import HuntRequest

    return HuntRequest(
        layers=layers or read_survey(inputs),
        contacts=read_evidence(inputs),
        prior=DensityPrior(inputs.optional_number("DENSITY"), inputs.optional_number("MAX_DENSITY")),
        sensors=read_probabilities(inputs, SensorParameters),
    )


def _declare_density_prior(algorithm: Algorithm, known_density: bool) -> None:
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
