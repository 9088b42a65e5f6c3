"""The hooks' replies to an agent that does not listen at every moment."""

from __future__ import annotations

from singularity.adapters.hooks import spool
from singularity.domain.live.conversation import Conversation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from singularity.adapters.agents.agent import Agent
    from singularity.adapters.home.home import Home
    from singularity.domain.live.moment import Moment


def reply_or_wait(moment: Moment, agent: Agent, home: Home, reply_to: Callable[[Moment], str]) -> str:
    """Note a moment whose reply would be dropped. At one that may bring a hand-over, first answer those noted."""
    hook = agent.hook_for(moment.event)
    if hook and not hook.is_heard:
        from singularity.domain.live.waiting import note_of

        with spool.conversation(home, moment.session) as journal:
            journal.append(note_of(moment))
        return ""
    said = ""
    for each in [*(_take_waiting(moment, home) if hook and hook.meets_tasks else ()), moment]:
        each.taken = len(said.encode(errors="replace"))
        if text := reply_to(each):
            said += f"{text}\n\n"
    return said.removesuffix("\n\n")


def _take_waiting(moment: Moment, home: Home) -> list[Moment]:
    with spool.conversation(home, moment.session) as journal:  # under its lock, so one of parallel calls gets them
        if not (waiting := Conversation(journal.entries(), moment.subagent).waiting):
            return []
        journal.append({"waited": True, "listener": moment.subagent})
    from singularity.domain.live.waiting import moments_of

    return moments_of(waiting, moment)
