"""The map of one lost object after a search that did not find it."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core.arrays import Floats
from ...core.messages import Message, UserError
from ...core.search.failed_search import MissedTile, split_prior
from ...gis.grid import Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster import value_checks
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView, plan_tiles
from ..quantities import Quantity, write_quantities

#: Up to this many pixels wait in memory until their total is known. The rest wait in the output file.
_MOST_KEPT_PIXELS = 32_000_000


@dataclass(frozen=True)
class FailedSearch:
    """A search for one lost object that found nothing."""

    prior: Raster  # the probability p that the object lies in each pixel, on any scale
    detection: Raster  # the probability q that the search would have found it there; NoData was not searched


@dataclass(frozen=True)
class UpdatedMap:
    """What there is to tell of the map that was written."""

    success: float  # the probability that the search would have succeeded, Σ p·q
    highest_probability: float  # of any pixel of the new map
    warnings: list[Message]


def update_after_failed_search(search: FailedSearch, path: Path, progress: Progress) -> UpdatedMap:
    """Write the posterior by Bayes' rule, p(1 − q) / (1 − Σ p·q), on the grid of the prior.

    A first sweep over the tiles finds the numerators and their total, and a second divides by that total.
    Raises `UserError` if the prior is nowhere above 0, or if the search could not have failed.
    """
    grid = search.prior.grid
    prior_view = RasterView(search.prior.with_255_as_data(), grid, value_checks.weights)
    detection_view = RasterView(search.detection, grid, value_checks.probabilities, fill=0.0)
    tiles = plan_tiles(grid, [prior_view, detection_view])

    def read_tile(window: Window) -> MissedTile:
        return split_prior(prior_view.read(window), detection_view.read(window))

    in_memory = {}
    missed_total = 0.0
    found_total = 0.0
    highest_missed = 0.0
    with write_quantities(path, grid, tiles, [Quantity.LOST_OBJECT]) as writer:
        for number, (window, tile) in enumerate(map_tiles(read_tile, tiles, progress.part(0, 0.7))):
            missed_total += tile.missed_total
            found_total += tile.found_total
            highest_missed = max(highest_missed, tile.highest_missed)
            if number * tile.missed.size < _MOST_KEPT_PIXELS:
                in_memory[window] = tile.missed
            else:
                writer.write(1, window, tile.missed)
        if not missed_total + found_total > 0:
            raise UserError("Layer '{layer}' has no probability above 0 to search for.", layer=search.prior.name)
        if not missed_total > 0:
            raise UserError(
                "By these rasters the search could not have failed. Either the prior or the detection is wrong."
            )

        def fetch(window: Window) -> Floats:
            return in_memory.pop(window) if window in in_memory else writer.read(1, window)

        def normalise(_: Window, missed: Floats) -> Floats:
            return np.divide(missed, missed_total, out=missed)

        for window, posterior in map_tiles(normalise, tiles, progress.part(0.7, 1), fetch):
            writer.write(1, window, posterior)

    unchanged = Message(
        "'{layer}' covers none of the prior, so nothing changed. Check its extent and CRS.", layer=search.detection.name
    )
    return UpdatedMap(
        success=found_total / (missed_total + found_total),
        highest_probability=highest_missed / missed_total,
        warnings=[] if found_total else [unchanged],
    )
