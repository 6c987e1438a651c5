import sys
from pathlib import Path
from types import SimpleNamespace

from qgis.core import QgsApplication, QgsProcessingModelAlgorithm


def test_without_the_python_model_designer_a_copy_joins_the_users_models(desktop, monkeypatch):
    said = []
    desktop.messageBar = lambda: SimpleNamespace(pushInfo=lambda _, text: said.append(text))
    monkeypatch.setitem(sys.modules, "processing.modeler.ModelerDialog", None)
    monkeypatch.setattr(QgsApplication, "qgisSettingsDirPath", lambda: str(Path.cwd()))
    desktop["_huntmodel"].trigger()
    model = QgsProcessingModelAlgorithm()
    assert model.fromFile("processing/models/minerisk_huntmodel.model3")
    assert len(model.childAlgorithms()) == 2
    assert said[0].startswith("A copy of 'From contact lists to remaining mines' is under Models")
