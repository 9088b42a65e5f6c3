"""The one line that proves a change: it regenerates, formats, lints, and runs the narrowest tests.

What sessions have seen to pass comes before what the repository only declares.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from posixpath import basename, dirname, relpath
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.notes.check_line import LONGEST_COMMAND, joined, quoted_word
from singularity.domain.text.file_kinds import holds_tests, kind_of
from singularity.domain.text.languages import is_for_another_language, language_of
from singularity.domain.text.purposes import FINISHING
from singularity.domain.text.test_selection import CLASSES, FILES, MODULE, PACKAGES, with_selection

if TYPE_CHECKING:
    from singularity.domain.memory.habits import Finish
    from singularity.domain.memory.tooling import Package

MOST_PACKAGES = 3
MOST_SELECTED = 4  # test files, packages or modules in one command
MOST_FILES = 8  # that are given to a formatter or a linter by name
EDITED = "{files}"  # stands for those


class CheckStep(NamedTuple):
    purpose: str
    command: str
    has_passed: bool = False  # in sessions


class CheckLine(NamedTuple):
    steps: Sequence[CheckStep]

    @property
    def command(self) -> str:
        return joined([step.command for step in self.steps])

    @property
    def remark(self) -> str:
        """Return how far the line can be trusted."""
        passed = [step for step in self.steps if step.has_passed]
        if len(passed) < len(self.steps):
            return "partly seen to pass, partly only declared" if passed else "declared here, not yet seen to pass"
        return "seen to pass"

    @property
    def text(self) -> str:
        return f"Check: {self.command}   ({self.remark})" if self.steps else ""


def check_of(
    edited: Sequence[str],
    tests: Sequence[str],
    packages: Sequence[Package],
    finishes: Sequence[Finish],
    regenerating: Sequence[str] = (),
) -> CheckLine:
    """Return the check for these files. `tests` are their likeliest test files, the best first."""
    steps = [CheckStep("generate", command) for command in regenerating]
    for package, paths in _by_package(edited, packages)[:MOST_PACKAGES]:
        own_tests = [path for path in tests if language_of(path) == language_of(paths[0])]
        for step in _steps_for(paths, package, finishes):
            command = _filled(step.command, paths, own_tests)
            steps += [step._replace(command=command)] if command else []
    by_command = {step.command: step for step in sorted(steps, key=lambda step: step.has_passed)}
    steps = [by_command[command] for command in dict.fromkeys(step.command for step in steps)]
    steps.sort(key=lambda step: FINISHING.index(step.purpose))
    return CheckLine(steps)


def package_of(path: str, packages: Sequence[Package]) -> Package | None:
    holding = (each for each in packages if path.startswith(each.folder) and each.language == language_of(path))
    return max(holding, key=lambda each: len(each.folder), default=None)


def _by_package(edited: Sequence[str], packages: Sequence[Package]) -> list[tuple[Package | None, list[str]]]:
    """Group the code by package, and by kind where it has none. Prose and settings count only if there is no code."""
    groups: dict[tuple[str, str], tuple[Package | None, list[str]]] = {}
    for path in [path for path in edited if language_of(path)] or edited:
        package = package_of(path, packages)
        key = (package.folder, package.language) if package else ("", kind_of(path))
        groups.setdefault(key, (package, []))[1].append(path)
    return sorted(groups.values(), key=lambda group: -len(group[1]))


def _steps_for(paths: Sequence[str], package: Package | None, finishes: Sequence[Finish]) -> Iterator[CheckStep]:
    kinds = set(map(kind_of, paths))
    learned = (step for finish in finishes if finish.kind in kinds for step in finish.steps)
    seen = [CheckStep(s.purpose, s.command, True) for s in learned if fits(s.command, paths[0])]
    declared = [CheckStep(purpose, command) for purpose, command in (package.steps if package else ())]
    tests = [step for step in seen if step.purpose == "test"]
    yield from seen
    # Where sessions have a finish, what they all left out is not needed here.
    yield from (step for step in declared if not seen or (step.purpose == "test" and not tests))


def fits(command: str, path: str) -> bool:
    """Return whether a command that passed for one file of a kind is for this one's language and folder too."""
    folder = _folder_of(command)
    return not is_for_another_language(command, path) and (not folder or path.startswith(f"{folder}/"))


def _folder_of(command: str) -> str:
    return command[4:].partition(" && ")[0].strip("'") if command.startswith("(cd ") else ""


def for_one_edit(command: str, path: str) -> str:
    """Return a finish's command after an edit. Test files stay a blank, as the whole suite may be slow."""
    return command if FILES in command and not holds_tests(path) else with_tests_of(command, [path])


def with_tests_of(command: str, edited: Sequence[str], tests: Sequence[str] = ()) -> str:
    """Return the command with the tests of these files selected, or with none selected if they are not known."""
    code = _as_the_command_sees(edited, command)
    own = _as_the_command_sees(list(dict.fromkeys([*filter(holds_tests, edited), *tests])), command)[:MOST_SELECTED]
    selected = {
        FILES: own,
        PACKAGES: list(dict.fromkeys(f"./{dirname(path)}".rstrip("/") for path in code)),
        MODULE: _modules(code),
        CLASSES: [",".join(basename(path).partition(".")[0] for path in own)] if own else [],
    }
    values = {blank: list(map(quoted_word, words)) for blank, words in selected.items() if len(words) <= MOST_SELECTED}
    return with_selection(command, values)


def _filled(command: str, edited: Sequence[str], tests: Sequence[str]) -> str:
    """Return the command for these files, or "" if it must be given more of them than a line holds."""
    files = " ".join(map(quoted_word, _as_the_command_sees(edited, command)))
    filled = with_tests_of(command, edited, tests).replace(EDITED, files)
    return "" if (EDITED in command and len(edited) > MOST_FILES) or len(filled) > LONGEST_COMMAND else filled


def _as_the_command_sees(paths: Sequence[str], command: str) -> list[str]:
    """Return the paths that lie in the command's folder, from there. None of them can pass for an option."""
    inside = (relpath(path, _folder_of(command) or ".") for path in paths)
    return [f"./{path}" if path.startswith("-") else path for path in inside if not path.startswith("../")]


def _modules(paths: Sequence[str]) -> list[str]:
    """Return what selects the tests of these Rust files: their modules, after `--` if there are several."""
    names = (path.removesuffix(".rs").removesuffix("/mod").rpartition("/")[2] for path in paths if path[-3:] == ".rs")
    filters = [f"{name}::" for name in dict.fromkeys(names)]
    is_whole_crate = not {"lib::", "main::", "src::"}.isdisjoint(filters)
    return [] if is_whole_crate else ["--"] * (len(filters) > 1) + filters
