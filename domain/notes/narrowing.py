"""Filling a command's blanks with the edited files, their packages and their tests."""

from collections.abc import Sequence
from posixpath import basename, dirname, relpath

from singularity.domain.notes.check_line import CheckStep
from singularity.domain.text.command_lines import LONGEST_COMMAND, quoted_word
from singularity.domain.text.file_kinds import holds_tests
from singularity.domain.text.test_selection import CLASSES, EDITED, FILES, MODULE, PACKAGES, with_selection

MOST_SELECTED = 4  # test files, packages or modules in one command
MOST_FILES = 8  # that are given to a formatter or a linter by name


def filled(step: CheckStep, edited: Sequence[str], tests: Sequence[str] | None) -> CheckStep | None:
    """Return the step for these files, or None if it must be given more of them than a line holds.

    Without any of their `tests`, it runs all. If those are None, the work has only begun, and files stay a blank.
    """
    code = _seen_from(step.folder, edited)
    own = _seen_from(step.folder, [*filter(holds_tests, edited), *(tests or ())])[:MOST_SELECTED]
    selected = {
        FILES: own,
        PACKAGES: list(dict.fromkeys(f"./{dirname(path)}".rstrip("/") for path in code if path.endswith(".go"))),
        MODULE: _modules(code),
        CLASSES: [",".join(basename(path).partition(".")[0] for path in own)] if own else [],
    }
    values = {blank: list(map(quoted_word, words)) for blank, words in selected.items() if len(words) <= MOST_SELECTED}
    if tests is None:
        return step._replace(command=with_selection(step.template, values | {FILES: values[FILES] or [FILES]}))
    command = with_selection(step.template, values).replace(EDITED, " ".join(map(quoted_word, code)))
    is_too_long = (EDITED in step.template and len(edited) > MOST_FILES) or len(command) > LONGEST_COMMAND
    return None if is_too_long else step._replace(command=command)


def _seen_from(folder: str, paths: Sequence[str]) -> list[str]:
    """Return the paths that lie in the folder, from there. None of them can pass for an option."""
    inside = (relpath(path, folder or ".") for path in dict.fromkeys(paths))
    return [f"./{path}" if path.startswith("-") else path for path in inside if not path.startswith("../")]


def _modules(paths: Sequence[str]) -> list[str]:
    """Return what selects the tests of these Rust files: their modules, after `--` if there are several."""
    names = (path.removesuffix(".rs").removesuffix("/mod").rpartition("/")[2] for path in paths if path[-3:] == ".rs")
    filters = [f"{name}::" for name in dict.fromkeys(names)]
    is_whole_crate = not {"lib::", "main::", "src::"}.isdisjoint(filters)
    is_a_crate_itself = any(path[-3:] == ".rs" and not _is_a_module(path) for path in paths)
    return [] if is_whole_crate or is_a_crate_itself else ["--"] * (len(filters) > 1) + filters


def _is_a_module(path: str) -> bool:
    """Return whether the file's name is in the names of its tests. That of `tests/cli.rs` or `bin/tool.rs` is not."""
    return basename(dirname(path)) not in ("tests", "bin", "examples", "benches") or "src/tests/" in path
