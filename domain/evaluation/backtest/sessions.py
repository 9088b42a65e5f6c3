"""Scoring what memory said in a replayed session against what the agent went on to do."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from singularity.domain.base.keys import TASK_KEY, definition_key, file_key
from singularity.domain.evaluation.backtest.earlier import Earlier
from singularity.domain.evaluation.backtest.figures import score_of
from singularity.domain.evaluation.backtest.marking import Mark
from singularity.domain.evaluation.backtest.playback import EDITS, Beat
from singularity.domain.evaluation.backtest.result import SessionReplay, Share
from singularity.domain.evaluation.backtest.routines import RoutineMark, routine_marks
from singularity.domain.evaluation.backtest.tasks import is_scored
from singularity.domain.live.omissions import MISSING
from singularity.domain.notes.edits import RULE
from singularity.domain.notes.pitfalls import STRUCK, has_failed
from singularity.domain.sessions.errors import LONGEST_ERROR, constant_part, error_line
from singularity.domain.sessions.findings import findings_in
from singularity.domain.sessions.roots import Roots
from singularity.domain.sessions.test_output import readable
from singularity.domain.sessions.transcript import Call, Prompt
from singularity.domain.text.quoting import plain, quoted
from singularity.domain.text.skill_files import is_skill

LONGEST_CHATTER = 40  # characters
QUOTED = 40  # characters of an error that a pitfall must have given

_PATH = re.compile(r"[\w./@+-]+")


class SessionMarks(NamedTuple):
    """The marks of one session. `SessionReplay` says what each field counts."""

    memory: list[Mark]
    baseline: list[Mark]
    quiet: list[bool]
    early: list[bool]
    lookups: list[bool]
    failures: list[bool]
    warnings: list[bool]
    hints: list[bool]
    lint_rules: list[bool]
    omissions: list[bool]
    routines: list[RoutineMark]
    characters: int


def session_figures(sessions: Sequence[SessionMarks]) -> SessionReplay:
    return SessionReplay(
        sessions=len(sessions),
        memory=score_of([mark for each in sessions for mark in each.memory]),
        baseline=score_of([mark for each in sessions for mark in each.baseline]),
        quiet=Share.among(mark for each in sessions for mark in each.quiet),
        early=Share.among(mark for each in sessions for mark in each.early),
        lookups=Share.among(mark for each in sessions for mark in each.lookups),
        failures=Share.among(mark for each in sessions for mark in each.failures),
        warnings=Share.among(mark for each in sessions for mark in each.warnings),
        hints=Share.among(mark for each in sessions for mark in each.hints),
        lint_rules=Share.among(mark for each in sessions for mark in each.lint_rules),
        omissions=Share.among(mark for each in sessions for mark in each.omissions),
        routines=Share.among(mark.followed for each in sessions for mark in each.routines),
        saved_by_routines=sum(mark.saved for each in sessions for mark in each.routines),
        saved_by_pitfalls=sum(mark for each in sessions for mark in each.failures),
        characters=round(sum(each.characters for each in sessions) / len(sessions)),
    )


def mark_session(beats: Sequence[Beat], tracked: Set[str], roots: Roots, earlier: Earlier) -> SessionMarks:
    """Score one replayed session. Only files `tracked` at its start count, as memory could not have named others."""
    session = _Session(beats, {path for path in tracked if is_scored(path) or is_skill(path)}, roots)
    named = [session.named_in(beat.text) for beat in beats]
    pointed = [set() if _is_a_hint(beat) else paths for beat, paths in zip(beats, named, strict=True)]
    recalled = [earlier.closest_run(beat.entry.text) if isinstance(beat.entry, Prompt) else set() for beat in beats]
    failures = list(session.known_failures(earlier.errors))
    return SessionMarks(
        memory=list(session.prompts(pointed)),
        baseline=list(session.prompts(recalled)),
        quiet=list(session.chatter(pointed)),
        early=list(session.early(named)),
        lookups=list(session.lookups(named)),
        failures=[foretold for foretold, _ in failures],
        warnings=[foretold or warned for foretold, warned in failures],
        hints=list(session.hints()),
        lint_rules=list(session.known_rules(earlier.rules)),
        omissions=list(session.omissions()),
        routines=list(routine_marks(beats)),
        characters=sum(len(beat.text) for beat in beats),
    )


def files_named_in(text: str, files: Set[str], roots: Roots) -> set[str]:
    words = _PATH.findall(roots.shorten(text).replace("\\", "/"))
    return {path for word in set(words) if (path := word.rstrip(".").removeprefix("./")) in files}


def _all_text_of(beat: Beat) -> str:
    entry = beat.entry
    return "\n".join(
        [entry.text, *((entry.path, entry.old, entry.new, entry.output) if isinstance(entry, Call) else ())]
    )


def _is_a_hint(beat: Beat) -> bool:
    """Return whether what memory said at this beat was said to an edit or a look-up, and not to a task."""
    return isinstance(beat.entry, Call) and TASK_KEY not in beat.keys


def _points_to(path: str, beat: Beat) -> bool:
    """Return whether a note is about the file. Its path may also stand in a command, or in quoted code."""
    return file_key(path) in beat.keys or any(key.startswith(definition_key(path)) for key in beat.keys)


class _Session:
    """A replayed session to score. In its methods, `pointed` holds the files that were named at each beat."""

    def __init__(self, beats: Sequence[Beat], files: Set[str], roots: Roots) -> None:
        self._beats, self._files, self._roots = beats, files, roots
        starts = [at for at, beat in enumerate(beats) if isinstance(beat.entry, Prompt)]
        self._turns = [range(*ends) for ends in pairwise([*starts, len(beats)])]
        self._met: dict[str, int] = {}  # the beat at which the agent first came upon each file
        for at, beat in enumerate(beats):
            for path in (beat.read, *beat.edited, *self.named_in(_all_text_of(beat))):
                self._met.setdefault(path, at)

    def named_in(self, text: str) -> set[str]:
        return files_named_in(text, self._files, self._roots)

    def prompts(self, pointed: Sequence[Set[str]]) -> Iterator[Mark]:
        named: set[str] = set()
        for turn in self._turns:
            news = self._news(turn, pointed) - named
            named |= news
            wanted = self._unmet(self._edited(turn), turn.start)
            ahead = {path for beat in self._beats[turn.start :] for path in (beat.read, *beat.edited)}
            yield Mark(
                precision=len(news & ahead) / len(news) if news else None,
                files=len(wanted & named) / len(wanted) if wanted else None,
            )

    def chatter(self, pointed: Sequence[Set[str]]) -> Iterator[bool]:
        for turn in self._turns:
            beats = self._beats[turn.start : turn.stop]
            if len(beats[0].entry.text) <= LONGEST_CHATTER and not any(beat.edited for beat in beats):
                yield not self._news(turn, pointed)

    def lookups(self, pointed: Sequence[Set[str]]) -> Iterator[bool]:
        """Yield, for each read or search before the first edit, whether it led to a file that memory had named.

        A session without an edit was not looking for a place, and yields nothing.
        """
        named: set[str] = set()
        for at in range(next((at for at, beat in enumerate(self._beats) if beat.edited), 0)):
            beat = self._beats[at]
            if beat.read:
                yield beat.read in named
            elif isinstance(beat.entry, Call) and beat.entry.kind == "search":
                yield not named.isdisjoint(self.named_in(beat.entry.output))
            named |= pointed[at]

    def hints(self) -> Iterator[bool]:
        for at, beat in enumerate(self._beats):
            if beat.text and _is_a_hint(beat) and MISSING not in beat.keys:
                hinted = {path for path in self.named_in(beat.text) if _points_to(path, beat)}
                to_come = {path for later in self._beats[at + 1 :] for path in (later.read, *later.edited)}
                yield from (path in to_come for path in hinted - self._edited(range(at + 1)))

    def omissions(self) -> Iterator[bool]:
        for at, beat in enumerate(self._beats):
            named = (key.removeprefix(MISSING) for key in beat.keys if key.startswith(MISSING) and key != MISSING)
            yield from (path in self._edited(range(at + 1, len(self._beats))) for path in named)

    def early(self, named: Sequence[Set[str]]) -> Iterator[bool]:
        """Yield, for each file that an editing tool changed and no prompt named, whether memory named it first."""
        in_time = self._news(range(len(self._beats)), named)
        prompts = "\n".join(self._beats[turn.start].entry.text for turn in self._turns)
        by_tools = (beat for beat in self._beats if isinstance(beat.entry, Call) and beat.entry.kind in EDITS)
        edited = {path for beat in by_tools for path in beat.edited} & self._files
        return (path in in_time for path in sorted(edited) if path not in prompts)

    def known_failures(self, errors: Set[str]) -> Iterator[tuple[bool, bool]]:
        """Yield, when each known error first occurs, whether it was quoted beforehand and whether it drew a warning."""
        unmet = set(errors)
        for at, call in self._commands():
            if not any(error in call.output for error in unmet):
                continue
            error = constant_part(plain(self._roots.shorten(error_line(readable(call.output))), LONGEST_ERROR))
            if error in unmet and has_failed(call.text, call.output, call.outcome == "failed"):
                unmet.remove(error)
                foretold = any(quoted(error, LONGEST_ERROR)[1:-1][:QUOTED] in beat.text for beat in self._beats[:at])
                yield foretold, any(key.endswith(STRUCK) for key in self._beats[at].keys)

    def known_rules(self, rules: Set[str]) -> Iterator[bool]:
        unmet = set(rules)
        for at, call in self._commands():
            if any(rule in call.output for rule in unmet):
                for rule in unmet & {finding.rule for finding in findings_in(readable(call.output))}:
                    unmet.remove(rule)
                    yield any(RULE + rule in beat.keys for beat in self._beats[:at])

    def _news(self, turn: range, pointed: Sequence[Set[str]]) -> set[str]:
        return {path for at in turn for path in self._unmet(pointed[at], at)}

    def _unmet(self, paths: Set[str], at: int) -> set[str]:
        return {path for path in paths if path in self._files and self._met.get(path, at + 1) > at}

    def _edited(self, stretch: range) -> set[str]:
        return {path for at in stretch for path in self._beats[at].edited}

    def _commands(self) -> Iterator[tuple[int, Call]]:
        for at, beat in enumerate(self._beats):
            if isinstance(beat.entry, Call) and beat.entry.kind == "shell" and beat.entry.outcome != "refused":
                yield at, beat.entry
