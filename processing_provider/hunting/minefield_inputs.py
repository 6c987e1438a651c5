"""The parameters of a simulated minefield, which a single simulation and the simulation study share."""

from ...core.hunting.parameters import DENSITY_LIMIT, PAPER_DENSITY
from ...gis.translation import tr
from ..algorithm import Algorithm
from ..parameters import number


def declare_minefield(algorithm: Algorithm) -> None:
    """Add DENSITY, at which mines are laid, and SHARE_SURVEYED."""
    algorithm.add(
        number("DENSITY", tr("Mines per km²"), PAPER_DENSITY, 0, DENSITY_LIMIT),
        tr("The average density. The number laid varies by chance."),
    )
    algorithm.add(
        number("SHARE_SURVEYED", tr("Share surveyed"), 1, 0, 1),
        tr("From 0 to 1. The survey covers this share of the width, from the left; the rest is NoData."),
    )
