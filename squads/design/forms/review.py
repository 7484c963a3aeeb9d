"""The risk table: who checks each risk, who gets it back, and whether a person must decide."""

from collections.abc import Iterator
from typing import NamedTuple

from django import forms
from django.forms.boundfield import BoundWidget
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from squads.design.edits import parts
from squads.design.forms import fields
from squads.design.forms.base import RowsForm
from squads.design.labels import FIELDS
from squads.design.links import row_field
from squads.engine.document import limits
from squads.engine.document.kinds import REVIEWING
from squads.engine.document.squad import OwnCheck, Squad
from squads.wording import terms


class Risk(NamedTuple):
    """One row of the table. Where a column does not apply to the risk, it is empty."""

    id: str
    name: str
    hint: object
    checkers: list[tuple[str, BoundWidget]]  # each reviewing role's name, and its box
    returns: forms.BoundField | None
    returned_to: str
    trigger: BoundWidget | None


class ReviewForm(RowsForm):
    key = "checks"

    def __init__(self, squad: Squad, data: QueryDict | None = None) -> None:
        super().__init__(squad, data)
        # No role can mend the other checks' risks, so they are offered only if a file set them.
        self.checks = [
            c for c in squad.check_ids if c in (*squad.returnable_ids, *squad.review.returns)
        ]
        for check in self.checks:
            name, hint = terms.check_name(squad, check), terms.check_hints(squad)[check]
            owners = fields.ticks(name, hint, fields.role_choices(squad))
            self.add(row_field(check, "returns"), owners, squad.review.returns.get(check, ()))
        # A file may give any role checks.
        self.checkers = [role for role in squad.roles if role.kind in REVIEWING or role.checks]
        for role in self.checkers:
            checklist = fields.ticks(terms.stop_name(squad, role.id), "", terms.check_names(squad))
            self.add(row_field(role.id, "checks"), checklist, role.checks)
        for own in squad.checks:
            self._show_own(own)
        self.show(squad.review, max_rounds=_rounds())
        self.show(
            squad.gate,
            owner=fields.line(
                FIELDS["gate"]["owner"],
                _("A post, not a person's real name."),
                _("Head of communications"),
            ),
            triggers=fields.ticks(FIELDS["gate"]["triggers"], "", terms.trigger_names(squad)),
            words=fields.words(
                FIELDS["gate"]["words"],
                _("Optional. Work that mentions one is always put to a person."),
                _("minors, flood, lawsuit"),
            ),
            note=fields.text(
                FIELDS["gate"]["note"],
                _("Be specific enough that a stand-in could do it."),
                _("Each figure against its source, and consent for each photo"),
            ),
        )

    def risks(self) -> Iterator[Risk]:
        squad = self.squad
        checklists = [self[row_field(role.id, "checks")] for role in self.checkers]
        hints = terms.check_hints(squad)
        for risk in dict.fromkeys((*squad.check_ids, *squad.trigger_ids)):
            owners = squad.review.returns.get(risk, ())
            yield Risk(
                id=risk,
                name=terms.check_name(squad, risk),
                hint=hints.get(risk, ""),
                checkers=[(str(f.label), box) for f in checklists if (box := _box(f, risk))],
                returns=self[row_field(risk, "returns")] if risk in self.checks else None,
                returned_to=terms.role_names(squad, owners),
                trigger=_box(self["triggers"], risk),
            )

    def apply(self, squad: Squad) -> Squad:
        changes = self.changes()
        for role in self.checkers:
            if (name := row_field(role.id, "checks")) in changes:
                squad = parts.update(squad, "roles", role.id, {"checks": changes[name]})
        returns = {
            check: changes.get(row_field(check, "returns"), squad.review.returns.get(check, ()))
            for check in self.checks
        }
        review = squad.review.but(returns=returns, **self.changes_to("max_rounds"))
        gate = squad.gate.but(**self.changes_to(*FIELDS["gate"]))
        return super().apply(squad).but(review=review, gate=gate)

    def _show_own(self, check: OwnCheck) -> None:
        labels = FIELDS["checks"]
        self.show_row(
            check,
            name=fields.line(labels["name"], "", _("Naming and blaming")),
            text=fields.text(
                labels["text"],
                _("A model reads this and judges the draft by it."),
                _("Accusing a company or a person by name"),
            ),
            words=fields.words(
                labels["words"],
                _("Rehearsal looks only for these. Separate them with commas."),
                _("illegal dumping, to blame"),
            ),
        )


class NewCheckForm(forms.Form):
    new_check = fields.line(
        gettext_lazy("Name of a new check"),
        example=gettext_lazy("Naming and blaming"),
        required=True,
    )


def _box(field: forms.BoundField, value: str) -> BoundWidget | None:
    return next((box for box in field.subwidgets if box.data["value"] == value), None)


def _rounds() -> forms.Field:
    return forms.TypedChoiceField(
        label=FIELDS["review"]["max_rounds"],
        help_text=_("After that, whatever is still open goes to a person. Two is usual."),
        choices=[(number, number) for number in range(limits.ROUNDS + 1)],
        coerce=int,
    )
