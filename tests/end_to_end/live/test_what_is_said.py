"""What hooks say at each moment of a session."""

import msgspec
import pytest

from singularity.cli.services.subject import open_subject
from singularity.domain.habits.tuning import PITFALL_FADES_AFTER
from singularity.domain.log.blobs import load_one
from singularity.domain.log.events import HandOverGiven
from singularity.domain.memory.logged_handover import LoggedHandOver
from support.hooks import Live, start_hook, text_in
from support.options import OPTIONS, start_options
from support.repository import Repository, start_exporters
from support.transcripts import Transcript
from support.work import CHECK, FORMATTER, GREEN, NO_MODULE, REGISTRY, TASK, TESTS, WHOLE_CHECK, begin, install

CREATION = "Create app/exporters/parquet.py"
ANY_TESTS = "uv run pytest {tests}"
FIX = "`uv run pytest` worked"


def test_a_task_gets_its_places_its_pitfall_and_its_check_once(taught):
    live = Live(taught)
    said = live.prompt(TASK)
    assert CREATION in said and REGISTRY in said and FIX in said
    assert said.splitlines()[-1] == f"Check: {WHOLE_CHECK}   (seen to pass)"
    assert [live.prompt(TASK), live.start("resume"), live.prompt(TASK)] == ["", "", ""]

    another = live.prompt("Add an avro exporter")
    assert "Create app/exporters/avro.py" in another and FIX not in another and "Check" not in another
    assert Live(taught).prompt(TASK) == said


def test_hooks_that_run_at_once_say_a_thing_once(taught):
    edit = Live(taught).payload("PostToolUse", tool_name="Edit", tool_input={"file_path": str(taught.root / REGISTRY)})
    processes = [start_hook() for _ in range(6)]
    for process in processes:
        process.stdin.write(edit)
        process.stdin.close()
    said = ""
    for process in processes:
        with process:
            said += text_in(process.stdout.read())
    assert said.count(FORMATTER) == 1


def test_machine_messages_get_nothing_and_use_up_nothing(taught):
    live = Live(taught)
    for opening in ("<task-notification>", "<local-command-stdout>", "<teammate-message>", "Stop hook feedback: "):
        assert live.prompt(opening + TASK) == ""
    assert live.prompt(TASK) == Live(taught).prompt(TASK) != ""


def test_chatter_gets_no_places(taught, tmp_path):
    transcript = Transcript(taught.root).prompt("Go").say("I added the parquet exporter. Add a parquet exporter: done.")
    live = Live(taught, transcript=transcript.write(tmp_path))
    for prompt in ("hi", "thanks!", "looks good", "commit", "what does the json exporter do?", "continue", "yes?"):
        assert "app/" not in live.prompt(prompt), prompt


def test_a_pasted_plan_is_told_only_what_it_leaves_out(taught):
    context = "## Context\nOur analysts load every report into a notebook, which takes them far too long.\n" * 25
    said = Live(taught).prompt(f"Implement the following plan:\n\n# {TASK}\n\n{context}\nRegister it in `{REGISTRY}`.")
    assert CREATION in said and CHECK in said and REGISTRY not in said


def test_a_yes_gets_what_the_proposal_needs(taught, tmp_path):
    transcript = Transcript(taught.root).prompt("We need columnar output").say("Shall I add a parquet exporter?")
    assert CREATION in Live(taught, transcript=transcript.write(tmp_path)).prompt("yes please")


def test_an_approved_plan_and_a_fetched_issue_are_tasks(taught):
    assert CREATION in Live(taught).tool("ExitPlanMode", {"plan": f"# {TASK}\n\nFollow the others."})
    issue = f"title:\t{TASK}\nstate:\tOPEN\n--\nOur analysts want columnar files."
    assert CREATION in Live(taught).shell("gh issue view 12", issue)
    assert Live(taught).shell("gh issue list", issue) == ""


def test_compaction_brings_back_the_live_hand_over_at_todays_lines(taught):
    live = Live(taught)
    assert " 2| from app.exporters.json" in live.prompt(TASK)
    taught.write({REGISTRY: "\n" * 100 + taught.read(REGISTRY)})
    said = live.start("compact")
    assert CREATION in said and FIX in said and FORMATTER in said and "102| from app.exporters.json" in said
    assert live.prompt(TASK) == ""


def test_compaction_brings_back_the_finish(taught):
    live = Live(taught)
    assert FORMATTER in live.edit("app/totals.py") and FORMATTER in live.start("compact")


def test_each_subagent_gets_the_hand_over_or_on_editing_the_finish(taught):
    live, without_a_task = Live(taught), Live(taught)
    live.prompt(TASK)
    for helper in ("first", "second"):
        said = live.send("SubagentStart", agent_id=helper)
        assert CREATION in said and WHOLE_CHECK in said
        assert live.send("SubagentStart", agent_id=helper) == ""
        assert FORMATTER in without_a_task.edit(REGISTRY, agent_id=helper)


def test_the_finish_comes_at_the_first_edit_without_what_the_check_has_named(taught):
    unmatched, matched = Live(taught), Live(taught)
    assert f"finished with: {FORMATTER} && {ANY_TESTS}" in unmatched.edit("app/totals.py")
    assert unmatched.edit("app/config.py") == ""
    matched.prompt(TASK)
    assert matched.edit(REGISTRY) == ""


def test_without_any_session_the_first_edit_gets_what_the_repository_declares(repository, product):
    start_options(repository)
    product.ok("learn", "--history")
    live = Live(repository)
    assert "finished with: make lint && pytest {tests}   (declared here" in live.edit("app/totals.py")
    assert live.edit("app/config.py") == live.edit("README.md") == ""


