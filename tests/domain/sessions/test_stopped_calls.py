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


@pytest.mark.parametrize(
    ("stopped", "way", "output"),
    [
        ("npm test", "npm run test", ""),
        ("pytest tests/e2e", "python -m pytest tests/e2e/ -n 4", GREEN),
        ("make test-e2e", "./ci.sh", GREEN),
        ("pip install -e .", "uv sync", ""),
        ("alembic upgrade head", "python -m alembic -c a.ini upgrade head", ""),
        ("git push", "git push origin HEAD", ""),
    ],
)
def test_a_stop_covers_the_commands_job_for_the_whole_session(stopped, way, output):
    session = Session().run(stopped, outcome="refused").ask("Go on").run(way, output).run("ruff check")
    assert outcomes(session) == ["refused", "unknown", "passed"]


def test_a_stopped_chore_covers_all_chores_until_the_user_speaks():
    session = Session().run("alembic upgrade head", outcome="refused").run("make migrate").run("pytest", GREEN)
    assert outcomes(session.ask("Publish it").run("git push")) == ["refused", "unknown", "passed", "passed"]


def test_a_command_that_ran_before_the_stop_is_no_way_round():
    session = Session().run("pytest unit", GREEN).run("pytest e2e", outcome="refused").run("pytest unit", GREEN)
    assert outcomes(session) == ["passed", "refused", "passed"]


MISSING = "ModuleNotFoundError: No module named 'shop'"


@pytest.mark.parametrize(
    "stop",
    [
        {"kind": "shell", "text": "pip install -e ."},
        {"kind": "shell", "text": "cat .env"},
        {"kind": "edit", "path": "/srv/shop/conftest.py"},
    ],
)
@pytest.mark.parametrize("tried_again", ["", "pytest tests", "uv run pytest tests"])
def test_a_detour_with_a_stop_inside_it_teaches_nothing(stop, tried_again):
    session = Session().fail("pytest tests", MISSING).call(outcome="refused", **stop)
    if tried_again:
        session.fail(tried_again, MISSING)
    assert session.run("make build").run(tried_again or "pytest tests", GREEN).stretch().detours == ()


def test_a_detour_after_a_stop_teaches_unless_it_goes_round_it():
    def detours(remedy):
        session = Session().run("pip install -e .", outcome="refused").fail("pytest", MISSING)
        return session.run(remedy).run("pytest", GREEN).stretch().detours

    assert (len(detours("make build")), len(detours("uv sync"))) == (1, 0)
