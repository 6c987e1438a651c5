"""Writing the rasters that describe a survey: a file of p_DC, and perhaps one of p_FA."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core.arrays import Floats
from ...gis.grid import Grid, Window
from ...gis.raster.writer import RasterWriter
from ..quantities import Quantity, write_quantities


@dataclass(frozen=True)
class SurveyWriter:
    """The open files of a survey, as `open_survey_writer` gives them."""

    p_dc_file: RasterWriter
    p_fa_file: RasterWriter | None
    has_covered_band: bool  # whether the file of p_DC has a second band, with the share of each pixel that was covered

    def write(self, window: Window, p_dc: Floats, covered_share: Floats, p_fa: Floats | None = None) -> None:
        """Write one tile. The covered share and p_FA are left out if they have no band."""
        bands = [p_dc, covered_share.astype(np.float32, copy=False)] if self.has_covered_band else [p_dc]
        self.p_dc_file.write_bands(window, bands)
        if self.p_fa_file and p_fa is not None:
            self.p_fa_file.write(1, window, p_fa)


@contextmanager
def open_survey_writer(
    p_dc_path: Path,
    p_fa_path: Path | None,
    grid: Grid,
    tiles: Sequence[Window],
    has_covered_band: bool,
    buried_share: float = 0.0,
) -> Iterator[SurveyWriter]:
    """Create the labelled files, to be written in these tiles. `buried_share` is that by which p_DC was lowered."""
    p_dc_bands = [Quantity.P_DC, Quantity.COVERED] if has_covered_band else [Quantity.P_DC]
    with ExitStack() as files:
        p_dc_file = files.enter_context(write_quantities(p_dc_path, grid, tiles, p_dc_bands, buried=buried_share))
        p_fa_file = None
        if p_fa_path:
            p_fa_file = files.enter_context(write_quantities(p_fa_path, grid, tiles, [Quantity.P_FA]))
        yield SurveyWriter(p_dc_file, p_fa_file, has_covered_band)
