"""Writing Claude Code transcripts for tests.

    session = Transcript(repository).prompt("Add a flag")
    session.edit("cli.py", "a = 1", "a = 2").shell("make test", "1 failed", exit_code=1).say("It fails.")
    path = session.install(home)  # or session.write(path)

The builder only writes rows: it changes no file in the repository and runs no command.
"""

import itertools
import json
import re
import uuid
from datetime import UTC, datetime
from pathlib import Path

START = 1_700_000_000.0
REFUSAL = "The user doesn't want to proceed with this tool use."
TOKENS = {"input_tokens": 10, "output_tokens": 5, "cache_creation_input_tokens": 100, "cache_read_input_tokens": 1000}
_sessions = itertools.count(1)


class Transcript:
    """Each row is one second after the last; set `at` to move the clock, and `cwd` to change folder."""

    def __init__(self, cwd: Path | str = "/repo", session: str = "", at: float = START):
        self.session = session or str(uuid.uuid5(uuid.NAMESPACE_OID, str(next(_sessions))))
        self.cwd, self.at = str(cwd), at
        self.rows: list[dict] = []
        self.subagents: dict[str, Transcript] = {}
        self._name = self.session
        self._common: dict = {}

    def prompt(self, text, **fields):
        return self.row("user", message={"role": "user", "content": text}, **fields)

    def say(self, text: str):
        return self.message({"type": "text", "text": text})

    def shell(self, command: str, output: str = "", *, exit_code: int = 0, commit: str = "", seconds: int = 0):
        """Unlike other results, this one comes `seconds` after its call."""
        identity = self.use("Bash", {"command": command})
        self.at += seconds - 1
        if exit_code:
            return self.result(identity, f"Exit code {exit_code}\n{output}", failed=True)
        details = {"stdout": output} | ({"gitOperation": {"commit": {"sha": commit}}} if commit else {})
        return self.result(identity, output, details=details)

    def read(self, path: str, output: str = "", **lines: int):
        return self.call("Read", {"file_path": self._path(path), **lines}, output)

    def search(self, pattern: str, output: str = ""):
        return self.call("Grep", {"pattern": pattern}, output)

    def edit(self, path: str, old: str, new: str, *, error: str = ""):
        arguments = {"file_path": self._path(path), "old_string": old, "new_string": new}
        return self.call("Edit", arguments, error or "Updated.", failed=bool(error))

    def create(self, path: str, text: str):
        return self.call("Write", {"file_path": self._path(path), "content": text}, details={"type": "create"})

    def refused(self, command: str):
        return self.call("Bash", {"command": command}, REFUSAL, failed=True)

    def hook_text(self, text: str):
        return self.row("attachment", attachment={"type": "hook_additional_context", "content": [text]})

    def subagent(self, task: str, work):
        """`work` is given the subagent's transcript, to fill."""
        identity, name = self.use("Agent", {"prompt": task}), f"a{len(self.subagents)}"
        child = self.subagents[name] = Transcript(self.cwd, self.session, self.at)
        child._name, child._common = f"{self.session}-{name}", {"isSidechain": True, "agentId": name}
        work(child.prompt(task))
        self.at = child.at
        return self.result(identity, "Finished.", details={"agentId": name})

    def call(self, tool: str, arguments: dict, output="", *, failed: bool = False, details=None):
        return self.result(self.use(tool, arguments), output, failed=failed, details=details)

    def use(self, tool: str, arguments: dict) -> str:
        """A call without its result. Returns its id."""
        identity = self._identity("toolu")
        self.message({"type": "tool_use", "id": identity, "name": tool, "input": arguments})
        return identity

    def result(self, identity: str, output="", *, failed: bool = False, details=None):
        block = {"type": "tool_result", "tool_use_id": identity, "content": output}
        extra = {} if details is None else {"toolUseResult": details}
        return self.prompt([block | {"is_error": True} if failed else block], **extra)

    def message(self, *blocks: dict, identity: str = "", model: str = "scripted", **tokens: int):
        message = {"id": identity or self._identity("msg"), "role": "assistant", "model": model}
        return self.row("assistant", message=message | {"content": list(blocks), "usage": TOKENS | tokens})

    def row(self, kind: str, **fields):
        self.at += 1
        row = {"type": kind, "uuid": self._identity("row"), "sessionId": self.session, "cwd": self.cwd}
        self.rows.append(row | {"timestamp": datetime.fromtimestamp(self.at, UTC).isoformat()} | self._common | fields)
        return self

    def text(self) -> str:
        return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in self.rows)

    def write(self, path: Path) -> Path:
        """Write to this file, or into this folder under the session's id."""
        path = path / f"{self.session}.jsonl" if path.is_dir() else path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.text().encode())
        for name, child in self.subagents.items():
            child.write(path.parent / path.stem / "subagents" / f"agent-{name}.jsonl")
        return path

    def install(self, home: Path | str) -> Path:
        """Write to where Claude Code keeps it in a user's home."""
        project = re.sub("[^A-Za-z0-9]", "-", self.rows[0]["cwd"])
        return self.write(Path(home, ".claude/projects", project, f"{self.session}.jsonl"))

    def _identity(self, prefix: str) -> str:
        return f"{prefix}_{self._name}_{len(self.rows)}"

    def _path(self, path: str) -> str:
        return str(Path(self.cwd, path))
