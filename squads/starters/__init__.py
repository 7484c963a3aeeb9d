"""The squads that ship with the workbench, and the three ways to start from one.

Every organisation, person and figure in the data files is fictional.
"""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any, Literal, get_args

import yaml

from squads.engine.document.files import load
from squads.engine.document.kinds import KINDS
from squads.engine.document.phrases import form_examples, sample_handoff, sample_packet
from squads.engine.document.squad import AcceptanceTest, CoreFact, Gate, Part, Role, Squad
from squads.engine.document.terms import CARD_FIELDS, PACKET_FIELDS, Language

How = Literal["guided", "worked", "blank"]

MODULES = ("M1", "M2", "M3")
GALLERY = ("front-desk", "purchase-dispute", "data-brief", "news-bulletin", "three-researchers")
EXAMPLES = (*MODULES, *GALLERY)
VARIANTS = {"M3": ("weekly", "faq")}
LANGUAGES: tuple[Language, ...] = get_args(Language)


class Variant(Part):
    """Another set of five tests for a module's squad, with what reading them needs."""

    title: str
    scenario: str
    accepts: tuple[str, ...] = ()
    core_facts: tuple[CoreFact, ...]
    tests: tuple[AcceptanceTest, ...]

    def applied_to(self, example: Squad) -> Squad:
        """The module's worked example, with these tests and core facts in place of its own."""
        return example.but(accepts=self.accepts, core_facts=self.core_facts, tests=self.tests)


@cache  # our own files, which many pages read
def worked(name: str, language: Language = "zh-Hans") -> Squad:
    """The complete example for a module or a gallery entry. Raises `KeyError` for other names."""
    if name not in EXAMPLES:
        raise KeyError(name)
    return load(_read(name, language))


def start(name: str, how: How = "guided", language: Language = "zh-Hans") -> Squad:
    """A new squad for a learner. `other` starts blank here, and guided in `own_job.py`."""
    if name == "other":
        return _blank(worked("M3", language)).but(module="other", core_facts=())
    example = worked(name, language)
    if how == "worked":
        return example
    return _guided(example) if how == "guided" else _blank(example)


def gallery(language: Language = "zh-Hans") -> dict[str, Squad]:
    """Examples beyond the three modules, by the name that `worked` and `start` take."""
    return {name: worked(name, language) for name in GALLERY}


def gallery_origin(squad: Squad) -> str:
    """The gallery entry whose tests or core facts a squad has, if any. A file does not say."""
    requests = {test.request for test in squad.tests}
    for name, example in gallery(squad.language).items():
        if squad.core_facts == example.core_facts or requests & {t.request for t in example.tests}:
            return name if squad.module == example.module else ""
    return ""


def variants(name: str, language: Language = "zh-Hans") -> dict[str, Variant]:
    """The alternative test sets of a module, if it has any."""
    return {key: _variant(f"{name}-{key}", language) for key in VARIANTS.get(name, ())}


def every_test(language: Language) -> Iterator[AcceptanceTest]:
    """Those of all the worked examples and their variants."""
    for name in EXAMPLES:
        yield from worked(name, language).tests
        for variant in variants(name, language).values():
            yield from variant.tests


@cache  # our own files, which the scenario page lists
def core_facts(list_name: str, language: Language = "zh-Hans") -> tuple[CoreFact, ...]:
    """A module's ready-made list, or a `proposal`'s, which has targets in place of results."""
    if list_name == "proposal":
        return tuple(map(CoreFact.model_validate, _data("proposal-facts", language)))
    return worked(list_name, language).core_facts


@cache  # made from all of our own files
def sample_texts() -> frozenset[str]:
    """Every card, packet and scenario text that we ship, to tell a learner's words from ours."""
    texts: set[str] = set()
    for language in LANGUAGES:
        texts.update(form_examples(language))
        for receiver in (*KINDS, None):
            texts.update(sample_packet(language, receiver).values())
        for name in EXAMPLES:
            texts.update(_texts_of(worked(name, language)))
            texts.update(variant.scenario for variant in variants(name, language).values())
    return frozenset(texts - {""})


def _texts_of(squad: Squad) -> list[str]:
    cards = [getattr(role, field) for role in squad.roles for field in CARD_FIELDS]
    packets = [getattr(h, field) for h in squad.handoffs for field in (*PACKET_FIELDS, "note")]
    return [squad.scenario, squad.gate.note, *cards, *packets]


def _guided(example: Squad) -> Squad:
    """The example's skeleton and tests, with every judgement left for the learner to make."""
    return example.but(
        signals=(),
        mode=None,
        roles=tuple(Role(id=role.id, kind=role.kind, name=role.name) for role in example.roles),
        handoffs=tuple(
            sample_handoff(example, h.id, h.sender, h.receiver).but(when=h.when)
            for h in example.handoffs
        ),
        gate=Gate(owner=example.gate.owner, triggers=("release",)),
    )


def _blank(example: Squad) -> Squad:
    return Squad(
        language=example.language,
        module=example.module,
        accepts=example.accepts,
        core_facts=example.core_facts,
        state=example.rows("personal"),
    )


@cache  # our own files
def _variant(name: str, language: Language) -> Variant:
    return Variant.model_validate(_data(name, language))


def _read(name: str, language: Language) -> bytes:
    return (files(__package__) / language / f"{name}.yaml").read_bytes()


def _data(name: str, language: Language) -> Any:
    return yaml.safe_load(_read(name, language))
