"""`backtest`, on small histories whose right figures can be told by hand."""

import tempfile

import pytest

from singularity.adapters.cache.backtests import latest_backtest
from singularity.adapters.home.home import Home
from support.repository import Repository, add_exporter, exporter_files, start_exporters
from support.transcripts import Transcript
from support.work import (
    CHECK,
    GREEN,
    NO_MODULE,
    REGISTRY,
    begin,
    commit,
    install,
    stumble,
    whole_session,
    write_exporter,
)

NAMES = ("json", "tsv", "html", "orc", "avro", "toml", "yaml", "xml")
UNUSED = "app/exporters/__init__.py:1:1: F401 `os` imported but unused\nFound 1 error."


@pytest.fixture
def exporters(repository):
    start_exporters(repository, ())
    for name in NAMES:
        add_exporter(repository, name)
    return repository


def test_a_change_that_recurs_is_found_and_scored_beside_the_closest_past_run(exporters, product):
    replay = product.json("backtest", "--rounds", 2)["commits"]
    perfect = {"answered": 1, "precision": 1, "files": 1, "f1": 1, "places": 1, "created": 1}
    assert replay["memory"] == {"tasks": 4} | perfect
    assert (replay["baseline"]["files"], replay["baseline"]["created"]) == (1, 0)
    assert [(each["name"], each["memory"]["tasks"]) for each in replay["workflows"]] == [("Add an exporter", 4)]
    assert sum(band["edited"]["count"] for band in replay["calibration"]) == 4
    assert [period["memory"]["tasks"] for period in replay["periods"]] == [2, 2]
    assert replay["periods"][-1]["at"] == exporters.now

    said = product.ok("backtest")
    assert "Replayed 4 commits" in said and "Add an exporter" in said and "No session was replayed" in said


def test_reviews_of_past_commits_give_alarms_and_catches(exporters, product):
    review = product.json("backtest", "--rounds", 2)["commits"]["review"]
    assert (review["alarms"], review["catches"]) == ({"count": 0, "of": 4}, {"count": 4, "of": 4})
    unlisted = {"app/exporters/ini.py": exporter_files(["ini"])["app/exporters/ini.py"], "README.md": "With ini\n"}
    exporters.commit("Add an ini exporter", unlisted)
    assert product.json("backtest")["commits"]["review"]["alarms"]["count"] == 1
    assert "Alarms: whole commits said to lack a file" in product.ok("backtest")


def test_memory_knows_nothing_of_a_task_or_of_what_came_after_it(exporters, product):
    for number in range(4):
        exporters.commit("Round the cents", {"app/totals.py": f"def sum_of(rows):\n    return {number}\n"})
    first, *_, last = product.json("backtest", "--match", "cents")["commits"]["periods"]
    assert first["memory"]["files"] == first["baseline"]["files"] == 0
    assert last["memory"]["files"] == last["baseline"]["files"] == 1


def test_the_figures_up_to_a_head_do_not_depend_on_later_commits(exporters, product):
    head, before = exporters.head, product.json("backtest")["commits"]
    exporters.git("mv", "app/exporters", "app/writers")
    exporters.commit("Call them writers")
    after = product.json("backtest", "--head", head[:8])
    assert (after["head"], after["commits"]) == (head, before)


def test_the_commits_of_an_untitled_merge_are_the_tasks(repository, product):
    start_exporters(repository, ())
    for name in NAMES:
        repository.branch(name)
        add_exporter(repository, name)
        repository.switch("main")
        repository.merge(name)
    memory = product.json("backtest")["commits"]["memory"]
    assert (memory["tasks"], memory["files"]) == (4, 1)


