"""Room on Python's stack for a whole request, or a worker's task.

CPython keeps its frames in blocks of 16 kB. It maps a new block from the system when a call does
not fit, and unmaps it as that call returns. Templates nest deeply enough to cross from one block
to the next hundreds of times in a page, which took a fifth of the page's time. This is
https://github.com/python/cpython/issues/142183, which is mended only from Python 3.13 on.
"""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

# A frame of this many words gets a block of twice its size, and later calls use the other half.
# Memory that they never reach is only reserved.
WORDS = 2**15


def reserve(work: Callable[P, R]) -> Callable[P, R]:
    """A decorator, or middleware, whose frame is so large that the calls under it share a block."""

    def with_room(*arguments: P.args, **options: P.kwargs) -> R:
        return work(*arguments, **options)

    with_room.__code__ = with_room.__code__.replace(co_stacksize=WORDS)
    return wraps(work)(with_room)
