"""The desk-assessment model file. The classes listed here, with their field names, are its format."""

from typing import Any

from ..model_file import Format
from .applicability import Applicability
from .choices import Kind
from .encoding import Encoder, Levels, Scale
from .expert import Expert, Weights
from .graph import Graph
from .learners import Network
from .model import Model, Scorer, Validation
from .records import Records
from .skill import Skill
from .trees import Trees

_CLASSES = (
    Applicability,
    Encoder,
    Expert,
    Graph,
    Kind,
    Levels,
    Network,
    Records,
    Scale,
    Scorer,
    Skill,
    Trees,
    Validation,
    Weights,
)

MODEL_FORMAT = Format("minerisk-model", 1, Model, _CLASSES)


def summary_of(model: Model) -> dict[str, Any]:
    skill = model.validation.blocks
    return {
        "model": model.kind.value,
        "members": model.scorer.shares(),
        "features": model.scorer.encoder.names,
        "held_out_auc": skill.auc,
        "held_out_land_to_survey": skill.land_to_survey,
        "made_with": model.made_with,
    }
