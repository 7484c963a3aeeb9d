"""A squad as the plan that the code nodes follow.

Whatever does not depend on the task is settled here, by the engine's own rules.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.translation import gettext as _

from squads.engine.document.checks import traits_of
from squads.engine.document.flow import brings_part_of_the_facts, flow_of, reached
from squads.engine.document.kinds import KINDS, REVIEWING
from squads.engine.document.phrases import phrase, role_name, table
from squads.engine.document.squad import Design, Handoff, Role
from squads.engine.document.stops import STOPS
from squads.engine.privacy.visibility import can_read, can_read_material, held_back, is_for_people
from squads.engine.runner.packets import CARRIES
from squads.engine.runner.routing import MAX_PARALLEL
from squads.exports.dify import library, masks
from squads.exports.dify.program import shapes
from squads.exports.dify.prompts import standing_view
from squads.llm.inputs import SEES_QUOTES
from squads.llm.schemas import shape_of
from squads.llm.vocabulary import branch_names, check_name, fact_names, paragraphs, words
from squads.wording import terms

# How often an unusable reply is asked for again: in one turn, and in the whole of a run.
MAX_REPEATS, MAX_RETRIES = 2, 6

_PROMPT_WORDS = (
    *("pair", "blocks", "title", "author", "carried", "cargo", "finding", "advice"),
    *("nothing", "mend", "go", "repair"),
)


def form_of(design: Design, title_digests: Mapping[str, Sequence[str]]) -> shapes.Form:
    rows = [
        shapes.MaterialsRow(
            titles=list(title_digests.get(row.id, ())),
            readers=[role.id for role in design.roles if row.is_open_to(role.id)],
        )
        for row in design.rows("materials")
    ]
    return shapes.Form(
        rows=rows,
        readers=[role.id for role in design.roles if can_read_material(design, role, "")],
        workers=[role.id for role in reached(design) if role.kind != "controller"],
        untitled=_("Material %(number)s") % {"number": "{}"},
        masking=masks.masking(design),
    )


def plan_of(design: Design) -> shapes.Plan:
    """Raises `CannotRun`. A role that work cannot reach is left out."""
    roles = reached(design)
    view = standing_view(design, roles[0])
    documents = dict.fromkeys(kind.makes for kind in KINDS.values())
    return shapes.Plan(
        roles={role.id: _role(design, role) for role in roles},
        handoffs=[_handoff(design, handoff) for handoff in design.handoffs],
        returns={check: list(ids) for check, ids in design.review.returns.items()},
        max_rounds=design.review.max_rounds,
        max_parallel=MAX_PARALLEL,
        max_repeats=MAX_REPEATS,
        max_retries=MAX_RETRIES,
        core_facts=fact_names(view),
        checks={check: check_name(view, check) for check in design.check_ids},
        for_people=[holds for holds in documents if is_for_people(design, holds)],
        triggers=list(design.gate.triggers),
        trigger_words=[word for word in design.gate.words if word.strip()],
        masking=masks.masking(design),
        references={},
        words=_words(design),
    )


def references_of(design: Design, role_ids: Sequence[str]) -> dict[str, list[str]]:
    """Only a reference states facts. The other kinds of document show how to write."""
    references = {}
    for role in design.roles_of("evidence"):
        if role.id in role_ids:
            passages = library.passages(design, role.id)
            references[role.id] = [each.text for each in passages if each.kind == "reference"]
    return references


def ending_names() -> dict[str, str]:
    names = {key: str(name) for key, name in terms.ENDINGS.items() if key != "unreviewed"}
    return names | {"failed": _("No usable reply")}


def _role(design: Design, role: Role) -> shapes.Role:
    view = standing_view(design, role)
    keys = shape_of(view).model_fields
    return shapes.Role(
        name=role_name(design, role),
        kind=role.kind,
        makes=role.traits.makes,
        after=sorted(flow_of(design).after[role.id]),
        keys=list(keys),
        required=[key for key in role.traits.required if key in keys],
        settles=[check for check in design.check_ids if role.kind in traits_of(check).owners],
        branches=branch_names(view),
        reads_request=can_read(design, role, "request"),
        reads=[one.id for one in design.roles if can_read(design, role, one.traits.makes, one.id)],
        sees_quotes=role.kind in SEES_QUOTES,
        masked=masks.labels_of(held_back(design, role.id)),
        checks_personal=role.kind in REVIEWING and "personal" in role.checks,
    )


def _handoff(design: Design, handoff: Handoff) -> shapes.Handoff:
    return shapes.Handoff(
        id=handoff.id,
        sender=handoff.sender,
        receiver=handoff.receiver,
        drops=[part for field in handoff.blank_fields for part in CARRIES.get(field, ())],
        stops=[stop for stop in STOPS if stop in handoff.stop_when],
        stops_at_join=brings_part_of_the_facts(design, handoff),
    )


def _words(design: Design) -> dict[str, Any]:
    say = words(design.language)
    personal = table(design.language)["checks"]["personal"]
    owner = design.gate.owner.strip() or say["person"]
    again = _("Add what is needed to the form, and run it again.")
    stopped = _("The work stopped after “{name}”: %(rule)s.")
    told = {
        stop: paragraphs(stopped % {"rule": rule}, again)
        for stop, rule in terms.from_words("stops", "name").items()
    }
    told |= {
        "asked": paragraphs(_("“{name}” needs to know more before the work can go on."), again),
        "redirected": _("“{name}” finds that this is not this squad's work."),
        "no_draft": _("The work stopped, because “{name}” was given no draft to review."),
        "failed": paragraphs(
            _("The model's reply for “{name}” could not be read, so nothing was passed on."),
            _("Run it again. If this keeps happening, choose another model in that role's node."),
        ),
    }
    return {key: say[key] for key in _PROMPT_WORDS} | {
        "misquoted": phrase(design.language, "misquoted", text="{text}"),
        "personal": {key: personal[key] for key in ("basis", "remedy")},
        "endings": ending_names(),
        "told": told,
        "path": str(terms.RECORD_COLUMNS[3]),
        "gate": paragraphs(_("For %(owner)s to decide.") % {"owner": owner}, design.gate.note),
        "escalated": _("Look at these first"),
        "open": _("Findings that are still open"),
        "unread": _("Not used, because no working role gets a material with such a title"),
        "unreviewed": _("No reviewer has seen this work."),
        "refused": _("The work was not approved. To have it mended, run it again with the note."),
    }
