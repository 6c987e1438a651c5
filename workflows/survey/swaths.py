"""The seabed that the passes of a sonar cover, on the pixels of a grid."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from ...core.arrays import Floats
from ...core.surface import block_means
from ...core.survey.sonar import Sonar
from ...core.survey.swath_coverage import p_dc_of_passes
from ...core.survey.track_passes import PassSegments
from ...gis.grid import Window
from ...gis.ground_grid import GroundGrid
from ...gis.raster.view import TILE_PIXELS

#: A segment is taken to reach this many times as far as the sonar, since the size of pixels may vary over a grid.
_REACH_ALLOWANCE = 1.5


class PixelCoverage(NamedTuple):
    """What passes achieve in each pixel of a window."""

    p_dc: Floats  # the mean over the pixel
    covered_share: Floats  # the share of it with a p_DC above 0; Boolean where a pixel has a single sample


class SwathRasteriser:
    """Gives the coverage of any window of a grid, from several samples in each pixel where the swath needs them.

    The segments are in metres, in the plane of `ground`. Threads may share an instance.
    """

    def __init__(self, ground: GroundGrid, segments: PassSegments, sonar: Sonar) -> None:
        self._ground = ground
        self._sonar = sonar
        pixel_sides_m = ground.sides_m(ground.grid.window)
        self._samples = sonar.samples_along_pixel(pixel_sides_m)
        starts = ground.to_pixels(segments.starts)
        ends = ground.to_pixels(segments.ends)
        margin = _REACH_ALLOWANCE * sonar.effective_curve.reach_m / pixel_sides_m.min() + 1
        # The pixels that each segment may cover, as its least and greatest column and row.
        self._bounds = np.hstack([np.minimum(starts, ends) - margin, np.maximum(starts, ends) + margin])
        self._tree = shapely.STRtree(shapely.box(*self._bounds.T))
        self._segments_in_samples = replace(segments, starts=starts * self._samples, ends=ends * self._samples)

    @property
    def covered_window(self) -> Window | None:
        """A part of the grid that holds all that is covered, or None if no segment comes near the grid."""
        corners = self._bounds.reshape(-1, 2)
        return Window.around(*corners.T).intersection(self._ground.grid.window) if len(corners) else None

    def tiles(self, window: Window) -> list[Window]:
        """Cut a window into tiles that each hold about as many samples as a usual tile holds pixels."""
        side = max(int(TILE_PIXELS**0.5) // self._samples // 16 * 16, 4)
        return window.tiles(side, side)

    def read(self, window: Window) -> PixelCoverage:
        """Return the coverage of each pixel of a window, which is 0 where no pass reaches."""
        column, row, width, height = window
        samples = self._samples
        nearby = np.sort(self._tree.query(shapely.box(column, row, column + width, row + height)))
        if not len(nearby):
            nothing = np.zeros(window.shape, np.float32)
            return PixelCoverage(nothing, nothing)
        segments = self._segments_in_samples.subset(nearby, origin=np.array([column, row]) * samples)
        metric = self._ground.metric(window) / samples
        p_dc = p_dc_of_passes((height * samples, width * samples), metric, segments, self._sonar)
        if samples == 1:
            return PixelCoverage(p_dc, p_dc > 0)
        return PixelCoverage(block_means(p_dc, samples), block_means(p_dc > 0, samples))
