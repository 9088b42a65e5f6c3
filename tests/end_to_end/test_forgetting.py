"""What is forgotten is gone from every file, and stays gone."""

import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest

from singularity.adapters.store.blobs import BlobStore
from support.homes import holding
from support.hooks import Live
from support.repository import Repository, add_exporter, start_exporters
from support.work import TASK, WHOLE_CHECK, begin, commit, install, stumble, whole_session, write_exporter

SECRET = "zanzibar"


def secret_exporter(project, learned):
    """It is learned, searched for, handed over and tagged, and its files are then deleted unobserved."""
    made = add_exporter(project, SECRET)
    learned.ok("learn", "--history")
    learned.ok("tag", "with")
    learned.ok("search", SECRET)
    assert SECRET in Live(project).prompt(TASK)
    assert len(holding(learned, SECRET)) > 2
    return made


def secret_session(project, product):
    session = begin(project, f"Add a yaml exporter for the {SECRET} deal")
    stumble(write_exporter(project, "yaml", session)).shell(f"ls {SECRET}", "a.txt")
    made = commit(project, session, "Add a yaml exporter")
    path = install(session)
    product.ok("learn", "--history", "--past")
    assert holding(product, SECRET)
    return session, path, made


def test_a_record_is_gone_from_every_file_even_while_another_program_has_the_store_open(project, learned):
    with closing(sqlite3.connect(learned.home / "tenants/default/blobs.sqlite")) as other:
        other.execute("SELECT count(*) FROM blob").fetchall()  # so the WAL outlives each command
        made = secret_exporter(project, learned)
        (loss,) = learned.json("forget", "--record", made[:8], "--yes")["forgotten"]
        assert loss["records"] == {made[:12]: f"Add a {SECRET} exporter"}
        assert holding(learned, SECRET) == []


def test_what_others_taught_too_stays_under_its_id(project, learned):
    (before,) = learned.json("workflows", "show")["workflows"]
    learned.ok("forget", "--record", secret_exporter(project, learned), "--yes")
    assert learned.json("workflows", "show")["workflows"] == [before]
    assert learned.json("recall", TASK)["workflows"]


def test_time_travel_shows_the_gap_and_what_came_before_is_whole(project, learned):
    first = learned.ok("workflows", "show", "1")
    learned.ok("forget", "--record", secret_exporter(project, learned), "--yes")
    assert learned.run("workflows", "show", "1")[1:] == (first, "")
    shown = learned.run("workflows", "show", "with", "--json")
    assert shown.json["workflows"] == [] and "2 observations, 1 workflow" in shown.stderr
    assert learned.run("recall", TASK, "--memory-at", "with").status == 0
    assert "cannot be restored" in learned.run("workflows", "restore", "with").error()
    assert learned.json("log", "--type", "evidence-forgotten")["events"]


def test_a_forgotten_commit_is_not_learned_again_nor_its_rebased_copy_nor_its_revert(project, learned):
    learned.ok("forget", "--record", secret_exporter(project, learned), "--yes")
    learned.ok("learn", "--history")
    project.later("commit", "--amend", "--no-edit", "--reset-author")
    learned.ok("learn", "--history")
    project.later("revert", "--no-edit", "HEAD")
    learned.ok("learn", "--history")
    learned.ok("rebuild")
    assert holding(learned, SECRET) == []


def test_a_record_takes_its_prompts_along(project, learned):
    _, path, made = secret_session(project, learned)
    learned.ok("forget", "--record", made, "--yes")
    learned.ok("record", "session", path)
    assert holding(learned, SECRET) == []


def test_a_session_goes_and_its_commit_stays(project, learned):
    session, path, made = secret_session(project, learned)
    Live(project, session.session, path).end()
    assert made[:12] in learned.ok("forget", "--session", session.session[:8], "--yes")
    assert holding(learned, SECRET) == holding(learned, str(path).lower()) == []
    Live(project, session.session, path).end()
    learned.ok("learn", "--past")
    assert holding(learned, SECRET) == []
    assert learned.json("record", "show", made[:12])["checked"] is False


@pytest.mark.parametrize("learned_first", [True, False])
def test_a_fork_keeps_its_own_work_and_no_copy_of_the_prompt(project, learned, learned_first):
    session, path, _ = secret_session(project, learned)
    rows = path.read_text()
    made = commit(project, write_exporter(project, "toml", session), "Add a toml exporter")
    fork = "0" * 8 + session.session[8:]
    path.with_stem(fork).write_text(install(session).read_text().replace(f'"{session.session}"', f'"{fork}"'))
    path.write_text(rows)
    if learned_first:
        learned.ok("learn", "--past")
    learned.ok("forget", "--session", session.session, "--yes")
    assert holding(learned, SECRET) == []
    learned.ok("learn", "--past")
    assert holding(learned, SECRET) == []
    assert fork in learned.ok("record", "show", made[:12], "--json")


def test_a_prompt_that_led_to_two_commits_goes_with_the_first(project, learned):
    session, _, made = secret_session(project, learned)
    second = commit(project, stumble(write_exporter(project, "toml", session)), "Add a toml exporter")
    install(session)
    learned.ok("learn", "--past")
    assert session.session in learned.ok("forget", "--record", made, "--yes")
    assert holding(learned, SECRET) == []
    assert learned.json("record", "show", second[:12])["checked"]
    learned.ok("learn", "--past")
    assert holding(learned, SECRET) == []


