"""Stand-ins for the model: one inside the process, and one that is a `claude` program."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from singularity.domain.llm.port import ModelError
from singularity.domain.llm.replies import misfit

PS = shutil.which("ps")
DOLLARS = 0.02  # what each of the program's answers claims to have cost
HANG = {"hang": True}  # it starts a child, and neither ever ends

PROGRAM = """
import fcntl, json, os, subprocess, sys, time

with open(sys.argv[0] + ".calls", "a+") as calls:
    fcntl.flock(calls, fcntl.LOCK_EX)
    calls.seek(0)
    script = json.load(open(sys.argv[0] + ".script"))
    step = script[min(len(calls.readlines()), len(script) - 1)]
    pids = [os.getpid()]
    if step.get("hang"):
        pids.append(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"]).pid)
    call = {"arguments": sys.argv[1:], "prompt": sys.stdin.read(), "environment": dict(os.environ), "pids": pids}
    print(json.dumps(call), file=calls)
if step.get("hang"):
    time.sleep(600)
print(json.dumps(step))
"""


class ScriptedAnswers:
    """A `Model`. Each answer is a dict, an exception to raise, or a function of the question."""

    def __init__(self, *answers):
        self.answers, self.questions = list(answers), []

    def ask(self, question):
        self.questions.append(question)
        if not self.answers:
            raise ModelError("The script has no more answers.")
        answer = self.answers.pop(0)
        if isinstance(answer, Exception):
            raise answer
        answer = answer(question) if callable(answer) else answer
        assert not misfit(answer, question.schema), misfit(answer, question.schema)
        return answer


def answering(answer, dollars=DOLLARS):
    usage = {"scripted": {"inputTokens": 100, "outputTokens": 7, "costUSD": dollars}}
    result = {"type": "result", "subtype": "success", "is_error": False, "result": ""}
    return result | {"structured_output": answer, "total_cost_usd": dollars, "modelUsage": usage}


def failing(message):
    return {"type": "result", "subtype": "success", "is_error": True, "result": message, "total_cost_usd": 0}


class FakeClaude:
    """A `claude` in `folder`, or else on the test's scratch PATH.

    Each step is an answer, `answering(...)`, `failing(...)` or HANG. The last one is repeated.
    """

    def __init__(self, *steps, folder=None):
        folder = Path(folder or os.environ["PATH"].split(os.pathsep)[0])
        assert folder.name == ".programs" or not (folder / "claude").exists(), "This is no scratch folder."
        self.path = folder / "claude"
        self.path.write_text(f"#!{sys.executable} -IS\n{PROGRAM}")
        self.path.chmod(0o755)
        self.play(*steps)

    def play(self, *steps):
        """Start again, with these."""
        script = [step if step is HANG or step.get("type") == "result" else answering(step) for step in steps]
        self.path.with_suffix(".script").write_text(json.dumps(script))
        self.path.with_suffix(".calls").write_text("")

    @property
    def calls(self):
        """Each with its `arguments`, `prompt`, `environment` and `pids`."""
        return [json.loads(line) for line in self.path.with_suffix(".calls").read_text().splitlines()]


def edits(*each):
    """An answer about workflows, from tuples of workflow, what, target and value."""
    return {"edits": [dict(zip(("workflow", "what", "target", "value"), edit, strict=True)) for edit in each]}


def reading(kind="add an exporter", steps=(), landmarks=(), lessons=()):
    """An answer about a record."""
    return {"kind": kind, "steps": list(steps), "landmarks": list(landmarks), "lessons": list(lessons)}


def step(name, need, *files, check=""):
    return {"name": name, "need": need, "files": list(files), "check": check}


def lesson(command, error, how, old="", new="", detour=1):
    return {"detour": detour, "command": command, "error": error, "how": how, "old": old, "new": new}


def is_running(pid):
    """A zombie is not: where nothing adopts orphans, one stays listed."""
    listed = subprocess.run([PS, "-o", "stat=", "-p", str(pid)], capture_output=True, text=True) if PS else None
    if listed:
        return listed.stdout.strip()[:1] not in ("", "Z")
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False
