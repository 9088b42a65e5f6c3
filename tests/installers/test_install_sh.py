import io
import json
import os
import platform
import pty
import re
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path

import pytest

from singularity.adapters.home.installation import remove_installation
from support.environment import OUTSIDE
from support.installers import PYTHON, ROOT, Machine, answer, clone_of_this_tree, pinned_to, serving, stand_in, tool

pytestmark = pytest.mark.installers

SCRIPT = ROOT / "install.sh"
UV_VERSION = re.search("^UV_VERSION=(.+)", SCRIPT.read_text(), re.MULTILINE)[1]
UV_BUILD = f"uv-{platform.machine()}-unknown-linux-musl"


@pytest.fixture
def machine(environment):
    return Machine(environment)


@pytest.fixture
def install(machine, tmp_path):
    def install(*arguments, **options):
        return machine.run("dash", SCRIPT, *arguments, **{"SINGULARITY_SOURCE": stand_in(tmp_path, 1)} | options)

    return install


@pytest.fixture(scope="module")
def uv_release(tmp_path_factory):
    """The pinned version of uv, from its wheel, packed as its release is."""
    folder = tmp_path_factory.mktemp("uv")
    wanted = ("--platform", f"musllinux_1_1_{platform.machine()}", "--only-binary", ":all:", f"uv=={UV_VERSION}")
    subprocess.run(
        [sys.executable, "-m", "pip", "download", "--quiet", "--dest", folder, *wanted], env=OUTSIDE, check=True
    )
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        program = Path(wheel.extract(f"uv-{UV_VERSION}.data/scripts/uv", folder))
    program.chmod(0o755)
    with tarfile.open(fileobj=(packed := io.BytesIO()), mode="w:gz", compresslevel=1) as archive:
        archive.add(program, f"{UV_BUILD}/uv")
    return packed.getvalue()


@pytest.fixture
def install_with_uv(machine, uv_release, tmp_path):
    script = pinned_to(SCRIPT, uv_release, tmp_path)

    def install(*arguments, **options):
        variables = {"SINGULARITY_SOURCE": stand_in(tmp_path, 1), "SINGULARITY_UV_MIRROR": f"{mirror}/"}
        return machine.run("dash", script, *arguments, **variables | options)

    with serving({f"/{UV_VERSION}/{UV_BUILD}.tar.gz": uv_release}.__getitem__) as mirror:
        yield install


def test_shellcheck_finds_nothing(machine):
    assert machine.run(tool("shellcheck"), SCRIPT, *ROOT.glob(".claude-plugin/*.sh")).stdout == ""


def test_from_a_git_url_to_a_hook_that_runs_and_out_again_without_a_trace(machine, install, tmp_path):
    (machine.user / ".bashrc").write_text("alias ll='ls -l'")
    before = machine.files()

    install("--no-setup", SINGULARITY_SOURCE=clone_of_this_tree(tmp_path / "clone").as_uri())

    in_a_new_terminal = ("bash", "-c", '. ~/.bashrc; singularity "$@"', "bash")
    machine.run(*in_a_new_terminal, "hooks", "install", SINGULARITY_HOME="")
    settings = json.loads((machine.user / ".claude/settings.json").read_text())
    line = settings["hooks"]["SessionStart"][0]["hooks"][0]["command"]
    assert line == machine.hook_line()
    payload = {"hook_event_name": "SessionStart", "session_id": "a", "cwd": str(tmp_path), "source": "startup"}
    unguarded = line.removesuffix(" 2>/dev/null || true")
    assert machine.run("dash", "-c", unguarded, stdin=json.dumps(payload)).stderr == ""

    machine.run(*in_a_new_terminal, "hooks", "uninstall")
    assert remove_installation(machine.home).left == []
    assert {path: kept for path, kept in machine.files().items() if not path.is_relative_to(machine.home)} == before


def test_from_a_clone_it_needs_no_source_and_leaves_the_clone_clean(machine, tmp_path):
    clone = clone_of_this_tree(tmp_path / "clone")
    machine.run("dash", clone / "install.sh", "--no-setup")
    assert "hooks" in machine.run(machine.commands / "singularity-memory", "--help").stdout
    assert machine.run("git", "-C", clone, "status", "--porcelain").stdout == ""


