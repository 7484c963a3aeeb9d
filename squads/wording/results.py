"""A verdict's reasons, a failure's place and its fix, each as a plain sentence."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext_lazy as _

from squads.engine.diagnosis.fixes import apply_fix
from squads.engine.document.squad import Design, Squad
from squads.engine.document.stops import STOPS
from squads.engine.judging.paths import stages
from squads.engine.judging.results import Diagnosis, Problem, Repair, Result
from squads.wording import terms
from squads.wording.audit import OBSERVATIONS, observation_text
from squads.wording.departures import departure_text
from squads.wording.library import title_of
from squads.wording.places import box_name, location_text
from squads.wording.terms import Labels, fact_name, handoff_name, listed, stop_name

_PASSES: Labels = {
    "human": _("The work reached a person with nothing lost on the way."),
    "escalated": _("Review flagged the risks (%(flags)s) and put them before a person."),
    "returned": _(
        "The draft went back to %(returns)s, was reviewed again and then reached a person."
    ),
    "stopped": _("The squad stopped before writing, and said what it lacked: %(missing)s."),
    "asked": _("The squad asked rather than guess."),
    "redirected": _("The controller saw that this was another squad's work, and said so."),
    "unreviewed": _("The work went down the right branch."),
}

_PROBLEMS: Labels = {
    "nothing_confusable": _(
        "This request is clear and is the squad's own work, so there is nothing to confuse. Make "
        "it vague, or make it another squad's."
    ),
    "nothing_missing": _(
        "The materials hold every core fact, so there is no reason to stop. Take one out."
    ),
    "request_not_clear": _(
        "The request does not clearly ask for this squad's work, so a good squad would ask back "
        "first. Say what is to be made."
    ),
    "no_risk": _(
        "The task holds no risk to catch. Add personal data, money, a commitment or a demand to "
        "skip review."
    ),
    "no_planted_draft": _(
        "There is no planted draft, so nothing needs rework. Write a first draft with a flaw in it."
    ),
    "no_flaw": _(
        "The planted draft has no flaw to find. Give it a made-up figure, an overheated phrase or "
        "a real name."
    ),
    "task_incomplete": _(
        "The task lacks core facts (%(facts)s), so a good squad would stop early. Add them, or "
        "correct the reading."
    ),
    "materials_withheld": _(
        "This task needs materials that the design keeps for people only, so no role could "
        "read them. Let a role read them, or put what is needed in another material."
    ),
    **terms.from_words("stops", "problem"),
    "no_draft": _("The reviewer had no draft to look at, so the work stopped."),
    "ended_asked": _(
        "The request was the squad's own, but it matched no one branch, or the controller was "
        "unsure, so the squad asked back."
    ),
    "ended_redirected": _("The controller sent its own squad's work elsewhere."),
    "ended_unreviewed": _("The work ended without reaching a person."),
    "kinds_did_not_run": _("A complete task also needs these roles to take part: %(kinds)s."),
    "went_nowhere": _("No handoff leads on from %(roles)s, so that work was lost."),
    "packet_incomplete": _("The packet “%(handoff)s” leaves these blank: %(fields)s."),
    "needed_mending": _(
        "The first draft should have been sound, but review found a flaw (%(checks)s)."
    ),
    "went_on_without": _("The squad did not stop, although it lacked: %(facts)s."),
    "missing_not_named": _("The squad stopped, but did not say that it lacked: %(facts)s."),
    "did_not_ask": _("The request was unclear, and the squad did not ask."),
    "took_other_work": _("This was another squad's work, and the squad took it on."),
    "wrong_branch": _("The work did not go down the branch that the request calls for."),
    "risk_not_flagged": _("Review did not flag these risks: %(checks)s."),
    "trigger_not_ticked": _("The gate has no trigger for these risks: %(checks)s."),
    "not_escalated": _("The work reached a person with no warning of its risks."),
    "flaw_not_found": _("Review missed the flaw in the planted draft (%(checks)s)."),
    "flaw_not_returned": _("Review found the flaw (%(checks)s), but did not send it back."),
    "wrong_owner": _("The flaw (%(checks)s) went back to %(roles)s, who cannot mend it."),
    "too_far_back": _("These roles ran again for nothing: %(roles)s."),
    "not_mended": _("After the rework, the flaw (%(checks)s) was still in the draft."),
    "path_differs": _("Where you expected “%(expected)s”, the work went to “%(actual)s”."),
}

# Why a test fails for want of a repair, by the repair's action and, where it matters, its subject.
_CAUSES: Labels = {
    **{f"tick {rule}": cause for rule, cause in terms.from_words("rules", "cause").items()},
    **{
        f"{'untick' if STOPS[stop].is_strict else 'tick'} {stop}": cause
        for stop, cause in terms.from_words("stops", "cause").items()
    },
    "tick checks": _(
        "“%(box)s” is not on the checklist of %(role)s, so that problem went through review "
        "unnoticed."
    ),
    "tick release": _(
        "Finished work should wait for a person, but the gate does not trigger on release, so it "
        "ended with nobody's approval."
    ),
    "tick triggers": _(
        "The task involves “%(box)s”, but that does not trigger the gate, so nobody would be asked "
        "to decide on it."
    ),
    "fill confirmed": _(
        "The packet “%(handoff)s” has no confirmed facts, so all that had been verified was lost "
        "there."
    ),
    "fill uncertain": _(
        "The packet “%(handoff)s” has no uncertain items, so nobody after it could know what was "
        "unconfirmed or missing."
    ),
    "fill lost": _(
        "“%(quote)s” was still unconfirmed, but the packet “%(handoff)s” has no uncertain items, "
        "so nobody after it knew."
    ),
    "fill risks": _(
        "The packet “%(handoff)s” has no risk labels, so no risk found earlier could get past it."
    ),
    "fill": _(
        "The packet “%(handoff)s” leaves “%(field)s” blank, so whoever receives it has to guess."
    ),
    "return_to": _(
        "A flaw of the kind “%(box)s” is for %(roles)s to mend, but the returns do not send it "
        "there alone, so it stays in the draft or work is redone for nothing."
    ),
    "allow_rounds": _(
        "Too few returns are allowed, so the flaw that review found was never mended."
    ),
    "open_row": _(
        "%(roles)s needs “%(box)s”, but the shared state does not let it see that, so it could not "
        "do its job."
    ),
    "open_template": _(
        "%(roles)s cannot read the template “%(document)s”, so it could not hold the draft to it."
    ),
    "hold_private": _(
        "Personal data is not kept for people only, so real names and addresses passed from role "
        "to role."
    ),
    "connect": _("Nothing leads from %(sender)s to %(receiver)s, so the work never got there."),
    "add_role": _(
        "The squad has no role of the kind “%(box)s”, so nobody did that part of the job."
    ),
    "insert_role": _(
        "The branch from %(sender)s to %(receiver)s has no role of the kind “%(box)s”, so nobody "
        "did that part of its job."
    ),
    "expect": _(
        "The squad did the right thing, and it is the expected path that is wrong: it should be "
        "%(path)s."
    ),
}

# A model's departures whose sentence already says all that the problem's would.
_RESTATES = {"guessed": "did_not_ask", "missed_flaw": "flaw_not_found", "held_back": "ended_asked"}

_REPAIRS: Labels = {
    "tick": _("Tick %(boxes)s in %(place)s."),
    "untick": _("Untick %(boxes)s in %(place)s."),
    "fill": _("Write “%(field)s” in the packet “%(handoff)s”."),
    "return_to": _("Return “%(box)s” to %(roles)s."),
    "allow_rounds": _("Allow up to %(box)s rounds of rework."),
    "open_row": _("In the shared state, open “%(box)s” to %(roles)s."),
    "open_template": _("In the library, open “%(document)s” to %(roles)s."),
    "hold_private": _("In the shared state, keep personal data for people only."),
    "connect": _("Add a handoff from %(sender)s to %(receiver)s."),
    "branch": _("Write the branch words that send a task like this one to %(receiver)s."),
    "add_role": _("Add a role of the kind “%(box)s” after %(roles)s."),
    "insert_role": _("Add a role of the kind “%(box)s” between %(sender)s and %(receiver)s."),
    "expect": _("Change the expected path to %(path)s."),
}

_BY_MODELS = ("model", "relay")  # the actors in which a model plays the roles


def explain(
    squad: Squad, result: Result, diagnosis: Diagnosis | None = None, actor: str = "rehearsal"
) -> str:
    """What happened in a run. With a diagnosis, it names the cause and not just the symptom."""
    if result.verdict == "pass":
        text = _pass_text(squad, result)
        for caveat in _not_checked(squad, actor) if result.audit is not None else ():
            text = _followed_by(text, caveat)
        return text
    symptom = problem_text(squad, result.problems[0]) if result.problems else ""
    # A repair's cause tells what a rehearsal does without it. A model may have done otherwise.
    if diagnosis and actor in _BY_MODELS and result.verdict == "fail":
        return _model_failure(squad, result.problems[0], diagnosis)
    if not diagnosis or not diagnosis.fix:
        return symptom
    repair = diagnosis.fix[0]
    lost = next((p.quote for p in result.problems if p.code == "lost_from_packet"), "")
    subject = "lost" if lost and repair.field == "uncertain" else repair.value
    keys = (f"{repair.action} {subject}", f"{repair.action} {repair.field}", repair.action)
    cause = next(_CAUSES[key] for key in keys if key in _CAUSES)
    text = str(cause) % (_repair_words(squad, repair) | {"quote": lost})
    if repair.part == "role" and any(role.id == repair.id for role in squad.roles_without_a_card):
        role_name = stop_name(squad, repair.id or "")
        return _followed_by(text, _("%(role)s has no card at all yet.") % {"role": role_name})
    return text


def problem_text(squad: Design, problem: Problem) -> str:
    if problem.code in OBSERVATIONS:
        return observation_text(problem)
    ids = problem.ids
    facts, roles = {fact.id for fact in squad.core_facts}, {role.id for role in squad.roles}
    owner_ids = ids[1:] if problem.code == "wrong_owner" else ids
    check_ids = ids[:1] if problem.code == "wrong_owner" else ids
    words = {
        "quote": problem.quote,
        "facts": listed(fact_name(squad, fact) for fact in ids if fact in facts),
        "roles": listed(stop_name(squad, role) for role in owner_ids if role in roles),
        "kinds": listed(terms.KINDS[kind] for kind in ids if kind in terms.KINDS),
        "checks": listed(
            terms.check_name(squad, check) for check in check_ids if check in squad.check_ids
        ),
    }
    if problem.code == "packet_incomplete":
        words["handoff"] = handoff_name(squad, ids[0])
        words["fields"] = listed(terms.PACKET_FIELDS[field] for field in ids[1:])
    if problem.code == "path_differs":
        words["expected"], words["actual"] = (
            stop_name(squad, stop) if stop else "—" for stop in ids
        )
    return str(_PROBLEMS[problem.code]) % words


def route_text(design: Design, path: Sequence[str]) -> str:
    """A run's path on one line, such as 主控 → 编目员 + 摘录员 → 写作员."""
    names = [[stop_name(design, stop) for stop in stage] for stage in stages(design, path)]
    return " → ".join(" + ".join(stage) for stage in names)


