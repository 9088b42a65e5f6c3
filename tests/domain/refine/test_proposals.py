"""Each kind of round has its own policy, and writes only what it has judged."""

import pytest
from msgspec.structs import replace

from singularity.domain.gate.rounds import build
from singularity.domain.memory.edits import ModelEdit
from singularity.domain.memory.memory import candidate_blobs
from singularity.domain.memory.workflow import Method, Revision
from singularity.domain.refine import proposals
from singularity.domain.refine.auditing import BORROWED
from singularity.domain.refine.proposals import Basis, ComparedRuns
from singularity.domain.workflows.runs import GuidedRun
from support.changes import NAMES, NOTHING, addition, evidence_of, misled, version_of

EVIDENCE = evidence_of([addition("exporter", name) for name in NAMES[:8]])
MEMORY = build(NOTHING, EVIDENCE)
[WORKFLOW] = MEMORY.workflows
BASIS = Basis(version_of(MEMORY, EVIDENCE), EVIDENCE, (), [])
NAME = ModelEdit(workflow=WORKFLOW.id, what="name", value="Add an export format")
NEED = ModelEdit(workflow=WORKFLOW.id, what="need", target=WORKFLOW.steps[0].id, value="optional")


def rulings(outcome):
    return [(verdict.policy, verdict.accepted) for verdict in outcome.verdicts]


def with_only(workflow):
    return replace(MEMORY, workflows=(workflow,))


def test_routine_learning_makes_a_version_and_then_writes_nothing():
    assert rulings(proposals.by_parts(Basis(NOTHING, EVIDENCE, (), []))) == [("no worse", True)]
    assert proposals.by_parts(BASIS, make=lambda current, _: current.memory) == ([], [], [])


@pytest.mark.parametrize("keep_edits", [True, False])
def test_a_models_name_is_carried_into_a_proposal_unless_that_starts_afresh(keep_edits):
    proposal = replace(MEMORY, evidence=())
    outcome = proposals.whole(BASIS._replace(edits=[NAME]), lambda *_: [("build", proposal)], keep_edits=keep_edits)
    assert any(NAME.value.encode() in blob.data for blob in outcome.blobs) is keep_edits


def test_a_models_wording_alone_need_only_lose_nothing():
    edited = with_only(replace(WORKFLOW, name=NAME.value))
    assert rulings(proposals.from_a_model(BASIS, edited, [NAME])) == [("reworded", True)]
    assert proposals.from_a_model(BASIS, MEMORY, []) == ([], [], [])


def test_a_models_wording_is_judged_apart_when_its_other_edits_are_no_better():
    outcome = proposals.from_a_model(BASIS, with_only(misled(WORKFLOW)), [NAME, NEED])
    assert rulings(outcome) == [("better", False), ("reworded", True)]
    reworded = candidate_blobs(with_only(replace(WORKFLOW, name=NAME.value)), "current")
    assert outcome.verdicts[-1].candidate == reworded[-1].ref and set(reworded) <= set(outcome.blobs)


def test_a_memory_that_was_no_better_gets_no_second_verdict_as_wording():
    outcome = proposals.from_a_model(BASIS, with_only(replace(WORKFLOW, name=NAME.value)), [NAME, NEED])
    assert rulings(outcome) == [("better", False)]


def test_revisions_must_do_better_since_their_first_run_and_name_the_runs_that_are_borrowed():
    runs = [GuidedRun(record, frozenset([WORKFLOW.id]), frozenset(), frozenset()) for record in EVIDENCE.records[-3:]]
    needed = Revision(path="docs/exporters.md", why="in vain", step=None, count=3, of=3)
    outcome = proposals.from_runs(BASIS, ComparedRuns(runs, {WORKFLOW.id: [needed]}, EVIDENCE, borrowed=3))
    [verdict] = outcome.verdicts
    assert rulings(outcome) == [("better", False)] and outcome.events[0].origin == "evolve"
    assert verdict.window == tuple(run.record.id for run in runs) and verdict.parameters[BORROWED] == 3


def test_a_method_is_judged_with_what_it_says_to_read():
    method = replace(WORKFLOW, id="method", steps=(), method=Method(practices=()))
    outcome = proposals.with_a_method(BASIS, method)
    assert rulings(outcome) == [("no worse, with reading", True)] and outcome.events[0].origin == "common"
