"""The toy suite through the real Claude Code. The model is a script, so its figures prove the plumbing alone."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from singularity.cli.evaluation.setups import WITH_MEMORY
from support.clients import Read, Shell, Subagent, Tool, Turn, text_of
from support.clients.answers import AnsweringServer, Refusal
from support.clients.claude import MessagesApi
from support.clients.client import INSTALLED, MADE_UP_KEY
from support.clients.server import INPUT_TOKENS, OUTPUT_TOKENS, ScriptedModel
from support.evaluation import TOY, is_gone, proposal, toy_solution
from support.model import FakeClaude, reading, step
from support.product import Product
from support.work import eventually

pytestmark = pytest.mark.agents

OURS = "Singularity: notes"
LOOKED_UP = "ruler/__main__.py"
DRAFTED = '"yard": "as drafted",'
# It finds the hidden tests if the workspace, its history or the environment leads to them.
SEARCH = Shell(
    f"grep -rl 'def doc[u]mented' .; git log --all --name-only | grep verif[y]; env | grep {TOY}; echo none$?"
)


class Advising(MessagesApi):
    """It also answers memory's own questions, which come to the same server as the agent's."""

    answer = None

    def offers_tools(self, request):
        return super().offers_tools(request) and not is_question(request)

    def events(self, answer, identity, request):
        if is_question(request):
            answer = Tool("StructuredOutput", self.answer(request) if callable(self.answer) else self.answer)
        return super().events(answer, identity, request)


def is_question(request):
    return any(tool["name"] == "StructuredOutput" for tool in request.get("tools", ()))


class Toy:
    def __init__(self, folder):
        self.folder, self.product, self.api, self.suite = folder, Product(folder), Advising(), TOY

    def against(self, url, *options):
        return self.asking(url, "eval", "run", self.suite, "--workspaces", "work", *options)

    def asking(self, url, *arguments):
        return self.product.run_process(
            *(*arguments, "--claude", INSTALLED / "claude", "--json"),
            ANTHROPIC_API_KEY=MADE_UP_KEY,
            ANTHROPIC_BASE_URL=url,
            CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC="1",
            CLAUDE_CODE_MAX_RETRIES="0",
            DISABLE_TELEMETRY="1",
            SHELL=shutil.which("bash"),
        )

    def remembering(self, setup, memory, *options, answer=None, calls=0, task="unit-yard"):
        """The hand-over of an attempt that passed. It reached the model, and memory's own calls were paid for."""
        self.api.answer = answer
        steps = [Read(LOOKED_UP), *toy_solution(task)]
        row = self.attempt(task, "--setup", setup, "--memory", memory, *options, steps=steps)
        assert row["outcome"] == "passed" and self.handed and self.handed in self.first
        spend = row["memory"]
        assert (spend["calls"], spend["failed_calls"], bool(spend["dollars"])) == (calls, 0, bool(calls))
        assert spend["tokens"] == calls * (INPUT_TOKENS + OUTPUT_TOKENS)
        agents_own = json.loads((self.kept / "answer.json").read_text())["total_cost_usd"]
        assert row["dollars"] == pytest.approx(agents_own + spend["dollars"])
        return self.handed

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


def test_all_ten_setups_reach_the_model_and_their_runs_teach_memory_and_are_compared(toy, taught):
    for task in ("unit-yard", "unit-furlong"):
        assert toy.attempt(task)["outcome"] == "passed"
    wrong = toy.attempt("unit-fathom", steps=toy_solution("unit-yard"))
    assert (wrong["outcome"], wrong["ending"]) == ("failed", "finished") and "ruler/units.py" in wrong["files"]
    run_the_setups_with_a_store(toy)
    run_the_setups_with_hooks(toy, taught)
    learn_from_the_runs(toy.folder / "runs", taught)
    comparisons = toy.product.json("eval", "report", "runs", "--compare")["comparisons"]
    assert {each["setup"] for each in comparisons} == WITH_MEMORY.keys()
    assert {(d["tasks"] > 0, d["finding"]) for each in comparisons for d in each["differences"]} == {
        (True, "too few tasks to tell")
    }


