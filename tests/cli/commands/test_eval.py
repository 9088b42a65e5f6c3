import json
import os
import shlex
import shutil
import signal
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from singularity.adapters.evaluation.runs import RunFolder
from singularity.cli.commands.eval import SETUPS
from singularity.cli.evaluation.setups import WITH_MEMORY
from singularity.cli.services.subject import open_subject
from singularity.projections.records import load_attempts
from support.evaluation import DOLLARS, FakeAgent, is_gone, proposal, result
from support.long_hand_over import LONG_TASK, teach_widgets
from support.product import Product, finish
from support.repository import Repository, exporter_files
from support.transcripts import Transcript
from support.work import REGISTRY, eventually, install, stumble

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
REGISTER = f'set -- $PROMPT; echo "import $3" >> {REGISTRY}'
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


@pytest.mark.parametrize(("file", "left"), [("diff.patch", None), ("transcript.jsonl", "nonsense")])
def test_a_store_learns_past_a_damaged_attempt_and_names_it(evaluation, file, left):
    evaluation.results()
    damaged = evaluation.path / "parquet.1" / file
    damaged.unlink()
    if left:
        damaged.write_text(left)
    options = ("--setup", "saved-scripts", "--memory", "store")
    said = evaluation.product.run("eval", "learn", "suite.toml", "runs", *options).error()
    assert "1 of the attempts could not be read" in said and f"parquet.1/{file}" in said
    (kept,) = evaluation.folder.glob("store/scripts/*")
    assert ".avro." in kept.name


def test_a_run_is_resumed_though_an_earlier_attempt_is_damaged(evaluation):
    options = ("--setup", "saved-scripts", "--memory", "store")
    evaluation.agent.does(f"{SOLVE} && grep -q parquet done.txt")
    assert evaluation.run(*options).status == 1
    (transcript,) = evaluation.folder.glob("runs/s/*/parquet.1/transcript.jsonl")
    transcript.unlink()
    evaluation.agent.does(SOLVE)
    ran = evaluation.run(*options)
    assert ran.status == 0 and "could not learn from parquet" in ran.stderr and len(evaluation.agent.calls) == 1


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


def test_a_graph_learns_between_attempts_at_the_runs_cost_and_old_versions_can_be_used(evaluation):
    step = proposal("Write the exporter", "An exporter is added", files=["done.txt", "secret.txt"], avoid=["Haste"])
    evaluation.agent.does(SOLVE, structured_output={"changes": [step], "steps": [1]})
    options = ("--setup", "graph", "--memory", "store")
    first, second = evaluation.results(*options)
    assert [row["memory"]["calls"] for row in (first, second)] == [1, 2]  # an empty graph has nothing to choose from
    assert (first["dollars"], second["dollars"]) == (2 * DOLLARS, 3 * DOLLARS)
    assert len((evaluation.path / "results.jsonl").read_text().splitlines()) == 2
    assert "Files: done.txt" in evaluation.agent.calls[1]["prompt"] and not first["handed_bytes"]
    shown = evaluation.product.ok("graph", "show", "store", "--graph-version", "1")
    assert "Version 1 of 2" in shown and 'Dropped the file "secret.txt"' in shown
    for held in (["--frozen"], ["--graph-version", "1"]):
        (row,) = evaluation.results(*options, "--task", "avro", *held)
        assert row["memory"]["calls"] == 1 and row["handed_bytes"]
    assert evaluation.product.json("graph", "show", "store")["newest"] == 2
    assert "no version 3" in evaluation.run(*options, "--graph-version", "3").error()


def test_warnings_come_from_their_own_store_and_without_the_checklist(evaluation):
    step = proposal("Write the exporter", "An exporter is added", files=["done.txt"], avoid=["Haste"])
    evaluation.agent.does(SOLVE, structured_output={"changes": [step], "steps": [1]})
    evaluation.results("--task", "parquet")
    before = (evaluation.path / "results.jsonl").read_bytes()
    options = ("--setup", "saved-scripts-warnings", "--memory", "scripts", "--warnings", "graph")
    options += ("--claude", evaluation.agent.path)
    costs = [evaluation.product.json("eval", "learn", "suite.toml", "runs", *options)["dollars"] for _ in range(2)]
    assert costs == [DOLLARS, 0] and (evaluation.path / "results.jsonl").read_bytes() == before
    shown = evaluation.product.ok("eval", "inject", "suite.toml", *options, "--task", "avro")
    assert "+Add a parquet exporter" in shown and "Avoid: Haste" in shown and "Write the exporter" not in shown


