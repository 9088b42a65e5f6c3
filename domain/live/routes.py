"""The route that route memory gives in a live session: one, for the first task."""

from __future__ import annotations

from typing import TYPE_CHECKING

from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.route_evidence import by_evidence
from singularity.domain.handover.route_selection import Route, route_for
from singularity.domain.handover.route_text import route_sections
from singularity.domain.live.conversation import Conversation
from singularity.domain.live.moment import Moment
from singularity.domain.live.prompts import task_in
from singularity.domain.live.surroundings import Surroundings
from singularity.domain.text.prompts import typed_text
from singularity.domain.text.task import Task

if TYPE_CHECKING:
    from singularity.domain.live.replies import HookReply


def reply_by_routes(reply: HookReply, moment: Moment, conversation: Conversation, context: Surroundings) -> None:
    """Say the first task's route, and say it again to a listener that lacks it. A greeting or question is no task."""
    if not (section_file := context.section_file):
        return
    route, kinds = None, section_file.as_objects("kinds")
    if moment.kind == "prompt" and conversation.route is None:
        if (typed := typed_text(moment.prompt)) and (task := task_in(typed, context)[0]):
            tree, model = context.tree(), context.model() if context.options.by == "model" else None
            match = by_evidence(Task(task), RecallFile(section_file, tree), tree, kinds) if kinds else None
            route = route_for(Task(task), kinds, model, match=match)
            reply.entry["route"] = route.note() if route else []
    elif conversation.route and (moment.source == "compact" or (moment.subagent and not conversation.said)):
        route = Route.from_note(conversation.route, kinds)
        reply.entry["compacted"] = True
    if route:
        reply.say(route_sections(route, section_file, context.tree()))
