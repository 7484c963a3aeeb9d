"""The workflow: a form, a loop that holds the roles, and then the gate.

The roles stand in columns, in the order of the diagram. Between two columns a code node reads the
replies, routes the work as the runner would, and briefs whoever's turn it is. A role that has no
brief is passed by. Work that is sent back reaches its role when the loop comes round.
"""

from collections.abc import Sequence
from itertools import combinations

import yaml
from django.utils import translation
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from squads.engine.document.flow import Flow, flow_of, reached
from squads.engine.document.phrases import role_name
from squads.engine.document.squad import Role
from squads.exports.dify import form, nodes, planning, prompts
from squads.exports.dify.bundling import node_code
from squads.exports.dify.canvas import Canvas
from squads.exports.dify.nodes import Variable
from squads.exports.dify.program import handover, intake, outcome
from squads.exports.document import clean
from squads.exports.documents.routing import handoff_rules, join_rules, return_rules, title_rules
from squads.homework.snapshot import Homework
from squads.llm.vocabulary import paragraphs
from squads.wording import terms

DSL_VERSION = "0.7.0"

_TASK, _HASH = Variable("intake", "task"), Variable("intake", "hash")
_STATE, _ENDING = Variable("squad", "state"), Variable("squad", "ending")
_LONGEST_DESCRIPTION = 400  # of an app, in Dify
_LONGEST_DUTY = 50  # under a role's name, where more would run into the node below


class _Dumper(yaml.CSafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Dumper.add_representer(str, _Dumper.represent_text)


def render(homework: Homework) -> bytes:
    """The file for a redacted homework, in its squad's language. Raises `CannotRun`."""
    with translation.override(homework.squad.language):
        document = {
            "kind": "app",
            "version": DSL_VERSION,
            "app": {
                "name": clean(homework.title),
                "description": clean(homework.squad.scenario)[:_LONGEST_DESCRIPTION],
                "mode": "workflow",
                "icon_type": "emoji",
                "icon": "🌱",
                "icon_background": "#E4FBCC",
                "use_icon_as_answer_icon": False,
            },
            "dependencies": [],
            "workflow": {
                "conversation_variables": [],
                "environment_variables": [],
                "features": {"file_upload": {"enabled": False}},
                "graph": _Builder(homework).build(),
            },
        }
    return yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False).encode()


def columns_of(flow: Flow) -> list[list[str]]:
    """Each role stands one column after the last of those that it waits for."""
    depth: dict[str, int] = {}
    for role in flow.order:
        depth[role] = max((depth[one] + 1 for one in depth if flow.precedes(one, role)), default=0)
    return [[role for role in depth if depth[role] == at] for at in sorted(set(depth.values()))]


