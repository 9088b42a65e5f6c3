import pytest

from singularity.domain.memory.habits import Check, Finish, FinishStep, Pitfall, Trigger
from singularity.domain.memory.tooling import Package
from singularity.domain.notes.check_line import CheckStep
from singularity.domain.notes.checks import check_of
from singularity.domain.notes.finishing import finishing_notes
from singularity.domain.notes.known_commands import KnownCommands
from singularity.domain.notes.narrowing import filled
from singularity.domain.sessions.differences import Fix
from singularity.domain.text.test_selection import general_form, narrow_form
from support.sessions import spoken

GO = Package(folder="", language="go", steps=(("format", "go fmt ./..."), ("test", "go test {packages}")))
WEB = Package(folder="web/", language="js", steps=(("test", "(cd web && pnpm test {tests})"),))
PYTHON = Package(folder="", language="python", steps=(("lint", "ruff check"), ("test", "pytest {tests}")))


def finish(kind, **commands):
    steps = tuple(FinishStep(command=command, purpose=purpose) for purpose, command in commands.items())
    return Finish(id=f"f-{kind}", kind=kind, steps=steps)


def passes(**seconds):
    """Runs by command, where an underscore stands for a space."""
    return {command.replace("_", " "): ("passes", each) for command, each in seconds.items()}


def proved(*commands, rewrites=(), **values):
    return Check(passed=3, of=3, commands=commands, rewrites=rewrites), values


@pytest.mark.parametrize(
    ("command", "general"),
    [
        ("go test ./store/... -run TestOpen", "go test {packages}"),
        ("go test ./...", "go test ./..."),
        ("pytest -q -n 4 tests/test_a.py -k slow", "pytest -q -n 4 {tests}"),
        ("pnpm --filter api test", "pnpm --filter api test"),
        ("cargo test -p core parser", "cargo test -p core {module}"),
    ],
)
def test_another_tasks_filter_becomes_a_blank(command, general):
    assert general_form(command) == general


@pytest.mark.parametrize(
    ("command", "narrow"),
    [
        ("uv run pytest -q", "uv run pytest -q {tests}"),
        ("npx vitest run", "npx vitest run {tests}"),
        ("go test -race ./...", "go test -race {packages}"),
        ("cargo test", "cargo test {module}"),
        ("make test", "make test"),
        ("pytest tests", "pytest tests"),
    ],
)
def test_only_a_runner_that_runs_everything_takes_a_selection(command, narrow):
    assert narrow_form(command) == narrow


def test_only_the_edited_package_is_checked():
    known = KnownCommands([GO, WEB])
    assert check_of(["cmd/run.go"], [], known).command == "go fmt ./... && go test ./cmd"
    assert check_of(["web/a.ts"], ["web/a.test.ts"], known).command == "(cd web && pnpm test a.test.ts)"


@pytest.mark.parametrize(
    ("edited", "command"),
    [(["src/pager.rs"], "cargo test pager::"), (["src/pager.rs", "tests/cli.rs"], "cargo test")],
)
def test_a_filter_by_module_never_skips_an_edited_test_program(edited, command):
    step = CheckStep(**dict.fromkeys(CheckStep._fields, "") | {"template": "cargo test {module}"})
    assert filled(step, edited, []).command == command


def test_the_line_says_what_has_been_seen_to_pass():
    assert check_of(["a.go"], [], KnownCommands([GO])).standing == "declared here, not yet seen to pass"
    line = check_of(["a.go"], [], KnownCommands([GO], [finish("go", lint="golangci-lint run")]))
    assert line.worded() == (
        "Check: go fmt ./... && golangci-lint run && go test .   (partly seen to pass, partly only declared)"
    )


def test_sessions_confirm_and_time_what_is_declared():
    known = KnownCommands([PYTHON], runs=passes(ruff_check=2) | {"pytest {tests}": ("passes", 21)})
    line = check_of(["a.py"], ["test_a.py"], known)
    assert line.worded() == "Check: ruff check && pytest test_a.py   (seen to pass; about 25 s)"
    assert check_of(["a.py"], [], known).seconds == 0  # the whole suite has never been timed


