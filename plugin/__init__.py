"""What QGIS loads: the plugin class, its menu and its docks."""
