import json
import os
from pathlib import Path

import pytest

from singularity.adapters.agents import NAMES, load
from singularity.adapters.settings.files import apply, backup_of
from singularity.adapters.settings.plans import plan_install, plan_uninstall, settings_file, settings_files
from singularity.adapters.settings.status import hook_status
from singularity.domain.base.errors import SingularityError

THEIRS = {"matcher": "Bash", "hooks": [{"type": "command", "command": "another-tool"}]}
USUAL = json.dumps({"model": "opus", "hooks": {"PostToolUse": [THEIRS], "Stop": [THEIRS]}}, indent=4).encode()


def home():
    return Path(os.environ["SINGULARITY_HOME"])


def install(file):
    apply(plan_install(file, home()), home())


def uninstall(file):
    apply(plan_uninstall(file), home())


def snapshot(folder):
    return {
        path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*") if ".programs" not in path.parts
    }


@pytest.fixture
def file():
    file = settings_file(load("claude"), "user", os.environ, None)
    file.path.parent.mkdir()
    file.path.write_bytes(USUAL)
    return file


def test_other_tools_hooks_survive_installing_twice_and_uninstalling(file):
    install(file)
    install(file)
    hooks = json.loads(file.path.read_bytes())["hooks"]
    assert [(hooks[event][0], len(hooks[event])) for event in ("Stop", "PostToolUse")] == [(THEIRS, 2)] * 2
    assert backup_of(file.path).read_bytes() == USUAL
    uninstall(file)
    assert file.path.read_bytes() == USUAL


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"{}",
        b"{\n}\n",
        b"// later",
        b"\xef\xbb\xbf",
        b'\xef\xbb\xbf{\r\n\t"a": 1, // caf\xe9\r\n}',
        b'{"hooks":{}}',
    ],
)
def test_a_file_comes_back_byte_for_byte_with_nothing_beside_it(file, content):
    file.path.write_bytes(content)
    before = snapshot(os.environ["HOME"])
    install(file)
    assert hook_status(file).home == str(home())
    uninstall(file)
    assert snapshot(os.environ["HOME"]) == before


@pytest.mark.parametrize("order", [1, -1])
def test_files_and_folders_that_we_made_are_gone_afterwards(tmp_path, order):
    (tmp_path / ".codex").mkdir()  # empty, but not ours
    before = snapshot(os.environ["HOME"]), snapshot(tmp_path)
    files = [file for name in NAMES for file in settings_files(load(name), os.environ, tmp_path)]
    for file in files:
        install(file)
    assert [hook_status(file).state for file in files] == ["installed"] * 13
    for file in files[::order]:
        uninstall(file)
    assert (snapshot(os.environ["HOME"]), snapshot(tmp_path)) == before


def test_the_users_edits_in_between_are_kept(file):
    install(file)
    file.path.write_bytes(file.path.read_bytes().replace(b'"opus",', b'"sonnet", // cheaper'))
    uninstall(file)
    assert file.path.read_bytes() == USUAL.replace(b'"opus",', b'"sonnet", // cheaper')


def test_a_file_that_we_made_stays_once_the_user_has_put_something_in_it(file):
    file.path.unlink()
    install(file)
    file.path.write_text(json.dumps(json.loads(file.path.read_text()) | {"model": "opus"}, indent=2))
    uninstall(file)
    assert file.path.read_text() == '{\n  "model": "opus"\n}'


def test_a_link_stays_a_link_and_nothing_is_left_among_the_dotfiles(file, tmp_path):
    target = file.path.rename(tmp_path / "claude.json")
    file.path.symlink_to(target)
    install(file)
    assert file.path.is_symlink()
    assert list(tmp_path.iterdir()) == [target]
    assert b"SessionStart" in target.read_bytes()
    uninstall(file)
    assert (file.path.is_symlink(), target.read_bytes()) == (True, USUAL)


@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_the_mode_stays_and_the_backup_is_private(file, mode):
    file.path.chmod(mode)
    install(file)
    assert (file.path.stat().st_mode & 0o777, backup_of(file.path).stat().st_mode & 0o777) == (mode, 0o600)
    uninstall(file)
    assert file.path.stat().st_mode & 0o777 == mode


@pytest.mark.parametrize("step", [install, uninstall])
def test_an_unparsable_file_is_left_untouched_with_its_line_named(file, step):
    file.path.write_bytes(USUAL.replace(b'"opus",', b'"opus"'))
    before = snapshot(os.environ["HOME"])
    with pytest.raises(SingularityError, match=r"settings\.json, line 3: expected ','"):
        step(file)
    assert snapshot(os.environ["HOME"]) == before


def test_a_plan_shows_what_is_added_and_changes_nothing(file):
    file.path.write_text('{\n  "env": {"KEY": "made-up"},\n  "hooks": {}\n}')
    before = snapshot(os.environ["HOME"])
    change = plan_install(file, home())
    assert change.action == "edited"
    assert '+    "SessionStart": [' in change.diff()
    assert "made-up" not in change.diff()
    assert snapshot(os.environ["HOME"]) == before


def test_a_plan_is_not_applied_to_a_file_that_has_changed_since(file):
    change = plan_install(file, home())
    file.path.write_text("{}")
    with pytest.raises(SingularityError, match="just been changed"):
        apply(change, home())
    assert file.path.read_text() == "{}"
