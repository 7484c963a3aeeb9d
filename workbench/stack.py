"""Room on Python's stack for a whole request.

CPython keeps its frames in blocks of 16 kB. It maps a new block from the system when a call does
not fit, and unmaps it as that call returns. Templates nest deeply enough to cross from one block
to the next hundreds of times in a page, which took a fifth of the page's time. This is
https://github.com/python/cpython/issues/142183, which is mended only from Python 3.13 on.
"""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]

# A frame of this many words gets a block of twice its size, and later calls use the other half.
# Memory that they never reach is only reserved.
WORDS = 2**15


def reserve(get_response: Handler) -> Handler:
    """Middleware whose own frame is so large that all the calls under it share its block."""

    def handle(request: HttpRequest) -> HttpResponse:
        return get_response(request)

    handle.__code__ = handle.__code__.replace(co_stacksize=WORDS)
    return handle
