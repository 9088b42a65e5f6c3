"""A repository with a history and sessions, and homes in which they wait to be learned."""

import itertools
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from faulting import processes, promises
from faulting.processes import Preparation
from faulting.promises import Event, require
from support.hooks import Live, hook_line, text_in
from support.product import Product, Result
from support.repository import Repository, start_exporters
from support.work import TASK, install, whole_session

COMMITS = 60  # more than are logged in one batch
LEARN = ("learn", "--history")


class World:
    """`learned` knows the first commits. Homes that begin as it, or empty, must end as one that was left in peace."""

    def __init__(self, top: Path, mount: str) -> None:
        self.top, self.mount, self._numbers = top, mount, itertools.count(1)
        self.repository = start_exporters(Repository.create(top / "reports"))
        self.learned = top / "learned"
        for command in (LEARN, ("tag", "stable")):
            Product(self.repository).ok(*command, "--home", self.learned)
        for number in range(COMMITS):
            self.repository.commit(f"Tune limit {number}", {f"app/limits/part{number % 7}.py": f"MOST = {number}\n"})
        self.sessions = [self.session(name) for name in ("ini", "yaml", "toml")]
        self.answers = {"", Victim(self, self.learned).prompt(checked=False)}
        self.in_peace: dict[bool, Victim] = {}
        for empty in (False, True):
            home = self.in_peace[empty] = self.victim(empty=empty)
            began = time.monotonic()
            home.must(*LEARN, prepare=processes.before_each_write(lambda n: os.write(2, b"%d\n" % n)))
            self.seconds, self.writes = time.monotonic() - began, int(home.last.stderr.split()[-1])
            self.answers.add(home.prompt(checked=False))
            self.answers.add(self._answer_before_the_lexicon(home.home, had_one=not empty))

    def _answer_before_the_lexicon(self, home: Path, *, had_one: bool) -> str:
        """A round writes the recall file and then the lexicon. In between, new memory has the earlier lexicon."""
        between = shutil.copytree(home, self.top / f"between-{next(self._numbers)}")
        (lexicon,) = between.glob("cache/*/recall/*.lexicon")
        lexicon.unlink()
        if had_one:
            shutil.copy(self.learned / lexicon.relative_to(between), lexicon)
        return Victim(self, between).prompt(checked=False)

    def session(self, name: str) -> Live:
        """One that has done its work, and is about to end."""
        transcript = whole_session(self.repository, name)
        return Live(self.repository, transcript.session, install(transcript))

    @contextmanager
    def for_a_while(self) -> Iterator[None]:
        """Commits that are made meanwhile are taken back."""
        head = self.repository.head
        try:
            yield
        finally:
            self.repository.git("reset", "--hard", head)

    def victim(self, *, empty: bool = False, within: Path | None = None) -> "Victim":
        victim = Victim(self, (within or self.top) / f"home-{next(self._numbers)}", empty=empty)
        if not empty:
            shutil.copytree(self.learned, victim.home)
            shutil.rmtree(victim.home / "tenants/default/spool")
        for session in self.sessions:
            victim.hook(session.payload("SessionEnd"))
        victim.seen = promises.events_in(victim.home)
        return victim


class Victim:
    """A home, with a note of all that it has acknowledged."""

    def __init__(self, world: World, home: Path, *, empty: bool = False) -> None:
        self.world, self.home, self._began_empty = world, home, empty
        self.seen: list[Event] = []  # whatever a reader could once see in its log
        self._handed_to: set[str] = set()
        self._lines: list[str] = []

    def run(self, *arguments: object, prepare: Preparation | None = None, kill_after: float = 0) -> Result:
        self.last = processes.run([*arguments, "--home", self.home], self.world.repository.root, prepare, kill_after)
        return self.last

    def must(self, *arguments: object, prepare: Preparation | None = None) -> None:
        require(not self.run(*arguments, prepare=prepare).status, f"{arguments} failed in {self.home}: {self.last}")

    def remember(self, prepare: Preparation | None = None) -> Result:
        line = f"Line {len(self._lines)}"
        if not self.run("remember", line, "--on", "commit", prepare=prepare).status:
            self._lines.append(line)
        return self.last

    def start_hook(self, prepare: Preparation | None = None) -> subprocess.Popen[bytes]:
        os.environ["SINGULARITY_HOME"], pipe = str(self.home), subprocess.PIPE
        return subprocess.Popen(hook_line(), shell=True, stdin=pipe, stdout=pipe, stderr=pipe, preexec_fn=prepare)

    def hook(self, payload: bytes, prepare: Preparation | None = None) -> str:
        process = self.start_hook(prepare)
        printed, errors = process.communicate(payload)
        require(not (process.returncode or errors), f"a hook in {self.home} gave {process.returncode}: {errors!r}")
        return text_in(printed)

    def prompt(self, prepare: Preparation | None = None, *, checked: bool = True, logged: bool = True) -> str:
        """A hook gives a whole hand-over of some version, or none. It speaks even where that cannot be `logged`."""
        session = Live(self.world.repository)
        text = self.hook(session.payload("UserPromptSubmit", prompt=TASK), prepare)
        require(not checked or text in self.world.answers, f"a hook in {self.home} said what no version says: {text}")
        self._handed_to.update([session.session] if text and logged else [])
        return text

    def check_log(self) -> None:
        events = promises.events_in(self.home)
        promises.none_lost(self.seen, events, self.home)
        promises.none_doubled(events, self.home)
        self.seen = events

    def check_recovery(self) -> None:
        """One ordinary `learn` makes it what it would have been without the fault."""
        self.must(*LEARN)
        self.check_log()
        in_peace = self.world.in_peace[self._began_empty]
        promises.learned_alike(self.seen, promises.events_in(in_peace.home), self.home)
        handed = {event["session"] for event in self.seen if event["type"].startswith("hand-over-given")}
        require(handed >= self._handed_to, f"{self.home} has lost a hand-over")
        shown = Product(self.world.repository).json("workflows", "show", "--home", self.home)
        require({line["text"] for line in shown["remembered"]} >= {*self._lines}, f"{self.home} has lost a line")
        require(self.prompt() == in_peace.prompt(), f"hooks in {self.home} do not give the new version")
        shutil.rmtree(self.home)
