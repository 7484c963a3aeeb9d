"""The shape of a design: who comes before whom."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from squads.engine.document.base import once
from squads.engine.document.kinds import ORDER
from squads.engine.document.squad import Design, Handoff, Role
from squads.engine.document.terms import HUMAN

Edge = tuple[str, str]


class CannotRun(ValueError):
    """The design has `no_controller`, or a `cycle` through `roles` that `handoff` closes."""

    def __init__(self, code: str, roles: tuple[str, ...] = (), handoff: str = "") -> None:
        super().__init__(code, roles, handoff)
        self.code, self.roles, self.handoff = code, roles, handoff


@dataclass(frozen=True)
class Flow:
    order: tuple[str, ...]  # the roles that work can reach, each after those it waits for
    after: dict[str, frozenset[str]]  # for each of those, every role downstream of it

    def precedes(self, first: str, second: str) -> bool:
        return second in self.after.get(first, ())

    def are_parallel(self, one: str, other: str) -> bool:
        """Whether these are two roles of which neither waits for the other."""
        both_run = one != other and one in self.after and other in self.after
        return both_run and not self.precedes(one, other) and not self.precedes(other, one)

    def any_between(self, first: str, roles: Iterable[str], last: str) -> bool:
        return any(self.precedes(first, role) and self.precedes(role, last) for role in roles)

    def in_order(self, roles: Iterable[str]) -> tuple[str, ...]:
        wanted = set(roles)
        return tuple(role for role in self.order if role in wanted)


@once  # asked 30 times a run
def flow_of(design: Design) -> Flow:
    """Lay out the design from its first controller. Raises `CannotRun`."""
    controllers = design.roles_of("controller")
    if not controllers:
        raise CannotRun("no_controller")
    handoffs = [handoff for handoff in design.handoffs if handoff.receiver != HUMAN]
    return _lay_out(
        tuple(role.id for role in controllers),
        tuple((handoff.sender, handoff.receiver) for handoff in handoffs),
        tuple(handoff.id for handoff in handoffs),
    )


def reached(design: Design) -> list[Role]:
    """The roles that work can reach, in flow order. Raises `CannotRun`."""
    return [design.role(role) for role in flow_of(design).order]


def usual_ranks(design: Design) -> dict[str, int]:
    """Where each role stands in the usual order of kinds. The gate comes after them all."""
    return {role.id: ORDER.index(role.kind) for role in design.roles} | {HUMAN: len(ORDER)}


def brings_part_of_the_facts(design: Design, handoff: Handoff) -> bool:
    """Whether a role that works beside its sender brings the same receiver facts too."""
    fellows = (other.sender for other in design.handoffs_to(handoff.receiver))
    try:
        flow = flow_of(design)
    except CannotRun:  # Such a design is exported too.
        return False
    return handoff.receiver != HUMAN and any(
        design.role(fellow).traits.makes == "facts" and flow.are_parallel(fellow, handoff.sender)
        for fellow in fellows
    )


def late_redactors(design: Design) -> list[Role]:
    """Those that come after the writing. A redactor cleans the facts, and cannot change a draft."""
    flow, writers = flow_of(design), [writer.id for writer in design.roles_of("writer")]
    return [
        role
        for role in design.roles_of("redactor")
        if any(flow.precedes(writer, role.id) for writer in writers)
        and not flow.after[role.id].intersection(writers)
    ]


def downstream(roles: Iterable[str], edges: Iterable[Edge]) -> frozenset[str]:
    """Every role that can be reached from `roles` in one step or more."""
    edges, found, frontier = tuple(edges), set[str](), set(roles)
    while frontier := {receiver for sender, receiver in edges if sender in frontier} - found:
        found |= frontier
    return frozenset(found)


@lru_cache(maxsize=256)  # shared by a diagnosis's experiments; each is under 5 KB
def _lay_out(controllers: tuple[str, ...], edges: tuple[Edge, ...], ids: tuple[str, ...]) -> Flow:
    _refuse_cycles(edges, ids)
    # With several controllers, work enters at the first one that no other hands over to.
    fed = downstream(controllers, edges)
    entry = next(role for role in controllers if role not in fed)
    onward = downstream([entry], edges)
    waiting = list(dict.fromkeys(receiver for _, receiver in edges if receiver in onward))
    after = {role: downstream([role], edges) for role in (entry, *waiting)}
    order = [entry]
    while waiting:
        # A role is ready when it comes after none of those that are still waiting.
        blocked = {later for role in waiting for later in after[role]}
        order += [role for role in waiting if role not in blocked]
        waiting = [role for role in waiting if role not in order]
    return Flow(tuple(order), after)


def _refuse_cycles(edges: tuple[Edge, ...], ids: tuple[str, ...]) -> None:
    for index, (sender, receiver) in enumerate(edges):
        earlier = edges[:index]
        if sender == receiver or sender in downstream([receiver], earlier):
            loop = [receiver]
            while loop[-1] != sender:
                onward = (to for origin, to in earlier if origin == loop[-1])
                loop.append(next(to for to in onward if sender in {to, *downstream([to], earlier)}))
            raise CannotRun("cycle", (*loop, receiver), ids[index])
