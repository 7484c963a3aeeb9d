import pytest
from django.urls import reverse

from squads import starters
from squads.design import drafts
from squads.engine.document import limits
from squads.pairs import pairing
from squads.pairs.models import Challenge
from squads.runs.starting import rehearse_now
from tests.pairs.helpers import TYPED, send, url

BROKEN, HOLDS, MENDED = "这条测试难住了小队", "小队经受住了", "曾难住小队，现在已通过"


def mend(draft):
    drafts.edit(draft, lambda squad: starters.worked("M3"))


def test_both_see_that_it_broke_the_squad_and_then_that_it_is_mended(
    reviewer, owned, partner, owner, teaching, classroom
):
    assert url("review", reviewer) in partner.get(reverse("design:squads")).text
    assert BROKEN in send(partner, reviewer, owned).text
    for page in (reverse("design:squads"), reverse("homework:home", args=[owned.pk])):
        assert url("received", owned) in owner.get(page).text
    received = owner.get(url("received", owned)).text
    assert all(text in received for text in (BROKEN, TYPED["note"], TYPED["material"], "演练"))
    assert "演练中难住了对方" in teaching.get(url("of_class", classroom)).text
    mend(owned)
    assert MENDED in owner.get(url("received", owned)).text
    assert MENDED in send(partner, reviewer, owned, note="现在停得下来了。").text


def test_a_sound_squad_holds(reviewer, owned, partner):
    mend(owned)
    assert HOLDS in send(partner, reviewer, owned).text


def test_a_test_that_is_not_of_its_kind_breaks_nothing(reviewer, owned, partner):
    assert send(partner, reviewer, owned, kind="compliance").context["trial"].outcome == "invalid"
    assert not Challenge.objects.get().broke_it


def test_a_squad_that_cannot_run_is_not_called_broken(reviewer, owned, partner):
    drafts.edit(owned, lambda squad: type(squad)())
    assert send(partner, reviewer, owned).context["trial"].outcome == "error"


def test_sending_again_replaces_the_one_test(reviewer, owned, partner):
    send(partner, reviewer, owned)
    page = send(partner, reviewer, owned, request="再写一篇推文。")
    assert Challenge.objects.get().test.request == "再写一篇推文。"
    assert page.context["form"]["material"].value() == TYPED["material"]


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"kind": "rework"}, "planted_draft"),
        ({"request": " "}, "request"),
        ({"material": "长" * 5001}, "material"),
        ({"squad": "another"}, "__all__"),
    ],
)
def test_bad_input_is_refused_and_stays_on_the_page(reviewer, owned, partner, typed, field):
    page = send(partner, reviewer, owned, **typed)
    assert list(page.context["form"].errors) == [field]
    assert TYPED["note"] in page.text
    assert page.context["form"]["squad"].value() == str(owned.pk)
    assert not Challenge.objects.exists()


def test_what_is_sent_just_after_the_end_is_shown_back(reviewer, owned, partner, classroom):
    pairing.end(classroom)
    assert TYPED["note"] in send(partner, reviewer, owned).text
    assert not Challenge.objects.exists()


def test_adopting_adds_the_test_once_and_it_fails_for_the_owner_too(
    reviewer, owned, partner, owner
):
    send(partner, reviewer, owned)
    before = owned.squad.tests
    for _ in range(2):
        owner.post(url("adopt", owned, Challenge.objects.get()))
    owned.refresh_from_db()
    *kept, adopted = owned.squad.tests
    assert (tuple(kept), adopted.request) == (before, TYPED["request"])
    assert [run.verdict for run in rehearse_now(owned, [adopted.id])] == ["fail"]
    assert "已采纳" in partner.get(url("review", reviewer)).text


def test_a_full_squad_says_that_it_has_no_room(reviewer, owned, partner, owner):
    send(partner, reviewer, owned)
    tests = tuple(owned.squad.tests[0].but(id=f"t{number}") for number in range(limits.TESTS))
    drafts.edit(owned, lambda squad: squad.but(tests=tests))
    page = owner.post(url("adopt", owned, Challenge.objects.get()), follow=True)
    assert [message.level_tag for message in page.context["messages"]] == ["error"]


def test_the_review_stays_with_its_squad_when_the_owner_starts_another(
    reviewer, owned, partner, learner, classroom
):
    send(partner, reviewer, owned)
    drafts.create(learner, classroom, starters.worked("M2"))
    assert owned.title in partner.get(url("review", reviewer)).text


def test_a_long_paste_is_never_cut_short_and_a_line_break_counts_once(reviewer, owned, partner):
    assert "maxlength" not in str(partner.get(url("review", reviewer)).context["form"])
    send(partner, reviewer, owned, material="长\r\n" * 2500)
    assert len(Challenge.objects.get().test.materials[0].text) == 4999
