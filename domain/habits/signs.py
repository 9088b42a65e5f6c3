"""Signs: texts that a prompt or a call must hold for a habit to be due.

A hook looks for them before it decodes a habit or imports what words one. So a sign may show in vain, but no habit may
be due without one.
"""

import re
from collections.abc import Iterator, Sequence

from singularity.domain.habits.routines_for_hooks import roots_of
from singularity.domain.memory.habits import GivenSaying, Habits, Remembered, Routine
from singularity.domain.notes.pitfalls import STRUCK
from singularity.domain.notes.remembered import AT_COMMIT
from singularity.domain.text.deeds import WRITES
from singularity.domain.text.file_kinds import TEST_SUFFIX

Sign = tuple[str, Sequence[str]]  # the key that silences it once said, and texts that must all be present
Signs = dict[str, list[Sign]]


def signs_of(habits: Habits, sayings: Sequence[GivenSaying], remembered: Sequence[Remembered]) -> Signs:
    """Return the signs by where they are looked for. An edit is its path and what it wrote."""
    pitfalls = habits.calls.pitfalls
    files: list[Sign] = [(each.saying.id, [path]) for each in sayings for path in each.files]
    return {
        "prompt": list(_asking_for(habits.routines)),
        "command": [
            *_beginning(habits.routines),
            *files,
            *((each.saying.id, command.split()) for each in sayings for command in each.commands),
            *((line.id, ["git"]) for line in remembered if line.on == AT_COMMIT),
        ],
        "output": [(each.id + STRUCK, [error]) for each in pitfalls for error in each.trigger.errors],
        "file": files,
        "edit": [
            *((each.id, [each.trigger.edit]) for each in pitfalls if each.trigger.edit),
            *((each.id, [each.after_edits_in]) for each in habits.routines if each.after_edits_in),
            *files,
            *((each.saying.id, []) for each in sayings if not each.commands),
            *((line.id, _literals(line.on)) for line in remembered if _is_for_an_edit(line)),
        ],
    }


def sections_of_signs(
    habits: Habits, sayings: Sequence[GivenSaying], remembered: Sequence[Remembered]
) -> dict[str, object]:
    """Return the recall file's sections of signs, and of the kinds of file whose first edit has a note."""
    return {
        **{f"signs in {kind}": signs for kind, signs in signs_of(habits, sayings, remembered).items()},
        "linted kinds": sorted({rule.kind.removesuffix(TEST_SUFFIX) for rule in habits.calls.rules}),
        "finished kinds": sorted({finish.kind for finish in habits.calls.finishes}),
    }


def _asking_for(routines: Sequence[Routine]) -> Iterator[Sign]:
    for cue in (cue for routine in routines for cue in routine.cues):
        yield "", [{"pr": "r", "mr": "r"}.get(root, root.rstrip("y")) for root in roots_of(cue)]


def _beginning(routines: Sequence[Routine]) -> Iterator[Sign]:
    for deed in (deed for routine in routines for deed in (routine.opening, *routine.wrong_turns) if deed):
        yield "", deed.removesuffix(WRITES).replace("*", " ").split()


def _is_for_an_edit(line: Remembered) -> bool:
    return line.on != AT_COMMIT if line.on else not line.about


def _literals(glob: str) -> list[str]:
    """Return texts that every path which matches the glob has."""
    return re.findall(r"[^*?/]+", glob.removeprefix("./").partition("[")[0])
