"""The forms for deciding at the gate."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from squads.design.forms import fields
from squads.engine.document import limits
from squads.engine.document.base import as_typed
from squads.engine.runner.state import Decision
from squads.runs.display.markup import plain
from squads.runs.gate.briefing import GateBriefing
from squads.runs.gate.open_items import OpenItem
from squads.wording import terms
from workbench.classroom.forms.fields import explain


class EditForm(forms.Form):
    """Every button at the gate sends the draft, beside the text that it started from."""

    draft = fields.text(
        gettext_lazy("Candidate draft"),
        gettext_lazy("No role and no instructor sees your edits."),
        limit=limits.MATERIAL,
        required=True,
    )
    base = forms.CharField(
        required=False, max_length=2 * limits.MATERIAL, widget=forms.Textarea({"hidden": True})
    )

    def clean_base(self) -> str:
        return as_typed(self.cleaned_data["base"])


class FillForm(forms.Form):
    """A box for each open item, under the item's key."""

    prefix = "fill"

    def __init__(self, items: Iterable[OpenItem], data: Any = None) -> None:
        super().__init__(data, auto_id="%s")
        for item in items:
            label, box = _("What should stand in its place?"), {"autocomplete": "off"}
            self.fields[item.key] = fields.TypedField(
                label, "", limits.FIELD, required=False, widget=forms.TextInput(box)
            )

    def said(self) -> dict[str, str]:
        """Each answer on one line. While any is too long there are none, and all stay in their
        boxes: filling one item in can change the next one's key."""
        answers = self.cleaned_data if self.is_valid() else {}
        return {key: " ".join(words.split()) for key, words in answers.items() if words}


class DecisionForm(forms.Form):
    """Stops the task. It carries the pass that it was shown for, so it can count only once."""

    action = "stop"
    pass_no = forms.IntegerField(widget=forms.HiddenInput)

    def __init__(self, briefing: GateBriefing, data: Any = None, **initial: object) -> None:
        initial = {**initial, "pass_no": briefing.state.pass_no}
        super().__init__(data, initial=initial, auto_id=f"{self.action}-%s")

    def decision(self) -> Decision:
        said = self.cleaned_data
        return Decision.model_validate(
            {
                "action": self.action,
                "pass_no": said["pass_no"],
                "role": said.get("role"),
                "text": said.get("text", ""),
            }
        )


class AnswerForm(DecisionForm):
    action = "answer"
    text = fields.text(
        gettext_lazy("Your answer"),
        gettext_lazy("A few words will do. The squad takes them as confirmed, and starts again."),
        limit=limits.REQUEST,
        required=True,
    )


class ReturnForm(DecisionForm):
    action = "return"
    text = fields.text(gettext_lazy("What should it change?"), required=True)

    def __init__(self, briefing: GateBriefing, data: Any = None, **initial: object) -> None:
        state = briefing.state
        writer = next((step.role for step in state.drafts()), None)
        super().__init__(briefing, data, **{"role": writer, **initial})
        roles = {role: terms.stop_name(state.design, role) for role in state.latest}
        self.fields["role"] = fields.select(_("Return it to"), "", roles)


class Ticks(forms.MultipleChoiceField):
    """All must be ticked. A tick for an item that an edit has since removed is no error."""

    is_asked = True

    def validate(self, value: list[str]) -> None:
        if self.is_asked and not {key for key, _label in self.widget.choices} <= set(value):
            raise forms.ValidationError(self.error_messages["required"])


class ApproveForm(DecisionForm):
    action = "approve"

    def __init__(self, briefing: GateBriefing, data: Any = None, **initial: object) -> None:
        super().__init__(briefing, data, **initial)
        self.fields["kept"] = _ticks(
            _("Open items"),
            {item.key: item.quote for item in briefing.open_items},
            _("Fill in, delete or keep each open item before you approve."),
        )
        self.fields["confirmed"] = confirmations(briefing.concerns)


def confirmations(concerns: dict[str, tuple[str, str]]) -> Ticks:
    """A tick for each of these, which are given as their kind and their words."""
    field = _ticks(
        _("Confirm each item"),
        {key: kind for key, (kind, _text) in concerns.items()},
        _("Confirm every item before you approve."),
    )
    field.help_text = _("Tick an item once you have checked it yourself.")
    explain(field, hints={key: plain(text) for key, (_kind, text) in concerns.items()})
    return field


def _ticks(label: str, choices: dict[str, str], if_unticked: str) -> Ticks:
    return Ticks(
        label=label,
        choices=list(choices.items()),
        widget=forms.CheckboxSelectMultiple,
        required=False,
        error_messages={"required": if_unticked},
    )


DECISION_FORMS = {form.action: form for form in (ApproveForm, ReturnForm, AnswerForm, DecisionForm)}
