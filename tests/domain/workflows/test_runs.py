from singularity.domain.commits.commit import FileChange
from singularity.domain.memory.logged_handover import LoggedHandOver, LoggedPlace
from singularity.domain.memory.workflow import Step, Workflow
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.workflows.revising import followers, revised, revisions_of
from singularity.domain.workflows.runs import GuidedRun, chosen, runs_in
from singularity.domain.workflows.templates import samples_of

PATHS = ("menu.py", "keys.py")
STEPS = tuple(Step(id=p, action="edit", path=p, required=True, count=3, of=3, share=1, evidence=()) for p in PATHS)
TOGGLE = Workflow(id="w", name="Add a toggle", blanks=(), steps=STEPS, cues=(), words=(), changes=3, evidence=())


def record(name, *paths, task="Add a toggle", **fields):
    return Record(id=name, commit=name, at=0, task=task, files=tuple(map(FileChange, paths)), **fields)


def run(*arguments, **fields):
    return GuidedRun(record(*arguments, **fields), frozenset("w"), frozenset(PATHS), frozenset())


def evolved(runs):
    samples = {sample.record.id: sample for sample in samples_of([each.record for each in runs])}
    return revised(TOGGLE, revisions_of(TOGGLE, followers(TOGGLE, runs), samples))


def test_a_hand_over_counts_for_the_commit_that_was_under_way():
    stretches = [Stretch(session="s", agent="claude", index=n, start=10 * n, end=10 * n + 9) for n in range(3)]
    records = [record(f"r{each.index}", stretches=(each,)) for each in stretches]
    handed = LoggedHandOver(
        subject="", session="s", at=9.5, moment="prompt", places=(LoggedPlace("a.py", 1, 2, 1, "lead"),)
    )
    (only,) = runs_in(Evidence((), records, stretches, ""), [handed])
    assert (only.record.id, only.in_vain) == ("r1", ["a.py"])


def test_runs_are_chosen_by_eval_task_or_record_and_by_setup():
    labels = [("a1", "grid", "workflows"), ("a2", "grid", "workflows-cues"), ("b1", "zoom", "workflows")]
    runs = [run(name, eval_task=task, setup=setup) for name, task, setup in labels]

    def ids(tasks, setups):
        return [each.record.id for each in chosen(runs, [each.record for each in runs], tasks, setups)]

    assert ids(["grid"], []) == ["a1", "a2"]
    assert ids([], ["workflows"]) == ["a1", "b1"]
    assert ids(["a2", "zoom"], ["workflows"]) == ["b1"]


def test_a_step_that_only_some_runs_need_becomes_optional_with_its_condition():
    with_keys = [run(name, *PATHS, task="Add a toggle with shortcut") for name in "ab"]
    _, keys = evolved([*with_keys, run("c", "menu.py"), run("d", "menu.py")]).steps
    assert (keys.required, keys.condition, keys.count, keys.of) == (False, "shortcut", 2, 4)


def test_runs_that_did_something_else_entirely_change_no_step():
    assert evolved([run(name, "other.py") for name in "abc"]) == TOGGLE
