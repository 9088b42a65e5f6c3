import pytest

from singularity.domain.memory.habits import Pitfall, Trigger
from singularity.domain.memory.routes import Routes
from singularity.domain.routes.triggers import firings
from singularity.domain.sessions.differences import Fix
from singularity.domain.sessions.stretch import Command, Stretch

INSTALL = Command(text="npm ci", folder="web", outcome="passed")
TEST = Command(text="npm test", folder="web", outcome="passed")
INSTALL_FIRST = Pitfall(
    id="p",
    trigger=Trigger(command="npm test", errors=("vitest: not found",)),
    error="vitest: not found",
    fix=Fix(how="first", new="(cd web && npm ci)"),
    sessions=2,
    cost=1,
)


def stretch(session, index, *commands):
    return Stretch(session=session, agent="claude", index=index, start=0, end=0, commands=commands)


@pytest.mark.parametrize(
    ("stretches", "alarms"),
    [
        ([stretch("a", 0, INSTALL, TEST)], []),
        ([stretch("a", 0, INSTALL), stretch("a", 1, TEST)], []),
        ([stretch("a", 0, TEST, INSTALL)], ["a"]),
        ([stretch("a", 0, INSTALL), stretch("b", 0, TEST)], ["b"]),
    ],
)
def test_a_command_that_works_after_its_session_ran_the_fix_is_no_false_alarm(stretches, alarms):
    found = firings(Routes(warnings=(INSTALL_FIRST,)), stretches, {})
    assert [firing.session for firing in found if firing.mark == "false"] == alarms
