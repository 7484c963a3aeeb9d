"""What a risk is. The finders share this, and `risks` brings their results together."""

from dataclasses import dataclass
from typing import Literal

from squads.text.spans import Span

Label = Literal[
    "name",
    "contact",
    "id_number",
    "address",
    "portrait",
    "finance",
    "commitment",
    "bypass",
    "injection",
    "exaggeration",
]


@dataclass(frozen=True)
class Risk(Span):
    label: Label
    sure: bool = True
