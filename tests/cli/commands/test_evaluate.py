import json
import os
import shlex
import signal
import sys
from pathlib import Path

import pytest

from singularity.cli.commands.evaluate import SETUPS
from singularity.cli.evaluation.setups import WITH_MEMORY
from support.evaluation import DOLLARS, FakeAgent, is_gone
from support.long_hand_over import LONG_TASK, teach_widgets
from support.product import Product, finish
from support.work import eventually

TASK = """
[[tasks]]
id = "{0}"
family = "exporter"
base = "HEAD"
prompt = "Add a {0} exporter"
checks = ["sh hidden/check.sh", "test $FLAVOUR = plain"]
check_files = {{ "hidden/check.sh" = "check.sh" }}
"""
SOLVE = 'test ! -e hidden && test ! -e done.txt && echo "$PROMPT" | head -1 > done.txt'
# It leaves the agent's process group, as the shells of Claude Code do.
SLEEPER = (
    "import os, sys, time; os.setsid(); print(os.getpid(), file=open(sys.argv[1], 'w'), flush=True); time.sleep(600)"
)


class Evaluation:
    def __init__(self, folder, source):
        self.folder, self.source, self.product, self.agent = folder, source, Product(folder), FakeAgent(folder)
        self.arguments = ("eval", "run", "suite.toml", "--claude", self.agent.path)
        (folder / "check.sh").write_text("test -s done.txt")
        self.write("parquet", "avro")
        self.agent.does(SOLVE)

    def write(self, *tasks, agent=""):
        head = f'name = "s"\nrepository = "{self.source.root}"\n[agent]\n{agent}\n[env]\nFLAVOUR = "plain"\n'
        (self.folder / "suite.toml").write_text(head + "".join(map(TASK.format, tasks)))

    def run(self, *options):
        return self.product.run(*self.arguments, "--priority", "normal", *options)

    def results(self, *options):
        ran = self.run(*options, "--json")
        assert ran.status == 0, ran
        self.path = Path(ran.json["path"])
        return ran.json["results"]

    def hanging(self):
        return shlex.join([sys.executable, "-IS", "-c", SLEEPER, str(self.folder / "pid")]) + " & wait"

    def sleeper(self):
        file = self.folder / "pid"
        return int(file.read_text() or 0) if file.exists() else 0


@pytest.fixture
def evaluation(tmp_path, project):
    (tmp_path / "here").mkdir()
    return Evaluation(tmp_path / "here", project)


def test_each_attempt_starts_afresh_without_the_hidden_tests_and_leaves_its_row_and_files(evaluation, project):
    before = project.bytes_on_disk()
    rows = evaluation.results("--reps", "2", "--task", "avro")
    assert [(row["rep"], row["outcome"]) for row in rows] == [(1, "passed"), (2, "passed")]
    assert [json.loads(line) for line in (evaluation.path / "results.jsonl").read_text().splitlines()] == rows
    expected = {"format": 1, "task": "avro", "family": "exporter", "setup": "no-memory", "base": project.head}
    expected |= {"dollars": DOLLARS, "model_calls": 1, "tool_calls": 1, "client_version": "1.2.3"}
    assert rows[0].items() >= expected.items() and rows[0]["files"] == ["done.txt"]
    assert "+Add a avro exporter" in (evaluation.path / "avro.1/diff.patch").read_text()
    assert evaluation.product.json("traces", evaluation.path / "avro.1/transcript.jsonl")["tokens"] == rows[0]["tokens"]
    environment = evaluation.agent.calls[0]["environment"]
    assert environment["SINGULARITY_HOOKS"] == "off" and "SINGULARITY_HOME" not in environment
    assert project.bytes_on_disk() == before


def test_a_wrong_change_fails_its_check_and_teaches_nothing(evaluation):
    evaluation.agent.does("echo wrong > other.txt")
    (row,) = evaluation.results("--task", "avro", "--setup", "saved-scripts", "--memory", "store")
    assert (row["outcome"], [check["passed"] for check in row["checks"]]) == ("failed", [False, True])
    assert not (evaluation.folder / "store").exists()


