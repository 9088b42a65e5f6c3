"""A family's workflow for an agent that shows by its own calls that it is adding a member."""

from __future__ import annotations

import re

from singularity.domain.text.file_kinds import is_test
from singularity.domain.text.member_names import key_of
from singularity.domain.text.member_paths import NO_MEMBERS, name_in, paths_by_key
from singularity.domain.text.words import split

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Collection, Container, Iterator, Sequence

    from singularity.domain.handover.size_limit import Section
    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.looks import Look
    from singularity.domain.live.surroundings import Surroundings

BY_ITS_FILE, BY_A_LOOK = 0.9, 0.65  # how sure each sign is
NO_LEADS = 2.0  # a chance that none has
SHORTEST_COMMIT = 7  # characters


def after_creating(path: str, conversation: Conversation, context: Surroundings) -> list[Section]:
    """Return the other steps of the workflow that creates such a file, if this one is new."""
    for workflow, templates, _, _ in _not_given(conversation.said, context):
        name = next(filter(None, (name_in(template, path) for template in templates)), "")
        if _may_be_a_member(name, path) and not _has_files(name, templates, context.tree().paths):
            return _given(workflow, " ".join(split(name)), "", BY_ITS_FILE, [path], conversation, context)
    return []


def after_seeking(look: Look, conversation: Conversation, context: Surroundings) -> list[Section]:
    """Return the workflow of the member that the agent searches for, or whose addition it shows."""
    searched = {key_of(each) for pattern in look.patterns for each in pattern.replace(r"\b", "").split("|")}
    shown = {word[:SHORTEST_COMMIT] for word in look.shown if re.fullmatch("[0-9a-f]{7,}", word)}
    for workflow, _, members, commits in _not_given(conversation.said, context) if searched or shown else ():
        example = next((name for name in members if key_of(name) in searched), "")
        if example or any(commit[:SHORTEST_COMMIT] in shown for commit in commits):
            return _given(workflow, "", example, BY_A_LOOK, [], conversation, context)
    return []


def _may_be_a_member(name: str, path: str) -> bool:
    """Return whether the file is no test and no helper, which may lie beside the members and fit their pattern."""
    return bool(name) and not (name.startswith("_") or key_of(name) in NO_MEMBERS or is_test(path))


def _has_files(name: str, templates: Sequence[str], paths: Collection[str]) -> bool:
    return any(key_of(name) in paths_by_key(template, paths) for template in templates)


def _not_given(said: Container[str], context: Surroundings) -> Iterator[tuple[str, list[str], list[str], list[str]]]:
    """Yield each family's workflow, the patterns of its files, its members, and the commits that added one."""
    families = context.section_file.plain("families") if context.section_file else ()
    yield from (family for family in families if f"workflow:{family[0]}" not in said)


def _given(
    workflow: str,
    name: str,
    example: str,
    certainty: float,
    done: list[str],
    conversation: Conversation,
    context: Surroundings,
) -> list[Section]:
    # Most searches and edits get no answer, so they must not pay for these.
    from singularity.domain.handover.handover import hand_over
    from singularity.domain.handover.recall_file import RecallFile
    from singularity.domain.picking.cues import Pick
    from singularity.domain.picking.phrases import NAME

    assert context.section_file, "the families came from it"
    values = {NAME: name} if name else {}
    recall_file = RecallFile(context.section_file, tree := context.tree())
    picks = [
        Pick(each, certainty, [("", values)], example=example) for each in recall_file.workflows if each.id == workflow
    ]
    task = conversation.tasks[-1] if conversation.tasks else name or example
    said, edited = conversation.said, [*conversation.edited, *done]
    return hand_over(
        task, recall_file, tree, picks=picks, said=said, done=edited, least=NO_LEADS, in_time=context.in_time
    )
