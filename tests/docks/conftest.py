import pytest
from qgis.core import QgsProject
from qgis.PyQt.QtWidgets import QFileDialog

from minerisk.tests.support.desktop import Desktop


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    """An exception in a slot fails the test. Results go to the test's own folder."""
    faults = []
    monkeypatch.setattr("sys.excepthook", lambda _, fault, __: faults.append(fault))
    QgsProject.instance().setPresetHomePath(str(tmp_path))
    made = Desktop()
    yield made
    made.close()
    for fault in faults:
        raise fault


@pytest.fixture
def saving_as(monkeypatch):
    return lambda path: monkeypatch.setattr(
        QFileDialog, "getSaveFileName", lambda *_: (str(path), "GeoPackage (*.gpkg)")
    )
