"""The preview of a whole written homework: the squad's parts, and then its records and closing."""

from typing import Any

from django.utils.translation import gettext as _

from squads.design import drafts
from squads.design.forms.paste import PlacesForm
from squads.design.models import Draft, Revision
from squads.homework import entries, wording
from squads.homework.recording import paper
from squads.wording import terms


class HomeworkForm(PlacesForm):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        sections = self.importer.sections
        # The table has one row for each kind.
        rows = {row["kind"]: row for row in reversed(sections.records)}
        self.importer.unplaced += [
            " | ".join(row.values()) for row in sections.records if rows[row["kind"]] is not row
        ]
        records = list(paper.read_records(self.result, list(reversed(rows.values()))))
        self.records: list[paper.PaperRecord] = []
        if records and self.offer("records", _("Record table"), list(map(self._line, records))):
            self.records, self.result = records, paper.with_tests(self.result, records)
            self.importer.unplaced += [words for record in records for words in record.unplaced]
        closing = {}
        for name, text in sections.closing.items():
            closing[name], rest = paper.fitted(text)
            if rest:
                self.importer.unplaced.append(rest)
        is_kept = closing and self.offer(
            "closing", _("Two sentences to close"), [*closing.values()]
        )
        self.closing = closing if is_kept else {}

    def save(self, draft: Draft) -> None:
        """Raises `BadSquad` or `CannotRun`."""
        drafts.edit(draft, lambda squad: self.result, Revision.Reason.PASTE)
        paper.store(draft, self.records, _("From the written homework"))
        if self.closing:
            entries.write_closing(draft, self.closing)

    def _line(self, record: paper.PaperRecord) -> str:
        test, columns = record.test, terms.RECORD_COLUMNS
        cells = [
            (terms.TEST_KINDS[test.kind], test.title),
            (columns[2], terms.path_text(self.result, test.expected or ())),
            (columns[3], terms.path_text(self.result, record.actual or ())),
            (wording.FIELDS["location"], record.location),
            (wording.FIELDS["fix"], record.fix),
        ]
        return "\n".join(terms.labelled(label, text) for label, text in cells if text)
