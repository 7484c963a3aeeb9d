import pytest

from squads.demo import seeding
from squads.design.models import Draft
from squads.homework.models import Submission
from squads.homework.progress import Assessor
from squads.teaching import board
from squads.teaching.likeness import near_duplicates
from workbench.classroom.models import User


def test_the_class_has_learners_at_every_stage(db):
    seeding.seed()
    drafts = list(Draft.objects.all())
    progress = list(map(Assessor(drafts).progress_of, drafts))
    learners = User.objects.filter(is_instructor=False)
    assert learners.count() > len(drafts) >= 9
    assert {one.checklist.tier for one in progress} == {None, "basic", "advanced"}
    assert {row.outcome for one in progress for row in one.rows} == {
        *(None, "pass", "fail", "unaccepted")
    }
    borrowed = Submission.objects.get(owner__name="顾星河")
    assert len(near_duplicates(borrowed)) == 1
    statuses = {seat.status for seat in board.seats_of(borrowed.classroom)}
    assert statuses == set(board.STATUSES)
    waiting = Draft.objects.get(owner__name="林小溪").runs.get(test_id="")
    assert waiting.state.arrival.ending == "human"
    assert borrowed.classroom.documents.exists()
    assert not any(user.has_usable_password() for user in User.objects.all())


@pytest.mark.parametrize("method", ["get", "post"])
def test_a_real_site_has_no_door(client, instructor, method):
    assert getattr(client, method)("/demo/", {"as": "instructor"}).status_code == 404
    assert "demo" not in client.get("/", follow=True).text.lower()
