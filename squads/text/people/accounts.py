"""Chat accounts, such as a WeChat or QQ id. Nearly anything may be one, so each needs a sign."""

import re
from collections.abc import Iterator

from squads.text.labels import Risk
from squads.text.lexicon import fold, follows, has, pattern, precedes, words
from squads.text.people.forms import REACH, find_answers

_ID = r"(?:@?[a-z]|_(?=_?[a-z\d]))(?:[a-z\d_-]|\.(?=[a-z\d])){4,39}(?![a-z\d@_-]|\.[a-z\d])"
_NUMBER = r"[1-9]\d{4,11}(?![a-z\d@_-]|\.\d)"
_PHONE = r"\+?\d[\d -]{4,16}\d"  # passed over, as in 138 5550 1234/river88
_ITEM = re.compile(rf"(?P<id>{_ID})|(?P<number>{_NUMBER})|{_PHONE}")
_BETWEEN = re.compile(r" ?(?:\([^()\n]{1,12}\))? ?[、,/或] ?")
_CUE = (
    r"{account_cue}(?: ?\([^()\n]{1,12}\))?[\s:=(“\"「【】\]*|→—-]{0,6}"
    rf"(?={_ID}|{_NUMBER}|{_PHONE})"
)
_CUE_AFTER = rf"(?<![a-z\d@._-]){_ID}(?= ?\({{account_cue}}\))"
_RUN_ON = re.compile(r"[a-z]{1,12}\Z")
_MOST_LISTED = 8
_LONGEST_COUNT = 6  # digits. Under 微信, a shorter number may be of readers or of yuan.


def find_accounts(text: str) -> Iterator[Risk]:
    folded = fold(text)
    for start, end in (*_after_cues(folded), *_in_answers(text, folded), *_before_cues(folded)):
        yield Risk.of(text, start, end, label="contact")


def _after_cues(folded: str) -> Iterator[tuple[int, int]]:
    for cue in pattern(_CUE).finditer(folded):
        if _is_public(folded, cue.end()):
            continue
        for item in _listed(folded, cue.end(), cue.end() + REACH):
            start, end = item.span()
            if start > cue.end():
                is_account = _is_evident(item)
            elif item["number"]:
                is_account = _is_evident(item) or not follows("count_after", folded, end)
            else:  # In English, an ordinary word may follow: WeChat groups.
                is_a_word = item[0].isalpha() and cue[0].isascii() and not has("handle", cue[0])
                is_account = not is_a_word
            if is_account:
                # The letters of a cue may be the id's own, as in wxid_k3j9x2.
                run_on = item["id"] and _RUN_ON.search(folded, max(0, start - 12), start)
                yield run_on.start() if run_on else start, end


def _in_answers(text: str, folded: str) -> Iterator[tuple[int, int]]:
    """Under 微信号 any id is one. Under 联系方式 it must look like one, or 12369 would be."""
    for answer in find_answers(text):
        if answer.asks not in ("account", "contact"):
            continue
        if not answer.is_cell and _is_public(folded, answer.start):
            continue
        for item in _listed(folded, answer.start, answer.end):
            if answer.asks == "contact" or not answer.is_cell:
                is_account = bool(item["id"]) and _is_evident(item)
            elif item["number"]:
                is_account = _is_evident(item) or answer.beside_a_name
            else:
                is_account = True
            if is_account:
                yield item.span()


def _before_cues(folded: str) -> Iterator[tuple[int, int]]:
    """As in river88（微信）."""
    for found in pattern(_CUE_AFTER).finditer(folded) if "(" in folded else ():
        if not found[0].isalpha() and not words("not_an_account").fullmatch(found[0]):
            yield found.span()


def _listed(folded: str, at: int, stop: int) -> Iterator[re.Match[str]]:
    """What could be accounts in the list that starts here."""
    for _ in range(_MOST_LISTED):
        if not (item := _ITEM.match(folded, at, stop)):
            return
        if item.lastgroup and not words("not_an_account").fullmatch(item[0]):
            yield item
        if not (between := _BETWEEN.match(folded, item.end(), stop)):
            return
        at = between.end()


def _is_public(folded: str, at: int) -> bool:
    """Whether the account that starts here is called an organisation's."""
    label = folded[max(0, at - 32) : at].rstrip(" :*|【】]→—-")
    return precedes("public_line", label, len(label))


def _is_evident(item: re.Match[str]) -> bool:
    """Whether it is neither a word nor a count."""
    if item["number"]:
        return len(item[0]) > _LONGEST_COUNT
    return re.search(r"[\d_]", item[0]) is not None
