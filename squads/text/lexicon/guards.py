"""A quick first test for a regular expression: can any match begin with this character?

`re` tries every alternative at every offset, so a long word list costs a microsecond a character.
A guard such as `(?=[不别跳])` passes over most offsets fifty times as fast, and changes no match.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

# What can come first is a set of pieces of a character class, such as `不` and `a-z`, or of these.
_NOTHING = ""  # It can match without taking a character.
_ANYTHING = "anything"

_CHARACTER = r"\[\^?\]?(?:\\.|[^\]\\])*\]|\\u\w{4}|\\.|[^()|]"
_OPTIONAL = r"(?:[?*]|\{0?,\d*\}|\{0\})[?+]?"
_REPEATED = r"(?:\+|\{[1-9][\d,]*\})[?+]?"
_TOKEN = re.compile(
    r"(?P<lookaround>\(\?<?[=!])|(?P<group>\((?:\?(?:P<\w+>|m?:|>))?)|(?P<anchor>[$^]|\\[AbBZ])"
    rf"|(?P<bar>\|)|(?P<end>\))(?:(?P<optional_end>{_OPTIONAL})|{_REPEATED})?"
    # After a character that must be there, nothing matters before the next bracket or bar.
    rf"|(?P<character>{_CHARACTER})(?:(?P<optional>{_OPTIONAL})|(?:{_CHARACTER})*)",
    re.DOTALL,
)
# A dot, a flag, a negated class, a rare escape, or all of Chinese, which would rule nothing out.
_TOO_WIDE = re.compile(r"[.?]|\[[\^\]]|\\[^\Wdnstuw]|\[.*\\u9fff", re.DOTALL)
_DEPTH = {"(": 1, ")": -1}
_LOOSE_HYPHEN = re.compile(r"\A-|(?<!\\)-\Z")

#: Characters of an expression that are worth a guard of their own, which takes time to compile.
RUN = 1000


class _Alternative(NamedTuple):
    start: int
    end: int
    first: set[str]

    @property
    def can_be_guarded(self) -> bool:
        return self.first.isdisjoint((_NOTHING, _ANYTHING))


def guarded(expression: str) -> str:
    """The same expression, but quicker to fail. It must not be compiled with flags."""
    alternatives = _alternatives(_TOKEN.finditer(expression), 0, len(expression))
    parts = []
    for can_be_guarded, group in groupby(alternatives, key=lambda each: each.can_be_guarded):
        alike = list(group)
        if can_be_guarded:
            parts.append(f"{_guard(alike)}(?:{_in_runs(expression, alike)})")
        else:
            parts.append(expression[alike[0].start : alike[-1].end])
    return "|".join(parts)


def _in_runs(expression: str, alternatives: Sequence[_Alternative]) -> str:
    """A common character passes the guard of a long list, but that of few of its parts."""
    runs = [list(run) for _, run in groupby(alternatives, key=lambda each: each.start // RUN)]
    sources = [expression[run[0].start : run[-1].end] for run in runs]
    if len(runs) == 1:
        return sources[0]
    return "|".join(f"{_guard(run)}(?:{source})" for run, source in zip(runs, sources, strict=True))


def _guard(alternatives: Sequence[_Alternative]) -> str:
    pieces = {piece for each in alternatives for piece in each.first}
    return f"(?=[{''.join(sorted(pieces))}])"


def _alternatives(tokens: Iterator[re.Match[str]], start: int, end: int) -> Iterator[_Alternative]:
    """Those of a group that starts here. Its tokens are used up, to its closing bracket."""
    first = {_NOTHING}
    for token in tokens:
        if token["bar"]:
            yield _Alternative(start, token.start(), first)
            start, first = token.end(), {_NOTHING}
        elif token["end"]:
            end = token.start()
            if token["optional_end"]:
                first.add(_NOTHING)
            break
        elif _NOTHING not in first or token["lookaround"] or token["anchor"]:
            _pass_over(token, tokens)
        else:
            first.remove(_NOTHING)
            first |= _first_in(token, tokens, end)
    yield _Alternative(start, end, first)


def _first_in(token: re.Match[str], rest: Iterator[re.Match[str]], end: int) -> set[str]:
    if token["group"]:
        return {piece for each in _alternatives(rest, token.end(), end) for piece in each.first}
    piece = _as_piece(token["character"])
    return {piece, _NOTHING} if token["optional"] else {piece}


def _pass_over(token: re.Match[str], rest: Iterator[re.Match[str]]) -> None:
    """If the token opens a bracket, use up all that is in it."""
    depth = _DEPTH.get(token[0][0], 0)
    while depth:
        depth += _DEPTH.get(next(rest)[0][0], 0)


@cache  # The word lists repeat a few thousand characters.
def _as_piece(written: str) -> str:
    if _TOO_WIDE.match(written):
        return _ANYTHING
    if written.startswith("["):
        return _LOOSE_HYPHEN.sub(r"\\-", written[1:-1])
    return written if written.startswith("\\") else re.escape(written)
