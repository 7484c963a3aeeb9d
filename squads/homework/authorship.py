"""Whether each field of a card or packet holds an answer of the learner's own, about the job."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Literal, Self

from pydantic import Field
from rapidfuzz import fuzz, process
from rapidfuzz.distance import LCSseq

from squads.engine.document.base import Code, Record
from squads.engine.document.squad import Handoff, Role, Squad
from squads.engine.document.terms import CARD_FIELDS, PACKET_FIELDS
from squads.text.cards import relevance
from squads.text.lexicon import remember

Lack = Literal["blank", "trivial", "sample", "repeated", "doubtful", "unrelated"]
Words = tuple[str, ...]  # Chinese characters and other languages' words
#: Tells whether a text is one of the samples, unchanged or barely changed.
SampleFinder = Callable[[str], bool]

# Lengths count a Chinese character as one and any other word as two.
SHORTEST = 2  # 排班 is a whole job
LONGEST_NAME = 5  # there is no other way to say 任务卡, so a sample this short is anyone's answer
LONGEST_PHRASE = 12  # two people may hit on the same words for one idea, up to about this length
OWN_ADDITION = 4  # adding this much makes a sample the learner's, unless the sample dwarfs it
ALIKE, ALL_BUT_SAME = 85, 93  # per cent

NAMING = ("reading", "inputs", "output", "next")
MAY_BE_NONE = ("uncertain", "risks")
PURPOSES = ("duty", "goal")  # the other fields rightly recur from one card or packet to the next

_WORD = re.compile(r"[\u3400-\u9fff]|[^\W\d_\u3400-\u9fff]+")
_NONE = re.compile(r"(暂时?|目前)?(无|没有)|none(sofar|yet|known)?|nothing|nil")
_FILLER = re.compile(
    r"(同|见|如|参见)(上|前|下)(面|文|一?[张份条项个])?|略|省略|待定|待补充?|待填写?|未填|不知道|不清楚"
    r"|随便|测试|示例|内容|其他|注意一下|注意把关|(sameas|see|as)(above|before)|same|ditto"
    r"|请?(在?这里|在?此处|在此)(填|写|输入).*|只负责什么|必读资料|输出格式|不能做什么"
    r"|test|todo|tbd|na|ok|foo|bar|abcd?|asdf?g?|qwer?(ty)?|xyz|blah|whatever"
)
_ECHO = re.compile(r"(.{1,8}?)\1+|[b-df-hj-np-tv-z]{5,}")


class Flaw(Record):
    field: Code
    code: Lack


class Completeness(Record):
    """How far one card or packet is from complete."""

    part: Literal["role", "handoff"]
    id: Code
    flaws: tuple[Flaw, ...] = ()
    # The doubts that an instructor has set aside. They are stored with the review, not the work.
    waived: tuple[Flaw, ...] = Field(default=(), exclude=True)

    @property
    def key(self) -> str:
        """Its name in a list of what an instructor accepts."""
        return f"{self.part}.{self.id}"

    @property
    def is_complete(self) -> bool:
        return not self.flaws

    @property
    def is_in_doubt(self) -> bool:
        """Whether it counts if, and only if, an instructor accepts it."""
        return {flaw.code for flaw in (*self.flaws, *self.waived)} == {"doubtful"}

    def accepted(self, is_accepted: bool) -> Self:
        if not self.is_in_doubt:
            return self
        doubts = self.flaws or self.waived
        return (
            self.but(flaws=(), waived=doubts) if is_accepted else self.but(flaws=doubts, waived=())
        )


def assess(squad: Squad, samples: frozenset[str]) -> tuple[Completeness, ...]:
    """The flaws of each card and packet. `samples` are the texts that the learner was given."""
    names = {_words(name) for name in (squad.gate.owner, *(role.name for role in squad.roles))}
    purposes: set[Words] = set()  # those of earlier cards and packets, which must not be repeated
    is_sample, job, completeness = sample_finder(samples), _job(squad), []
    controllers = {role.id for role in squad.roles_of("controller")}
    for part in parts_of(squad):
        texts = texts_of(part)
        # Nobody has checked a fact yet when the controller hands the work on.
        is_first = isinstance(part, Handoff) and part.sender in controllers
        answers = _without_nones(texts, (*MAY_BE_NONE, "confirmed") if is_first else MAY_BE_NONE)
        flaws = tuple(_flaws(answers, is_sample, names, purposes))
        if _is_coincidence(flaws, texts):
            flaws = ()
        flaws = flaws or _off_the_job(tuple(answers.items()), job)
        completeness.append(Completeness(part=kind_of(part), id=part.id, flaws=flaws))
        purposes |= {_words(texts[field]) for field in PURPOSES if field in texts}
    return tuple(completeness)


def kind_of(part: Role | Handoff) -> Literal["role", "handoff"]:
    return "role" if isinstance(part, Role) else "handoff"


def found_for(part: Role | Handoff, among: Iterable[Completeness]) -> Completeness:
    return next(one for one in among if (one.part, one.id) == (kind_of(part), part.id))


def texts_of(part: Role | Handoff) -> dict[str, str]:
    fields = CARD_FIELDS if isinstance(part, Role) else PACKET_FIELDS
    return {field: getattr(part, field) for field in fields}


def all_texts(squads: Iterable[Squad]) -> frozenset[str]:
    parts = (part for squad in squads for part in parts_of(squad))
    return frozenset(text for part in parts for text in texts_of(part).values())


@remember  # a class's cards and packets repeat one another, and the board reads them all
def is_trivial(text: str) -> bool:
    """Whether this only fills the box: x, 同上, 哈哈哈, 123."""
    words = _words(text)
    if _length(word for word in words if not re.fullmatch(r"([a-z])\1*", word)) < SHORTEST:
        return True
    return any(pattern.fullmatch("".join(words)) for pattern in (_FILLER, _NONE, _ECHO))


@remember  # a class has one set of samples, and most of its texts recur
def sample_finder(samples: frozenset[str]) -> SampleFinder:
    spellings = _spellings(samples)
    return remember(lambda text: bool(_sources(text, spellings)))


def samples_behind(texts: Iterable[str], samples: Iterable[str]) -> set[str]:
    """The samples that any of these texts would be taken for."""
    spellings = _spellings(samples)
    return {sample for text in texts for sample in _sources(text, spellings)}


def _spellings(samples: Iterable[str]) -> dict[str, str]:
    return {sample: "".join(words) for sample in samples if (words := _words(sample))}


def _sources(text: str, spellings: dict[str, str]) -> list[str]:
    """The samples that this text is, unchanged or barely changed."""
    words = _words(text)
    alike = process.extract(
        "".join(words), spellings, scorer=fuzz.ratio, score_cutoff=ALIKE, limit=None
    )
    return [
        sample
        for _, score, sample in alike
        if score >= ALL_BUT_SAME or _added(_words(sample), words) < OWN_ADDITION
    ]


def parts_of(squad: Squad) -> tuple[Role | Handoff, ...]:
    return (*squad.roles, *squad.handoffs)


def _job(squad: Squad) -> str:
    """What the squad says that it is for. A kitchen's words belong in a squad about a kitchen."""
    named = [role.name for role in squad.roles] + [fact.name for fact in squad.core_facts]
    return "\n".join((squad.title, squad.scenario, squad.gate.owner, *named))


