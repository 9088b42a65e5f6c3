from singularity.domain.memory.habits import Habits, Routine
from singularity.domain.memory.memory import Memory
from singularity.domain.sharing.offers import items_in


def offered(*cues):
    routine = Routine(id="c", cues=cues, commands=("gh pr checks {number}",), sessions=3)
    return [each.cues for each in items_in(Memory(habits=Habits(routines=(routine,))), ())]


def test_a_routine_leaves_with_the_cues_that_its_commands_or_anybody_would_say():
    assert offered("checks", "initech", "initech checks", "rerun checks") == [("checks", "rerun checks")]
    assert offered("initech") == []