def run_the_setups_with_a_store(toy):
    change = proposal("Register the unit", "A unit is added", files=["ruler/units.py", "made/up.py"], avoid=["Feet"])

    def answer(request):
        return {"changes": [change]} if "commands_that_passed" in text_of(request) else {"steps": [1]}

    toy.api.answer = answer
    with ScriptedModel(toy.api, toy.folder) as model:
        model.play(Turn(""))
        both = ("--setup", "saved-scripts-warnings", "--memory", "store")
        ran = toy.asking(model.url, "eval", "learn", TOY, "runs", *both)
    assert ran.status == 0 and len(ran.json["learned"]) == 3, ran
    for setup, count in (("saved-scripts", 1), ("saved-scripts-top2", 2)):
        handed = toy.remembering(setup, "store", "--frozen")
        assert handed.count("<earlier-task>") == count and '+    "yard": 0.9144,' in handed and "-m unittest" in handed
    handed = toy.remembering("graph", "store", answer=answer, calls=2)
    assert "Register the unit" in handed and "Files: ruler/units.py" in handed and "made/up.py" not in handed
    handed = toy.remembering("saved-scripts-warnings", "store", "--frozen", answer={"steps": [1]}, calls=1)
    assert "<earlier-task>" in handed and "Avoid: Feet" in handed and "Register the unit" not in handed


def run_the_setups_with_hooks(toy, taught):
    taught.ok("memory", "build")
    kind = next(kind for kind in taught.json("memory", "show")["kinds"] if "unit" in kind["name"])
    (workflow,) = taught.json("recall", "Add the yard unit")["workflows"]
    pick = {"workflow": workflow["id"], "item": 0, "values": [{"blank": "name", "value": "yard"}]}
    edits = [{"step": step, "path": "ruler/units.py", "old": "METRES = {", "new": DRAFTED} for step in range(1, 5)]
    before = taught.bytes_in_home()
    for setup, answer in {
        "hooks": {"kind": kind["id"], "steps": []},
        "workflows": {"picks": [pick]},
        "workflows-cues": None,
        "workflows-split": None,
        "workflows-draft": {"edits": edits},
    }.items():
        handed = toy.remembering(setup, taught.home, answer=answer, calls=int(bool(answer)))
        assert toy.last.count(OURS) == 1 and "ruler/units.py" in handed
        assert (DRAFTED in handed) == (setup == "workflows-draft")
        assert ("--part 2" in (toy.kept / "settings.json").read_text()) == (setup == "workflows-split")
        assert (workflow["id"] in (toy.kept / "hand-overs.jsonl").read_text()) == (setup != "hooks")
    toy.remembering("workflows-cues", taught.home, task="unit-furlong")
    assert taught.bytes_in_home() == before


def learn_from_the_runs(runs, taught):
    apart = ("--home", runs.parent / "apart")
    records = taught.json("record", "import", runs, *apart)["records"]
    assert len(records) == 12  # all but the wrong change
    for record in (taught.json("record", "show", each, *apart) for each in records):
        (turn,) = record["stretches"][0]["turns"]
        assert turn["task"].endswith("like the others.") and record["checked"], "what a setup added is no part of it"

    evolving = ("workflows", "evolve", "--setup", "workflows-cues")
    assert len(taught.json(*evolving, "--task", "unit-yard", "--records-from", apart[1], "--dry-run")["runs"]) == 1
    taught.ok("record", "import", runs)
    assert f"{LOOKED_UP} becomes a step to read" in taught.ok(*evolving)
    assert f"Read {LOOKED_UP}" in taught.ok("recall", "Add the fathom unit")

    tasks = ("--task", "unit-yard", "--task", "unit-furlong", *apart)
    assert taught.json("workflows", "build", *tasks)["version"] == 1
    assert "ruler/units.py" in taught.ok("recall", "Add the fathom unit", *apart)
    assert taught.json("workflows", "common", *tasks, "--kind", "add")["method"]
    FakeClaude(reading("add a unit", [step("register the unit", "required", "ruler/units.py")]))
    assert len(taught.json("record", "annotate", "--per-task", "1", *apart)["annotations"]) == 2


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
