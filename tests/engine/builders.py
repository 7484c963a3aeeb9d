"""Short ways to make and vary squads in tests."""

from squads.engine.document import files
from squads.engine.document.checks import CHECKS, TRIGGERS
from squads.engine.document.kinds import KINDS
from squads.engine.document.phrases import sample_packet
from squads.engine.document.squad import AcceptanceTest, Task
from squads.engine.judging.trial import rehearse_test
from squads.engine.judging.verdict import judge

LISTS = {"role": "roles", "handoff": "handoffs", "state": "state", "test": "tests"}
RECORD = "日期：2025年9月20日\n地点：银沙湾\n内容：分组捡拾、垃圾分类称重\n称重合计86公斤。"


def changed(squad, part, part_id=None, **fields):
    if part not in LISTS:
        return squad.but(**{part: getattr(squad, part).but(**fields)})
    parts = getattr(squad, LISTS[part])
    return squad.but(
        **{LISTS[part]: tuple(p.but(**fields) if p.id == part_id else p for p in parts)}
    )


def without_role(squad, role_id):
    """Delete a role and all mention of it, and join its neighbours up."""

    def others(ids):
        return tuple(other for other in ids if other != role_id)

    onward = [handoff.receiver for handoff in squad.handoffs_from(role_id)]
    handoffs = [
        handoff.but(receiver=onward[0]) if handoff.receiver == role_id else handoff
        for handoff in squad.handoffs
        if handoff.sender != role_id and (onward or handoff.receiver != role_id)
    ]
    returns = {check: others(ids) for check, ids in squad.review.returns.items()}
    return squad.but(
        roles=tuple(role for role in squad.roles if role.id != role_id),
        handoffs=tuple(handoffs),
        state=tuple(row.but(readers=others(row.readers)) for row in squad.state),
        library=tuple(each.but(readers=others(each.readers)) for each in squad.library),
        review=squad.review.but(returns=returns),
        tests=tuple(test.but(expected=others(test.expected)) for test in squad.tests),
    )


def verdicts(squad):
    return {test.id: rehearse_test(squad, test).verdict for test in squad.tests}


def judge_as(kind, state, expected=None):
    """Judge a run as if its task were a test of this kind."""
    return judge(state, AcceptanceTest(id="task", kind=kind, expected=expected, **vars(state.task)))


def sound_squad(*arrows, returns=None, **keys):
    """A squad with every box ticked, from arrows such as "controller>evidence2:word".

    A role's kind is its id less any digit.
    """
    handoffs, ids = [], {}
    for arrow in arrows:
        ends, _, when = arrow.partition(":")
        sender, receiver = ends.split(">")
        ids |= dict.fromkeys([sender, receiver])
        texts = sample_packet("zh-Hans", None)
        handoff = {"id": f"{sender}-{receiver}", "from": sender, "to": receiver, **texts}
        handoffs.append(handoff | {"when": when.split()})
    kinds = {role: role.rstrip("0123456789") for role in ids if role != "human"}
    roles = [
        {
            "id": role,
            "kind": kind,
            "rules": KINDS[kind].rules,
            "checks": tuple(CHECKS) if kind in ("checker", "reviewer") else (),
        }
        for role, kind in kinds.items()
    ]
    rows = [{"id": holds, "holds": holds} for holds in ("request", "materials", "draft")]
    document = {
        "module": "M3",
        "roles": roles,
        "handoffs": handoffs,
        "state": [*rows, {"id": "personal", "holds": "personal", "tier": "human"}],
        "review": {"returns": returns or {}},
        "gate": {"triggers": TRIGGERS},
    }
    return files.validate(document | keys)


def task(request="写一篇净滩活动的公众号回顾。", *texts, **keys):
    materials = [{"title": "活动记录", "text": text} for text in texts or [RECORD]]
    return Task.model_validate({"request": request, "materials": materials, **keys})
