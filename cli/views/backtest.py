"""A backtest on the terminal."""

from collections.abc import Iterator, Sequence

from singularity.cli.backtest.running import BacktestScope
from singularity.cli.output import table
from singularity.cli.views.shares import calibration_lines, indented, out_of, percent
from singularity.domain.evaluation.backtest.result import Backtest, CommitReplay, Score, SessionReplay
from singularity.domain.text.quoting import counted, plain

MOST_WORKFLOWS = 10
LONGEST_NAME = 40
FEW_TASKS = 30
BASELINE = "Closest past run"


def backtest_lines(result: Backtest, scope: BacktestScope) -> Iterator[str]:
    if result.commits:
        yield from _commit_lines(result.commits, result.head)
    elif scope.match:
        yield "No commit was replayed: none that is a task, and has history before it, matches."
    elif scope.tasks:
        yield "No commit was replayed: that takes two or more which edit a few files, and are no chores."
    if scope.tasks and scope.sessions:
        yield ""
    if result.sessions:
        yield from _session_lines(result.sessions)
    elif scope.sessions:
        yield "No session was replayed: that takes two or more transcripts of this repository."


def _commit_lines(replay: CommitReplay, head: str) -> Iterator[str]:
    yield f"Replayed {counted(replay.memory.tasks, 'commit')} up to {head[:7]}, each with memory of earlier ones only."
    yield from ["That is few, so chance has a large part in the figures."] * (replay.memory.tasks < FEW_TASKS)
    yield from _beside_baseline(replay.memory, replay.baseline, ("answered", "precision", "files", "f1", "places"))
    yield "  Precision: named files that were edited. Files: edited files that were named. Places: edits shown."
    if replay.memory.created:
        yield f"  It also gave the path of {percent(replay.memory.created)} of the new files."
    if replay.workflows:
        rows = [
            [
                plain(each.name, LONGEST_NAME),
                each.memory.tasks,
                *(
                    f"{percent(getattr(each.memory, name))} ({percent(getattr(each.baseline, name))})"
                    for name in ("precision", "files", "places")
                ),
            ]
            for each in replay.workflows[:MOST_WORKFLOWS]
        ]
        yield from ("", f"By workflow, with the {BASELINE.lower()} in brackets")
        yield from indented(table([["", "Tasks", "Precision", "Files", "Places"], *rows]))
        if (more := len(replay.workflows) - MOST_WORKFLOWS) > 0:
            yield f"  --json has {more} more."
    yield from calibration_lines(replay.calibration)
    reviews = [
        ["Alarms: whole commits said to lack a file", out_of(replay.review.alarms)],
        ["Catches: a file that was left out was named", out_of(replay.review.catches)],
        ["Tests: an edited one was among the first three", out_of(replay.review.tests)],
    ]
    yield from ("", "Reviews of the same commits", *indented(table(reviews)))


def _session_lines(replay: SessionReplay) -> Iterator[str]:
    yield f"Replayed {counted(replay.sessions, 'session')}, each with memory of earlier ones only."
    yield f"{counted(replay.memory.tasks, 'prompt')} led to an edit of a file that the agent had yet to find."
    yield from _beside_baseline(replay.memory, replay.baseline, ("answered", "precision", "files", "f1"))
    said = [
        ["Edited files named before the agent found them", out_of(replay.early)],
        ["Hints after a look-up or an edit that came true", out_of(replay.hints)],
        ["Files said to be missing that were then edited", out_of(replay.omissions)],
        ["Routines that were given, and then followed", out_of(replay.routines)],
        ["Short prompts left in peace", out_of(replay.quiet)],
        ["Characters in a session, on average", f"{replay.characters:,}"],
    ]
    yield from ("", *indented(table(said)))
    covered = [
        ["Look-ups before the first edit", out_of(replay.lookups)],
        ["Repeated failures, told beforehand", out_of(replay.failures)],
        ["The same, told beforehand or at once", out_of(replay.warnings)],
        ["Known lint rules, named beforehand", out_of(replay.lint_rules)],
        ["Turns that routines could have saved", f"{replay.saved_by_routines:,}"],
        ["Turns that pitfalls could have saved", f"{replay.saved_by_pitfalls:,}"],
    ]
    yield from ("", "What memory covered. This is an upper bound: an agent may not have heeded it.")
    yield from indented(table(covered))


def _beside_baseline(memory: Score, baseline: Score, names: Sequence[str]) -> Iterator[str]:
    rows = [
        [label, *(percent(getattr(score, name)) for name in names)]
        for label, score in (("Memory", memory), (BASELINE, baseline))
    ]
    yield from ("", *indented(table([["", *map(str.capitalize, names)], *rows])))
