"""A family's workflow for an agent that shows by its own calls that it is adding a member."""

import re
from collections.abc import Container, Iterator

from singularity.domain.handover.handover import hand_over
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.size_limit import Section
from singularity.domain.live.conversation import Conversation
from singularity.domain.live.surroundings import Surroundings
from singularity.domain.picking.cues import Pick
from singularity.domain.picking.phrases import NAME
from singularity.domain.text.member_names import key_of
from singularity.domain.text.member_paths import name_in
from singularity.domain.text.prompt_kinds import commands_in
from singularity.domain.text.shell_words import arguments_to
from singularity.domain.text.words import split

BY_ITS_FILE, BY_A_LOOK = 0.9, 0.65  # how sure each sign is
NO_LEADS = 2.0  # a chance that none has
SHORTEST_COMMIT = 7  # characters


def after_creating(path: str, conversation: Conversation, context: Surroundings) -> list[Section]:
    """Return the other steps of the workflow that creates such a file, if this one is new."""
    for workflow, templates, _, _ in _not_given(conversation.said, context):
        name = next(filter(None, (name_in(template, path) for template in templates)), "")
        if name and not name.startswith("_") and path not in context.tree().paths:
            return _given(workflow, {NAME: " ".join(split(name))}, "", BY_ITS_FILE, [path], conversation, context)
    return []


def after_looking(command: str, conversation: Conversation, context: Surroundings) -> list[Section]:
    """Return the workflow of the member that a command searches for, or whose addition it shows."""
    searched: set[str] = set()
    shown: set[str] = set()
    for words in commands_in(command):
        verb, *rest = arguments_to("git", words) or [""]
        search = rest if verb == "grep" else arguments_to("grep", words) or arguments_to("rg", words) or []
        searched.update([key_of(word.replace(r"\b", "")) for word in search if not word.startswith("-")][:1])
        shown.update(word[:SHORTEST_COMMIT] for word in rest if verb == "show" and re.fullmatch("[0-9a-f]{7,}", word))
    for workflow, _, members, commits in _not_given(conversation.said, context) if searched or shown else ():
        example = next((name for name in members if key_of(name) in searched), "")
        if example or any(commit[:SHORTEST_COMMIT] in shown for commit in commits):
            return _given(workflow, {}, example, BY_A_LOOK, [], conversation, context)
    return []


def _not_given(said: Container[str], context: Surroundings) -> Iterator[tuple[str, list[str], list[str], list[str]]]:
    """Yield each family's workflow, the patterns of its files, its members, and the commits that added one."""
    families = context.section_file.plain("families") if context.section_file else ()
    yield from (family for family in families if f"workflow:{family[0]}" not in said)


def _given(
    workflow: str,
    values: dict[str, str],
    example: str,
    certainty: float,
    done: list[str],
    conversation: Conversation,
    context: Surroundings,
) -> list[Section]:
    assert context.section_file, "the families came from it"
    recall_file = RecallFile(context.section_file, tree := context.tree())
    picks = [
        Pick(each, certainty, [("", values)], example=example) for each in recall_file.workflows if each.id == workflow
    ]
    task = conversation.tasks[-1] if conversation.tasks else values.get(NAME, example)
    said, edited = conversation.said, [*conversation.edited, *done]
    return hand_over(
        task, recall_file, tree, picks=picks, said=said, done=edited, least=NO_LEADS, in_time=context.in_time
    )
