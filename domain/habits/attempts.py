"""Turns as routines are learned from them: what was asked, which commands worked, and what was lost on the way."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from singularity.domain.habits.tuning import FEWEST_ROUTINE_SESSIONS
from singularity.domain.sessions.queries import is_a_log
from singularity.domain.sessions.safety import destroys_or_bypasses
from singularity.domain.sessions.stretch import Command, Stretch
from singularity.domain.text.deeds import FORGES, deed_of
from singularity.domain.text.purposes import FINISHING, HANDLING_FILES, LOOKING, purpose_of
from singularity.domain.text.quoting import ELLIPSIS
from singularity.domain.text.requests import asked_in
from singularity.domain.text.shell_words import CODE_FLAGS, is_assignment, without_launchers, words_of
from singularity.domain.text.standing_instructions import instructions_in

SHELL_WORDS = frozenset({"read", "for", "while", "if", "set", "unset", "local", "exit", "wait", "break", "continue"})
PACKAGE_VERBS = frozenset({"install", "add", "remove", "ci", "sync", "get", "mod", "update"})


class StepKey(NamedTuple):
    """What makes two commands the same step."""

    deed: str
    folder: str
    text: str = ""  # only where a routine does one deed twice


class Run(NamedTuple):
    """A command that worked, with the turns that were lost since the one before it."""

    command: Command
    searches: int
    wrong_turns: tuple[str, ...]  # the deeds of the commands that failed


@dataclass
class Attempt:
    """One prompt, with all that was done under it."""

    session: str
    prompt: str
    asked: dict[str, str]
    edited: set[str] = field(default_factory=set)
    commands: list[Command] = field(default_factory=list)
    runs: dict[StepKey, Run] = field(default_factory=dict)  # in order
    failed: set[str] = field(default_factory=set)  # deeds


def attempts_in(stretches: Sequence[Stretch], refused: set[str]) -> list[Attempt]:
    """Return every turn in time order. A turn may go on past a commit, into the next stretch."""
    latest: dict[str, Attempt] = {}
    attempts = []
    for stretch in stretches:
        for position, turn in enumerate(stretch.turns):
            if not turn.continued:
                typed = turn.task if turn.source == "prompt" else turn.prompt
                latest[stretch.session] = Attempt(stretch.session, typed, asked_in(_request_in(typed)))
                attempts.append(latest[stretch.session])
            if attempt := latest.get(stretch.session):
                attempt.edited.update(turn.edited)
                attempt.commands += [c for c in stretch.commands if c.turn == position and c.text not in refused]
    twice = _done_twice(attempts)
    for attempt in attempts:
        _note_runs(attempt, twice)
    return attempts


def words_in_full(command: Command) -> list[str]:
    """Return a command's words, with its query in place of the mark that stands for it."""
    query = f"query='{command.query}'"
    return [query if command.query and word == f"query={ELLIPSIS}" else word for word in words_of(command.text)]


def is_common_knowledge(command: Command) -> bool:
    """Return whether any agent would think of the command without knowing the repository."""
    program, verb, *_ = [*deed_of(words_of(command.text)).split(), "", ""]
    is_a_package = verb in PACKAGE_VERBS and purpose_of(command.text) in ("setup", "other")
    is_a_plain_check = purpose_of(command.text) in FINISHING and not is_assignment(words_of(command.text)[0])
    is_for_version_control = program == "git" or (program in FORGES and verb != "api")
    return is_for_version_control or is_a_package or is_a_plain_check or is_incidental(command)


def is_incidental(command: Command) -> bool:
    """Return whether the command only handles files or reads a log, which is a step but never a routine."""
    program = "".join(without_launchers(words_of(command.text))[:1])
    return (program in HANDLING_FILES and program != "curl") or purpose_of(command.text) == "look"


def _request_in(prompt: str) -> str:
    """Return the prompt without its standing instructions, which come with any request."""
    for instruction in instructions_in(prompt):
        prompt = prompt.replace(instruction.text, "")
    return prompt


def _note_runs(attempt: Attempt, twice: set[str]) -> None:
    searches = 0
    wrong_turns: list[str] = []
    for command in attempt.commands:
        searches += command.searches
        deed = deed_of(words_in_full(command))
        if not deed[:1].isalpha() or deed.split()[0] in SHELL_WORDS:
            continue
        key = StepKey(deed, command.folder, command.text if command.text in twice else "")
        if command.outcome == "failed" and purpose_of(command.text) != "look" and not command.ran_tests:
            wrong_turns.append(deed)
            attempt.failed.add(deed)
        elif _is_a_step(command, attempt) and key not in attempt.runs:
            attempt.runs[key] = Run(command, searches, tuple(wrong_turns))
            if not is_common_knowledge(command):
                searches, wrong_turns = 0, []
            searches += deed.startswith(FORGES) and deed.endswith((" view", " list"))
        elif _is_a_search(command) and not attempt.edited:
            searches += 1


def _is_a_search(command: Command) -> bool:
    is_about_the_change = command.text.startswith(("git status", "git diff", "git log"))
    return purpose_of(command.text) == "look" and not is_about_the_change


def _is_a_step(command: Command, attempt: Attempt) -> bool:
    """Return whether a command worked and may be offered. How a change is checked is left to its finish."""
    if not (command.outcome == "passed" or command.seemed_fine) or destroys_or_bypasses(command.text):
        return False
    if not (words := without_launchers(words_of(command.text))):
        return False
    purpose = "look" if words[0] in LOOKING else purpose_of(command.text)
    if purpose == "look":
        return bool(attempt.runs) and (is_a_log(words[-1]) or "logs" in words[1:3])
    is_a_script = words[1:2] == [ELLIPSIS] or (words[2:3] == [ELLIPSIS] and words[1] in CODE_FLAGS | {"-"})
    is_cut = command.text.endswith(ELLIPSIS) and not command.text.endswith((f" {ELLIPSIS}", f"={ELLIPSIS}"))
    return not (is_a_script or is_cut or (attempt.edited and (purpose in FINISHING or command.ran_tests)))


def _done_twice(attempts: Sequence[Attempt]) -> set[str]:
    """Return the commands that keep standing beside another of the same deed, as in `up db` and then `up web`."""
    together: dict[tuple[str, str], set[str]] = defaultdict(set)
    for attempt in attempts:
        by_deed: dict[str, set[str]] = defaultdict(set)
        for command in attempt.commands:
            if command.outcome == "passed" and ELLIPSIS not in command.text and not is_common_knowledge(command):
                by_deed[deed_of(words_of(command.text))].add(command.text)
        for texts in by_deed.values():
            for pair in combinations(sorted(texts), 2):
                together[pair].add(attempt.session)
    return {text for pair, sessions in together.items() if len(sessions) >= FEWEST_ROUTINE_SESSIONS for text in pair}
