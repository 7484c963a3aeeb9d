"""The human gate: whether finished work waits for a person, and whether it is escalated."""

from squads.engine.runner.state import Arrival, State
from squads.text.tasks.intent import find_cues


def arrive(state: State) -> Arrival:
    """How a run ends once no role has anything left to do."""
    gate, delivered = state.design.gate, state.delivered
    raised = {flag.check for flag in state.flags} | {f.check for f in state.open_findings}
    # "release" applies to every finished draft. The other triggers apply only when raised.
    triggers = tuple(name for name in gate.triggers if name == "release" or name in raised)
    words = _trigger_words_in(state)
    missing = state.live[-1].cargo.missing if state.live else ()
    if not delivered or not (triggers or words):
        return Arrival(pass_no=state.pass_no, ending="unreviewed", missing=missing)
    return Arrival(
        pass_no=state.pass_no,
        ending="human",
        # A routine sign-off is not an escalation. Any other reason to stop here is.
        escalated=bool(words or state.open_findings or set(triggers) - {"release"}),
        triggers=triggers,
        words=words,
        missing=missing,
    )


def _trigger_words_in(state: State) -> tuple[str, ...]:
    """The gate's trigger words in the task or drafts. Code finds them, so no actor can hide one."""
    texts = [source.text for source in state.reading.records]
    texts += [step.report.document for step in state.drafts()]
    found = []
    for word in state.design.gate.words:
        if any(find_cues(text, (word,)) for text in texts):
            found.append(word)
    return tuple(found)
