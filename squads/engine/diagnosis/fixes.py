"""Making the change that a `Repair` describes."""

from collections.abc import Callable, Iterable
from itertools import count, pairwise
from typing import Any

from squads.engine.document.flow import usual_ranks
from squads.engine.document.kinds import KINDS, ORDER
from squads.engine.document.phrases import kind_name, phrase, sample_handoff, sample_packet
from squads.engine.document.squad import AcceptanceTest, Role, Squad, StateRow
from squads.engine.document.terms import HUMAN
from squads.engine.judging.results import Repair, Result
from squads.engine.judging.trial import remembered_result
from squads.engine.privacy.visibility import can_read

_LISTS = {"role": "roles", "handoff": "handoffs", "state": "state", "test": "tests"}


def apply_fix(squad: Squad, fix: Iterable[Repair]) -> Squad:
    """Make each change in turn. One that concerns a part which is not there does nothing."""
    for repair in fix:
        known = {HUMAN, *(role.id for role in squad.roles)}
        roles = repair.ids[:-1] if repair.action == "expect" else repair.ids
        if known.issuperset(roles):
            squad = _ACTIONS[repair.action](squad, repair)
    return squad


def result_with(squad: Squad, test: AcceptanceTest, fix: Iterable[Repair]) -> Result:
    """How one of the squad's tests does in a rehearsal, once the fix is made."""
    repaired = apply_fix(squad, fix)
    return remembered_result(repaired, repaired.test(test.id))


def free_id(stem: str, parts: Iterable[Any]) -> str:
    """An id that none of these parts has: `stem`, or else `stem-2`, `stem-3` and so on."""
    taken, stem = {part.id for part in parts}, stem[:36]
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)


def _update(squad: Squad, at: Repair, change: Callable[[Any], Any]) -> Squad:
    """Replace the part at this location with `change(part)`."""
    if at.part not in _LISTS:
        return squad.but(**{at.part: change(getattr(squad, at.part))})
    parts = getattr(squad, _LISTS[at.part])
    return squad.but(**{_LISTS[at.part]: tuple(change(p) if p.id == at.id else p for p in parts)})


def _set(squad: Squad, at: Repair, value: Callable[[Any], object]) -> Squad:
    """Replace the field at this location with `value(what it holds)`."""
    return _update(squad, at, lambda part: part.but(**{at.field: value(getattr(part, at.field))}))


def _tick(squad: Squad, repair: Repair) -> Squad:
    return _set(squad, repair, lambda ticked: tuple(dict.fromkeys((*ticked, repair.value))))


def _untick(squad: Squad, repair: Repair) -> Squad:
    return _set(squad, repair, lambda ticked: tuple(box for box in ticked if box != repair.value))


def _fill(squad: Squad, repair: Repair) -> Squad:
    kinds = {role.id: role.kind for role in squad.roles}
    sample = sample_packet(squad.language, kinds.get(repair.ids[1]))[repair.field]
    return _set(squad, repair, lambda text: text.strip() or sample)


def _return_to(squad: Squad, repair: Repair) -> Squad:
    return _set(squad, repair, lambda returns: {**returns, repair.value: repair.ids})


def _allow_rounds(squad: Squad, repair: Repair) -> Squad:
    return _set(squad, repair, lambda _: int(repair.value))


def _expect(squad: Squad, repair: Repair) -> Squad:
    return _set(squad, repair, lambda _: repair.ids)


def _open_row(squad: Squad, repair: Repair) -> Squad:
    def opened(row: StateRow) -> StateRow:
        readers = tuple(dict.fromkeys((*row.readers, *repair.ids)))
        return row.but(readers=readers, tier="local" if row.tier == "human" else row.tier)

    return _update(_with_row(squad, repair), repair, opened)


def _open_template(squad: Squad, repair: Repair) -> Squad:
    library = []
    for document in squad.library:
        if document.id == repair.value:
            document = document.but(readers=tuple(dict.fromkeys((*document.readers, *repair.ids))))
        library.append(document)
    return squad.but(library=tuple(library))


def _hold_private(squad: Squad, repair: Repair) -> Squad:
    return _update(_with_row(squad, repair), repair, lambda row: row.but(tier="human", readers=()))


