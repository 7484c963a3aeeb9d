"""Where the words of a card, a packet or the gate disagree with its tick boxes.

Rehearsal obeys the boxes and a model also reads the words, so the two should say the same.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import get_args

import yaml

from squads.engine.document import terms
from squads.engine.document.checks import TRIGGERS
from squads.engine.document.kinds import KINDS
from squads.engine.document.phrases import sample_packet, table
from squads.engine.document.squad import Gate, Handoff, Role
from squads.engine.document.stops import STOPS

_DATA = yaml.safe_load((files(__package__) / "tick_phrases.yaml").read_text("utf-8"))
_WAIVER = re.compile("|".join(_DATA["waivers"]), re.I)
_NOT_A_STOP = re.compile("|".join(_DATA["not_a_stop"]), re.I)
_SENTENCE_END = re.compile(r"[。；;！!\n]|\.\s")
_CLAUSE_END = re.compile(r"(?<=[，,])")


@dataclass(frozen=True)
class Mismatch:
    field: str  # rules, checks, stop_when or triggers
    box: str
    quote: str  # the sentence that asks for an unticked box; empty for a tick with no words


@dataclass(frozen=True)
class Sentence:
    field: str  # the text field that it belongs in
    text: str


def mismatches(part: Role | Handoff | Gate) -> list[Mismatch]:
    if isinstance(part, Gate):
        return _compare("triggers", TRIGGERS, part.triggers, _sentences([part.note]))
    if isinstance(part, Handoff):
        return _compare("stop_when", STOPS, part.stop_when, _stop_sentences(part))
    sentences = _sentences([part.duty, part.forbidden, part.output, part.reading])
    return _compare(part.box_field, part.boxes(), part.ticked, sentences)


def unsaid(part: Role | Handoff | Gate, language: terms.Language) -> Sentence | None:
    """Words for the boxes that are ticked although the part's text does not mention them."""
    silent = [one for one in mismatches(part) if not one.quote]
    if not silent:
        return None
    offer = _DATA["offers"][silent[0].field]
    names = [_words_in(language, one.box)["name"] for one in silent]
    between = _DATA["between_names"][language]
    return Sentence(offer["field"], offer[language].format(between.join(names)))


def boxes_said(text: str, boxes: Iterable[str]) -> list[str]:
    """Those of the boxes that the text asks for."""
    return [box for box in boxes if any(_says(sentence, box) for sentence in _sentences([text]))]


def names_of(box: str) -> list[str]:
    return [words["name"] for words in _words_of(box)]


def _compare(
    field: str, boxes: Iterable[str], ticked: Sequence[str], sentences: list[str]
) -> list[Mismatch]:
    """The boxes that are ticked but not written on the card, or written but not ticked."""
    mismatches = []
    for box in boxes:
        quote = next((sentence for sentence in sentences if _says(sentence, box)), "")
        if bool(quote) != (box in ticked):
            mismatches.append(Mismatch(field, box, quote))
    return mismatches


def _says(sentence: str, box: str) -> bool:
    meant = (clause for clause in _CLAUSE_END.split(sentence) if not _WAIVER.search(clause))
    said_as = "|".join(words["said_as"] for words in _words_of(box))
    return re.search(said_as, "".join(meant), re.I) is not None


def _words_of(box: str) -> Iterator[dict[str, str]]:
    """In both languages, since learners mix them."""
    return (_words_in(language, box) for language in get_args(terms.Language))


def _words_in(language: terms.Language, box: str) -> dict[str, str]:
    words = table(language)
    boxes: dict[str, dict[str, str]] = words["rules"] | words["checks"] | words["triggers"]
    return boxes.get(box) or words["stops"][box]


def _sentences(texts: Iterable[str]) -> list[str]:
    return [sentence.strip() for text in texts for sentence in _SENTENCE_END.split(text)]


def _stop_sentences(handoff: Handoff) -> list[str]:
    """A new packet's sample text is ours, not something that the learner has asked for."""
    samples = {
        sample_packet(language, kind)["stop"]
        for language in get_args(terms.Language)
        for kind in (*KINDS, None)
    }
    texts = [] if handoff.stop in samples else [handoff.stop]
    return [sentence for sentence in _sentences(texts) if not _NOT_A_STOP.search(sentence)]
