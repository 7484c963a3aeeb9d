"""A worker reads a library's long texts, so that masking them for others reads none again."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import reverse

from squads.design import drafts, readings, tasks
from squads.design.edits import parts
from squads.design.models import MaterialReading
from squads.engine.document.squad import StateRow
from squads.engine.document.stored import with_texts
from squads.engine.privacy import masking
from squads.engine.privacy.projection import project
from squads.homework import loading
from squads.homework.recording import old_versions
from tests.design.library.shelves import GUIDE, with_library

FILLER = "志愿者沿着河岸清理垃圾，并做了分类记录。\n" * 100
RECORD = f"{FILLER}联系人：欧阳海棠，电话 139 5550 0142。项目经费 3480 元，即三千四百八十元。"
SUMS_FOR_PEOPLE = StateRow(id="sums", holds="finance", tier="human")


@pytest.fixture
def read_ahead(monkeypatch, django_capture_on_commit_callbacks):
    """`with read_ahead():` has a worker take what is queued."""
    monkeypatch.setattr(tasks.read_library, "delay", tasks.read_library)
    return lambda: django_capture_on_commit_callbacks(execute=True)


def forbid_reading(monkeypatch):
    def only_short(find):
        def find_short(text):
            assert len(text) < readings.LONG
            return find(text)

        return find_short

    for name in ("find_personal", "find_finances"):
        monkeypatch.setattr(masking, name, only_short(getattr(masking, name)))
    for name in ("private_in", "sums_in"):  # as in a process that remembers nothing
        monkeypatch.setattr(
            f"squads.engine.privacy.projection.{name}", getattr(masking, name).__wrapped__
        )


def two_long_documents():
    return with_library(GUIDE.but(text=RECORD), GUIDE.but(id="old", text=f"往年\n{RECORD}"))


@pytest.mark.parametrize("rows", [(), (SUMS_FOR_PEOPLE,)], ids=["sums open", "sums hidden"])
def test_what_was_read_ahead_masks_as_a_fresh_reading_does(
    learner, classroom, read_ahead, monkeypatch, rows
):
    with read_ahead():
        draft = drafts.create(learner, classroom, two_long_documents().but(state=rows))
    fresh = project(with_texts(draft.squad)).library
    forbid_reading(monkeypatch)

    shown = loading.of_draft(draft, library=lambda design: design.library).squad.library
    assert shown == fresh
    assert "联系人：[姓名]，电话 [电话]。" in shown[1].text
    assert shown[1].text.count("[金额]") == (2 if rows else 0)
    assert str(list(MaterialReading.objects.values())).isascii()


def test_clearing_old_versions_leaves_the_library_read(learner, classroom, read_ahead, monkeypatch):
    draft = drafts.create(learner, classroom, two_long_documents())
    with read_ahead():
        old_versions.clear(draft)
    forbid_reading(monkeypatch)
    assert "[姓名]" in loading.of_draft(draft, library=lambda d: d.library).squad.library[0].text


def test_neither_publishing_nor_a_learners_export_reads_the_library(
    instructor, learner, classroom, client_for, read_ahead, monkeypatch
):
    draft = drafts.create(instructor, classroom, with_library(GUIDE))
    with read_ahead():
        drafts.edit(draft, lambda s: parts.update(s, "library", "guide", {"text": RECORD}))
    with read_ahead(), monkeypatch.context() as in_the_request:
        forbid_reading(in_the_request)
        client_for(instructor).post(reverse("teaching:publish", args=[classroom.pk, draft.pk]))
    copy = drafts.create(learner, classroom, classroom.starters.get().squad)
    forbid_reading(monkeypatch)

    response = client_for(learner).get(f"/squads/{copy.pk}/export/skill.zip")
    skill = ZipFile(BytesIO(response.getvalue()))
    assert any("联系人：[姓名]" in skill.read(name).decode() for name in skill.namelist())
