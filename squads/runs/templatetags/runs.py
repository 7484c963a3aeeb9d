"""Paths, verdicts and steps, for any page that links `runs/runs.css`.

They show what they are given: for anyone but the owner, give them the projection.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django import template

from squads.design.links import field_url
from squads.design.models import Draft
from squads.design.templatetags.squad import Look, look_of
from squads.engine.document.flow import CannotRun, Flow, flow_of
from squads.engine.document.kinds import KINDS, Kind
from squads.engine.document.squad import Design
from squads.engine.judging import paths
from squads.engine.judging.tally import Tally
from squads.engine.rehearsal.observations import Observation
from squads.engine.runner.messages import Document
from squads.engine.runner.state import State
from squads.runs.display import errors, markup, narration, timeline
from squads.runs.models import Run, Step
from squads.wording import scores, terms
from squads.wording.audit import observation_text
from squads.wording.faults import refusal_text

register = template.Library()
register.filter("document", markup.render)
register.filter(errors.error_text)
register.filter(narration.gist)
register.filter(narration.ending_text)
register.filter(narration.packet_rows)
register.filter(terms.check_name)
register.filter(scores.tally_text)
register.filter(scores.unjudged_text)
register.filter(terms.stop_name)
register.filter(terms.title_of)
register.filter(observation_text)
register.filter("stop", look_of)


@register.filter
def term(key: str, table: str) -> str:
    """The label of a key in one of the tables of `squads.wording.terms`."""
    return str(getattr(terms, table)[key])


@register.filter
def product(kind: Kind) -> str:
    """What a kind of role's document is called."""
    return str(narration.TASK_CARD if kind == "controller" else terms.HOLDS[KINDS[kind].makes])


@register.filter
def version_in(document: Document, state: State) -> int:
    return timeline.version_of(state, document.author, document.pass_no)


@register.filter
def call_for(calls: Mapping[str, Step], turn_id: str) -> Step | None:
    return calls.get(turn_id)


@register.inclusion_tag("runs/parts/paths/path.html")
def path_chips(design: Design, path: Sequence[str]) -> dict[str, Any]:
    stages = paths.stages(design, path)
    return {"stages": tuple(tuple(look_of(design, stop) for stop in stage) for stage in stages)}


@dataclass(frozen=True)
class PathColumn:
    expected: Look | None
    actual: Look | None
    status: str
    is_first_difference: bool
    is_after_parting: bool
    expected_beside: bool
    actual_beside: bool


@register.inclusion_tag("runs/parts/paths/compared_paths.html")
def compared_paths(
    design: Design, expected: Sequence[str] | None, actual: Sequence[str]
) -> dict[str, Any]:
    """The expected path above the actual one, with their first difference marked.

    The design must be one that can run, as the design of any run's revision is.
    """
    if not expected:
        return {"design": design, "actual": actual}
    aligned, flow = paths.align(design, expected, actual), flow_of(design)
    parting = [*(column.status for column in aligned), "differs"].index("differs")
    looks = {stop: look_of(design, stop) for stop in {*expected, *actual}}
    columns = tuple(
        PathColumn(
            expected=looks[column.expected] if column.expected else None,
            actual=looks[column.actual] if column.actual else None,
            status=column.status,
            is_first_difference=index == parting,
            is_after_parting=index > parting,
            expected_beside=_is_beside_last(flow, [c.expected for c in aligned[: index + 1]]),
            actual_beside=_is_beside_last(flow, [c.actual for c in aligned[: index + 1]]),
        )
        for index, column in enumerate(aligned)
    )
    return {"columns": columns}


@dataclass(frozen=True)
class RunSummary:
    """All that a badge says of a run."""

    actor: str
    model_name: str
    status: str  # in words
    is_active: bool
    is_waiting: bool
    verdict: str
    ending: str
    error: str
    has_result: bool


@register.inclusion_tag("runs/parts/verdict.html")
def verdict_badge(run: Run, stale: bool = False, tally: Tally | None = None) -> dict[str, Any]:
    """The verdict, or else the status, and always which actor made the run.

    Where the run stands for its test, give the tally: it replaces the verdict of one try of many.
    """
    summary = RunSummary(
        actor=run.actor,
        model_name=run.model_name,
        status=str(Run.Status(run.status).label),
        is_active=run.is_active,
        is_waiting=run.is_waiting,
        verdict=run.verdict,
        ending=run.ending,
        error=run.error,
        has_result=bool(run.result_data),
    )
    return {"run": summary, "stale": stale, "tally": tally}


@register.inclusion_tag("runs/parts/steps/steps.html")
def run_steps(state: State, calls: Mapping[str, Step] | None = None) -> dict[str, Any]:
    """Every step with its view, output and packets. `calls` are for the run's owner alone."""
    context = {"state": state, "design": state.design, "calls": calls or {}}
    return context | {"passes": timeline.passes(state)}


@register.inclusion_tag("runs/parts/audit.html")
def audit_lists(audit: Sequence[Observation], *, was_returned: object = False) -> dict[str, Any]:
    grades = {"flaws": "flaw", "advice": "advice", "unchecked": "unchecked"}
    lists = {name: [e for e in audit if e.grade == grade] for name, grade in grades.items()}
    return {**lists, "was_returned": was_returned}


@register.inclusion_tag("runs/parts/obstacle.html")
def obstacle(draft: Draft) -> dict[str, str]:
    """Why the squad cannot run, if it cannot, with a link to where that is put right."""
    try:
        flow_of(draft.squad)
    except CannotRun as error:
        place = ("handoff", error.handoff, "to") if error.handoff else ("role",)
        return {"text": refusal_text(draft.squad, error), "url": field_url(draft.pk, *place)}
    return {}


def _is_beside_last(flow: Flow, stops: Sequence[str | None]) -> bool:
    """Whether the final stop is a role that works in parallel with the one before it."""
    *_earlier, one, other = "", "", *filter(None, stops)
    return flow.are_parallel(one, other)
