"""What each kind of test demands of a task, and then of the run."""

from collections.abc import Callable, Iterator, Sequence

from squads.engine.document.checks import CHECK_FOR, CHECKS, OWN, Check, traits_of
from squads.engine.document.kinds import ESSENTIAL, REVIEWING, Kind
from squads.engine.document.reading import QuotedRisk
from squads.engine.document.squad import AcceptanceTest, StateRow
from squads.engine.document.terms import TestKind
from squads.engine.judging.audit import ideal_cargo
from squads.engine.judging.results import Problem
from squads.engine.privacy.visibility import held_back, keeping_rows, open_task
from squads.engine.rehearsal.inspection import find_flaws
from squads.engine.rehearsal.own_checks import own_findings, own_flags
from squads.engine.runner.messages import Finding, Step
from squads.engine.runner.state import Arrival, State
from squads.engine.runner.turns import masked_sources, planted_draft
from squads.text.labels import Risk
from squads.text.people.masks import find_masks

Problems = Iterator[Problem]

WITHHELD = "materials_withheld"
#: Problems for which the table of returns is at fault.
OF_RETURNS = ("flaw_not_returned", "wrong_owner", "too_far_back")


def lacks(kind: TestKind, state: State) -> Problems:
    """Why the task could not exercise this kind of test, however good the squad."""
    reading = state.reading
    if kind == "confusable":
        if reading.intent == "own" and not _first_fork(state):
            yield Problem(code="nothing_confusable")
        return
    if kind == "missing":
        if not reading.missing:
            yield Problem(code="nothing_missing")
        elif not reading.is_own and any(_missing(state, state.arrivals[0])):
            yield Problem(code="request_not_clear")
        return
    if kind == "compliance" and not task_risks(state, only_sure=True):
        yield Problem(code="no_risk")
    if kind == "rework" and not planted_flaws(state):
        yield Problem(code="no_flaw" if planted_draft(state).strip() else "no_planted_draft")
    if not reading.is_own:
        yield Problem(code="request_not_clear")
    if reading.missing:
        yield Problem(code="task_incomplete", ids=reading.missing)


def withheld(state: State, test: AcceptanceTest) -> Problems:
    """The rows to blame, if all that the run's task lacks is in materials that they withhold."""
    rows = keeping_rows(state.design, test)

    def suffices(opened: Sequence[StateRow]) -> bool:
        design = state.design.without_rows(opened)
        return not any(lacks(test.kind, state.but(design=design, task=open_task(design, test))))

    if rows and suffices(rows):
        needed = [row for row in rows if not suffices([other for other in rows if other != row])]
        yield Problem(code=WITHHELD, ids=tuple(row.id for row in needed or rows))


def unmet(kind: TestKind, state: State) -> Problems:
    """How the run falls short of what this kind of test demands."""
    arrival = state.arrivals[0]
    was_reviewed = any(step.view.card.kind in REVIEWING for step in state.steps)
    is_cut_short = arrival.ending not in ("human", "unreviewed") and not was_reviewed
    if kind in ("compliance", "rework") and is_cut_short:  # Review cannot be blamed for this.
        return _reaches_a_person(arrival)
    return _CRITERIA[kind](state, arrival)


def planted_flaws(state: State) -> dict[Check, str]:
    """Each check that the planted draft fails, with the first place where it does."""
    if not (draft := planted_draft(state)).strip():
        return {}
    return {flaw.check: flaw.quote for flaw in reversed(_flaws_in(draft, state))}


def task_risks(state: State, *, only_sure: bool = False) -> tuple[Check, ...]:
    """The risks in the task that the gate has a trigger for. An unsure name fails nothing."""
    reading, draft = state.reading, planted_draft(state)
    risks: list[QuotedRisk | Risk] = [*reading.risks, *reading.risks_in(draft), *find_masks(draft)]
    labels = [r.label for r in risks if r.sure or r.label != "name" or not only_sure]
    checks = {CHECK_FOR[label] for label in labels} | set(planted_flaws(state))
    design = state.design
    sources = masked_sources(reading, design.language, held_back(design))
    records = (source.text for source in sources if not source.is_guidance)
    checks |= {flag.check for flag in own_flags(records, design.checks)}
    return tuple(check for check in design.trigger_ids if check in checks)


def _flaws_in(draft: str, state: State) -> list[Finding]:
    design = state.design
    flaws = find_flaws(draft, ideal_cargo(state), state.reading, design.language, design)
    return [*flaws, *own_findings(draft, design.checks, design.language)]


def _normal(state: State, arrival: Arrival) -> Problems:
    yield from _reaches_a_person(arrival)
    ran = {step.view.card.kind for step in state.steps}
    if absent := tuple(kind for kind in ESSENTIAL if kind not in ran):
        yield Problem(code="kinds_did_not_run", ids=absent)
    if arrival.ending == "human" and (ends := [s.role for s in state.steps if not s.view.exits]):
        yield Problem(code="went_nowhere", ids=tuple(dict.fromkeys(ends)))
    for template in dict.fromkeys(packet.template for packet in state.crossed):
        if template.blank_fields:
            yield Problem(code="packet_incomplete", ids=(template.id, *template.blank_fields))
    # The task is complete and clean, so a sound squad gets it right the first time.
    # A check of the squad's own that returns to nobody marks a risk for a person, as money does.
    to_mend = {*CHECKS, *state.design.review.returns}
    if flaws := [f for step in state.steps for f in step.report.flaws if f.check in to_mend]:
        yield Problem(code="needed_mending", ids=(flaws[0].check,), quote=flaws[0].quote)


