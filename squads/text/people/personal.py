"""All the personal data in a text: each finder's results, brought together."""

from collections.abc import Iterator
from dataclasses import replace

from squads.text.labels import Label, Risk
from squads.text.lexicon import fold, pattern, remember
from squads.text.people.accounts import find_accounts
from squads.text.people.addresses import find_addresses, find_emails, find_listed_addresses
from squads.text.people.familiar_names import find_familiar_names
from squads.text.people.identifiers import find_numbers
from squads.text.people.known import Known, key_of
from squads.text.people.listed_names import find_fellows, find_listed_names
from squads.text.people.masks import find_masks
from squads.text.people.name_shapes import is_evident
from squads.text.people.names import find_names
from squads.text.people.wrapping import Wrap, find_wraps
from squads.text.spans import apart, overlaps

_NAME_REACH = 12  # a name, and the words that announce it


@remember  # a squad's revisions repeat nearly all of their texts
def find_personal(text: str) -> tuple[Risk, ...]:
    """All that is masked as personal, in order: what identifies somebody, and familiar names."""
    found = find_identifying(text)
    familiar = [
        name for name in find_familiar_names(text) if not overlaps(found, name.start, name.end)
    ]
    if not familiar:
        return found
    repeats = Known(name.quote for name in familiar).places(text)
    familiar += [Risk(each.quote, each.start, each.end, "name", sure=False) for each in repeats]
    return apart([*found, *(n for n in familiar if not overlaps(found, n.start, n.end))])


def values_in(text: str) -> list[tuple[Label, str]]:
    """Each value to mask wherever it stands. 王阿姨 is one even where a list read it as 王阿."""
    return [(each.label, each.quote) for each in (*find_personal(text), *find_familiar_names(text))]


@remember  # both masking and the reading of risks ask
def find_identifying(text: str) -> tuple[Risk, ...]:
    """Full names, homes, accounts, and people's own phone and ID numbers, in order."""
    wraps = list(find_wraps(text))
    numbers = [number for number in find_numbers(text) if number.sure]
    homes = [*find_listed_addresses(text), *find_addresses(text), *_wrapped_homes(text, wraps)]
    values = apart([*numbers, *find_emails(text), *find_accounts(text), *homes])
    masks = find_masks(text)
    names = [name for name in _names(text, wraps) if not overlaps(values, name.start, name.end)]
    return apart(each for each in (*values, *names) if not overlaps(masks, each.start, each.end))


def _names(text: str, wraps: list[Wrap]) -> tuple[Risk, ...]:
    """Every name and each repeat of it. A name that is sure in one place is sure in all."""
    in_prose = list(find_names(text))
    whole = apart([*find_listed_names(text), *find_fellows(text, in_prose), *in_prose])
    found = apart([*whole, *_wrapped_names(text, wraps, whole)])
    if not found:
        return ()
    sure = {key_of(name.quote) for name in (*found, *in_prose) if name.sure}
    repeats = Known(name.quote for name in found).places(text)
    others = [Risk(each.quote, each.start, each.end, "name") for each in repeats]
    names = apart([*found, *others])
    return tuple(replace(name, sure=key_of(name.quote) in sure) for name in names)


def _wrapped_homes(text: str, wraps: list[Wrap]) -> Iterator[Risk]:
    for wrap in wraps:
        if not _starts_afresh(wrap):
            homes = (home for home in find_addresses(wrap.joined) if home.end > wrap.at)
            yield from (wrap.placed(text, home) for home in homes)


def _wrapped_names(text: str, wraps: list[Wrap], whole: tuple[Risk, ...]) -> Iterator[Risk]:
    """Names cut in two by a line break. A line that starts with a whole name continues none."""
    starts = {name.start for name in whole}
    for wrap in wraps:
        if wrap.end in starts or _starts_afresh(wrap):
            continue
        near = wrap.within(_NAME_REACH)
        for name in find_names(near.joined):
            if near.cuts(name) and (name.sure or is_evident(name.quote)):
                yield near.placed(text, name)


def _starts_afresh(wrap: Wrap) -> bool:
    """Whether the second line opens with a label or the number of a list item."""
    return pattern("{fresh_line}").match(fold(wrap.joined), wrap.at) is not None
