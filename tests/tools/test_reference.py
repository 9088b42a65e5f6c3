import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
import typer

TOOL = Path(__file__).parents[2] / "tools" / "reference.py"
reference = SimpleNamespace(**runpy.run_path(str(TOOL)))
EVERY = list(reference.commands())
SECTIONS = dict(re.findall(r"^#{3,} (singularity .*)\n((?:(?!#).*\n)*)", reference.page(), re.MULTILINE))
each_command = pytest.mark.parametrize("command", EVERY[1:], ids=lambda command: command.name)


def examples_of(command):
    return re.search(r"```sh\n(.*?)```", SECTIONS[command.name], re.DOTALL)[1].splitlines()


def assert_accepted(example):
    command = reference.command_of(example, EVERY)
    assert not command.is_group, example
    try:
        command.parser.make_context(command.name, shlex.split(example)[1 + len(command.words) :])
    except typer.BadParameter as error:
        assert "does not exist" in str(error), example  # an example's files are made up


def run_tool(*arguments):
    return subprocess.run([sys.executable, "-P", TOOL, *arguments], capture_output=True, text=True)


@each_command
def test_every_command_and_all_that_it_takes_are_explained(command):
    assert command.about.endswith(".") and command.name in command.example
    assert [each.name for each in command.own_parameters if not (each.help or "").endswith(".")] == []
    names = {name for each in command.parser.params if each.param_type_name == "option" for name in each.opts}
    assert names <= set(re.findall(r"-[\w-]+", SECTIONS[command.name]))


@each_command
def test_every_option_is_used_in_an_example(command):
    used = {word for example in examples_of(command) for word in shlex.split(example)}
    options = [each for each in command.own_parameters if each.param_type_name == "option"]
    unused = [each.opts[0] for each in options if used.isdisjoint((*each.opts, *each.secondary_opts))]
    assert not unused, f"Add an example with {', '.join(unused)} to {reference.EXAMPLES}."


def test_every_example_is_a_command_line_that_the_program_accepts():
    examples = [each for command in EVERY[1:] for each in examples_of(command) if each.startswith("singularity ")]
    assert set(reference.further_examples()) <= set(examples)
    for example in examples:
        assert_accepted(example)


def test_the_program_accepts_every_command_line_in_the_manuals_code_blocks():
    manual = "".join(page.read_text("utf-8") for page in reference.PAGE.parent.glob("*.md") if page != reference.PAGE)
    blocks = "".join(re.findall(r"(?ms)^```\w*\n(.*?)^```", manual))
    lines = re.findall(r"(?m)^(?:\$ )?(singularity .*)", blocks)
    assert lines
    for line in lines:
        assert_accepted(shlex.join(shlex.split(line, comments=True)))


def test_the_check_passes_on_a_fresh_page_and_fails_on_a_stale_one_without_writing(tmp_path):
    page = tmp_path / "commands.md"
    assert run_tool("--page", page).returncode == 0
    assert run_tool("--page", page, "--check").returncode == 0
    page.write_text(stale := page.read_text("utf-8").replace("--history", "--story"), "utf-8")
    checked = run_tool("--page", page, "--check")
    assert checked.returncode == 1 and "out of date" in checked.stderr and "+| `--history`" in checked.stdout
    assert page.read_text("utf-8") == stale
