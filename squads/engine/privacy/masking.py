"""Private values swapped for masks such as [电话1]: the risk shows and the value does not."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from decimal import Decimal

from squads.engine.document.checks import CHECK_FOR
from squads.engine.document.masks import with_choices
from squads.engine.document.reading import NOTHING_FOUND, Found, QuotedRisk, Reading, risks_of
from squads.engine.document.squad import Corrections, Design, Masks, Task
from squads.engine.document.terms import PERSONAL_VALUES, Language, RiskLabel
from squads.text.labels import Risk
from squads.text.lexicon import remember_more
from squads.text.numbers.figures import Figure, find_figures, find_sums
from squads.text.numbers.units import MONEY
from squads.text.people.familiar_names import find_familiar_names, is_familiar
from squads.text.people.known import Known, Place, key_of
from squads.text.people.masks import find_numbers, mask, mask_numbers
from squads.text.people.name_shapes import is_everyday_word
from squads.text.people.personal import find_identifying, find_personal, values_in
from squads.text.spans import Span, apart, overlaps, replace
from squads.text.tasks.risks import find_finances

Value = tuple[RiskLabel, str]
Finder = Callable[[str], tuple[Risk, ...]]

_NO_CHOICES = Masks()
_LEAST_BARE_SUM = 100  # A smaller number with no unit is as likely to count something else.


class Masker:
    """The private values of one task. A value gets the same mask wherever it appears."""

    def __init__(
        self,
        values: Iterable[Value],
        language: Language,
        numbers: Iterable[Value] = (),
        masks: Masks = _NO_CHOICES,
        familiar: Iterable[Value] = (),
    ) -> None:
        """Phone and ID `numbers`, and the words that the owner added, are masked for everyone.

        The `familiar` names are numbered last, since stored runs hold masks numbered without them.
        """
        self.language = language
        values, numbers, familiar = list(values), list(numbers), list(familiar)
        self._values = [*values, *familiar]
        self._numbers = [value for _, value in numbers]
        self._chosen = [word.text for word in masks.added]
        self._known: dict[frozenset[str], Known] = {}
        self._masks: dict[str, str] = {}
        self._behind: dict[str, str] = {}
        counts = Counter[RiskLabel]()
        chosen = [(word.label, word.text) for word in masks.added]
        for label, value in (*values, *numbers, *chosen, *familiar):
            if (key := key_of(value)) not in self._masks:
                counts[label] += 1
                self._masks[key] = mask(label, language, counts[label], value)
                self._behind[self._masks[key]] = key
                # Stored runs call every contact a phone, so all contacts are numbered as one.
                self._behind[mask(label, language, counts[label])] = key
        sums = (value for label, value in self._values if label == "finance")
        self._sums = {value: self._masks[key_of(value)] for value in sums}

    @property
    def values(self) -> Mapping[str, str]:
        """Each mask with the value behind it, for the person at the gate alone."""
        return self._behind

    def mask(self, text: str, classes: Collection[str] = (), others: Iterable[Risk] = ()) -> str:
        """Mask these private classes, all that is masked for everyone, and some `others`.

        It is one pass, or a phone number's mask would break up the email address that holds it.
        """
        if (wanted := frozenset(classes)) not in self._known:
            private = [value for label, value in self._values if CHECK_FOR[label] in wanted]
            self._known[wanted] = Known((*private, *self._numbers), self._chosen)
        places = _places_of(self._known[wanted], text, is_personal="personal" in wanted)
        changes: list[tuple[Span, str]] = [(place, self._masks[place.key]) for place in places]
        for other in others:
            own = self._masks.get(key_of(other.quote))
            changes.append((other, own or mask(other.label, self.language, value=other.quote)))
        masked = _cover(text, changes)
        if "finance" in wanted:
            masked = _without_equal_sums(masked, self._sums)
        return mask_numbers(masked, self.language)


class Redactor:
    """Masks all that is personal in any text of a squad, for anyone but its owner.

    Its masks have no numbers, since nothing restores them.
    """

    def __init__(
        self,
        values: Iterable[Value],
        masks: Masks,
        language: Language,
        title: str = "",
        find: Finder | None = None,
    ) -> None:
        """Quoted alone, a name loses the words that showed it to be one, so give its value.

        `find` gives what `private_in` would, perhaps from a store.
        """
        self._find = find or private_in
        self.language, self._masks, self._title = language, masks, title
        known = {value: label for label, value in values}
        self._labels = {key_of(value): label for value, label in known.items()}
        self._known = Known(known)
        # A card is not made from the materials, so its 许可 is a permit whoever is called 许可.
        self._known_in_cards = Known(value for value in known if not is_everyday_word(value))

    def places(self, text: str, *, is_a_card: bool = False) -> tuple[Risk, ...]:
        """What will be hidden, in order and apart."""
        known = (self._known_in_cards if is_a_card else self._known).places(text)
        repeats = [Risk(at.quote, at.start, at.end, self._labels[at.key]) for at in known]
        # A role may be called 小林, and a squad may go by its maker's name, as 周老师的样板 does.
        is_a_label = text == self._title or (is_a_card and is_familiar(text))
        found = (*find_numbers(text), *find_identifying(text)) if is_a_label else self._find(text)
        return apart(with_choices(text, (*found, *repeats), self._masks))

    def mask(self, text: str, *, is_a_card: bool = False) -> str:
        places = self.places(text, is_a_card=is_a_card)
        masked = replace(text, ((place, self.mask_of(place)) for place in places))
        return mask_numbers(masked, self.language)

    def mask_of(self, place: Risk) -> str:
        return mask(place.label, self.language, value=place.quote)


@remember_more  # The finders' own caches hold less than a library, which takes seconds to read.
def private_in(text: str) -> tuple[Risk, ...]:
    return (*find_numbers(text), *find_personal(text))


@remember_more  # It takes seconds for a library, which outlasts many edits of its squad.
def sums_in(text: str) -> tuple[Risk, ...]:
    """Each of a document's own sums wherever it stands, and however it is written there."""
    written = [value for _label, value in private_values(find_finances(text))]
    same = tuple(Known(written).places(text))
    figures = (figure for value in written for figure in find_figures(value))
    amounts = {figure.value for figure in figures if _may_be_a_sum(figure)}
    equal = filter(_may_be_a_sum, find_sums(text, amounts) if amounts else ())
    places = apart([*same, *(each for each in equal if not overlaps(same, each.start, each.end))])
    return tuple(Risk(each.quote, each.start, each.end, "finance") for each in places)


