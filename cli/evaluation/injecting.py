"""What each task would be handed at its start, with no agent."""

import json
import shutil
import subprocess
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import Struct

from singularity.adapters.evaluation.homes import spend_in
from singularity.adapters.evaluation.runs import AttemptFolder
from singularity.adapters.home.home import Home
from singularity.cli.evaluation.bench import Bench
from singularity.domain.base.errors import SingularityError
from singularity.domain.evaluation.results import RunSpend

EVENT = "UserPromptSubmit"


class Injection(Struct, frozen=True):
    task: str
    text: str
    memory: RunSpend


def injections(bench: Bench) -> Iterator[Injection]:
    for task in bench.tasks:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch, bench.workspace.at(task.base):
            folder = AttemptFolder(Path(scratch))
            texts = [bench.setup.brief(task.prompt, bench.workspace.path, folder)]
            if settings := bench.setup.hooks(folder):
                texts += _said_by_hooks(bench, settings, task.prompt)
            injection = Injection(task.id, "\n\n".join(filter(None, texts)), spend_in(Home(folder.home)))
        yield injection


def _said_by_hooks(bench: Bench, settings: Any, prompt: str) -> list[str]:
    """Run the agent's prompt hooks concurrently, exactly as it would, and return what each says."""
    if not (shell := shutil.which("sh")):
        raise SingularityError("Hooks need `sh`, which is not on PATH. On Windows, run this in Git Bash.")
    folder, session = bench.workspace.path, str(uuid.uuid4())
    moment = {"hook_event_name": EVENT, "session_id": session, "transcript_path": "", "cwd": str(folder)}
    payload = json.dumps(moment | {"prompt": prompt}).encode()

    def said_by(handler: Any) -> str:
        command = [shell, "-c", handler["command"]]
        reply = subprocess.run(command, input=payload, capture_output=True, cwd=folder, env=bench.environment()).stdout
        return str(json.loads(reply)["hookSpecificOutput"]["additionalContext"]) if reply else ""

    with ThreadPoolExecutor() as pool:
        return list(pool.map(said_by, [handler for group in settings["hooks"][EVENT] for handler in group["hooks"]]))
