"""The review as a form that saves itself, and what it becomes once decided."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from squads.design.autosave import AutosaveForm
from squads.design.forms import fields
from squads.homework import wording
from squads.homework.feedback import DECISIONS, LEVELS, RUBRIC, Decision, Feedback
from squads.teaching.sheet import Sheet

NO_TIER = "none"  # the empty choice is the automatic tier
TOP_SCORE = 100


class Undecided(Exception):
    """The review lacks something that its decision needs. The message says what."""


class ReviewForm(AutosaveForm):
    """Any draft saves. `feedback` checks what only a decision needs."""

    comment = fields.text(gettext_lazy("Comment to the learner"))
    tier = forms.ChoiceField(
        label=gettext_lazy("Tier awarded"),
        choices=[
            ("", gettext_lazy("As the checklist says")),
            *((tier or NO_TIER, name) for tier, name in wording.TIERS.items()),
        ],
        required=False,
    )
    tier_reason = fields.text(gettext_lazy("Why you changed the tier"))
    score = forms.IntegerField(
        label=gettext_lazy("Score (optional)"), min_value=0, max_value=TOP_SCORE, required=False
    )

    def __init__(self, data: QueryDict | None, sheet: Sheet, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self.sheet = sheet
        self.fields["comment"].widget.attrs["aria-keyshortcuts"] = "C"
        for point, label in RUBRIC.items():
            self.fields[f"rubric.{point}"] = fields.radios(label, "", LEVELS)
            self.fields[f"rubric.{point}"].required = False
        waiting = (row for row in sheet.by_hand if row.outcome in ("unaccepted", "pass"))
        for row in waiting:
            self._offer(row.kind, _("Accept this hand-entered path as a pass"))
        for card in sheet.in_doubt:
            self._offer(card.key, _("It is about the job: let it count"))
        self.fields |= {pin.key: fields.text(pin.place(sheet.homework.squad)) for pin in sheet.pins}

    def _offer(self, key: str, label: str) -> None:
        """What was accepted in an earlier version, and has not changed, comes ticked."""
        self.fields[f"accept.{key}"] = forms.BooleanField(
            label=label, required=False, initial=key in self.sheet.homework.accepted
        )

    def rubric(self) -> list[forms.BoundField]:
        return [self[f"rubric.{point}"] for point in RUBRIC]

    def feedback(self, decision: Decision) -> Feedback:
        """Call it on a valid form. Raises `Undecided`."""
        data = self.cleaned_data
        ticked = (name for name in data if name.startswith("accept.") and data[name])
        accepted = tuple(name.removeprefix("accept.") for name in ticked)
        automatic = self.sheet.homework.accepting(accepted).checklist.tier or ""
        tier = {"": automatic, NO_TIER: ""}.get(data["tier"], data["tier"])
        feedback = Feedback(
            decision=decision,
            comment=data["comment"],
            pins=tuple(pin.but(text=data[pin.key]) for pin in self.sheet.pins if data[pin.key]),
            rubric={point: data[f"rubric.{point}"] for point in RUBRIC if data[f"rubric.{point}"]},
            accepted=accepted,
            tier=tier,
            tier_reason=data["tier_reason"] if tier != automatic else "",
            score=data["score"],
        )
        if tier != automatic and not feedback.tier_reason:
            raise Undecided(_("The tier differs from the checklist's. Say why, then decide again."))
        if decision == "returned" and not (feedback.comment or feedback.pins):
            raise Undecided(_("Write a comment before you return it, so they know what to change."))
        return feedback


def values_of(feedback: Feedback) -> dict[str, Any]:
    """A review as the draft of the next one."""
    return {
        "comment": feedback.comment,
        "tier": (feedback.tier or NO_TIER) if feedback.tier_reason else "",
        "tier_reason": feedback.tier_reason,
        "score": feedback.score,
        **{f"rubric.{point}": level for point, level in feedback.rubric.items()},
        **{f"accept.{key}": True for key in feedback.accepted},
        **{pin.key: pin.text for pin in feedback.pins},
    }


class DecisionForm(forms.Form):
    decision = forms.ChoiceField(choices=list(DECISIONS.items()))
    seen = forms.IntegerField(required=False)  # how many reviews the page showed


class SavedCommentForm(forms.Form):
    text = fields.text(gettext_lazy("Add to my bank"))
