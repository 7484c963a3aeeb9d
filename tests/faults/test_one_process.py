"""`serve` and its worker, on SQLite and the in-memory queue."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest

from squads.runs.execution import leases
from tests.faults.conftest import CAP, STEPS
from tests.llm.fixtures import KEY
from tests.model_server import error
from tests.processes import is_alive
from tests.waiting import wait_until

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="Uses signals."),
    pytest.mark.usefixtures("migrated"),
]


def type_until_cut_off(learner, accepted):
    with suppress(OSError, HTTPException):
        for _ in range(1000):
            learner.autosave("scenario/", "scenario", accepted[-1], typed := accepted[-1] + "字")
            accepted.append(typed)


@pytest.mark.parametrize("stop", ["SIGKILL", "SIGINT"])
def test_a_site_stopped_in_mid_burst_loses_nothing(site, lesson_on, stop):
    lesson, server, accepted = lesson_on(site), site.serve(), [""]
    typist, worker = lesson.learners[0], server.worker
    lesson.hold_after(30)
    lesson.start(server)
    lesson.wait_until_held()
    with ThreadPoolExecutor() as threads:
        typing = threads.submit(type_until_cut_off, typist.on(server), accepted)
        lesson.start(server, "results/start/")
        wait_until(lambda: len(accepted) > 3)
        server.process.send_signal(getattr(signal, stop))
        assert server.process.wait(30) == (0 if stop == "SIGINT" else -signal.SIGKILL)
    typing.result()
    wait_until(lambda: not is_alive(worker))
    assert lesson.count("runs_run WHERE status != 'done'") > CAP
    lesson.release()

    again = site.serve()

    assert accepted[-1] in typist.on(again).open("scenario/")
    lesson.assert_all_passed(30)
    assert len(lesson.model.requests) == 15 * STEPS + CAP  # Only the calls cut off are made again.
    assert "Traceback" not in server.output + again.output


def test_a_run_that_keeps_killing_its_process_ends_as_an_error(site, lesson_on):
    lesson, server = lesson_on(site), site.serve()
    lesson.model.is_open.clear()
    lesson.learners[0].on(server).press("results/model/", test="normal-0")
    for deaths in range(leases.MAX_CLAIMS):
        wait_until(lambda deaths=deaths: len(lesson.model.requests) > deaths, 60)
        server.process.kill()
        server.process.wait()
        server = site.serve()
    lesson.wait_until_over()
    assert site.query("SELECT status, verdict, error FROM runs_run") == [
        ("error", "error", "crashed")
    ]
    assert len(lesson.model.requests) == leases.MAX_CLAIMS


@pytest.mark.parametrize("mishap", ["SIGKILL", "SIGSTOP"])
def test_a_worker_that_dies_or_freezes_is_replaced(site, lesson_on, mishap):
    lesson, server = lesson_on(site), site.serve()
    lesson.hold_after(7)
    lesson.start(server)
    lesson.wait_until_held()
    server.worker.send_signal(getattr(signal, mishap))
    lesson.release()

    lesson.learners[0].on(server).autosave("scenario/", "scenario", "", "写在后台停摆的时候")
    lesson.assert_all_passed(15)
    assert len(lesson.model.requests) == 15 * STEPS + CAP
    assert server.get("/healthz").status == 200


def test_a_double_click_does_its_work_once(site, lesson_on):
    lesson_on(site).assert_double_clicks_count_once([site.serve()] * 2)


def test_the_log_of_a_bad_day_holds_no_key_or_material(site, lesson_on):
    lesson, server = lesson_on(site), site.serve()
    learner, material = lesson.learners[0].on(server), "梧桐里"
    lesson.model.default = lambda request: error(400, f"{KEY} {request.text}")
    learner.press("results/model/", test="normal-0")
    lesson.wait_until_over()
    assert material in lesson.model.requests[0].text
    # A damaged document makes errors that quote it, in a request and in a task.
    site.query(f'UPDATE design_revision SET document = \'{{"format": "{material}"}}\'')
    site.query("UPDATE runs_run SET status = 'queued', actor = 'rehearsal'")
    wait_until(lambda: "could not be played" in server.output)
    site.query(f'UPDATE design_draft SET document = \'{{"format": "{material}"}}\'')
    with pytest.raises(AssertionError, match="500"):
        learner.open("results/")
    assert "Internal Server Error" in server.output
    session, squad_id = learner.cookies.split("=")[1][:32], learner.home.split("/")[2]
    assert [text for text in (KEY, material, session, squad_id) if text in server.output] == []
