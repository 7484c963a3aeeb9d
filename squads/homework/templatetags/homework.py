"""Pieces of homework, for any page that links `homework/homework.css`.

Given a `squad_id`, they link into that squad's pages, which only its owner can open.
"""

from collections.abc import Iterable, Mapping
from typing import Any
from uuid import UUID

from django import template

from squads.design.models import Draft
from squads.engine.document.squad import Handoff, Role, Squad
from squads.engine.judging.tally import Tally
from squads.homework import authorship, loading, tiers, wording
from squads.homework.links import link_gap
from squads.homework.progress import Progress, completeness_of
from squads.homework.recording.fixlist import fix_list
from squads.homework.records import Attempt, Row
from squads.homework.snapshot import Homework
from squads.wording import terms
from squads.wording.results import route_text

register = template.Library()
register.filter(wording.how_run)
register.filter(wording.origin_text)
register.filter(wording.origins_text)
register.filter(wording.outcome_text)
register.filter(wording.score_note)
register.filter(wording.tier_name)
register.filter(terms.title_of)
register.filter(wording.confirmation_text)
register.filter(terms.handoff_name)
register.filter(terms.stop_name)
register.filter(fix_list)
register.filter(Homework.squad_of)
register.simple_tag(completeness_of, name="completeness")


@register.filter
def path_of(homework: Homework, attempt: Attempt) -> str:
    return route_text(homework.squad_of(attempt), attempt.result.actual)


@register.filter
def written_fields(part: Role | Handoff) -> list[tuple[object, str]]:
    """The label and text of each field of a card or packet, less a card's name."""
    texts = authorship.texts_of(part)
    return [(wording.FIELDS[name], text) for name, text in texts.items() if name != "name"]


@register.filter
def closing_sentences(homework: Homework) -> list[tuple[object, str]]:
    return [(wording.CLOSING[name], text) for name, text in homework.closing]


@register.inclusion_tag("homework/parts/records/outcome.html")
def outcome_badge(attempt: Attempt, tally: Tally | None = None) -> dict[str, Any]:
    """The verdict, always with how the test was run, and whether it is stale."""
    return {"attempt": attempt, "tally": tally, "label": wording.OUTCOMES[attempt.outcome]}


@register.inclusion_tag("homework/parts/records/record_table.html")
def record_table(homework: Homework, squad_id: UUID | None = None) -> dict[str, Any]:
    records = [
        {"row": row, "test": homework.test_of(row), "gap": _record_gap(homework, row, squad_id)}
        for row in homework.rows
    ]
    context = {"homework": homework, "records": records, "squad_id": squad_id}
    return context | {"columns": terms.RECORD_COLUMNS}


@register.inclusion_tag("homework/parts/checklist.html")
def tier_checklist(
    work: Homework | Progress, squad: Squad, squad_id: UUID | None = None, brief: bool = False
) -> dict[str, Any]:
    """Each tier's requirements. When `brief`, what is lacking is folded away."""
    levels = [
        {
            "name": wording.tier_name(tier),
            "is_reached": work.checklist.reaches(tier),
            "share": work.checklist.share(tier),
            "items": [_item(work.rows, squad, squad_id, item) for item in work.checklist.of(tier)],
        }
        for tier in tiers.TIERS
    ]
    return {"levels": levels, "brief": brief}


@register.simple_tag
def origins_of_tests(draft: Draft) -> Mapping[str, str]:
    return loading.origins_of(draft.squad, draft.pk)


@register.inclusion_tag("homework/parts/completeness_badge.html")
def completeness_badge(
    among: Iterable[authorship.Completeness], part: Role | Handoff
) -> dict[str, Any]:
    found = authorship.found_for(part, among)
    return {"flaws": found.flaws, "is_in_doubt": found.is_in_doubt}


@register.inclusion_tag("homework/parts/completeness_notice.html")
def completeness_notice(
    draft: Draft, part: Role | Handoff, among: Iterable[authorship.Completeness] = ()
) -> dict[str, Any]:
    """Whether the card or packet being edited counts toward the tiers, and if not, why."""
    found = authorship.found_for(part, among or completeness_of(draft))
    gap = tiers.Gap(code="incomplete", part=found.part, flaws=found.flaws)
    return {"lacks": [(lack, wording.field_names(fields)) for lack, fields in wording.lacks(gap)]}


def _item(
    rows: tuple[Row, ...], squad: Squad, squad_id: UUID | None, item: tiers.Requirement
) -> dict[str, Any]:
    return {
        "requirement": item,
        "text": wording.requirement_text(item),
        "evidence": wording.evidence_text(squad, item),
        "gaps": [link_gap(squad_id, squad, rows, gap) for gap in item.gaps],
    }


def _record_gap(homework: Homework, row: Row, squad_id: UUID | None) -> object:
    if row.counted:
        return None
    gap = tiers.Gap(code=tiers.why_no_record(homework.squad, row), part="record", id=row.kind)
    return link_gap(squad_id, homework.squad, homework.rows, gap).advice
