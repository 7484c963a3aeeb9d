"""Whether a draft's figure and a source's count the same thing."""

from itertools import product

from squads.text.drafts.amounts import Amount, comparable
from squads.text.drafts.arithmetic import sums
from squads.text.drafts.evidence import Evidence
from squads.text.drafts.folded import FoldedText
from squads.text.lexicon import has, words
from squads.text.numbers.dates import agree
from squads.text.numbers.topics import bigrams
from squads.text.numbers.units import DURATIONS

_MOST_RIVALS = 200
_LONGEST_NOUN = 4
# People and occasions go by too many names for a new one to prove anything.
_NOT_THINGS = ("person", "visit", "household", "count", "occasion", "%", *DURATIONS)


def affinity(claim: Amount, source: Amount) -> int:
    """How much their wording has in common. 0 is nothing, and 1 little more than the unit."""
    shared = (claim.subject | claim.row_subject) & _wording(source)
    same_unit = claim.figure.unit == source.figure.unit != ""
    return 2 * len(shared) + _share_a_noun(claim, source) + same_unit


def is_spoken_of(source: Amount, claim: Amount, context: frozenset[str]) -> bool:
    """Whether the claim, or the bigrams of its paragraph, have any of the source's wording."""
    return not context.isdisjoint(_wording(source)) or _share_a_noun(claim, source)


def _wording(source: Amount) -> frozenset[str]:
    return (
        source.subject if source.is_total or not source.row else source.subject | source.row_subject
    )


def _share_a_noun(claim: Amount, source: Amount) -> bool:
    return bool(claim.noun) and not set(claim.noun).isdisjoint(source.noun)


def fits(claim: Amount, source: Amount) -> bool:
    """Whether the source's figure is in a unit that could bear out the claim."""
    if is_of_other_things(claim, source):
        return False
    if source.noun and claim.family == "person" and source.noun in claim.after:
        return True  # 500个居民捐的布袋 counts bags
    if claim.family == "person" and source.sentence.has("one_each"):
        return True  # one questionnaire or vote each
    # People counted at several sessions add up to visits.
    return comparable(claim, source) or (claim.family, source.family) == ("visit", "person")


def is_of_other_things(claim: Amount, source: Amount) -> bool:
    """Whether two small counts have only a classifier in common, as 三个阶段 and 三个社区."""
    if claim.outline:
        return claim.outline not in source.phrase
    general = words("general_classifier")
    if not (general.fullmatch(claim.figure.unit) and general.fullmatch(source.figure.unit)):
        return False
    ours, theirs = _counted(claim), _counted(source)
    if not (claim.is_handful and ours and theirs):
        return False
    # People go by many names, and some words do for anything.
    is_vague = any(
        has(key, noun) for key in ("generic_noun", "pet_name") for noun in (ours, theirs)
    )
    if is_vague or (has("people_noun", ours) and has("people_noun", theirs)):
        return False
    is_named = ours in source.passage.quote or theirs in claim.passage.quote
    return not is_named and set(ours).isdisjoint(theirs) and not _share_a_day(claim, source)


def _share_a_day(a: Amount, b: Amount) -> bool:
    """The same count on the same day is no chance."""
    return any(agree(ours, theirs) for ours, theirs in product(a.clause.dates, b.clause.dates))


def _counted(amount: Amount) -> str:
    """Its noun, or a few words that end its phrase, since the tagger takes 回收点 for a verb."""
    after = amount.after.strip()
    return amount.noun or (after if 1 < len(after) <= _LONGEST_NOUN else "")


def belongs_elsewhere(claim: Amount, source: Amount, evidence: Evidence) -> bool:
    """Whether the source shows that the draft has put this figure to another thing."""
    return (
        _names_another_row(claim, source, evidence)
        or _names_another_figure(claim, source, evidence)
        or names_another_thing(claim, source, evidence)
    )


def _around(claim: Amount) -> tuple[FoldedText, ...]:
    """Its sentence, and the words that lead to it, which for a cell are its column's heading."""
    return claim.sentence, FoldedText(claim.before)


def _is_an_item(claim: Amount) -> bool:
    """In a list, each item names its own row or thing."""
    return "、" in claim.clause and not any(each.has("respectively") for each in _around(claim))


def _names_another_row(claim: Amount, source: Amount, evidence: Evidence) -> bool:
    if source.table is None or source.is_total or not source.row:
        return False
    own = source.row_name
    column = (each for each in evidence.stated[:_MOST_RIVALS] if _share_a_column(source, each))
    others = [each.row_name for each in column if each.value != source.value]
    said = (FoldedText(claim.phrase + claim.row),) if _is_an_item(claim) else _around(claim)
    if any(own in each for each in said) or has("comparing", claim.phrase) or not others:
        return False
    distinct = bigrams(own) - bigrams(" ".join(others))
    is_other_named = any(other and other in f"{claim.phrase} {claim.row}" for other in others)
    return is_other_named and not any(distinct & each.bigrams for each in said)


def _share_a_column(a: Amount, b: Amount) -> bool:
    return (a.source, a.table, a.before) == (b.source, b.table, b.before) and not b.is_total


def _names_another_figure(claim: Amount, source: Amount, evidence: Evidence) -> bool:
    """The sources have a figure of their own for the draft's noun, and this one is another's."""
    if len(claim.noun) < 2 or not source.noun or claim.noun in source.phrase:
        return False
    said = (FoldedText(claim.phrase),) if _is_an_item(claim) else _around(claim)
    if any(set(source.noun) & each.characters or source.subject & each.bigrams for each in said):
        return False
    return any(
        each.noun == claim.noun and comparable(claim, each) and each.standing == "result"
        for each in evidence.amounts[:_MOST_RIVALS]
    )


def names_another_thing(claim: Amount, source: Amount, evidence: Evidence) -> bool:
    """The draft counts a thing that no source mentions, and this figure is of something else."""
    ours, theirs = claim.noun, source.noun or ("" if source.is_total else source.row_name)
    if len(ours) < 2 or claim.family in _NOT_THINGS or bigrams(ours) & evidence.bigrams:
        return False
    if any(has(key, ours) for key in ("generic_noun", "people_noun", "pet_name")):
        return False
    telling = set(words("weak_character").sub("", ours))
    if telling & source.clause.characters or telling & set(source.before):
        return False
    if len(theirs) < 2 or has("generic_noun", theirs):
        # Then only another classifier shows it, as 2100册 for 2100件.
        return claim.figure.unit != source.figure.unit and source.figure.unit not in ("", "个")
    if set(theirs) & set(claim.phrase):
        return False
    return not any(theirs in each or sums.is_named_in(source, each) for each in _around(claim))
