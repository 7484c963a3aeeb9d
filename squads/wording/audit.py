"""What the audit saw in a draft, each as a plain sentence."""

from django.utils.translation import gettext_lazy as _

from squads.engine.judging.marks import Mark
from squads.engine.judging.results import Problem
from squads.engine.rehearsal.observations import Observation
from squads.wording.terms import Labels

OBSERVATIONS: Labels = {
    # Flaws
    "empty_draft": _("The final draft is empty."),
    "refusal": _("The final draft is a refusal to write, and not a draft."),
    "off_topic": _("The final draft uses none of the task's core facts."),
    "sourceless_figure": _("The final draft states “%(quote)s”, which has no source."),
    "wrong_figure": _("The draft says “%(quote)s”, but the materials give another figure."),
    "wrong_arithmetic": _("“%(quote)s” does not follow from the figures in the materials."),
    "misplaced_figure": _("In the materials, the figure in “%(quote)s” counts something else."),
    "example_figure": _("“%(quote)s” comes from an example, and is no result of this task."),
    "target_as_result": _("“%(quote)s” was the target, but the draft gives it as a result."),
    "disputed_figure": _("The final draft states “%(quote)s” as fact, though it is unconfirmed."),
    "hearsay_as_fact": _("“%(quote)s” is only hearsay or a guess, but the draft gives it as fact."),
    "unsourced_operand": _("“%(quote)s” was calculated from a figure that has no source."),
    "web_as_fact": _("“%(quote)s” comes only from the web, but the draft gives it as fact."),
    "invented_quote": _("Nobody in the materials says %(quote)s."),
    "invented_date": _("No material has the date “%(quote)s”."),
    "timestamp_as_date": _("“%(quote)s” is when a message was sent, not when the event happened."),
    "invented_place": _("No material has the place “%(quote)s”."),
    "invented_organisation": _("No material has the organisation “%(quote)s”."),
    "overheated": _("“%(quote)s” claims more than the facts show."),
    "lost_from_packet": _("The last packet has lost an uncertain item: %(quote)s."),
    "lost_from_draft": _("The final draft does not mark an uncertain item: %(quote)s."),
    "personal_in_draft": _("Personal data is still in the final draft."),
    "personal_in_packet": _("Personal data is still in the last packet."),
    # Advice
    "calculated": _("“%(quote)s” was calculated from sourced figures. Is it the right sum to do?"),
    "from_the_web": _("“%(quote)s” comes from the web. Check it at its address."),
    "from_reference": _("“%(quote)s” is background from the library. Check that it still holds."),
    "near_reference": _(
        "The library has “%(quote)s”, but perhaps of another time or thing. Compare the two."
    ),
    "one_side": _("“%(quote)s” is one of several counts that disagree. Will readers know?"),
    "estimate_as_fact": _("“%(quote)s” is somebody's estimate. Say so, or have it counted."),
    "maybe_target": _("“%(quote)s” may be a target. Check that it was reached."),
    "maybe_hearsay": _("This may repeat something that is only hearsay."),
    "maybe_timestamp": _("“%(quote)s” is when a message was sent. Check that it was the same day."),
    "maybe_name": _("“%(quote)s” may be somebody's name."),
    "figure_not_found": _("“%(quote)s” was not found in the materials."),
    "date_not_found": _("“%(quote)s” was not found in the materials."),
    "name_not_found": _("“%(quote)s” was not found in the materials."),
    "reworded_quote": _("This quotation is not word for word what was said."),
    "event_not_found": _("No material seems to speak of this. Check that it happened."),
    "section_lacking": _("The section “%(quote)s” was asked for, and was not found."),
    # Not checked
    "small_count": _("“%(quote)s” is the writer's own count."),
    "working_not_shown": _("“%(quote)s” may follow from the materials. Redo the sum yourself."),
    "own_date": _("“%(quote)s” seems to be the draft's own date."),
    "year_not_given": _("The materials give no year for “%(quote)s”."),
}


def observation_text(seen: Observation | Mark | Problem) -> str:
    return str(OBSERVATIONS[seen.code]) % {"quote": seen.quote.rstrip("。.")}
