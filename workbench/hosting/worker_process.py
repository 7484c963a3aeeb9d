"""The worker that `serve` starts, in a process of its own so that pages never wait for runs.

A pipe joins the two. Without Redis, the site's messages go down it to the worker's in-memory
queue. Signs of life come back up, and each side sees the other's death as the pipe's end.
"""

import logging
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Event, Thread
from time import monotonic
from typing import NoReturn, Self

import django
from celery.signals import task_postrun
from django.conf import settings

from workbench.celery import WakeUp, app

logger = logging.getLogger(__name__)

GRACE_SECONDS = 3
REPORT_SECONDS = 1
NO_QUEUE = 3  # an exit code
STOP = None  # a message


class WorkerProcess:
    """Keeps a worker running during its `with` block, and replaces one that dies or freezes."""

    def __init__(self, on_heartbeat: Callable[[], None]) -> None:
        self._on_heartbeat = on_heartbeat
        self._outbox: SimpleQueue[object] = SimpleQueue()
        self._closing = Event()

    def __enter__(self) -> Self:
        """Raises `TimeoutError` if Redis does not answer."""
        if not self._start():
            raise TimeoutError if self._process.exitcode == NO_QUEUE else ChildProcessError
        if not settings.BROKER_URL:
            WakeUp.relay = self._outbox.put
        Thread(target=self._send_messages, name="to-worker", daemon=True).start()
        Thread(target=self._watch, name="from-worker", daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._closing.set()
        self._outbox.put(STOP)
        self._process.join(GRACE_SECONDS + 2)
        self._process.kill()

    def _start(self) -> bool:
        """Whether a new worker came up."""
        context = get_context("spawn")
        self._pipe, its_end = context.Pipe()
        process = context.Process(target=_work, args=[its_end], name="worker")
        process.start()
        self._process = process
        its_end.close()
        if not (is_up := self._hear(seconds=None)):
            process.join()
        return is_up

    def _hear(self, seconds: float | None) -> bool:
        """Wait for the worker's next report. False if none comes."""
        with suppress(EOFError, OSError):
            if self._pipe.poll(seconds):
                if self._pipe.recv() and not settings.BROKER_URL:  # Redis has the heartbeat itself.
                    self._on_heartbeat()
                return True
        return False

    def _watch(self) -> None:
        while True:
            while self._hear(seconds=2 * settings.WORKBENCH_LEASE_SECONDS):
                pass
            # A signal to the whole group may have reached the worker first.
            if self._closing.wait(1):
                return
            logger.error("The worker has stopped, so another is being started.")
            self._process.kill()
            self._process.join()
            self._start()

    def _send_messages(self) -> None:
        """In a thread, so that a frozen worker holds up no page."""
        while True:
            message = self._outbox.get()
            with suppress(OSError):  # The next worker finds the work in the database.
                self._pipe.send(message)


def _work(pipe: Connection) -> NoReturn:
    """The whole life of the worker's process."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches `serve` too, which tells it.
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # `serve` has run them, and they import every view.
    django.setup()
    from workbench.hosting.worker import embedded_worker  # It needs the apps to be loaded.

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt), embedded_worker(GRACE_SECONDS):
            _listen(pipe)
    except TimeoutError:
        os._exit(NO_QUEUE)
    os._exit(0)  # A normal exit would wait for any task that is stuck.


def _listen(pipe: Connection) -> None:
    """Queue each message until told to stop, and report whether tasks are getting done."""
    task_ended, due = Event(), 0.0
    task_ended.set()
    task_postrun.connect(lambda **details: task_ended.set(), weak=False)
    try:
        while True:
            if monotonic() >= due:
                pipe.send(task_ended.is_set())
                task_ended.clear()
                due = monotonic() + REPORT_SECONDS
            if pipe.poll(REPORT_SECONDS):
                if (message := pipe.recv()) is STOP:
                    return
                name, arguments = message
                app.tasks[name].delay(*arguments)
    except (EOFError, OSError):
        os._exit(1)  # `serve` was killed, and the next one will take over these runs.
