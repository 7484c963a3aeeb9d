from squads.engine.runner.state import State
from squads.runs import starting
from squads.runs.gate.edits import WorkingCopy
from tests.cases import closing_report
from tests.runs.helpers import fresh, play_queued, url
from tests.waiting import wait_until


def with_draft(run, text):
    """The run as if its writer's last draft had been this text."""
    state: State = fresh(run).state
    [last] = state.drafts()
    written = last.but(report=last.report.but(document=text))
    steps = tuple(written if step is last else step for step in state.steps)
    run.row.update(**run.state_fields(state.but(steps=steps)))
    return fresh(run)


def at_the_gate(draft, text=closing_report.SOUND, task=None):
    run = starting.start_task(draft, task or closing_report.task())
    play_queued()
    wait_until(lambda: fresh(run).status not in run.ACTIVE)  # A live worker may have come first.
    assert fresh(run).ending == "human"
    return with_draft(run, text)


def text_of(run):
    return WorkingCopy(fresh(run)).text


class Tab:
    """A page of the gate, which goes on sending what it was opened with."""

    def __init__(self, client, run):
        self.client, self.url = client, url("gate", run.draft, run)
        page = client.get(self.url)
        self.briefing, self.pass_no = page.context["briefing"], fresh(run).state.pass_no
        self.text = self.base = self.briefing.text

    def type(self, old, new):
        assert old in self.text
        self.text = self.text.replace(old, new)
        return self

    def item(self, words):
        return next(item.key for item in self.briefing.open_items if words in item.quote)

    def press(self, action="", **fields):
        # A browser sends its line breaks as two characters.
        texts = {"draft": self.text.replace("\n", "\r\n"), "base": self.base.replace("\n", "\r\n")}
        data = {"action": action, "pass_no": self.pass_no, **texts, **fields}
        return self.client.post(self.url, data)

    def approve(self):
        kept = [item.key for item in self.briefing.open_items]
        return self.press("approve", kept=kept, confirmed=[*self.briefing.concerns])
