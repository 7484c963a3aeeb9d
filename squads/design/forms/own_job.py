"""The questions of the guided start for a job of the learner's own."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext as _

from squads.design import drafts
from squads.design.forms import fields
from squads.design.forms.squads import InClassForm, reader_language
from squads.design.labels import FIELDS
from squads.design.models import Draft
from squads.engine.document import limits
from squads.starters import own_job
from squads.wording import terms
from workbench.classroom.models import User


class OwnJobForm(InClassForm):
    def __init__(self, user: User, data: QueryDict | None = None, **initial: Any) -> None:
        super().__init__(user, data)
        self.initial.update(initial)
        self.fields["product"] = fields.line(
            _("What does the squad make?"),
            _("In the few words that a colleague would ask for it by."),
            _("volunteer rota"),
        )
        self.fields["facts"] = fields.words(
            _("What must it know before it can start?"),
            _("These become its core facts. Separate them with commas."),
            _("date, place, number of volunteers"),
        )
        self.fields["sample"] = fields.text(
            _("What might the materials say, for one such task?"),
            _("Optional. Make up a line for each of those facts. The tests start from this."),
            _("Date: 17 October 2026"),
            rows=4,
        )
        self.fields["extra_kinds"] = fields.ticks(
            _("Does any of this apply?"),
            _("Each adds a role to the controller, researcher, writer and reviewer."),
            {
                "redactor": _("The materials name people who must not be identified"),
                "planner": _("It needs an outline before anyone writes"),
                "checker": _("It has many figures, and each must be checked"),
            },
        )
        self.fields["owner"] = fields.line(
            FIELDS["gate"]["owner"],
            _("A post, not a person's real name."),
            _("Volunteer coordinator"),
        )
        self.fields["product"].required = self.fields["facts"].required = True

    def clean_facts(self) -> tuple[str, ...]:
        facts: tuple[str, ...] = self.cleaned_data["facts"]
        if not 0 < len(facts) <= limits.CORE_FACTS:
            message = _("Name at least one fact, and at most %(limit)d.")
            raise forms.ValidationError(message % {"limit": limits.CORE_FACTS})
        return facts

    def clean(self) -> None:
        """Prose may state a fact in a way that the reader misses, so that fact is asked for."""
        if self.errors or not self.cleaned_data["sample"]:
            return
        job, language = self._job(), reader_language()
        if unread := own_job.unread_facts(job, language):
            data = MultiValueDict(dict(self.data))
            data["sample"] = own_job.with_lines_for(job.sample, unread, language)
            self.data = data
            message = _(
                "The workbench cannot find these in your materials: %(facts)s. A line for each "
                "now stands at the end. Write its value after the colon."
            )
            self.add_error("sample", message % {"facts": terms.listed(unread)})

    def save(self) -> Draft:
        squad = own_job.start(self._job(), reader_language())
        return drafts.start(self.user, self.chosen_class(), squad, "other", Draft.Started.GUIDED)

    def _job(self) -> own_job.Job:
        answers = {name: value for name, value in self.cleaned_data.items() if name != "classroom"}
        return own_job.Job(**answers)
