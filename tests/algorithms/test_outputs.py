"""What reaches the disk and the project: styles, the report, and nothing at all after a failure."""

import base64
import re
import xml.etree.ElementTree as ET
import zipfile
from itertools import groupby
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from qgis import processing
from qgis.core import (
    QgsLayerTreeModel,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsPointXY,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.gui import QgsLayerTreeView
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QSize
from qgis.PyQt.QtGui import QColor, QImage

from minerisk.gis.layer_files import storage_of
from minerisk.presentation.numbers import amount, percent
from minerisk.presentation.styles import ColourClass, style_raster
from minerisk.tests.support.disk import files_limited_to, folder
from minerisk.tests.support.layers import (
    X0,
    Y0,
    Log,
    bands,
    contacts,
    even_survey,
    evidence,
    lines,
    raster,
    refused,
    remaining,
    rows,
)

FILES = {"OUTPUT": "map.tif", "OUTPUT_CONTACTS": "risk.gpkg", "OUTPUT_COUNTS": "counts.csv", "OUTPUT_REPORT": "r.html"}


@pytest.fixture
def half_surveyed():
    p_dc = np.full((100, 200), 0.9)
    p_dc[:, 100:] = np.nan
    records = [{"id_result": "mine"}, {"id_result": "nombo"}, {"explosion": "yes"}, {}]
    layer = contacts(*((20 + 40 * n, 100, record) for n, record in enumerate(records)))
    return {"PDC": raster("pdc", p_dc), "FALSE_ALARM_DENSITY": 25, "EVIDENCE": layer, "DENSITY": 7.5}


def draw(layers, extent):
    settings = QgsMapSettings()
    settings.setLayers(layers)
    settings.setDestinationCrs(layers[0].crs())
    settings.setOutputSize(QSize(400, 200))
    settings.setExtent(extent)
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    image = job.renderedImage()
    return lambda x, y: QColor(image.pixel(x, y))


@pytest.mark.parametrize("destination", ["TEMPORARY_OUTPUT", "risk.gpkg"])
def test_the_loaded_map_has_hatching_and_symbols_above_it(half_surveyed, destination, monkeypatch):
    monkeypatch.setattr("processing.gui.Postprocessing.iface", None)  # the mock has no layer tree view
    outputs = {"OUTPUT": "TEMPORARY_OUTPUT", "OUTPUT_CONTACTS": destination}
    processing.runAndLoadResults("minerisk:mineremaining", half_surveyed | outputs)
    layers = QgsProject.instance().layerTreeRoot().layerOrder()
    assert [layer.name() for layer in layers[1:]] == ["Not surveyed", "Remaining mines"]

    colour = draw(layers, layers[-1].extent())
    assert {colour(x, 30).name() for x in range(20, 180)} == {"#fbab4e"}  # 3e-6 is "up to 1 in 300,000"
    assert len({colour(x, 30).name() for x in range(220, 380)}) > 1
    assert np.median([colour(x, 30).lightness() for x in range(220, 380)]) < colour(100, 30).lightness()
    assert [colour(20 + 40 * n, 100).name() for n in range(4)] == ["#e60012", "#ffffff", "#44505c", "#00b7ff"]
    far_out = layers[-1].extent()
    far_out.scale(1000)
    assert draw(layers, far_out)(200, 100).name() == "#e60012"


def test_results_load_over_a_map_that_lies_above_the_active_layer(half_surveyed, monkeypatch):
    view = QgsLayerTreeView()
    view.setModel(QgsLayerTreeModel(QgsProject.instance().layerTreeRoot(), view))
    window = SimpleNamespace(layerTreeView=lambda: view, setActiveLayer=view.setCurrentLayer)
    monkeypatch.setattr("processing.gui.Postprocessing.iface", window)
    for layer in (half_surveyed["EVIDENCE"], QgsRasterLayer(half_surveyed["PDC"], "chart"), lines([(0, 0), (9, 9)])):
        QgsProject.instance().layerTreeRoot().insertLayer(0, QgsProject.instance().addMapLayer(layer, False))
    view.setCurrentLayer(half_surveyed["EVIDENCE"])
    outputs = dict.fromkeys(("OUTPUT", "OUTPUT_CONTACTS"), "TEMPORARY_OUTPUT")
    processing.runAndLoadResults("minerisk:mineremaining", half_surveyed | outputs)
    order = [layer.name() for layer in QgsProject.instance().layerTreeRoot().layerOrder()]
    assert order[0] == "lines"
    assert order[2:] == ["Not surveyed", "Remaining mines", "chart", "contacts"]
    sip.delete(view)


def test_zoomed_out_an_averaged_map_loses_no_narrow_lane():
    risk = np.full((2000, 4000), 1e-6, np.float32)
    risk[:, 101::400] = 1e-3
    classes = [ColourClass(1e-5, "#ffffff", "low"), ColourClass(1, "#ff0000", "high")]
    style_raster(Path(raster("risk", risk)), classes, averaged=True)
    layer = QgsRasterLayer("risk.tif")
    colour = draw([layer], layer.extent())
    assert sum(name == "#ff0000" for name, _ in groupby(colour(x, 100).name() for x in range(400))) == 10


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson"])
def test_files_bring_their_style_with_them(half_surveyed, suffix):
    remaining(**half_surveyed, OUTPUT="map.tif", OUTPUT_CONTACTS=f"risk.{suffix}")
    layer = QgsVectorLayer(f"risk.{suffix}")
    assert [category.value() for category in layer.renderer().categories()] == ["mine", "milco", "neutralised", "nombo"]
    risk = QgsRasterLayer("map.tif")
    shader = risk.renderer().shader()
    shades = [QColor(*shader.shade(2 * 10.0**power)[1:]).lightness() for power in range(-8, 0)]
    assert shades == sorted(set(shades), reverse=True)
    assert shader.shade(0)[0] and shader.shade(1)[0]
    assert "up to 1 in 30,000" in [label for label, _ in risk.renderer().legendSymbologyItems()]


def test_the_report_stands_alone_and_has_every_part(half_surveyed):
    remaining(**half_surveyed, OUTPUT_REPORT="r.html")
    page = Path("r.html").read_text(encoding="utf-8")
    assert re.findall("<h2>(.*)</h2>", page) == [
        "Map",
        "Totals",
        "Distributions",
        "Contacts by risk",
        "Inputs and parameters",
    ]
    assert re.findall(r'(?:src|href)="(.{14})', page) == ["data:image/png"] * 2
    assert re.findall(r'<tr class="(\w+)"', page) == ["mine", "milco", "nombo", "neutralised"]
    assert all(text in page for text in ("93.0%", "21.3%", "pdc.tif", "(eFAW)</th><td>0.01<"))


def test_figures_are_never_rounded_to_certainty():
    assert [percent(p) for p in (0, 1e-9, 0.5, 1 - 1e-9)] == ["0%", "< 0.01%", "50.0%", "> 99.9%"]
    assert amount(1e-5) == "< 0.001"


def test_users_text_stays_text():
    layer = contacts((1, 1, {"name": "<script>$x^$"}), (3, 1, {"name": "=1+1", "=note": "-21.5"}), name="<script>")
    remaining(**even_survey((2, 2)), EVIDENCE=layer, OUTPUT_REPORT="r.html", OUTPUT_CONTACTS="risk.csv")
    assert "<script>" not in Path("r.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;$x^$" in Path("r.html").read_text(encoding="utf-8")
    assert ",'=note," in Path("risk.csv").read_text()
    assert ",'=1+1,-21.5," in Path("risk.csv").read_text().replace('"', "")
    assert rows(evidence(layer, OUTPUT="list.xlsx"))[1]["name"] == "=1+1"


@pytest.mark.parametrize(("file", "part"), [("list.ods", "content.xml"), ("list.xlsx", "xl/worksheets/sheet1.xml")])
def test_no_cell_or_heading_of_a_workbook_is_a_formula(file, part):
    evidence(contacts((1, 1, {"name": "of:=1+1", "of:=2+2": "=3+3", "=4+4": "of:=5+5"})), OUTPUT=file)
    assert not re.search("formula=|<f>", zipfile.ZipFile(file).read(part).decode())
    assert rows(file)[0]["name"].endswith("of:=1+1")


def test_a_csv_file_suits_excel():
    evidence(contacts((1, 1, {"name": "Затока", "sum": "-1+1", "depth": "-21,5"})), OUTPUT="list.csv")
    assert Path("list.csv").read_bytes().startswith(b"\xef\xbb\xbflatitude,")
    assert Path("list.csv").read_text("utf-8").replace('"', "").endswith("'-1+1,-21,5\n")
    assert rows(evidence("list.csv"))[0]["name"] == "Затока"


def test_a_sheet_has_a_name_that_excel_takes():
    evidence(contacts((1, 1, {})), OUTPUT="[Day 3] contacts of the northern approach.xlsx")
    workbook = zipfile.ZipFile("[Day 3] contacts of the northern approach.xlsx").read("xl/workbook.xml").decode()
    assert re.findall('<sheet name="(.*?)"', workbook) == ["_Day 3_ contacts of the norther"]


def test_placemarks_have_a_name_and_the_colour_of_their_symbol(half_surveyed):
    def looks(file):
        root = ET.parse(file).getroot()
        colours = {f"#{style.get('id')}": style.findtext(".//{*}color") for style in root.findall(".//{*}Style")}
        marks = root.findall(".//{*}Placemark")
        return [(mark.findtext("{*}name"), colours[mark.findtext("{*}styleUrl")]) for mark in marks]

    half_surveyed["EVIDENCE"] = contacts((1, 1, {"name": "<М1>", "id_result": "mine"}), (9, 1, {"name": "C2"}))
    remaining(**half_surveyed, OUTPUT_CONTACTS="risk.kml", OUTPUT_UNSURVEYED="gaps.kml")
    assert looks("risk.kml") == [("<М1>", "ff1200e6"), ("C2", "ffffb700")]  # opacity, blue, green, red
    assert [name for name, _ in looks("gaps.kml")] == ["1"]
    assert len(rows("risk.kml")) == 2


def test_an_output_may_not_replace_an_input_or_another_output():
    survey = even_survey((2, 2))
    evidence(contacts((1, 1, {})), OUTPUT="evidence.gpkg")
    Path("link.tif").symlink_to(survey["PDC"])
    before = bands(survey["PDC"]).tolist(), rows("evidence.gpkg")
    for outputs in (
        {"OUTPUT": "./pdc.tif"},
        {"OUTPUT": "link.tif"},
        {"OUTPUT_CONTACTS": "evidence.gpkg"},
        {"OUTPUT_CONTACTS": "ogr:dbname='evidence.gpkg' table=\"evidence\" (geom)"},
        {"OUTPUT_CONTACTS": "new.gpkg", "OUTPUT_COUNTS": "new.gpkg"},
    ):
        with refused("same file as an input or another output"):
            remaining(**survey, EVIDENCE="evidence.gpkg", **outputs)
    assert (bands(survey["PDC"]).tolist(), rows("evidence.gpkg")) == before


def test_a_new_table_in_the_inputs_geopackage_is_allowed():
    evidence(contacts((1, 1, {})), OUTPUT="hunt.gpkg")
    table = "ogr:dbname='hunt.gpkg' table=\"risk\" (geom)"
    remaining(**even_survey((2, 2)), EVIDENCE="hunt.gpkg", OUTPUT_CONTACTS=table)
    assert len(rows("hunt.gpkg|layername=hunt")) == len(rows("hunt.gpkg|layername=risk")) == 1


@pytest.mark.parametrize("percent_done", [1, 60, 90])
def test_cancelling_leaves_the_earlier_outputs(half_surveyed, percent_done):
    remaining(**half_surveyed, **FILES)
    before, log = folder(), Log()
    log.progressChanged.connect(lambda done: done >= percent_done and log.cancel())
    with refused("Cancelled"):
        remaining(**half_surveyed | {"DENSITY": 1}, **FILES, log=log)
    assert folder() == before


@pytest.mark.parametrize(("shape", "limit"), [((500, 1000), 3_900_000), ((500, 1000), 9000), ((5, 5), 40_000)])
def test_a_full_disk_is_an_error_and_leaves_the_earlier_outputs(shape, limit):
    inputs = even_survey(shape) | {"EVIDENCE": contacts((1, 1, {}))} | FILES | {"OUTPUT_REPORT": None}
    remaining(**inputs)
    before = folder()
    with files_limited_to(limit), refused("cannot be written"):
        remaining(**inputs, DENSITY=1)
    assert folder() == before


def test_a_truncated_raster_is_named():
    survey = even_survey()
    Path(survey["PFA"]).write_bytes(Path(survey["PFA"]).read_bytes()[:2_000_000])
    with refused("'pfa' cannot be read"):
        remaining(**survey, OUTPUT="map.tif")
    assert set(folder()) == {"pdc.tif", "pfa.tif"}


def test_the_overviews_of_an_earlier_map_go_with_it(half_surveyed):
    Path("map.tif.ovr").write_text("the earlier map")
    remaining(**half_surveyed, OUTPUT="map.tif")
    assert set(folder()) == {"pdc.tif", "map.tif", "map.qml"}


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson"])
def test_layers_that_are_loaded_follow_a_file_that_is_replaced(suffix):
    mines, path = [(1 + 2 * n, 1, {"id_result": "mine"}) for n in range(2)], str(Path(f"list.{suffix}").resolve())
    survey = even_survey((2, 2))
    remaining(**survey, EVIDENCE=evidence(contacts(mines[0]), OUTPUT=path), OUTPUT="map.tif", DENSITY=7.5)
    _, risk = QgsProject.instance().addMapLayers([QgsVectorLayer(path, "list"), QgsRasterLayer("map.tif", "map")])
    second_pixel = QgsPointXY(X0 + 3, Y0 - 1)
    assert risk.dataProvider().sample(second_pixel, 1)[0] < 1e-5
    result = remaining(**survey, EVIDENCE=evidence(contacts(*mines), OUTPUT=path), OUTPUT="map.tif", DENSITY=7.5)
    assert result["MINES_NOT_NEUTRALISED"] == 2
    assert risk.dataProvider().sample(second_pixel, 1)[0] > 0.9


def test_formats_that_would_lose_something_are_refused():
    layer = contacts((1, 1, {"note": "long " * 60}))
    with refused("would cut long text short"):
        evidence(layer, OUTPUT="list.shp")
    with refused("must end in one of .gpkg"):
        evidence(layer, OUTPUT="list.xyz")
    assert folder() == {}


def test_the_reports_map_loses_no_narrow_lane():
    p_dc = np.full((1400, 1400), 0.99, np.float32)
    p_dc[:, 50::100] = 0.05
    remaining(PDC=raster("pdc", p_dc), FALSE_ALARM_DENSITY=0, DENSITY=10, OUTPUT_REPORT="r.html")
    picture = QImage.fromData(base64.b64decode(re.search('base64,(.*?)"', Path("r.html").read_text("utf-8"))[1]))
    row = [picture.pixelColor(x, picture.height() * 2 // 3).name() for x in range(picture.width())]
    assert sum(colour == "#d44248" for colour, _ in groupby(row)) == 14


def test_a_new_table_leaves_unsaved_edits_in_its_geopackage_alone():
    path = str(Path(evidence(contacts((1, 1, {})), OUTPUT="hunt.gpkg")).resolve())
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(f"{path}|layername=hunt", "hunt"))
    reopened = []
    layer.dataSourceChanged.connect(lambda: reopened.append(layer.name()))
    layer.startEditing()
    layer.changeAttributeValue(1, layer.fields().lookupField("id_result"), "mine")
    remaining(**even_survey((2, 2)), EVIDENCE=layer, OUTPUT_CONTACTS=f"ogr:dbname='{path}' table=\"risk\" (geom)")
    assert layer.commitChanges()
    assert rows(f"{path}|layername=hunt")[0]["id_result"] == "mine"
    assert reopened == []


def test_a_project_layer_whose_file_is_gone_does_not_disturb_a_run(qgis_canvas):
    path = Path(evidence(OUTPUT="gone.gpkg")).resolve()
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(str(path), "gone"))
    qgis_canvas.setLayers([])  # QGIS itself crashes if it is asked for such a layer's extent
    path.unlink()
    layer.reload()
    assert storage_of(layer).path == path
    assert remaining(**even_survey((2, 2)))["CLEARANCE"] == pytest.approx(0.9)


def test_contacts_whose_file_is_gone_do_not_pass_for_none(qgis_canvas):
    path = Path(evidence(contacts((1, 1, {})), OUTPUT="gone.gpkg")).resolve()
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(str(path), "Monday"))
    qgis_canvas.setLayers([])
    path.unlink()
    with refused("'Monday' cannot be opened as 'Contacts'"):
        remaining(**even_survey((2, 2)), EVIDENCE=layer)


def test_a_loaded_table_that_the_new_file_lacks_becomes_an_invalid_layer(qgis_canvas):
    path = Path("hunt.gpkg").resolve()
    evidence(contacts((1, 1, {})), OUTPUT=f"ogr:dbname='{path}' table=\"old\" (geom)")
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(f"{path}|layername=old", "old"))
    evidence(contacts((3, 3, {})), OUTPUT=path)
    qgis_canvas.fullExtent()
    assert not layer.isValid()
    assert len(rows(f"{path}|layername=hunt")) == 1
