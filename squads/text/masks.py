"""Stand-ins for private values, and the phone and ID numbers that always get one."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import cast

from squads.text.labels import Label, Risk
from squads.text.lexicon import entries, family, fold, pattern, precedes, remember
from squads.text.spans import apart, replace

_SPOKEN = str.maketrans(
    "零〇○洞幺一二两三四五六七拐八九壹贰叁肆伍陆柒捌玖", "0000112234567789123456789"
)
_DIGIT = r"[\d零〇○洞幺一二两三四五六七拐八九壹贰叁肆伍陆柒捌玖]"
_GAP = r"(?:[ \t]{0,2}[-.·—_][ \t]{0,2}|[ \t]{1,2})?"
_RUN = re.compile(rf"{_DIGIT}(?:[-.·—_,、() \t]{{0,3}}{_DIGIT}){{5}}")
_MOBILE = rf"(?<!\d)(?:(?:\+|00)?86{_GAP})?1{_GAP}[3-9](?:{_GAP}\d){{9}}"
_DICTATED = r"(?<!\d)1[3-9]\d[,、 ]{1,2}\d{4}[,、 ]{1,2}\d{4}(?!\d)"
_LANDLINE = r"(?<![\d.-])(?:\(0\d{2,3}\)|0(?:10|2\d|[3-9]\d\d))[ -]?[2-9]\d{2,3}[ -]?\d{4}(?!\d)"
_ABROAD = (
    r"(?<![\d.-])(?:\+[1-9]\d{0,2}(?:[ .()-]{0,2}\d){7,11}|0\d{4} ?\d{3} ?\d{3}"
    r"|(?:1[ -])?(?:\([2-9]\d\d\) ?|[2-9]\d\d[.-])\d{3}[.-]\d{4})(?!\d)"
)
_ANY_PHONE = r"(?<![\d.-])(?!(?:19|20)\d\d[-. ]\d\d?[-. ])\d(?:[ -]?\d){6,12}(?!\d)"
_CARD = rf"(?<!\d)[1-8](?:{_GAP}\d){{16}}{_GAP}[\dx×叉](?!\d)"
_CARD_SHAPE = re.compile(r"\d{6}(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])\d{3}.")
_ANY_DOCUMENT = r"(?<![a-z\d])[a-z]{0,2}\d(?:[ -]?\d){5,18}(?:x|\([\da]\))?(?![a-z\d])"
_PASSPORT = r"(?<![a-z\d-])(?:[eg]\d{8}|e[a-z]\d{7})(?![a-z\d])"


def mask(label: str, language: str, number: int | None = None) -> str:
    chinese, english = entries(f"mask.{label}")[0], _english_mask(label)
    if language == "en":
        return f"[{english}]" if number is None else f"[{english} {number}]"
    return f"[{chinese}{'' if number is None else number}]"


def _english_mask(label: str) -> str:
    return next(entry for entry in entries(f"mask.{label}") if entry.isascii()).replace("id", "ID")


@remember
def find_masks(text: str) -> tuple[Risk, ...]:
    """Each mask, with the label of what it stands for."""
    kinds = "|".join(f"(?P<{label}>{{mask.{label}}})" for label in family("mask"))
    found = pattern(rf"\[(?:{kinds}) ?\d{{0,5}}\]").finditer(fold(text)) if "[" in text else ()
    return tuple(Risk.of(text, *each.span(), label=cast(Label, each.lastgroup)) for each in found)


def _checks_out(card: str) -> bool:
    total = sum(int(digit) * 2 ** (17 - place) for place, digit in enumerate(card[:17]))
    return "10x98765432"[total % 11] == (card[17] if card[17].isdigit() else "x")


def _documents(folded: str) -> Iterator[tuple[int, int]]:
    for found in pattern(f"(?=({_CARD}))").finditer(folded):
        card = re.sub(r"[\W_](?<!×)", "", found[1])
        if _CARD_SHAPE.fullmatch(card) and not card.startswith(("19", "20")):
            if _checks_out(card) or not precedes("serial_cue", folded, found.start()):
                yield found.span(1)
    for found in pattern(_ANY_DOCUMENT).finditer(folded):
        if precedes("document_cue", folded, found.start(), 40):
            yield found.span()
    for found in pattern(_PASSPORT).finditer(folded):
        if not precedes("serial_cue", folded, found.start()):
            yield found.span()


def _is_grouped_as_phone(number: str) -> bool:
    """Tells 138 5550 1234 from a row of measurements such as 13.5 14.2 15.1 16."""
    groups = re.findall(r"\d+", number)
    return (
        all(len(group) == 1 for group in groups)
        or (
            sum(len(group) < 3 for group in groups[1:]) <= (groups[0] == "86") + (len(groups) == 5)
            and len(groups[0]) > 1
            and number.count(".") != 1
        )
        or number.replace(" ", "") == "".join(groups)
        and len(groups[0]) == 3
    )


def _phones(folded: str, ending: str) -> Iterator[tuple[int, int]]:
    for found in pattern(f"(?=({_MOBILE}{ending}|{_DICTATED}))").finditer(folded):
        start = found.start()
        if precedes("phone_cue", folded, start) or (
            _is_grouped_as_phone(found[1]) and not precedes("serial_cue", folded, start)
        ):
            yield found.span(1)
    for found in pattern(f"(?P<shaped>{_LANDLINE}|{_ABROAD})|{_ANY_PHONE}").finditer(folded):
        start = found.start()
        if precedes("public_line", folded, start, 40) or found[0].startswith(("400", "800", "1-8")):
            continue
        if precedes("phone_cue", folded, start) or (
            found["shaped"] and not precedes("serial_cue", folded, start)
        ):
            yield found.span()


@remember
def find_numbers(text: str) -> tuple[Risk, ...]:
    """Phone, ID card and passport numbers, however they are spaced or spelt out."""
    if not _RUN.search(folded := fold(text)):
        return ()
    found = list(_numbers(text, folded, r"(?!\d)"))
    if (spoken := folded.translate(_SPOKEN)) != folded:
        # A dictated number may run straight into a word that starts with a numeral, as 一般 does.
        dictated = _numbers(text, spoken, r"(?!\d\d)")
        found += [each for each in dictated if each.quote != each.quote.translate(_SPOKEN)]
    return apart(found)


def _numbers(text: str, reading: str, ending: str) -> Iterator[Risk]:
    yield from (Risk.of(text, *at, label="id_number") for at in _documents(reading))
    yield from (Risk.of(text, *at, label="contact") for at in _phones(reading, ending))


def mask_numbers(text: str, language: str) -> str:
    """Mask each phone and ID number. A repeated number keeps its mask, and none is reused."""
    if not (numbers := find_numbers(text)):
        return text
    taken = {each.quote for each in find_masks(text)}
    counts: dict[str, int] = defaultdict(int)
    masks: dict[str, str] = {}
    for each in numbers:
        while _digits(each) not in masks:
            counts[each.label] += 1
            if (new := mask(each.label, language, counts[each.label])) not in taken:
                masks[_digits(each)] = new
    return replace(text, ((each, masks[_digits(each)]) for each in numbers))


def _digits(number: Risk) -> str:
    return re.sub(r"\W", "", fold(number.quote).translate(_SPOKEN))
