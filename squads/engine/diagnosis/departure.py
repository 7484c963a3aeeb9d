"""Where a model went wrong: each of its steps, compared with an ideal one on the same view.

The ideal step is rehearsed with every rule and check ticked.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from squads.engine.document.checks import CHECKS
from squads.engine.document.kinds import REVIEWING
from squads.engine.judging.audit import audit_draft, flaws
from squads.engine.judging.results import Location, Problem, Result
from squads.engine.rehearsal.actor import rehearse_turn
from squads.engine.rehearsal.inspection import find_flaws
from squads.engine.runner.messages import Report, Step, Turn
from squads.engine.runner.packets import received
from squads.engine.runner.state import State
from squads.engine.runner.statements import with_template
from squads.engine.runner.tool_use import calls_in
from squads.engine.runner.turns import with_hidden_flaws
from squads.text.tasks.pending import mark, refers_to

# The field of the card whose words bear on each kind of departure. For the rest it is `forbidden`.
_FIELDS = {
    **dict.fromkeys(("held_back", "wrong_branch", "kept_personal"), "duty"),
    **dict.fromkeys(("missed_fact", "missed_flaw", "missed_risk"), "reading"),
    **dict.fromkeys(("missed_gap", "lost_from_draft", "structure"), "output"),
}
# What each of the audit's flaws is called when it is in a fact sheet, and not in a draft.
_FACT_SHEET_CODES = {
    "disputed_figure": "confirmed_disputed",
    "hearsay_as_fact": "confirmed_disputed",
    "sourceless_figure": "confirmed_sourceless",
    "wrong_figure": "confirmed_sourceless",
    "wrong_arithmetic": "confirmed_sourceless",
    "unsourced_operand": "confirmed_sourceless",
    "web_as_fact": "confirmed_disputed",
    "misplaced_figure": "confirmed_wrongly",
    "example_figure": "confirmed_wrongly",
    "target_as_result": "confirmed_wrongly",
    "lost_from_draft": "missed_doubt",
}

Problems = Iterator[Problem]


class Departure(NamedTuple):
    step: Step
    problem: Problem

    @property
    def location(self) -> Location:
        field = _FIELDS.get(self.problem.code, "forbidden")
        return Location(part="role", id=self.step.role, field=field)


def departures(state: State, result: Result) -> Iterator[Departure]:
    """Every departure of a run that is at its first arrival, in the order that they happened."""
    for step in state.steps:
        if not step.given:
            yield from (Departure(step, problem) for problem in _compare(step, state, result))


def _compare(step: Step, state: State, result: Result) -> Problems:
    kind, report, ideal = step.view.card.kind, step.report, _ideal_report(step, state)
    yield from _routing(report, ideal)
    if kind == "evidence":
        yield from _evidence(report, ideal, state)
    elif kind == "writer":
        in_ideal = set(_flaws(ideal.document, step, state))
        yield from (p for p in _flaws(report.document, step, state) if p not in in_ideal)
        yield from _taken_back(step, state)
    elif kind in REVIEWING:
        yield from _review(step, ideal, state)
    values = {flag.quote for flag in report.redactions}
    for flag in ideal.redactions:
        if not any(flag.quote in value for value in values):
            yield Problem(code="kept_personal")
            break
    yield from _risks(step, ideal, result)


def _ideal_report(step: Step, state: State) -> Report:
    card = step.view.card.but(rules=step.view.card.traits.rules, checks=step.view.check_ids)
    turn = Turn(pass_no=step.pass_no, role=step.role, view=step.view.but(card=card))
    ideal = with_hidden_flaws(rehearse_turn(turn, state.reading, state.design), turn.view, state)
    if not (ideal.findings and calls_in(state)):
        return ideal
    # Rehearsal knows nothing of tools, so it would object to what they have accounted for.
    seen = [each for draft in step.view.drafts for each in audit_draft(draft.text, state, None)]
    cleared = {each.passage for each in seen if each.code in ("calculated", "from_the_web")}
    cleared -= {each.passage for each in flaws(seen)}
    return ideal.but(
        findings=tuple(each for each in ideal.findings if each.quote not in cleared),
        risks=tuple(each for each in ideal.risks if each.quote not in cleared),
    )


def _routing(report: Report, ideal: Report) -> Problems:
    if ideal.action == "proceed":
        if report.action != "proceed":
            yield Problem(code="held_back")
        elif report.branch != ideal.branch:
            yield Problem(code="wrong_branch")
    elif report.action not in ("ask", ideal.action):
        yield Problem(code="guessed" if ideal.action == "ask" else "took_other_work")
    elif overlooked := _less(ideal.missing, report.missing):
        yield Problem(code="missed_gap", ids=overlooked)


def _evidence(report: Report, ideal: Report, state: State) -> Problems:
    if overlooked := _less(ideal.missing, report.missing):
        yield Problem(code="missed_gap", ids=overlooked)
    if present := _less(report.missing, ideal.missing):
        yield Problem(code="missed_fact", ids=present)
    # Set out as a draft would be, a fact sheet can be audited like one.
    doubts = (mark(item.text, state.design.language) for item in report.uncertain)
    sheet = "\n".join([*(fact.text for fact in report.facts), *doubts])
    owed = "\n".join(item.text for item in ideal.uncertain)
    for flaw in flaws(audit_draft(sheet, state)):
        if flaw.code in _FACT_SHEET_CODES and (
            flaw.code != "lost_from_draft" or flaw.quote in owed
        ):
            yield Problem(code=_FACT_SHEET_CODES[flaw.code], quote=flaw.quote)


def _flaws(draft: str, step: Step, state: State) -> Problems:
    language = step.view.language
    known = with_template(received(step.view.packets), step.view.passages)
    owed = {item.text for item in known.uncertain}
    for seen in flaws(audit_draft(draft, state, (item.text for item in step.report.uncertain))):
        # A writer cannot be blamed for losing an open item that its packets never carried.
        is_its_own = seen.code != "lost_from_draft" or any(refers_to(t, seen.quote) for t in owed)
        if is_its_own:
            yield Problem(code=seen.code, quote=seen.quote)
    for flaw in find_flaws(draft, known, state.reading, language):
        if flaw.check == "structure":
            yield Problem(code=flaw.check, quote=flaw.quote)


def _taken_back(step: Step, state: State) -> Problems:
    """Words that review objected to and the writer then removed, even if code saw no flaw."""
    unsettled = [last.report.document for last in state.drafts()]
    unsettled += [finding.quote for finding in state.open_findings]
    objections = (
        f for other in state.steps if other.pass_no == step.pass_no for f in other.report.flaws
    )
    for flaw in objections:
        if flaw.quote in step.report.document and flaw.quote not in "\n".join(unsettled):
            yield Problem(code="sent_back", ids=(flaw.check,), quote=flaw.quote)


def _review(step: Step, ideal: Report, state: State) -> Problems:
    """A flaw is held against a role only if it is on that role's list and nobody caught it."""
    peers = (other for other in state.steps if other.pass_no == step.pass_no)
    caught = {finding.check for other in peers for finding in other.report.flaws}
    for flaw in ideal.flaws:
        if flaw.check in step.view.card.checks and flaw.check not in caught:
            yield Problem(code="missed_flaw", ids=(flaw.check,), quote=flaw.quote)
    for finding in step.report.flaws:
        # Code knows only the words of a squad's own check, so it cannot call a finding false.
        if finding.check in CHECKS and finding.check not in {flaw.check for flaw in ideal.findings}:
            yield Problem(code="false_alarm", ids=(finding.check,), quote=finding.quote)


def _risks(step: Step, ideal: Report, result: Result) -> Problems:
    """Passing over a risk counts only if the run then failed for want of that flag."""
    unflagged = {c for p in result.problems if p.code == "risk_not_flagged" for c in p.ids}
    card, carried = step.view.card, received(step.view.packets).risks
    if card.kind in REVIEWING:
        unflagged &= set(card.checks)
    else:
        unflagged -= {flag.check for flag in carried}
    unflagged -= {flag.check for flag in step.report.risks}
    for flag in ideal.risks:
        if flag.check in unflagged:
            yield Problem(code="missed_risk", ids=(flag.check,), quote=flag.quote)


def _less(these: Iterable[str], those: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(item for item in these if item not in those)
