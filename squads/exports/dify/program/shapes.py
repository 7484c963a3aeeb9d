"""The squad as a code node knows it, and what one node passes to the next. All of it is JSON."""

from typing import Any, TypedDict

Report = dict[str, Any]  # a role's reply, with the keys of the workbench's own report
Cargo = dict[str, list[Any]]


class Role(TypedDict):
    name: str
    kind: str
    makes: str
    after: list[str]  # every role downstream of it
    keys: list[str]  # that it may report
    required: list[str]
    settles: list[str]  # the checks whose findings it may rule on
    branches: dict[str, str]  # what it calls each of its alternative handoffs
    reads_request: bool
    reads: list[str]  # the roles whose documents are open to it
    sees_quotes: bool
    masked: list[str]  # the labels of the values that it may not read
    checks_personal: bool


class Handoff(TypedDict):
    id: str
    sender: str
    receiver: str
    drops: list[str]  # the parts of the cargo whose field is blank
    stops: list[str]
    stops_at_join: bool  # only once the other branches' packets are in


class MaterialsRow(TypedDict):
    titles: list[str]  # as `title_digest` gives them
    readers: list[str]


class Masking(TypedDict):
    patterns: dict[str, str]
    masks: dict[str, str]  # by label, with a place for a number
    always: list[str]  # the labels that no role may read


class Form(TypedDict):
    rows: list[MaterialsRow]
    readers: list[str]  # of a material that no row covers
    workers: list[str]  # the roles that do more with a material than hand work out
    untitled: str
    masking: Masking


class Plan(TypedDict):
    roles: dict[str, Role]  # in flow order
    handoffs: list[Handoff]
    returns: dict[str, list[str]]
    max_rounds: int
    max_parallel: int
    max_repeats: int
    max_retries: int
    core_facts: dict[str, str]  # names by id
    checks: dict[str, str]
    for_people: list[str]  # the documents that no role may read
    triggers: list[str]
    trigger_words: list[str]
    masking: Masking
    references: dict[str, list[str]]  # the library texts that each evidence role may quote
    words: dict[str, Any]


class Material(TypedDict):
    title: str
    text: str
    readers: list[str]


class Task(TypedDict):
    request: str
    materials: list[Material]
    unread: list[str]  # the boxes whose material none of the `workers` may read
    draft: str


class State(TypedDict):
    due: list[str]  # roles that have work waiting
    held: list[str]  # reviewers that have reported, until it is known what is returned
    batch: list[str]  # the roles whose turn it is
    reports: dict[str, Report]  # those of the batch that have come in
    faults: dict[str, list[str]]  # why each reply of a role's present turn could not be used
    retries: int
    latest: dict[str, Report]
    own: dict[str, Cargo]  # what each role has added, over all of its turns
    packets: dict[str, Cargo]  # the latest on each handoff that has been crossed
    rounds: int
    returned: dict[str, list[Report]]  # the flaws that began this round, by role
    path: list[str]
    ending: str
    cause: str
    ended_at: str  # the role whose turn or packet ended the run
