"""What sessions teach, and what they must not."""

import shutil
from pathlib import Path

import pytest

from support.hooks import Live
from support.repository import Repository, start_exporters
from support.work import CHECK, GREEN, NO_MODULE, REGISTRY, TASK, TESTS, begin, commit, install, write_exporter

NAMES = ("json", "tsv", "yaml")
KEY = "ghp_" + "Zq7Xw2Lk9" * 4  # made up


def files_holding(text, product):
    return [path for path, content in product.bytes_in_home().items() if text.lower().encode() in content.lower()]


def test_the_checks_of_two_workflows_close_the_hand_over_in_one_line_with_what_they_rewrite(repository, product):
    snapshot, listing = "tests/snapshots/formats.txt", "app/themes.py"
    repository.commit("Prepare for themes", {snapshot: "csv\n", listing: 'THEMES = [\n    "plain",\n]\n'})
    for name, theme in zip(NAMES, ("dark", "light", "sepia"), strict=True):
        session = write_exporter(repository, name).shell(f"{CHECK} --snapshot-update", GREEN)
        repository.write({snapshot: repository.read(snapshot) + f"{name}\n"})
        commit(repository, session, f"Add a {name} exporter")
        files = {f"themes/{theme}.css": "p {}\n", listing: repository.read(listing).replace("]", f'    "{theme}",\n]')}
        other = begin(repository, f"Add a {theme} theme")
        for path, text in files.items():
            other.create(path, text)
        repository.write(files)
        commit(repository, other.shell("uv run pytest tests/themes", GREEN), f"Add a {theme} theme")
        install(session, other)
    product.ok("learn", "--history", "--past")
    said = Live(repository).prompt(f"1. {TASK}\n2. Add a neon theme")
    closing = said.splitlines()[-1]
    assert said.count("Check: ") == 1 and closing.endswith(f"(seen to pass; rewrites {snapshot})")
    commands = closing.removeprefix("Check: ").partition("   (")[0].split(" && ")
    assert sorted(commands) == [f"{CHECK} --snapshot-update", "uv run pytest tests/themes"]


def test_a_reverted_edit_is_no_step_and_a_fix_that_failed_is_no_pitfall(repository, product):
    for name in NAMES:
        session = write_exporter(repository, name)
        session.edit("app/totals.py", "sum(rows)", "fsum(rows)").edit("app/totals.py", "fsum(rows)", "sum(rows)")
        session.shell(TESTS, NO_MODULE, exit_code=2).shell(f"poetry run {TESTS}", NO_MODULE, exit_code=2)
        commit(repository, session, f"Add a {name} exporter")
        install(session)
    product.ok("learn", "--history", "--past")
    live = Live(repository)
    said = live.prompt(TASK) + live.fail(TESTS, NO_MODULE) + live.edit(REGISTRY)
    assert REGISTRY in said
    assert not any(word in said for word in ("totals.py", "poetry", "Pitfall", "Check"))


def test_a_hand_over_in_a_transcript_adds_no_evidence(taught, product):
    before = Live(taught).prompt(TASK)
    for _ in range(3):
        session = begin(taught, f"Is this right?\n{before}").hook_text(before)
        install(session.shell(f"singularity recall '{TASK}'", before).prompt(before))
    assert product.json("learn", "--past")["rounds"][0]["sessions"] == 3
    assert Live(taught).prompt(TASK) == before
    assert files_holding("like 3 earlier changes", product) == []


def test_memory_and_its_rebuilding_need_no_transcript(taught, product, environment):
    before = Live(taught).prompt(TASK)
    shutil.rmtree(Path(environment["HOME"], ".claude"))
    shutil.rmtree(product.home / "cache")
    product.ok("rebuild")
    assert Live(taught).prompt(TASK) == before
    product.ok("learn", "--past")
    product.ok("workflows", "build", "--fresh")
    assert Live(taught).prompt(TASK) == before


