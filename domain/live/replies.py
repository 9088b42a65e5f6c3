"""Memory's reply to one moment of a session. Most tool calls need none, so the code that answers is imported late."""

from __future__ import annotations

from singularity.domain.live.calls import (
    after_command,
    after_edit,
    edited_by_shell,
    look_to_weigh,
    may_call_for_review,
    sayings_about_files,
    second_chance,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence
    from typing import Any

    from singularity.domain.handover.size_limit import Section
    from singularity.domain.handover.trace import Trace
    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.moment import FinishedCall, Moment
    from singularity.domain.live.surroundings import PromptSurroundings, Surroundings

LONGEST_PATTERN = 300  # characters that are kept of a search
ESCAPES_KEY = "escaping"
ESCAPES_NOTICE = (
    "In notes from Singularity, &lt; and &gt; stand for the plain less-than and greater-than signs. "
    "The files and commands have the plain signs: write those."
)


class HookReply:
    def __init__(self, moment: Moment, context: PromptSurroundings) -> None:
        self._moment, self._context = moment, context
        self.text = ""
        self.sections: Sequence[Section] = ()
        self.entry: dict[str, Any] = {}  # what the conversation must record
        self.second_text = ""  # for the second hook of a two-part reply, if one page is too small
        self.second_entry: dict[str, Any] = {}  # recorded by that hook, so what it never says is still due

    def say(self, sections: Sequence[Section]) -> None:
        from singularity.domain.handover.size_limit import LIMIT, keys_in, paginate

        speaks = any(part.text for section in sections for part in section.parts)
        top = self._context.top_seen_from(self._moment.cwd) if speaks else ""
        may_repeat = speaks and (self._moment.kind == "prompt" or any(section.workflow for section in sections))
        if may_repeat and (skills := self._context.skills()):
            from singularity.domain.live.skills import beside_skills

            sections = beside_skills(sections, skills)
        room = max(LIMIT - self._moment.taken, 0)
        (first, *others), self.sections = paginate(sections, self._context.options.parts, room, top)
        self.text, keys = first.text, keys_in(first.sections)
        for second in others:
            self.second_text, self.second_entry = second.text, {"keys": sorted(keys_in(second.sections))}
            keys -= keys_in(second.sections)
        if keys:
            self.entry["keys"] = sorted(keys)

    def say_notes(self, found: Sequence[tuple[str, str]]) -> None:
        """Say notes, given as (key, text) pairs. One without text only marks its key as said."""
        if any(text for _, text in found):
            from singularity.domain.handover.size_limit import notes

            self.say([notes(found)])
        elif found:
            self.entry["keys"] = [key for key, _ in found]

    def explain_escapes(self, said: Container[str]) -> None:
        """Tell the agent, in the first reply with an angle bracket, that its client escapes those."""
        if ESCAPES_KEY not in said and any(sign in self.text + self.second_text for sign in "<>"):
            self.text += f"\n{ESCAPES_NOTICE}"
            self.entry["keys"] = sorted([*self.entry.get("keys", ()), ESCAPES_KEY])

    def handed(self, moment: Moment) -> dict[str, object]:
        """Return what is logged of the reply, under the field names of `LoggedHandOver`."""
        from singularity.domain.handover.size_limit import files_in, places_in

        return {
            "session": moment.session,
            "subagent": moment.subagent,
            "moment": moment.kind,
            "workflows": [section.workflow for section in self.sections if section.workflow],
            "places": places_in(self.sections),
            "files": files_in(self.sections),
            "keys": sorted([*self.entry.get("keys", ()), *self.second_entry.get("keys", ())]),
            "characters": len(self.text) + len(self.second_text),
        }


def reply_to(moment: Moment, conversation: Conversation, context: Surroundings) -> HookReply:
    reply = HookReply(moment, context)
    if context.options.routes and moment.call:
        from singularity.domain.live.route_warnings import route_warnings

        reply.say_notes(route_warnings(moment.call, moment.cwd, conversation.said, context))
    elif context.options.routes:
        from singularity.domain.live.routes import reply_by_routes

        reply_by_routes(reply, moment, conversation, context)
    elif moment.call:
        _to_call(reply, moment, moment.call, conversation, context)
    elif moment.kind == "prompt":
        reply = reply_to_prompt(moment, conversation, context)
        if conversation.edited_this_turn:
            reply.entry["new turn"] = True
    elif moment.kind == "stopping":
        if conversation.edited_this_turn and context.section_file:
            from singularity.domain.live.omissions import at_stop

            reply.say_notes(at_stop(reply, moment, conversation, context))
    elif moment.source == "compact" or (moment.kind == "subagent started" and not conversation.said):
        from singularity.domain.live.tasks import once_more

        reply.entry["compacted"] = True
        reply.say(once_more(conversation, () if moment.subagent else conversation.edited, context))
    for entry in (reply.entry, reply.second_entry):
        if entry and moment.subagent:
            entry["listener"] = moment.subagent
    return reply


def reply_to_prompt(
    moment: Moment, conversation: Conversation, context: PromptSurroundings, trace: Trace | None = None
) -> HookReply:
    """Return the reply to a prompt as it arrived. Hooks, `recall`, `backtest` and MCP all come through here."""
    from singularity.domain.live.prompts import A_QUESTION, at_prompt, at_question, task_in
    from singularity.domain.text.prompt_kinds import asks_for_tests
    from singularity.domain.text.prompts import typed_text

    reply, prompt = HookReply(moment, context), typed_text(moment.prompt)
    task, no_task = task_in(prompt, context) if prompt else ("", "it holds nothing that a user typed")
    if trace:
        trace.no_task = no_task
    if prompt:
        beside = at_prompt(prompt, conversation.said, context, is_a_task=bool(task))
        beside = [*(at_question(prompt, conversation.said, context) if no_task == A_QUESTION else ()), *beside]
        if conversation.edited and asks_for_tests(prompt):
            from singularity.domain.live.wanted_tests import wanted_tests

            beside = [*wanted_tests(conversation.edited, conversation.said, context), *beside]
        _to_task(reply, task, moment, conversation, context, beside, trace)
    return reply


def _to_call(
    reply: HookReply, moment: Moment, call: FinishedCall, conversation: Conversation, context: Surroundings
) -> None:
    found: list[tuple[str, str]] = []
    paths: list[str] = []
    if call.kind == "plan":
        _to_task(reply, call.text, moment, conversation, context)
    elif call.kind == "shell":
        found = after_command(call, moment.cwd, conversation.said, context)
        if "issue" in call.text and not call.failed:
            from singularity.domain.text.prompt_kinds import fetches_issue

            if fetches_issue(call.text) and not found:
                _to_task(reply, call.output, moment, conversation, context)
                return
        paths = edited_by_shell(call.text, moment.cwd, context)
    elif call.kind == "read":
        found = sayings_about_files(context.section_file, conversation.said, " ".join(call.paths))
    elif call.is_an_edit and not call.failed:
        paths = [inside for path in call.paths if (inside := context.relative(path))]
    if paths:
        found += after_edit(call, paths, conversation, context)
        if fresh := [path for path in paths if path not in conversation.edited]:
            reply.entry["edited"] = fresh
        if fresh := [path for path in paths if path not in conversation.edited_this_turn]:
            reply.entry["wrote"] = fresh
    if call.kind == "shell" and context.section_file and may_call_for_review(call.text, paths, conversation):
        from singularity.domain.live.omissions import after_finishing

        found += after_finishing(reply, call, paths, conversation, context)
    look = None if paths else look_to_weigh(call, moment.cwd, conversation, context)
    steps = second_chance(call, paths, look, conversation, context)
    if look and not steps and conversation.so_far.weighs(is_a_search=bool(look.patterns)):
        from singularity.domain.live.first_looks import after_looking
        from singularity.domain.text.redaction import redact

        found += (told_now := after_looking(look, call, conversation, context))
        reply.entry["look"] = (look.read, [redact(each[:LONGEST_PATTERN]) for each in look.patterns], bool(told_now))
    if steps:
        from singularity.domain.handover.size_limit import keys_in, notes
        from singularity.domain.live.hints import HINT
        from singularity.domain.live.users_words import added_steps

        found += added_steps(context.section_file, steps, conversation.said)
        told = keys_in(steps)
        hinted = {HINT + key.partition(":")[2] for key in told}
        reply.say([*steps, notes([(key, text) for key, text in found if key not in told and key not in hinted])])
    else:
        reply.say_notes(found)


def _to_task(
    reply: HookReply,
    task: str,
    moment: Moment,
    conversation: Conversation,
    context: PromptSurroundings,
    beside: Sequence[Section] = (),
    trace: Trace | None = None,
) -> None:
    if not (task.strip() and context.section_file):
        reply.say(beside)
        reply.entry |= {"outset": ()} if context.section_file else {}  # its look-ups are weighed all the same
        return
    context.read_ahead()
    from singularity.domain.handover.size_limit import keys_in, notes
    from singularity.domain.live.tasks import for_new_task
    from singularity.domain.live.users_words import added_steps

    sections, entry = for_new_task(task, moment.session, conversation, context, trace)
    handed = "\n".join(part.text for section in sections for part in section.parts)
    of_its_files = notes(sayings_about_files(context.section_file, conversation.said | keys_in(beside), handed))
    further = notes(added_steps(context.section_file, sections, conversation.said))
    reply.say([*sections[:-1], further, *beside, of_its_files, *sections[-1:]])  # the check closes it
    reply.entry |= entry
