"""The shape that a draft is asked to have: its sections and its length."""

import re
from collections.abc import Sequence

from squads.text.lexicon import fold, has, pattern, remember, words
from squads.text.numbers.numerals import NUMERAL, parse
from squads.text.scope import meant
from squads.text.spans import Span, holding, sentences
from squads.text.tasks.pending import without_marks

_ORDINAL = r"[一二三四五六七八九十\d]{1,2}"
_NUMBERING = rf"(?:#{{1,4}}|第?{_ORDINAL}(?:部分|[、.)章节]):?|\({_ORDINAL}\))"
_HEADING = re.compile(
    rf"(?<![^\s:;。]){_NUMBERING} ?([^\n:;(。\d#]{{2,40}}?)(?= ?(?:[\n:;(。]|\Z| {_NUMBERING}))"
)
_LABEL = re.compile(r"(?m)^ {0,8}【?([^\n:【】]{2,24})[:】]")
_SEPARATOR = re.compile(r"、|,? and |, ?|[/+→;]|--?>|—+|以及|(?<=..)[和与及](?=[^、]{2,}\Z)")
_WORD = re.compile(r"[\u3400-\u9fff]|[a-z\d]+(?:['.,-][a-z\d]+)*")
_MOST_SECTIONS = 20
_LONGEST_SECTION = 10


def is_guidance(title: str, text: str) -> bool:
    """Whether a material is a template, a style sample or a rule sheet, and not a record."""
    if pattern(r"{record_title}\W*\Z").search(title := fold(title)):
        return False
    return has("guidance_title", title) or bool(words("guidance_opening").match(fold(text[:40])))


@remember  # asked in each rehearsal of a diagnosis
def called_for(text: str, *, title: str | None = None, is_form: bool = False) -> tuple[str, ...]:
    """The sections that a request asks for or, given its title, that a template lays down.

    `is_form` says that the text is a template, whatever its title.
    """
    if title is not None and not (is_form or is_guidance(title, text)):
        return ()
    sections = [each for lead in meant(text, words("sections_lead")) for each in _after(text, lead)]
    sections = sections or _in_turn(text)
    if title is None and has("section", fold(text)):
        sections = sections or _captured(_HEADING, text)
    elif is_form or (title and has("template_title", fold(title))):
        listed = _captured(_HEADING, text) or _captured(_LABEL, text)
        sections = sections or listed or _after(text, Span("", 0, 0))
    names = tuple(dict.fromkeys(each.strip(' *“”"「」') for each in sections))
    return names[:_MOST_SECTIONS] if len(names) > 1 else ()


def _captured(expression: re.Pattern[str], text: str) -> list[str]:
    return [text[slice(*found.span(1))] for found in expression.finditer(fold(text))]


def _in_turn(text: str) -> list[str]:
    """The sections of "先写背景，再写做法"."""
    steps = _captured(pattern(r"{next_section}([^,。;\n]{2,10})(?![^,。;\n])"), text)
    parts = (part for step in steps for part in _SEPARATOR.split(step))
    return [part for part in parts if has("heading", fold(part))]


def _after(text: str, lead: Span) -> list[str]:
    """The items of "分背景、进展、困难三块", if they are sections and not just a list."""
    rest = text[lead.end : lead.end + 250].lstrip(" :：")
    # After a colon, commas part the items; otherwise a Chinese comma ends the list.
    comma = "" if ":" in fold(text[lead.end - 1 : lead.end + 1]) else "|,(?! )"
    listing = pattern(rf"[。.!?\n]{comma}|{{sections_tail}}").split(fold(rest))[0]
    gaps = [gap.span() for gap in _SEPARATOR.finditer(listing)]
    starts, ends = [0, *(end for _, end in gaps)], [*(start for start, _ in gaps), len(listing)]
    items = [re.sub(r"[（(].*", "", rest[a:b]) for a, b in zip(starts, ends, strict=True)]
    if len(items) < 2 or not all(0 < length(each) <= _LONGEST_SECTION for each in items):
        return []
    nearby = text[max(holding(sentences(text), lead.start).start, lead.start - 30) : lead.end]
    announced = has("section", fold(f"{nearby} {rest[: len(listing) + 12]}"))
    return items if announced or sum(has("heading", fold(each)) for each in items) > 1 else []


def lacking(draft: str, sections: Sequence[str]) -> tuple[str, ...]:
    """The sections that the draft never names. 背景 as a heading will do for 项目背景."""
    folded = fold(draft)
    return tuple(each for each in sections if not _names(folded, fold(each)))


def _names(draft: str, section: str) -> bool:
    core = words("section_padding").sub("", section).strip() or section
    as_heading = rf"(?m){re.escape(core)}[^\n,。.]{{0,6}}(?:[:】]|$)"
    return section in draft or bool(re.search(as_heading, draft))


@remember  # asked in each rehearsal of a diagnosis
def length_limit(text: str) -> int | None:
    """The lowest hard ceiling that the text sets on the whole. One in a heading is a section's."""
    text = re.sub(rf"(?m)^ {{0,4}}{_NUMBERING}[^\n(]{{1,12}}\(.*", "", fold(text))
    size = rf"(?P<size>{NUMERAL}) ?-?{{length_unit}}"
    forms = (pattern(rf"{{at_most}} ?{size}"), pattern(rf"{size} ?{{or_fewer}}"))
    sizes = (found["size"] for form in forms for found in form.finditer(fold(text)))
    return min((int(parse(each)) for each in sizes), default=None)


@remember  # the review and the judge each measure one draft
def length(draft: str) -> int:
    """Chinese characters plus words and numbers. Pending marks are not counted."""
    return len(_WORD.findall(fold(without_marks(draft))))
