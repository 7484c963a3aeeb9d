"""Homework snapshots from the database. `of_draft` and `of_submission` are redacted."""

from collections.abc import Iterable
from functools import partial
from uuid import UUID

from squads.design import drafts, readings
from squads.design.models import Draft, Revision
from squads.engine.document.squad import Squad
from squads.engine.document.stored import with_texts
from squads.engine.privacy.projection import Needed, afresh
from squads.engine.runner.state import State
from squads.homework import closing, origins
from squads.homework.closing import Closing
from squads.homework.models import ClosingWords, Submission
from squads.homework.presets import rehearse_presets
from squads.homework.progress import progress_of
from squads.homework.records import Pasted, Row
from squads.homework.snapshot import Homework
from squads.llm.relay.mending import unescaped
from squads.runs.models import Run
from workbench.classroom.models import Classroom


def of_draft(
    draft: Draft,
    *,
    traces: bool = False,
    for_instructor: bool = False,
    library: Needed | None = None,
) -> Homework:
    """The draft as it stands. With `traces`, each row's `shown` attempt has its `state`.

    Only the documents that `library` picks have their texts, which can take seconds to mask.
    """
    return _for_others(own_draft(draft), draft.pk, draft.classroom, traces, for_instructor, library)


def of_submission(
    submission: Submission,
    *,
    traces: bool = False,
    for_instructor: bool = False,
    library: Needed | None = None,
) -> Homework:
    """A submission as others may see it, with any hand-entered paths accepted since."""
    homework = frozen(submission)
    return _for_others(
        homework, submission.draft_id, submission.classroom, traces, for_instructor, library
    )


def own_draft(draft: Draft, *, presets: bool = True) -> Homework:
    """A draft as homework, unredacted and so for its owner alone.

    Pass `presets=False` on a page that does not show them, to save rehearsing them.
    """
    rows, checklist = progress_of(draft)
    return Homework(
        learner=draft.owner.name,
        organisation=draft.owner.organisation,
        classroom=draft.classroom.name if draft.classroom else "",
        date=draft.updated,
        squad=draft.squad,
        origins=origins_of(draft.squad, draft.pk),
        revisions=_revisions(draft.pk, rows),
        withdrawn=drafts.withdrawn(draft.pk),
        rows=rows,
        closing=written_closing(draft).over(closing.suggest(draft.squad)),
        checklist=checklist,
        presets=rehearse_presets(draft.squad, draft.starter) if presets else (),
    )


def frozen(submission: Submission) -> Homework:
    review = submission.reviews.select_related("reviewer").last()
    homework = Homework(
        learner=submission.owner.name,
        organisation=submission.owner.organisation,
        classroom=submission.classroom.name,
        version=submission.version,
        date=submission.submitted_at,
        is_late=submission.is_late,
        squad=submission.revision.squad,
        origins=origins_of(submission.revision.squad, submission.draft_id),
        withdrawn=drafts.withdrawn(submission.draft_id),
        feedback=review.feedback if review else None,
        **submission.content,
    )
    revisions = _revisions(submission.draft_id, homework.rows)
    return homework.but(revisions=revisions).accepting(submission.accepted)


def origins_of(squad: Squad, draft_id: UUID) -> dict[str, origins.Origin]:
    """The origins of a version's tests. Those that came with a class starter are presets too."""
    from_starter = Revision.objects.filter(draft=draft_id, draft__started=Draft.Started.CLASS)
    first = from_starter.filter(reason=Revision.Reason.START).first()
    return origins.of_tests(squad, first.squad.tests if first else ())


def written_closing(draft: Draft) -> Closing:
    words = ClosingWords.objects.filter(draft=draft).first()
    return words.closing if words else Closing()


def hinted(homework: Homework, classroom: Classroom | None) -> Homework:
    """What its learner is told: no diagnosis before a pick, and in some classes no fix."""
    homework = homework.without_unlocated_diagnoses()
    location_only = classroom and classroom.hints == Classroom.Hints.LOCATION
    return homework.without_suggested_fixes() if location_only else homework


def _for_others(
    homework: Homework,
    draft_id: UUID,
    classroom: Classroom | None,
    traces: bool,
    for_instructor: bool,
    library: Needed | None,
) -> Homework:
    if library:
        homework = homework.but(squad=with_texts(homework.squad))
    if traces:
        homework = _with_traces(homework)
    found = readings.of(draft_id, homework.revisions.values())
    shown = homework if for_instructor else hinted(homework, classroom)
    return shown.redacted(found, library, partial(readings.recall, draft_id) if library else afresh)


def _revisions(draft_id: UUID, rows: Iterable[Row]) -> dict[int, Squad]:
    numbers = {attempt.revision for row in rows for attempt in row.attempts}
    revisions = Revision.objects.filter(draft=draft_id, number__in=numbers)
    return {revision.number: revision.squad for revision in revisions}


def _with_traces(homework: Homework) -> Homework:
    """Add each shown run's steps up to its first rest. What a person did later is left out."""
    ids = [row.shown.run_id for row in homework.rows if row.shown]
    runs = Run.objects.filter(pk__in=ids).defer(None).select_related("revision")
    traces: dict[UUID | None, dict[str, object]] = {}
    for run in runs:
        if state := run.stored_state:
            design = state.design.but(library=())  # Its references lead to unredacted texts.
            state = state.but(design=design).at_first_arrival()
            traces[run.pk] = {"state": state, "pasted": _pasted(run, state)}
    return homework.with_attempts(lambda attempt: attempt.but(**traces.get(attempt.run_id, {})))


def _pasted(run: Run, state: State) -> tuple[Pasted, ...]:
    """A relay's replies, with their escapes read: redaction would not know a name in that form."""
    if run.actor != Run.Actor.RELAY:
        return ()
    roles = {step.id: step.role for step in state.steps}
    return tuple(
        Pasted(role=roles[step.turn_id], assistant=step.model_name, text=unescaped(step.reply))
        for step in run.read_steps()
        if step.turn_id in roles
    )
