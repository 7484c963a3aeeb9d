"""Pieces of the instructor's pages."""

from datetime import datetime
from typing import Any

from django import template
from django.template.context import RequestContext
from django.utils import timezone
from django.utils.timesince import timesince
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from squads.engine.document.terms import TEST_KINDS
from squads.engine.judging.tally import Tally
from squads.homework import wording
from squads.homework.feedback import Pin
from squads.homework.snapshot import Homework
from squads.teaching.board import STATUSES
from squads.teaching.summaries import Tries
from squads.wording import scores, terms

register = template.Library()

_STATUS_LOOKS = {
    "stuck": ("warning", "flag"),
    "submitted": ("info", "clock"),
    "absent": ("todo", "help"),
    "idle": ("todo", "todo"),
    "working": ("", "edit"),
    "returned": ("warning", "return"),
    "passed": ("pass", "pass"),
}
_OUTCOME_ICONS = {
    "pass": "check",
    "fail": "close",
    "invalid": "invalid",
    "stale": "clock",
    "unaccepted": "help",
}


@register.filter
def status_look(status: str) -> dict[str, object]:
    tone, icon = _STATUS_LOOKS[status]
    return {"label": STATUSES[status], "tone": tone, "icon": icon}


@register.filter
def strip(outcomes: tuple[str | None, ...], tries: Tries) -> list[tuple[str, str, str, Tally]]:
    """The class, icon, words and tally of each of the five tests."""
    marks, actor = [], "model" if tries.relayed_by is None else "relay"
    for kind, outcome, tally in zip(TEST_KINDS, outcomes, tries.tallies, strict=True):
        tone, icon, words = _mark(outcome)
        score = scores.tally_text(tally, actor) if tally.is_repeated else ""
        label = terms.dotted(terms.TEST_KINDS[kind], words, score)
        marks.append(("mixed" if tally.is_mixed else tone, icon, label, tally))
    return marks


@register.inclusion_tag("teaching/parts/board/legend.html")
def strip_legend() -> dict[str, object]:
    legend = [_mark(outcome) for outcome in _OUTCOME_ICONS]
    return {"kinds": terms.listed(terms.TEST_KINDS.values()), "legend": legend}


@register.filter
def ago(moment: datetime) -> str:
    if (timezone.now() - moment).total_seconds() < 120:  # activity is noted once a minute
        return _("Just now")
    return _("%(time)s ago") % {"time": timesince(moment, depth=1)}


@register.filter
def lack_text(lack: str) -> str:
    """The same as the learner is told, less what to do about it."""
    brief = {"sample": _("Sample text"), "doubtful": _("In doubt")}
    return brief.get(lack) or str(wording.LACKS[lack])


@register.filter
def field_named(form: Any, name: str) -> Any:
    return form[name] if form and name in form.fields else None


@register.filter
def feedback_text(homework: Homework) -> str:
    feedback = homework.feedback
    return feedback.as_text(homework.learner, homework.squad) if feedback else ""


@register.inclusion_tag("teaching/parts/pin.html", takes_context=True)
def comment_on(context: RequestContext, pin: Pin) -> dict[str, Any]:
    """Show a comment box while the review is open, and the saved comment once it is closed."""
    homework: Homework = context["homework"]
    if context.get("is_open"):
        return {"field": context["form"][pin.key], "is_open": True}
    made = homework.feedback.pins if homework.feedback else ()
    return {"text": next((other.text for other in made if other.key == pin.key), "")}


def _mark(outcome: str | None) -> tuple[str, str, str]:
    if not outcome:
        return "todo", "todo", _("No record yet")
    words = pgettext("run", "Out of date") if outcome == "stale" else wording.OUTCOMES[outcome]
    return outcome, _OUTCOME_ICONS[outcome], str(words)
