"""The Celery app. Tasks live in each app's `tasks.py`."""

import os
import threading

from celery import Celery
from celery.signals import worker_shutting_down

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "workbench.settings")

app = Celery("workbench")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()

#: Set once this process is shutting down. A long task checks it between steps and returns.
stopping = threading.Event()


@worker_shutting_down.connect
def _stop_tasks(**details: object) -> None:
    stopping.set()
