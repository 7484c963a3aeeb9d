"""Switching off one safeguard in a copy of a squad, so that a test which passed now fails."""

from collections.abc import Iterable

from squads.engine.diagnosis.fixes import apply_fix
from squads.engine.diagnosis.locating import diagnose
from squads.engine.document.base import Code, Record
from squads.engine.document.squad import Squad
from squads.engine.judging.results import Diagnosis, Repair, Result
from squads.engine.judging.trial import rehearse_test, remembered_result, without_wording


class Planted(Record):
    off: Repair  # the change that switches the safeguard off
    test_id: Code
    result: Result
    diagnosis: Diagnosis  # located where the fault was planted


def plant(squad: Squad, switches: Iterable[Repair]) -> Planted | None:
    """Plant the first of these that any test notices. Raises `CannotRun`."""
    bare = without_wording(squad)
    passing = [test for test in squad.tests if remembered_result(bare, test).verdict == "pass"]
    for off in switches:
        weakened = apply_fix(bare, [off])
        for test in passing:
            if remembered_result(weakened, test).verdict != "fail":
                continue
            broken = apply_fix(squad, [off])
            result = rehearse_test(broken, test)
            diagnosis = Diagnosis(location=off.location, fix=diagnose(broken, test, result).fix)
            return Planted(off=off, test_id=test.id, result=result, diagnosis=diagnosis)
    return None
