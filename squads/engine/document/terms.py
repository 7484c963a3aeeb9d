"""The fixed vocabulary of the squad file. Kinds, checks and stops have their own modules."""

from typing import Literal, TypeAlias, get_args

from squads.text.labels import Label
from squads.text.tasks import kinds

Language = Literal["zh-Hans", "en"]
Module = Literal["M1", "M2", "M3", "other"]
Signal = Literal["distinct_roles", "passed_work", "costly_errors", "team_practice"]
Mode = Literal["pipeline", "dispatch", "peer_review", "human_review"]
FactType = Literal["date", "period", "place", "figure", "text"]
MaterialKind: TypeAlias = kinds.MaterialKind
Holds = Literal[
    "request", "materials", "facts", "outline", "draft", "findings", "personal", "finance", "note"
]
Tier = Literal["global", "local", "human"]
TestKind = Literal["normal", "missing", "confusable", "compliance", "rework"]
Ending = Literal["human", "asked", "redirected", "stopped", "unreviewed"]
Intent = Literal["own", "unclear", "other", "M1", "M2", "M3"]
DocumentKind = Literal["reference", "template", "example", "skill"]
Tool = Literal["library", "calculate", "count", "web_search"]
RiskLabel: TypeAlias = Label

TEST_KINDS: tuple[TestKind, ...] = get_args(TestKind)
ENDINGS: tuple[Ending, ...] = get_args(Ending)

HUMAN = "human"  # the receiver of a handoff to the gate

CARD_FIELDS = ("name", "duty", "reading", "output", "forbidden")
PACKET_FIELDS = ("goal", "inputs", "confirmed", "uncertain", "output", "risks", "stop", "next")

# The risks whose quote is itself the private value.
PERSONAL_VALUES: tuple[RiskLabel, ...] = ("name", "contact", "id_number", "address")
