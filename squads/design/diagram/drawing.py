"""From a design to placed shapes."""

from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise, product

from django.utils.translation import gettext as _

from squads.design.diagram import labels
from squads.design.diagram.layout import Box, Link, Size, lay_out
from squads.design.diagram.returns import draw_returns
from squads.design.diagram.shapes import Arrow, Card, Note, card, curved, note
from squads.engine.squad import Design, Handoff
from squads.engine.terms import HUMAN, KINDS
from squads.wording import terms

MARGIN = 12
CARD_WIDTHS = (196, 136, 116)  # alone in its row, one of two, one of three or more


@dataclass(frozen=True)
class Drawing:
    frame: Box
    cards: list[tuple[Box, Card]]
    handoffs: list[Arrow]
    notes: list[tuple[Box, Note]]
    returns: list[Arrow]
    return_notes: list[tuple[Box, Note]]
    flag: Note  # what a marked card wears


def draw(design: Design, marked: labels.Mark | None) -> Drawing:
    stops = [*(role.id for role in design.roles), HUMAN]
    spacers = _spacers(design, stops)
    cards = _cards(design, stops, spacers, marked)
    notes: list[Note] = []
    links: list[tuple[Link, bool]] = []
    for handoff in design.handoffs:
        failing = marked == ("handoff", handoff.id)
        tail, head = stops.index(handoff.sender), stops.index(handoff.receiver)
        if found := _handoff_note(handoff, cards[head].size, failing):
            between = len(cards) + len(notes)  # A note is a small box that the arrow runs through.
            notes.append(found)
            links += [(Link(tail, between, arrow=False), failing), (Link(between, head), failing)]
        else:
            links.append((Link(tail, head, ranks=2), failing))
    sizes = (*(shape.size for shape in cards), *(shape.size for shape in notes))
    layout = lay_out(sizes, (*(link for link, _failing in links), *spacers))
    boxes = dict(zip(stops, layout.boxes, strict=False))
    returns, return_notes = draw_returns(design, boxes, layout.size.width, marked)
    return Drawing(
        frame=_frame(Box(0, 0, *layout.size), *(box for box, _note in return_notes)),
        cards=list(zip(layout.boxes, cards, strict=False)),
        handoffs=[
            curved(c, failing) for c, (_l, failing) in zip(layout.curves, links, strict=False)
        ],
        notes=list(zip(layout.boxes[len(cards) :], notes, strict=True)),
        returns=returns,
        return_notes=return_notes,
        flag=note([labels.failure_here()], CARD_WIDTHS[-1]),
    )


def _cards(
    design: Design, stops: list[str], spacers: list[Link], marked: labels.Mark | None
) -> list[Card]:
    """A card for each stop. Those that share a row are narrower, and as tall as each other."""
    links = [Link(stops.index(h.sender), stops.index(h.receiver), 2) for h in design.handoffs]
    trial = lay_out((Size(10, 10),) * len(stops), (*links, *spacers))
    rows = [box.middle for box in trial.boxes]
    crowds = Counter(rows)
    reached, failing = labels.reached(design), labels.marked_boxes(design, marked)
    cards = []
    for stop, row in zip(stops, rows, strict=True):
        kind, title, body = _words(design, stop)
        width = CARD_WIDTHS[min(crowds[row], len(CARD_WIDTHS)) - 1]
        body = body if stop in reached else _("Work never gets here")
        cards.append(
            card(kind, title, body, width, reached=stop in reached, marked=stop in failing)
        )
    tallest = {r: max(c.size for c, at in zip(cards, rows, strict=True) if at == r) for r in crowds}
    return [replace(shape, size=tallest[row]) for shape, row in zip(cards, rows, strict=True)]


def _words(design: Design, stop: str) -> tuple[str, str, str]:
    if stop == HUMAN:
        return HUMAN, labels.gate_title(design), labels.gate_triggers(design)
    role = design.role(stop)
    return role.kind, terms.stop_name(design, stop), role.duty


def _handoff_note(handoff: Handoff, receiver: Size, marked: bool) -> Note | None:
    texts = [*([labels.failure_here()] if marked else []), *labels.handoff_notes(handoff)]
    stops = bool(handoff.stop_when)
    width = int(receiver.width) - (32 if stops else 14)
    return note(texts, width, stops=stops, marked=marked) if texts else None


def _spacers(design: Design, stops: list[str]) -> list[Link]:
    """Undrawn links that stack the cards with no handoff, which would otherwise fill one row."""
    senders = {stops.index(handoff.sender) for handoff in design.handoffs}
    receivers = {stops.index(handoff.receiver) for handoff in design.handoffs}
    linked = senders | receivers
    ranks = [*(KINDS.index(role.kind) for role in design.roles), len(KINDS)]
    groups = [(ranks[at], {at}, {at}) for at in range(len(stops)) if at not in linked]
    if linked:
        top = min(ranks[at] for at in linked)
        groups.insert(
            0, (top, linked - receivers or {min(linked)}, linked - senders or {max(linked)})
        )
    return [
        Link(tail, head, ranks=1)
        for (_r, _t, ends), (_s, starts, _e) in pairwise(sorted(groups, key=lambda group: group[0]))
        for tail, head in product(sorted(ends), sorted(starts))
    ]


def _frame(*boxes: Box) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    sides = (left - MARGIN, top - MARGIN, right - left + 2 * MARGIN, bottom - top + 2 * MARGIN)
    return Box(*map(round, sides))
