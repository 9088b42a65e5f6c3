"""Telling an agent what its change lacks: with the result of a check or of `git add`, or else as it is about to stop.

Each omission is named once. An agent that has heard of one and left it has probably judged it a false alarm.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from singularity.domain.base.keys import GENERATED
from singularity.domain.text.prompt_kinds import commands_in
from singularity.domain.text.purposes import purpose_of
from singularity.domain.text.questions import asks_the_user
from singularity.domain.text.shell_words import git_action

if TYPE_CHECKING:
    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.moment import FinishedCall, Moment
    from singularity.domain.live.replies import HookReply
    from singularity.domain.live.surroundings import Surroundings
    from singularity.domain.review.omissions import Missing

Note = tuple[str, str]

MISSING = "missing:"  # before a path, the key of an omission
JUDGING = ("lint", "types", "build", "test")
MOST_NAMED = 10  # omissions at one time
MORE = "- Further files, which `singularity review` lists."
AT_STOP = "Mend what applies, or say in a line why it does not. This is not asked again."


def after_finishing(
    reply: HookReply, call: FinishedCall, written: Sequence[str], conversation: Conversation, context: Surroundings
) -> list[Note]:
    """Return the omissions that are due if the command checks, stages or commits. It may have `written` files too."""
    commands = commands_in(call.text)
    actions = {action[0] for words in commands if (action := git_action(words))}
    if actions.isdisjoint(("add", "commit")) and not any(purpose_of(" ".join(words)) in JUDGING for words in commands):
        return []
    has_committed = "commit" in actions and not call.failed
    return _due(reply, [*conversation.edited, *written], has_committed, conversation, context)


def at_stop(reply: HookReply, moment: Moment, conversation: Conversation, context: Surroundings) -> list[Note]:
    """Return the omissions that are worth another turn. There are none while the agent waits for an answer."""
    if asks_the_user(moment.last_reply or context.last_reply()):
        return []
    notes = _due(reply, conversation.edited, False, conversation, context)
    return [*notes, (MISSING, AT_STOP)] if notes else []


def _due(
    reply: HookReply, own: Sequence[str], has_committed: bool, conversation: Conversation, context: Surroundings
) -> list[Note]:
    """Review the session's `own` files, and note that in the reply."""
    from singularity.domain.handover.recall_file import RecallFile
    from singularity.domain.review import tuning
    from singularity.domain.review.omissions import Omissions
    from singularity.domain.review.wording import LACKS, line_for

    reply.entry["reviewed"] = []
    if not (context.section_file and (change := context.change(with_last_commit=has_committed))):
        return []
    omissions = Omissions(change, RecallFile(context.section_file, change.tree), own=own, in_time=context.in_time)
    sure = (each for each in omissions.missing() if each.confidence >= tuning.SURE and not _is_fresh(each, context))
    due = [each for each in sure if _key(each) not in conversation.omissions]
    if not (due and context.in_time()):  # a question to git that took too long has had an empty answer
        return []
    reply.entry["reviewed"] = list(map(_key, due))
    lines = [(MISSING + each.path, line_for(each)) for each in due[:MOST_NAMED]]
    generated = [(GENERATED + each.path, "") for each in due[:MOST_NAMED] if each.command is not None]
    return [(MISSING, LACKS), *lines, *[(MISSING, MORE)] * (len(due) > MOST_NAMED), *generated]


def _is_fresh(missing: Missing, context: Surroundings) -> bool:
    """Return whether a generated file was written again after the edit, and simply came out the same."""
    return missing.command is not None and context.written_at(missing.path) > context.written_at(missing.cause)


def _key(missing: Missing) -> str:
    return f"{missing.path}:{missing.name}"
