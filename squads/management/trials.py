"""What `squad test` prints."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from squads.engine.diagnosis.locating import diagnose
from squads.engine.diagnosis.model_runs import diagnose_model
from squads.engine.document.squad import AcceptanceTest, Squad
from squads.engine.judging.results import Diagnosis, Problem, Result
from squads.engine.judging.tally import Tally, tally
from squads.engine.judging.trial import rehearse_test
from squads.engine.judging.verdict import judge
from squads.engine.privacy.projection import Projection
from squads.engine.runner import loop
from squads.engine.runner.messages import Report
from squads.library.tools.toolbox import Toolbox
from squads.library.tools.web import SearchService
from squads.llm import transport
from squads.llm.actor import ModelActor, NoAnswer
from squads.llm.probe import shown_detail
from squads.llm.service import Service
from squads.wording import scores, terms
from squads.wording.places import location_text
from squads.wording.results import explain, fix_lines, route_text
from squads.wording.service import FAULTS


@dataclass(frozen=True)
class Trial:
    test: AcceptanceTest
    result: Result
    diagnosis: Diagnosis | None = None
    actor: str = "rehearsal"
    fault: str = ""  # why a model run ended as an error
    other_verdicts: tuple[str, ...] = ()  # of the other tries at the test

    @property
    def verdicts(self) -> tuple[str, ...]:
        return (self.result.verdict, *self.other_verdicts)

    @property
    def tally(self) -> Tally:
        return tally(self.verdicts)


def rehearsed(squad: Squad, test: AcceptanceTest) -> Trial:
    result = rehearse_test(squad, test)
    return Trial(test, result, None if result.verdict == "pass" else diagnose(squad, test, result))


def on_model(
    service: Service, squad: Squad, test: AcceptanceTest, search: SearchService | None = None
) -> Trial:
    state = loop.start(squad, test)
    actor = ModelActor(service, today=localdate())
    reports: dict[str, Report] = {}
    report = partial(actor.report, toolbox=Toolbox(state, reports, search))
    try:
        state = transport.run(loop.play_at_once(state, report, reports))
    except NoAnswer as failure:
        path = loop.play(state, lambda turn: reports.get(turn.id)).path
        result = Result(verdict="error", actual=path, problems=(Problem(code=failure.code),))
        fault = f"{FAULTS[failure.code]} {shown_detail(service, failure)}".strip()
        return Trial(test, result, actor="model", fault=fault)
    if (result := judge(state, test)).verdict == "pass":
        return Trial(test, result, actor="model")
    return Trial(test, result, diagnose_model(squad, test, state, result), "model")


def worst_of(tries: Sequence[Trial]) -> Trial:
    """The try that has most to tell: one that failed, or else one that could not run."""
    order = ("fail", "invalid", "error", "pass")
    worst, *others = sorted(tries, key=lambda trial: order.index(trial.result.verdict))
    return replace(worst, other_verdicts=tuple(other.result.verdict for other in others))


def as_json(trials: Sequence[Trial]) -> str:
    entries = [
        {
            "id": trial.test.id,
            "kind": trial.test.kind,
            "actor": trial.actor,
            **trial.result.model_dump(exclude={"problems", "audit"}),
            "passes": trial.tally.passes,
            "tries": trial.tally.runs,
            **_located(trial.diagnosis),
            "problems": [problem.code for problem in trial.result.problems],
        }
        for trial in trials
    ]
    return json.dumps(entries, ensure_ascii=False, indent=2)


def as_table(squad: Squad, trials: Sequence[Trial]) -> str:
    """The record table in Markdown, then the reason for each result that is not a pass."""
    header = (*terms.RECORD_COLUMNS, _("Verdict"))
    rows = [(number, *_cells(squad, trial)) for number, trial in enumerate(trials, start=1)]
    reasons = [
        f"{number}. {_reason(squad, trial)}"
        for number, trial in enumerate(trials, start=1)
        if trial.result.verdict != "pass"
    ]
    table = "\n".join(map(_line, (header, ["---"] * len(header), *rows)))
    return Projection(squad).of(
        "\n\n".join(filter(None, [table, "\n".join(reasons), _score(trials)]))
    )


def _score(trials: Sequence[Trial]) -> str:
    total = tally(verdict for trial in trials for verdict in trial.verdicts)
    actor, errors = terms.ACTORS[trials[0].actor], scores.unjudged_text({"error": total.errors})
    if not total.runs:
        return terms.labelled(actor, errors)
    counts = {"actor": actor, "passed": total.passes, "total": total.runs}
    passed = _("%(actor)s: %(passed)s/%(total)s passed") % counts
    return f"{passed} · {errors}" if errors else passed


def _located(diagnosis: Diagnosis | None) -> dict[str, object]:
    if not diagnosis:
        return {"location": None, "fix": []}
    return diagnosis.model_dump(include={"location", "fix"})


def _reason(squad: Squad, trial: Trial) -> str:
    return trial.fault or explain(squad, trial.result, trial.diagnosis, trial.actor)


def _cells(squad: Squad, trial: Trial) -> tuple[object, ...]:
    test, diagnosis = trial.test, trial.diagnosis
    return (
        terms.dotted(terms.TEST_KINDS[test.kind], test.title),
        route_text(squad, test.expected or ()),
        route_text(squad, trial.result.actual),
        location_text(squad, diagnosis.location) if diagnosis else "",
        " ".join(fix_lines(squad, diagnosis.fix)) if diagnosis else "",
        scores.tally_text(trial.tally)
        if trial.tally.runs and trial.other_verdicts
        else terms.VERDICTS[trial.result.verdict],
    )


def _line(cells: Iterable[object]) -> str:
    printable = ("".join(c if c.isprintable() else " " for c in str(cell)) for cell in cells)
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in printable) + " |"
