import pytest

from squads.design.models import Draft
from squads.homework.models import Submission
from squads.homework.progress import progress_by_draft
from workbench.classroom.models import User
from workbench.demo import seeding


def test_the_class_has_learners_at_every_stage(db):
    seeding.seed()
    drafts = list(Draft.objects.all())
    progress = progress_by_draft(drafts).values()
    learners = User.objects.filter(is_instructor=False)
    assert learners.count() > len(drafts) >= 9
    assert {one.checklist.tier for one in progress} == {None, "basic", "advanced"}
    assert {row.outcome for one in progress for row in one.rows} == {
        *(None, "pass", "fail", "unaccepted")
    }
    assert {one.status for one in Submission.objects.all()} == set(Submission.Status.values)
    assert not any(user.has_usable_password() for user in User.objects.all())


@pytest.mark.parametrize("method", ["get", "post"])
def test_a_real_site_has_no_door(client, instructor, method):
    assert getattr(client, method)("/demo/", {"as": "instructor"}).status_code == 404
    assert "demo" not in client.get("/", follow=True).text.lower()
