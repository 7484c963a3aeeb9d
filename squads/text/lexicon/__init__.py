"""The word lists in each `words/` folder, as patterns that read Chinese and English at once.

An entry is a word or a regular expression over folded text. In it, `{name}` stands for another
list, `~` for a few characters of the same clause, and `␣` for a space. Every repeat is bounded, so
that reading takes linear time.
"""

import hashlib
import re
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache, wraps
from importlib.metadata import version
from pathlib import Path
from threading import Lock
from types import ModuleType
from typing import ParamSpec, TypeVar

import yaml

from squads.text.lexicon.guards import RUN, guarded

P = ParamSpec("P")
R = TypeVar("R")

HAN = r"[\u4e00-\u9fff]"
LINE = re.compile(r"[^\n]+")

_ENTRY = 150  # what keeping anything at all costs, counted as characters
_SHORT = 2_000  # characters
_CONTAINERS = (tuple, list, frozenset)
_SEPARATOR = {"zh-Hans": r"\s+", "en": r", |\n"}
_GAP = {"zh-Hans": r"[^,。;!?\n]{0,12}?", "en": r"\b[^,.;!?\n]{0,40}?\b"}
_LATIN = re.compile("[a-z]")
_REFERENCE = re.compile(r"\{([a-z][\w.*]*)\}")

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    "\u3000\xa0\u200b\u200c\u200d\u2060\ufeff\u2009\u202f‘’￥‐‑–−\r", "         ''¥----\n"
)
# A list, because a dictionary that lacks most characters makes `translate` twice as slow.
_FOLDED = list(range(0x10000))
for _code in (*_NARROW, *range(128)):
    _FOLDED[_code] = ord(chr(_code).translate(_NARROW).lower())


def remember(
    read: Callable[P, R],
    characters: int = 600_000,
    each: int = _ENTRY,
    key: Callable[P, Hashable] | None = None,
    size: Callable[[R], int] | None = None,
) -> Callable[P, R]:
    """Keep a function's results until their arguments add up to so many characters.

    A result is in proportion to what it was read from, so that bounds the memory. The default
    holds every material of the largest squad. The oldest result goes first. `each` is what even
    the smallest result counts for. A `key` stands in for arguments that have no hash. Where the
    arguments say nothing of a result's size, `size` counts its characters instead.
    """
    kept: OrderedDict[object, tuple[R, int]] = OrderedDict()
    lock, held = Lock(), 0

    @wraps(read)
    def recall(*args: P.args, **kwargs: P.kwargs) -> R:
        nonlocal held
        asked: Hashable = args
        if key:
            asked = key(*args, **kwargs)
        elif kwargs:
            asked = (args, *kwargs.items())
        if entry := kept.get(asked):
            return entry[0]
        result = read(*args, **kwargs)
        entry = result, each + (size(result) if size else size_of(asked))
        with lock:
            if kept.setdefault(asked, entry) is entry:
                held += entry[1]
            while held > characters and len(kept) > 1:
                _, (_, freed) = kept.popitem(last=False)
                held -= freed
        return result

    return recall


def remember_more(read: Callable[P, R], key: Callable[P, Hashable] | None = None) -> Callable[P, R]:
    """For a function of a whole task or design, of which a class has hundreds under way."""
    return remember(read, 3_000_000, each=6_000, key=key)


def size_of(value: object) -> int:
    """The characters of a text, or of all the texts in a container or a record."""
    size, parts = 0, [value]
    for part in parts:
        if isinstance(part, str):
            size += len(part)
        elif isinstance(part, _CONTAINERS):
            parts += part
        elif part is not None:
            size += 1
            parts += getattr(part, "__dict__", {}).values()
    return size


def narrow(text: str) -> str:
    """Full-width forms as ASCII. Every character keeps its offset."""
    return text.translate(_NARROW)


def fold(text: str) -> str:
    """Narrow and in lower case. Every character keeps its offset."""
    return _fold_short(text) if len(text) <= _SHORT else _fold_long(text)


def _fold(text: str) -> str:
    return text.translate(_FOLDED)


