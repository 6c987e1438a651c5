"""minerisk:sonarperformance"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.messages import UserError, mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..learning_inputs import declare_model_input, declare_seed, named_layers
from ..parameters import column, model_output, number, polygons, raster, raster_output, rasters, report, shapes, text
from ..table_options import declare_table_reading

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class SonarPerformance(Algorithm):
    ID = "sonarperformance"
    TITLE = mark("p_DC from a sonar mosaic")
    GROUP = groups.SEA_STEPS
    SUMMARY = mark("Learns p_DC and p_FA from calibration targets, and maps them over a mosaic.")
    TAGS = mark("sonar,mosaic,through the sensor,texture,seabed,calibration")
    HELP = (
        mark(
            "Measures the brightness and texture of the seabed around each cell, and learns from your own calibration "
            "targets how often a mine is found on such seabed. Give the targets that were missed too. The saved "
            "mapping serves for further mosaics of the same sonar and processing."
        ),
        mark(
            "Where the mosaic has no data, or the seabed is unlike that of any target, there is no p_DC. Read the "
            "report's held-out calibration before you rely on it. The method has not been validated on real targets."
        ),
    )

    def declare(self) -> None:
        self.add(raster("MOSAIC", tr("Sonar mosaic")), tr("Backscatter or intensity, in its first band."))
        self.add(
            rasters("RASTERS", tr("Further rasters"), optional=True),
            tr("Depth, range from the track, image quality and the like. Each gives the value of its first band."),
        )
        self.add(
            shapes("TARGETS", tr("Calibration targets"), True),
            tr("Every target that was laid, found or not. Give these or a mapping."),
        )
        self.add(
            column("DETECTED_FIELD", tr("Field: detected"), "TARGETS"),
            tr("Yes where the target was detected and classified, else no. By default it is the field 'detected'."),
        )
        self.add(
            shapes("FALSE_ALARMS", tr("False alarms"), True),
            tr("Every contact that proved not to be a target. Without them there is no p_FA."),
        )
        self.add(
            polygons("AREA", tr("Area in which false alarms were recorded"), True),
            tr("By default it is the whole mosaic."),
        )
        declare_model_input(self, tr("A mapping from an earlier run, instead of targets."), True)
        self.add(
            number("CELL_SIZE", tr("Cell size, m"), 2, 0.01, 1e4), tr("It is rounded to whole pixels of the mosaic.")
        )
        self.add(
            number("WINDOW", tr("Window, m"), 20, 0.1, 1e5),
            tr("Texture is measured in a square this wide, of at least seven cells, and in one three times as wide."),
            True,
        )
        self.add(
            text("RASTER_NAMES", tr("Names of the rasters")),
            tr("In order, separated by commas. Features take these names instead of their layers' own."),
            True,
        )
        declare_table_reading(self, columns=False)
        declare_seed(self)
        self.add(
            raster_output("OUTPUT_PDC", tr("p_DC")),
            tr("The chance of detection and classification. NoData is not surveyed."),
        )
        self.add(
            raster_output("OUTPUT_PFA", tr("p_FA"), optional=True),
            tr("It is written only if the mapping has learnt from false alarms."),
        )
        self.add(model_output(tr("Mapping"), optional=True), tr("Plain data, to apply to further mosaics."))
        self.add(report(), tr("One HTML file with the held-out calibration and the map."))
        self.add_numbers(
            BRIER=tr("Brier score on held-out targets"),
            CONSTANT_BRIER=tr("Brier score of a constant p_DC"),
            MEAN_PDC=tr("Mean p_DC of the surveyed water"),
            UNCALIBRATED_SHARE=tr("Share of the mosaic that is unlike the seabed of any target"),
        )

    def read(self, inputs: Inputs) -> None:
        from ...workflows.quantities import Quantity
        from ...workflows.survey.mosaic import Mosaic
        from ...workflows.survey.mosaic_calibration import CalibrationRecords
        from ...workflows.survey.sonar_performance import PerformanceRequest

        backscatter = inputs.required("MOSAIC", inputs.raster("MOSAIC", Quantity.BACKSCATTER))
        calibration_path = inputs.file("MODEL")
        further_rasters = named_layers(inputs.rasters("RASTERS"), inputs, "RASTER_NAMES")
        targets = inputs.shapes("TARGETS")
        false_alarms = inputs.shapes("FALSE_ALARMS")
        area = inputs.shapes("AREA")
        if calibration_path and not targets and not false_alarms:
            self._request = PerformanceRequest.with_saved_calibration(backscatter, further_rasters, calibration_path)
        elif targets and not calibration_path:
            cell_m = inputs.number("CELL_SIZE")
            mosaic = Mosaic.with_cell_size(backscatter, further_rasters, cell_m, inputs.number("WINDOW"))
            detected_field = inputs.text("DETECTED_FIELD") or "detected"
            records = CalibrationRecords(targets, detected_field, false_alarms, area, inputs.integer("SEED"))
            self._request = PerformanceRequest(mosaic, records)
        else:
            raise UserError(
                "Give either calibration targets with any false alarms, or a mapping (MODEL), but not both."
            )
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.survey.sonar_report import sonar_warnings, write_sonar_report
        from ...presentation.survey.styles import style_p_dc
        from ...workflows.survey.sonar_performance import PerformancePaths, map_sonar_performance

        paths = PerformancePaths(
            p_dc=outputs.path("OUTPUT_PDC"),
            p_fa=outputs.path_if("OUTPUT_PFA", self._request.gives_p_fa),
            calibration=outputs.path("OUTPUT_MODEL") if outputs.wanted("OUTPUT_MODEL") else None,
        )
        result = map_sonar_performance(self._request, paths, progress)
        style_p_dc(paths.p_dc)
        if outputs.wanted("OUTPUT_REPORT"):
            report_path = outputs.path("OUTPUT_REPORT")
            write_sonar_report(report_path, paths.p_dc, result, self._settings, progress.part(0.95, 1))
        progress.log(sonar_warnings(result), result.notes)
        held_out = result.validation.held_out_targets if result.validation else None
        return {
            "BRIER": held_out.brier_score(held_out.probabilities) if held_out else None,
            "CONSTANT_BRIER": held_out.brier_score(held_out.baseline_probabilities) if held_out else None,
            "MEAN_PDC": result.mean_p_dc,
            "UNCALIBRATED_SHARE": result.uncalibrated_share,
        }
