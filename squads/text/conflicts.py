"""Differing figures for one thing. In doubt, two figures are taken to be about two things."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from squads.text.figures import Figure, find_dates, find_figures, same
from squads.text.lexicon import family, fold, has, remember, words
from squads.text.scope import around
from squads.text.spans import Span, clauses, holding, sentences
from squads.text.topics import content_words

# More figures than this in one unit are a table, and its rows are not rival accounts.
_RIVALS = 40


@dataclass(frozen=True)
class Claim:
    index: int
    figure: Figure
    clause: Span


@dataclass(frozen=True)
class _Reading:
    """A claim with what it counts, how it was counted, and when, where and of whom it holds."""

    claim: Claim
    subject: frozenset[str]
    basis: str
    setting: dict[str, str]
    hearsay: bool


def find_conflicts(texts: Sequence[str]) -> tuple[tuple[Claim, ...], ...]:
    """Groups of claims that cannot all be taken as the figure, each in the order of the texts."""
    return _conflicts(tuple(texts))


@remember
def _conflicts(texts: tuple[str, ...]) -> tuple[tuple[Claim, ...], ...]:
    by_unit: dict[str, list[_Reading]] = defaultdict(list)
    for index, text in enumerate(texts):
        for reading in _read(index, text):
            by_unit[reading.claim.figure.unit].append(reading)
    groups = (group for each in by_unit.values() if len(each) <= _RIVALS for group in _group(each))
    return tuple(tuple(each.claim for each in group) for group in groups if _disagree(group))


def _which(prefix: str, folded: str) -> str:
    return next((name for name in family(prefix) if has(f"{prefix}.{name}", folded)), "")


def _read(index: int, text: str) -> Iterator[_Reading]:
    dates = find_dates(text)
    for figure in sorted([*find_figures(text), *dates], key=lambda each: each.start):
        before, after = around(text, clauses(text), figure.start, figure.end)
        before, after = before.rpartition("、")[2], after.partition("、")[0]
        lead, _ = around(text, sentences(text), figure.start, figure.end)
        wording = f"{before} {fold(figure.quote)} {after}"
        if has("target", words("actual").split(lead)[-1]) or has("part", wording):
            continue
        setting = {
            name: _latest(f"setting.{name}", lead + " " + after) for name in family("setting")
        }
        basis = ""
        if figure.unit == "date":
            subject = frozenset(filter(None, [_which("event", wording)]))
            setting = {"round": setting["round"]}
        else:
            subject = content_words(words("reporting").sub(" ", f"{before} {after}"))
            if dates and (date := holding(dates, figure.start)).start < figure.start:
                setting["date"] = str(date.value % 10000)
            if figure.unit == "person":
                basis = _which("basis", wording) or ("guess" if figure.approximate else "")
                setting["crowd"] = _which("crowd", wording)
        claim = Claim(index, figure, holding(clauses(text), figure.start))
        yield _Reading(claim, subject, basis, setting, has("hearsay", lead + after))


def _latest(key: str, folded: str) -> str:
    return "".join(words(key).findall(folded)[-1:])


def _rivals(a: _Reading, b: _Reading) -> bool:
    if any(
        value and b.setting.get(key) not in (None, "", value) for key, value in a.setting.items()
    ):
        return False
    if a.setting.get("round") != b.setting.get("round") or a.setting.get("time") != b.setting.get(
        "time"
    ):
        return False
    two_accounts = a.claim.index != b.claim.index or a.hearsay or b.hearsay
    if a.basis and b.basis:
        distinct = a.subject and b.subject and not a.subject & b.subject
        return two_accounts and not distinct if a.basis == b.basis else True
    if a.claim.figure.unit == "date":
        return bool(a.subject) and a.subject == b.subject and two_accounts
    guessed = [each for each in (a, b) if each.claim.figure.approximate or each.hearsay]
    if a.subject and b.subject:
        nested = a.subject <= b.subject or b.subject <= a.subject
        return two_accounts and (a.subject == b.subject or (nested and bool(guessed)))
    return any(not each.subject for each in guessed) and a.claim.figure.unit not in ("", "个", "%")


def _group(readings: list[_Reading]) -> list[list[_Reading]]:
    groups: list[list[_Reading]] = []
    for reading in readings:
        home = next(
            (group for group in groups if all(_rivals(reading, each) for each in group)), None
        )
        if home is None:
            groups.append([reading])
        else:
            home.append(reading)
    return groups


def _disagree(group: list[_Reading]) -> bool:
    return any(not same(group[0].claim.figure, each.claim.figure) for each in group)
