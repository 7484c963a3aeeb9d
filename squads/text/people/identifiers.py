"""Phone, ID card and passport numbers, however they are spaced or spelt out.

They are found by shape. A wrong check digit or an unassigned prefix does not clear a number,
because a mistyped one still points at a person. A phone number that is called an office's line or
a serial number is found too, so that it is masked, but it is not `sure` and so is no risk.
"""

import re
from collections.abc import Iterator

from squads.text.labels import Label, Risk
from squads.text.lexicon import fold, pattern, precedes, remember, words
from squads.text.people.forms import find_answers
from squads.text.people.scanning import Stretches, joined, scan
from squads.text.spans import apart

_SPELT = "零〇○洞幺妖腰一二两三四五六七拐八九壹贰叁肆伍陆柒捌玖⓪①②③④⑤⑥⑦⑧⑨"
_AS_DIGITS = str.maketrans(_SPELT, "000011112234567789" + "123456789" + "0123456789")
_SPELT_DIGITS = re.compile(f"[{_SPELT}]+")
_SIX_DIGITS = re.compile(rf"[\d{_SPELT}](?:[-.·—_/,、()\s]{{0,5}}[\d{_SPELT}]){{5}}")
# Every number below lies in such a run of digits, give or take a prefix or a check letter.
_RUN = re.compile(rf"[\d{_SPELT}](?>(?:[-.·—_/,、()\s]{{0,9}}+[\d{_SPELT}]){{5,}})")
_MARGIN = 12

_GAP = r"(?:[ \t]{0,2}[-.·—_/)][ \t]{0,2}|\s{1,2})?"
_DICTATED = r"1[3-9]\d(?:[,、] ?\d{4}){2}"
_MOBILE = rf"(?:(?:\+|00)?86{_GAP})?1{_GAP}[3-9](?:{_GAP}\d){{9}}|{_DICTATED}"
_AREA = r"(?:10|2\d|[3-9]\d\d)"
_LOCAL = r"[2-9]\d{2,3}[ -]?\d{4}"
_BROKEN_LOCAL = r"[2-9](?:(?:[ -]|\n\n?)?\d){6,7}"
_LANDLINE = (
    rf"(?:\(0\d{{2,3}}\)|(?:\+|00)86[ -]?\(?0?{_AREA}\)?|0{_AREA})"
    rf" ?(?:[-—./·]|——|--)? ?\n{{0,2}}(?:{_LOCAL}|{_BROKEN_LOCAL})"
)
_ABROAD = (
    r"\+[1-9]\d{0,2}(?:[ .()-]{0,2}\d){7,11}|0\d{4} ?\d{3} ?\d{3}"
    r"|(?:1[ -])?(?:\([2-9]\d\d\) ?|[2-9]\d\d[.-])\d{3}[.-]\d{4}"
)
_ANY_PHONE = r"(?!(?:19|20)\d\d[-. ]\d\d?[-. ])\d(?:[ -]?\d){6,12}"
_TOLL_FREE = r"(?:1-)?[48]00(?:[ -]?\d){7}"
_OTHER_PHONE = re.compile(
    rf"(?<!\d)(?<!\d[.-])(?!{_TOLL_FREE})"
    rf"(?:(?P<shaped>{_LANDLINE}|{_ABROAD})|{_ANY_PHONE})(?!\d)"
)
_SECOND_LINE = re.compile(rf" ?[/、,或] ?({_LOCAL})(?![\d.元人])")
_WHOLE_NUMBER = re.compile(r"[a-z]{0,2}\d(?:[ -]?\d){5,18}x?")

_CARD = re.compile(rf"(?<!\d)(?=([1-8](?:{_GAP}\d){{16}}{_GAP}[\dx×*叉])(?!\d))")
_BIRTHDAY = r"(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])"
_BIRTH_DATE = re.compile(rf"(?!19|20)\d{{6}}(?:19|20)\d\d{_BIRTHDAY}")
_ANY_DOCUMENT = re.compile(
    r"(?<![a-z\d])(?:(?!is|no)[a-z]{1,2} ?)?\d(?:[ -]?\d){5,18}(?:x|\(\w\))?(?![a-z\d])"
)
_OLD_CARD = rf"(?!19|20)[1-8]\d{{5}}[2-9]\d{_BIRTHDAY}\d{{3}}"
_OTHER_DOCUMENT = re.compile(rf"(?<![a-z\d-])(?:[eg]\d{{8}}|e[a-z]\d{{7}}|{_OLD_CARD})(?![a-z\d])")

_AFTER_DOCUMENT = "(?:(?<=身份证|通行证|台胞证)|(?<=证号|护照))"
_AFTER_PHONE = "(?<=电话|手机|固话|座机)"
_SPELT_OUT = rf"(?=\d{{0,10}}[{_SPELT}])[\d{_SPELT}](?:[ ,-]?[\d{_SPELT}]){{10,17}}"

#: One pattern for each label, to be used where none of this module can run.
SHAPES = {
    "id_number": (
        r"(?<!\d)[1-8](?:[\s-]?\d){5}[\s-]?(?:19|20)(?:[\s-]?\d){9}[\s-]?[\dx×*](?!\d)"
        rf"|{_AFTER_DOCUMENT}码?[是: ]?(?:[a-z]{{1,2}} ?)?\d(?:[ -]?\d){{6,17}}x?"
        rf"|{_OTHER_DOCUMENT.pattern}"
    ),
    "contact": (
        rf"(?<!\d)(?!{_TOLL_FREE})(?:(?:(?:\+|00)?86[ -]?)?1[ -]?[3-9](?:(?:[\s-]?\d){{9}}"
        rf"|\d(?:[.·—_/]\d{{4}}){{2}})|{_DICTATED}|{_LANDLINE}|{_ABROAD}|{_SPELT_OUT})(?!\d)"
        rf"|{_AFTER_PHONE}[是: ]?{_LOCAL}(?!\d)"
    ),
}


