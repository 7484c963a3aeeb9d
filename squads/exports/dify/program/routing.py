"""Where work goes next, rule for rule as in the workbench's `engine/runner/routing.py`."""

from collections.abc import Iterable

from squads.exports.dify.program.packets import added, arrived, outgoing, stop_cause, unique
from squads.exports.dify.program.replies import blank_report
from squads.exports.dify.program.shapes import Handoff, Plan, Report, State, Task


def first_state(plan: Plan) -> State:
    entry = next(iter(plan["roles"]))
    return State(
        due=[entry],
        held=[],
        batch=[entry],
        reports={},
        faults={},
        retries=0,
        latest={},
        own={},
        packets={},
        rounds=0,
        returned={},
        path=[],
        ending="",
        cause="",
        ended_at="",
    )


class Run:
    def __init__(self, plan: Plan, task: Task, state: State) -> None:
        self.plan, self.roles, self.task, self.state = plan, plan["roles"], task, state

    def waits_for(self, role: str) -> bool:
        return role in self.state["batch"] and role not in self.state["reports"]

    def take(self, role: str, report: Report) -> None:
        """A batch takes effect only when complete, and in flow order, so timing decides nothing."""
        state = self.state
        state["reports"][role] = report
        while state["batch"] and not any(map(self.waits_for, state["batch"])):
            self._close_batch()
            self._open_batch()

    def end(self, ending: str, role: str = "", cause: str = "") -> None:
        if not self.state["ending"]:
            self.state.update({"ending": ending, "ended_at": role, "cause": cause, "batch": []})

    def precedes(self, first: str, second: str) -> bool:
        return second in self.roles[first]["after"]

    def played(self, kind: str) -> list[str]:
        return [role for role in self.state["latest"] if self.roles[role]["kind"] == kind]

    def drafters(self, before: str = "") -> list[str]:
        """The writers, upstream of a role if one is given, whom no later writer has replaced."""
        writers = [w for w in self.played("writer") if not before or self.precedes(w, before)]
        return [w for w in writers if not any(self.precedes(w, later) for later in writers)]

    def drafts_for(self, role: str) -> list[str]:
        return [writer for writer in self.drafters(role) if writer in self.roles[role]["reads"]]

    def _close_batch(self) -> None:
        state, batch = self.state, self.state["batch"]
        for role in batch:
            report = state["latest"][role] = state["reports"][role]
            state["own"][role] = added(self.plan, role, state["own"].get(role, {}), report)
        state["path"] += batch
        state["due"] = [role for role in state["due"] if role not in batch]
        for role in batch:
            if not state["ending"]:
                self._follow(role)

    def _open_batch(self) -> None:
        state = self.state
        while not state["ending"]:
            batch = self._next_batch()
            if stop := self._stop_at_a_join(batch):
                self.end("stopped", *stop)
            elif skipped := next(filter(self._is_skipped, batch), None):
                state["due"].remove(skipped)
                self._hand_on(skipped)
            elif batch:
                state.update({"batch": batch, "reports": self._given(batch)})
                return
            elif state["held"]:
                self._conclude_review()
            else:
                self.end("human")  # whatever the triggers say, finished work waits for a person

    def _next_batch(self) -> list[str]:
        due, busy = self.state["due"], self.state["due"] + self.state["held"]
        free = (role for role in due if not any(self.precedes(other, role) for other in busy))
        return self._in_order(free)[: self.plan["max_parallel"]]

    def _given(self, batch: list[str]) -> dict[str, Report]:
        """No model is asked to review nothing, or to write a first draft that the form supplied."""
        given = {role: blank_report() for role in batch if self._has_nothing_to_review(role)}
        writers = [role for role in batch if self.roles[role]["kind"] == "writer"]
        if writers and self.task["draft"] and not self.played("writer"):
            given[writers[0]] = blank_report(self.task["draft"])
        return given

    def _has_nothing_to_review(self, role: str) -> bool:
        return self.roles[role]["kind"] == "reviewer" and not self.drafts_for(role)

    def _follow(self, role: str) -> None:
        action = self.state["latest"][role]["action"]
        if action == "redirect":
            self.end("redirected", role)
        # With only conditional handoffs and none chosen, asking is safer than guessing a branch.
        elif action == "ask" or (self.roles[role]["branches"] and not self._exits_taken(role)):
            self.end("asked", role)
        elif self.roles[role]["kind"] != "reviewer":
            self._hand_on(role)
        elif self._has_nothing_to_review(role):
            self.end("stopped", role, "no_draft")
        else:
            self.state["held"].append(role)

    def _hand_on(self, role: str) -> None:
        state, cargo = self.state, outgoing(self.plan, self.state, role)
        for handoff in self._exits_taken(role):
            packet = {part: [] if part in handoff["drops"] else cargo[part] for part in cargo}
            state["packets"][handoff["id"]] = packet
            if (cause := stop_cause(handoff, packet)) and not handoff["stops_at_join"]:
                self.end("stopped", role, cause)
                return
            if handoff["receiver"] in self.roles and handoff["receiver"] not in state["due"]:
                state["due"].append(handoff["receiver"])

    def _stop_at_a_join(self, roles: list[str]) -> tuple[str, str] | None:
        """The sender and the cause. A core fact that any branch has found is not missing."""
        packets = self.state["packets"]
        for role in roles:
            handoffs = arrived(self.plan, self.state, role)
            found = [fact for handoff in handoffs for fact in packets[handoff["id"]]["found"]]
            for handoff in (each for each in handoffs if each["stops_at_join"]):
                packet = packets[handoff["id"]]
                missing = [fact for fact in packet["missing"] if fact not in found]
                if cause := stop_cause(handoff, packet | {"missing": missing}):
                    return handoff["sender"], cause
        return None

    def _exits_taken(self, role: str) -> list[Handoff]:
        """A branch taken in an earlier round is kept, so that a return cannot change the route."""
        branches = self.roles[role]["branches"]
        taken = [branch for branch in branches if branch in self.state["packets"]]
        chosen = taken[0] if taken else self.state["latest"][role]["branch"]
        exits = (handoff for handoff in self.plan["handoffs"] if handoff["sender"] == role)
        return [h for h in exits if h["id"] not in branches or h["id"] == chosen]

    def _is_skipped(self, role: str) -> bool:
        """After a return, a planner keeps its outline and does not run, unless it is a target."""
        returned = self.state["returned"]
        return bool(returned) and role not in returned and role in self.played("planner")

    def _conclude_review(self) -> None:
        state = self.state
        if state["rounds"] < self.plan["max_rounds"] and (targets := self._flaws_by_target()):
            self._send_back(targets)
            return
        reviewers, state["held"] = self._in_order(state["held"]), []
        for reviewer in reviewers:
            if not state["ending"]:
                self._hand_on(reviewer)

    def _flaws_by_target(self) -> dict[str, list[Report]]:
        findings = []
        for reviewer in self.state["held"]:
            findings += outgoing(self.plan, self.state, reviewer)["findings"]
        targets: dict[str, list[Report]] = {}
        for flaw in unique(finding for finding in findings if finding["level"] != "low"):
            for role in self.plan["returns"].get(flaw["check"], []):
                if role in self.state["latest"]:  # a branch that never ran gets nothing back
                    targets.setdefault(role, []).append(flaw)
        return targets

    def _send_back(self, targets: dict[str, list[Report]]) -> None:
        state, rerun = self.state, set(targets)
        crossed = [h for h in self.plan["handoffs"] if h["id"] in state["packets"]]
        while onward := {h["receiver"] for h in crossed if h["sender"] in rerun} - rerun:
            rerun |= onward
        state["rounds"] += 1
        state["returned"] = targets
        state["due"] = self._in_order([*state["due"], *targets])
        state["held"] = [role for role in state["held"] if role not in rerun]

    def _in_order(self, roles: Iterable[str]) -> list[str]:
        wanted = set(roles)
        return [role for role in self.roles if role in wanted]
