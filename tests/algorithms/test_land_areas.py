"""Every area in km² is the true area, whatever the cells. Shapely's own overlay is the oracle."""

import json
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal, osr
from pytest import approx
from qgis.core import QgsVectorLayer

from minerisk.core.desk.overlay import without_overlaps
from minerisk.tests.support import desk
from minerisk.tests.support.desk import (
    CANCELLED,
    RECORDED,
    RELEASED,
    REST_OF_HAZARD_CELLS,
    class_table,
    column,
    layer,
    output,
    shapes_of,
    square,
)
from minerisk.tests.support.layers import X0, Y0, Log, bands, raster, reprojected, run

CANTON = shapely.Point(X0 + 10_130, Y0 + 9_870).buffer(6000).difference(square(9000, 9000, 730))
STATUSES = ("open", "cleared", "cancelled")


class WarningsOnlyLog(Log):
    def pushInfo(self, text):
        pass


def random_discs(seed, count):
    random = np.random.default_rng(seed)
    return shapely.buffer(
        shapely.points(random.uniform(0, 20_000, (count, 2)) + np.array([X0, Y0])), random.uniform(30, 1100, count)
    )


RECORDS = random_discs(0, 150)
RECORD_STATUSES = np.resize(STATUSES, 150)


def records():
    return {"HAZARDS": layer(RECORDS, status=RECORD_STATUSES.tolist()), "STATUS_FIELD": "status"}


def assert_true_areas(table, area, rel=1e-4):
    """Check a table of classes against Shapely's overlay of the records with the area."""
    recorded, cleared, cancelled = (shapely.union_all(RECORDS[status == RECORD_STATUSES]) & area for status in STATUSES)
    expected = [recorded, cleared - recorded, cancelled - cleared - recorded]
    areas = class_table(table)
    assert [areas[code] for code in (RECORDED, RELEASED, CANCELLED)] == approx(shapely.area(expected) / 1e6, rel=rel)
    assert sum(areas.values()) == approx(area.area / 1e6, rel=rel)
    inside = RECORD_STATUSES[shapely.intersects(area, RECORDS)].tolist()
    counts = class_table(table, "records")
    assert [counts[code] for code in (RECORDED, RELEASED, CANCELLED)] == list(map(inside.count, STATUSES))


@pytest.fixture(scope="module")
def canton(plugin, tmp_path_factory):
    """A run for one round canton, with the records of all the land around it."""
    folder = tmp_path_factory.mktemp("canton")
    log = WarningsOnlyLog()
    road = layer([shapely.LineString([(X0, Y0), (X0 + 20_000, Y0 + 15_000)])], "road")
    files = {"OUTPUT": "s.tif", "OUTPUT_CLASSES": "c.tif", "OUTPUT_TABLE": "t.gpkg", "OUTPUT_REPORT": "r.html"}
    result = run(
        "deskassessment",
        **records(),
        AREA=layer([CANTON]),
        HUBS=[road],
        MODEL=desk.LOGISTIC,
        NEARNESS=False,
        CONTEXT=False,
        COUNT=100,
        log=log,
        **{name: folder / file for name, file in files.items()},
    )
    return result | {"log": log}


@given(st.integers(0, 1000))
def test_parts_without_overlaps_cover_the_same_ground_once(seed):
    shapes = np.tile(random_discs(seed, 40), 2)
    parts, owners = without_overlaps(shapes)
    assert shapely.area(parts).sum() == approx(shapely.union_all(shapes).area)
    assert shapely.area(parts[owners == 0]).sum() == approx(shapes[0].area)


def test_a_run_for_one_canton_counts_and_draws_nothing_outside_it(canton):
    assert_true_areas(canton["OUTPUT_TABLE"], CANTON)
    assert np.array_equal(bands(canton["OUTPUT_CLASSES"]) == 0, np.isnan(bands(canton["OUTPUT"])[0]))
    assert "outside the area" not in canton["log"]


def test_the_rest_of_the_hazards_cells_is_a_row_of_its_own(canton):
    centres = desk.centres(canton["OUTPUT"])
    centres = centres[desk.at(canton["OUTPUT_CLASSES"], centres) == RECORDED]
    cells = shapely.union_all(shapely.box(*(centres - 250).T, *(centres + 250).T))
    rest_km2 = ((cells & CANTON) - shapely.union_all(RECORDS)).area / 1e6
    areas = class_table(canton["OUTPUT_TABLE"])
    assert areas[REST_OF_HAZARD_CELLS] == approx(rest_km2, rel=1e-4)
    page = Path(canton["OUTPUT_REPORT"]).read_text(encoding="utf-8")
    order = [
        "Recorded hazard</td>",
        f">{areas[RECORDED]:.1f}<",
        "Rest of hazard cells",
        f">{rest_km2:.1f}<",
        "Very high",
    ]
    assert [page.index(text) for text in order] == sorted(page.index(text) for text in order)


