"""Planning an erasure needs no store: a log and its blobs are enough."""

import msgspec

from singularity.domain.commits.commit import Commit, FileChange
from singularity.domain.gate.rounds import build, decide
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.envelopes import Logged
from singularity.domain.log.events import CandidateJudged, CommitObserved, ForgottenScope
from singularity.domain.memory.revisions import FORGOTTEN
from singularity.projections.erasure import Erasure
from singularity.projections.history import History, fold_history
from singularity.projections.records import evidence_of
from support.changes import NOTHING, version_of
from support.events import sealed

COMMITS = [
    Commit(id=digit * 40, at=at, authored_at=at, subject=f"Fix the {word}", files=(FileChange(f"{word}.py"),))
    for at, (digit, word) in enumerate([("a", "cart"), ("b", "merger"), ("c", "stock")])
]
TEXTS = [blob_of(commit) for commit in COMMITS]
SECOND = ForgottenScope(commits=(COMMITS[1].id,))


class Blobs(dict):
    def load(self, refs, kind):
        return [msgspec.json.decode(self[ref], type=kind) for ref in refs]

    def present(self, refs):
        return {ref: self[ref] for ref in refs if ref in self}


def history_of(log):
    return fold_history(History(), [Logged(at, envelope) for at, envelope in enumerate(log, 1)], "reports")


def plan_for(scope, *, barred=None, elsewhere=frozenset()):
    blobs = Blobs({blob.ref: blob.data for blob in TEXTS})
    log = [
        sealed(CommitObserved(commit=commit.id, extractor=1, skipped="", observation=text.ref))
        for commit, text in zip(COMMITS, TEXTS, strict=True)
    ]
    evidence = evidence_of(history_of(log), blobs)
    version = decide(memory := build(NOTHING, evidence), NOTHING, "restored", ())
    blobs |= {blob.ref: blob.data for blob in version.blobs}
    history = history_of(log := [*log, *map(sealed, version.events)])
    erasure = Erasure(scope, log, history, blobs, frozenset(), "here", {})
    return erasure.plan(version_of(memory, evidence), history, barred or ForgottenScope(), elsewhere, sealed)


def test_a_forgotten_commit_loses_its_text_here_and_with_the_team_and_a_version_follows():
    plan = plan_for(SECOND)
    assert plan.is_due and set(plan.tombstone.blobs) & {text.ref for text in TEXTS} == {TEXTS[1].ref}
    assert [(asked.commits, asked.blobs) for asked in plan.for_the_team] == [(SECOND.commits, (TEXTS[1].ref,))]
    assert [event.policy for event in plan.events if isinstance(event, CandidateJudged)] == [FORGOTTEN]
    assert not any(b"merger" in blob.data for blob in plan.blobs)


def test_text_that_another_subject_uses_stays_while_the_observation_goes():
    tombstone = plan_for(SECOND, elsewhere={TEXTS[1].ref}).tombstone
    assert TEXTS[1].ref not in tombstone.blobs and len(tombstone.events) == 1


def test_forgetting_a_repository_takes_everything_here_and_nothing_from_the_team():
    plan = plan_for(ForgottenScope(commits=tuple(commit.id for commit in COMMITS), repository=True))
    assert {text.ref for text in TEXTS} <= set(plan.tombstone.blobs) and not plan.for_the_team


def test_what_was_never_learned_is_barred_once_and_makes_no_version():
    unseen = ForgottenScope(sessions=("unseen",))
    plan = plan_for(unseen)
    assert plan.is_due and not (plan.events or plan.tombstone.blobs)
    assert not plan_for(unseen, barred=unseen).is_due