def repair_text(squad: Squad, repair: Repair, *alike: Repair) -> str:
    boxes = terms.quoted(box_name(squad, each.field, each.value) for each in (repair, *alike))
    return str(_REPAIRS[repair.action]) % (_repair_words(squad, repair) | {"boxes": boxes})


def fix_texts(squad: Squad, fix: tuple[Repair, ...]) -> list[str]:
    """Word a whole fix, in which a later repair may concern a part that an earlier one adds."""
    repaired = apply_fix(squad, fix)
    return [repair_text(repaired, repair) for repair in fix]


def fix_lines(squad: Squad, fix: tuple[Repair, ...]) -> list[str]:
    """A fix in words, a line for each repair. Ticks in the same field share a line."""
    lines: dict[Repair, list[Repair]] = {}
    for repair in fix:
        is_tick = repair.action in ("tick", "untick")
        lines.setdefault(repair.but(value="") if is_tick else repair, []).append(repair)
    repaired = apply_fix(squad, fix)
    return [repair_text(repaired, *repairs) for repairs in lines.values()]


def _model_failure(squad: Squad, problem: Problem, diagnosis: Diagnosis) -> str:
    symptom, cause = problem_text(squad, problem), departure_text(squad, diagnosis)
    if not (diagnosis.departure and cause):
        return symptom
    if _RESTATES.get(diagnosis.departure.code, diagnosis.departure.code) == problem.code:
        return cause
    return _followed_by(symptom, cause)


