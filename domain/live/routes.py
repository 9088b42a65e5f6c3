"""What route memory says in a live session: one route, for the first task, and warnings on their triggers."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from singularity.domain.base.section_file import SectionFile
    from singularity.domain.handover.route_selection import Route
    from singularity.domain.handover.size_limit import Section
    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.moment import FinishedCall, Moment
    from singularity.domain.live.replies import HookReply
    from singularity.domain.live.surroundings import Surroundings


def reply_by_routes(reply: HookReply, moment: Moment, conversation: Conversation, context: Surroundings) -> None:
    if not (section_file := context.section_file):
        return
    if moment.call:
        if found := _warnings(moment.call, moment.cwd, section_file, conversation, context):
            from singularity.domain.handover.size_limit import notes

            reply.say([notes(found)])
    elif moment.kind == "prompt" and conversation.route is None:
        _to_first_task(reply, moment.prompt, section_file, context)
    elif conversation.route and (moment.source == "compact" or (moment.subagent and not conversation.said)):
        from singularity.domain.handover.route_selection import Route

        reply.entry["compacted"] = True
        reply.say(
            _sections(Route.from_note(conversation.route, section_file.as_objects("kinds")), section_file, context)
        )


def _to_first_task(reply: HookReply, prompt: str, section_file: SectionFile, context: Surroundings) -> None:
    """Reply with the route for the session's first task. A greeting or a question before it does not count."""
    from singularity.domain.handover.route_selection import route_for
    from singularity.domain.live.prompts import task_in
    from singularity.domain.text.prompts import typed_text
    from singularity.domain.text.task import Task

    if (typed := typed_text(prompt)) and (task := task_in(typed, context)[0]):
        route = route_for(
            Task(task), section_file.as_objects("kinds"), context.model() if context.options.by == "model" else None
        )
        reply.say(_sections(route, section_file, context))
        reply.entry["route"] = route.note() if route else []


def _sections(route: Route | None, section_file: SectionFile, context: Surroundings) -> Sequence[Section]:
    from singularity.domain.handover.route_text import route_sections

    return route_sections(route, section_file, context.tree()) if route else ()


def _warnings(
    call: FinishedCall, cwd: str, section_file: SectionFile, conversation: Conversation, context: Surroundings
) -> list[tuple[str, str]]:
    if not (warnings := section_file.as_objects("warnings")):
        return []
    from singularity.domain.notes.pitfalls import command_warnings, edit_warnings
    from singularity.domain.text.file_kinds import kind_of

    if call.kind == "shell":
        return command_warnings(warnings, call.text, call.output, call.failed, conversation.said, cwd, context.relative)
    kinds = {kind_of(path) for path in call.paths if context.relative(path) and not call.failed}
    return [note for kind in kinds for note in edit_warnings(warnings, kind, call.old, call.new, conversation.said)]