def test_sessions_time_the_check_and_a_slow_suite_is_left_to_a_call_of_its_own(repository, product):
    start_options(repository)
    for number in range(3):
        session = begin(repository, "Round the totals").edit("app/totals.py", "a", f"b{number}")
        install(session.shell("make lint", seconds=4).shell("make test", GREEN, seconds=300))
    product.ok("learn", "--history", "--past")
    repository.write({OPTIONS: repository.read(OPTIONS) + "\n"})
    found = product.run("review", "--json").json
    assert found["check"] == "make lint && pytest tests/test_options.py"
    assert found["too_slow"] == [{"command": "make test", "seconds": 300}]
    assert "longer time-out: `make test` (about 5 min)" in Live(repository).edit("app/totals.py")


def test_what_the_instructions_demand_is_not_repeated(taught):
    taught.write({"CLAUDE.md": f"Always run `{FORMATTER}` before you commit.\n"})
    said = Live(taught).edit("app/totals.py")
    assert ANY_TESTS in said and FORMATTER not in said


def test_a_warning_needs_the_failure_whether_flagged_or_hidden_by_a_pipe(taught):
    assert FIX in Live(taught).shell(f"{TESTS} 2>&1 | tail -5", NO_MODULE)
    live = Live(taught)
    assert live.shell(TESTS, GREEN) == live.shell("cat build.log", NO_MODULE) == live.fail(TESTS, "1 failed") == ""
    assert FIX in live.fail(TESTS, NO_MODULE)
    assert live.fail(TESTS, NO_MODULE) == ""


@pytest.mark.parametrize("done_already", [False, True])
def test_an_edit_brings_one_hint_of_the_file_that_changes_with_it(repository, product, done_already):
    for number, name in enumerate(("folder", "width", "title", "footer", "colour")):
        config, readme = repository.read("app/config.py"), repository.read("README.md")
        repository.commit(
            f"Let {name} be set",
            {"app/config.py": f"{config}    {name} = {number}\n", "README.md": f"{readme}{name}\n"},
        )
    product.ok("learn", "--history")
    live = Live(repository)
    if done_already:
        live.edit("README.md")
    said = live.edit("app/config.py")
    assert said == "" if done_already else "5 of the last 5 changes to that file also changed README.md." in said
    assert live.edit("app/config.py") == ""


def test_a_hint_for_one_block_comes_only_after_an_edit_inside_it(repository, product):
    text = "class Menu:\n    def items(\n        self,\n    ):\n        # items\n\n\ndef total():\n    # total\n"
    repository.commit("Add a menu", {"app/menu.py": text})
    for number in range(5):
        text = text.replace("# items", f"item({number})\n        # items")
        repository.commit(f"Offer choice {number}", {"app/menu.py": text, "README.md": f"{number} choices\n"})
        text = text.replace("# total", f"add({number})\n    # total")
        repository.commit(f"Count sum {number}", {"app/menu.py": text})
    product.ok("learn", "--history")
    live = Live(repository)
    assert live.edit("app/menu.py", new="    add(3)") == ""
    assert "in that file also changed README.md" in live.edit("app/menu.py", new="        item(3)")


def test_each_hand_over_is_logged_with_its_line_ranges(taught, product):
    live = Live(taught)
    live.prompt(TASK)
    product.ok("learn")
    product.ok("learn")
    with open_subject(None, taught.root) as subject:
        (given,) = (e for each in subject.store.log.read() if isinstance(e := each.envelope.event, HandOverGiven))
        handed = load_one(subject.store.blobs, given.hand_over, LoggedHandOver)
    assert (handed.session, handed.moment, len(handed.workflows)) == (live.session, "prompt", 1)
    assert msgspec.json.decode(msgspec.json.encode(handed.places)) == product.json("recall", TASK)["places"] != []


def test_a_remembered_line_comes_once_at_its_moment_until_it_is_retired(repository, product):
    first = product.json("remember", "Keep modules small")["id"]
    product.ok("remember", "Name the ticket", "--on", "commit")
    product.ok("remember", "Wrap at 80", "--on", "*.md")
    live = Live(repository)
    assert live.prompt("Round the totals to cents") == live.shell("git status") == ""
    assert live.edit("app/totals.py").endswith("\nFrom the user: Keep modules small")
    assert live.edit("README.md").endswith("\nFrom the user: Wrap at 80")
    assert live.shell("git add -A").endswith("\nFrom the user: Name the ticket")
    assert live.edit("README.md") == live.shell("git commit -m Round") == live.prompt("commit") == ""

    assert "Keep modules small" in product.ok("workflows", "show")
    product.ok("workflows", "retire", first)
    assert Live(repository).edit("app/totals.py") == ""
    product.ok("remember", "Keep modules small")
    assert "Keep modules small" in Live(repository).edit("app/totals.py")


def test_a_missing_program_is_warned_of_in_other_repositories_too(taught, product, tmp_path):
    missing = "sh: 1: python: not found"
    session = begin(taught, "Run the report").shell("python -m app", missing, exit_code=127).shell("python3 -m app")
    install(session)
    product.ok("learn", "--past")
    elsewhere = Live(start_exporters(Repository.create(tmp_path / "other"), names=()))
    assert "`python3` in place of `python` worked" in elsewhere.fail("python setup.py", missing)
    assert elsewhere.fail(TESTS, NO_MODULE) == ""  # that one is about the first repository


def test_a_pitfall_fades_once_its_command_keeps_working(taught, product):
    for _ in range(PITFALL_FADES_AFTER):
        assert FIX in Live(taught).fail(TESTS, NO_MODULE)
        taught.now += 100
        install(begin(taught, "Run the tests").shell(TESTS, GREEN))
        product.ok("learn", "--past")
    assert Live(taught).fail(TESTS, NO_MODULE) == ""
