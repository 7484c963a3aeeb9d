"""A real figure under the words that the sources use for another of their figures.

A writer may reword anything, so strange words prove nothing. The proof is that the draft names
what a rival figure counts, and says nothing of what this one does.
"""

from collections.abc import Iterator, Sequence

from squads.text.drafts.amounts import Amount, comparable, share_a_table
from squads.text.lexicon import has
from squads.text.numbers.topics import bigrams

_MOST_RIVALS = 200


def mistaken_for(claim: Amount, source: Amount, amounts: Sequence[Amount]) -> Iterator[Amount]:
    """The figures that the claim's words are about, though its value is that of `source`."""
    if source.is_row_total or not _names_its_own_subject(claim):
        return
    said = _said(claim)
    for rival in amounts[:_MOST_RIVALS]:
        if not _could_be_meant(rival, claim, source) or not _is_named(rival, claim, source, said):
            continue
        # In "of 400 lorries, 140 were open", the rival has taken its own words.
        beside = claim.sentence.amounts.get(rival.value, [])[:_MOST_RIVALS]
        if not any(_name(each) & _name(rival) & said for each in beside):
            yield rival


def _names_its_own_subject(claim: Amount) -> bool:
    """A share, a change or one of a series is worded after some other figure."""
    return not (
        claim.family in ("%", "fold")
        or claim.figure.approximate
        or claim.sentence.has("respectively")
        or has("comparing", claim.phrase)
        or has("starting_from", claim.before)
    )


def _name(amount: Amount) -> frozenset[str]:
    """The words of its phrase, or a cell's column and the first cell of its row."""
    return amount.subject | _row_name(amount)


def _row_name(amount: Amount) -> frozenset[str]:
    return frozenset() if amount.is_total else bigrams(amount.row_name)


def _said(claim: Amount) -> frozenset[str]:
    """The claim's name, less a noun that belongs to the figure before it."""
    if not (claim.noun and claim.after.startswith(claim.noun)):
        return _name(claim)
    earlier = claim.sentence.followed_by_a_noun.get(claim.before, ())
    taken = (each.noun for each in earlier if each.figure != claim.figure)
    return _name(claim) - bigrams(next(taken, ""))


def _could_be_meant(rival: Amount, claim: Amount, source: Amount) -> bool:
    # A sum that no text states may count things twice, so it only tells columns apart.
    is_loose_sum = bool(rival.parts) and not share_a_table(source, rival)
    if rival.standing != "result" or rival.is_article or is_loose_sum:
        return False
    is_one_unit = rival.figure.unit == (claim.figure.unit if rival.family else source.figure.unit)
    return rival.value != claim.value and is_one_unit and comparable(claim, rival)


def _is_named(rival: Amount, claim: Amount, source: Amount, said: frozenset[str]) -> bool:
    ours, theirs = _name(source), _name(rival)
    is_one_noun = len(claim.noun) > 1 and claim.noun == rival.noun
    if not ours - theirs or (ours - theirs) & said or not (theirs - ours) & said:
        return False
    if 2 * len(theirs & said) < len(theirs) and not is_one_noun:
        return False
    if rival.is_cell:
        is_in_column = rival.before == source.before or bool(rival.subject & said)
        if not (is_in_column and _row_name(rival) & claim.sentence.bigrams):
            return False
    if share_a_table(source, rival):
        return True
    if source.statement is rival.statement:
        return _is_told_apart(source, rival) or theirs <= said
    # Across texts, one thing may go by two names, which then mostly share a character.
    own_characters = set("".join(ours)) - set("".join(theirs))
    if source.noun:
        return not set(source.noun) & own_characters & set(claim.phrase)
    return not set("".join(ours)) & set(claim.phrase)


def _is_told_apart(source: Amount, rival: Amount) -> bool:
    """In "180 kg of clothes, with 120 kg given away", the second figure is of clothes too."""
    if source.passage == rival.passage and not source.clause.has("listing"):
        return False
    return bool(source.noun) or source.value > rival.value
