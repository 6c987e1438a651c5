"""The area of applicability (Meyer and Pebesma 2021): places that are like some place that the model learnt from.

Features are standardised and weighted by their importance. A place is inside if, in that feature space, its nearest
training row is no further away than held-out rows were from theirs in cross-validation. The limit is the upper whisker
of those distances: the third quartile plus 1.5 times the interquartile range.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..columns import Features
from ..products import product
from .cross_validation import Split
from .encoding import Encoder, RankScale
from .privacy import synthetic_rows

#: A place is also outside if its missing features carry more than this share of the importance.
MOST_MISSING = 0.1

#: At most so many training rows are kept to compare places with.
_REFERENCE_ROWS = 3000
#: Added to the limit, so that a place just like a training row is inside in spite of rounding.
_ROUNDING = 1e-3
#: Coordinates are cut off here, so that their squares fit in single precision.
_LARGEST_COORDINATE = 1e6
#: Rows are first judged in runs of so many neighbours, then in shorter runs, and last one by one.
_RUN_LENGTHS = (96, 10, 1)
#: Distances are worked out for so many places by so many references at a time, to stay in the processor's cache.
_PLACES_AT_ONCE = 128
_REFERENCES_AT_ONCE = 128


@dataclass(frozen=True)
class Applicability:
    """What is needed to tell whether a place is like the training rows."""

    importances: Floats  # of each of the encoder's features; they add up to 1
    references: Floats  # (rows, encoded columns): training rows in the weighted feature space
    limit: float  # the greatest distance from a reference at which a place is inside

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
        """The area of applicability of a model that learnt from the rows in the mask `rows`.

        `splits` are its cross-validation folds, which set the limit. With the mask `storable`, only those rows are kept
        as references. If it holds none, synthetic rows are kept instead (see `privacy`).
        """
        places = _in_feature_space(encoder, importances, features, encoder.encode(features))
        shuffled = np.random.default_rng(seed).permutation(np.flatnonzero(rows))
        probes = shuffled[-_REFERENCE_ROWS:]
        keepable = shuffled if storable is None else shuffled[storable[shuffled]]
        kept = keepable[:_REFERENCE_ROWS]

        def references_among(trained: Bools) -> Floats:
            if len(kept) or not trained.any():
                return places[kept[trained[kept]]]
            return synthetic_rows(places[trained], _REFERENCE_ROWS, seed)

        held_out_distances = [np.zeros(1)]
        for split in splits:
            references = references_among(split.trained)
            if len(references):
                distances, _ = _nearest(places[probes[split.held_out[probes]]], references)
                held_out_distances.append(distances)
        first_quartile, third_quartile = np.quantile(np.concatenate(held_out_distances), [0.25, 0.75])
        upper_whisker = float(third_quartile + 1.5 * (third_quartile - first_quartile))
        return cls(importances, np.ascontiguousarray(references_among(rows)), upper_whisker + _ROUNDING)

    def holds(self, encoder: Encoder, features: Features, matrix: Floats) -> Bools:
        """Which rows are inside the area. `matrix` is `encoder.encode(features)`.

        It is quickest if neighbouring places follow each other, as the cells of a raster do.
        """
        places = _in_feature_space(encoder, self.importances, features, matrix)
        return self._is_near_a_reference(places) & (self._missing_importance(encoder, matrix) <= MOST_MISSING)

    def _is_near_a_reference(self, places: Floats) -> Bools:
        """Only the first row of each run is searched for. That settles most of the others.

        A row is inside if it is close enough to the first row's nearest reference. By the triangle inequality, it is
        outside if the first row is too far out for the distance between the two to make up.
        """
        inside = np.zeros(len(places), bool)
        undecided = np.arange(len(places))
        for length in _RUN_LENGTHS:
            leaders = places[::length]
            run_of_row = np.arange(len(places)) // length
            leader_distances, nearest = _nearest(leaders, self.references)
            is_close = _lengths(places - self.references[nearest].T.take(run_of_row, axis=1).T) <= self.limit
            inside[undecided[is_close]] = True
            left = np.flatnonzero(~is_close)
            least_distances = leader_distances[run_of_row[left]] - _lengths(places[left] - leaders[run_of_row[left]])
            left = left[least_distances <= self.limit]
            places = places[left]
            undecided = undecided[left]
        return inside

    def _missing_importance(self, encoder: Encoder, matrix: Floats) -> Floats:
        """For each row, the total importance of the features that it lacks."""
        first_columns = np.flatnonzero(np.diff(encoder.feature_of_column, prepend=-1))
        totals = np.zeros(len(matrix))
        for importance, column in zip(self.importances, first_columns, strict=True):
            is_missing = np.isnan(matrix[:, column])
            if is_missing.any():
                totals += importance * is_missing
        return totals


def _in_feature_space(encoder: Encoder, importances: Floats, features: Features, matrix: Floats) -> Floats:
    """Rows as points (rows, encoded columns) whose distances are those of the method. A missing value is 0.

    Numbers count by their values, not their ranks, so that one beyond all that were seen is far away.
    """
    coordinates = np.empty(matrix.shape[::-1], np.float32)
    for coordinate, encoded, owner in zip(coordinates, matrix.T, encoder.feature_of_column, strict=True):
        feature = encoder.features[owner]
        weight = float(importances[owner]) ** 0.5
        if isinstance(feature, RankScale):
            standardised = (np.asarray(features[feature.name]) - feature.median) * (weight / feature.spread)
            coordinate[:] = standardised.clip(-_LARGEST_COORDINATE, _LARGEST_COORDINATE)
        else:
            coordinate[:] = encoded * weight
    np.copyto(coordinates, 0, where=np.isnan(coordinates))
    return coordinates.T


def _lengths(rows: Floats) -> Floats:
    return np.sqrt(np.einsum("ij,ij->i", rows, rows))


def _nearest(places: Floats, references: Floats) -> tuple[Floats, Ints]:
    """The distance from each place to the nearest reference, and which that is.

    Every pair is compared, by matrix products. With this many dimensions, a k-d tree is several times slower.
    """
    count, dimensions = references.shape
    panel_count = -(-count // _REFERENCES_AT_ONCE)
    padded = np.resize(references, (panel_count * _REFERENCES_AT_ONCE, dimensions))  # by repeating the first ones
    # With a last column of −r²/2 here and of 1 on the places, the product is p·r − r²/2: largest for the nearest r.
    extended = np.column_stack([padded, -(_lengths(padded) ** 2) / 2])
    panels = np.ascontiguousarray(extended.reshape(-1, _REFERENCES_AT_ONCE, dimensions + 1).swapaxes(1, 2))
    nearest = np.empty(len(places), int)
    for start in range(0, len(places), _PLACES_AT_ONCE):
        chunk = slice(start, start + _PLACES_AT_ONCE)
        closeness = product(np.pad(places[chunk], ((0, 0), (0, 1)), constant_values=1), panels)
        slot = closeness.max(axis=0).argmax(axis=1)
        panel = closeness[:, np.arange(len(slot)), slot].argmax(axis=0)
        nearest[chunk] = panel * _REFERENCES_AT_ONCE + slot
    return _lengths(places - padded[nearest]), nearest % count
