"""An instructor's own squads, offered to a class as starters and as tests, and documents."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from squads import starters
from squads.design.library import edits, texts
from squads.design.models import ClassDocument, ClassStarter, Revision
from squads.engine.document import files, stored
from squads.engine.document.squad import AcceptanceTest, LibraryDocument, Squad
from squads.engine.privacy.projection import Projection, Recall, afresh, project
from squads.engine.privacy.visibility import for_people, open_task
from squads.engine.privacy.withdrawal import Withdrawn
from squads.homework import authorship
from squads.homework.models import Submission
from squads.homework.presets import Preset, rehearse_preset
from squads.teaching import memo, reviewing
from squads.teaching.models import ClassTest
from squads.wording import terms
from squads.wording.results import explain
from workbench.classroom.models import Classroom


class Trial(NamedTuple):
    """How one submission did on one class test, in a rehearsal."""

    class_test: ClassTest
    verdict: str  # "error" if the design cannot run
    why: str


class Tally(NamedTuple):
    class_test: ClassTest
    passed: list[Submission]
    others: list[Submission]


def publish(
    classroom: Classroom, squad: Squad, withdrawn: Withdrawn | None = None, recall: Recall = afresh
) -> ClassStarter:
    """Offer the squad as it is now. Offering the same one again adds nothing.

    Raises `BadSquad` if masks, which can be longer than what they hide, take it past a limit.
    """
    # Masking a full library takes seconds, for which the database must not be locked.
    shown = _as_starter(stored.with_texts(squad), withdrawn, recall)
    return _store_starter(classroom, files.validate(files.to_data(shown)))


def offered(classroom: Classroom) -> QuerySet[ClassStarter]:
    return classroom.starters.filter(is_withdrawn=False)


@transaction.atomic
def offer(classroom: Classroom, document: LibraryDocument) -> ClassDocument:
    """Raises `ValidationError`. A class is offered no more than one library can take."""
    Classroom.objects.select_for_update(no_key=True).get(pk=classroom.pk)
    edits.check_room(list(classroom.documents.defer("text")), document)
    return classroom.documents.create(
        title=document.title,
        kind=document.kind,
        digest=document.digest,
        length=document.length,
        text=document.text,
    )


def spoilt_tests(squad: Squad, starter: Squad) -> list[AcceptanceTest]:
    """The starter's tests that passed until their personal data was masked."""
    return [
        masked
        for test, masked in zip(squad.tests, starter.tests, strict=True)
        # The starter goes first, which usually spares indexing the squad's own library.
        if not rehearse_preset(starter, masked).has_passed
        and rehearse_preset(squad, test).has_passed
    ]


def add_test(classroom: Classroom, squad: Squad, test_id: str) -> ClassTest:
    """Set one of the squad's tests, as it is now, for the squad's module."""
    document = files.to_data(squad.but(tests=(squad.test(test_id),), library=()))
    same = (test for test in classroom.tests.all() if test.document == document)
    return next(same, None) or classroom.tests.create(
        document=document, module=squad.module, name=terms.title_of(project(squad).test(test_id))
    )


def trials(submission: Submission) -> list[Trial]:
    """Rehearse a submission on its class's tests. Nothing is stored, so later tests apply too."""
    class_tests = submission.classroom.tests.filter(module=submission.module)
    return [_trial(submission.revision.squad, class_test) for class_test in class_tests]


def tallies(classroom: Classroom) -> list[Tally]:
    """Each class test, with who passes it among the latest submissions of its module."""
    submissions = list(reviewing.current(classroom).select_related("owner"))
    found = []
    for class_test in classroom.tests.all():
        in_module = [item for item in submissions if item.module == class_test.module]
        found.append(_tally(class_test, in_module))
    return found


@transaction.atomic
def _store_starter(classroom: Classroom, shown: Squad) -> ClassStarter:
    document = files.to_data(stored.without_texts(shown))
    same = (starter for starter in offered(classroom) if starter.document == document)
    if starter := next(same, None):
        return starter
    starter = classroom.starters.create(document=document)
    texts.keep(starter, shown)
    _credit_authors(starter)
    return starter


def _credit_authors(starter: ClassStarter) -> None:
    """Whoever had one of its texts before it was published cannot have copied it from there."""
    written = authorship.all_texts([starter.squad]) - starters.sample_texts()
    squads_by_owner = defaultdict(list)
    for draft in starter.classroom.drafts.iterator():
        squads_by_owner[draft.owner_id].append(draft.squad)
    for owner_id, squads in squads_by_owner.items():
        if own := authorship.samples_behind(authorship.all_texts(squads), written):
            starter.credits.create(author_id=owner_id, texts=sorted(own))


def _as_starter(squad: Squad, withdrawn: Withdrawn | None, recall: Recall) -> Squad:
    """The squad with its private text masked, ready to show to a class."""
    built_in: list[AcceptanceTest] = []
    for name in starters.MODULES:
        built_in += starters.worked(name, squad.language).tests
    public = [test for test in built_in if not for_people(squad, test)]
    projected = Projection(squad, withdrawn=withdrawn, recall=recall).squad(squad)
    tests = []
    for test, masked in zip(squad.tests, projected.tests, strict=True):
        # An unedited built-in test stays whole: its people are fictional, and it needs them.
        is_built_in = any(test.but(expected=other.expected) == other for other in public)
        tests.append(test if is_built_in else masked)
    # A document that is kept for people has been emptied, and is of no use to the class.
    library = tuple(document for document in projected.library if document.text)
    return projected.but(tests=tuple(tests), library=library)


def _trial(squad: Squad, class_test: ClassTest) -> Trial:
    result = _rehearse(squad, class_test).result
    if not result or result.verdict == "pass":
        return Trial(class_test, result.verdict if result else "error", "")
    projection = Projection(squad, class_test.squad)
    is_hidden = projection.hides_run(class_test.squad, class_test.test)
    shown = projection.outline(squad, result) if is_hidden else projection.of(result)
    why = explain(projection.squad(squad), shown)
    return Trial(class_test, result.verdict, why)


def _tally(class_test: ClassTest, submissions: Sequence[Submission]) -> Tally:
    def work_out(ids: list[UUID]) -> dict[UUID, bool]:
        revisions = Revision.objects.filter(pk__in=ids).iterator()
        return {item.pk: _rehearse(item.squad, class_test).has_passed for item in revisions}

    stamps = dict.fromkeys(submission.revision_id for submission in submissions)
    passes = memo.remembered(f"passes:{class_test.pk}", stamps, work_out)
    passed = [item for item in submissions if passes[item.revision_id]]
    return Tally(class_test, passed, [item for item in submissions if not passes[item.revision_id]])


def _rehearse(squad: Squad, class_test: ClassTest) -> Preset:
    return rehearse_preset(squad, open_task(class_test.squad, class_test.test))
