import subprocess
import sys

import pytest

from singularity.domain.memory.habits import Remembered
from singularity.domain.notes.remembered import remembered_notes
from singularity.domain.text.prompt_kinds import asks_for_tests, fetches_issue, is_approval

LINES = [Remembered(id=on or "first", text="Mind the gap", on=on) for on in ("", "commit", "db/**/*.sql")]


@pytest.mark.parametrize("prompt", ["yes", "Yes please!", "ok, do it", "go ahead", "sounds good"])
def test_a_bare_approval_is_known(prompt):
    assert is_approval(prompt)


@pytest.mark.parametrize("prompt", ["", "no", "ok?", "yes, but rename it", "commit", "thanks"])
def test_a_prompt_that_says_more_or_less_is_no_approval(prompt):
    assert not is_approval(prompt)


def test_only_reading_an_issue_fetches_it():
    assert fetches_issue("cd app && gh issue view 7 --comments | head -50")
    assert fetches_issue("gh api repos/acme/shop/issues/7")
    assert not any(map(fetches_issue, ["gh issue list", "gh issue close 7", "echo gh issue view 7"]))


@pytest.mark.parametrize(
    ("moment", "due"),
    [
        ({"path": "cart.py", "edited": True}, ["first"]),
        ({"path": "db/schema.sql"}, ["db/**/*.sql"]),
        ({"path": "cart.py"}, []),
        ({"prompt": "commit this"}, ["commit"]),
        ({"command": "git add -u"}, ["commit"]),
        ({"command": "git -C . commit -m x"}, ["commit"]),
        ({"command": "git log --grep commit"}, []),
    ],
)
def test_a_remembered_line_is_given_once_at_its_moment(moment, due):
    assert list(dict(remembered_notes(LINES, (), **moment))) == due
    assert remembered_notes(LINES, due, **moment) == []


def test_notes_after_a_call_import_nothing_that_would_slow_a_hook():
    modules = ", ".join(f"singularity.domain.notes.{name}" for name in ("edits", "pitfalls", "remembered"))
    script = f"import sys; before = set(sys.modules); import {modules}; print(*set(sys.modules) - before)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "singularity.domain.notes.edits" in loaded
    assert {"msgspec", "typing", "dataclasses", "re", "singularity.domain.sessions.test_output"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    ("prompt", "is_asked"),
    [
        ("write tests", True),
        ("Can we add a few simple unit tests?", True),
        ("Do we have a test for that?", True),
        ("Cover it with tests", True),
        ("Add tests, but don't run them", True),
        ("Run the tests", False),
        ("Have the tests passed?", False),
        ("We have broken the tests", False),
        ("Create a PR with a test plan", False),
        ("Don't add any tests", False),
        ("We have some test failures", False),
        ("Add the latest rates", False),
    ],
)
def test_a_request_for_tests(prompt, is_asked):
    assert asks_for_tests(prompt) is is_asked
