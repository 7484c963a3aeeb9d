"""Putting a written homework's flow, returns, shared state and gate into a squad."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

from squads.design import ticks
from squads.design.edits import naming, parts, pasting, wiring
from squads.engine.diagnosis.fixes import apply_fix
from squads.engine.document import limits
from squads.engine.document.checks import CHECKS, RETURNABLE, TRIGGERS
from squads.engine.document.flow import Edge
from squads.engine.document.squad import Handoff, Role, Squad, StateRow
from squads.engine.document.stops import STOPS
from squads.engine.document.terms import HUMAN, Holds
from squads.engine.judging.results import Repair
from squads.text.paste.routes import Route, Stop, read_route, says
from squads.text.paste.sections import Extra, Sections, Shared

_LONGEST_LABEL = 20

# The first match wins: 脱敏规则 is guidance, and 脱敏稿 is a fact sheet.
_HOLDS_WORDS: dict[Holds, str] = {
    "note": "规则|规范|模板|禁区|边界|标准|清单|风格|rule|template|boundar|guid",
    "personal": "姓名|电话|手机|联系方式|住址|身份证|个人信息|隐私|real names|personal|contact",
    "finance": "决算|预算|财务|经费|金额|budget|money|financ",
    "request": "任务|目标|目的|请求|request|task|goal",
    "findings": "核对表|审核意见|审校|意见|finding|review",
    "facts": "素材卡|事实|时间线|脱敏稿|fact|timeline",
    "outline": "提纲|大纲|结构|outline",
    "draft": "稿|案例卡|draft",
    "materials": "原始|材料|material",
}


class Importer:
    """Each step returns the squad with one part filled in. What fits nowhere joins `unplaced`."""

    def __init__(self, sections: Sections) -> None:
        self.sections = sections
        self.unplaced: list[str] = []

    # ---- The flow

    def flow(self, squad: Squad, keeping: Sequence[str], titled: Sequence[Edge]) -> Squad:
        """Rewire the squad as the flow lines say or, failing those, as the packets' titles do.

        A role that is neither in the flow nor in `keeping` is deleted.
        """
        edges: list[Edge] = []
        exits = []
        for text in self.sections.routes:
            route = read_route(text)
            if any(says(key, route[-1][0].name) for key in ("asking", "redirecting", "stopping")):
                exits.append((text, route))
            else:
                squad, found = self._chain(squad, text, route)
                edges += found
        if edges or _is_whole(squad, titled):
            squad = _rewired(squad, edges or titled, keeping)
        for text, route in exits:
            squad = self._exit(squad, text, route)
        return squad

    def _chain(self, squad: Squad, text: str, route: Route) -> tuple[Squad, list[Edge]]:
        stages: list[list[str]] = []
        changed, seen = squad, set[str]()
        for at, stage in enumerate(route):
            ids = []
            for stop in stage:
                changed, stop_id = _find_or_add(changed, stop, seen)
                if not stop_id:
                    self.unplaced.append(text)
                    return squad, []
                ids.append(stop_id)
                seen.add(stop_id)
            stages.append(ids)
            if HUMAN in ids:  # What follows is the person's own business.
                self.unplaced += [stop.name for later in route[at + 1 :] for stop in later]
                break
        return changed, [edge for pair in pairwise(stages) for edge in product(*pair)]

    def _exit(self, squad: Squad, text: str, route: Route) -> Squad:
        """Such as 主控 → 追问用户, which is a tick on a card or a packet."""
        role_id = naming.stop_named(squad, route[0][0].name)
        said = " ".join(f"{stop.name} {stop.aside}" for stage in route[1:] for stop in stage)
        if role_id and role_id != HUMAN:
            role = squad.role(role_id)
            if rules := ticks.boxes_said(said, role.traits.rules):
                return _tick(squad, role, rules)
            if (stops := ticks.boxes_said(said, STOPS)) and squad.handoffs_from(role_id):
                for handoff in squad.handoffs_from(role_id):
                    squad = _tick(squad, handoff, stops)
                return squad
        self.unplaced.append(text)
        return squad

    # ---- Ticks and returns

    def extras(self, squad: Squad) -> Squad:
        for extra in self.sections.extras:
            squad = self._extra(squad, extra)
        return squad

    def _extra(self, squad: Squad, extra: Extra) -> Squad:
        ends = [naming.stop_named(squad, name) or "" for name in extra.owner]
        place = pasting.between(*ends) if len(ends) > 1 else f"role:{ends[0]}"
        part = pasting.part_at(squad, place)
        if isinstance(part, Role):
            if chosen := _named_or_said(extra.text, part.boxes()):
                return _tick(squad, part, chosen)
        elif part and extra.name == "when":
            words = tuple(word.strip() for word in re.split("[、,]", extra.text))
            return parts.update(squad, "handoffs", part.id, {"when": words})
        elif part and extra.name == "note":
            return parts.update(squad, "handoffs", part.id, {"note": extra.text})
        elif part and (chosen := _named_or_said(extra.text, STOPS)):
            return _tick(squad, part, chosen)
        self.unplaced.append(f"{' → '.join(extra.owner)}: {extra.text}")
        return squad

    def returns(self, squad: Squad) -> Squad:
        """A finding that is returned has to be looked for, so the reviewer's box is ticked too."""
        found: dict[str, tuple[str, ...]] = {}
        for roles, reasons in self.sections.returns:
            ids = naming.roles_listed(squad, roles)
            each = {
                said: _named_or_said(said, RETURNABLE) for said in re.split("[、,，/]", reasons)
            }
            checks = [check for named in each.values() for check in named]
            unknown = [said for said, named in each.items() if not (named and ids)]
            # With no reason that any check has, the role gets what it usually does.
            if ids and not _named_or_said(reasons, CHECKS):
                kind = squad.role(ids[0]).kind
                checks, unknown = [c for c in RETURNABLE if CHECKS[c].owners[0] == kind], []
            if unknown or not checks:
                self.unplaced.append(f"↩ {roles} ({'、'.join(unknown) or reasons})")
            for check in checks if ids else ():
                found[check] = tuple(dict.fromkeys((*found.get(check, ()), *ids)))
        rounds = squad.review.max_rounds if self.sections.rounds is None else self.sections.rounds
        review = squad.review.but(returns=squad.review.returns | found, max_rounds=rounds)
        checked = {check for role in squad.roles for check in role.checks}
        for reviewer in squad.roles_of("reviewer")[-1:]:
            squad = _tick(squad, reviewer, [check for check in found if check not in checked])
        return squad.but(review=review)

    # ---- Shared state and the gate

    def state(self, squad: Squad) -> Squad:
        filled: set[str] = set()
        for shared in self.sections.state:
            row = _row_for(squad, shared, filled)
            filled.add(row.id)
            if parts.find(squad, "state", row.id):
                squad = parts.update(squad, "state", row.id, vars(row))
            elif len(squad.state) < limits.STATE_ROWS:
                squad = parts.add(squad, "state", row)
            else:
                self.unplaced.append(shared.name)
        return squad

    def gate(self, squad: Squad) -> Squad:
        written = self.sections.gate
        listed = _named_or_said(written.get("triggers") or written.get("note", ""), TRIGGERS)
        if "triggers" not in written:  # A sentence may name one trigger and describe another.
            listed += ticks.boxes_said(written.get("note", ""), TRIGGERS)
        gate = squad.gate.but(
            **{name: written[name] for name in ("owner", "note") if name in written}
        )
        return squad.but(gate=gate.but(triggers=tuple(dict.fromkeys((*gate.triggers, *listed)))))


