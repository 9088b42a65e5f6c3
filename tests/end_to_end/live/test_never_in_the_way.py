"""Whatever state it finds, a hook exits with 0, and says something useful or nothing."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from singularity.adapters.cache.patterns import PATTERNS
from singularity.adapters.home.home import Home
from singularity.adapters.home.locks import lock_of
from singularity.adapters.hooks import spool, surroundings
from singularity.domain.settings.command import ENTRY
from support.hooks import Live, hook_line, run_hook, start_hook, text_in
from support.repository import Repository, add_exporter, start_exporters
from support.work import NO_MODULE, REGISTRY, TASK, TESTS, install, whole_session

SLOW_TO_IMPORT = {"re", "json", "typing", "collections", "subprocess"}
PROCESS = {"LANG": "C.UTF-8"}


def all_moments(live):
    return [live.start(), live.prompt(TASK), live.fail(TESTS, NO_MODULE), live.edit(REGISTRY), live.end()]


def test_junk_gets_no_answer(taught, product):
    whole = Live(taught).payload("UserPromptSubmit", prompt=TASK)
    mistyped = json.dumps(json.loads(whole) | {"prompt": [7], "cwd": None}).encode()
    huge = Live(taught).payload("UserPromptSubmit", prompt=TASK + " and so on" * 2_500_000)
    for stdin in (b"", b"\xff\xfe\x00junk", b"null", b"[" * 100_000, whole[:-9], mistyped, huge):
        assert run_hook(stdin) == ""
    assert not (product.home / "logs/last-hook-failure.txt").exists()
    assert "parquet" in run_hook(whole)


def test_a_corrupt_home_is_silent_and_its_cache_is_made_again(taught, product):
    for path in product.bytes_in_home("cache"):
        (product.home / path).write_bytes(b'\x00{"half')
    assert not any(all_moments(Live(taught, **PROCESS)))
    product.ok("learn")
    assert "parquet" in Live(taught).prompt(TASK)

    (product.home / "config.json").write_text("{")
    assert not any(all_moments(Live(taught, **PROCESS)))


def test_a_missing_home_and_a_folder_outside_any_repository_are_silent(repository, product, tmp_path):
    assert not any(all_moments(Live(tmp_path)))
    assert not any(all_moments(Live(tmp_path / "deleted")))
    assert not product.home.exists()
    assert not any(all_moments(Live(repository)))


@pytest.mark.parametrize("obstacle", ["full", "unwritable"])
def test_a_home_that_takes_no_writes_is_silent_rather_than_repetitive(taught, product, obstacle):
    if obstacle == "unwritable":  # a file in a folder's place stops root as well, which permissions do not
        for folder in (Home().cached("conversations"), Home().kept("spool")):
            shutil.rmtree(folder, ignore_errors=True)
            (product.home / folder).touch()
    line = f"ulimit -f 0; {hook_line()}" if obstacle == "full" else ""
    live = Live(taught)
    for payload in (live.payload("SessionStart"), live.payload("UserPromptSubmit", prompt=TASK)):
        assert run_hook(payload, line) == ""


def test_a_learner_at_work_holds_no_hook_up(taught, monkeypatch):
    monkeypatch.setattr("singularity.adapters.hooks.journal.PATIENCE", 0)
    with lock_of(Home(), "learner"), spool.hand_overs(Home()):
        assert "parquet" in Live(taught).prompt(TASK)


def test_a_hook_that_is_stuck_silences_the_next_and_uses_nothing_up(taught):
    live = Live(taught, **PROCESS)
    with spool.conversation(Home(), live.session):
        assert live.prompt(TASK) == ""
    assert "parquet" in live.prompt(TASK)


def test_a_deleted_install_blocks_no_prompt(repository, tmp_path):
    payload = Live(repository).payload("UserPromptSubmit", prompt=TASK)
    assert run_hook(payload, hook_line(str(tmp_path / "deleted/python"))) == ""
    assert run_hook(payload, hook_line().replace(" -I ", " -IS ")) == ""  # Python is there, and the package is not


def test_switched_off_hooks_say_nothing_and_write_nothing(taught, product):
    before = product.bytes_in_home()
    assert not any(all_moments(Live(taught, SINGULARITY_HOOKS="off")))
    assert product.bytes_in_home() == before


def test_an_excluded_repository_is_neither_told_nor_queued(taught):
    Home().configure(excluded=[str(taught.root)])
    assert not any(all_moments(Live(taught)))
    assert spool.queued_files(Home()) == []


def test_wide_characters_never_take_a_reply_past_ten_thousand_bytes(repository, product):
    lines = [f"{number}号 " + "漢字🙂" * 160 for number in range(9)]
    for line in lines:
        product.ok("remember", line)
    live = Live(repository)
    first, second = live.edit(REGISTRY), live.edit("app/config.py")
    assert 8_000 < len(first.encode()) < 10_000
    assert [(first + second).count(line) for line in lines] == [1] * len(lines)  # what was cut comes next, whole


def test_a_prompt_never_looks_into_an_ignored_folder(taught, tmp_path):
    taught.commit("Ignore packages", {".gitignore": "node_modules/\n"})
    taught.write({f"node_modules/parquet{number}/exporter.py": "parquet" for number in range(200)})
    trace = tmp_path / "git.trace"
    watch = "import sys; sys.addaudithook(lambda *e: 'node_modules' in repr(e) and print(e, file=sys.stderr))"
    command = [sys.executable, "-I", "-c", f"{watch}; {ENTRY}", "claude"]
    payload = Live(taught).payload("UserPromptSubmit", prompt=TASK)
    process = start_hook(shlex.join(command), GIT_TRACE2_PERF=str(trace))
    printed, touched = process.communicate(payload)
    assert "parquet" in text_in(printed) and touched == b""
    assert "ls-files" in trace.read_text() and "read_directory" not in trace.read_text()


def test_at_its_deadline_a_hook_gives_what_it_has_and_keeps_the_rest(taught, monkeypatch):
    live = Live(taught)
    with monkeypatch.context() as hurried:
        hurried.setattr(surroundings, "DEADLINE", 0)
        said = live.prompt(TASK)
    assert "Pitfall" in said and REGISTRY not in said
    assert REGISTRY in live.prompt(TASK)


@pytest.mark.parametrize("locale", [{"LANG": "C", "LC_ALL": "C"}, {"LANG": "C", "PYTHONIOENCODING": "cp1252"}])
def test_chinese_prompts_and_file_names_survive_any_locale(tmp_path, product, locale):
    repository = start_exporters(Repository.recent(tmp_path / "报表"), names=())
    listing = "文档/格式.md"
    repository.commit("List the formats", {listing: "# 格式\n"})
    for name in ("json", "tsv", "yaml"):
        repository.write({listing: repository.read(listing) + f"- 格式 {name}\n"})
        add_exporter(repository, name)
    product.ok("learn", "--history", cwd=repository)
    product.ok("remember", "先读规范", "--on", "文档/*", cwd=repository)
    # Without -I the interpreter obeys the variables, and with -X utf8=0 it obeys the locale.
    line = hook_line().replace(" -I ", " -P -X utf8=0 ")
    variables = locale | {"PYTHONCOERCECLOCALE": "0"}
    live = Live(repository)
    assert listing in run_hook(live.payload("UserPromptSubmit", prompt=f"{TASK}，谢谢"), line, **variables)
    edit = live.payload("PostToolUse", tool_name="Edit", tool_input={"file_path": str(repository.root / listing)})
    assert "先读规范" in run_hook(edit, line, **variables)


def test_hooks_and_learning_leave_the_work_tree_and_git_byte_for_byte(taught, product):
    transcript = install(whole_session(taught, "xml"))
    (taught.root / "README.md").touch()  # a git that refreshed its index would now rewrite it
    before = taught.bytes_on_disk()
    live = Live(taught, transcript=transcript)
    assert any([*all_moments(live), live.start("compact")])
    product.ok("learn", "--history", "--past")
    assert taught.bytes_on_disk() == before


def test_hooks_import_the_standard_library_alone_and_silent_tool_hooks_none_of_its_slow_parts(taught):
    report = "print(*{name.partition('.')[0] for name in set(sys.modules) - before}, file=sys.stderr)"
    program = f"import sys; before = set(sys.modules); {ENTRY}; {report}"
    live = Live(taught)
    for payload in (
        live.payload("PostToolUseFailure", tool_name="Bash", tool_input={"command": TESTS}, error=NO_MODULE),
        live.payload("PostToolUse", tool_name="Edit", tool_input={"file_path": str(taught.root / REGISTRY)}),
        live.payload("UserPromptSubmit", prompt=TASK),
    ):
        command = [sys.executable, "-I", "-c", program, "claude"]
        first, again = (subprocess.run(command, input=payload, capture_output=True) for _ in range(2))
        assert text_in(first.stdout)
        assert set(first.stderr.decode().split()) - sys.stdlib_module_names == {"singularity"}
        if b"tool_name" in payload:
            assert not again.stdout and SLOW_TO_IMPORT.isdisjoint(again.stderr.decode().split())


def test_the_installed_hook_answers_a_task_alike_from_kept_patterns_and_without_subprocess(taught):
    line = hook_line().replace(" -I ", " -I -X importtime ").replace("2>/dev/null", "")
    first, again = (start_hook(line).communicate(Live(taught).payload("UserPromptSubmit", prompt=TASK)) for _ in "12")
    assert text_in(first[0]) == text_in(again[0]) == Live(taught).prompt(TASK) != ""
    assert Path(Home().cached(PATTERNS)).stat().st_size
    assert b" re\n" in again[1] and b" subprocess\n" not in again[1]


def test_a_call_that_shows_no_sign_of_a_habit_decodes_none(taught, product):
    product.ok("remember", "Sign every commit", "--on", "commit")
    live = Live(taught)
    command = [sys.executable, "-I", "-c", f"import sys; {ENTRY}; print(*sys.modules, file=sys.stderr)", "claude"]
    calls = (live.payload("PostToolUse", tool_name="Bash", tool_input={"command": c}) for c in ("ls", "git add -u"))
    idle, due = (subprocess.run(command, input=call, capture_output=True) for call in calls)
    assert b"live.habits" not in idle.stderr and b"domain.notes" not in idle.stderr
    assert "Sign every commit" in text_in(due.stdout)
