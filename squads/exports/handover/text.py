"""A run's text as it may be handed over: approved, or else the candidate with its owner's edits."""

import re
from dataclasses import dataclass

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from lxml import html

from squads.exports.document import clean
from squads.runs import gate
from squads.runs.display import markup
from squads.runs.gate.briefing import GateBriefing
from squads.runs.gate.edits import WorkingCopy
from squads.runs.gate.open_items import find_open_items
from squads.runs.models import Ruling, Run
from squads.text.people.masks import find_masks
from squads.text.spans import apart
from squads.text.tasks.headings import Heading, find_headings

_LONGEST_TITLE = 60


@dataclass(frozen=True)
class Handover:
    run: Run
    briefing: GateBriefing
    ruling: Ruling | None  # its approval

    @property
    def notice(self) -> str:
        return (
            "" if self.ruling else _("Candidate draft. It is not approved, and must not be used.")
        )

    def as_html(self) -> SafeString:
        return as_html(self.briefing.text, self.briefing.sections)


def handover_of(run: Run) -> Handover | None:
    """None unless the run has an approved text, or one that is waiting for approval."""
    ruling = run.rulings.filter(action="approve").first()
    if not (ruling or "approve" in gate.choices(run)):
        return None
    copy = WorkingCopy(run)
    text = ruling.approved_text if ruling else copy.text
    return Handover(run, GateBriefing(copy.state, text, copy.edit.supplied), ruling)


def as_html(text: str, sections: tuple[str, ...] = ()) -> SafeString:
    """As the gate shows it. Its title is an `h3`, and each open item or mask is in a `mark`."""
    # Tabs part a table's cells, and `clean` would drop them.
    lines = ["\t".join(map(_printable, line.split("\t"))) for line in text.strip().splitlines()]
    headings = find_headings(lines, sections)
    has_title = _has_title(lines, headings)
    below_title = [each for each in headings if each.line or not has_title]
    levels = sorted({each.level for each in below_title})
    depths = {each.line: levels.index(each.level) + 1 for each in below_title}
    if has_title:
        depths[0] = 1
    for number, depth in depths.items():
        name = re.sub(r"^\*\*([^*]+)\*\*$", r"\1", lines[number].lstrip("#").strip())
        lines[number] = f"\n{'#' * depth} {name}\n"

    text = "\n".join(lines)
    rendered = markup.render_with(text, _gaps(text))
    if has_title:
        rendered = mark_safe(re.sub(r"(</?)h4>", r"\1h3>", rendered, count=2))  # noqa: S308
    return rendered


def parsed(rendered: SafeString) -> html.HtmlElement:
    return html.fragment_fromstring(rendered, create_parent="section")


def _printable(text: str) -> str:
    """The text without control characters. Its indent is kept, since that nests a list."""
    return " " * (len(text) - len(text.lstrip(" "))) + clean(text)


def _has_title(lines: list[str], headings: list[Heading]) -> bool:
    """Whether the first line is a title: above all the sections, and not one of them."""
    if not headings:
        return False
    first, *rest = headings
    if first.line == 0:
        is_above = not lines[0].startswith("#") or all(first.level < each.level for each in rest)
        return is_above and first.section is None and not first.ordinal
    is_alone = not "".join(lines[1 : first.line]).strip()
    return is_alone and len(lines[0]) <= _LONGEST_TITLE and lines[0][-1:] not in "。.：:！!|"


def _gaps(text: str) -> list[markup.Piece]:
    tags = mark_safe("<mark>"), mark_safe("</mark>")
    gaps = apart((*find_open_items(text), *find_masks(text)))
    return [markup.Piece(gap.start, gap.end, *tags) for gap in gaps]
