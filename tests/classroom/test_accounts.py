from datetime import datetime, timedelta
from io import StringIO

import pytest
from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from tests.cast import PASSWORD, make_user
from workbench.classroom import classes, links
from workbench.classroom.models import User
from workbench.classroom.setup import first_instructor_path
from workbench.classroom.throttles import CURRENT_PASSWORDS, RESET_LINKS

NEW = "a-brand-new-one"
ACCOUNT = {"name": "郑老师", "organisation": "青澜环保", "password": PASSWORD}


def sign_in(username, password=PASSWORD):
    """302 on success, 200 for a wrong answer, 429 when locked."""
    data = {"username": username, "password": password}
    return Client().post(reverse("classroom:sign_in"), data).status_code


def lock(user):
    for _ in range(settings.AXES_FAILURE_LIMIT):
        sign_in(user.username, "wrong")
    assert sign_in(user.username) == 429


def ask_for_reset(client, membership):
    return client.post(
        reverse("classroom:reset_link", args=[membership.classroom_id, membership.pk])
    )


@pytest.fixture
def reset_link(learner, instructor, client_for):
    return ask_for_reset(client_for(instructor), learner.memberships.get()).context["reset_link"]


def test_the_setup_link_makes_one_administrator(db):
    path = first_instructor_path()
    assert Client().post(reverse("classroom:setup", args=["0" * 32]), ACCOUNT).status_code == 404
    assert Client().post(path, ACCOUNT).status_code == 302
    assert Client().post(path, ACCOUNT).status_code == 404
    user = User.objects.get()
    assert (user.is_instructor, user.is_superuser, first_instructor_path()) == (True, True, None)


def test_sign_in_forgives_width_case_and_spaces(db):
    make_user("Mary Wang", username="marywang2")
    assert sign_in(" Ｍary　WANG ２") == 302
    assert sign_in("marywang2", PASSWORD.upper()) == 200
    assert sign_in("！！") == 200


def test_a_lock_covers_every_spelling_of_one_account_and_no_classmate(learner, classmate):
    for spaces in range(settings.AXES_FAILURE_LIMIT):
        sign_in(f"林{' ' * spaces}小溪", "wrong")
    assert sign_in(learner.username) == 429
    assert sign_in(classmate.username) == 302


def test_signing_out_ends_the_session(learner, client_for):
    client = client_for(learner)
    client.post(reverse("classroom:sign_out"))
    assert client.get(reverse("classroom:account")).status_code == 302


def test_changing_a_password_signs_out_only_the_other_devices(learner, client_for):
    here, there = client_for(learner), client_for(learner)
    here.post(reverse("classroom:password"), {"current": PASSWORD, "password": NEW})
    assert [c.get(reverse("classroom:account")).status_code for c in (here, there)] == [200, 302]
    assert sign_in(learner.username, NEW) == 302


def test_the_current_password_cannot_be_guessed_at_length(learner, client_for):
    client = client_for(learner)
    for current in ["wrong"] * CURRENT_PASSWORDS.limit + [PASSWORD]:
        client.post(reverse("classroom:password"), {"current": current, "password": NEW})
    assert sign_in(learner.username) == 302


def test_a_reset_link_works_once_and_lifts_a_lock(learner, reset_link):
    lock(learner)
    assert Client().get(reset_link).status_code == 200  # A chat app's preview does not use it up.
    assert Client().post(reset_link, {"password": NEW}).status_code == 302
    assert Client().post(reset_link, {"password": NEW * 2}).status_code == 404
    assert sign_in(learner.username, NEW) == 302


def test_a_reset_link_expires_after_a_day(reset_link, monkeypatch):
    later = datetime.now() + timedelta(hours=25)
    monkeypatch.setattr(PasswordResetTokenGenerator, "_now", lambda self: later)
    assert Client().get(reset_link).status_code == 404


@pytest.mark.parametrize("power", ["is_instructor", "is_superuser"])
def test_no_reset_link_reaches_a_powerful_account(
    learner, instructor, client_for, reset_link, power
):
    User.objects.filter(pk=learner.pk).update(**{power: True})
    assert Client().post(reset_link, {"password": NEW}).status_code == 404
    assert ask_for_reset(client_for(instructor), learner.memberships.get()).status_code == 403


def test_a_removed_instructor_keeps_no_working_link(classroom, learner, other_instructor):
    classroom.instructors.add(other_instructor)
    link = links.reset_path(learner.memberships.get())
    assert Client().get(link).status_code == 200
    classes.remove_instructor(classroom, other_instructor)
    assert Client().get(link).status_code == 404


def test_guessing_at_one_reset_link_leaves_a_classmates_alone(learner, classmate, reset_link):
    guess = reverse("classroom:reset", args=[learner.memberships.get().pk, "abc-123"])
    for _ in range(RESET_LINKS.limit):
        Client().get(guess)
    assert Client().get(guess).status_code == 429
    assert Client().get(links.reset_path(classmate.memberships.get())).status_code == 200


def test_the_command_resets_any_password(administrator):
    lock(administrator)
    call_command("reset_password", "郑 老师", stdout=(printed := StringIO()))
    assert sign_in(administrator.username, printed.getvalue().split()[-1]) == 302


def test_the_command_lists_instructors_when_the_name_is_unknown(instructor):
    with pytest.raises(CommandError, match=instructor.username):
        call_command("reset_password", "nobody")
