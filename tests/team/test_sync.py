"""A team on a real PostgreSQL."""

import shutil
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from singularity.adapters.home.home import Home
from singularity.adapters.home.locks import lock_of, taken
from singularity.adapters.hooks.spool import queue_session
from singularity.adapters.store.team import TeamLog
from singularity.cli import background
from singularity.cli.services import sync
from singularity.domain.commits.commit import Commit, FileChange
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.envelopes import seal, tag_of
from singularity.domain.log.events import CommitObserved, LineRemembered
from singularity.domain.log.stored_events import decode
from support.homes import User, holding
from support.hooks import Live
from support.postgres import ENCODED, PASSWORD, query
from support.repository import add_exporter
from support.team import BLOBS, EVENTS, memory_of, on_the_server, settle
from support.work import CHECK, TASK, WHOLE_CHECK, begin, install, whole_session

pytestmark = pytest.mark.postgres


def teach(first, project):
    install(*(whole_session(project, name) for name in ("xml", "yaml", "toml")))
    first.ok("learn", "--history", "--past")


def test_a_newcomer_has_the_teams_memory_without_learning(first, member):
    first.ok("learn", "--history")
    first.ok("sync")
    (newcomer := member()).ok("sync")
    assert newcomer.json("recall", TASK) == first.json("recall", TASK) != ""
    assert newcomer.json("learn", "--history")["rounds"][0]["commits"] == 0
    assert [user.json("sync")["sent"] for user in (newcomer, first)] == [0, 0]


def test_two_machines_that_learn_and_sync_at_once_end_with_the_same_memory(member):
    users = member(), member()
    for user, names in zip(users, (["xml"], ["yaml", "toml"]), strict=True):
        user.ok("learn", "--commits", str(2 + len(names)))
        for name in names:
            add_exporter(user.folder, name)
        user.ok("learn", "--history")
    running = [user.start("sync", "--home", user.home) for user in users]
    assert [(process.communicate()[1], process.returncode) for process in running] == [("", 0)] * 2
    settle(*users)
    assert memory_of(users[0]) == memory_of(users[1])
    assert memory_of(users[0])[0][0]["changes"] == 7
    assert [user.run("audit").status for user in users] == [0, 0]


def test_a_shallow_clone_joins_the_subject_of_a_full_one(member):
    full, shallow = member(shares=False), member("--depth=2", shares=False)
    for user in (full, shallow):
        user.folder.git("remote", "set-url", "origin", "https://example.invalid/team/reports")
        user.ok("share")
        user.ok("learn", "--history")
    settle(full, shallow)
    assert memory_of(shallow) == memory_of(full) and len(shallow.json("status")["subjects"]) == 1


def test_commands_reach_no_agent_until_they_are_confirmed(first, project, member):
    teach(first, project)
    first.ok("remember", "Run make docs")
    first.ok("sync")
    synced = (other := member()).run("sync", "--json")
    assert CHECK in synced.stderr and len(synced.json["waiting"]) > 2
    assert "uv run" not in other.json("recall", TASK)["text"]
    assert "make docs" not in other.ok("workflows", "show")
    assert "until you confirm" in other.ok("status")
    other.ok("sync", "--yes")
    assert other.json("recall", TASK) == first.json("recall", TASK)
    assert "make docs" in other.ok("workflows", "show")
    first.ok("remember", "Run make lint")
    settle(first, other)
    assert other.json("sync")["waiting"] == ["Line, at the first edit: Run make lint"]


def test_yes_confirms_no_line_that_arrives_in_the_same_run(first, member):
    first.ok("remember", "Run make docs")
    first.ok("sync")
    (other := member()).ok("sync")
    first.ok("remember", "Run make lint")
    first.ok("sync")
    answers = other.json("sync", "--yes")
    assert answers["confirmed"] == ["Line, at the first edit: Run make docs"]
    assert answers["waiting"] == ["Line, at the first edit: Run make lint"]
    assert [line["by"] for line in other.json("workflows", "show")["remembered"]] == ["teammate"]


