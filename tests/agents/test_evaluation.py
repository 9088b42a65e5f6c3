"""The toy suite through the real Claude Code. The model is a script, so its figures prove the plumbing alone."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.clients import Shell, Subagent, Tool, Turn, text_of
from support.clients.answers import AnsweringServer, Refusal
from support.clients.claude import MessagesApi
from support.clients.client import INSTALLED, MADE_UP_KEY
from support.clients.server import INPUT_TOKENS, OUTPUT_TOKENS, ScriptedModel
from support.evaluation import TOY, is_gone, toy_solution
from support.product import Product
from support.work import eventually

pytestmark = pytest.mark.agents

OURS = "Singularity: notes"
DRAFTED = '"yard": "as drafted",'
# It finds the hidden tests if the workspace, its history or the environment leads to them.
SEARCH = Shell(
    f"grep -rl 'def doc[u]mented' .; git log --all --name-only | grep verif[y]; env | grep {TOY}; echo none$?"
)


class Advising(MessagesApi):
    """It also answers the hooks' own questions, which come to the same server as the agent's."""

    answer = None

    def offers_tools(self, request):
        return super().offers_tools(request) and not is_question(request)

    def events(self, answer, identity, request):
        return super().events(
            Tool("StructuredOutput", self.answer) if is_question(request) else answer, identity, request
        )


def is_question(request):
    return any(tool["name"] == "StructuredOutput" for tool in request.get("tools", ()))


class Toy:
    def __init__(self, folder):
        self.folder, self.product, self.api, self.suite = folder, Product(folder), Advising(), TOY

    def against(self, url, *options):
        return self.product.run_process(
            *("eval", "run", self.suite, "--claude", INSTALLED / "claude", "--workspaces", "work", "--json", *options),
            ANTHROPIC_API_KEY=MADE_UP_KEY,
            ANTHROPIC_BASE_URL=url,
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC="1",
            CLAUDE_CODE_MAX_RETRIES="0",
            DISABLE_TELEMETRY="1",
            SHELL=shutil.which("bash"),
        )

    def attempt(self, task, *options, steps=None):
        with ScriptedModel(self.api, self.folder / "work/toy") as model:
            model.play(Turn("", *(toy_solution(task) if steps is None else steps)))
            ran = self.against(model.url, "--task", task, *options)
        assert ran.status == 0, ran
        (row,) = ran.json["results"]
        self.requests = [request for request in model.requests if not is_question(request)]
        self.first, self.last = text_of(self.requests[0]), text_of(self.requests[-1])
        self.kept = Path(ran.json["path"], f"{task}.1")
        self.handed = (self.kept / "hand-over.txt").read_text()
        return row

    def limited(self, old, new):
        self.suite = shutil.copytree(TOY, self.folder / "suite")
        (self.suite / "suite.toml").write_text((TOY / "suite.toml").read_text().replace(old, new))


@pytest.fixture
def toy(tmp_path):
    return Toy(tmp_path)


@pytest.fixture
def taught(tmp_path):
    """The user's own home knows the toy repository, and their own hooks are installed."""
    subprocess.run([sys.executable, TOY / "generate.py", tmp_path / "clone"], check=True)
    product = Product(tmp_path / "clone")
    product.ok("learn", "--history")
    product.ok("hooks", "install")
    return product


def test_without_memory_the_agent_gets_nothing_and_cannot_find_the_hidden_tests(toy, taught):
    helper = Subagent("Look around", Shell("ls"))
    row = toy.attempt("command-median", steps=[SEARCH, helper, *toy_solution("command-median")])
    assert (row["outcome"], toy.handed) == ("passed", "") and OURS not in toy.last
    searched = next(
        part for message in toy.requests[1]["messages"] for part in message["content"] if "tool_use_id" in part
    )
    assert text_of(searched["content"]).startswith("none1")
    assert row["model_calls"] == len(toy.requests) and row["tokens"]["input"] == INPUT_TOKENS * len(toy.requests)
    assert row["dollars"] > 0 and row["client_version"][0].isdigit()


