"""One desk for all the threads that play model runs: whoever is not waiting for a call sits at it.

Python runs one thread at a time in any case. Left to compete, 64 of them only slow each other
down, and crowd a learner's save out of both the interpreter and SQLite's one write lock.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Lock

from django.db import close_old_connections

_desk = Lock()
_is_seated = ContextVar("is_seated", default=False)


@contextmanager
def seated() -> Iterator[None]:
    with _desk:
        before = _is_seated.set(True)
        try:
            yield
        finally:
            _is_seated.reset(before)


@contextmanager
def away() -> Iterator[None]:
    """Give up the desk, if this thread has it, and any pooled connection, for a wait."""
    close_old_connections()
    if is_seated := _is_seated.get():
        _desk.release()
    try:
        yield
    finally:
        if is_seated:
            _desk.acquire()
