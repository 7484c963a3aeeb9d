"""Every standard repair that a design leaves room for, in flow order."""

import textwrap
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from squads.engine.diagnosis.fixes import apply_fix, free_id
from squads.engine.document import limits
from squads.engine.document.checks import CHECKS, OWN, RETURNABLE
from squads.engine.document.flow import downstream, flow_of, late_redactors, reached, usual_ranks
from squads.engine.document.kinds import ESSENTIAL, ORDER
from squads.engine.document.squad import AcceptanceTest, Handoff, Review, Role, Squad, StateRow
from squads.engine.document.stops import STOPS
from squads.engine.document.terms import HUMAN, Holds
from squads.engine.judging.paths import stages
from squads.engine.judging.results import Repair
from squads.engine.privacy.visibility import can_read, held_back, is_for_people

_CARRIED: tuple[Holds, ...] = ("facts", "findings")


def standard_repairs(squad: Squad, expected: Sequence[str] = ()) -> list[Repair]:
    """Where a finding could go to more than one owner, the expected path shows which is meant."""
    repairs: list[Repair] = []
    while repair := next(_rewirings(squad), None):
        repairs.append(repair)
        squad = apply_fix(squad, [repair])
    roles = reached(squad)
    repairs += _privacy(squad)
    for role in roles:
        repairs += _for_role(squad, role)
    # Listed after the reviewer's, a checker's checks are the first to be dropped as unneeded.
    for role in (role for role in roles if role.kind == "checker"):
        repairs += _ticks(role, "checks", squad.check_ids)
    repairs += _widenings(squad, roles)
    repairs += _returns(squad, roles, expected)
    unticked = sorted(
        set(squad.trigger_ids) - set(squad.gate.triggers), key=lambda t: (t != "release", t)
    )
    repairs += [Repair(action="tick", part="gate", field="triggers", value=t) for t in unticked]
    return list(dict.fromkeys(repairs))  # A row may need opening for more than one reason.


def as_branches(squad: Squad, test: AcceptanceTest, repairs: Sequence[Repair]) -> list[Repair]:
    """The same repairs, with branch words for each handoff that they add beside a branch.

    Only the learner can choose the words. Until then, the branch that the test expects answers to
    the opening of its request, and any other to nothing that a request would say.
    """
    forks = {handoff.sender for handoff in squad.handoffs if handoff.when}
    opening = next(iter(textwrap.wrap(test.request, limits.NAME)), "")
    worded = []
    for repair in repairs:
        worded.append(repair)
        if repair.action == "connect" and repair.ids[0] in forks:
            words = opening if repair.ids[1] in (test.expected or ()) else repair.id
            worded.append(
                repair.but(action="branch", field="when", value=words, needs_wording=True)
            )
    return worded


def _rewirings(squad: Squad) -> Iterator[Repair]:
    """The gaps in the flow itself. Only the first is valid, since mending it changes the flow."""
    if len(squad.handoffs) >= limits.HANDOFFS:
        return
    roles = reached(squad)
    fed = {handoff.receiver for handoff in squad.handoffs}
    for rank, kind in enumerate(ORDER[1:], start=1):
        earlier = [role.id for role in roles if ORDER.index(role.kind) < rank]
        before = next((role for role in earlier if not squad.handoffs_from(role)), earlier[-1])
        for role in squad.roles_of(kind):
            if role.id not in fed and not _leads_to(squad, role.id, before):
                yield _connection(before, role.id)
        if kind in ESSENTIAL and not squad.roles_of(kind) and len(squad.roles) < limits.ROLES:
            new = free_id(kind, squad.roles)
            yield Repair(
                action="add_role", part="role", id=new, field="kind", value=kind, ids=(before,)
            )
    for role in roles:
        if not squad.handoffs_from(role.id):
            later = (r.id for r in roles if ORDER.index(r.kind) > ORDER.index(role.kind))
            onward = (other for other in later if not _leads_to(squad, other, role.id))
            yield _connection(role.id, next(onward, HUMAN))
    for branch in squad.handoffs:
        if branch.when and branch.receiver != HUMAN and squad.role(branch.sender) in roles:
            yield from _branch_gaps(squad, branch)