def test_it_leaves_nothing_but_its_result_and_that_only_in_a_home_that_knows_the_repository(
    exporters, product, tmp_path, monkeypatch
):
    monkeypatch.setattr(tempfile, "tempdir", str(scratch := tmp_path / "scratch"))
    scratch.mkdir()
    on_disk = exporters.bytes_on_disk()
    product.ok("backtest", "--tasks", 1)
    assert not product.home.exists()

    subject = product.json("learn", "--history")["rounds"][0]["subject"]
    before = product.bytes_in_home()
    product.ok("backtest", "--tasks", 2)
    changed = [name for name, data in product.bytes_in_home().items() if before.get(name) != data]
    assert changed == [f"cache/default/backtests/{subject}.json"]
    assert latest_backtest(Home(), subject).commits.memory.tasks == 2
    assert exporters.bytes_on_disk() == on_disk and not list(scratch.iterdir())


def linted_session(repository: Repository, name: str) -> Transcript:
    session = begin(repository, f"Add a {name} exporter").read("README.md").read(REGISTRY)
    write_exporter(repository, name, session).shell("ruff check", UNUSED, exit_code=1)
    session.edit(REGISTRY, "import os\n", "").shell("ruff check", "All checks passed!")
    commit(repository, stumble(session), f"Add a {name} exporter")
    return session.prompt("thanks")


def test_sessions_show_the_look_ups_failures_and_lint_rules_that_memory_would_have_covered(repository, product):
    start_exporters(repository, ())
    install(*(linted_session(repository, name) for name in NAMES[:6]))
    replay = product.json("backtest", "--tasks", 0, "--rounds", 1)["sessions"]
    assert (replay["sessions"], replay["memory"]["files"]) == (3, 1)
    assert replay["memory"]["precision"] == 0.5  # it also names an example, which these agents never open
    assert replay["lookups"] == {"count": 3, "of": 6}
    assert replay["failures"] == {"count": 6, "of": 6}  # the missing module, and the linter's message
    assert replay["lint_rules"] == replay["quiet"] == {"count": 3, "of": 3}
    assert "upper bound" in product.ok("backtest", "--tasks", 0, "--sessions", 1)


def test_a_session_that_had_not_ended_teaches_nothing(repository, product, tmp_path):
    start_exporters(repository, ())
    sessions = [whole_session(repository, name) for name in NAMES[:6]]
    (folder := tmp_path / "transcripts").mkdir()
    (folder / "notes.json").write_text("{}")

    def replayed():
        for session in sessions:
            session.write(folder)
        return product.json("backtest", "--tasks", 0, "--rounds", 1, "--transcripts", folder)["sessions"]

    taught = replayed()
    for session in sessions[:3]:
        session.at = repository.now
        session.shell(CHECK, GREEN)
    untaught = replayed()
    assert (taught["failures"], untaught["failures"]) == ({"count": 3, "of": 3}, {"count": 0, "of": 0})
    assert untaught["characters"] < taught["characters"] - len(NO_MODULE)  # it has no pitfall to tell


def test_what_cannot_be_replayed_is_explained(repository, product, tmp_path):
    assert "no commits yet" in product.run("backtest").error()
    start_exporters(repository, ())
    assert "No commit was replayed" in product.ok("backtest")
    assert product.json("backtest")["commits"] is None
    assert "no regular expression" in product.run("backtest", "--match", "(").error(2)
    assert "nothing to replay" in product.run("backtest", "--tasks", 0, "--sessions", 0).error(2)
    assert "is no commit" in product.run("backtest", "--head", "--all").error()
    Transcript(start_exporters(Repository.create(tmp_path / "other", now=1e9), ()).root).prompt("Hi").write(tmp_path)
    assert "no transcript of this repository" in product.run("backtest", "--transcripts", tmp_path).error()
    Home().configure(excluded=[str(repository.root)])
    assert "is excluded" in product.run("backtest").error()


@pytest.mark.parametrize("kind", ["shallow", "sha256", "worktree"])
def test_every_kind_of_clone_is_replayed(kind, product, tmp_path):
    origin = Repository.create(tmp_path / "origin", *["--object-format=sha256"] * (kind == "sha256"))
    start_exporters(origin, ("ods", *NAMES))
    copy = origin.worktree(tmp_path / "copy") if kind == "worktree" else origin.clone(tmp_path / "copy", "--depth=9")
    assert product.json("backtest", "--rounds", 1, cwd=copy)["commits"]["memory"]["files"] == 1
