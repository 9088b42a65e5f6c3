from pathlib import Path

import pytest

from singularity.adapters.hooks.instructions import instructions_in, repository_instructions
from support.instructions import ARRANGEMENTS


@pytest.mark.parametrize("name", ARRANGEMENTS)
def test_only_what_the_agent_reads_counts_as_its_instructions(repository, environment, name):
    """tests/agents/test_settings.py holds the real clients to the same arrangements."""
    files = ARRANGEMENTS[name]
    files.lay_out(repository.root, Path(environment["HOME"]))
    text = instructions_in(str(repository.root), files.agent, str(repository.root / files.cwd))
    assert files.found_in(text) == set(files.read)


def test_a_comment_is_hidden_from_claude_code_and_an_empty_file_stands_in_for_nothing(repository):
    repository.write({"CLAUDE.md": "\n", "AGENTS.md": "Run <!-- make old\n--> make new"})
    assert instructions_in(str(repository.root), "claude") == "Run  make new"


def test_files_that_import_each_other_or_leave_the_repository_are_read_once_and_not_at_all(repository):
    repository.write({"CLAUDE.md": "@a.md", "a.md": "@CLAUDE.md @../outside.md @\0", "../outside.md": "Never."})
    assert list(repository_instructions(str(repository.root))) == ["CLAUDE.md", "a.md"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_reads_like_a_clean_one(repository, encoding):
    repository.write({"AGENTS.md": "Größe\r\nRun `make`\r\n".encode(encoding)})
    assert instructions_in(str(repository.root), "claude") == "Größe\nRun `make`\n"
