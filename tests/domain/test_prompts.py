import pytest

from singularity.domain.prompts import typed_text


@pytest.mark.parametrize(
    "message",
    [
        "<task-notification>\n<status>completed</status>\n</task-notification>",
        "<local-command-stdout>Bye</local-command-stdout>",
        "<bash-input>ls</bash-input>",
        "[Request interrupted by user for tool use]",
        "<system-reminder>Be brief.</system-reminder>\n",
        "<system-reminder>Note.</system-reminder> <task-notification>done</task-notification>",
        "<command-name>/model</command-name><command-args>large</command-args>",
        "/compact keep the plan",
        "Singularity: notes from earlier changes to this repository.",
        " \n",
    ],
)
def test_a_machine_message_holds_nothing_typed(message):
    assert typed_text(message) == ""


@pytest.mark.parametrize(
    "prompt",
    [
        "<hook_context>Singularity: notes</hook_context>\n\nAdd a flag",
        "<ide_opened_file>a.py</ide_opened_file>Add a flag",
        "<system-reminder>a</system-reminder>Add a flag<system-reminder>b</system-reminder>",
    ],
)
def test_what_is_put_around_a_prompt_is_dropped(prompt):
    assert typed_text(prompt) == "Add a flag"


@pytest.mark.parametrize(
    "prompt",
    ["<div> is misaligned", "Strip <system-reminder> tags from </b>", "/api/status returns 500", "修正して", "/"],
)
def test_a_typed_prompt_is_kept_whatever_it_looks_like(prompt):
    assert typed_text(prompt) == prompt


def test_a_slash_command_reads_as_it_was_typed():
    row = "<command-message>fix</command-message>\n<command-name>/fix</command-name>\n<command-args>a b</command-args>"
    assert typed_text(row) == typed_text("/fix a b") == "/fix a b"
