"""A made-up side-scan mosaic of sand, seagrass and surf, whose p_DC and false alarms are known."""

import numpy as np
from scipy.ndimage import gaussian_filter

from minerisk.tests.support.layers import contacts, raster

# For sand, seagrass and surf, in that order.
P_DC = np.array([0.95, 0.65, 0.25])
ALARMS_PER_KM2 = np.array([30, 400, 150])


def make_seabed(seed, side=1200):
    """Backscatter in dB on 1 m pixels, and the kind of each. Only texture tells sand from surf."""
    random = np.random.default_rng(seed)

    def noise(width):
        """A random field with a standard deviation of 1, which is smooth over about `width` pixels."""
        field = gaussian_filter(random.normal(size=(side, side)), width, mode="wrap")
        return field / field.std()

    kinds = np.digitize(noise(70), [0, 0.8])
    rows, columns = np.indices(kinds.shape)
    textures = [0 * rows, 3 + 3 * noise(2.5), 3 * np.sin((rows + 0.5 * columns) * 1.1 + noise(15))]
    speckle = 10 * np.log10(random.gamma(6, 1 / 6, kinds.shape))
    return (-25 + np.choose(kinds, textures) + speckle + noise(150)).astype(np.float32), kinds


def calibration_job(seed, targets=500, side=1200):
    """The parameters of `sonarperformance`, and the kind of each pixel.

    Each target that was detected leaves a bright echo in the mosaic.
    """
    random = np.random.default_rng(seed + 1000)
    (decibels, kinds) = make_seabed(seed, side)
    rows, columns = random.integers(2, side - 2, (2, targets))
    found = random.random(targets) < P_DC[kinds[rows, columns]]
    decibels[rows[found], columns[found]] += 15
    alarms = np.argwhere(random.random(kinds.shape) < ALARMS_PER_KM2[kinds] / 1e6)
    return {
        "MOSAIC": raster(f"mosaic{seed}", decibels, pixel=1),
        "TARGETS": contacts(
            *(
                (x + 0.5, y + 0.5, {"detected": "yes" if hit else "no"})
                for y, x, hit in zip(rows, columns, found, strict=True)
            )
        ),
        "FALSE_ALARMS": contacts(*((x + 0.5, y + 0.5, {}) for y, x in alarms)),
    }, kinds