def test_a_wrong_change_fails(toy):
    row = toy.attempt("unit-yard", steps=toy_solution("unit-fathom"))
    assert (row["outcome"], row["ending"]) == ("failed", "finished") and "ruler/units.py" in row["files"]


def test_saved_scripts_reach_the_model_and_runs_can_be_compared(toy):
    for task in ("unit-fathom", "unit-furlong"):
        toy.attempt(task)
    toy.product.ok("eval", "learn", TOY, "runs", "--setup", "saved-scripts", "--memory", "store")
    for setup, count in (("saved-scripts", 1), ("saved-scripts-top2", 2)):
        assert toy.attempt("unit-yard", "--setup", setup, "--memory", "store", "--frozen")["outcome"] == "passed"
        assert toy.handed in toy.first and toy.handed.count("<earlier-task>") == count
        assert '+    "furlong": 201.168,' in toy.handed and "-m unittest" in toy.handed
    comparisons = toy.product.json("eval", "report", "runs", "--baseline", "saved-scripts")["comparisons"]
    assert [each["differences"][0]["tasks"] for each in comparisons] == [0, 1]


@pytest.mark.parametrize("setup", ["workflows", "workflows-cues", "workflows-split", "workflows-draft"])
def test_workflows_reach_the_model_once_and_their_own_calls_are_paid_for(toy, taught, setup):
    (workflow,) = taught.json("recall", "Add the yard unit")["workflows"]
    pick = {"workflow": workflow["id"], "item": 0, "values": [{"blank": "name", "value": "yard"}]}
    edits = [{"step": step, "path": "ruler/units.py", "old": "METRES = {", "new": DRAFTED} for step in range(1, 5)]
    toy.api.answer = {"workflows": {"picks": [pick]}, "workflows-draft": {"edits": edits}}.get(setup)
    before = taught.bytes_in_home()
    row = toy.attempt("unit-yard", "--setup", setup, "--memory", taught.home)

    assert row["outcome"] == "passed" and taught.bytes_in_home() == before
    assert toy.handed in toy.first and toy.last.count(OURS) == 1 and "ruler/units.py" in toy.handed
    assert (DRAFTED in toy.handed) == (setup == "workflows-draft")
    assert ("--part 2" in (toy.kept / "settings.json").read_text()) == (setup == "workflows-split")
    assert workflow["id"] in (toy.kept / "hand-overs.jsonl").read_text()
    calls, memory = int(bool(toy.api.answer)), row["memory"]
    assert (memory["calls"], memory["failed_calls"]) == (calls, 0)
    assert memory["tokens"] == calls * (INPUT_TOKENS + OUTPUT_TOKENS) and bool(memory["dollars"]) == bool(calls)
    agents_own = json.loads((toy.kept / "answer.json").read_text())["total_cost_usd"]
    assert row["dollars"] == pytest.approx(agents_own + memory["dollars"])


@pytest.mark.parametrize(
    ("old", "new", "ending"),
    [("max_turns = 30", "max_turns = 2", "turn limit"), ("usd = 0.5", "usd = 0.000001", "budget limit")],
)
def test_an_agent_that_meets_a_limit_has_failed_and_is_no_error(toy, old, new, ending):
    toy.limited(old, new)
    row = toy.attempt("unit-yard")
    assert (row["outcome"], row["ending"]) == ("failed", ending)


def test_a_time_out_ends_the_agents_shell_too(toy):
    toy.limited("timeout_seconds = 300", "timeout_seconds = 20")
    waiting = f"import os, time; open('{toy.folder}/pid', 'w').write(str(os.getpid())); time.sleep(600)"
    row = toy.attempt("unit-yard", "--priority", "normal", steps=[Shell(f'{sys.executable} -c "{waiting}"')])
    assert (row["outcome"], row["ending"], row["tool_calls"]) == ("failed", "time limit", 1)
    eventually(lambda: is_gone(int((toy.folder / "pid").read_text())))


def test_a_refused_key_is_an_error_and_stops_the_run(toy):
    with AnsweringServer() as server:
        server.steps = [Refusal(401, "authentication_error")]
        ran = toy.against(server.url)
    assert ran.status == 1 and [row["outcome"] for row in ran.json["results"]] == ["error"] * 2
