import json
from pathlib import Path

from singularity.adapters.home.installation import MANIFEST, PROGRAM
from support.hooks import Live
from support.repository import Repository
from support.terminal import on_a_terminal
from support.work import TASK, install, whole_session

QUICKLY = ("setup", "--yes", "--no-history", "--no-past")


def files_in(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def use_everything(product, repository):
    product.ok("setup", "--yes", "--no-background")
    session = Live(repository)
    session.start(), session.prompt(TASK), session.end()
    product.ok("learn")
    product.ok("search", "exporter")


def test_s1_another_tools_hooks_survive_setup_run_twice_and_uninstall(product, settings):
    before = settings.read_bytes()
    product.ok(*QUICKLY)
    once = settings.read_bytes()
    product.ok(*QUICKLY)
    assert settings.read_bytes() == once != before and b"other-tool" in once
    assert settings.with_name("settings.json.before-singularity").read_bytes() == before
    product.ok("uninstall")
    assert files_in(settings.parent) == {"settings.json": before}


def test_s2_the_users_edits_in_between_are_kept(product, settings):
    before = json.loads(settings.read_text())
    product.ok(*QUICKLY)
    settings.write_text(settings.read_text().replace("{", '{"theme": "dark",', 1))
    product.ok("uninstall")
    assert json.loads(settings.read_text()) == before | {"theme": "dark"}


def test_what_was_learned_stays(product):
    product.ok("setup", "--yes")
    assert "stays in" in product.ok("uninstall")
    assert "parquet.py" in product.ok("recall", TASK)


def test_hooks_come_out_of_other_repositories_and_moved_settings(product, repository, tmp_path, monkeypatch):
    with monkeypatch.context() as moved:
        moved.setenv("CODEX_HOME", str(tmp_path / "codex"))
        product.ok("hooks", "install", "--agent", "codex")
    product.ok("hooks", "install", "--scope", "local")
    gone = Repository.create(tmp_path / "gone")
    product.ok("hooks", "install", "--scope", "project", cwd=gone)
    gone.root.rename(tmp_path / "renamed")
    assert len(product.json("uninstall", "--purge", "--yes", cwd=tmp_path)["hooks"]) == 2
    assert not any(path.exists() for path in (repository.root / ".claude", tmp_path / "codex", product.home))


def test_hooks_that_a_colleague_committed_stay(product, repository, tmp_path):
    product.ok("hooks", "install", "--scope", "project", "--home", tmp_path / "theirs")
    assert product.json("uninstall")["hooks"] == []
    assert (repository.root / ".claude/settings.json").exists()


def test_after_full_use_a_purge_leaves_no_trace(product, repository, settings):
    install(whole_session(repository, "xml"))
    before = files_in(Path.home())
    use_everything(product, repository)
    product.ok("uninstall", "--purge", "--yes")
    assert files_in(Path.home()) == before


def test_a_purge_spares_other_things_in_the_home(product, repository):
    for name in ("notes.txt", "cache/default/theirs", "logs/app.log", "tenants/acme/log.sqlite", "program/main.c"):
        (product.home / name).parent.mkdir(parents=True, exist_ok=True)
        (product.home / name).write_text("not ours")
    (product.home / "config.json").write_text('{\n  "editor": "vi"\n}\n')
    before = files_in(product.home)
    use_everything(product, repository)
    assert "untouched" in product.ok("uninstall", "--purge", "--yes")
    assert files_in(product.home) == before


def test_a_purge_asks_first_and_the_default_is_no(product, repository, settings):
    product.ok(*QUICKLY)
    before = files_in(Path.home())
    assert "--yes" in product.run("uninstall", "--purge", stdin="y\n").error(2)
    assert on_a_terminal(["uninstall", "--purge"], repository.root, ["\n"])[0] == 1
    assert files_in(Path.home()) == before
    assert on_a_terminal(["uninstall", "--purge"], repository.root, ["y\n"])[0] == 0
    assert not product.home.exists()


def test_the_installers_changes_go_only_once_every_hook_has(product, settings):
    product.ok(*QUICKLY)
    profile, manifest, whole = Path.home() / ".profile", product.home / PROGRAM / MANIFEST, settings.read_text()
    profile.write_text("umask 022\nexport PATH=ours\n")
    manifest.parent.mkdir()
    manifest.write_text(f"line\t{profile}\texport PATH=ours\n")
    settings.write_text(whole + "?")
    assert product.run("uninstall", "--purge", "--yes").status == 1 and manifest.exists()
    settings.write_text(whole)
    product.ok("uninstall", "--purge", "--yes")
    assert profile.read_text() == "umask 022\n" and not product.home.exists()


def test_a_broken_config_keeps_no_hooks_in(product, settings):
    product.ok(*QUICKLY)
    (product.home / "config.json").write_text("{")
    assert product.json("uninstall")["hooks"] == [str(settings)]


def test_a_broken_settings_file_stops_it_only_if_hooks_are_in_there(product, settings, tmp_path):
    product.ok("hooks", "install", "--home", tmp_path / "another")
    settings.write_text(settings.read_text() + "?")
    assert str(settings) in product.run("uninstall").stderr
    settings.write_text("{?")
    assert "No agent had" in product.ok("uninstall")
