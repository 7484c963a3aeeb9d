"""The names that a form, a table or a credit line gives as answers to its labels."""

import re
from collections.abc import Iterable, Iterator

from squads.text.labels import Risk
from squads.text.lexicon import HAN, fold, has, narrow, pattern
from squads.text.people.forms import REACH, Answer, asked_by, find_answers
from squads.text.people.name_shapes import could_answer, is_a_word, is_evident, surname_of

# A roster pads a name of two characters to the width of three: 白 杨.
_ITEM = re.compile(rf"{HAN} {{1,2}}{HAN}(?!{HAN}| ?[:/|])|[\u4e00-\u9fff·•]+")
_BETWEEN = re.compile(r"(?: ?\([^()]{1,20}\))? {0,4}[、,/&+;]? {0,4}")
_LATIN = re.compile(r"[A-Z][A-Za-z'.-]{1,19}(?: [A-Za-z][A-Za-z'.-]{0,19}){0,3}")


def find_listed_names(text: str) -> Iterator[Risk]:
    for answer in find_answers(text):
        if answer.asks in ("name", "credit"):
            yield from _listed(text, answer)
            if answer.asks == "name" and answer.is_cell and _is_latin_name(answer.quote):
                yield Risk.of(text, answer.start, answer.end, label="name", sure=False)


def find_fellows(text: str, names: Iterable[Risk]) -> Iterator[Risk]:
    """The rest of each list in prose that starts with a name: 王丽、高峰、方舟."""
    reached = 0
    for name in names:
        if name.end > reached and text.startswith("、", name.end) and not is_a_word(name.quote):
            rest = Answer.of(text, name.end + 1, name.end + REACH, asks="credit", is_cell=False)
            for fellow in _listed(text, rest):
                yield fellow
                reached = fellow.end


def _is_latin_name(cell: str) -> bool:
    folded = fold(cell)
    is_other = has("not_a_name", folded) or has("no_one", folded)
    return _LATIN.fullmatch(narrow(cell)) is not None and not is_other


def _listed(text: str, answer: Answer) -> Iterator[Risk]:
    """The names that an answer starts with, up to the first words that are something else."""
    folded, at = fold(answer.quote), 0
    must_be_a_person = answer.asks == "name"
    # Typed with no space, the next label runs on from the name: 姓名:江南性别:男.
    next_label = pattern(r"(?<=[\u4e00-\u9fff]{2})(?:联系)?{column_heading}:").search(folded)
    folded = folded[: next_label.start()] if next_label else folded
    while (item := _ITEM.match(folded, at)) and not _is_a_label(item):
        spans = list(_names_in(item, must_be_a_person=must_be_a_person))
        if not spans and not pattern("(?:[小老阿].|.{1,2}{form_of_address})").fullmatch(item[0]):
            return
        for start, end in spans:
            name = folded[start:end].replace(" ", "")
            plain = bool(surname_of(name)) and not is_a_word(name)
            sure = is_evident(name) or (answer.asks == "name" and plain)
            yield Risk.of(text, answer.start + start, answer.start + end, label="name", sure=sure)
        between = _BETWEEN.match(folded, item.end())
        at = between.end() if between else item.end()
        # After a comma or a space, an answer may go on to say something else of the person.
        must_be_a_person = "、" in folded[item.end() : at]


def _is_a_label(item: re.Match[str]) -> bool:
    follower = item.string[item.end() :].lstrip(" ")[:1]
    return follower == ":" or (bool(asked_by(item[0])) and not is_evident(item[0]))


def _names_in(item: re.Match[str], *, must_be_a_person: bool) -> Iterator[tuple[int, int]]:
    """One name, perhaps with a title or 等 after it, or two that 和 joins."""
    start, end = item.span()
    if could_answer(item[0].replace(" ", ""), must_be_a_person=must_be_a_person):
        yield start, end
        return
    parts = pattern(r"(.{2,3}?)(?:[和与及](.{2,3}?))?(?:{list_ending}|{form_of_address})?")
    found = parts.fullmatch(item.string, start, end)
    if found:
        groups = [group for group in (1, 2) if found[group]]
        if all(could_answer(found[group], must_be_a_person=False) for group in groups):
            yield from map(found.span, groups)
