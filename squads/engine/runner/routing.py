"""Where work goes after a batch of turns: onward, back for mending, or to rest."""

from typing import Any

from squads.engine.document.flow import brings_part_of_the_facts, downstream
from squads.engine.document.squad import Handoff
from squads.engine.document.terms import HUMAN, Ending
from squads.engine.runner import gate
from squads.engine.runner.messages import Finding, Packet, Step
from squads.engine.runner.packets import outgoing, pack, stop_cause
from squads.engine.runner.state import Arrival, Round, State

MAX_PARALLEL = 3


def next_batch(state: State) -> tuple[str, ...]:
    """The due roles that can start now, because no role upstream of them is still at work."""
    flow, busy = state.flow, (*state.due, *state.held)
    free = []
    for role in state.due:
        if not any(flow.precedes(other, role) for other in busy):
            free.append(role)
    return flow.in_order(free)[:MAX_PARALLEL]


def advance(state: State, steps: tuple[Step, ...]) -> State:
    """Act on a finished batch, and carry on until an actor is needed or the run rests."""
    state = _done(state, {step.role for step in steps})
    for step in steps:
        state = state if state.arrival else _follow(state, step)
    while not state.arrival:
        batch = next_batch(state)
        if stop := _stop_at_a_join(state, batch):
            state = _rest(state, stop)
        elif skipped := next((role for role in batch if _is_skipped(state, role)), None):
            state = _hand_on(_done(state, {skipped}), skipped)
        elif batch:
            break
        elif state.held:
            state = _conclude_review(state)
        else:
            state = _rest(state, gate.arrive(state))
    return state


def send_back(state: State, sent: Round) -> State:
    """Begin a new pass at the round's targets. Every role downstream of them will run again."""
    edges = [(packet.template.sender, packet.template.receiver) for packet in state.live]
    rerun = downstream(sent.targets, edges) | set(sent.targets)
    return state.but(
        pass_no=sent.pass_no,
        rounds=(*state.rounds, sent),
        due=state.flow.in_order((*state.due, *sent.targets)),
        held=tuple(role for role in state.held if role not in rerun),
    )


def _follow(state: State, step: Step) -> State:
    """Act on one step: end the run, hand the work on, or hold it until all reviewers report."""
    report = step.report
    if report.action == "redirect":
        return _end(state, "redirected")
    # With only conditional handoffs and none chosen, asking is safer than guessing a branch.
    if report.action == "ask" or (step.view.must_choose and not _exits_taken(state, step.role)):
        return _end(state, "asked", missing=report.missing)
    if step.view.card.kind != "reviewer":
        return _hand_on(state, step.role)
    if not step.view.drafts:
        return _end(state, "stopped", cause="no_draft")
    return state.but(held=(*state.held, step.role))


def _hand_on(state: State, role: str) -> State:
    cargo = outgoing(state, role)
    for handoff in _exits_taken(state, role):
        packet = pack(handoff, cargo, state.pass_no)
        state = state.but(crossed=(*state.crossed, packet))
        if not _waits_for_the_join(state, handoff) and (stop := _stop(state, packet)):
            return _rest(state, stop)
        if handoff.receiver not in (HUMAN, *state.due):
            state = state.but(due=(*state.due, handoff.receiver))
    return state


def _waits_for_the_join(state: State, handoff: Handoff) -> bool:
    """Branches read different materials, so their stops wait until all their packets are in."""
    return bool(handoff.stop_when) and brings_part_of_the_facts(state.design, handoff)


def _stop_at_a_join(state: State, roles: tuple[str, ...]) -> Arrival | None:
    for packets in map(state.packets_to, roles):
        found = {fact for packet in packets for fact in packet.cargo.found}
        for packet in (each for each in packets if _waits_for_the_join(state, each.template)):
            missing = tuple(fact for fact in packet.cargo.missing if fact not in found)
            if stop := _stop(state, packet.but(cargo=packet.cargo.but(missing=missing))):
                return stop
    return None


def _stop(state: State, packet: Packet) -> Arrival | None:
    cause = stop_cause(packet)
    # Once a person has answered a stop, doubts travel on, marked. A missing fact does not.
    if cause and any(rest.cause == cause for rest in state.arrivals):
        cause = stop_cause(packet.but(cargo=packet.cargo.but(uncertain=())))
    if not cause:
        return None
    handoff, missing = packet.template.id, packet.cargo.missing
    return Arrival(
        pass_no=state.pass_no, ending="stopped", cause=cause, handoff=handoff, missing=missing
    )


def _exits_taken(state: State, role: str) -> list[Handoff]:
    """Every unconditional handoff from a role, and at most one conditional handoff.

    A branch taken in an earlier pass is kept, so that a return cannot change the route.
    """
    exits = state.design.handoffs_from(role)
    if not any(handoff.when for handoff in exits):
        return list(exits)
    taken = [p.template.id for p in state.live if p.template.sender == role and p.template.when]
    branch = taken[0] if taken else state.latest[role].report.branch
    return [handoff for handoff in exits if not handoff.when or handoff.id == branch]


def _is_skipped(state: State, role: str) -> bool:
    """After a return, a planner keeps its outline and does not run, unless it is a target."""
    is_planner = state.design.role(role).kind == "planner"
    untargeted = state.round is not None and role not in state.round.targets
    return is_planner and untargeted and role in state.latest


def _conclude_review(state: State) -> State:
    """Once all reviewers have reported, send all their flaws back together, or hand the work on."""
    # The limit stops roles from looping for ever. A person's own returns do not count against it.
    used = sum(not sent.by_person for sent in state.rounds if sent.pass_no >= state.first_pass)
    targets = _flaws_by_target(state) if used < state.design.review.max_rounds else {}
    if targets:
        return send_back(state, Round(pass_no=state.pass_no + 1, targets=targets))
    reviewers, state = state.flow.in_order(state.held), state.but(held=())
    for reviewer in reviewers:
        state = state if state.arrival else _hand_on(state, reviewer)
    return state


def _flaws_by_target(state: State) -> dict[str, tuple[Finding, ...]]:
    """The reviewers' flaws, under each role to which the design returns that check."""
    findings: list[Finding] = []
    for reviewer in state.held:
        for packet in state.packets_to(reviewer):  # a checker's findings come by packet
            findings += packet.cargo.findings
        findings += state.latest[reviewer].report.findings
    flaws = dict.fromkeys(finding for finding in findings if not finding.is_advice)
    returns = state.design.review.returns
    targets = {}
    for role in state.flow.in_order(state.latest):  # a branch that never ran gets nothing back
        if to_mend := tuple(flaw for flaw in flaws if role in returns.get(flaw.check, ())):
            targets[role] = to_mend
    return targets


def _done(state: State, roles: set[str]) -> State:
    return state.but(due=tuple(role for role in state.due if role not in roles))


def _end(state: State, ending: Ending, **details: Any) -> State:
    return _rest(state, Arrival(pass_no=state.pass_no, ending=ending, **details))


def _rest(state: State, arrival: Arrival) -> State:
    return state.but(arrivals=(*state.arrivals, arrival), due=(), held=())
