"""Routine learning always goes on: a part may be put back, and the evidence never is."""

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from singularity.domain.commits.commit import FileChange
from singularity.domain.gate import parts, policies
from singularity.domain.gate.rounds import Current, build, decide, judge, judge_by_parts
from singularity.domain.memory.memory import Memory
from singularity.domain.refine.auditing import as_logged, judge_again
from support.changes import NAMES, NOTHING, TWO_KINDS, addition, evidence_of, fix, misled


def next_version(current, evidence, proposal=None):
    """The version after a round, and that round's verdicts."""
    memory = proposal or build(current, evidence)
    outcome = judge_by_parts("learn", memory, current, evidence, ())
    for _ in outcome.verdicts[:-1]:
        lost = [loss.part for loss in parts.try_parts(memory, current.memory, evidence).losses]
        memory = parts.put_back(memory, current.memory, lost)
    last = outcome.verdicts[-1]
    assert as_logged(last) == judge_again(last, "learn", memory, current.memory, evidence, "subject")
    learned = {record.id for record in evidence.records}
    return Current("subject", last.candidate, last.generation, memory, learned), outcome


def names_in(current):
    return sorted(workflow.name for workflow in current.memory.workflows)


changes = st.one_of(
    st.builds(addition, st.sampled_from(["exporter", "command"]), st.sampled_from(NAMES)),
    st.builds(fix, st.sampled_from(["cart", "price", "stock"])),
    st.builds(  # the words of one kind, and the files of any
        lambda name, paths: (f"Add a {name} exporter", tuple(map(FileChange, paths))),
        st.sampled_from(NAMES),
        st.lists(st.sampled_from(["lib/cart.py", "lib/price.py", "exporters/all.py", "a.md"]), min_size=1, unique=True),
    ),
)


@settings(max_examples=12)
@given(st.lists(st.lists(changes, min_size=1, max_size=12), min_size=1, max_size=5))
def test_in_any_steps_the_version_covers_every_record_and_no_memory_loses_to_itself(rounds):
    current, history = NOTHING, []
    for news in rounds:
        history += news
        evidence = evidence_of(history)
        current, outcome = next_version(current, evidence)
        assert [verdict.accepted for verdict in outcome.verdicts] == [False] * (len(outcome.verdicts) - 1) + [True]
        assert current.memory.evidence == evidence.events

        same = replace(current.memory, evidence=(*evidence.events, "more"))
        bolder = replace(same, workflows=(), ranking=replace(same.ranking, threshold=0.01))
        never = policies.NO_WORSE._replace(accepts=lambda *_: False)
        last = judge([("build", bolder), ("build", same)], current, evidence, (), never).verdicts[-1]
        assert last.candidate_figures == last.current_figures
        assert not parts.try_parts(same, current.memory, evidence).losses


def test_a_bad_workflow_costs_no_good_one_and_the_first_learning_ends_in_a_version():
    evidence = evidence_of(TWO_KINDS)
    proposal = build(NOTHING, evidence)
    good, bad = sorted(proposal.workflows, key=lambda each: each.name)
    version, outcome = next_version(NOTHING, evidence, replace(proposal, workflows=(good, misled(bad))))
    assert [verdict.accepted for verdict in outcome.verdicts] == [False, True]
    assert version.memory.workflows == (good,)
    [reasons] = [blob.data.decode() for blob in outcome.blobs if blob.ref == outcome.verdicts[0].objections]
    assert "the new workflow" in reasons and bad.name in reasons and good.name not in reasons


def test_a_bad_change_leaves_the_workflow_as_it_was_while_another_moves_on():
    before, _ = next_version(NOTHING, evidence_of(TWO_KINDS[:-2]))
    evidence = evidence_of(TWO_KINDS)
    good, bad = build(before, evidence).workflows
    after, _ = next_version(before, evidence, replace(build(before, evidence), workflows=(good, misled(bad))))
    assert {each.id: each.changes for each in after.memory.workflows} == {good.id: 7, bad.id: 6}