# Each finder folds the text or the sentence at hand. For a sentence, `remember` is too slow.
_fold_short, _fold_long = lru_cache(256)(_fold), remember_more(_fold)


def has_latin(folded: str) -> bool:
    return _LATIN.search(folded) is not None


@cache  # our own files
def _lists(language: str) -> dict[str, list[str]]:
    lists = {}
    for path in sorted(Path(__file__).parents[1].glob(f"**/words/{language}.yaml")):
        for key, block in yaml.load(path.read_text("utf-8"), yaml.CSafeLoader).items():
            if key in lists:
                raise ValueError(f"{path} repeats the word list {key}")
            lists[key] = [entry for entry in re.split(_SEPARATOR[language], block) if entry]
    return lists


@cache  # it reads hundreds of our own files
def version_of(package: ModuleType) -> str:
    """A digest of a package's code and word lists. What another version worked out is outdated."""
    digest = hashlib.sha256(version("rjieba").encode())  # whose dictionary the reader uses
    for path in sorted(Path(package.__path__[0]).rglob("*")):
        if path.suffix in (".py", ".yaml"):
            digest.update(path.read_bytes())
    return digest.hexdigest()


def entries(key: str, languages: Iterable[str] = tuple(_SEPARATOR)) -> list[str]:
    """A list's entries as they are written."""
    return [entry for language in languages for entry in _lists(language).get(key, [])]


@cache  # asked for each figure; the prefixes are our own
def family(prefix: str) -> tuple[str, ...]:
    """What follows the dot in the keys `prefix.…`, in the order of the files."""
    keys = (key.partition(".") for language in _SEPARATOR for key in _lists(language))
    return tuple(dict.fromkeys(name for head, _, name in keys if head == prefix and name))


def _expand(language: str, key: str) -> str:
    """A list's entries as alternatives, longest first."""
    alternatives = []
    for entry in sorted(_lists(language)[key], key=len, reverse=True):
        is_a_list = _REFERENCE.fullmatch(entry)
        alternatives.append(_expand(language, is_a_list[1]) if is_a_list else entry)
    source = "|".join(alternatives).replace("␣", " ")
    source = re.sub(r"(?<!\\)~", lambda _: _GAP[language], source)
    return _REFERENCE.sub(lambda found: f"(?:{_expand(language, found[1])})", source)


def _either_language(key: str) -> str:
    parts = []
    if key in _lists("zh-Hans"):
        chinese = _expand("zh-Hans", key)
        parts.append(guarded(chinese) if len(chinese) > RUN else chinese)
    if key in _lists("en"):
        english = _expand("en", key)
        # Not trying the English words at each Chinese character saves a third of the search.
        start = r"(?![^\0-~])" if english.isascii() else ""
        parts.append(f"{start}(?<![a-z])(?:{english})(?![a-z])")
    if not parts:
        raise KeyError(key)
    return "(?:" + "|".join(parts) + ")"


@cache  # compiling takes milliseconds; the templates are our own, and never a user's text
def pattern(template: str) -> re.Pattern[str]:
    """Compile a regular expression in which `{name}` stands for that list."""
    return re.compile(guarded(_REFERENCE.sub(lambda found: _either_language(found[1]), template)))


@cache  # the hottest call of all; the keys are our own
def words(key: str) -> re.Pattern[str]:
    return pattern("{" + key + "}")


def has(key: str, folded: str) -> bool:
    return words(key).search(folded) is not None


def precedes(key: str, folded: str, at: int, reach: int = 24) -> bool:
    """Whether a word of the list ends at this offset, give or take a colon, bracket or space."""
    return _at_the_end(key).search(folded, max(0, at - reach), at) is not None


@cache  # asked for each word; the keys are our own
def _at_the_end(key: str) -> re.Pattern[str]:
    return pattern("{" + key + r"}[\s:=#(“\"「]{0,4}\Z")


def follows(key: str, folded: str, at: int) -> bool:
    """Whether a word of the list starts at this offset, give or take a space."""
    match = words(key).match
    return bool(match(folded, at) or (folded.startswith(" ", at) and match(folded, at + 1)))