def _share(squad: Squad, repair: Repair) -> Squad:
    return _set(squad, repair, lambda _: "global")


def _with_row(squad: Squad, repair: Repair) -> Squad:
    """Add the row if there is none, keeping the document open to those who could read it."""
    if any(row.id == repair.id for row in squad.state):
        return squad
    name = phrase(squad.language, f"row_{repair.value}")
    row = StateRow.model_validate({"id": repair.id, "name": name, "holds": repair.value})
    readers = tuple(role.id for role in squad.roles if can_read(squad, role, row.holds))
    return squad.but(state=(*squad.state, row.but(tier="local", readers=readers)))


def _connect(squad: Squad, repair: Repair) -> Squad:
    if squad.handoff_between(*repair.ids):
        return squad
    handoff = sample_handoff(squad, free_id(repair.id or "", squad.handoffs), *repair.ids)
    return squad.but(handoffs=(*squad.handoffs, handoff))


def _add_role(squad: Squad, repair: Repair) -> Squad:
    """Put a new role after another and those that work beside it, and in the expected paths."""
    if any(role.id == repair.id for role in squad.roles):
        return squad
    (squad, role), before = _with_role(squad, repair), repair.ids[0]
    handoff_id = free_id(f"{before}-{role.id}", squad.handoffs)
    joined = {handoff.receiver for handoff in squad.handoffs_from(before)}
    fellows = {other.id for other in squad.roles_of(squad.role(before).kind)}
    moved = []
    for handoff in squad.handoffs:
        if handoff.sender == before:
            handoff = handoff.but(sender=role.id)
        elif handoff.sender in fellows and handoff.receiver in joined:
            handoff = handoff.but(receiver=role.id)
        moved.append(handoff)
    return squad.but(
        handoffs=(*moved, sample_handoff(squad, handoff_id, before, role.id)),
        tests=tuple(_expecting(test, squad, role) for test in squad.tests),
    )


def _insert_role(squad: Squad, repair: Repair) -> Squad:
    """Put a new role on one handoff, which keeps its dispatch words, and on no other branch."""
    handoff = squad.handoff_between(*repair.ids)
    if not handoff or any(role.id == repair.id for role in squad.roles):
        return squad
    squad, role = _with_role(squad, repair)
    onward_id = free_id(f"{role.id}-{handoff.receiver}", squad.handoffs)
    moved = (h.but(receiver=role.id) if h == handoff else h for h in squad.handoffs)
    return squad.but(
        handoffs=(*moved, sample_handoff(squad, onward_id, role.id, handoff.receiver)),
        tests=tuple(
            _expecting(test, squad, role) if handoff.ends in pairwise(test.expected or ()) else test
            for test in squad.tests
        ),
    )


def _with_role(squad: Squad, repair: Repair) -> tuple[Squad, Role]:
    role = Role.model_validate({"id": repair.id, "kind": repair.value})
    role = role.but(name=kind_name(squad.language, role.kind))
    position = squad.roles.index(squad.role(repair.ids[0])) + 1
    return squad.but(roles=(*squad.roles[:position], role, *squad.roles[position:])), role


def _expecting(test: AcceptanceTest, squad: Squad, role: Role) -> AcceptanceTest:
    """The test with a new role put into its expected path, wherever its kind belongs."""
    if not test.expected:
        return test
    # A run asks or redirects at the controller, and stops just after the evidence role.
    early = {"asked": 0, "redirected": 0, "stopped": ORDER.index("evidence") + 0.5}
    rank = {**usual_ranks(squad), **early}
    path = list(test.expected[:1])
    for stop, following in pairwise(test.expected):
        passes_it = rank[stop] < rank[role.id] < rank.get(following, len(KINDS))
        path += [role.id, following] if passes_it else [following]
    return test.but(expected=tuple(path))


_ACTIONS: dict[str, Callable[[Squad, Repair], Squad]] = {
    "tick": _tick,
    "untick": _untick,
    "fill": _fill,
    "return_to": _return_to,
    "allow_rounds": _allow_rounds,
    "expect": _expect,
    "open_row": _open_row,
    "open_template": _open_template,
    "hold_private": _hold_private,
    "share": _share,
    "connect": _connect,
    "branch": _tick,
    "add_role": _add_role,
    "insert_role": _insert_role,
}