def _without_nones(texts: dict[str, str], may_be_none: Collection[str]) -> dict[str, str]:
    return {
        field: text
        for field, text in texts.items()
        if not (field in may_be_none and _NONE.fullmatch("".join(_words(text))))
    }


def _is_coincidence(flaws: tuple[Flaw, ...], texts: dict[str, str]) -> bool:
    """Whether all is the learner's own, but for a phrase or two that a sample also has."""
    return len(flaws) <= len(texts) // 4 and all(
        flaw.code == "sample" and _length(_words(texts[flaw.field])) < LONGEST_PHRASE
        for flaw in flaws
    )


@remember  # the board judges every learner's cards at each poll
def _off_the_job(answers: tuple[tuple[str, str], ...], job: str) -> tuple[Flaw, ...]:
    verdict, fields = relevance.judge(dict(answers), job)
    if verdict == "relevant":
        return ()
    return tuple(Flaw(field=field, code=verdict) for field in fields)


def _flaws(
    texts: dict[str, str], is_sample: SampleFinder, names: set[Words], purposes: set[Words]
) -> Iterator[Flaw]:
    earlier_fields: set[Words] = set()
    for field, text in texts.items():
        words = _words(text)
        if not text.strip():
            yield Flaw(field=field, code="blank")
        elif is_trivial(text):
            yield Flaw(field=field, code="trivial")
        elif not _is_a_name(field, words, names) and is_sample(text):
            yield Flaw(field=field, code="sample")
        elif words in earlier_fields or (field in PURPOSES and words in purposes):
            yield Flaw(field=field, code="repeated")
        earlier_fields.add(words)


def _is_a_name(field: str, words: Words, names: Collection[Words]) -> bool:
    """Whether the field only names something, and so may rightly match the sample."""
    is_short = field in NAMING and len(words) <= LONGEST_NAME and _length(words) <= LONGEST_NAME
    return field == "name" or is_short or (field == "next" and words in names)


def _added(sample: Words, words: Words) -> int:
    """How much text the learner has added to a sample."""
    return _length(words[op.dest_pos] for op in LCSseq.editops(sample, words) if op.tag == "insert")


@remember  # each text is asked for three times
def _words(text: str) -> Words:
    """The words of a text, ignoring case, width, punctuation and numbering."""
    return tuple(_WORD.findall(unicodedata.normalize("NFKC", text).casefold()))


def _length(words: Iterable[str]) -> int:
    return sum(min(len(word), 2) for word in words)
