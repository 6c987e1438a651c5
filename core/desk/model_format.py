"""The desk-assessment model file, which stores a `Model`. The text in quotes must never change."""

from typing import Any

from ..learning.graph import Graph
from ..learning.model_kinds import ModelKind
from ..learning.stored_classes import SHARED_CLASSES
from ..learning.trees import Trees
from ..model_file import Format, StoredClass
from .ensemble import StackedEnsemble, StackingWeights
from .model import Model, Scorer, Validation
from .records import Records
from .skill import Skill

_CLASSES = (
    *SHARED_CLASSES,
    StoredClass(
        "Expert",
        StackedEnsemble,
        kinds="kinds",
        columns="columns",
        scales="scales",
        members="members",
        weights="weights",
    ),
    StoredClass("Graph", Graph, nodes="nodes", inputs="inputs", step_m="step_m", weighted="weighted"),
    StoredClass("Kind", ModelKind, value="value"),
    StoredClass(
        "Model",
        Model,
        scorer="scorer",
        applicability="applicability",
        importances="importances",
        validation="validation",
        kind="kind",
        seed="seed",
        crs_wkt="crs_wkt",
        made_with="made_with",
    ),
    StoredClass(
        "Records",
        Records,
        hazards="hazards",
        land="land",
        presumed_negatives="presumed",
        doubtful_cells="gaps",
        surveyed_points="empty",
        surveyed_point_m2="empty_m2",
        corner="corner",
        step_m="step_m",
        shape="shape",
        spacing_m="spacing_m",
        grain_m="grain_m",
        density_norms="norms",
    ),
    StoredClass("Scorer", Scorer, encoder="encoder", uncharted="uncharted", charted="charted", records="records"),
    StoredClass(
        "Skill",
        Skill,
        auc="auc",
        land_to_survey="land_to_survey",
        interval="interval",
        accuracy="accuracy",
        macro_f1="macro_f1",
        hazard_share="hazard_share",
        capture="capture",
        roc="roc",
        tallies="tallies",
    ),
    StoredClass("Trees", Trees, booster="booster", forest="forest"),
    StoredClass(
        "Validation",
        Validation,
        blocks="blocks",
        nearness_only="nearness_only",
        hidden="hidden",
        hidden_nearness_only="hidden_nearness_only",
        member_aucs="member_aucs",
        block_m="block_m",
        gap_m="gap_m",
        hazard_places="hazard_places",
        even_land="even_land",
        positives="positives",
        negatives="negatives",
    ),
    StoredClass("Weights", StackingWeights, members="members", nearness="nearness", bias="bias"),
)

MODEL_FORMAT = Format("minerisk-model", Model, _CLASSES)


def summary_of(model: Model) -> dict[str, Any]:
    """Return the part of a model file that is for people to read. It is never read back."""
    skill = model.validation.blocks
    return {
        "model": model.kind.value,
        "members": model.scorer.member_shares(),
        "features": model.scorer.encoder.names,
        "held_out_auc": skill.auc,
        "held_out_land_to_survey": skill.land_to_survey,
        "made_with": model.made_with,
    }
