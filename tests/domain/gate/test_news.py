"""In a long history a round leaves for later what cannot matter, and nothing else."""

import pytest
from msgspec.structs import replace

from singularity.domain.commits.commit import FileChange
from singularity.domain.gate.rounds import MOST_WAITING, and_unfitted, build, with_news
from singularity.domain.memory.survey import Listing, OwnFile, SeenFamily, Survey
from singularity.domain.refine.auditing import as_logged, judge_again
from singularity.domain.refine.proposals import Basis, from_news
from singularity.domain.workflows.news import can_change_workflows
from singularity.domain.workflows.tuning import LONG_HISTORY
from support.changes import NAMES, NOTHING, addition, evidence_of, fix, version_of


def flag(name):
    return f"Register the {name} switch", tuple(map(FileChange, ["cli/flags.py", "cli/help.py", "docs/flags.md"]))


FIXES = [fix(f"{a}{b}") for a in NAMES for b in NAMES][:LONG_HISTORY]
HISTORY = [*FIXES, *(addition("exporter", name) for name in NAMES[:5])]


@pytest.fixture(scope="module")
def current():
    return version_of(build(NOTHING, evidence_of(HISTORY)), evidence_of(HISTORY))


def after(current, news, history=HISTORY):
    return with_news(current, evidence_of([*history, *news]), evidence_of(history))


def test_a_record_that_concerns_no_workflow_is_taken_in_without_a_replay_and_stands_an_audit(current):
    evidence = evidence_of([*HISTORY, fix("cart")])
    memory = after(current, [fix("cart")])
    assert (memory.workflows, memory.ranking) == (current.memory.workflows, current.memory.ranking)
    assert (memory.evidence, memory.waiting) == (evidence.events, (evidence.records[-1].id,))
    assert memory.habits == build(current, evidence).habits

    [verdict] = from_news(Basis(current, evidence, (), []), evidence_of(HISTORY)).verdicts
    assert verdict.accepted and not verdict.window
    assert judge_again(verdict, "learn", memory, current.memory, evidence, "subject") == as_logged(verdict)
    assert not judge_again(
        verdict, "learn", replace(memory, workflows=()), current.memory, evidence, "subject"
    ).accepted


def test_a_new_member_is_in_its_workflow_at_once_and_that_is_replayed(current):
    news = [addition("exporter", "yaml")]
    [workflow] = after(current, news).workflows
    assert workflow.blanks[0].earlier[0] == "yaml"
    outcome = from_news(Basis(current, evidence_of([*HISTORY, *news]), (), []), evidence_of(HISTORY))
    assert outcome.verdicts[-1].window


def test_record_by_record_a_workflow_that_only_edits_begins_and_grows_as_if_all_were_induced(current):
    history = HISTORY
    for name in NAMES[:7]:
        memory, history = after(current, [flag(name)], history), [*history, flag(name)]
        whole = build(current, evidence_of(history))
        assert [(each.name, each.changes) for each in memory.workflows] == [
            (w.name, w.changes) for w in whole.workflows
        ]
        current = version_of(memory, evidence_of(history))
    assert len(current.memory.workflows) == 2


def test_the_ranking_is_fitted_on_all_that_waited_once_enough_has_gathered_or_at_a_build(current):
    news = [fix(f"{a}{a}") for a in NAMES[:MOST_WAITING]]
    history = [*HISTORY, *news[:-1]]
    waiting = version_of(after(current, news[:-1]), evidence_of(history))
    assert waiting.memory.ranking == current.memory.ranking
    assert build(waiting, evidence_of(history)) == build(current, evidence_of(history))
    fitted = after(waiting, news[-1:], history)
    assert fitted == build(current, evidence_of([*HISTORY, *news]))
    assert fitted.ranking != current.memory.ranking and not fitted.waiting


def test_a_build_can_fall_back_on_todays_weights_only_if_records_waited(current):
    evidence = evidence_of([*HISTORY, addition("exporter", "yaml")])
    built = build(current, evidence)
    assert and_unfitted(built, current) == [built]
    first, second = and_unfitted(built, current._replace(memory=replace(current.memory, waiting=("a",))))
    assert first == built and second.workflows == built.workflows
    assert second.ranking.alone == current.memory.ranking.alone != built.ranking.alone


def test_a_young_memory_leaves_nothing_for_later():
    history = HISTORY[-20:]
    young = version_of(build(NOTHING, evidence_of(history)), evidence_of(history))
    assert after(young, [fix("cart")], history) == build(young, evidence_of([*history, fix("cart")]))


def test_a_deletion_a_lost_record_another_survey_and_an_extension_cannot_wait():
    family = SeenFamily(
        members=("csv", "tsv"),
        files=(OwnFile(path="exporters/{name}.py", count=2),),
        listings=(Listing(path="exporters/all.py", blocks=(), lead="", spelling="snake", count=2, length=1),),
    )
    before = evidence_of(FIXES[:9])._replace(survey=Survey(families=(family,)))

    def matters(*changes):
        return can_change_workflows((), before, evidence_of(changes)._replace(survey=before.survey))

    assert not matters(*FIXES[:9], fix("quote", "exporters/csv.py"))
    assert matters(*FIXES[:9], ("Add a delimiter option to the csv exporter", (FileChange("exporters/csv.py"),)))
    assert matters(*FIXES[:9], ("Drop the cart", (FileChange("lib/cart.py", "delete"),)))
    assert matters(*FIXES[:8])
    assert can_change_workflows((), before, evidence_of(FIXES[:9]))
    assert not can_change_workflows((), before, evidence_of(FIXES[:10], older=1)._replace(survey=before.survey))
