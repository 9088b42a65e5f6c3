"""Only what the user has named reaches a team, and it can be taken back."""

from contextlib import closing

import pytest

from singularity.adapters.home.home import Home
from singularity.adapters.store.store import Store
from singularity.adapters.store.team import TeamLog
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.envelopes import seal
from singularity.domain.log.events import CommandsOffered
from singularity.domain.memory.habits import Remembered
from singularity.domain.sharing.offers import Offer
from singularity.projections.references import reachable
from support.homes import User, holding
from support.postgres import query
from support.repository import add_exporter
from support.team import BLOBS, EVENTS, memory_of, on_the_server, settle
from support.templates import MERGED, RELEASED, address, made_from, unpack
from support.work import whole_session

pytestmark = pytest.mark.postgres
LINE = "Staging is walrus"


def lines(user, folder=None):
    return [line["text"] for line in user.json("workflows", "show", cwd=folder)["remembered"]]


def test_a_repository_that_was_not_named_is_neither_sent_nor_received(first, member, database):
    private = member(shares=False)
    private.ok("learn", "--history")
    private.ok("remember", LINE)
    assert "Not shared: reports" in private.ok("sync") and query(database, f"SELECT 1 FROM {EVENTS}") == []
    first.ok("remember", "Keep it sorted")
    settle(first, private)
    assert on_the_server(database, "walrus") == holding(private, "Keep it sorted") == []
    private.ok("share")
    private.ok("sync")
    private.ok("sync", "--yes")
    assert on_the_server(database, "walrus") and lines(private) == [LINE, "Keep it sorted"]


def test_an_excluded_repository_is_not_sent_even_if_it_was_named(first, project, database):
    first.ok("remember", LINE)
    first.configure(excluded=[str(project.root.parent)])
    assert first.json("sync")["not_shared"] == ["reports"] and on_the_server(database, "walrus") == []
    assert "is excluded" in first.run("share").error() and "  shared" not in first.ok("status")
    first.configure(excluded=[]).ok("sync")
    assert on_the_server(database, "walrus") and "  shared" in first.ok("status")


@pytest.mark.parametrize("command", [("share", "--stop"), ("forget", "--repo", ".", "--yes")], ids=["stop", "forget"])
def test_what_a_home_sent_is_taken_back_and_no_teammate_sends_it_again(first, project, member, database, command):
    other = member()
    add_exporter(project, "zanzibar")
    first.ok("learn", "--history")
    first.ok("remember", LINE)
    other.ok("remember", "Keep it sorted")
    settle(first, other)
    other.ok("sync", "--yes")
    assert on_the_server(database, "zanzibar") and LINE in lines(other)
    first.ok(*command)
    assert on_the_server(database, "zanzibar") == on_the_server(database, "walrus") == []
    settle(other, first)
    assert lines(other) == ["Keep it sorted"] and holding(other, "walrus") == []
    query(database, f"DROP TABLE {EVENTS}, {BLOBS}")
    settle(other, first)
    assert on_the_server(database, "zanzibar") == on_the_server(database, "walrus") == []
    assert on_the_server(database, "Keep it sorted")


def test_a_commit_that_is_gone_is_not_sent(first, project, database):
    add_exporter(project, "zanzibar")
    first.ok("learn", "--history")
    project.git("reset", "--hard", "HEAD~")
    first.ok("learn")
    first.ok("sync")
    assert on_the_server(database, "zanzibar") == [] and on_the_server(database, "Add a json exporter")


def test_a_repository_can_be_shared_again(first, member):
    first.ok("learn", "--history")
    first.ok("remember", LINE)
    settle(first, other := member())
    first.ok("share", "--stop")
    settle(first, other)
    assert lines(first) == [LINE]
    first.ok("share")
    settle(first, other, late := member())
    for user in (other, late):
        user.ok("sync", "--yes")
        assert lines(user) == [LINE] and memory_of(user) == memory_of(first)


def test_a_stop_that_cannot_reach_the_server_is_finished_by_the_next_sync(first, database):
    first.ok("remember", LINE)
    first.ok("sync")
    assert "no longer shared" in first.configure(database_url=f"{database}_missing").run("share", "--stop").error()
    assert first.configure(database_url=database).json("sync")["withdrawn"] == ["reports"]
    assert on_the_server(database, "walrus") == []


