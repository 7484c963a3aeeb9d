"""Runs Python in the project's own virtual environment. Standard library only."""

from __future__ import annotations  # An old Python must get as far as the version check.

import os
import signal
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)


def run(requirements: Iterable[str], arguments: Iterable[str]) -> None:
    """Install `requirements` if need be, then become the environment's Python."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Python 3.11 or later is needed. This is {sys.version.split()[0]}.")
    _create()
    for name in requirements:
        _install(name)
    command = [str(PYTHON), *arguments]
    if os.name == "nt":
        # Windows has no real exec. Wait instead, and leave Ctrl-C to the child.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def _create() -> None:
    if PYTHON.exists() and any(BIN.glob("pip*")):
        return
    print("Creating a virtual environment in .venv", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]):
        sys.exit("The virtual environment could not be created. The reason is above.")


def _install(requirements: str) -> None:
    # The files include one another, so a change to any of them counts.
    wanted = b"".join(path.read_bytes() for path in sorted(ROOT.glob("requirements*.txt")))
    installed = VENV / f"installed-{requirements}"
    if installed.exists() and installed.read_bytes() == wanted:
        return
    print(f"Installing {requirements}. The first time takes a few minutes.", flush=True)
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
    if subprocess.call([*pip, "install", "--prefer-binary", "-r", str(ROOT / requirements)]):
        sys.exit(
            "Installing failed. Check the network and run this again; "
            "if downloads are slow, set PIP_INDEX_URL to a nearby mirror."
        )
    installed.write_bytes(wanted)
