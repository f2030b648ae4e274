"""Puts the built site into the wheel, so that an installed Lockline needs neither Node nor a network."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildSite(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # a checkout builds as it serves
        sys.path.insert(0, self.root)
        from server.assets.release import PACKAGED, build_release

        self.folder = TemporaryDirectory()
        build_release(Path(self.folder.name), py_compile=os.environ.get("LOCKLINE_PYODIDE_BUILD"))
        build_data["force_include"][self.folder.name] = f"server/assets/{PACKAGED.name}"
