"""Write the zip that QGIS installs. It needs no QGIS."""

import configparser
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

#: What ships. The wheel's list in pyproject.toml is the same, and a test holds the two together.
SHIPPED = (
    "__init__.py", "metadata.txt", "LICENSE", "README.md",
    "core", "gis", "workflows", "presentation", "processing_provider", "plugin", "resources", "i18n",
)  # fmt: skip


def build(folder: Path) -> Path:
    metadata = configparser.ConfigParser(interpolation=None)
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    folder.mkdir(parents=True, exist_ok=True)
    target = folder / f"minerisk-{metadata['general']['version']}.zip"
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for entry in SHIPPED:
            for file in sorted([ROOT / entry, *(ROOT / entry).rglob("*")]):
                name = file.relative_to(ROOT)
                if file.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts):
                    archive.write(file, "minerisk" / name)
    return target


if __name__ == "__main__":
    print(build(Path(sys.argv[1])))