def test_a_lesson_that_fails_loses_no_result_and_is_reported(evaluation):
    (row,) = evaluation.results("--task", "avro", "--setup", "graph", "--memory", "store")
    assert (row["outcome"], row["memory"]["failed_calls"], row["dollars"]) == ("passed", 1, 2 * DOLLARS)
    assert "holds no graph" in evaluation.product.run("graph", "show", "store").error()


@pytest.mark.parametrize("setup", ["workflows-cues", "hooks"])
def test_runs_alone_teach_a_new_home(evaluation, setup):
    evaluation.write("parquet", "avro", "orc", "xml")
    evaluation.agent.does(f"{SOLVE}; {REGISTER}")
    evaluation.results("--task", "parquet", "--task", "avro", "--task", "orc")
    options = ("--setup", setup, "--memory", "memory", "--claude", evaluation.agent.path)
    learning = ("eval", "learn", "suite.toml", "runs", *options)
    assert [len(evaluation.product.json(*learning)["learned"]) for _ in range(2)] == [3, 0]
    assert REGISTRY in evaluation.product.ok("eval", "inject", "suite.toml", *options, "--task", "xml")


def test_a_home_without_routes_is_refused_by_the_setup_that_needs_them(evaluation, learned):
    ran = evaluation.run("--setup", "hooks", "--memory", learned.home)
    assert ran.status == 1 and "holds no routes" in ran.stderr and not evaluation.agent.calls


def test_import_records_a_passed_attempt_once_and_keeps_none_of_its_code(evaluation, product, project):
    evaluation.agent.does(f"{SOLVE}; echo 'unheard_of = 1' >> {REGISTRY}")
    evaluation.results("--task", "avro")
    before = project.bytes_on_disk()
    (name,) = product.json("record", "import", evaluation.path)["records"]
    record = product.json("record", "show", name)
    assert (record["eval_task"], record["setup"], record["task"]) == ("avro", "no-memory", "Add a avro exporter")
    assert {file["path"]: file.get("action", "edit") for file in record["files"]} == {
        REGISTRY: "edit",
        "done.txt": "create",
    }
    assert record["stretches"][0]["commands"][0]["text"] == "make check"
    log = product.json("log")
    assert product.json("record", "import", evaluation.path)["attempts"][0]["fate"] == "known"
    assert product.json("log") == log and project.bytes_on_disk() == before
    with open_subject(None, project.root) as subject:
        (kept,) = load_attempts(subject.history.observations.values(), subject.store.blobs)
    assert REGISTRY in repr(kept) and "unheard_of" not in repr(kept)


def test_import_takes_no_places_from_a_failure_and_goes_on_past_a_damaged_attempt(evaluation, product):
    evaluation.agent.does(f"{REGISTER}; {SOLVE}; grep -q avro done.txt && rm done.txt; true")
    evaluation.results()
    (evaluation.path / "parquet.1/diff.patch").write_text("nonsense")
    ran = product.run("record", "import", evaluation.path, "--json")
    assert ran.status == 1 and "does not apply" in ran.stderr
    assert [each["fate"] for each in ran.json["attempts"]] == ["unreadable", "session only"]
    assert product.json("record", "list")["records"] == []


def test_failed_attempts_teach_their_pitfalls_and_their_prompt_is_no_request_of_the_users(evaluation, product):
    evaluation.agent.does(REGISTER)
    for row in evaluation.results("--task", "avro", "--reps", "3"):
        session = stumble(Transcript(Path(row["workspace"])).prompt(row["prompt"]))
        shutil.copy(install(session), evaluation.path / f"avro.{row['rep']}/transcript.jsonl")
    assert product.json("record", "import", evaluation.path)["records"] == []
    product.ok("workflows", "build")
    shown = product.ok("workflows", "show")
    assert "uv run pytest" in shown and REGISTRY not in shown
    assert "avro" not in product.ok("status")


