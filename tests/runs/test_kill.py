"""A real site, killed in the middle of a burst of runs."""

from tests.waiting import wait_until

QUEUE_A_BURST = """
from squads import starters
from squads.design import drafts
from squads.runs import starting
from workbench.classroom.models import User

owner = User.objects.create(username="learner")
starting.start_tests(drafts.create(owner, None, starters.worked("M3", "zh-Hans")), times=30)
"""
UNFINISHED = "SELECT count(*) FROM runs_run WHERE status != 'done'"
STORED = """
from squads.runs.models import Run
for run in Run.objects.all():
    played = [step.id for step in run.state.steps]
    print(run.verdict, played == [step.turn_id for step in run.read_steps()])
"""


def test_after_a_kill_every_run_ends_with_each_step_stored_once(site, migrated):
    def unfinished():
        return site.query(UNFINISHED)[0][0]

    site.run("shell", "-c", QUEUE_A_BURST).check_returncode()
    doomed = site.serve().process
    wait_until(lambda: unfinished() < 150, seconds=120)
    doomed.kill()
    doomed.wait()
    assert unfinished() > 0

    site.serve()
    wait_until(lambda: unfinished() == 0, seconds=120)
    assert site.run("shell", "-v0", "-c", STORED).stdout.splitlines() == ["pass True"] * 150
