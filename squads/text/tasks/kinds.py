"""What kind of material a text is, for when nobody has said."""

from typing import Literal

from squads.text.lexicon import fold, has
from squads.text.tasks.chat import is_conversation
from squads.text.tasks.structure import is_guidance

#: What happened; targets; chat and impressions; a form to fill in, none of which is fact.
MaterialKind = Literal["record", "plan", "hearsay", "template"]


def guess_kind(title: str, text: str) -> MaterialKind:
    if is_guidance(title, text):
        return "template"
    if is_conversation(title, text):
        return "hearsay"
    # An uploaded file may be named anything, so the heading inside it counts too.
    heading = text.lstrip()[:60].partition("\n")[0]
    for name in (title, "" if has("sentence_mark", fold(heading)) else heading):
        if has("plan_title", fold(name)):
            return "plan"
        if name is heading and has("form_heading", fold(name)):
            return "template"
    return "record"
