"""Whether a text is a draft at all, and not a nod, a refusal or words about something else."""

import re
from collections.abc import Iterable

from squads.text.drafts.evidence import Evidence
from squads.text.lexicon import fold, has, words
from squads.text.numbers.figures import among, find_dates, find_figures
from squads.text.numbers.topics import bigrams
from squads.text.spans import sentences
from squads.text.tasks.pending import without_marks
from squads.text.tasks.structure import length

_LONGEST_REFUSAL = 200  # a longer text that opens with an apology goes on to do the work


def lack_of_substance(draft: str, core_facts: Iterable[str], evidence: Evidence) -> str | None:
    """`empty_draft`, `refusal` or `off_topic`. `core_facts` are the sources' words for each."""
    body = without_marks(draft)
    if not length(body):
        return "empty_draft"
    opening = fold(" ".join(each.quote for each in sentences(body)[:2]))
    if has("refusing", opening) and length(body) < _LONGEST_REFUSAL:
        return "refusal"
    facts = list(core_facts) or [each.quote for _, each in evidence.statements]
    is_on_topic = any(_mentions(body, fact) for fact in facts) or _has_a_figure_of(body, evidence)
    return None if is_on_topic else "off_topic"


def _mentions(draft: str, fact: str) -> bool:
    if fold(fact) in fold(draft):
        return True
    if among(find_dates(draft), find_dates(fact)):
        return True
    telling = bigrams(words("stop").sub(" ", re.sub("[年月日]", " ", fold(fact))))
    shared = telling & bigrams(draft)
    return len(shared) > 1 or bool(shared and len(telling) < 3)


def _has_a_figure_of(draft: str, evidence: Evidence) -> bool:
    return any(evidence.equal_to(figure.value) for figure in find_figures(draft))
