"""Histories and sessions of any size."""

import itertools
import json
import random
import shutil
import string
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench import MEGABYTE, Bench
from support.transcripts import Transcript

VERBS = ("Add", "Fix", "Remove", "Speed up", "Rename")
NOUNS = "keyboard focus menu export cache parser theme upload search layout undo font"
PARTS = 200
TESTED = 0.5  # of the commits also edit their part's test
SESSIONS = 3  # enough to teach a finish, a saying and two pitfalls, one about the machine, for hooks to consult
SAYING = "Never edit NOTICE.txt by hand."
REPLAYED = 16  # commits: as many as a prompt looks at
SIGNATURE = ("-c", "user.name=bench", "-c", "user.email=bench@example.invalid")
WRONG, RIGHT, ERROR, GREEN = "vitest run", "npx vitest run", "sh: 1: vitest: not found", "Tests  12 passed (12)"


def repository(bench: Bench, name: str, commits: int) -> Path:
    folder = bench.folder / name
    bench.run("git", "init", "--quiet", "--initial-branch=main", folder)
    bench.run("git", "-C", folder, "fast-import", "--quiet", stdin=b"".join(_commits(name, commits)))
    return folder


def add_commit(bench: Bench, repository: Path) -> None:
    """Add a commit to a made-up history."""
    number = int(bench.git(repository, "rev-list", "--count", "HEAD"))
    commit = _commit(random.Random(number), number, parent="from refs/heads/main^0")
    bench.run("git", "-C", repository, "fast-import", "--quiet", stdin=commit)


def with_many_files(bench: Bench, original: Path, files: int) -> Path:
    """Return a clone that was filled up to that many tracked files a while ago, with the same latest commits."""
    folder, chance, nouns = bench.folder / "large", random.Random(files), NOUNS.split()
    bench.run("git", "clone", "--quiet", "--shared", "--no-checkout", original, folder)
    commits = bench.git(folder, "rev-list", "--first-parent", f"--max-count={REPLAYED + 1}", "HEAD").split()[::-1]
    lines = ["blob\nmark :1\ndata 11\nexport {};\n", _heading(0, "Add the services", "refs/heads/large")]
    lines.append(f"from {commits[0]}")
    for number in range(files - len(bench.git(folder, "ls-tree", "-r", "HEAD").split("\n"))):
        name = "".join(chance.choices(string.ascii_lowercase, k=8))
        lines.append(f"M 644 :1 services/{number // 500}/src/{nouns[number // 50 % 10]}/{name}.ts")
    bench.run("git", "-C", folder, "fast-import", "--quiet", stdin="\n".join([*lines, ""]).encode())
    top, services = "large", bench.git(folder, "ls-tree", "large", "services")
    for commit in commits[1:]:
        entries = f"{bench.git(folder, 'ls-tree', commit)}\n{services}\n".encode()
        tree = bench.run("git", "-C", folder, "mktree", "--missing", stdin=entries).printed.decode().strip()
        message = bench.git(folder, "log", "-1", "--format=%s", commit)
        top = bench.git(folder, *SIGNATURE, "commit-tree", "-p", top, "-m", message, tree)
    bench.git(folder, "reset", "--quiet", top)
    shutil.copytree(original, folder, symlinks=True, ignore=shutil.ignore_patterns(".git"), dirs_exist_ok=True)
    bench.git(folder, "restore", "services")
    return folder


def install_sessions(bench: Bench, root: Path, task: str, edited: str) -> None:
    for _ in range(SESSIONS):
        install_session(bench, root, task, edited)


def install_session(bench: Bench, root: Path, task: str, edited: str) -> Path:
    session = Transcript(root, at=time.time()).prompt(f"{task}. {SAYING}").edit(edited, "a", "b")
    session.shell("python build.py", "sh: 1: python: not found", exit_code=127).shell("python3 build.py")
    return session.shell(WRONG, ERROR, exit_code=127).shell(RIGHT, GREEN).install(bench.folder)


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
    return (_commit(chance, number) for number in range(size + 1))


def _commit(chance: random.Random, number: int, parent: str = "") -> bytes:
    subject = f"{chance.choice(VERBS)} {' '.join(chance.sample(NOUNS.split(), 3))} {number}"
    lines = [_heading(number, subject), *filter(None, [parent])]
    for part in [chance.randrange(PARTS)] if number else range(PARTS):
        text = f"def part{part}():\n    return {chance.getrandbits(64)}\n"
        for folder in ("src", "tests") if not number or chance.random() < TESTED else ("src",):
            lines.append(f"M 644 inline {folder}/{part % 20}/part{part}.py\ndata {len(text)}\n{text}")
    return "\n".join([*lines, ""]).encode()


def _heading(number: int, subject: str, branch: str = "refs/heads/main") -> str:
    committer = f"committer bench <bench@example.invalid> {1_600_000_000 + number * 60} +0000"
    return f"commit {branch}\n{committer}\ndata {len(subject)}\n{subject}"