def _branch_gaps(squad: Squad, branch: Handoff) -> Iterator[Repair]:
    """Each branch needs every essential kind of role, though branches can share a reviewer."""
    flow = flow_of(squad)
    onward = {branch.receiver, *flow.after[branch.receiver]}
    earlier = {role for role in flow.order if flow.precedes(role, branch.sender)}
    rank = usual_ranks(squad)
    present = {squad.role(role).kind for role in (*earlier, branch.sender, *onward)}
    handoffs = [branch, *(handoff for handoff in squad.handoffs if handoff.sender in onward)]
    for kind, handoff in product((kind for kind in ESSENTIAL if kind not in present), handoffs):
        if not rank[handoff.sender] < ORDER.index(kind) < rank[handoff.receiver]:
            continue
        others = (r.id for r in squad.roles_of(kind) if not _leads_to(squad, r.id, handoff.sender))
        if kind == "reviewer" and (shared := next(others, None)):
            yield _connection(handoff.sender, shared)
        elif len(squad.roles) < limits.ROLES:
            new = free_id(kind, squad.roles)
            yield Repair(
                action="insert_role",
                part="role",
                id=new,
                field="kind",
                value=kind,
                ids=handoff.ends,
            )


def _leads_to(squad: Squad, first: str, second: str) -> bool:
    return second in downstream([first], (handoff.ends for handoff in squad.handoffs))


def _connection(sender: str, receiver: str) -> Repair:
    new = f"{sender}-{receiver}"[:36]
    return Repair(action="connect", part="handoff", id=new, field="to", ids=(sender, receiver))


def _privacy(squad: Squad) -> Iterator[Repair]:
    if "personal" not in held_back(squad) and (row := _row_id(squad, "personal")):
        yield Repair(action="hold_private", part="state", id=row, field="tier", value="personal")


def _for_role(squad: Squad, role: Role) -> Iterator[Repair]:
    needs = list(role.traits.needs)
    if role.kind == "writer":  # Packets bring it these, unless they are for people only.
        needs += [holds for holds in _CARRIED if is_for_people(squad, holds)]
    for holds in needs:
        if not can_read(squad, role, holds) and (row := _row_id(squad, holds)):
            shut = any(other.id == row and other.tier == "human" for other in squad.state)
            yield _opening(row, "tier" if shut else "readers", holds, role)
    yield from _ticks(role, "rules", role.traits.rules)
    if role.kind == "reviewer":
        yield from _ticks(role, "checks", squad.check_ids)
    if role.kind in ("writer", "reviewer"):
        yield from _templates(squad, role)
    for handoff in squad.handoffs_from(role.id):
        yield from _for_handoff(squad, handoff)


def _templates(squad: Squad, role: Role) -> Iterator[Repair]:
    """A role can write to a template, or hold a draft to one, only if it can read it."""
    at = Repair(action="open_template", part="role", id=role.id, field="reading")
    for document in squad.library:
        if document.kind == "template" and document.readers and role.id not in document.readers:
            yield at.but(value=document.id, ids=(role.id,))


def _widenings(squad: Squad, roles: list[Role]) -> Iterator[Repair]:
    """Rows narrowed by title can leave a material that no evidence role reads."""
    whole = [row for row in squad.rows("materials") if not row.titles]
    row = whole[0].id if whole else _new_row_id(squad, "materials")
    for role in roles if row and any(other.titles for other in squad.state) else ():
        if role.kind == "evidence" and not any(other.is_open_to(role.id) for other in whole):
            yield _opening(row, "readers", "materials", role)
    # The strictest row wins, so one whose reader is gone must be opened itself.
    evidence = [role for role in roles if role.kind == "evidence"]
    for narrowed in squad.rows("materials"):
        if narrowed.titles and narrowed.tier == "local" and not narrowed.readers:
            yield from (_opening(narrowed.id, "readers", "materials", role) for role in evidence)


def _opening(row: str | None, field: str, holds: Holds, role: Role) -> Repair:
    return Repair(action="open_row", part="state", id=row, field=field, value=holds, ids=(role.id,))


