"""The settings and results that desk-assessment algorithms share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import (
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
)

from ...core.desk.choices import MAX_SAMPLES, SamplingStrategy
from ...core.desk.classes import PUBLISHED_THRESHOLDS, validate_thresholds
from ...core.messages import UserError, mark
from ...gis.translation import tr, translate_message
from ...presentation.desk.legend import MODEL_NAMES, STRATEGY_NAMES, ClassLegend
from ..algorithm import Algorithm
from ..learning_inputs import declare_seed
from ..parameters import choice, integer, model_output, number, text

if TYPE_CHECKING:
    from ...core.desk.model import Model
    from ...core.desk.sampling import SamplingPlan
    from ...core.desk.training import TrainingSettings
    from ...workflows.desk.score_map import ScoreMap
    from ..inputs import Inputs

_WIDEST_BUFFER_M = 100_000
_MOST_BUFFERS = 10

_SKILL_OUTPUTS = {
    "AUC": mark("AUC on held-out land"),
    "LAND_TO_SURVEY": mark("Share of held-out land to survey to reach 80% of its hazard"),
    "NEARNESS_AUC": mark("AUC of nearness to hazards alone"),
    "NEARNESS_LAND_TO_SURVEY": mark("Share of land to survey by nearness to hazards alone"),
}


def declare_buffers(algorithm: Algorithm, advanced: bool) -> None:
    """Add the distances of hard negatives from the hazards."""
    algorithm.add(
        text("BUFFERS", tr("Buffers, m")),
        tr(
            "How far hard negatives lie from the nearest hazard, separated by commas. By default 50, 500 and 5000, or "
            "500 for the hard strategy."
        ),
        advanced,
    )


def read_buffers(inputs: Inputs) -> tuple[float, ...]:
    """Return the distinct buffers in metres, or none for the defaults."""
    buffers = tuple(dict.fromkeys(inputs.numbers("BUFFERS")))
    if len(buffers) > _MOST_BUFFERS or not all(0.01 <= buffer <= _WIDEST_BUFFER_M for buffer in buffers):
        raise UserError(
            "Give at most {most} buffers, each from 0.01 to {widest:,} m.", most=_MOST_BUFFERS, widest=_WIDEST_BUFFER_M
        )
    return buffers


def declare_sampling(algorithm: Algorithm, advanced: bool) -> None:
    """Add the sampling strategy and the numbers of positives."""
    algorithm.add(
        choice("STRATEGY", tr("Sampling strategy"), STRATEGY_NAMES.values()),
        tr(
            "Even ranks unseen land best. The others are as published, with as many negatives as positives: at random, "
            "on a buffer line (hard), on several (mix), or half on those lines and half at random (hybrid)."
        ),
        advanced,
    )
    declare_buffers(algorithm, advanced)
    algorithm.add(
        QgsProcessingParameterBoolean("BY_AREA", tr("Positives in proportion to area"), False),
        tr("Instead of the same number in each hazard. The even strategy always does this."),
        True,
    )
    algorithm.add(
        integer("POINTS_PER_HAZARD", tr("Positives in each hazard"), 2, 1, 10_000),
        tr("Unless they go by area. A recorded point gives one."),
        True,
    )
    algorithm.add(
        integer("COUNT", tr("Number of positives"), None, 10, MAX_SAMPLES // 5),
        tr(
            "By area, the default is four for each hazard, from 1,000 to 8,000. Otherwise this is a cap, met by "
            "leaving hazards out at random."
        ),
        True,
    )


def read_sampling(inputs: Inputs, check_grid: bool) -> SamplingPlan:
    """Read the parameters of `declare_sampling`, and the seed."""
    from ...core.desk.sampling import SamplingPlan

    count = inputs.optional_number("COUNT")
    return SamplingPlan(
        list(SamplingStrategy)[inputs.choice("STRATEGY")],
        read_buffers(inputs),
        inputs.flag("BY_AREA"),
        inputs.integer("POINTS_PER_HAZARD"),
        int(count) if count else None,
        check_grid,
        inputs.integer("SEED"),
    )


def declare_block_size(algorithm: Algorithm) -> None:
    """Add the side of the blocks for spatial cross-validation."""
    algorithm.add(
        number("BLOCK_SIZE", tr("Side of held-out blocks, m"), None, 1, 5e6),
        tr("By default the land is cut into about 75 blocks. Training keeps 8% of this away from held-out land."),
        True,
    )


def declare_training(algorithm: Algorithm) -> None:
    """Add the parameters of training, and the outputs that `training_results` fills."""
    algorithm.add(
        choice("MODEL", tr("Model"), MODEL_NAMES.values()),
        tr(
            "Automatic takes the best model or average on held-out land. Random forest and XGBoost need the XGBoost "
            "library."
        ),
    )
    algorithm.add(
        QgsProcessingParameterBoolean("NEARNESS", tr("Use nearness to recorded hazards"), True),
        tr("It is worked out with each sample's own hazard hidden. The published method does not use it."),
        True,
    )
    declare_block_size(algorithm)
    declare_seed(algorithm)
    for name, label in _SKILL_OUTPUTS.items():
        algorithm.addOutput(QgsProcessingOutputNumber(name, tr(label)))
    algorithm.addOutput(QgsProcessingOutputString("MODEL_USED", tr("The model that was trained")))


def read_training(inputs: Inputs) -> TrainingSettings:
    """Read the parameters of `declare_training`. A kind of model that cannot run here is refused at once."""
    from ...core.desk.training import TrainingSettings
    from ...core.learning.model_kinds import ModelKind
    from ...core.learning.trees import require_xgboost

    kind = list(ModelKind)[inputs.choice("MODEL")]
    if kind.needs_xgboost:
        require_xgboost()
    return TrainingSettings(kind, inputs.flag("NEARNESS"), inputs.optional_number("BLOCK_SIZE"), inputs.integer("SEED"))


def training_results(model: Model) -> dict[str, object]:
    """Return a model's skill and name, by the names of the outputs."""
    from ...presentation.desk.summaries import model_name

    skill = model.validation.blocks
    nearness = model.validation.nearness_only
    figures = (skill.auc, skill.land_to_survey, nearness and nearness.auc, nearness and nearness.land_to_survey)
    return dict(zip(_SKILL_OUTPUTS, figures, strict=True)) | {"MODEL_USED": translate_message(model_name(model))}


