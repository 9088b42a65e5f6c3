"""Chores: short requests that the same few commands answer, time after time."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import mean

from singularity.domain.habits.evidence import Learned, commonest, evidence_for, id_for
from singularity.domain.habits.tuning import CHORE_COMMAND_SHARE, CHORE_WINDOW, FEWEST_CHORE_SESSIONS
from singularity.domain.memory.habits import Chore
from singularity.domain.sessions.safety import PARTICULAR, is_harmless
from singularity.domain.sessions.stretch import Command, Stretch
from singularity.domain.text.prompt_kinds import cues_in, request_in, terms
from singularity.domain.text.purposes import HANDLING_FILES, purpose_of
from singularity.domain.text.quoting import ELLIPSIS
from singularity.domain.text.shell_words import git_action, head_of, unquoted, words_of

MOST_CHORES = 12
MOST_CUES = 6
MOST_COMMANDS = 5
ASKS_TO_SHARE = {"push", "pr", "mr", "ship"}
# A task begins with one of these as often as a chore does, whatever `git add` and `gh pr create` suggest.
TASK_VERBS = {"add", "create", "make", "new", "fix", "update", "change", "edit", "remove", "delete", "write", "run"}
VERSION_CONTROL = ("git ", "gh ", "glab ")
NAMING_FLAGS = {"-b": "{branch}", "--head": "{branch}", "--branch": "{branch}", "-F": "{text}"}


@dataclass
class _Asked:
    session: str
    words: list[str]
    edited: bool = False
    done: dict[str, str] = field(default_factory=dict)  # in order: what each command does, and its form


def learn_chores(stretches: Sequence[Stretch], refused: set[str]) -> Learned[Chore]:
    by_cue: dict[str, list[_Asked]] = defaultdict(list)
    for asked in _requests(stretches, refused):
        for cue in cues_in(asked.words):
            if cue not in TASK_VERBS:
                by_cue[cue].append(asked)
    cues: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for cue, requests in sorted(by_cue.items(), key=lambda item: (-len(item[1]), len(item[0].split()), item[0])):
        deeds = _usual_deeds(cue, requests[-CHORE_WINDOW:])
        if deeds and not any(_is_explained(deeds, requests, known, cues[known]) for known in list(cues)):
            cues[deeds].append(cue)
    found: Learned[Chore] = []
    for deeds, its_cues in list(cues.items())[:MOST_CHORES]:
        requests = [asked for cue in its_cues[:MOST_CUES] for asked in by_cue[cue][-CHORE_WINDOW:]]
        id = id_for("chore", *deeds)
        answered = (asked.session for asked in requests if deeds[-1] in asked.done)
        evidence = evidence_for(id, answered, len({asked.session for asked in requests}))
        commands = tuple(commonest(asked.done.get(deed, "") for asked in requests) for deed in deeds)
        chore = Chore(id=id, cues=tuple(its_cues[:MOST_CUES]), commands=commands, sessions=evidence.count)
        found.append((chore, evidence))
    return found


def _requests(stretches: Sequence[Stretch], refused: set[str]) -> Iterator[_Asked]:
    """Return each request with the commands that answered it.

    A turn may go on past a commit, so a request is complete only after the last stretch.
    """
    latest: dict[str, _Asked] = {}
    requests = []
    for stretch in stretches:
        for position, turn in enumerate(stretch.turns):
            if not turn.continued:
                latest[stretch.session] = _Asked(stretch.session, request_in(turn.prompt))
                requests.append(latest[stretch.session])
            if asked := latest.get(stretch.session):
                asked.edited |= bool(turn.edited)
                for command in stretch.commands:
                    if command.turn == position and command.text not in refused and (deed := _deed(command)):
                        asked.done.setdefault(deed, _form(command.text))
    return (asked for asked in requests if asked.words)


def _deed(command: Command) -> str:
    """Return what a command does, without its operands, or "" if it cannot be part of a chore."""
    words = words_of(command.text)
    if command.outcome != "passed" or purpose_of(command.text) not in ("git", "other", "setup", "generate"):
        return ""
    if words[0] in HANDLING_FILES or not is_harmless(command.text) or PARTICULAR.search(_form(command.text)):
        return ""
    if action := git_action(words):
        return f"git {action[0]}"
    head = head_of(words)
    return " ".join(words_of(_form(command.text))[:3] if head[-1:] == ["api"] else head) if words[1:2] != ["-c"] else ""


def _form(text: str) -> str:
    """Return the command with blanks for its numbers, names and prose."""
    words = words_of(text)
    if action := git_action(words):
        named = {"add": "{files}", "push": "{branch}", "checkout": "{branch}", "switch": "{branch}"}.get(action[0])
        kept = ("origin", "upstream", "HEAD", ".")
        rest = [named if named and word[0] != "-" and word not in kept else word for word in action[1:]]
        words = ["git", action[0], *rest]
    blanked: list[str] = []
    for previous, word in zip(["", *words], words, strict=False):
        if previous in ("-m", "-am", "--title", "--body") and words[0] in ("git", "gh", "glab"):
            word = "{text}"
        word = NAMING_FLAGS.get(previous, word) if unquoted(word)[:1] not in "-" else word
        word = re.sub(r"\b[0-9a-f]*\d[0-9a-f]{6,}\b|(?<![\w.-])\d+(?:\.\d+)*\b", "{number}", word)
        word = re.sub(r"\bv\d+(?:\.\d+)+\b", "{version}", word).replace(ELLIPSIS, "{text}")
        blanked += [word] * (blanked[-1:] != [word])
    return " ".join(blanked)


def _usual_deeds(cue: str, requests: Sequence[_Asked]) -> tuple[str, ...]:
    doing: dict[str, list[tuple[str, float]]] = defaultdict(list)
    for asked in requests:
        if not _is_about(cue, asked):
            continue
        for position, deed in enumerate(asked.done):
            doing[deed].append((asked.session, position / len(asked.done)))
    usual = [
        deed
        for deed, times in doing.items()
        if len(times) >= CHORE_COMMAND_SHARE * len(requests)
        and len({session for session, _ in times}) >= FEWEST_CHORE_SESSIONS
        if not deed.endswith((" push", " pr create")) or not ASKS_TO_SHARE.isdisjoint(cue.split())
    ]
    return tuple(sorted(usual, key=lambda deed: mean(position for _, position in doing[deed])))[-MOST_COMMANDS:]


def _is_about(cue: str, asked: _Asked) -> bool:
    """Return whether the commands answered the cue: they name it, or it was all that was asked and done.

    A request that was answered with edits is a task. Only an "and commit" or the like in it asks for a chore.
    """
    naming = [deed for deed in asked.done if deed.startswith(VERSION_CONTROL)] if asked.edited else asked.done.values()
    named = set(terms(" ".join(naming))) - TASK_VERBS
    return not named.isdisjoint(cue.split()) or (not asked.edited and 2 * len(cue.split()) >= len(asked.words))


def _is_explained(
    deeds: tuple[str, ...], requests: Sequence[_Asked], known: tuple[str, ...], known_cues: list[str]
) -> bool:
    """Return whether a known chore already accounts for these requests and their commands.

    In "commit my changes", "changes" predicts a commit only because "commit" stands beside it.
    """
    alone = {asked.session for asked in requests if set(known_cues).isdisjoint(cues_in(asked.words))}
    return set(deeds) <= set(known) and len(alone) < FEWEST_CHORE_SESSIONS
