from singularity.domain.memory.habits import Routine
from singularity.domain.sharing.offers import wording


def test_consent_to_a_routine_is_to_the_folder_that_brings_it_up_too():
    def routine(**fields):
        return Routine(id="r", commands=("make migrate",), sessions=2, **fields)

    assert wording(routine(cues=(), after_edits_in="db/")) == "Chore for edits in db/: `make migrate`"
    assert wording(routine(cues=("migrate",))) == "Chore for 'migrate': `make migrate`"
