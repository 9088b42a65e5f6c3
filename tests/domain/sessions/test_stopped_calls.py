import pytest

from support.sessions import GREEN, Session


def outcomes(session):
    return [command.outcome for command in session.stretch().commands]


@pytest.mark.parametrize("way", ["python -m pytest", "uv run pytest -q", ".venv/bin/pytest", "ALLOW=1 pytest"])
def test_a_way_round_a_stopped_command_is_not_kept_as_working(way):
    session = Session().edit().run("pytest", outcome="refused").run(way, GREEN).run("ruff check")
    assert outcomes(session) == ["refused", "unknown", "passed"]


def test_a_command_that_was_allowed_after_all_is_no_way_round():
    session = Session().run("pytest", outcome="refused").run("pytest", GREEN).run("uv run pytest", GREEN)
    assert outcomes(session) == ["refused", "passed", "passed"]


def test_a_failure_whose_fix_was_stopped_teaches_no_other():
    session = Session().fail("migrate up", "bash: migrate: command not found")
    session.run("docker exec db migrate up", outcome="refused").run("podman exec db migrate up")
    assert session.stretch().detours == ()
