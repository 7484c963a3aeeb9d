import errno
import socket
import sys
import webbrowser
from argparse import ArgumentParser
from threading import Thread
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from workbench.classroom.setup import first_instructor_path
from workbench.hosting import backup, health, locking, network
from workbench.hosting.server import serve
from workbench.hosting.upgrade import upgrade_database


class Command(BaseCommand):
    help = "Bring the database up to date, then serve the site with a background worker."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.allow_abbrev = False  # `cli.main` looks for --demo before the settings load.
        parser.add_argument("--demo", action="store_true", help="try a fictional class")
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets the local network in")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument("--no-worker", action="store_true", help="leave tasks to other workers")

    def handle(self, *, host: str, port: int, no_worker: bool, **options: Any) -> None:
        if settings.WORKBENCH_DEMO and host not in network.LOOPBACK:
            raise CommandError(
                _("The demo needs no password, so it opens on this computer only. Drop --host.")
            )
        if no_worker and not settings.BROKER_URL:
            raise CommandError(_("--no-worker needs CELERY_BROKER_URL, or no test would ever run."))
        _hold_the_data()
        listener = _listen(host, port)
        if copy := upgrade_database():
            self.stdout.write(_("The data was upgraded. The old copy is %s") % copy)
        health.try_a_write()
        if settings.WORKBENCH_DEMO and not backup.site_has_data():
            self.stdout.write(_("Setting up the fictional class…"))
            import_string(settings.WORKBENCH_DEMO_SEED)()
        addresses = network.addresses(host)
        settings.ALLOWED_HOSTS += addresses
        urls = [f"http://{address}:{listener.getsockname()[1]}" for address in addresses]
        try:
            serve(listener, not no_worker, lambda: self._welcome(host, urls))
        except TimeoutError as error:
            raise CommandError(_("Redis does not answer. Check CELERY_BROKER_URL.")) from error

    def _welcome(self, host: str, urls: list[str]) -> None:
        say = self.stdout.write
        if settings.WORKBENCH_URL:
            urls = [settings.WORKBENCH_URL]
        say(_("Squad Workbench is running at:"))
        for url in urls:
            say(f"  {url}/")
        if host in network.LOOPBACK and not (settings.WORKBENCH_DEMO or settings.WORKBENCH_URL):
            say(_("Only this computer can open it. To let a class in, add --host 0.0.0.0"))
        setup_path = None if settings.WORKBENCH_DEMO else first_instructor_path()
        if setup_path:
            say(_("Create the first instructor's account with this link, which works once:"))
            say(f"  {urls[0]}{setup_path}")
        if not settings.DATABASE_URL:
            say(_("Data is kept in %s") % settings.WORKBENCH_DATA_DIR)
        say(_("Keep this window open. Press Ctrl-C to stop."))
        if sys.stdout.isatty() and not settings.WORKBENCH_URL:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[urls[0] + (setup_path or "")], daemon=True).start()


def _hold_the_data() -> None:
    try:
        locking.hold_for_serving()
    except locking.InUse as error:
        message = _(
            "A workbench is already running on the data in %(folder)s. "
            "Use that one, or stop it first with Ctrl-C in its window."
        )
        raise CommandError(message % {"folder": settings.WORKBENCH_DATA_DIR}) from error
    except OSError as error:
        details = {"path": error.filename or settings.WORKBENCH_DATA_DIR, "reason": error.strerror}
        raise CommandError(_("Cannot write %(path)s: %(reason)s") % details) from error


def _listen(host: str, port: int) -> socket.socket:
    try:
        return network.listen(host, port)
    except (OSError, OverflowError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = _("Port %(port)s is in use by another program. Add --port %(other)s")
        else:
            message = _("Cannot listen on %(host)s, port %(port)s: %(error)s")
        details = {"host": host, "port": port, "other": port + 1, "error": error}
        raise CommandError(message % details) from error