def test_a_key_reaches_no_file_of_the_home(taught, product):
    taught.git("remote", "add", "origin", f"https://developer:{KEY}@example.invalid/reports.git")
    taught.commit("Add a token", {"app/config.py": f'class ExportConfig:\n    token = "{KEY}"\n'})
    session = begin(taught, f"Add a width, and log in with {KEY}").edit("app/config.py", KEY, f"{KEY}\n    width = 1")
    session.shell(f"TOKEN={KEY} {TESTS}", f"Error: bad credentials {KEY}", exit_code=1)
    session.shell(f"TOKEN={KEY} {CHECK}", GREEN).search(KEY)
    taught.write({"app/config.py": taught.read("app/config.py") + "    width = 1\n"})
    commit(taught, session, f"Add a width for {KEY}")
    live = Live(taught, session.session, install(session))
    live.start()
    assert live.prompt(f"{TASK} that uploads with {KEY}")
    live.prompt(f"Add a {KEY} exporter")
    live.fail(f"TOKEN={KEY} {TESTS}", f"{NO_MODULE}\n{KEY}")
    live.end()
    product.ok("remember", f"Log in with {KEY}")
    assert files_holding(KEY[4:13], product) == []
    product.ok("learn", "--history")
    assert files_holding(KEY[4:13], product) == [] != files_holding("log in with [redacted]", product)


@pytest.mark.usefixtures("audited")
def test_a_count_that_keeps_failing_becomes_a_step_and_is_named_when_it_fails(repository, product):
    path, test = "tests/test_registry.py", "def test_count():\n    assert len(EXPORTERS) == {}\n"
    red = f"E   assert 9 == 8\nFAILED {path}::test_count - assert 9 == 8\n=== 1 failed, 11 passed in 0.31s ==="
    for name in ("avro", "html", "ini", "xml", "orc"):
        commit(repository, write_exporter(repository, name), f"Add a {name} exporter")
    repository.commit("Count the exporters", {path: test.format(6)})
    for count, name in enumerate(("json", "tsv"), 7):
        session = write_exporter(repository, name).shell(CHECK, red, exit_code=1)
        repository.write({path: test.format(count)})
        commit(repository, session.edit(path, str(count - 1), str(count)).shell(CHECK, GREEN), f"Add a {name} exporter")
        install(session)
    product.ok("learn", "--history", "--past")
    live = Live(repository)
    assert "assert len(EXPORTERS) == 8" in live.prompt(TASK)
    assert f"An edit of `{path}`, in `def test_count" in live.fail(CHECK, red)


def test_a_trap_of_the_shell_is_told_in_another_repository_and_never_exported(project, product, tmp_path):
    error = "(eval):1: no matches found: *.log"
    install(*(begin(project, "Look at the logs").shell("ls *.log", error, exit_code=1) for _ in range(2)))
    product.ok("learn", "--past")
    other = start_exporters(Repository.create(tmp_path / "other", now=2e9), ())
    assert "Quoting" in Live(other).fail("cat *.txt", error)
    product.ok("learn", "--history", cwd=other)
    said = Live(other).prompt("Tidy the readme")
    assert "shell aborts" in said and product.json("recall", "Tidy the readme", cwd=other)["text"] == said
    product.ok("export", tmp_path / "out")
    assert "no matches" not in (tmp_path / "out").read_text()


def test_another_command_is_given_as_the_fix(project, product):
    failing, error = "pnpm --filter api test -- --testPathPattern={}", "No tests found, exiting with code 1"
    for name in ("cart", "tax"):
        session = begin(project, f"Test the {name}").shell(failing.format(name), error, exit_code=1)
        install(session.shell(f"cd api && npx jest {name}", "Tests:       4 passed, 4 total"))
    product.ok("learn", "--past")
    assert "Pitfall: `(cd api && npx jest {name})` worked." in Live(project).fail(failing.format("fees"), error)
