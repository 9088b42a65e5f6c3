import os
import re
import shlex
import subprocess
from importlib.metadata import version

import pytest
from typer.main import get_command

from singularity.cli.app import NAMES, app_of
from support.product import COMMAND, Product


def commands(command, path=()):
    yield path, command
    for name, child in getattr(command, "commands", {}).items():
        yield from commands(child, (*path, name))


ALL = dict(commands(get_command(app_of(NAMES))))


@pytest.fixture
def product(tmp_path):
    return Product(tmp_path)


@pytest.mark.parametrize("path", ALL, ids=" ".join)
def test_the_help_of_every_command_has_an_example_of_it(path):
    example = ALL[path].help.partition("Example: ")[2]
    assert " ".join(("singularity", *path)) in example
    if example.startswith("singularity") and not hasattr(ALL[path], "commands"):
        options = {name for option in ALL[path].params for name in (*option.opts, *option.secondary_opts)}
        assert {word for word in shlex.split(example) if word.startswith("--")} <= options


def test_help_lists_the_daily_commands_first(product):
    assert re.findall(r"^([\w ]+):$", product.ok("--help"), re.MULTILINE)[:3] == ["Options", "Daily use", "Evidence"]


@pytest.mark.parametrize("columns", [60, 80, 200])
def test_help_names_every_command_within_the_terminals_width(product, columns):
    listing = product.run_process("-h", COLUMNS=str(columns)).stdout.partition("Daily use:")[2]
    assert max(map(len, listing.splitlines())) <= columns
    assert set(re.findall(r"^  (\w+)", listing, re.MULTILINE)) == set(ALL[()].commands)


@pytest.mark.parametrize(
    ("words", "needed", "spared"),
    [(["--help"], "typer", "rich"), (["tag", "-h"], "commands.tag", "commands.learn")],
)
def test_a_run_imports_only_what_it_needs(words, needed, spared):
    command = [COMMAND[0], "-v", *COMMAND[1:], *words]
    imported = re.findall(r"^import '(\S+)'", subprocess.run(command, capture_output=True, text=True).stderr, re.M)
    assert [any(module.endswith(each) for module in imported) for each in (needed, spared)] == [True, False]


def test_a_misspelt_command_is_corrected(product):
    assert "'recall'" in product.run("recal").error(2)


def test_the_bare_command_names_the_next_step_and_makes_no_home(product):
    assert "`singularity setup`" in product.ok().splitlines()[-1]
    assert not product.home.exists()
    product.ok("hooks", "install")
    assert "Memory is in Claude Code." in product.ok() and "go into a repository" in product.ok()


def test_version_is_that_of_the_package(product):
    assert product.ok("--version") == f"singularity {version('singularity-memory')}\n"


def test_bash_completes_with_the_printed_script(tmp_path):
    command = tmp_path / "singularity-memory"
    command.write_text(f"#!{COMMAND[0]}\n{COMMAND[-1]}\n")
    command.chmod(0o755)
    script = """eval "$(singularity-memory completion bash)"
        COMP_WORDS=(singularity-memory setup --agent co) COMP_CWORD=3
        _singularity_memory_completion singularity-memory; echo "${COMPREPLY[@]}" """
    environment = os.environ | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    assert (
        subprocess.run(["bash", "-c", script], env=environment, capture_output=True, text=True).stdout
        == "codex copilot\n"
    )
