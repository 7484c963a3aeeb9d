import pytest
from django.urls import reverse

from squads import starters
from squads.design import drafts
from squads.design.links import field_url

PAGES = ("scenario", "roles", "add_role", "handoffs", "state", "review", "diagram", "history")


@pytest.mark.parametrize("how", ["guided", "worked", "blank"])
def test_every_page_of_a_new_squad_opens(client_for, learner, classroom, how):
    draft = drafts.create(learner, classroom, starters.start("M1", how))
    urls = [reverse(f"design:{page}", args=[draft.id]) for page in PAGES]
    urls += [field_url(draft.id, "role", role.id) for role in draft.squad.roles]
    urls += [field_url(draft.id, "handoff", handoff.id) for handoff in draft.squad.handoffs]
    client = client_for(learner)
    for url in urls:
        assert draft.title in client.get(url).text, url
