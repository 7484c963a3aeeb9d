"""One desk for the heavy work of a burst: starting runs, playing them, drawing results.

Python runs one thread at a time in any case. Left to compete, a class's worth of them only slow
each other down, and crowd a learner's save out of both the interpreter and SQLite's write lock.
Never sit down inside a transaction: whoever has the desk may be waiting for its locks.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock, get_ident
from time import monotonic

from django.db import close_old_connections, connection

# Reading a very long material takes seconds. After this long, others work without the desk.
LONGEST_TURN = 1.0


class _Desk:
    def __init__(self) -> None:
        self._lock = Lock()
        self._sitter: int | None = None
        self._turn_ends = 0.0

    @property
    def is_taken(self) -> bool:
        return self._lock.locked() and monotonic() < self._turn_ends

    def sit_down(self) -> None:
        while not self._lock.acquire(timeout=max(0, self._turn_ends - monotonic())):
            if monotonic() >= self._turn_ends:
                return
        self._sitter, self._turn_ends = get_ident(), monotonic() + LONGEST_TURN

    def get_up(self) -> bool:
        """Whether this thread had the desk."""
        if had_it := self._sitter == get_ident():
            self._sitter = None
            self._lock.release()
        return had_it


_desk = _Desk()


def is_taken() -> bool:
    return _desk.is_taken


@contextmanager
def seated() -> Iterator[None]:
    _return_connection()
    _desk.sit_down()
    try:
        yield
    finally:
        _desk.get_up()


@contextmanager
def away() -> Iterator[None]:
    """Give up the desk, if this thread has it, for a wait."""
    _return_connection()
    had_it = _desk.get_up()
    try:
        yield
    finally:
        if had_it:
            _desk.sit_down()


def _return_connection() -> None:
    """Threads that wait must not use up PostgreSQL's pool, which the seated one needs."""
    if not connection.in_atomic_block:
        close_old_connections()
