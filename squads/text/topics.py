"""What a piece of text is about, as the set of its content words."""

import re

import rjieba

from squads.text.lexicon import fold, remember, words

_PIECE = re.compile(r"[\u4e00-\u9fff]{1,200}|[a-z]{3,30}")


@remember
def content_words(text: str) -> frozenset[str]:
    """Without numbers, single characters and the words that any record uses."""
    pieces = _PIECE.findall(fold(text))
    tokens = (word for each in pieces for word in ([each] if each.isascii() else rjieba.cut(each)))
    return frozenset(
        re.sub("(?:ing|ed|s)$", "", word)
        for word in tokens
        if len(word) > 1 and not words("stop").fullmatch(word)
    )
