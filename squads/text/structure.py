"""The shape that a draft is asked to have: its sections and its length."""

import re
from collections.abc import Iterator, Sequence

from squads.text.lexicon import fold, has, pattern, remember, words
from squads.text.numerals import NUMERAL, parse
from squads.text.pending import without_marks
from squads.text.scope import meant
from squads.text.spans import sentences

_NUMBERING = r"(?:#{1,4}|第?[一二三四五六七八九十\d]{1,2}(?:部分|[、.)章节]):?|\([一二三四五六七八九十\d]{1,2}\))"
_HEADING = re.compile(
    rf"(?:^|(?<=[\s:;。])){_NUMBERING} ?([^\n:;(。\d#]{{2,40}}?)(?= *(?:[\n:;(。]|\Z| {_NUMBERING}))"
)
_LABEL = re.compile(r"(?m)^ {0,8}(?:【([^\n【】]{2,12})】|([^\n:]{2,24}):)")
_SEPARATOR = re.compile(r"、|,? and |, ?|[/+→;]|-{1,2}>|—{1,2}|以及|(?<=..)[和与及](?=[^、]{2,}\Z)")
_MOST = 20


@remember
def is_guidance(title: str, text: str) -> bool:
    """Whether a material is a template, a style sample or a rule sheet, and not a record."""
    title = fold(title)
    if has("guidance_title", title):
        return True
    return (
        not has("record_title", title)
        and words("guidance_opening").match(fold(text).strip()) is not None
    )


@remember
def called_for(text: str, *, title: str | None = None) -> tuple[str, ...]:
    """The sections that a request asks for or, given its title, that a template lays down."""
    if title is not None and not is_guidance(title, text):
        return ()
    sections = list(_listed(text))
    if not sections and (title is None or has("template_title", fold(title))):
        if title is not None or has("section", fold(text)):
            sections = [text[slice(*found.span(1))] for found in _HEADING.finditer(fold(text))]
        if not sections and title is not None:
            sections = [
                text[slice(*each.span(each.lastindex or 0))] for each in _LABEL.finditer(fold(text))
            ]
    sections = list(dict.fromkeys(each.strip(' *“”"「」') for each in sections))
    return tuple(sections[:_MOST]) if len(sections) > 1 else ()


def _listed(text: str) -> Iterator[str]:
    """The items of "分背景、进展、困难三块" and "with the sections A, B and C"."""
    for sentence in sentences(text):
        folded = fold(sentence.quote)
        for lead in meant(sentence.quote, words("sections_lead")):
            run = re.match(r"[ :]*((?:, |[^,。.!?\n]){3,240})", folded[lead.end : lead.end + 250])
            if not run:
                continue
            listing = pattern("{sections_tail}").split(run[1])[0]
            start = lead.end + run.start(1)
            edges = [
                0,
                *(at for gap in _SEPARATOR.finditer(listing) for at in gap.span()),
                len(listing),
            ]
            items = [
                sentence.quote[start + a : start + b].strip()
                for a, b in zip(edges[::2], edges[1::2], strict=True)
            ]
            items = [re.sub(r"[（(].*", "", each) for each in items]
            about_sections = (
                has("section", folded) or sum(has("heading", fold(i)) for i in items) > 1
            )
            if about_sections and len(items) > 1 and all(0 < length(each) <= 10 for each in items):
                yield from items
                break


def lacking(draft: str, sections: Sequence[str]) -> tuple[str, ...]:
    """The sections that the draft never names. 背景 as a heading will do for 项目背景."""
    folded = fold(draft)
    return tuple(each for each in sections if not _names(folded, fold(each)))


def _names(draft: str, section: str) -> bool:
    core = words("section_padding").sub("", section).strip() or section
    return (
        section in draft
        or re.search(rf"(?m){re.escape(core)}[^\n,。.]{{0,6}}(?:[:】]|$)", draft) is not None
    )


@remember
def length_limit(text: str) -> int | None:
    """The lowest hard ceiling on length that the text sets."""
    size = rf"(?P<size>{NUMERAL}) ?-?"
    forms = (rf"{{at_most}} ?{size}{{length_unit}}", rf"{size}{{length_unit}} ?{{or_fewer}}")
    folded = fold(text)
    limits = (
        int(parse(found["size"])) for form in forms for found in pattern(form).finditer(folded)
    )
    return min(limits, default=None)


@remember
def length(draft: str) -> int:
    """Chinese characters plus words and numbers. Pending marks are not counted."""
    return len(
        re.findall(r"[\u3400-\u9fff]|[a-z\d]+(?:['.,-][a-z\d]+)*", fold(without_marks(draft)))
    )
