"""Masking a query before it leaves for a search service."""

import re

from squads.engine.document.base import texts_in
from squads.engine.privacy.masking import Redactor, masker_for
from squads.engine.privacy.visibility import PRIVATE
from squads.engine.runner.state import State
from squads.library.tools.faults import ToolFault
from squads.text.numbers.figures import find_figures
from squads.text.numbers.units import MONEY
from squads.text.people.masks import find_masks, mask
from squads.text.people.personal import find_personal
from squads.text.spans import replace

LONGEST = 200  # characters


def masked_query(query: str, state: State, known: object) -> str:
    """Mask personal data and sums, even those that the role may read. Raises `ToolFault`.

    Among key words, a name has lost the sentence that showed it to be one. So every name is also
    sought that is in `known`, the records that the role was given.
    """
    if len(query) > LONGEST:
        raise ToolFault("too_long")
    language = state.design.language
    values = [(each.label, each.quote) for text in texts_in(known) for each in find_personal(text)]
    others = Redactor(values, state.design.masks, language).places(query)
    query = masker_for(state.reading, language).mask(query, PRIVATE, others)
    query = _without_sums(query, state)
    if not re.search(r"\w", replace(query, ((each, "") for each in find_masks(query)))):
        raise ToolFault("only_private")
    return query


def _without_sums(query: str, state: State) -> str:
    """Any sum of money, and a task's own even without its unit: 12500 for 12,500 元."""
    risks = (risk for risk in state.reading.risks if risk.label == "finance")
    own = {figure.value for risk in risks for figure in find_figures(risk.quote)}
    figures = (figure for source in state.reading.sources for figure in find_figures(source.text))
    own |= {figure.value for figure in figures if figure.unit in MONEY}
    sums = (
        figure
        for figure in find_figures(query)
        if figure.unit in MONEY or (not figure.unit and figure.value in own)
    )
    return replace(query, ((figure, mask("finance", state.design.language)) for figure in sums))
