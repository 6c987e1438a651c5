"""Matrix products that keep BLAS on one thread.

BLAS spreads a large product over threads of its own. They fight with the job's threads, and they add up in an order
that depends on their number, so the same seed would give another model on another machine. Its setting is shared
with QGIS, so products are cut into pieces too small for it to spread instead.
"""

import numpy as np

from .arrays import Floats

#: OpenBLAS does not spread a product of up to this many multiplications.
_MOST_STEPS = 2**18


def product(left: Floats, right: Floats) -> Floats:
    """`left @ right`, for matrices or stacks of them."""
    (rows, inner) = left.shape[-2:]
    columns = right.shape[-1]
    if columns == 1:
        return np.einsum("...ij,...j->...i", left, right[..., 0])[..., None]
    stack = np.broadcast_shapes(left.shape[:-2], right.shape[:-2])
    out = np.empty((*stack, rows, columns), np.result_type(left, right))
    step = max(_MOST_STEPS // (inner * columns) // 8 * 8, 2)
    whole = rows // step * step
    if whole:
        pieces = out[..., :whole, :].reshape(*stack, -1, step, columns)  # only an axis is split, so this is a view
        np.matmul(left[..., :whole, :].reshape(*left.shape[:-2], -1, step, inner), right[..., None, :, :], out=pieces)
    if whole < rows:
        np.matmul(left[..., whole:, :], right, out=out[..., whole:, :])
    return out
