"""What is worked out once for a record belongs to that record alone."""

import pickle

from squads import starters
from squads.engine.document.base import once
from squads.engine.document.squad import Design
from squads.engine.privacy.visibility import held_back, is_for_people


def test_the_work_is_done_once_for_each_record_and_argument():
    done = []
    work = once(lambda design, word: done.append((design.module, word)))
    one, other = Design(module="M1"), Design(module="M2")
    for design, word in [(one, "a"), (one, "a"), (one, "b"), (other, "a"), (one, "b")]:
        work(design, word)
    assert done == [("M1", "a"), ("M1", "b"), ("M2", "a")]


def test_a_changed_copy_is_asked_afresh():
    squad = starters.worked("M3", "en")
    assert "personal" in held_back(squad)
    assert not is_for_people(squad, "facts")
    rows = (row for row in squad.state if row.holds != "personal")
    closed = tuple(row.but(tier="human") for row in rows)
    for copy in (squad.but(state=closed), squad.model_copy(update={"state": closed})):
        assert "personal" not in held_back(copy)
        assert is_for_people(copy, "facts")


def test_the_results_are_no_part_of_the_record():
    squad = starters.worked("M3", "en").but()
    before = squad.but()
    held_back(squad)
    assert squad == before
    assert squad.model_dump() == before.model_dump()
    assert pickle.dumps(squad) == pickle.dumps(before)
