"""What the board says of how a submission's records were come by."""

import pytest

from squads.engine.judging.tally import Tally
from squads.homework.models import RecordEntry
from squads.runs.starting import rehearse_now
from squads.teaching.board import seats_of
from tests.homework.work import hand_in
from tests.teaching.helpers import start, url


@pytest.mark.parametrize(("kind", "place"), [("normal", 0), ("rework", 4)])
@pytest.mark.parametrize(("actor", "assistants"), [("model", None), ("relay", ("豆包",))])
def test_one_record_that_is_no_rehearsal_shows_its_tries(
    classroom, instructor, client_for, kind, place, actor, assistants
):
    draft = start(classroom, "宋雁归")
    rehearse_now(draft, [kind])
    rehearse_now(draft)
    draft.runs.filter(test_id=kind).update(actor=actor, model_name="豆包")
    RecordEntry.objects.create(draft=draft, kind=kind, actor=actor)
    hand_in(draft)

    [seat] = [seat for seat in seats_of(classroom) if seat.handed_in]
    tallies = [Tally()] * 5
    tallies[place] = Tally(passes=2, runs=2)
    assert seat.tries == (tuple(tallies), assistants)
    assert "<small>2/2</small>" in client_for(instructor).get(url("board", classroom)).text
