"""A squad as Coze's nodes: what each is given, and where its work goes."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from squads.engine.document.flow import flow_of, reached
from squads.engine.document.kinds import REVIEWING
from squads.engine.document.squad import Role, Squad, StateRow
from squads.engine.document.terms import HUMAN
from squads.engine.privacy.visibility import can_read, can_read_material, is_for_people
from squads.exports.documents.routing import title_words
from squads.wording import terms

START, END = "<start>", "<end>"  # which no role's id can be
STOP, GO = "stop", "go"
LAST_DRAFT, REASONS = "last_draft", "reasons"  # the boxes by which a person returns work


@dataclass(frozen=True)
class Input:
    name: str
    node: str  # a role's id, or START
    output: str


@dataclass(frozen=True)
class Box:
    """A box of the start node that takes materials."""

    name: str
    titles: tuple[str, ...]
    row: StateRow | None = None  # if any of its title words is hidden, so that only it can tell

    @property
    def label(self) -> str:
        if self.row:
            return _("The materials of “%(name)s”") % {"name": terms.row_name(self.row)}
        if self.titles:
            return _("Materials whose title has: %(words)s") % {"words": terms.listed(self.titles)}
        return str(terms.HOLDS["materials"])


class Wiring:
    """Raises `CannotRun`."""

    def __init__(self, squad: Squad) -> None:
        self.squad, self.flow, self.roles = squad, flow_of(squad), reached(squad)

    def number(self, role_id: str) -> int:
        return self.flow.order.index(role_id) + 1

    def boxes(self) -> list[Box]:
        """Coze cannot tell materials apart by title, so each row that names some has its own."""
        boxes = [Box("materials", ())]
        for row in self.squad.rows("materials"):
            titles = tuple(title_words(self.squad, row))
            hiding = row if titles != row.titles else None
            is_new = hiding or all(box.row or box.titles != titles for box in boxes)
            if row.tier != "human" and is_new:
                boxes.append(Box(f"materials_{len(boxes) + 1}", titles, hiding))
        return [box for box in boxes if any(self._reads(role, box) for role in self.roles)]

    def inputs(self, role: Role) -> Iterator[Input]:
        """No more than the state table opens to it."""
        squad = self.squad
        if can_read(squad, role, "request"):
            yield Input("request", START, "request")
        yield from (
            Input(box.name, START, box.name) for box in self.boxes() if self._reads(role, box)
        )
        yield from (Input(name, START, name) for name in self.returned(role))
        for other in self.roles:
            number, makes = self.number(other.id), other.traits.makes
            if squad.handoff_between(other.id, role.id) and not is_for_people(squad, makes):
                yield Input(f"packet_{number}", other.id, "packet")
            if self._travels(other, role) and can_read(squad, role, makes, other.id):
                yield Input(f"work_{number}", other.id, "work")

    def returned(self, role: Role) -> list[str]:
        """The boxes that it is given when work comes back to it."""
        squad, boxes = self.squad, []
        if any(role.id in roles for roles in squad.review.returns.values()):
            boxes += [LAST_DRAFT] if can_read(squad, role, "draft") else []
            boxes += [] if is_for_people(squad, "findings") else [REASONS]
        return boxes

    def choices(self, role: Role) -> dict[str, tuple[str, ...]]:
        """Each value of its `next` that lets work go on, with the nodes that then get it."""
        exits = self.squad.handoffs_from(role.id)
        always = tuple(each.receiver for each in exits if not each.when)
        choices = {}
        for number, branch in enumerate((each for each in exits if each.when), start=1):
            choices[f"branch_{number}"] = (branch.receiver, *always)
        if always or not exits:
            choices[GO] = always or (HUMAN,)  # Finished work always waits for a person.
        return choices

    def has_selector(self, role: Role) -> bool:
        exits = self.squad.handoffs_from(role.id)
        return role.kind == "controller" or any(each.when or each.stop_when for each in exits)

    def drafts(self) -> list[Input]:
        last = [role for role in self.roles if not self.flow.after[role.id]]
        return self.work_of([role for role in self.roles if role.kind == "writer"] or last)

    def reviews(self) -> list[Input]:
        """All else that the person must read: each review, and whatever is handed to them."""
        senders = {each.sender for each in self.squad.handoffs_to(HUMAN)}
        roles = [r for r in self.roles if r.kind in REVIEWING or r.id in senders]
        return [each for each in self.work_of(roles) if each not in self.drafts()]

    def work_of(self, roles: list[Role]) -> list[Input]:
        return [Input(f"work_{self.number(role.id)}", role.id, "work") for role in roles]

    def name(self, node: str) -> str:
        """Numbered, since Coze wants no two nodes with one name."""
        if node in (START, END, HUMAN):
            return {START: _("Start node"), END: _("End node")}.get(node, str(terms.ENDINGS[HUMAN]))
        return f"{self.number(node)} {terms.stop_name(self.squad, node)}"

    def _travels(self, author: Role, reader: Role) -> bool:
        """After a redactor, only its own version of a fact sheet travels on."""
        redactors = (role.id for role in self.squad.roles_of("redactor"))
        if author.traits.makes == "facts" and self.flow.any_between(
            author.id, redactors, reader.id
        ):
            return False
        return self.flow.precedes(author.id, reader.id)

    def _reads(self, role: Role, box: Box) -> bool:
        if box.row and not box.row.is_open_to(role.id):
            return False
        titles = box.titles if box.row or box.titles else ("",)
        return all(can_read_material(self.squad, role, title) for title in titles)


def returned_labels() -> dict[str, str]:
    return {LAST_DRAFT: _("The last draft, if it was returned"), REASONS: _("Why it was returned")}