def test_a_session_can_be_forgotten_before_it_is_learned(project, learned):
    install(session := write_exporter(project, "yaml", begin(project, f"Add a yaml exporter for {SECRET}")))
    learned.ok("forget", "--session", session.session, "--yes")
    learned.ok("learn", "--past")
    assert holding(learned, SECRET) == []


def test_a_pitfall_goes_with_the_last_session_that_taught_it(project, product):
    sessions = [whole_session(project, name) for name in ("xml", "yaml", "toml")]
    install(*sessions)
    product.ok("learn", "--history", "--past")
    assert product.json("recall", TASK)["check"] == WHOLE_CHECK
    for session in sessions:
        product.ok("forget", "--session", session.session, "--yes")
    assert holding(product, "uv run") == holding(product, "no module named") == []
    assert product.json("recall", TASK)["workflows"]


def test_a_repository_goes_whole_and_leaves_another_with_the_same_texts_alone(project, learned, tmp_path):
    other = Repository.create(tmp_path / "other", now=project.now)
    learned.at(start_exporters(other)).ok("learn", "--history")
    for each in (project, other):
        learned.ok("remember", "Keep it sorted", cwd=each)
    before = learned.ok("workflows", "show", cwd=other)
    secret_exporter(project, learned)
    learned.ok("remember", f"Ask {SECRET}")
    learned.ok("forget", "--repo", project.root, "--yes")
    assert holding(learned, SECRET) == holding(learned, "reports") == []
    assert learned.ok("workflows", "show", cwd=other) == before
    assert Live(other).prompt(TASK) and not Live(project).prompt(TASK)
    assert learned.json("learn", "--history")["rounds"][0]["records"] == 0
    assert "all" in learned.run("workflows", "show", "1").stderr
    learned.ok("status")


def test_a_repository_whose_folder_is_gone_is_named_as_status_lists_it(learned, tmp_path_factory):
    learned.ok("forget", "--repo", "reports", "--yes", cwd=tmp_path_factory.mktemp("elsewhere"))
    assert holding(learned, "exporter") == []


def test_an_interrupted_forget_is_finished_by_the_next_learning(project, learned):
    made = secret_exporter(project, learned)
    with patch.object(BlobStore, "erase", side_effect=KeyboardInterrupt):
        assert learned.run("forget", "--record", made, "--yes").status == 130
    assert holding(learned, SECRET)
    learned.ok("learn")
    assert holding(learned, SECRET) == []


def test_words_that_a_prompt_shares_with_the_product_erase_nothing(project, learned):
    install(session := begin(project, "What is the name of my cat? Edit, create and register it among the snakes"))
    learned.ok("learn", "--past")
    before = learned.json("workflows", "show")
    learned.ok("forget", "--session", session.session, "--yes")
    assert learned.json("workflows", "show", before["candidate"])["workflows"] == before["workflows"] != []


def test_forgetting_something_else_does_not_undo_a_restore(project, learned):
    install(session := begin(project, "Look around"))
    add_exporter(project, "xml")
    learned.ok("learn", "--history", "--past")
    learned.ok("workflows", "restore", "1")
    learned.ok("forget", "--session", session.session, "--yes")
    learned.ok("learn", "--history")
    assert "like 4 earlier" in learned.json("recall", TASK)["text"]


def test_a_text_that_two_repositories_share_goes_with_the_second(project, learned, tmp_path):
    other = start_exporters(Repository.create(tmp_path / "other", now=project.now))
    for each in (project, other):
        learned.ok("remember", f"Ask {SECRET}", cwd=each)
    for each in (project, other):
        learned.ok("forget", "--repo", each.root, "--yes")
    assert holding(learned, SECRET) == []


def test_a_purge_after_forgetting_leaves_no_home(project, learned):
    learned.ok("forget", "--repo", ".", "--yes")
    learned.ok("uninstall", "--purge", "--yes")
    assert not learned.home.exists()


def test_forgetting_twice_changes_nothing(project, learned):
    learned.ok("forget", "--record", project.head, "--yes")
    log = learned.ok("log")
    assert "already" in learned.ok("forget", "--record", project.head, "--yes")
    assert learned.ok("log") == log


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ((), 2, "Say what to forget"),
        (("--record", "abcd", "--session", "abcd"), 2, "Say what to forget"),
        (("--record", "", "--repo", ".", "--yes"), 1, "No record has the id"),
        (("--session", "ffffffff", "--yes"), 1, "no file or session"),
        (("--repo", "nowhere", "--yes"), 1, "no such repository"),
        (("--repo", "", "--yes"), 2, "Say what to forget"),
        (("--repo", "app", "--yes"), 1, "only a part of"),
        (("--repo", "."), 2, "--yes"),
    ],
)
def test_nothing_is_forgotten_by_mistake(learned, arguments, status, said):
    log = learned.ok("log")
    assert said in learned.run("forget", *arguments).error(status)
    assert learned.ok("log") == log