@remember  # each view of each role is searched for them
def find_numbers(text: str) -> tuple[Risk, ...]:
    """Each personal phone number and each number of an identity document."""
    in_words = words("spelt_number").finditer(folded := fold(text))
    found = [Risk.of(text, *each.span(), label="contact") for each in in_words]
    if not _SIX_DIGITS.search(folded):
        return tuple(found)
    runs = joined(
        (max(0, run.start() - _MARGIN), run.end() + _MARGIN) for run in _RUN.finditer(folded)
    )
    found += _numbers(text, folded, runs, edge=r"\d")
    if spelt := [(start, end) for start, end in runs if _SPELT_DIGITS.search(folded, start, end)]:
        # A dictated number may touch a word with a numeral in it, as 周一 and 一般 have.
        spoken = _SPELT_DIGITS.sub(lambda digits: digits[0].translate(_AS_DIGITS), folded)
        dictated = _numbers(text, spoken, spelt, edge=r"\d\d")
        found += [each for each in dictated if set(each.quote.rstrip("一")) & set(_SPELT)]
    found = [each for each in found if not _spans_cells(folded, each)]
    return apart([*found, *_in_columns(text)])


def is_phone_number(value: str) -> bool:
    """Whether a contact, quoted without the words round it, still looks like one."""
    return bool(find_numbers(value) or re.fullmatch(_BROKEN_LOCAL, fold(value)))


def _numbers(text: str, reading: str, runs: Stretches, edge: str) -> Iterator[Risk]:
    yield from (Risk.of(text, *span, label="id_number") for span in _documents(reading, runs))
    for (start, end), is_own in _phones(reading, runs, edge):
        yield Risk.of(text, start, end, label="contact", sure=is_own)


def _spans_cells(folded: str, number: Risk) -> bool:
    """Whether a seeming number is several cells of a table, as 180,9000,6300 is in a CSV file."""
    if not re.fullmatch(r"\d+(?:,\d+)+", number.quote):
        return False
    *above, lead = folded[max(0, number.start - 400) : number.start].split("\n")
    rest, *below = folded[number.start : number.start + 400].split("\n")
    is_a_cell = lead[-1:] in ("", ",")
    return is_a_cell and (lead + rest).count(",") in {
        line.count(",") for line in above[-1:] + below[:1]
    }


def _in_columns(text: str) -> Iterator[Risk]:
    """Under a heading such as 电话, a number needs no area code or check digit."""
    for cell in find_answers(text):
        is_number = cell.is_cell and _WHOLE_NUMBER.fullmatch(fold(cell.quote))
        if is_number and cell.asks in ("contact", "id_number"):
            label: Label = "contact" if cell.asks == "contact" else "id_number"
            if not re.match(_TOLL_FREE, fold(cell.quote)):
                yield Risk.of(text, cell.start, cell.end, label=label)


def _documents(folded: str, runs: Stretches) -> Iterator[tuple[int, int]]:
    for found in scan(_CARD, folded, runs):
        if _is_card(found[1]) or (_looks_like_card(found[1]) and not _is_serial(found)):
            yield found.span(1)
    for found in scan(_ANY_DOCUMENT, folded, runs):
        if precedes("document_cue", folded, found.start(), 40):
            yield found.span()
    yield from (each.span() for each in scan(_OTHER_DOCUMENT, folded, runs) if not _is_serial(each))


def _is_card(number: str) -> bool:
    """Whether this is a resident's ID number: it has a date of birth and GB 11643's check digit."""
    digits = re.sub(r"\D", "", number)
    if not _BIRTH_DATE.match(digits):
        return False
    total = sum(int(digit) * 2 ** (17 - place) for place, digit in enumerate(digits[:17]))
    return "10x98765432"[total % 11] == (digits + "x")[17]


def _looks_like_card(number: str) -> bool:
    groups = re.findall(r"\d+", number)
    return len(groups) <= 5 and bool(_BIRTH_DATE.match("".join(groups)))


def _phones(folded: str, runs: Stretches, edge: str) -> Iterator[tuple[tuple[int, int], bool]]:
    """Each phone number, and whether it seems to be a person's own."""
    for found in scan(pattern(f"(?<!{edge})(?=({_MOBILE})(?!{edge}))"), folded, runs):
        if _is_announced(found) or _is_grouped_as_phone(found[1]):
            yield found.span(1), _is_announced(found) or not _is_serial(found)
    for found in scan(_OTHER_PHONE, folded, runs):
        if _is_announced(found) or found["shaped"]:
            is_public = precedes("public_line", folded, found.start(), 40)
            is_own = not is_public and (_is_announced(found) or not _is_serial(found))
            yield found.span(), is_own
            if second := _SECOND_LINE.match(folded, found.end()):
                yield second.span(1), is_own


def _is_grouped_as_phone(number: str) -> bool:
    """Tells 138 5550 1234 from a row of measurements such as 13.5 14.2 15.1 16."""
    sizes = [len(group) for group in re.findall(r"\d+", re.sub(r"^\+?(?:00)?86", "", number))]
    if max(sizes) == 1:
        return not re.search(r"\d\.\d\s", number)
    if len(sizes) == 2 and "\n" in number:  # wrapped, at any digit
        return True
    is_decimal = len(sizes) == 2 and "." in number
    return sizes[0] >= 3 and min(sizes) >= 2 and not is_decimal


def _is_announced(found: re.Match[str]) -> bool:
    return precedes("phone_cue", found.string, found.start(), 40)


def _is_serial(found: re.Match[str]) -> bool:
    return precedes("serial_cue", found.string, found.start())
