"""A run's folder: its plan, `results.jsonl`, and a folder for each attempt."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import msgspec
from filelock import FileLock
from msgspec import Struct

from singularity.adapters.home.files import make_private_folder, write_atomically
from singularity.adapters.home.locks import taken
from singularity.domain.base.errors import SingularityError
from singularity.domain.evaluation.observed import attempt_id
from singularity.domain.evaluation.results import Result, RunPlan, Slot, decode, pending, standing
from singularity.domain.memory.logged_handover import LoggedHandOver

PLAN, RESULTS, LOCK = "plan.json", "results.jsonl", ".lock"


class AttemptFolder:
    """One attempt's files. With its result they suffice to learn from it, without workspace or agent's folder."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.input = path / "input.txt"  # the prompt, and what the setup added to it
        self.settings = path / "settings.json"
        self.home = path / "home"  # the ledger of memory's own calls, and the copy of memory that hooks used
        self.answer = path / "answer.json"
        self.stderr = path / "stderr.txt"
        self.transcript = path / "transcript.jsonl"
        self.subagents = path / "transcript" / "subagents"  # where the reader of transcripts looks
        self.diff = path / "diff.patch"
        self.hand_over = path / "hand-over.txt"
        self.hand_over_log = path / "hand-overs.jsonl"
        self.checks = path / "checks.txt"

    def patch(self) -> str:
        return self.diff.read_bytes().decode(errors="replace")

    def hand_overs(self) -> list[LoggedHandOver]:
        """Return the attempt's logged hand-overs. Only a setup with hooks logs any."""
        log = self.hand_over_log
        try:
            return msgspec.json.Decoder(LoggedHandOver).decode_lines(log.read_bytes()) if log.exists() else []
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise SingularityError(f"{log} is damaged: {error}.") from None


class Attempt(Struct, frozen=True):
    result: Result
    folder: AttemptFolder


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    @contextmanager
    def held(self) -> Iterator[None]:
        """Lock the run. One that is under way looks unfinished, and resuming it would delete its current attempt."""
        make_private_folder(self.path)
        if not taken(lock := FileLock(self.path / LOCK)):
            raise SingularityError(f"Another evaluation is making {self.path}. Wait for it, or give other --runs.")
        try:
            yield
        finally:
            lock.release()

    def plan(self) -> RunPlan:
        return decode((self.path / PLAN).read_bytes(), RunPlan, self.path / PLAN)

    def begin(self, plan: RunPlan) -> None:
        write_atomically(self.path / PLAN, msgspec.json.format(msgspec.json.encode(plan)) + b"\n")

    def folder(self, slot: Slot) -> AttemptFolder:
        return AttemptFolder(self.path / "{}.{}".format(*slot))

    def results(self) -> list[Result]:
        file = self.path / RESULTS
        rows = enumerate(self._rows().splitlines(), start=1)
        return [decode(row, Result, f"{file}, line {number},") for number, row in rows if row.strip()]

    def attempts(self) -> list[Attempt]:
        return [Attempt(result, self.folder(result.slot)) for result in standing(self.results())]

    def add(self, result: Result) -> None:
        self._write([*self._rows().splitlines(), msgspec.json.encode(result)])

    def amend(self, result: Result) -> None:
        """Replace the stored result of the same session with this one."""
        rows = zip(filter(bytes.strip, self._rows().splitlines()), self.results(), strict=True)
        self._write([msgspec.json.encode(result) if old.session == result.session else row for row, old in rows])

    def _write(self, rows: Sequence[bytes]) -> None:
        """Replace the whole results file, so that no interruption leaves half a row."""
        write_atomically(self.path / RESULTS, b"".join(row + b"\n" for row in rows))

    def _rows(self) -> bytes:
        file = self.path / RESULTS
        return file.read_bytes() if file.exists() else b""


def run_for(plan: RunPlan, runs: Path) -> RunFolder:
    """Return the latest unfinished run of this plan, or else a new one, which is not on disk yet."""
    folder = runs.resolve() / plan.suite
    for earlier in (RunFolder(file.parent) for file in sorted(folder.glob(f"*/{PLAN}"), reverse=True)):
        if earlier.plan() == plan and pending(plan, earlier.results()):
            return earlier
    stamps = (time.strftime("%Y%m%d-%H%M%S", time.gmtime(second)) for second in count(int(time.time())))
    return next(RunFolder(path) for stamp in stamps if not (path := folder / f"{stamp}-{plan.setup}").exists())


def attempts_in(folders: Sequence[Path]) -> list[Attempt]:
    """Return the attempts in these folders, each of which is a run or holds runs. A run named twice counts once."""
    found = (each for folder in folders for run in _runs_in(folder) for each in run.attempts())
    if not (attempts := {attempt_id(each.result): each for each in found}):
        raise SingularityError("These runs hold no result. Give a folder that `singularity eval run` made.")
    return list(attempts.values())


def _runs_in(folder: Path) -> Iterator[RunFolder]:
    if os.path.isfile(folder) and folder.name == RESULTS:
        folder = folder.parent
    for pattern in (RESULTS, f"*/{RESULTS}", f"*/*/{RESULTS}"):
        if found := sorted(folder.glob(pattern)):
            return (RunFolder(file.parent) for file in found)
    raise SingularityError(
        f"There is no {RESULTS} in {folder.resolve()}. Give a folder that `singularity eval run` made."
    )
