"""Asking the user's own Claude Code one question, with no tools, no hooks and no transcript."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from singularity.domain.llm.budget import LONGEST_ANSWER, ModelReply
from singularity.domain.llm.port import ModelQuestion
from singularity.domain.llm.replies import reply_to

ALONE = ("--safe-mode", "--tools", "", "--strict-mcp-config", "--disable-slash-commands", "--no-session-persistence")
VARIABLES = {
    "SINGULARITY_HOOKS": "off",  # should a client ever run them in spite of --safe-mode
    "CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1",
    "CLAUDE_CODE_MAX_OUTPUT_TOKENS": str(LONGEST_ANSWER),
    "CLAUDE_CODE_MAX_RETRIES": "1",  # or a refused key is tried for minutes
    "MAX_STRUCTURED_OUTPUT_RETRIES": "2",  # each is paid for
    "DISABLE_AUTOUPDATER": "1",
}
NESTED = "CLAUDECODE"  # set around a hook; some versions refuse to start under it


class ClaudeCode(NamedTuple):
    program: str  # a path, or a name on the environment's PATH
    model: str
    timeout: float
    environment: Mapping[str, str]

    def call(self, question: ModelQuestion) -> ModelReply:
        program = shutil.which(os.path.expanduser(self.program), path=self.environment.get("PATH", ""))
        if not program:
            hint = 'Install Claude Code, or give its path as "claude_program" in config.json.'
            return ModelReply(failure=f"`{self.program}` was not found. {hint}", dollars=0.0, started=False)
        command = [os.path.abspath(program), "-p", *ALONE, "--model", self.model, "--output-format", "json"]
        # On one line, because a line break ends the command where `claude` is a batch file.
        command += ["--system-prompt", " ".join(question.system.split()), "--json-schema", json.dumps(question.schema)]
        try:
            printed, complaint = self._run(command, question.prompt)
        except subprocess.TimeoutExpired:
            return ModelReply(failure=f"Claude Code did not answer within {self.timeout:g} seconds, and was ended.")
        except OSError as error:
            return ModelReply(failure=f"{program} could not be started: {error.strerror}.", dollars=0.0, started=False)
        return reply_to(question, printed, complaint)

    def _run(self, command: list[str], prompt: str) -> tuple[str, str]:
        """Run the client in an empty folder, so that no project's settings apply, and return stdout and stderr.

        The streams are files, as a stray child could hold a pipe open.
        """
        with (
            tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            tempfile.TemporaryFile() as stdin,
            tempfile.TemporaryFile() as stdout,
            tempfile.TemporaryFile() as stderr,
        ):
            stdin.write(prompt.encode(errors="replace"))
            stdin.seek(0)
            process = subprocess.Popen(
                command,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                cwd=folder,
                env={name: value for name, value in self.environment.items() if name != NESTED} | VARIABLES,
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
            try:
                process.wait(self.timeout)
            finally:
                _end_tree(process)
            stdout.seek(0)
            stderr.seek(0)
            return stdout.read().decode(errors="replace"), stderr.read().decode(errors="replace")


def _end_tree(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()
