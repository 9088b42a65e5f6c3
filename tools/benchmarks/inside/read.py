"""`ROUNDS TRANSCRIPT...`: the wall and CPU time of reading them, and of only parsing their lines, as JSON."""

import json
import sys
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

from singularity.adapters.transcripts import read
from singularity.domain.base.errors import SingularityError


def files_of(transcript: Path) -> list[Path]:
    return [transcript, *transcript.with_suffix("").glob("subagents/**/*.jsonl")]


def parse(transcript: Path) -> None:
    for path in files_of(transcript):
        with path.open("rb", buffering=1 << 16) as file:
            for line in file:
                try:  # noqa: SIM105, for `suppress` would slow the baseline
                    json.loads(line)
                except ValueError:
                    pass


def is_transcript(path: Path) -> bool:
    with suppress(SingularityError):
        return bool(read(path))
    return False


def main(rounds: int, paths: list[Path]) -> None:
    if not (transcripts := list(filter(is_transcript, paths))):
        sys.exit("None of these files is a transcript.")
    ways = {"read": lambda path: deque(read(path), maxlen=0), "json.loads": parse}
    costs = {name: [[0.0, 0.0] for _ in range(rounds)] for name in ways}
    for number in range(rounds):
        for transcript in transcripts:
            for name, way in ways.items():
                wall, cpu = time.perf_counter(), time.process_time()
                way(transcript)
                costs[name][number][0] += time.perf_counter() - wall
                costs[name][number][1] += time.process_time() - cpu
    print(json.dumps(costs | {"bytes": sum(path.stat().st_size for each in transcripts for path in files_of(each))}))


main(int(sys.argv[1]), list(map(Path, sys.argv[2:])))
