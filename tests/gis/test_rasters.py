"""Reading, resampling and writing rasters."""

from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsDistanceArea,
    QgsGeometry,
    QgsRasterLayer,
    QgsRasterRange,
)

from minerisk.core.messages import UserError
from minerisk.gis.crs import Crs
from minerisk.gis.grid import Grid, Window
from minerisk.gis.raster import overview, reader, view
from minerisk.gis.raster.reader import Raster
from minerisk.gis.raster.view import RasterView
from minerisk.tests.support.layers import X0, Y0, raster
from minerisk.workflows.quantities import Quantity, write_quantities


def open_band(path):
    return Raster.of(QgsRasterLayer(path, "sonar"))


def grid(crs, transform, width, height):
    return Grid(Crs.of(QgsCoordinateReferenceSystem(crs), ""), transform, width, height)


def with_mask():
    path = raster("a", np.float32([[0, 0.5, 7]]))
    with gdal.Open(path, gdal.GA_Update) as dataset:
        dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        dataset.GetRasterBand(1).GetMaskBand().WriteArray(np.uint8([[255, 255, 0]]))
    return open_band(path)


def set_in_qgis():
    layer = QgsRasterLayer(raster("a", np.float32([[0, 0.5, 0.1]])))
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(0.1, 0.1)])
    return Raster.of(layer)


@pytest.mark.parametrize(
    "make",
    [
        lambda: open_band(raster("a", np.float32([[0, 0.5, -9999]]), nodata=-9999)),
        lambda: open_band(raster("a", np.float32([[0, 0.5, np.nan]]))),
        lambda: open_band(raster("a", np.float32([[0, 0.5, -3.4028235e38]]), nodata=-3.4028234663852886e38)),
        lambda: open_band(raster("a", np.uint8([[10, 60, 255]]), nodata=255, scale=(0.01, -0.1))),
        with_mask,
        set_in_qgis,
    ],
    ids=["-9999", "NaN", "lowest float", "scale and offset", "mask band", "set in QGIS"],
)
def test_every_kind_of_nodata_is_nan_and_a_true_zero_is_not(make):
    assert_allclose(make().read(Window(-1, 0, 5, 1)), [[np.nan, 0, 0.5, np.nan, np.nan]], atol=1e-7)


@pytest.mark.parametrize(
    ("kind", "fill"),
    [
        (np.uint8, 255),
        (np.int8, -128),
        (np.int16, -32768),
        (np.int16, -32767),
        (np.int16, 32767),
        (np.int16, -999),
        (np.uint16, 65535),
        (np.int32, -99999),
        (np.int32, -(2**31)),
        (np.uint32, 2**32 - 1),
        (np.float32, -9999),
        (np.float32, -3276.8),
        (np.float32, -3.4028235e38),
        (np.float32, 3.4e38),
        (np.float32, 9.96921e36),
        (np.float32, 1e20),
        (np.float64, -1.7976931348623157e308),
    ],
)
@pytest.mark.parametrize("scale", [(1, 0), (0.5, 100)])
def test_an_undeclared_fill_value_is_nodata(kind, fill, scale):
    band = open_band(raster("a", np.array([[0, 20, fill]], kind), scale=scale))
    assert_allclose(band.read(band.grid.window), [[scale[1], 20 * scale[0] + scale[1], np.nan]])


@pytest.mark.parametrize(
    "values",
    [np.uint8([3, 240, 255]), np.uint8([0, 0, 255]), np.uint16([9, 61000, 65535]), np.int16([-20, -950, -999])],
    ids=["saturated bytes", "a mask", "a saturated echo", "a depth"],
)
def test_a_usual_fill_value_is_data_where_other_values_come_near_it(values):
    band = open_band(raster("a", values[:, None].repeat(600, axis=0).repeat(600, axis=1)))
    assert band.read(Window(0, 1799, 1, 1)) == values[-1]


def test_a_raster_tells_its_unit_and_whether_it_holds_classes():
    def changed(name, change):
        """A virtual raster keeps all of these in its own file."""
        with gdal.Translate(f"{name}.vrt", raster(name, np.uint8([[0, 1]]))) as dataset:
            change(dataset.GetRasterBand(1))
        return open_band(str(Path(f"{name}.vrt").resolve()))

    def palette(colour, steps=1):
        colours = gdal.ColorTable()
        colours.CreateColorRamp(0, (0, 0, 0), steps, colour)
        return lambda band: band.SetColorTable(colours)

    def attributes(kind):
        table = gdal.RasterAttributeTable()
        table.CreateColumn("column", kind, gdal.GFU_Generic)
        table.SetRowCount(2)
        return lambda band: band.SetDefaultRAT(table)

    assert changed("feet", lambda band: band.SetUnitType("ft")).unit == "ft"
    assert changed("named", lambda band: band.SetCategoryNames(["sand", "rock"])).holds_classes
    assert changed("coloured", palette((0, 100, 0))).holds_classes
    assert changed("labelled", attributes(gdal.GFT_String)).holds_classes
    assert not changed("ramp", palette((255, 160, 0), 255)).holds_classes
    assert not changed("grey", palette((9, 9, 9))).holds_classes
    assert not changed("counted", attributes(gdal.GFT_Integer)).holds_classes


