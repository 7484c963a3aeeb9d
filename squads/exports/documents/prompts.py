"""The prompt pack: a squad as text to paste into a no-code agent platform."""

from collections.abc import Iterable, Iterator

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from squads.engine.document.squad import Handoff, Role, Squad
from squads.exports.document import Block, Bullets, Document, Heading, Section, Table, Verbatim
from squads.exports.documents import routing
from squads.exports.documents.common import hint, lines, section, titled
from squads.homework.snapshot import Homework
from squads.llm.prompts import standing_prompt
from squads.wording import terms

# The fields of a packet that change with the task. The others say how to work on any.
_OF_ONE_TASK = ("goal", "inputs", "confirmed", "uncertain", "risks")

# Our term, what agent frameworks call it, and what stands for it on a no-code platform.
_TERMS = (
    (terms.KINDS["controller"], "supervisor / router", gettext_lazy("An intent or branch node")),
    (
        gettext_lazy("Specialist role"),
        "specialist agent / sub-agent",
        gettext_lazy("A model node with its own system prompt"),
    ),
    (
        gettext_lazy("Handoff packets"),
        "handoff payload / state",
        gettext_lazy("The variables that one node passes to the next"),
    ),
    (
        terms.KINDS["reviewer"],
        "guardrail / evaluator",
        gettext_lazy("A separate checking node, followed by a branch"),
    ),
    (
        terms.ENDINGS["human"],
        "human-in-the-loop",
        gettext_lazy("An approval node, or ending with a draft for a person"),
    ),
    (gettext_lazy("The steps of a run"), "trace / log", gettext_lazy("The run log or debug view")),
)


def build(homework: Homework) -> Document:
    squad = homework.squad
    how = (
        _("Make one agent or model node for each role, and paste in its system prompt."),
        _("Connect them as the checklist says. A prompt alone cannot force a stop or a review."),
        _("Run your five tests there. You can enter the paths in the record table by hand."),
    )
    sections = (
        section(_("How to use this"), [Bullets(items=how)]),
        *_prompts(squad),
        checklist(squad),
    )
    return titled(homework, _("Prompt pack"), (*sections, _framework_terms()))


def example_warning() -> str:
    return _(
        "The packet templates here were written for an example task. A name, date or figure in "
        "one is only an example: never use it as a fact of this task."
    )


def checklist(squad: Squad) -> Section:
    return section(_("Routing and review checklist"), _checklist(squad))


def _prompts(squad: Squad) -> Iterator[Section]:
    prompts = (
        (terms.stop_name(squad, role.id), system_prompt(squad, role)) for role in squad.roles
    )
    packets = ((terms.handoff_name(squad, h.id), _template(squad, h)) for h in squad.handoffs)
    yield section(_("System prompts"), _to_copy(prompts))
    yield section(_("Packet templates"), _to_copy(packets))


def system_prompt(squad: Squad, role: Role) -> str:
    """What a model run tells the role, and then what the runner would have seen to."""
    with translation.override(squad.language):
        notes = [row for row in squad.rows("note") if row.is_open_to(role.id) and row.text.strip()]
        exits = squad.handoffs_from(role.id)
        rules = [rule for handoff in exits for rule in routing.handoff_rules(squad, handoff)]
        if role.kind == "reviewer":
            rules += (*routing.return_rules(squad), *routing.gate_rules(squad))
        parts = {
            terms.HOLDS["note"]: lines(f"- {row.text.strip()}" for row in notes),
            _("Before you start"): lines(f"- {r}" for r in routing.join_rules(squad, role.id)),
            _("When you have finished"): lines(f"- {rule}" for rule in rules),
            _("The packet to fill in"): "\n\n".join(_template(squad, exit) for exit in exits),
        }
        added = (f"## {heading}\n{text}" for heading, text in parts.items() if text)
        return "\n\n".join([standing_prompt(role, squad.language, squad.checks), *added])


def _to_copy(texts: Iterable[tuple[str, str]]) -> Iterator[Block]:
    for name, text in texts:
        yield Heading(text=name)
        yield Verbatim(text=text)


def _template(squad: Squad, handoff: Handoff) -> str:
    with translation.override(squad.language):
        title = _("[Packet: %(name)s]") % {"name": terms.handoff_name(squad, handoff.id)}
        fields = []
        for name, label in terms.PACKET_FIELDS.items():
            text = getattr(handoff, name).strip()
            if text and name in _OF_ONE_TASK:
                text = _("(an example, to be replaced) %(text)s") % {"text": text}
            fields.append((label, text))
        if handoff.note.strip():
            fields.append((pgettext("field", "Note"), handoff.note))
        written = (terms.labelled(label, text.strip()) for label, text in fields)
        return lines([title, example_warning(), *written])


def _checklist(squad: Squad) -> Iterator[Block]:
    groups = {
        pgettext("export", "Handoff"): [
            *(rule for each in squad.handoffs for rule in routing.handoff_rules(squad, each)),
            *(rule for role in squad.roles for rule in routing.join_rules(squad, role.id)),
        ],
        pgettext("export", "Returns"): list(routing.return_rules(squad)),
        terms.ENDINGS["human"]: list(routing.gate_rules(squad)),
        _("Shared state"): [routing.sharing_rule(squad, row) for row in squad.state],
    }
    for title, rules in groups.items():
        if rules:
            yield Heading(text=title)
            yield Bullets(items=rules, has_boxes=True)


def _framework_terms() -> Section:
    columns = (_("In this course"), _("In agent frameworks"), _("On a no-code platform"))
    table = Table(columns=columns, widths=(22, 36, 48), rows=_TERMS)
    return section(_("Matching terms"), [table, hint(_("Each platform has its own names."))])
