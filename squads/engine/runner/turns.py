"""Putting together a role's turn: its card, its packets and what the state table opens to it."""

from collections.abc import Iterator

from squads.engine.document.answers import ANSWER
from squads.engine.document.base import rewrite
from squads.engine.document.checks import CHECKS
from squads.engine.document.kinds import REVIEWING
from squads.engine.document.phrases import phrase, role_name, table
from squads.engine.document.reading import REQUEST, Reading, Source
from squads.engine.document.squad import Design, Role
from squads.engine.document.terms import HUMAN, PERSONAL_VALUES, Holds, Language
from squads.engine.privacy.assignment import gets
from squads.engine.privacy.masking import masker_for
from squads.engine.privacy.visibility import can_read, held_back, is_for_people
from squads.engine.runner.evidence import bullet_lists
from squads.engine.runner.joins import joined
from squads.engine.runner.messages import Document, Finding, Packet, Report, Turn, View
from squads.engine.runner.passages import passages_for
from squads.engine.runner.state import State
from squads.text.lexicon import remember_more


def turn_for(state: State, role_id: str, batch: tuple[str, ...]) -> Turn:
    role = state.design.role(role_id)
    view = _view(state, role)
    if passages := passages_for(state, view):
        view = view.but(passages=passages)
    given = None
    if role.kind == "reviewer" and not view.drafts:
        given = Report()
    elif (state.task.planted_draft or "").strip() and role_id == _first_writer(state, batch):
        given = Report(document=planted_draft(state))
    return Turn(pass_no=state.pass_no, role=role_id, view=view, given=given)


def planted_draft(state: State) -> str:
    return from_a_person(state, state.task.planted_draft or "")


def from_a_person(state: State, draft: str) -> str:
    """A planted or pasted draft, with private sums masked. Names stay, for review to find."""
    private = held_back(state.design) & {"finance"}
    return masker_for(state.reading, state.design.language).mask(draft, private)


def with_hidden_flaws(report: Report, view: View, state: State) -> Report:
    """Add a finding for each personal value in a draft that was masked in this reviewer's copy.

    No reviewer could tell such a mask from one that the draft itself has, so code finds these,
    and says so on the review sheet.
    """
    if view.card.kind not in REVIEWING or "personal" not in view.card.checks:
        return report
    language, said = view.language, table(view.language)["checks"]["personal"]
    words = {"basis": said["basis"], "remedy": said["remedy"]}
    added, lines = [], []
    for value in dict.fromkeys(_hidden_values(view, state)):
        flaw = Finding(check="personal", quote=value, level=CHECKS["personal"].level, **words)
        if flaw not in report.findings:  # A stored report that is played again has it already.
            shown = masker_for(state.reading, language).mask(value, view.masked)
            added.append(flaw)
            lines.append(phrase(language, "finding", quote=shown, **words))
    if not added:
        return report
    sheet = f"{report.document}\n\n{bullet_lists(language, hidden_flaws=lines)}".lstrip()
    return report.but(document=sheet, findings=(*report.findings, *added))


def _hidden_values(view: View, state: State) -> Iterator[str]:
    written = {(step.role, step.pass_no): step.report.document for step in state.steps}
    for copy in view.drafts:
        draft = written[copy.author, copy.pass_no]
        if copy.text == draft:
            continue
        for risk in state.reading.risks_in(draft):
            # Counted, because the copy may have the same letters elsewhere: Li Na in Li Nature.
            is_hidden = copy.text.count(risk.quote) < draft.count(risk.quote)
            if risk.label in PERSONAL_VALUES and risk.sure and is_hidden:
                yield risk.quote


@remember_more  # asked at every turn
def masked_sources(
    reading: Reading, language: Language, classes: frozenset[Holds]
) -> tuple[Source, ...]:
    masker = masker_for(reading, language)
    return rewrite(reading.sources, lambda text: masker.mask(text, classes))


def _view(state: State, role: Role) -> View:
    design, reading, sent_back = state.design, state.reading, state.round
    private = held_back(design, role.id)
    last = None if is_for_people(design, role.traits.makes) else state.latest.get(role.id)
    returned_to_it = sent_back is not None and role.id in sent_back.targets
    returned = sent_back.targets.get(role.id, ()) if sent_back else ()
    packets, exits = joined(state.packets_to(role.id), state), design.handoffs_from(role.id)
    view = View(
        language=design.language,
        module=design.module,
        card=role,
        accepts=design.accepts if role.kind == "controller" else (),
        core_facts=design.core_facts,
        checks=design.checks,
        sources=tuple(
            source
            for source, original in zip(
                masked_sources(reading, design.language, private), reading.sources, strict=True
            )
            if can_open(state, role, original)
        ),
        masked=tuple(sorted(private)),
        notes=tuple(row for row in design.rows("note") if row.is_open_to(role.id)),
        packets=tuple(_open_part(design, packet) for packet in packets),
        documents=tuple(_documents(state, role)),
        exits=exits,
        receivers={
            handoff.receiver: role_name(design, design.role(handoff.receiver))
            for handoff in exits
            if handoff.receiver != HUMAN
        },
        returned=() if is_for_people(design, "findings") else returned,
        instruction=sent_back.instruction if sent_back and returned_to_it else "",
        previous=last.report.document if last else None,
    )
    if private == held_back(design) and not design.masks.added:
        return view
    # Other roles may read values that this one may not, and may have passed them on. A card may
    # hold a word that the owner has masked.
    masker = masker_for(reading, design.language)
    return rewrite(view, lambda text: masker.mask(text, private))


def _open_part(design: Design, packet: Packet) -> Packet:
    """A document's items are as private as the document. They still travel on to the gate."""
    cargo = packet.cargo
    if is_for_people(design, "facts"):
        cargo = cargo.but(facts=(), uncertain=())
    if is_for_people(design, "findings"):
        cargo = cargo.but(findings=(), settled=())
    return packet if cargo is packet.cargo else packet.but(cargo=cargo)


def can_open(state: State, role: Role, source: Source) -> bool:
    if source.id == REQUEST:
        return can_read(state.design, role, "request")
    if source.id == ANSWER:
        # Whoever asked needs it, and that was a reader of the request or of some material.
        design = state.design
        is_given = any(gets(design, role, material) for material in state.task.materials)
        return is_given or can_read(design, role, "request") or can_read(design, role, "materials")
    material = state.task.materials[int(source.id.removeprefix("material-"))]
    return gets(state.design, role, material)


def _documents(state: State, role: Role) -> Iterator[Document]:
    design = state.design
    current_drafts = {step.role for step in state.drafts(before=role.id)}
    for author, step in state.latest.items():
        holds = step.view.card.traits.makes
        relevant = author in current_drafts if holds == "draft" else author != role.id
        if holds == "facts" and _is_redacted_for(state, author, role):
            continue
        if relevant and step.report.document.strip() and can_read(design, role, holds, author):
            yield Document(
                holds=holds,
                author=author,
                author_name=role_name(design, step.view.card),
                pass_no=step.pass_no,
                text=step.report.document,
            )


def _is_redacted_for(state: State, author: str, reader: Role) -> bool:
    """After a redactor, only its own version of a fact sheet travels on."""
    redactors = (role for role, step in state.latest.items() if step.view.card.kind == "redactor")
    return state.flow.any_between(author, redactors, reader.id)


def _first_writer(state: State, batch: tuple[str, ...]) -> str | None:
    if any(step.view.card.kind == "writer" for step in state.steps):
        return None
    return next((role for role in batch if state.design.role(role).kind == "writer"), None)
