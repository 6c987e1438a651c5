"""Reading vector layers as Shapely geometries, and writing rows through QGIS's and GDAL's drivers."""
