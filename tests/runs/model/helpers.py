from django.urls import reverse

from squads.providers.models import Setup
from squads.runs import starting
from squads.runs.execution import scheduler
from squads.runs.models import Run, Solo
from tests.runs.helpers import consent
from tests.waiting import wait_until


def configure(**settings):
    Setup.objects.update(**settings)


def start(draft, *test_ids, times=1):
    """Queue tests on the model. Inside a test's transaction no worker hears of them."""
    consent(draft)
    return starting.start_tests(draft, test_ids or None, "model", "scripted", times)


def settle():
    for kind in (Run, Solo):
        wait_until(lambda kind=kind: not kind.objects.filter(status__in=kind.ACTIVE).exists(), 60)
    wait_until(lambda: not scheduler._at_work.locked())


def post(client, name, draft, **data):
    return client.post(reverse(f"runs:{name}", args=[draft.pk]), data)


def agree(client, page):
    """Press the button on the page that shows what will leave the site."""
    data = {}
    for name, value in page.context["posted"]:
        data.setdefault(name, []).append(value)
    return client.post(page.request["PATH_INFO"], data | {"seal": page.context["outgoing"].seal})
