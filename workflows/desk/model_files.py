"""Saving and loading desk-assessment models."""

from pathlib import Path

from ...core.desk.model import Model
from ...core.desk.model_format import MODEL_FORMAT, summary_of
from ...gis.files.model_files import load_as, save_as


def save_model(model: Model, path: Path) -> None:
    """Write a model file, which is plain JSON."""
    save_as(MODEL_FORMAT, model, summary_of(model), path)


def load_model(path: Path) -> Model:
    """Read a model file. Raises `UserError` if it is damaged, too new or of another kind."""
    return load_as(MODEL_FORMAT, path)
