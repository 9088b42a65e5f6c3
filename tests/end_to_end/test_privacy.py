"""The home is its user's alone."""

import os
import stat
from pathlib import Path

import pytest

from singularity.adapters.home import diagnostics
from singularity.adapters.home.home import Home
from singularity.cli.wiring import open_store
from support.hooks import Live
from support.model import FakeClaude, edits
from support.work import TASK, install, whole_session


def not_private(home: Path) -> dict[str, str]:
    modes = {path: stat.S_IMODE(path.stat().st_mode) for path in (home, *home.rglob("*"))}
    return {path.name: oct(mode) for path, mode in modes.items() if mode != (0o700 if path.is_dir() else 0o600)}


def loosen(home: Path) -> None:
    for path in (home, *home.rglob("*")):
        path.chmod(0o777 if path.is_dir() else 0o666)


@pytest.mark.parametrize("umask", [0o000, 0o277], ids=oct)
def test_every_file_and_folder_is_private_under_any_umask(project, product, umask, monkeypatch):
    monkeypatch.setattr(diagnostics, "FILE_BYTES", 100)
    install(whole_session(project, "ini"))
    FakeClaude(edits())
    usual = os.umask(umask)
    try:
        for command in (("learn", "--history", "--past"), ("workflows", "cues", "--model"), ("learn",)):
            product.ok(*command)
        product.ok("search", "exporter")
        session = Live(project)
        assert (session.start(), session.prompt(TASK), session.end())[1]
        with open_store(product.home):
            names = {path.name for path in product.home.rglob("*")}
            assert names >= {"log.sqlite-wal", "blobs.sqlite-shm", "singularity.log.1", "learner.lock", "spend.sqlite"}
            assert not_private(product.home) == {}
    finally:
        os.umask(usual)


def test_a_loose_home_is_closed_by_the_next_command_that_writes(learned):
    loosen(learned.home)
    learned.ok("tag", "stable")
    assert not_private(learned.home) == {}


def test_in_a_folder_that_holds_other_things_only_our_own_are_closed(learned, tmp_path):
    theirs = [learned.home / "remote.yaml", learned.home / "cache" / "image.sif", tmp_path / "linked.txt"]
    for file in theirs:
        file.write_text("theirs")
    (link := Path(Home().cached("link"))).symlink_to(theirs[-1])
    loosen(learned.home)
    learned.ok("tag", "stable")
    expected = {learned.home.name, "tenants", "cache", "logs", "remote.yaml", "image.sif", link.name}
    assert not_private(learned.home).keys() == expected
