"""Lanes of web threads, so that a class's burst of clicks and polls holds up nobody's saves.

Python runs one thread at a time. If a burst had every thread, a save would wait behind all of it.
The burst would cost more too: threads that draw pages together queue for the lock on Django's
active language, and then hand over to each other at every translated word.
"""

from collections.abc import Callable
from threading import Event, Thread
from time import monotonic
from typing import Any, TypeVar

from django.urls import Resolver404, resolve
from waitress.task import ThreadedTaskDispatcher

View = TypeVar("View", bound=Callable[..., Any])

PATIENCE = 0.5  # seconds that one request may hold up its lane


def crowded(view: View) -> View:
    """Mark a quick view that a whole class asks for at the same moment."""
    vars(view)["is_crowded"] = True
    return view


class Lanes(ThreadedTaskDispatcher):
    """Waitress's own threads, a lane for crowded views, and a lane for their pages' polls."""

    def __init__(self, threads: int) -> None:
        super().__init__()
        self.set_thread_count(threads)
        self.clicks, self.polls = Lane(threads), Lane(threads)

    def add_task(self, task: Any) -> None:
        request = task.requests[0]
        if request.error or not _is_crowded(request.path):
            super().add_task(task)
        elif "HX_REQUEST" in request.headers:
            self.polls.add_task(task)
        else:
            self.clicks.add_task(task)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        self.clicks.shutdown(cancel_pending, timeout)
        self.polls.shutdown(cancel_pending, timeout)
        return super().shutdown(cancel_pending, timeout)


class Lane(ThreadedTaskDispatcher):
    """Serves requests singly, in the order they came. A slow one is left with its own thread."""

    def __init__(self, most_slow: int) -> None:
        super().__init__()
        self.most_slow, self.is_closed = most_slow, Event()
        self.began: dict[_Turn, float] = {}  # for each request that is being served
        self.set_thread_count(1)
        self.watcher = Thread(target=self._make_way_past_the_slow, daemon=True)
        self.watcher.start()

    def add_task(self, task: Any) -> None:
        turn: Any = _Turn(task, self)
        super().add_task(turn)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        self.is_closed.set()
        self.watcher.join()
        return super().shutdown(cancel_pending, timeout)

    def _make_way_past_the_slow(self) -> None:
        while not self.is_closed.wait(PATIENCE / 4):
            slow = sum(monotonic() - began > PATIENCE for began in list(self.began.values()))
            self.set_thread_count(1 + min(slow, self.most_slow))


class _Turn:
    """A request in a lane. One on a very large squad can take half a minute."""

    def __init__(self, channel: Any, lane: Lane) -> None:
        self.channel, self.lane = channel, lane

    def service(self) -> None:
        self.lane.began[self] = monotonic()
        try:
            self.channel.service()
        finally:
            del self.lane.began[self]

    def cancel(self) -> None:
        self.channel.cancel()


def _is_crowded(path: str) -> bool:
    try:
        return hasattr(resolve(path).func, "is_crowded")
    except Resolver404:
        return False
