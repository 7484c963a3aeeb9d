"""Dropping from a report whatever its kind of role has no right to say."""

from squads.engine.document.base import rewrite
from squads.engine.document.checks import traits_of
from squads.engine.document.phrases import own_check_name
from squads.engine.runner.evidence import verified, with_whole_sheet
from squads.engine.runner.messages import Report, View
from squads.engine.runner.tool_use import with_tool_results
from squads.text.people.masks import mask_numbers


def within_rights(report: Report, view: View) -> Report:
    """The report without the fields, core facts and branches that this role may not report."""
    kind, traits = view.card.kind, view.card.traits
    report = Report(**{key: held for key, held in vars(report).items() if traits.may_report(key)})
    names = {check.id: own_check_name(view.language, check) for check in view.checks}
    risks = (flag for flag in report.risks if flag.check in view.check_ids)
    branches = {handoff.id for handoff in view.exits if handoff.when}
    report = report.but(
        missing=tuple(fact.id for fact in view.core_facts if fact.id in report.missing),
        settled=tuple(item for item in report.settled if kind in traits_of(item.check).owners),
        findings=tuple(item for item in report.findings if item.check in view.check_ids),
        risks=tuple(flag.but(name=names.get(flag.check, "")) for flag in risks),
        branch=report.branch if report.branch in branches else None,
    )
    if kind == "evidence":
        report = with_whole_sheet(with_tool_results(verified(report, view), view.language), view)
    elif report.calls:
        report = with_tool_results(report, view.language)
    # A model can write a phone or ID number that it was never shown.
    return rewrite(report, lambda text: mask_numbers(text, view.language))