def _is_whole(squad: Squad, edges: Sequence[Edge]) -> bool:
    """Whether these lead from a controller to a person, with no gap."""
    senders, receivers = ({edge[end] for edge in edges} for end in (0, 1))
    controllers = {role.id for role in squad.roles_of("controller")}
    return receivers - senders == {HUMAN} and senders - receivers == controllers


def _rewired(squad: Squad, edges: Sequence[Edge], keeping: Sequence[str]) -> Squad:
    """With these handoffs, and with no others if these are a whole flow."""
    if _is_whole(squad, edges):
        for role in squad.roles:
            if role.id not in (*keeping, *(sender for sender, _ in edges)):
                squad = parts.remove(squad, "roles", role.id)
        kept = (h for h in squad.handoffs if h.ends in edges)
        squad = squad.but(handoffs=tuple(kept))
    for edge in edges:
        if HUMAN != edge[0] != edge[1] and not squad.handoff_between(*edge):
            squad = wiring.connect(squad, *edge)
    rank = {role.id: at for at, role in enumerate(squad.roles)}
    return squad.but(handoffs=tuple(sorted(squad.handoffs, key=lambda h: rank[h.sender])))


def _find_or_add(squad: Squad, stop: Stop, seen: set[str]) -> tuple[Squad, str | None]:
    stop_id = naming.stop_named(squad, stop.name)
    if stop_id == HUMAN:
        owner = re.split("[:：]", stop.aside)[0].strip()[: limits.NAME]
        return squad.but(gate=squad.gate.but(owner=owner or squad.gate.owner)), HUMAN
    is_by_name = naming.role_named(squad, stop.name, squad.roles)
    if stop_id and (is_by_name or not (stop_id in seen or squad.role(stop_id).has_card)):
        return squad, stop_id
    if not (kind := naming.kind_named(stop.name)) or len(squad.roles) >= limits.ROLES:
        return squad, None
    role = Role(id=pasting.new_role_id(squad, kind), kind=kind, name=stop.name[: limits.NAME])
    return wiring.add_role(squad, role), role.id


