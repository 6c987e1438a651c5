"""Files on disk: which ones make up a dataset, and output that appears complete or not at all."""
