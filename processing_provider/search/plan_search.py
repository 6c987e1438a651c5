"""minerisk:plansearch"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.messages import UserError, mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import Source, choice, number, raster, raster_output, report, sink, table
from ..routes.route_inputs import read_known_contacts
from ..survey.survey_rasters import declare_gap_and_error
from ..table_options import declare_encoding, declare_table_crs

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs

_KINDS = (mark("Tell from the raster"), mark("One lost object"), mark("Remaining mines"))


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
        from ...core.survey.lateral_range import LateralRange
        from ...core.survey.tracks import Sonar
        from ...workflows.quantities import Quantity
        from ...workflows.search.gain_grid import SearchLayers
        from ...workflows.search.layout import Vehicle
        from ...workflows.search.map_kinds import map_to_search

        chances, of_mines = map_to_search(
            inputs.required("INPUT", inputs.raster("INPUT")),
            (None, False, True)[inputs.choice("KIND")],
            inputs.label("INPUT"),
        )
        offered = (inputs.raster("DETECTION", Quantity.P_DC), inputs.optional_number("PROBABILITY"))
        given = [value for value in offered if value is not None]
        if len(given) != 1:
            raise UserError(
                "Give either a detection raster (DETECTION) or one probability (PROBABILITY), but not both."
            )
        self._budget_h = inputs.number("BUDGET")
        dependence = inputs.optional_number("DEPENDENCE")
        self._vehicle = Vehicle(
            inputs.number("SPACING"),
            inputs.number("SPEED"),
            inputs.number("TURN_TIME") / 60,
            inputs.number("TRANSIT_TIME") / 60,
        )
        dependence = float(of_mines) if dependence is None else dependence
        width_m = inputs.optional_number("WIDTH")
        gap_m = inputs.number("NADIR_GAP")
        error_m = inputs.number("NAVIGATION_ERROR")
        detection = given[0]
        sonar = None
        if width_m or gap_m or error_m:
            chance, detection = (detection, 1.0) if isinstance(detection, float) and detection else (1.0, detection)
            sonar = Sonar(LateralRange.of_swath(width_m or self._vehicle.spacing_m, chance, gap_m), error_m, dependence)
        self._layers = SearchLayers(
            chances,
            of_mines,
            detection,
            inputs.raster("COST", Quantity.COST) or self._vehicle.hours_per_km2,
            dependence,
            read_known_contacts(inputs),
            sonar,
        )
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.search.plan_report import plan_notes, plan_summary, plan_warnings, write_plan_report
        from ...workflows.search.gain_grid import weigh_prospects
        from ...workflows.search.plan import Plan

        prospects = weigh_prospects(self._layers, self._vehicle.spacing_m, progress.part(0, 0.4))
        plan = Plan(prospects, self._vehicle, self._budget_h, outputs.wanted("OUTPUT_ORDER"), progress.part(0.4, 0.8))
        plan.write_effort(outputs.path("OUTPUT"), progress)
        if outputs.wanted("OUTPUT_ORDER"):
            plan.write_order(outputs.path("OUTPUT_ORDER"), progress)
        for name, made in (
            ("OUTPUT_BOXES", plan.boxes_table),
            ("OUTPUT_TRACKS", plan.tracks_table),
            ("OUTPUT_CURVE", plan.curve_table),
        ):
            if outputs.wanted(name):
                outputs.add_table(name, made())
        summary = plan_summary(plan, self._layers.of_mines)
        warnings = plan_warnings(plan, self._budget_h)
        if outputs.wanted("OUTPUT_REPORT"):
            write_plan_report(outputs.path("OUTPUT_REPORT"), plan, summary, warnings, self._settings)
        progress.log(warnings, [summary, *plan_notes(plan)])
        found = float(plan.found[-1])
        hours = float(plan.hours[-1])
        shares = {"SUCCESS": found, "EVEN_SUCCESS": float(plan.even_found(hours)), "IDEAL_SUCCESS": plan.ideal.found}
        return {name: float(prospects.share(value)) for name, value in shares.items()} | {
            "EXPECTED_FOUND": found,
            "HOURS": hours,
        }
