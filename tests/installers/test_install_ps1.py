"""install.ps1 as far as Linux allows: not the registry, the .cmd scripts or running the Windows uv."""

import io
import shutil
import zipfile

import pytest

from singularity.adapters.home.installation import remove_installation
from support.installers import ROOT, Machine, answer, clone_of_this_tree, pinned_to, serving, stand_in, tool

pytestmark = pytest.mark.installers

SCRIPT = ROOT / "install.ps1"


@pytest.fixture
def machine(environment):
    machine = Machine(environment)
    machine.environment |= {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
    return machine


@pytest.fixture
def powershell(machine):
    def powershell(*arguments, **options):
        return machine.run(tool("pwsh"), "-NoProfile", "-NonInteractive", *arguments, **options)

    return powershell


def test_it_is_ascii_for_windows_powershell():
    assert SCRIPT.read_bytes().isascii()


@pytest.mark.parametrize("source", ["git URL", "clone"])
def test_it_installs_the_real_program(machine, powershell, tmp_path, source):
    clone = clone_of_this_tree(tmp_path / "clone")
    variables = {"SINGULARITY_SOURCE": clone.as_uri()} if source == "git URL" else {}
    assert "Next: singularity setup" in powershell("-File", clone / "install.ps1", "--no-setup", **variables).stdout
    machine.run(machine.home / "program/venv/bin/python", "-I", "-c", "import singularity.cli.hook, pygit2")
    assert machine.run("git", "-C", clone, "status", "--porcelain").stdout == ""
    assert remove_installation(machine.home).removed == [str(machine.home / "program")]


def test_it_runs_setup_and_an_upgrade_keeps_hooks_working_even_when_it_fails(machine, powershell, tmp_path):
    done = powershell("-File", SCRIPT, "--yes", "two words", SINGULARITY_SOURCE=stand_in(tmp_path, 1))
    assert answer(done)["arguments"] == ["setup", "--yes", "two words"]

    powershell("-File", SCRIPT, "--no-setup", SINGULARITY_SOURCE=stand_in(tmp_path, 2))
    assert machine.hooked_version() == 2

    failed = powershell("-File", SCRIPT, SINGULARITY_SOURCE=stand_in(tmp_path, 3, "import missing"), status=1)
    assert "does not start; nothing was changed" in failed.stderr
    assert machine.hooked_version() == 2


def test_an_upgrade_keeps_the_extra_that_was_added_and_adds_no_other(machine, powershell, tmp_path):
    powershell("-File", SCRIPT, "--no-setup", SINGULARITY_SOURCE=stand_in(tmp_path, 1))
    machine.add_extra("mcp")
    powershell("-File", SCRIPT, "--no-setup", SINGULARITY_SOURCE=stand_in(tmp_path, 2))
    assert (machine.hooked_version(), machine.extras()) == (2, ["mcp"])


def test_the_powershell_form_of_a_hook_gets_its_input_and_is_silent_once_the_program_is_gone(
    machine, powershell, tmp_path
):
    machine.home = machine.user / "Zoë’s 'memory' $x"
    reader = "import sys\ndef main(): print(sys.argv[-1], sys.stdin.read())"
    powershell(
        "-File", SCRIPT, "--no-setup", SINGULARITY_SOURCE=stand_in(tmp_path, 1, reader), SINGULARITY_HOME=machine.home
    )
    hook = ("-Command", machine.hook_line("powershell"))
    assert powershell(*hook, stdin="payload").stdout == f"{machine.home} payload\n"
    in_a_pipe = (
        "-Command",
        f"'payload' | & {{ $input | {machine.hook_line('powershell pipe')} }}",
    )  # as Cursor runs it
    assert powershell(*in_a_pipe).stdout.strip() == f"{machine.home} payload"

    for gone in (next(machine.home.glob("program/venv/lib/*/site-packages/singularity")), machine.home):
        shutil.rmtree(gone)
        done = powershell(*hook)
        assert done.stdout + done.stderr + powershell(*in_a_pipe).stdout == ""


def test_piped_it_leaves_the_users_session_open_and_as_it_was(machine, powershell, tmp_path):
    piped = f"Get-Content -Raw '{SCRIPT}' | iex; \"still here $ErrorActionPreference [$Program]\""
    failed = powershell("-Command", piped)
    assert "SINGULARITY_SOURCE" in failed.stderr
    assert "still here Continue []" in failed.stdout

    (machine.programs / "singularity").symlink_to(tool("true"))
    done = powershell("-Command", piped, SINGULARITY_SOURCE=stand_in(tmp_path, 1))
    assert '"arguments": ["setup"]' in done.stdout
    assert "Use `singularity-memory`" in done.stdout
    assert [path.name for path in (machine.home / "program/bin").iterdir()] == ["singularity-memory.cmd"]


def test_a_wrong_checksum_stops_it_and_leaves_nothing(machine, powershell):
    (machine.programs / "python3").unlink()
    with serving(lambda _path: b"not uv") as mirror:
        done = powershell("-File", SCRIPT, SINGULARITY_UV_MIRROR=mirror, PROCESSOR_ARCHITECTURE="AMD64", status=1)
    assert "wrong checksum" in done.stderr
    assert not machine.home.exists()


@pytest.mark.parametrize(("architecture", "build"), [("AMD64", "x86_64"), ("ARM64", "aarch64")])
def test_the_release_of_uv_for_this_machine_is_fetched_and_unpacked(machine, powershell, tmp_path, architecture, build):
    (machine.programs / "python3").unlink()
    program = zipfile.ZipInfo("uv.exe")
    program.external_attr = 0o100755 << 16
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        archive.writestr(program, "#!/bin/sh\necho uv was run; exit 1")  # Linux cannot run the real one
    script, asked = pinned_to(SCRIPT, packed.getvalue(), tmp_path), []
    with serving(lambda path: asked.append(path) or packed.getvalue()) as mirror:
        variables = {"SINGULARITY_UV_MIRROR": mirror, "PROCESSOR_ARCHITECTURE": architecture}
        done = powershell("-File", script, "--source", stand_in(tmp_path, 1), status=1, **variables)
    assert [path.split("/")[2] for path in asked] == [f"uv-{build}-pc-windows-msvc.zip"]
    assert "uv was run" in done.stdout


def test_the_option_names_the_source_and_does_not_reach_setup(powershell, tmp_path):
    done = powershell("-File", SCRIPT, "--source", stand_in(tmp_path, 2), "--yes", SINGULARITY_SOURCE="nowhere")
    assert (answer(done)["version"], answer(done)["arguments"]) == (2, ["setup", "--yes"])
    assert "--source needs" in powershell("-File", SCRIPT, "--source", status=1).stderr
