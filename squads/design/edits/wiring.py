"""Keeping the handoffs joined up as roles come and go, so that nobody rewires by hand."""

from squads import starters
from squads.design.edits.ids import new_id
from squads.engine.document.flow import downstream, usual_ranks
from squads.engine.document.kinds import ORDER
from squads.engine.document.phrases import sample_handoff
from squads.engine.document.squad import Handoff, Role, Squad
from squads.engine.document.terms import HUMAN, PACKET_FIELDS


def add_role(squad: Squad, role: Role) -> Squad:
    """List the role after those whose kind works before it. It has no handoffs yet."""
    ranks = [ORDER.index(other.kind) <= ORDER.index(role.kind) for other in squad.roles]
    index = max((place + 1 for place, is_earlier in enumerate(ranks) if is_earlier), default=0)
    return squad.but(roles=(*squad.roles[:index], role, *squad.roles[index:]))


def connect(squad: Squad, sender: str, receiver: str) -> Squad:
    """Add a handoff with sample text, as the last one."""
    return squad.but(handoffs=(*squad.handoffs, _sample(squad, sender, receiver)))


def splice(squad: Squad, role_id: str, handoff_id: str) -> Squad:
    """Put a role between the two ends of a handoff.

    The packet's text was written for its receiver, so it stays with them. Its stops and cue words
    decide whether work leaves the sender, so they move to the new first half.
    """
    old = squad.handoff(handoff_id)
    first = _sample(squad, old.sender, role_id).but(when=old.when, stop_when=old.stop_when)
    second = old.but(sender=role_id, when=(), stop_when=())
    index = squad.handoffs.index(old)
    return squad.but(
        handoffs=(*squad.handoffs[:index], first, second, *squad.handoffs[index + 1 :])
    )


def put_beside(squad: Squad, role_id: str, other_id: str) -> Squad:
    """Give a role the same senders, receivers, stops and shared rows as another."""
    handoffs = []
    for handoff in squad.handoffs:
        handoffs.append(handoff)
        ends = [role_id if end == other_id else end for end in handoff.ends]
        if other_id in handoff.ends:
            handoffs.append(_sample(squad, *ends).but(stop_when=handoff.stop_when))
    rows = (
        row.but(readers=(*row.readers, role_id)) if other_id in row.readers else row
        for row in squad.state
    )
    return squad.but(handoffs=tuple(handoffs), state=tuple(rows))


def put_in_usual_place(squad: Squad, role_id: str) -> Squad:
    """Join a role to the flow where its kind usually works."""
    rank = usual_ranks(squad)
    for handoff in squad.handoffs:
        if rank[handoff.sender] <= rank[role_id] < rank[handoff.receiver]:
            # Roles of one kind that work side by side all hand over to the new one.
            ends = (rank[handoff.sender], handoff.receiver)
            alike = [h for h in squad.handoffs if (rank[h.sender], h.receiver) == ends]
            squad = splice(squad, role_id, handoff.id)
            moved = (h.but(receiver=role_id) if h in alike[1:] else h for h in squad.handoffs)
            return squad.but(handoffs=tuple(moved))
    fed = {handoff.receiver for handoff in squad.handoffs}
    earlier = [other for other in rank if other != role_id and rank[other] <= rank[role_id]]
    later = [other for other in rank if rank[other] > rank[role_id] and other not in fed]
    loose_ends = [other for other in earlier if other in fed and not squad.handoffs_from(other)]
    for sender in loose_ends or earlier[-1:]:
        squad = connect(squad, sender, role_id)
    if later and (later[0] != HUMAN or squad.role(role_id).kind == "reviewer"):
        squad = connect(squad, role_id, later[0])
    return squad


def bypass(squad: Squad, role_id: str) -> Squad:
    """Drop a role's handoffs, and join its senders to its receivers where no other way is left."""
    incoming = [h for h in squad.handoffs_to(role_id) if h.sender != role_id]
    outgoing = [h for h in squad.handoffs_from(role_id) if h.receiver != role_id]
    others = [h for h in squad.handoffs if role_id not in h.ends]
    edges = [handoff.ends for handoff in others]
    kept = {handoff.id: handoff for handoff in others}
    for first in incoming:
        reached = {first.sender, *downstream([first.sender], edges)}
        for second in (h for h in outgoing if h.receiver not in reached):
            joined_id = second.id if second.id not in kept else first.id
            kept.setdefault(joined_id, _join(first, second).but(id=joined_id))
    return squad.but(handoffs=tuple(kept[h.id] for h in squad.handoffs if h.id in kept))


def _join(first: Handoff, second: Handoff) -> Handoff:
    """The later packet was written for the receiver, but no sample text outranks the learner's."""
    own = {
        name: getattr(first, name)
        for name in (*PACKET_FIELDS, "note")
        if _is_own(getattr(first, name)) and not _is_own(getattr(second, name))
    }
    stops = tuple(dict.fromkeys(first.stop_when + second.stop_when))
    return second.but(sender=first.sender, when=first.when or second.when, stop_when=stops, **own)


def _is_own(text: str) -> bool:
    return bool(text.strip()) and text not in starters.sample_texts()


def _sample(squad: Squad, sender: str, receiver: str) -> Handoff:
    return sample_handoff(squad, new_id("handoff"), sender, receiver)
