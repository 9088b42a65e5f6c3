"""Which tests a command selects: taking one task's selection out, and putting another's in."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from singularity.domain.text.languages import language_of_tool
from singularity.domain.text.shell_words import name_of, without_launchers, words_of

# The blanks for a selection: test files; Go's packages; a Rust module's path; the names of test classes.
FILES, PACKAGES, MODULE, CLASSES = "{tests}", "{packages}", "{module}", "{classes}"
BLANKS = (FILES, PACKAGES, MODULE, CLASSES)
EDITED = "{files}"  # stands for the edited files, where a formatter or a linter is given those

_FILTERS = ("-k", "-t", "-run", "-g", "-e", "-n", "--grep", "--filter", "--test-name-pattern", "--testNamePattern")
_WITH_A_VALUE = ("-c", "-p", "-m", "-C", "-I", "-o", "-tags", "--config", "--project", "--features", "--cwd", "--dir")
_TAKING_FILES = ("pytest", "jest", "vitest", "rspec", "mocha", "ava", "phpunit", "pest")
_ONLY_SHOWING = ("-v", "-vv", "-q", "--verbose", "--quiet", "--silent")
_BY_CARGO = ("-p", "--package", "--features", "--manifest-path", "--target")


def general_form(command: str) -> str:
    """Return a test command with a blank for the tests that it selects, and without its filter.

    A command that runs everything is returned as it is.
    """
    words = words_of(command)
    names = [name_of(word) for word in words]
    if "cargo" in names and "test" in words:
        return _of_cargo(words, words.index("test") + 1)
    blank, kept, selects, is_filter = PACKAGES if "go" in names else FILES, words[:1], False, False
    for before, word in pairwise(words):
        option = word.partition("=")[0]
        if is_filter:
            is_filter = False
        elif option in _FILTERS and not _is_no_filter(option, names):
            selects, is_filter = True, "=" not in word
        elif before not in _WITH_A_VALUE and (_is_a_selection(word, kept) or (word, blank) == (".", PACKAGES)):
            selects = True
        else:
            kept.append(word)
    return " ".join([*kept, blank]) if selects else command


def with_any_packages(command: str) -> str:
    """Return a command of Go's tools that builds or lints some packages, with a blank for those."""
    words = words_of(command)
    chosen = [word for before, word in pairwise(words) if word.startswith("./") and not before.startswith("-")]
    if language_of_tool(command) != "go" or chosen in ([], ["./..."]) or any(word[-3:] == ".go" for word in chosen):
        return command
    return " ".join([*(word for word in words if word not in chosen), PACKAGES])


def narrow_form(command: str) -> str:
    """Return a command that runs all tests with a blank for some, or as it is if it cannot be told which to run."""
    if general_form(command) != command or any(blank in command for blank in BLANKS):
        return command
    program, *arguments = without_launchers(words_of(command)) or [""]
    runner = " ".join([name_of(program), *arguments[:1]])
    if runner == "go test":
        return command.replace(" ./...", f" {PACKAGES}")
    takes_files = name_of(program) in _TAKING_FILES or runner == "bun test"
    blank = MODULE if runner == "cargo test" else FILES if takes_files else ""
    selects = any(word[0] != "-" and word not in ("run", "test") for word in arguments) or "--" in arguments
    return f"{command} {blank}" if blank and not selects else command


def with_selection(command: str, values: Mapping[str, Sequence[str]]) -> str:
    """Fill a command's selection. Without a value for it, return the command that runs everything."""
    for blank in BLANKS:
        filled = " ".join(values.get(blank, ())) or ("./..." if blank == PACKAGES else "")
        if not filled:
            for opening in (" -- ", " -Dtest=", " --tests ", " --filter ", " "):
                command = command.replace(opening + blank, "")
        command = command.replace(blank, filled)
    return command


def _is_no_filter(option: str, programs: Sequence[str]) -> bool:
    """Return whether the option means something else here: pytest's workers, pnpm's package, tox's environment."""
    return (option, True) in (
        ("-n", "pytest" in programs),
        ("--filter", "pnpm" in programs or "turbo" in programs),
        ("-e", "tox" in programs),
    )


def _is_a_selection(word: str, before: Sequence[str]) -> bool:
    """Return whether the word names tests. A path before the runner's own name is a script or a program."""
    is_a_path = "/" in word or "::" in word or word.endswith((".py", ".ts", ".tsx", ".js", ".rb", ".php"))
    has_runner = any("test" in each or name_of(each) in ("jest", "rspec", "ava", "mocha", "pest") for each in before)
    return is_a_path and has_runner and word[0] != "-" and word != "./..." and "=" not in word


def _of_cargo(words: list[str], start: int) -> str:
    kept, selects = words[:start], False
    for before, word in zip(words[start - 1 :], words[start:], strict=False):
        if word == "--test" or (not word.startswith("-") and before not in _BY_CARGO):
            selects = True
        elif word != "--" and "--" not in words[start : words.index(word, start)]:
            kept.append(word)
    return " ".join([*kept, MODULE] if selects else words)


def without_verbosity(command: str) -> str:
    """Return the command without the options that only change how much it prints."""
    return " ".join(word for word in words_of(command) if word not in _ONLY_SHOWING)
