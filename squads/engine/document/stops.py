"""What each stop condition is. Its words stand under the same key in `words/`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple


class StopKind(NamedTuple):
    holds: Callable[[Any], bool]  # given the packet's `Cargo`
    # A strict stop halts work that could have travelled on, marked. So a repair unticks it.
    # Any other is ticked where the evidence is complete.
    is_strict: bool


# The first that holds is the cause of a stop.
STOPS: "dict[Stop, StopKind]" = {
    "core_missing": StopKind(lambda cargo: bool(cargo.missing), is_strict=False),
    "conflict": StopKind(
        lambda cargo: any(item.kind == "conflict" for item in cargo.uncertain), is_strict=True
    ),
    # A missing core fact travels among a packet's uncertain items, so it is one of them.
    "uncertain": StopKind(lambda cargo: bool(cargo.uncertain or cargo.missing), is_strict=True),
}

STRICT = tuple(stop for stop in STOPS if STOPS[stop].is_strict)

if TYPE_CHECKING:
    Stop = str
else:
    Stop = Literal[tuple(STOPS)]
