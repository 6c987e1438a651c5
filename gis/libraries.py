"""What MineRisk needs of the Python that comes with QGIS. This module must load on Python 3.9, to refuse it."""

import re
import sys
import traceback
from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec

from ..core.messages import UserError

#: The name that users know each library by, keyed by its module.
LIBRARIES = {"numpy": "NumPy", "scipy": "SciPy", "shapely": "Shapely 2", "matplotlib": "Matplotlib", "jinja2": "Jinja2"}

_OLDEST_PYTHON = (3, 10)
_OLDEST_GDAL = (3, 8)


def require_recent_platform() -> None:
    """Raise a `UserError` if QGIS's Python or GDAL is too old."""
    from osgeo import gdal

    gdal_version = tuple(int(number) for number in re.findall(r"\d+", gdal.__version__)[:2])
    if sys.version_info[:2] < _OLDEST_PYTHON or gdal_version < _OLDEST_GDAL:
        raise UserError(
            "MineRisk needs Python 3.10 and GDAL 3.8 or later, and this QGIS has Python {python} and GDAL {gdal}. "
            "Install a newer QGIS. On macOS, take the latest installer of 3.44 or later.",
            python=".".join(map(str, sys.version_info[:2])),
            gdal=gdal.__version__,
        )


def require(names: Iterable[str] = LIBRARIES) -> None:
    """Raise a `UserError` that names those of the libraries which are missing.

    Only Shapely is imported, for its version. QGIS has done that already.
    """
    try:
        absent = [name for name in names if _is_missing_or_too_old(name)]
    except ImportError as error:
        raise library_error(error) from error
    if absent:
        raise _missing_libraries_error(absent)


def _is_missing_or_too_old(name: str) -> bool:
    if find_spec(name) is None:
        return True
    return name == "shapely" and import_module(name).__version__.startswith("1.")


def library_error(error: ImportError) -> UserError:
    """What to tell the user of a library that is missing, or that is installed but broken."""
    # The library at fault is the first one named in the traceback's modules, or else in the error itself.
    modules = [frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__)]
    words = re.findall(r"\w+", " ".join([*modules, error.name or "", error.path or "", str(error)]).lower())
    library = next((word for word in words if word in LIBRARIES), None)
    if library and isinstance(error, ModuleNotFoundError) and (error.name or "").partition(".")[0] == library:
        return _missing_libraries_error([library])
    return UserError(
        "MineRisk needs {name}, which this QGIS cannot load: {reason}. Update QGIS, or install that library again "
        "from the same source.",
        name=LIBRARIES[library] if library else error.name or "?",
        reason=str(error).strip().partition("\n")[0].rstrip("."),
    )


def _missing_libraries_error(names: Iterable[str]) -> UserError:
    return UserError(
        "MineRisk needs these libraries, which this QGIS lacks: {names}. Install them from the same source as QGIS, "
        "and restart it.",
        names=", ".join(LIBRARIES[name] for name in names),
    )
