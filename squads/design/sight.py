"""The who-sees-what grid, worked out by the same rules that mask a role's view in a run."""

from dataclasses import dataclass
from typing import Literal, get_args

from squads.engine.document.squad import Design, Role
from squads.engine.document.terms import Holds
from squads.engine.privacy.visibility import PRIVATE, can_read, can_read_material, held_back
from squads.wording import terms

Sight = Literal["all", "some", "masked", "none"]


@dataclass(frozen=True)
class GridRow:
    name: str
    cells: list[tuple[Role, Sight]]


def who_sees_what(design: Design) -> list[GridRow]:
    """A row for each document that the squad handles, then one for each standing note."""
    made = {role.traits.makes for role in design.roles}
    documents = [
        GridRow(_name(design, holds), [(r, _sight(design, r, holds)) for r in design.roles])
        for holds in get_args(Holds)
        if holds in (*made, "materials", *PRIVATE)
    ]
    notes = [
        GridRow(
            terms.row_name(row),
            [(role, "all" if row.is_open_to(role.id) else "none") for role in design.roles],
        )
        for row in design.rows("note")
    ]
    return documents + notes


def _name(design: Design, holds: Holds) -> str:
    """What the learner calls a document, if one row names it."""
    names = [row.name for row in design.rows(holds)]
    return names[0] if len(names) == 1 and names[0] else str(terms.HOLDS[holds])


def _sight(design: Design, role: Role, holds: Holds) -> Sight:
    if holds in PRIVATE:
        return "masked" if holds in held_back(design, role.id) else "all"
    if not can_read(design, role, holds):
        return "none"
    if holds != "materials":
        return "all"
    titles = ["", *(word for row in design.rows(holds) for word in row.titles)]
    return "all" if all(can_read_material(design, role, title) for title in titles) else "some"
