"""What is said to a task, wherever it appears: a prompt, an approved proposal or plan, or a fetched issue."""

import re
from collections.abc import Container, Mapping, Sequence
from heapq import nlargest
from typing import Any

from singularity.domain.handover.explaining import Trace
from singularity.domain.handover.handover import hand_over
from singularity.domain.handover.keys import TASK_KEY
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.size_limit import Section, keys_in, notes
from singularity.domain.live.calls import habits_after, remembered
from singularity.domain.live.conversation import Conversation
from singularity.domain.live.surroundings import PromptSurroundings, Surroundings
from singularity.domain.notes.chores import chore_notes
from singularity.domain.notes.pitfalls import opening_notes
from singularity.domain.picking.cues import Pick
from singularity.domain.text.prompt_kinds import QUESTIONING, approves, is_approval, request_in
from singularity.domain.text.redaction import redact
from singularity.domain.text.task import Task, shortened

FEWEST_WORDS = 3
TERSE = 60  # characters; after a first task, so short a prompt mostly speaks of the conversation, not of the code
SURE_OF_FOLLOW_UP = 0.5  # what a lead must be then, and for an agent that is already editing
LONGEST_QUESTION = 300  # characters
LONGEST_REDACTED = 28_000  # characters; more than recall reads, so that no secret is cut before it is recognised
LIKELY_KEPT = 12  # files
LONGEST_KEPT_TASK = 8_000  # characters
_WISHES = (  # requests that are worded as questions
    r"\b(?:can|could|would|will) you",
    r"\b(?:can|could) (?:we|i get|i have|there be)\b",
    r"\bhow (?:do i|to) add",
    r"\b(?:i|we)(?:'d| would) (?:like|love)",
    r"(?:^|[.,!;] )(?:can|could) (?!i\b|someone|anyone)(?!.* be (?:the|a|why|because|caus))",  # "could it show …"
)
_ASKING_WHEN = frozenset({"is", "are", "was", "were", "do", "does", "did", "will", "should", "can", "has", "have"})


def task_in(prompt: str, context: PromptSurroundings) -> tuple[str, str]:
    """Return the change that a typed prompt asks for; or no task, and the reason."""
    if context.options.always_a_task:
        return prompt, ""
    if is_approval(prompt):
        reply = context.last_reply()
        return (reply, "") if approves(prompt, reply) else ("", "it only agrees, and nothing was proposed")
    why = why_no_task(prompt)
    return "" if why else prompt, why


def why_no_task(prompt: str) -> str:
    """Return why the words themselves ask for no change, or "" if they do."""
    words = prompt.lower().split()
    if len(words) < FEWEST_WORDS and prompt.isascii() and "add" not in request_in(prompt):
        return f"it has fewer than {FEWEST_WORDS} words"
    is_condition = words[0] in ("when", "where") and _ASKING_WHEN.isdisjoint(words[1:2])  # "When empty, skip it"
    asks = (words[0] in QUESTIONING and not is_condition) or prompt.rstrip().endswith("?")
    if asks and len(prompt) <= LONGEST_QUESTION and not re.search("|".join(_WISHES), " ".join(words)):
        return "it is a question, and asks for no change"
    return ""


def at_prompt(prompt: str, said: Container[str], context: PromptSurroundings) -> list[Section]:
    """Return the notes that are due at any prompt, task or not: pitfalls, chores and remembered lines."""
    if not context.section_file:
        return []
    instructions, known = context.instructions(), context.section_file.as_objects("chores")
    pitfalls = opening_notes(context.section_file.as_objects("calls").pitfalls, said, instructions)
    chores = chore_notes(known.chores, known.styles, prompt, said, instructions)
    return [notes([*pitfalls, *chores, *remembered(context.section_file, said, prompt=prompt)])]


def for_new_task(
    task: str, session: str, conversation: Conversation, context: PromptSurroundings, trace: Trace | None = None
) -> tuple[list[Section], dict[str, Any]]:
    """Return a task's hand-over, with a model's help if the options ask for it, and what the conversation records."""
    task = redact(shortened(task, LONGEST_REDACTED))  # first, because its words are recorded as blanks' values
    entry: dict[str, Any] = {"task": shortened(task, LONGEST_KEPT_TASK)}
    adviser = None
    if context.options.calls and task.strip() and context.section_file:
        from singularity.domain.handover.adviser import Adviser  # few users allow a model

        tree = context.tree()
        adviser = Adviser(context.model(), task, RecallFile(context.section_file, tree).workflows, tree, session)
        if context.options.by == "model" and (picks := adviser.picks()) is not None:
            entry["picks"] = [(pick.workflow.id, pick.certainty, pick.uses) for pick in picks]
    trace = trace or Trace()
    sections = for_task(task, conversation.said, context, conversation.edited, entry.get("picks"), trace)
    if adviser and context.options.draft:
        sections = adviser.drafted(sections)
    if adviser:
        trace.remarks += adviser.remarks
    is_answered = any(part.text for section in sections for part in section.parts)
    chances = {path: guess.chance for path, guess in trace.choice.guesses.items()} if trace.choice else {}
    chances |= {each.path: each.chance for each in trace.suspects}
    return sections, (entry if is_answered else {}) | ({"likely": likely_in(chances)} if context.section_file else {})


def likely_in(chances: Mapping[str, float]) -> dict[str, float]:
    """Return the chances of a task's likeliest files, which its first look-ups start from."""
    return {path: round(chances[path], 3) for path in nlargest(LIKELY_KEPT, chances, key=chances.__getitem__)}


def for_task(
    task: str,
    said: Container[str],
    context: PromptSurroundings,
    edited: Sequence[str] = (),
    noted: list[Any] | None = None,
    trace: Trace | None = None,
) -> list[Section]:
    """Return a task's hand-over. `noted` holds a model's picks as the conversation records them."""
    if not (task.strip() and context.section_file):
        return []
    tree = context.tree()
    recall_file = RecallFile(context.section_file, tree)
    known = {workflow.id: workflow for workflow in recall_file.workflows}  # it may have lost a picked one since
    picks = [Pick(known[each], certainty, uses) for each, certainty, uses in noted or () if each in known]
    is_follow_up = bool(edited) or (TASK_KEY in said and len(task) <= TERSE)
    least = SURE_OF_FOLLOW_UP if is_follow_up and not Task(task).is_spoken else 0.0  # spoken tasks have their own bar
    return hand_over(
        task,
        recall_file,
        tree,
        by=context.options.picker,
        picks=None if noted is None else picks,
        said=said,
        edited=edited,
        least=least,
        in_time=context.in_time,
        trace=trace,
    )


def once_more(conversation: Conversation, edited: Sequence[str], context: Surroundings) -> list[Section]:
    """Return the current tasks' hand-overs again, at today's lines, for a listener that lost them or never had them."""
    if not context.section_file:
        return []
    said: set[str] = set()
    sections: list[Section] = []

    def add(more: Sequence[Section]) -> None:
        sections.extend(more)
        said.update(keys_in(more))

    for task in conversation.tasks:
        add(for_task(task, said, context, noted=conversation.picks[task]))
    add([notes(opening_notes(context.section_file.as_objects("calls").pitfalls, said, context.instructions()))])
    for path in dict.fromkeys(edited):
        add([notes(habits_after(path, "", "", said, context))])
    return sections
