"""What a backtest found. It holds figures, and no text but the names of workflows and the user's own pattern."""

from collections.abc import Iterable

from msgspec import Struct

LEADS = ""  # stands for a workflow's id where a task was given leads alone


class Share(Struct, frozen=True):
    count: int = 0
    of: int = 0

    @classmethod
    def among(cls, marks: Iterable[bool]) -> "Share":
        counted = list(marks)
        return cls(sum(counted), len(counted))

    @property
    def rate(self) -> float | None:
        return self.count / self.of if self.of else None


class Score(Struct, frozen=True, kw_only=True):
    """Means over tasks, from 0 to 1. A field is None where no task had anything to count."""

    tasks: int = 0
    answered: float | None = None  # the tasks that were handed a place
    precision: float | None = None  # the named files that were edited, over answered tasks
    files: float | None = None  # the edited files that were named
    f1: float | None = None
    places: float | None = None  # the edits that lay in or beside a range that was shown
    created: float | None = None  # the new files whose exact path was given


class WorkflowScore(Struct, frozen=True, kw_only=True):
    """The scores over the tasks for which one workflow was handed over."""

    id: str
    name: str
    memory: Score
    baseline: Score


class Band(Struct, frozen=True, kw_only=True):
    """The files that were offered with a confidence from `least` up to `most`."""

    least: float
    most: float
    stated: float  # their mean confidence
    edited: Share


class Period(Struct, frozen=True, kw_only=True):
    """A run of consecutive tasks: one point of a chart."""

    at: float  # when its last task was committed
    memory: Score
    baseline: Score


class ReviewScore(Struct, frozen=True, kw_only=True):
    """How `review` did on commits that were laid over their parents."""

    alarms: Share = Share()  # whole commits that were said to lack a file
    catches: Share = Share()  # commits less one edited file, in which that file was said to be missing
    tests: Share = Share()  # commits less their tests, for which a test that they edited was among the first three


class CommitReplay(Struct, frozen=True, kw_only=True):
    """The figures from replaying commits. The baseline is always the closest past run."""

    memory: Score
    baseline: Score
    workflows: tuple[WorkflowScore, ...] = ()  # the most used first
    calibration: tuple[Band, ...] = ()  # from the least sure; empty bands are left out
    periods: tuple[Period, ...] = ()  # oldest first
    review: ReviewScore = ReviewScore()
    match: str = ""  # the pattern that chose the tasks, if any


class SessionReplay(Struct, frozen=True, kw_only=True):
    """The figures from replaying sessions.

    `lookups`, `failures`, `lint_rules` and what is saved are upper bounds: a recorded agent cannot act on its notes.
    """

    sessions: int
    memory: Score  # for prompts; it has no `places` or `created`
    baseline: Score
    quiet: Share = Share()  # short prompts without an edit that were pointed to no file
    early: Share = Share()  # edited files that no prompt named, and that memory named before the agent came upon them
    lookups: Share = Share()  # reads and searches before the first edit that led to a file which had been named
    failures: Share = Share()  # failures known from earlier sessions, whose pitfall had been told beforehand
    warnings: Share = Share()  # the same failures, whose pitfall was told beforehand or as they struck
    hints: Share = Share()  # files named after a look-up or an edit that were then opened or edited
    lint_rules: Share = Share()  # rules known from earlier sessions that had been named before they were broken
    omissions: Share = Share()  # files said to be missing after a check or `git add` that were then edited
    routines: Share = Share()  # routines that were given, and then followed before the next prompt
    saved_by_routines: int = 0  # calls that searched or failed between such a routine and its first step
    saved_by_pitfalls: int = 0  # calls that failed as a pitfall had foretold
    characters: int = 0  # handed over in a session, on average


class Backtest(Struct, frozen=True, kw_only=True):
    at: float  # when it was run
    head: str  # the newest commit that it could see
    commits: CommitReplay | None = None  # None where there was too little to replay
    sessions: SessionReplay | None = None
