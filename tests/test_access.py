"""Every route, asked for by everybody. A route that is not in `WHO_MAY` fails the first test.

To add one, put its name under those who may use it. If its address has a new kind of argument,
add that to `arguments`; if it needs a particular value, add a line to `particular`.
"""

from copy import copy

import pytest
from django.db import connection, transaction
from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from squads import starters
from squads.approval.links import make as make_link
from squads.design import drafts
from squads.design.edits import materials, presets
from squads.locating import drills
from squads.pairs import challenges, pairing
from squads.pairs.models import Challenge
from squads.runs.starting import rehearse_now
from squads.teaching import material
from squads.teaching.models import SavedComment
from tests.cast import make_user
from tests.design.library.shelves import GUIDE
from tests.homework.work import hand_in
from workbench.classroom import links
from workbench.hosting import health

STAFF = ("instructor", "other instructor", "administrator")
SIGNED_IN = ("owner", "classmate", *STAFF)
EVERYONE = ("stranger", *SIGNED_IN)

# By namespace. Everybody else is refused. The administrator teaches no class here.
WHO_MAY = {
    EVERYONE: {
        "": "healthz set_language",
        "approval": "decide",
        "classroom": "sign_in sign_out join join_link invitation reset",
    },
    SIGNED_IN: {
        "": "home",
        "checking": "check",
        "classroom": "welcome account password unseal classes",
        "design": "squads new own_job upload help tour",
        "homework": "submissions",
        "providers": "own_key",
    },
    STAFF: {"classroom": "new_class", "teaching": "comment_bank"},
    ("owner",): {
        "design": """scenario delete_fact roles add_role role move_role delete_role handoffs handoff
            move_handoff delete_handoff state delete_row review tests add_test take_presets
            test duplicate_test move_test delete_test correct delete_material diagram advice
            history restore download duplicate delete delete_check masks material_masks
            library add_document take_document document document_text document_masks
            delete_document""",
        "runs": """results start cancel_all strength add_extra_test task start_model model_task
            splitting start_splitting cancel_splitting run cancel retry fix compare save_as_test
            relay relay_prompt relay_test relay_task
            gate approved""",
        "homework": """home basic paste records hand_path locate attempts clear_attempts submit
            waiting submission receipt""",
        "pairs": "review received preview adopt",
        "locating": "drills start_drill drill",
        "approval": "share",
        "sealing": "copy",
        "exports": "draft draft_dify draft_coze draft_file handover handover_word",
    },
    ("owner", "instructor"): {
        "exports": "submission submission_dify submission_coze submission_file"
    },
    ("instructor",): {
        "classroom": """joining set_open rotate learners learner rename_learner extend
            reset_link remove_learner put_back erase_learner roster save_roster clear_roster
            settings invite withdraw remove_instructor archive erase_class""",
        "teaching": """board board_rows first_waiting lessons projector material publish
            add_class_tests withdraw_starter withdraw_test review reopen_review discard_review
            next_waiting steps alike side_by_side in_progress steps_in_progress forget_comment
            projector_code projector_case projector_model projector_charts offer_documents
            withdraw_document""",
        "pairs": "of_class end read",
        "exports": "class gradebook start_archive archive",
    },
    ("administrator",): {"providers": "service search"},
    (): {"classroom": "setup"},  # once a site has a user
}

WAYS = {
    "GET": lambda client, url: client.get(url),
    "fragment": lambda client, url: client.get(url, headers={"HX-Request": "true"}),
    "POST": lambda client, url: client.post(url, {"decision": "passed", "tests": "normal"}),
}


