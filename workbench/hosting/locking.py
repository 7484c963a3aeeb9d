"""Keeping a second site, or a restore, away from a database that is in use.

SQLite's lock is a file beside the database. The system lets go of it when its holder ends,
however that happens, so there is never a stale lock to clear.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from django.conf import settings
from django.core.files import locks
from django.db import connection

_held_until_exit: list[IO[bytes]] = []


class InUse(Exception):
    """Another of the workbench's processes has the database."""


def hold_for_serving() -> None:
    """Raises `InUse`. Without Redis a site takes up every run as it starts, so it must be alone."""
    if connection.vendor == "sqlite":
        kind = locks.LOCK_SH if settings.BROKER_URL else locks.LOCK_EX
        _held_until_exit.append(_lock(kind | locks.LOCK_NB))


def hold_for_working() -> None:
    """Waits for a restore to end. Without Redis, `serve` holds the lock for its worker."""
    if connection.vendor == "sqlite" and settings.BROKER_URL:
        _held_until_exit.append(_lock(locks.LOCK_SH))


@contextmanager
def site_stopped() -> Iterator[None]:
    """Raises `InUse` if the site is running. On SQLite, it cannot start during the block."""
    if connection.vendor == "sqlite":
        with _lock(locks.LOCK_EX | locks.LOCK_NB):
            yield
    elif _others_are_connected():
        raise InUse
    else:
        yield


def _lock(flags: int) -> IO[bytes]:
    path = f"{connection.settings_dict['NAME']}.lock"
    file = os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+b")
    if not locks.lock(file, flags):
        file.close()
        raise InUse
    return file


def _others_are_connected() -> bool:
    """Each process keeps connections to PostgreSQL open, under a name of its own."""
    with connection.cursor() as cursor:
        # After an outage they need a moment to come back.
        cursor.execute("SELECT pg_sleep_until(pg_postmaster_start_time() + interval '20 seconds')")
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
            " AND starts_with(application_name, 'squad-workbench')"
            " AND application_name <> current_setting('application_name')"
        )
        return cursor.fetchone() is not None
