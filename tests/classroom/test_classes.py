from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tests.cast import PASSWORD, make_classroom, make_learner
from workbench.classroom import classes, roster, urls
from workbench.classroom.models import Classroom, Invitation, Membership, User

DUE = datetime(2027, 3, 1, 12, tzinfo=UTC)
ACCOUNT = {"name": "孙老师", "organisation": "青澜环保", "password": PASSWORD}


def url(name, *rows):
    return reverse(f"classroom:{name}", args=[row.pk for row in rows])


@pytest.fixture
def teacher(instructor, client_for):
    return client_for(instructor)


def test_an_instructor_creates_a_class_in_local_time(teacher, instructor):
    teacher.post(
        url("new_class"), {"name": "春季", "due_at": "2027-03-01T20:00", "hints": "location"}
    )
    made = instructor.taught_classes.get()
    assert (made.due_at, made.hints, len(made.join_code)) == (DUE, "location", 6)


def test_a_learner_cannot_create_a_class(learner, client_for):
    response = client_for(learner).post(url("new_class"), {"name": "春季", "hints": "fix"})
    assert (response.status_code, Classroom.objects.count()) == (403, 1)


def test_a_class_is_renamed_closed_and_archived(teacher, classroom):
    teacher.post(url("settings", classroom), {"name": "改名", "hints": "fix"})
    teacher.post(url("set_open", classroom), {"open": "no"})
    teacher.post(url("archive", classroom), {"archived": "yes"})
    classroom.refresh_from_db()
    assert (classroom.name, classroom.is_open, classroom.is_archived) == ("改名", False, True)


@pytest.mark.parametrize("moment", ["0001-01-01T00:00", "9999-12-31T23:59", "明天"])
def test_an_impossible_due_date_is_refused(teacher, classroom, moment):
    data = {"name": "改名", "hints": "fix", "due_at": moment}
    assert list(teacher.post(url("settings", classroom), data).context["form"].errors) == ["due_at"]


def test_an_extension_moves_one_learners_due_date_and_only_later(
    teacher, classroom, learner, classmate
):
    Classroom.objects.update(due_at=DUE)
    extend = url("extend", classroom, learner.memberships.get())
    assert teacher.post(extend, {"extended_to": "2027-02-01T20:00"}).status_code == 200
    teacher.post(extend, {"extended_to": "2027-03-03T20:00"})
    assert learner.memberships.get().due_at == DUE + timedelta(days=2)
    assert classmate.memberships.get().due_at == DUE
    Classroom.objects.update(due_at=DUE + timedelta(days=5))
    assert learner.memberships.get().due_at == DUE + timedelta(days=5)


def test_renaming_and_removing_keep_the_account(teacher, classroom, learner):
    membership = learner.memberships.get()
    teacher.post(url("rename_learner", classroom, membership), {"name": "林晓溪"})
    teacher.post(url("remove_learner", classroom, membership))
    learner.refresh_from_db()
    assert (learner.name, learner.username, learner.memberships.count()) == ("林晓溪", "林小溪", 0)


def test_an_invitation_makes_one_new_instructor(teacher, classroom):
    teacher.post(url("invite", classroom))
    link = url("invitation", Invitation.objects.get())
    assert teacher.post(link).status_code == 302  # Trying one's own link does not use it up.
    assert [Client().post(link, ACCOUNT).status_code for _ in range(2)] == [302, 404]
    user = classroom.instructors.get(name="孙老师")
    assert (user.is_instructor, user.is_superuser) == (True, False)


def test_a_signed_in_colleague_accepts_with_a_post(classroom, other_instructor, client_for):
    client, link = client_for(other_instructor), url("invitation", classes.invite(classroom))
    client.get(link)
    assert not classroom.instructors.contains(other_instructor)
    client.post(link)
    assert classroom.instructors.contains(other_instructor)


def test_an_expired_or_withdrawn_invitation_is_dead(teacher, classroom):
    expired, withdrawn = classes.invite(classroom), classes.invite(classroom)
    Invitation.objects.filter(pk=expired.pk).update(expires_at=timezone.now())
    teacher.post(url("withdraw", classroom, withdrawn))
    for invitation in (expired, withdrawn):
        assert Client().post(url("invitation", invitation), ACCOUNT).status_code == 404


def test_an_instructor_removes_a_colleague_but_not_themselves(
    teacher, classroom, instructor, other_instructor
):
    classroom.instructors.add(other_instructor)
    classes.invite(classroom)
    for user in (instructor, other_instructor):
        teacher.post(url("remove_instructor", classroom, user))
    assert (classroom.instructors.get(), Invitation.objects.count()) == (instructor, 0)


@pytest.mark.parametrize("outsider", ["learner", "other_instructor", "administrator"])
def test_only_its_instructors_reach_a_class(request, outsider, classroom, classmate, client_for):
    colleague = User.objects.create(username="同事", is_instructor=True)
    classroom.instructors.add(colleague)
    ids = {
        "membership_id": classmate.memberships.get().pk,
        "invitation_id": classes.invite(classroom).pk,
        "user_id": colleague.pk,
    }
    routes = [(r.name, r.pattern.converters) for r in urls.one_class if hasattr(r, "name")]
    routes += [(r.name, ["membership_id"]) for r in urls.one_learner]
    refused = client_for(request.getfixturevalue(outsider))
    allowed = client_for(classroom.instructors.get(name="周老师"))
    for name, keys in routes:
        path = reverse(f"classroom:{name}", args=[classroom.pk, *(ids[key] for key in keys)])
        assert refused.post(path).status_code == 404, name
        assert allowed.get(path).status_code in (200, 405), name


@pytest.mark.parametrize("page", ["classes", "learners"])
def test_lists_take_no_more_queries_as_they_grow(teacher, instructor, classroom, learner, page):
    path = url(page, classroom) if page == "learners" else url(page)

    def count_queries():
        with CaptureQueriesContext(connection) as queries:
            assert teacher.get(path).status_code == 200
        return len(queries)

    before = count_queries()
    for name in "甲乙":
        make_learner(classroom, name)
        make_classroom(name, instructor)
    roster.replace(classroom, [("丙", ""), ("丁", "")])
    assert count_queries() == before


def test_activity_is_noted_once_a_minute_and_never_from_polling(learner, client_for):
    client, page = client_for(learner), url("account")
    client.get(page, headers={"HX-Request": "true"})
    assert Membership.objects.get().last_active is None
    client.get(page)
    first = Membership.objects.get().last_active
    client.get(page)
    assert Membership.objects.get().last_active == first
    Membership.objects.update(last_active=first - timedelta(minutes=2))
    client.post(page, headers={"HX-Request": "true"})
    assert Membership.objects.get().last_active > first
