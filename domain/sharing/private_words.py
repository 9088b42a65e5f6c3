"""Words that memory knows only from prompts. They may pick a workflow in this home, and never leave it."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set

from msgspec.structs import replace

from singularity.domain.memory.habits import Routine
from singularity.domain.memory.workflow import Workflow
from singularity.domain.records.record import Record
from singularity.domain.text.prompt_kinds import SMALL_TALK
from singularity.domain.text.spelling import BLANK
from singularity.domain.text.words import STOP_WORDS, VAGUE, split, stem
from singularity.domain.workflows.naming import name_for


def private_words(records: Sequence[Record]) -> set[str]:
    """Return the stems that the records' prompts have, and their commits' messages and paths do not."""
    typed = _stems(turn.task for record in records for stretch in record.stretches for turn in stretch.turns)
    return typed - public_words(records if typed else ()) - VAGUE


def public_words(records: Sequence[Record]) -> set[str]:
    """Return the stems of the commits' messages and paths."""
    commits = (record for record in records if not record.eval_task)
    return _stems(text for each in commits for text in (each.task, each.details, *each.paths))


def without_words(workflow: Workflow, private: Set[str]) -> Workflow | None:
    """Return the workflow without private words in its cues and name, or None for a method that would lose a cue."""
    cues = tuple(cue for cue in workflow.cues if private.isdisjoint(_stems([cue.wording])))
    if method := workflow.method:
        unless = tuple(word for word in method.unless if word not in private)
        return replace(workflow, method=replace(method, unless=unless)) if cues == workflow.cues else None
    if cues == workflow.cues or private.isdisjoint(_stems([workflow.name])):
        return replace(workflow, cues=cues)
    return replace(workflow, cues=cues, name=name_for(workflow.steps, cues, len(workflow.evidence), Counter()))


def in_public_words(routine: Routine, known: Set[str] = frozenset()) -> Routine | None:
    """Return the routine with only the cues that its commands or `known` stems spell out, or that anybody would say.

    One that no session taught has no word of a prompt, and keeps all.
    Wrong turns stay behind: nobody is asked to confirm them, and they may name anything.
    """
    public = _stems([*routine.commands, *SMALL_TALK, *(() if routine.sessions else routine.cues)]) | known
    cues = tuple(cue for cue in routine.cues if _stems([cue]) <= public)
    return replace(routine, cues=cues, wrong_turns=()) if cues or routine.opening or routine.after_edits_in else None


def _stems(texts: Iterable[str]) -> set[str]:
    return {stem(word) for text in texts for word in split(BLANK.sub(" ", text)) if word not in STOP_WORDS}
