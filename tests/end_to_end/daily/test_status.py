import shlex
import sys
import time
from pathlib import Path

from singularity.adapters.home.home import Home
from singularity.cli import hook
from support.hooks import Live
from support.transcripts import Transcript
from support.work import TESTS, begin, install, whole_session

REQUEST = "update the changelog and bump the version"


def remarks(product, heading="problems"):
    return {each["kind"]: f"{each['text']} {each['remedy']}" for each in product.json("status")[heading]}


def test_it_works_outside_a_repository_and_makes_no_home(product, tmp_path):
    assert "singularity setup" in product.ok("status", cwd=tmp_path)
    status = product.json("status", cwd=tmp_path)
    assert (status["repository"], status["subjects"], status["spend_today"]) == (None, [], 0)
    assert not product.home.exists()


def test_it_counts_what_was_learned_and_what_waits(product, repository, settings):
    product.ok("setup", "--yes", "--no-background")
    session = Live(repository)
    session.start(), session.end()
    status = product.json("status")
    (subject,) = status["subjects"]
    assert [subject[key] for key in ("name", "here", "records", "workflows", "version")] == ["reports", True, 4, 1, 1]
    assert status["agents"][0]["last_fired"] and (status["queued_sessions"], status["problems"]) == (1, [])
    assert "singularity learn" in remarks(product, "suggestions")["queue"]


def test_a_hook_that_points_nowhere_is_mended_by_the_remedy_given(product, settings):
    product.ok("hooks", "install")
    settings.write_text(settings.read_text().replace(sys.executable, "/gone/python"))
    problem = remarks(product)["hooks"]
    assert "/gone/python, which is gone" in problem
    product.ok(*shlex.split(problem.split("`")[1])[1:])
    assert remarks(product) == {}


def test_hooks_that_never_fire_are_noticed_only_by_sessions_that_should_have_run_them(product, repository, tmp_path):
    product.ok("hooks", "install")
    earlier, outside = Transcript(repository.root, at=time.time() - 600), Transcript(tmp_path, at=time.time())
    install(earlier.prompt("Hello"), outside.prompt("Hello"))
    assert remarks(product) == {}
    install(Transcript(repository.root, at=time.time()).prompt("Hello"))
    assert "1 session since its hooks were installed" in remarks(product)["silent hooks"]
    Live(repository).start()
    assert remarks(product) == {}


def test_hooks_that_are_switched_off_are_noticed_and_the_narrowest_scope_decides(product, repository, settings):
    product.ok("hooks", "install")
    settings.write_text(settings.read_text().replace("{", '{"disableAllHooks": true,', 1))
    assert f"`disableAllHooks` is true in {settings}" in remarks(product)["hooks"]
    repository.write({".claude/settings.json": '{"disableAllHooks": false}'})
    assert remarks(product) == {}
    repository.write({".claude/settings.local.json": '{"disableAllHooks": true}'})
    assert "settings.local.json, so no hook runs" in remarks(product)["hooks"]


def test_a_session_whose_end_ran_the_hooks_is_not_said_to_have_run_none(product, repository):
    product.ok("hooks", "install")
    install(Transcript(repository.root, at=time.time()).prompt("Hello"))
    Live(repository).end()
    assert remarks(product) == {}


def test_a_hooks_last_failure_is_shown(product):
    try:
        raise PermissionError("the cache is closed")
    except PermissionError:
        hook._note_failure(Home())
    assert "PermissionError: the cache is closed" in remarks(product)["hook failure"]


def test_m4_a_failed_round_is_shown_until_one_succeeds(product, monkeypatch):
    def fail(*_):
        raise OSError("No space left on device")

    with monkeypatch.context() as broken:
        broken.setattr("singularity.cli.services.learn.learn_from_news", fail)
        product.run("learn", "--history").error()
    assert "reports failed: No space left on device" in remarks(product)["learning"]
    product.ok("learn")
    assert remarks(product) == {}


def test_a_damaged_log_is_one_problem_among_the_rest(product):
    product.ok("learn", "--history")
    Path(Home().kept("log.sqlite")).write_bytes(b"damaged" * 1000)
    assert "log.sqlite" in remarks(product)["log"]


def test_a_repeated_request_is_not_suggested(product, repository):
    install(*(begin(repository, REQUEST).shell("cat CHANGES.md", "1.0").say("Done.") for _ in range(3)))
    product.ok("learn", "--past")
    assert remarks(product, "suggestions") == {}


def test_an_instruction_given_once_is_offered_until_kept_or_dropped(product, repository):
    install(begin(repository, "No, always wrap errors in a ShopError").say("Done."))
    product.ok("learn", "--past")
    suggestion = remarks(product, "suggestions")["saying"]
    assert "singularity remember 'always wrap errors in a ShopError'" in suggestion
    line = product.json("remember", "always wrap errors in a ShopError")
    assert remarks(product, "suggestions") == {}
    product.ok("workflows", "retire", line["id"])
    product.ok("workflows", "retire", suggestion.split()[-1])
    assert remarks(product, "suggestions") == {}


def test_instructions_that_lead_into_a_pitfall_get_a_line_that_settles_it(product, repository):
    install(*(whole_session(repository, name) for name in ("xml", "yaml", "avro")))
    product.ok("learn", "--past")
    repository.write({"AGENTS.md": f"Test with `{TESTS}`.\n"})
    conflict = remarks(product, "suggestions")["conflict"]
    assert conflict.startswith("AGENTS.md") and "uv run pytest" in conflict
    repository.write({"AGENTS.md": repository.read("AGENTS.md") + conflict.splitlines()[-1]})
    assert "conflict" not in remarks(product, "suggestions")


def test_it_says_when_git_refuses_the_repository_for_its_owner(product, repository, monkeypatch):
    product.ok("learn", "--history")
    monkeypatch.setenv("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1")
    assert f"safe.directory {repository.root}" in remarks(product)["git"]
    assert "dubious ownership" in product.run("recall", "Add a parquet exporter").stderr


def test_it_says_what_the_gate_has_rejected_until_there_is_a_new_version(product, repository):
    product.ok("learn", "--history")
    product.ok("workflows", "build", "--task", product.json("record", "list")["records"][0]["id"])
    assert "Rejected in reports\n  a revision from `build`" in product.ok("status")
    repository.commit("Explain the totals", {"README.md": "# Totals\n"})
    product.ok("learn", "--history")
    assert product.json("status")["subjects"][0]["rejected"] == []
