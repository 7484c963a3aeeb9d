from datetime import timedelta, timezone
from uuid import uuid4

import pytest
from django.contrib.sessions.backends.db import SessionStore as DjangoSessionStore
from django.db.models import Count
from django.utils.timezone import now

from tests.cast import make_user
from workbench.classroom.models import Membership, User
from workbench.classroom.sessions import SessionStore
from workbench.prepared import counting, prepared

NAMES = ["林小溪", "100%s", "O'Brien", "%(name)s", "'; DROP TABLE classroom_user; --"]


@pytest.fixture
def users(db):
    moment = now()
    return [make_user(name, sealed_at=moment + timedelta(hours=n)) for n, name in enumerate(NAMES)]


def fields_of(user):
    return [getattr(user, field.attname) for field in User._meta.fields]


def test_it_is_built_once_and_gives_each_call_its_own_rows(users, django_assert_num_queries):
    built = []

    @prepared
    def named(name, user_id):
        built.append(name)
        return User.objects.filter(pk=user_id, is_superuser=False, name=name)

    for user in users:
        with django_assert_num_queries(1):
            (found,) = named(user.name, user.pk)
        assert fields_of(found) == fields_of(user)
    assert named(users[0].name, users[1].pk) == []
    assert len(built) == 1


def test_an_instance_is_fresh_and_can_be_saved(users):
    get = prepared(lambda user_id: User.objects.filter(pk=user_id).defer("organisation"))
    (user,) = get(users[0].pk)
    user.name = "陈远山"
    assert get(user.pk)[0].name == "林小溪"
    user.save()
    assert get(user.pk)[0].name == "陈远山" and User.objects.count() == len(users)
    assert user.get_deferred_fields() == {"organisation"}


def test_a_moment_is_the_same_in_any_time_zone(users):
    def since(moment):
        later = User.objects.filter(sealed_at__gte=moment).order_by("sealed_at")
        return later.values_list("pk", "sealed_at")

    moment = users[3].sealed_at.astimezone(timezone(timedelta(hours=8)))
    assert prepared(since)(moment) == [(user.pk, user.sealed_at) for user in users[3:]]


@pytest.mark.parametrize("length", [0, 1, 2, 3, 5, 300])
def test_a_list_of_any_length_leaves_later_values_in_their_places(users, length):
    def among(ids, but):
        others = User.objects.filter(pk__in=ids).exclude(name=but).order_by("sealed_at")
        return others.values_list("name", flat=True)

    ids = [*(user.pk for user in users), *(uuid4() for _ in range(300))][:length]
    assert prepared(among)(ids, NAMES[0]) == NAMES[1:length]


def test_each_model_has_its_own_statement(learner, classmate):
    number_of = prepared(lambda model: counting(model.objects.all()))
    assert (number_of(User), number_of(Membership)) == ([3], [2])
    assert list(counting(Membership.objects.all(), "classroom")) == [1]
    assert list(counting(User.objects.filter(name="nobody"))) == [0]


@pytest.mark.parametrize(
    "build",
    [
        lambda: Membership.objects.select_related("user"),
        lambda: User.objects.annotate(Count("browsers")),
        lambda: User.objects.values("name"),
    ],
)
def test_a_query_that_it_could_not_answer_whole_is_refused(db, build):
    with pytest.raises(TypeError):
        prepared(build)()


def test_a_session_that_django_stored_lasts_until_it_expires(db):
    stored = DjangoSessionStore()
    stored["name"] = "林小溪"
    stored.save()
    assert SessionStore(stored.session_key)["name"] == "林小溪"

    stored.set_expiry(now() - timedelta(seconds=1))
    stored.save()
    expired = SessionStore(stored.session_key)
    assert expired.load() == {} and expired.session_key is None
