"""Commit subjects, paths, prompts and a folder's name are other people's text. No command lets it steer a terminal."""

import json
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.main import get_command

from singularity.cli.app import NAMES, app_of
from support.environment import module_environment
from support.evaluation import FakeAgent, proposal
from support.hostile import BROKEN, MARKUP, OBEYED, REGISTRY, RICH, TASK, TEXT, hostile_memory
from support.model import FakeClaude, reading, step
from support.pages import two_setups
from support.terminal import on_a_terminal

# In an order in which each has something to print. Words in capitals are filled in.
SHOWING = (
    "status",
    "learn --history --past",
    "recall TASK",
    "review --base HEAD~1",
    "remember TEXT --on TEXT",
    "backtest --rounds 1",
    "stats",
    "why WORKFLOW",
    "why PITFALL",
    "workflows edit WORKFLOW --print",
    "report --output PAGE",
    "search exporter",
    "traces SESSION",
    "record list",
    "record show RECORD",
    "record session SESSION",
    "workflows show",
    "workflows candidates",
    "workflows handover TASK",
    "workflows evolve --dry-run",
    "workflows common --task RECORD --task OTHER --dry-run",
    "workflows cues",
    "workflows finish",
    "workflows build --fresh",
    "memory build",
    "memory show",
    "memory replay",
    "memory triggers",
    "memory candidates",
    "handover TASK",
    "workflows diff 1",
    "skills write",
    "tag",
    "log",
    "audit",
    "rebuild",
    "export EXPORT",
    "import EXPORT",
    "hooks install --scope local",
    "hooks status",
    "hooks uninstall --scope local",
    "setup --yes --no-background",
    "eval report RUNS --baseline no-memory",
    "eval run SUITE --dry-run --claude AGENT --runs ATTEMPTS",
    "eval run SUITE --setup graph --memory STORE --claude AGENT --runs ATTEMPTS --priority normal",
    "eval learn SUITE ATTEMPTS --setup saved-scripts --memory STORE",
    "eval inject SUITE --setup saved-scripts --memory STORE --claude AGENT",
    "graph show STORE",
    "record import ATTEMPTS",
    "record annotate RECORD",
    "workflows restore 1",
    "workflows retire PITFALL",
    "retire PITFALL --undo",
    "workflows add --file DRAFT",
    "share",
    "forget --record RECORD --yes",
    "uninstall",
)
REFUSING = (
    "why TEXT",
    "record show TEXT",
    "workflows show TEXT",
    "workflows edit TEXT",
    "workflows add --file TEXT",
    "traces TEXT",
    "log --type TEXT",
    "status --repo TEXT",
    "search x --type TEXT",
    "eval report TEXT",
    "TEXT",
)
# `sync` needs a server, and prints what `import` does. `mcp` talks to a program. The others print no learned text.
ELSEWHERE = {"sync", "mcp", "demo", "completion", "hooks print"}


@pytest.fixture(scope="module")
def hostile(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hostile")
    with module_environment(folder) as variables:
        product, session = hostile_memory(folder)
        FakeClaude(reading(kind=TEXT, steps=[step(TEXT, "requested", BROKEN)]))
        memory, (newest, older, *_) = product.json("workflows", "show"), product.json("record", "list")["records"]
    draft = folder / "draft.toml"
    draft.write_text(f'name = {json.dumps(RICH)}\ncues = ["stack"]\nsteps = ["run make up"]\n')
    words = {
        "TASK": TASK,
        "TEXT": TEXT,
        "SESSION": session.session,
        "RECORD": newest["id"],
        "OTHER": older["id"],
        "WORKFLOW": memory["workflows"][0]["id"],
        "PITFALL": memory["habits"]["calls"]["pitfalls"][0]["id"],
        "PAGE": folder / "report.html",
        "EXPORT": folder / "memory.jsonl",
        "DRAFT": draft,
        "STORE": folder / "store",
        "ATTEMPTS": folder / "attempts",
        **suite_and_agent(folder, product.folder),
        "RUNS": two_setups(folder / "runs", tasks=[TEXT], setup=TEXT),
    }
    return SimpleNamespace(product=product, variables=variables, words=words)


def suite_and_agent(folder, repository):
    repository.clone(folder / "source")
    task = {"id": "a", "family": TEXT, "base": repository.head, "prompt": TASK, "checks": ["true"]}
    lines = ['name = "s"', 'repository = "source"', "[[tasks]]"]
    (folder / "suite.toml").write_text("\n".join([*lines, *(f"{k} = {json.dumps(v)}" for k, v in task.items())]))
    steps = [proposal(TEXT, TEXT, how=TEXT, avoid=[TEXT], files=[REGISTRY, BROKEN])]
    agent = FakeAgent(folder)
    agent.does('for file in docs/* app/*; do echo x >>"$file"; done', structured_output={"changes": steps})
    return {"SUITE": folder / "suite.toml", "AGENT": agent.path}


@pytest.fixture
def run(hostile, monkeypatch):
    for name, value in hostile.variables.items():
        monkeypatch.setenv(name, value)
    return lambda line: hostile.product.run(*(hostile.words.get(word, word) for word in shlex.split(line)))


def obeyed_in(printed):
    return [printed[max(found.start() - 40, 0) : found.end()] for found in OBEYED.finditer(printed)][:2]


def test_markup_is_printed_as_it_was_written(run):
    for line in ("record show RECORD", "workflows show", "search loud", "record list"):
        assert MARKUP[:40] in run(line).stdout, line
    assert RICH in run("record show RECORD").stdout


def test_on_a_terminal_the_only_escapes_are_our_own_colours_and_bars(run, hostile):
    root = Path(hostile.product.folder.root)
    for arguments in (["search", "loud", "title"], ["backtest", "--rounds", "1", "--sessions", "0"]):
        status, screen = on_a_terminal(arguments, root)
        assert status == 0 and "\x1b[" in screen
        assert not [each for each in ("\x1b[2J", "\x1b]", "\x07", "\x9b", "\x08", "\u202e") if each in screen]


def test_no_command_prints_what_a_terminal_would_obey(run):
    """One test, since the later commands change the memory that all of them share."""
    found = {}
    for line in (f"{command}{form}" for command in SHOWING for form in ("", " --json")):
        result = run(line)
        is_repeated_change = line.endswith("--json") and line.startswith(("forget", "workflows re", "retire"))
        failure = [] if result.status == 0 or is_repeated_change else [result.stderr]
        found[line] = failure or obeyed_in(f"{result.stdout}\n{result.stderr}")
    for line in REFUSING:
        found[line] = obeyed_in((result := run(line)).stderr.replace("\n", " "))  # it quotes what the user typed
        assert result.status != 0 and "unexpected" not in result.stderr, (line, result)
    assert not any(found.values()), "\n".join(f"{line}: {texts}" for line, texts in found.items() if texts)


def test_no_command_is_left_out():
    def leaves(command, name=""):
        children = getattr(command, "commands", {})
        return [leaf for word in children for leaf in leaves(children[word], f"{name} {word}")] or [name.strip()]

    untried = {
        name
        for name in leaves(get_command(app_of(NAMES)))
        if not any(f"{line} ".startswith(f"{name} ") for line in SHOWING)
    }
    assert untried == ELSEWHERE
