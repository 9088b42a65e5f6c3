"""A session is found by its commits, remote and edits wherever it ran, and is never given to another project."""

import json
import os
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from support.hooks import Live
from support.repository import HOUR, Repository, start_exporters
from support.transcripts import Transcript
from support.work import REGISTRY, begin, commit, install, stumble, whole_session, write_exporter

REMOTE = "git@example.invalid:team/reports.git"


@pytest.fixture
def learn(product):
    """Returns a function that learns a repository's past, and gives why each session was passed over."""

    def learn(repository):
        (done,) = product.json("learn", "--history", "--past", cwd=repository)["rounds"]
        return [session["reason"] for session in done["passed_over"]]

    return learn


@pytest.fixture
def checked(product):
    """Returns a function that gives the tasks of a repository's records whose session's tests were seen to pass."""
    return lambda where: [r["task"] for r in product.json("record", "list", cwd=where)["records"] if r["checked"]]


def moved(repository, name="store"):
    return Repository(repository.root.rename(repository.root.with_name(name)), repository.now)


def committed_by_the_user(repository, name):
    session = stumble(write_exporter(repository, name))
    repository.commit(f"Add a {name} exporter")
    return session


def unrelated(folder, now):
    """Another project with the very same files."""
    repository = Repository.create(folder, now=now)
    repository.commit("Begin")
    return start_exporters(repository, names=())


def rollout(cwd, at, **git):
    """A Codex session that adds a line to the registry, from the folder that it is in."""
    patch = "*** Begin Patch\n*** Update File: exporters/__init__.py\n@@\n+# pdf\n*** End Patch"
    payloads = [
        ("session_meta", {"id": "from-codex", "cwd": f"{cwd}/app", "git": git}),
        ("event_msg", {"type": "user_message", "message": "Note the pdf exporter"}),
        ("response_item", {"type": "custom_tool_call", "call_id": "1", "name": "apply_patch", "input": patch}),
        ("response_item", {"type": "custom_tool_call_output", "call_id": "1", "output": "Success. Updated"}),
    ]
    path = Path(os.environ["HOME"], ".codex/sessions/2026/01/02/rollout-from-codex.jsonl")
    path.parent.mkdir(parents=True)
    stamp = {"timestamp": datetime.fromtimestamp(at, UTC).isoformat()}
    path.write_text("".join(json.dumps(stamp | {"type": kind, "payload": body}) + "\n" for kind, body in payloads))
    return path


@pytest.mark.parametrize("work", [whole_session, committed_by_the_user])
def test_a_session_is_found_after_its_folder_was_renamed(repository, learn, checked, work):
    install(work(repository, "json"))
    store = moved(repository)
    assert (learn(store), checked(store)) == ([], ["Add a json exporter"])


def test_a_session_without_edits_goes_with_its_neighbours_unless_one_is_another_projects(repository, learn):
    install(stumble(begin(repository, "Run the tests")), whole_session(repository, "json"))
    store = moved(repository)
    assert learn(store) == []
    stranger = Transcript(repository.root, at=repository.now + 2 * HOUR).prompt("Tidy the site")
    install(stranger.read("index.html").read("site.css").read("site.js"))
    install(stumble(begin(repository, "Run the tests of either")))
    assert learn(store) == ["gone", "gone"]


def test_a_link_that_was_left_at_the_old_name_changes_nothing(repository, learn, checked):
    install(whole_session(repository, "json"))
    store = moved(repository)
    repository.root.symlink_to(store.root)
    assert (learn(store), checked(store)) == ([], ["Add a json exporter"])


def test_the_top_is_found_for_a_session_that_began_in_a_subfolder(repository, learn, checked):
    session = Transcript(repository.root / "app", at=repository.now + HOUR - 60).prompt("Add a json exporter")
    session.cwd = str(repository.root)
    stumble(write_exporter(repository, "json", session)).cwd = str(repository.root / "app")
    commit(repository, session, "Add a json exporter")
    install(session)
    store = moved(repository)
    assert (learn(store), checked(store)) == ([], ["Add a json exporter"])


def test_a_project_that_takes_the_folder_does_not_take_its_sessions(repository, learn, checked):
    install(whole_session(repository, "json"))
    store = moved(repository)
    newcomer = unrelated(repository.root, store.now + HOUR)
    assert (learn(store), checked(store)) == ([], ["Add a json exporter"])
    assert learn(newcomer) == ["replaced"]


def test_nor_does_a_clone_of_an_older_project(repository, learn, tmp_path):
    older = unrelated(tmp_path / "older", repository.now - 9 * HOUR)
    older.commit("Start over", {REGISTRY: "NOTHING = None\n"})
    install(whole_session(repository, "json"))
    older.now = moved(repository).now + HOUR
    assert learn(older.clone(repository.root)) == ["replaced"]


def test_a_new_clone_in_the_folder_keeps_the_sessions_whose_commits_were_squashed(repository, learn, checked):
    repository.branch("json")
    install(whole_session(repository, "json"))
    repository.switch("main")
    repository.squash("json", "Add a json exporter (#1)")
    origin = moved(repository)
    origin.now += HOUR
    clone = origin.clone(repository.root, "--single-branch")
    assert (learn(clone), len(checked(clone))) == ([], 1)


