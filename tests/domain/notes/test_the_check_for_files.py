import pytest

from singularity.domain.memory.habits import Finish, FinishStep
from singularity.domain.memory.tooling import Package
from singularity.domain.notes.checks import check_of, with_tests_of
from singularity.domain.notes.edits import finishing_notes
from singularity.domain.text.test_selection import general_form

GO = Package(folder="", language="go", steps=(("format", "go fmt ./..."), ("test", "go test {packages}")))
WEB = Package(folder="web/", language="js", steps=(("test", "(cd web && pnpm test {tests})"),))


def finish(kind, **commands):
    steps = tuple(FinishStep(command=command, purpose=purpose) for purpose, command in commands.items())
    return Finish(id=f"finish:{kind}", kind=kind, steps=steps)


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


def test_only_the_edited_package_is_checked():
    assert check_of(["cmd/run.go"], [], [GO, WEB], []).command == "go fmt ./... && go test ./cmd"
    assert check_of(["web/a.ts"], ["web/a.test.ts"], [GO, WEB], []).command == "(cd web && pnpm test a.test.ts)"


def test_the_line_says_what_has_been_seen_to_pass():
    assert check_of(["a.go"], [], [GO], []).remark == "declared here, not yet seen to pass"
    line = check_of(["a.go"], [], [GO], [finish("go", lint="golangci-lint run")])
    assert line.text == "Check: golangci-lint run && go test .   (partly seen to pass, partly only declared)"


def test_a_files_name_stays_data():
    assert with_tests_of("pytest {tests}", [], ["tests/test_$(x).py", "-p.py"]) == "pytest 'tests/test_$(x).py' ./-p.py"


def test_a_finish_is_given_for_the_edited_language_and_folder_alone():
    assert finishing_notes([finish("rs", lint="pnpm eslint .")], "src/a.rs", ()) == []
    in_one_module = [finish("go", test="(cd api && go test {packages})")]
    assert finishing_notes(in_one_module, "cli/main.go", ()) == []
    assert finishing_notes(in_one_module, "api/db/open.go", ())[0][1].endswith("(cd api && go test ./db)")
