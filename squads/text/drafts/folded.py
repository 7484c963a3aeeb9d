"""A text that is searched once for each thing, however many of its figures ask."""

from functools import cached_property

from squads.text.lexicon import fold, has
from squads.text.numbers.figures import find_dates
from squads.text.numbers.topics import bigrams


class FoldedText:
    """A list with no full stop is one sentence, and may have thousands of figures."""

    def __init__(self, text: str) -> None:
        self.text = fold(text)
        self._lists: dict[str, bool] = {}
        self._words: dict[str, bool] = {}

    def has(self, key: str) -> bool:
        """Whether it has any word of this list."""
        if key not in self._lists:
            self._lists[key] = has(key, self.text)
        return self._lists[key]

    def __contains__(self, words: str) -> bool:
        if words not in self._words:
            self._words[words] = words in self.text
        return self._words[words]

    @cached_property
    def bigrams(self) -> frozenset[str]:
        return bigrams(self.text)

    @cached_property
    def dates(self) -> frozenset[int]:
        """As yyyymmdd."""
        return frozenset(int(each.value) for each in find_dates(self.text))

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(self.text)
