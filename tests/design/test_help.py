import pytest
from django.urls import reverse
from django.utils import translation

from squads.design.diagram.labels import reached
from squads.design.help import tour
from squads.design.help.modes import explain_modes
from squads.starters import LANGUAGES


@pytest.fixture
def read(client_for, learner):
    def page(name, language="zh-hans", **query):
        response = client_for(learner).get(reverse(name), query, HTTP_ACCEPT_LANGUAGE=language)
        assert response.status_code == 200
        return response.text

    yield page
    translation.deactivate()


def test_the_help_page_draws_each_mode_and_leads_to_the_tour(read):
    page = read("design:help")
    assert page.count('class="diagram"') == 4
    assert reverse("design:tour") in page


def test_work_reaches_every_role_of_each_modes_squad():
    for mode in explain_modes():
        assert reached(mode.design) == {"human", *(role.id for role in mode.design.roles)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_narration_is_true_of_the_run(language):
    state = tour.rehearse_case(language)
    steps = {step.id: step for step in state.steps}
    assert list(steps) == list(tour.NARRATION)
    [headcount] = steps["1:evidence"].report.uncertain
    assert all(count in headcount.text for count in ("56", "41", "50"))
    assert [source.id for source in steps["1:planner"].view.sources] == ["request"]
    assert steps["1:writer"].planted
    sentence = {"zh-Hans": "当天共有 56 人到场", "en": "56 people attended"}[language]
    [finding] = steps["1:reviewer"].report.findings
    assert (finding.check, finding.quote) == ("unsourced", sentence)
    assert steps["2:evidence"].report.settled
    assert not steps["2:reviewer"].report.findings
    assert state.arrival.triggers == ("personal", "unsourced", "release")


def test_every_page_is_labelled_as_rehearsal_and_none_shows_the_human_only_sheet(read):
    pages = [read("design:tour", page=number) for number in range(1, 12)]
    assert len({page.partition("tour-scene")[2] for page in pages}) == 11
    assert all("一次演练" in page and "何建平" not in page for page in pages)
    assert not any("139 5550" in page or "周桂芳" in page for page in pages[1:])
    assert pages[-1].count("<details") == 4


def test_the_tour_is_of_the_readers_language(read):
    assert "56 people attended" in read("design:tour", "en", page=5)


@pytest.mark.parametrize(("asked", "shown"), [("x", "1 / 11"), ("99", "11 / 11")])
def test_a_page_that_does_not_exist_shows_one_that_does(read, asked, shown):
    assert shown in read("design:tour", page=asked)
