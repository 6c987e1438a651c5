"""The mathematics: arrays and dataclasses in and out, with no QGIS, Qt or GDAL."""
