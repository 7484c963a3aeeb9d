"""Properties of every squad, however incomplete, branched or odd."""

import random
from itertools import cycle

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from squads import starters
from squads.engine.diagnosis.advice import advise
from squads.engine.diagnosis.fixes import apply_fix
from squads.engine.diagnosis.locating import diagnose
from squads.engine.document import files, terms
from squads.engine.document.checks import CHECKS, TRIGGERS
from squads.engine.document.flow import CannotRun
from squads.engine.document.kinds import KINDS
from squads.engine.judging.trial import rehearsal_actor, rehearse, rehearse_test, without_wording
from squads.engine.privacy.projection import Projection
from squads.engine.runner import loop
from squads.engine.runner.messages import Finding, Report
from squads.wording.advice import advice_text
from squads.wording.places import location_text
from squads.wording.results import explain, fix_texts, problem_text
from tests.engine.builders import judge_as

M3 = starters.worked("M3")
SECRET = "鹈鹕计划的底价只有负责人知道"
seeded = settings(
    max_examples=150,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
seeds = st.integers(0, 10**9)


def random_squad(seed, *, cycles=False, branching=0.08):
    chance = random.Random(seed)

    def some(choices, odds=0.7):
        return [choice for choice in choices if chance.random() < odds]

    kinds = [
        "controller",
        *sorted(chance.choices(tuple(KINDS), k=chance.randint(0, 9)), key=tuple(KINDS).index),
    ]
    if chance.random() < 0.2:
        chance.shuffle(kinds)
    ids = [f"r{number}" for number in range(len(kinds))]
    ends = [*ids, terms.HUMAN]
    arrows = [
        (a, b)
        for i, a in enumerate(ids)
        for b in (ends if cycles else ends[i + 1 :])
        if chance.random() < (0.8 if b == ends[i + 1] else 0.25)
    ]
    handoffs = [
        {
            "id": f"h{number}",
            "from": sender,
            "to": receiver,
            **dict.fromkeys(some(terms.PACKET_FIELDS, 0.9), "写了"),
        }
        | {
            "stop_when": some(["core_missing", "conflict"], 0.1),
            "when": some(["推文", "回顾"], branching),
        }
        for number, (sender, receiver) in enumerate(arrows[:24])
    ]
    rows = [
        {
            "id": holds,
            "holds": holds,
            "tier": chance.choice(["global", "global", "local", "human"]),
            "readers": some(ids),
        }
        for holds in some(
            ["request", "materials", "facts", "draft", "findings", "personal", "finance"]
        )
    ]
    test = chance.choice(files.to_data(M3)["tests"]) | {"expected": None}
    test["materials"].insert(0, {"title": SECRET, "text": SECRET, "human_only": True})
    test["corrections"] = chance.choice(
        [None, {"facts": {"date": SECRET}, "risks": [{"label": "finance", "quote": SECRET}]}]
    )
    return files.validate(
        {
            "module": "M3",
            "core_facts": M3.core_facts,
            "roles": [
                {
                    "id": role,
                    "kind": kind,
                    "rules": some(KINDS[kind].rules),
                    "checks": some(tuple(CHECKS)),
                }
                for role, kind in zip(ids, kinds, strict=True)
            ],
            "handoffs": handoffs,
            "state": [*rows, {"id": "secret", "tier": "human", "readers": ids, "text": SECRET}],
            "review": {
                "returns": {check: some(ids, 0.3) for check in tuple(CHECKS)},
                "max_rounds": chance.randint(0, 3),
            },
            "gate": {"triggers": some(TRIGGERS)},
            "tests": [test],
        }
    )


def play_in_any_order(squad, actor_for, chance):
    state = loop.start(squad, squad.tests[0])
    actor, most = actor_for(state), len(squad.roles) * (squad.review.max_rounds + 1)
    while turns := loop.ready(state):
        assert len(turns) <= 3
        assert len(state.steps) <= most
        turn = chance.choice(turns)
        state = loop.apply(state, turn.id, actor(turn))
    assert state.path[-1] in terms.ENDINGS
    assert len({step.id for step in state.steps}) == len(state.steps)
    return state


@seeded
@given(seeds)
def test_every_run_ends_alike_in_whatever_order_parallel_turns_finish(seed):
    squad = random_squad(seed)
    shuffled = play_in_any_order(squad, rehearsal_actor, random.Random(seed))
    assert shuffled == rehearse(squad, squad.tests[0])


@seeded
@given(seeds)
def test_a_run_ends_even_if_review_is_never_content(seed):
    def contrary(turn):
        branch = next((handoff.id for handoff in turn.view.exits if handoff.when), None)
        return Report(
            document="稿", branch=branch, findings=[Finding(check=c) for c in tuple(CHECKS)]
        )

    squad = random_squad(seed)
    state = play_in_any_order(squad, lambda state: contrary, random.Random(seed))
    assert len(state.rounds) <= squad.review.max_rounds


@settings(seeded, max_examples=50)
@given(seeds)
def test_wording_never_changes_a_rehearsals_result(seed):
    squad = random_squad(seed)
    cards = zip(squad.roles, cycle(M3.roles))
    worded = tuple(role.but(name=card.name, forbidden=card.forbidden) for role, card in cards)
    squad, test = squad.but(roles=worded), squad.tests[0]
    assert rehearse_test(without_wording(squad), test) == rehearse_test(squad, test)


@seeded
@given(seeds)
def test_human_only_text_is_in_no_view_and_no_projection(seed):
    squad = random_squad(seed)
    state, projection = rehearse(squad, squad.tests[0]), Projection(squad)
    assert SECRET not in state.model_dump_json()
    assert SECRET not in projection.squad(squad).model_dump_json()


@seeded
@given(seeds)
def test_any_draft_can_be_advised_on_and_either_runs_or_is_refused(seed):
    squad = random_squad(seed, cycles=seed % 2 == 0)
    advice = advise(squad)
    assert all(advice_text(squad, item) and location_text(squad, item) for item in advice)
    if any(item.code == "cycle" for item in advice):
        with pytest.raises(CannotRun):
            rehearse(squad, squad.tests[0])
    else:
        for kind in terms.TEST_KINDS:
            result = judge_as(kind, rehearse(squad, squad.tests[0]), ("r0", "human"))
            assert all(problem_text(squad, problem) for problem in result.problems)


@settings(seeded, max_examples=80)
@given(seeds, st.sampled_from([0.08, 0.3]))
def test_every_failure_has_a_place_and_any_fix_offered_works(seed, branching):
    squad = random_squad(seed, branching=branching)
    test = squad.tests[0]
    result = rehearse_test(squad, test)
    if result.verdict == "pass":
        return
    diagnosis = diagnose(squad, test, result)
    assert explain(squad, result, diagnosis) and location_text(squad, diagnosis.location)
    assert all(fix_texts(squad, diagnosis.fix))
    if diagnosis.fix:
        fixed = files.validate(files.to_data(apply_fix(squad, diagnosis.fix)))
        assert rehearse_test(fixed, fixed.tests[0]).verdict == "pass"
