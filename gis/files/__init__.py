"""Files on disk: which ones make up a dataset, and output that appears complete or not at all.

A job writes each output at a hidden path from `staging.Staging`, which moves them all into place at the end.
`staged_file` does that for one file, and recovers from killed runs. Vector formats are first written in `memory_files`,
so that a full disk is noticed.

`dataset_files` lists the files that belong to a dataset, `style_files` handles the .qml style beside it, and
`model_files` saves and loads fitted models.
"""
