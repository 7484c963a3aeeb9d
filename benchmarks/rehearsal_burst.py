"""How long learners wait for five rehearsal verdicts: one alone, and then a class at once.

    python benchmarks/rehearsal_burst.py [--learners 60] [--start worked|guided]

Each learner presses Run and polls as the results page does, through Django's test client on as
many threads as the site has, with the real Celery worker and SQLite in the same process.
No two learners' squads are the same.
From the guided start all five tests fail, so every run is also diagnosed.
"""

import argparse
import os
import re
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import django
from django.conf import settings

HTMX = {"HX-Request": "true"}
POLL = re.compile(r'hx-get="([^"]+\?seen=\w+)" hx-trigger="load delay:(\d+)ms, every 1s"')


def enrol(number, start):
    from django.test import Client

    from squads import starters
    from squads.design import drafts, parts
    from workbench.classroom.models import User

    user = User.objects.create(username=f"learner-{number}", name=f"learner-{number}")
    squad = starters.start("M3", start, "zh-Hans")
    squad = parts.update(squad, "roles", "writer", {"name": f"写作员{number}"})
    client = Client(SERVER_NAME="localhost")
    client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
    return client, f"/squads/{drafts.create(user, None, squad).pk}/results/start/"


@cache
def web_threads():
    return ThreadPoolExecutor(settings.WORKBENCH_WEB_THREADS)


def press_run(learner):
    def send(method, url, **options):
        return web_threads().submit(method, url, **options).result()

    client, start_url = learner
    page = send(client.get, send(client.post, start_url).url)
    while poll := POLL.search(page.text):
        time.sleep(int(poll[2]) / 1000)
        while (page := send(client.get, poll[1], headers=HTMX)).status_code == 204:
            time.sleep(1)
    assert "/ 5 条通过" in page.text


def measure(learners):
    began, cpu = time.perf_counter(), time.process_time()
    with ThreadPoolExecutor(len(learners)) as threads:
        list(threads.map(press_run, learners))
    seconds, cpu = time.perf_counter() - began, time.process_time() - cpu
    return f"{seconds:.2f} s, with {cpu * 1000 / len(learners) / 5:.0f} ms of CPU a run"


def main(size, start):
    from django.core.management import call_command

    from workbench.worker import embedded_worker

    call_command("migrate", verbosity=0)
    warm_up, alone, *everyone = (enrol(number, start) for number in range(size + 2))
    with embedded_worker(grace_seconds=5):
        press_run(warm_up)
        print(f"1 learner: {measure([alone])}")
        print(f"{size} learners: {measure(everyone)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--learners", type=int, default=60)
    parser.add_argument("--start", choices=("worked", "guided"), default="worked")
    options = parser.parse_args()
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.update(WORKBENCH_DATA_DIR=folder, DATABASE_URL="", CELERY_BROKER_URL="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "workbench.settings"
        django.setup()
        main(options.learners, options.start)
