"""A hand-over that goes through two hooks."""

import json
import os
from pathlib import Path

import pytest

from singularity.adapters.home.home import Home
from singularity.adapters.hooks import spool
from support.hooks import Live, run_hook, start_hook, text_in
from support.long_hand_over import LONG_TASK, TABLES, teach_widgets
from support.model import FakeClaude

SHORT_TASK = "Add a cog widget"


@pytest.fixture
def live(repository, product):
    teach_widgets(repository)
    product.ok("learn", "--history")
    return Live(repository)


@pytest.fixture
def both_parts(product):
    (group,) = product.json("hooks", "print", "--parts", "2")["hooks"]["UserPromptSubmit"]
    return [handler["command"] for handler in group["hooks"]]


def at_once(lines, payload, **variables):
    processes = [start_hook(line, **variables) for line in lines]
    for process in processes:
        process.stdin.write(payload)
        process.stdin.close()
    said = []
    for process in processes:
        with process:
            said.append(text_in(process.stdout.read()))
    return sorted(said)


def test_twins_say_between_them_what_one_hook_must_cut_and_it_is_logged_once(live, both_parts, product):
    preview = product.json("workflows", "handover", LONG_TASK, "--parts", "2")
    assert not all(table in product.json("recall", LONG_TASK)["text"] for table in TABLES)

    payload = live.payload("UserPromptSubmit", prompt=LONG_TASK)
    first, second = at_once(both_parts, payload)
    assert [first, second] == preview["parts"]
    assert [(first + second).count(table) for table in TABLES] == [1] * len(TABLES)
    assert all(len(page.encode()) < 10_000 and "name = axle" in page for page in (first, second))
    assert at_once(both_parts, payload) == ["", ""]
    with spool.hand_overs(Home()) as journal:
        (logged,) = journal.entries()
    assert (logged["places"], logged["characters"]) == (preview["places"], len(first + second))
    assert [path.suffix for path in Path(Home().cached("conversations")).iterdir()] == [".jsonl"]

    compacted = live.payload("SessionStart", source="compact")
    assert [run_hook(compacted, line) for line in reversed(both_parts)] == [first, second]


def test_a_short_hand_over_stays_one_and_a_model_is_asked_once(live, both_parts, product):
    (workflow,) = product.json("recall", SHORT_TASK)["workflows"]
    claude = FakeClaude({"picks": [{"workflow": workflow["id"], "item": 0, "values": []}]})
    silent, said = at_once(
        both_parts, live.payload("UserPromptSubmit", prompt=SHORT_TASK), SINGULARITY_SELECTOR="model"
    )
    assert (silent, len(claude.calls)) == ("", 1)
    assert TABLES[0] in said and "part 1" not in said


def test_what_a_missing_twin_never_said_is_still_due(live, both_parts):
    payload = live.payload("UserPromptSubmit", prompt=LONG_TASK)
    first = run_hook(payload, both_parts[0])
    missed = [table for table in TABLES if table not in first]
    again = "".join(run_hook(payload, line) for line in both_parts)
    assert missed and all(table in again for table in missed)


def test_a_tool_calls_notes_come_from_one_twin_alone(live, both_parts, product):
    product.ok("remember", "Keep the tables sorted")
    edit = live.payload("PostToolUse", tool_name="Edit", tool_input={"file_path": str(live.cwd / TABLES[0])})
    assert run_hook(edit, both_parts[1]) == ""
    assert "Keep the tables sorted" in run_hook(edit, both_parts[0])


def test_installed_twins_are_recognised_kept_by_setup_and_taken_out(product):
    settings = Path(os.environ["HOME"], ".claude/settings.json")
    settings.parent.mkdir(exist_ok=True)
    settings.write_text(before := '{"hooks": {"UserPromptSubmit": [{"hooks": [{"command": "theirs"}]}]}}')

    def installed():
        (found,) = product.json("hooks", "status", "--agent", "claude", "--scope", "user")["hooks"]
        theirs, ours = json.loads(settings.read_text())["hooks"]["UserPromptSubmit"]
        assert (found["state"], theirs) == ("installed", {"hooks": [{"command": "theirs"}]})
        return (
            found["options"]["parts"],
            found["options"]["draft"],
            len({handler["command"] for handler in ours["hooks"]}),
        )

    product.ok("hooks", "install", "--parts", "2", "--draft")
    assert product.json("hooks", "install", "--parts", "2", "--draft")["action"] == "unchanged"
    product.ok("setup", "--yes")
    assert installed() == (2, True, 2)
    assert "outdated" not in product.ok("status")
    product.ok("hooks", "install")
    assert installed() == (1, False, 1)
    product.ok("hooks", "install", "--parts", "2")
    product.ok("uninstall", "--yes")
    assert settings.read_text() == before
