"""minerisk:trackcoverage"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterBoolean

from ...core.messages import UserError, mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import lines, number, polygons, raster, raster_output
from ..table_options import declare_table_crs
from .sonar_parameters import declare_dependence, declare_sonar, read_lateral_range

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class TrackCoverage(Algorithm):
    ID = "trackcoverage"
    TITLE = mark("p_DC from survey tracks")
    GROUP = groups.SEA_STEPS
    SUMMARY = mark("Turns the tracks of a sonar and its lateral range curve into a p_DC raster.")
    TAGS = mark("sonar,tracks,swath,coverage,lateral range,nadir")
    HELP = (
        mark(
            "Each pass covers the seabed abeam of it, by its distance from the track. Nothing is covered beyond the "
            "ends of a pass, across a gap between the parts of a track, or in a turn tighter than the sonar's reach."
        ),
        mark("Stray fixes and jumps in a logged track cover nothing, and the log counts them."),
        mark("Give only the stretches on which the sonar was recording. The result feeds 'Map remaining mines'."),
    )

    def declare(self) -> None:
        self.add(lines("TRACKS", tr("Survey tracks")), tr("Lines along which the sonar was recording."))
        declare_sonar(self)
        declare_dependence(self)
        declare_table_crs(self)
        self.add(
            number("CELL_SIZE", tr("Cell size, m"), 2, 0.01, 1e4),
            tr("Of the output, unless it takes the grid of a raster."),
        )
        self.add(
            raster("GRID", tr("Take the grid of"), optional=True),
            tr("A raster whose extent and pixels the output gets."),
        )
        self.add(
            QgsProcessingParameterBoolean("EXTEND", tr("Extend that grid over the tracks"), False),
            tr("Otherwise what they cover beyond it is left out, and the log gives their length there."),
            True,
        )
        self.add(
            polygons("AREA", tr("Extend that grid over an area"), True),
            tr("The area that the mines will be mapped in."),
            True,
        )
        self.add(
            raster_output("OUTPUT", tr("p_DC")), tr("The chance of detection and classification. 0 is not surveyed.")
        )
        self.add_numbers(SURVEYED_AREA=tr("Area surveyed, km²"), MEAN_PDC=tr("Mean p_DC of the surveyed water"))

    def read(self, inputs: Inputs) -> None:
        from ...core.survey.sonar import Sonar
        from ...gis.vector.area import Area
        from ...workflows.survey.track_coverage import GivenGrid, TrackCoverageRequest

        tracks = inputs.required("TRACKS", inputs.shapes("TRACKS"))
        sonar = Sonar(read_lateral_range(inputs), inputs.number("NAVIGATION_ERROR"), inputs.number("DEPENDENCE"))
        grid_raster = inputs.raster("GRID")
        area_layer = inputs.shapes("AREA")
        cells: GivenGrid | float
        if grid_raster:
            area = Area.of(area_layer.read()) if area_layer else None
            cells = GivenGrid(grid_raster.grid, area, inputs.flag("EXTEND"))
        elif area_layer:
            raise UserError("An area (AREA) only extends the grid of a raster (GRID). Give that too, or neither.")
        else:
            cells = inputs.number("CELL_SIZE")
        self._request = TrackCoverageRequest(tracks, sonar, cells)

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.survey.styles import style_p_dc
        from ...workflows.survey.track_coverage import map_track_coverage

        path = outputs.path("OUTPUT")
        result = map_track_coverage(self._request, path, progress)
        style_p_dc(path)
        progress.log(result.warnings, result.notes)
        return {"SURVEYED_AREA": result.surveyed_km2, "MEAN_PDC": result.mean_p_dc}
