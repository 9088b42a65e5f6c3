import msgspec
import pytest

from singularity.adapters.transcripts.shell import split
from singularity.domain.sessions.observe import emptied_after, observe
from singularity.domain.sessions.stretch import Reading, Stretch
from singularity.domain.sessions.stretch_builder import MOST_COMMANDS
from support.sessions import GREEN, RED, ROOT, TOKENS_PER_CALL, Session

HAND_OVER = "Singularity: notes from earlier changes.\nPitfall: `pytest` failed with wombat\n3 passed in 0.12s"


def stored(session):
    return msgspec.json.encode(session.stretches()).decode()


def test_a_session_is_split_by_commit_and_the_turn_goes_on():
    first, second = Session().edit("cart.py").run("pytest", GREEN).commit().edit("tax.py").stretches()
    assert (first.edited, first.tests, first.commit.sha) == (("cart.py",), "passed", "1a2b3c4")
    assert (second.index, second.edited, second.tests, second.commit) == (1, ("tax.py",), "unknown", None)
    assert (second.turns[0].task, second.turns[0].continued) == (first.turns[0].task, True)


def test_a_transcript_that_has_grown_gives_the_same_earlier_stretches():
    session = Session().edit().fail("pytest", RED).commit().ask("Now the tax").edit("tax.py").commit()
    whole = session.run("pytest", GREEN).stretches()
    for cut in range(1, len(session.entries)):
        ended = [stretch for stretch in observe(session.entries[:cut], [ROOT], split) if stretch.commit]
        assert ended == whole[: len(ended)]


def test_what_a_fork_copied_teaches_nothing_twice():
    session = Session().edit("cart.py").commit()
    seen = set(session.stretch().digests)
    assert session.stretches(seen) == []
    (fork,) = session.edit("tax.py").stretches(seen)
    assert (fork.edited, fork.turns[0].task) == (("tax.py",), "Add a discount to the cart")


def test_a_stretch_survives_storage():
    stretch = Session().edit().fail("pytest", RED).edit().run("pytest", GREEN).commit().stretch()
    assert msgspec.json.decode(msgspec.json.encode(stretch), type=Stretch) == stretch


def test_a_quiet_commit_is_known_by_its_message():
    commit = Session().run("git -C . commit -q -m \"$(cat <<'E'\nAdd tax\n\nWhy.\nE\n)\"").stretch().commit
    assert (commit.sha, commit.subject) == ("", "Add tax")


def test_a_rejected_commit_ends_nothing_and_shows_what_the_hook_ran():
    output = "$ eslint .\n$ tsc --noEmit\nhusky - pre-commit script failed (code 2)"
    stretch = Session().run("git add . && git commit -m x 2>&1 | tail", output).stretch()
    assert (stretch.commit, stretch.hook_ran) == (None, ("eslint .", "tsc --noEmit"))


def test_work_outside_the_repository_is_ignored():
    session = Session().call("edit", path="/srv/shopfront/a.py", old="a", new="b")
    stretch = session.run("cd /tmp/try && git commit -m x", "[main 1234567] x").stretch()
    assert (stretch.edited, stretch.commands, stretch.commit) == ((), (), None)


def test_paths_are_relative_however_windows_spells_them():
    session = Session().call("edit", path="D:/shop/a.py", old="a", new="b").run("pytest /d/shop/tests", cwd="d:/shop")
    (stretch,) = observe(session.entries, ["D:\\shop"], split)
    assert (stretch.edited, stretch.commands[0].text) == (("a.py",), "pytest tests")


def test_the_task_is_the_proposal_the_plan_or_the_issue():
    session = Session().reply("Shall I round the totals?").ask("yes please").edit("round.py")
    session.ask("Plan the tax").call("plan", text="Add a table of rates").edit("tax.py")
    session.ask("Fix #7").run("gh issue view 7", "Refunds are doubled").edit("refund.py")
    assert [(turn.source, turn.task.splitlines()[-1], turn.edited) for turn in session.stretch().turns[1:]] == [
        ("proposal", "Shall I round the totals?", ("round.py",)),
        ("plan", "Add a table of rates", ("tax.py",)),
        ("issue", "Refunds are doubled", ("refund.py",)),
    ]


def test_reads_are_kept_with_their_lines_and_lookups_end_at_the_first_edit():
    session = Session().call("search", text="discount").call("read", path=f"{ROOT}/cart.py")
    session.edit("cart.py").call("read", path=f"{ROOT}/tax.py", output="    10→a\n    11→b").run("sed -n 3,9p pay.py")
    stretch = session.stretch()
    assert stretch.read == (Reading(path="tax.py", lines=((10, 11),)), Reading(path="pay.py", lines=((3, 9),)))
    assert [lookup.text for lookup in stretch.lookups] == ["discount", "cart.py"]


@pytest.mark.parametrize(
    "undo",
    [
        lambda session: session.edit("a.py", "two", "one"),
        lambda session: session.edit("a.py", "two", "three").edit("a.py", "three", "one"),
        lambda session: session.run("git checkout -- a.py"),
        lambda session: session.run("git restore ."),
    ],
)
def test_a_reverted_edit_is_no_edit(undo):
    stretch = undo(Session().edit("a.py", "one", "two")).edit("b.py").stretch()
    assert stretch.edited == stretch.turns[0].edited == ("b.py",)


