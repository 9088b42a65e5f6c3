"""The trace of a round of learning."""

import json
import shutil

STAGES = [
    "checked the store",
    "read commits",
    "read sessions",
    "linked commits",
    "judged",
    "proposed from news",
    "proposed from runs",
    "published",
    "learned",
]


def logged(product):
    return [json.loads(line) for line in (product.home / "logs" / "singularity.log").read_text().splitlines()]


def test_a_round_logs_each_stage_with_its_counts_and_its_time(project, product):
    result = product.run("learn", "--history", "--json")
    done, lines = json.loads(result.stdout)["rounds"][0], logged(product)
    stages = {line["event"]: line for line in lines}
    assert [line["event"] for line in lines] == STAGES and not result.stderr
    assert stages["read commits"]["commits"] == done["commits"] > 0
    assert (stages["judged"]["origin"], stages["judged"]["accepted"]) == ("learn", True)
    assert (stages["published"]["version"], stages["learned"]["workflows"]) == (1, done["workflows"])
    assert {line["subject"] for line in lines} == {done["subject"]} and len({line["round"] for line in lines}) == 1
    assert all(0 <= line["seconds"] <= lines[-1]["seconds"] for line in lines if line["event"] != "judged")


def test_verbose_shows_the_same_lines_on_stderr_and_leaves_the_report_whole(project, product):
    result = product.run("learn", "--history", "--verbose", "--json")
    assert json.loads(result.stdout)["rounds"]
    for shown, line in zip(result.stderr.splitlines(), logged(product), strict=True):
        assert shown.startswith(f"round={line['round']} event=") and line["event"] in shown


def test_the_trace_holds_no_name_path_or_message(project, product):
    trace = product.run("learn", "--history", "--verbose").stderr + json.dumps(logged(product))
    assert not [word for word in (project.root.name, "exporter", "/") if word in trace]


def test_a_failure_is_traced_by_its_type_alone(project, product, monkeypatch):
    monkeypatch.setattr("singularity.cli.services.learn.learn_from_news", lambda *_: {}["private words"])
    shown = product.run("learn", "--history", "--verbose").stderr.splitlines()
    [failed] = [line for line in shown if "event=failed" in line]
    assert "error=KeyError" in failed and "private" not in failed


def test_a_log_that_cannot_be_written_stops_no_round(learned):
    shutil.rmtree(learned.home / "logs")
    (learned.home / "logs").write_text("in the way")
    assert "event=learned" in learned.run("learn", "--verbose").stderr
