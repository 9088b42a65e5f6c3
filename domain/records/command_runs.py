"""How the commands that finish work have fared in sessions: whether they pass, and how long they take."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import median_low
from typing import NamedTuple

from singularity.domain.sessions.finishing import for_any_task, job_of
from singularity.domain.sessions.safety import refused_in
from singularity.domain.sessions.stretch import Command, Stretch
from singularity.domain.text.command_lines import in_folder
from singularity.domain.text.test_selection import without_verbosity

LATEST_STRETCHES = 300  # that are read
LATEST_RUNS = 20  # of one command, so that a suite which has grown or broken is seen as it is now
MOST_COMMANDS = 60  # the most often run
FEWEST_TIMINGS = 2  # runs; one may have waited for the user's leave
FEWEST_FAILING = 2  # sessions in which a command failed, without a pass, for it to be given no more
CUT_OFF = 115  # seconds; a run that took this long tells its time even if it never ended


class Run(NamedTuple):
    session: str
    command: Command
    before: Sequence[str]  # the commands that share its time


def runs_in(stretches: Sequence[Stretch]) -> dict[str, tuple[str, int]]:
    """Return each command's state and its usual seconds, or 0. The state is "passes", "unwanted" or ""."""
    runs: dict[str, list[Run]] = defaultdict(list)
    for stretch in stretches[-LATEST_STRETCHES:]:
        for line, run in _finishing(stretch):
            runs[line].append(run)
    latest = {line: runs[line][-LATEST_RUNS:] for line in sorted(runs, key=lambda line: -len(runs[line]))}
    alone = {
        line: _usual([run.command.seconds for run in _timed(its) if not run.before]) for line, its in latest.items()
    }
    refused = refused_in(stretches)
    return {
        line: (_state(its, refused), alone[line] or _usual([_own_share(run, alone) for run in _timed(its)]))
        for line, its in list(latest.items())[:MOST_COMMANDS]
    }


def _finishing(stretch: Stretch) -> Iterator[tuple[str, Run]]:
    lines: list[str] = []
    for command in filter(job_of, stretch.commands):
        line = in_folder(without_verbosity(for_any_task(command, stretch)), command.folder)
        yield line, Run(stretch.session, command, lines[-command.timed_with :] if command.timed_with else ())
        lines.append(line)


def _state(runs: Sequence[Run], refused: set[str]) -> str:
    if runs[-1].command.text in refused:
        return "unwanted"
    if any(run.command.outcome == "passed" for run in runs):
        return "passes"
    # A red test shows that the runner works, and a run that was cut off only that it is slow.
    failed = (run for run in runs if run.command.outcome == "failed" and run.command.seconds < CUT_OFF)
    return "unwanted" if len({run.session for run in failed if not run.command.ran_tests}) >= FEWEST_FAILING else ""


def _timed(runs: Sequence[Run]) -> list[Run]:
    """Return the runs that went to their end or were cut off. A failure may have come at once."""
    timed = (run for run in runs if run.command.seconds and run.command.outcome != "refused")
    return [run for run in timed if run.command.outcome == "passed" or run.command.seconds >= CUT_OFF]


def _own_share(run: Run, alone: dict[str, int]) -> int:
    """Return a call's time less that of its earlier commands, as far as those are known."""
    return max(run.command.seconds - sum(alone.get(line, 0) for line in run.before), 1)


def _usual(seconds: Sequence[int]) -> int:
    return median_low(seconds) if len(seconds) >= FEWEST_TIMINGS else 0
