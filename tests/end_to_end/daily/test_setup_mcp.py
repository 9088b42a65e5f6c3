import asyncio
import json
import os
import sys
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters

from singularity.cli import extras
from support.terminal import on_a_terminal
from support.work import TASK

ZED = '\ufeff// mine\r\n{\r\n\t"theme": "One", // dark\r\n}\r\n'
QUICK = ("--yes", "--no-history", "--no-past", "--no-background")


def in_home(name, text=None):
    (path := Path.home() / name).parent.mkdir(parents=True, exist_ok=True)
    if text is not None:
        path.write_bytes(text.encode())
    return path


@pytest.fixture
def windsurf():
    return in_home(".codeium/windsurf/mcp_config.json")


@pytest.fixture
def installer(monkeypatch, tmp_path):
    """An environment that lacks the extra, and whose installer is a script that notes its arguments."""
    script = tmp_path / "installer"
    monkeypatch.setattr(extras, "has", lambda extra: False)
    monkeypatch.setattr(extras, "_installer", lambda: ["sh", str(script)])
    script.write_text('echo "$@" > "$0.asked"')
    return script


def test_the_registered_command_serves_a_hand_over_without_a_path(product, repository, windsurf):
    assert f"Windsurf: the MCP server is now in {windsurf}" in product.ok("setup", "--yes", "--no-background")
    server = json.loads(windsurf.read_text())["mcpServers"]["singularity"]

    async def recall():
        async with Client(StdioServerParameters(**server, cwd=repository.root)) as client:
            return (await client.call_tool("recall", {"task": TASK})).content[0].text

    assert "parquet.py" in asyncio.run(recall())


def test_uninstall_restores_every_byte_and_removes_what_setup_made(product):
    zed, kiro = in_home(".config/zed/settings.json", ZED), in_home(".kiro/x").parent
    assert [each["action"] for each in product.json("setup", *QUICK)["mcp"]] == ["edited", "created"]
    assert [each["action"] for each in product.json("setup", *QUICK)["mcp"]] == ["unchanged"] * 2
    assert f"Took the MCP server out of {zed}" in product.ok("uninstall")
    assert zed.read_bytes() == ZED.encode() and (os.listdir(zed.parent), os.listdir(kiro)) == (["settings.json"], [])


def test_the_users_changes_outlast_a_renewal_and_a_no(product, windsurf):
    product.ok("setup", *QUICK)
    settings = json.loads(windsurf.read_text().replace(sys.executable, "/gone/python"))
    settings["mcpServers"]["singularity"]["disabled"] = True
    settings["mcpServers"]["other"] = {"command": "other"}
    windsurf.write_text(json.dumps(settings))
    assert "/gone/python" in product.json("status")["problems"][0]["text"]
    product.ok("setup", *QUICK)
    server = json.loads(windsurf.read_text())["mcpServers"]["singularity"]
    assert (server["command"], server["disabled"], product.json("status")["problems"]) == (sys.executable, True, [])
    product.ok("setup", *QUICK, "--no-mcp")
    product.ok("setup", *QUICK)
    assert json.loads(windsurf.read_text()) == {"mcpServers": {"other": {"command": "other"}}}


def test_a_server_that_the_user_registered_and_a_broken_file_are_left_alone(product, windsurf):
    windsurf.write_text(own := '{"mcpServers": {"singularity": {"command": "singularity", "args": ["mcp"]}}}')
    zed = in_home(".config/zed/settings.json", "{\n?")
    assert "line 2" in product.ok("setup", *QUICK)
    assert product.run("setup", *QUICK, "--mcp").status == 1
    product.ok("uninstall")
    assert (windsurf.read_text(), zed.read_text()) == (own, "{\n?")


@pytest.mark.parametrize("flags", [["--no-hooks"], ["--agent", "codex"]])
def test_editors_are_left_out_when_other_settings_are(product, windsurf, flags):
    assert product.json("setup", *QUICK, *flags)["mcp"] == [] and not windsurf.exists()


def test_the_question_names_the_file(repository, windsurf):
    status, screen = on_a_terminal(["setup", "--no-model", *QUICK[1:]], repository.root, ["n\n"])
    assert status == 0 and screen.index(str(windsurf)) < screen.index("Register the MCP server? [Y/n]")
    assert not windsurf.exists()


def test_the_extra_is_installed_first_and_without_it_nothing_is_registered(product, windsurf, installer):
    good = installer.read_text()
    installer.write_text("echo 'No network' >&2; exit 1")
    assert "No network" in product.ok("setup", *QUICK) and not windsurf.exists()
    installer.write_text(good)
    product.ok("setup", *QUICK)
    assert Path(f"{installer}.asked").read_text().startswith("mcp") and windsurf.exists()