@pytest.mark.parametrize("pixel", [0.7, 2.0, 5.0])
def test_resampling_never_mixes_nodata_with_values(pixel):
    values = np.full((20, 20), 0.5, np.float32)
    values[8:14, 8:14] = -9999
    target = grid("EPSG:32632", (X0 - 2.9, pixel, 0, Y0 + 0.3, 0, -pixel), 70, 70)
    seen = RasterView(open_band(raster("a", values, nodata=-9999)), target).read(target.window)
    assert_allclose(np.unique(seen), [0.5, np.nan])


def test_a_finer_raster_is_averaged_even_where_it_is_read_in_parts(monkeypatch):
    monkeypatch.setattr(view, "_LARGEST_SOURCE_PIXELS", 100)
    values = np.random.default_rng(0).random((20, 28))
    target = grid("EPSG:32632", (X0, 8, 0, Y0, 0, -8), 7, 5)
    seen = RasterView(open_band(raster("a", values)), target).read(target.window)
    assert_allclose(seen, values.reshape(5, 4, 7, 4).mean(axis=(1, 3)))


def test_south_up_and_rotated_rasters_land_in_place():
    values = np.arange(12.0).reshape(3, 4)
    target = grid("EPSG:32632", (X0, 2, 0, Y0, 0, -2), 4, 3)
    south_up = raster("a", values[::-1], transform=(X0, 2, 0, Y0 - 6, 0, 2))
    quarter_turn = raster("b", values.T[::-1], transform=(X0 + 8, 0, -2, Y0, -2, 0))
    for path in (south_up, quarter_turn):
        assert_allclose(RasterView(open_band(path), target).read(target.window), values)


def test_a_raster_in_degrees_is_found_across_the_antimeridian():
    source = raster("a", np.float32([[1, 2]]), crs="EPSG:4326", transform=(179.9, 0.1, 0, -16.9, 0, -0.2))
    target = grid("EPSG:32760", (816_000, 3500, 0, 8_118_000, 0, -3500), 2, 1)  # 180° runs between its pixels
    assert_allclose(RasterView(open_band(source), target).read(target.window), [[1, 2]])


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        ("EPSG:32632", (X0, 2, 0, Y0, 0, -2)),
        ("EPSG:2263", (1e6, 10, 0, 2e5, 0, -10)),  # feet
        ("EPSG:3857", (3e6, 5000, 0, 9e6, 0, -5000)),
        ("EPSG:4326", (10, 0.05, 0, 65, 0, -0.05)),
        ("EPSG:4326", (179.9, 0.001, 0, -17, 0, -0.001)),
        ("EPSG:3413", (1e6, 900, 500, -2e6, 500, -900)),
    ],
)
def test_pixel_areas_are_ground_areas(crs, transform):
    pixels = grid(crs, transform, 300, 300)
    ruler = QgsDistanceArea()
    ruler.setSourceCrs(QgsCoordinateReferenceSystem(crs), QgsCoordinateTransformContext())
    ruler.setEllipsoid("WGS84")
    for column, row in ((0, 0), (131, 77), (299, 299)):
        corners = pixels.to_map(column + np.array([0, 1, 1, 0]), row + np.array([0, 0, 1, 1]))
        expected = ruler.measureArea(QgsGeometry.fromWkt(shapely.Polygon(np.transpose(corners)).wkt))
        assert_allclose(pixels.areas_m2(Window(column, row, 1, 1)), expected, rtol=0.003)


def test_a_raster_without_a_crs_is_named():
    with pytest.raises(UserError, match="'sonar' has no CRS"):
        open_band(raster("a", np.ones((2, 2)), crs=None))


