"""Simulating hunts by sampling the network forwards, from the mines to the evidence, while keeping the truth."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints, PerPixel
from .evidence import Evidence
from .parameters import CELLS_PER_KM2, DecisionParameters, SensorParameters
from .survey_sums import SeabedTile


@dataclass(frozen=True)
class SimulatedObject:
    """A mine, or something else that the sonar took for one."""

    column: float  # in pixels from the tile's corner
    row: float  # likewise
    mine: bool  # whether it really is a mine
    remains: bool  # whether it is a mine that is still there after the hunt
    evidence: Evidence | None  # None for a mine that the sonar missed


def paper_seabed(rng: np.random.Generator, shape: tuple[int, int]) -> tuple[Floats, Floats]:
    """Draw p_DC and the p_FA of a cell independently for each pixel, from the paper's Beta(18, 2) and Beta(1, 9999).

    Both arrays are float32, of the given shape.
    """
    # Beta(18, 2) is the second largest of 19 uniform numbers, and Beta(1, 9999) the smallest of 9999.
    # Drawn that way, from exponentials, they come several times as fast.
    first, second, third = rng.standard_exponential((3, *shape), dtype=np.float32)
    return np.exp(first / -19 - second / 18), -np.expm1(third / -9999)


def patchy_seabed(seed: int, x_m: Floats, y_m: Floats) -> tuple[Floats, Floats]:
    """Return p_DC and the p_FA of a cell on synthetic sand with patches of rough ground, shaped (len(y_m), len(x_m)).

    Roughness comes from a sum of plane waves with random directions and phases. It depends only on the seed and the
    position in metres, so neighbouring tiles join up.
    """
    rng = np.random.default_rng(seed)
    wavelengths_m = np.geomspace(1500, 60, 48)
    amplitudes = wavelengths_m**0.8 * np.sqrt(2 / (wavelengths_m**1.6).sum())
    directions, phases = rng.uniform(0, 2 * np.pi, (2, len(wavelengths_m)))
    wavenumbers = 2 * np.pi / wavelengths_m
    along_x = np.exp(1j * (x_m[:, None] * wavenumbers * np.cos(directions) + phases))
    along_y = np.exp(1j * y_m[:, None] * wavenumbers * np.sin(directions))
    relief = ((along_y * amplitudes) @ along_x.T).real.astype(np.float32)
    roughness = (1 + np.tanh(1.2 * (relief - 0.7))) / 2
    return 0.99 - 0.7 * roughness, 2e-5 + 3e-4 * roughness


def simulate_objects(
    rng: np.random.Generator,
    seabed: SeabedTile,
    density: float,
    sensors: SensorParameters,
    decisions: DecisionParameters,
) -> list[SimulatedObject]:
    """Lay mines on a tile, search it, and follow up each contact. Returns the mines and then the false alarms.

    Mines are a Poisson process with `density` per km², and false alarms are another. Where p_DC is 0, nothing is
    detected. The tile's prior weights are not used.
    """
    shape = seabed.p_dc.shape
    mines = _poisson_points(rng, seabed.cells * density / CELLS_PER_KM2, shape)
    false_alarms = _poisson_points(rng, seabed.cells * seabed.p_fa * (seabed.p_dc > 0), shape)
    p_contact = np.maximum(seabed.p_dc.flat[mines], np.broadcast_to(seabed.p_fa, shape).flat[mines])
    detected = (rng.random(len(mines)) < p_contact) & (seabed.p_dc.flat[mines] > 0)

    objects = []
    for number, pixel in enumerate(np.concatenate([mines, false_alarms]).tolist()):
        mine = number < len(mines)
        if mine and not detected[number]:
            evidence = None
            remains = True
        else:
            evidence, remains = simulate_follow_up(rng, mine, sensors, decisions)
        row, column = divmod(pixel, shape[1]) + rng.uniform(0.01, 0.99, 2)
        objects.append(SimulatedObject(column, row, mine, remains, evidence))
    return objects


def _poisson_points(rng: np.random.Generator, expected: PerPixel, shape: tuple[int, ...]) -> Ints:
    """Draw a Poisson process with `expected` points in each pixel, and return each point's flat pixel index.

    Sparse points are drawn by thinning a homogeneous process, which needs no random number for each pixel.
    """
    highest = float(np.max(expected))
    size = int(np.prod(shape))
    if highest > 1:
        return np.repeat(np.arange(size), rng.poisson(expected, shape).ravel())
    pixels = rng.integers(size, size=rng.poisson(highest * size))
    return pixels[rng.random(len(pixels)) * highest < np.broadcast_to(expected, shape).flat[pixels]]


def simulate_follow_up(
    rng: np.random.Generator, mine: bool, sensors: SensorParameters, decisions: DecisionParameters
) -> tuple[Evidence, bool]:
    """Draw what is recorded about a mine-like contact (MILCO), and whether a mine is still there afterwards."""

    def happens(probability: float) -> bool:
        return rng.random() < probability

    if not happens(decisions.fI * sensors.pRI):
        return Evidence(), mine
    if not happens(sensors.pI if mine else sensors.pIFA):
        return Evidence("nombo"), mine
    if not happens(decisions.fNS + decisions.fNA * sensors.pRN):
        return Evidence("mine"), mine

    neutralised = mine and happens(sensors.pN)
    watching = happens(sensors.w)
    if neutralised:
        explosion = happens(sensors.eW if watching else sensors.eS)
    else:
        explosion = happens(sensors.eFAW if watching else sensors.eFAS)
    remains = mine and not neutralised
    verified = happens(decisions.fVE if explosion else decisions.fVS)
    intact = happens(sensors.sM if remains else sensors.sFA) if verified else None
    p_ignore_silence = 1 if explosion else decisions.iNE
    p_ignore_sighting = decisions.iSM if intact else 1
    again = not happens(p_ignore_silence * p_ignore_sighting)
    if again and happens(sensors.pRN * sensors.pN):
        remains = False
    return Evidence("mine", True, watching, explosion, verified, intact, again), remains