def declare_model_output(algorithm: Algorithm, optional: bool) -> None:
    """Add the model file to write."""
    algorithm.add(
        model_output(tr("Model file"), optional),
        tr(
            "Plain data that any QGIS with MineRisk can score with. If it uses nearness, it holds the positions "
            "of the recorded hazards."
        ),
    )


def read_model(inputs: Inputs) -> Model | None:
    """Load the model file, if one is given."""
    from ...workflows.desk.model_files import load_model

    path = inputs.file("MODEL")
    return load_model(path) if path else None


def declare_cell_size(algorithm: Algorithm) -> None:
    """Add the size of the map's cells."""
    algorithm.add(
        number("CELL_SIZE", tr("Cell size, m"), 500, 0.001, 100_000),
        tr("The side of the map's square cells. Their centres are scored."),
    )


def declare_score_output(algorithm: Algorithm) -> None:
    """Add the score raster to write, and the share of it where the model applies."""
    algorithm.add(
        QgsProcessingParameterRasterDestination("OUTPUT", tr("Score")),
        tr(
            "Band 1 is the score from 0 to 1, which ranks land and is not a probability. Band 2 is 1 where the model "
            "applies, and 0 on land unlike any it learnt from. Band 3 is drawn: the score, or -1 where it is low "
            "and the model does not apply."
        ),
    )
    algorithm.addOutput(QgsProcessingOutputNumber("APPLICABLE_SHARE", tr("Share of the map where the model applies")))


def declare_score_input(algorithm: Algorithm) -> None:
    """Add the score raster to read."""
    algorithm.add(
        QgsProcessingParameterRasterLayer("INPUT", tr("Score raster")), tr("From 'Predict risk' or 'Desk assessment'.")
    )


def read_score_map(inputs: Inputs) -> ScoreMap:
    """Open the raster of `declare_score_input`."""
    from ...workflows.desk.score_map import ScoreMap
    from ...workflows.quantities import Quantity

    return ScoreMap.of(inputs.required("INPUT", inputs.raster("INPUT", Quantity.SCORE)))


def declare_legend(algorithm: Algorithm, advanced: bool) -> None:
    """Add the thresholds and colours of the classes."""
    algorithm.add(
        text("THRESHOLDS", tr("Class thresholds"), ", ".join(map(str, PUBLISHED_THRESHOLDS))),
        tr("The four scores at which low, medium, high and very high begin."),
        advanced,
    )
    algorithm.add(
        choice("COLOURS", tr("Colours"), (mark("Blue to red, as published"), mark("Colour-blind safe"))),
        tr("The colours of the five classes."),
        advanced,
    )


def read_legend(inputs: Inputs) -> ClassLegend:
    """Read the parameters of `declare_legend`."""

    return ClassLegend(validate_thresholds(inputs.numbers("THRESHOLDS")), inputs.choice("COLOURS") == 1)
