"""The seabed that passes look at, on the pixels of a grid."""

from dataclasses import replace

import numpy as np
import shapely

from ...core.arrays import Floats
from ...core.surface import shrunk
from ...core.survey.tracks import Legs, Sonar, sweep
from ...gis.grid import Window
from ...gis.ground_grid import GroundGrid
from ...gis.raster.view import TILE_PIXELS

#: Pixels are sampled at up to this many points along a side, to resolve the swath and its nadir gap.
_MOST_SAMPLES = 256


def samples_along_pixel(sides_m: Floats, sonar: Sonar) -> int:
    return int(np.clip(np.ceil(sides_m.max() / sonar.detail_m), 1, _MOST_SAMPLES))


class Swaths:
    """The legs are in the grid's plane. Threads may share an instance."""

    def __init__(self, ground: GroundGrid, legs: Legs, sonar: Sonar) -> None:
        self._ground = ground
        self._sonar = sonar
        sides_m = ground.sides_m(ground.grid.window)
        self._samples = samples_along_pixel(sides_m, sonar)
        starts = ground.to_pixels(legs.starts)
        ends = ground.to_pixels(legs.ends)
        margin = 1.5 * sonar.curve.reach_m / sides_m.min() + 1
        self._boxes = np.hstack([np.minimum(starts, ends) - margin, np.maximum(starts, ends) + margin])
        self._index = shapely.STRtree(shapely.box(*self._boxes.T))
        self._legs = replace(legs, starts=starts * self._samples, ends=ends * self._samples)

    @property
    def window(self) -> Window | None:
        """A part of the grid that holds all that is covered."""
        corners = self._boxes.reshape(-1, 2)
        return Window.around(*corners.T).intersection(self._ground.grid.window) if len(corners) else None

    def tiles(self, window: Window) -> list[Window]:
        side = max(int(TILE_PIXELS**0.5) // self._samples // 16 * 16, 4)
        return window.tiles(side, side)

    def read(self, window: Window) -> tuple[Floats, Floats]:
        """The mean p_DC of each pixel, and the share of it that is covered."""
        (column, row, width, height) = window
        samples = self._samples
        chosen = np.sort(self._index.query(shapely.box(column, row, column + width, row + height)))
        if not len(chosen):
            return (np.zeros(window.shape, np.float32),) * 2
        local = self._legs.taken(chosen, np.array([column, row]) * samples)
        values = sweep((height * samples, width * samples), self._ground.metric(window) / samples, local, self._sonar)
        return (shrunk(values, samples), shrunk(values > 0, samples)) if samples > 1 else (values, values > 0)
