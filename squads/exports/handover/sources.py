"""The page of sources: who approved the text, and what stands behind each figure in it."""

from collections.abc import Iterator

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from squads.approval.showing import ShownDraft
from squads.engine.judging.marks import Mark
from squads.exports.document import Block, Section, Table
from squads.exports.documents.common import Pair, facts, hint, lines, when
from squads.exports.handover.text import Handover
from squads.runs.display.markup import plain
from squads.wording import terms
from squads.wording.marks import STATUSES, mark_text

_MOST_CITED, _LONGEST = 3, 120


def build(handover: Handover) -> Section:
    blocks: list[Block] = [facts(*_approval_and_actor(handover))]
    # The page leaves the organisation, so it is masked as an approval link is.
    marks = ShownDraft(handover.run).masked(handover.briefing.marks)
    alike: dict[tuple[str, str], list[str]] = {}
    for mark in marks:
        alike.setdefault((str(STATUSES[mark.status]), _grounds(mark)), []).append(plain(mark.quote))
    rows = [(terms.listed(dict.fromkeys(quotes)), *said) for said, quotes in alike.items()]
    if rows:
        columns = (_("In the text"), pgettext("sources", "Status"), pgettext("sources", "Grounds"))
        blocks.append(hint(_("Figures, dates and quotations were compared with the materials.")))
        blocks.append(Table(columns=columns, widths=(24, 12, 64), rows=rows))
    blocks.append(hint(_("Words that are not listed here were not checked.")))
    return Section(title=pgettext("page of a report", "Sources"), blocks=blocks)


def _approval_and_actor(handover: Handover) -> Iterator[Pair]:
    run, ruling = handover.run, handover.ruling
    if ruling:
        how = _("through an approval link, under the name that they gave")
        yield _("Approved by"), terms.dotted(ruling.name, how if ruling.given_name else "")
        yield _("Approved at"), when(ruling.created)
    else:
        yield _("Approved by"), handover.notice
    yield _("Drafted by"), terms.dotted(terms.ACTORS[run.actor], run.model_name)


def _grounds(mark: Mark) -> str:
    said = []
    if mark.working:
        said.append(f"{mark.working} → {plain(mark.quote)}")
    elif mark.status != "sourced" or not mark.cited:
        said.append(plain(mark_text(mark)))
    if mark.working or len(mark.cited) > _MOST_CITED:
        said.append(terms.listed(dict.fromkeys(each.source for each in mark.cited)))
    else:
        for each in mark.cited:
            said.append(terms.labelled(each.source, Truncator(plain(each.words)).chars(_LONGEST)))
    return lines(said)
