from pathlib import Path

import pytest
from qgis.core import QgsProject
from qgis.PyQt.QtWidgets import QFileDialog

from minerisk.tests.support.desktop import FEW_SAMPLES, FOUND, Desktop, added, choose_inputs, named
from minerisk.tests.support.layers import contacts, even_survey, evidence


@pytest.fixture
def desktop(tmp_path, monkeypatch, rough_models):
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


@pytest.fixture
def hunt(desktop):
    """The paper's survey and known density, so that its figures for one contact apply."""
    layers = {name: added(path) for name, path in even_survey().items()}
    layers["EVIDENCE"] = added(evidence(contacts(*FOUND), OUTPUT="evidence.gpkg"))
    desktop["HuntAction"].trigger()
    for name, layer in layers.items():
        desktop[f"Hunt_{name}"].setLayer(layer)
    desktop["Hunt_DENSITY"].setValue(7.5)
    desktop.canvas.setDestinationCrs(layers["PDC"].crs())
    desktop.settle()
    return layers


@pytest.fixture
def samples():
    return FEW_SAMPLES


@pytest.fixture
def folder(desktop, country, samples):
    choose_inputs(desktop, country, samples)
    desktop["DeskRun"].click()
    desktop.settle()
    assert desktop["DeskFault"].toPlainText() == ""
    desktop.canvas.setDestinationCrs(named("Survey priority")[0].crs())
    return Path(named("Survey priority")[0].source()).parent