def test_import_refuses_an_unknown_task_and_a_repository_without_the_base(evaluation, product):
    evaluation.results("--task", "avro")
    assert "Choose from avro" in product.run("record", "import", evaluation.path, "--task", "orc").error(2)
    results = evaluation.path / "results.jsonl"
    results.write_text(results.read_text().replace(evaluation.source.head, "0" * 40))
    assert "lacks the commit" in product.run("record", "import", evaluation.path).error()
    assert not (product.home / "tenants").exists()


def test_a_purge_after_a_run_leaves_nothing_of_its_workspace(evaluation):
    evaluation.results("--task", "avro")
    evaluation.product.ok("uninstall", "--purge", "--yes")
    assert not (evaluation.product.home / "workspaces").exists()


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
        ("--setup graph --memory store --frozen", 1, "holds no graph"),
        ("--setup graph --memory store --warnings other", 2, "no use for --warnings"),
        ("--setup saved-scripts --memory store --graph-version 1", 2, "no use for --graph-version"),
        ("--setup saved-scripts-warnings --memory store --warnings ../reports/graph", 2, "another --warnings"),
        ("--task nonesuch", 2, "Choose from parquet, avro"),
        ("--runs ../reports/runs", 2, "lies in the source"),
        ("--setup saved-scripts --memory ../reports/store", 2, "another --memory"),
        ("--repo ../reports/app --runs ../reports/runs", 2, "lies in the source"),
        ("--runs same --workspaces same", 2, "Give --runs another"),
        ("--setup saved-scripts --memory work/s --workspaces work", 2, "Give --memory another"),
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


def test_a_file_in_the_folder_of_an_unknown_user_is_reported_with_its_key(evaluation):
    file = evaluation.folder / "suite.toml"
    file.write_text(file.read_text().replace('= "check.sh', '= "~nonesuch/check.sh'))
    assert "tasks[0].check_files" in evaluation.run().error()


def test_a_home_is_not_taken_for_a_store(evaluation, learned):
    assert "is a home" in evaluation.run("--setup", "saved-scripts", "--memory", learned.home).error(2)


def test_a_run_that_is_under_way_is_not_resumed_from_other_workspaces(evaluation):
    evaluation.agent.does("false")
    evaluation.run()
    evaluation.agent.does(SOLVE)
    (unfinished,) = evaluation.folder.glob("runs/s/*")
    with RunFolder(unfinished).held():
        assert "Another evaluation is making" in evaluation.run("--workspaces", "other").error()
    assert not evaluation.agent.calls


def test_two_runs_of_one_name_both_count_and_a_copy_does_not(evaluation):
    first = result(session="one")
    for name, row in (("here", first), ("there", replace(first, session="two")), ("copy", first)):
        RunFolder(evaluation.folder / name).add(row)
    assert evaluation.product.json("eval", "report", "here", "there", "copy")["tasks"][0]["attempts"] == 2


def test_a_report_of_no_results_says_so(evaluation):
    (evaluation.folder / "results.jsonl").touch()
    assert "hold no result" in evaluation.product.run("eval", "report", ".", "--compare").error()


def test_the_gate_judges_a_repetition_without_the_files_that_the_first_attempt_created(evaluation, learned, project):
    present = [path.stem for path in (project.root / "app/exporters").glob("[!_]*.py")]
    for name in ("avro", "parquet"):
        files = exporter_files([*present, name])
        change = {path: files[path] for path in (REGISTRY, f"app/exporters/{name}.py")}
        change["app/config.py"] = project.read("app/config.py") + f"    {name}_enabled: bool = True\n"
        Repository(evaluation.folder / name).write(change | {f"tests/test_{name}.py": "assert True\n"})
    copy = shlex.join([sys.executable, "-c", "import shutil, sys; shutil.copytree(*sys.argv[1:], dirs_exist_ok=True)"])
    evaluation.agent.does(f'{SOLVE}; set -- $PROMPT; {copy} "{evaluation.folder}/$3" .')
    evaluation.results("--reps", "2")
    learned.ok("record", "import", evaluation.path)
    assert ", 0 wrong, against" in learned.ok("workflows", "common", "--task", "avro", "--task", "parquet")