def test_projects_from_one_template_stay_apart_and_forks_come_together(project, database, tmp_path):
    def user(name, upstream=""):
        made = User(made_from(project, name), tmp_path / f"{name}-home").configure(database_url=database)
        if upstream:
            made.folder.git("remote", "add", "upstream", address(upstream))
        made.ok("remember", f"This is the {name}")
        made.ok("share")
        return made

    settle(*(users := [user("billing"), user("website"), user("fork", upstream="website")]))
    waiting = [" ".join(each.json("sync")["waiting"]) for each in users]
    assert not waiting[0] and "the fork" in waiting[1] and "the website" in waiting[2]
    assert holding(users[1], "billing") == holding(users[2], "billing") == []
    users[0].ok("learn", "--history")
    users[1].ok("learn", "--history")
    settle(*users)
    users[0].ok("share", "--stop")
    assert on_the_server(database, "billing") == [] and on_the_server(database, "Add a json exporter")


def upgraded(dump, project, product, database, *, with_a_teammate):
    """A home whose every repository an earlier version has sent."""
    unpack(dump, product.home)
    with closing(Store(Home())) as store, closing(TeamLog(database, "default")) as team:
        sent = [each.envelope for each in store.log.read() if each.envelope.event.shareable]
        team.store(store.blobs.present(sorted(reachable((each.event for each in sent), store.blobs))))
        team.append(sent)
        if with_a_teammate:
            offer = blob_of(Offer(lines=(Remembered(id="abcdef1", text="Run make docs"),)))
            event = CommandsOffered(by="ab" * 16, generation=1, offer=offer.ref)
            team.store({offer.ref: offer.data})
            team.append([seal(event, home=event.by, tenant="default", subject=sent[0].subject, at=1)])
    return User(project, product.home).configure(database_url=database)


def test_after_an_upgrade_a_repository_stays_shared_if_a_teammate_has_contributed(project, product, database):
    user = upgraded(RELEASED / "format-1", project, product, database, with_a_teammate=True)
    synced = user.json("sync")
    assert (synced["shared"], len(synced["waiting"])) == (["reports"], 1) and on_the_server(database, "registry sorted")


def test_and_otherwise_it_is_named_and_can_be_taken_back(project, product, database, member):
    user = upgraded(RELEASED / "format-1", project, product, database, with_a_teammate=False)
    assert "still on the server: reports" in user.ok("sync")
    (other := member()).ok("remember", "Run make docs")
    settle(other, user)
    assert user.json("sync")["shared"] == on_the_server(database, "registry sorted") == []
    user.ok("share", "--stop")
    assert on_the_server(database, "Add a json exporter") == []


def test_an_excluded_one_does_not_stay_shared(project, product, database):
    user = upgraded(RELEASED / "format-1", project, product, database, with_a_teammate=True)
    assert user.configure(excluded=[str(project.root)]).json("sync")["kept_back"] == ["reports"]


def test_nor_do_two_projects_that_were_one_subject(project, product, database):
    user = upgraded(MERGED, project, product, database, with_a_teammate=True)
    for name, exporter in (("billing", "ledger"), ("website", "sitemap")):
        whole_session(folder := made_from(project, name), exporter)
        user.ok("recall", "Add a parquet exporter", cwd=folder)
    assert user.json("sync")["not_shared"] == ["billing", "website"]
    user.ok("share", cwd=folder)
    user.ok("sync")
    assert "ledger" not in user.ok("record", "list", cwd=folder)
    user.ok("forget", "--repo", ".", "--yes", cwd=folder)
    assert on_the_server(database, "sitemap") == [] and on_the_server(database, "ledger")


def test_a_repository_that_was_forgotten_can_be_learned_and_shared_again(first, member):
    first.ok("learn", "--history")
    first.ok("sync")
    first.ok("forget", "--repo", ".", "--yes")
    assert "--again" in first.run("share").error()
    first.ok("learn", "--history", "--again")
    first.ok("share")
    settle(first, other := member())
    assert memory_of(other) == memory_of(first) and memory_of(other)[0]
