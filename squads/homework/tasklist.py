"""The squad's task list: each step, how far it has got, and which to do next."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from squads.design import steps
from squads.design.models import Draft
from squads.engine.document.reading import read
from squads.engine.document.squad import Squad
from squads.engine.document.terms import HUMAN
from squads.engine.privacy.visibility import open_task
from squads.homework import tiers, wording
from squads.homework.models import Submission
from squads.homework.progress import Progress
from squads.homework.records import Row
from squads.wording import terms

State = Literal["todo", "partial", "unseen", "done"]

STATES: terms.Labels = {
    "todo": pgettext_lazy("task", "Not started"),
    "partial": pgettext_lazy("task", "In progress"),
    "unseen": pgettext_lazy("task", "Not opened yet"),
    "done": pgettext_lazy("task", "Done"),
}


class Status(NamedTuple):
    state: State
    hint: str
    label: str = ""  # in place of the state's usual name


class Task(NamedTuple):
    link: steps.Link
    state: State
    hint: str
    status: str


def task_list(draft: Draft, progress: Progress, submission: Submission | None) -> list[Task]:
    tasks = []
    for route, (state, hint, label) in _statuses(draft, progress, submission):
        # A starter fills some steps in, and that is not the learner's doing.
        if state == "done" and not label and route not in draft.opened:
            state = "unseen"
        label = label or str(STATES[state])
        tasks.append(Task(steps.step(draft.pk, route), state, hint, label))
    return tasks


def by_stage(draft: Draft, tasks: list[Task]) -> list[tuple[steps.Stage, list[Task]]]:
    stages = steps.stages(draft.pk)
    return [
        (stage, [task for task in tasks if steps.stage_of(stages, task.link) == stage])
        for stage in stages
    ]


def next_task(tasks: list[Task]) -> Task | None:
    """The first with work left in it. Once the work is handed in there is none, at any tier."""
    if tasks[-1].state == "done":
        return None
    return next(task for task in tasks if task.state in ("todo", "partial"))


def _statuses(
    draft: Draft, progress: Progress, submission: Submission | None
) -> Iterator[tuple[str, Status]]:
    squad = draft.squad
    cards = _(
        "Write five things about each role. Basic needs %(basic)d cards; advanced, %(advanced)d."
    )
    packets = _("Write what each handoff passes on. Basic needs %(basic)d; advanced, %(advanced)d.")
    yield "design:scenario", _scenario(squad)
    yield "design:roles", _written(progress, "role", tiers.CARDS, cards)
    yield "design:handoffs", _written(progress, "handoff", tiers.PACKETS, packets)
    yield "design:state", _state(squad)
    yield "design:review", _review(squad)
    yield "design:tests", _tests(squad, progress.rows)
    yield "runs:results", _results(progress.rows)
    yield "homework:records", _records(progress)
    yield "homework:submit", _submission(draft, submission)


def _scenario(squad: Squad) -> Status:
    if squad.signals and squad.mode:
        return Status("done", f"{terms.MODULES[squad.module]} · {terms.MODES[squad.mode]}")
    state: State = "partial" if squad.signals or squad.mode else "todo"
    return Status(state, _("Say why this job is worth splitting, and choose the main mode."))


def _written(progress: Progress, part: str, needs: dict[tiers.Tier, int], hint: str) -> Status:
    own = [one for one in progress.checklist.completeness if one.part == part]
    complete = sum(one.is_complete for one in own)
    status = _("%(done)d of %(all)d complete") % {"done": complete, "all": len(own)}
    state = _state_of(complete >= needs["advanced"], complete > 0)
    return Status(state, hint % needs, status if own else "")


def _state(squad: Squad) -> Status:
    shared = any(row.tier != "human" for row in squad.state)
    return Status(_state_of(shared, False), _("Who sees what, and what is kept for people only."))


def _review(squad: Squad) -> Status:
    lacks = {
        _("Say who mends each kind of finding."): not squad.review.returns,
        _("Add a handoff to human review."): all(h.receiver != HUMAN for h in squad.handoffs),
        _("Name the person who decides."): not squad.gate.owner.strip(),
        _("Tick the risks on which a person must decide."): set(squad.gate.triggers) <= {"release"},
    }
    hints = [hint for hint, is_lacking in lacks.items() if is_lacking]
    if hints:
        return Status(_state_of(False, len(hints) < len(lacks)), hints[0])
    return Status("done", _("The last word goes to %(owner)s.") % {"owner": squad.gate.owner})


def _tests(squad: Squad, rows: tuple[Row, ...]) -> Status:
    tests = [squad.test(row.test_id) for row in rows if row.test_id]
    ready = {test.kind for test in tests if test.request.strip() and test.expected}
    if lacking := [terms.TEST_KINDS[row.kind] for row in rows if row.kind not in ready]:
        hint = _("These still need a task and an expected path: %(kinds)s")
        return Status(_state_of(False, bool(tests)), hint % {"kinds": terms.listed(lacking)})
    # A module's tests come complete. Those for any other job start as outlines.
    outlines = [
        t for t in tests if squad.module == "other" and t.kind not in ("missing", "confusable")
    ]
    if unfilled := [
        terms.TEST_KINDS[t.kind] for t in outlines if read(squad, open_task(squad, t)).missing
    ]:
        hint = _("The materials of these still lack core facts: %(kinds)s")
        return Status("partial", hint % {"kinds": terms.listed(unfilled)})
    return Status("done", _("There is a test of each kind. You can put in tasks of your own."))


def _results(rows: tuple[Row, ...]) -> Status:
    if not any(row.shown for row in rows):
        hint = _("Run the five tests and see which way the work goes.")
        if any(row.could_not_run for row in rows):
            return Status("partial", hint, str(terms.VERDICTS["error"]))
        return Status("todo", hint)
    if stale := [row for row in rows if row.shown and row.shown.is_stale]:
        hint = _("The squad has changed since the last run. Run the tests again.")
        if any(a.verdict != "error" and not a.is_stale for row in stale for a in row.others):
            hint = _(
                "Your records use results from before your last change. "
                "Run the tests again in the same way, or choose the newer results in Records."
            )
        return Status("partial", hint, pgettext("task", "Out of date"))
    passes = sum(row.outcome == "pass" for row in rows)
    status = _("%(passes)d of %(all)d passed") % {"passes": passes, "all": len(rows)}
    note = wording.score_note(rows)
    if passes + sum(row.outcome == "unaccepted" for row in rows) >= tiers.PASSES:
        return Status("done", note or _("Open a test to see each step that it took."), status)
    return Status("partial", note or _("Each failure points to the place to change."), status)


def _records(progress: Progress) -> Status:
    records, failures = map(progress.checklist.requirement, ("records", "failures"))
    state = _state_of(records.is_met and failures.is_met, records.have > 0)
    return Status(state, _("For each failure, write where it failed and what you changed."))


def _submission(draft: Draft, submission: Submission | None) -> Status:
    if not submission:
        return Status("todo", _("Check your work and hand it in. You can hand it in again later."))
    status, number = submission.get_status_display(), {"version": submission.version}
    if submission.status == Submission.Status.RETURNED:
        hint = _(
            "Version %(version)d was returned. Read the feedback, revise and hand it in again."
        )
        return Status("partial", hint % number, status)
    if draft.updated > submission.submitted_at:
        hint = _("You have made changes since version %(version)d.")
        return Status(
            _state_of(submission.status == Submission.Status.PASSED, True), hint % number, status
        )
    return Status("done", _("Version %(version)d is handed in.") % number, status)


def _state_of(is_done: bool, is_begun: bool) -> State:
    if is_done:
        return "done"
    return "partial" if is_begun else "todo"
