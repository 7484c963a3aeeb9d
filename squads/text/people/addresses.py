"""Where a person can be reached: a home or a mailbox."""

import re
from collections.abc import Iterator

from squads.text.labels import Risk
from squads.text.lexicon import fold, has, pattern, words
from squads.text.people.forms import find_answers
from squads.text.people.scanning import lines_with, scan
from squads.text.scope import around
from squads.text.spans import sentences

EMAIL = (
    r"(?<![a-z\d._+-])([a-z\d._+-]{1,64}+) ?(?:@|\(at\)|\[at\]|at(?= \w{1,63} dot )) ?"
    r"[a-z\d-]{1,63}(?:(?:\.| dot )[a-z\d-]{2,63}){1,4}"
)
_AT = re.compile("@|at")
# Each entry of the word lists `lives` and `door` has one of these characters.
_LIVES = re.compile("[住家址籍]")
OF_A_DOOR = re.compile("[-#a-z号栋幢座单室牌]")
_STREET = re.compile(r"(?:[\u4e00-\u9fffa-z\d]| (?=[a-z\d])|(?<=[a-z\d]) ){0,24}\Z")


def find_emails(text: str) -> Iterator[Risk]:
    folded = fold(text)
    for found in scan(pattern(EMAIL), folded, lines_with(_AT, folded)):
        if not words("shared_mailbox").fullmatch(found[1]):
            yield Risk.of(text, *found.span(), label="contact")


def find_listed_addresses(text: str) -> Iterator[Risk]:
    """All that stands under 住址, and what stands under a plain 地址 beside a person's name."""
    for answer in find_answers(text):
        if answer.asks != "home" and not (answer.asks == "address" and answer.beside_a_name):
            continue
        value = fold(answer.quote)
        if not answer.is_cell:
            value = pattern("{answer_end}").split(value)[0]
        is_home = answer.asks == "home"
        if words("no_answer").match(value) or (not is_home and has("venue", value)):
            continue
        if has("address_part", value) or (is_home and answer.is_cell and len(value) > 2):
            end = answer.start + len(value)
            yield Risk.of(text, answer.start, end, label="address", sure=is_home)


def find_addresses(text: str) -> Iterator[Risk]:
    """A door number is a home if the sentence says so, or if it has the shape of one."""
    folded = fold(text)
    # Straight after 家住, whatever leads to a number is the address, however its village is named.
    for lived in scan(
        pattern("{lives}({locality}??{numbered_door})"), folded, lines_with(_LIVES, folded)
    ):
        yield Risk.of(text, lived.start(1), _door_end(folded, lived.end()), label="address")
    for door in scan(words("door"), folded, lines_with(OF_A_DOOR, folded)):
        start = door.start() if door[0].isascii() else _street_start(folded, door.start())
        end = _door_end(folded, door.end())
        before, after = around(text, sentences(text), start, end)
        home, venue = _last("home", before), _last("venue", before + folded[start:end])
        if home > venue or (venue < 0 and has("home", after[:12])):
            yield Risk.of(text, start, end, label="address")
        elif venue < 0 and has("dwelling", door[0]) and not has("venue", after[:12]):
            yield Risk.of(text, start, end, label="address", sure=False)


def _door_end(folded: str, at: int) -> int:
    """Past the block, floor and room, which point at a home more nearly than all before them."""
    rest = words("indoors").match(folded, at)
    return rest.end() if rest else at


def _last(key: str, folded: str) -> int:
    return max((found.end() for found in words(key).finditer(folded)), default=-1)


def _street_start(folded: str, door: int) -> int:
    street = _STREET.search(folded, max(0, door - 24), door)
    return door - len(words("address_lead").split(street[0] if street else "")[-1])