def test_sessions_correct_what_is_declared():
    trigger, fix = Trigger(command="pytest", errors=("No module named",)), Fix(how="prefix", new="uv run")
    pitfall = Pitfall(id="p", trigger=trigger, error="", fix=fix, sessions=1, cost=1)
    known = KnownCommands([PYTHON], pitfalls=[pitfall], runs={"ruff check": ("unwanted", 0)})
    assert check_of(["a.py"], ["test_a.py"], known).command == "uv run pytest test_a.py"


def test_a_suite_that_would_pass_two_minutes_gives_way_to_the_narrow_tests():
    finishes = [finish("go", format="make fmt", test="make test")]
    runs = passes(make_fmt=1, make_test=290) | {"go test {packages}": ("passes", 5)}
    assert check_of(["cmd/run.go"], [], KnownCommands([GO], finishes, runs=runs)).worded().splitlines() == [
        "Check: make fmt && go test ./cmd   (seen to pass; about 6 s)",
        "The rest needs a call of its own, with a longer time-out: `make test` (about 5 min)",
    ]
    quicker = KnownCommands([GO], finishes, runs=runs | passes(make_test=90))
    assert check_of(["cmd/run.go"], [], quicker).command == "make fmt && make test"


def test_a_slow_check_without_a_narrow_part_asks_for_time():
    known = KnownCommands(finishes=[finish("c", test="make test")], runs=passes(make_test=200))
    assert check_of(["a.c"], [], known).worded().endswith("(seen to pass; about 3 min, so give it a longer time-out)")


def test_workflows_checks_merge_into_one_line_with_generators_first():
    proofs = [
        proved("pytest tests/{name}.py", name="orc"),
        proved("make generate", "pytest tests/orc.py", rewrites=("docs/{name}.md",), name="orc"),
    ]
    line = check_of(
        ["orc.py"], [], KnownCommands(finishes=[finish("py", lint="ruff check", test="tox")]), proofs=proofs
    )
    assert line.worded() == (
        "Check: make generate && ruff check && pytest tests/orc.py   (seen to pass; rewrites docs/orc.md)"
    )


def test_a_check_whose_blank_has_no_value_is_left_out():
    assert check_of(["a.py"], [], KnownCommands(), proofs=[proved("pytest tests/{name}.py")]).notes() == []


@pytest.mark.parametrize(
    ("command", "seconds", "given"),
    [
        ("pytest", 60, "pytest test_a.py"),
        ("pytest {tests}", 0, "pytest test_a.py"),
        ("pytest", 3, "pytest"),
        ("pytest --snapshot-update", 60, "pytest --snapshot-update"),
    ],
)
def test_a_workflows_whole_suite_is_narrowed_unless_it_is_quick_or_rewrites_files(command, seconds, given):
    known = KnownCommands(runs={command: ("passes", seconds)})
    assert check_of(["a.py"], ["test_a.py"], known, proofs=[proved(command)]).command == given


def test_a_files_name_stays_data():
    line = check_of(["a.py"], ["tests/test_$(x).py", "-p.py"], KnownCommands([PYTHON]))
    assert line.steps[-1].command == "pytest 'tests/test_$(x).py' ./-p.py"


def after_edit(path, *finishes, packages=()):
    return spoken(finishing_notes(KnownCommands(packages, finishes), path, ()))


def test_a_finish_is_given_for_the_edited_language_and_folder_alone():
    assert after_edit("src/a.rs", finish("rs", lint="pnpm eslint .")) == ""
    in_one_module = finish("go", test="(cd api && go test {packages})")
    assert after_edit("cli/main.go", in_one_module) == ""
    assert ": (cd api && go test ./db)   (" in after_edit("api/db/open.go", in_one_module)


@pytest.mark.parametrize(
    ("command", "inside", "outside"),
    [
        ("pnpm --filter @shop/api test", "apps/api/a.ts", "apps/web/a.ts"),
        ("npm test --workspace=apps/api", "apps/api/a.ts", "apps/web/a.ts"),
        ("cargo test -p shop-core", "crates/core/src/lib.rs", "crates/cli/src/lib.rs"),
    ],
)
def test_a_command_that_names_a_package_is_for_that_one(command, inside, outside):
    learned = finish(inside[-2:], test=command)
    assert command in after_edit(inside, learned) and after_edit(outside, learned) == ""


def test_a_nested_package_with_tests_of_its_own_gets_those():
    said = after_edit("web/a.ts", finish("ts", lint="pnpm lint", test="pnpm test"), packages=[WEB])
    assert ": pnpm lint && (cd web && pnpm test {tests})   (" in said