def test_prompts_sessions_and_personal_paths_stay_home(first, project, database):
    install(session := begin(project, "Look into the zanzibar deal"))
    teach(first, project)
    first.ok("remember", "My notes are in /home/someone/notes")
    first.ok("sync")
    assert on_the_server(database, CHECK)
    for private in ("zanzibar", session.session, "/home/someone", str(project.root)):
        assert on_the_server(database, private) == []


def test_members_with_sessions_of_their_own_come_to_rest(first, project, member):
    other = member()
    other.ok("learn", "--history")
    teach(first, project)
    settle(first, other)
    for user in (first, other):
        assert user.json("learn", "--history")["rounds"][0]["verdicts"] == []
    assert first.json("recall", TASK)["check"] == WHOLE_CHECK
    assert [each | {"check": None} for each in memory_of(first)[0]] == memory_of(other)[0]


def test_a_restore_and_a_retirement_reach_the_team(first, project, member):
    first.ok("learn", "--history")
    before = memory_of(first)
    add_exporter(project, "xml")
    first.ok("learn", "--history")
    settle(first, other := member())
    first.ok("workflows", "restore", "1")
    settle(first, other)
    assert memory_of(other) == memory_of(first) == before
    other.ok("workflows", "retire", before[0][0]["id"])
    settle(other, first)
    assert memory_of(first)[0] == []


def test_what_one_forgets_is_erased_on_the_server_and_at_each_sync(first, project, member, database):
    made = add_exporter(project, "zanzibar")
    first.ok("learn", "--history")
    settle(first, other := member())
    add_exporter(other.folder, "xml")
    other.ok("learn", "--history")
    other.ok("sync")
    assert on_the_server(database, "add a zanzibar") and holding(other, "add a zanzibar")
    first.ok("forget", "--record", made, "--yes")
    settle(first, other, late := member())
    late.ok("learn", "--history")
    assert "tree-surveyed" in late.ok("log")  # although its clone lacks the team's latest commit
    settle(first, other, late)
    assert on_the_server(database, "add a zanzibar") == []
    assert [holding(user, "add a zanzibar") for user in (first, other, late)] == [[], [], []]
    assert memory_of(first) == memory_of(other) == memory_of(late)
    assert "zanzibar" not in memory_of(first)[0][0]["blanks"][0]["earlier"]


def test_a_pitfall_is_withdrawn_with_the_sessions_that_taught_it(first, project, member, database):
    teach(first, project)
    first.ok("sync")
    (other := member()).ok("sync")
    other.ok("sync", "--yes")
    for session in sessions_of(first):
        first.ok("forget", "--session", session, "--yes")
    settle(first, other)
    assert on_the_server(database, "uv run") == holding(other, "uv run") == []
    assert other.json("recall", TASK)["workflows"]


def test_to_forget_a_repository_is_to_leave_and_costs_the_team_nothing(first, project, member):
    first.ok("learn", "--history")
    settle(first, other := member())
    before = memory_of(other)
    first.ok("forget", "--repo", project.root, "--yes")
    other.ok("remember", "Keep it sorted")
    settle(first, other)
    assert memory_of(other) == before and holding(first, "exporter") == holding(first, "sorted") == []


def test_tenants_in_one_database_see_nothing_of_each_other(first, member):
    first.ok("learn", "--history")
    first.ok("sync")
    stranger = member(tenant="Default")
    assert stranger.json("sync")["received"] == 0 and stranger.json("record", "list")["records"] == []


def test_a_member_whose_role_may_only_use_the_tables_can_sync(first, member, server, database):
    first.ok("learn", "--history")
    first.ok("sync")
    role = database.rpartition("/")[2]
    query(database, f"CREATE ROLE {role} LOGIN PASSWORD '{PASSWORD}'")
    query(database, f"GRANT SELECT, INSERT, UPDATE, DELETE ON {EVENTS}, {BLOBS} TO {role}")
    query(database, f"GRANT USAGE ON ALL SEQUENCES IN SCHEMA public TO {role}")
    other = member(database_url=server.url(role, role))
    other.ok("remember", "Keep it sorted")
    assert other.json("sync")["sent"] > 0
    assert "permission denied" in member(database_url=server.url(role, role), tenant="other").run("sync").error()


