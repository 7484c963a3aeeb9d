"""One burst on a fresh site: `serve` and its workers, as real processes."""

import os
import re
import resource
import time
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg

from tests import crowd
from tests.processes import Site, family_of
from tests.waiting import wait_until


@contextmanager
def classroom(squads, port, workers=0, **service):
    """The last two squads are for a learner who warms the site up and for one who types.

    With `workers`, so many Celery workers share PostgreSQL and Redis with a `serve` that has none.
    """
    resource.setrlimit(resource.RLIMIT_NOFILE, resource.getrlimit(resource.RLIMIT_NOFILE)[1:] * 2)
    with ExitStack() as stack:
        site = Site(Path(stack.enter_context(TemporaryDirectory())))
        if workers:
            site.env["DATABASE_URL"] = stack.enter_context(_fresh_database())
            site.env["CELERY_BROKER_URL"] = os.environ["CELERY_BROKER_URL"]
            site.env["WORKBENCH_MODEL_THREADS"] = str(-(-service.get("cap", 64) // workers))
        stack.callback(site.close)
        learners = crowd.enrol(site, squads, **service)
        server = site.serve(*["--no-worker"] * bool(workers), port=port)
        if workers:
            started = [site.celery("worker") for _ in range(workers)]
            site.celery("beat")
            wait_until(lambda: all("[queues]" in each.log.read_text() for each in started), 120)
            wait_until(lambda: server.get("/healthz").status == 200, 120)
        learners = [learner.on(server) for learner in learners]
        for learner in learners:
            learner.open("results/")
        yield Burst(site, learners.pop()), learners
        for process in site.processes:
            assert "Traceback" not in process.log.read_text(), process.log.read_text()


@contextmanager
def _fresh_database():
    """A database of its own on the server that `DATABASE_URL` names."""
    url, name = os.environ["DATABASE_URL"], f"burst_{uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(url)._replace(path=name).geturl()
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Burst:
    """CPU and memory are of all the site's processes, and not of PostgreSQL's or Redis's."""

    def __init__(self, site, typist):
        self.site, self.typist = site, typist
        self.processes = [member for each in site.processes for member in family_of(each)]
        self.typed, self.keys = "", count()

    def warm_up(self, learner, button):
        """Have each worker load its code. While one does, the others are paused."""
        workers = [process for process in self.processes if process.cmdline()[-1] == "worker"]
        for worker in workers or [None]:
            others = [other for other in workers if other is not worker]
            for other in others:
                other.suspend()
            self.measure([learner], button)
            for other in others:
                other.resume()
            time.sleep(2 if others else 0)  # or the next press would be taken for a double click

    def measure(self, learners, button, spread=0):
        """Everyone presses the button within `spread` seconds and watches, while one more types."""

        def run(learner):
            time.sleep(spread * learners.index(learner) / len(learners))
            clicked = time.perf_counter()
            page = learner.watch(learner.open(learner.press(button)))
            assert re.search("/ 5 条通过|次通过", page)  # the second after a repeated warm-up
            return time.perf_counter() - clicked

        self.typist.waits.clear()
        over = Event()
        typing = Thread(target=self._type_until, args=[over], daemon=True)
        runs, size = self._count("runs_run"), self._database_bytes()
        steps, cpu, began = self._count("runs_step"), self._cpu(), datetime.now(UTC)
        typing.start()
        waits = crowd.all_at_once(run, learners)
        cpu = self._cpu() - cpu
        over.set()
        typing.join()
        assert self._query("SELECT DISTINCT status FROM runs_run") == [("done",)]
        [(last,)] = self._query("SELECT max(finished) FROM runs_run")
        steps, runs = self._count("runs_step") - steps, self._count("runs_run") - runs
        last = datetime.fromisoformat(last + "Z") if isinstance(last, str) else last
        return {
            "stored_s": (last - began).total_seconds(),
            "longest_wait_s": max(waits),
            "steps": steps,
            "cpu_ms_per_step": 1000 * cpu / steps,
            "poll_p95_ms": _p95([wait for each in learners for wait in each.waits["poll"]]),
            "autosave_p95_ms": _p95(self.typist.waits["autosave"]),
            "peak_mb": sum(map(_peak_mb, self.processes)),
            "kb_per_run": (self._database_bytes() - size) / runs / 1000,
        }

    def _type_until(self, over):
        """Save twice a second, and fetch the page after each save as its script does."""
        while not over.wait(0.5):
            text = f"第 {next(self.keys)} 稿"
            self.typist.autosave("scenario/", "scenario", self.typed, text)
            self.typed = text
            self.typist.open("scenario/?live")

    def _query(self, sql):
        if url := self.site.env.get("DATABASE_URL"):
            with psycopg.connect(url) as database:
                return database.execute(sql).fetchall()
        return self.site.query(sql)

    def _count(self, table):
        return self._query(f"SELECT count(*) FROM {table}")[0][0]

    def _database_bytes(self):
        """With its indexes, and the room that is left unused in its pages."""
        if "DATABASE_URL" in self.site.env:
            return self._query("SELECT pg_database_size(current_database())")[0][0]
        pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return self._query(pages)[0][0]

    def _cpu(self):
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)


def _peak_mb(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def _p95(waits):
    return 1000 * sorted(waits)[int(0.95 * len(waits))] if waits else 0
