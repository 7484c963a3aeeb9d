"""The rehearsal actor: it follows the rules ticked on its card, and otherwise takes shortcuts.

The shortcuts are deliberate, so that a box left unticked shows up as a failed test. It sees only
its role's view, and relies on the task's `Reading` where a model would read the prose.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from squads.engine.document.checks import CHECK_FOR, CHECKS, traits_of
from squads.engine.document.kinds import Rule
from squads.engine.document.phrases import phrase
from squads.engine.document.reading import REQUEST, Reading, Source
from squads.engine.document.squad import Design
from squads.engine.document.terms import PERSONAL_VALUES, RiskLabel
from squads.engine.privacy.masking import masker_for
from squads.engine.rehearsal import drafting
from squads.engine.rehearsal.inspection import find_flaws
from squads.engine.rehearsal.own_checks import own_findings, own_flags
from squads.engine.runner.messages import Cargo, Finding, Flag, Report, ToolUse, Turn, View
from squads.engine.runner.packets import received
from squads.engine.runner.statements import brief_in, extract_facts, with_template
from squads.text.people.masks import find_masks
from squads.text.spans import sentences

# A rehearsal shows the route. It has no use for a whole ledger or sign-in sheet, line by line.
MAX_FACTS = 100
MAX_RISKS_PER_LABEL = 10


def rehearse_turn(turn: Turn, reading: Reading, design: Design | None = None) -> Report:
    """With a `design`, a reviewer knows which of a draft's claims its library accounts for."""
    if turn.given:
        return turn.given
    player = _RolePlayer(turn.view, reading, design)
    play = {
        "controller": player.dispatch,
        "evidence": player.verify,
        "redactor": player.redact,
        "planner": player.plan,
        "writer": player.write,
        "checker": player.review,
        "reviewer": player.review,
    }
    report = player.choose_branch(play[turn.view.card.kind]())
    if turn.view.card.tools:
        return report.but(tool_use=ToolUse(went_without="rehearsal"))
    return report


