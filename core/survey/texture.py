"""Local measures of a sonar mosaic's brightness and texture.

Each is taken in a square window with its middle 3 × 3 cells left out, so that a target cannot give itself away by its
own echo. There are two windows: the inner one ("near"), and one three times as wide ("wide").
"""

import numpy as np

from ..arrays import Bools, Floats
from ..surface import block_means

_MOST_PATCHINESS = 100


def margin_cells(window_cells: int) -> int:
    """Return how many cells beyond a tile its measures depend on, given the width of the inner window."""
    return 3 * window_cells // 2 + 1


def texture_features(pixels: Floats, pixels_per_cell: int, window_cells: int) -> tuple[dict[str, Floats], Floats]:
    """Measure the texture around each cell of a tile.

    The measures are named as below, with `_near` or `_wide` added. Saved calibrations refer to them by these names.

    - `level`: the mean brightness.
    - `contrast`: its standard deviation.
    - `roughness`: the root mean square of the gradient (Roberts cross).
    - `patchiness`: contrast over roughness, which is high where the variation is coarse.
    - `ripples`: the coherence of the structure tensor, from 0 to 1, which is high where the gradient has one direction.

    Parameters
    ----------
    pixels
        The brightness, on any scale, with NaN where nothing was imaged. Both sides are whole numbers of cells.
    pixels_per_cell
        The pixels along the side of a cell.
    window_cells
        The cells along the side of the inner window, an odd number.

    Returns
    -------
    The measures by name, and the share of each cell that was imaged, all as arrays of cells. A measure is NaN where
    its window holds nothing imaged, and is valid only further than `margin_cells` from the edge.

    Examples
    --------
    On a ramp that rises by 1 with each column, the level is the column's own value. Both diagonal differences are 1,
    so the roughness is √2, and the gradient has a single direction:

    >>> features, _ = texture_features(np.tile(np.arange(25.0), (25, 1)), pixels_per_cell=1, window_cells=7)
    >>> [round(float(features[name][12, 12]), 3) for name in ("level_near", "roughness_near", "ripples_near")]
    [12.0, 1.414, 1.0]
    """
    from scipy.ndimage import uniform_filter

    imaged = np.isfinite(pixels) & ~_find_constant_patches(pixels)
    # Sums of squares keep their digits if they are taken around the tile's own mean.
    tile_mean = float(pixels[imaged].mean()) if imaged.any() else 0.0
    moments = _cell_moments(np.where(imaged, pixels - tile_mean, 0).astype(np.float32), imaged, pixels_per_cell)
    middle_sums = [_sum_of_nine(moment, 1) for moment in moments]
    near_sums = [uniform_filter(moment, window_cells, mode="constant") * window_cells**2 for moment in moments]
    wide_sums = [_sum_of_nine(sums, window_cells) for sums in near_sums]

    features: dict[str, Floats] = {}
    for window_name, window_sums in (("near", near_sums), ("wide", wide_sums)):
        measures = _measures_from_sums(list(map(np.subtract, window_sums, middle_sums)), tile_mean)
        features |= {f"{name}_{window_name}": values for name, values in measures.items()}
    return features, moments[0]


def _cell_moments(values: Floats, imaged: Bools, pixels_per_cell: int) -> list[Floats]:
    """Return each cell's means of the seven terms that `_measures_from_sums` takes, in its order."""
    has_gradient = np.zeros_like(imaged)
    has_gradient[:-1, :-1] = imaged[:-1, :-1] & imaged[1:, :-1] & imaged[:-1, 1:] & imaged[1:, 1:]
    # The gradient's x and y run along the two diagonals.
    dx = np.zeros_like(values)
    dy = np.zeros_like(values)
    dx[:-1, :-1] = (values[1:, 1:] - values[:-1, :-1]) * has_gradient[:-1, :-1]
    dy[:-1, :-1] = (values[:-1, 1:] - values[1:, :-1]) * has_gradient[:-1, :-1]
    terms = (imaged, values, values * values, has_gradient, dx * dx, dy * dy, dx * dy)
    if pixels_per_cell == 1:
        return [term.astype(np.float32) for term in terms]
    return [block_means(term.astype(np.float32, copy=False), pixels_per_cell) for term in terms]


def _measures_from_sums(sums: list[Floats], tile_mean: float) -> dict[str, Floats]:
    """Turn the sums over a window into the five measures. It overwrites the two counts among the sums."""
    count, total, total_of_squares, gradient_count, xx, yy, xy = sums
    count[count < 0.5] = np.nan
    gradient_count[gradient_count < 0.5] = np.nan
    mean = total / count
    gradient_energy = (xx + yy).clip(1e-30)
    deviation = np.sqrt((total_of_squares / count - mean * mean).clip(0))
    roughness = np.sqrt(gradient_energy / gradient_count)
    coherence = np.minimum(np.hypot(xx - yy, 2 * xy) / gradient_energy, 1)
    coherence[np.isnan(gradient_count)] = np.nan
    return {
        "level": mean + tile_mean,
        "contrast": deviation,
        "roughness": roughness,
        "patchiness": np.minimum(deviation / roughness, _MOST_PATCHINESS),
        "ripples": coherence,
    }


def _sum_of_nine(values: Floats, step: int) -> Floats:
    """Return each value plus the eight that lie `step` cells away, with 0 beyond the edge.

    `scipy.ndimage.correlate` gives the same, but takes about twice as long, and this runs 14 times for each tile.
    """
    vertical = values.copy()
    vertical[step:] += values[:-step]
    vertical[:-step] += values[step:]
    sums = vertical.copy()
    sums[:, step:] += vertical[:, :-step]
    sums[:, :-step] += vertical[:, step:]
    return sums


def _find_constant_patches(pixels: Floats) -> Bools:
    """Mark the patches, at least 5 pixels wide, that hold exactly one value, and a rim around them.

    They show no seabed: they are shadow, saturation, or a fill that was never declared as NoData.
    """
    from scipy.ndimage import maximum_filter, minimum_filter

    is_flat = np.zeros(pixels.shape, bool)
    is_flat[:-1, :-1] = (pixels[:-1, :-1] == pixels[1:, :-1]) & (pixels[:-1, :-1] == pixels[:-1, 1:])
    if not is_flat.any():
        return is_flat
    return maximum_filter(minimum_filter(is_flat, 5, mode="constant"), 7)