def test_piped_it_runs_setup_with_its_arguments_and_warns_under_wsl(machine, tmp_path):
    variables = {"SINGULARITY_SOURCE": stand_in(tmp_path, 1), "WSL_DISTRO_NAME": "Debian"}
    done = machine.run("dash", "-s", "--", "--yes", "two words", stdin=SCRIPT.read_text(), **variables)
    assert answer(done)["arguments"] == ["setup", "--yes", "two words"]
    assert "install.ps1" in done.stderr


def test_the_option_names_the_source_before_the_variable_and_does_not_reach_setup(machine, install, tmp_path):
    done = install("--yes", "--source", stand_in(tmp_path, 2), "--no-past")
    assert (answer(done)["version"], answer(done)["arguments"]) == (2, ["setup", "--yes", "--no-past"])
    wheel = stand_in(tmp_path, 3)
    with serving(lambda _path: wheel.read_bytes()) as url:
        assert answer(install(f"--source={url}/{wheel.name}"))["version"] == 3
    assert "--source needs" in install("--source", status=1).stderr


def test_once_the_project_has_an_address_a_piped_script_needs_no_source(machine, tmp_path):
    (address,) = re.findall("^PUBLIC_SOURCE='(.*?)'", SCRIPT.read_text(), re.MULTILINE)
    assert f"$PublicSource = '{address}'" in (ROOT / "install.ps1").read_text()
    script = SCRIPT.read_text().replace(f"PUBLIC_SOURCE='{address}'", f"PUBLIC_SOURCE='{stand_in(tmp_path, 1)}'")
    assert answer(machine.run("dash", stdin=script))["version"] == 1


def test_the_program_alone_changes_nothing_outside_its_folder(machine, install):
    before = machine.files()
    assert install("--program-only").stdout == ""
    assert machine.hooked_version() == 1
    assert sorted(path.name for path in (machine.home / "program").iterdir()) == ["manifest", "venv"]
    assert {path: kept for path, kept in machine.files().items() if not path.is_relative_to(machine.home)} == before


def test_piped_setup_still_reads_answers_from_the_terminal(machine, tmp_path):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"typed\n")
    # A new session's first terminal becomes its /dev/tty.
    piped = 'exec 3<>"$1"; cat "$2" | dash -s -- --ask'
    done = machine.run("dash", "-c", piped, "-", os.ttyname(terminal), SCRIPT, SINGULARITY_SOURCE=stand_in(tmp_path, 1))
    os.close(keyboard)
    os.close(terminal)
    assert answer(done)["answer"] == "typed"


def test_an_upgrade_keeps_hooks_working_and_so_does_one_that_fails(machine, install, tmp_path):
    install("--no-setup")
    assert machine.hooked_version() == 1
    manifest = (machine.home / "program/manifest").read_text()

    install("--no-setup", SINGULARITY_SOURCE=stand_in(tmp_path, 2))
    assert machine.hooked_version() == 2
    assert (machine.home / "program/manifest").read_text() == manifest
    assert (machine.user / ".bashrc").read_text().count("PATH=") == 1

    failed = install(SINGULARITY_SOURCE=stand_in(tmp_path, 3, "import missing"), status=1)
    assert "does not start; nothing was changed" in failed.stderr
    assert machine.hooked_version() == answer(machine.run(machine.commands / "singularity"))["version"] == 2
    assert sorted(path.name for path in (machine.home / "program").iterdir()) == ["manifest", "venv"]


@pytest.mark.parametrize("installer", ["pip", "uv"])
def test_an_upgrade_keeps_the_extra_that_was_added_and_adds_no_other(machine, install_with_uv, tmp_path, installer):
    (machine.programs / "python3").rename(machine.programs / "python")  # so that it outlives `without_venv`
    install_with_uv("--no-setup")
    machine.add_extra("mcp")
    if installer == "uv":
        without_venv(machine)
    install_with_uv("--no-setup", SINGULARITY_SOURCE=stand_in(tmp_path, 2))
    assert (machine.hooked_version(), machine.extras()) == (2, ["mcp"])


