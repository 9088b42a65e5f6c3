import shutil
from pathlib import Path

import pytest

from support.repository import Repository, start_exporters

SETTINGS = '{\n\t"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "other-tool"}]}]}\n}\n'


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    return start_exporters(Repository.recent(tmp_path_factory.mktemp("built") / "reports"))


@pytest.fixture
def repository(built_once, tmp_path):
    return Repository(shutil.copytree(built_once.root, tmp_path.resolve() / "reports"), built_once.now)


@pytest.fixture
def settings():
    """Claude Code is on this machine, with another tool's hook."""
    path = Path.home() / ".claude/settings.json"
    path.parent.mkdir()
    path.write_text(SETTINGS)
    return path
