"""The installed plugin's folders, icon and version."""

import configparser
from pathlib import Path

ROOT = Path(__file__).parents[1]
RESOURCES = ROOT / "resources"
ICON = RESOURCES / "icons" / "minerisk.svg"


def version() -> str:
    """The release number in metadata.txt."""
    metadata = configparser.ConfigParser(interpolation=None)
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    return metadata["general"]["version"]
