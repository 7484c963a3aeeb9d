"""The five tests as a sheet to try in Dify: what to type into each box, and the path to expect."""

from collections.abc import Iterator

from django.utils import translation
from django.utils.translation import gettext as _

from squads.engine.document.squad import AcceptanceTest, Squad
from squads.exports.dify import form
from squads.exports.document import Block, Bullets, Document, Facts, Heading, Verbatim
from squads.exports.documents.common import hint, section, titled
from squads.homework.snapshot import Homework
from squads.wording import terms


def build(homework: Homework) -> Document:
    how = (
        _("Run the workflow once for each test. Copy each text into the box of the same name."),
        _("The last line of the result, or of the human review form, is the path that it took."),
        _("In the record table, choose “Enter a path by hand” and enter that path."),
    )
    masked = hint(_("Personal data is masked here, and what is for people only is left out."))
    sections = [section(_("How to use this"), [Bullets(items=how), masked])]
    for row in homework.rows:
        if test := homework.test_of(row):
            title = terms.dotted(terms.TEST_KINDS[test.kind], test.title)
            sections.append(section(title, _trial(homework.squad, test)))
    return titled(homework, _("Tests to try in Dify"), sections)


def _trial(squad: Squad, test: AcceptanceTest) -> Iterator[Block]:
    yield Facts(
        rows=[
            (_("It passes if"), terms.TEST_CRITERIA[test.kind]),
            (terms.RECORD_COLUMNS[2], terms.path_text(squad, test.expected or ())),
            (terms.RECORD_COLUMNS[3], ""),
        ]
    )
    with translation.override(squad.language):  # as the form has them
        labels = {box["variable"]: box["label"] for box in form.fields(squad)}
    for name, text in form.typed(test).items():
        yield Heading(text=labels[name])
        yield Verbatim(text=text)
