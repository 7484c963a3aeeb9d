import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from squads.engine.document import limits
from squads.text.files.pages import ocr
from tests.runs.helpers import RECORD, REQUEST, url
from tests.text.files.making import SCAN, pdf


def upload(client, address, files, **typed):
    files = [SimpleUploadedFile(name, content) for name, content in files.items()]
    return client.post(address, {"files": files, **typed})


@pytest.mark.parametrize("route", ["task", "model_task"])
def test_an_upload_is_shown_beside_what_was_typed_and_nothing_runs(owner, draft, route):
    files = {"活动记录.txt": RECORD.encode("gb18030"), "照片.jpg": b"\xff\xd8"}
    response = upload(owner, url(route, draft), files, request=REQUEST, material="签到 41 人。")
    form = response.context["form"]
    assert form["request"].value() == REQUEST
    assert form["material"].value() == f"签到 41 人。\n\n=== 活动记录 ===\n{RECORD}"
    assert "照片.jpg" in response.text
    assert not draft.runs.exists()


def test_each_upload_is_a_source_of_its_own(owner, draft):
    material = f"签到 41 人。\r\n\r\n=== 活动记录 ===\r\n{RECORD}"
    owner.post(url("task", draft), {"request": REQUEST, "material": material})
    pasted, uploaded = draft.runs.get().task.materials
    assert (pasted.text, uploaded.title, uploaded.text) == ("签到 41 人。", "活动记录", RECORD)


def test_too_many_materials_are_refused_and_kept(owner, draft):
    material = "".join(f"=== {n} ===\n第 {n} 份\n" for n in range(limits.MATERIALS))
    response = owner.post(url("task", draft), {"request": REQUEST, "material": material})
    assert "请先合并" in response.text
    assert response.context["form"]["material"].value() == material


@pytest.mark.skipif(ocr.is_installed(), reason="with OCR such pages are recognised")
def test_scanned_pages_among_pages_of_text_are_named(owner, draft):
    words = "Forty-one people signed in at the gate, and fifty-six had registered for the day."
    files = {"a.pdf": pdf(f"{words} #pagebreak() {SCAN} #pagebreak() {words}")}
    response = upload(owner, url("task", draft), files)
    assert "第 2 页是图片或扫描件" in response.text
    assert response.context["form"]["material"].value().count("Forty-one") == 2


TOO_MUCH = {
    "text": ("字" * (limits.MATERIAL + 105), "100000"),
    "text under a heading": ("=== 记录 ===\n" + "字" * (limits.MATERIAL + 1), "100000"),
    "heading": (f"=== {'题' * (limits.NAME + 1)} ===\n{RECORD}", "标题“题题"),
    "headings": ("=== 记录 ===\n" * 2_000, "请先合并"),
}


@pytest.mark.parametrize("fault", TOO_MUCH)
@pytest.mark.parametrize("button", ["", "masks", "edit", "upload"])
def test_materials_over_a_limit_come_back_whole(owner, draft, fault, button):
    material, refusal = TOO_MUCH[fault]
    typed = {"request": REQUEST, "draft": RECORD, "material": material, "do": button}
    routes = [url(route, draft) for route in ("task", "model_task", "relay_task")]
    for address in (*routes, reverse("checking:check")):
        form = owner.post(address, typed).context["form"]
        assert form["material"].value().strip() == material.strip()
        if button in ("", "masks"):
            assert refusal in form.errors["material"][0]
    assert not draft.runs.exists()


def test_a_heading_with_nothing_under_it_is_kept(owner, draft):
    material = f"=== 周六的活动取消 ===\n=== 活动记录 ===\n{RECORD}"
    owner.post(url("task", draft), {"request": REQUEST, "material": material})
    titles = [each.title for each in draft.runs.get().task.materials]
    assert titles == ["周六的活动取消", "活动记录"]
