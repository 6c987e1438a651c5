"""The colours of the rasters that describe a survey."""

from pathlib import Path

from ..hunting.legend import p_dc_classes
from ..styles import style_raster


def style_p_dc(path: Path) -> None:
    """Colour a raster of p_DC: grey where it was not searched, and then ever darker blue."""
    style_raster(path, p_dc_classes())
