"""What a command is for, as far as its name tells."""

from __future__ import annotations

from itertools import pairwise

from singularity.domain.text.shell_words import (
    arguments_to,
    from_program,
    git_action,
    name_of,
    unquoted,
    without_launchers,
    words_of,
)

# The order in which work is finished: what rewrites files comes before what judges them.
FINISHING = ("generate", "format", "lint", "types", "build", "test")

LOOKING = frozenset(
    "ls ll cat head tail less wc grep egrep rg ag find fd tree stat file du df pwd which type whoami date diff cmp "  # noqa: SIM905
    "sort uniq cut tr awk sed jq yq xxd od hexdump strings ps lsof pgrep printenv echo printf sleep true false test "
    "nl basename dirname realpath readlink uname man Get-ChildItem Get-Content Select-String".split()
)
HANDLING_FILES = frozenset({"rm", "mv", "cp", "mkdir", "rmdir", "touch", "chmod", "ln", "tee", "kill", "curl", "wget"})
GIT_LOOKING = frozenset(
    "status diff log show blame grep branch remote reflog describe shortlog config ls-files ls-tree ls-remote "  # noqa: SIM905
    "cat-file rev-parse rev-list merge-base check-ignore show-ref for-each-ref diff-tree".split()
)
NAMES = {
    "setup": "install ci sync restore tidy download trust migrate source export",
    "generate": "generate gen codegen protoc snapshot snapshots",
    "format": "fmt format fix gofmt gofumpt goimports rustfmt prettier black isort spotlessapply autofix",
    "types": "typecheck types tsc mypy pyright ty",
    "test": "test tests pytest unittest jest vitest mocha rspec phpunit nextest ctest tox nox e2e spec verify "
    "gotestsum jasmine ava pest paratest bats prove testonly testquick",
    "lint": "lint eslint ruff biome clippy vet flake8 pylint rubocop shellcheck staticcheck oxlint check commit",
    "build": "build compile",
}
FIXING_FLAGS = frozenset({"--fix", "--write", "--apply", "--autocorrect", "--auto-correct"})
JUDGING_FLAGS = frozenset({"--check", "--check-only", "--diff", "--verify-no-changes", "-l", "-d"})
ASKING_FLAGS = frozenset({"--help", "--version", "--collect-only", "--list", "-list", "--listTests"})
# With one of these words, a command that names tests only lists them, or only builds.
LISTING = frozenset(
    "-h --co --collectonly --setup-only --setup-plan --fixtures --markers --list-tests --list-test-cases "  # noqa: SIM905
    "--list-suites --list-groups --gtest_list_tests --show-only --showConfig --clearCache --dry-run --dryRun "
    "--test-dry-run show-report".split()
)
BUILDING = frozenset(
    "--no-run --notest --no-test --no-tests --skip-tests --compile-only --build-only -DskipTests -Dmaven.test.skip "  # noqa: SIM905
    "-Dmaven.test.skip.exec -Dsurefire.skip -DskipTests=true -Dmaven.test.skip=true -Dmaven.test.skip.exec=true".split()
)
# The same, for words that mean something else to other programs.
IDLING = {
    "go": ("-c", "-n", "-count=0", "-run=^$", "-run ^$"),
    "gradle": ("-m", "-x test", "-x :test", "--exclude-task test", "--exclude-task=test"),
    "ctest": ("-N",),
    "cargo": ("nextest list", "nextest archive"),
    "swift": ("test list",),
    "vitest": ("list",),
    "make": ("-n",),
    "just": ("-n", "--show"),
    "dotnet": ("-t",),
    "tox": ("-l", "-a"),
    "nox": ("-l",),
}
ALWAYS_SUCCEEDING = frozenset({"--if-present", "-Dmaven.test.failure.ignore", "-DtestFailureIgnore"})
# A task such as `test:lint` or `build-tests` does something to the tests, and does not run them.
ABOUT_TESTS = frozenset({"lint", "build", "compile", "clean", "setup", "prepare", "create", "seed", "list", "report"})
LINTERS = frozenset({"ruff", "biome", "flake8", "pylint", "rubocop", "oxlint", "vet", "shellcheck", "golangci"})
# Programs that run whatever the repository has named so.
TASK_RUNNERS = frozenset({"npm", "pnpm", "yarn", "make", "just", "mise", "task", "rake", "composer", "tox", "nox"})
# Other programs to which `test` is a subcommand, a task or a script, and not the name of a database or an image.
TEST_STARTERS = frozenset(
    "bun deno node turbo nx lerna ng playwright go cargo mvn mvnw gradle gradlew sbt mill lein dotnet swift mix "  # noqa: SIM905
    "xcodebuild dart flutter zig bazel meson ninja stack cabal dune rails php python hatch pdm poe sh bash".split()
)
SHOWING = ("ls", "cat", "grep", "find", "doc", "list", "show", "read", "logs", "tail", "head")
NAMING_WORDS = 4  # as in `uv run ruff format`


