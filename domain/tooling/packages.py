"""Each package's check: the tasks that it declares, or else its CI's lines, or else its language's own commands."""

import re
from collections.abc import Callable, Collection, Iterator
from posixpath import basename, dirname, join, normpath

from singularity.domain.memory.tooling import Package
from singularity.domain.text.command_lines import in_folder
from singularity.domain.text.file_kinds import is_in_a_suite
from singularity.domain.text.purposes import checks_the_format, purpose_of, updates_snapshots
from singularity.domain.text.shell_words import without_launchers, words_of
from singularity.domain.text.test_selection import CLASSES, EDITED, FILES, MODULE, PACKAGES, general_form
from singularity.domain.tooling.meaning import Tasks
from singularity.domain.tooling.tasks import DeclaredTask, script_runner

MOST_PACKAGES = 60  # the shallowest
PURPOSES = ("format", "lint", "types", "test")

# The names under which a task does the whole of a job, the most usual first.
_NAMES = {
    "format": ("fmt", "format", "format:fix", "fmt:fix", "fix", "lint:fix", "lint-fix", "style"),
    "lint": ("lint", "clippy", "check", "style", "vet"),
    "types": ("typecheck", "type-check", "check-types", "types", "typing", "mypy", "check"),
    "test": ("test", "test:unit", "test-unit", "unit-test", "unit", "tests", "spec"),
}
_MANIFESTS = {
    **dict.fromkeys(("pyproject.toml", "setup.py", "setup.cfg"), "python"),
    **dict.fromkeys(("pom.xml", "build.gradle", "build.gradle.kts"), "java"),
    **dict.fromkeys(("CMakeLists.txt", "meson.build"), "c"),
    "package.json": "js",
    "go.mod": "go",
    "Cargo.toml": "rust",
    "Gemfile": "ruby",
    "composer.json": "php",
    "mix.exs": "elixir",
    "Package.swift": "swift",
    "pubspec.yaml": "dart",
    "build.zig": "zig",
}
_OWN_COMMANDS = {
    "go": {"format": "go fmt ./...", "lint": "go vet ./...", "test": f"go test {PACKAGES}"},
    "rust": {"format": "cargo fmt", "test": f"cargo test {MODULE}"},
    "elixir": {"format": "mix format", "test": f"mix test {FILES}"},
    "swift": {"test": f"swift test --filter {CLASSES}"},
    "dart": {"format": "dart format .", "test": f"dart test {FILES}"},
    "zig": {"test": "zig build test"},
}
_TAKING_FILES = {"vitest": " run", "jest": "", "ava": "", "mocha": "", "bun": " test", "phpunit": "", "pest": ""}
_GEMS = ("rubocop", "standardrb", "srb", "steep")
_SIDE_FOLDERS = re.compile(r"(?:^|/)(?:examples?|fixtures|playground|testdata|templates?|benchmarks?)/")


def is_a_manifest(path: str) -> bool:
    return basename(path) in _MANIFESTS and not (is_in_a_suite(path) or _SIDE_FOLDERS.search(path))


def packages_in(paths: Collection[str], tasks: Tasks, text_of: Callable[[str], str]) -> Iterator[Package]:
    found = {(dirname(path), _MANIFESTS[basename(path)]) for path in paths if is_a_manifest(path)}
    found = {(folder, language) for folder, language in found if language != "c" or not folder}
    safe = [(task, tasks.purpose(task), tasks.languages(task)) for task in tasks.all if tasks.is_safe(task)]
    for folder, language in sorted(found, key=lambda each: (len(each[0]), each))[:MOST_PACKAGES]:
        # A task that runs only scripts serves the code beside it, whatever its language.
        serving = [
            (task, purpose)
            for task, purpose, languages in safe
            if f"{folder}/".startswith(f"{task.folder}/".lstrip("/"))
            and (language in languages or (not languages and task.name and task.folder == folder))
        ]
        chooser = _Chooser(folder, language, serving, tasks, paths, text_of)
        steps = [(purpose, command) for purpose in PURPOSES if (command := chooser.command_for(purpose))]
        yield Package(folder=join(folder, ""), language=language, steps=tuple(steps), snapshots=chooser.snapshots())


