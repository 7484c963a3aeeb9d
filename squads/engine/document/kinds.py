"""What each kind of role is. Its words stand under the same key in `words/`."""

from dataclasses import dataclass
from typing import Literal

from squads.engine.document.terms import Holds

Kind = Literal["controller", "evidence", "redactor", "planner", "writer", "checker", "reviewer"]
Rule = Literal[
    "ask_when_unclear", "redirect_other_work", "keep_conflicts", "sourced_only", "keep_pending"
]


@dataclass(frozen=True)
class RoleKind:
    makes: Holds
    # The keys of a report that it may fill in, beside anyone's. The runner drops all others.
    rights: tuple[str, ...]
    # Silence on these is no answer: a reviewer that leaves out its findings has not found nothing.
    required: tuple[str, ...]
    needs: tuple[Holds, ...] = ()  # what it must be able to read, the indispensable one first
    rules: tuple[Rule, ...] = ()  # the tick boxes on its card
    essential: bool = False  # a normal task must pass through one
    optional: bool = False  # an expected path may leave it out

    def may_report(self, key: str) -> bool:
        return key in self.rights or key in ("document", "reason", "branch", "risks", "tool_use")


# In the order that work usually passes through them.
KINDS: dict[Kind, RoleKind] = {
    "controller": RoleKind(
        makes="request",
        rights=("action", "intent", "missing", "sections", "max_length"),
        required=("action",),
        needs=("request",),
        rules=("ask_when_unclear", "redirect_other_work"),
    ),
    "evidence": RoleKind(
        makes="facts",
        rights=("facts", "uncertain", "missing", "settled", "redactions", "sections", "max_length"),
        required=("facts", "uncertain", "missing"),
        needs=("materials", "request"),  # core facts may be in the request itself
        rules=("keep_conflicts",),
        essential=True,
    ),
    "redactor": RoleKind(
        makes="facts",
        rights=("uncertain", "settled", "redactions"),
        required=("redactions",),
        optional=True,
    ),
    "planner": RoleKind(
        makes="outline",
        rights=("uncertain", "settled", "sections", "max_length"),
        required=("document",),
        optional=True,
    ),
    "writer": RoleKind(
        makes="draft",
        rights=("uncertain",),
        required=("document",),
        rules=("sourced_only", "keep_pending"),
        essential=True,
    ),
    "checker": RoleKind(
        makes="findings",
        rights=("findings",),
        required=("findings", "risks"),
        needs=("draft",),
        optional=True,
    ),
    "reviewer": RoleKind(
        makes="findings",
        rights=("findings",),
        required=("findings", "risks"),
        needs=("draft",),
        essential=True,
    ),
}

ORDER = tuple(KINDS)
ESSENTIAL = tuple(kind for kind in KINDS if KINDS[kind].essential)
REVIEWING = tuple(kind for kind in KINDS if KINDS[kind].makes == "findings")
