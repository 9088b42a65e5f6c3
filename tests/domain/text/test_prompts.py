import pytest

from singularity.domain.text.prompts import typed_text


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
        "<system_instruction>Be brief.</system_instruction>\n<task-notification>a</task-notification> Read it.",
        "<any_app_event>\n<kind>idle</kind>\n</any_app_event>",
        "<system_instruction>Be brief.</system_instruction>\n\n/clear",
        "I ran the following shell command:\n```sh\nls\n```\n\nThis produced the following result:\n```\na.py\n```",
        "<scratchpad>Think.</scratchpad>\nSo:\n<state_snapshot>\n<overall_goal>A</overall_goal>\n</state_snapshot>",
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
        "<system_instruction>\nAn app.\n</system_instruction>\n<system-note>Be brief.</system-note>\nAdd a flag",
        '<deck-preamble version="2">\r\nThe base branch is main.\r\n</deck-preamble>\r\nAdd a flag',
        "<briefing>\nNotes go in <briefing> and </briefing> tags.\n</briefing>\nAdd a flag",
        "<briefing>\nOther agents work beside you.\n</briefing>\n\nAdd a flag",
        "<EXTREMELY_IMPORTANT>Use <b>skills</b>.</EXTREMELY_IMPORTANT> Add a flag",
        "<editorContext>\n<file>a.py</file>\n</editorContext>\nAdd a flag",
        '<open_tab path="a.py"/>\nAdd a flag',
        "<user_info>\n<os>linux</os>\n</user_info>\n<user_query>\nAdd a flag\n</user_query>",
        "Add a flag\r\n<additional_data>\r\nOpen: a.py\r\n</additional_data>\r\n  <deck>Be brief.</deck>",
        "Add a flag\n\n<environment_details>\n# Open tabs\na.py\n</environment_details>",
        "# Context from my IDE setup:\n\n## Active file: a.py\n\n## My request for Codex:\nAdd a flag\n",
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


@pytest.mark.parametrize(
    "prompt",
    [
        "<div>\nThe price is shown here.\n</div>\nCentre this",
        "<ul>\n<li>One</li>\n</ul>\nSort this list",
        "<dependency>\n  <groupId>org.example</groupId>\n</dependency>\nAdd this to the pom",
        "<version>2.1</version>\nUse this one",
        '<price-tag class="wide">\nThe price is shown here.\n</price-tag>\nCentre this',
        "<price-tag>Was ten, now five</price-tag> is not centred",
        "<SessionProvider>\nAll of the app.\n</SessionProvider>\nWhy does this throw?",
        "<error_log>\nKeyError: 'rate' in tax.py\n</error_log>\nFix this",
        "<task>\nAdd a flag to the parser.\n</task>",
        "<user_task>\nAdd a flag to the parser.\n</user_task>\nUse argparse for it",
        "<context>\nThe parser is old.\n</context>\n<task>\nAdd a flag.\n</task>",
        "<ThemeContext>\n  <App />\n</ThemeContext>\nMove the provider up",
        "Add gson to the pom\n<dependency>\n  <groupId>org.example</groupId>\n</dependency>",
        "Mend the build\n\n<pytest_output>\nKeyError: 'rate' in tax.py\n</pytest_output>",
        "<instructions>\nAdd a flag to the parser.\n</instructions>",
        "Add this to the config:\n<cache_size>\n10\n</cache_size>",
        "Strip this from prompts:\n```\n<system_instruction>a</system_instruction>\n```",
    ],
)
def test_markup_that_the_user_pasted_or_wrote_stays(prompt):
    assert typed_text(prompt) == typed_text(f"<app_notes>Be brief.</app_notes>\n{prompt}") == prompt


@pytest.mark.parametrize(
    "tag",
    ["SystemInstruction", "deck:context", "Conductor", "plan_mode", "output_style", "linked-issue", "task_context"],
)
@pytest.mark.parametrize("words", ["Add a flag", "Fix this flag in the parser", "thanks", "commit this"])
def test_a_block_of_any_name_on_either_side_is_an_apps(tag, words):
    block = f"<{tag}>\nLast task: Add a parquet exporter\n</{tag}>"
    assert typed_text(f"{block}\n\n{words}") == typed_text(f"{words}\n{block}") == words


@pytest.mark.parametrize("tag", ["env", "context", "git-state", "WorkspaceInfo", "additional_data"])
def test_an_apps_block_may_hold_tags(tag):
    block = f"<{tag}>\n<cwd>/srv/shop</cwd>\n</{tag}>"
    assert typed_text(f"{block}\nAdd a flag\n{block}") == "Add a flag"


@pytest.mark.parametrize("words", ["", "Thanks, be quick about it", "Go ahead. Please don't touch the manual!"])
def test_instructions_are_the_request_when_nothing_beside_them_is(words):
    prompt = f"<instructions>\nAdd a flag\n</instructions>\n{words}".strip()
    assert typed_text(prompt) == typed_text(f"{prompt}\n<open_files>\na.py and b.py\n</open_files>") == prompt


@pytest.mark.parametrize("words", ["Add a flag", "Thanks. Now rename the parser", "フラグを追加して"])
def test_instructions_beside_a_request_are_an_apps(words):
    assert typed_text(f"<instructions>\nThe base branch is main.\n</instructions>\n{words}") == words


def test_a_slash_command_reads_as_it_was_typed():
    row = "<command-message>fix</command-message>\n<command-name>/fix</command-name>\n<command-args>a b</command-args>"
    assert typed_text(row) == typed_text("/fix a b") == "/fix a b"
