"""The wheel, installed in a scratch folder, and the cost of a process run there."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ("domain", "projections", "adapters", "cli")
MEGABYTE = 1_000_000
WEIGHING = 0.2  # seconds between looks at a family of processes


class Cost(NamedTuple):
    wall: float
    cpu: float  # with that of its children, such as git
    megabytes: float = 0.0
    printed: bytes = b""


class Bench:
    """Its folder is also the user's home, and nothing of the caller's environment but PATH gets in."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python, self.program = folder / "env/bin/python", folder / "env/bin/singularity"
        self._environment = {"HOME": str(folder), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}

    def install(self) -> None:
        source = self.folder / "source"  # a copy, because a build leaves files behind
        for name in SOURCES:
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
        for name in ("pyproject.toml", "README.md"):
            shutil.copy(ROOT / name, source)
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", self.folder / "env"], check=True)
        pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", self.folder, source], check=True)
        install = ["install", "--constraint", ROOT / "tools/constraints.txt", *self.folder.glob("*.whl")]
        subprocess.run([*pip, "--python", self.python, *install], check=True)

    def run(self, *command: object, stdin: bytes = b"", heard: bool = True, weighed: bool = False) -> Cost:
        """Unless `heard`, what it prints is thrown away unread. `weighed` takes the peak of all its processes."""
        words, output = list(map(str, command)), subprocess.PIPE if heard else subprocess.DEVNULL
        began = time.perf_counter()
        with (
            subprocess.Popen(words, stdin=subprocess.PIPE, stdout=output, cwd=self.folder, env=self._environment) as it,
            _weighing(it.pid) if weighed else nullcontext([]) as weights,
        ):
            it.stdin.write(stdin)
            it.stdin.close()
            printed = it.stdout.read() if heard else b""
            _, status, usage = os.wait4(it.pid, 0)
            wall = time.perf_counter() - began
        if status:
            sys.exit(f"{shlex.join(words)} failed.")
        largest = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        return Cost(wall, usage.ru_utime + usage.ru_stime, max([largest, *weights]) / MEGABYTE, printed)

    def json(self, *arguments: object) -> Any:
        return json.loads(self.run(self.program, *arguments, "--json").printed)

    def git(self, repository: Path, *arguments: object) -> str:
        return self.run("git", "-C", repository, *arguments).printed.decode().strip()

    def script(self, name: str, *arguments: object) -> Cost:
        """One of those in `inside/`, which use the installed program as a library."""
        return self.run(self.python, "-I", Path(__file__).with_name("inside") / name, *arguments)

    def bare_python(self) -> Cost:
        return self.run(self.python, "-c", "pass")


def in_turns(rounds: int, *calls: Callable[[], Cost]) -> list[list[Cost]]:
    """Each call's costs. They take turns, so that all meet the same weather; a first round warms the caches."""
    return list(map(list, zip(*[[call() for call in calls] for _ in range(rounds + 1)][1:], strict=True)))


@contextmanager
def _weighing(pid: int) -> Iterator[list[int]]:
    weights, ended, parent = [], threading.Event(), psutil.Process(pid)

    def watch() -> None:
        while not ended.wait(WEIGHING):
            with suppress(psutil.Error):
                weights.append(sum(map(_weight, [parent, *parent.children(recursive=True)])))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield weights
    finally:
        ended.set()


def _weight(process: psutil.Process) -> int:
    """Pages that several processes share count once, where the system can tell."""
    return process.memory_full_info().pss if psutil.LINUX else process.memory_info().rss