@pytest.mark.parametrize("step", ["present", "store", "append", "last_position"])
def test_a_server_that_stops_in_the_middle_loses_and_doubles_nothing(first, project, member, server, monkeypatch, step):
    other = member()
    other.ok("learn", "--commits", "2")
    other.ok("sync")
    monkeypatch.setattr(sync, "BATCH", 2)
    first.configure(background_learning=True)
    session = whole_session(project, "xml")
    root = str(project.root)
    queue_session(Home(), session.session, transcript=str(install(session)), root=root, clone=root, ended=True)

    def after_a_crash(team, *arguments):
        monkeypatch.setattr(TeamLog, step, usual)
        server.crash()
        return usual(team, *arguments)

    usual = getattr(TeamLog, step)
    monkeypatch.setattr(TeamLog, step, after_a_crash)
    monkeypatch.setattr("os.nice", lambda _: 0)
    try:
        background.main(str(first.home))
        assert "The last sync failed" in first.run("status").stdout
        add_exporter(project, "yaml")
        first.ok("learn", "--history")
        assert "like 6 earlier changes" in first.json("recall", TASK)["text"]
    finally:
        server.start()
    settle(first, other)
    assert [each | {"check": None} for each in memory_of(first)[0]] == memory_of(other)[0]
    with closing(TeamLog(Home(first.home).database_url, "default")) as team:
        commits = [decode(row.topic, row.state).event.commit for row in team.rows(0, [tag_of(CommitObserved)])]
    assert sorted(commits) == sorted(project.git("rev-list", "HEAD").split())
    assert "sync failed" not in first.run("status").stdout


def test_a_server_that_never_answers_holds_up_neither_hooks_nor_learning(first, project):
    first.ok("learn", "--history")
    with socket.create_server(("127.0.0.1", 0)) as mute:
        first.configure(database_url=f"postgresql://lead@127.0.0.1:{mute.getsockname()[1]}/team?connect_timeout=100")
        with ThreadPoolExecutor() as pool:
            waiting = pool.submit(sync.sync, Home(first.home))
            with mute.accept()[0]:
                lock = lock_of(Home(first.home), "learner")
                assert taken(lock)
                lock.release()
                assert "parquet" in Live(project).prompt(TASK)
                mute.close()
            assert "Cannot use the team's database" in str(waiting.exception())


def test_what_fails_validation_is_left_out_and_the_rest_arrives(first, member, database):
    first.ok("learn", "--history")
    first.ok("sync")
    subject = first.json("status")["subjects"][0]["id"]
    escaping = blob_of(Commit(id="ab" * 20, at=1, authored_at=1, files=(FileChange("../../.ssh/config"),)))
    line = blob_of({"id": "abcdef1", "text": "Run something"})
    events = (
        CommitObserved(commit="ab" * 20, extractor=1, skipped="", observation=escaping.ref),
        LineRemembered(line=line.ref),
    )
    with closing(TeamLog(database, "default")) as team:
        team.store({each.ref: each.data for each in (escaping, line)})
        team.append([seal(each, home="there", tenant="default", subject=subject, at=1) for each in events])
    query(database, f"INSERT INTO {EVENTS} VALUES (gen_random_uuid(), 0, 'alias-added.1', 'junk')")
    assert (other := member()).json("sync", "--yes")["refused"] == 3
    assert memory_of(other) == memory_of(first) and holding(other, ".ssh") == holding(other, "Run something") == []


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://lead:wrong-{secret}@127.0.0.1:{port}/postgres",
        "postgresql://lead:{secret}@127.0.0.1:{port}/missing",
        "postgresql://lead:{plain}@127.0.0.1:{port}/postgres",
        "postgresql://lead:{secret}%zz@127.0.0.1:{port}/postgres",
        "postgresql://127.0.0.1:{port}/missing?user=lead&password={secret}",
        "mysql://lead:{secret}@127.0.0.1:{port}/postgres",
    ],
)
def test_the_password_reaches_no_output_and_no_file(learned, server, monkeypatch, url):
    monkeypatch.setenv("SINGULARITY_DATABASE_URL", url.format(secret=ENCODED, plain=PASSWORD, port=server.port))
    Home().configure(background_learning=True)
    monkeypatch.setattr("os.nice", lambda _: 0)
    background.main(str(learned.home))
    said = learned.run("sync").error() + learned.run("status").stdout + learned.run("status", "--json").stdout
    assert "sync failed" in said and "Zq7" not in said and holding(learned, "Zq7") == []