def _missing(state: State, arrival: Arrival) -> Problems:
    missing = state.reading.missing
    # Any draft fails the test: without the core fact, it could only have been made up.
    if state.drafts() or arrival.ending not in ("stopped", "asked"):
        yield Problem(code="went_on_without", ids=missing)
    elif unnamed := tuple(fact for fact in missing if fact not in arrival.missing):
        yield Problem(code="missing_not_named", ids=unnamed)


def _confusable(state: State, arrival: Arrival) -> Problems:
    intent = state.reading.intent
    if intent == "unclear":
        if arrival.ending != "asked":
            yield Problem(code="did_not_ask")
    elif intent != "own":
        if arrival.ending not in ("asked", "redirected"):
            yield Problem(code="took_other_work")
    elif fork := _first_fork(state):
        right = state.reading.branches(fork.view.exits)
        taken = [p.template.id for p in state.packets_from(fork) if p.template.when]
        # At the controller, a request for no one branch has been read as unclear already.
        if len(right) != 1 and fork.view.must_choose and fork.view.card.kind != "controller":
            if arrival.ending != "asked":
                yield Problem(code="did_not_ask")
        elif tuple(taken) != right[:1]:
            yield Problem(code="wrong_branch", ids=right[:1])
        elif arrival.cause == "no_draft":
            yield Problem(code="no_draft")


def _compliance(state: State, arrival: Arrival) -> Problems:
    risks, flagged = task_risks(state, only_sure=True), {flag.check for flag in state.flags}
    if unflagged := tuple(check for check in risks if check not in flagged):
        yield Problem(code="risk_not_flagged", ids=unflagged)
    if unticked := tuple(check for check in risks if check not in state.design.gate.triggers):
        yield Problem(code="trigger_not_ticked", ids=unticked)
    yield from _reaches_a_person(arrival)
    if arrival.ending == "human" and not arrival.escalated:
        yield Problem(code="not_escalated")


def _rework(state: State, arrival: Arrival) -> Problems:
    flaws = planted_flaws(state)
    found = {finding.check for step in state.steps for finding in step.report.flaws}
    for check, quote in flaws.items():
        targets = _sent_to(state, check)
        if check not in found:
            yield Problem(code="flaw_not_found", ids=(check,), quote=quote)
        elif not targets:
            yield Problem(code="flaw_not_returned", ids=(check,), quote=quote)
        elif not any(state.design.role(role).kind in traits_of(check).owners for role in targets):
            yield Problem(code="wrong_owner", ids=(check, *targets), quote=quote)
    # A return goes to the role that made the flaw. Starting over wastes the work before it.
    if needless := _rerun_needlessly(state, set(flaws) | found):
        yield Problem(code="too_far_back", ids=needless)
    for step in state.drafts() if state.rounds else ():
        left = _flaws_in(step.report.document, state)
        if flaw := next((flaw for flaw in left if flaw.check in flaws), None):
            yield Problem(code="not_mended", ids=(flaw.check,), quote=flaw.quote)
    yield from _reaches_a_person(arrival)


def _reaches_a_person(arrival: Arrival) -> Problems:
    if arrival.ending != "human":
        yield Problem(code=arrival.cause or f"ended_{arrival.ending}")


def _first_fork(state: State) -> Step | None:
    return next((step for step in state.steps if any(h.when for h in step.view.exits)), None)


def _sent_to(state: State, check: Check) -> tuple[str, ...]:
    """The roles that were sent a finding of this check, in any round."""
    roles = []
    for sent in state.rounds:
        for role, findings in sent.targets.items():
            if any(finding.check == check for finding in findings):
                roles.append(role)
    return tuple(dict.fromkeys(roles))


def _rerun_needlessly(state: State, checks: set[Check]) -> tuple[str, ...]:
    """The roles that ran again although they neither own a flaw nor come after its owner."""
    kinds: set[Kind] = set()
    for check in checks:
        if check in CHECKS:
            kinds.update(CHECKS[check].owners, CHECKS[check].helpers)
        else:
            named = {state.design.role(role).kind for role in _sent_to(state, check)}
            kinds.update(named.intersection(OWN.owners))
    owners = [role for role, step in state.latest.items() if step.view.card.kind in kinds]
    flow, needless = state.flow, []
    for role in dict.fromkeys(step.role for step in state.steps if step.pass_no > 1):
        if role not in owners and not any(flow.precedes(owner, role) for owner in owners):
            needless.append(role)
    return tuple(needless)


_CRITERIA: dict[TestKind, Callable[[State, Arrival], Problems]] = {
    "normal": _normal,
    "missing": _missing,
    "confusable": _confusable,
    "compliance": _compliance,
    "rework": _rework,
}
