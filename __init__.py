# SPDX-License-Identifier: GPL-2.0-or-later
"""MineRisk: maps of where mines probably remain."""

from typing import Any


def classFactory(iface: Any) -> Any:
    """Create the plugin. `iface` is None under qgis_process."""
    from .plugin.plugin import MineRiskPlugin

    return MineRiskPlugin(iface)
