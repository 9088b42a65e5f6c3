"""Marking a hand-over: each file that it named, how it was named, and whether the session then edited it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import UNSET

from singularity.domain.base.keys import FILE, GENERATED, after_prefix
from singularity.domain.evaluation.backtest.result import Share
from singularity.domain.evaluation.stats.outcomes import HandOverOutcome
from singularity.domain.live.hints import HINT
from singularity.domain.live.omissions import MISSING
from singularity.domain.memory.logged_handover import LoggedHandOver

Told = Literal["edit", "create", "hint", "missing", "less often", "generated", "read"]
Grade = Literal["right", "partly right", "wrong", "not known yet"]

# The ways of saying that a file needs an edit. The others promise none, so they are neither right nor wrong.
CLAIMS = frozenset({"edit", "create", "hint", "missing"})


class NamedFile(NamedTuple):
    path: str
    told: Told
    source: str = ""  # of a file to edit or create: a workflow, a lead or a route
    confidence: float | None = None
    lines: tuple[tuple[int, int], ...] = ()
    edited: bool | None = None  # None until the session has been learned

    @property
    def is_a_claim(self) -> bool:
        return self.told in CLAIMS


class Marked(NamedTuple):
    outcome: HandOverOutcome
    files: list[NamedFile]  # each once, the claims first
    unnamed: list[str]  # edited, and named neither by the task nor by any hand-over of the session

    @property
    def claims(self) -> Share:
        return Share.among(bool(file.edited) for file in self.files if file.is_a_claim)

    @property
    def grade(self) -> Grade | None:
        """Return how its claims fared, or None if it made none."""
        claims = self.claims
        if not claims.of:
            return None
        if self.outcome.edited is None:
            return "not known yet"
        return "right" if claims.count == claims.of else "partly right" if claims.count else "wrong"

    @property
    def is_a_review(self) -> bool:
        return MISSING in self.outcome.handed.keys


def marked(outcomes: list[HandOverOutcome]) -> list[Marked]:
    """Mark the hand-overs of one session. Memory names a file once a session, so one does not miss what another said.

    Only an answer to a task can leave a file unnamed: a hint or a review never meant to name them all. Nor is any
    called unnamed where the log lacks some of the files that a workflow named.
    """
    files = [_files(outcome) for outcome in outcomes]
    named = {file.path for own in files for file in own}
    named.update(path for each in outcomes for path in after_prefix(FILE, each.handed.keys))
    is_whole = not any(each.handed.workflows and each.handed.files is UNSET for each in outcomes)
    marks = []
    for outcome, own in zip(outcomes, files, strict=True):
        is_an_answer = is_whole and any(file.source for file in own)
        marks.append(
            Marked(outcome, own, [path for path in outcome.edited or () if is_an_answer and path not in named])
        )
    return marks


def _files(outcome: HandOverOutcome) -> list[NamedFile]:
    first: dict[str, NamedFile] = {}
    for file in sorted(_mentions(outcome.handed), key=lambda file: not file.is_a_claim):
        first.setdefault(file.path, file)
    if outcome.edited is None:
        return list(first.values())
    return [file._replace(edited=file.path in outcome.edited) for file in first.values()]


def _mentions(handed: LoggedHandOver) -> Iterator[NamedFile]:
    for file in handed.files or ():
        if file.told == "create":
            yield NamedFile(file.path, "create", "workflow", file.confidence)
    for place in handed.places:
        lines = sorted({(each.start, each.end) for each in handed.places if each.path == place.path})
        yield NamedFile(place.path, "edit", place.source, place.confidence, tuple(lines))
    yield from (NamedFile(path, "hint") for path in after_prefix(HINT, handed.keys))
    generated = after_prefix(GENERATED, handed.keys)  # a command writes those, which no transcript shows as an edit
    for path in after_prefix(MISSING, handed.keys):
        yield NamedFile(path, "generated" if path in generated else "missing")
    yield from (NamedFile(file.path, file.told) for file in handed.files or ())
