"""The workbench as real processes on loopback, with data of their own."""

import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest
from django.conf import settings
from django.db import connection
from xdist import is_xdist_worker

from tests.needs import missing
from tests.waiting import wait_until

ROOT = Path(__file__).resolve().parent.parent
SITE_VARIABLES = ("WORKBENCH_", "DATABASE_URL", "CELERY_", "DJANGO_")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def family_of(process):
    """A process that a test started, and those that it has started."""
    with suppress(psutil.NoSuchProcess):
        if process.poll() is None:
            parent = psutil.Process(process.pid)
            return [parent, *parent.children(recursive=True)]
    return []


class Site:
    """Runs commands against one data folder. Keyword arguments are environment variables."""

    def __init__(self, folder):
        self.folder = folder
        self.data_dir = folder / "data"
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(SITE_VARIABLES)}
        self.env |= {"WORKBENCH_DATA_DIR": str(self.data_dir), "WORKBENCH_LANGUAGE": "en"}
        self.env["PYTHONPATH"] = str(ROOT)
        self.manage = [str(ROOT / "manage.py")]
        self.processes = []

    def run(self, *arguments, **env):
        return subprocess.run(
            [sys.executable, *self.manage, *map(str, arguments)],
            env=self.env | env,
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    def start(self, *arguments, **env):
        """Start Python in the background. `process.log` is the file that takes its output."""
        log = self.folder / f"process-{len(self.processes)}.log"
        with log.open("wb") as output:
            command = [sys.executable, *arguments]
            process = subprocess.Popen(
                command, env=self.env | env, cwd=self.folder, stdout=output, stderr=output
            )
        process.log = log
        self.processes.append(process)
        return process

    def serve(self, *options, port=None, **env):
        """Start `serve`, by default on a free port, and wait until it is ready."""
        port = port or free_port()
        process = self.start(*self.manage, "serve", "--port", str(port), *options, **env)
        return Server(process, port)

    def celery(self, command):
        return self.start("-m", "celery", "-A", "workbench.celery", command)

    def query(self, sql):
        """Run one statement directly on the site's database, and return its rows."""
        if "DATABASE_URL" in self.env:
            with connection.cursor() as cursor:
                cursor.execute(sql)
                return cursor.fetchall()
        path = self.data_dir / "site.sqlite3"
        with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as database:
            return database.execute(sql).fetchall()

    def close(self):
        for process in self.processes:
            for member in family_of(process):
                with suppress(psutil.NoSuchProcess):
                    member.kill()
            process.wait()


class Server:
    def __init__(self, process, port):
        self.process, self.port = process, port
        wait_until(lambda: "Ctrl-C" in self.output or process.poll() is not None, seconds=120)
        assert process.poll() is None, self.output

    @property
    def output(self):
        return self.process.log.read_text(encoding="utf-8")

    @property
    def worker(self):
        family = filter(is_alive, family_of(self.process))
        return next(each for each in family if "--multiprocessing-fork" in each.cmdline())

    @property
    def links(self):
        return re.findall(r"https?://\S+", self.output)

    def get(self, path, address="127.0.0.1", **headers):
        """One request, with no redirect followed. The body is `response.text`."""
        client = HTTPConnection(address, self.port, timeout=60)
        client.request("GET", path, headers=headers)
        response = client.getresponse()
        response.text = response.read().decode()
        client.close()
        return response


@pytest.fixture
def site(tmp_path):
    """An empty site on SQLite and the in-memory queue, whatever the suite itself runs on."""
    site = Site(tmp_path)
    yield site
    site.close()


@pytest.fixture(scope="session")
def migrated_folder(request, tmp_path_factory):
    """Made by the first of the parallel processes to need it."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if is_xdist_worker(request) else own) / "migrated"
    if not folder.exists():
        site = Site(tmp_path_factory.mktemp("migrating"))
        site.run("migrate").check_returncode()
        with suppress(OSError):  # Another process has been quicker.
            site.data_dir.rename(folder)
    return folder


@pytest.fixture
def migrated(site, migrated_folder):
    """Gives `site` its tables, for a test that need not spend seconds on making them."""
    shutil.copytree(migrated_folder, site.data_dir)


@pytest.fixture
def migrated_demo(site, migrated_folder):
    """The same for `serve --demo`, which has a folder and a database of its own."""
    folder = shutil.copytree(migrated_folder, site.data_dir / "demo")
    (folder / "site.sqlite3").rename(folder / "demo.sqlite3")


@pytest.fixture
def scaled_site(site, transactional_db):
    """A site on the test's own PostgreSQL database and Redis. `.ci/run` provides both."""
    if not (settings.DATABASE_URL and settings.BROKER_URL):
        missing("Needs DATABASE_URL and CELERY_BROKER_URL.")
    database = urlsplit(settings.DATABASE_URL)._replace(path=connection.settings_dict["NAME"])
    site.env["DATABASE_URL"] = database.geturl()
    site.env["CELERY_BROKER_URL"] = settings.BROKER_URL
    site.env["WORKBENCH_SECRET_KEY"] = settings.SECRET_KEY
    yield site
    site.close()
