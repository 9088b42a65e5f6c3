import pytest
from msgspec.structs import replace

from singularity.domain.gate.policies import BETTER, NO_WORSE, WINDOW, replay
from singularity.domain.gate.rounds import build
from singularity.domain.log.events import Figures
from support.changes import NAMES, NOTHING, addition, evidence_of, fix


@pytest.mark.parametrize(
    ("right", "wrong", "accepted"), [(6, 3, True), (5, 2, True), (5, 3, False), (50, 4, False), (4, 0, False)]
)
def test_better_gains_on_one_figure_and_loses_on_neither(right, wrong, accepted):
    assert BETTER.accepts(Figures(right, wrong), Figures(5, 3)) is accepted


@pytest.mark.parametrize(("right", "wrong", "accepted"), [(5, 3, True), (6, 5, True), (6, 6, False), (4, 2, False)])
def test_no_worse_takes_two_wrong_places_for_one_right_one(right, wrong, accepted):
    assert NO_WORSE.accepts(Figures(right, wrong), Figures(5, 3)) is accepted


def test_a_workflow_earns_nothing_on_the_records_that_taught_it():
    def gain(changes):
        evidence = evidence_of([addition("exporter", name) for name in NAMES[:changes]])
        memory = build(NOTHING, evidence)
        assert memory.workflows
        ours, theirs = replay([memory, replace(memory, workflows=())], evidence.records)
        return ours.right - theirs.right

    assert gain(3) == 0 < gain(5)


def test_a_window_begins_at_the_given_record_and_never_grows_beyond_the_usual():
    records = evidence_of([fix(f"case{number}") for number in range(WINDOW + 20)]).records
    assert [BETTER.since(records[at], records).window for at in (0, -7)] == [WINDOW, 7]


@pytest.mark.parametrize(("changes_without", "window"), [(2, WINDOW), (3, 3)])
def test_three_changes_without_a_usual_step_end_the_old_conventions_say(changes_without, window):
    old = [addition("exporter", name) for name in NAMES[:5]]
    new = [(task, files[:2]) for task, files in (addition("exporter", n) for n in NAMES[5 : 5 + changes_without])]
    current, records = build(NOTHING, evidence_of(old)), evidence_of(old + new).records
    [workflow] = current.workflows
    steps = tuple(step for step in workflow.steps if not step.path.startswith("docs/"))
    successor = replace(workflow, steps=steps, evidence=tuple(record.id for record in records))
    assert NO_WORSE.for_judging(replace(current, workflows=(successor,)), current, records).window == window
