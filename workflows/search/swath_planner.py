"""Boxes for a sonar that does not cover its lane evenly. Each is credited only with what its own tracks cover."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import shapely

from ...core.search.boxes import MAX_BOXES, Box, Lattice, choose_boxes
from ...core.search.lanes import SHIFTS, Searched, across_lanes, safest_shift, sections
from ...core.survey.tracks import cut_into_passes
from ..survey.swaths import Swaths, samples_along_pixel
from .gain_grid import Swath
from .layout import Layout

#: Boxes are chosen again for what is left and the hours that are left: a few times, or longer while none is of use.
_ROUNDS = 4
_MOST_ROUNDS = 50
_SPARE_HOURS = 0.02
#: A box whose tracks find less than this share of what it was chosen for is left out.
_IN_VAIN = 0.01
_MOST_SAMPLES = 32


class SwathPlanner:
    def __init__(self, layout: Layout, swath: Swath, checkpoint: Callable[[], None]) -> None:
        self._layout = layout
        self._swath = swath
        self._checkpoint = checkpoint
        self._searched = Searched(swath.water)

    def boxes(self, lattice: Lattice, budget_h: float) -> tuple[list[Box], bool]:
        """The boxes, and whether any was tried in vain. They are chosen as if each cell could get the swath's best."""
        boxes = list[Box]()
        left_h = budget_h
        hopeful = np.ones(self._searched.left.shape, bool)
        for number in range(1, _MOST_ROUNDS + 1):
            chosen = choose_boxes(lattice, left_h, self._checkpoint, MAX_BOXES - len(boxes))
            self._layout.limit_lanes([*boxes, *chosen])
            for box in chosen:
                if (laid := self._laid(box._replace(shift=self._best_shift(box)))).gain:
                    boxes.append(laid)
                    left_h -= box.hours
                else:
                    hopeful[self._cells(box)] = False
            if not chosen or left_h < _SPARE_HOURS * budget_h or (boxes and number >= _ROUNDS):
                break
            gains = self._searched.further(np.s_[:, :], self._swath.best)
            gains = replace(gains, first=gains.first * hopeful, second=gains.second * hopeful)
            lattice = self._layout.lattice(gains, shifting=True)
        return boxes, not hopeful.all()

    def _cells(self, box: Box, margin_m: float = 0.0) -> tuple[slice, ...]:
        starts, ends = self._layout.bounds(box).T + np.outer([-1, 1], margin_m / self._layout.sides_m)
        ends = np.minimum(np.ceil(ends - 1e-6), self._searched.left.shape).astype(np.int64)
        return tuple(map(slice, np.floor(starts + 1e-6).clip(0).astype(np.int64).tolist(), ends.tolist()))

    def _best_shift(self, box: Box) -> float:
        """Judged on a few sections across the lanes."""
        layout = self._layout
        sonar = self._swath.sonar
        across = self._layout.lanes(box)[0]
        inner = self._cells(box)
        outer = self._cells(box, sonar.curve.reach_m)
        gains = self._searched.further(inner, self._swath.best).first
        along, weights = sections(gains.T if across else gains)
        along = along + inner[1 - across].start
        cells = np.arange(outer[across].start, outer[across].stop)
        index = (along, cells[:, None]) if across else (cells[:, None], along)
        samples = min(samples_along_pixel(layout.sides_m, sonar), _MOST_SAMPLES)
        places = (cells[:, None] + (np.arange(samples) + 0.5) / samples).ravel()
        spacing_m = layout.vehicle.spacing_m
        found = []
        for shift in SHIFTS.tolist():
            self._checkpoint()
            lanes = layout.lanes(box._replace(shift=shift))[1]
            from_first = (places - lanes[0]) * layout.sides_m[across] / spacing_m
            chances = across_lanes(sonar, spacing_m, from_first, layout.passable(across, lanes, along))
            chances = chances.reshape(len(cells), samples, -1).mean(axis=1)
            found.append(self._searched.further(index, chances).first.sum(axis=0, dtype=float) @ weights)
        return safest_shift(np.array(found))

    def _laid(self, box: Box) -> Box:
        """With the gain that `trackcoverage` would give its tracks."""
        ground = self._layout.ground
        sonar = self._swath.sonar
        lines = shapely.get_parts(shapely.transform(self._layout.tracks(box), ground.to_plane))
        swaths = Swaths(ground, cut_into_passes(lines, sonar.exact.reach_m), sonar)
        if (window := swaths.window) is None:
            return box._replace(gain=0.0)
        chances, shares = np.empty((2, *window.shape), np.float32)
        for tile in swaths.tiles(window):
            self._checkpoint()
            chances[tile.within(window)], shares[tile.within(window)] = swaths.read(tile)
        index = window.within(ground.grid.window)
        return box._replace(gain=self._searched.add(index, chances, shares, _IN_VAIN * box.gain))
