"""What several documents say alike."""

from collections.abc import Iterable, Iterator
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from squads.exports.document import Block, Document, Facts, Paragraph, Section
from squads.homework.snapshot import Homework
from squads.wording import terms

NOTHING = "—"

Pair = tuple[object, object]


def titled(
    homework: Homework, subtitle: str, sections: Iterable[Section], *opening: Block
) -> Document:
    """A document about this homework, which opens by saying whose it is and which version."""
    return Document(
        title=homework.title,
        subtitle=subtitle,
        stamp=terms.dotted(homework.learner, homework.title, version_text(homework)),
        author=homework.learner,
        opening=(*_draft_notice(homework), filled(*_heading(homework)), *opening),
        sections=sections,
    )


def section(title: object, blocks: Iterable[Block], *, is_wide: bool = False) -> Section:
    empty = [hint(_("Nothing has been written here yet."))]
    return Section(title=title, blocks=list(blocks) or empty, is_wide=is_wide)


def facts(*pairs: Pair) -> Facts:
    """Every label, with a dash for what is blank."""
    return Facts(rows=[(label, or_nothing(value)) for label, value in pairs])


def filled(*pairs: Pair) -> Facts:
    return facts(*unless_blank(*pairs))


def unless_blank(*pairs: Pair) -> list[Pair]:
    return [(label, value) for label, value in pairs if str(value).strip()]


def hint(text: object) -> Paragraph:
    return Paragraph(text=text, tone="hint")


def or_nothing(value: object) -> str:
    return str(value).strip() or NOTHING


def lines(texts: Iterable[object]) -> str:
    return "\n".join(filter(None, map(str, texts)))


def when(moment: datetime | None) -> str:
    return f"{timezone.localtime(moment):%Y-%m-%d %H:%M}" if moment else ""


def version_text(homework: Homework) -> str:
    if homework.is_draft:
        return pgettext("homework not handed in", "Draft")
    return pgettext("submission", "Version %(version)s") % {"version": homework.version}


def _draft_notice(homework: Homework) -> Iterator[Block]:
    if homework.is_draft:
        text = _("This is a draft. It is not a submitted version, and it may still change.")
        yield Paragraph(text=text, tone="notice")


def _heading(homework: Homework) -> Iterator[Pair]:
    late = _("Handed in late") if homework.is_late else ""
    yield pgettext("export", "Learner"), terms.dotted(homework.learner, homework.organisation)
    yield pgettext("export", "Class"), homework.classroom
    yield pgettext("export", "Version"), terms.dotted(version_text(homework), late)
    yield pgettext("export", "Date"), when(homework.date)
