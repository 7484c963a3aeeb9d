from threading import Event
from types import SimpleNamespace
from uuid import UUID

import pytest

from tests.waiting import wait_until
from workbench.hosting.lanes import Lanes

RESULTS = f"/squads/{UUID(int=1)}/results/"


class Request:
    """Stands for a connection whose request, once it has a thread, keeps it until `over`."""

    def __init__(self, path, over, **headers):
        self.requests = [SimpleNamespace(path=path, headers=headers, error=None)]
        self.started, self.over = Event(), over

    def service(self):
        self.started.set()
        self.over.wait()


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        (f"/squads/{UUID(int=1)}/scenario/", {}),
        (RESULTS, {"HX_REQUEST": "true"}),
        ("/no/such/page/", {}),
    ],
)
def test_a_burst_of_clicks_waits_its_turn_and_holds_up_nothing_else(path, headers, monkeypatch):
    monkeypatch.setattr("workbench.hosting.lanes.PATIENCE", 600)
    lanes, over = Lanes(threads=1), Event()
    burst = [Request(RESULTS + button, over) for button in ("start/", "model/", "") * 2]
    other = Request(path, over, **headers)
    try:
        for request in (*burst, other):
            lanes.add_task(request)
        assert other.started.wait(30)
        assert burst[0].started.wait(30)
        assert not any(request.started.is_set() for request in burst[1:])
    finally:
        over.set()
    assert all(request.started.wait(30) for request in burst)
    lanes.shutdown()


def test_polls_come_singly_and_hold_up_no_click(monkeypatch):
    monkeypatch.setattr("workbench.hosting.lanes.PATIENCE", 600)
    lanes, over = Lanes(threads=4), Event()
    first, second = (Request(RESULTS, over, HX_REQUEST="true") for _ in range(2))
    click = Request(RESULTS + "start/", over)
    try:
        for request in (first, second, click):
            lanes.add_task(request)
        assert first.started.wait(30) and click.started.wait(30)
        assert not second.started.is_set()
    finally:
        over.set()
    assert second.started.wait(30)
    lanes.shutdown()


def test_the_crowd_overtakes_a_slow_request():
    lanes, over, at_once = Lanes(threads=2), Event(), Event()
    at_once.set()
    slow_clicks = [Request(RESULTS + "model/", over) for _ in range(2)]
    waiting, later = Request(RESULTS, at_once), Request(RESULTS, at_once)
    try:
        for request in (*slow_clicks, waiting):
            lanes.add_task(request)
        assert waiting.started.wait(30)
        lanes.add_task(later)
        assert later.started.wait(30)
    finally:
        over.set()
    wait_until(lambda: len(lanes.clicks.threads) == 1)
    lanes.shutdown()
