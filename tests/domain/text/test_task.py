import pytest

from singularity.domain.text.paths import file_name, paths_named
from singularity.domain.text.task import Task


@pytest.mark.parametrize(
    ("text", "kind", "scope", "statement"),
    [
        ("feat(parser)!: allow commas", "feat", "parser", "allow commas"),
        ("Fix: allow commas", "fix", "", "allow commas"),
        ("parser: allow commas", "", "", "parser: allow commas"),
    ],
)
def test_a_commit_prefix_is_no_part_of_the_statement(text, kind, scope, statement):
    task = Task(text)
    assert (task.kind, task.scope, task.statement) == (kind, scope, statement)


def test_a_negated_symptom_still_leads_to_code_but_selects_no_workflow():
    task = Task("do not flicker on drag; don't touch the parser")
    assert "flicker" in task.wanted and "parser" not in task.wanted
    assert "flicker" not in task.affirmed


def test_a_nested_list_belongs_to_its_item():
    around, items = Task("Today:\n1. Add this\n   - with that\n2. Fix it\nThanks").items()
    assert (around, items) == ("Today:\nThanks", ["Add this\n- with that", "Fix it"])


@pytest.mark.parametrize("path", ["src/auth/index.ts", "tests/test_auth.py", "auth.test.tsx", "pkg/auth_test.go"])
def test_a_file_is_about_its_name(path):
    assert file_name(path) == "auth"


def test_a_file_is_named_by_its_whole_path_or_with_odds_by_an_ending():
    paths = ["app/cli/main.py", "app/web/main.py", "app/totals.py", "docs/a.md"]
    whole, partly = paths_named("See totals.py, main.py and /srv/checkout/docs/a.md.", paths)
    assert (whole, partly) == (["docs/a.md"], {"app/totals.py": 1, "app/cli/main.py": 0.5, "app/web/main.py": 0.5})
    assert paths_named(r"Edit cli\main.py", paths) == ([], {"app/cli/main.py": 1})
