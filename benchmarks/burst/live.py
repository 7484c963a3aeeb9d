"""One burst on a fresh site: `serve`, with its worker and SQLite, in a process of its own."""

import resource
import time
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

import psutil

from tests import crowd
from tests.processes import Site


@contextmanager
def classroom(squads, port, **service):
    """The last two squads are for a learner who warms the site up and for one who types."""
    resource.setrlimit(resource.RLIMIT_NOFILE, resource.getrlimit(resource.RLIMIT_NOFILE)[1:] * 2)
    with TemporaryDirectory() as folder:
        site = Site(Path(folder))
        try:
            learners = crowd.enrol(site, squads, **service)
            server = site.serve(port=port)
            learners = [learner.on(server) for learner in learners]
            for learner in learners:
                learner.open("results/")
            yield Burst(site, psutil.Process(server.process.pid), learners.pop()), learners
            assert "Traceback" not in server.output, server.output
        finally:
            site.close()


class Burst:
    def __init__(self, site, process, typist):
        self.site, self.process, self.typist = site, process, typist
        self.typed, self.keys = "", count()

    def measure(self, learners, button, spread=0):
        """Everyone presses the button within `spread` seconds and watches, while one more types."""

        def run(learner):
            time.sleep(spread * learners.index(learner) / len(learners))
            clicked = time.perf_counter()
            page = learner.watch(learner.open(learner.press(button)))
            assert "/ 5 条通过" in page
            return time.perf_counter() - clicked

        self.typist.waits.clear()
        over = Event()
        typing = Thread(target=self._type_until, args=[over], daemon=True)
        steps, cpu, began = self._steps(), self._cpu(), datetime.now(UTC)
        typing.start()
        waits = crowd.all_at_once(run, learners)
        cpu = self._cpu() - cpu
        over.set()
        typing.join()
        assert self.site.query("SELECT DISTINCT status FROM runs_run") == [("done",)]
        [(last,)] = self.site.query("SELECT max(finished) FROM runs_run")
        steps = self._steps() - steps
        return {
            "stored_s": (datetime.fromisoformat(last + "Z") - began).total_seconds(),
            "longest_wait_s": max(waits),
            "steps": steps,
            "cpu_ms_per_step": 1000 * cpu / steps,
            "poll_p95_ms": _p95([wait for each in learners for wait in each.waits["poll"]]),
            "autosave_p95_ms": _p95(self.typist.waits["autosave"]),
            "peak_mb": self._peak_mb(),
        }

    def _type_until(self, over):
        """Save twice a second, and fetch the page after each save as its script does."""
        while not over.wait(0.5):
            text = f"第 {next(self.keys)} 稿"
            self.typist.autosave("scenario/", "scenario", self.typed, text)
            self.typed = text
            self.typist.open("scenario/")

    def _steps(self):
        return self.site.query("SELECT count(*) FROM runs_step")[0][0]

    def _cpu(self):
        return sum(self.process.cpu_times()[:2])

    def _peak_mb(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def _p95(waits):
    return 1000 * sorted(waits)[int(0.95 * len(waits))] if waits else 0
