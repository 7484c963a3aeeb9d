"""The site's own background tasks."""

from django.core.management import call_command

from workbench import health
from workbench.celery import app


@app.task
def heartbeat() -> None:
    health.note_heartbeat()


@app.task
def clear_expired_sessions() -> None:
    call_command("clearsessions")
