"""How work on each kind of file is finished: what passes between the last edit and the commit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from posixpath import join

from msgspec.structs import replace

from singularity.domain.habits.evidence import Learned, evidence_for, id_for
from singularity.domain.habits.tuning import (
    FEWEST_FINISH_SESSIONS,
    FINISH_WINDOW,
    FINISHED_SHARE,
    FORMAT_SHARE,
    KEPT_SHARE,
    SECOND_SHARE,
    USUAL_PURPOSE_SHARE,
)
from singularity.domain.memory.habits import Finish, FinishStep
from singularity.domain.sessions.safety import can_be_run_again, from_the_top
from singularity.domain.sessions.stretch import Command, Stretch
from singularity.domain.text.file_kinds import PROSE, SETTINGS, kind_of
from singularity.domain.text.purposes import FINISHING, purpose_of
from singularity.domain.text.shell_words import words_of
from singularity.domain.text.test_selection import general_form

MOST_HOOK_RUNS = 3

Ran = dict[str, dict[str, list[int]]]  # purpose, command, the stretches in which it passed


def learn_finishes(stretches: Sequence[Stretch], refused: set[str]) -> Learned[Finish]:
    by_kind: dict[str, list[Stretch]] = defaultdict(list)
    for stretch in stretches:
        for kind in _leading_kinds(stretch):
            by_kind[kind].append(stretch)
    found: Learned[Finish] = []
    for kind, all_of_kind in sorted(by_kind.items()):
        recent = all_of_kind[-FINISH_WINDOW:]
        ran = _ran(recent, refused)
        rejections = [s for s in all_of_kind[-2 * FINISH_WINDOW :] if s.hook_ran]
        hook_ran = list(dict.fromkeys(line for s in rejections[::-1] for line in s.hook_ran if line not in refused))
        steps = tuple(_steps(recent, ran, {purpose_of(line) for line in hook_ran}))
        covered = {step.purpose for step in steps}
        uncovered = tuple(line for line in hook_ran if purpose_of(line) not in covered and can_be_run_again(line))
        if steps or uncovered:
            finish = Finish(id=id_for("finish", kind), kind=kind, steps=steps, hook_runs=uncovered[:MOST_HOOK_RUNS])
            behind = [recent[i] for i in sorted({i for step in steps for i in ran[step.purpose][step.command]})]
            of = len({stretch.session for stretch in recent})
            found.append((finish, evidence_for(finish.id, (s.session for s in behind or rejections), of)))
    return found


def finishing_purpose(command: Command) -> str | None:
    """Return the command's purpose in finishing work, or None unless it has one, passed and can be run again."""
    purpose = purpose_of(command.text)
    if command.ran_tests and purpose in ("other", "setup"):  # as `mvn install` does
        purpose = "test"
    fit = command.outcome == "passed" and purpose in FINISHING and can_be_run_again(command.text)
    return purpose if fit else None


def _leading_kinds(stretch: Stretch) -> list[str]:
    """Return the kinds of file that the stretch is evidence for: code if it edited any, else settings, else prose.

    The tests that follow a change to code and its manual say nothing of how manuals are finished.
    """
    kinds = {kind_of(path) for path in stretch.edited}
    return sorted(kinds - PROSE - SETTINGS or kinds - PROSE or kinds)


def _ran(stretches: Sequence[Stretch], refused: set[str]) -> Ran:
    ran: Ran = {purpose: defaultdict(list) for purpose in FINISHING}
    for position, stretch in enumerate(stretches):
        for command in stretch.commands:
            purpose = finishing_purpose(command)
            if purpose and command.text not in refused and (command.closing or purpose == "format"):
                general = _for_any_tests(command) if purpose == "test" else _for_any_files(command, stretch)
                passes = ran[purpose][from_the_top(general)]
                passes += [position] * (position not in passes[-1:])
    return ran


def _for_any_tests(command: Command) -> Command:
    """Take one task's choice of tests out of a command."""
    return replace(command, text=general_form(command.text))


def _for_any_files(command: Command, stretch: Stretch) -> Command:
    """Replace the edited files in a command by `{files}`. A formatter or linter is often given just those."""
    words = ["{files}" if join(command.folder, word) in stretch.edited else word for word in words_of(command.text)]
    return replace(command, text=" ".join(word for word, _ in groupby(words)))


def _steps(stretches: Sequence[Stretch], ran: Ran, hooked: set[str]) -> Iterator[FinishStep]:
    finished = {i for commands in ran.values() for passes in commands.values() for i in passes}
    if len(finished) < FINISHED_SHARE * len(stretches) and not hooked:
        return
    for purpose, commands in ran.items():
        served = {i for passes in commands.values() for i in passes}
        usual = len(served) >= (FORMAT_SHARE if purpose == "format" else USUAL_PURPOSE_SHARE) * len(finished)
        fewest = 1 if purpose in hooked else FEWEST_FINISH_SESSIONS
        known = [c for c, passes in commands.items() if len({stretches[i].session for i in passes}) >= fewest]
        if not known or not (usual or purpose in hooked):
            continue
        # Later passes weigh more.
        best = max(known, key=lambda command: sum(len(stretches) + 2 * i for i in commands[command]))
        for command in known:
            together = len(set(commands[command]) & set(commands[best]))
            if command == best or together >= SECOND_SHARE * len(finished):
                skipped = purpose in hooked or len(served) < KEPT_SHARE * len(stretches)
                yield FinishStep(command=command, purpose=purpose, skipped=skipped)
