"""Two-dimensional convolution by the fast Fourier transform.

`scipy.signal.fftconvolve` gives the same result. But importing `scipy.signal` takes longer than a small job does, and
it pads more than is needed here: see `benchmarks/scipy_peers.py`.
"""

import numpy as np

from .arrays import Floats


def fft_convolve(values: Floats, kernel: Floats, same: bool = False) -> Floats:
    """The convolution of a grid with a kernel whose sides are odd, in the precision of the grid.

    By default, the result holds only the places where the kernel lies wholly on the grid (SciPy's mode "valid"). With
    `same`, it has the shape of the grid, around which the values are taken to be 0.

    >>> fft_convolve(np.array([[1.0, 2, 3, 4]]), kernel=np.ones((1, 3))).round(6).tolist()
    [[6.0, 9.0]]
    """
    from scipy import fft

    half_sides = np.array(kernel.shape) // 2
    # The transform wraps around, but only into margins that are cut off below.
    padded_shape = values.shape + half_sides if same else np.array(values.shape)
    size = [fft.next_fast_len(int(side), real=True) for side in np.maximum(padded_shape, kernel.shape)]
    circular = fft.irfft2(fft.rfft2(values, size) * fft.rfft2(kernel.astype(values.dtype), size), size)
    height, width = values.shape
    half_height, half_width = half_sides
    if same:
        return circular[half_height : half_height + height, half_width : half_width + width]
    return circular[2 * half_height : height, 2 * half_width : width]
