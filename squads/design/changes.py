"""What changed between two versions of a squad, in plain words.

A change quotes the squads' text. For anyone but the owner, compare projected squads.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from squads.design import labels
from squads.design.edits.parts import Key
from squads.engine.document.squad import Squad
from squads.wording import terms

_QUOTED = 24  # characters of a text that fit in a one-line wording
_ADDED, _DELETED = gettext_lazy("Added %(part)s"), gettext_lazy("Deleted %(part)s")


@dataclass(frozen=True)
class Change:
    """One difference. `part`, `id` and `field` are as `links.field_url` takes them."""

    part: str
    id: str | None
    field: str | None
    line: str
    before: str = ""  # these two hold a text in full, when the line could only quote its start
    after: str = ""

    def __str__(self) -> str:
        return self.line


@dataclass(frozen=True)
class _Place:
    old: Squad
    new: Squad
    part: str
    id: str | None
    name: str

    def change(self, field: str, what: str, before: str = "", after: str = "") -> Change:
        line = terms.labelled(self.name, what)
        return Change(self.part, self.id, field, line, before, after)


def between(old: Squad, new: Squad) -> list[Change]:
    """Every change from `old` to `new`, in the order of the editor's pages."""
    return [
        *_in_fields(_Place(old, new, "scenario", None, _("Scenario")), old, new, "scenario"),
        *_in_list(old, new, "core_facts"),
        *_in_list(old, new, "roles"),
        *_in_list(old, new, "handoffs"),
        *_in_list(old, new, "state"),
        *_in_list(old, new, "checks"),
        *_in_list(old, new, "library"),
        *_in_returns(old, new),
        *_in_fields(
            _Place(old, new, "review", None, _("Returns")), old.review, new.review, "review"
        ),
        *_in_fields(_Place(old, new, "gate", None, _("Human review")), old.gate, new.gate, "gate"),
        *_in_list(old, new, "tests"),
    ]


def _in_list(old: Squad, new: Squad, key: Key) -> Iterator[Change]:
    part = labels.PARTS[key]
    before = {item.id: item for item in getattr(old, key)}
    after = {item.id: item for item in getattr(new, key)}
    for gone in (item for item in before.values() if item.id not in after):
        yield Change(part, gone.id, None, _DELETED % {"part": labels.part_name(old, key, gone)})
    for item in after.values():
        name = labels.part_name(new, key, item)
        if item.id in before:
            yield from _in_fields(_Place(old, new, part, item.id, name), before[item.id], item, key)
        else:
            yield Change(part, item.id, None, _ADDED % {"part": name})
    if [i for i in before if i in after] != [i for i in after if i in before]:
        yield Change(part, None, None, _("%(list)s: reordered") % {"list": labels.LISTS[key]})


def _in_fields(place: _Place, old: Any, new: Any, key: str) -> Iterator[Change]:
    for field, label in labels.FIELDS[key].items():
        before, after = getattr(old, field), getattr(new, field)
        if (key, field) == ("library", "text"):  # It is stored apart, and too long to quote.
            if old.digest != new.digest:
                yield place.change(field, _("edited “%(field)s”") % {"field": label})
        elif before == after:
            continue
        elif field in labels.TICKS:
            yield from _in_ticks(place, field, before, after)
        elif field in ("readers", "expected"):
            yield from _in_roles(place, field, str(label), before or (), after or ())
        else:
            yield _in_value(place, field, str(label), before, after)


def _in_ticks(
    place: _Place, field: str, before: tuple[str, ...], after: tuple[str, ...]
) -> Iterator[Change]:
    names = {tick: labels.tick_name(place.old, field, tick) for tick in before}
    names |= {tick: labels.tick_name(place.new, field, tick) for tick in after}
    if ticked := terms.quoted(names[tick] for tick in after if tick not in before):
        yield place.change(field, _("ticked %(boxes)s") % {"boxes": ticked})
    if unticked := terms.quoted(names[tick] for tick in before if tick not in after):
        yield place.change(field, _("unticked %(boxes)s") % {"boxes": unticked})


def _in_returns(old: Squad, new: Squad) -> Iterator[Change]:
    for check, name in (terms.check_names(old) | terms.check_names(new)).items():
        before, after = old.review.returns.get(check, ()), new.review.returns.get(check, ())
        place = _Place(old, new, "review", check, _("Returns"))
        yield from _in_roles(place, "returns", name, before, after)


def _in_roles(
    place: _Place, field: str, label: str, before: tuple[str, ...], after: tuple[str, ...]
) -> Iterator[Change]:
    """Name only who came or went, where that is the whole of the change."""
    came = dict.fromkeys(terms.stop_name(place.new, i) for i in after if i not in before)
    went = dict.fromkeys(terms.stop_name(place.old, i) for i in before if i not in after)
    is_rerouted = field == "expected" and tuple(i for i in before if i in after) != after
    if is_rerouted or (came and went):
        yield _in_value(place, field, label, before, after)
    elif came or went:
        what = (
            _("added %(roles)s to “%(field)s”") if came else _("took %(roles)s out of “%(field)s”")
        )
        yield place.change(field, what % {"roles": terms.listed(came or went), "field": label})


def _in_value(place: _Place, field: str, label: str, old: object, new: object) -> Change:
    before = labels.value_text(place.old, place.part, field, old)
    after = labels.value_text(place.new, place.part, field, new)
    is_long = max(len(before), len(after)) > _QUOTED and field not in labels.OF_ROLES
    if before == after or (is_long and before and after):
        what = _("edited “%(field)s”")
    elif before and after:
        what = _("changed “%(field)s” from “%(before)s” to “%(after)s”")
    else:
        what = _("set “%(field)s” to “%(after)s”") if after else _("cleared “%(field)s”")
    if not is_long:
        return place.change(field, what % {"field": label, "before": before, "after": after})
    start = Truncator(" ".join(after[: _QUOTED * 4].split())).chars(_QUOTED)
    return place.change(field, what % {"field": label, "after": start}, before, after)
