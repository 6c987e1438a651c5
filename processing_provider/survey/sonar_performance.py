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
        from ...core.survey.calibration_format import MAPPING_FORMAT
        from ...gis.files.model_files import load_as
        from ...workflows.quantities import Quantity
        from ...workflows.survey.sonar_performance import Mosaic

        mosaic = inputs.required("MOSAIC", inputs.raster("MOSAIC", Quantity.BACKSCATTER))
        path = inputs.file("MODEL")
        further = named_layers(inputs.rasters("RASTERS"), inputs, "RASTER_NAMES")
        self._targets, self._alarms, self._area = map(inputs.shapes, ("TARGETS", "FALSE_ALARMS", "AREA"))
        if bool(path) == bool(self._targets) or (path and self._alarms):
            raise UserError(
                "Give either calibration targets with any false alarms, or a mapping (MODEL), but not both."
            )
        self._mapping = load_as(MAPPING_FORMAT, path) if path else None
        if self._mapping:
            self._mosaic = Mosaic.for_mapping(mosaic, further, self._mapping)
        else:
            self._mosaic = Mosaic.with_cells(mosaic, further, inputs.number("CELL_SIZE"), inputs.number("WINDOW"))
            self._field = inputs.text("DETECTED_FIELD") or "detected"
            self._seed = inputs.integer("SEED")
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...core.survey.calibration_format import MAPPING_FORMAT
        from ...gis.files.model_files import save_as
        from ...gis.vector.area import Area
        from ...presentation.survey.sonar_report import sonar_warnings, write_sonar_report
        from ...workflows.survey.sonar_performance import calibrate, detections, write_performance

        mapping: Any = self._mapping
        calibration = None
        if self._targets:
            targets = self._targets.read([self._field])
            alarms = self._alarms.read() if self._alarms else None
            for layer in filter(None, (targets, alarms)):
                layer.require_every_geometry()
            targets = targets.part_by_part()
            alarms = alarms.part_by_part() if alarms else None
            area = Area.of(self._area.read()) if self._area else None
            calibration = calibrate(
                self._mosaic, targets, detections(targets, self._field), alarms, area, self._seed, progress.part(0, 0.4)
            )
            mapping = calibration.mapping
        p_dc = outputs.path("OUTPUT_PDC")
        p_fa = outputs.path_if("OUTPUT_PFA", bool(mapping.alarms))
        mean, unlike = write_performance(p_dc, p_fa, self._mosaic, mapping, progress.part(0.4, 0.95))
        if outputs.wanted("OUTPUT_MODEL"):
            save_as(MAPPING_FORMAT, mapping, {"features": mapping.encoder.names}, outputs.path("OUTPUT_MODEL"))
        warnings = sonar_warnings(calibration, unlike)
        if outputs.wanted("OUTPUT_REPORT"):
            write_sonar_report(
                outputs.path("OUTPUT_REPORT"), p_dc, calibration, warnings, self._settings, progress.part(0.95, 1)
            )
        progress.log(warnings, calibration.notes if calibration else [])
        held = calibration.detection if calibration else None
        scores = {"BRIER": held and held.brier(held.chances), "CONSTANT_BRIER": held and held.brier(held.constant)}
        return scores | {"MEAN_PDC": mean, "UNCALIBRATED_SHARE": unlike}