def test_a_clipped_score_raster_counts_only_what_is_left(canton):
    window = shapely.box(X0 + 4000, Y0 + 6000, X0 + 11_000, Y0 + 12_000)
    west, south, east, north = window.bounds
    gdal.Translate("part.tif", canton["OUTPUT"], projWin=(west, north, east, south))
    output("classifyrisk", INPUT="part.tif", **records(), OUTPUT_TABLE="t.gpkg")
    assert_true_areas("t.gpkg", CANTON & window)


def test_score_rasters_of_two_districts_can_be_merged(canton):
    for name, size in (("west.tif", 10), ("east.tif", 20)):
        gdal.Translate(
            name, canton["OUTPUT"], metadataOptions=[f"MINERISK_MAPPED_AREA={size}", f"MINERISK_CAPTURE_CURVE={size}"]
        ).Close()
    gdal.Warp("merged.tif", ["west.tif", "east.tif"]).Close()
    whole = bands(output("classifyrisk", INPUT=canton["OUTPUT"], OUTPUT="c.tif"))
    merged = bands(output("classifyrisk", INPUT="merged.tif", OUTPUT="c.tif"))
    assert (merged == whole).all()


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857"])
def test_areas_are_true_on_a_raster_in_degrees_or_web_mercator(crs):
    """UTM's own areas are 0.08% short here."""
    source = raster("utm", np.full((100, 100), 0.5), transform=(X0, 200, 0, Y0 + 20_000, 0, -200))
    gdal.Warp("whole.tif", source, dstSRS=crs)
    gdal.Translate("s.tif", "whole.tif", srcWin=(10, 10, 60, 50))
    corners = gdal.Info("s.tif", format="json")["cornerCoordinates"]
    frame = shapely.box(*corners["lowerLeft"], *corners["upperRight"])
    [area] = shapes_of(reprojected(layer([frame.segmentize(frame.length / 100)], crs=crs), "EPSG:32632"))
    output("classifyrisk", INPUT="s.tif", **records(), OUTPUT_TABLE="t.gpkg")
    assert_true_areas("t.gpkg", area, rel=1.5e-3)
    tasks = output("priorityareas", INPUT="s.tif", BUDGET=10, PATCH_SIZE=5)
    assert column(tasks, "area_km2") == approx(
        shapely.area(shapes_of(reprojected(tasks, "EPSG:32632"))) / 1e6, rel=1.5e-3
    )


def test_areas_are_true_far_from_the_middle_of_a_utm_zone():
    """Lengths there are 0.9996 (1 + x² / 2R²) of true, so areas are 0.4% too large."""
    west = 930_000
    scores = raster("s", np.full((20, 20), 0.5), transform=(west, 500, 0, 5_310_000, 0, -500))
    hazard = shapely.box(west + 4000, 5_304_000, west + 6000, 5_306_000)
    stretch = (0.9996 * (1 + (435 / 0.9996) ** 2 / (2 * 6381**2))) ** 2
    output("classifyrisk", INPUT=scores, HAZARDS=layer([hazard]), OUTPUT_TABLE="t.gpkg")
    areas = class_table("t.gpkg")
    assert [areas[RECORDED], sum(areas.values())] == approx([4 / stretch, 100 / stretch], rel=1e-4)
    tasked = run("priorityareas", INPUT=scores, BUDGET=200, OUTPUT="p.gpkg")
    assert tasked["TOTAL_AREA"] == approx(100 / stretch, rel=1e-4)


@pytest.mark.parametrize("scale", [0.998, 1.002])
def test_priority_areas_keep_their_cells_and_their_budget_where_the_scale_is_not_true(scale):
    crs = f"+proj=tmerc +lon_0=9 +k={scale} +x_0=500000 +datum=WGS84"
    gdal.Translate("s.tif", raster("utm", np.full((60, 60), 0.5), transform=(X0, 500, 0, Y0, 0, -500)), outputSRS=crs)
    log = WarningsOnlyLog()
    result = run("priorityareas", INPUT="s.tif", BUDGET=50, PATCH_SIZE=25, OUTPUT="p.gpkg", log=log)
    drawn_km2 = shapely.area(shapes_of("p.gpkg")) / 1e6
    assert sorted(drawn_km2) == approx([25 if scale > 1 else 24.75, 25])
    assert column("p.gpkg", "area_km2") == approx(drawn_km2 / scale**2, rel=1e-4)
    assert result["TOTAL_AREA"] <= 50
    assert "budget" not in log


def test_a_hazard_outside_the_area_marks_no_cell_on_its_edge(canton):
    around = CANTON.buffer(1000) - CANTON.buffer(1)
    classes = output("classifyrisk", INPUT=canton["OUTPUT"], HAZARDS=layer([around]), OUTPUT_TABLE="t.gpkg")
    assert np.array_equal(bands(classes), bands(output("classifyrisk", INPUT=canton["OUTPUT"])))
    assert class_table("t.gpkg")[REST_OF_HAZARD_CELLS] == 0


def test_a_partly_cancelled_cell_keeps_its_class_and_is_never_tasked():
    scores = raster("s", np.full((4, 4), 0.9), transform=(X0, 500, 0, Y0 + 2000, 0, -500))
    cancelled = {"HAZARDS": layer([square(600, 600, 50)], status=["cancelled"]), "STATUS_FIELD": "status"}
    assert (bands(output("classifyrisk", INPUT=scores, **cancelled)) == 5).all()
    tasked = shapely.union_all(shapes_of(output("priorityareas", INPUT=scores, **cancelled, BUDGET=10)))
    assert tasked.equals(square(0, 0, 2000) - square(500, 500, 500))


