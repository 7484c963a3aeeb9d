"""The headings, marked or not, and the date that each line of a material stands under."""

import re
from dataclasses import dataclass

from squads.text.lexicon import family, fold, has, remember, words
from squads.text.numbers.figures import Figure, find_dates, find_figures
from squads.text.spans import Span, holding, overlaps
from squads.text.wrapping import soft_breaks

_LINE = re.compile(r"([^\r\n]*+)(?:\r?\n|\r|\Z)")
_ORDINAL = "[一二三四五六七八九十]{1,3}"
_MARK = re.compile(
    rf"#{{1,6}}|{_ORDINAL}[、.]|\((?:{_ORDINAL}|\d{{1,2}})\)|\d{{1,2}}[、.)](?!\d)|【|\[|\*\*"
)
_SENTENCE = re.compile(r"[,。;!?|\t]|\.$|:.*\w|^[-•*>] ")
_LONGEST, _LONGEST_IN_ENGLISH = 20, 40
_DEEPEST = 6
_BARE, _LEAD_IN = "", ":"


@dataclass(frozen=True)
class Heading(Span):
    name: str  # folded, and without its numbering or marks
    style: str  # headings in one style are of one level

    def says(self, key: str) -> str:
        """Its word from this list. An unmarked line may be a remark, unless it is that alone."""
        if self.style == _BARE:
            return core_of(self.name) if words(key).fullmatch(core_of(self.name)) else ""
        return "".join(words(key).findall(self.name)[-1:])


@dataclass(frozen=True)
class _Section(Span):
    headings: tuple[Heading, ...]


@remember  # each figure asks about the headings over it
def core_of(heading: str) -> str:
    """去年 for 去年的情况."""
    return words("heading_padding").sub("", heading).strip() or heading


def named_by(heading: str, prefix: str) -> str:
    """Which list of a family has the whole heading. 志愿者 is a crowd, and 志愿者招募 is not."""
    core = core_of(heading)
    return next((name for name in family(prefix) if words(f"{prefix}.{name}").fullmatch(core)), "")


def headings_over(text: str, at: int) -> tuple[Heading, ...]:
    """The headings that hold at this offset, outermost first."""
    return holding(_sections(text), at).headings


def date_over(text: str, at: int) -> Figure | None:
    """The last date before this offset."""
    dates = find_dates(text)
    return holding(dates, at - 1) if dates and dates[0].start < at else None


@remember  # each figure looks up its own
def _sections(text: str) -> tuple[_Section, ...]:
    """Each place at which the headings change."""
    sections = [_Section("", 0, 0, ())]
    figures = find_figures(text)
    wrapped = {at for gap in soft_breaks(text) for at in gap}
    has_body = is_double_spaced = False
    for line in _LINE.finditer(text):
        start, end = line.span(1)
        above = sections[-1].headings
        is_prose = overlaps(figures, start, end) or start in wrapped or end in wrapped
        if not line[1].strip():
            # Nothing but a blank line shows where the text under an unmarked heading ends.
            kept = tuple(each for each in above if each.style not in (_BARE, _LEAD_IN))
            is_double_spaced = is_double_spaced or not has_body
            headings = above if is_double_spaced else kept
        elif not is_prose and (heading := _heading(Span.of(text, start, end))):
            headings = _under(above, heading, has_body=has_body)
            has_body = is_double_spaced = False
        else:
            # "This year, …" ends what stood under "Last year", with no heading of its own.
            is_present = has("the_present", fold(line[1]))
            headings = tuple(h for h in above if not (is_present and h.says("setting.time")))
            has_body = True
        if headings != above:
            sections.append(_Section("", start, start, headings))
    return tuple(sections)


def _heading(line: Span) -> Heading | None:
    if len(line.quote) > (_LONGEST_IN_ENGLISH if line.quote.isascii() else _LONGEST):
        return None
    folded = fold(line.quote)
    mark = _MARK.match(folded)
    name = folded[mark.end() if mark else 0 :].strip(" *:【】[]")
    if not name or _SENTENCE.search(name):
        return None
    unmarked = _LEAD_IN if folded.endswith(":") else _BARE
    style = re.sub(_ORDINAL, "一", re.sub(r"\d+", "1", mark[0])) if mark else unmarked
    return Heading(line.quote, line.start, line.end, name, style)


def _under(above: tuple[Heading, ...], heading: Heading, *, has_body: bool) -> tuple[Heading, ...]:
    """A heading ends the last one in its own style, and all that stood under that."""
    styles = [each.style for each in above]
    if heading.style in styles and (has_body or heading.style != _BARE):
        above = above[: len(styles) - 1 - styles[::-1].index(heading.style)]
    elif has_body and styles[-1:] in ([_BARE], [_LEAD_IN]):
        above = above[:-1]
    return (*above, heading)[-_DEEPEST:]
