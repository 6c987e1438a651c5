"""Install the zip in a new profile, start the real QGIS, and keep the pictures that the tutorials show."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from .package import ROOT, build
from .qgis_process import Profile

_SETTINGS = "[PythonPlugins]\nminerisk=true\nprocessing=true\n[fonts]\ndownloadMissingFonts=false\n"
_SETTINGS += "[core]\nprovider-parallel-loading=false\n"  # see docs/installation.md
_SETTINGS += "[app]\nfontPointSize=9\nnews-feed\\items\\httpsfeedqgisorg\\disabled=true\n"
_SETTINGS += "projections\\promptWhenMultipleTransformsExist=false\n"


_WINDOW_SCRIPTS = ROOT / "scripts" / "window"


def tour(archive: Path, folder: Path, script: str = "tour.py") -> dict[str, Any]:
    """What a script in scripts/window saw. Its pictures are in the folder."""
    profile = Profile(folder / "profile")
    profile.install(archive)
    settings = folder / "profile" / "profiles" / "default" / "QGIS" / "QGIS3.ini"
    settings.parent.mkdir(exist_ok=True)
    settings.write_text(_SETTINGS, encoding="utf-8")
    command = ["qgis", "--nologo", "--noversioncheck", "--profiles-path", str(folder / "profile")]
    (folder / "temp").mkdir()  # or QGIS would take the results in the profile for temporary files, and ask about them
    environment = profile.environment | {"MINERISK_TOUR": str(folder), "TMPDIR": str(folder / "temp")}
    environment.setdefault("DISPLAY", "none")  # QGIS insists on one, even where it draws off screen
    environment["PYTHONPATH"] += os.pathsep + str(_WINDOW_SCRIPTS)
    subprocess.run([*command, "--code", _WINDOW_SCRIPTS / script], env=environment, check=True, timeout=480)
    return json.loads((folder / "seen.json").read_text(encoding="utf-8"))


def main(target: Path) -> None:
    manual = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))
    with tempfile.TemporaryDirectory() as scratch:
        if errors := tour(build(Path(scratch)), Path(scratch))["errors"]:
            sys.exit("\n".join(errors))
        for picture in Path(scratch).glob("*.png"):
            if picture.name in re.findall(r"images/([\w-]+\.png)", manual):
                shutil.copy(picture, target)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
