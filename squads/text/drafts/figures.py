"""A draft's figures, each held against what the sources count, aim at or merely guess."""

from collections.abc import Iterator, Sequence

from squads.text.drafts.amounts import Amount, comparable
from squads.text.drafts.arithmetic.derivation import Derivation
from squads.text.drafts.arithmetic.sums import is_named_in
from squads.text.drafts.calendar import Calendar
from squads.text.drafts.evidence import Evidence
from squads.text.drafts.hedges import Hedges
from squads.text.drafts.mixups import mistaken_for
from squads.text.drafts.remarks import Remark
from squads.text.drafts.subjects import affinity, belongs_elsewhere, fits, is_of_other_things
from squads.text.lexicon import family, has, words

_SETTLED = ("result", "chatter")
_LONGEST_LEAD = 1000  # characters. A list with no full stop is one sentence, however long.

#: The code of a remark, and the figure in the sources that it rests on.
Verdict = tuple[str, Amount | None]


class FigureCheck:
    def __init__(self, evidence: Evidence, calendar: Calendar, hedges: Hedges) -> None:
        self.evidence, self.hedges = evidence, hedges
        self.derivation = Derivation(evidence, calendar, hedges)

    def remarks(self, claims: Sequence[Amount]) -> Iterator[Remark]:
        """A figure that fails is tried once more, since it may rest on one that comes after it."""
        shown_beside = self.derivation.shown_beside
        first_tries = [(claim, shown_beside(claim), self._tried(claim)) for claim in claims]
        for claim, beside, verdict in first_tries:
            if verdict and beside != shown_beside(claim):
                verdict = self._tried(claim)
            if verdict:
                code, other = verdict
                at, passage = claim.figure, claim.passage.quote
                source, quote = (other.source, _quoted(other)) if other else (None, "")
                yield Remark(at.quote, at.start, at.end, code, passage, source, quote)

    def _tried(self, claim: Amount) -> Verdict | None:
        verdict = self._verdict(claim)
        if not verdict or verdict[0] == "working_not_shown":
            self.derivation.accept(claim)
        return verdict

    def _verdict(self, claim: Amount) -> Verdict | None:
        equal = self._equal_to(claim)
        best = max(equal, key=lambda e: (affinity(claim, e), e.standing in _SETTLED), default=None)
        if best and best.standing not in _SETTLED and _is_the_same(claim, best):
            if claim.family == "%" and best.standing == "target" and self._is_one_rows(claim):
                return None
            return self._of_standing(claim, best)
        if settled := [each for each in equal if each.standing in _SETTLED]:
            return self._of_subject(claim, settled)
        if self.derivation.follows(claim):
            return None
        if best and not claim.is_handful:
            return self._of_standing(claim, best)
        return self._without_source(claim)

    def _is_one_rows(self, claim: Amount) -> bool:
        """One plot's survival rate may happen to equal the target for them all."""
        cells = (each for each in self.evidence.stated if each.is_cell)
        is_named = any(is_named_in(each, claim.sentence) for each in cells)
        return is_named and self.derivation.follows(claim)

    def _equal_to(self, claim: Amount) -> list[Amount]:
        equal = [each for each in self.evidence.equal_to(claim.value) if fits(claim, each)]
        if claim.value != claim.written and claim.family != "%":
            # A number with no unit may be in the one that the draft writes.
            equal += [each for each in self.evidence.equal_to(claim.written) if not each.family]
        return equal

    def _of_subject(self, claim: Amount, sources: list[Amount]) -> Verdict | None:
        """The sources have this figure as a fact. The question is what it counts."""
        if self._is_mixed_up(claim, sources):
            return "misplaced_figure", sources[0]
        if not all(belongs_elsewhere(claim, each, self.evidence) for each in sources):
            return None
        is_chance = claim.is_handful and claim.figure.unit != sources[0].figure.unit
        if is_chance or (not claim.noun and self.derivation.follows(claim)):
            return None
        return "misplaced_figure", sources[0]

    def _is_mixed_up(self, claim: Amount, sources: list[Amount]) -> bool:
        if claim.is_handful:
            return False
        return all(any(mistaken_for(claim, each, self.evidence.amounts)) for each in sources)

    def _of_standing(self, claim: Amount, source: Amount) -> Verdict | None:
        """The sources have this figure, but not as something that happened."""
        if source.standing == "example":
            return "example_figure", source
        if source.standing == "target":
            return self._of_target(claim, source)
        if self.hedges.is_hedged(claim.figure) or self._gives_both_sides(claim, source):
            return None
        if source.standing == "disputed":
            # "41 signed in" is true whatever the real attendance was.
            bases = [f"basis.{name}" for name in family("basis") if name != "came"]
            is_attributed = any(has(key, claim.phrase) and has(key, source.phrase) for key in bases)
            return "one_side" if is_attributed else "disputed_figure", source
        if source.standing == "estimate" and has("about", claim.before):
            return "estimate_as_fact", source
        return "hearsay_as_fact", source

    def _of_target(self, claim: Amount, target: Amount) -> Verdict | None:
        if _is_called_a_target(claim) or self.evidence.said.has("as_planned"):
            return None
        results = (each for each in self.evidence.amounts if each.standing == "result")
        alike = (each for each in results if comparable(target, each) and each.value != 1)
        rivals = [each for each in alike if affinity(target, each)]
        if any(each.value == claim.value and (each.table or not each.parts) for each in rivals):
            return None
        is_plainly_aimed = (
            target.row
            or target.statement.standing == "target"
            or target.sentence.has("plain_target")
        )
        # A few things may well have been done as planned, with no record that counts them.
        is_small = claim.is_handful or self.derivation.is_listed(claim)
        is_proved = any(affinity(target, each) > 1 for each in rivals) if is_small else True
        return "target_as_result" if is_plainly_aimed and is_proved else "maybe_target", target

    def _gives_both_sides(self, claim: Amount, source: Amount) -> bool:
        given = claim.sentence.figure_values
        sides = ({side.figure.value for side in each} for each in self.evidence.conflicts)
        return any(source.value in values and len(values & given) > 1 for values in sides)

    def _contradicts(self, claim: Amount, rival: Amount) -> bool:
        """两个社区 may be two of the sources' three, but 五个社区 cannot be."""
        if rival.figure.unit != claim.figure.unit or is_of_other_things(claim, rival):
            return False
        if claim.figure.quote[0].isdigit():
            return True
        is_one_noun = len(claim.noun) > 1 and claim.noun == rival.noun
        is_more = claim.value > rival.value and not (claim.figure.approximate or rival.is_article)
        return is_one_noun and is_more and not self.derivation.is_listed(claim)

    def _without_source(self, claim: Amount) -> Verdict | None:
        sentence, clause = claim.sentence, claim.clause
        stated = [each for each in self.evidence.amounts if each.standing != "example"]
        rival = _rival(claim, stated)
        if claim.is_handful:
            if rival and self._contradicts(claim, rival):
                return "wrong_figure", rival
            return None if self.derivation.is_listed(claim) else ("small_count", None)
        if self.derivation.is_listed(claim) or self.derivation.is_written_somewhere(claim):
            return None
        if sentence.has("suggesting") or sentence.has("taking_back"):
            return "figure_not_found", None
        if rounded := self.derivation.rounded_from(claim):
            return "misplaced_figure", rounded[0]
        is_contradicted = rival and not clause.has("comparing") and not clause.has("average")
        if not is_contradicted and self.derivation.may_follow(claim):
            return "working_not_shown", None
        same_number = (each for each in stated if each.written == claim.written and not each.parts)
        if claim.family != "%" and (in_another_unit := next(same_number, None)):
            return "misplaced_figure", in_another_unit
        if is_contradicted:
            return "wrong_figure", rival
        is_sum = stated and clause.has("arithmetic")
        return "wrong_arithmetic" if is_sum else "sourceless_figure", None


