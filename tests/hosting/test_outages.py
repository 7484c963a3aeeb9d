"""What people meet while the disk takes no writes, or Redis is away."""

import socket
from threading import Event
from uuid import UUID

import pytest
from django.db import OperationalError, connection, transaction
from django.urls import reverse

from tests import crowd
from tests.test_access import WHO_MAY, address, clients, names_for  # noqa: F401 (fixtures)
from workbench.classroom import throttles
from workbench.classroom.models import Membership
from workbench.hosting import health


def refuse_writes(execute, sql, *details):
    if sql.startswith(("INSERT", "UPDATE", "DELETE")):
        raise OperationalError("database or disk is full")
    return execute(sql, *details)


def test_health_fails_when_writes_do(client, db):
    health.note_heartbeat()
    assert client.get("/healthz").status_code == 200
    with connection.execute_wrapper(refuse_writes):
        response = client.get("/healthz")
    assert (response.status_code, response.text) == (503, "database is down\n")


@pytest.mark.parametrize("person", ["owner", "instructor"])
def test_every_page_opens_when_writes_fail(clients, address, person):  # noqa: F811
    client = clients[person]
    client.raise_request_exception = False
    Membership.objects.update(last_active=None)
    names = [name for allowed in WHO_MAY if person in allowed for name in names_for(allowed)]
    urls = {name: address(name) for name in names}

    @transaction.atomic  # so that one page's failure does not spoil the test's own transaction
    def status_of(url):
        return client.get(url).status_code

    with connection.execute_wrapper(refuse_writes):
        failing = [name for name, url in urls.items() if status_of(url) >= 500]
    assert failing == ["healthz"]


@pytest.fixture
def no_redis():
    """The address of a port that is ours, and on which nothing listens."""
    pytest.importorskip("redis")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield f"redis://127.0.0.1:{closed.getsockname()[1]}/0"


def test_guesses_are_still_counted_without_redis(settings, no_redis):
    backend = "django.core.cache.backends.redis.RedisCache"
    settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": no_redis}}
    throttle = throttles.Throttle(no_redis, limit=2)
    for _ in range(2):
        assert not throttle.is_spent("guesser")
        throttle.count_miss("guesser")
    assert throttle.is_spent("guesser") and not throttle.is_spent("another")


def test_people_join_run_retry_and_ask_for_a_zip_without_redis(site, migrated, no_redis):
    [learner] = crowd.enrol(site, [crowd.five_chains()])
    learner = learner.on(site.serve("--no-worker", CELERY_BROKER_URL=no_redis))
    [(classroom, code)] = site.query("SELECT id, join_code FROM classroom_classroom")
    assert learner.request("join", "/join/", {"code": "wrong"}).status == 200
    learner.press("/join/", code=code)

    learner.press("results/start/", test="normal-0")
    learner.press("results/cancel/")
    [(run,)] = site.query("SELECT id FROM runs_run WHERE status = 'cancelled'")
    learner.press(f"results/{UUID(run)}/retry/")
    assert site.query("SELECT status FROM runs_run") == [("queued",)]

    site.query("UPDATE classroom_user SET is_instructor = true")
    site.query(
        "INSERT INTO classroom_classroom_instructors (classroom_id, user_id) "
        f"SELECT '{classroom}', id FROM classroom_user"
    )
    learner.open(learner.press(reverse("exports:start_archive", args=[UUID(classroom)])))
    assert site.query("SELECT count(*) FROM exports_archive") == [(1,)]


def test_a_silent_redis_does_not_hold_a_request_for_ever(site):
    pytest.importorskip("redis")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"redis://127.0.0.1:{silent.getsockname()[1]}/0"
        script = "from squads.runs.tasks import work; work.delay()"
        done = site.run("shell", "-c", script, CELERY_BROKER_URL=address)
    assert done.returncode == 0 and "The queue does not answer" in done.stderr


def test_the_pauses_between_tries_to_reach_postgresql_stop_growing(scaled_site, settings):
    from psycopg_pool import ConnectionPool

    options, started_over = settings.DATABASES["default"]["OPTIONS"]["pool"], Event()
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        away = f"host=127.0.0.1 port={closed.getsockname()[1]}"
        with ConnectionPool(away, reconnect_failed=lambda _: started_over.set(), **options):
            assert started_over.wait(60)
