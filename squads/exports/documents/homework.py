"""The homework itself."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from squads.engine.document.squad import Squad
from squads.exports.document import Block, Bullets, Document, Section
from squads.exports.documents import design, results
from squads.exports.documents.common import facts, filled, section, titled, when
from squads.exports.documents.steps import steps
from squads.homework import wording
from squads.homework.feedback import Feedback
from squads.homework.snapshot import Homework
from squads.wording import terms


def build(homework: Homework) -> Document:
    """The homework document, with each run's steps if the snapshot holds them."""
    summary = filled(
        (_("Automatic tier"), wording.tier_name(homework.checklist.tier)),
        (_("Tier awarded"), wording.tier_name(homework.feedback.tier) if homework.feedback else ""),
        (_("The tests on record"), results.score(homework)),
        (_("The module's presets"), results.preset_score(homework)),
    )
    return titled(homework, _("Lesson 4 homework"), _sections(homework), summary)


def _sections(homework: Homework) -> Iterator[Section]:
    squad = homework.squad
    yield design.scenario(squad)
    sentences = ((wording.CLOSING[name], text) for name, text in homework.closing)
    yield section(_("In two sentences"), [facts(*sentences)])
    yield design.collaboration(squad)
    yield design.cards(squad)
    yield design.packets(squad)
    yield design.shared_state(squad)
    if squad.library:
        yield design.library(squad)
    yield design.returns_and_gate(squad)
    yield results.record_table(homework)
    yield results.fixes(homework)
    yield results.checklist(homework)
    if homework.feedback:
        yield section(_("The instructor's feedback"), _feedback(homework.feedback, squad))
    if any(row.shown and row.shown.state for row in homework.rows):
        yield steps(homework)


def _feedback(feedback: Feedback, squad: Squad) -> Iterator[Block]:
    yield filled(
        *feedback.facts,
        (pgettext("export", "Comment"), feedback.comment),
        (pgettext("export", "Reviewed by"), terms.dotted(feedback.reviewer, when(feedback.at))),
    )
    if feedback.pins:
        yield Bullets(items=[terms.labelled(pin.place(squad), pin.text) for pin in feedback.pins])
