import pytest
from django.urls import reverse

from squads import starters
from squads.design import drafts
from squads.design.models import Draft, Revision
from squads.homework import submitting
from squads.homework.models import Submission
from tests.cast import make_classroom
from workbench.classroom import classes, erasure, roster
from workbench.classroom.models import Classroom, User


def give_squad(user, classroom):
    draft = drafts.create(user, classroom, starters.worked("M3", "zh-Hans"), "M3", "worked")
    if membership := user.memberships.filter(classroom=classroom).first():
        submitting.submit(draft, membership)  # A submission protects its squad from deletion.
    return draft


def names():
    return set(User.objects.values_list("name", flat=True))


@pytest.fixture
def erase_learner(classroom, learner, instructor, client_for):
    path = reverse("classroom:erase_learner", args=[classroom.pk, learner.memberships.get().pk])
    return lambda name: client_for(instructor).post(path, {"name": name})


def test_a_learners_work_and_account_go(classroom, learner, classmate, erase_learner):
    give_squad(learner, classroom)
    kept = give_squad(classmate, classroom)
    erase_learner("林小溪")
    assert (Draft.objects.get(), names()) == (kept, {"周老师", "陈远山"})
    assert not Revision.objects.exclude(draft=kept)
    assert Submission.objects.get().draft == kept


def test_their_name_goes_from_the_roster_too(classroom, classmate, erase_learner):
    roster.replace(classroom, [("林小溪", ""), ("陈远山", ""), ("赵未到", "")])
    erase_learner("林小溪")
    assert [entry.name for entry in classroom.roster.all()] == ["陈远山", "赵未到"]


def test_nothing_goes_until_the_name_is_typed(learner, erase_learner):
    assert "备份" in erase_learner("陈远山").text
    assert learner.memberships.exists()


def test_work_in_another_class_keeps_the_account(classroom, learner, instructor, erase_learner):
    give_squad(learner, classroom)
    kept = give_squad(learner, make_classroom("春季班", instructor))
    erase_learner("林小溪")
    assert (Draft.objects.get(), learner.memberships.count()) == (kept, 0)


def test_an_administrator_who_sat_in_keeps_their_account(classroom, administrator):
    classes.enrol(administrator, classroom)
    erasure.erase_learner(administrator.memberships.get())
    assert administrator.name in names()


def test_a_class_takes_with_it_the_accounts_that_are_in_no_other(
    classroom, learner, classmate, instructor, other_instructor, client_for
):
    give_squad(learner, classroom)
    learner.memberships.all().delete()
    classes.enrol(classmate, other_instructor.taught_classes.get())
    kept = give_squad(instructor, None)
    path = reverse("classroom:erase_class", args=[classroom.pk])
    client_for(instructor).post(path, {"name": "秋季一班"})
    assert names() == {"周老师", "吴老师", "陈远山"}
    assert (Classroom.objects.get().name, Draft.objects.get()) == ("秋季二班", kept)
