"""Reading vector layers as Shapely geometries, and writing rows through QGIS's and GDAL's drivers.

Reading builds up in three steps. `reader.VectorSource` is a snapshot of a layer that another thread can read.
`shapes.ShapeSource` turns its features into `Shapes`, an array of geometries that `geometry_repair` has made valid.
`area` and `hubs` use those as an area of interest, and to find the nearest feature. `file_checks` (with `dbf_files`)
refuses a damaged file, and `text_layers` deals with layers of delimited text.

Writing starts in `gis.table.writer`. `row_writer` gives rows to a driver. `sqlite_writer`, `server_writer` and
`appending` change existing databases and layers. `kml` and `stored_styles` deal with KML and with styles kept in a
database.
"""
