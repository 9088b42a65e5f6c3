import pytest

from singularity.domain.habits.tuning import FEWEST_UNAIDED_SESSIONS, RULE_FADES_AFTER
from singularity.domain.notes.finishing import finishing_notes
from singularity.domain.notes.known_commands import KnownCommands
from support.sessions import GREEN, RED, ROOT, Session, habits_of, repeated, spoken


def finished(session):
    return session.edit().run("pytest | tail -3", GREEN).run("ruff check").run("ruff format cart.py").commit()


def finishes(sessions):
    return {finish.kind: [step.command for step in finish.steps] for finish in habits_of(sessions).calls.finishes}


def breaks(rule, path="cart.py"):
    return lambda s: s.edit(path).fail("ruff check", f"{path}:1:1: {rule} Mind this").edit(path).run("ruff check")


def test_the_finish_has_what_passes_after_the_last_edit_with_the_formatter_first():
    sessions = repeated(lambda s: finished(s.run("make build")))
    assert finishes(sessions) == {"py": ["ruff format {files}", "ruff check", "pytest"]}


def test_a_manual_edited_beside_code_does_not_inherit_its_finish():
    assert list(finishes(repeated(lambda s: finished(s.edit("README.md"))))) == ["py"]


def test_what_failed_or_was_refused_or_was_seen_once_is_left_out():
    assert finishes(repeated(lambda s: s.edit().fail("pytest", RED))) == {}
    assert finishes(repeated(finished, 1)) == {}
    assert "pytest" not in finishes([*repeated(finished), Session("no").run("pytest", outcome="refused")])["py"]


def test_a_changed_convention_wins():
    old = repeated(lambda s: s.edit().run("pytest", GREEN), 4, "old")
    assert finishes(old + repeated(lambda s: s.edit().run("make test", GREEN), 4)) == {"py": ["make test"]}


def test_what_the_commit_hook_ran_is_part_of_the_finish():
    rejected = Session("rejected").edit().fail("git commit -m x", "$ mypy app\n$ spell\nhusky - pre-commit failed")
    (finish,) = habits_of([*repeated(finished, 5), rejected.edit().run("make types").commit()]).calls.finishes
    assert "make types" in [step.command for step in finish.steps]
    assert finish.hook_runs == ("spell",)


def test_lint_rules_are_counted_by_kind_of_file_and_the_costliest_come_first():
    sessions = repeated(breaks("E501"), 2, "a") + repeated(breaks("F401"), 4, "b") + repeated(breaks("B006"), 1, "c")
    sessions += repeated(breaks("PT011", "tests/test_cart.py"), 3, "d")
    rules = [(rule.rule, rule.kind, rule.sessions) for rule in habits_of(sessions).calls.rules]
    assert rules == [("F401", "py", 4), ("PT011", "py test", 3), ("E501", "py", 2)]


def test_a_rule_does_not_cite_the_lines_of_an_earlier_task():
    finding = "cart.py:1:1: R0801 Same lines as `shop/tax.py:16-40`"
    sessions = repeated(lambda s: s.edit().fail("ruff check", finding).edit().run("ruff check"), 3)
    assert [rule.message for rule in habits_of(sessions).calls.rules] == ["Same lines as …"]


def test_a_rule_that_has_not_struck_for_long_fades():
    calm = repeated(lambda s: s.edit(), RULE_FADES_AFTER, "calm")
    assert habits_of(repeated(breaks("F401"), 5) + calm[1:]).calls.rules
    assert not habits_of(repeated(breaks("F401"), 5) + calm).calls.rules


def test_a_linter_is_one_step_whichever_packages_it_was_given_and_a_format_check_is_none():
    def work(session):
        name = session.name
        session.edit(f"{name}/a.go").run("gofmt -w . && gofmt -l .").run(f"golangci-lint run ./{name}/...")
        return session.run(f"go test -v ./{name}", "ok  \tshop\t0.1s")

    assert finishes(repeated(work)) == {"go": ["gofmt -w .", "golangci-lint run {packages}", "go test -v {packages}"]}


@pytest.mark.parametrize(("prompt", "is_a_step"), [("lint is failing", True), ("run ruff", True), ("go on", False)])
def test_a_seldom_run_linter_that_the_user_has_had_to_ask_for_is_a_step(prompt, is_a_step):
    def tested(session):
        return session.edit().run("pytest", GREEN).commit()

    asking = repeated(lambda s: tested(s).ask(prompt).run("ruff check"), 2, "asked")
    (finish,) = habits_of(asking + repeated(tested, 10)).calls.finishes
    assert [(step.command, step.skipped) for step in finish.steps] == [
        *[("ruff check", True)] * is_a_step,
        ("pytest", False),
    ]


def test_each_language_of_a_change_learns_its_own_commands():
    def work(session):
        return session.edit("a.rs").edit("a.ts").edit("run.sh").run("pnpm lint").run("cargo clippy")

    assert finishes(repeated(work)) == {"rs": ["cargo clippy"], "ts": ["pnpm lint"]}


def first_edit_note(sessions):
    return spoken(finishing_notes(KnownCommands(finishes=habits_of(sessions).calls.finishes), "cart.py", ()))


def test_a_finish_that_many_sessions_ran_unaided_is_kept_for_checks_and_not_said():
    mends_its_code = Session("red").edit().fail("pytest", RED).edit().run("pytest", GREEN)
    sessions = [*repeated(finished, FEWEST_UNAIDED_SESSIONS), mends_its_code]
    assert "pytest" in finishes(sessions)["py"] and first_edit_note(sessions) == ""
    assert "ruff check" in first_edit_note(repeated(finished))


@pytest.mark.parametrize(
    "script",
    [
        lambda s: finished(s.call("read", path=f"{ROOT}/Makefile")),
        lambda s: finished(s).edit().fail("pytest -n 2", "error: unrecognized arguments: -n 2").run("pytest", GREEN),
        lambda s: s.edit().run("pytest", GREEN).ask("run the linter").run("ruff check"),
        lambda s: s.edit() if s.name[-1] < "5" else finished(s),
    ],
    ids=["searched", "failed", "was asked", "left it out"],
)
def test_a_finish_is_said_if_sessions_lost_turns_or_left_it_out(script):
    sessions = repeated(finished, FEWEST_UNAIDED_SESSIONS) + repeated(script, 6, "other")
    assert "ruff check" in first_edit_note(sessions)


def test_settings_have_no_finish_that_only_repeats_the_codes():
    by_rote = repeated(lambda s: s.edit("data.json").run("pytest", GREEN), name="json")
    own = repeated(lambda s: s.edit("ci.yaml").run("make lint-ci"), name="yaml")
    assert list(finishes(repeated(finished) + by_rote + own)) == ["py", "yaml"]


@pytest.mark.parametrize(
    ("finding", "is_a_rule"),
    [
        ("a.ts(1,1): error TS6133: 'b' is declared but its value is never read.", True),
        ("a.ts(1,1): error TS2339: Property 'b' does not exist on type 'A'.", False),
        ("a.py:1: error: Function is missing a type annotation  [no-untyped-def]", True),
        ("a.py:1: error: Argument 1 has an incompatible type  [arg-type]", False),
    ],
)
def test_a_type_error_is_a_rule_only_if_an_option_asks_for_it(finding, is_a_rule):
    sessions = repeated(lambda s: s.edit(finding[:4]).fail("make types", finding))
    assert bool(habits_of(sessions).calls.rules) == is_a_rule