def test_errors_stop_the_run_and_only_they_are_tried_again(evaluation):
    evaluation.write("parquet", "avro", "orc", "xml")
    evaluation.agent.does(f'echo "$PROMPT" | grep parquet && {SOLVE}')
    stopped = evaluation.run()
    assert stopped.status == 1 and "avro, rep 1: error. Not logged in" in stopped.stderr
    assert len(evaluation.agent.calls) == 3
    evaluation.agent.does(SOLVE)
    assert [row["outcome"] for row in evaluation.results()] == ["passed"] * 4
    assert [call["prompt"].split()[2] for call in evaluation.agent.calls] == ["xml", "avro", "orc"]
    assert evaluation.product.json("eval", "report", "runs", evaluation.path)["warnings"] == []


def test_a_time_out_fails_the_task_and_ends_all_that_the_agent_started(evaluation):
    evaluation.write("avro", agent="timeout_seconds = 3")
    evaluation.agent.does(f"{SOLVE}; {evaluation.hanging()}")
    (row,) = evaluation.results()
    assert (row["outcome"], row["ending"], row["dollars"]) == ("failed", "time limit", None)
    assert evaluation.sleeper()
    eventually(lambda: is_gone(evaluation.sleeper()))


def test_a_killed_run_ends_its_agent_and_resumes_without_repeating_and_priority_is_low(evaluation):
    evaluation.agent.does(f"{SOLVE}; grep parquet done.txt && exit; {evaluation.hanging()}")
    process = evaluation.product.start(*evaluation.arguments)
    eventually(evaluation.sleeper)
    process.send_signal(signal.SIGTERM)
    assert finish(process).status == 130
    eventually(lambda: is_gone(evaluation.sleeper()))
    assert evaluation.agent.calls[0]["nice"] == max(10, os.nice(0))
    evaluation.agent.does(SOLVE)
    assert len(evaluation.results()) == 2
    assert [(call["prompt"], call["nice"]) for call in evaluation.agent.calls] == [("Add a avro exporter", os.nice(0))]


def test_a_dry_run_prints_the_command_of_a_real_one_and_writes_nothing(evaluation):
    (planned,) = evaluation.run("--task", "avro", "--dry-run", "--json").json["commands"]
    assert not (evaluation.agent.calls or (evaluation.folder / "runs").exists() or evaluation.product.home.exists())
    (row,) = evaluation.results("--task", "avro")
    planned["command"][planned["command"].index("--session-id") + 1] = row["session"]
    assert planned["command"] == [str(evaluation.agent.path), *evaluation.agent.calls[0]["arguments"]]


def test_a_store_learns_between_attempts_unless_it_is_frozen(evaluation):
    options = ("--setup", "saved-scripts", "--memory", "store")
    first, second = evaluation.results(*options)
    handed = (evaluation.path / "avro.1/hand-over.txt").read_text()
    assert (first["handed_bytes"], second["handed_bytes"]) == (0, len(handed))
    assert evaluation.agent.calls[1]["prompt"] == f"Add a avro exporter\n\n{handed}"
    assert "+Add a parquet exporter" in handed and "make check" in handed and "check.sh" not in handed
    evaluation.results(*options, "--frozen", "--task", "avro")
    assert len(list(evaluation.folder.glob("store/scripts/*"))) == 2


def test_runs_teach_a_store_once_and_inject_shows_what_it_hands_over(evaluation):
    evaluation.results()
    options = ("--setup", "saved-scripts-top2", "--memory", "store")
    learning = ("eval", "learn", "suite.toml", evaluation.path, *options, "--task", "parquet")
    assert [len(evaluation.product.json(*learning)["learned"]) for _ in range(2)] == [1, 0]
    shown = evaluation.product.ok("eval", "inject", "suite.toml", *options, "--task", "avro")
    assert "+Add a parquet exporter" in shown and "+Add a avro" not in shown


