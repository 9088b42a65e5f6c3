from msgspec.structs import replace

from singularity.domain.gate.matching import previous_ids
from singularity.domain.memory.habits import CallHabits, Habits, Pitfall, Trigger
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.workflow import Step, Workflow
from singularity.domain.sessions.differences import Fix


def workflow(name, path, records):
    step = Step(id="", action="edit", path=path, required=True, count=3, of=3, share=1, evidence=())
    return Workflow(id=name, name="", blanks=(), steps=(step,), cues=(), words=(), changes=3, evidence=tuple(records))


def with_pitfall(name, *errors):
    trigger = Trigger(command="pytest", errors=errors)
    pitfall = Pitfall(id=name, trigger=trigger, error="", fix=Fix(how="prefix"), sessions=2, cost=1)
    return Memory(habits=Habits(calls=CallHabits(pitfalls=(pitfall,))))


def test_a_workflow_is_known_by_its_files_whatever_its_blank_is_called():
    earlier = Memory(workflows=(workflow("old", "lexers/{lexer}.py", "abc"),))
    later = Memory(workflows=(workflow("new", "lexers/{language}.py", "xyz"), workflow("other", "setup.py", "uvw")))
    assert previous_ids(earlier, later) == {"new": "old"}


def test_of_two_with_the_same_files_each_has_its_own_heir():
    both_parts = (workflow("one", "registry.py", "abc"), workflow("two", "registry.py", "def"))
    later = Memory(workflows=tuple(replace(each, id=each.id.upper()) for each in both_parts))
    assert previous_ids(Memory(workflows=both_parts), later) == {"ONE": "one", "TWO": "two"}


def test_a_pitfall_is_known_by_its_command_and_an_error_in_common():
    earlier = with_pitfall("old", "No module named")
    assert previous_ids(earlier, with_pitfall("new", "ImportError", "No module named")) == {"new": "old"}
    assert previous_ids(earlier, with_pitfall("new", "fixture not found")) == {}
