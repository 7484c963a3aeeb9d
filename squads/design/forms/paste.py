"""Pasted text, and the choice of where each part of it goes."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from squads.design import changes, labels
from squads.design.edits import naming, pasting
from squads.design.edits.importing import Importer
from squads.engine.document import limits
from squads.engine.document.squad import Handoff, Role, Squad
from squads.engine.document.terms import HUMAN
from squads.text.files import limits as file_limits
from squads.text.files.documents import read_document
from squads.text.files.results import UnreadableFile
from squads.text.paste import MAX_CHARACTERS, Item, Pasted, PasteTooLong, read_homework
from squads.text.paste.sections import Sections
from squads.wording import terms
from squads.wording.files import problem_text

_LABELS = {**terms.CARD_FIELDS, **terms.PACKET_FIELDS}


class PasteForm(forms.Form):
    pasted: Pasted
    sections: Sections
    file = forms.FileField(
        label=gettext_lazy("Upload your homework"),
        help_text=gettext_lazy("A Word, PDF or text file. The whole homework, or any part of it."),
        required=False,
    )
    text = forms.CharField(
        label=gettext_lazy("Or paste it"),
        help_text=gettext_lazy(
            "Copy them from WeChat, Word, Excel or Markdown, several at once if you like. "
            "Keep the labels, such as “Its one job”."
        ),
        required=False,
        strip=False,  # A table may start with an empty cell.
        widget=forms.Textarea({"rows": 10}),
    )

    def clean_file(self) -> str:
        if not (file := self.cleaned_data["file"]):
            return ""
        try:
            document = read_document(file.name, file.read(file_limits.BYTES + 1))
        except UnreadableFile as error:
            raise forms.ValidationError(problem_text(error.code)) from None
        # The file's text takes the place of the box's, where it can be corrected.
        self.data = {"text": document.text}
        return document.text

    def clean_text(self) -> str:
        if "file" in self.errors:
            return ""
        text = str(self.cleaned_data["text"]).replace("\r\n", "\n")
        try:
            self.pasted, self.sections = read_homework(text)
        except PasteTooLong:
            message = _("Paste at most %(limit)d characters at a time.")
            raise forms.ValidationError(message, params={"limit": MAX_CHARACTERS}) from None
        types = [item.type for item in self.pasted.items]
        if not types and self.sections == Sections():
            message = _(
                "No card or packet was recognised. Start each field with its label and a colon, "
                "as in the example."
            )
            raise forms.ValidationError(message)
        if types.count("role") > limits.ROLES or types.count("handoff") > limits.HANDOFFS:
            message = _("Paste at most %(cards)d cards and %(packets)d packets at a time.")
            raise forms.ValidationError(
                message, params={"cards": limits.ROLES, "packets": limits.HANDOFFS}
            )
        return text


@dataclass(frozen=True)
class Placed:
    item: Item
    field: forms.BoundField
    place: str
    part: Role | Handoff | None  # what is in that place before the paste
    is_guess: bool  # the text does not name that place

    def texts(self) -> Iterator[tuple[object, str, str]]:
        """Each field's label, its pasted text, and the text that this overwrites."""
        for name, text in pasting.texts_of(self.item).items():
            old = getattr(self.part, name, "")
            yield _LABELS[name], text, "" if old == text else old


class Filled(NamedTuple):
    """A part of the homework other than a card or a packet, with what it changes."""

    title: object
    leave_out: forms.BoundField
    lines: list[str]


