"""Who may see what, according to the shared-state table and the materials' own flags.

`is_for_people` decides what may leave. Whatever sends, shows or exports a squad asks it, most
often through `open_task`.
"""

from collections.abc import Sequence
from typing import TypeVar
from unicodedata import normalize

from squads.engine.document.base import once
from squads.engine.document.squad import Design, Material, Role, StateRow, Task
from squads.engine.document.terms import Holds

AnyTask = TypeVar("AnyTask", bound=Task)

PRIVATE: tuple[Holds, ...] = ("personal", "finance")


def is_for_people(design: Design, what: Material | Holds) -> bool:
    """Whether a material, a document or a private class is closed to all but the squad's owner.

    One flag or row that says so is enough, whatever the other rows allow.
    """
    if isinstance(what, Material):
        rows = rows_covering(design, what.title)
        return what.human_only or any(row.tier == "human" for row in rows)
    return _is_kept(design, what)


def for_people(design: Design, task: Task) -> list[Material]:
    return [material for material in task.materials if is_for_people(design, material)]


def keeping_rows(design: Design, task: Task) -> list[StateRow]:
    """The rows that keep any of the task's materials for people."""
    covering = (row for each in task.materials for row in rows_covering(design, each.title))
    return list(dict.fromkeys(row for row in covering if row.tier == "human"))


def open_task(design: Design, task: AnyTask) -> AnyTask:
    """The task with nothing left of a material for people only but its place in the list."""
    kept = for_people(design, task)
    if not kept:
        return task
    materials = tuple(Material(human_only=True) if m in kept else m for m in task.materials)
    return without_stray_corrections(task.but(materials=materials))


def without_stray_corrections(task: AnyTask) -> AnyTask:
    """A correction whose words are nowhere in the task may be quoting text that was taken out."""
    said = task.corrections
    if not said:
        return task
    materials = (text for material in task.materials for text in (material.title, material.text))
    visible = "\n".join((task.request, task.planted_draft or "", *materials))
    facts = {fact: quote for fact, quote in said.facts.items() if (quote or "").strip() in visible}
    risks = tuple(risk for risk in said.risks if risk.quote.strip() in visible)
    claims = tuple(claim for claim in said.claims if claim.quote.strip() in visible)
    return task.but(corrections=said.but(facts=facts, risks=risks, claims=claims))


def rows_covering(design: Design, title: str) -> list[StateRow]:
    """The `materials` rows that apply to a material of this title."""
    return [
        row
        for row in design.rows("materials")
        if not row.titles or any(folded(word) in folded(title) for word in row.titles)
    ]


def folded(title: str) -> str:
    """Titles match whatever their case, and whether typed at full width or half."""
    return normalize("NFKC", title).casefold()


def can_read(design: Design, role: Role, holds: Holds, author: str | None = None) -> bool:
    """Whether a role may read a document, by this `author` or by any role that makes one.

    A document with a state row goes to that row's readers. One without goes only to the next
    role. The request arrives with the controller, so it counts as its own. Of the materials, it
    is enough that the role could read some.
    """
    if holds == "materials":
        titles = ["", *(word for row in design.rows(holds) for word in row.titles)]
        return any(can_read_material(design, role, title) for title in titles)
    if is_for_people(design, holds):
        return False
    authors = {author} if author else _makers(design, holds)
    if rows := design.rows(holds):
        return role.id in authors or _let_in(design, rows, role.id)
    return _is_or_follows(design, role, authors)


def can_read_material(design: Design, role: Role, title: str) -> bool:
    if rows := rows_covering(design, title):
        return _let_in(design, rows, role.id)
    # A row for people only takes materials away, and says nothing of who reads the others.
    if any(row.tier != "human" for row in design.rows("materials")):
        return False
    return _is_or_follows(design, role, _makers(design, "request"))


@once  # asked several times a turn
def held_back(design: Design, role_id: str | None = None) -> frozenset[Holds]:
    """The private classes masked for this role or, with no role, for the whole squad."""
    masked: set[Holds] = set()
    for private in PRIVATE:
        rows = design.rows(private)
        shut_out = role_id and rows and not _let_in(design, rows, role_id)
        if shut_out or is_for_people(design, private):
            masked.add(private)
    return frozenset(masked)


@once  # asked 40 times a run
def _is_kept(design: Design, holds: Holds) -> bool:
    rows = rows_covering(design, "") if holds == "materials" else design.rows(holds)
    return any(row.tier == "human" for row in rows)


def _let_in(design: Design, rows: Sequence[StateRow], role_id: str) -> bool:
    """Whether a role may read what all these rows hold.

    A row gives way to a stricter one: one that is open to only some of its readers, or to none.
    Where neither of two rows is the stricter, each lets its own readers in.
    """
    if len(rows) == 1:
        return rows[0].is_open_to(role_id)
    audiences = [{role.id for role in design.roles if row.is_open_to(role.id)} for row in rows]
    strictest = (each for each in audiences if not any(other < each for other in audiences))
    return any(role_id in audience for audience in strictest)


def _makers(design: Design, holds: Holds) -> set[str]:
    return {role.id for role in design.roles if role.traits.makes == holds}


def _is_or_follows(design: Design, role: Role, authors: set[str]) -> bool:
    return role.id in authors or any(h.sender in authors for h in design.handoffs_to(role.id))
