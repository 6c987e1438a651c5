"""minerisk:plansearch"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.messages import UserError, mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import Source, choice, number, raster, raster_output, report, sink, table
from ..routes.route_inputs import read_known_contacts
from ..survey.sonar_parameters import declare_gap_and_error
from ..table_options import declare_encoding, declare_table_crs

if TYPE_CHECKING:
    from ...core.survey.sonar import Sonar
    from ...gis.progress import Progress
    from ...gis.raster.reader import Raster
    from ..inputs import Inputs
    from ..outputs import Outputs

_KINDS = (mark("Tell from the raster"), mark("One lost object"), mark("Remaining mines"))
#: For each of those kinds, whether the map is one of mines. None leaves that to the raster.
_IS_MINE_MAP = (None, False, True)


class PlanSearch(Algorithm):
    ID = "plansearch"
    TITLE = mark("Plan a search")
    GROUP = groups.START
    SUMMARY = mark("Ranks boxes to search within a budget, with their tracks and chance of success.")
    TAGS = mark("search,sortie,plan,effort,lawn-mower,tracks,GPX,Blackwell")
    HELP = (
        mark(
            "Looks first where an hour finds most. For a lost object the aim is the chance of finding it. For a "
            "remaining-mine map it is the number of mines found: known contacts are skipped, and surveyed water is "
            "worth only what the new search adds."
        ),
        mark(
            "The effort raster is the best plan cell by cell. The boxes and tracks are what a crew can follow, with "
            "turns and transits counted. They know nothing of depth or known mines: make those NoData in the cost "
            "raster."
        ),
        mark(
            "With a swath width, a nadir gap or a navigation error, the tracks are laid where they cover most of what "
            "is left, such as the gaps of the last sortie, and each box is credited only with what its tracks cover."
        ),
    )

    def declare(self) -> None:
        self.add(
            raster("INPUT", tr("Probability map")), tr("Of a lost object, on any scale, or from 'Map remaining mines'.")
        )
        self.add(
            raster("DETECTION", tr("Probability of detection"), optional=True),
            tr("The chance that one pass finds what lies in its swath. Give this, or one figure for everywhere."),
        )
        self.add(
            number("PROBABILITY", tr("Probability of detection everywhere"), None, 0, 1),
            tr("From 0 to 1, instead of a raster."),
        )
        self.add(number("BUDGET", tr("Budget, hours"), 8, 1e-9, 1e9), tr("The plan takes no longer than this."))
        self.add(number("SPACING", tr("Track spacing, m"), 50, 0.1, 1e5), tr("From one track to the next."))
        self.add(
            number("WIDTH", tr("Swath width A, m"), None, 0.01, 1e5),
            tr("From edge to edge, both sides and the gap included. By default it is the track spacing."),
        )
        declare_gap_and_error(self)
        declare_encoding(self)
        declare_table_crs(self)
        self.add(number("SPEED", tr("Speed, knots"), 4, 0.001, 1000), tr("Over the ground, along the tracks."))
        self.add(
            raster("COST", tr("Hours for each km²"), optional=True),
            tr("For one search, instead of what speed and spacing give. NoData cannot be searched."),
        )
        self.add(
            table("CONTACTS", tr("Contacts by risk"), optional=True),
            tr("From the run that made a remaining-mine map. Without them, contacts are told from the map itself."),
        )
        self.add(
            number("TURN_TIME", tr("Minutes for each turn"), 1, 0, 1e4),
            tr("From the end of one track to the start of the next."),
            True,
        )
        self.add(
            number("TRANSIT_TIME", tr("Minutes to reach each box"), 5, 0, 1e6),
            tr("A longer transit gives fewer and larger boxes."),
            True,
        )
        self.add(
            number("DEPENDENCE", tr("Dependence between passes"), None, 0, 1),
            tr("As in 'Combine surveys'. By default it is 1 for remaining mines, and 0 for a lost object."),
            True,
        )
        self.add(
            choice("KIND", tr("Kind of map"), _KINDS),
            tr("The cells of a remaining-mine map are independent, and are not scaled to add up to 1."),
            True,
        )
        self.add(raster_output("OUTPUT", tr("Effort")), tr("The number of looks at each cell in the best plan."))
        self.add(
            raster_output("OUTPUT_ORDER", tr("Order"), optional=True),
            tr("The rank of each cell's first look, from 1. It is 0 outside the plan."),
        )
        self.add(
            sink("OUTPUT_TRACKS", tr("Planned tracks"), Source.VectorLine, optional=True),
            tr("Lawn-mower tracks for each box. Save them as GPX for a plotter."),
        )
        self.add(
            sink("OUTPUT_BOXES", tr("Search boxes"), Source.VectorPolygon, optional=True),
            tr("In the order to search them, with their hours and gains."),
        )
        self.add(
            sink("OUTPUT_CURVE", tr("Success against effort"), Source.Vector, True, False),
            tr("After each box: the hours, the success, and that of an even search."),
        )
        self.add(report(), tr("One HTML file with the success curve, the map and the boxes."))
        self.add_numbers(
            SUCCESS=tr("Chance of finding the object, or share of the undiscovered mines found"),
            EXPECTED_FOUND=tr("Number expected to be found"),
            HOURS=tr("Hours that the boxes take"),
            EVEN_SUCCESS=tr("Success of an even search for as long"),
            IDEAL_SUCCESS=tr("Success of the best plan cell by cell"),
        )

    def read(self, inputs: Inputs) -> None:
        from ...core.search.layout import Vehicle
        from ...workflows.quantities import Quantity
        from ...workflows.search.gain_grid import SearchLayers
        from ...workflows.search.map_kinds import choose_band_to_search
        from ...workflows.search.plan import SearchRequest

        probability_map, is_mine_map = choose_band_to_search(
            inputs.required("INPUT", inputs.raster("INPUT")), _IS_MINE_MAP[inputs.choice("KIND")], inputs.label("INPUT")
        )
        detection = _read_detection(inputs)
        budget_h = inputs.number("BUDGET")
        dependence = inputs.optional_number("DEPENDENCE")
        if dependence is None:
            dependence = 1.0 if is_mine_map else 0.0
        vehicle = Vehicle(
            spacing_m=inputs.number("SPACING"),
            speed_kn=inputs.number("SPEED"),
            turn_h=inputs.number("TURN_TIME") / 60,
            transit_h=inputs.number("TRANSIT_TIME") / 60,
        )
        sonar, detection = _read_uneven_swath(inputs, detection, vehicle.spacing_m, dependence)
        layers = SearchLayers(
            probability_map=probability_map,
            is_mine_map=is_mine_map,
            detection=detection,
            hours_per_km2=inputs.raster("COST", Quantity.COST) or vehicle.hours_per_km2,
            dependence=dependence,
            contacts=read_known_contacts(inputs),
            sonar=sonar,
        )
        self._request = SearchRequest(layers, vehicle, budget_h)
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.search.plan_report import write_plan_report
        from ...presentation.search.plan_summary import plan_notes, plan_summary, plan_warnings
        from ...presentation.search.plan_tables import boxes_table, success_curve_table, tracks_table
        from ...presentation.search.styles import style_effort, style_order
        from ...workflows.search.plan import plan_search

        effort_path = outputs.path("OUTPUT")
        order_path = outputs.path("OUTPUT_ORDER") if outputs.wanted("OUTPUT_ORDER") else None
        plan = plan_search(self._request, effort_path, order_path, progress)
        style_effort(effort_path, plan.ideal.looks)
        if order_path:
            style_order(order_path, plan.ideal.looks)
        tables = {"OUTPUT_BOXES": boxes_table, "OUTPUT_TRACKS": tracks_table, "OUTPUT_CURVE": success_curve_table}
        for name, make_table in tables.items():
            if outputs.wanted(name):
                outputs.add_table(name, make_table(plan))
        if outputs.wanted("OUTPUT_REPORT"):
            write_plan_report(outputs.path("OUTPUT_REPORT"), plan, self._settings)
        progress.log(plan_warnings(plan), [plan_summary(plan), *plan_notes(plan)])
        return {
            "SUCCESS": plan.success,
            "EVEN_SUCCESS": float(plan.even_success(plan.hours)),
            "IDEAL_SUCCESS": plan.ideal_success,
            "EXPECTED_FOUND": plan.gain,
            "HOURS": plan.hours,
        }


def _read_detection(inputs: Inputs) -> Raster | float:
    """Return the probability of detection, as a raster or as one figure. Exactly one of them must be given."""
    from ...workflows.quantities import Quantity

    offered = (inputs.raster("DETECTION", Quantity.P_DC), inputs.optional_number("PROBABILITY"))
    given = [value for value in offered if value is not None]
    if len(given) != 1:
        raise UserError("Give either a detection raster (DETECTION) or one probability (PROBABILITY), but not both.")
    return given[0]


def _read_uneven_swath(
    inputs: Inputs, detection: Raster | float, spacing_m: float, dependence: float
) -> tuple[Sonar | None, Raster | float]:
    """Return the sonar, if a width, a gap or an error is given, and the `detection` of `SearchLayers` to go with it.

    One probability above 0 goes into the sonar's curve, so that overlapping lanes combine as passes do. A raster, or a
    probability of 0, stays a factor on a curve that is 1 throughout the swath.
    """
    from ...core.survey.lateral_range import LateralRangeCurve
    from ...core.survey.sonar import Sonar

    width_m = inputs.optional_number("WIDTH")
    nadir_gap_m = inputs.number("NADIR_GAP")
    error_m = inputs.number("NAVIGATION_ERROR")
    if not (width_m or nadir_gap_m or error_m):
        return None, detection
    swath_p_dc = 1.0
    if isinstance(detection, float) and detection:
        swath_p_dc = detection
        detection = 1.0
    curve = LateralRangeCurve.from_swath(width_m or spacing_m, swath_p_dc, nadir_gap_m)
    return Sonar(curve, error_m, dependence), detection
