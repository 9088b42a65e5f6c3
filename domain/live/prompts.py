"""What is said to a task, wherever it appears: a prompt, an approved proposal or plan, or a fetched issue."""

from __future__ import annotations

from singularity.domain.live.calls import habits_after, remembered
from singularity.domain.notes.asking import QUESTIONING, approves, is_approval, request_in
from singularity.domain.notes.chores import chore_notes
from singularity.domain.notes.pitfalls import opening_notes
from singularity.domain.recall.fitting import keys_in, notes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence
    from typing import Any

    from singularity.domain.live.conversation import Conversation
    from singularity.domain.live.surroundings import Surroundings
    from singularity.domain.recall.fitting import Section

FEWEST_WORDS = 3
TERSE = 60  # characters; so short a prompt mostly speaks of the conversation, not of the code
SURE_OF_TERSE = 0.5
SURE_OF_FOLLOW_UP = 0.5  # an agent that is already editing mostly knows its way
LONGEST_QUESTION = 300
_POLITE = ("can you", "could you", "would you", "will you", "can we", "could we", "how do i add", "how to add")


def task_in(prompt: str, around: Surroundings) -> str:
    """The change that a typed prompt asks for: nothing, for chatter and questions."""
    if is_approval(prompt):
        reply = around.last_reply()
        return reply if approves(prompt, reply) else ""
    words = prompt.lower().split()
    asks = words[0] in QUESTIONING or prompt.rstrip().endswith("?")
    if asks and len(prompt) <= LONGEST_QUESTION and not any(opening in " ".join(words) for opening in _POLITE):
        return ""
    return prompt if len(words) >= FEWEST_WORDS or not prompt.isascii() or "add" in request_in(prompt) else ""


def at_prompt(prompt: str, said: Container[str], around: Surroundings) -> list[Section]:
    """The notes that need no task."""
    if not around.shelf:
        return []
    instructions, known = around.instructions(), around.shelf.shaped("chores")
    pitfalls = opening_notes(around.shelf.shaped("calls").pitfalls, said, instructions)
    chores = chore_notes(known.chores, known.styles, prompt, said, instructions)
    return [notes([*pitfalls, *chores, *remembered(around.shelf, said, prompt=prompt)])]


def for_new_task(
    task: str, session: str, conversation: Conversation, around: Surroundings
) -> tuple[list[Section], list[Any] | None]:
    """With a model's help, if the user wants it. Also that model's picks, in the form in which they are noted."""
    if not (around.options.calls and task.strip() and around.shelf):
        return for_task(task, conversation.said, around, conversation.edited), None
    from singularity.domain.advice.adviser import Adviser
    from singularity.domain.recall.knowledge import Knowledge

    adviser = Adviser(around.model(), task, Knowledge(around.shelf).workflows, around.tree(), session)
    picks = adviser.picks() if around.options.by == "model" else None
    noted = None if picks is None else [(pick.workflow.id, pick.certainty, pick.uses) for pick in picks]
    sections = for_task(task, conversation.said, around, conversation.edited, noted)
    return adviser.drafted(sections) if around.options.draft else sections, noted


def for_task(
    task: str, said: Container[str], around: Surroundings, edited: Sequence[str] = (), noted: list[Any] | None = None
) -> list[Section]:
    if not (task.strip() and around.shelf):
        return []
    tree = around.tree()  # first, so that git works while the rest is imported
    from singularity.domain.recall.handover import hand_over
    from singularity.domain.recall.knowledge import Knowledge
    from singularity.domain.recall.picking import Pick
    from singularity.domain.recall.task import Task

    knowledge = Knowledge(around.shelf)
    known = {workflow.id: workflow for workflow in knowledge.workflows}  # memory may have changed since they were noted
    picks = [Pick(known[each], certainty, uses) for each, certainty, uses in noted or () if each in known]
    least = SURE_OF_TERSE if len(task) <= TERSE else SURE_OF_FOLLOW_UP if edited else 0.0
    return hand_over(
        task,
        knowledge,
        tree,
        by=around.options.picker,
        picks=None if noted is None else picks,
        said=said,
        edited=edited,
        least=0.0 if Task(task).is_spoken else least,  # a spoken one is ranked against a bar of its own
        in_time=around.in_time,
    )


def once_more(conversation: Conversation, edited: Sequence[str], around: Surroundings) -> list[Section]:
    """The live hand-over at today's lines, for a listener who has lost it or never had it."""
    if not around.shelf:
        return []
    said: set[str] = set()
    sections: list[Section] = []

    def add(more: Sequence[Section]) -> None:
        sections.extend(more)
        said.update(keys_in(more))

    for task in conversation.tasks:
        add(for_task(task, said, around, noted=conversation.picks[task]))
    add([notes(opening_notes(around.shelf.shaped("calls").pitfalls, said, around.instructions()))])
    for path in dict.fromkeys(edited):
        add([notes(habits_after(path, "", "", said, around))])
    return sections
