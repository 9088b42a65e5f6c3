"""Suites, results and a `claude` that follows a shell script, for tests of the evaluation harness."""

import json
import sys
from pathlib import Path

import psutil

from singularity.domain.evaluation.results import Result
from singularity.domain.sessions.summary import TokenCounts
from support.clients import Create, Edit, Read, Shell

SUITES = Path(__file__).parents[2] / "suites"
TOY = SUITES / "toy"
DOLLARS = 0.25
SUCCESS = {"type": "result", "subtype": "success", "is_error": False, "total_cost_usd": DOLLARS}

AGENT = """
import json, os, subprocess, sys

if sys.argv[1] == "--version":
    sys.exit(print("1.2.3 (Claude Code)"))
told, prompt = json.load(open(sys.argv[0] + ".told")), sys.stdin.read()
if "--json-schema" in sys.argv:  # a question of memory's
    sys.exit(print(json.dumps(told["answer"])))
session = sys.argv[sys.argv.index("--session-id") + 1]
with open(sys.argv[0] + ".calls", "a") as calls:
    call = {"arguments": sys.argv[1:], "prompt": prompt, "environment": dict(os.environ), "nice": os.nice(0)}
    print(json.dumps(call), file=calls)
usage, use = {"input_tokens": 100, "output_tokens": 7}, {"type": "tool_use", "id": "t", "name": "Bash"}
messages = [
    ("assistant", {"id": "m", "model": "m", "usage": usage, "content": [use | {"input": {"command": "make check"}}]}),
    ("user", {"content": [{"type": "tool_result", "tool_use_id": "t", "content": "fine"}]}),
]
os.makedirs(folder := os.path.expanduser("~/.claude/projects/work"), exist_ok=True)
with open(f"{folder}/{session}.jsonl", "w") as transcript:
    for kind, message in messages:
        row = {"type": kind, "uuid": kind, "sessionId": session, "cwd": os.getcwd(), "message": message}
        print(json.dumps(row), file=transcript)
if subprocess.run(["sh", "-c", told["script"]], stdout=sys.stderr, env=os.environ | {"PROMPT": prompt}).returncode:
    told["answer"] |= {"is_error": True, "result": "Not logged in"}
print(json.dumps(told["answer"]))
"""


class FakeAgent:
    """It runs a script in the workspace, with $PROMPT set. If that fails, it says that it is not logged in."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "claude"
        self.path.write_text(f"#!{sys.executable} -IS\n{AGENT}")
        self.path.chmod(0o755)
        self.does("true")

    def does(self, script: str, **answer: object) -> None:
        self.path.with_suffix(".told").write_text(json.dumps({"script": script, "answer": SUCCESS | answer}))
        self.path.with_suffix(".calls").write_text("")

    @property
    def calls(self) -> list[dict]:
        return [json.loads(line) for line in self.path.with_suffix(".calls").read_text().splitlines()]


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def result(task="a", setup="no-memory", rep=1, tokens=100, **fields) -> Result:
    usual = {"suite": "s", "run": setup, "family": "f", "base": "b", "prompt": task, "outcome": "passed"}
    usual |= {"ending": "finished", "dollars": 1.0, "seconds": 10.0, "model_calls": 2, "tool_calls": 4, "model": "m"}
    usual |= {"client_version": "1", "session": "", "workspace": "/work", "at": 0.0, "handed_bytes": 1}
    return Result(task=task, setup=setup, rep=rep, tokens=TokenCounts(input=tokens), **usual | fields)


def proposal(name, when, **fields) -> dict:
    """A model's change to a graph."""
    return {"name": name, "when": when, "how": "", "avoid": [], "files": [], "commands": [], "after": []} | fields


TOY_UNITS = {"yard": ("yd", 0.9144), "fathom": ("ftm", 1.8288), "furlong": ("fur", 201.168)}
TOY_COMMANDS = {
    "shortest": ("min(lengths)", 1),
    "spread": ("max(lengths) - min(lengths)", 5),
    "median": ("(sorted(lengths)[len(lengths) // 2] + sorted(lengths)[(len(lengths) - 1) // 2]) / 2", 2),
}


def toy_solution(task: str) -> list:
    """A right change for a task of the toy suite, as a scripted model's steps."""
    family, name = task.split("-")
    if family == "unit":
        symbol, metres = TOY_UNITS[name]
        steps = [
            *_below("ruler/units.py", "METRES = {", f'    "{name}": {metres},'),
            *_below("ruler/symbols.py", "SYMBOLS = {", f'    "{symbol}": "{name}",'),
            *_below("README.md", "|---|---|", f"| {name} | {symbol} |"),
        ]
        claim = f'parse("1{symbol}"), {metres}'
    else:
        body, gives = TOY_COMMANDS[name]
        registry, imported = "ruler/commands/__init__.py", "from ruler.commands.mean import mean"
        steps = [
            Create(f"ruler/commands/{name}.py", f"def {name}(lengths):\n    return {body}\n"),
            *_below(registry, imported, f"from ruler.commands.{name} import {name}"),
            *_below(registry, "COMMANDS = {", f'    "{name}": {name},'),
            *_below("README.md", "- `mean`: their average", f"- `{name}`: their {name}"),
        ]
        claim = f'COMMANDS["{name}"]([1, 6, 2]), {gives}'
    case = f"    def test_{name}(self):\n        self.assertAlmostEqual({claim})\n"
    steps += _below(f"tests/test_{family}s.py", "class Cases(unittest.TestCase):", case)
    return [*steps, Shell(f"{sys.executable} -m unittest")]


def _below(path: str, line: str, added: str) -> list:
    return [Read(path), Edit(path, line, f"{line}\n{added}")]