def test_another_singularity_is_not_shadowed(machine, install):
    (machine.programs / "singularity").symlink_to(tool("true"))
    done = install()
    assert "Use `singularity-memory`" in done.stderr
    assert [path.name for path in machine.commands.iterdir()] == ["singularity-memory"]
    assert answer(done)["arguments"] == ["setup"]


@pytest.mark.parametrize(("shell", "profile"), [("zsh", ".zshrc"), ("fish", ".config/fish/conf.d/singularity.fish")])
def test_a_profile_that_it_made_is_gone_after_uninstalling(machine, install, shell, profile):
    machine.home.mkdir()
    before = machine.files()
    install("--no-setup", SHELL=f"/bin/{shell}")
    assert ".local/bin" in (machine.user / profile).read_text()
    remove_installation(machine.home)
    assert machine.files() == before


def test_a_wrong_checksum_stops_it_and_leaves_nothing(machine, install):
    (machine.programs / "python3").unlink()
    before = machine.files()
    with serving(lambda _path: b"not uv") as mirror:
        assert "wrong checksum" in install(SINGULARITY_UV_MIRROR=mirror, status=1).stderr
    assert machine.files() == before


def test_without_python_the_pinned_uv_fetches_one_and_changes_nothing_else(machine, install_with_uv):
    (machine.programs / "python3").unlink()
    machine.home.mkdir()
    before = machine.files()
    with serving(lambda path: downloads(url) if path.endswith(".json") else packed_python()) as url:
        install_with_uv("--no-setup", UV_PYTHON_DOWNLOADS_JSON_URL=f"{url}/downloads.json")
    assert machine.hooked_version() == 1
    assert (machine.home / "program/venv/bin/python").resolve().is_relative_to(machine.home / "program/python")
    remove_installation(machine.home)
    assert machine.files() == before


def without_venv(machine):
    (python := machine.programs / "python3").unlink(missing_ok=True)
    python.write_text(f'#!/bin/sh\necho "{machine.programs}/bare"')
    (bare := machine.programs / "bare").write_text(f'#!/bin/sh\n[ "$3" != venv ] && exec "{PYTHON}" "$@"')
    for script in (python, bare):
        script.chmod(0o755)


def test_a_python_that_cannot_make_an_environment_is_helped_by_uv(machine, install_with_uv):
    without_venv(machine)
    assert "Downloading uv" in install_with_uv("--no-setup").stderr
    assert machine.hooked_version() == 1
    machine.run(machine.home / "program/venv/bin/python", "-m", "pip", "--version")  # to add an extra with


def test_it_stops_with_the_cause_before_changing_anything(machine, install):
    before = machine.files()
    assert "SINGULARITY_SOURCE" in machine.run("dash", stdin=SCRIPT.read_text(), status=1).stderr
    assert "Could not get the source" in install(SINGULARITY_SOURCE="nowhere", status=1).stderr
    assert machine.files() == before

    (machine.home / "program/theirs").mkdir(parents=True)
    assert "holds something else" in install(status=1).stderr
    (machine.programs / "git").unlink()
    assert "needs git" in install(status=1).stderr


def downloads(url):
    """uv's list of Pythons, with only the one that runs these tests."""
    major, minor, patch = sys.version_info[:3]
    entry = {"name": "cpython", "os": "linux", "libc": "gnu", "arch": {"family": platform.machine(), "variant": None}}
    entry |= {"major": major, "minor": minor, "patch": patch, "prerelease": "", "variant": None, "sha256": None}
    key = f"cpython-{major}.{minor}.{patch}-linux-{platform.machine()}-gnu"
    return json.dumps({key: entry | {"url": f"{url}/python.tar.gz"}}).encode()


def packed_python():
    def wanted(member):
        return None if {"site-packages", "test", "__pycache__"} & set(Path(member.name).parts) else member

    library, packed = Path(sysconfig.get_path("stdlib")), io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1, dereference=True) as archive:
        archive.add(PYTHON, f"python/bin/{library.name}")
        archive.add(library, f"python/lib/{library.name}", filter=wanted)
    return packed.getvalue()
