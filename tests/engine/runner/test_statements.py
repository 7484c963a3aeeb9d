"""Dividing the materials among evidence roles does not change which figures conflict."""

import pytest

from squads.engine.document.squad import StateRow, Task
from squads.engine.judging.trial import rehearsal_actor
from squads.engine.runner import loop
from squads.engine.runner.messages import Fact, Report
from squads.text.numbers.figures import find_figures
from tests import cases
from tests.engine.builders import sound_squad

TEXTS = [case["texts"] for case in cases.load("tuning", "conflicts")] + [
    ["签到41人", "报名56人", "群里说今天差不多来了50人"],
    ["清理垃圾320公斤", "听说清理垃圾大概300公斤", "清理垃圾350公斤"],
    ["签到41人，清理垃圾320公斤。", "报名56人", "清理垃圾300公斤"],
    ["签到41人。发放手册141份。", "报名56人"],
]


def divisions(texts):
    """Each way to cut the texts in two, and then one text for each role."""
    yield from ((texts[:cut], texts[cut:]) for cut in range(1, len(texts)))
    if len(texts) > 2:
        yield tuple([text] for text in texts)


def divided(*shares, money="global"):
    """The start of a run in which each evidence role reads one share of the texts."""
    roles = [f"evidence{number}" for number in range(len(shares))]
    arrows = (arrow for role in roles for arrow in (f"controller>{role}", f"{role}>writer"))
    squad = sound_squad(*arrows, "writer>human")
    rows = [row for row in squad.state if row.holds not in ("materials", "finance")]
    rows.append(StateRow(id="money", holds="finance", tier=money))
    materials = []
    for role, texts in zip(roles, shares, strict=True):
        titles = ["甲乙丙丁"[len(materials) + number] for number in range(len(texts))]
        rows.append(
            StateRow(id=role, holds="materials", tier="local", readers=[role], titles=titles)
        )
        materials += [{"title": a, "text": b} for a, b in zip(titles, texts, strict=True)]
    task = Task.model_validate({"request": "写一篇活动的公众号回顾。", "materials": materials})
    return loop.start(squad.but(state=tuple(rows)), task)


def rehearsed(state):
    return loop.play(state, rehearsal_actor(state))


def delivered(*shares, **options):
    return rehearsed(divided(*shares, **options)).delivered[0].cargo


def figures(items):
    return sorted({figure.value for item in items for figure in find_figures(item.text)})


def disputed(cargo):
    return figures(item for item in cargo.uncertain if item.kind == "conflict")


@pytest.mark.parametrize("texts", [texts for texts in TEXTS if 1 < len(texts) < 5])
def test_several_roles_dispute_what_one_role_would(texts):
    whole = delivered(texts)
    for shares in divisions(texts):
        cargo = delivered(*shares)
        assert disputed(cargo) == disputed(whole)
        assert sorted(each.kind for each in cargo.uncertain) == sorted(
            each.kind for each in whole.uncertain
        )
        assert figures(cargo.facts) == figures(whole.facts)
        assert not set(figures(cargo.facts)) & set(disputed(cargo))


def test_a_guess_and_a_third_figure_join_the_one_conflict():
    [item] = delivered(["签到41人", "报名56人"], ["今天差不多来了50人"]).uncertain
    assert item.text == "签到41人（甲）；报名56人（乙）；今天差不多来了50人（丙）"


def test_masked_sums_are_disputed_under_their_masks():
    cargo = delivered(["本次活动支出3480元"], ["本次活动支出3600元"], money="human")
    assert cargo.facts == ()
    assert cargo.uncertain[0].text == "本次活动支出[金额1]（甲）；本次活动支出[金额2]（乙）"


def test_the_role_at_the_join_is_shown_the_conflict_and_neither_side_as_a_fact():
    view = rehearsed(divided(["签到41人"], ["报名56人"])).latest["writer"].view
    assert [(figures(p.cargo.facts), disputed(p.cargo)) for p in view.packets] == [
        ([], [41, 56])
    ] * 2


@pytest.mark.parametrize("parting", ["\n", "观鸟。"])
@pytest.mark.parametrize(("day", "confirmed"), [("10月12日", [19]), ("11月16日", [])])
def test_one_roles_conflict_reaches_only_the_figures_of_its_own_day(day, confirmed, parting):
    november = [f"11月16日{parting}记录到鸟类{count}种" for count in (27, 25)]
    cargo = delivered(november, [f"{day}{parting}记录到鸟类19种"])
    assert figures(cargo.facts) == confirmed


def test_a_side_under_a_heading_gives_way_to_the_role_that_read_both():
    record = "【东滩】\n捡了垃圾8袋\n【西滩】\n捡了垃圾6袋"
    cargo = delivered([record, "东滩捡了垃圾10袋"], ["捡了垃圾一共14袋"])
    assert (disputed(cargo), figures(cargo.facts)) == ([8, 10], [6, 14])


def reported(state, **reports):
    rehearse = rehearsal_actor(state)
    state = loop.play(state, lambda turn: reports.get(turn.role) or rehearse(turn))
    return state.delivered[0].cargo


@pytest.mark.parametrize(("day", "conflict"), [("10月12日", []), ("11月16日", [19, 27])])
def test_a_models_fact_has_the_date_that_its_material_gives_it(day, conflict):
    state = divided([f"{day} 记录到鸟类19种"], ["11月16日 记录到鸟类27种"])
    one, other = (
        Report(facts=[Fact(text=f"共看到{count}种鸟。", quote=f"记录到鸟类{count}种")])
        for count in (19, 27)
    )
    assert disputed(reported(state, evidence0=one, evidence1=other)) == conflict


def test_a_join_quotes_no_side_that_the_packets_left_out():
    cargo = reported(divided(["签到41人"], ["报名56人"]), evidence1=Report(document="无"))
    assert (figures(cargo.facts), cargo.uncertain) == ([41], ())