def routes(patterns=None, namespace=""):
    """The name of each route, with the names of its arguments."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        own = set(entry.pattern.regex.groupindex)
        if isinstance(entry, URLResolver):
            inner = routes(entry.url_patterns, entry.namespace or namespace)
            yield from ((name, own | taken) for name, taken in inner)
        else:
            yield f"{namespace}:{entry.name}".lstrip(":"), own


def names_for(allowed):
    groups = WHO_MAY[allowed].items()
    return [f"{space}:{name}".lstrip(":") for space, names in groups for name in names.split()]


@pytest.fixture
def clients(client_for, learner, classmate, instructor, other_instructor, administrator):
    people = (learner, classmate, instructor, other_instructor, administrator)
    return {"stranger": Client(), **dict(zip(SIGNED_IN, map(client_for, people), strict=True))}


@pytest.fixture
def address(draft, learner, classmate, instructor, classroom):
    """`address(name)` is a route's address, for things of the owner's and of their class's."""
    health.note_heartbeat()
    drafts.edit(draft, lambda squad: squad.but(library=(GUIDE,)))
    run, rerun = (rehearse_now(draft, ["normal"])[0] for _ in range(2))
    run.rulings.create(pass_no=0, action="approve", person=learner, approved_text="定稿")
    squad, membership = draft.squad, learner.memberships.get()
    colleague = make_user("钱老师", is_instructor=True)
    classroom.instructors.add(colleague)
    invitation = classroom.invitations.create(expires_at=timezone.now().replace(year=2999))
    arguments = {
        "squad_id": draft.pk,
        "role_id": "writer",
        "handoff_id": squad.handoffs[0].id,
        "test_id": "normal",
        "kind": "normal",
        "material_id": next(iter(materials.by_id(squad.test("normal")))),
        "document_id": GUIDE.id,
        "offer_id": material.offer(classroom, GUIDE.but(text="班级手册。")).pk,
        "number": 1,
        "run_id": run.pk,
        "drill_id": drills.start(draft).pk,
        "submission_id": hand_in(draft).pk,
        "what": "homework",
        "extension": "md",
        "classroom_id": classroom.pk,
        "membership_id": membership.pk,
        "invitation_id": invitation.pk,
        "user_id": colleague.pk,
        "starter_id": material.publish(classroom, squad).pk,
        "class_test_id": material.add_test(classroom, squad, "normal").pk,
        "comment_id": SavedComment.objects.create(owner=instructor, text="写具体些").pk,
    }
    instructors_own = {"squad_id": drafts.create(instructor, None, squad).pk}
    classmates = hand_in(drafts.create(classmate, classroom, starters.worked("M1")))
    pairing.pair(classroom, [learner, classmate])
    challenges.write(classroom.reviewers.get(user=classmate), draft, squad.tests[0], "试试这条")
    arguments["reviewer_id"] = classroom.reviewers.get(user=learner).pk
    arguments["challenge_id"] = Challenge.objects.get().pk
    approval_link = make_link(rerun, pass_no=1, days=1).get_absolute_url()
    particular = {
        "approval:decide": get_resolver().resolve(approval_link).kwargs,
        "classroom:join_link": get_resolver().resolve(links.join_path(classroom)).kwargs,
        "classroom:reset": get_resolver().resolve(links.reset_path(membership)).kwargs,
        "classroom:invitation": {"key": invitation.pk},
        "classroom:setup": {"key": "0" * 32},
        "design:delete_fact": {"part_id": squad.core_facts[0].id},
        "design:delete_check": {"part_id": "blame"},
        "design:delete_document": {"part_id": GUIDE.id},
        "design:delete_row": {"part_id": squad.state[0].id},
        **{f"design:{do}_role": {"part_id": "writer"} for do in ("move", "delete")},
        **{f"design:{do}_test": {"part_id": "normal"} for do in ("move", "delete")},
        **{f"design:{do}_handoff": {"part_id": "reviewer-human"} for do in ("move", "delete")},
        "design:take_presets": {"name": presets.PRESETS},
        "runs:compare": {"other_id": rerun.pk},
        "teaching:side_by_side": {"other_id": classmates.pk},
        "teaching:publish": instructors_own,
        "teaching:add_class_tests": instructors_own,
        "exports:gradebook": {"extension": "csv"},
    }
    taken = dict(routes())

    def address_of(name):
        known = arguments | particular.get(name, {})
        return reverse(name, kwargs={key: known[key] for key in taken[name]})

    return address_of


def attempt(client, way, url):
    """The status, 401 if it was sent to sign in, and what it wrote. It leaves no trace."""
    cookies, writes = copy(client.cookies), []

    def note_writes(execute, sql, *details):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and 'SET "last_active"' not in sql:
            writes.append(sql)
        return execute(sql, *details)

    with transaction.atomic(), connection.execute_wrapper(note_writes):
        response = WAYS[way](client, url)
        transaction.set_rollback(True)
    client.cookies = cookies
    must_sign_in = response.get("Location", "").startswith(reverse("classroom:sign_in") + "?next=")
    return 401 if must_sign_in else response.status_code, writes


def surprises(clients, allowed, url):
    for person, client in clients.items():
        outcomes = {way: attempt(client, way, url) for way in WAYS}
        statuses = {status for status, _ in outcomes.values()} - {405}
        if person in allowed:
            is_right = all(status <= 400 for status in statuses)
        else:
            is_right = statuses <= {401, 403, 404} and not any(w for _, w in outcomes.values())
        if not (statuses and is_right):
            yield person, outcomes


def test_every_route_says_once_who_may_use_it():
    expected = [name for allowed in WHO_MAY for name in names_for(allowed)]
    assert sorted(name for name, _ in routes()) == sorted(expected)


@pytest.mark.parametrize("allowed", WHO_MAY, ids=lambda allowed: ", ".join(allowed) or "nobody")
def test_they_get_in_and_everyone_else_is_refused_and_changes_nothing(allowed, clients, address):
    found = {name: dict(surprises(clients, allowed, address(name))) for name in names_for(allowed)}
    assert {name: wrong for name, wrong in found.items() if wrong} == {}


def test_the_walk_notices_a_wrong_expectation_and_a_write(clients, address):
    url = address("teaching:review")
    assert dict(surprises(clients, ("owner",), url)).keys() == {"owner", "instructor"}
    assert any("homework_review" in sql for sql in attempt(clients["instructor"], "POST", url)[1])
