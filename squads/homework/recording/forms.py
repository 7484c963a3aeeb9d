"""The record table's form, and the form for a path that was run elsewhere."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from squads.design.autosave import AutosaveForm
from squads.design.forms import fields
from squads.design.links import row_field
from squads.design.models import Draft
from squads.engine.document import limits
from squads.engine.document.squad import Squad
from squads.homework import entries, wording
from squads.homework.closing import Closing, suggest
from squads.homework.records import Row, tests_of
from squads.wording import terms

MORE_STEPS = 3


class RecordsForm(AutosaveForm):
    """A row's fields are named like `location.normal`; the closing sentences, `scenario`."""

    def __init__(
        self, data: QueryDict | None, squad: Squad, rows: Sequence[Row], written: Closing
    ) -> None:
        super().__init__(data, initial=dict(written.over(suggest(squad))))
        for name, label in wording.CLOSING.items():
            self.fields[name] = fields.text(label)
        for row in rows:
            for name, field in _row_fields(squad, row).items():
                self.fields[row_field(row.kind, name)] = field
                self.initial[row_field(row.kind, name)] = getattr(row, name)
        # A suggested sentence is nobody's edit, so whatever the page started from is no conflict.
        for name, base in self._posted_base().items():
            if dict(written).get(name) == "":
                self.initial[name] = "".join(base)

    def row(self, kind: str) -> dict[str, forms.BoundField]:
        ending = f".{kind}"
        return {f.name.removesuffix(ending): f for f in self if f.name.endswith(ending)}

    def save(self, draft: Draft) -> None:
        for name, value in self.changes().items():
            field, _dot, kind = name.partition(".")
            if kind:
                entries.write(draft, kind, **{field: value})
            else:
                entries.write_closing(draft, {field: value})


def _row_fields(squad: Squad, row: Row) -> dict[str, forms.Field]:
    written = {
        "location": fields.text(
            wording.FIELDS["location"], _("In your own words: what went wrong at that place?")
        ),
        "fix": fields.text(wording.FIELDS["fix"], _("What did you change, or will you change?")),
    }
    tests = {test.id: terms.title_of(test) for test in tests_of(squad, row.kind)}
    if not tests:
        return written
    choices = {
        "test_id": fields.select(terms.RECORD_COLUMNS[1], "", tests),
        "actor": fields.select(_("How it was run"), "", wording.ACTORS),
    }
    for field in choices.values():
        field.widget.attrs["data-autosave-reload"] = ""
    return written | choices


class HandPathForm(forms.Form):
    """One select for each step. Those left empty are skipped."""

    use_required_attribute = False

    place = fields.line(
        gettext_lazy("Where did you run it?"),
        gettext_lazy("The platform and the day, so that the instructor can check."),
        gettext_lazy("Our own agent platform, 12 October"),
        required=True,
    )
    ending = fields.radios(gettext_lazy("How did it end?"), "", terms.ENDINGS)

    def __init__(self, data: QueryDict | None, squad: Squad, row: Row) -> None:
        # Asking for more steps is not yet an answer, so it draws no complaints.
        wants_more = "more" in (data or ())
        answers = data.dict() if data else _last_answers(squad, row)
        super().__init__(None if wants_more else data, initial=answers)
        count = sum(name.startswith("step-") for name in answers) + MORE_STEPS * wants_more
        choices = [("", "—"), *fields.role_choices(squad).items()]
        for number in range(1, min(max(count, 1) + 1, limits.PATH)):
            label = _("Step %(number)d") % {"number": number}
            field = forms.ChoiceField(label=label, choices=choices, required=False)
            self.fields[f"step-{number}"] = field

    @property
    def steps(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("step-")]

    @property
    def path(self) -> list[str]:
        return [*self._roles(), self.cleaned_data["ending"]]

    def clean(self) -> dict[str, Any]:
        if not self._roles():
            self.add_error("step-1", _("Choose at least one role that the work passed through."))
        return self.cleaned_data

    def _roles(self) -> list[str]:
        return [role for step in self.steps if (role := self.cleaned_data.get(step.name))]


def _last_answers(squad: Squad, row: Row) -> dict[str, Any]:
    """The path last entered, if any, with room for the expected one and a step to spare."""
    last = next((attempt for attempt in row.attempts if attempt.actor == "hand"), None)
    *roles, ending = last.result.actual if last else ("",)
    room = range(max(len(roles) + 1, len(squad.test(row.test_id).expected or ())))
    steps = {f"step-{index + 1}": role for index, role in zip_longest(room, roles)}
    return steps | {"ending": ending, "place": last.source if last else ""}
