"""Routines as hooks read them. Whoever wrote a step, this decides whether it is given and on which request."""

import re
from collections.abc import Sequence

from singularity.domain.memory.habits import GivenRoutine, GivenStep, Routine
from singularity.domain.sessions.safety import PUBLISHES, REACHES_OUT, destroys_or_bypasses, without_mere_names
from singularity.domain.text.command_lines import folder_and_command
from singularity.domain.text.deeds import FORGES, WRITES, deed_of
from singularity.domain.text.requests import root, telling_words
from singularity.domain.text.shell_words import words_of
from singularity.domain.text.spelling import BLANK

PUSHING = ("push", "pr", "mr", "ship")
PUBLISHING = ("publish", "deploy", "release", "upload", "ship")
ANSWERING = ("reply", "respond", "answer", "resolve", "post", "send")
READING = frozenset({"view", "list", "diff", "checks", "status", "checkout", "watch", "download", "clone"})
_THIS_MACHINE = re.compile(r"curl (?:\w+://)?(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(?:[:/ ]|$)")


def for_hooks(routines: Sequence[Routine]) -> list[GivenRoutine]:
    return [
        GivenRoutine(
            routine,
            cues=tuple(tuple(roots_of(cue)) for cue in routine.cues),
            steps=tuple(_step(command) for command in routine.commands if not destroys_or_bypasses(command)),
        )
        for routine in routines
    ]


def roots_of(cue: str) -> list[str]:
    return list(telling_words(BLANK.sub(" ", cue)))


def changes_something_elsewhere(line: str) -> bool:
    return bool(_step(line).asked_by)


def _step(line: str) -> GivenStep:
    command = folder_and_command(line)[1]
    deed = deed_of(words_of(command))
    return GivenStep(line, deed, tuple(map(root, _asked_by(command, deed))))


def _asked_by(command: str, deed: str) -> tuple[str, ...]:
    """Return the words that ask for a step which changes something beyond this machine, or none for any other."""
    program, *rest = deed.split() or [""]
    verbs = without_mere_names(command)
    if deed.endswith((" pr merge", " mr merge")):
        return ("merge", "ship")
    if PUBLISHES.search(verbs):
        return PUBLISHING
    if re.search(r"[\s:_-]push\b", verbs) or deed.endswith((" pr create", " mr create")):
        return (*PUSHING, "publish", "release")
    if deed.endswith(WRITES):
        return () if _THIS_MACHINE.match(deed) else ANSWERING
    if program in FORGES:
        return () if rest[:1] == ["api"] or not READING.isdisjoint(rest) else (*rest[-1:], *ANSWERING)
    return (*PUBLISHING, program) if program != "curl" and REACHES_OUT.search(verbs) else ()
