"""Each recorded run, step by step."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from squads.engine.runner.messages import Step
from squads.engine.runner.passages import citation
from squads.engine.runner.state import Round, State
from squads.engine.runner.tool_use import page_name
from squads.exports.document import Block, Heading, Section, Table
from squads.exports.documents.common import hint, lines, section
from squads.exports.documents.results import row_title
from squads.homework import wording
from squads.homework.records import Row
from squads.homework.snapshot import Homework
from squads.runs.display import narration, timeline
from squads.wording import terms, tools

_HEADING = re.compile(r"^(?:#{1,6} (.+)|\*\*([^*]+)\*\*)$")

Moment = tuple[object, str, str]  # who, what happened, and what came of it


def steps(homework: Homework) -> Section:
    """Needs a snapshot that was loaded with its traces."""
    blocks = (block for row in homework.rows for block in _run(row))
    return section(_("The steps of each run"), blocks)


def _run(row: Row) -> Iterator[Block]:
    yield Heading(text=row_title(row))
    how = wording.how_run(row.shown) if row.shown else ""
    yield hint(terms.dotted(how, wording.outcome_text(row)))
    if row.shown and (state := row.shown.state):
        yield Table(
            columns=(pgettext("export", "Step"), _("What happened"), _("What came of it")),
            widths=(15, 24, 70),
            rows=list(_moments(state)),
        )


def _moments(state: State) -> Iterator[Moment]:
    design = state.design
    yield terms.HOLDS["request"], _("The test begins."), state.task.request
    for one in timeline.passes(state):
        if one.sent_back:
            yield _sent_back(state, one.sent_back)
        for step in (entry.step for batch in one.batches for entry in batch if entry.step):
            name = terms.stop_name(design, step.role)
            yield from _tool_use(name, step)
            yield name, narration.gist(step), _made(step)
        if arrival := one.arrival:
            ending = terms.ENDINGS[arrival.ending]
            yield ending, _("The run ends."), narration.ending_text(design, arrival)


def _tool_use(name: str, step: Step) -> Iterator[Moment]:
    language = step.view.language
    for call in step.report.calls:
        passages = (citation(each.title, each.number, language) for each in call.passages)
        pages = (page_name(page, language) for page in call.pages)
        yield name, tools.call_text(call), lines([*tools.outcome_lines(call), *passages, *pages])
    if remarks := tools.remarks(step):
        yield name, _("Its tools"), lines(remarks)


def _made(step: Step) -> str:
    """Roles write Markdown. Its heading marks and blank lines would only clutter a cell."""
    text = step.report.document or step.report.reason
    return lines(_HEADING.sub(r"\1\2", line.strip()) for line in text.splitlines())


def _sent_back(state: State, sent: Round) -> Moment:
    targets = []
    for role, findings in sent.targets.items():
        label = _("Back to %(role)s") % {"role": terms.stop_name(state.design, role)}
        flaws = (
            terms.dotted(terms.check_name(state.design, found.check), found.quote)
            for found in findings
        )
        targets.append(terms.labelled(label, terms.listed(flaws)))
    return pgettext("export", "Returns"), _("Review sent the work back"), lines(targets)
