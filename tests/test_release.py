"""What a release must hold to: the plugin repository's rules, QGIS 4's API, the catalogues and the manual."""

import ast
import configparser
import re
import string
import subprocess
import sys
import xml.etree.ElementTree as ET
import zipfile
from enum import Enum
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import pytest
from qgis import core, gui
from qgis.PyQt import QtCore, QtGui, QtWidgets

from minerisk import classFactory
from minerisk.gis.about import ROOT
from minerisk.scripts import reference, translations
from minerisk.scripts.package import SHIPPED, build
from minerisk.tests.support.layers import even_survey, refused, remaining

SOURCES = [file for entry in SHIPPED for file in [ROOT / entry, *(ROOT / entry).rglob("*")] if file.suffix == ".py"]


def test_the_zip_keeps_the_plugin_repositorys_rules(tmp_path):
    archive = build(tmp_path)
    files, metadata = zipfile.ZipFile(archive), configparser.ConfigParser(interpolation=None)
    metadata.read_string(files.read("minerisk/metadata.txt").decode())
    needed = {
        "name",
        "qgisminimumversion",
        "description",
        "about",
        "version",
        "author",
        "email",
        "repository",
        "tracker",
    }
    assert needed <= set(metadata["general"])
    assert f"minerisk/{metadata['general']['icon']}" in files.namelist()
    assert archive.stat().st_size < 25e6
    endings = {name.rpartition(".")[2] for name in files.namelist() if name != "minerisk/LICENSE"}
    assert endings == {"py", "txt", "md", "svg", "html", "model3", "ts", "qm"}
    assert not [item for item in files.infolist() if item.external_attr >> 16 & 0o111]
    assert {"minerisk/i18n/minerisk_es.qm", "minerisk/i18n/minerisk_uk.qm"} <= set(files.namelist())


def test_bandit_finds_nothing():
    pytest.importorskip("bandit")
    found = subprocess.run([sys.executable, "-m", "bandit", "-q", *SOURCES], capture_output=True, text=True)
    assert (found.returncode, found.stdout) == (0, "")


def test_every_enum_is_scoped_as_qt_6_needs():
    """On Qt 5, `Qt.Checked` works as well as `Qt.CheckState.Checked`. On Qt 6 it does not."""
    classes = {name: kind for module in (core, gui, QtCore, QtGui, QtWidgets) for name, kind in vars(module).items()}
    bare = []
    for file in SOURCES:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Attribute) and node.attr in ("exec_", "toTime_t", "setMargin"):
                bare.append(node.attr)
            if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in classes:
                value = getattr(classes[node.value.id], node.attr, None)
                if isinstance(value, Enum) or (isinstance(value, int) and type(value) is not int):
                    bare.append(f"{file.name}: {ast.unparse(node)}")
    assert bare == []


@pytest.mark.parametrize("locale", ["es", "uk"])
def test_a_catalogue_has_every_string_with_its_placeholders(locale):
    def holes(text):
        return sorted((name, form) for _, name, form, _ in string.Formatter().parse(text) if name is not None)

    messages = ET.parse(ROOT / "i18n" / f"minerisk_{locale}.ts").iter("message")
    known = {item.findtext("source"): item.findtext("translation") for item in messages if not item[1].get("type")}
    assert [text for text in translations.source_texts() if not known.get(text)] == [], "run `make translations`"
    assert [text for text, translated in known.items() if holes(text) != holes(translated)] == []
    compiled = QtCore.QTranslator()
    assert compiled.load(f"minerisk_{locale}", str(ROOT / "i18n"))
    assert {text: compiled.translate("MineRisk", text.encode()) for text in known} == known, "run `make translations`"


def test_the_reference_is_current_and_every_link_leads_somewhere():
    assert (ROOT / "docs" / "algorithms.md").read_text(encoding="utf-8") == reference.page(), "run `make reference`"
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            linked = page.parent / target if target else page
            assert linked.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings], anchor


@pytest.mark.parametrize(
    ("library", "name"), [("scipy", "SciPy"), ("matplotlib", "Matplotlib"), ("shapely", "Shapely 2")]
)
def test_a_missing_library_gives_one_message_and_qgis_still_starts(library, name, plugin, qgis_iface, monkeypatch):
    job, said = even_survey((2, 2)), []
    if library == "shapely":
        monkeypatch.setattr("shapely.__version__", "1.8.5")
    else:
        monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.setattr(
        type(qgis_iface.messageBar()), "pushCritical", lambda _, *texts: said.append(texts[1]), raising=False
    )
    plugin.unload()
    try:
        started = classFactory(qgis_iface)
        started.initGui()
        with refused(f"this QGIS lacks: {name}\\. ") as refusal:
            remaining(**job, OUTPUT_REPORT="r.html")
        assert said == [str(refusal.value)]
        started.unload()
    finally:
        plugin.initProcessing()


@pytest.mark.parametrize("platform", [("sys.version_info", (3, 9, 5)), ("osgeo.gdal.__version__", "3.3.2")])
def test_an_old_python_or_gdal_gives_one_message(platform, monkeypatch, capsys):
    said = []
    window = SimpleNamespace(messageBar=lambda: SimpleNamespace(pushCritical=lambda _, text: said.append(text)))
    with monkeypatch.context() as patch:
        patch.setattr(*platform)
        for started in (classFactory(window), classFactory(None)):
            started.initProcessing()
            started.unload()
        classFactory(window).initGui()
    assert said == capsys.readouterr().err.splitlines()
    assert [text[:39] for text in said] == ["MineRisk needs Python 3.10 and GDAL 3.8"]


def test_all_that_loads_before_that_message_runs_on_python_3_9():
    script = (
        "import sys, minerisk.plugin.plugin; print(*(m.__file__ for n, m in sys.modules.items() if 'minerisk' in n))"
    )
    files = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert 5 < len(files) < 12
    for file in files:
        tree = ast.parse(Path(file).read_text(encoding="utf-8"), feature_version=(3, 9))
        assert not any(isinstance(node, ast.BitOr) for node in ast.walk(tree)), file  # as in `int | None`


def test_a_scipy_that_cannot_be_loaded_gives_one_message(monkeypatch):
    job = even_survey((2, 2))
    Path("scipy").mkdir()
    Path("scipy/__init__.py").write_text("raise ImportError('Library not loaded: libgcc_s.dylib\\nReferenced from')")
    monkeypatch.syspath_prepend(Path.cwd())
    for name in [name for name in sys.modules if name.partition(".")[0] == "scipy"]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setattr("minerisk.workflows.hunting.remaining.summarise_tile", lambda _: import_module("scipy.special"))
    with refused("^MineRisk needs SciPy, which this QGIS cannot load: Library not loaded: libgcc_s.dylib. Update"):
        remaining(**job)


def test_qgis_4_is_offered_only_geotiff():
    provider = core.QgsApplication.processingRegistry().providerById("minerisk")
    assert provider.supportedOutputRasterLayerFormatAndExtensions() == [("GTiff", "tif"), ("GTiff", "tiff")]
