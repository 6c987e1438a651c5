"""Model files: one JSON document of plain data, which holds no code.

A format's classes and their field names are the format. A change to one needs a new version and a migration.
"""

import base64
import hashlib
import json
import zlib
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from typing import Any, Generic, TypeVar

import numpy as np

from .messages import UserError

MAX_MB = 200

_NUMBERS = ("<f4", "<f8", "<i8")
Content = TypeVar("Content")


@dataclass(frozen=True)
class Format(Generic[Content]):
    name: str
    version: int
    root: type[Content]
    classes: tuple[type, ...]  # all that the root may hold

    def dumps(self, model: Content, summary: dict[str, Any]) -> str:
        """The summary is for people. Only the part under "model" is read back."""
        content = _plain(model)
        document = {"format": self.name, "format_version": self.version, "summary": summary, "sha256": _digest(content)}
        return json.dumps(document | {"model": content}, indent=1)

    def loads(self, text: bytes, name: str) -> Content:
        try:
            document = json.loads(text)
            if document["format"] != self.name:
                raise ValueError
            if document["format_version"] > self.version:
                raise UserError(
                    "'{file}' is in model format {version}, which is newer than this MineRisk reads. Update MineRisk.",
                    file=name,
                    version=document["format_version"],
                )
            if document["format_version"] != self.version or document["sha256"] != _digest(document["model"]):
                raise ValueError
            model = _revived(document["model"], {kind.__name__: kind for kind in (self.root, *self.classes)})
            if not isinstance(model, self.root):
                raise ValueError
        except (ValueError, LookupError, TypeError, RecursionError, zlib.error) as error:
            raise UserError("'{file}' is damaged, or is not a MineRisk model file of this kind.", file=name) from error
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
    if isinstance(value, Enum):
        return {"type": type(value).__name__, "value": value.value}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.item() if isinstance(value, np.generic) else value


def _revived(value: Any, known: dict[str, Any]) -> Any:
    if isinstance(value, list):
        return [_revived(item, known) for item in value]
    if not isinstance(value, dict) or "type" not in value:
        return value
    if value["type"] == "array":
        dtype = _NUMBERS[_NUMBERS.index(value["dtype"])]
        return np.frombuffer(_unpacked(value["data"]), dtype).reshape(value["shape"]).copy()
    if value["type"] == "bytes":
        return _unpacked(value["data"])
    return known[value["type"]](**{key: _revived(item, known) for key, item in value.items() if key != "type"})


def _packed(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, 1)).decode()


def _unpacked(text: str) -> bytes:
    return zlib.decompressobj().decompress(base64.b64decode(text), MAX_MB * 10**6)
