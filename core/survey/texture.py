"""Local measures of a sonar mosaic's brightness and texture.

Each is taken in a window with its middle left out, so that a target cannot give itself away by its own echo.
"""

import numpy as np

from ..arrays import Bools, Floats
from ..surface import shrunk


def margin_cells(window: int) -> int:
    """How far beyond a tile the measures look. The outer window is three times as wide as the inner."""
    return 3 * window // 2 + 1


def measure(pixels: Floats, factor: int, window: int) -> tuple[dict[str, Floats], Floats]:
    """The measures of each cell of `factor` pixels a side, and the share of it that was imaged. NaN is not imaged.

    They hold only beyond `margin_cells` from the edge.
    """
    from scipy.ndimage import uniform_filter

    imaged = np.isfinite(pixels) & ~_blank(pixels)
    # Sums of squares keep their digits around the tile's own mean.
    level = float(pixels[imaged].mean()) if imaged.any() else 0.0
    values = np.where(imaged, pixels - level, 0).astype(np.float32)
    across = np.zeros_like(values)
    down = np.zeros_like(values)
    sloped = np.zeros_like(imaged)
    sloped[:-1, :-1] = imaged[:-1, :-1] & imaged[1:, :-1] & imaged[:-1, 1:] & imaged[1:, 1:]
    rising = values[1:, 1:] - values[:-1, :-1]
    falling = values[:-1, 1:] - values[1:, :-1]
    across[:-1, :-1] = rising * sloped[:-1, :-1]
    down[:-1, :-1] = falling * sloped[:-1, :-1]
    terms = (imaged, values, values * values, sloped, across * across, down * down, across * down)
    cells = [
        shrunk(term.astype(np.float32, copy=False), factor) if factor > 1 else term.astype(np.float32) for term in terms
    ]
    middles = [_three_by_three(term, 1) for term in cells]
    near = [uniform_filter(term, window, mode="constant") * window**2 for term in cells]
    wide = [_three_by_three(sums, window) for sums in near]

    measures: dict[str, Floats] = {}
    for name, boxes in (("near", near), ("wide", wide)):
        count, total, squares, pairs, xx, yy, xy = map(np.subtract, boxes, middles)
        count[count < 0.5] = np.nan
        pairs[pairs < 0.5] = np.nan
        mean = total / count
        energy = (xx + yy).clip(1e-30)
        spread = np.sqrt((squares / count - mean * mean).clip(0))
        roughness = np.sqrt(energy / pairs)
        measures |= {
            f"level_{name}": mean + level,
            f"contrast_{name}": spread,
            f"roughness_{name}": roughness,
            f"patchiness_{name}": np.minimum(spread / roughness, 100),  # high where the variation is coarse
            f"ripples_{name}": np.minimum(np.hypot(xx - yy, 2 * xy) / energy, 1)
            + 0 * pairs,  # high where it has one direction
        }
    return measures, cells[0]


def _three_by_three(values: Floats, step: int) -> Floats:
    """Each value plus the eight that lie a step away."""
    rows = values.copy()
    rows[step:] += values[:-step]
    rows[:-step] += values[step:]
    sums = rows.copy()
    sums[:, step:] += rows[:, :-step]
    sums[:, :-step] += rows[:, step:]
    return sums


def _blank(pixels: Floats) -> Bools:
    """Squares of 5 pixels with exactly one value: a fill that was never declared as NoData, shadow or saturation."""
    from scipy.ndimage import maximum_filter, minimum_filter

    flat = np.zeros(pixels.shape, bool)
    flat[:-1, :-1] = (pixels[:-1, :-1] == pixels[1:, :-1]) & (pixels[:-1, :-1] == pixels[:-1, 1:])
    if not flat.any():
        return flat
    return maximum_filter(minimum_filter(flat, 5, mode="constant"), 7)
