"""What QGIS loads: the plugin class."""
