"""Layers to arrays and back, for every subject alike. Nothing here imports a subject's code.

- `raster/`, `vector/` and `table/` read and write each kind of data, and `files/` makes output safe against failure.
- `crs`, `grid`, `ground`, `ground_grid` and `places` say where things lie, and measure them in ground metres.
  `position_checks` refuses coordinates that cannot be right.
- `layer_opening` opens the layer that a parameter names, and `layer_files` finds the files behind a layer.
- `layer_stamps` and `layer_digests` tell whether a layer has changed, the first quickly and the second by its content.
- `progress` has the progress bar, cancelling, and the threads that work on tiles.
- `translation`, `about` and `libraries` are about the plugin itself: its language, version and requirements.

QGIS's layers belong to the thread that made them. So inputs are first turned into snapshots, such as `Raster` and
`ShapeSource`, and only those reach a background job.
"""