@remember_more  # asked at every turn
def masker_for(reading: Reading, language: Language) -> Masker:
    # These include the numbers that a correction called harmless.
    numbers = (each for source in reading.sources for each in find_numbers(source.text))
    texts = [text for source in reading.sources for text in (source.title, source.text)]
    familiar = _familiar_values(texts, reading.masks, reading.corrections)
    values = (each for each in private_values(reading.risks) if not each[1].startswith("["))
    return Masker(values, language, _as_values(numbers), reading.masks, familiar)


def private_values(
    risks: Iterable[Risk | QuotedRisk], classes: Collection[str] = ("personal", "finance")
) -> Iterator[Value]:
    """What there is to mask in these risks: each personal value, and each figure of a sum."""
    for risk in risks:
        if risk.label == "finance" and "finance" in classes:
            yield from (("finance", figure.quote) for figure in find_figures(risk.quote))
        elif risk.label in PERSONAL_VALUES and "personal" in classes:
            yield risk.label, risk.quote


def personal_values(design: Design, task: Task, found: Found = NOTHING_FOUND) -> Iterator[Value]:
    """The names, homes and contact details of a task, its planted draft included."""
    values = list(_as_values(risks_of(design, task, found)))
    for said in task.corrections.risks if task.corrections else ():
        if said.present:
            values.append((said.label, said.quote.strip()))
    texts = [
        text for each in task.materials if not each.human_only for text in (each.title, each.text)
    ]
    texts += [task.request, task.planted_draft or ""]
    values += _familiar_values(texts, design.masks, task.corrections)
    for label, value in values:
        if label in PERSONAL_VALUES and value and not value.startswith("["):
            yield label, value


