"""The libraries that MineRisk takes from QGIS's Python. The installers for Windows and macOS have them all."""

from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec

from ..core.messages import UserError

LIBRARIES = {"numpy": "NumPy", "scipy": "SciPy", "shapely": "Shapely 2", "matplotlib": "Matplotlib", "jinja2": "Jinja2"}


def lacking(names: Iterable[str]) -> UserError:
    return UserError(
        "MineRisk needs these libraries, which this QGIS lacks: {names}. Install them from the same source as QGIS, "
        "and restart it.",
        names=", ".join(LIBRARIES[name] for name in names),
    )


def require(names: Iterable[str] = LIBRARIES) -> None:
    """Only Shapely is imported, for its version. QGIS has done that already."""
    absent = [
        name
        for name in names
        if find_spec(name) is None or (name == "shapely" and import_module(name).__version__.startswith("1."))
    ]
    if absent:
        raise lacking(absent)