class PlacesForm(forms.Form):
    """`result` is the squad with each item in its `chosen` place, or else in the guessed one."""

    def __init__(
        self,
        squad: Squad,
        pasted: Pasted,
        chosen: Mapping[str, Any],
        accepted: bool,
        sections: Sections | None = None,
    ) -> None:
        super().__init__(chosen if accepted else None)
        self.result, self._chosen = squad, chosen
        self.placed: list[Placed] = []
        self.filled: list[Filled] = []
        self.importer = importer = Importer(sections or Sections())
        self._place_cards(pasted)
        written = [role.id for role in self.result.roles if role not in squad.roles]
        packets = {at: item for at, item in enumerate(pasted.items) if item.type == "handoff"}
        titles = (pasting.named_ends(self.result, packet) for packet in packets.values())
        flow = partial(importer.flow, keeping=written, titled=[ends for ends in titles if ends])
        self.fill("flow", _("Collaboration diagram"), flow)
        self._place_packets(packets)
        self.fill("extras", _("Tick boxes and notes"), importer.extras)
        self.fill("returns", pgettext("export", "Returns"), importer.returns)
        self.fill("state", labels.LISTS["state"], importer.state)
        self.fill("gate", terms.ENDINGS["human"], importer.gate)

    def fill(self, name: str, title: object, change: Callable[[Squad], Squad]) -> None:
        changed = change(self.result)
        lines = [each.line for each in changes.between(self.result, changed)]
        if lines and self.offer(name, title, lines):
            self.result = changed

    def offer(self, name: str, title: object, lines: list[str]) -> bool:
        """Show a part in the preview. False if the learner has chosen to leave it out."""
        key = f"leave-out-{name}"
        self.fields[key] = forms.BooleanField(label=_("Leave this one out"), required=False)
        self.initial[key] = key in self._chosen
        self.filled.append(Filled(title, self[key], lines))
        return key not in self._chosen

    def _place_cards(self, pasted: Pasted) -> None:
        squad = self.result
        cards = {at: item for at, item in enumerate(pasted.items) if item.type == "role"}
        guesses = pasting.guess_cards(squad, cards)
        for at, card in cards.items():
            is_named = naming.role_named(squad, card.fields.get("name", ""), squad.roles)
            self._place(at, card, _card_places(squad), guesses.get(at, ""), bool(is_named))

    def _place_packets(self, packets: Mapping[int, Item]) -> None:
        named = {at: pasting.named_ends(self.result, packet) for at, packet in packets.items()}
        for at, packet in packets.items():
            taken = [placed.place for placed in self.placed]
            if not named[at]:  # A guess gives way to a title, wherever that stands.
                taken += [pasting.between(*ends) for ends in named.values() if ends]
            guess = pasting.guess_packet(self.result, packet, taken)
            self._place(at, packet, _packet_places(self.result, guess), guess, bool(named[at]))

    def _place(self, at: int, item: Item, places: dict[str, str], guess: str, sure: bool) -> None:
        name = f"place-{at}"
        choices = {"": _("Choose…"), **places, pasting.SKIP: _("Leave this one out")}
        self.fields[name] = forms.ChoiceField(label=_("Put it in"), choices=list(choices.items()))
        place = self.initial[name] = (
            self._chosen[name] if self._chosen.get(name) in choices else guess
        )
        part, is_guess = pasting.part_at(self.result, place), place == guess != "" and not sure
        self.placed.append(Placed(item, self[name], place, part, is_guess))
        self.result = pasting.put(self.result, item, place)

    def clean(self) -> None:
        taken = set()
        for placed in self.placed:
            if placed.place in ("", pasting.SKIP):
                continue
            if placed.place in taken and not placed.place.startswith("new:"):
                self.add_error(placed.field.name, _("Another pasted item already goes there."))
            taken.add(placed.place)
            for problem in _too_long(placed.item):
                self.add_error(placed.field.name, problem)


def _too_long(item: Item) -> Iterator[str]:
    for name, text in pasting.texts_of(item).items():
        limit = limits.NAME if name == "name" else limits.FIELD
        if len(text) > limit:
            message = _("“%(field)s” is over %(limit)d characters. Shorten it in the pasted text.")
            yield message % {"field": _LABELS[name], "limit": limit}


def _card_places(squad: Squad) -> dict[str, str]:
    existing = {f"role:{role.id}": terms.stop_name(squad, role.id) for role in squad.roles}
    new = _("A new card: %(kind)s")
    return existing | {f"new:{kind}": new % {"kind": name} for kind, name in terms.KINDS.items()}


def _packet_places(squad: Squad, guess: str) -> dict[str, str]:
    """Each handoff, and a new one from any role to one that is listed later."""
    places = {pasting.between(*h.ends): terms.path_text(squad, h.ends) for h in squad.handoffs}
    onward = combinations([*(role.id for role in squad.roles), HUMAN], 2)
    for ends in (*onward, *([guess.split(":")[1:]] if guess else [])):
        label = _("A new handoff: %(ends)s") % {"ends": terms.path_text(squad, ends)}
        places.setdefault(pasting.between(*ends), label)
    return places