def test_a_raster_without_an_outline_counts_its_scored_cells(tiles_of_four):
    scores = np.full((10, 10), 0.5)
    scores[:, 3:5] = np.nan
    source = raster("s", scores, transform=(X0, 2000, 0, Y0 + 20_000, 0, -2000))
    output("classifyrisk", INPUT=source, **records(), OUTPUT_TABLE="t.gpkg")
    assert_true_areas("t.gpkg", square(0, 0, 20_000) - shapely.box(X0 + 6000, Y0, X0 + 10_000, Y0 + 20_000))


def test_priority_areas_and_their_budget_stop_at_the_edge_of_the_area(canton):
    result = run("priorityareas", INPUT=canton["OUTPUT"], BUDGET=1000, PATCH_SIZE=20, OUTPUT="p.gpkg")
    patches = shapes_of("p.gpkg")
    assert column("p.gpkg", "area_km2") == approx(shapely.area(patches) / 1e6, abs=1e-4)
    assert result["TOTAL_AREA"] == approx(CANTON.area / 1e6, rel=1e-4)
    assert (shapely.union_all(patches) - CANTON).area < 1


def test_a_cancelled_hazard_is_not_learnt_and_its_places_have_their_own_class(canton):
    samples = output("samplehazards", **records(), AREA=layer([CANTON]), COUNT=200)
    positives = shapes_of(samples)[np.array(column(samples, "label")) == 1]
    assert shapely.intersects(shapely.union_all(RECORDS[RECORD_STATUSES != "cancelled"]), positives).all()
    centres = desk.centres(canton["OUTPUT"])
    cells = shapely.box(*(centres - 250).T, *(centres + 250).T)
    cancelled = shapely.union_all(RECORDS[RECORD_STATUSES == "cancelled"])
    filled = shapely.covers(cancelled - shapely.union_all(RECORDS[RECORD_STATUSES != "cancelled"]), cells)
    classes = desk.at(canton["OUTPUT_CLASSES"], centres)
    assert set(classes[filled]) == {CANCELLED}
    assert (shapely.area(shapely.difference(cells[classes == CANCELLED], shapely.union_all(RECORDS))) < 30).all()


@pytest.mark.parametrize(("file", "table"), [("p.kml", ""), ("p.gpx", "|layername=tracks")])
def test_a_priority_area_across_the_antimeridian_does_not_circle_the_earth(file, table):
    """In UTM zone 60 south, 180° runs through this raster at about 820 km east."""
    scores = raster("s", np.full((20, 20), 0.5), transform=(815_000, 500, 0, 8_150_000, 0, -500), crs="EPSG:32760")
    output("priorityareas", INPUT=scores, BUDGET=100, PATCH_SIZE=100, OUTPUT=file)
    [feature] = QgsVectorLayer(file + table).getFeatures()
    parts = shapely.get_parts(shapely.from_wkt(feature.geometry().asWkt()))
    longitudes = shapely.get_coordinates(parts)[:, 0] % 360
    assert longitudes.min() < 180 < longitudes.max() < longitudes.min() + 0.1
    assert (np.diff(shapely.bounds(parts)[:, ::2]) < 0.1).all()


def test_bosnias_records_in_degrees_have_their_true_area_in_one_entity(real_data):
    def projected(name):
        features = json.loads((real_data / "bosnia" / f"{name}.geojson").read_text(encoding="utf-8"))["features"]
        drawn = [shapely.geometry.shape(feature["geometry"]) for feature in features if feature["geometry"]]
        moved = shapely.transform(drawn, lambda points: np.array(transformation.TransformPoints(points))[:, :2])
        return shapely.buffer(shapely.make_valid(moved), 0)

    systems = [osr.SpatialReference(osr.GetUserInputAsWKT(name)) for name in ("OGC:CRS84", "EPSG:32633")]
    transformation = osr.CreateCoordinateTransformation(*systems)
    entity = projected("entities")[0]
    suspect = shapely.union_all(projected("suspect_areas")) & entity
    cleared = shapely.union_all(projected("cleared_areas")) & entity
    output(
        "deskassessment",
        HAZARDS=real_data / "bosnia" / "suspect_areas.geojson",
        CLEARED=real_data / "bosnia" / "cleared_areas.geojson",
        AREA=reprojected(layer([entity.segmentize(1000)], crs="EPSG:32633"), "EPSG:4326"),
        ELEVATION=real_data / "bosnia" / "elevation.tif",
        MODEL=desk.LOGISTIC,
        NEARNESS=False,
        CONTEXT=False,
        COUNT=200,
        OUTPUT_TABLE="t.gpkg",
    )
    areas = class_table("t.gpkg")
    found = [areas[RECORDED], areas[RELEASED], sum(areas.values())]
    assert found == approx(shapely.area([suspect, cleared - suspect, entity]) / 1e6, rel=3e-3)
