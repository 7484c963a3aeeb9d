"""The fictional people whom every test shares. All of them sign in with PASSWORD."""

import pytest
from django.contrib.auth.hashers import make_password
from django.test import Client

from workbench.classroom.models import Classroom, Membership, User

PASSWORD = "qinglan-river-56"


def make_user(name, **fields):
    fields.setdefault("username", name)
    return User.objects.create(name=name, password=make_password(PASSWORD), **fields)


def make_learner(classroom, name, organisation="青澜环保", **fields):
    user = make_user(name, organisation=organisation, **fields)
    Membership.objects.create(user=user, classroom=classroom)
    return user


def make_classroom(name, instructor):
    classroom = Classroom.objects.create(name=name)
    classroom.instructors.add(instructor)
    return classroom


@pytest.fixture
def instructor(db):
    return make_user("周老师", is_instructor=True)


@pytest.fixture
def classroom(instructor):
    return make_classroom("秋季一班", instructor)


@pytest.fixture
def learner(classroom):
    return make_learner(classroom, "林小溪")


@pytest.fixture
def classmate(classroom):
    return make_learner(classroom, "陈远山", "绿野观鸟会")


@pytest.fixture
def other_instructor(db):
    """Teaches a different class."""
    user = make_user("吴老师", is_instructor=True)
    make_classroom("秋季二班", user)
    return user


@pytest.fixture
def administrator(db):
    return make_user("郑老师", is_instructor=True, is_superuser=True)


@pytest.fixture
def client_for(db):
    """`client_for(user)` is a test client signed in as that user."""

    def sign_in(user):
        client = Client()
        client.force_login(user, backend="django.contrib.auth.backends.ModelBackend")
        return client

    return sign_in
