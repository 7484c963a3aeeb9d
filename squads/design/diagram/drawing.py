"""From a design to placed shapes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise, product
from typing import NamedTuple

from django.utils.translation import gettext as _

from squads.design.diagram import labels
from squads.design.diagram.layout import Box, Link, Size, lay_out
from squads.design.diagram.returns import draw_returns
from squads.design.diagram.shapes import Arrow, Card, Note, card, curved, note, packet_button
from squads.engine.document.flow import usual_ranks
from squads.engine.document.squad import Design, Handoff
from squads.engine.document.terms import HUMAN
from squads.wording import terms

MARGIN = 12
CARD_WIDTHS = (196, 140, 126)  # alone in its row, one of two, one of three or more


@dataclass(frozen=True)
class Drawing:
    frame: Box
    cards: list[tuple[Box, Card]]
    handoffs: list[Arrow]
    notes: list[tuple[Box, Note]]
    returns: list[Arrow]
    return_notes: list[tuple[Box, Note]]
    flag: Note  # what a marked card wears
    places: Mapping[str, Box]  # of each card by its stop, and of each arrow's note by `note_key`


def note_key(handoff_id: str) -> str:
    return f"note:{handoff_id}"


def draw(
    design: Design, marked: labels.Mark | None, packets: Mapping[str, str] | None = None
) -> Drawing:
    """Given `packets`, the status of each handoff by its id, every arrow carries a button."""
    cards, spacers = _cards(design, marked), _spacers(design)
    notes: dict[str, Note] = {}
    links: list[Link] = []
    failing: list[Link] = []
    for handoff in design.handoffs:
        is_marked = marked == ("handoff", handoff.id)
        parts = [Link(handoff.sender, handoff.receiver, ranks=2)]
        room = cards[handoff.receiver].size
        found = _note(handoff, room, is_marked)
        if packets:
            found = packet_button([packets[handoff.id], *labels.handoff_notes(handoff)], room.width)
        if found:
            between = note_key(handoff.id)  # A note is a small box that the arrow runs through.
            notes[between] = found
            parts = [Link(handoff.sender, between, arrow=False), Link(between, handoff.receiver)]
        links += parts
        failing += parts if is_marked else []
    shapes: dict[str, Card | Note] = {**cards, **notes}
    layout = lay_out(tuple((key, shape.size) for key, shape in shapes.items()), (*links, *spacers))
    boxes = {stop: layout.boxes[stop] for stop in cards}
    returns, return_notes = draw_returns(design, boxes, layout.size.width, marked)
    curves = zip(links, layout.curves[: len(links)], strict=True)
    return Drawing(
        frame=_frame(Box(0, 0, *layout.size), *(box for box, _shape in return_notes)),
        cards=[(boxes[stop], shape) for stop, shape in cards.items()],
        handoffs=[curved(curve, link in failing) for link, curve in curves],
        notes=[(layout.boxes[key], shape) for key, shape in notes.items()],
        returns=returns,
        return_notes=return_notes,
        flag=note([labels.failure_here()], CARD_WIDTHS[-1]),
        places=layout.boxes,
    )


def _cards(design: Design, marked: labels.Mark | None) -> dict[str, Card]:
    """A card for each role and the gate. Those that share a row are narrower, and equally tall."""
    reached, failing = labels.reached(design), labels.marked_boxes(design, marked)
    cards: dict[str, Card] = {}
    for row in _rows(design):
        width = CARD_WIDTHS[min(len(row), len(CARD_WIDTHS)) - 1]
        made = {stop: _card(design, stop, width, stop in reached, stop in failing) for stop in row}
        tallest = max(shape.size for shape in made.values())
        cards |= {stop: replace(shape, size=tallest) for stop, shape in made.items()}
    return cards


def _rows(design: Design) -> list[list[str]]:
    """Which cards will stand side by side, from a trial layout that ignores their sizes."""
    links = (Link(handoff.sender, handoff.receiver, ranks=2) for handoff in design.handoffs)
    sizes = tuple((stop, Size(10, 10)) for stop in labels.stops(design))
    rows: dict[int, list[str]] = {}
    for stop, box in lay_out(sizes, (*links, *_spacers(design))).boxes.items():
        rows.setdefault(box.middle, []).append(stop)
    return list(rows.values())


def _card(design: Design, stop: str, width: int, reached: bool, marked: bool) -> Card:
    if stop == HUMAN:
        kind, title, body = HUMAN, labels.gate_title(design), labels.gate_triggers(design)
    else:
        role = design.role(stop)
        kind, title, body = role.kind, terms.stop_name(design, stop), role.duty
    body = body if reached else _("Work never gets here")
    return card(kind, title, body, width, reached=reached, marked=marked)


def _note(handoff: Handoff, receiver: Size, marked: bool) -> Note | None:
    texts = [*([labels.failure_here()] if marked else []), *labels.handoff_notes(handoff)]
    stops = bool(handoff.stop_when)
    return note(texts, receiver.width, stops=stops, marked=marked) if texts else None


class _Group(NamedTuple):
    """One card with no handoff, or all the cards that have one."""

    place: int  # in the usual order of kinds
    firsts: list[str]
    lasts: list[str]


def _spacers(design: Design) -> list[Link]:
    """Undrawn links that stack the cards with no handoff, which would otherwise fill one row."""
    places = usual_ranks(design)
    senders = {handoff.sender for handoff in design.handoffs}
    receivers = {handoff.receiver for handoff in design.handoffs}
    linked = [stop for stop in places if stop in senders | receivers]
    groups = [_Group(places[stop], [stop], [stop]) for stop in places if stop not in linked]
    if linked:  # A cycle may have no first or last card.
        firsts = [stop for stop in linked if stop not in receivers] or linked[:1]
        lasts = [stop for stop in linked if stop not in senders] or linked[-1:]
        groups.insert(0, _Group(min(places[stop] for stop in linked), firsts, lasts))
    stacked = pairwise(sorted(groups, key=lambda group: group.place))
    return [Link(*ends) for above, below in stacked for ends in product(above.lasts, below.firsts)]


def _frame(*boxes: Box) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    right, bottom = max(box.right for box in boxes), max(box.bottom for box in boxes)
    sides = (left - MARGIN, top - MARGIN, right - left + 2 * MARGIN, bottom - top + 2 * MARGIN)
    return Box(*map(round, sides))
