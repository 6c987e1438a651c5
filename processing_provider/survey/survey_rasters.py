"""Parameters of the algorithms that make or combine p_DC rasters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.messages import UserError
from ...gis.translation import tr
from ..algorithm import Algorithm
from ..parameters import number, table
from ..table_options import declare_encoding

if TYPE_CHECKING:
    from ...core.survey.lateral_range import LateralRange
    from ..inputs import Inputs


def declare_dependence(algorithm: Algorithm) -> None:
    algorithm.add(
        number("DEPENDENCE", tr("Dependence between passes"), 1, 0, 1),
        tr(
            "At 1, a mine that the best pass missed is missed by all, as with one sonar. At 0, passes are independent. "
            "'Combine methods' measures it."
        ),
    )


def declare_sonar(algorithm: Algorithm) -> None:
    algorithm.add(
        table("CURVE", tr("Lateral range curve"), optional=True),
        tr(
            "A table with a column 'range', in metres from the track, and one 'probability'. Give this, or the next "
            "three."
        ),
    )
    algorithm.add(
        number("WIDTH", tr("Swath width A, m"), None, 0.01, 1e5),
        tr("From edge to edge, both sides and the gap included."),
    )
    algorithm.add(
        number("PROBABILITY", tr("Probability B"), None, 0, 1),
        tr("The chance, from 0 to 1, that a mine in the swath is detected and classified."),
    )
    declare_gap_and_error(algorithm)
    declare_encoding(algorithm)


def declare_gap_and_error(algorithm: Algorithm) -> None:
    algorithm.add(
        number("NADIR_GAP", tr("Nadir gap, m"), 0, 0, 1e5), tr("The whole width of the blind strip under the sonar.")
    )
    algorithm.add(
        number("NAVIGATION_ERROR", tr("Navigation error, m"), 0, 0, 1e4),
        tr("The standard deviation of the sonar's position along each axis. It blurs the edges of each pass."),
    )


def read_sonar(inputs: Inputs) -> LateralRange:
    from ...core.survey.lateral_range import LateralRange
    from ...workflows.survey.range_curves import read_curve

    curve = inputs.vector("CURVE")
    gap_m = inputs.number("NADIR_GAP")
    width_m = inputs.optional_number("WIDTH")
    chance = inputs.optional_number("PROBABILITY")
    if curve and width_m is None and chance is None and not gap_m:
        return read_curve(curve, inputs.table_options())
    if not curve and width_m is not None and chance is not None:
        return LateralRange.of_swath(width_m, chance, gap_m)
    raise UserError(
        "Give either a lateral range curve (CURVE), or a swath (WIDTH, PROBABILITY and any NADIR_GAP), but not both."
    )
