"""What a piece of text is about, by its content words and by a few common topics."""

import re
from operator import add

import rjieba

from squads.text.lexicon import family, fold, has, remember, words
from squads.text.numbers.figures import find_figures

_PIECE = re.compile(r"[\u4e00-\u9fff]{1,200}|[a-z]{3,30}")


@remember  # each reading of a task cuts all its sentences into words
def content_words(text: str) -> frozenset[str]:
    """The words that tell what a text is about: no numbers, single characters or stop words."""
    pieces = _PIECE.findall(fold(text))
    tokens = (word for each in pieces for word in ([each] if each.isascii() else rjieba.cut(each)))
    return frozenset(
        re.sub("(?:ing|ed|s)$", "", word)
        for word in tokens
        if len(word) > 1 and not words("stop").fullmatch(word)
    )


def bigrams(text: str) -> frozenset[str]:
    """Each two Chinese characters in a row, and each English word: a name need not be known."""
    found: set[str] = set()
    for piece in _PIECE.findall(fold(text)):
        if piece.isascii():
            found.add(piece)
        elif len(piece) > 1:
            found.update(map(add, piece, piece[1:]))
    return frozenset(found)


def topics(text: str) -> frozenset[str]:
    """Such as "headcount", which 实际到场人数 and 报名56人 share with no word in common."""
    named = {name for name in family("topic") if has(f"topic.{name}", fold(text))}
    return frozenset(named | {"headcount" for each in find_figures(text) if each.unit == "person"})
