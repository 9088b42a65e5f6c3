"""The commands that finish a change to some files. Sessions confirm, correct and time those that are declared."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.notes.check_line import CheckStep
from singularity.domain.text.command_lines import folder_and_command, in_folder
from singularity.domain.text.command_scope import is_for, packages_named
from singularity.domain.text.file_kinds import kind_of
from singularity.domain.text.languages import language_of, language_of_tool
from singularity.domain.text.test_selection import EDITED, general_form, with_any_packages, without_verbosity

if TYPE_CHECKING:
    from singularity.domain.memory.habits import Finish, Pitfall
    from singularity.domain.memory.tooling import Package


def step_of(purpose: str, line: str, *, has_passed: bool = False) -> CheckStep:
    folder, command = folder_and_command(line)
    return CheckStep(purpose, command, folder, command, has_passed)


class KnownCommands(NamedTuple):
    packages: Sequence[Package] = ()
    finishes: Sequence[Finish] = ()
    pitfalls: Sequence[Pitfall] = ()
    runs: Mapping[str, tuple[str, int]] = {}  # see `records.command_runs`

    def package_of(self, path: str) -> Package | None:
        language = language_of(path)
        holding = (each for each in self.packages if path.startswith(each.folder) and each.language == language)
        return max(holding, key=lambda each: len(each.folder), default=None)

    def differ_by_folder(self, path: str) -> bool:
        """Return whether a file of the same kind in another folder may have other steps."""
        learned = (step.command for each in self.finishes if each.kind == kind_of(path) for step in each.steps)
        is_confined = any(folder or packages_named(command) for folder, command in map(folder_and_command, learned))
        folders = [each.folder for each in self.packages if each.language == language_of(path)]
        return is_confined or any(folders)

    def steps_for(self, paths: Sequence[str]) -> list[CheckStep]:
        """Return the steps for files of one package: what sessions ran, and what is declared for any other purpose."""
        kinds, declared = set(map(kind_of, paths)), list(self.declared_for(paths[0]))
        learned = (step for finish in self.finishes if finish.kind in kinds for step in finish.steps)
        seen = [step_of(step.purpose, step.command, has_passed=True) for step in learned]
        seen = [step for step in seen if is_for(step.command, step.folder, paths[0]) and _reaches(step, declared)]
        return [*seen, *(step for step in declared if all(step.purpose != each.purpose for each in seen))]

    def declared_for(self, path: str) -> Iterator[CheckStep]:
        """Yield the steps of the file's package, without those that the user refuses or that only ever fail."""
        package = self.package_of(path)
        for purpose, line in package.steps if package else ():
            step = self.corrected(step_of(purpose, line))
            if self._run_of(step)[0] != "unwanted":
                yield step

    def corrected(self, step: CheckStep) -> CheckStep:
        """Return a declared step as sessions found that it must be typed."""
        if not self.pitfalls:
            return step
        from singularity.domain.sessions.triggers import with_fix

        command = step.command
        for pitfall in self.pitfalls:
            command = with_fix(pitfall.trigger.command, pitfall.fix, command, step.folder)
        return step._replace(command=command, template=command)

    def as_it_has_run(self, step: CheckStep) -> CheckStep:
        """Return a step that has been filled in, with its usual time and whether sessions have seen it pass."""
        state, seconds = self._run_of(step)
        return step._replace(has_passed=step.has_passed or state == "passes", seconds=seconds)

    def _run_of(self, step: CheckStep) -> tuple[str, int]:
        general = general_form if step.purpose == "test" else with_any_packages
        command = step.template if EDITED in step.template else general(step.command)
        return self.runs.get(in_folder(without_verbosity(command), step.folder), ("", 0))


def _reaches(step: CheckStep, declared: Sequence[CheckStep]) -> bool:
    """Return whether a step serves a package that may declare its own, in a deeper folder.

    The tests above may be another package's, and Go's tools never look into another module.
    """
    has_its_own = any(each.purpose == step.purpose and len(each.folder) > len(step.folder) for each in declared)
    stays_outside = step.purpose == "test" or language_of_tool(step.command) == "go"
    return not (has_its_own and stays_outside) or bool(packages_named(step.command))
