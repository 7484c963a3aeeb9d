"""The fix list in words: each failure, what the workbench makes of it, and what was changed."""

from dataclasses import dataclass
from functools import cached_property

from django.utils.text import Truncator
from django.utils.translation import pgettext

from squads.design.changes import Change
from squads.engine.document import limits
from squads.engine.document.squad import Squad
from squads.engine.judging.results import Diagnosis
from squads.homework.records import Row
from squads.homework.snapshot import Homework
from squads.locating.wording import place_text
from squads.wording.places import location_text
from squads.wording.results import explain, fix_lines
from squads.wording.terms import dotted

MOST_CHANGES = 6


@dataclass
class Fix:
    homework: Homework
    row: Row

    @property
    def squad(self) -> Squad:
        """The squad as it was when the test failed."""
        return self.homework.squad_of(self.row.failure) if self.row.failure else self.homework.squad

    @property
    def diagnosis(self) -> Diagnosis | None:
        return self.row.failure.diagnosis if self.row.failure else None

    @property
    def location(self) -> str:
        """失败位置: the learner's pick, and then their words."""
        pick = place_text(self.squad, self.row.pick) if self.row.pick else ""
        return dotted(pick, self.row.location)

    @property
    def why(self) -> str:
        if not (failure := self.row.failure):
            return ""
        return explain(self.squad, failure.result, self.diagnosis, failure.actor)

    @property
    def place(self) -> str:
        return location_text(self.squad, self.diagnosis.location) if self.diagnosis else ""

    @property
    def repairs(self) -> list[str]:
        return fix_lines(self.squad, self.diagnosis.fix) if self.diagnosis else []

    @cached_property
    def changes(self) -> list[Change]:
        """The edits made where the fault was found. If there are none, the first few of any."""
        made = self.homework.changes_since_failure(self.row)
        locations = (self.diagnosis.location, *self.diagnosis.fix) if self.diagnosis else ()
        places = {(at.part, at.id, at.field) for at in locations}
        near = []
        for change in made:
            # A place with no id stands for that field on every row.
            names = {(change.part, change.id, change.field), (change.part, None, change.field)}
            if names & places:
                near.append(change)
        return (near or made)[:MOST_CHANGES]

    def with_changes_added(self) -> str:
        """The learner's fix, followed by each change that it does not mention yet."""
        lines = [change.line for change in self.changes if change.line not in self.row.fix]
        text = pgettext("between sentences", "; ").join(filter(None, (self.row.fix, *lines)))
        return Truncator(text).chars(limits.FIELD)


def fix_list(homework: Homework) -> list[Fix]:
    return [Fix(homework, row) for row in homework.fixes]