def _is_the_same(claim: Amount, source: Amount) -> bool:
    """Two of anything are too common to be the same two, unless more than the unit says so."""
    is_telling = claim.figure.quote[0].isdigit() and source.standing == "disputed"
    is_alike = affinity(claim, source) > (1 if claim.is_handful and not is_telling else 0)
    if claim.is_handful and claim.family == "occasion" and source.figure.unit == "个":
        return is_alike  # A plan's sentence may have both 巡河20次 and 排口5个.
    return is_alike or bool(claim.subject & source.sentence.bigrams)


def _is_called_a_target(claim: Amount) -> bool:
    sentence = claim.statement
    if sentence.row and sentence.doubts:  # An open result leaves its row's target a target.
        heading = claim.before.partition(" ")[0]  # The cell's own words may follow it.
        return has("target_label", heading) or has("target_label", claim.before)
    if claim.standing == "target" or sentence.row:
        return claim.standing == "target"
    at = claim.figure.start - sentence.start
    lead = claim.sentence.text[max(0, at - _LONGEST_LEAD) : at].rpartition(";")[2]
    lead = words("against_the_target").sub(" ", lead)
    # In "of four meetings only one was held", the four is plainly what was meant to be.
    return has("aiming", lead) or claim.clause.has("aiming") or has("falling_short", claim.after)


def _rival(claim: Amount, stated: list[Amount]) -> Amount | None:
    """The sources' own figure for the very thing that the claim counts."""
    rivals = []
    for each in stated:
        is_alike = each.family == claim.family and each.figure.unit in (claim.figure.unit, "")
        if not is_alike or each.standing != "result" or (each.table and not each.is_total):
            continue
        is_one_noun = claim.noun in each.noun or each.noun in claim.noun
        if is_one_noun and not each.is_a_rate and affinity(claim, each) > 1:
            rivals.append(each)
    return max(rivals, key=lambda each: affinity(claim, each), default=None)


def _quoted(source: Amount) -> str:
    if source.parts:
        summed = " + ".join(part.figure.quote for part in source.parts[:12])
        return f"{source.before} {summed}".strip()
    return source.statement.words
