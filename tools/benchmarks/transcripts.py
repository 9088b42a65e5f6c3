"""Reading transcripts."""

import json
from argparse import Namespace
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from benchmarks import made_up
from benchmarks.bench import MEGABYTE, Bench, Cost
from benchmarks.figures import Figure, ratio

READING_LIMIT = 1.5  # times `json.loads` of each line
MEMORY_LIMIT = 200  # MB
ROUNDS = 3


def reading(bench: Bench, options: Namespace) -> Iterator[Figure]:
    sources = {"a made-up transcript": [_long_transcript(bench, options.megabytes)[0]]}
    if options.transcripts:
        every = options.transcripts.rglob("*.jsonl")
        sources["real transcripts"] = sorted(path for path in every if "subagents" not in path.parts)
    for name, paths in sources.items():
        found = json.loads(bench.script("read.py", ROUNDS, *paths).printed)
        ours, plain = ([Cost(*each) for each in found[key]] for key in ("read", "json.loads"))
        yield ratio(f"reading {name}", ours, plain, READING_LIMIT, f"{found['bytes'] / MEGABYTE:.0f} MB")


def reading_memory(bench: Bench, options: Namespace) -> Iterator[Figure]:
    path, repository = _long_transcript(bench, options.megabytes)
    for command in (["traces"], ["record", "session", "--repo", repository]):
        cost = bench.run(bench.program, *command, path, "--home", bench.folder / "recorded")
        remark = f"{options.megabytes} MB in {cost.wall:.0f} s"
        yield Figure(f"MB at the peak of `{' '.join(command[:2])}`", cost.megabytes, MEMORY_LIMIT, remark=remark)


@cache
def _long_transcript(bench: Bench, megabytes: int) -> tuple[Path, Path]:
    """With the repository that it happened in."""
    path, repository = bench.folder / "long.jsonl", made_up.repository(bench, "long", 1)
    made_up.long_transcript(path, repository, megabytes)
    return path, repository
