"""The one line that proves a change: it regenerates, formats, lints, and runs the narrowest tests."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.notes.check_line import AGENTS_LIMIT, CheckLine, CheckStep
from singularity.domain.notes.known_commands import KnownCommands, step_of
from singularity.domain.notes.narrowing import filled
from singularity.domain.text.command_lines import fill, folder_and_command
from singularity.domain.text.file_kinds import kind_of
from singularity.domain.text.languages import language_of
from singularity.domain.text.purposes import FINISHING, purpose_of, updates_snapshots
from singularity.domain.text.test_selection import BLANKS, narrow_form, with_selection

if TYPE_CHECKING:
    from singularity.domain.memory.habits import Check

MOST_PACKAGES = 3
MOST_PROVED = 5  # commands of workflows' own checks
QUICK = 10  # seconds; a whole suite that takes no longer is not worth narrowing
REWRITING = ("generate", "format")  # the later steps need these, however slow they are

Proof = tuple["Check", Mapping[str, str]]  # a workflow's check, and its blanks' values


def check_of(
    edited: Sequence[str],
    tests: Sequence[str] | None,
    known: KnownCommands,
    regenerating: Sequence[str] = (),
    proofs: Sequence[Proof] = (),
) -> CheckLine:
    """Return the check for these files. `tests` are their likeliest test files, or None if the work has only begun.

    Where the change follows workflows that sessions have proved, their `proofs` say which tests to run.
    """
    proved, rewrites = _proved(proofs)
    steps = [*proved, *(known.corrected(step_of("generate", line)) for line in regenerating)]
    steps = [known.as_it_has_run(step) for step in steps if step.purpose != "test"]
    own_tests = [step for step in proved if step.purpose == "test"]
    groups = [_Files(paths, tests, known) for paths in _by_package(edited, known)[:MOST_PACKAGES]]
    narrower: dict[CheckStep, CheckStep | None] = {}
    for files in groups or [_Files((), tests, known)]:
        usual = known.steps_for(files.paths) if files.paths else []
        if own_tests and (not groups or files is groups[0]):
            usual = [*(step for step in usual if step.purpose != "test"), *own_tests]
        for step in filter(None, map(files.narrowest, usual)):
            steps.append(step)
            narrower[step] = files.in_place_of(step)
    return _within_the_limit(_in_order(steps), narrower)._replace(rewrites=rewrites)


class _Files(NamedTuple):
    """The edited files of one package."""

    paths: Sequence[str]
    tests: Sequence[str] | None  # of the whole change
    known: KnownCommands

    def narrowest(self, step: CheckStep) -> CheckStep | None:
        """Return the step for these files. A whole suite is narrowed if its runner can be, unless it is quick."""
        whole = self._filled(step)
        if not whole or step.purpose != "test" or updates_snapshots(step.command) or 0 < whole.seconds <= QUICK:
            return whole
        narrow = self._filled(step._replace(template=narrow_form(step.template)))
        is_whole = not narrow or narrow.command == whole.command or any(blank in narrow.command for blank in BLANKS)
        return whole if is_whole else narrow

    def in_place_of(self, step: CheckStep) -> CheckStep | None:
        """Return the tests that can stand in for a whole suite which is too slow, if any can."""
        if step.purpose != "test" or not self.paths:
            return None
        own = step._replace(template=narrow_form(step.template))
        for each in (own, *(each for each in self.known.declared_for(self.paths[0]) if each.purpose == "test")):
            narrow = self._filled(each)
            if narrow and narrow.command not in (step.command, with_selection(each.template, {})):
                return narrow
        return None

    def _filled(self, step: CheckStep) -> CheckStep | None:
        languages = set(map(language_of, self.paths))
        own = self.tests and [path for path in self.tests if language_of(path) in languages]
        found = filled(step, self.paths, own)
        return found and self.known.as_it_has_run(found)


def _proved(proofs: Sequence[Proof]) -> tuple[list[CheckStep], list[str]]:
    """Return the steps of those checks that can be filled in, and the files that they rewrite."""
    steps: list[CheckStep] = []
    rewrites: list[str] = []
    for check, values in proofs:
        if all(lines := [fill(command, values, keep=BLANKS) for command in check.commands]):
            for line in lines:
                generates = purpose_of(folder_and_command(line)[1]) == "generate"
                steps.append(step_of("generate" if generates else "test", line, has_passed=check.of > 0))
            rewrites += (fill(path, values) for path in check.rewrites)
    return list(dict.fromkeys(steps))[:MOST_PROVED], list(dict.fromkeys(rewrites))


def _by_package(edited: Sequence[str], known: KnownCommands) -> list[list[str]]:
    """Group the code by package, and by kind where it has none. Prose and settings count only if there is no code."""
    groups: dict[tuple[str, str], list[str]] = {}
    for path in [path for path in edited if language_of(path)] or edited:
        package = known.package_of(path)
        groups.setdefault((package.folder, package.language) if package else ("", kind_of(path)), []).append(path)
    return sorted(groups.values(), key=lambda paths: -len(paths))


def _in_order(steps: Sequence[CheckStep]) -> list[CheckStep]:
    """Return each command once, in the order in which work is finished."""
    best = {step.line: step for step in sorted(steps, key=lambda step: step.has_passed)}
    once = (best[line] for line in dict.fromkeys(step.line for step in steps))
    return sorted(once, key=lambda step: FINISHING.index(step.purpose))


def _within_the_limit(steps: list[CheckStep], narrower: Mapping[CheckStep, CheckStep | None]) -> CheckLine:
    """Take the slowest steps out of the line until an agent can run it in one call, with narrower ones instead."""
    too_slow: list[CheckStep] = []
    while sum(step.seconds for step in steps) >= AGENTS_LIMIT:
        slowest = max(steps, key=lambda step: step.seconds)
        instead = [step] if (step := narrower.get(slowest)) and step not in too_slow else []
        if slowest.purpose in REWRITING or len(steps) + len(instead) == 1:
            break
        steps = _in_order([*(step for step in steps if step is not slowest), *instead])
        too_slow.append(slowest)
    return CheckLine(steps, too_slow)
