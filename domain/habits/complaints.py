"""Pitfalls from recurrence alone: the same command is turned down in the same words, nearly whenever it is tried.

No rule says which fix suits which error. The mistake is the least that the failed commands share and working ones lack,
and the fix is what several sessions did next.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from singularity.domain.habits.evidence import Learned, commonest, evidence_for, id_for
from singularity.domain.habits.routines_for_hooks import changes_something_elsewhere
from singularity.domain.habits.step_forms import form_of
from singularity.domain.habits.tuning import (
    COMMON_PITFALL_SHARE,
    COMMON_TRAP_SHARE,
    FEWEST_TRAP_SESSIONS,
    IN_USE_WINDOW,
    SHORTEST_ERROR,
    TRAP_WINDOW,
    TURNED_DOWN_SHARE,
)
from singularity.domain.memory.habits import HabitEvidence, Pitfall, Trigger
from singularity.domain.sessions.differences import ONLY_SHOW, Fix
from singularity.domain.sessions.errors import constant_part, missing_program
from singularity.domain.sessions.safety import is_harmless
from singularity.domain.sessions.stretch import Command, Complaint, Stretch
from singularity.domain.sessions.triggers import bare_form, makes_mistake
from singularity.domain.text.deeds import deed_of
from singularity.domain.text.purposes import HANDLING_FILES, LOOKING, purpose_of
from singularity.domain.text.quoting import ELLIPSIS, plain
from singularity.domain.text.redaction import REDACTED
from singularity.domain.text.shell_words import from_program, head_of, without_launchers, words_of

LONGEST_QUOTE = 120  # characters
STANDARD_TOOLS = LOOKING | HANDLING_FILES


class _Heard(NamedTuple):
    number: int  # of its session
    stretch: Stretch
    complaint: Complaint


class _Change(NamedTuple):
    """What makes two next tries the same fix."""

    deed: str  # or the program that stood in for a missing one
    options: str = ""  # that the failed command did not have
    only_adds: bool = False


def learn_complaints(
    sessions: Sequence[Sequence[Stretch]], refused: set[str], known: Sequence[Pitfall]
) -> Learned[Pitfall]:
    """Return a pitfall for each complaint that recurs, unless one of the `known` ones answers it already."""
    recent = sessions[-TRAP_WINDOW:]
    groups: dict[tuple[str, str], dict[int, _Heard]] = defaultdict(dict)
    for number, session in enumerate(recent):
        for stretch in session:
            for complaint in stretch.complaints:
                error = constant_part(complaint.error)
                alike = groups[error, missing_program(error) or deed_of(words_of(complaint.command.text))]
                if number not in alike or not alike[number].complaint.then:
                    alike[number] = _Heard(number, stretch, complaint)
    found: Learned[Pitfall] = []
    for (error, _), by_session in groups.items():
        heard = list(by_session.values())
        answering = (*known, *(pitfall for pitfall, _ in found))
        is_news = len(error) >= SHORTEST_ERROR and not any(_answers(each, heard[-1].complaint) for each in answering)
        if len(heard) >= FEWEST_TRAP_SESSIONS and is_news:
            found += _pitfall(error, heard, recent, refused)
    return found


def _answers(pitfall: Pitfall, complaint: Complaint) -> bool:
    words, folder = words_of(complaint.command.text), complaint.command.folder
    is_shown = any(error in complaint.error for error in pitfall.trigger.errors)
    return is_shown and makes_mistake(pitfall.trigger.command, pitfall.fix, words, folder)


def _pitfall(
    error: str, heard: Sequence[_Heard], sessions: Sequence[Sequence[Stretch]], refused: set[str]
) -> Iterator[tuple[Pitfall, HabitEvidence]]:
    """Yield the pitfall if a mistake can be named.

    Without a fix only a warning in advance can save a turn, and only of a word that the error itself blames.
    """
    missing = missing_program(error)
    head = missing or _head(heard[-1].complaint.command)
    if not head:  # the line was cut before its program
        return
    mended = _mended([each.complaint for each in heard], missing, refused)
    fixes = (replace(mended, old=mistake) for mistake in _mistakes(head, heard))
    spared = {fix: _spared(fix, sessions) for fix in fixes}
    reliable = [fix for fix in spared if _is_turned_down(fix, heard, spared[fix])]
    if not (fix := min(reliable, key=lambda each: len(spared[each]), default=None)):
        return
    is_of_the_machine = bool(missing) or head.split()[0] in STANDARD_TOOLS
    is_frequent = len(heard) >= (COMMON_TRAP_SHARE if is_of_the_machine else COMMON_PITFALL_SHARE) * len(sessions)
    is_common = is_frequent and heard[-1].number >= len(sessions) - IN_USE_WINDOW
    is_named = bool(missing) or (fix.old != head and fix.old.split()[-1] in _words_in(error))
    if fix.new or (is_common and is_named):
        pitfall = Pitfall(
            id=id_for("pitfall", fix.old, error),
            trigger=Trigger(command=head, errors=(error,)),
            error=plain(commonest(each.complaint.error for each in heard), LONGEST_QUOTE),
            fix=fix,
            sessions=len(heard),
            cost=sum(max(each.stretch.tokens // max(each.stretch.calls, 1), 1) for each in heard),
            common=is_common,
            machine=is_of_the_machine,
        )
        yield pitfall, evidence_for(pitfall.id, (each.stretch.session for each in heard), len(sessions))


def _head(command: Command) -> str:
    """Return the program with its subcommands. After a standard tool, a bare word is a file."""
    words = head_of(without_launchers(words_of(command.text)))
    return " ".join(words if STANDARD_TOOLS.isdisjoint(words[:1]) else words[:1])


def _mistakes(head: str, heard: Sequence[_Heard]) -> Iterator[str]:
    """Yield what may be at fault: the program with its subcommand, or that with one word which the failures share.

    Words that the error names come first, and then the longest, which say the most. Of a standard tool only an
    option can be at fault: that it misses a file is no lesson about the tool.
    """
    is_standard = head.split()[0] in STANDARD_TOOLS
    if missing_program(heard[-1].complaint.error) or not is_standard:
        yield head
    lines = [dict.fromkeys(map(bare_form, from_program(words_of(each.complaint.command.text)))) for each in heard]
    shared = [word for word in lines[-1] if sum(word in line for line in lines) >= TURNED_DOWN_SHARE * len(lines)]
    named = _words_in(heard[-1].complaint.error)
    for word in sorted(shared, key=lambda word: (word not in named, -len(word))):
        is_whole = ELLIPSIS not in word and REDACTED not in word and len(word.split()) == 1
        if is_whole and word not in (*head.split(), *ONLY_SHOW) and (word[0] == "-" or not is_standard):
            yield f"{head} {word}"


def _words_in(error: str) -> set[str]:
    """Return an error's words. BSD tools write `-A` as `-- A`."""
    return set(re.split(r"[^\w./-]+", re.sub(r"-- '?(\w)\b", r"-\1", error)))


