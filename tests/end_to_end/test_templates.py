"""Projects that were made from one template share nothing, and those that once did come apart."""

import shutil

import pytest

from support.homes import User, holding
from support.hooks import Live
from support.repository import add_exporter
from support.templates import MERGED, address, made_from, unpack
from support.work import TASK, whole_session

LINE, OTHER_LINE = "Staging is db7", "Deploy on Mondays"


def lines(product, folder):
    return [line["text"] for line in product.json("workflows", "show", cwd=folder)["remembered"]]


def tasks(product, folder):
    return " ".join(record["task"] for record in product.json("record", "list", cwd=folder)["records"])


def subject(product, folder):
    return product.json("learn", "--history", cwd=folder)["rounds"][0]["subject"]


def is_told(folder):
    return "parquet" in Live(folder).prompt(TASK)


@pytest.fixture
def billing(project, product):
    made = made_from(project, "billing")
    product.ok("learn", "--history", cwd=made)
    product.ok("remember", LINE, cwd=made)
    return made


def test_another_project_gets_nothing_and_can_forget_nothing_of_the_first(product, project, billing):
    website = made_from(project, "website")
    assert is_told(billing) and not is_told(website)
    assert "no such repository" in product.run("forget", "--repo", ".", "--yes", cwd=website).error()
    assert subject(product, website) != subject(product, billing)
    assert lines(product, website) == [] and is_told(website)
    product.ok("forget", "--repo", ".", "--yes", cwd=website)
    assert lines(product, billing) == [LINE] and is_told(billing)


@pytest.mark.parametrize("remote", [None, "/srv/git/website.git"], ids=["none", "a bare folder"])
def test_nor_does_one_without_a_remote_on_the_network(product, project, billing, remote):
    website = made_from(project, "website")
    website.git("remote", *(("set-url", "origin", remote) if remote else ("remove", "origin")))
    assert not is_told(website) and subject(product, website) != subject(product, billing)


def test_a_project_that_began_with_the_templates_remote_leaves_when_it_gets_its_own(product, project, tmp_path):
    billing, website = (project.clone(tmp_path / name) for name in ("billing", "website"))
    for folder, line in ((billing, LINE), (website, OTHER_LINE)):
        folder.git("remote", "set-url", "origin", address("template"))
        product.ok("learn", "--history", cwd=folder)
        product.ok("remember", line, cwd=folder)
        folder.git("remote", "set-url", "origin", address(folder.root.name))
        if folder is billing:
            product.ok("learn", cwd=folder)
    assert not is_told(website) and subject(product, website) != subject(product, billing)
    assert lines(product, website) == [OTHER_LINE] and LINE in lines(product, billing) and is_told(website)


def test_a_template_without_a_remote_gets_nothing_of_its_projects(learned, project):
    learned.ok("remember", LINE, cwd=(billing := made_from(project, "billing")))
    assert lines(learned, project) == [] and is_told(billing) and is_told(project)


def test_a_fork_with_an_upstream_shares(product, project, billing):
    fork = made_from(project, "fork")
    fork.git("remote", "add", "upstream", "https://example.invalid/team/billing")
    assert is_told(fork) and subject(product, fork) == subject(product, billing)


def test_a_folder_that_is_renamed_along_with_its_remote_keeps_its_memory(product, billing):
    before = subject(product, billing)
    billing.root = billing.root.rename(billing.root.with_name("invoices"))
    billing.git("remote", "set-url", "origin", address("invoices"))
    shutil.rmtree(product.home / "cache" / "default" / "folders")
    assert is_told(billing) and subject(product, billing) == before


def test_a_clone_that_only_a_hook_has_seen_keeps_its_memory_too(billing, tmp_path):
    clone = billing.clone(tmp_path / "clone")
    assert is_told(clone)
    clone.git("remote", "set-url", "origin", address("invoices"))
    assert is_told(clone)


def test_an_export_goes_into_a_fork_and_not_into_another_project(product, project, billing, tmp_path):
    product.ok("export", file := tmp_path / "memory.jsonl", cwd=billing)
    other = User(made_from(project, "website"), tmp_path / "other")
    assert "no remote in common" in other.run("import", file, "--yes").error()
    other.folder.git("remote", "add", "upstream", address("billing"))
    assert LINE in " ".join(other.json("import", file)["waiting"])


def test_an_export_from_before_the_remote_changed_is_still_taken(product, billing, tmp_path):
    product.ok("export", file := tmp_path / "memory.jsonl", cwd=billing)
    billing.git("remote", "set-url", "origin", address("invoices"))
    assert product.json("import", file, cwd=billing)["commits"] == 0


@pytest.fixture
def merged(project, product):
    """Both projects as the released version saw them. A hook has run in each, and the transcripts have expired."""
    unpack(MERGED, product.home)
    product.ok("rebuild", cwd=product.home)
    projects = [made_from(project, name) for name in ("billing", "website")]
    for folder, exporter in zip(projects, ("ledger", "sitemap"), strict=True):
        whole_session(folder, exporter)
        assert is_told(folder)
    return projects


@pytest.mark.parametrize(("command", "first"), [("learn", 0), ("rebuild", 1)])
@pytest.mark.usefixtures("audited")
def test_projects_that_were_merged_come_apart_without_loss(product, merged, command, first):
    billing, website = merged
    assert "website is another project than billing" in product.run(command, cwd=merged[first]).stderr
    assert (lines(product, billing), lines(product, website)) == ([LINE, OTHER_LINE], [OTHER_LINE])
    for folder, own, foreign in ((billing, "ledger", "sitemap"), (website, "sitemap", "ledger")):
        assert own in tasks(product, folder) and foreign not in tasks(product, folder) and is_told(folder)
        assert [each["checked"] for each in product.json("record", "list", cwd=folder)["records"]].count(True) == 1
        add_exporter(folder, "xml")
        assert product.json("learn", "--history", cwd=folder)["rounds"][0]["commits"] == 1
    assert len(product.json("status")["subjects"]) == 2


@pytest.mark.parametrize(("gone", "word", "kept"), [(0, "ledger", "sitemap"), (1, "sitemap", "ledger")])
def test_forgetting_one_of_two_merged_projects_erases_it_and_spares_the_other(product, merged, gone, word, kept):
    product.ok("forget", "--repo", ".", "--yes", cwd=merged[gone])
    assert holding(product, word) == [] and kept in tasks(product, merged[1 - gone])
    assert OTHER_LINE in lines(product, merged[1 - gone])


def test_a_workflow_that_was_retired_stays_so_in_both(product, merged):
    [workflow] = product.json("workflows", "show", cwd=merged[0])["workflows"]
    product.ok("workflows", "retire", workflow["id"], cwd=merged[0])
    product.ok("learn", cwd=merged[0])
    assert [product.json("workflows", "show", cwd=each)["workflows"] for each in merged] == [[], []]
