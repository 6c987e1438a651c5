"""Running `qgis_process` in a profile of its own, as a user would on a new machine."""

import json
import os
import subprocess
import zipfile
from pathlib import Path
from typing import Any


class Profile:
    """An empty QGIS profile, which sees no checkout."""

    def __init__(self, folder: Path) -> None:
        self.plugins = folder / "profiles" / "default" / "python" / "plugins"
        self.plugins.mkdir(parents=True)
        paths = os.environ.get("PYTHONPATH", "").split(os.pathsep)
        self.environment = os.environ | {
            "QGIS_CUSTOM_CONFIG_PATH": str(folder),
            "QGIS_PLUGINPATH": "",
            "PYTHONPATH": os.pathsep.join(path for path in paths if path and not Path(path, "minerisk").exists()),
        }

    def install(self, archive: Path) -> None:
        with zipfile.ZipFile(archive) as files:
            files.extractall(self.plugins)
        self.call("plugins", "enable", "minerisk")

    def call(self, *arguments: str) -> str:
        """What `qgis_process` prints. A failure raises RuntimeError with its messages."""
        done = subprocess.run(["qgis_process", *arguments], env=self.environment, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(done.stdout + done.stderr)
        return done.stdout

    def run(self, algorithm: str, **parameters: Any) -> dict[str, Any]:
        settings = [
            f"{name}={item}"
            for name, value in parameters.items()
            for item in (value if isinstance(value, list) else [value])
        ]
        return json.loads(self.call("--json", "run", algorithm, "--", *settings))["results"]
