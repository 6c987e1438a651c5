"""The model file: one JSON document of plain data, which holds no code.

The classes and field names below are the format. A change to one needs a new `FORMAT_VERSION` and a migration.
"""

import base64
import hashlib
import json
import zlib
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from ..messages import UserError
from .applicability import Applicability
from .encoding import Encoder, Levels, Scale
from .expert import Expert, Weights
from .graph import Graph
from .learners import Kind, Network
from .model import Model, Scorer, Validation
from .records import Records
from .skill import Skill
from .trees import Trees

FORMAT, FORMAT_VERSION = "minerisk-model", 1
MAX_MB = 200

_CLASSES = (
    Applicability,
    Encoder,
    Expert,
    Graph,
    Levels,
    Model,
    Network,
    Records,
    Scale,
    Scorer,
    Skill,
    Trees,
    Validation,
    Weights,
)
_NUMBERS = ("<f4", "<f8", "<i8")


def dumps(model: Model) -> str:
    """The summary is for people. Only the part under "model" is read back."""
    content, skill = _plain(model), model.validation.blocks
    summary = {
        "model": model.kind.value,
        "members": model.scorer.shares(),
        "features": model.scorer.encoder.names,
        "held_out_auc": skill.auc,
        "held_out_land_to_survey": skill.land_to_survey,
        "made_with": model.made_with,
    }
    document = {"format": FORMAT, "format_version": FORMAT_VERSION, "summary": summary, "sha256": _digest(content)}
    return json.dumps(document | {"model": content}, indent=1)


def loads(text: bytes, name: str) -> Model:
    try:
        document = json.loads(text)
        if document["format"] != FORMAT:
            raise ValueError
        if document["format_version"] > FORMAT_VERSION:
            raise UserError(
                "'{file}' is in model format {version}, which is newer than this MineRisk reads. Update MineRisk.",
                file=name,
                version=document["format_version"],
            )
        if document["format_version"] != FORMAT_VERSION or document["sha256"] != _digest(document["model"]):
            raise ValueError
        model = _revived(document["model"])
        if not isinstance(model, Model):
            raise ValueError
    except (ValueError, LookupError, TypeError, RecursionError, zlib.error) as error:
        raise UserError("'{file}' is damaged, or is not a MineRisk model file.", file=name) from error
    return model


def _digest(content: Any) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {"type": type(value).__name__} | {item.name: _plain(getattr(value, item.name)) for item in fields(value)}
    if isinstance(value, np.ndarray):
        array = value.astype("<i8" if value.dtype.kind == "i" else value.dtype.newbyteorder("<"))
        return {"type": "array", "dtype": array.dtype.str, "shape": list(array.shape), "data": _packed(array.tobytes())}
    if isinstance(value, bytes):
        return {"type": "bytes", "data": _packed(value)}
    if isinstance(value, Kind):
        return {"type": "Kind", "value": value.value}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.item() if isinstance(value, np.generic) else value


def _revived(value: Any) -> Any:
    if isinstance(value, list):
        return [_revived(item) for item in value]
    if not isinstance(value, dict) or "type" not in value:
        return value
    if value["type"] == "array":
        dtype = _NUMBERS[_NUMBERS.index(value["dtype"])]
        return np.frombuffer(_unpacked(value["data"]), dtype).reshape(value["shape"]).copy()
    if value["type"] == "bytes":
        return _unpacked(value["data"])
    known: dict[str, Any] = {kind.__name__: kind for kind in (*_CLASSES, Kind)}
    return known[value["type"]](**{key: _revived(item) for key, item in value.items() if key != "type"})


def _packed(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, 1)).decode()


def _unpacked(text: str) -> bytes:
    return zlib.decompressobj().decompress(base64.b64decode(text), MAX_MB * 10**6)
