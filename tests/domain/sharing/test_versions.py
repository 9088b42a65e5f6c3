"""Homes that exchange versions come to use the same one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from singularity.domain.gate.rounds import build
from singularity.domain.log.events import CommitObserved, StretchCommitted, VersionAgreed, VersionShared
from singularity.domain.memory.memory import Memory
from singularity.domain.memory.revisions import RESTORED, SHARED
from singularity.domain.sharing.versions import (
    adoption,
    announcement,
    head_of,
    learned_by,
    must_take,
    shared_form,
    taken_over,
)
from support.changes import NOTHING, TWO_KINDS, evidence_of, version_of

EVIDENCE = evidence_of(TWO_KINDS)
MEMORY = build(NOTHING, EVIDENCE)


def shared(version, generation, *, restored=False):
    return VersionShared(version=version, generation=generation, restored=restored)


@given(st.integers(1, 3), st.integers(1, 3))
def test_of_two_homes_with_unseen_versions_exactly_one_gives_way(first, second):
    assert must_take(shared("a", first), None, "b", second) != must_take(shared("b", second), None, "a", first)


def test_a_home_with_nothing_that_the_team_has_not_seen_takes_the_head():
    assert must_take(shared("a", 1), None, "z", 0)
    assert must_take(shared("a", 1), VersionAgreed(team="older", ours="z"), "z", 9)


def test_an_announced_version_becomes_the_head_and_is_announced_once():
    head = shared("z", 5)
    version, agreed = announcement("a", 2, head, VersionAgreed(team="z", ours="z"), restored=True)
    assert head_of([head, version]) == shared("a", 6, restored=True) and agreed == VersionAgreed(team="a", ours="a")
    assert announcement("a", 2, version, agreed, restored=True) == []


def test_an_agreed_version_is_announced_again_when_the_team_has_none():
    assert announcement("a", 2, None, VersionAgreed(team="a", ours="a"), restored=False)[0] == shared("a", 2)


@pytest.mark.parametrize(("restored", "policy"), [(False, SHARED), (True, RESTORED)])
def test_the_head_is_adopted_without_the_gate_in_a_later_generation(restored, policy):
    theirs, ours = shared_form(MEMORY, EVIDENCE.records), shared_form(Memory(), [])
    head, current = shared(theirs.ref, 5, restored=restored), version_of(Memory(), EVIDENCE)
    outcome = adoption(head, theirs.memory, ours, current, EVIDENCE, ())
    assert [(each.accepted, each.policy, each.generation) for each in outcome.verdicts] == [(True, policy, 6)]
    assert set(theirs.blobs[: len(MEMORY.workflows)]) <= set(outcome.blobs)


def test_commits_that_the_head_has_not_learned_from_stay_news():
    old, new = EVIDENCE.records[:2]
    observations = {
        "old": CommitObserved(commit=old.commit, extractor=1, skipped="", observation=""),
        "new": CommitObserved(commit=new.commit, extractor=1, skipped="", observation=""),
        "link": StretchCommitted(session="s", index=0, commit=new.commit),
    }
    assert learned_by(Memory(evidence=(old.id,)), [old, new], observations) == ["old", "link"]


def test_a_workflow_from_eval_runs_neither_leaves_nor_is_lost_to_the_teams_version():
    private, public = MEMORY.workflows
    records = [replace(each, eval_task="task") if each.id in private.evidence else each for each in EVIDENCE.records]
    form = shared_form(MEMORY, records).memory
    assert [each.id for each in form.workflows] == [public.id] and set(form.evidence).isdisjoint(private.evidence)
    assert taken_over(Memory(), MEMORY, form).workflows == (private,)
