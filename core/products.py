"""Matrix products that keep BLAS on one thread.

BLAS spreads a large product over threads of its own. They fight with the job's threads, and they add up in an order
that depends on their number, so the same seed would give another model on another machine. Its setting is shared
with QGIS, so products are cut into pieces too small for it to spread instead.
"""

import numpy as np

from .arrays import Floats

#: OpenBLAS does not spread a product of up to this many multiplications.
_MOST_MULTIPLICATIONS = 2**18


def product(left: Floats, right: Floats) -> Floats:
    """`left @ right` on one thread, for matrices (..., rows, inner) and (..., inner, columns)."""
    rows, inner = left.shape[-2:]
    columns = right.shape[-1]
    if columns == 1:
        return np.einsum("...ij,...j->...i", left, right[..., 0])[..., None]
    stack = np.broadcast_shapes(left.shape[:-2], right.shape[:-2])
    out = np.empty((*stack, rows, columns), np.result_type(left, right))
    piece_rows = max(_MOST_MULTIPLICATIONS // (inner * columns) // 8 * 8, 2)
    rows_in_pieces = rows // piece_rows * piece_rows
    if rows_in_pieces:
        left_pieces = left[..., :rows_in_pieces, :].reshape(*left.shape[:-2], -1, piece_rows, inner)
        out_pieces = out[..., :rows_in_pieces, :].reshape(*stack, -1, piece_rows, columns)  # a view: one axis is split
        np.matmul(left_pieces, right[..., None, :, :], out=out_pieces)
    if rows_in_pieces < rows:
        np.matmul(left[..., rows_in_pieces:, :], right, out=out[..., rows_in_pieces:, :])
    return out
