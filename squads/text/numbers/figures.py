"""Quantities and dates, in a form that can be compared however they were written."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from squads.text.lexicon import fold, follows, pattern, precedes, remember, words
from squads.text.numbers.dates import YEAR, agree, read_dates
from squads.text.numbers.numerals import NUMERAL, parse
from squads.text.numbers.units import MEASURES, MONEY, Unit, unit_after, unit_before
from squads.text.people.addresses import EMAIL, OF_A_DOOR
from squads.text.people.masks import find_masks, find_numbers
from squads.text.people.scanning import lines_at, scan
from squads.text.spans import Span, across_lines, apart, matches, overlaps


@dataclass(frozen=True)
class Figure(Span):
    """`value` is in `unit`, so 1.2吨 is 1200 kg. A bare number has the unit ""."""

    value: Decimal
    unit: str
    approximate: bool = False


_ADDRESS = EMAIL + r"|https?://[!-~]{1,200}|{door}"
_NOT_A_QUANTITY = "|".join(
    (
        r"{not_a_quantity}",
        rf"{YEAR} ?财?年",
        r"(?<!\d)\d{1,2}:\d\d(?::\d\d)?",  # a time of day
        r"(?<![\d.])\d{1,4}(?:\.\d{1,4}){2,5}",  # a version
        r"(?<![\d-])\d{3,4}(?:-\d{3,8}){2,3}|(?<!\d)0\d{2,3}-\d{7,8}",  # a public phone line
        r"(?<![a-z])(?!rmb|cny|usd|eur|gbp)[a-z]{1,12}+[-_]?\d[\d.]{0,20}",  # a code, as PM2.5
        r"(?:(?m:^)[ #*>]{0,8}|(?<=[ :;,。])(?<![a-z] ))\d{1,2}(?:[、)]|\.(?!\d))(?= ?[^\s\d])",
        r"(?m:^)\d\.\d{1,2}(?= [\u4e00-\u9fff]{2,12}(?m:$))|\(\d{1,2}\)|\[\d{1,3}\]",  # numbering
    )
)
_NUMERAL = pattern(NUMERAL)
_VAGUE = re.compile(r"[多余来几+]|[一二两三四五六七八九]{2}|\d/\d|分之[一二三四]$")
_AND_A_HALF = re.compile("(个)半(?=小时|月|钟头)|(年)半")
_TENTHS = re.compile("成([一二三四五六七八九半])(?![十百千个起直年月])")  # 八成五
_HALF = Decimal("0.5")
_SCALE_ALONE = "十百千万"
_LARGEST_PIECE_COUNT = 50


@remember  # most finders ask
@across_lines
def find_dates(text: str) -> tuple[Figure, ...]:
    """Each day or month. The value is yyyymmdd, with zeros for what is left unsaid."""
    return apart(
        Figure.of(text, start, end, value=Decimal(value), unit="date")
        for start, end, value in read_dates(fold(text))
    )


@remember  # most finders ask
def find_figures(text: str) -> tuple[Figure, ...]:
    """Each count, measure, sum and percentage; never a date, an ordinal or a reference number."""
    article = words("article")
    return tuple(each for each in find_quantities(text) if not article.match(fold(each.quote)))


@remember  # the audit asks for what `find_figures` was made from
@across_lines
def find_quantities(text: str) -> tuple[Figure, ...]:
    """The figures, and also 一场 and "one", which are as often articles as counts."""
    return apart(_quantities(text))


def find_sums(text: str, values: Collection[Decimal]) -> tuple[Figure, ...]:
    """The figures of these values that are money or have no unit. Few lines need be read."""

    @across_lines
    def find(text: str) -> tuple[Figure, ...]:
        folded = fold(text)
        numerals = list(_NUMERAL.finditer(folded))
        wanted = {each for each in {found[0] for found in numerals} if parse(each) in values}
        lines = lines_at(folded, (found.start() for found in numerals if found[0] in wanted))
        if not lines:
            return ()
        blocked = (Span.of(text, *f.span()) for f in scan(_other_numbers(folded), folded, lines))
        dates = (Span.of(text, start, end) for start, end, _ in read_dates(folded, lines))
        return apart(_outside((apart(blocked), apart(dates)), text, scan(_NUMERAL, folded, lines)))

    sums = (each for each in find(text) if each.unit in (*MONEY, "") and each.value in values)
    return tuple(each for each in sums if not words("article").match(fold(each.quote)))


def figures_and_dates(text: str) -> tuple[Figure, ...]:
    return (*find_figures(text), *find_dates(text))


def _quantities(text: str) -> Iterator[Figure]:
    folded = fold(text)
    numerals = list(_NUMERAL.finditer(folded))
    if not numerals:
        return
    blocked = apart(matches(_other_numbers(folded), text))
    yield from _outside((blocked, find_dates(text)), text, numerals)


def _other_numbers(folded: str) -> re.Pattern[str]:
    """Addresses are most of the cost of this search, and few texts can have one."""
    may_have_one = "@" in folded or OF_A_DOOR.search(folded)
    return pattern(f"{_ADDRESS}|{_NOT_A_QUANTITY}" if may_have_one else _NOT_A_QUANTITY)


def _outside(
    others: Iterable[Sequence[Span]], text: str, numerals: Iterable[re.Match[str]]
) -> Iterator[Figure]:
    """Read the numerals that are in none of these spans, nor in a mask or a phone number."""
    taken = [spans for spans in (*others, find_masks(text), find_numbers(text)) if spans]
    for found in numerals:
        if not any(overlaps(spans, *found.span()) for spans in taken):
            yield from _read(text, found.string, *found.span())


def _read(text: str, folded: str, start: int, end: int) -> Iterator[Figure]:
    numeral = folded[start:end]
    value = parse(numeral)
    unit = Unit(name="%") if "分之" in numeral else unit_after(folded[end : end + 48])
    if sign := unit_before(folded[max(0, start - 5) : start]):
        end += unit.length if unit.name == sign.name else 0
        start, unit = start - sign.length, sign._replace(length=0)
    elif unit.name == "块" and value > _LARGEST_PIECE_COUNT:
        unit = unit._replace(name="yuan")
    elif numeral in ("俩", "仨") and not unit.name:
        unit = Unit(name="个")  # these two carry their own classifier
    elif half := _AND_A_HALF.match(folded, end):
        whole = unit_after((half[1] or half[2]) + folded[half.end() : half.end() + 8])
        value, unit = value + _HALF, whole._replace(length=whole.length + 1)
    elif tenths := _TENTHS.match(folded, end):
        value += _HALF if tenths[1] == "半" else parse(tenths[1]) / 10
        unit = unit._replace(length=2)
    elif not unit.name and _is_a_crowd(numeral, folded, start):
        unit = Unit(name="person")
    elif not unit.name and not _stands_alone(numeral, value, folded, start):
        return
    end += unit.length
    hedged = precedes("roughly", folded, start) or follows("or_so", folded, end)
    if numeral in _SCALE_ALONE and precedes("scaling", folded, start, 1):
        start, hedged = start - 1, True  # 近百 and 数千 are single words
    elif numeral in _SCALE_ALONE[1:] and not _VAGUE.search(folded, start, end):
        return
    rough = hedged or bool(_VAGUE.search(folded[start : end - unit.length + min(2, unit.length)]))
    yield Figure.of(text, start, end, value=value * unit.factor, unit=unit.name, approximate=rough)


def _is_a_crowd(numeral: str, folded: str, start: int) -> bool:
    """A rough count of people needs no classifier: 上千游客, 数百居民."""
    is_rough = numeral in _SCALE_ALONE and precedes("scaling", folded, start, 1)
    return is_rough and follows("crowd", folded, start + len(numeral))


def _stands_alone(numeral: str, value: Decimal, folded: str, start: int) -> bool:
    """Whether a number with no unit is still a quantity, and not a word, a year or a code."""
    if not numeral[0].isdigit():
        return value > 100 and not numeral.isascii() and numeral[0] not in _SCALE_ALONE[1:]
    if words("hotline").fullmatch(numeral):
        return len(numeral) == 3 and not precedes("dialling", folded, start)
    is_code = pattern(rf"{YEAR}|0\d+|\d{{8,}}").fullmatch(numeral)
    return not is_code and not precedes("serial_cue", folded, start)


def comparable(a: Figure, b: Figure) -> bool:
    """A bare number goes with any unit, and 个 with any counted thing."""
    units = {a.unit, b.unit}
    if len(units) == 1 or "date" in units:
        return len(units) == 1
    return "" in units or ("个" in units and not units & {*MEASURES, "visit"})


def among(figures: Iterable[Figure], others: Sequence[Figure]) -> list[Figure]:
    """Those of the figures that are the `same` as any of the others."""
    return [each for each in figures if any(same(each, other) for other in others)]


def same(a: Figure, b: Figure) -> bool:
    """Whether two figures say one thing. Dates agree if all the parts that both give agree."""
    if a.unit == b.unit == "date":
        return agree(int(a.value), int(b.value))
    return a.value == b.value and comparable(a, b)
