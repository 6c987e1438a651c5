"""A made-up hunt on the real seabed of Bedford Basin (B. Misiuk, R package bulkshift).

No public p_DC or p_FA grid exists, so these are derived from two backscatter surveys, in dB, on their own grids:

    p_DC = 0.99 − 0.6 · clip((backscatter of 2017 + 25) / 22, 0, 1)²
    p_FA = 0.0002 + 0.002 · clip((backscatter of 2016 + 20) / 22, 0, 1), for a 10 m pixel

Hard, bright ground hides mines and raises false alarms. The formula is not calibrated, and the map says nothing
about the real basin. `python -m minerisk.tests.support.bedford SEABED_FOLDER OUTPUT_FOLDER` draws it.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import QgsApplication

from minerisk.scripts import demo
from minerisk.scripts.package import build
from minerisk.scripts.qgis_process import Profile


def derive(source, target, formula):
    backscatter = gdal.Open(str(source)).ReadAsArray()
    with gdal.Translate(str(target), str(source)) as copy:
        copy.GetRasterBand(1).WriteArray(formula(backscatter))
    return target


def make_inputs(profile, seabed, folder):
    p_dc = derive(seabed / "bb2017.tif", folder / "pdc.tif", lambda db: 0.99 - 0.6 * np.clip((db + 25) / 22, 0, 1) ** 2)
    p_fa = derive(seabed / "bb2016.tif", folder / "pfa.tif", lambda db: 2e-4 + 2e-3 * np.clip((db + 20) / 22, 0, 1))
    profile.run("minerisk:simulatehunt", PDC=p_dc, PFA=p_fa, OUTPUT_EVIDENCE=folder / "sortie.csv")
    profile.run("minerisk:createevidence", INPUT=folder / "sortie.csv", OUTPUT=folder / "evidence.gpkg")
    return {"PDC": p_dc, "PFA": p_fa, "EVIDENCE": folder / "evidence.gpkg"}


if __name__ == "__main__":
    gdal.UseExceptions()
    seabed, folder = (Path(argument).resolve() for argument in sys.argv[1:])
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        profile = Profile(Path(scratch))
        profile.install(build(Path(scratch)))
        print(demo.assess(profile, folder, **make_inputs(profile, seabed, folder)))
    application = QgsApplication([], False)
    application.initQgis()
    demo.present(folder)