@pytest.mark.parametrize("work", [whole_session, committed_by_the_user])
def test_an_unrelated_project_with_the_same_files_and_edits_is_not_this_one(repository, learn, product, tmp_path, work):
    other = unrelated(tmp_path / "other", repository.now)
    # Without a commit of its own a session is known by its lines, so there they must not arrive here after it.
    if work is committed_by_the_user:
        committed_by_the_user(repository, "json")
    install(work(other, "json"))
    if work is whole_session:
        repository.now = other.now
        committed_by_the_user(repository, "json")
    assert learn(repository) == ["other"]
    shutil.rmtree(other.root)
    assert learn(repository) == ["gone"]
    said = product.ok("learn", "--past")
    assert "Passed over 1 session whose folder is gone" in said and str(other.root) in said


@pytest.mark.parametrize("start", ["a plain folder above", "a repository above", "a repository beside"])
def test_of_a_session_that_began_elsewhere_only_the_work_here_is_kept(
    repository, learn, checked, product, tmp_path, start
):
    beside = unrelated(tmp_path / "other", repository.now - 9 * HOUR)
    if start == "a repository above":
        Repository.create(tmp_path, now=repository.now - 9 * HOUR).later("commit", "--allow-empty", "-m", "Notes")
    session = Transcript(beside.root if "beside" in start else tmp_path, at=repository.now + HOUR - 60)
    session.prompt("Raise the client's secret discount").edit(str(beside.root / "app/totals.py"), "sum", "max")
    session.prompt("Add a json exporter").cwd = str(repository.root)
    commit(repository, stumble(write_exporter(repository, "json", session)), "Add a json exporter")
    install(session)
    assert (learn(repository), checked(repository)) == ([], ["Add a json exporter"])
    assert b"secret discount" not in b"".join(product.bytes_in_home().values())


def test_a_look_from_outside_does_not_make_a_session_this_repositorys(repository, learn, tmp_path):
    session = Transcript(tmp_path, at=repository.now + 60).prompt("How did we do it there?")
    install(session.read("reports/app/totals.py").shell("cd reports && git log"))
    assert learn(repository) == ["outside"]


def test_a_session_of_a_removed_worktree_is_found_though_no_branch_holds_its_commit(
    repository, learn, checked, tmp_path
):
    worktree = repository.worktree(tmp_path / "apps/1a2b/reports")
    install(whole_session(worktree, "json"))
    repository.now = worktree.now
    repository.squash(worktree.head, "Add a json exporter")
    repository.git("worktree", "remove", str(worktree.root))
    assert (learn(repository), checked(repository)) == ([], ["Add a json exporter"])


@pytest.mark.parametrize(
    ("remote", "has_head", "passed_over"),
    [
        ("https://token@example.invalid/team/reports", False, []),
        ("", True, []),
        ("git@example.invalid:team/from-the-same-template.git", True, ["gone"]),
        ("", False, ["gone"]),
    ],
)
def test_a_rollout_is_tied_by_its_remote_or_commit(repository, learn, product, tmp_path, remote, has_head, passed_over):
    repository.git("remote", "add", "origin", REMOTE)
    head = repository.head if has_head else "1" * 40
    rollout(tmp_path / "worktrees/1a2b/reports", repository.now + HOUR - 60, repository_url=remote, commit_hash=head)
    repository.commit("Note pdf", {REGISTRY: repository.read(REGISTRY) + "# pdf\n"})
    assert learn(repository) == passed_over
    assert product.json("record", "list")["records"][0]["sessions"] == ([] if passed_over else ["from-codex"])


def test_a_session_of_an_excluded_folder_stays_out_after_the_folder_is_gone(repository, learn, product, tmp_path):
    worktree = repository.worktree(tmp_path / "clients/reports")
    install(whole_session(worktree, "json"))
    product.ok("setup", "--yes", "--no-hooks", "--no-history", "--no-past", "--exclude", tmp_path / "clients")
    repository.git("worktree", "remove", str(worktree.root))
    assert learn(repository) == ["excluded"]


def test_a_queued_session_is_learned_after_its_folder_was_renamed(repository, product, checked):
    Live(repository, transcript=install(whole_session(repository, "json"))).end()
    store = moved(repository)
    product.ok("learn", cwd=store)
    assert (checked(store), product.json("status", cwd=store)["queued_sessions"]) == (["Add a json exporter"], 0)


def test_a_queued_rollout_is_learned_after_codex_archived_it(repository, product):
    path = rollout(repository.root, repository.now + 60)
    Live(repository, transcript=path).end()
    (archive := path.parents[4] / "archived_sessions").mkdir()
    path.rename(archive / path.name)
    assert product.json("learn")["rounds"][0]["sessions"] == 1


def test_a_session_that_the_user_names_gets_its_paths_from_the_top(repository, product, tmp_path):
    session = begin(repository, "Add a json exporter")
    session.rows[0]["cwd"] = str(tmp_path)
    commit(repository, stumble(write_exporter(repository, "json", session)), "Add a json exporter")
    path = install(session)
    (change,) = product.json("record", "session", path, cwd=moved(repository))["changes"]
    assert change["checked"]