class _Builder:
    def __init__(self, homework: Homework) -> None:
        self.squad, self.title_digests = homework.squad, homework.title_digests
        self.flow, self.plan = flow_of(self.squad), planning.plan_of(self.squad)
        self.reviewers = [role for role in reached(self.squad) if role.kind == "reviewer"]
        self.columns = columns_of(self.flow)
        self.middle = (max(map(len, self.columns)) - 1) / 2 + 0.5  # the row of the main line
        # A role's own id may have a hyphen, which a variable's name may not.
        self.node_of = {role: f"role_{at}" for at, role in enumerate(self.flow.order, start=1)}
        self.canvas = Canvas()

    def build(self) -> nodes.Data:
        self._add_form()
        self._add_loop()
        self._add_endings()
        return self.canvas.graph

    def _add_form(self) -> None:
        fields = form.fields(self.squad)
        inputs = {box["variable"]: Variable("start", box["variable"]) for box in fields}
        data = planning.form_of(self.squad, self.title_digests)
        typed = ", ".join(f"{name}={name}" for name in inputs)
        source = node_code(intake, data, inputs, f"take_in(SQUAD, dict({typed}))")
        code = nodes.code(source, inputs, (_TASK.name, _HASH.name))
        guide = (
            _("Work runs from left to right, and comes round again if it is sent back."),
            _("Set up only each role's model and the human review. Leave the other nodes alone."),
        )
        title, about = _("Request and materials"), "\n".join(guide)
        self.canvas.add("start", title, nodes.start(fields), (0, self.middle), about=about)
        masks = _("Masks phone and ID numbers, and the names that were typed into the form.")
        about = clean("\n".join([masks, *title_rules(self.squad)]))
        self.canvas.add("intake", _("Mask and share out"), code, (1, self.middle), about=about)
        self.canvas.link("start", "intake")

    def _add_loop(self) -> None:
        canvas, rounds = self.canvas, self.squad.review.max_rounds
        # Roles that work side by side can fall out of step with the columns, and then wait for
        # the loop to come round. The limit on rework is in the plan, and this only backs it up.
        has_parallels = any(self.flow.are_parallel(*two) for two in combinations(self.node_of, 2))
        times = (rounds + 1) * (len(self.node_of) if has_parallels else 1) + planning.MAX_RETRIES
        loop = nodes.loop("squadstart", times, (_STATE.name, _ENDING.name), until=_ENDING)
        title = _("The squad (rounds of rework: at most %(rounds)s)") % {"rounds": rounds}
        canvas.add("squad", title, loop, (2, -0.35))
        canvas.add_loop_start("squadstart", (0.1, self.middle), loop="squad")
        canvas.link("intake", "squad")
        for at in range(len(self.columns) + 1):
            self._add_handover(at)
        canvas.link("squadstart", "handover_0")
        for at, column in enumerate(self.columns):
            for row, role in enumerate(column):
                self._add_role(self.squad.role(role), at, self.middle - len(column) / 2 + row)
        last = f"handover_{len(self.columns)}"
        kept = nodes.assigner({to: Variable(last, to.name) for to in (_STATE, _ENDING)})
        place = (1.4 + 3 * len(self.columns), self.middle)
        canvas.add("keep", _("Keep for the next round"), kept, place, loop="squad")
        canvas.link(last, "keep")

    def _add_handover(self, at: int) -> None:
        """The code node before a column, or after the last."""
        before, after = [[], *self.columns][at], [*self.columns, []][at]
        state = Variable(f"handover_{at - 1}", _STATE.name) if at else _STATE
        inputs = {"task": _TASK, "state": state}
        inputs |= {self.node_of[role]: Variable(self.node_of[role], "text") for role in before}
        replies = ", ".join(f"{role!r}: {self.node_of[role]}" for role in before)
        briefs = {role: f"for_{self.node_of[role]}" for role in after}
        plan = self.plan | {"references": planning.references_of(self.squad, before)}
        call = f"hand_over(SQUAD, task, state, {{{replies}}}, {briefs!r})"
        outputs = (_STATE.name, _ENDING.name, *briefs.values())
        code = nodes.code(node_code(handover, plan, inputs, call), inputs, outputs)
        if after:
            title = _("Hand to %(names)s") % {"names": self._names(after)}
        else:
            title = _("Send back or finish") if self.reviewers else _("Finish the work")
        rules = self._branches_and_stops(before) + ([] if after else self._returns())
        rules += (rule for role in after for rule in join_rules(self.squad, role))
        if after:
            rules.append(_("Passes on only what the shared state opens to each role."))
        place, about = (0.4 + 3 * at, self.middle), clean("\n".join(rules))
        self.canvas.add(f"handover_{at}", title, code, place, about=about, loop="squad")

    def _returns(self) -> list[str]:
        """As in the runner, only a reviewer sends work back. A checker can but tell one."""
        rules = list(return_rules(self.squad))
        for role in reached(self.squad):
            is_heard = any(self.flow.precedes(role.id, each.id) for each in self.reviewers)
            if role.kind == "checker" and not is_heard:
                rule = _(
                    "No reviewer comes after %(name)s, so its findings send nothing back. They "
                    "are shown at the human review."
                )
                rules.append(rule % {"name": self._names([role.id])})
        return rules

    def _branches_and_stops(self, senders: Sequence[str]) -> list[str]:
        """In words, since what a code node decides cannot be seen from the edges."""
        rules: list[str] = []
        for handoff in self.squad.handoffs:
            if handoff.sender in senders and (handoff.when or handoff.stop_when):
                rules += handoff_rules(self.squad, handoff)
        return rules

    def _add_role(self, role: Role, at: int, row: float) -> None:
        canvas, node, name = self.canvas, self.node_of[role.id], self._names([role.id])
        brief, turn = Variable(f"handover_{at}", f"for_{node}"), f"turn_of_{node}"
        system = _as_text(prompts.system_prompt(self.squad, role))
        user = paragraphs(_as_text(prompts.library_prompt(self.squad, role)), str(brief))
        title = _("Is it the turn of %(name)s?") % {"name": name}
        canvas.add(turn, title, nodes.unless_empty(brief), (1.4 + 3 * at, row + 0.5), loop="squad")
        duty = Truncator(" ".join(role.duty.split())).chars(_LONGEST_DUTY)
        about = clean(duty) or str(terms.KINDS[role.kind])
        model = nodes.model(system, user)
        canvas.add(node, name, model, (2.4 + 3 * at, row), about=about, loop="squad")
        canvas.link(brief.node, turn)
        canvas.link(turn, node, "true")
        canvas.link(turn, f"handover_{at + 1}", "false")
        canvas.link(node, f"handover_{at + 1}")

    def _add_endings(self) -> None:
        canvas, names, left = (
            self.canvas,
            planning.ending_names(),
            self.canvas.column_after("squad"),
        )
        inputs = {"task": _TASK, "state": _STATE}
        source = node_code(outcome, self.plan, inputs, "conclude(SQUAD, task, state)")
        made = {
            n: Variable("outcome", n) for n in ("ending", "work", "sheet", "message", "refusal")
        }
        canvas.add("outcome", _("Sum up"), nodes.code(source, inputs, made), (left, self.middle))
        early = ("asked", "redirected", "stopped")
        switch = nodes.switch(made["ending"], ("human", *early))
        canvas.add("ending", _("How did it end?"), switch, (left + 1, self.middle))
        canvas.link("squad", "outcome")
        canvas.link("outcome", "ending")
        for row, ending in enumerate((*early, "failed"), start=1):
            end = nodes.end(**{ending: made["message"]})
            canvas.add(ending, names[ending], end, (left + 2, self.middle + row * 0.7))
            canvas.link("ending", ending, ending if ending in early else "false")
        self._add_gate(names["human"], made, left + 2)

    def _add_gate(self, title: str, made: dict[str, Variable], left: float) -> None:
        canvas, top = self.canvas, self.middle - 1
        actions = {"approve": pgettext("Dify", "Approve"), "refuse": _("Do not approve")}
        content = paragraphs(str(made["sheet"]), _("Your note"))
        gate = nodes.human_input(content, "note", actions)
        owner = clean(terms.gate_owner(self.squad))
        about = _("Deliver this by email to %(owner)s alone, or whoever starts a run can approve.")
        canvas.add("gate", title, gate, (left, top), about=about % {"owner": owner})
        canvas.link("ending", "gate", "human")
        ends = (
            ("approve", "approved", pgettext("Dify", "Approved"), {"approved": made["work"]}),
            (
                "refuse",
                "refused",
                _("Not approved"),
                {"refused": made["refusal"], "note": Variable("gate", "note")},
            ),
            (nodes.TIMEOUT, "expired", _("Nobody decided in time"), {"expired": made["refusal"]}),
        )
        for row, (handle, node, name, outputs) in enumerate(ends):
            canvas.add(node, name, nodes.end(**outputs), (left + 1, top + row * 0.7))
            canvas.link("gate", node, handle)

    def _names(self, roles: Sequence[str]) -> str:
        return clean(terms.listed(role_name(self.squad, self.squad.role(role)) for role in roles))


def _as_text(text: str) -> str:
    """Dify has no escape for `{{#`. It fills variables in once, so the `#` comes from one."""
    return text.replace("{{#", "{{" + str(_HASH))