def _ticks(role: Role, field: str, boxes: Sequence[str]) -> Iterator[Repair]:
    for box in boxes:
        if box not in getattr(role, field):
            yield Repair(action="tick", part="role", id=role.id, field=field, value=box)


def _for_handoff(squad: Squad, handoff: Handoff) -> Iterator[Repair]:
    at = Repair(action="fill", part="handoff", id=handoff.id, field="stop_when")
    for field in handoff.blank_fields:
        yield at.but(field=field, ids=handoff.ends, needs_wording=True)
    for stop, kind in STOPS.items():
        if kind.is_strict and stop in handoff.stop_when:
            yield at.but(action="untick", value=stop)
        elif not (kind.is_strict or stop in handoff.stop_when) and _leaves_evidence(squad, handoff):
            yield at.but(action="tick", value=stop)


def _leaves_evidence(squad: Squad, handoff: Handoff) -> bool:
    """Whether the packet is the first to hold all the evidence, and so can tell what is missing."""
    evidence = {role.id for role in squad.roles_of("evidence")}
    if handoff.receiver in evidence:
        return False
    feeders = {other.sender for other in squad.handoffs_to(handoff.sender)}
    rivals = {other.sender for other in squad.handoffs_to(handoff.receiver)}
    if handoff.sender in evidence:
        is_last_chance = any(role.id == handoff.receiver for role in squad.roles_of("writer"))
        is_divided = len(rivals & evidence) > 1 and any(row.titles for row in squad.state)
        return is_last_chance or not is_divided
    return len(feeders & evidence) > 1


def _returns(squad: Squad, roles: list[Role], expected: Sequence[str]) -> Iterator[Repair]:
    reviewers = {role.id for role in roles if role.kind == "reviewer"}
    meant: set[str] = set()
    for stage, following in pairwise(stages(squad, expected)):
        if reviewers.intersection(stage):
            meant.update(following)
    too_late = late_redactors(squad)
    roles = [role for role in roles if role not in too_late]
    at = Repair(action="return_to", part="review", field="returns")
    for check in RETURNABLE:
        kinds = CHECKS[check].owners
        allowed = [role for role in roles if role.kind in (*kinds, *CHECKS[check].helpers)]
        present = {role.kind for role in roles}
        first_kind = next((kind for kind in kinds if kind in present), None)
        usual = {role.id for role in roles if role.kind == first_kind}
        targets = set(squad.review.returns.get(check, ()))
        if usual and not usual <= targets <= {role.id for role in allowed}:
            yield at.but(value=check, ids=tuple(r.id for r in allowed if r.id in usual | meant))
        elif targets - meant and any(r.id in meant and r.kind in kinds for r in roles):
            # The learner expects a return that is sound too, so it is the table that is wrong.
            yield at.but(value=check, ids=tuple(r.id for r in allowed if r.id in meant))
    menders = [role.id for role in roles if role.kind in OWN.owners]
    wanted = [role for role in menders if role in meant]
    for own in squad.checks:
        targets = set(squad.review.returns.get(own.id, ()))
        is_for_a_person = not targets and own.id in squad.gate.triggers and bool(expected)
        is_sound = is_for_a_person or (targets and targets <= set(menders))
        if wanted and targets != set(wanted):
            yield at.but(value=own.id, ids=tuple(wanted))
        elif not is_sound:
            yield at.but(value=own.id, ids=tuple(r.id for r in roles if r.kind == "writer"))
    if squad.review.max_rounds < (rounds := Review().max_rounds):
        yield Repair(action="allow_rounds", part="review", field="max_rounds", value=str(rounds))


def _row_id(squad: Squad, holds: Holds) -> str | None:
    """The row to change: by preference one that nobody reads, then one not narrowed by title."""

    def rank(row: StateRow) -> tuple[bool, bool]:
        return any(row.is_open_to(role.id) for role in squad.roles), bool(row.titles)

    # A row that keeps certain materials for people is meant, and no repair opens it.
    rows = [row for row in squad.rows(holds) if not (row.tier == "human" and row.titles)]
    return min(rows, key=rank).id if rows else _new_row_id(squad, holds)


def _new_row_id(squad: Squad, holds: Holds) -> str | None:
    return free_id(holds, squad.state) if len(squad.state) < limits.STATE_ROWS else None
