"""Histories and sessions of any size."""

import itertools
import json
import random
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench import MEGABYTE, Bench
from support.transcripts import Transcript

VERBS = ("Add", "Fix", "Remove", "Speed up", "Rename")
NOUNS = "keyboard focus menu export cache parser theme upload search layout undo font"
PARTS = 200
TESTED = 0.5  # of the commits also edit their part's test
SESSIONS = 3  # enough to teach a finish and two pitfalls, one about the machine, for hooks to consult
WRONG, RIGHT, ERROR, GREEN = "vitest run", "npx vitest run", "sh: 1: vitest: not found", "Tests  12 passed (12)"


def repository(bench: Bench, name: str, commits: int) -> Path:
    folder = bench.folder / name
    bench.run("git", "init", "--quiet", "--initial-branch=main", folder)
    bench.run("git", "-C", folder, "fast-import", "--quiet", stdin=b"".join(_commits(name, commits)))
    return folder


def install_sessions(bench: Bench, root: Path, task: str, edited: str) -> None:
    for _ in range(SESSIONS):
        session = Transcript(root, at=time.time()).prompt(task).edit(edited, "a", "b")
        session.shell("python build.py", "sh: 1: python: not found", exit_code=127).shell("python3 build.py")
        session.shell(WRONG, ERROR, exit_code=127).shell(RIGHT, GREEN).install(bench.folder)


def long_transcript(path: Path, root: Path, megabytes: int) -> None:
    session = Transcript(root, at=time.time())
    with path.open("w", encoding="utf-8") as file:
        for number in itertools.takewhile(lambda _: file.tell() < megabytes * MEGABYTE, itertools.count()):
            turn = Transcript(root, f"{session.session}-{number}", session.at).prompt(f"Fix bug {number}")
            turn.read(f"src/part{number % 300}.ts", "".join(f"{n}\tconst value{n} = {number};\n" for n in range(900)))
            turn.edit(f"src/part{number % 300}.ts", f"= {number}", f"= {number + 1}")
            turn.shell(WRONG, ERROR, exit_code=127).shell(RIGHT, "✓ one more case passes\n" * 300 + GREEN).say("Done.")
            file.writelines(json.dumps(row | {"sessionId": session.session}) + "\n" for row in turn.rows)
            session.at = turn.at


def _commits(seed: str, size: int) -> Iterator[bytes]:
    """For `git fast-import`: a root with all the parts, and `size` commits that each edit one."""
    chance = random.Random(seed)
    for number in range(size + 1):
        subject = f"{chance.choice(VERBS)} {' '.join(chance.sample(NOUNS.split(), 3))} {number}"
        lines = [f"commit refs/heads/main\ncommitter bench <bench@example.invalid> {1_600_000_000 + number * 60} +0000"]
        lines.append(f"data {len(subject)}\n{subject}")
        for part in [chance.randrange(PARTS)] if number else range(PARTS):
            text = f"def part{part}():\n    return {chance.getrandbits(64)}\n"
            for folder in ("src", "tests") if not number or chance.random() < TESTED else ("src",):
                lines.append(f"M 644 inline {folder}/{part % 20}/part{part}.py\ndata {len(text)}\n{text}")
        yield "\n".join([*lines, ""]).encode()
