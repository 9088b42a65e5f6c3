"""The words of one command, and what may be stored of them."""

from __future__ import annotations

from singularity.domain.text.quoting import ELLIPSIS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LONGEST_QUOTED = 60  # characters; a longer quoted argument is prose or code, not a name or a filter
SCRIPTED = frozenset({"sed", "awk", "gawk", "perl", "jq", "yq", "sd", "echo", "printf", "psql", "sqlite3", "mysql"})
INTERPRETERS = ("python", "node", "bun", "deno", "ruby", "php", "bash", "sh", "zsh", "pwsh", "powershell", "lua", "tsx")
CODE_FLAGS = frozenset({"-c", "-e", "-p", "-r", "-lc", "--eval", "eval", "-Command"})
ATTACHED_CODE = ("-c'", '-c"', "-e'", '-e"')
PROSE_FLAGS = frozenset({"-m", "-am", "-qm", "--message", "--body", "--title", "--notes", "--jq", "--raw-field"})
GIT_OPTIONS_WITH_VALUE = frozenset({"-C", "-c", "--git-dir", "--work-tree"})
# What only starts another program, by its words.
LAUNCHERS = frozenset(
    {"npx", "bunx", "pnpx", "uvx", "rtk", "env", "time", "nice", "timeout", "command", "exec", "sudo", "xvfb-run"}
    | {"uv run", "poetry run", "pipenv run", "pdm run", "hatch run", "pixi run", "python -m", "py -m", "bundle exec"}
    | {"npm exec", "pnpm exec", "pnpm dlx", "yarn exec", "yarn dlx", "bun x", "mise exec", "rtk proxy", "rtk test"}
)
LONGEST_WRAPPER = 2  # words before the program proper, as in `timeout 60 git push`


def words_of(text: str) -> list[str]:
    """Split a stored command into words, each with its quotes."""
    words, word, quote = [], "", ""
    for char in text:
        if char == " " and not quote:
            words.append(word)
            word = ""
            continue
        if char in "'\"" and quote in ("", char):
            quote = "" if quote else char
        word += char
    return [word for word in (*words, word) if word]


def unquoted(word: str) -> str:
    return word[1:-1] if len(word) > 1 and word[0] == word[-1] and word[0] in "'\"" else word


def is_assignment(word: str) -> bool:
    name, equals, _ = word.partition("=")
    return bool(equals) and name.isidentifier()


def from_program(words: Sequence[str]) -> list[str]:
    """Return the words from the program on, without leading assignments or anything before the last `&&`."""
    start = max((i + 1 for i, word in enumerate(words) if word == "&&"), default=0)
    while start < len(words) and is_assignment(words[start]):
        start += 1
    return list(words[start:])


def without_launchers(words: Sequence[str]) -> list[str]:
    """Return the words from the program that does the work: `pytest -q` of `timeout 60 uv run pytest -q`."""
    rest = from_program(words)
    while len(rest) > 1:
        name = name_of(rest[0]).rstrip("0123456789.")
        skipped = 2 if f"{name} {rest[1]}" in LAUNCHERS else 1 if name in LAUNCHERS else 0
        while 0 < skipped < len(rest) and (rest[skipped][0] in "-0123456789" or is_assignment(rest[skipped])):
            skipped += 1
        if not 0 < skipped < len(rest):
            break
        rest = rest[skipped:]
    return rest


def name_of(word: str) -> str:
    """Return a program's name, without quotes, folder or `.exe`."""
    return unquoted(word).replace("\\", "/").rpartition("/")[2].removesuffix(".exe")


def arguments_to(program: str, words: Sequence[str]) -> list[str] | None:
    """Return the arguments to a program, which may stand behind a wrapper, or None if the command runs another."""
    words = from_program(words)
    for position, word in enumerate(words[: LONGEST_WRAPPER + 1]):
        if name_of(word) == program:
            return words[position + 1 :]
        if word in SCRIPTED or word in ("grep", "rg", "man", "which"):
            break
    return None


def git_action(words: Sequence[str]) -> list[str]:
    """Return a git command's words from its subcommand on, or none for any other command."""
    rest = arguments_to("git", words) or []
    while rest and rest[0].startswith("-"):
        rest = rest[2 if rest[0] in GIT_OPTIONS_WITH_VALUE else 1 :]
    return rest


def head_of(words: Sequence[str], most: int = 3) -> list[str]:
    """Return the program and its subcommands, without options, paths or values."""
    head = from_program(words)[:most]
    for position, word in enumerate(head[1:], 1):
        is_module = word == "-m" and position == 1
        if not is_module and not (word[0].isalpha() and word.replace(":", "").replace("-", "").isalnum()):
            return head[:position]
    return head


def without_code(words: Sequence[str]) -> list[str]:
    """Return the words with an ellipsis in place of each script, message and substitution."""
    kept: list[str] = []
    scripted = interpreted = writes_prose = False
    for previous, word in zip(("", *words), words, strict=False):
        flag, equals, _ = word.partition("=")
        announced = (interpreted and previous in CODE_FLAGS) or (writes_prose and previous in PROSE_FLAGS)
        is_option = word.startswith("-") and word.replace("-", "").isalpha()
        attached = interpreted and ((equals and flag in CODE_FLAGS) or word.startswith(ATTACHED_CODE))
        if announced or attached or (scripted and not is_option):
            kept.append(ELLIPSIS)
        elif _is_code(word) or (writes_prose and (flag in PROSE_FLAGS if equals else " " in word)):
            named = equals and flag.replace("-", "_").isidentifier()
            kept.append(f"{flag}={ELLIPSIS}" if named else ELLIPSIS)
        else:
            kept.append(word)
            name = name_of(word)
            scripted |= name in SCRIPTED
            interpreted |= name.rstrip("0123456789.") in INTERPRETERS
            writes_prose |= name in ("git", "gh", "glab", "jj", "hg")
            interpreted &= word not in ("-m", "run", "test")  # later options are the module's or the task's
    return [word for i, word in enumerate(kept) if word != ELLIPSIS or kept[i - 1 : i] != [ELLIPSIS]]


def _is_code(word: str) -> bool:
    if any(mark in word for mark in ("\n", "$(", "`", "<(")):
        return True
    return " " in word and (len(word) > LONGEST_QUOTED or any(mark in word for mark in ";{="))
