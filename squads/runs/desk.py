"""One desk for the heavy work of a burst: starting runs, playing model runs, drawing results.

Python runs one thread at a time in any case. Left to compete, a class's worth of them only slow
each other down, and crowd a learner's save out of both the interpreter and SQLite's write lock.
Never sit down inside a transaction: whoever has the desk may be waiting for its locks.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Lock

from django.db import close_old_connections, connection

_desk = Lock()
_is_seated = ContextVar("is_seated", default=False)


@contextmanager
def seated() -> Iterator[None]:
    _return_connection()
    with _desk:
        before = _is_seated.set(True)
        try:
            yield
        finally:
            _is_seated.reset(before)


def is_taken() -> bool:
    return _desk.locked()


@contextmanager
def away() -> Iterator[None]:
    """Give up the desk, if this thread has it, for a wait."""
    _return_connection()
    if is_seated := _is_seated.get():
        _desk.release()
    try:
        yield
    finally:
        if is_seated:
            _desk.acquire()


def _return_connection() -> None:
    """Threads that wait must not use up PostgreSQL's pool, which the seated one needs."""
    if not connection.in_atomic_block:
        close_old_connections()
