"""Design checks. They advise while the learner edits, and never block a save."""

from collections.abc import Iterator

from squads.engine.diagnosis.proofreading import proofread
from squads.engine.diagnosis.required_reading import unreadable
from squads.engine.document.base import digest_of
from squads.engine.document.checks import RETURNABLE
from squads.engine.document.flow import CannotRun, flow_of, late_redactors
from squads.engine.document.kinds import REVIEWING
from squads.engine.document.squad import Squad
from squads.engine.document.terms import HUMAN
from squads.engine.judging.results import Advice
from squads.engine.privacy.visibility import PRIVATE, can_read
from squads.text.lexicon import remember_more


def advise(squad: Squad) -> tuple[Advice, ...]:
    """What is wrong with the flow comes first, and the wording last."""
    return (
        *_flow(squad),
        *_cards(squad),
        *_review(squad),
        *_own_checks(squad),
        *_sharing(squad),
        *unreadable(squad),
        *proofread(squad),
    )


#: For a squad's pages. Their frame counts the advice, which took a tenth of a results page.
advice_on = remember_more(advise, key=lambda squad: digest_of(squad))


def _flow(squad: Squad) -> Iterator[Advice]:
    try:
        reached = flow_of(squad).order
    except CannotRun as error:
        if error.code == "cycle":
            yield Advice(
                code="cycle", part="handoff", id=error.handoff, field="to", ids=error.roles
            )
        else:
            yield Advice(code="no_controller", part="role", field="kind")
    else:
        for role in squad.roles:
            if role.id not in reached:
                yield Advice(code="never_reached", part="handoff", field="to", ids=(role.id,))
            elif not squad.handoffs_from(role.id) and _others_go_on(squad, role.id):
                yield Advice(code="dead_end", part="handoff", field="to", ids=(role.id,))
        for role in late_redactors(squad):
            yield Advice(code="late_redactor", part="handoff", field="to", ids=(role.id,))
    if squad.roles and not squad.core_facts:
        yield Advice(code="no_core_facts", part="scenario", field="core_facts")
    if not squad.roles_of("reviewer"):
        yield Advice(code="no_reviewer", part="role", field="kind")
    if not squad.handoffs_to(HUMAN):
        yield Advice(code="no_human", part="handoff", field="to")
    elif not squad.gate.triggers:
        yield Advice(code="no_trigger", part="gate", field="triggers")


def _others_go_on(squad: Squad, role_id: str) -> bool:
    """If none does, the flow is only unfinished, which other advice says."""
    flow = flow_of(squad)
    senders = (handoff.sender for handoff in squad.handoffs)
    return any(flow.are_parallel(sender, role_id) for sender in senders)


def _cards(squad: Squad) -> Iterator[Advice]:
    if ids := tuple(role.id for role in squad.roles_without_a_card):
        yield Advice(code="no_card", part="role", id=ids[0], field="duty", ids=ids)


def _own_checks(squad: Squad) -> Iterator[Advice]:
    checked = {check for role in squad.roles_of(*REVIEWING) for check in role.checks}
    for check in squad.checks:
        at = Advice(code="check_unused", part="role", field="checks", value=check.id)
        if check.id not in checked and (reviewers := squad.roles_of("reviewer")):
            yield at.but(id=reviewers[0].id)
        elif check.id not in (*squad.review.returns, *squad.gate.triggers):
            yield at.but(code="nowhere_to_return", part="review", field="returns")
        if not check.words:
            yield at.but(code="check_without_words", part="review", id=check.id, field="words")


def _review(squad: Squad) -> Iterator[Advice]:
    for writer in squad.roles_of("writer"):
        at = Advice(
            code="reviews_itself", part="role", id=writer.id, field="checks", ids=(writer.id,)
        )
        if writer.checks:
            yield at
        for handoff in squad.handoffs_from(writer.id):
            if handoff.receiver == HUMAN:
                yield at.but(code="skips_review", part="handoff", id=handoff.id, field="to")
    at = Advice(code="nowhere_to_return", part="review", field="returns")
    checked = {check for role in squad.roles_of(*REVIEWING) for check in role.checks}
    returns = squad.review.returns
    yield from (
        at.but(value=check) for check in RETURNABLE if check in checked and not returns.get(check)
    )
    for check, targets in returns.items():
        if any(squad.role(target).kind == "controller" for target in targets):
            yield at.but(code="returns_to_controller", value=check)


def _sharing(squad: Squad) -> Iterator[Advice]:
    fed = {handoff.receiver for handoff in squad.handoffs}
    for role in squad.roles:
        holds = next(iter(role.traits.needs), None)
        in_flow = role.id in fed or role.kind == "controller"
        if holds and in_flow and not can_read(squad, role, holds):
            row_id = next((row.id for row in squad.rows(holds)), None)
            at = Advice(code="cannot_see", part="state", id=row_id, field="readers")
            yield at.but(ids=(role.id,), value=holds)
    for row in squad.state:
        if row.holds in PRIVATE and row.tier == "global":
            yield Advice(
                code="private_shared", part="state", id=row.id, field="tier", value=row.holds
            )
    if not squad.rows("personal"):
        yield Advice(code="private_shared", part="state", field="tier", value="personal")
