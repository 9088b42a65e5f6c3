"""`report` and `eval report --html`, as far as that can be seen without a browser. The rest is in tests/browser."""

import os
import re
import stat
import sys
from pathlib import Path

import pytest

from support.hooks import Live
from support.pages import document_in, memory_in_use, two_setups, varied_memory
from support.repository import Repository, add_exporter, start_exporters


def subjects_in(product, *options, **where):
    return document_in(product.json("report", *options, **where)["path"])["subjects"]


def test_each_point_holds_what_workflows_show_prints_for_it(tmp_path):
    product = varied_memory(tmp_path)
    product.ok("workflows", "retire", product.json("workflows", "show")["workflows"][0]["id"])
    (subject,) = subjects_in(product)
    assert [(each["version"], each["tags"]) for each in subject["timeline"]] == [(1, ["first"]), (None, []), (2, [])]
    for point in subject["timeline"]:
        shown = product.json("workflows", "show", point["id"])
        assert point["records"] == shown["records"]
        assert outline(point["memory"]["workflows"]) == outline(shown["workflows"])
    assert outline(subject["now"]["workflows"]) == outline(subject["timeline"][-1]["memory"]["workflows"])[1:]

    workflow = subject["timeline"][-1]["memory"]["workflows"][0]
    assert [record["task"] for record in workflow["steps"][0]["evidence"]][-1] == "Add an avro exporter"
    (hand_over,) = subject["handOvers"]
    assert hand_over["told"][0] == "Workflow: Add an exporter" and hand_over["unnamed"] == ["README.md"]


def test_each_point_has_the_changes_that_workflows_diff_prints(tmp_path):
    product = varied_memory(tmp_path)
    (subject,) = subjects_in(product)
    compared = [(each["changes"], (each["against"], each["id"])) for each in subject["timeline"][1:]]
    for changes, ends in [*compared, (subject["sinceVersion"], (subject["version"],))]:
        printed = [" ".join(line.split()) for line in product.ok("workflows", "diff", *ends).splitlines()]
        assert changes["summary"] == printed[-1]
        assert {text for item in changes["items"] for _, text in item["lines"]} <= set(printed)
    assert subject["sinceVersion"]["summary"] == "1 added."


def test_a_hand_over_without_files_is_a_note_and_leaves_the_totals_alone(learned, project):
    learned.ok("remember", "Mind the totals")
    assert "Mind the totals" in Live(project).edit("README.md")
    learned.ok("learn", "--history")
    (subject,) = subjects_in(learned)
    assert subject["given"] == {"handOvers": 0, "reviews": 0, "notes": 1}
    assert subject["notes"][0]["told"] == ["Your lines: Mind the totals (at the first edit)"]


def test_its_totals_are_those_of_stats_and_count_files_to_create(tmp_path):
    product = memory_in_use(tmp_path)
    (subject,), stats = subjects_in(product), product.json("stats")
    assert dict(subject["grades"]) == stats["grades"] == dict.fromkeys(stats["grades"], 1)
    assert (stats["places"], stats["reviews"]) == ({"count": 3, "of": 6}, {"count": 0, "of": 1})
    assert subject["answer"]["right"]["lead"] == "Of 7 files that it told agents to change, they changed 3."


def outline(workflows):
    return [(each["id"], [(step["path"], step["count"]) for step in each["steps"]]) for each in workflows]


def test_by_default_it_is_a_private_file_in_the_cache_and_nothing_else_is_written(learned, project):
    before = project.bytes_on_disk(), learned.json("log")
    path = Path(learned.json("report")["path"])
    assert learned.home / "cache" in path.parents and stat.S_IMODE(path.stat().st_mode) == 0o600
    assert str(path) in learned.ok("report")
    assert (project.bytes_on_disk(), learned.json("log")) == before


def test_it_opens_on_this_repository_and_with_repo_holds_no_other(learned, project, tmp_path):
    other = Repository.create(tmp_path / "another")
    other.commit("Begin a secret", {"a.py": "a = 1\n"})
    learned.ok("learn", "--history", cwd=other)
    assert [each["name"] for each in subjects_in(learned)] == ["reports", "another"]
    assert [each["name"] for each in subjects_in(learned, cwd=tmp_path)] == ["another", "reports"]
    alone = learned.json("report", "--repo", project.root, cwd=other)
    assert alone["subjects"] == ["reports"] and "secret" not in Path(alone["path"]).read_text("utf-8")


