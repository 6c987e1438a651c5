import os
from pathlib import Path

import pytest
from hypothesis import settings
from osgeo import gdal, ogr, osr
from qgis.core import QgsProject

from minerisk import classFactory
from minerisk.gis import raster_view

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")

# QGIS runs GDAL with exceptions off, so the tests do too.
for module in (gdal, ogr, osr):
    module.DontUseExceptions()
os.environ["GDAL_PAM_ENABLED"] = "NO"  # or QGIS would leave statistics files beside the shared rasters


@pytest.fixture(scope="session", autouse=True)
def plugin(qgis_app, qgis_processing):
    loaded = classFactory(None)
    loaded.initProcessing()
    return loaded


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test works in an empty folder and an empty project."""
    monkeypatch.chdir(tmp_path)
    yield
    QgsProject.instance().clear()


@pytest.fixture
def tiles_of_four(monkeypatch):
    monkeypatch.setattr(raster_view, "TILE_PIXELS", 16)
    monkeypatch.setattr(raster_view, "_LARGEST_TILE_PIXELS", 6)


@pytest.fixture(scope="session")
def real_data():
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("The real data, which may not be redistributed, is not in ../shared/data.")
    return folder