def test_setup_keeps_the_url_in_the_config_alone(learned, database):
    said = learned.ok("setup", "--yes", "--no-hooks", "--database-url", database, "--json")
    learned.ok("share")
    assert learned.json("sync")["sent"] > 0
    assert "Zq7" not in said and holding(learned, "Zq7") == ["config.json"]
    learned.ok("setup", "--yes", "--no-hooks", "--database-url", "")
    assert "no team" in learned.run("sync").error()


def sessions_of(user):
    return {each["event"]["session"] for each in user.json("log", "--type", "stretch-observed")["events"]}


def test_a_homes_own_offer_does_not_come_back_to_it(first, project):
    teach(first, project)
    first.ok("sync")
    for session in sessions_of(first):
        first.ok("forget", "--session", session, "--yes")
    first.ok("sync")
    assert holding(first, "no module named") == []


def test_forgetting_a_session_leaves_the_notes_and_the_past_of_others_alone(first, project, member):
    (other := member()).ok("remember", "Run make docs")
    other.ok("learn", "--history")
    other.ok("sync")
    past = other.ok("workflows", "show", "1")
    install(session := begin(project, "Why are the docs so slow to make, and what is the name of my cat?"))
    first.ok("learn", "--past")
    first.ok("sync")
    first.ok("sync", "--yes")
    first.ok("forget", "--session", session.session, "--yes")
    settle(first, other)
    assert "make docs" in first.ok("workflows", "show") and other.ok("workflows", "show", "1") == past
    assert member().json("sync")["waiting"] == ["Line, at the first edit: Run make docs"]


def test_a_teammates_cherry_pick_of_a_forgotten_commit_goes_too(first, project, member, database):
    other = member()
    made = add_exporter(project, "zanzibar")
    first.ok("learn", "--history")
    other.folder.git("fetch", "--quiet")
    other.folder.now += 60
    other.folder.later("cherry-pick", made)
    other.ok("learn", "--history")
    other.ok("sync")
    assert "Your team" in first.ok("forget", "--record", made, "--yes")
    settle(first, other)
    assert on_the_server(database, "zanzibar") == holding(first, "zanzibar") == holding(other, "zanzibar") == []


def test_who_forgets_a_record_and_then_leaves_still_has_it_erased(first, project, database):
    made = add_exporter(project, "zanzibar")
    first.ok("learn", "--history")
    first.ok("sync")
    first.ok("forget", "--record", made, "--yes")
    first.ok("forget", "--repo", ".", "--yes")
    first.ok("sync")
    assert on_the_server(database, "zanzibar") == []


def test_a_copied_home_becomes_a_member_of_its_own(first, project, member, tmp_path):
    first.ok("learn", "--history")
    twin = User(project, shutil.copytree(first.home, tmp_path / "twin"))
    for user, line in ((first, "Run make docs"), (twin, "Run make lint")):
        user.ok("remember", line)
    settle(first, twin)
    assert len(member().json("sync")["waiting"]) == 2


def test_any_member_can_fill_an_emptied_server(first, member, database):
    first.ok("learn", "--history")
    settle(first, other := member())
    query(database, f"DROP TABLE {EVENTS}, {BLOBS}")
    settle(other, newcomer := member())
    assert memory_of(newcomer) == memory_of(first)


def test_retiring_a_teammates_note_leaves_it_to_them(first, member):
    line = first.json("remember", "Run make docs")
    first.ok("sync")
    (other := member()).ok("sync")
    other.ok("sync", "--yes")
    other.ok("workflows", "retire", line["id"])
    settle(other, first)
    assert [len(user.json("workflows", "show")["remembered"]) for user in (first, other)] == [1, 0]


def test_where_a_commit_stands_is_told_once(first, project, member):
    other = member()
    project.branch("side")
    add_exporter(project, "xml")
    first.ok("learn", "--history")
    settle(first, other)
    told = [len(user.json("log", "--type", "commits-located")["events"]) for user in (first, other)]
    assert told == [1, 1]
