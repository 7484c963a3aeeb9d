from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from squads.design.forms import fields
from squads.design.models import Draft
from squads.engine.document.squad import AcceptanceTest, Material
from squads.engine.privacy.copies import any_sentence_of
from squads.engine.privacy.visibility import for_people
from squads.pairs.models import Challenge, Reviewer
from squads.wording import terms
from workbench.classroom.models import User

LONGEST_MATERIAL = 5_000  # the test is rehearsed while its page loads


class Learners(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: User) -> str:
        return obj.in_full


class PairForm(forms.Form):
    def __init__(self, data: Any, waiting: QuerySet[User]) -> None:
        super().__init__(data)
        self.fields["learners"] = Learners(
            waiting,
            label=_("Learners with a squad and no partner"),
            help_text=_("Untick anyone who is away. To choose a pair yourself, tick just the two."),
            initial=list(waiting),
            widget=forms.CheckboxSelectMultiple,
            error_messages={
                "invalid_choice": _("Someone on the list has just been paired or removed."),
            },
        )


class ChallengeForm(forms.Form):
    TEXTS = ("request", "material", "planted_draft", "note")

    squad = forms.CharField(widget=forms.HiddenInput, required=False)
    kind = fields.radios(
        _("Which promise will you test?"), "", terms.TEST_KINDS, terms.TEST_CRITERIA
    )
    request = fields.text(
        _("What the squad is asked to do"),
        example=_("Write a post about Saturday's river clean-up."),
        required=True,
    )
    material = fields.text(
        _("The material that it is given"),
        _("Include the core facts, unless leaving one out is your test."),
        example=_("On 12 May, 30 volunteers cleared litter at Willow Park."),
        limit=LONGEST_MATERIAL,
        rows=5,
    )
    planted_draft = fields.text(
        _("A flawed first draft"),
        _("Needed for a rework loop. It stands in for the writer's first draft."),
        example=_("On 12 May, 300 volunteers cleared litter at Willow Park."),
        rows=3,
    )
    note = fields.text(
        _("Your note to your partner"),
        _("Say where the weak spot is, why you think so, and what would mend it."),
        example=_("Nobody checks figures against the material. The reviewer's card could."),
        required=True,
        rows=3,
    )

    def __init__(
        self, data: Any, author: Reviewer, draft: Draft, written: Challenge | None
    ) -> None:
        super().__init__(data, initial={"squad": str(draft.pk), **_as_typed(written)})
        self.author, self.draft = author, draft

    def clean(self) -> None:
        typed = self.cleaned_data
        if typed.get("squad") != str(self.draft.pk):
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["squad"] = str(self.draft.pk)
            self.add_error(None, _("This page now shows another squad. Read it, then send again."))
        if typed.get("kind") == "rework" and not typed.get("planted_draft"):
            self.add_error("planted_draft", _("A rework loop needs a flawed first draft."))
        private = any_sentence_of(_kept_for_people(self.author))
        for name in self.TEXTS:
            if private.search(typed.get(name, "")):
                self.add_error(name, _("This quotes a material that you keep for people only."))

    @property
    def test(self) -> AcceptanceTest:
        typed = self.cleaned_data
        return AcceptanceTest(
            id="challenge",
            kind=typed["kind"],
            request=typed["request"],
            materials=(Material(text=typed["material"]),) if typed["material"] else (),
            planted_draft=typed["planted_draft"] or None,
        )


def _as_typed(challenge: Challenge | None) -> dict[str, object]:
    if not challenge:
        return {}
    test = challenge.test
    return {
        "kind": test.kind,
        "request": test.request,
        "material": "".join(material.text for material in test.materials),
        "planted_draft": test.planted_draft,
        "note": challenge.note,
    }


def _kept_for_people(author: Reviewer) -> list[str]:
    texts = []
    for draft in Draft.objects.filter(owner=author.user_id, classroom=author.classroom_id):
        for test in draft.squad.tests:
            texts += [material.text for material in for_people(draft.squad, test)]
    return texts
