import json

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from squads.design import drafts
from squads.design.edits import parts
from squads.design.library import texts
from squads.design.models import Draft, LibraryText
from squads.engine.document import files, limits
from squads.engine.document.fingerprint import fingerprint
from squads.engine.document.squad import MaskedWord, Masks
from squads.engine.document.stored import read_from, with_texts
from squads.runs import packing
from squads.runs.attempts import attempts_of
from squads.runs.models import Run
from squads.runs.starting import rehearse_now
from squads.teaching import material
from tests.design.editing import autosave
from tests.design.library.shelves import GUIDE, MARK, TEXT, with_library
from tests.homework.work import edit_role, hand_in
from workbench.classroom import erasure


@pytest.fixture(autouse=True)
def nothing_remembered():
    read_from(texts.new_store())


def rewrite(draft, text):
    drafts.edit(draft, lambda squad: parts.update(squad, "library", "guide", {"text": text}))


def test_the_text_is_stored_once_however_much_the_squad_is_used(stocked):
    for duty in ("写初稿", "写第二稿"):
        edit_role(stocked, "writer", duty=duty)
        [run] = rehearse_now(stocked, ["normal"])
    submission = hand_in(stocked)

    assert [row.text for row in LibraryText.objects.all()] == [TEXT]
    documents = [stocked.document, submission.content, *stocked.revisions.values_list("document")]
    assert MARK not in json.dumps(documents, ensure_ascii=False)
    state = json.loads(packing.unpack(run.packed_state, run.source))
    assert state["design"]["library"][0]["text"] == ""
    assert run.state.design.library == (GUIDE,)


def test_saving_polling_and_the_board_never_fetch_the_text(
    stocked, as_learner, client_for, instructor, classroom
):
    drafts.edit(stocked, lambda squad: squad.but(masks=Masks(added=(MaskedWord(text="王建国"),))))
    rehearse_now(stocked)
    # An edit that is newer than the runs, so that each page has to work out which are stale.
    drafts.edit(stocked, lambda squad: squad.but(masks=Masks(added=(MaskedWord(text="李卫东"),))))
    material.publish(classroom, stocked.squad)
    read_from(texts.new_store())
    card = reverse("design:role", args=[stocked.pk, "writer"])
    pages = [reverse(name, args=[stocked.pk]) for name in ("homework:home", "runs:results")]
    with CaptureQueriesContext(connection) as queries:
        answers = [
            autosave(as_learner, card, duty=(stocked.squad.role("writer").duty, "写初稿")),
            *(as_learner.get(page) for page in (card, *pages)),
            as_learner.get(pages[1], headers={"HX-Request": "true"}),
            client_for(instructor).get(reverse("teaching:board", args=[classroom.pk])),
        ]
    assert {answer.status_code for answer in answers} == {200}
    assert [query for query in queries if "librarytext" in query["sql"]] == []


def test_an_edit_makes_results_stale_and_leaves_old_runs_their_text(stocked):
    [run] = rehearse_now(stocked, ["normal"])
    assert run.fingerprint == fingerprint(with_library(GUIDE), run.task)
    assert not attempts_of(stocked).is_stale(run)

    rewrite(stocked, "改过的手册。")

    assert attempts_of(stocked).is_stale(run)
    assert with_texts(stocked.squad).library[0].text == "改过的手册。"
    assert Run.objects.get().state.design.library[0].text == TEXT


def test_history_keeps_every_text_that_was_replaced(stocked):
    rewrite(stocked, "第二稿。")
    rewrite(stocked, "第三稿。")
    assert [one.whole.library[0].text for one in stocked.revisions.all()] == ["第二稿。", TEXT]


def test_the_limit_counts_texts_that_are_stored_apart(stocked):
    more = GUIDE.but(id="more", text="湿" * (limits.LIBRARY - len(TEXT) + 1))
    with pytest.raises(files.BadSquad, match="library: too_long"):
        drafts.edit(stocked, lambda squad: parts.add(squad, "library", more))
    assert LibraryText.objects.count() == 1


def test_a_copy_outlives_its_original_and_the_last_deletion_takes_the_text(stocked, as_learner):
    as_learner.post(reverse("design:duplicate", args=[stocked.pk]))
    as_learner.post(reverse("design:delete", args=[stocked.pk]))
    read_from(texts.new_store())
    copy = Draft.objects.get()
    assert with_texts(copy.squad).library == (GUIDE,)

    as_learner.post(reverse("design:delete", args=[copy.pk]))
    assert not LibraryText.objects.exists()


def test_erasing_a_learner_or_a_class_erases_their_texts(stocked, learner, classroom):
    hand_in(stocked)
    starter = material.publish(classroom, with_library(GUIDE.but(text="班级手册。")))
    erasure.erase_learner(learner.memberships.get())
    assert [row.starter for row in LibraryText.objects.all()] == [starter]
    erasure.erase_class(classroom)
    assert not LibraryText.objects.exists()


def test_the_squad_file_carries_the_text_and_cannot_name_a_stored_one(stocked, as_learner):
    content = as_learner.get(reverse("design:download", args=[stocked.pk])).content
    assert files.load(content).library == (GUIDE,)
    assert b"stored" not in content
    with pytest.raises(files.BadSquad, match=r"library\[0\].stored: unknown_key"):
        files.load(json.dumps(stocked.document).encode())


def test_a_backup_carries_the_text(transactional_db, stocked, tmp_path):
    call_command("backup", tmp_path / "site.zip")
    call_command("flush", interactive=False)
    call_command("restore", tmp_path / "site.zip")
    assert with_texts(Draft.objects.get().squad).library == (GUIDE,)