def test_with_nothing_learned_it_names_the_first_step_and_makes_no_home(product, project, tmp_path):
    assert "learn --history" in product.run("report").error()
    assert not product.home.exists()
    product.ok("learn", "--history")
    unknown = start_exporters(Repository.recent(tmp_path / "unknown"), names=())
    assert "learn --history" in product.run("report", "--repo", unknown.root).error()


def test_a_slip_in_the_name_destroys_nothing_but_a_page(learned, project, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    (link := tmp_path / "link.html").symlink_to(project.root / "README.md")
    before = project.bytes_on_disk()
    for taken in ("README.md", "app", pipe, link):
        assert "no HTML file" in learned.run("report", "--output", taken).error(2)
    assert project.bytes_on_disk() == before
    for _ in range(2):
        assert learned.json("report", "--output", tmp_path / "new" / "page")["path"] == str(tmp_path / "new" / "page")


def test_open_hands_the_file_to_the_browser_whose_chatter_stays_out_of_the_json(learned, tmp_path, monkeypatch):
    browser = tmp_path / "browser"
    browser.write_text(
        f"#!{sys.executable} -IS\nimport sys\nprint('hi')\nopen(sys.argv[0] + '.got', 'w').write(sys.argv[1])"
    )
    browser.chmod(0o755)
    result = learned.run_process("report", "--open", "--json", "--output", tmp_path / "a b#.html", BROWSER=str(browser))
    assert (browser.with_suffix(".got").read_text(), result.stderr) == (Path(result.json["path"]).as_uri(), "")


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere there is always a browser.")
def test_without_a_browser_the_file_is_still_named(learned):
    result = learned.run("report", "--open")
    assert result.status == 0 and "memory.html" in result.stdout and "No browser" in result.stderr


def test_a_version_that_changes_no_workflow_adds_next_to_nothing(learned, project):
    page = Path(learned.json("report")["path"])
    before, versions = page.stat().st_size, 5
    for number in range(versions):
        project.commit(f"Note {number}", {f"notes/{'abcde'[number]}/{number}.txt": "A note.\n"})
        learned.ok("learn", "--history")
    (subject,) = subjects_in(learned)
    assert subject["version"] == 1 + versions and page.stat().st_size - before < 500 * versions
    assert page.read_text("utf-8").count('"app/exporters/{name}.py"') == 1


def test_forgetting_deletes_the_page_and_the_next_one_shows_the_gap(learned, project):
    made = add_exporter(project, "zebra")
    learned.ok("learn", "--history")
    page = Path(learned.json("report")["path"])
    assert "zebra" in page.read_text("utf-8")
    learned.ok("forget", "--record", made, "--yes")
    assert not page.exists()
    (subject,) = subjects_in(learned)
    assert "zebra" not in page.read_text("utf-8").lower()
    assert [bool(each["gap"]) for each in subject["timeline"]][:3] == [False, True, False]
    learned.ok("forget", "--repo", project.root, "--yes")
    assert "Nothing has been learned" in learned.run("report").error()


def test_a_page_names_no_address_and_its_policy_allows_none(learned):
    page = Path(learned.json("report")["path"]).read_text("utf-8")
    assert set(re.findall(r"https?://[\w./]+", page)) == {"http://www.w3.org/2000/svg"}  # a name, never fetched
    policy = re.search(r'Content-Security-Policy" content="(.*?)"', page)[1]
    assert policy.startswith("default-src 'none';") and "unsafe" not in policy and "*" not in policy


def test_the_page_of_an_evaluation_holds_its_json_and_compares_where_it_can(product, tmp_path):
    runs, page = two_setups(tmp_path / "runs", tasks="ab"), tmp_path / "eval.html"
    printed = product.json("eval", "report", runs, "--html", page)
    assert printed["path"] == str(page) and printed["comparisons"]
    assert [document_in(page)[key] for key in ("cells", "comparisons")] == [printed["tasks"], printed["comparisons"]]
    assert product.json("eval", "report", runs / "after", "--html", page)["comparisons"] == []
    assert "no HTML file" in product.run("eval", "report", runs, "--html", runs / "after/results.jsonl").error(2)
