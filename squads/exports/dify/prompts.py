"""The part of a role's prompt that is the same for every task, and so stands in its model node."""

from django.utils.translation import gettext as _

from squads.engine.document.phrases import role_name
from squads.engine.document.squad import Design, Role, Task
from squads.engine.runner.messages import Finding, View
from squads.engine.runner.state import State
from squads.engine.runner.turns import turn_for
from squads.exports.dify import library
from squads.exports.documents.prompts import example_warning
from squads.llm.fences import fenced
from squads.llm.inputs import passage_blocks, template_lines
from squads.llm.prompts import turn_prompt
from squads.llm.vocabulary import paragraphs, section, words


def standing_view(design: Design, role: Role) -> View:
    """A turn with no task, in which every check that can return to the role has done so."""
    bare = design.but(library=(), roles=tuple(each.but(tools=()) for each in design.roles))
    view = turn_for(State.model_construct(design=bare, task=Task()), role.id, ()).view
    returns = design.review.returns
    return view.but(returned=tuple(Finding(check=c) for c in returns if role.id in returns[c]))


def system_prompt(design: Design, role: Role) -> str:
    """What a model run tells the role, with the templates of the packets that can reach it."""
    say, templates = words(design.language), []
    for handoff in design.handoffs_to(role.id):
        heading = _("What a packet from “%(name)s” asks of you (a template, with examples)")
        sender = role_name(design, design.role(handoff.sender))
        templates.append(section(heading % {"name": sender}, template_lines(say, handoff)))
    view = standing_view(design, role).but(passages=library.passages(design, role.id))
    told = turn_prompt(view)[0]["content"]
    standing, reply_heading, reply = told.rpartition(f"## {say['headings']['reply']}")
    return paragraphs(standing.strip(), *templates, example_warning(), reply_heading + reply)


def library_prompt(design: Design, role: Role) -> str:
    """Its skills are in the system prompt."""
    others = (each for each in library.passages(design, role.id) if each.kind != "skill")
    return fenced(list(passage_blocks(design.language, others)))
