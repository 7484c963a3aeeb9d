"""The form for trying a real task."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import islice
from typing import Any, Self

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from squads.design.forms import fields
from squads.engine.document import limits
from squads.engine.document.base import as_typed
from squads.engine.document.squad import Design, Material, Task
from squads.engine.privacy.assignment import is_closed, is_unread, receivers, sharers
from squads.text.tasks.kinds import guess_kind
from squads.wording import terms

_HEADING = re.compile(r"^=== (.+) ===$", re.MULTILINE)  # begins a material of its own
_GIVEN_TO, _KIND = "given_to.", "kind."


def _split_materials(text: str) -> Iterator[Material]:
    """The materials as typed, and so perhaps over their limits. A heading alone is one too."""
    first, *pieces = _HEADING.split(text)
    if first.strip():
        yield Material(title=_("Pasted materials")).but(text=first.strip("\n"))
    for title, body in zip(pieces[::2], pieces[1::2], strict=True):
        yield Material().but(title=title, text=body.strip("\n"))


def _by_field(text: str) -> dict[str, Material]:
    """Each material under the name of its `given_to` field.

    The name comes from its title, so that its ticks stay with it when the text is rearranged.
    """
    found, seen = {}, Counter[str]()
    for material in islice(_split_materials(text), limits.MATERIALS):
        seen[material.title] += 1
        digest = sha256(material.title.encode()).hexdigest()[:12]
        found[f"{_GIVEN_TO}{digest}-{seen[material.title]}"] = material
    return found


class TaskForm(forms.Form):
    """Uploads join the pasted text under their names, where they can be read and edited."""

    request = fields.text(
        gettext_lazy("What should the squad do?"),
        gettext_lazy("Put it as you would to a colleague."),
        gettext_lazy("Write a WeChat article about Saturday's river clean-up."),
        limits.REQUEST,
        required=True,
    )
    material = fields.text(
        gettext_lazy("Materials to work from"),
        gettext_lazy(
            "Paste notes, messages or tables. Beyond these, the squad has only its library."
        ),
        limit=limits.MATERIAL,
    )
    private = fields.text(
        gettext_lazy("For your eyes only"),
        gettext_lazy("No role ever reads this. You will see it again at the gate."),
        limit=limits.MATERIAL,
    )

    def __init__(
        self, design: Design, data: QueryDict | None = None, initial: dict[str, Any] | None = None
    ) -> None:
        super().__init__(data, initial=initial)
        self.design = design
        # It is not yet validated, so no more of it is read than could be valid.
        pasted = _by_field(as_typed(self["material"].value() or "").strip())
        for name, material in pasted.items():
            title, text = material.title[: limits.NAME], material.text[: limits.MATERIAL]
            pasted[name] = material.but(title=title, text=text)
            self._ask_kind(name, pasted[name])
        if sharers(design):
            if not pasted and not self.is_bound:
                pasted = _by_field("…")  # Ask at once about what is yet to be pasted.
            for name, material in pasted.items():
                self._ask_who_gets(name, material)

    def _ask_kind(self, name: str, material: Material) -> None:
        guess = terms.MATERIAL_KINDS[guess_kind(material.title, material.text)]
        field = fields.material_kind(material.title, guess)
        field.help_text = ""
        self.fields[_KIND + name] = field

    def kinds(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith(_KIND)]

    def _ask_who_gets(self, name: str, material: Material) -> None:
        if is_closed(self.design, material):
            return
        by_name = [terms.stop_name(self.design, r.id) for r in receivers(self.design, material)]
        guess = _("With nobody ticked, it goes by its name to: %(names)s.")
        field = fields.ticks(
            _("Who gets “%(name)s”?") % {"name": material.title},
            guess % {"names": terms.listed(by_name)} if by_name else "",
            {role.id: terms.stop_name(self.design, role.id) for role in sharers(self.design)},
        )
        # Or else it would be left out of the work in silence.
        field.required = is_unread(self.design, material)
        field.error_messages["required"] = _("Tick at least one role, or nobody will read it.")
        self.fields[name] = field

    def who_gets(self) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.startswith(_GIVEN_TO)]

    @classmethod
    def with_uploads(cls, design: Design, posted: QueryDict, uploads: Iterable[Material]) -> Self:
        typed: dict[str, Any] = {name: posted.get(name, "") for name in cls.base_fields}
        typed |= {name: posted.getlist(name) for name in posted if name.startswith(_GIVEN_TO)}
        typed |= {name: posted[name] for name in posted if name.startswith(_KIND)}
        added = (f"=== {material.title} ===\n{material.text}" for material in uploads)
        typed["material"] = "\n\n".join(filter(None, (typed["material"].rstrip(), *added)))
        return cls(design, initial=typed)

    def clean_material(self) -> str:
        text: str = self.cleaned_data["material"]
        materials = _by_field(text).values()
        if len(materials) >= limits.MATERIALS:  # One is the private text's.
            message = _("A task can have at most %(limit)d materials. Merge or delete some first.")
            raise forms.ValidationError(message, params={"limit": limits.MATERIALS - 1})
        for material in materials:
            if len(material.title) > limits.NAME:
                raise forms.ValidationError(
                    _("The heading “%(start)s…” is too long. Use at most %(limit)d characters."),
                    params={"start": material.title[:20], "limit": limits.NAME},
                )
        return text

    def materials(self) -> list[Material]:
        return [
            material.but(
                given_to=tuple(self.cleaned_data.get(name, ())),
                kind=self.cleaned_data.get(_KIND + name),
            )
            for name, material in _by_field(self.cleaned_data["material"]).items()
        ]

    def task(self) -> Task:
        materials = self.materials()
        if private := self.cleaned_data["private"]:
            materials.append(Material(title=_("For your eyes only"), text=private, human_only=True))
        return Task(request=self.cleaned_data["request"], materials=tuple(materials))
