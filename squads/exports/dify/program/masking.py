"""Masking the private values that can be known by their shape."""

import re
from collections.abc import Iterable
from typing import Any

from squads.exports.dify.program.shapes import Masking

# Full-width digits and signs are narrowed one for one, so that every character keeps its offset.
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20}


class Masker:
    """With `numbered`, each value gets a number, which it keeps wherever it appears."""

    def __init__(
        self, masking: Masking, labels: Iterable[str], words: Iterable[str] = (), *, numbered: bool
    ) -> None:
        patterns = {label: masking["patterns"][label] for label in labels}
        longest_first = sorted(words, key=len, reverse=True)
        if longest_first:
            patterns["name"] = "|".join(map(whole_word, longest_first))
        either = "|".join(f"(?P<{label}>{pattern})" for label, pattern in patterns.items())
        self._pattern = re.compile(either or "(?!)", re.IGNORECASE)
        self._masks, self._numbered = masking["masks"], numbered
        self._seen: dict[str, dict[str, int]] = {label: {} for label in patterns}

    def mask(self, text: str) -> str:
        pieces, done = [], 0
        for found in self._pattern.finditer(text.translate(_NARROW)):
            pieces += [text[done : found.start()], self._mask_for(str(found.lastgroup), found[0])]
            done = found.end()
        return "".join(pieces) + text[done:]

    def values_in(self, text: str) -> list[str]:
        places = self._pattern.finditer(text.translate(_NARROW))
        return [text[found.start() : found.end()] for found in places]

    def mask_all(self, value: Any) -> Any:
        """Mask every text in a report, or in any part of one."""
        if isinstance(value, dict):
            codes = ("check", "kind", "level", "action", "branch", "missing", "found")
            return {k: held if k in codes else self.mask_all(held) for k, held in value.items()}
        if isinstance(value, list):
            return [self.mask_all(held) for held in value]
        return self.mask(value) if isinstance(value, str) else value

    def _mask_for(self, label: str, value: str) -> str:
        seen = self._seen[label]
        number = seen.setdefault(re.sub(r"[\s()-]", "", value).casefold(), len(seen) + 1)
        return self._masks[label].format(number if self._numbered else "").replace(" ]", "]")


def whole_word(word: str) -> str:
    """A pattern by which Li is not found in Library. Chinese has no spaces to go by."""
    word = word.translate(_NARROW)
    before = "(?<![a-z])" if re.match("[A-Za-z]", word) else ""
    after = "(?![a-z])" if re.search("[A-Za-z]$", word) else ""
    return before + r"\s*".join(map(re.escape, word.split())) + after
