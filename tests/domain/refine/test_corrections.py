import pytest
from msgspec.structs import replace

from singularity.domain.memory.corrections import Correction
from singularity.domain.memory.habits import Check, Routine
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.workflow import Blank, Cue, Step, Workflow
from singularity.domain.refine.corrections.applying import corrected
from singularity.domain.refine.corrections.drafts import Draft, DraftError, correction_for, draft_of, new_routine


def step(path):
    return Step(id=path, action="edit", path=path, required=True, count=3, of=3, share=1.0, evidence=())


CUE = Cue(phrase="add tax", wording="add tax", selects=True, right=3, wrong=0, precision=0.8, evidence=())
LEARNED = Workflow(
    id="w",
    name="Add a tax",
    blanks=(Blank(label="name"),),
    steps=(step("a.py"), step("b.py")),
    cues=(CUE,),
    words=(),
    check=Check(commands=("pytest",), passed=3, of=3),
    changes=3,
    evidence=(),
)


def in_use(workflow, correction):
    return corrected(Memory(workflows=(workflow,)), {"w": correction}).workflows[0]


def test_only_the_differences_are_kept_so_the_rest_goes_on_being_learned():
    correction = correction_for(LEARNED, Draft(steps=("edit a.py", "read c.py"), cues=("new levy",)), Correction())
    relearned = replace(LEARNED, name="Add a rate", steps=(*LEARNED.steps, step("d.py")))
    assert draft_of(in_use(relearned, correction)) == Draft(
        name="Add a rate", cues=("new levy",), steps=("edit a.py", "edit d.py", "read c.py"), check=("pytest",)
    )


def test_an_empty_check_removes_it_and_a_later_edit_keeps_that():
    first = correction_for(LEARNED, Draft(check=()), Correction())
    second = correction_for(in_use(LEARNED, first), Draft(name="Levy"), first)
    assert (in_use(LEARNED, second).name, in_use(LEARNED, second).check) == ("Levy", None)


def test_another_order_of_a_workflows_steps_is_no_change():
    assert correction_for(LEARNED, Draft(steps=("edit b.py", "edit a.py")), Correction()) is None


@pytest.mark.parametrize(
    ("draft", "problem"),
    [
        (Draft(steps=("edit c.py",)), "no required step"),
        (Draft(steps=("edit a.py", "run make")), "under `check`"),
        (Draft(steps=("edit a.py", "edit /etc/hosts")), "inside the repository"),
        (Draft(steps=("edit a.py", "edit {colour}.py")), "no such blank"),
        (Draft(cues=("the {name}",)), "no word"),
        (Draft(check=("make test && git push",)), "may not"),
        (Draft(name="Tax\u202e"), "invisible"),
        (Draft(name=" "), "empty"),
    ],
)
def test_what_could_not_work_is_refused(draft, problem):
    with pytest.raises(DraftError, match=problem):
        correction_for(LEARNED, draft, Correction())


def test_a_routine_with_another_first_command_is_not_brought_up_by_the_old_one():
    routine = Routine(id="r", cues=("stack",), commands=("make up", "make seed"), sessions=2, opening="make up")
    openings = [
        correction_for(routine, Draft(steps=(f"run {first}", "run make serve")), Correction()).routine.opening
        for first in ("make up", "just up")
    ]
    assert openings == ["make up", ""]


def test_a_new_routine_ends_with_its_check_and_takes_no_id_that_was_used():
    draft = Draft(name="Up", cues=("stack",), steps=("edit a.py", "run make up"), check=("make probe",))
    routine = new_routine(draft, ())
    assert (routine.files, routine.commands) == (("edit a.py",), ("make up", "make probe"))
    assert new_routine(draft, {routine.id}).id != routine.id
