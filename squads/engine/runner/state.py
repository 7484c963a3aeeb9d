"""A run so far. It is a log of what happened, and serialises to JSON."""

from typing import Literal

from pydantic import Field

from squads.engine.document.answers import Answer, Answered, read_answered
from squads.engine.document.base import Code, Record, once
from squads.engine.document.checks import Trigger
from squads.engine.document.flow import Flow, flow_of
from squads.engine.document.kinds import REVIEWING
from squads.engine.document.reading import Reading, read
from squads.engine.document.squad import Design, Task
from squads.engine.document.stops import STRICT, Stop
from squads.engine.document.terms import HUMAN, Ending
from squads.engine.runner.messages import Finding, Flag, Packet, Report, Step, Turn

_read = once(read)  # asked 20 times a run, of a design that is the run's own copy


class Round(Record):
    """One sending back of the work, which begins pass `pass_no`."""

    pass_no: int
    targets: dict[str, tuple[Finding, ...]]  # by role, in flow order
    instruction: str = ""
    by_person: bool = False


class Arrival(Record):
    """The run coming to rest. A person can set it going again from some endings."""

    pass_no: int
    ending: Ending
    escalated: bool = False
    triggers: tuple[Trigger, ...] = ()  # the ticked triggers that applied
    words: tuple[str, ...] = ()  # the gate's own trigger words that the work mentions
    cause: Stop | Literal["no_draft"] | None = None  # of a stop
    handoff: Code | None = None  # the one whose stop condition held
    missing: tuple[Code, ...] = ()

    @property
    def is_over_doubts(self) -> bool:
        """Whether a strict stop halted the work."""
        return self.cause in STRICT


class Decision(Record):
    """What a person says to a run that came to rest in pass `pass_no`."""

    pass_no: int
    action: Literal["approve", "return", "stop", "answer"]
    role: Code | None = None  # whom to return it to
    text: str = ""  # the answer, or the note that goes with a return


class State(Record):
    version: Literal[1] = 1
    design: Design
    task: Task  # as typed, less its human-only materials; roles get it only through their views
    pass_no: int = 1
    first_pass: int = 1  # an answer starts the work afresh, and earlier passes are then history
    due: tuple[Code, ...] = ()  # roles that have work waiting
    held: tuple[Code, ...] = ()  # reviewers that have reported, until it is known what is returned
    batch: tuple[Turn, ...] = ()  # the turns in progress
    reports: dict[str, Report] = Field(default={})  # those that have come in, by turn id
    steps: tuple[Step, ...] = ()
    crossed: tuple[Packet, ...] = ()
    rounds: tuple[Round, ...] = ()
    arrivals: tuple[Arrival, ...] = ()
    decisions: tuple[Decision, ...] = ()

    @property
    def flow(self) -> Flow:
        return flow_of(self.design)

    @property
    def reading(self) -> Reading:
        return self.answered.reading if self.decisions else _read(self.design, self.task)

    @property
    def answered(self) -> Answered:
        """The task with a person's answers, each read in the light of what had been asked."""
        asked = {arrival.pass_no: arrival for arrival in self.arrivals}
        answers = [
            Answer(
                decision.text,
                asked[decision.pass_no].missing,
                asked[decision.pass_no].is_over_doubts,
            )
            for decision in self.decisions
            if decision.action == "answer"
        ]
        return read_answered(self.design, self.task, answers)

    @property
    def arrival(self) -> Arrival | None:
        """Where the run rests now, or None while it is under way."""
        resting = self.arrivals and self.arrivals[-1].pass_no == self.pass_no
        return self.arrivals[-1] if resting else None

    @property
    def round(self) -> Round | None:
        """The return that began this pass, if one did."""
        return self.rounds[-1] if self.rounds and self.rounds[-1].pass_no == self.pass_no else None

    @property
    def path(self) -> tuple[str, ...]:
        roles = tuple(step.role for step in self.steps)
        return (*roles, self.arrival.ending) if self.arrival else roles

    @property
    def latest(self) -> dict[str, Step]:
        """Each role's most recent step."""
        return {step.role: step for step in self.steps if step.pass_no >= self.first_pass}

    @property
    def live(self) -> tuple[Packet, ...]:
        """The most recent packet on each handoff that has been crossed, in handoff order."""
        latest = {p.template.id: p for p in self.crossed if p.pass_no >= self.first_pass}
        return tuple(latest[handoff.id] for handoff in self.design.handoffs if handoff.id in latest)

    @property
    def delivered(self) -> tuple[Packet, ...]:
        """The packets that carry finished work to a person. One sent at an earlier stage is not."""
        kinds = {role: step.view.card.kind for role, step in self.latest.items()}
        # Work is finished by the reviewers, or by the writers if none ran, or else by anyone.
        finishers = [role for role in kinds if kinds[role] == "reviewer"]
        finishers = finishers or [step.role for step in self.drafts()] or list(kinds)
        flow = self.flow
        senders = {sender for role in finishers for sender in (role, *flow.after[role])}
        return tuple(p for p in self.packets_to(HUMAN) if p.template.sender in senders)

    @property
    def flags(self) -> tuple[Flag, ...]:
        """Every risk that review has flagged. A mend does not take a flag back."""
        reviews = (step for step in self.steps if step.view.card.kind in REVIEWING)
        return tuple(dict.fromkeys(flag for step in reviews for flag in step.report.risks))

    @property
    def open_findings(self) -> tuple[Finding, ...]:
        """The flaws that the latest reviews found, and that nobody has mended."""
        found = (finding for step in self.latest.values() for finding in step.report.flaws)
        return tuple(dict.fromkeys(found))

    @property
    def advice(self) -> tuple[Finding, ...]:
        """What the latest reviews suggest, and leave to the person at the gate."""
        found = (finding for step in self.latest.values() for finding in step.report.advice)
        return tuple(dict.fromkeys(found))

    def packets_to(self, receiver: str) -> tuple[Packet, ...]:
        return tuple(packet for packet in self.live if packet.template.receiver == receiver)

    def packets_from(self, step: Step) -> tuple[Packet, ...]:
        sent = (packet for packet in self.crossed if packet.template.sender == step.role)
        return tuple(packet for packet in sent if packet.pass_no == step.pass_no)

    def drafts(self, before: str | None = None) -> tuple[Step, ...]:
        """The writers' steps whose drafts no later writer has replaced.

        With `before`, only writers upstream of that role count.
        """
        flow = self.flow
        written = [
            step
            for step in self.latest.values()
            if step.view.card.kind == "writer"
            and (before is None or flow.precedes(step.role, before))
        ]
        current = []
        for step in written:
            if not any(flow.precedes(step.role, later.role) for later in written):
                current.append(step)
        return tuple(current)

    def at_first_arrival(self) -> "State":
        """The run as it stood before any person had a say. Verdicts are made on this."""
        last = self.arrivals[0].pass_no
        return self.but(
            pass_no=last,
            first_pass=1,
            batch=(),
            steps=tuple(step for step in self.steps if step.pass_no <= last),
            crossed=tuple(packet for packet in self.crossed if packet.pass_no <= last),
            rounds=tuple(sent for sent in self.rounds if sent.pass_no <= last),
            arrivals=self.arrivals[:1],
            decisions=(),
        )
