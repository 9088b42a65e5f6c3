"""What the user keeps saying: standing instructions and corrections, in their own words."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from singularity.domain.habits.evidence import Learned, commonest, evidence_for, id_for
from singularity.domain.habits.tuning import FEWEST_SAYING_SESSIONS, SAME_SAYING, SAYING_WINDOW
from singularity.domain.memory.habits import GivenSaying, Remembered, Saying
from singularity.domain.sessions.prose_safety import is_harmless_advice
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.text.deeds import deed_of
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import REDACTED
from singularity.domain.text.shell_words import words_of
from singularity.domain.text.standing_instructions import (
    LONGEST_SENTENCE,
    Instruction,
    instructions_in,
    paths_in,
    topic_of,
)
from singularity.domain.text.words import jaccard

MOST_SAYINGS = 12
MOST_SAID_ONCE = 3
# A hook speaks only after a call, so a saying about one of these comes with the commands that lead up to it.
LEADING_UP = {
    "commit": ("git add", "git commit"),
    "amend": ("git add", "git commit"),
    "push": ("git commit", "git push"),
    "merge": ("git fetch", "git merge"),
    "rebase": ("git fetch", "git rebase"),
}


class _Said(NamedTuple):
    session: str
    instruction: Instruction
    path: str


def learn_sayings(stretches: Sequence[Stretch]) -> Learned[Saying]:
    """Return what was said in two sessions or more, and the latest lasting instructions that were said in one."""
    groups: list[list[_Said]] = []
    for said in _said_in(stretches):
        group = next((each for each in groups if any(_is_on_the_same(said, other) for other in each)), [])
        groups = [each for each in groups if each is not group]
        is_reversed = bool(group) and group[-1].instruction.forbids != said.instruction.forbids
        groups.append([said] if is_reversed else [*group, said])
    recent = list(dict.fromkeys(stretch.session for stretch in stretches))[-SAYING_WINDOW:]
    repeated: Learned[Saying] = []
    once: Learned[Saying] = []
    for group in reversed(groups):
        first, last = group[0], group[-1]
        id = id_for("saying", str(first.instruction.forbids), first.path, *sorted(first.instruction.topic))
        evidence = evidence_for(id, (said.session for said in group), 0)
        text = plain(commonest(said.instruction.text for said in group), LONGEST_SENTENCE)
        saying = Saying(id=id, text=text, sessions=evidence.count, path=commonest(said.path for said in group))
        if evidence.count >= FEWEST_SAYING_SESSIONS:
            repeated.append((saying, evidence))
        elif last.instruction.is_lasting and last.session in recent:
            once.append((saying, evidence))
    return [*repeated[:MOST_SAYINGS], *once[:MOST_SAID_ONCE]]


def is_a_habit(saying: Saying) -> bool:
    return saying.sessions >= FEWEST_SAYING_SESSIONS


def unremembered(sayings: Sequence[Saying], lines: Sequence[Remembered]) -> list[Saying]:
    """Return the sayings that no remembered line has taken over, with all their words."""
    topics = [topic_of(line.text) for line in lines]
    return [saying for saying in sayings if not any(topic_of(saying.text) <= topic for topic in topics)]


def files_of(saying: Saying) -> tuple[str, ...]:
    prose = re.sub(r"`[^`]* [^`]*`", " ", saying.text)
    return (saying.path,) if saying.path else tuple(paths_in(prose))


def sayings_for_hooks(sayings: Sequence[Saying]) -> list[GivenSaying]:
    """Return the sayings that are habits, each with the files, commands and words that it is about."""
    given = []
    for saying in filter(is_a_habit, sayings):
        topic = topic_of(saying.text)
        verbs = [verb for verb in LEADING_UP if topic_of(verb) <= topic]
        named = [deed_of(words_of(code)) for code in re.findall(r"`([^`]* [^`]*)`", saying.text)]
        given.append(
            GivenSaying(
                saying,
                files=files_of(saying),
                commands=tuple(dict.fromkeys([*named, *(each for verb in verbs for each in LEADING_UP[verb])])),
                topic=tuple(sorted(topic)),
                acts=tuple(root for verb in verbs for root in topic_of(verb)),
                comes_first=bool(re.search(r"(?i)\bfirst\b|\bbefore (?:you )?(?:start|begin)|reference", saying.text)),
            )
        )
    return given


def _said_in(stretches: Sequence[Stretch]) -> Iterator[_Said]:
    """Yield each instruction that may be passed on. "That file" is the one that the turn before had edited."""
    edited: dict[str, tuple[str, ...]] = {}
    for stretch in stretches:
        for turn in stretch.turns:
            typed = "" if turn.continued else turn.task if turn.source == "prompt" else turn.prompt
            for instruction in instructions_in(typed):
                before = edited.get(stretch.session, ())
                points = bool(re.search(r"(?i)\bth(?:at|is) file\b", instruction.text))
                is_clear = not points or len(before) == 1
                if is_clear and REDACTED not in instruction.text and is_harmless_advice(instruction.text):
                    yield _Said(stretch.session, instruction, before[0] if points else "")
            edited[stretch.session] = turn.edited or edited.get(stretch.session, ())


def _is_on_the_same(one: _Said, other: _Said) -> bool:
    files = ({said.path, *paths_in(said.instruction.text)} for said in (one, other))
    return next(files) == next(files) and jaccard(one.instruction.topic, other.instruction.topic) >= SAME_SAYING