def test_bad_weights_are_put_back_and_the_workflows_stay():
    history = [*TWO_KINDS, *map(fix, ["cart", "price", "stock"] * 6)]
    before, _ = next_version(NOTHING, evidence_of(history[:-1]))
    proposal = build(before, evidence := evidence_of(history))
    mute = replace(proposal.ranking, together=(("bias", -9.0),))
    after, outcome = next_version(before, evidence, replace(proposal, ranking=mute))
    assert len(outcome.verdicts) == 2
    assert after.memory.ranking == replace(
        proposal.ranking, alone=before.memory.ranking.alone, together=before.memory.ranking.together
    )
    assert names_in(after) == ["Add a command", "Add an exporter"]


def test_a_workflow_outlives_unrelated_changes_and_its_own_records_but_not_its_places():
    own = [addition("exporter", name) for name in NAMES[:4]]
    history = [*own, *(fix(f"case{number}") for number in range(650))]
    assert [each.name for each in build(NOTHING, evidence_of(history)).workflows] == ["Add an exporter"]

    first, _ = next_version(NOTHING, evidence_of(own))
    assert build(first, evidence_of(history[:20], older=4)).workflows == first.memory.workflows

    removal = (
        "Drop the exporters",
        (FileChange("exporters/all.py", "delete"), FileChange("docs/exporters.md", "delete")),
    )
    for older in (0, 4):
        assert build(first, evidence_of([*history[:20], removal], older)).workflows == ()


def test_a_workflow_that_only_edits_stays_when_the_history_grows_long():
    files = (FileChange("limits.py"), FileChange("limits.md"), FileChange("proxy.conf"))
    own = [(f"Raise the rate limit to {size}", files) for size in range(4)]
    history = [*own, *(fix(f"case{number}") for number in range(320))]
    assert [each.changes for each in build(NOTHING, evidence_of(history)).workflows] == [4]


def test_whole_proposals_are_judged_in_turn_until_one_is_accepted():
    evidence = evidence_of(TWO_KINDS)
    good = build(NOTHING, evidence)
    bad = replace(good, workflows=tuple(map(misled, good.workflows)))
    proposals = [("build", bad), ("build", bad), ("cues", good), ("finish", replace(good, evidence=()))]
    outcome = judge(proposals, NOTHING, evidence, ())
    assert [verdict.accepted for verdict in outcome.verdicts] == [False, True]
    assert [event.origin for event in outcome.events[::2]] == ["build", "cues"]


def test_a_proposal_that_changes_nothing_or_has_a_verdict_writes_nothing():
    evidence = evidence_of(TWO_KINDS)
    memory = build(NOTHING, evidence)
    [verdict] = judge([("build", memory)], NOTHING, evidence, ()).verdicts
    assert judge([("build", NOTHING.memory), ("build", memory)], NOTHING, evidence, {verdict.candidate}) == ([], [], [])
    assert judge_by_parts("learn", NOTHING.memory, NOTHING, evidence, ()) == ([], [], [])


def test_a_decision_overturns_no_verdict_and_outranks_the_generation_that_it_is_given():
    [first] = decide(Memory(), NOTHING, "restored", ()).verdicts
    proposed, again = decide(Memory(), NOTHING, "restored", {first.candidate}, generation=7).events
    assert (first.accepted, first.generation) == (True, 1)
    assert (again.accepted, again.generation, proposed.parent) == (True, 8, first.candidate)
    assert again.candidate != first.candidate


def test_one_record_that_goes_against_a_part_is_an_accident_and_two_are_not():
    current, _ = next_version(NOTHING, evidence_of(TWO_KINDS[:-2]))
    wrong = replace(current.memory, workflows=(current.memory.workflows[0], misled(current.memory.workflows[1])))
    kind = current.memory.workflows[1].name.split()[-1]
    records = evidence_of(TWO_KINDS).records
    latest = [record.id for record in records if kind in record.task][::-1]

    def losses(merged):
        marked = [replace(record, unmerged=record.id not in latest[:merged]) for record in records]
        return parts.try_parts(wrong, current.memory, evidence_of(TWO_KINDS)._replace(records=marked)).losses

    assert not losses(0) and not losses(1)
    assert [(loss.worse, loss.better) for loss in losses(2)] == [(2, 0)]
