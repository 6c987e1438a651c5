"""The area of applicability (Meyer and Pebesma 2021): land that is like some land that the model learnt from.

Features are standardised and weighted by their importance. A place is inside if its nearest training row is no
further away than held-out rows were from theirs in validation: up to the upper whisker of those distances.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..columns import Features
from ..products import product
from .cross_validation import Split
from .encoding import Encoder, RankScale
from .privacy import made_up_rows

#: A place is also outside if its missing features carry more than this share of the importance.
MOST_MISSING = 0.1

_REFERENCE_ROWS = 3000
_RUNS = (96, 10, 1)
_CHUNK = 128
_PANEL = 128


@dataclass(frozen=True)
class Applicability:
    importances: Floats  # of each feature; they add up to 1
    references: Floats
    limit: float

    @classmethod
    def of(
        cls,
        encoder: Encoder,
        features: Features,
        importances: Floats,
        splits: Sequence[Split],
        rows: Bools,
        seed: int,
        storable: Bools | None = None,
    ) -> "Applicability":
        """For a model that learnt from `rows`. With `storable` it keeps only such rows, or else made-up ones."""
        blank = cls(importances, np.empty(0), 0.0)
        places = blank._places(encoder, features, encoder.encode(features))
        order = np.random.default_rng(seed).permutation(np.flatnonzero(rows))
        asked = order[-_REFERENCE_ROWS:]
        kept = (order if storable is None else order[storable[order]])[:_REFERENCE_ROWS]

        def references(trained: Bools) -> Floats:
            if len(kept) or not trained.any():
                return places[kept[trained[kept]]]
            return made_up_rows(places[trained], _REFERENCE_ROWS, seed)

        gaps = [
            _nearest(places[asked[split.held_out[asked]]], known)[0]
            for split in splits
            if len(known := references(split.trained))
        ]
        low, high = np.quantile(np.concatenate([[0], *gaps]), [0.25, 0.75])
        limit = float(high + 1.5 * (high - low)) + 1e-3
        return replace(blank, references=np.ascontiguousarray(references(rows)), limit=limit)

    def holds(self, encoder: Encoder, features: Features, matrix: Floats) -> Bools:
        """Which rows are inside. It is quickest if neighbours follow each other."""
        places = self._places(encoder, features, matrix)
        inside = np.zeros(len(places), bool)
        unsure = np.arange(len(places))
        # Most rows are close enough to the reference that is nearest to the first of their run, or are surely too far.
        for length in _RUNS:
            leaders = places[::length]
            run = np.arange(len(places)) // length
            gaps, nearest = _nearest(leaders, self.references)
            close = _lengths(places - self.references[nearest].T.take(run, axis=1).T) <= self.limit
            inside[unsure[close]] = True
            left = np.flatnonzero(~close)
            left = left[gaps[run[left]] - _lengths(places[left] - leaders[run[left]]) <= self.limit]
            places = places[left]
            unsure = unsure[left]
        first_columns = np.flatnonzero(np.diff(encoder.owners, prepend=-1))
        lost = np.zeros(len(inside))
        for importance, column in zip(self.importances, first_columns, strict=True):
            if (absent := np.isnan(matrix[:, column])).any():
                lost += importance * absent
        return inside & (lost <= MOST_MISSING)

    def _places(self, encoder: Encoder, features: Features, matrix: Floats) -> Floats:
        """Numbers count by their values, not their ranks, so that one beyond all that were seen is far away."""
        places = np.empty(matrix.shape[::-1], np.float32)
        for column, ranks, owner in zip(places, matrix.T, encoder.owners, strict=True):
            feature = encoder.features[owner]
            weight = float(self.importances[owner]) ** 0.5
            if isinstance(feature, RankScale):
                column[:] = ((np.asarray(features[feature.name]) - feature.median) * (weight / feature.spread)).clip(
                    -1e6, 1e6
                )
            else:
                column[:] = ranks * weight
        np.copyto(places, 0, where=np.isnan(places))
        return places.T


def _lengths(rows: Floats) -> Floats:
    return np.sqrt(np.einsum("ij,ij->i", rows, rows))


def _nearest(places: Floats, references: Floats) -> tuple[Floats, Ints]:
    """The distance from each place to the nearest reference, and which that is."""
    filled = np.resize(references, (-(-len(references) // _PANEL) * _PANEL, references.shape[1]))
    # The last column makes the product p·r − r²/2, which is largest for the nearest r.
    panels = np.column_stack([filled, -(_lengths(filled) ** 2) / 2]).reshape(-1, _PANEL, filled.shape[1] + 1)
    panels = np.ascontiguousarray(panels.swapaxes(1, 2))
    nearest = np.empty(len(places), int)
    for start in range(0, len(places), _CHUNK):
        closeness = product(np.pad(places[start : start + _CHUNK], ((0, 0), (0, 1)), constant_values=1), panels)
        column = closeness.max(axis=0).argmax(axis=1)
        nearest[start : start + _CHUNK] = closeness[:, np.arange(len(column)), column].argmax(axis=0) * _PANEL + column
    return _lengths(places - filled[nearest]), nearest % len(references)
