"""mineremaining through Processing. Expected values are the paper's, pyAgrum's or worked out by hand."""

from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose
from osgeo import gdal
from pytest import approx
from qgis.core import QgsFeature, QgsGeometry, QgsProject, QgsRasterLayer

from minerisk.core.hunting.evidence import EVIDENCE_FIELDS
from minerisk.tests.support import full_network
from minerisk.tests.support.layers import (
    X0,
    Y0,
    Log,
    area,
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

#: The chance of a mine in a cell without a contact, at the paper's averages.
MISSED = 3e-5 * 0.1 / (3e-5 * 0.1 + (1 - 3e-5) * (1 - 1e-4))


def test_every_evidence_combination_on_the_map_and_in_the_tables():
    network = full_network.build()
    cases = full_network.possible_evidence(network)
    layer = contacts(
        *((2 * n + 1, 1, {field: str(case[field]) for field in EVIDENCE_FIELDS}) for n, case in enumerate(cases))
    )
    result = remaining(**even_survey(), EVIDENCE=layer, DENSITY=7.5, OUTPUT_COUNTS="TEMPORARY_OUTPUT")

    mine, there = ([full_network.chance(network, node, **case) for case in cases] for node in ("mine", "still_there"))
    assert [row["p_mine"] for row in rows(result["OUTPUT_CONTACTS"])] == approx(mine, rel=1e-9)
    assert [row["p_remain"] for row in rows(result["OUTPUT_CONTACTS"])] == approx(there, rel=1e-9)
    risk, p_dc = bands(result["OUTPUT"])
    assert_allclose(risk[0, : len(cases)], there, rtol=1e-6)
    assert_allclose(risk[1:], MISSED, rtol=1e-6)
    assert_allclose(p_dc, 0.9, rtol=1e-6)

    empty = 500_000 - len(cases)
    assert result["EXPECTED_DEPLOYED"] == approx(sum(mine) + empty * MISSED, rel=1e-9)
    assert result["EXPECTED_REMAINING"] == approx(sum(there) + empty * MISSED, rel=1e-9)
    clear = np.prod(1 - np.array(there)) * (1 - MISSED) ** empty
    assert result["PROBABILITY_CLEAR"] == approx(clear, rel=1e-8, abs=0)
    assert (result["CLEARANCE"], result["ESTIMATED_DENSITY"]) == approx((0.9, 7.5))

    count, deployed, remain = np.array([list(row.values()) for row in rows(result["OUTPUT_COUNTS"])]).T
    assert count.tolist() == list(range(len(count)))
    assert (count @ deployed, count @ remain) == approx((result["EXPECTED_DEPLOYED"], result["EXPECTED_REMAINING"]))
    for end, level in ((result["REMAINING_LOW"], 0.025), (result["REMAINING_HIGH"], 0.975)):
        assert remain[:end].sum() < level <= remain[: end + 1].sum()


def test_sensor_parameters_reach_the_network():
    changes = {"pI": 0.8, "pIFA": 0.1, "pN": 0.7, "pRN": 0.6, "eW": 0.5, "eFAW": 0.2, "sM": 0.4, "sFA": 0.05}
    case = MINE | {
        "charge": True,
        "watching": True,
        "explosion": False,
        "verified": True,
        "intact": True,
        "again": True,
    }
    layer = contacts((1, 1, {field: str(value) for field, value in case.items()}))
    upper = {name.upper(): value for name, value in changes.items()}
    [row] = rows(remaining(**even_survey((2, 2)), EVIDENCE=layer, DENSITY=7.5, **upper)["OUTPUT_CONTACTS"])
    assert row["p_remain"] == approx(full_network.chance(full_network.build(**changes), "still_there", **case))


def test_totals_do_not_depend_on_pixel_size_or_crs():
    layer = contacts(*((500 + 90 * n, 500, {"id_result": "mine" if n < 6 else ""}) for n in range(10)))
    results = []
    for pixel in (2, 1, 10, 250):
        shape = (1000 // pixel, 2000 // pixel)
        p_fa = raster("pfa", np.full(shape, 1 - (1 - 1e-4) ** (pixel**2 / 4)), pixel)
        results.append(remaining(PDC=raster("pdc", np.full(shape, 0.9), pixel), PFA=p_fa, EVIDENCE=layer))
    # At 42.45° N a degree is 82,262 m by 111,082 m, so these are 10 m pixels from the same corner.
    degrees = raster(
        "deg", np.full((100, 200), 0.9), crs="EPSG:4326", transform=(9, 10 / 82262, 0, 42.4522, 0, -10 / 111082)
    )
    results.append(remaining(PDC=degrees, FALSE_ALARM_DENSITY=25, EVIDENCE=layer))
    results.append(remaining(PDC=degrees, PFA=raster("pfa", np.full((600, 1100), 1e-4)), EVIDENCE=layer))
    for first, second in pairwise(results):
        for name in ("EXPECTED_REMAINING", "EXPECTED_DEPLOYED", "ESTIMATED_DENSITY", "PROBABILITY_CLEAR"):
            assert second[name] == approx(first[name], rel=0.003)


def test_a_large_pixel_has_the_chance_of_at_least_one_mine():
    survey = {"PDC": raster("pdc", np.full((2, 2), 0.9), 1000), "FALSE_ALARM_DENSITY": 25}
    risk, _ = bands(remaining(**survey, DENSITY=7.5, EVIDENCE=contacts((5, 5, {})))["OUTPUT"])
    assert risk[1, 1] == approx(1 - (1 - MISSED) ** 250_000, rel=1e-6)
    assert risk[0, 0] == approx(1 - (1 - 0.2126) * (1 - MISSED) ** 249_999, rel=1e-4)


def test_prior_weights():
    prior = raster("prior", np.array([[0, 10, 50, np.nan]]))  # a mean of 20, so weights of 0.01, 0.5, 2.5 and 1
    survey = {"PDC": raster("pdc", np.array([[0.0, 0.0, 0.5, 0.0]])), "FALSE_ALARM_DENSITY": 0}
    result = remaining(**survey, PRIOR=prior, DENSITY=7.5)
    assert_allclose(bands(result["OUTPUT"])[0], 3e-5 * np.array([[0.01, 0.5, 1.25, 1]]), rtol=1e-4)
    assert result["CLEARANCE"] == approx(1.25 / 4.01)

    seen = remaining(**even_survey((1, 4)), PRIOR=prior, DENSITY=7.5, EVIDENCE=contacts((1, 1, MINE)))
    assert rows(seen["OUTPUT_CONTACTS"])[0]["p_mine"] == approx(0.9304, abs=1e-4)
    with refused("'prior' must hold weights"):
        remaining(**survey, PRIOR=raster("prior", np.array([[1.0, -1]])))


def test_an_area_counts_the_share_of_each_pixel_that_it_covers():
    survey = {"PDC": raster("pdc", np.full((3, 4), 0.9), 100), "FALSE_ALARM_DENSITY": 25}
    result = remaining(**survey, AREA=area(box(50, 110, 250, 120), box(200, 110, 290, 120)), DENSITY=7.5)
    assert result["EXPECTED_REMAINING"] == approx(240 * 10 / 4 * MISSED, rel=1e-5)
    assert np.argwhere(~np.isnan(bands(result["OUTPUT"])[0])).tolist() == [[1, 0], [1, 1], [1, 2]]


def test_awkward_area_geometries_are_repaired_or_skipped_and_counted():
    bow_tie = f"POLYGON(({X0} {Y0}, {X0 + 20} {Y0 - 20}, {X0 + 20} {Y0}, {X0} {Y0 - 20}, {X0} {Y0}))"
    circle = f"CURVEPOLYGON Z (CIRCULARSTRING Z ({X0 + 40} {Y0 - 20} 1, {X0 + 60} {Y0 - 20} 1, {X0 + 40} {Y0 - 20} 1))"
    layer = vector("MultiSurfaceZ", [(wkt, {}) for wkt in (bow_tie, circle, None, "POLYGON EMPTY")])
    log = Log()
    result = remaining(**even_survey((50, 50)), AREA=layer, DENSITY=7.5, log=log)
    assert result["EXPECTED_REMAINING"] == approx((200 + np.pi * 100) / 4 * MISSED, rel=1e-3)
    assert "1 invalid geometries repaired, 2 without an area skipped" in log
    with refused("'area' holds no polygon"):
        remaining(**even_survey((2, 2)), AREA=area())


def test_tiles_give_the_untiled_result(request):
    rng = np.random.default_rng(3)
    p_dc = rng.uniform(0.5, 1, (5, 7))
    p_fa = rng.uniform(0, 1e-3, (5, 7))
    p_dc[1, 2] = p_fa[4, 6] = np.nan
    inputs = {
        "PDC": raster("pdc", p_dc),
        "PFA": raster("pfa", p_fa),
        "PRIOR": raster("prior", rng.random((4, 4)), 3.3),
        "AREA": area(box(1, 1, 17, 9.5)),
        "EVIDENCE": contacts((8, 8, MINE), (3, 3, {}), (13, 9, {})),
    }
    whole = remaining(**inputs)
    request.getfixturevalue("tiles_of_four")
    tiled = remaining(**inputs)
    assert_allclose(bands(tiled["OUTPUT"]), bands(whole["OUTPUT"]), rtol=1e-6)
    assert tiled["EXPECTED_REMAINING"] == approx(whole["EXPECTED_REMAINING"], rel=1e-6)


def test_compressed_tiles_give_the_result_of_plain_strips():
    p_dc = np.random.default_rng(0).random((600, 1100), np.float32)
    layer = contacts((2100, 1100, MINE))
    plain, packed = (
        remaining(PDC=raster("pdc", p_dc, options=options), FALSE_ALARM_DENSITY=25, EVIDENCE=layer)
        for options in ([], ["TILED=YES", "COMPRESS=DEFLATE"])
    )
    assert_allclose(bands(packed["OUTPUT"]), bands(plain["OUTPUT"]), rtol=1e-6)


@pytest.mark.parametrize(
    ("transform", "pixel"),
    [((X0, 2, 0, Y0 - 10, 0, 2), (4, 1)), ((X0, 1.2, -1.6, Y0, -1.6, -1.2), (0, 1))],
    ids=["south-up", "rotated"],
)
def test_the_output_keeps_the_grid_of_p_dc(transform, pixel):
    p_dc = raster("pdc", np.full((5, 7), 0.9), transform=transform)
    layer = contacts((2.5, 1.9, MINE) if transform[2] == 0 else (1.0, 3.0, MINE))
    result = remaining(PDC=p_dc, FALSE_ALARM_DENSITY=25, EVIDENCE=layer, DENSITY=7.5, OUTPUT_REPORT="report.html")
    output = gdal.Open(result["OUTPUT"])
    assert output.GetGeoTransform() == transform
    assert np.isnan(output.GetRasterBand(1).GetNoDataValue())
    assert output.ReadAsArray()[0][pixel] == approx(0.9304, abs=1e-4)


def test_contacts_and_an_area_across_the_antimeridian():
    p_dc = raster("pdc", np.full((10, 20), 0.9), crs="EPSG:4326", transform=(179.99, 0.001, 0, 0.005, 0, -0.001))
    layer = vector("Point", [("POINT(179.995 0)", MINE), ("POINT(-179.995 0)", MINE)], "EPSG:4326")
    outline = "POLYGON((179.99 0.005, -179.99 0.005, -179.99 -0.005, 179.99 -0.005, 179.99 0.005))"
    polygon = vector("Polygon", [(outline, {})], "EPSG:4326")
    result = remaining(PDC=p_dc, FALSE_ALARM_DENSITY=25, EVIDENCE=layer, AREA=polygon, DENSITY=7.5)
    km2 = 0.02 * 111.3195 * 0.01 * 110.5743
    assert result["EXPECTED_REMAINING"] == approx(2 * 0.9304 + km2 * 250_000 * MISSED, rel=1e-4)


def test_bands_can_be_chosen():
    gdal.BuildVRT("both.vrt", list(even_survey((5, 5)).values()), separate=True).Close()
    layer = QgsRasterLayer("both.vrt")
    result = remaining(PDC=layer, PFA=layer, PFA_BAND=2, DENSITY=7.5)
    assert result["EXPECTED_REMAINING"] == approx(25 * MISSED)


def test_unsaved_edits_count():
    layer = contacts((1, 1, {"id_result": "nombo"}))
    QgsProject.instance().addMapLayer(layer)
    layer.startEditing()
    layer.changeAttributeValue(1, 0, "mine")
    added = QgsFeature(layer.fields())
    added.setGeometry(QgsGeometry.fromWkt(f"POINT({X0 + 5} {Y0 - 5})"))
    layer.addFeature(added)
    result = remaining(**even_survey((5, 5)), EVIDENCE=layer.id(), DENSITY=7.5)
    assert sorted(round(row["p_mine"], 4) for row in rows(result["OUTPUT_CONTACTS"])) == [0.2126, 0.9304]
    layer.rollBack()


def test_an_input_field_with_an_output_name_is_kept_beside_it():
    layer = contacts((1, 1, {"P_MINE": "old", "fid": "7"}), (3, 1, {"P_MINE": "older", "fid": "7"}))
    result = remaining(**even_survey((5, 5)), EVIDENCE=layer, DENSITY=7.5, OUTPUT_CONTACTS="out.gpkg")
    kept = [(row["P_MINE_1"], row["fid_1"], round(row["p_mine"], 4)) for row in rows(result["OUTPUT_CONTACTS"])]
    assert kept == [("old", "7", 0.2126), ("older", "7", 0.2126)]


def test_each_part_of_a_multipoint_is_a_contact():
    layer = vector("MultiPointZ", [(f"MULTIPOINT Z ({X0 + 1} {Y0 - 1} -20, {X0 + 5} {Y0 - 1} -20)", MINE)])
    assert remaining(**even_survey((5, 5)), EVIDENCE=layer)["MINES_NOT_NEUTRALISED"] == 2


def test_p_fa_is_given_exactly_once():
    survey = even_survey((2, 2))
    for parameters in ({"PDC": survey["PDC"]}, survey | {"FALSE_ALARM_DENSITY": 25}):
        with refused("either a p_FA raster"):
            remaining(**parameters)


def test_an_area_that_would_need_too_many_pixels_is_refused():
    with refused("pixels, and the limit is"):
        remaining(**even_survey((2, 2)), AREA=area(box(0, 0, 2e6, 2e6)))
