"""Memory's reply to one moment of a session."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.surroundings import Surroundings
    from singularity.domain.moment import FinishedCall, Moment
    from singularity.domain.recall.fitting import Section

LONGEST_TASK = 24_000  # characters; more than recall reads, so that no secret is cut before it is recognised
LONGEST_KEPT_TASK = 8_000


class Reply:
    def __init__(self) -> None:
        self.text = ""
        self.sections: Sequence[Section] = ()
        self.entry: dict[str, Any] = {}  # what the conversation must note

    def handed(self, moment: Moment) -> dict[str, object]:
        """What is logged of it, under the names that `Handed` has."""
        from singularity.domain.recall.fitting import places_in

        return {
            "session": moment.session,
            "subagent": moment.subagent,
            "moment": moment.kind,
            "workflows": [section.workflow for section in self.sections if section.workflow],
            "places": places_in(self.sections),
            "keys": self.entry.get("keys", []),
            "characters": len(self.text),
        }


def reply_to(moment: Moment, conversation: Conversation, around: Surroundings) -> Reply:
    reply = Reply()
    if moment.call:
        _to_call(reply, moment.call, conversation, around)
    elif moment.kind == "prompt":
        from singularity.domain.live.prompts import at_prompt, task_in
        from singularity.domain.prompts import typed_text

        if prompt := typed_text(moment.prompt):
            _to_task(reply, task_in(prompt, around), conversation, around, at_prompt(prompt, conversation.said, around))
    elif moment.source == "compact" or (moment.kind == "subagent started" and not conversation.said):
        from singularity.domain.live.prompts import once_more

        reply.entry["compacted"] = True
        _say(reply, once_more(conversation, () if moment.subagent else conversation.edited, around))
    if reply.entry and moment.subagent:
        reply.entry["listener"] = moment.subagent
    return reply


def _to_call(reply: Reply, call: FinishedCall, conversation: Conversation, around: Surroundings) -> None:
    from singularity.domain.live.calls import after_command, after_edit

    found: list[tuple[str, str]] = []
    if call.kind == "plan":
        _to_task(reply, call.text, conversation, around)
    elif call.kind == "shell":
        found = after_command(call, conversation.said, around)
        if "issue" in call.text and not call.failed:
            from singularity.domain.notes.asking import fetches_issue

            if fetches_issue(call.text) and not found:
                _to_task(reply, call.output, conversation, around)
    elif not call.failed and (paths := [inside for path in call.paths if (inside := around.relative(path))]):
        found = after_edit(call, paths, conversation, around)
        if fresh := [path for path in paths if path not in conversation.edited]:
            reply.entry["edited"] = fresh
    if any(text for _, text in found):
        from singularity.domain.recall.fitting import notes

        _say(reply, [notes(found)])
    elif found:
        reply.entry["keys"] = [key for key, _ in found]


def _to_task(
    reply: Reply, task: str, conversation: Conversation, around: Surroundings, beside: Sequence[Section] = ()
) -> None:
    from singularity.domain.live.prompts import for_task
    from singularity.domain.redaction import redact

    task = redact(task[:LONGEST_TASK])  # first, because its words become the values of blanks, which are noted
    sections = for_task(task, conversation.said, around, conversation.edited)
    _say(reply, [*sections[:-1], *beside, *sections[-1:]])  # the check closes it
    if any(part.text for section in sections for part in section.parts):
        reply.entry["task"] = task[:LONGEST_KEPT_TASK]


def _say(reply: Reply, sections: Sequence[Section]) -> None:
    from singularity.domain.recall.fitting import fit

    reply.text, reply.sections = fit(sections)
    if keys := sorted({key for section in reply.sections for part in section.parts for key in part.keys}):
        reply.entry["keys"] = keys
