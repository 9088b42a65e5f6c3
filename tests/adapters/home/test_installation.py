import pytest

from singularity.adapters.home.installation import has_installation, remove_installation

LINE = 'export PATH="$PATH:$HOME/.local/bin" # added by Singularity'


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home/program/venv").mkdir(parents=True)
    return tmp_path / "home"


def remove(home, *entries):
    (home / "program/manifest").write_text("".join("\t".join(map(str, entry)) + "\n" for entry in entries))
    return remove_installation(home)


def test_a_program_folder_without_a_manifest_is_not_ours(home):
    assert not has_installation(home)
    assert remove_installation(home).removed == []
    assert (home / "program/venv").exists()


def test_the_program_goes_and_memory_stays(home, tmp_path):
    (home / "tenants").mkdir()
    removal = remove(home, ("command", tmp_path / "already-gone"), ("from-a-later-version", home / "tenants"))
    assert (removal.removed, removal.left) == ([str(home / "program")], [])
    assert list(home.iterdir()) == [home / "tenants"]


@pytest.mark.parametrize(
    ("kind", "installed", "expected"),
    [
        ("line", f"a\n{LINE}\n", "a\n"),
        ("break-and-line", f"a\n{LINE}\n", "a"),
        ("break-and-line", f"a\n{LINE}\nlater\n", "a\nlater\n"),
    ],
)
def test_a_linked_profile_loses_only_our_line(home, tmp_path, kind, installed, expected):
    (target := tmp_path / "dotfile").write_text(installed)
    target.chmod(0o640)
    (profile := tmp_path / ".bashrc").symlink_to(target)
    remove(home, (kind, profile, LINE))
    assert (profile.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (True, expected, 0o640)


def test_what_the_user_has_since_made_their_own_stays(home, tmp_path):
    (folder := tmp_path / "bin").mkdir()
    (folder / "ours").write_text(f"#!/bin/sh\n# {home}/program\n")
    (folder / "theirs").write_text("#!/bin/sh\n# /another/program\n")
    (profile := tmp_path / ".zshrc").write_text(f"{LINE}\nmine\n")
    commands = [("command", folder / name) for name in ("ours", "theirs")]
    remove(home, ("folder", folder), *commands, ("file", profile), ("line", profile, LINE))
    assert (list(folder.iterdir()), profile.read_text()) == ([folder / "theirs"], "mine\n")
