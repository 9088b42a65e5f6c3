"""Whether a prompt is a task, and what is due at any prompt."""

from __future__ import annotations

import re
from collections.abc import Container, Set
from typing import TYPE_CHECKING

from singularity.domain.handover.size_limit import Section, notes
from singularity.domain.live.calls import shows_a_sign
from singularity.domain.live.users_words import remembered, unsaid_sayings
from singularity.domain.notes.pitfalls import opening_notes
from singularity.domain.text.prompt_kinds import (
    QUESTIONING,
    approves,
    asks_to_commit,
    is_approval,
    is_git_work,
    request_in,
)

if TYPE_CHECKING:
    from singularity.domain.live.surroundings import PromptSurroundings

A_QUESTION = "it is a question, and asks for no change"
FEWEST_WORDS = 3
LONGEST_QUESTION = 300  # characters
_WISHES = (  # requests that are worded as questions
    r"\b(?:can|could|would|will) you",
    r"\b(?:can|could) (?:we|i get|i have|there be)\b",
    r"\bhow (?:do i|to) add",
    r"\b(?:i|we)(?:'d| would) (?:like|love)",
    r"\? [^?]*\b(?:add|build|fix|make|should|want)\b[^?]*$",  # "Is there one? If not, build it."
    r"(?:^|[.,!;] )(?:can|could) (?!i\b|someone|anyone)(?!.* be (?:the|a|why|because|caus))",  # "could it show …"
)
_NAMES_CODE = r'[a-z][A-Z]|\w[._]\w|["“]'
_ASKING_WHEN = frozenset({"is", "are", "was", "were", "do", "does", "did", "will", "should", "can", "has", "have"})


def task_in(prompt: str, context: PromptSurroundings) -> tuple[str, str]:
    """Return the change that a typed prompt asks for; or no task, and the reason."""
    if context.options.always_a_task:
        return prompt, ""
    if is_approval(prompt):
        reply = context.last_reply()
        return (reply, "") if approves(prompt, reply) else ("", "it only agrees, and nothing was proposed")
    why = "it only asks for a branch, a push or a pull request" if is_git_work(prompt) else why_no_task(prompt)
    return "" if why else prompt, why


def why_no_task(prompt: str) -> str:
    """Return why the words themselves ask for no change, or "" if they do."""
    words = prompt.lower().split()
    if len(words) < FEWEST_WORDS and prompt.isascii() and "add" not in request_in(prompt):
        return f"it has fewer than {FEWEST_WORDS} words"
    is_condition = words[0] in ("when", "where") and _ASKING_WHEN.isdisjoint(words[1:2])  # "When empty, skip it"
    asks = (words[0] in QUESTIONING and not is_condition) or prompt.rstrip().endswith("?")
    if asks and len(prompt) <= LONGEST_QUESTION and not re.search("|".join(_WISHES), " ".join(words)):
        return A_QUESTION
    return ""


def at_question(prompt: str, said: Set[str], context: PromptSurroundings) -> list[Section]:
    """Return the code that a question names. It gets no guesses."""
    if not (context.section_file and re.search(_NAMES_CODE, prompt)):
        return []
    from singularity.domain.handover.recall_file import RecallFile
    from singularity.domain.live.named_code import named_code
    from singularity.domain.text.task import Task

    return named_code(Task(prompt), RecallFile(context.section_file, context.tree()), said, context)


def at_prompt(prompt: str, said: Container[str], context: PromptSurroundings, *, is_a_task: bool) -> list[Section]:
    """Return the notes that are due at any prompt, task or not: pitfalls, a routine, styles and the user's lines."""
    if not (section_file := context.section_file):
        return []
    instructions = context.instructions()
    pitfalls = [*section_file.as_objects("calls").pitfalls, *context.machine_pitfalls()]
    found = opening_notes(pitfalls, said, instructions)
    if shows_a_sign(section_file, "prompt", prompt.lower()):
        from singularity.domain.notes.routines import routine_for_prompt, with_pitfalls

        routine = routine_for_prompt(section_file.as_objects("routines"), prompt, said, instructions)
        found += with_pitfalls(routine, [each for each in pitfalls if each.id not in dict(found)], said)
    if asks_to_commit(prompt):
        from singularity.domain.notes.styles import style_notes

        found += style_notes(section_file.as_objects("styles"), said, instructions)
    if sayings := unsaid_sayings(section_file, said):
        from singularity.domain.notes import sayings as due

        found += due.at_prompt(sayings, prompt, is_a_task=is_a_task)
    return [notes([*found, *remembered(section_file, said, prompt=prompt)])]
