"""Building a test's expected path one press at a time, and keeping it in step with the roles."""

from itertools import pairwise

from django.core.exceptions import BadRequest

from squads.engine.document import limits
from squads.engine.document.flow import CannotRun, flow_of
from squads.engine.document.squad import Design
from squads.engine.document.terms import ENDINGS, HUMAN

Path = tuple[str, ...]


def change_path(design: Design, path: Path | None, command: str) -> Path | None:
    """The path after `add:<role>`, `remove:<index>`, `end:<ending>`, `flow` or `clear`."""
    *roles, ending = path or (HUMAN,)
    match command.split(":"):
        case ["add", role_id]:  # Another tab may have deleted the role.
            roles += [role.id for role in design.roles if role.id == role_id]
        case ["remove", index]:
            roles = [role for at, role in enumerate(roles) if str(at) != index]
        case ["end", chosen] if chosen in ENDINGS:
            ending = chosen
        case ["flow"]:
            roles, ending = list(_in_flow_order(design)), HUMAN
        case ["clear"]:
            return None
        case _:
            raise BadRequest("Not a change to a path.")
    return (*roles[: limits.PATH - 1], ending)


def through(design: Design, path: Path, role_id: str) -> Path:
    """The path with a role that it does not know yet, wherever work now passes through that."""
    senders = {handoff.sender for handoff in design.handoffs_to(role_id) if not handoff.when}
    receivers = {handoff.receiver for handoff in design.handoffs_from(role_id)}
    if role_id in path:
        return path
    stops = [path[0]]
    for before, stop in pairwise(path):
        is_beside = stop in {h.receiver for h in design.handoffs_from(before)} - {HUMAN}
        if before in senders and stop in receivers:
            stops += [role_id, stop]
        elif before in senders and is_beside:
            stops += [stop, role_id]
        else:
            stops.append(stop)
    return (*stops[:-1][: limits.PATH - 1], stops[-1])


def _in_flow_order(design: Design) -> Path:
    try:
        return flow_of(design).order
    except CannotRun:
        return tuple(role.id for role in design.roles)
