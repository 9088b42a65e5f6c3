from singularity.domain.habits.lessons import Lesson, false_alarms
from singularity.domain.sessions.differences import Fix
from singularity.domain.sessions.stretch import Command

PASSED, FAILED = Command(text="pytest tests", outcome="passed"), Command(text="pytest tests", outcome="failed")


def test_a_false_alarm_is_a_command_that_passed_without_the_fix():
    lesson = Lesson(Fix(how="add", new="--no-cov"), "pytest")
    others = [FAILED, Command(text="pytest --no-cov", outcome="passed"), Command(text="make", outcome="passed")]
    assert false_alarms(lesson, [*others, PASSED]) == [PASSED]


def test_a_session_that_ran_the_command_to_run_first_has_no_false_alarm():
    lesson = Lesson(Fix(how="first", new="make schema"), "pytest")
    assert false_alarms(lesson, [PASSED]) == [PASSED]
    assert false_alarms(lesson, [PASSED, Command(text="make schema", outcome="passed")]) == []
