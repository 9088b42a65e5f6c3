"""Running a real client, installed by `tools/test --agents`, against a scripted model."""

import os
import shutil
import signal
import subprocess
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from singularity.adapters.transcripts import discover
from support.clients.script import Turn
from support.clients.server import Api, ScriptedModel
from support.environment import OUTSIDE

INSTALLED = Path(__file__).parents[3] / ".cache/agents/node_modules/.bin"
UNPACKED = INSTALLED.parents[1] / "unpacked"  # by a client that would else unpack itself in every scratch home
NODE = shutil.which("node", path=OUTSIDE.get("PATH"))
MADE_UP_KEY = "made-up"
PATIENCE = 180  # seconds for one process


@dataclass(frozen=True)
class Session:
    id: str
    transcript: Path
    turns: list[list[dict]]  # for each turn, the bodies of its requests to the model

    @property
    def requests(self) -> list[dict]:
        return [request for turn in self.turns for request in turn]

    def sent(self, turn: int | None = None) -> str:
        """All text that reached the model, or all during one turn. A request repeats the turns before it."""
        return text_of(self.requests if turn is None else self.turns[turn])


def text_of(value: object) -> str:
    """Every string in a request, free of JSON's escapes."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return "\n".join(filter(None, map(text_of, value)))
    return value if isinstance(value, str) else ""


class Client:
    """An agent in a scratch home. Sessions that it runs share the home, and so its settings and transcripts."""

    name: ClassVar[str]
    api: ClassVar[Api]

    def __init__(self, environment: Mapping[str, str]):
        """`environment` is all that the client and its hooks will have, as from the fixture of that name."""
        assert (INSTALLED / self.name).exists(), "Run these tests with tools/test --agents."
        self.environment = dict(environment)
        self.home = Path(environment["HOME"])

    def run(self, folder: Path, *turns: Turn, arguments: Sequence[str] = ()) -> Session:
        """One new session in `folder`. It fails unless the client made every scripted call."""
        earlier = {found.path for found in discover(self.environment)}
        requests = []
        with ScriptedModel(self.api, folder) as model, self._session(folder, model.url, arguments) as say:
            for turn in turns:
                model.play(turn)
                start = len(model.requests)
                say(turn.prompt)
                assert not model.unplayed(), f"{self.name} stopped before {model.unplayed()}"
                requests.append(model.requests[start:])
        new = [found for found in discover(self.environment) if found.path not in earlier]
        assert new, f"{self.name} left no transcript"
        latest = max(new, key=lambda found: found.mtime)
        return Session(latest.session, latest.path, requests)

    def _session(self, folder: Path, url: str, arguments: Sequence[str]):
        """A context that gives a function, which sends one prompt and returns when the turn is over."""
        raise NotImplementedError

    @contextmanager
    def _process(self, arguments: Sequence[str], folder: Path, variables: Mapping[str, str]):
        """The client, talked to through pipes. It must exit with 0 once its input is closed."""
        with tempfile.TemporaryFile("w+") as errors, self._with_node() as path:
            process = subprocess.Popen(
                [INSTALLED / self.name, *arguments],
                cwd=folder,
                env={**self.environment, "PATH": path, **variables},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
                start_new_session=True,
            )
            watchdog = threading.Timer(PATIENCE, _kill, [process])
            watchdog.start()
            try:
                yield process
                printed, _ = process.communicate()
            except BaseException:
                _kill(process)
                raise
            finally:
                watchdog.cancel()
                errors.seek(0)
                print(errors.read())  # pytest shows it if the test fails
            assert process.returncode == 0, f"{self.name} exited with {process.returncode}: {printed}"

    @contextmanager
    def _with_node(self) -> Iterator[str]:
        """PATH with node alone added: the folder that it came from may hold an installed agent too."""
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "node").symlink_to(NODE)
            yield os.pathsep.join([self.environment["PATH"], folder])


def _kill(process: subprocess.Popen) -> None:
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
