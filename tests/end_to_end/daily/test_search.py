import asyncio
import os
import shutil
import sys
from pathlib import Path

import pytest

from singularity.adapters.home.home import Home
from support.product import COMMAND
from support.terminal import on_a_terminal
from support.work import TASK, install, whole_session


@pytest.fixture
def learned(product):
    product.ok("learn", "--history")
    return product


def titles(product, *arguments):
    return [hit["title"] for hit in product.json("search", *arguments)["results"]]


def test_every_type_is_found_and_its_id_leads_on(product, repository):
    install(*(whole_session(repository, name) for name in ("xml", "yaml")))
    product.ok("learn", "--history", "--past")
    for kind, words in {"workflow": "exporters", "step": "exporters", "warning": "module not found"}.items():
        hits = product.json("search", words, "--type", kind)["results"]
        assert {hit["type"] for hit in hits} == {kind}
        assert product.json("why", hits[0]["id"])["id"] == hits[0]["id"]
    assert titles(product, "yaml", "--type", "record") == ["Add a yaml exporter"]


def test_the_index_follows_learning_and_retiring(learned, repository):
    assert titles(learned, "cents") == []
    repository.commit("Round to cents", {"app/totals.py": "def total(rows):\n    return round(sum(rows), 2)\n"})
    learned.ok("learn", "--history")
    assert titles(learned, "cents") == ["Round to cents"]
    (workflow,) = learned.json("search", "exporter", "--type", "workflow")["results"]
    learned.ok("workflows", "retire", workflow["id"])
    assert titles(learned, "exporter", "--type", "workflow") == []


def test_a_damaged_index_is_made_again_and_so_is_a_lost_one_by_rebuild(learned):
    found = titles(learned, "tsv")
    (index,) = Path(Home().cached("search")).iterdir()
    index.write_bytes(b"damaged" * 1000)
    assert titles(learned, "tsv") == found != []
    shutil.rmtree(Home().cached())
    learned.ok("rebuild")
    made = index.stat().st_ino
    assert titles(learned, "tsv") == found and index.stat().st_ino == made


def test_some_words_are_offered_only_when_nothing_has_them_all(learned):
    assert learned.json("search", "html", "exporter")["partial"] is False
    assert learned.ok("search", "html", "zebra").startswith("Nothing has every word.")
    assert learned.ok("search", "zebra") == "Nothing matches.\n"
    assert "nothing to search" in learned.run("search", " ").error(2)


def test_matches_are_coloured_on_a_terminal_and_marked_elsewhere(learned, repository):
    assert "Add a «tsv» exporter" in learned.ok("search", "tsv")
    assert "Add a \x1b[1;33mtsv\x1b[0m exporter" in on_a_terminal(["search", "tsv"], repository.root)[1]


def test_a_real_mcp_client_lists_and_calls_the_tools(learned, repository, tmp_path):
    mcp = pytest.importorskip("mcp")
    server = mcp.StdioServerParameters(
        command=COMMAND[0], args=[*COMMAND[1:], "mcp"], env=dict(os.environ), cwd=repository.root
    )
    expected = learned.json("recall", TASK)["text"]

    async def converse():
        async with mcp.Client(server) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                return f"{'Error: ' * result.is_error}{result.content[0].text}"

            assert [tool.name for tool in (await client.list_tools()).tools] == ["recall", "review", "search"]
            assert await call("recall", task=TASK) == expected != ""
            assert "nothing to say" in await call("recall", task="Translate the poem")
            assert "Nothing has changed" in await call("review")
            assert "Add a «tsv» exporter" in await call("search", words="tsv", type="record")
            outside = await call("search", words="tsv", repo=str(tmp_path))
            assert outside.startswith("Error: ") and "not in a git work tree" in outside
            Home().configure(excluded=[str(repository.root)])
            assert "excluded" in await call("recall", task=TASK)

    asyncio.run(converse())


def test_without_the_extra_mcp_says_in_one_line_how_to_get_it(product, monkeypatch):
    monkeypatch.delitem(sys.modules, "singularity.cli.mcp_server", raising=False)
    monkeypatch.setitem(sys.modules, "mcp.server", None)
    (line,) = product.run("mcp").error().splitlines()
    assert "extra `mcp`" in line and "pip install" in line
