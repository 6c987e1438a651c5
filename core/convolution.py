"""Convolution by Fourier transform. scipy.signal has it too, but takes most of a second to import."""

import numpy as np

from .arrays import Floats


def convolved(values: Floats, kernel: Floats, same: bool = False) -> Floats:
    """Where the kernel, whose sides are odd, lies wholly on the values; with `same`, everywhere."""
    from scipy import fft

    halves = np.array(kernel.shape) // 2
    size = [fft.next_fast_len(int(side), True) for side in np.maximum(values.shape + halves * same, kernel.shape)]
    whole = fft.irfft2(fft.rfft2(values, size) * fft.rfft2(kernel.astype(values.dtype), size), size)
    return whole[
        tuple(
            slice(half, half + side) if same else slice(2 * half, side)
            for half, side in zip(halves, values.shape, strict=True)
        )
    ]
