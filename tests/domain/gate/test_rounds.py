"""Routine learning always goes on: a part may be put back, and the evidence never is."""

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from singularity.domain.commits.commit import FileChange
from singularity.domain.gate import parts, policies
from singularity.domain.gate.rounds import Current, build, judge, judge_by_parts
from singularity.domain.memory.memory import Memory
from singularity.domain.records.evidence import Evidence
from singularity.domain.records.record import Record
from singularity.domain.refine.auditing import as_logged, judge_again

NOTHING = Current("subject", None, 0, Memory(), ())
NAMES = [first + last for first in ("ba", "ko", "mi", "tu", "ze", "lo") for last in ("rn", "lk", "sp", "nt", "mb")]


def addition(kind, name):
    files = (FileChange(f"{kind}s/{name}.py", "create"), FileChange(f"{kind}s/all.py"), FileChange(f"docs/{kind}s.md"))
    return f"Add a {name} {kind}", files


def fix(word, *paths):
    return f"Fix the {word} handling", tuple(map(FileChange, paths or [f"lib/{word}.py"]))


def evidence_of(changes, older=0):
    records = [
        Record(id=f"{at:012x}", commit=f"{at:040x}", at=at, task=task, files=files)
        for at, (task, files) in enumerate(changes)
    ]
    ids = [record.id for record in records]
    return Evidence(tuple(ids), records[older:], (), "", frozenset(ids[:older]))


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


def misled(workflow):
    """The same workflow, sending its tasks to files that they never touch."""
    steps = [
        replace(step, path=f"lib/{word}.py", action="edit") for step, word in zip(workflow.steps, "abc", strict=True)
    ]
    return replace(workflow, steps=tuple(steps))


TWO_KINDS = [*map(fix, "abc"), *(addition(kind, name) for name in NAMES[:7] for kind in ("exporter", "command"))]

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
    own = [(f"Raise the rate limit to {size}", (FileChange("limits.py"), FileChange("limits.md"))) for size in range(4)]
    history = [*own, *(fix(f"case{number}") for number in range(320))]
    assert [each.changes for each in build(NOTHING, evidence_of(history)).workflows] == [4]
