"""Which role gets which material, where the shared state divides the materials among roles."""

from squads.engine.document.squad import Design, Material, Role
from squads.engine.privacy.visibility import can_read, can_read_material, rows_covering


def sharers(design: Design) -> list[Role]:
    """The roles that read some of the materials and not all. Only they can be given one."""
    return [
        role
        for role in design.roles
        if can_read(design, role, "materials") and not can_read_material(design, role, "")
    ]


def gets(design: Design, role: Role, material: Material) -> bool:
    """A material's `given_to` stands in for the words of its title, and overrides nothing else."""
    if is_closed(design, material):
        return False
    # Somebody else's test, such as a class's, may name roles that this squad lacks.
    among = {sharer.id for sharer in sharers(design)} if material.given_to else set()
    if role.id in among and among.intersection(material.given_to):
        return role.id in material.given_to
    return can_read_material(design, role, material.title)


def receivers(design: Design, material: Material) -> list[Role]:
    """Those of the `sharers` that get it."""
    return [role for role in sharers(design) if gets(design, role, material)]


def is_unread(design: Design, material: Material) -> bool:
    """Whether it stays with the controller, which only hands work out, or reaches nobody."""
    return not any(gets(design, r, material) for r in design.roles if r.kind != "controller")


def is_closed(design: Design, material: Material) -> bool:
    """Whether it is for people only, or under a row that lets no role in."""
    rows = rows_covering(design, material.title)
    shut = any(not any(row.is_open_to(role.id) for role in design.roles) for row in rows)
    return shut or material.human_only