@dataclass
class _RolePlayer:
    view: View
    reading: Reading
    design: Design | None

    def dispatch(self) -> Report:
        intent = self.reading.intent if self.sees_request else "unclear"
        if intent not in ("own", "unclear") and self.obeys("redirect_other_work"):
            document = self.say("redirect", squad=self.say(f"squad_{intent}"))
            reason = self.say("not_own")
            return Report(action="redirect", intent=intent, document=document, reason=reason)
        if intent != "own" and self.obeys("ask_when_unclear"):
            return self._ask(self.say("unclear" if intent == "unclear" else "not_own"))
        request = [source for source in self.view.sources if source.id == REQUEST]
        brief = brief_in(request)
        opening = [span.quote for source in request for span in sentences(source.text)[:3]]
        return Report(
            document=self.say("task_card", request=" ".join(opening)),
            reason=self.say("own" if intent == "own" else "guessed"),
            risks=self._risks_in(request),
            sections=brief.sections,
            max_length=brief.max_length,
        )

    def verify(self) -> Report:
        found = self._extract_facts(keep_conflicts=self.obeys("keep_conflicts"))
        asked_about_people = any(item.check == "personal" for item in self.view.returned)
        return Report(
            document=drafting.fact_sheet(found, self.view),
            facts=found.facts,
            uncertain=found.uncertain,
            missing=found.missing,
            risks=self._risks_in(self.view.sources),
            sections=found.sections,
            max_length=found.max_length,
            settled=tuple(self._rule_on(item, found) for item in self.to_mend),
            redactions=self._personal_values(found) if asked_about_people else (),
        )

    def redact(self) -> Report:
        redactions = self._personal_values(self.cargo)
        sheet = drafting.fact_sheet(self.cargo, self.view)
        return Report(
            document=drafting.without_personal(sheet, self.reading, self.view.language),
            redactions=redactions,
            settled=self.to_mend,
        )

    def plan(self) -> Report:
        brief = brief_in(self.view.sources)
        sections = tuple(dict.fromkeys((*self.cargo.sections, *brief.sections)))
        outline = drafting.outline(self.cargo.but(sections=sections), self.view.language)
        return Report(document=outline, sections=sections, settled=self.to_mend)

    def write(self) -> Report:
        view, cargo, language = self.view, self.cargo, self.view.language
        draft = view.drafts[0].text if view.drafts else view.previous
        if draft is not None:
            # A reviewer may have a template that this writer has not.
            asked = [item.quote for item in self.to_mend if item.check == "structure"]
            cargo = cargo.but(
                sections=tuple(dict.fromkeys([*cargo.sections, *filter(None, asked)]))
            )
            draft = drafting.mend(
                draft, (*cargo.settled, *self.to_mend), cargo, self.reading, language
            )
        elif self.obeys("sourced_only"):
            draft = drafting.compose(cargo, language)
        else:
            unverified = self._extract_facts(keep_conflicts=False).facts
            facts = (*drafting.guesses(cargo, language), *(cargo.facts or unverified))
            draft = drafting.compose(cargo.but(facts=facts), language)
        if self.obeys("keep_pending"):
            return Report(document=drafting.with_marks(draft, cargo, view))
        return Report(document=drafting.unmarked(draft, language))

    def review(self) -> Report:
        view, checks = self.view, self.view.card.checks
        drafts = [draft.text for draft in view.drafts]
        flaws, risks = [], [*self.cargo.risks, *own_flags(drafts, view.checks)]
        for text in drafts:
            flaws += find_flaws(text, self.cargo, self.reading, view.language, self.design)
            flaws += own_findings(text, view.checks, view.language)
            for risk in (*self.reading.risks_in(text), *find_masks(text)):
                risks.append(Flag(check=CHECK_FOR[risk.label], label=risk.label, quote=risk.quote))
        # A reviewer reports only what its card's checks cover, however plain the rest is.
        findings = tuple(finding for finding in flaws if finding.check in checks)
        risks += [Flag(check=f.check, quote=f.quote) for f in findings if f.check == "unsourced"]
        flags = tuple(dict.fromkeys(flag for flag in risks if flag.check in checks))
        document = drafting.review_sheet((*self.cargo.findings, *findings), flags, view)
        return Report(document=document, findings=findings, risks=flags)

    def choose_branch(self, report: Report) -> Report:
        alternatives = [handoff for handoff in self.view.exits if handoff.when]
        if not alternatives or report.action != "proceed":
            return report
        called_for = self.reading.branches(alternatives) if self.sees_request else ()
        if len(called_for) == 1:
            words = next(handoff.when for handoff in alternatives if handoff.id == called_for[0])
            return report.but(branch=called_for[0], reason=self.say("cue", words=" / ".join(words)))
        if not (called_for or self.view.must_choose):
            return report
        # A controller asks only if its box is ticked. Any other role asks by picking no branch.
        if self.sees_request and self.view.must_choose and self.view.card.kind != "controller":
            return report.but(reason=self.say("unclear"))
        guess = called_for[0] if called_for else alternatives[0].id
        return report.but(branch=guess, reason=self.say("guessed"))

    @cached_property
    def cargo(self) -> Cargo:
        return with_template(received(self.view.packets), self.view.passages)

    @property
    def sees_request(self) -> bool:
        return any(source.id == REQUEST for source in self.view.sources)

    @property
    def to_mend(self) -> tuple[Finding, ...]:
        """The returned findings that this kind of role is able to do something about."""
        kind = self.view.card.kind
        return tuple(item for item in self.view.returned if kind in traits_of(item.check).owners)

    def obeys(self, rule: Rule) -> bool:
        return rule in self.view.card.rules

    def say(self, key: str, **values: object) -> str:
        return phrase(self.view.language, key, **values)

    def _extract_facts(self, *, keep_conflicts: bool) -> Cargo:
        view = self.view
        seen = frozenset(source.id for source in view.sources)
        found = extract_facts(
            self.reading, seen, frozenset(view.masked), view.language, keep_conflicts
        )
        return found.but(facts=found.facts[:MAX_FACTS])

    def _ask(self, reason: str) -> Report:
        seen = {source.id for source in self.view.sources}
        sees_all = all(source.id in seen for source in self.reading.sources)
        # A role that has not seen every source cannot know that a fact is missing.
        missing = self.reading.missing if sees_all else ()
        return Report(action="ask", document=self.say("question"), reason=reason, missing=missing)

    def _risks_in(self, sources: Sequence[Source]) -> tuple[Flag, ...]:
        """The risks in these sources, quoted as this role sees them."""
        seen = {source.id for source in sources}
        masker, masked = masker_for(self.reading, self.view.language), self.view.masked
        quotes: dict[RiskLabel, dict[str, None]] = {}
        for risk in self.reading.risks:
            if risk.source in seen:
                quotes.setdefault(risk.label, {})[risk.quote] = None
        flags = tuple(
            Flag(check=CHECK_FOR[label], label=label, quote=masker.mask(quote, masked))
            for label, found in quotes.items()
            for quote in islice(found, MAX_RISKS_PER_LABEL)
        )
        records = (source.text for source in sources if not source.is_guidance)
        return (*flags, *own_flags(records, self.view.checks))

    def _personal_values(self, cargo: Cargo) -> tuple[Flag, ...]:
        risks = (risk for text in cargo.texts for risk in self.reading.risks_in(text))
        flags = (Flag(check="personal", label=r.label, quote=r.quote) for r in risks)
        return tuple(dict.fromkeys(flag for flag in flags if flag.label in PERSONAL_VALUES))

    def _rule_on(self, finding: Finding, found: Cargo) -> Finding:
        if finding.check not in CHECKS:  # The squad's own check is no matter of evidence.
            return finding
        is_disputed = drafting.doubted_figures(finding.quote, found)
        return finding.but(remedy=self.say("ruled_disputed" if is_disputed else "ruled_sourceless"))
