"""One matcher decides what makes a mistake, for a stored command and for a live shell line alike."""

import pytest

from singularity.domain.habits.lessons import Lesson, repeats
from singularity.domain.memory.habits import Pitfall, Trigger
from singularity.domain.notes.pitfalls import command_warnings
from singularity.domain.sessions.differences import Fix
from singularity.domain.sessions.stretch import Command
from singularity.domain.sessions.triggers import follows_fix

ERROR = "something known went wrong"
DROP = "npm test", Fix(how="drop", old="--watchAll")
ADD = "npx vitest", Fix(how="add", new="--run")
FOLDER = "npm test", Fix(how="folder", old="", new="web")
SOURCE = "pytest", Fix(how="prefix", new="source env/bin/activate &&")
VARIABLE = "npm test", Fix(how="prefix", new="CI=1")
REPLACE = "python", Fix(how="replace", old="python", new="python3")


def warns(trigger, fix, line, folder=""):
    known = Pitfall(id="p", trigger=Trigger(command=trigger, errors=(ERROR,)), error=ERROR, fix=fix, sessions=2, cost=1)

    def relative(path):
        return path.removeprefix("/shop/") if path.startswith("/shop/") else None

    return bool(command_warnings([known], line, ERROR, True, (), f"/shop/{folder}".rstrip("/"), relative))


@pytest.mark.parametrize(
    ("pitfall", "command", "folder", "is_mistake"),
    [
        (DROP, "npm test --watchAll", "", True),
        (DROP, "npm test", "", False),
        (DROP, "timeout -k 5 60 env CI=1 npm test --watchAll", "", True),
        (ADD, "npx vitest --runInBand", "", True),
        (ADD, "npx vitest --run", "", False),
        (FOLDER, "npm test", "", True),
        (FOLDER, "npm test", "web", False),
        (SOURCE, "pytest -q", "", True),
        (SOURCE, "source env/bin/activate && pytest -q", "", False),
        (VARIABLE, "DEBUG=1 npm test", "", True),
        (VARIABLE, "CI=1 npm test", "", False),
        (REPLACE, "python run.py", "", True),
        (REPLACE, "python3 run.py", "", False),
    ],
)
def test_a_hook_warns_exactly_where_learning_sees_the_mistake(pitfall, command, folder, is_mistake):
    trigger, fix = pitfall
    assert repeats(Lesson(fix, trigger), Command(text=command, folder=folder, outcome="failed")) is is_mistake
    assert warns(trigger, fix, command, folder) is is_mistake
    assert follows_fix(trigger, fix, command.split(), folder) is not is_mistake


@pytest.mark.parametrize(
    ("line", "folder", "is_mistake"),
    [
        ("cd web && npm test", "", False),
        ("cd web && npm test", "web", False),
        ("cd /shop/web; npm test 2>&1 | tail", "", False),
        ("cd .. && npm test", "web", True),
        ("cd /shop && npm test", "web", True),
        ("echo 'then; npm test'", "", False),
    ],
)
def test_a_live_line_is_followed_into_its_folders(line, folder, is_mistake):
    assert warns(*FOLDER, line, folder) is is_mistake


def test_a_remedy_counts_only_before_the_command_that_needs_it():
    fix = Fix(how="first", new="(cd web && npm ci)")
    assert not warns("npm test", fix, "cd web && npm ci && npm test")
    assert warns("npm test", fix, "npm test; npm ci")
