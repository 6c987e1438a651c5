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
from . import survey_rasters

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
        survey_rasters.declare_sonar(self)
        survey_rasters.declare_dependence(self)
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
        from ...core.survey.tracks import Sonar
        from ...gis.vector.area import Area
        from ...workflows.survey.track_coverage import GivenGrid

        self._tracks = inputs.required("TRACKS", inputs.shapes("TRACKS"))
        curve = survey_rasters.read_sonar(inputs)
        self._sonar = Sonar(curve, inputs.number("NAVIGATION_ERROR"), inputs.number("DEPENDENCE"))
        model = inputs.raster("GRID")
        area = inputs.shapes("AREA")
        if area and not model:
            raise UserError("An area (AREA) only extends the grid of a raster (GRID). Give that too, or neither.")
        self._cells = (
            GivenGrid(model.grid, Area.of(area.read()) if area else None, inputs.flag("EXTEND"))
            if model
            else inputs.number("CELL_SIZE")
        )

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...workflows.survey.track_coverage import cover_tracks

        tracks = self._tracks.read((), progress.check)
        swept = cover_tracks(outputs.path("OUTPUT"), tracks, self._sonar, self._cells, progress)
        progress.log(swept.warnings, swept.notes)
        return {"SURVEYED_AREA": swept.surveyed_km2, "MEAN_PDC": swept.mean_p_dc}
