"""What a learner reads before the download: what Dify will not do, and what to set there."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from squads.engine.document.flow import flow_of, reached
from squads.engine.document.squad import Role, Squad
from squads.engine.privacy.assignment import sharers
from squads.engine.privacy.visibility import held_back
from squads.exports.dify import library, nodes
from squads.exports.documents.routing import title_rules
from squads.wording import terms
from squads.wording.library import title_of
from squads.wording.tools import TOOLS


def differences(squad: Squad) -> Iterator[tuple[str, str]]:
    """Each thing that does not carry over, and what happens instead. Raises `CannotRun`."""
    roles = reached(squad)
    masked = [_("phone and ID numbers")]
    private = {holds for role in roles for holds in held_back(squad, role.id)}
    masked += [_("email addresses")] if "personal" in private else []
    masked += [_("sums of money")] if "finance" in private else []
    yield (
        _("Masking names and addresses"),
        _(
            "It masks %(what)s, if written in the usual way. Names, addresses and the words on "
            "your own list reach the model unless you type them into the form's box for them. No "
            "mask is put back in the finished work."
        )
        % {"what": terms.listed(masked)},
    )
    yield (
        _("Keeping a material for people only"),
        _("Do not paste such a material. Dify's log keeps all that is typed, before any masking."),
    )
    yield (
        _("The audit in code"),
        _(
            "Code still checks the words that a researcher quotes. Only the model checks the "
            "draft's figures, notices conflicts, and tells a plan or hearsay from a record."
        ),
    )
    uploading = _("Paste each material as text, with its title.")
    if sharers(squad):
        uploading = _("Paste each material as text. Its title alone decides which role gets it.")
    yield _("Uploading files"), uploading
    if rules := title_rules(squad):
        yield _("Giving a material to a role by hand"), " ".join(rules)
    yield (
        _("Answering a question, or returning work by hand"),
        _("The run ends there. Add the answer or the note to the request, and run it again."),
    )
    if "release" not in squad.gate.triggers:
        yield (
            _("Human review only on a trigger"),
            _("In Dify all finished work waits for a person, whether or not a trigger applies."),
        )
    if with_tools := [role for role in roles if role.tools]:
        tools = terms.listed(_with_tools(squad, role) for role in with_tools)
        yield _("Tools"), _("These roles work without their tools: %(tools)s.") % {"tools": tools}
    if unreached := [terms.stop_name(squad, role.id) for role in squad.roles if role not in roles]:
        yield _("Roles that no handoff reaches"), terms.listed(unreached)


def settings(squad: Squad) -> Iterator[str]:
    """What to do in Dify, in order."""
    names = terms.role_names(squad, flow_of(squad).order)
    yield _(
        "In Dify's Studio, choose “Import DSL file” and pick the file. Your Dify must have the "
        "Human Input node. If it warns that the versions differ, go on."
    )
    yield _(
        "Open each role's node and choose a model that your organisation uses: %(names)s. They "
        "come set to %(model)s, with no key."
    ) % {"names": names, "model": nodes.MODEL}
    yield _(
        "Open the human review node, add delivery by email to %(owner)s, and turn off delivery in "
        "the web app. Until you do, whoever starts a run can approve it. After %(days)s days with "
        "no decision, the work is not approved."
    ) % {"owner": terms.gate_owner(squad), "days": nodes.DAYS_TO_DECIDE}
    if to_attach(squad):
        yield _(
            "The library documents below are too long for a prompt. Put them in a Dify knowledge "
            "base, add a Knowledge Retrieval node before the loop, and put its result into the "
            "prompts of the roles that read them, as their context. Nothing masks a knowledge "
            "base, so take personal data and whatever is for people only out of them first."
        )
    yield _("Try the five tests from the sheet, and then publish the workflow to your colleagues.")


def to_attach(squad: Squad) -> list[str]:
    """Each library document that is in no prompt of some of its readers, with those readers."""
    left_out = {role: library.left_out(squad, role.id) for role in reached(squad)}
    lines = []
    for document in squad.library:
        if readers := [
            terms.stop_name(squad, role.id) for role in left_out if document in left_out[role]
        ]:
            lines.append(terms.labelled(title_of(document), terms.listed(readers)))
    return lines


def _with_tools(squad: Squad, role: Role) -> str:
    tools = terms.listed(TOOLS[tool] for tool in role.tools)
    return _("%(role)s (%(tools)s)") % {"role": terms.stop_name(squad, role.id), "tools": tools}