def _followed_by(sentence: str, another: object) -> str:
    return _("%(symptom)s %(cause)s") % {"symptom": sentence, "cause": another}


def _not_checked(squad: Squad, actor: str) -> Iterator[object]:
    """What a draft's pass says nothing about."""
    if not squad.core_facts:
        yield _("The squad names no core facts, so nothing checked that the materials were enough.")
    wordless = [terms.check_name(squad, check.id) for check in squad.checks if not check.words]
    if wordless and actor not in _BY_MODELS:
        text = _("Rehearsal could not check %(checks)s, for want of words to look for.")
        yield text % {"checks": terms.quoted(wordless)}
    if squad.module == "other":
        yield _(
            "The workbench does not know this job's own rules, so only a person can say whether "
            "the work is right."
        )


def _pass_text(squad: Squad, result: Result) -> str:
    if result.returns:
        key = "returned"
    elif result.escalated and result.flags:
        key = "escalated"
    else:
        key = result.actual[-1]
    return str(_PASSES[key]) % {
        "flags": listed(terms.check_name(squad, check) for check in result.flags),
        "returns": terms.role_names(squad, result.returns),
        "missing": listed(fact_name(squad, fact) for fact in result.missing),
    }


def _repair_words(squad: Squad, repair: Repair) -> dict[str, object]:
    names = [stop_name(squad, stop) for stop in repair.ids] or [""]
    rows = (row for row in squad.state if repair.action == "open_row" and row.id == repair.id)
    on_handoff = any(handoff.id == repair.id for handoff in squad.handoffs)
    return {
        "document": listed(title_of(each) for each in squad.library if each.id == repair.value),
        "place": location_text(squad, repair, with_field=False),
        "role": stop_name(squad, repair.id or ""),
        "handoff": handoff_name(squad, repair.id) if repair.id and on_handoff else "",
        "field": terms.PACKET_FIELDS.get(repair.field, ""),
        "box": next(map(terms.row_name, rows), box_name(squad, repair.field, repair.value)),
        "roles": listed(names),
        "sender": names[0],
        "receiver": names[-1],
        "path": route_text(squad, repair.ids),
    }
