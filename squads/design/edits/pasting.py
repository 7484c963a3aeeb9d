"""Where pasted cards and packets go in a squad.

A *place* is `role:<id>`, `new:<kind>`, `handoff:<sender>:<receiver>` or `skip`. A handoff is named
by its ends because it may not exist until the cards of the same paste have been added.
"""

import hashlib
from collections.abc import Collection, Mapping, Sequence

from squads.design.edits import naming, parts, wiring
from squads.design.edits.ids import new_id
from squads.engine.document.kinds import REVIEWING
from squads.engine.document.squad import Design, Handoff, Role, Squad
from squads.engine.document.terms import HUMAN
from squads.text.paste import Item

SKIP = "skip"


def guess_cards(design: Design, cards: Mapping[int, Item]) -> dict[int, str]:
    """A place for each card that suggests one. A card's name outranks another card's kind."""
    places: dict[int, str] = {}
    for guess in (_card_by_name, _card_by_kind):
        for at, card in cards.items():
            free = [role for role in design.roles if f"role:{role.id}" not in places.values()]
            if at not in places and (place := guess(design, card, free)):
                places[at] = place
    # Where the other cards leave one role unwritten and one card over, they go together.
    over = [at for at in cards if at not in places]
    unwritten = [f"role:{role.id}" for role in design.roles if not role.has_card]
    left = [place for place in unwritten if place not in places.values()]
    if places and len(over) == len(left) == 1:
        places[over[0]] = left[0]
    return places


def _card_by_name(design: Design, card: Item, roles: Sequence[Role]) -> str:
    role = naming.role_named(design, card.fields.get("name", ""), roles)
    return f"role:{role.id}" if role else ""


def _card_by_kind(design: Design, card: Item, roles: Sequence[Role]) -> str:
    named = naming.kind_named(card.fields.get("name", ""))
    kind = named or naming.kind_doing(card.fields.get("duty", ""))
    same = [role for role in roles if role.kind == kind]
    if kind in REVIEWING and not named:  # 检查初稿 is a checker's job and a reviewer's alike.
        same += [role for role in roles if role.kind in REVIEWING and not role.has_card]
    return next((f"role:{role.id}" for role in same), f"new:{kind}" if kind else "")


def named_ends(design: Design, packet: Item) -> tuple[str, str] | None:
    """The two ends that a packet's title names, if the squad has both."""
    sender, receiver = (naming.stop_named(design, end) for end in (packet.sender, packet.receiver))
    return (sender, receiver) if sender and receiver and sender not in (receiver, HUMAN) else None


def guess_packet(design: Design, packet: Item, taken: Collection[str]) -> str:
    """Guess a pasted packet's handoff from its title, or failing that from its goal and "next"."""
    if named := named_ends(design, packet):
        ends = [named]
    else:
        receivers = _likely_receivers(design, packet)
        ends = [h.ends for h in design.handoffs if h.receiver in receivers]
    return next((place for pair in ends if (place := between(*pair)) not in taken), "")


def _likely_receivers(design: Design, packet: Item) -> set[str]:
    """Its “next” is who comes after the receiver, but learners often name the receiver there."""
    if receiver := naming.stop_named(design, packet.receiver):
        return {receiver}
    following = naming.stop_named(design, packet.fields.get("next", ""))
    before = {h.sender for h in design.handoffs if h.receiver == following}
    kind = naming.kind_doing(packet.fields.get("goal", ""))
    kinds = REVIEWING if kind in REVIEWING else (kind,)
    doers = {role.id for role in design.roles if role.kind in kinds}
    if not following:
        return doers
    return before if before & doers or following not in doers else {following}


def between(sender: str, receiver: str) -> str:
    return f"handoff:{sender}:{receiver}"


def texts_of(item: Item) -> dict[str, str]:
    """What the item will write. A label with nothing after it never blanks a field."""
    texts = {name: text for name, text in item.fields.items() if text}
    return texts | ({"name": " ".join(texts["name"].split())} if "name" in texts else {})


def part_at(squad: Squad, place: str) -> Role | Handoff | None:
    """What is in this place now."""
    roles = (role for role in squad.roles if place == f"role:{role.id}")
    handoffs = (h for h in squad.handoffs if place == between(*h.ends))
    return next(roles, None) or next(handoffs, None)


def put(squad: Squad, item: Item, place: str) -> Squad:
    texts = texts_of(item)
    if part := part_at(squad, place):
        return parts.update(squad, "roles" if item.type == "role" else "handoffs", part.id, texts)
    match place.split(":"):
        case ["new", kind]:
            role = Role.model_validate({"id": new_role_id(squad, kind), "kind": kind}).but(**texts)
            return wiring.put_in_usual_place(wiring.add_role(squad, role), role.id)
        case ["handoff", sender, receiver]:
            handoff = Handoff(id=new_id("handoff"), sender=sender, receiver=receiver)
            return parts.add(squad, "handoffs", handoff.but(**texts))
    return squad


def new_role_id(squad: Squad, kind: str) -> str:
    return _steady_id("role", [kind, *(role.id for role in squad.roles)])


def new_row_id(squad: Squad) -> str:
    return _steady_id("row", [row.id for row in squad.state])


def _steady_id(prefix: str, seed: Sequence[str]) -> str:
    """The same in the preview as on accepting it, since the packets' places may refer to it."""
    digest = hashlib.sha256(" ".join(seed).encode()).hexdigest()
    return f"{prefix}-{digest[:6]}"
