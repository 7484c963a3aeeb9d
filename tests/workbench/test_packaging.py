import subprocess
import sys
from urllib.parse import urlsplit
from zipfile import ZipFile

from tests.processes import ROOT


def test_the_wheel_serves_the_site_in_chinese_from_any_folder(site):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", site.folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with ZipFile(next(site.folder.glob("*.whl"))) as wheel:
        wheel.extractall(site.folder / "installed")
    site.env |= {"PYTHONPATH": str(site.folder / "installed"), "WORKBENCH_LANGUAGE": "zh-hans"}
    site.manage = ["-c", "from workbench.cli import main; main()"]

    server = site.serve()

    assert "任务小队工作台" in server.get(urlsplit(server.links[1]).path).text
    assert server.get("/static/css/base.css").status == 200
    assert site.run("squad", "test", "M3").returncode == 0


def test_squad_commands_print_utf8_and_leave_no_data(site):
    result = site.run("squad", "show", "M3", PYTHONIOENCODING="cp1252")
    assert "青澜" in result.stdout
    assert not site.data_dir.exists()
