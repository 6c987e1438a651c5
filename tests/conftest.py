import gc
import os
import sys
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings
from osgeo import gdal, ogr, osr
from qgis.core import QgsProject, QgsSettings
from qgis.PyQt.QtCore import QCoreApplication, QEvent

from minerisk import classFactory
from minerisk.core.desk import nearness
from minerisk.core.learning import neural_network, trees
from minerisk.gis.raster import view
from minerisk.tests.support.disk import open_files
from minerisk.tests.support.layers import run
from minerisk.workflows.desk import demo_country

#: These take two thirds of the time. `make test-quick` leaves them out.
LONGEST_FILES = (
    "test_installation",
    "test_desk_assessment",
    "test_every_algorithm",
    "test_desk_mishaps",
    "test_idle_threads",
    "test_desk_dock",
    "test_simulation",
)

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")

# QGIS runs GDAL with exceptions off, so the tests do too.
for module in (gdal, ogr, osr):
    module.DontUseExceptions()
os.environ["GDAL_PAM_ENABLED"] = "NO"  # or QGIS would leave statistics files beside the shared rasters


@pytest.fixture(scope="session", autouse=True)
def plugin(qgis_app, qgis_processing):
    # With these GDALs, QGIS itself can crash in opening a project's rasters in threads: see `on_lasting_thread`.
    QgsSettings().setValue("core/provider-parallel-loading", gdal.__version__ not in ("3.10.0", "3.10.1", "3.10.2"))
    loaded = classFactory(None)
    loaded.initProcessing()
    gc.freeze()  # later collections then skip the libraries' own objects
    return loaded


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder and an empty project."""
    monkeypatch.chdir(tmp_path)
    yield
    project = QgsProject.instance()
    if project.isDirty() or project.count() or project.fileName():  # clearing it writes to disk, which is slow
        project.clear()
    QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(scope="module", autouse=True)
def no_stray_layers(plugin):
    """Layers that a caught exception keeps alive must not be freed in a task's thread, or after QGIS has ended."""
    yield
    gc.collect()


@pytest.fixture
def like_windows(monkeypatch):
    """Renaming, replacing or deleting a file fails while this process holds it open."""
    if not Path("/proc/self/fd").is_dir():
        pytest.skip("This system does not list a process's open files.")

    def guarded(change, count):
        def change_unless_open(*paths, dir_fd=None, **options):
            folder = Path(f"/proc/self/fd/{dir_fd}") if dir_fd is not None else Path()
            for path in paths[:count]:
                if (folder / path).resolve() in open_files():
                    raise PermissionError(13, "It is being used by another process", str(path))
            return change(*paths, **options, **({} if dir_fd is None else {"dir_fd": dir_fd}))

        return change_unless_open

    for name, count in (("rename", 2), ("replace", 2), ("unlink", 1), ("remove", 1)):
        monkeypatch.setattr(os, name, guarded(getattr(os, name), count))
    gc.disable()  # a file must not depend on the collector to be closed
    yield
    gc.enable()


@pytest.fixture
def rough_models(monkeypatch):
    """Models are fitted with little effort. For tests of what is done with a model, not of how well it ranks."""
    monkeypatch.setattr(nearness, "_DIRECTIONS", 2)
    # The kernels for those directions get a cache of their own, or other tests would be given them.
    monkeypatch.setattr(nearness, "_wedge_spectra", cache(nearness._wedge_spectra.__wrapped__))
    monkeypatch.setattr(neural_network, "_MOST_STEPS", 60)
    monkeypatch.setattr(trees, "_BOOSTED_TREES", 3)
    monkeypatch.setattr(trees, "_FOREST_TREES", 3)


@pytest.fixture
def tiles_of_four(monkeypatch):
    monkeypatch.setattr(view, "TILE_PIXELS", 16)
    monkeypatch.setattr(view, "_LARGEST_TILE_PIXELS", 6)


@pytest.fixture(scope="session")
def real_data():
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("The real data, which may not be redistributed, is not in ../shared/data.")
    return folder


@pytest.fixture(scope="session")
def country(tmp_path_factory):
    """The parameters of a quick desk assessment of the made-up landscape, and its true minefields."""
    parameters, minefields = demo_country.build(tmp_path_factory.mktemp("country"))
    return parameters | {"COUNT": 600}, minefields


@pytest.fixture(scope="session")
def assessed(plugin, country, tmp_path_factory):
    """Every output of the default model on that landscape."""
    folder = tmp_path_factory.mktemp("assessed")
    files = {
        "": "score.tif",
        "_CLASSES": "classes.tif",
        "_TABLE": "areas.csv",
        "_MODEL": "model.json",
        "_REPORT": "report.html",
    }
    return run("deskassessment", **country[0], **{f"OUTPUT{name}": folder / file for name, file in files.items()})


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share costly fixtures go to one worker. The longest files start first, so that all end together."""
    for item in items:
        group = "test_desk_assessment" if "assessed" in item.fixturenames else item.path.stem
        item.add_marker(pytest.mark.xdist_group(group))
        if group in LONGEST_FILES:
            item.add_marker(pytest.mark.slow)
    rank = {name: number for number, name in enumerate(LONGEST_FILES)}
    items.sort(key=lambda item: rank.get(item.path.stem, len(rank)))


def pytest_runtest_setup(item):
    if item.get_closest_marker("xgboost"):
        pytest.importorskip("xgboost")


@pytest.fixture
def without_xgboost(monkeypatch):
    monkeypatch.setitem(sys.modules, "xgboost", None)
