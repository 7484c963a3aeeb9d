"""Puts the compiled catalogue, the templates and the static files into the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetsHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        runpy.run_path(str(Path(self.root, "workbench", "catalogue.py")))["compile_catalogues"]()
        for folder in ("templates", "static"):
            build_data["force_include"][folder] = f"workbench/{folder}"