def test_a_scratch_file_that_was_removed_is_no_edit():
    assert Session().call("create", path=f"{ROOT}/try.py", new="x").run("rm try.py").stretch().edited == ()


@pytest.mark.parametrize(
    "command",
    [
        "cat > a.py <<'E'\nwombat = 1\nE",
        "sed -i s/total/wombat/ a.py",
        "python -c 'wombat()'",
        "python - <<E\nwombat()\nE",
        "echo wombat >> a.py",
        "git commit --dry-run -m wombat",
        "gh pr create --title wombat --body=wombat",
        "tool 'wombat && never closed",
    ],
)
def test_no_code_or_prose_inside_a_command_is_stored(command):
    assert "wombat" not in stored(Session().edit(new="wombat.dig()").run(command))


def test_an_edit_made_by_a_command_counts():
    assert Session().run("cd app && sed -i s/a/b/ cart.py").stretch().edited == ("app/cart.py",)


def test_our_own_hand_over_teaches_nothing():
    session = Session(prompt=f"Round the totals\n{HAND_OVER}").edit().run("./preview", HAND_OVER)
    assert "wombat" not in stored(session.reply(HAND_OVER).ask("yes"))
    assert session.stretch().tests == "unknown"


def test_no_secret_is_stored():
    key = "ghp_" + "Zx9Qw8Er7Ty6" * 3
    session = Session(prompt=f"Use {key}").call("search", text=key).reply(f"With {key}?").ask("yes")
    session.fail(f"TOKEN={key} make lint", f"error: {key} was rejected\na.py:1:1: S105 Found {key}")
    session.run(f"TOKEN={key} make lint").run(f"git clone https://me:{key}@example.test/a.git")
    session.fail("git commit -m x", f"$ scan {key}").run(f"git commit -qm 'Drop {key}'")
    assert session.stretch().detours
    assert key[4:20] not in stored(session)


def test_a_detour_runs_from_the_first_failure_and_counts_its_tokens():
    session = Session().fail("pytest", RED).edit("a.py").fail("pytest", RED).edit("b.py").run("pytest", GREEN)
    (detour,) = session.stretch().detours
    assert (detour.cause, detour.error) == ("test", "AssertionError: the totals differ")
    assert (detour.edited, detour.tokens) == (("b.py",), 4 * TOKENS_PER_CALL)


def test_a_long_stretch_keeps_its_start_and_its_finish():
    session = Session()
    for number in range(MOST_COMMANDS + 20):
        session.run(f"ls {number}")
    commands = session.run("pytest", GREEN).stretch().commands
    assert (len(commands), commands[0].text, commands[-1].text) == (MOST_COMMANDS, "ls 0", "pytest")


def test_a_run_that_got_past_a_failure_supersedes_it_unless_it_left_tests_out():
    def tests_after(retry):
        failure = "E   ModuleNotFoundError: No module named 'app'\n1 error in 0.08s"
        return Session().edit().fail("pytest tests/cart", failure).run(retry, GREEN).stretch().tests

    assert tests_after("uv run pytest tests/cart") == "passed"
    assert tests_after("pytest tests/cart -k discount") == tests_after("pytest tests/tax") == "failed"


def test_praise_for_finished_work_makes_no_task_of_the_report():
    def source_after(reply):
        return Session().reply(reply).ask("looks good").stretch().turns[-1].source

    assert (source_after("The discount is in."), source_after("Shall I add a tax too?")) == ("prompt", "proposal")


def test_an_edit_in_an_agents_inner_work_tree_has_the_repositorys_path():
    assert Session().edit(".claude/worktrees/tax/app/cart.py").stretch().edited == ("app/cart.py",)


@pytest.mark.parametrize("command", ["python -c'launch()'", 'ruby -e"launch"', "node --eval=launch"])
def test_code_that_is_attached_to_its_option_is_not_kept(command):
    assert [each.text for each in Session().run(command).stretch().commands] == [f"{command.split()[0]} …"]


def test_a_stretch_that_held_only_what_is_no_longer_a_prompt_is_emptied():
    stretches = Session().edit().commit().stretches()
    (emptied,) = emptied_after(stretches, Session().edit().commit().ask("<app_event/>").stretches())
    assert (emptied.index, emptied.turns) == (1, ())
    assert emptied_after(stretches, Session().edit().commit().edit().stretches()) == []


@pytest.mark.parametrize("root", [ROOT, "/home/dev/trees/tmpq8z3k1m2", "D:/work/shop"])
def test_a_task_reads_the_same_wherever_the_work_tree_lies(root):
    session = Session(prompt=f"The /home/orders page fails:\n{root}/shop/order_page.rb:6:in 'total'")
    session.reply(f"Shall I also change {root}/shop/tax.rb?").ask("yes")
    session.ask("Plan the refunds").call("plan", text=f"Edit `{root}/shop/refunds.rb`")
    (stretch,) = observe(session.entries, [root], split)
    assert [turn.task for turn in stretch.turns] == [
        "The /home/orders page fails:\nshop/order_page.rb:6:in 'total'",
        "Shall I also change shop/tax.rb?",
        "Plan the refunds\n\nEdit `shop/refunds.rb`",
    ]