@given(st.integers(1, 6), st.integers(0, 20), st.integers(0, 20), st.integers(1, 14), st.integers(1, 14))
def test_an_overview_keeps_the_highest_value_of_each_square(factor, column, row, width, height):
    values = np.random.default_rng(0).random((height, width))
    expected = np.zeros((40, 40))
    np.maximum.at(expected, np.ix_((row + np.arange(height)) // factor, (column + np.arange(width)) // factor), values)
    pooled = overview._pool(values, Window(column, row, width, height), factor)
    assert pooled.ravel().tolist() == expected[expected > 0].tolist()


def test_a_speckled_outline_is_coarsened_but_covers_every_pixel(monkeypatch):
    monkeypatch.setattr(overview, "_MOST_OUTLINE_CORNERS", 100)
    mask = np.random.default_rng(0).random((41, 37)) < 0.05
    pixels = grid("EPSG:32632", (X0, 2, 0, Y0, 0, -2), 37, 41)
    polygons = overview.outline(mask, pixels)
    rows, columns = np.nonzero(mask)
    assert shapely.contains_xy(shapely.union_all(polygons), *pixels.to_map(columns + 0.5, rows + 0.5)).all()
    assert len(polygons) < 25


def test_a_raster_with_open_options_or_in_one_huge_strip_is_read(monkeypatch):
    monkeypatch.setattr(reader, "_LARGEST_BLOCK_PIXELS", 10)
    values = np.arange(12.0).reshape(3, 4)
    path = raster("a", values, options=["COMPRESS=DEFLATE"])
    assert_allclose(open_band(f"{path}|option:NUM_THREADS=2").read(Window(0, 0, 4, 3)), values)


def test_a_world_grid_is_accepted_and_metres_labelled_as_degrees_are_not():
    world = raster("a", np.ones((181, 361)), crs="EPSG:4326", transform=(-180.5, 1, 0, 90.5, 0, -1))
    assert open_band(world).grid.is_on_earth
    with pytest.raises(UserError, match="'sonar' lies outside the range of its CRS"):
        open_band(raster("b", np.ones((2, 2)), crs="EPSG:4326"))


@pytest.mark.parametrize("pixel", [0.61, 1.7, 2.3])
def test_picking_rows_and_columns_gives_what_gdal_warps(pixel):
    path = raster("a", np.random.default_rng(0).random((9, 11)))
    west = X0 - 3.14
    north = Y0 + 2.72
    target = grid("EPSG:32632", (west, pixel, 0, north, 0, -pixel), 40, 30)
    bounds = (west, north - 30 * pixel, west + 40 * pixel, north)
    warped = gdal.Warp("", path, format="MEM", outputBounds=bounds, width=40, height=30, dstNodata=np.nan)
    assert_allclose(RasterView(open_band(path), target).read(target.window), warped.ReadAsArray())


def test_a_virtual_raster_has_the_unit_of_its_sources_or_of_its_vertical_crs():
    with gdal.Open(raster("feet", np.ones((2, 2))), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).SetUnitType("ft")
    gdal.BuildVRT("tiles.vrt", ["feet.tif"]).Close()
    assert open_band("tiles.vrt").unit == "ft"
    layer = QgsRasterLayer(raster("plain", np.ones((2, 2))))
    assert Raster.of(layer).unit == ""
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:8767"))  # New York Long Island + NAVD88, in US feet
    assert Raster.of(layer).unit == "US survey foot"


def test_a_pixel_past_32_bits_has_its_own_window():
    assert Window.of_pixel(1e12, 5.5) == (2**31, 5, 1, 1)


@pytest.mark.parametrize("codes", [False, True])
@pytest.mark.parametrize("tile", [(32, 32), (70, 8), (20, 20)])
def test_every_block_is_stored_even_if_it_is_empty_or_was_never_written(tile, codes):
    pixels = grid("EPSG:32632", (X0, 2, 0, Y0, 0, -2), 70, 70)
    tiles = pixels.window.tiles(*tile)
    nodata = 0 if codes else np.nan
    with write_quantities(Path("a.tif"), pixels, tiles, [Quantity.P_DC, Quantity.COVERED], codes) as writer:
        writer.write(1, tiles[0], np.full(tiles[0].shape, nodata))
        writer.write(1, tiles[1], np.ones(tiles[1].shape))
    expected = np.full((2, 70, 70), nodata)
    expected[0][tiles[1].within(pixels.window)] = 1
    with gdal.Open("a.tif") as file:
        assert_allclose(file.ReadAsArray(), expected)
    assert Path("a.tif").stat().st_size > 2 * 70 * 70 * (1 if codes else 4)


def test_a_cancelled_raster_is_not_filled():
    pixels = grid("EPSG:32632", (X0, 2, 0, Y0, 0, -2), 20_000, 20_000)
    with (
        pytest.raises(UserError),
        write_quantities(Path("a.tif"), pixels, pixels.window.tiles(512, 512), [Quantity.P_DC]),
    ):
        raise UserError("Cancelled.")
    assert Path("a.tif").stat().st_size < 100_000


@pytest.mark.parametrize("written", [0, 4])
@pytest.mark.parametrize("short_by", [1, 300, 5000, 16_500])
def test_a_full_disk_is_an_error(short_by, written):
    resource = pytest.importorskip("resource")
    pixels = grid("EPSG:32632", (X0, 2, 0, Y0, 0, -2), 64, 64)
    tiles = pixels.window.tiles(32, 32)

    def write(path):
        with write_quantities(path, pixels, tiles, [Quantity.P_DC]) as writer:
            writer.name_band(1, "a name")
            for window in tiles[:written]:
                writer.write(1, window, np.ones(window.shape))

    write(Path("whole.tif"))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (Path("whole.tif").stat().st_size - short_by, limits[1]))
    try:
        with pytest.raises(UserError, match="cannot be written"):
            write(Path("short.tif"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
