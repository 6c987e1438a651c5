"""The map of one lost object after a search that did not find it."""

from pathlib import Path

import numpy as np

from ...core.arrays import Floats
from ...core.hunting.survey_sums import weighted_sum
from ...core.messages import Message, UserError
from ...gis.grid import Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster import value_checks
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView, plan_tiles
from ...presentation.search.legend import share_classes
from ...presentation.styles import style_raster
from ..quantities import Quantity, write_quantities

#: Up to this many pixels wait in memory for their scale. The rest wait in the output file.
_MOST_KEPT_PIXELS = 32_000_000


def update_search(path: Path, prior: Raster, detection: Raster, progress: Progress) -> float:
    """Write p(1 − q) / (1 − Σ p·q), and return Σ p·q: the chance that the search would have succeeded."""
    grid = prior.grid
    views = (
        RasterView(prior.on_any_scale(), grid, value_checks.weights),
        RasterView(detection, grid, value_checks.probabilities, fill=0.0),
    )

    def weigh(window: Window) -> tuple[Floats, float, float, float]:
        chances, found = (view.read(window) for view in views)
        missed = chances * (1 - found)
        found *= chances
        sums = [weighted_sum(values, 1.0) for values in (missed, found)]
        if np.isnan(sums[0]):
            sums = [weighted_sum(np.fmax(values, 0), 1.0) for values in (missed, found)]
        return missed, sums[0], sums[1], float(np.fmax.reduce(missed, axis=None, initial=0))

    tiles = plan_tiles(grid, views)
    kept = {}
    left = 0.0
    gone = 0.0
    highest = 0.0
    with write_quantities(path, grid, tiles, [Quantity.LOST_OBJECT]) as writer:
        for number, (window, (missed, more_left, more_gone, peak)) in enumerate(
            map_tiles(weigh, tiles, progress.part(0, 0.7))
        ):
            left = left + more_left
            gone = gone + more_gone
            highest = max(highest, peak)
            if number * missed.size < _MOST_KEPT_PIXELS:
                kept[window] = missed
            else:
                writer.write(1, window, missed)
        if not left + gone > 0:
            raise UserError("Layer '{layer}' has no probability above 0 to search for.", layer=prior.name)
        if not left > 0:
            raise UserError(
                "By these rasters the search could not have failed. Either the prior or the detection is wrong."
            )

        def fetch(window: Window) -> Floats:
            return kept.pop(window) if window in kept else writer.read(1, window)

        for window, values in map_tiles(
            lambda _, missed: np.divide(missed, left, out=missed), tiles, progress.part(0.7, 1), fetch
        ):
            writer.write(1, window, values)
    style_raster(path, share_classes(highest / left), averaged=True)
    if not gone:
        progress.log(
            [
                Message(
                    "'{layer}' covers none of the prior, so nothing changed. Check its extent and CRS.",
                    layer=detection.name,
                )
            ],
            [],
        )
    return gone / (left + gone)
