"""The node between two columns of roles: it takes in the replies of one, and briefs the next."""

import json

from squads.exports.dify.program.briefing import brief, source_blocks
from squads.exports.dify.program.evidence import verified
from squads.exports.dify.program.masking import Masker
from squads.exports.dify.program.packets import unique
from squads.exports.dify.program.replies import Unusable, read_report
from squads.exports.dify.program.routing import Run, first_state
from squads.exports.dify.program.shapes import Plan, Report


def hand_over(
    plan: Plan, task: str, state: str | None, replies: dict[str, str | None], onward: dict[str, str]
) -> dict[str, str]:
    """`onward` names an output for each role of the next column. It is empty out of turn."""
    run = Run(plan, json.loads(task), json.loads(state) if state else first_state(plan))
    for role in [role for role in replies if run.waits_for(role)]:
        _take_reply(run, role, replies[role] or "")
    briefs = {
        name: brief(run, role) if run.waits_for(role) else "" for role, name in onward.items()
    }
    state = json.dumps(run.state, ensure_ascii=False)
    return {"state": state, "ending": run.state["ending"], **briefs}


def _take_reply(run: Run, role: str, reply: str) -> None:
    plan, state = run.plan, run.state
    try:
        report = read_report(plan, run.roles[role], reply)
    except Unusable as fault:
        # It is still this role's turn, so it is asked again when the loop comes round.
        faults = state["faults"].setdefault(role, [])
        faults.append(str(fault))
        state["retries"] += 1
        if len(faults) > plan["max_repeats"] or state["retries"] > plan["max_retries"]:
            run.end("failed", role)
        return
    state["faults"].pop(role, None)
    sources = [block.text for block in source_blocks(run, role)]
    report = verified(report, sources, plan["references"].get(role, []), plan["words"]["misquoted"])
    report["findings"] += _hidden_flaws(run, role)
    # A model can write a phone or ID number that it was never shown.
    masker = Masker(plan["masking"], ("id_number", "contact"), numbered=False)
    run.take(role, masker.mask_all(report))


def _hidden_flaws(run: Run, role: str) -> list[Report]:
    """A finding for each email address that a draft has, where this reviewer saw only a mask.

    Other personal values are masked in the draft itself, or not at all.
    """
    card = run.roles[role]
    if not card["checks_personal"] or "email" not in card["masked"]:
        return []
    masker = Masker(run.plan["masking"], ["email"], numbered=False)
    flaw = {"check": "personal", "level": "high", **run.plan["words"]["personal"]}
    drafts = [run.state["latest"][writer]["document"] for writer in run.drafts_for(role)]
    return unique(flaw | {"quote": value} for text in drafts for value in masker.values_in(text))
