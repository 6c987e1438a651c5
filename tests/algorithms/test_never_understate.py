"""The cases in which a careless tool would show less risk than there is."""

from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose
from osgeo import gdal
from pytest import approx
from qgis import processing
from qgis.core import (
    QgsFeatureRequest,
    QgsField,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsProperty,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType

from minerisk.tests.support.layers import (
    X0,
    Y0,
    Log,
    area,
    as_layer,
    bands,
    box,
    contacts,
    even_survey,
    raster,
    refused,
    remaining,
    rows,
    vector,
)

MINE = {"id_result": "mine"}


def identified_mine(p_dc, p_fa=1e-4):
    """Bayes' rule at 7.5 mines per km²."""
    return 3e-5 * p_dc * 0.99 / (3e-5 * p_dc * 0.99 + (1 - 3e-5) * p_fa * 0.02)


def report():
    return Path("report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("how", ["NoData", "zero", "area past the raster"])
def test_unsurveyed_water_keeps_the_mean_density_and_is_hatched(how):
    p_dc = np.full((500, 1000), 0.9)
    p_dc[:, :500] = 0 if how == "zero" else np.nan
    inputs = {"PDC": raster("pdc", p_dc)}
    if how == "area past the raster":
        half = raster("pdc", p_dc[:, 500:], transform=(X0 + 1000, 2, 0, Y0, 0, -2))
        inputs = {"PDC": half, "AREA": area(box(0, 0, 2000, 1000))}
    layer = contacts(*((1101 + 50 * n, 101, MINE) for n in range(8)))
    outputs = {"OUTPUT_UNSURVEYED": "TEMPORARY_OUTPUT", "OUTPUT_REPORT": "report.html"}
    result = remaining(**inputs, FALSE_ALARM_DENSITY=0, EVIDENCE=layer, **outputs)

    # Eight certain mines in 1 km² searched at 0.9 give a density of Gamma(9, 0.9): 10 per km².
    assert (result["ESTIMATED_DENSITY"], result["EXPECTED_UNSURVEYED"]) == approx((10, 10), rel=1e-4)
    assert result["EXPECTED_REMAINING"] == approx(8 + 1 + 10, rel=1e-4)
    assert (result["CLEARANCE"], result["UNSURVEYED_SHARE"]) == approx((0.45, 0.5))
    risk, used = bands(result["OUTPUT"])
    assert gdal.Open(result["OUTPUT"]).GetGeoTransform() == (X0, 2, 0, Y0, 0, -2)
    assert_allclose(risk[:, :500], 4e-5, rtol=1e-4)
    assert (used[:, :500] == 0).all()
    [hatched] = result["OUTPUT_UNSURVEYED"].getFeatures()
    assert hatched.geometry().boundingBox().toString(0) == "500000,4699000 : 501000,4700000"
    assert "includes 10.0 mines there" in report()
    assert "it would be 32.0" in report()


def test_a_gap_in_p_fa_takes_the_surveys_mean():
    p_dc = raster("pdc", np.array([[0.9, 0.9, 0.9, np.nan]]))
    p_fa = raster("pfa", np.array([[0.1, 0.3, np.nan, 0.9]]))
    log = Log()
    assert bands(remaining(PDC=p_dc, PFA=p_fa, DENSITY=7.5, log=log)["OUTPUT"])[0, 0, 2] == approx(3e-5 / 8, rel=1e-4)
    assert "p_FA is missing over 33.3%" in log
    [row] = rows(remaining(PDC=p_dc, PFA=p_fa, DENSITY=7.5, EVIDENCE=contacts((5, 1, MINE)))["OUTPUT_CONTACTS"])
    assert row["p_mine"] == approx(identified_mine(0.9, 0.2))
    with refused("no value anywhere in the surveyed area"):
        remaining(PDC=p_dc, PFA=raster("pfa", np.full((1, 4), np.nan)))


def test_a_contact_in_a_gap_gets_half_the_mean_p_dc():
    p_dc = raster("pdc", np.array([[0.001, np.nan, 0.9, 0.899]]))  # a surveyed mean of 0.6
    layer = contacts((1, 1, MINE), (3, 1, MINE), (5, 1, MINE))
    table = rows(remaining(PDC=p_dc, FALSE_ALARM_DENSITY=25, EVIDENCE=layer, DENSITY=7.5)["OUTPUT_CONTACTS"])
    assert [row["p_mine"] for row in table] == approx([identified_mine(p) for p in (0.3, 0.3, 0.9)])
    assert [row["flag"] for row in table] == ["low_p_dc", "unsurveyed", None]


def test_a_divers_find_with_no_survey_at_all():
    survey = even_survey(p_dc=np.nan, p_fa=np.nan)
    layer = contacts((1, 1, MINE))
    [row] = rows(remaining(**survey, EVIDENCE=layer, DENSITY=7.5)["OUTPUT_CONTACTS"])
    assert row["p_mine"] == approx(identified_mine(0.45))
    result = remaining(**survey, EVIDENCE=layer, OUTPUT_REPORT="report.html")
    assert 32 < result["ESTIMATED_DENSITY"] < 64 * 2 / 3  # between a flat posterior and one that grows as the density
    assert "No part of the area has been surveyed" in report()


def test_p_dc_below_p_fa_tells_nothing_either_way():
    result = remaining(**even_survey((1, 2), p_dc=0.1, p_fa=0.4), EVIDENCE=contacts((1, 1, {})), DENSITY=7.5)
    assert_allclose(bands(result["OUTPUT"])[0], 3e-5, rtol=1e-6)


@pytest.mark.parametrize(
    ("p_dc", "p_fa", "found", "expected", "clear"),
    [
        (1.0, 0.0, 1, 1, 0),
        (1.0, 1e-4, 0, 0, 1),
        (0.9, 0.0, 0, 1 / 9, 0.9),  # the number missed is geometric
        (np.nan, np.nan, 0, 64, 1 / 128),
        (1.0, 1.0, 0, 64, 1 / 128),
    ],
)
def test_extremes_give_finite_right_numbers(p_dc, p_fa, found, expected, clear):
    layer = contacts(*[(1, 1, {})] * found)
    result = remaining(**even_survey(p_dc=p_dc, p_fa=p_fa), EVIDENCE=layer, OUTPUT_REPORT="report.html")
    assert (result["EXPECTED_REMAINING"], result["PROBABILITY_CLEAR"]) == approx((expected, clear), rel=1e-4)
    assert np.isfinite(bands(result["OUTPUT"])).all()


def test_a_dense_field_raises_the_bound():
    layer = contacts(*((3 * n + 1, 1, MINE) for n in range(576)))  # 576 / (0.9 × 2 km²) = 320 per km²
    result = remaining(**even_survey(p_fa=0.0), EVIDENCE=layer)
    assert (result["ESTIMATED_DENSITY"], result["DENSITY_BOUND"]) == approx((577 / 1.8, 4 * 320), rel=1e-3)
    log = Log()
    assert remaining(**even_survey(p_fa=0.0), EVIDENCE=layer, MAX_DENSITY=64, log=log)["ESTIMATED_DENSITY"] < 64
    assert "favours a density above the 64 mines" in log


def test_several_contacts_in_one_cell_all_count():
    layer = contacts((0.5, 1, {"name": "A"}), (1.5, 1, {"name": "B"}), (1.5, 1, {"name": "C"}))
    result = remaining(**even_survey((1, 1)), EVIDENCE=layer, DENSITY=7.5, OUTPUT_REPORT="report.html")
    assert result["EXPECTED_REMAINING"] == approx(3 * 0.2126, abs=2e-4)
    assert bands(result["OUTPUT"])[0, 0, 0] == approx(1 - (1 - 0.2126) ** 3, abs=1e-4)
    assert "<td>B</td><td>C</td>" in report().split("Suspiciously close pairs")[1]


def test_a_contact_without_geometry_stops_the_run():
    layer = vector("Point", [(f"POINT({X0} {Y0})", {"name": "C-1"}), (None, {"name": "C-2"})])
    with refused(r"feature 2 \(C-2\): it has no geometry"):
        remaining(**even_survey((2, 2)), EVIDENCE=layer)


@pytest.mark.parametrize("stored", ["memory:", "contacts.gpkg", "contacts.shp"])
@pytest.mark.parametrize("how", ["filter", "selection", "expression"])
def test_hiding_contacts_stops_the_run_unless_they_lie_outside(how, stored):
    source = contacts((1, 1, {"name": "A"}), (3, 1, {"name": "B"}), (500, 1, {"name": "outside"}))
    copy = processing.run("native:fixgeometries", {"INPUT": source, "OUTPUT": stored})["OUTPUT"]
    layer = QgsProject.instance().addMapLayer(as_layer(copy))

    def without(name):
        expression = f"\"name\" != '{name}'"
        if how == "filter":
            layer.setSubsetString(expression)
            return layer
        layer.selectByIds(
            [item.id() for item in layer.getFeatures(QgsFeatureRequest().setFilterExpression(expression))]
        )
        narrowing = {"selectedFeaturesOnly": True} if how == "selection" else {"filterExpression": expression}
        return QgsProcessingFeatureSourceDefinition(layer.id(), **narrowing)

    with refused("hides 1 of the contacts inside the area"):
        remaining(**even_survey((5, 5)), EVIDENCE=without("B"))
    assert len(rows(remaining(**even_survey((5, 5)), EVIDENCE=without("outside"))["OUTPUT_CONTACTS"])) == 2


@pytest.mark.parametrize("line", ["5OOOO3,4699999,", '500003,4699999,24" cylinder'])
def test_rows_that_qgis_drops_from_a_text_layer_stop_the_run(line):
    Path("list.csv").write_text(f'x,y,note\n500001,4699999,"two\nlines"\n\n{line}\n')
    layer = QgsVectorLayer(
        f"{Path('list.csv').resolve().as_uri()}?xField=x&yField=y&crs=EPSG:32632", "list", "delimitedtext"
    )
    with refused("cannot read line 5 of 'list'"):
        remaining(**even_survey((5, 5)), EVIDENCE=layer)


def test_far_too_few_contacts_is_said_first():
    log = Log()
    remaining(**even_survey(), EVIDENCE=contacts((1, 1, MINE), (-9, 1, {})), OUTPUT_REPORT="report.html", log=log)
    assert log.lines[0].startswith("Far fewer contacts than p_FA predicts: 1 in the area")
    assert report().split('class="warning">')[1].startswith("Far fewer contacts")
    assert report().index("Far fewer contacts") < report().index("mines expected to remain")


def test_a_contact_outside_the_area_is_kept_and_flagged_but_not_counted():
    inputs = even_survey((5, 10)) | {"AREA": area(box(0, 0, 10, 10)), "MAX_DENSITY": 64}
    log = Log()
    alone = remaining(**inputs, EVIDENCE=contacts((1, 1, MINE)))
    result = remaining(**inputs, EVIDENCE=contacts((1, 1, MINE), (10.1, 1, MINE), (-50, 1, MINE)), log=log)
    assert result["EXPECTED_REMAINING"] == alone["EXPECTED_REMAINING"]
    assert_allclose(bands(result["OUTPUT"]), bands(alone["OUTPUT"]))
    table = rows(result["OUTPUT_CONTACTS"])
    assert [row["flag"] for row in table] == [None, "outside_area", "outside_area"]
    assert all(row["p_remain"] > 0.9 for row in table)
    assert "left out of the totals: 2" in log


def test_a_contact_on_the_rasters_edge_is_inside():
    result = remaining(**even_survey((5, 5)), EVIDENCE=contacts((10, 10, MINE)), DENSITY=7.5)
    assert bands(result["OUTPUT"])[0, 4, 4] == approx(0.9304, abs=1e-4)


def test_swapped_axes_stop_the_run():
    with refused("All the contacts of 'layer' lie outside"):
        remaining(**even_survey((5, 5)), EVIDENCE=vector("Point", [("POINT(42.452 9)", {})], "EPSG:4326"))


def test_values_outside_0_to_1_stop_the_run():
    with refused("'pdc' must hold probabilities .* from 40 to 95. That looks like percent"):
        remaining(PDC=raster("pdc", np.array([[40.0, 95]])), FALSE_ALARM_DENSITY=25)
    p_fa = np.full((8, 8), 1e-5)
    p_fa[3, 3] = -0.5  # in a finer raster, whose mean would hide it
    with refused("'pfa' must hold probabilities .* from -0.5 to 1e-05. If one"):
        remaining(PDC=raster("pdc", np.full((2, 2), 0.9)), PFA=raster("pfa", p_fa, 0.5))


def test_identified_mines_are_counted_whatever_their_probability():
    layer = contacts((1, 1, MINE), (3, 1, MINE | {"charge": "yes"}), (5, 1, MINE | {"explosion": "yes"}))
    log = Log()
    result = remaining(**even_survey((5, 5), p_fa=0.5), EVIDENCE=layer, DENSITY=0.01, log=log)
    assert result["EXPECTED_REMAINING"] < 1e-4
    assert result["MINES_NOT_NEUTRALISED"] == 2
    assert "Identified mines not yet neutralised: 2, of which 1 attacked" in log


@pytest.mark.parametrize(
    ("attributes", "message"),
    [
        ({"name": "C-9", "id_result": "maybe"}, r"\(C-9\): 'id_result' is 'maybe'"),
        ({"charge": "no", "explosion": "yes"}, "feature 1: 'charge' is no, but 'explosion' is yes"),
        ({"class": "NOMBO"}, "no 'id_result' column, but 'class' holds 'NOMBO'"),
        ({"charge": "no", "Place_Charge": "yes"}, "several columns could hold 'charge'"),
    ],
)
def test_evidence_that_cannot_be_read_stops_the_run(attributes, message):
    with refused(message):
        remaining(**even_survey((2, 2)), EVIDENCE=contacts((1, 1, attributes)))


@pytest.mark.parametrize(
    ("attributes", "choices"),
    [
        ({"ID Result": "Mine", "See Intact Mine?": "TRUE"}, {}),
        ({"ID_RESULT": "mine", "See Intact": "1"}, {}),
        ({"class": "mine", "found": "y"}, {"ID_RESULT_FIELD": "class", "INTACT_FIELD": "found"}),
    ],
)
def test_field_names(attributes, choices):
    result = remaining(**even_survey((2, 2)), EVIDENCE=contacts((1, 1, attributes)), DENSITY=7.5, **choices)
    seen = 0.9304 * 0.9
    assert result["EXPECTED_REMAINING"] == approx(seen / (seen + (1 - 0.9304) * 1e-4), abs=1e-4)


def test_a_mine_just_outside_the_area_shows_in_a_pixel_that_is_drawn():
    inputs = {"PDC": raster("pdc", np.full((1, 2), 0.9), 50), "FALSE_ALARM_DENSITY": 25, "DENSITY": 7.5}
    result = remaining(**inputs, AREA=area(box(0, 0, 75, 50)), EVIDENCE=contacts((5, 5, {}), (80, 5, MINE)))
    assert bands(result["OUTPUT"])[0, 0, 1] == approx(0.9304, abs=1e-3)
    assert result["EXPECTED_REMAINING"] < 0.22


def test_a_known_density_that_the_contacts_refute_is_said():
    layer = contacts(*((9 * n + 1, 1, MINE | {"explosion": "yes"}) for n in range(40)))
    for density, refuted in ((0.1, True), (20, False), (200, False)):
        remaining(**even_survey(), EVIDENCE=layer, DENSITY=density, log=(log := Log()))
        assert ("favours a density above" in log) is refuted


def test_a_p_fa_of_1_is_flagged_in_small_pixels_and_refused_in_large_ones():
    log = Log()
    values = np.array([[1.0, 0.001]])
    inputs = {"PDC": raster("pdc", np.full((1, 2), 0.9), 10), "EVIDENCE": contacts((1, 1, MINE))}
    result = remaining(**inputs, PFA=raster("pfa", values, 10), log=log)
    assert rows(result["OUTPUT_CONTACTS"])[0]["flag"] == "high_p_fa"
    assert "Check p_FA" in log
    with refused("'pfa' has a p_FA of 1 in pixels so large"):
        remaining(**inputs, PFA=raster("pfa", values, 1000))


def test_nodata_in_a_finer_prior_is_not_averaged_away():
    weights = np.full((10, 20), np.nan)
    weights[:, :10], weights[5, 15] = 1, 0
    result = remaining(**even_survey((1, 2), p_dc=0.0), PRIOR=raster("prior", weights, 0.2), DENSITY=7.5)
    assert_allclose(bands(result["OUTPUT"])[0], 3e-5 * np.array([[1.01, 0.9901]]), rtol=1e-5)


def test_totals_hold_under_a_prior_that_is_concentrated_on_a_few_cells():
    p_dc = np.random.default_rng(0).random((100, 100))
    weights = np.ones((100, 100))
    weights[:2, :2] = 1e5
    inputs = {"PDC": raster("pdc", p_dc), "PRIOR": raster("prior", weights), "FALSE_ALARM_DENSITY": 0}
    prior = 64 * 4e-6 * np.maximum(weights / weights.mean(), 0.01)
    expected = (prior * (1 - p_dc) / (1 - prior * p_dc)).sum()
    assert remaining(**inputs, DENSITY=64)["EXPECTED_REMAINING"] == approx(expected, rel=1e-3)


def test_a_contact_is_found_on_a_mercator_raster_that_crosses_the_antimeridian():
    p_dc = raster("pdc", np.full((60, 60), 0.9), crs="EPSG:3857", transform=(20034508.34, 100, 0, -1917825, 0, -100))
    layer = vector("Point", [("POINT(179.99 -17)", MINE), ("POINT(-179.99 -17)", MINE)], "EPSG:4326")
    assert remaining(PDC=p_dc, FALSE_ALARM_DENSITY=25, EVIDENCE=layer)["MINES_NOT_NEUTRALISED"] == 2


def test_a_shapefiles_neutralize_column_invents_no_charge():
    layer = contacts((1, 1, MINE | {"Neutralize": "yes"}))
    assert remaining(**even_survey((2, 2)), EVIDENCE=layer)["MINES_NOT_NEUTRALISED"] == 1


def test_evidence_in_a_virtual_field_of_a_csv_layer_counts():
    Path("list.csv").write_text("x,y\n500001,4699999\n")
    layer = QgsVectorLayer("list.csv", "list")
    layer.addExpressionField("'mine'", QgsField("id_result", QMetaType.Type.QString))
    assert remaining(**even_survey((2, 2)), EVIDENCE=layer, CRS="EPSG:32632")["MINES_NOT_NEUTRALISED"] == 1


def test_a_broken_expression_does_not_fall_back_on_the_default():
    with refused("cannot be evaluated"):
        remaining(**even_survey((2, 2)), PN=QgsProperty.fromExpression("to_real('high')"))
