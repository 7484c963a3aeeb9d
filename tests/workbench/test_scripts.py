import shutil

import pytest

from tests.processes import ROOT


@pytest.fixture
def clone(site):
    """The real scripts, beside no requirements and a `manage.py` that shows how it was called."""
    folder = site.folder / "小队 workbench"
    shutil.copytree(ROOT / "scripts", folder / "scripts")
    (folder / "requirements.txt").touch()
    (folder / "manage.py").write_text("import sys; print(sys.prefix, *sys.argv[1:]); sys.exit(7)")
    site.manage = [str(folder / "scripts" / "run.py")]
    site.env |= {"PIP_NO_INDEX": "1", "PYTHONUTF8": "1"}
    return folder


def test_run_installs_only_when_the_requirements_change(site, clone):
    first, second = site.run("--demo"), site.run("--port", 9000)
    assert "Installing" in first.stdout
    assert (second.returncode, second.stdout) == (7, f"{clone / '.venv'} serve --port 9000\n")

    (clone / "requirements.txt").write_text("./missing.whl")
    for attempt in (site.run(), site.run()):
        assert attempt.returncode == 1
        assert "Installing failed" in attempt.stderr
