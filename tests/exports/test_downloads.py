from urllib.parse import unquote

import pytest
from django.urls import reverse


def url_of(work, name="homework.md"):
    return reverse(f"exports:{work._meta.model_name}_file", args=[work.pk, *name.split(".")])


def test_a_submission_downloads_for_its_owner_and_instructor_alone(
    submission, client_for, learner, instructor, classmate, other_instructor
):
    for url in (url_of(submission), reverse("exports:submission", args=[submission.pk])):
        people = (learner, instructor, classmate, other_instructor)
        assert [client_for(user).get(url).status_code for user in people] == [200, 200, 404, 404]


def test_a_draft_downloads_for_its_owner_alone(draft, client_for, learner, instructor, classmate):
    for url in (url_of(draft), reverse("exports:draft", args=[draft.pk])):
        people = (learner, instructor, classmate)
        assert [client_for(user).get(url).status_code for user in people] == [200, 404, 404]


def test_the_file_is_named_in_chinese_and_says_whose_it_is(submission, client_for, learner):
    response = client_for(learner).get(url_of(submission))
    text = response.getvalue().decode()
    assert unquote(response["Content-Disposition"]).endswith(
        "林小溪-青澜公众号小队-第 4 课作业-第 1 版.md"
    )
    assert all(word in text for word in ("林小溪", "秋季一班", "第 1 版", "5/5 通过（演练）"))
    assert "这是草稿" not in text


def test_the_steps_are_added_only_when_asked_for(submission, client_for, learner):
    def text(**query):
        return client_for(learner).get(url_of(submission), query).getvalue().decode()

    assert "运行步骤" not in text()
    assert "运行步骤" in text(steps="on")


@pytest.mark.parametrize("name", ["homework.png", "diagram.md", "other.md"])
def test_a_file_that_is_not_offered_is_not_found(draft, as_learner, name):
    assert as_learner.get(url_of(draft, name)).status_code == 404


def test_wechat_is_told_that_it_blocks_downloads(draft, as_learner):
    url = reverse("exports:draft", args=[draft.pk])
    assert "微信" in as_learner.get(url, headers={"User-Agent": "MicroMessenger/8.0"}).text
    assert "微信" not in as_learner.get(url).text
