"""How sessions become records, each change once."""

import copy
import shutil

import pytest

from singularity.adapters.home.home import Home
from singularity.adapters.hooks import spool
from support.hooks import Live
from support.repository import HOUR, add_exporter, exporter_files
from support.transcripts import Transcript
from support.work import CHECK, REGISTRY, begin, commit, install, stumble, whole_session, write_exporter

COLLEAGUE = "colleague <colleague@example.invalid>"


def from_sessions(product):
    """The commit of each record that a session made, with its sessions."""
    return {each["commit"]: each["sessions"] for each in product.json("record", "list")["records"] if each["sessions"]}


def lived(repository, session):
    """The session as hooks see it begin. The caller ends it."""
    live = Live(repository, session.session, install(session))
    live.start()
    return live


def test_a_commit_that_the_user_makes_hours_later_on_another_branch_is_found(repository, product):
    repository.git("config", "user.email", "developer@example.invalid")
    session = stumble(write_exporter(repository, "json"))
    lived(repository, session).end()
    product.ok("learn")
    assert from_sessions(product) == {} and spool.queued_files(Home()) == []

    repository.now += 5 * HOUR
    repository.branch("formats")
    made = repository.commit("Support one more format")
    repository.switch("main")
    product.ok("learn")
    assert from_sessions(product) == {made: [session.session]}
    assert product.json("record", "show", made)["checked"]


@pytest.mark.parametrize("days", [-400, 400])
@pytest.mark.parametrize("has_namesake", [False, True])
def test_a_quiet_commit_of_another_date_is_found_if_its_subject_leaves_no_doubt(
    repository, product, days, has_namesake
):
    session = Transcript(repository.root, at=repository.now + days * 24 * HOUR).prompt("Add a json exporter")
    install(stumble(write_exporter(repository, "json", session)).shell("git commit -qam 'Add json'", ""))
    made = repository.commit("Add json")
    if has_namesake:
        repository.commit("Add json", {REGISTRY: "# formats\n", "app/exporters/json.py": "# json\n"})
    product.ok("learn", "--past")
    assert from_sessions(product) == ({} if has_namesake else {made: [session.session]})


def test_a_colleagues_commit_of_the_same_files_is_not_taken_for_the_sessions(repository, product):
    repository.git("config", "user.email", "developer@example.invalid")
    install(stumble(write_exporter(repository, "json")))
    repository.now += HOUR
    repository.commit("Add a json exporter", author=COLLEAGUE)
    product.ok("learn", "--history", "--past")
    assert from_sessions(product) == {}


def test_a_commit_from_just_before_the_session_or_of_other_work_is_not_taken_either(repository, product):
    add_exporter(repository, "json")
    session = Transcript(repository.root, at=repository.now + 30).prompt("Tidy the registry")
    install(session.edit(REGISTRY, "a", "b").edit("app/exporters/json.py", "a", "b"))
    repository.commit("Document the formats", {REGISTRY: "# formats\n", "README.md": "# A\n", "app/totals.py": "\n"})
    product.ok("learn", "--history", "--past")
    assert from_sessions(product) == {}


@pytest.mark.parametrize("rewrite", ["rebase", "squash"])
def test_a_session_and_its_commit_stay_one_record_when_history_is_rewritten(repository, product, rewrite):
    repository.branch("json")
    session = whole_session(repository, "json")
    install(session)
    product.ok("learn", "--history", "--past")
    repository.switch("main")
    repository.commit("Explain the project", {"README.md": "# Reports\n"})
    if rewrite == "rebase":
        final = repository.later("rebase", "--quiet", "main", "json")
    else:
        final = repository.squash("json", "Add a json exporter (#7)")
    product.ok("learn", "--history", "--past")
    assert from_sessions(product) == {final: [session.session]}
    assert sum("json" in each["task"] for each in product.json("record", "list")["records"]) == 1


def test_past_sessions_of_every_work_tree_and_clone_count(repository, product, tmp_path):
    places = {
        "json": repository.worktree(tmp_path / "kept"),
        "tsv": repository.worktree(tmp_path / "deleted"),
        "xml": repository.worktree(repository.root / ".claude/worktrees/removed"),
        "orc": repository.clone(tmp_path / "clone"),
    }
    expected = {}
    for minutes, (name, place) in enumerate(places.items()):
        place.now += 60 * minutes
        place.branch(name)
        install(session := whole_session(place, name))
        expected[place.head] = [session.session]
    shutil.rmtree(places["tsv"].root)
    repository.git("worktree", "remove", str(places["xml"].root))
    product.ok("learn", "--past")
    assert from_sessions(product) == expected
    assert all(REGISTRY in product.json("record", "show", made)["stretches"][0]["edited"] for made in expected)


@pytest.mark.parametrize("folder", ["beside", "reports/.claude/worktrees/json"])
def test_a_session_whose_work_tree_is_removed_as_it_ends_is_recorded(repository, product, tmp_path, folder):
    worktree = repository.worktree(tmp_path / folder)
    worktree.branch("json")
    live = lived(worktree, session := whole_session(worktree, "json"))
    made = worktree.head
    repository.git("worktree", "remove", str(worktree.root))
    live.end()
    product.ok("learn", cwd=tmp_path)
    assert from_sessions(product) == {made: [session.session]}
    assert REGISTRY in product.json("record", "show", made)["stretches"][0]["edited"]
    assert spool.queued_files(Home()) == []


def test_a_resumed_session_and_its_fork_count_once(repository, product):
    session = stumble(write_exporter(repository, "json"))
    install(session)
    product.ok("learn", "--past")
    made = commit(repository, session.prompt("commit"), "Add a json exporter")
    fork = Transcript(repository.root, at=session.at)
    fork.rows = [row | {"sessionId": fork.session} for row in copy.deepcopy(session.rows)]
    install(session, fork.prompt("Show the files").shell("ls"))
    product.ok("learn", "--past")
    assert from_sessions(product) == {made: [session.session]}
    assert len(product.json("record", "show", made)["stretches"]) == 1
    assert "`pytest` failed before" in Live(repository).prompt("hello")


def test_record_session_names_the_condition_that_is_missed(repository, product):
    def verdict(session):
        return product.ok("record", "session", install(session))

    assert "it changed no file here" in verdict(begin(repository, "Look around").shell("ls"))
    session = write_exporter(repository, "json")
    assert "Not recorded: its edits are in no commit yet" in verdict(session)
    made = commit(repository, session, "Add a json exporter")
    assert f"Recorded as {made[:12]}: no test run is known to have passed" in verdict(session)

    session = write_exporter(repository, "tsv").shell(CHECK, "=== 1 failed in 0.1s ===", exit_code=1)
    commit(repository, session, "Add a tsv exporter")
    assert "its tests failed after the last code edit" in verdict(session)
    assert "checked: its tests passed" in verdict(whole_session(repository, "xml"))

    session = begin(repository, "Pin the packages").create("uv.lock", "version = 1\n")
    repository.write({"uv.lock": "version = 1\n"})
    commit(repository, session, "Pin the packages")
    assert "teaches no places" in verdict(session)

    session = begin(repository, "Add an orc exporter").create("app/exporters/orc.py", exporter_files(["orc"])[REGISTRY])
    assert "its commit is not in this clone" in verdict(session.shell("git commit -am Orc", "[main 0123abc] Orc"))


def test_record_session_refuses_a_file_that_is_no_transcript(repository, product):
    assert "is not a transcript" in product.run("record", "session", repository.root / "README.md").error()