def test_inject_runs_the_hooks_on_a_copy_of_the_home(evaluation, learned):
    before = learned.bytes_in_home()
    options = ("--setup", "workflows-cues", "--memory", learned.home, "--task", "parquet", "--workspaces", "work")
    (task,) = evaluation.product.json("eval", "inject", "suite.toml", *options)["tasks"]
    assert learned.bytes_in_home() == before
    assert task["text"] == learned.json("recall", "Add a parquet exporter")["text"] != ""


def test_two_parts_carry_what_one_cannot(evaluation, project, product):
    teach_widgets(project)
    product.ok("learn", "--history")
    file = evaluation.folder / "suite.toml"
    file.write_text(file.read_text().replace('"Add a avro exporter"', json.dumps(LONG_TASK)))
    showing = ("eval", "inject", "suite.toml", "--memory", product.home, "--task", "avro", "--setup")
    one, two = (evaluation.product.json(*showing, f"workflows-{how}")["tasks"][0]["text"] for how in ("cues", "split"))
    assert len(one.encode()) < 10_000 < len(two.encode())


def test_the_help_names_every_setup():
    assert SETUPS.split(", ") == ["no-memory", *WITH_MEMORY]


def test_a_home_that_does_not_know_the_repository_is_refused_before_the_agent_runs(evaluation):
    evaluation.product.ok("setup", "--yes")
    ran = evaluation.run("--setup", "workflows-cues", "--memory", evaluation.product.home)
    assert ran.status == 1 and "knows nothing of this repository" in ran.stderr and not evaluation.agent.calls


def test_instructions_above_the_workspace_are_warned_of(evaluation):
    (evaluation.folder / "CLAUDE.md").write_text("Be brief.")
    assert "CLAUDE.md" in evaluation.run("--dry-run", "--workspaces", "work").stderr
    assert "CLAUDE.md" not in evaluation.run("--dry-run").stderr


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        ("--setup saved-scripts", 2, "needs --memory"),
        ("--setup nonesuch", 2, "Choose from no-memory"),
        ("--memory store", 2, "no use for --memory"),
        ("--setup saved-scripts --memory store --frozen", 1, "holds no saved scripts"),
        ("--setup workflows --memory store", 1, "is no home"),
        ("--task nonesuch", 2, "Choose from parquet, avro"),
        ("--runs ../reports/runs", 2, "lies in the source"),
        ("--setup saved-scripts --memory ../reports/store", 2, "another --memory"),
        ("--claude nonesuch", 1, "is not a program"),
        ("--repo ../nonesuch", 1, "is no git repository"),
    ],
)
def test_what_cannot_work_is_refused_before_anything_runs(evaluation, options, status, said):
    assert said in evaluation.run(*options.split()).error(status)
    assert not evaluation.agent.calls


@pytest.mark.parametrize(("old", "key"), [('"HEAD', "tasks[0].base"), ('= "check.sh', "tasks[0].check_files")])
def test_a_commit_or_file_that_is_not_there_is_reported_with_its_key(evaluation, old, key):
    file = evaluation.folder / "suite.toml"
    file.write_text(file.read_text().replace(old, f"{old}x"))
    assert key in evaluation.run().error()


def test_the_report_compares_runs_and_refuses_rows_that_it_cannot_read(evaluation):
    evaluation.results("--task", "avro")
    evaluation.results("--task", "avro", "--setup", "saved-scripts", "--memory", "store")
    shown = evaluation.product.ok("eval", "report", "runs/s", "--compare")
    assert "saved-scripts against no-memory" in shown and "too few runs to tell" in shown
    for row, said in (('{"format": 2}', "newer Singularity"), ("{", "line 1, is damaged")):
        (evaluation.path / "results.jsonl").write_text(row)
        assert said in evaluation.product.run("eval", "report", evaluation.path).error()