def mask_numbered(text: str, language: Language) -> str:
    """A text as a role would get it, with each personal value under a mask of its own."""
    found = sorted((*find_personal(text), *find_numbers(text)), key=lambda each: each.start)
    return Masker(_as_values(found), language).mask(text, {"personal"})


def mask_incoming(text: str, reading: Reading, design: Design, classes: Collection[str]) -> str:
    """Mask a text that joins a run on its way, and so may name people whom the task does not."""
    others: tuple[Risk, ...] = ()
    if "personal" in classes:
        others = Redactor(values_in(text), design.masks, design.language).places(text)
    return masker_for(reading, design.language).mask(text, classes, others)


def without_values(text: str, values: Iterable[Value], language: Language) -> str:
    """Mask each value where it stands as itself, and not as a piece of something else."""
    labels = {value: label for label, value in values}
    masks = {key_of(value): mask(label, language, value=value) for value, label in labels.items()}
    is_personal = any(label in PERSONAL_VALUES for label in labels.values())
    places = _places_of(Known(labels), text, is_personal=is_personal)
    masked = _cover(text, ((place, masks[place.key]) for place in places))
    sums = {value: mask(label, language) for value, label in labels.items() if label == "finance"}
    return _without_equal_sums(masked, sums)


def _places_of(known: Known, text: str, *, is_personal: bool) -> Iterator[Place]:
    """Each repeat of a known value, and each place where the reader finds one.

    A repeat must stand as a word of its own. What the reader finds is hidden however it stands,
    since the preview says so.
    """
    yield from known.places(text)
    for found in (*find_numbers(text), *(find_personal(text) if is_personal else ())):
        if found.quote in known:
            yield Place(found.quote, found.start, found.end, key_of(found.quote))


def _cover(text: str, changes: Iterable[tuple[Span, str]]) -> str:
    """Put masks in place of spans. Where two overlap, no part of either is left."""
    pieces, reached = [], 0
    for span, shown in sorted(changes, key=lambda change: (change[0].start, -change[0].end)):
        if span.end > reached:
            pieces += [text[reached : span.start], shown]
            reached = span.end
    return "".join([*pieces, text[reached:]])


def _without_equal_sums(text: str, masks: Mapping[str, str]) -> str:
    """Mask these sums however they are written: 3480 元 is also ¥3,480.00 and 三千四百八十元."""
    by_value: dict[Decimal, str] = {}
    for written, shown in masks.items():
        for figure in filter(_may_be_a_sum, find_figures(written)):
            by_value.setdefault(figure.value, shown)
    if not by_value:
        return text
    found = filter(_may_be_a_sum, find_sums(text, by_value))
    return replace(text, ((each, by_value[each.value]) for each in found))


def _may_be_a_sum(figure: Figure) -> bool:
    return figure.unit in MONEY or (not figure.unit and figure.value >= _LEAST_BARE_SUM)


def _familiar_values(
    texts: Iterable[str], masks: Masks, corrections: Corrections | None
) -> Iterator[Value]:
    """Names such as 老李, which are masked though they are no risk, unless the owner says not."""
    said = corrections.risks if corrections else ()
    freed = {*masks.freed, *(each.quote.strip() for each in said if not each.present)}
    for text in texts:
        yield from _as_values(name for name in find_familiar_names(text) if name.quote not in freed)


def _as_values(found: Iterable[Risk]) -> Iterator[Value]:
    return ((each.label, each.quote) for each in found)
