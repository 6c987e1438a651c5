"""The parameters that describe a sonar and its passes, which several algorithms share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.messages import UserError
from ...gis.translation import tr
from ..algorithm import Algorithm
from ..parameters import number, table
from ..table_options import declare_encoding

if TYPE_CHECKING:
    from ...core.survey.lateral_range import LateralRangeCurve
    from ..inputs import Inputs


def declare_dependence(algorithm: Algorithm) -> None:
    """Add the dependence between passes, which is full by default."""
    algorithm.add(
        number("DEPENDENCE", tr("Dependence between passes"), 1, 0, 1),
        tr(
            "At 1, a mine that the best pass missed is missed by all, as with one sonar. At 0, passes are independent. "
            "'Combine methods' measures it."
        ),
    )


def declare_sonar(algorithm: Algorithm) -> None:
    """Add a lateral range curve, as a table or as a swath, and the navigation error."""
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
    """Add the nadir gap and the navigation error."""
    algorithm.add(
        number("NADIR_GAP", tr("Nadir gap, m"), 0, 0, 1e5), tr("The whole width of the blind strip under the sonar.")
    )
    algorithm.add(
        number("NAVIGATION_ERROR", tr("Navigation error, m"), 0, 0, 1e4),
        tr("The standard deviation of the sonar's position along each axis. It blurs the edges of each pass."),
    )


def read_lateral_range(inputs: Inputs) -> LateralRangeCurve:
    """Return the curve that the parameters of `declare_sonar` give: from a table or from a swath, but not both."""
    from ...core.survey.lateral_range import LateralRangeCurve
    from ...workflows.survey.range_curves import read_range_curve

    curve_table = inputs.vector("CURVE")
    nadir_gap_m = inputs.number("NADIR_GAP")
    width_m = inputs.optional_number("WIDTH")
    probability = inputs.optional_number("PROBABILITY")
    if curve_table and width_m is None and probability is None and not nadir_gap_m:
        return read_range_curve(curve_table, inputs.table_options())
    if not curve_table and width_m is not None and probability is not None:
        return LateralRangeCurve.from_swath(width_m, probability, nadir_gap_m)
    raise UserError(
        "Give either a lateral range curve (CURVE), or a swath (WIDTH, PROBABILITY and any NADIR_GAP), but not both."
    )