def _tick(squad: Squad, part: Role | Handoff, boxes: Iterable[str]) -> Squad:
    if isinstance(part, Role):
        tick = Repair(action="tick", part="role", id=part.id, field=part.box_field)
    else:
        tick = Repair(action="tick", part="handoff", id=part.id, field="stop_when")
    return apply_fix(squad, [tick.but(value=box) for box in boxes])


def _named_or_said(text: str, boxes: Iterable[str]) -> list[str]:
    """The boxes that the text lists by their own names or, if it names none, speaks of."""
    named = [box for box in boxes if any(name in text for name in ticks.names_of(box))]
    return named or ticks.boxes_said(text, boxes)


def _row_for(squad: Squad, shared: Shared, filled: set[str]) -> StateRow:
    """The row of that name, or else a free one that holds the same, or else a new one."""
    cues = _HOLDS_WORDS.items()
    # An export's last column says what a row holds, or else gives the whole of its guidance.
    is_guidance = shared.tier != "human" and len(shared.text) > _LONGEST_LABEL
    label = shared.name if shared.tier == "human" else shared.text or shared.name
    found = (holds for holds, cue in cues if re.search(cue, label, re.I))
    holds = "note" if is_guidance else next(found, None)
    same_name = (row for row in squad.state if row.name == shared.name)
    same_holds = (
        row
        for row in squad.state
        if row.holds == holds != "note" and row.id not in filled and not row.titles
    )
    new = StateRow(id=pasting.new_row_id(squad), holds=holds or "note")
    if not holds and shared.tier == "human":
        # Such as 录音: the materials with that in their title.
        new = new.but(holds="materials", titles=(shared.name[: limits.NAME],))
    row = next(same_name, None) or next(same_holds, new)
    workers = tuple(role.id for role in squad.roles if role.kind != "controller")
    readers = naming.roles_listed(squad, shared.readers) or row.readers or workers
    return row.but(
        name=shared.name[: limits.NAME],
        tier=shared.tier,
        readers=readers if shared.tier == "local" else (),
        text=shared.text if is_guidance else row.text,
    )
