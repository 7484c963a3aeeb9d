"""A checker's findings return work only through a reviewer, and its prompt says so."""

import pytest

from squads import starters
from squads.engine.judging.trial import rehearse
from squads.llm.prompts import turn_prompt
from tests.engine.builders import sound_squad, task

OVERHEATED = "净滩活动取得空前成功，史无前例！"
TO_THE_CHECKER = ("controller>evidence", "evidence>writer", "writer>checker")
CONDITION = {"en": "Only if a reviewer comes after you", "zh-Hans": "你后面有审核角色时"}


@pytest.mark.parametrize("language", starters.LANGUAGES)
def test_a_checker_with_no_reviewer_after_it_is_promised_no_return(language):
    squad = sound_squad(*TO_THE_CHECKER, "checker>human", returns={"tone": ["writer"]}).but(
        language=language
    )
    state = rehearse(squad, task(planted_draft=OVERHEATED))
    assert state.open_findings
    assert (state.rounds, state.arrival.escalated) == ((), True)
    assert CONDITION[language] in turn_prompt(state.latest["checker"].view)[0]["content"]


def test_a_reviewer_after_it_returns_its_findings():
    squad = sound_squad(
        *TO_THE_CHECKER, "checker>reviewer", "reviewer>human", returns={"tone": ["writer"]}
    )
    roles = (role.but(checks=()) if role.kind == "reviewer" else role for role in squad.roles)
    state = rehearse(squad.but(roles=tuple(roles)), task(planted_draft=OVERHEATED))
    assert "writer" in state.rounds[0].targets
