"""A squad as an Agent Skill: a ZIP of one folder, with `SKILL.md` and the references it names.

It is in the squad's own language, since it is an assistant that reads it.
"""

import re
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import yaml
from django.utils import translation
from django.utils.text import Truncator, slugify
from django.utils.translation import gettext as _

from squads.engine.document.squad import Squad
from squads.exports import formats
from squads.exports.dify import library
from squads.exports.document import Bullets, Document, clean
from squads.exports.documents import prompts
from squads.exports.documents.common import section, version_text
from squads.homework.snapshot import Homework
from squads.llm.vocabulary import paragraphs, words
from squads.wording import terms
from squads.wording.library import KINDS, readers_text, title_of

NAME_LENGTH, DESCRIPTION_LENGTH = 64, 1024  # the limits of the format
_NAMES = {"M1": "project-documents", "M2": "case-capture", "M3": "communications", "other": "task"}

Reference = tuple[str, str, str]  # its path, what SKILL.md says of it, and its text


def pack(homework: Homework) -> tuple[str, bytes]:
    """The ZIP's name and its content."""
    squad, folder = homework.squad, _name(homework.squad)
    with translation.override(squad.language):
        roles, shelf = list(_roles(squad)), list(_library(squad))
        body = formats.render(_overview(homework, roles, shelf), "md")
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(f"{folder}/SKILL.md", _front_matter(homework).encode() + body)
        for path, _about, text in (*roles, *shelf):
            archive.writestr(f"{folder}/{path}", text + "\n")
    return f"{folder}.zip", content.getvalue()


def _overview(homework: Homework, roles: list[Reference], shelf: list[Reference]) -> Document:
    how = (
        _("Play one role at a time, starting with the controller. First read that role's file."),
        _("Between roles, write out the packet. The next role works from that packet."),
        _("Keep to the checklist. Where it says to stop, stop and wait for a person."),
        prompts.example_warning(),
    )
    sections = [section(_("How to work"), [Bullets(items=how)])]
    for title, references in ((_("The roles"), roles), (_("Library"), shelf)):
        if items := [terms.labelled(path, about) for path, about, _text in references]:
            sections.append(section(title, [Bullets(items=items)]))
    return Document(
        title=homework.title,
        subtitle=terms.dotted(terms.MODULES[homework.squad.module], version_text(homework)),
        stamp="",
        sections=(*sections, prompts.checklist(homework.squad)),
    )


def _roles(squad: Squad) -> Iterator[Reference]:
    for number, role in enumerate(squad.roles, start=1):
        about = terms.dotted(terms.stop_name(squad, role.id), role.duty.strip())
        yield f"references/role-{number}.md", about, prompts.system_prompt(squad, role)


def _library(squad: Squad) -> Iterator[Reference]:
    """Only what some role reads. One assistant plays them all, so it gets the strictest masks."""
    documents = (each for each in squad.library if each.readers and each.text.strip())
    for number, document in enumerate(documents, start=1):
        readers = _("Read by: %(roles)s") % {"roles": readers_text(squad, document)}
        about = terms.dotted(title_of(document), KINDS[document.kind], readers)
        use = words(squad.language)["library"][document.kind]
        text = library.masked(squad, document.text, document.readers)
        yield f"references/library-{number}.md", about, paragraphs(about, f"> {use}", text)


def _front_matter(homework: Homework) -> str:
    about = {"name": _name(homework.squad), "description": _description(homework)}
    return f"---\n{yaml.safe_dump(about, allow_unicode=True, sort_keys=False, width=9999)}---\n\n"


def _name(squad: Squad) -> str:
    """Lower-case letters, digits and single hyphens, which a Chinese title cannot supply."""
    title = slugify(squad.title.replace("_", " "))[:NAME_LENGTH].strip("-")
    return title if title and squad.title.isascii() else f"{_NAMES[squad.module]}-squad"


def _description(homework: Homework) -> str:
    squad = homework.squad
    with translation.override(squad.language):
        text = _("Work as the squad “%(title)s”. Use it for this kind of job: %(job)s") % {
            "title": homework.title,
            "job": squad.scenario.strip() or terms.MODULES[squad.module],
        }
    # The format allows no angle brackets, and some readers end the front matter at any "---".
    plain = re.sub(r"(?:[<>\s]|-{3,})+", " ", clean(text))
    return Truncator(plain).chars(DESCRIPTION_LENGTH)
