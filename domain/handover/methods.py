"""A method in a hand-over: whether a task is of its kind, and the few lines that it is then given."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence
from typing import TYPE_CHECKING

from singularity.domain.handover.read_steps import reading
from singularity.domain.handover.rendering import LONGEST_ITEM, LONGEST_LINE, path_of
from singularity.domain.handover.size_limit import Part, Section
from singularity.domain.handover.tree_lookup import TreeLookup
from singularity.domain.handover.tuning import A_PRACTICE, LIKELY, OBJECT_WORDS, OPENING_WORDS
from singularity.domain.picking.selection import Choice
from singularity.domain.text.paths import folder_of
from singularity.domain.text.quoting import plain, quoted
from singularity.domain.text.task import Task
from singularity.domain.text.words import STOP_WORDS, split, stem

if TYPE_CHECKING:
    from singularity.domain.memory.workflow import Practice, Step, Workflow


METHOD_KEY = "method"  # one key for all: a session gets one method, as they have much in common
MOST_FILES = 2
MOST_NAMES = 6
_RED = {"test first": "by running it before the change", "stash": "with the change stashed"}


def title_words(text: str) -> dict[str, str]:
    """Return the words of a task's title by stem, in order.

    Almost any word occurs somewhere in a plan, so only the title says what kind of task it is.
    """
    title = Task(Task(text).title)
    return {stem(word): word for word in split(f"{title.kind} {title.affirmed}") if word not in STOP_WORDS}


def words_after(cues: Container[str], words: Sequence[str]) -> set[str]:
    """Return the words just after the first cue, which are its object."""
    start = next((at + 1 for at, word in enumerate(words) if word in cues), len(words))
    return {word for word in words[start : start + OBJECT_WORDS] if word not in cues}


def method_for(methods: Sequence[Workflow], choice: Choice) -> Workflow | None:
    """Return the method for the task's kind, or None.

    A method that the user did not ask for is left out beside a workflow, which says more.
    """
    words = list(title_words(choice.task.text)) if methods else []
    for each in sorted(methods, key=lambda each: not (each.method and each.method.asked_for)):
        cues = {cue.phrase for cue in each.cues}
        if (method := each.method) and words_after(cues, words).isdisjoint(method.unless):
            telling = words if method.asked_for else [] if choice.picks else words[:OPENING_WORDS]
            if cues.intersection(telling):
                return each
    return None


def steps_due(method: Workflow, choice: Choice) -> list[Step]:
    """Return the steps whose files the task is likely to open. One tied to a folder needs a sign of that folder."""
    likely = (step for step in method.steps if step.share >= LIKELY)
    return [step for step in likely if step.near is None or step.near in _likely_folders(choice)][:MOST_FILES]


def method_section(workflow: Workflow, choice: Choice, today: TreeLookup, folders: set[str]) -> Section:
    """Return a method's section of the hand-over. `folders` are those of today's tree."""
    due = steps_due(workflow, choice)
    practices = workflow.method.practices if workflow.method else ()
    own = {each.text for each in practices if each.about == "test in"}
    parts = []
    for each in (each for each in practices if each.about != "test in" or each.text in folders):
        where = {"test in": {each.text}, "test beside": _likely_folders(choice) - own}.get(each.about, set())
        unopened = [step for step in workflow.steps if step not in due and step.near in where]
        names = ", ".join(list(_names(unopened, today))[:MOST_NAMES])
        parts.append(Part(f"- {practice_line(each, workflow.changes)}{names and f', built with {names}'}", A_PRACTICE))
    parts += filter(None, (reading(step, today, "- They used") for step in due))
    return Section(
        f"{plain(workflow.name, LONGEST_LINE)} (from {workflow.changes} earlier ones):",
        [part._replace(keys=[*part.keys, METHOD_KEY]) for part in parts],
        "workflow",
        workflow.id,
    )


def practice_line(practice: Practice, of: int) -> str:
    backing = f"{practice.count} of {of}"
    if practice.about == "red":
        return f"The new test was first seen to fail, {_RED[practice.red_by]} ({backing})"
    if practice.about == "slip":
        return f"A slip: {quoted(practice.text, LONGEST_LINE)} ({backing})"
    file = "an existing" if 2 * practice.extends > practice.count else "a new"
    if practice.about == "test beside":
        return f"The test went into {file} {plain(practice.text, LONGEST_ITEM)} beside the changed code ({backing})"
    return f"The test went into {file} file in {path_of(practice.text or '.')}/ ({backing})"


def _likely_folders(choice: Choice) -> set[str]:
    return {folder_of(path) for path in (*choice.given, *(lead.path for lead in choice.leads))}


def _names(steps: Sequence[Step], today: TreeLookup) -> Iterator[str]:
    """Yield the names of the steps' blocks that still exist, the most used first."""
    places = [(step.path, place) for step in steps for place in step.places]
    for path, place in sorted(places, key=lambda each: -each[1].count):
        if today.block(path, place.blocks):
            words = place.blocks[-1].rpartition(") ")[2].split()
            yield plain(words[min(1, len(words) - 1)], LONGEST_ITEM)
