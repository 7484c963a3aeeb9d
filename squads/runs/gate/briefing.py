"""What the person at the gate is shown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from django.utils.translation import gettext as _
from rapidfuzz.distance import Levenshtein

from squads.engine.judging.audit import audit, audit_draft, flaws
from squads.engine.judging.marks import Mark, marks_in_run
from squads.engine.privacy.masking import Masker, masker_for
from squads.engine.privacy.visibility import held_back
from squads.engine.rehearsal.observations import Observation
from squads.engine.runner.joins import joined
from squads.engine.runner.messages import Cargo, Step
from squads.engine.runner.packets import received
from squads.engine.runner.state import State
from squads.engine.runner.statements import brief_in, with_template
from squads.runs.display import narration
from squads.runs.gate.open_items import OpenItem, find_open_items
from squads.text.tasks.headings import in_order
from squads.text.tasks.pending import refers_to
from squads.wording import terms


@dataclass
class GateBriefing:
    """A run at rest, as the person in charge needs to see it."""

    state: State
    edited: str = ""  # the draft as its owner has changed it
    supplied: Sequence[Sequence[str]] = ()  # what they filled in, each after the words before it

    @cached_property
    def candidate(self) -> str:
        """The squad's draft, put in the template's order before anyone can approve it."""
        drafts = (in_order(step.report.document, self.sections) for step in self.state.drafts())
        return "\n\n".join(drafts).strip()

    @cached_property
    def sections(self) -> tuple[str, ...]:
        """The sections that the task asks for, or else those of a template in the library."""
        passages = (each for step in self.state.latest.values() for each in step.view.passages)
        return with_template(brief_in(self.state.reading.sources), passages).sections

    @property
    def text(self) -> str:
        return self.edited or self.candidate

    @cached_property
    def marks(self) -> list[Mark]:
        """The text's marks. What a person filled in or restored is unchecked, and never a flaw."""
        theirs = []
        for lead, words in (*self.supplied, *(("", value) for value in self.masked.values())):
            for found in re.finditer(re.escape(lead + words), self.edited):
                theirs.append((found.start() + len(lead), found.end()))
        marks = []
        for mark in marks_in_run(self.text, self.state):
            is_theirs = any(start < mark.end and mark.start < end for start, end in theirs)
            is_settled = mark.status in ("sourced", "derived") or mark.code == "open"
            if is_theirs and not is_settled:
                mark = mark.but(status="unchecked", code="supplied")
            marks.append(mark)
        return marks

    @cached_property
    def open_items(self) -> list[OpenItem]:
        return find_open_items(self.text)

    @cached_property
    def cargo(self) -> Cargo:
        return received(joined(self.state.delivered, self.state))

    @cached_property
    def concerns(self) -> dict[str, tuple[str, str]]:
        """What an approval has to confirm besides the open items, as its kind and its words.

        The keys come from the words, so a tick never passes to another item after an edit.
        """
        return {sha256(repr(each).encode()).hexdigest()[:12]: each for each in self._concerns()}

    @property
    def suggestion(self) -> str:
        if self.state.open_findings or flaws(self.audit):
            return _("The draft still has flaws. Return it, or mend them yourself first.")
        if self.state.arrivals[-1].escalated:
            return _("Look into each risk yourself. If one cannot be cleared, stop the task.")
        if self.concerns or self.open_items:
            return _("Settle the items below, edit the draft to match, and then approve it.")
        return _("Nothing was flagged. Read the draft through before you approve it.")

    @property
    def reviews(self) -> list[Step]:
        """Each reviewer's last word on the candidate."""
        return [step for step in self.state.latest.values() if step.view.card.kind == "reviewer"]

    @cached_property
    def masked(self) -> dict[str, str]:
        """The masks in the candidate and its concerns, each with its private value."""
        said = [flag.quote for flag in self.state.flags]
        said += [finding.quote for finding in self.state.open_findings]
        shown = "\n".join([self.candidate, *said, *(item.text for item in self.cargo.uncertain)])
        return {mask: value for mask, value in self._masker.values.items() if mask in shown}

    @property
    def can_restore(self) -> bool:
        return any(mask in self.text for mask in self.masked)

    def restored(self, text: str) -> str:
        masks = "|".join(map(re.escape, self.masked)) or "(?!)"
        return re.sub(masks, lambda found: self.masked[found[0]], text)

    def with_masks(self, text: str) -> str:
        return self._masker.mask(text, held_back(self.state.design))

    def edits_in(self, text: str) -> int:
        """How many characters differ from the candidate. Restoring a value is not an edit."""
        return Levenshtein.distance(self.restored(self.candidate), self.restored(text))

    @cached_property
    def _masker(self) -> Masker:
        return masker_for(self.state.reading, self.state.design.language)

    @cached_property
    def audit(self) -> tuple[Observation, ...]:
        """The audit of the text. Code makes it, so it holds even if every role missed a flaw."""
        if self.text == self.candidate:
            return audit(self.state)
        vouched = {mark.quote for mark in self.marks if mark.code == "supplied"}
        vouched -= {mark.quote for mark in self.marks if mark.code != "supplied"}
        seen = audit_draft(self.text, self.state, beside=None)
        return tuple(each for each in seen if each.quote not in vouched)

    def _concerns(self) -> Iterator[tuple[str, str]]:
        state, design = self.state, self.state.design
        yield from ((narration.risk_name(flag), flag.quote) for flag in state.flags)
        yield from ((_("Trigger word"), word) for word in state.arrivals[-1].words)
        for finding in state.open_findings:
            yield _("Not mended"), f"{finding.quote} {finding.basis}".strip()
        if found := flaws(self.audit):
            yield _("Found by the workbench"), _("Flaws listed above: %d") % len(found)
        # One that the squad's draft keeps open is settled in the checklist, and not asked twice.
        in_checklist = find_open_items(self.candidate)
        for item in self.cargo.uncertain:
            has_address = "://" in item.text  # of a web page, which a draft seldom repeats
            if has_address or not any(refers_to(each.quote, item.text) for each in in_checklist):
                yield _("Still unconfirmed"), item.text
        for fact in self.cargo.missing:
            yield _("Missing core fact"), terms.fact_name(design, fact)
