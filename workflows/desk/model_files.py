"""Saving and loading desk-assessment models."""

from pathlib import Path

from ...core.desk.model import Model
from ...core.desk.model_format import MODEL_FORMAT, summary_of
from ...gis.files.model_files import read_model_file, write_model_file


def save_model(model: Model, path: Path) -> None:
    """Write a model file, which is plain JSON."""
    write_model_file(MODEL_FORMAT, model, summary_of(model), path)


def load_model(path: Path) -> Model:
    """Read a model file. Raises `UserError` if it is damaged, too new or of another kind."""
    return read_model_file(MODEL_FORMAT, path)
