"""What the user keeps saying, each given once and before the act that it is about."""

from __future__ import annotations

from singularity.domain.text.quoting import inert, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from singularity.domain.memory.habits import GivenSaying

    Note = tuple[str, str]

LONGEST_SAYING = 300  # characters
FEWEST_TOPIC_WORDS = 2


def at_prompt(sayings: Sequence[GivenSaying], prompt: str, *, is_a_task: bool) -> list[Note]:
    """Return the sayings whose topic or act the prompt names, and at a task those about how to begin."""
    typed = prompt.lower()
    notes = []
    for each in sayings:
        if each.saying.text.lower() in typed:
            notes.append((each.saying.id, ""))  # the user has just said it again
        elif (is_a_task and each.comes_first) or _names_a_file(each, prompt) or _is_on_topic(each, typed):
            notes.append(_note(each))
    return notes


def about_files_in(sayings: Sequence[GivenSaying], text: str) -> list[Note]:
    """Return the sayings about the files that a hand-over names, or about the one that was read."""
    return [_note(each) for each in sayings if _names_a_file(each, text)]


def after_command(sayings: Sequence[GivenSaying], command: str) -> list[Note]:
    """Return the sayings about this command, or about a file that it names."""
    due = (each for each in sayings if _names_a_file(each, command) or any(_runs(command, c) for c in each.commands))
    return list(map(_note, due))


def after_edit(sayings: Sequence[GivenSaying], path: str) -> list[Note]:
    """Return the sayings about this file, and all that are not about a command: the next edit may break any."""
    return [_note(each) for each in sayings if not each.commands or _names_a_file(each, path)]


def _runs(command: str, deed: str) -> bool:
    words = command.replace(";", " ").split()
    return all(word in words for word in deed.split())


def _names_a_file(given: GivenSaying, text: str) -> bool:
    return any(path in text for path in given.files)


def _is_on_topic(given: GivenSaying, prompt: str) -> bool:
    fewest = max(FEWEST_TOPIC_WORDS, len(given.topic) / 2)
    starts = [word.rstrip("y") for word in given.topic]  # the root of "replies" is "reply"
    if sum(start in prompt for start in starts) < fewest and not any(act in prompt for act in given.acts):
        return False
    from singularity.domain.text.requests import telling_words

    words = telling_words(prompt).keys()
    return len(words & given.topic) >= fewest or not words.isdisjoint(given.acts)


def _note(given: GivenSaying) -> Note:
    saying = given.saying
    about = f" of {inert(saying.path, LONGEST_SAYING)}" if saying.path else ""
    return (
        saying.id,
        f"The user said{about}, in {saying.sessions} earlier sessions: {quoted(saying.text, LONGEST_SAYING)}",
    )
