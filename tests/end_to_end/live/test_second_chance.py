"""A family's workflow for an agent whose prompt picked nothing, and whose calls show that it adds a member."""

import subprocess
import sys

import pytest

from singularity.domain.settings.command import ENTRY
from support.families import CHANNELS, REGISTRY, channel_file, channel_tree
from support.hooks import Live
from support.repository import Repository

VAGUE = "It would be nice to hear about this where the ops people already chat"
NEW = "alerts/channels/rocket_chat.py"


@pytest.fixture
def repository(tmp_path):
    repository = Repository.recent(tmp_path / "alerts")
    repository.commit("Start", channel_tree())
    repository.commit("Deliver through webex", channel_tree(CHANNELS | {"webex": "posts to a space"}))
    return repository


@pytest.fixture(autouse=True)
def _learned(product):
    product.ok("learn", "--history")


def asked(repository, *prompts):
    live = Live(repository)
    assert not any("Add a channel" in live.prompt(prompt) for prompt in prompts)
    return live


def write(live, path):
    (live.cwd / path).write_text(text := channel_file("any"))
    return live.tool("Write", {"file_path": str(live.cwd / path), "content": text})


def test_creating_a_members_file_gives_the_other_steps_once(repository):
    live = asked(repository, VAGUE)
    text = write(live, NEW)
    assert "with name = rocket chat." in text and f"1. {REGISTRY}" in text and "Create" not in text
    assert ":16, in CHANNELS  (sorted; as rocket-chat)" in text
    assert write(live, NEW) == write(live, "alerts/channels/signal.py") == live.shell("rg slack") == ""


def test_a_file_that_is_no_new_member_gives_nothing(repository):
    names = ("slack", "slack_test", "test_signal", "base", "_retry", "pagerDuty")
    assert [name for name in names if "Add a" in write(asked(repository, VAGUE), f"alerts/channels/{name}.py")] == []


def test_a_workflow_that_the_prompt_got_is_not_given_again(repository):
    live = Live(repository)
    assert "Add a channel" in live.prompt("Add a Rocket Chat channel")
    assert live.shell("rg slack") == write(live, NEW) == ""


def test_the_agents_own_search_tool_counts_like_a_search_in_the_shell(repository):
    assert "Add a channel" in asked(repository, VAGUE).tool("Grep", {"pattern": "slack"}, {"filenames": [REGISTRY]})


def test_a_search_for_a_member_makes_it_the_example_once(repository):
    for command in ("grep -rn -A 3 PagerDuty .", "rg -t py 'pager_duty|pager-duty'", "git --no-pager grep pagerduty"):
        live = asked(repository, VAGUE)
        assert "Example: pager duty." in live.shell(command), command
        assert live.shell(command) == ""


def test_opening_an_earlier_addition_gives_the_workflow(repository):
    live = asked(repository, VAGUE)
    assert live.shell(f"git show {repository.git('rev-parse', 'HEAD~')}") == live.shell("rg retries slack") == ""
    assert "Create alerts/channels/{name}.py" in live.shell(f"git show --stat {repository.head[:8]}")


def test_a_search_in_a_bug_hunt_gives_nothing(repository):
    hunts = [["Alerts arrive twice, fix that"], ["Find out why alerts arrive twice"], [VAGUE, "Now fix the crash"]]
    assert [asked(repository, *prompts).shell("rg slack") for prompts in hunts] == ["", "", ""]


def test_a_search_gives_nothing_where_no_family_was_a_possibility(repository):
    assert asked(repository, "we can take the deploy scripts out too, this runs on a bare box").shell("rg slack") == ""


def test_a_search_under_a_plan_gives_nothing(repository):
    plan = f"# {VAGUE}\n\n" + "This is what the ops people have asked for, and it would be nice.\n" * 12
    assert asked(repository, plan).shell("rg slack") == ""


def test_a_new_file_under_a_plan_that_names_its_files_gives_nothing(repository):
    plan = f"# {VAGUE}\n\nModel it on alerts/channels/slack.py.\n" + "The ops people have asked for this.\n" * 18
    assert "Add a channel" not in write(asked(repository, plan), NEW)


def test_a_search_for_something_else_does_not_import_what_answers_a_task(repository):
    payload = asked(repository, VAGUE).payload("PostToolUse", tool_name="Bash", tool_input={"command": "rg retries"})
    program = f"import sys; {ENTRY}; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-I", "-c", program, "claude"], input=payload, capture_output=True).stdout
    assert b"live.second_chance" in modules and b"handover.handover" not in modules