class _Chooser:
    """One package, and the tasks that may serve it, each with its purpose."""

    def __init__(
        self,
        folder: str,
        language: str,
        serving: list[tuple[DeclaredTask, str]],
        tasks: Tasks,
        paths: Collection[str],
        text_of: Callable[[str], str],
    ) -> None:
        self._folder, self._language, self._serving = folder, language, serving
        self._tasks, self._paths, self._text_of = tasks, paths, text_of

    def command_for(self, purpose: str) -> str:
        task = self._task_for(purpose)
        own = _OWN_COMMANDS.get(self._language, {}).get(purpose, "")
        if purpose == "test":
            return self._narrow_tests(task) or in_folder(own, self._folder) or (typed(task) if task else "")
        if not task and purpose == "lint" and ".pre-commit-config.yaml" in self._paths:
            is_a_dependency = "pre-commit" in self._text_of("pyproject.toml") and not self._folder
            return f"{self._launcher() if is_a_dependency else ''}pre-commit run --files {EDITED}"
        if task and not task.name and self._language == "ruby" and task.command.startswith(_GEMS):
            task = task._replace(command=f"bundle exec {task.command}")  # CI may have installed the gem on its own
        return typed(task) if task else in_folder(own, self._folder)

    def snapshots(self) -> str:
        updating = [task for task, _ in self._serving if task.name and self._rewrites_snapshots(task)]
        return typed(min(updating, key=lambda task: (-len(task.folder), len(task.name)))) if updating else ""

    def _task_for(self, purpose: str) -> DeclaredTask | None:
        """Return the nearest task with the job's usual name, or else one that CI runs or that is the only one."""
        fitting = [task for task, its in self._serving if its == purpose and not self._rewrites_snapshots(task)]
        names, in_ci = _NAMES[purpose], [task for task in fitting if not task.name]
        # Where a formatter's check is all the linting that a line does, the formatter has done its job.
        in_ci = [task for task in in_ci if not all(map(checks_the_format, self._tasks.commands(task)))]
        in_ci = [task for task in in_ci if self._has_the_program_of(task)]
        if usual := [task for task in fitting if task.name in names]:
            return min(usual, key=lambda task: (-len(task.folder), names.index(task.name)))
        if in_ci and purpose != "format":
            return min(in_ci, key=lambda task: (-len(task.folder), _is_a_side_check(task), len(task.command)))
        is_the_only_one = len(fitting) == 1 and fitting[0].name and self._tasks.languages(fitting[0])
        return fitting[0] if is_the_only_one else None

    def _has_the_program_of(self, task: DeclaredTask) -> bool:
        """Return False for a line that starts a program which CI has built or fetched into the work tree."""
        program = task.command.partition(" ")[0]
        return not program.startswith("./") or normpath(join(task.folder, program)) in self._paths

    def _rewrites_snapshots(self, task: DeclaredTask) -> bool:
        commands = self._tasks.commands(task)
        return any(
            updates_snapshots(each) and re.search("test|jest|ava|rspec|insta", each.split(" -")[0]) for each in commands
        )

    def _narrow_tests(self, task: DeclaredTask | None) -> str:
        """Return the command that runs chosen tests, with a blank for them, or "" if its runner is not known."""
        runs = [each for each in self._tasks.commands(task) if purpose_of(each) == "test"] if task else []
        if task and self._language in ("js", "php"):
            return in_folder(self._through_the_package_manager(task, runs), task.folder)
        return in_folder(self._of_the_language(" ".join(runs)), self._folder)

    def _through_the_package_manager(self, task: DeclaredTask, runs: list[str]) -> str:
        runner = next((word for run in runs for word in map(basename, run.split()) if word in _TAKING_FILES), "")
        manager = script_runner(task.folder, self._paths)
        if not runner:
            return ""
        if len(runs) == 1 and task.name and task.command.startswith(manager) and _takes_more(runs[0], runner):
            once = " --run" if runner == "vitest" and not re.search(r"\brun\b", runs[0]) else ""
            return f"{task.command}{' --' * (manager == 'npm run')}{once} {FILES}"
        launcher = {"npm run": "npx ", "pnpm": "pnpm exec ", "yarn": "yarn ", "bun run": "bunx "}[manager]
        launcher = "vendor/bin/" if self._language == "php" else "" if runner == "bun" else launcher
        return f"{launcher}{runner}{_TAKING_FILES[runner]} {FILES}"

    def _has(self, name: str) -> bool:
        return join(self._folder, name) in self._paths or name in self._paths

    def _launcher(self) -> str:
        """Return what starts a program in the environment of a Python project."""
        return "uv run " if self._has("uv.lock") else "poetry run " if self._has("poetry.lock") else ""

    def _of_the_language(self, runs: str) -> str:
        has = self._has
        if self._language == "python":
            launcher = self._launcher()
            settings = (self._text_of(join(self._folder, name)) for name in ("pyproject.toml", "setup.cfg", "tox.ini"))
            if "unittest" in runs and "pytest" not in runs:
                return f"{launcher}python -m unittest {FILES}"
            uses_pytest = "pytest" in runs or has("pytest.ini") or any("pytest" in text for text in settings)
            return f"{launcher}pytest {FILES}" if uses_pytest else ""
        if self._language == "ruby":
            by_rails = f"bin/rails test {FILES}" if has("bin/rails") else ""
            return (
                f"bundle exec rspec {FILES}"
                if has(".rspec") or "rspec" in self._text_of(join(self._folder, "Gemfile"))
                else by_rails
            )
        if self._language == "java":
            program = "mvn" if has("pom.xml") else "gradle"
            program = f"./{program}w" if join(self._folder, f"{program}w") in self._paths else program
            return f"{program} test {'-Dtest=' if 'mvn' in program else '--tests '}{CLASSES}"
        return ""


def typed(task: DeclaredTask) -> str:
    """Return the task's command as it is typed at the top of the work tree."""
    return in_folder(task.command, task.folder)


def _is_a_side_check(task: DeclaredTask) -> bool:
    """Return whether a line is a linter by the word "check" alone, as are the checks of links or of a lock file."""
    return purpose_of(task.command.replace("check", "run")) == "other"


def _takes_more(run: str, runner: str) -> bool:
    """Return whether a script only starts its runner, so that files after it select tests."""
    return basename(without_launchers(words_of(run))[0]) == runner and general_form(run) == run and "*" not in run
