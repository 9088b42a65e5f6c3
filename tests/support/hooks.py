"""Claude Code's side of the hooks: the payloads that it sends, and the text that it gets back."""

import gc
import io
import json
import os
import subprocess
import sys
import uuid
import warnings
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

from singularity.adapters.home.home import Home
from singularity.cli import hook
from singularity.domain.settings.command import HookCommand
from support.repository import Repository


def hook_line(interpreter: str = sys.executable) -> str:
    """What `hooks install` writes."""
    return HookCommand(interpreter=interpreter, agent="claude", home=os.environ["SINGULARITY_HOME"]).line()


def start_hook(line: str = "", **variables: str) -> subprocess.Popen[bytes]:
    pipe = subprocess.PIPE
    command = ["sh", "-c", line or hook_line()]
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=os.environ | variables)


def run_hook(stdin: bytes, line: str = "", **variables: str) -> str:
    """As a process, which must exit with 0 and keep stderr empty."""
    process = start_hook(line, **variables)
    printed, errors = process.communicate(stdin)
    assert (process.returncode, errors) == (0, b"")
    return text_in(printed)


def text_in(printed: bytes | str) -> str:
    if not printed:
        return ""
    reply = json.loads(printed)
    return reply["reason"] if "decision" in reply else reply["hookSpecificOutput"]["additionalContext"]


class Live:
    """One live session. Each method is a moment, and returns what the hook said.

    The hook runs in this process, where it must not fail, unless `variables` are given for a process of its own.
    """

    def __init__(self, where: Repository | Path, session: str = "", transcript: Path | str = "", **variables: str):
        self.cwd = where.root if isinstance(where, Repository) else where
        self.session, self.transcript, self.variables = session or str(uuid.uuid4()), transcript, variables

    def start(self, source: str = "startup") -> str:
        return self.send("SessionStart", source=source)

    def prompt(self, text: str) -> str:
        return self.send("UserPromptSubmit", prompt=text)

    def shell(self, command: str, output: str = "", **fields: object) -> str:
        return self.tool("Bash", {"command": command}, {"stdout": output}, **fields)

    def fail(self, command: str, output: str) -> str:
        given = {"command": command}
        return self.send("PostToolUseFailure", tool_name="Bash", tool_input=given, error=f"Exit code 1\n{output}")

    def edit(self, path: str, old: str = "a", new: str = "b", **fields: object) -> str:
        return self.tool("Edit", {"file_path": str(self.cwd / path), "old_string": old, "new_string": new}, **fields)

    def tool(self, name: str, given: dict, response: dict | None = None, **fields: object) -> str:
        return self.send("PostToolUse", tool_name=name, tool_input=given, tool_response=response or {}, **fields)

    def stop(self, says: str = "Done.", *, again: bool = False) -> str:
        return self.send("Stop", last_assistant_message=says, stop_hook_active=again)

    def end(self) -> str:
        return self.send("SessionEnd", reason="other")

    def payload(self, event: str, **fields: object) -> bytes:
        common = {"session_id": self.session, "transcript_path": str(self.transcript), "cwd": str(self.cwd)}
        return json.dumps(common | {"hook_event_name": event} | fields, ensure_ascii=False).encode()

    def send(self, event: str, **fields: object) -> str:
        payload = self.payload(event, **fields)
        if self.variables:
            return run_hook(payload, **self.variables)
        with (
            patch.object(sys, "argv", ["-c", "claude"]),
            patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(payload))),
            redirect_stdout(io.StringIO()) as printed,
            warnings.catch_warnings(action="ignore", category=ResourceWarning),  # a hook leaves closing to its exit
        ):
            hook.main()
        gc.unfreeze()
        gc.enable()
        failure = Path(Home().hook_failure_file())
        assert not failure.exists(), failure.read_text()
        return text_in(printed.getvalue())
