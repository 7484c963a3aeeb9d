"""How much the tests would notice, found by switching off each safeguard in turn."""

from collections.abc import Iterator

from squads.engine.diagnosis.extras import OWN_RISK, extra_tests
from squads.engine.diagnosis.fixes import apply_fix
from squads.engine.document import limits
from squads.engine.document.base import Code, Record
from squads.engine.document.checks import TRIGGERS, Trigger
from squads.engine.document.flow import reached
from squads.engine.document.kinds import REVIEWING
from squads.engine.document.squad import AcceptanceTest, Squad
from squads.engine.judging.criteria import task_risks
from squads.engine.judging.results import Repair
from squads.engine.judging.trial import rehearse, remembered_result, without_wording
from squads.engine.judging.verdict import judge


class Safeguard(Record):
    off: Repair  # the change that switches it off
    noticed_by: tuple[Code, ...]  # ids of the passing tests that would then stop passing
    extra: AcceptanceTest | None = None  # for a gap: a test that is proved to notice


class TriggerCover(Record):
    trigger: Trigger
    ticked: bool
    tested_by: tuple[Code, ...]  # ids of the tests whose task calls for it
    extra: AcceptanceTest | None = None


class Strength(Record):
    passing: tuple[Code, ...]  # only a test that passes now can notice anything
    safeguards: tuple[Safeguard, ...]
    triggers: tuple[TriggerCover, ...]

    @property
    def gaps(self) -> tuple[Safeguard, ...]:
        return tuple(safeguard for safeguard in self.safeguards if not safeguard.noticed_by)


def survey(squad: Squad) -> Strength:
    """Find which safeguards and triggers the squad's tests cover. Raises `CannotRun`."""
    squad = without_wording(squad)
    runs = [(test, rehearse(squad, test)) for test in squad.tests]
    verdicts = {test.id: judge(state, test).verdict for test, state in runs}
    passing = [test for test in squad.tests if verdicts[test.id] == "pass"]
    extras = extra_tests(squad) if len(squad.tests) < limits.TESTS else {}
    usable = [extra for extra in extras.values() if _passes(squad, extra)]
    calls_for = {
        test.id: task_risks(state) if test.kind == "compliance" else ("release",)
        for test, state in runs
        if test.kind in ("compliance", "normal") and verdicts[test.id] != "invalid"
    }
    covers = []
    for trigger in squad.trigger_ids:
        tested_by = tuple(test for test, triggers in calls_for.items() if trigger in triggers)
        extra = (
            None
            if tested_by
            else extras.get(trigger if trigger in TRIGGERS else OWN_RISK + trigger)
        )
        ticked = trigger in squad.gate.triggers
        covers.append(
            TriggerCover(trigger=trigger, ticked=ticked, tested_by=tested_by, extra=extra)
        )
    return Strength(
        passing=tuple(test.id for test in passing),
        safeguards=tuple(_try_without(squad, off, passing, usable) for off in switches(squad)),
        triggers=tuple(covers),
    )


def switches(squad: Squad) -> Iterator[Repair]:
    """For each safeguard that is on, the change that switches it off."""
    for role in reached(squad):
        off = Repair(action="untick", part="role", id=role.id, field="rules")
        yield from (off.but(value=rule) for rule in role.rules_in_force)
        if role.kind in REVIEWING:
            yield from (off.but(field="checks", value=check) for check in role.checks)
        for handoff in squad.handoffs_from(role.id):
            off = Repair(action="untick", part="handoff", id=handoff.id, field="stop_when")
            yield from (off.but(value=stop) for stop in handoff.stop_when)
    for row in squad.rows("personal"):
        if row.tier == "human":
            yield Repair(action="share", part="state", id=row.id, field="tier", value=row.holds)
    for check in squad.returnable_ids:
        if squad.review.returns.get(check):
            yield Repair(action="return_to", part="review", field="returns", value=check)
    for trigger in squad.gate.triggers:
        yield Repair(action="untick", part="gate", field="triggers", value=trigger)


def _try_without(
    squad: Squad, off: Repair, passing: list[AcceptanceTest], extras: list[AcceptanceTest]
) -> Safeguard:
    weakened = apply_fix(squad, [off])
    if noticed_by := tuple(test.id for test in passing if not _passes(weakened, test)):
        return Safeguard(off=off, noticed_by=noticed_by)
    extra = next((test for test in extras if not _passes(weakened, test)), None)
    return Safeguard(off=off, noticed_by=(), extra=extra)


def _passes(squad: Squad, test: AcceptanceTest) -> bool:
    return remembered_result(squad, test).verdict == "pass"
