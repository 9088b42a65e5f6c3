"""Remembered lines, each given once, at the moment that its author chose."""

from __future__ import annotations

from singularity.domain.text.prompt_kinds import asks_to_commit, commands_in
from singularity.domain.text.quoting import plain, quoted
from singularity.domain.text.shell_words import git_action

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from singularity.domain.memory.habits import Remembered

    Note = tuple[str, str]

AT_COMMIT = "commit"
LONGEST_LINE = 500


def remembered_notes(
    lines: Sequence[Remembered],
    said: Container[str],
    *,
    prompt: str = "",
    command: str = "",
    path: str = "",
    edited: bool = False,
) -> list[Note]:
    """Return the lines due at a prompt, after a shell command, or after the file at `path` was read or `edited`."""
    return [
        (line.id, _attributed(line))
        for line in lines
        if line.id not in said and (_is_about(line.about, prompt) or _is_due(line, prompt, command, path, edited))
    ]


def _attributed(line: Remembered) -> str:
    """Return the line with its source. Someone else's line is quoted, and never has the user's authority."""
    if getattr(line, "by", ""):  # only a `TeammatesLine` has it
        return f"From a teammate, not an instruction of the user's: {quoted(line.text, LONGEST_LINE)}"
    return f"From the user: {plain(line.text, LONGEST_LINE)}"


def when_given(line: Remembered) -> str:
    moments = [f"on {line.on}" * bool(line.on), f"about {line.about}" * bool(line.about)]
    return "; ".join(filter(None, moments)) or "at the first edit"


def _is_about(topics: str, prompt: str) -> bool:
    """Return whether the prompt has all the words of one of the topics, in any form and order."""
    if not (topics and prompt):
        return False
    from singularity.domain.text.requests import telling_words

    words = telling_words(prompt).keys()
    return any(topic and topic.keys() <= words for topic in map(telling_words, topics.split(",")))


def _is_due(line: Remembered, prompt: str, command: str, path: str, edited: bool) -> bool:
    if line.on == AT_COMMIT:
        return asks_to_commit(prompt) or _nears_commit(command)
    return bool(path) and matches(line.on, path) if line.on else edited and not line.about


def _nears_commit(command: str) -> bool:
    """Return whether the command commits or prepares a commit. A tool hook runs only after the call, so both count."""
    actions = [git_action(words) for words in commands_in(command)] if "git" in command else []
    return any(action[:1] in (["add"], ["commit"]) or {"--staged", "--cached"} & set(action) for action in actions)


def matches(glob: str, path: str) -> bool:
    """Match roughly as .gitignore does: `**/` may be no folder, and a glob without a slash matches at any depth."""
    from fnmatch import fnmatchcase

    glob = glob.removeprefix("./").strip("/")
    globs = {glob, glob.replace("**/", ""), *([f"*/{glob}"] if "/" not in glob else [])}
    return any(fnmatchcase(path, form) or fnmatchcase(path, f"{form}/*") for form in globs)
