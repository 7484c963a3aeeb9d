"""A handoff's packet, and adding a handoff."""

from itertools import pairwise

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from squads.design.edits import parts
from squads.design.forms import fields
from squads.design.forms.base import SquadForm
from squads.design.forms.examples import PACKET_HINTS, packet_examples
from squads.design.labels import FIELDS
from squads.engine.document.phrases import sample_handoff
from squads.engine.document.squad import Handoff, Squad
from squads.engine.document.terms import HUMAN, PACKET_FIELDS
from squads.wording import terms


class HandoffForm(SquadForm):
    def __init__(self, squad: Squad, data: QueryDict | None, handoff: Handoff) -> None:
        super().__init__(squad, data)
        self.handoff = handoff
        samples = sample_fields(squad, handoff)
        is_to_person = handoff.receiver == HUMAN
        examples = packet_examples(None if is_to_person else squad.role(handoff.receiver).kind)
        for name in PACKET_FIELDS:
            field = fields.text(terms.PACKET_FIELDS[name], PACKET_HINTS[name], examples[name])
            field.widget.attrs["data-sample"] = name in samples
            self.show(handoff, **{name: field})
        self.show(
            handoff,
            **_ends(squad),
            stop_when=fields.ticks(
                FIELDS["handoffs"]["stop_when"],
                _("Checked as the packet is handed over."),
                terms.STOPS,
                terms.STOP_HINTS,
            ),
            when=fields.words(
                FIELDS["handoffs"]["when"],
                _(
                    "Where a role hands to several others, a handoff with words is taken only when "
                    "the request mentions one of them. With none it is always taken, in parallel."
                ),
                _("proposal, final report"),
            ),
            note=fields.text(
                FIELDS["handoffs"]["note"],
                _("Optional. The receiver reads it with the packet."),
                _("For now the draft gives no headcount"),
            ),
        )

    def texts(self) -> list[forms.BoundField]:
        return [self[name] for name in PACKET_FIELDS]

    def clean(self) -> None:
        ends = (self.cleaned_data.get("sender"), self.cleaned_data.get("receiver"))
        others = (h for h in self.squad.handoffs if h.id != self.handoff.id)
        if any(other.ends == ends for other in others):
            for name, end in zip(("sender", "receiver"), ends, strict=True):
                if end != getattr(self.handoff, name):
                    self.add_error(name, _("These two already have a handoff."))

    def apply(self, squad: Squad) -> Squad:
        return parts.update(squad, "handoffs", self.handoff.id, self.changes())


class NewHandoffForm(forms.Form):
    def __init__(self, squad: Squad, data: QueryDict | None = None) -> None:
        super().__init__(data, initial=_likely_ends(squad))
        self.squad = squad
        self.fields.update(_ends(squad))

    def clean(self) -> None:
        sender, receiver = self.cleaned_data.get("sender"), self.cleaned_data.get("receiver")
        if sender and sender == receiver:
            self.add_error("receiver", _("A role cannot hand work to itself."))
        elif sender and receiver and self.squad.handoff_between(sender, receiver):
            self.add_error("receiver", _("These two already have a handoff."))


def sample_fields(squad: Squad, handoff: Handoff) -> list[str]:
    """The packet's fields that still hold the text that a new handoff is given."""
    sample = sample_handoff(squad, handoff.id, handoff.sender, handoff.receiver)
    return [name for name in PACKET_FIELDS if getattr(handoff, name) == getattr(sample, name)]


def _ends(squad: Squad) -> dict[str, forms.Field]:
    roles = fields.role_choices(squad)
    return {
        "sender": fields.select(FIELDS["handoffs"]["sender"], _("Who has just finished."), roles),
        "receiver": fields.select(
            FIELDS["handoffs"]["receiver"],
            _("Who takes it on."),
            {**roles, HUMAN: terms.ENDINGS[HUMAN]},
        ),
    }


def _likely_ends(squad: Squad) -> dict[str, str]:
    """The first role that hands to nobody, and whoever is listed after it."""
    ids = [*(role.id for role in squad.roles), HUMAN]
    pairs = ({"sender": a, "receiver": b} for a, b in pairwise(ids) if not squad.handoffs_from(a))
    return next(pairs, {})
