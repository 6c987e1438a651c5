"""Model files on disk."""

from pathlib import Path
from typing import Any

from ...core.messages import UserError
from ...core.model_file import MAX_MB, Content, Format


def write_model_file(form: Format[Content], model: Content, summary: dict[str, Any], path: Path) -> None:
    """Write a model in the file format `form`, with a summary for people to read."""
    path.write_text(form.dumps(model, summary), encoding="ascii")


def read_model_file(form: Format[Content], path: Path) -> Content:
    """Read a model in the file format `form`. A file that is too large, damaged or foreign raises a `UserError`."""
    if path.stat().st_size > MAX_MB * 1e6:
        raise UserError("'{file}' is larger than the limit of {limit} MB.", file=path.name, limit=MAX_MB)
    return form.loads(path.read_bytes(), path.name)