def _makes(fix: Fix, command: Command | None) -> bool:
    if not command or fix.old.partition(" ")[0] not in command.text:
        return False
    return makes_mistake("", fix, words_of(command.text), command.folder)


def _spared(fix: Fix, sessions: Sequence[Sequence[Stretch]]) -> list[int]:
    """Return the numbers of the sessions in which a command made the mistake and drew no complaint."""
    return [number for number, session in enumerate(sessions) if any(_got_away(fix, each) for each in session)]


def _got_away(fix: Fix, stretch: Stretch) -> bool:
    deeds = {deed_of(words_of(each.command.text)) for each in stretch.complaints if _makes(fix, each.command)}
    suspects = (command for command in stretch.commands if _went_well(command) and _makes(fix, command))
    return any(deed_of(words_of(command.text)) not in deeds for command in suspects)


def _is_turned_down(fix: Fix, heard: Sequence[_Heard], spared: Sequence[int]) -> bool:
    """Return whether, since it first drew the complaint, the mistake nearly always has, and did the last time."""
    struck = [each.number for each in heard if _makes(fix, each.complaint.command)]
    if len(struck) < FEWEST_TRAP_SESSIONS or any(_makes(fix, each.complaint.then) for each in heard):
        return False
    since = [number for number in spared if number >= struck[0]]
    return len(struck) >= TURNED_DOWN_SHARE * (len(struck) + len(since)) and struck[-1] > max(since, default=0)


def _went_well(command: Command) -> bool:
    return command.outcome == "passed" or command.seemed_fine or command.ran_tests


def _mended(complaints: Sequence[Complaint], missing: str, refused: set[str]) -> Fix:
    """Return the fix, as yet without its mistake: the commonest next try, if two sessions made it."""
    tries: dict[_Change, list[Command]] = defaultdict(list)
    for complaint in complaints:
        if (then := complaint.then) and then.text not in refused and _may_stand_in(complaint.command, then):
            tries[_change(complaint.command, then, missing)].append(then)
    change = max(tries, key=lambda each: len(tries[each]), default=None)
    if not change or len(tries[change]) < FEWEST_TRAP_SESSIONS:
        return Fix(how="avoid")
    line = change.deed if missing else form_of(tries[change])
    return Fix(how="avoid", new=line, lacking=change.options if change.only_adds else "")


def _change(failed: Command, then: Command, missing: str) -> _Change:
    before, after = words_of(failed.text), words_of(then.text)
    if missing:
        return _Change("" if missing in after else "".join(from_program(after)[:1]))
    old, new = ({bare_form(word) for word in words if word[0] == "-"} - ONLY_SHOW for words in (before, after))
    only_adds = deed_of(before) == deed_of(after) and old <= new
    return _Change(deed_of(after), " ".join(sorted(new - old)), only_adds)


def _may_stand_in(failed: Command, then: Command) -> bool:
    """Return whether a next try may be offered. A look at what went wrong does no other command's job."""
    only_looks = purpose_of(then.text) == "look" != purpose_of(failed.text)
    is_safe = is_harmless(then.text) and not changes_something_elsewhere(then.text) and REDACTED not in then.text
    return is_safe and not only_looks