def purpose_of(command: str) -> str:
    """Return the command's purpose: one of `FINISHING`, or "setup", "look", "git" or "other"."""
    words = from_program(words_of(command))
    if not words:
        return "other"
    if action := git_action(words):
        return "look" if action[0] in GIT_LOOKING else "git"
    if name_of(words[0]) in HANDLING_FILES or arguments_to("gh", words[:2]) is not None:
        return "other"
    if _looks(words) or not ASKING_FLAGS.isdisjoint(words):
        return "look"
    parts = _name_parts(words)
    named = [purpose for purpose, names in NAMES.items() if not parts.isdisjoint(names.split())]
    if "setup" in named and len(named) > 1 and parts.isdisjoint(("install", "add")):
        named.remove("setup")  # `test:ci` is a test
    if named[:1] == ["test"] and runs_no_tests(command):
        return "build" if not BUILDING.isdisjoint(words) or "-c" in words or "-x" in words else "look"
    if not named or not parts.isdisjoint(("add", "watch", "serve", "dev")):
        return "setup" if "add" in parts else "other"
    if named[0] == "format" and ("check" in parts or not JUDGING_FLAGS.isdisjoint(words)):
        return "format" if "-w" in words or not FIXING_FLAGS.isdisjoint(words) else "lint"
    if named[0] == "lint" and "type" in parts:
        return "types"
    fixes = not FIXING_FLAGS.isdisjoint(words) or ("rubocop" in parts and ("-a" in words or "-A" in words))
    return "format" if named[0] == "lint" and fixes else named[0]


def checks_the_format(command: str) -> bool:
    """Return whether a command that judges files is only a formatter, told to write nothing."""
    return not _name_parts(from_program(words_of(command))).isdisjoint(NAMES["format"].split())


def updates_snapshots(command: str) -> bool:
    return any(
        word == "-u" or "update" in word.lower() or word in ("--bless", "--accept") for word in words_of(command)[1:]
    )


def runs_no_tests(command: str) -> bool:
    """Say whether the command's own words rule out that it ran tests, whatever it printed."""
    words = [unquoted(word) for word in without_launchers(words_of(command))]
    if not words or (program := name_of(words[0]).removesuffix(".bat")) in HANDLING_FILES | {"gh", "glab"}:
        return True
    if not BUILDING.isdisjoint(words):
        return True
    line = " ".join([*words, ""]).replace("'", "").replace('"', "")
    idles = any(f" {phrase} " in line for phrase in IDLING.get(program.replace("gradlew", "gradle"), ()))
    return idles or any(word.partition("=")[0] in LISTING for word in words)


def asks_for_tests(command: str) -> bool:
    """Say whether a test command surely is one, so that its exit status can stand in for a summary."""
    program, *arguments = without_launchers(words_of(command)) or [""]
    if not ALWAYS_SUCCEEDING.isdisjoint(word.removesuffix("=true") for word in arguments):
        return False
    if purpose_of(program) == "test":
        return True
    name = name_of(program).partition(".")[0].rstrip("0123456789")
    # Neither `make -C tests` nor `go mod verify` names a task.
    tasks = [word for before, word in pairwise([program, *arguments]) if before not in ("-C", "mod")]
    return name in TASK_RUNNERS | TEST_STARTERS and purpose_of(" ".join([name, *tasks])) == "test"


def _looks(words: list[str]) -> bool:
    behind_wrapper = len(words) > 1 and words[1] in SHOWING
    return words[0] in LOOKING or words[0].startswith("[") or behind_wrapper


def _name_parts(words: list[str]) -> set[str]:
    """Return the pieces of the words that name the program and its task. Arguments that are paths are ignored."""
    naming = [word for word in words if not word.startswith("-") and not word[0].isdigit()][:NAMING_WORDS]
    parts: set[str] = set()
    for position, word in enumerate(naming):
        is_script = position == 0 or (position == 1 and word.endswith(".sh"))
        if not is_script and any(mark in word for mark in "/.'\"="):
            break
        name = name_of(word).lower()
        for separator in ":_.":
            name = name.replace(separator, "-")
        pieces = set(name.split("-")) - (set() if name == "pre-commit" else {"commit"})
        task = word.rpartition(":")[2]
        if position and task.endswith("Test") and not task.startswith(("clean", "assemble", "compile")):
            pieces.add("test")  # Gradle's tasks, such as `integrationTest`
        if "and" not in pieces and not pieces.isdisjoint(ABOUT_TESTS):
            pieces -= {"test", "tests", "e2e", "spec"}
        if not parts.isdisjoint(LINTERS) and name in ("test", "tests", "spec", "e2e"):
            break  # a folder to lint
        parts.update(pieces)
        if not parts.isdisjoint(("test", "pytest", "jest", "vitest", "rspec", "mypy", "eslint")):
            break  # what follows selects tests or files
    return parts
