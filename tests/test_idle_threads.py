"""Results outlive the threads that made them. QGIS ends a thread after half a minute without work."""

import json
import os
import threading
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingUtils,
    QgsRasterLayer,
)
from qgis.PyQt.QtCore import QThread

from minerisk.scripts import screenshots
from minerisk.scripts.package import build
from minerisk.tests.support.layers import raster, run

DEGREES = "EPSG:4326"


def in_degrees(value):
    if isinstance(value, list):
        return [in_degrees(item) for item in value]
    path = Path(str(value))
    copy = str(Path(path.name).resolve())
    if path.suffix == ".tif":
        gdal.Warp(copy, str(path), dstSRS=DEGREES).Close()
    elif path.suffix == ".gpkg":
        gdal.VectorTranslate(copy, str(path), dstSRS=DEGREES, layers=[path.stem]).Close()
    else:
        return value
    return copy


@pytest.mark.skipif(
    Qgis.versionInt() < 34400 and os.environ.get("QT_QPA_PLATFORM") == "offscreen",
    reason="The window of QGIS 3.40.3 crashes at start without a clipboard. Give it a display and QT_QPA_PLATFORM=xcb.",
)
def test_both_docks_carry_on_with_inputs_in_degrees_in_the_real_qgis(country, tmp_path):
    files = {"OUTPUT_PDC": "made/pdc.tif", "OUTPUT_EVIDENCE": "made/evidence.gpkg", "OUTPUT_PFA": "made/pfa.tif"}
    sea = run("simulatehunt", WIDTH=400, HEIGHT=300, **files)
    p_dc = in_degrees(sea["OUTPUT_PDC"])
    west, step_x, _, north, _, step_y = gdal.Open(p_dc).GetGeoTransform()
    land = {name: in_degrees(value) for name, value in country[0].items() if name != "HUB_FIELDS"}
    job = {
        "idle_ms": 200,
        "desk": land | {"MODEL": "Logistic regression"},
        "hunt": {"PDC": p_dc, "FALSE_ALARM_DENSITY": 25, "EVIDENCE": in_degrees(sea["OUTPUT_EVIDENCE"])},
        "route": [[west + column * step_x, north + 130 * step_y] for column in (70, 330)],
    }
    (tmp_path / "job.json").write_text(json.dumps(job))
    seen = screenshots.tour(build(tmp_path), tmp_path, "own_data.py")
    assert seen["errors"] == []
    assert seen["without_crs"] == []
    assert seen["reopened"] == seen["classes"]
    whole, half = (sum(float(row[1]) for row in rows) for rows in seen["priorities"])
    assert (whole, half) == pytest.approx((100, 50), rel=0.1)
    before, with_a_mine = map(float, seen["remaining"])
    assert with_a_mine > before + 0.5
    over_the_mine, safest = (float(row[1].strip("≥ %")) for row in seen["routes"])
    assert safest < 50 < over_the_mine


class Background(QThread):
    """Runs a prepared algorithm as a task would, and then idles until it is told to end."""

    def __init__(self, work):
        super().__init__()
        self.work = work
        self.done = threading.Event()
        self.may_end = threading.Event()

    def run(self):
        try:
            self.results = self.work()
        finally:
            self.done.set()
        self.may_end.wait()


@pytest.mark.parametrize("output", ["areas.gpkg", "areas.shp", "areas.fgb", "TEMPORARY_OUTPUT"])
@pytest.mark.parametrize("crs", ["EPSG:32634", "+proj=laea +lat_0=42 +lon_0=20 +datum=WGS84"])
def test_an_outputs_crs_outlives_the_thread_that_wrote_it(crs, output):
    scores = QgsRasterLayer(raster("scores", np.random.default_rng(0).random((20, 20)), 100, crs))
    job = {"INPUT": scores, "BUDGET": 1, "OUTPUT": output if output.isupper() else str(Path(output).resolve())}
    algorithm = QgsApplication.processingRegistry().createAlgorithmById("minerisk:priorityareas")
    context = QgsProcessingContext()
    feedback = QgsProcessingFeedback()
    assert algorithm.prepare(job, context, feedback)
    QgsCoordinateReferenceSystem.invalidateCache()  # as if the run had chosen this CRS itself
    thread = Background(lambda: algorithm.runPrepared(job, context, feedback))
    thread.start()
    try:
        assert thread.done.wait(60)
        algorithm.postProcess(context, feedback)
        layer = QgsProcessingUtils.mapLayerFromString(thread.results["OUTPUT"], context)
    finally:
        thread.may_end.set()
        thread.wait()
    assert "PROJCRS" in layer.crs().toWkt(Qgis.CrsWktVariant.Preferred)
