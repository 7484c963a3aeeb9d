"""Web and worker processes that share PostgreSQL and Redis."""

import signal
import subprocess
from contextlib import suppress

import pytest
import redis

from tests import crowd
from tests.faults.conftest import CAP, STEPS
from tests.processes import free_port
from tests.waiting import wait_until
from workbench.celery import app


class Redis:
    """A server of the test's own, which keeps nothing on disk."""

    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(["redis-server", *options], cwd=self.folder)
        wait_until(self._answers)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def send(self, task):
        with app.connection_for_write(self.url) as connection:
            app.send_task(task, connection=connection, ignore_result=True)

    def _answers(self):
        with suppress(redis.ConnectionError), redis.from_url(self.url) as client:
            return client.ping()


@pytest.fixture
def broker(scaled_site, monkeypatch):
    server = Redis(scaled_site.folder)
    server.start()
    scaled_site.env["CELERY_BROKER_URL"] = server.url
    monkeypatch.setenv("CELERY_BROKER_URL", server.url)  # Celery puts it before any other address.
    yield server
    server.kill()


def test_two_workers_keep_to_one_cap_and_one_allowance(scaled_site, broker, lesson_on):
    lesson = lesson_on(scaled_site, allowance=3)
    scaled_site.env["WORKBENCH_LEASE_SECONDS"] = "20"
    scaled_site.env["WORKBENCH_MODEL_THREADS"] = str(CAP - 1)  # so that it takes both to fill it
    servers = [scaled_site.serve(OPENAI_MODEL=name) for name in ("first", "second")]
    lesson.model.latency = 0.1
    lesson.hold_after(1)
    presses = [
        (learner.on(servers[number % 2]), f"normal-{number}")
        for learner in lesson.learners
        for number in range(5)
    ]
    crowd.all_at_once(lambda press: press[0].press("results/model/", test=press[1]), presses)
    lesson.wait_until_held()
    lesson.release()
    lesson.wait_until_over()

    ends = "SELECT error, verdict, count(*) FROM runs_run GROUP BY draft_id, 1, 2 ORDER BY 1"
    assert scaled_site.query(ends) == [("", "pass", 3)] * 3
    assert lesson.model.peak == CAP
    assert len(lesson.model.requests) == lesson.count("runs_step") == 9 * STEPS
    assert {request.body["model"] for request in lesson.model.requests} == {"first", "second"}


def test_repeated_clicks_and_messages_do_their_work_once(scaled_site, broker, lesson_on):
    lesson = lesson_on(scaled_site)
    scaled_site.env["WORKBENCH_LEASE_SECONDS"] = "60"
    servers = [scaled_site.serve(), scaled_site.serve()]

    def repeat_every_message():
        for _ in range(20):
            broker.send("squads.runs.tasks.work")

    lesson.assert_double_clicks_count_once(servers, meanwhile=repeat_every_message)
    assert not any("Traceback" in server.output for server in servers)


def test_a_frozen_worker_is_replaced_and_writes_nothing_on_waking(scaled_site, broker, lesson_on):
    lesson, frozen = lesson_on(scaled_site), scaled_site.serve(OPENAI_MODEL="frozen")
    lesson.hold_after(7)
    lesson.start(frozen)
    lesson.wait_until_held()
    for process in (frozen.process, frozen.worker):
        process.send_signal(signal.SIGSTOP)
    lesson.release()  # Its answers now lie unread in its sockets.

    scaled_site.serve()
    lesson.assert_all_passed(15)
    steps = scaled_site.query("SELECT * FROM runs_step ORDER BY id")
    assert lesson.count("runs_step WHERE model_name = 'frozen'") >= 7

    for process in (frozen.worker, frozen.process):
        process.send_signal(signal.SIGCONT)
    wait_until(lambda: frozen.get("/healthz").status == 200)
    frozen.process.terminate()  # It waits for its tasks to return.
    assert frozen.process.wait(30) == 0
    assert scaled_site.query("SELECT * FROM runs_step ORDER BY id") == steps
    assert lesson.count("providers_usagerecord WHERE is_charged") == 15
    lesson.assert_all_passed(15)


def test_runs_end_after_redis_comes_back_empty(scaled_site, broker, lesson_on):
    lesson, web = lesson_on(scaled_site), scaled_site.serve("--no-worker")
    first, second, _ = (learner.on(web) for learner in lesson.learners)
    first.press("results/model/")
    first.press("results/start/")
    broker.kill()  # with every message still in it
    broker.start()
    lesson.hold_after(7)
    scaled_site.celery("worker")
    scaled_site.celery("beat")
    lesson.wait_until_held()

    broker.kill()  # under a worker that is busy
    lesson.release()
    second.autosave("scenario/", "scenario", "", "写在队列停摆的时候")
    second.press("results/start/", test="normal-0")
    assert web.get("/healthz").text == "worker is down\n"
    broker.start()

    lesson.assert_all_passed(11)
    assert "写在队列停摆的时候" in second.open("scenario/")
    wait_until(lambda: web.get("/healthz").status == 200)
