"""Model files: one JSON document of plain data, which holds no code.

A `Format` says which classes a file may hold, and under which tag and keys each is stored. Tags and keys are fixed
text, so a class or a field can be renamed without changing any file. To change what is stored, append a migration to
the format. That raises its version, and older files are migrated as they are read.
"""

import base64
import hashlib
import json
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from functools import cached_property
from typing import Any, Generic, TypeAlias, TypeVar

import numpy as np

from .messages import UserError

MAX_MB = 200

_ARRAY_DTYPES = ("<f4", "<f8", "<i8")

Content = TypeVar("Content")
#: Takes the JSON data under "model" in one version of a format, and returns it as the next version stores it.
Migration: TypeAlias = Callable[[Any], Any]


class StoredClass:
    """How a dataclass or an enum appears in a file.

    `tag` is its name in the file. Each keyword argument names a field of the class, and gives that field's key in the
    file. An enum has the one field `value`. A field that is left out, or that the class lacks, raises `TypeError`.
    """

    def __init__(self, tag: str, python_class: type, /, **keys: str) -> None:
        field_names = {item.name for item in fields(python_class)} if is_dataclass(python_class) else {"value"}
        if unmatched := field_names ^ keys.keys():
            raise TypeError(f"{python_class.__name__} and its stored form differ in the fields {sorted(unmatched)}.")
        self.tag = tag
        self.python_class = python_class
        self.key_of_field: Mapping[str, str] = keys
        self.field_of_key: Mapping[str, str] = {key: field for field, key in keys.items()}


@dataclass(frozen=True)
class Format(Generic[Content]):
    """A kind of file that stores one object of the class `root`.

    >>> @dataclass
    ... class Sonar:
    ...     range_m: float
    >>> first = Format("sonar", Sonar, [StoredClass("sonar", Sonar, range_m="range_km")])
    >>> file = first.dumps(Sonar(0.075), summary={}).encode()

    Version 2 stores metres, and still reads the file of version 1:

    >>> def to_metres(stored):
    ...     return {"type": "sonar", "range_m": 1000 * stored["range_km"]}
    >>> second = Format("sonar", Sonar, [StoredClass("sonar", Sonar, range_m="range_m")], migrations=[to_metres])
    >>> second.version, second.loads(file, "sonar.json")
    (2, Sonar(range_m=75.0))
    """

    name: str
    root: type[Content]
    classes: Sequence[StoredClass]  # the root, and all that it may hold
    migrations: Sequence[Migration] = ()  # the first leads from version 1 to 2, the second from 2 to 3, and so on

    @property
    def version(self) -> int:
        """The version that is written."""
        return len(self.migrations) + 1

    def dumps(self, model: Content, summary: dict[str, Any]) -> str:
        """The text of a file that stores `model`. The summary is for people, and is never read back."""
        stored = self._encode(model)
        document = {
            "format": self.name,
            "format_version": self.version,
            "summary": summary,
            "sha256": _digest(stored),
            "model": stored,
        }
        return json.dumps(document, indent=1)

    def loads(self, text: bytes, name: str) -> Content:
        """The object in a file of this version or an earlier one.

        A file that is damaged, newer or of another format raises a `UserError` that calls it by `name`.
        """
        try:
            model = self._decode(self._migrated(json.loads(text), name))
            if not isinstance(model, self.root):
                raise ValueError
        except (ValueError, LookupError, TypeError, RecursionError, zlib.error) as error:
            raise UserError("'{file}' is damaged, or is not a MineRisk model file of this kind.", file=name) from error
        return model

    @cached_property
    def _by_tag(self) -> dict[str, StoredClass]:
        return {stored.tag: stored for stored in self.classes}

    @cached_property
    def _by_class(self) -> dict[type, StoredClass]:
        return {stored.python_class: stored for stored in self.classes}

    def _migrated(self, document: Any, name: str) -> Any:
        """Check a document, and return its stored object as the current version would store it."""
        if document["format"] != self.name:
            raise ValueError
        version = document["format_version"]
        if version > self.version:
            raise UserError(
                "'{file}' is in model format {version}, which is newer than this MineRisk reads. Update MineRisk.",
                file=name,
                version=version,
            )
        stored = document["model"]
        if version not in range(1, self.version + 1) or document["sha256"] != _digest(stored):
            raise ValueError
        for migrate in self.migrations[int(version) - 1 :]:
            stored = migrate(stored)
        return stored

    def _encode(self, value: Any) -> Any:
        """A value as JSON data."""
        if is_dataclass(value) or isinstance(value, Enum):
            stored = self._by_class[type(value)]
            items = {key: self._encode(getattr(value, field)) for field, key in stored.key_of_field.items()}
            return {"type": stored.tag} | items
        if isinstance(value, np.ndarray):
            array = value.astype("<i8" if value.dtype.kind == "i" else value.dtype.newbyteorder("<"))
            data = _compress(array.tobytes())
            return {"type": "array", "dtype": array.dtype.str, "shape": list(array.shape), "data": data}
        if isinstance(value, bytes):
            return {"type": "bytes", "data": _compress(value)}
        if isinstance(value, list | tuple):
            return [self._encode(item) for item in value]
        return value.item() if isinstance(value, np.generic) else value

    def _decode(self, value: Any) -> Any:
        """The inverse of `_encode`. It builds only the classes of this format."""
        if isinstance(value, list):
            return [self._decode(item) for item in value]
        if not isinstance(value, dict) or "type" not in value:
            return value
        if value["type"] == "array":
            if value["dtype"] not in _ARRAY_DTYPES:
                raise ValueError
            return np.frombuffer(_decompress(value["data"]), value["dtype"]).reshape(value["shape"]).copy()
        if value["type"] == "bytes":
            return _decompress(value["data"])
        stored = self._by_tag[value["type"]]
        arguments = {stored.field_of_key[key]: self._decode(item) for key, item in value.items() if key != "type"}
        return stored.python_class(**arguments)


def _digest(content: Any) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _compress(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, 1)).decode()


def _decompress(text: str) -> bytes:
    return zlib.decompressobj().decompress(base64.b64decode(text), MAX_MB * 10**6)
