"""One round of learning for one repository, and the draining of the spool for all."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from singularity.adapters import transcripts
from singularity.adapters.cache.recall_files import lexicon_path
from singularity.adapters.cache.rounds import note_round
from singularity.adapters.git.checkout import Checkout, find_checkout
from singularity.adapters.git.history import GitHistory
from singularity.adapters.git.tree_workers import working_on
from singularity.adapters.home.diagnostics import logger
from singularity.adapters.home.files import write_atomically
from singularity.adapters.hooks import spool
from singularity.adapters.store.cleaning import note_cleaned
from singularity.cli.services.clean_secrets import clean
from singularity.cli.services.evolve import daily_revisions
from singularity.cli.services.find_sessions import Source
from singularity.cli.services.forget import erase
from singularity.cli.services.model_spend import log_model_calls
from singularity.cli.services.observe_commits import link_new_commits, locate_commits, mainline_of, observe_commits
from singularity.cli.services.observe_sessions import Sessions
from singularity.cli.services.observe_tree import repays_a_worker
from singularity.cli.services.publish import publish
from singularity.cli.services.refine import Refinement, whole_round
from singularity.cli.services.repair import mend
from singularity.cli.services.round_trace import RoundTrace
from singularity.cli.services.subject import Subject, get_or_create_subject
from singularity.cli.services.versions import learn_from_news, reasons_against
from singularity.cli.wiring import OpenStore
from singularity.domain.llm.port import ModelError
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import CandidateJudged, HandOverGiven
from singularity.domain.memory.logged_handover import LoggedHandOver
from singularity.domain.sessions.ownership import PassedOver

LATEST_COMMITS = 2000
IDLE_SECONDS = 86_400  # a session that has been silent for this long has ended, whether or not it said so

ModelUse = Literal["never", "for news", "now"]


class Round(Struct, frozen=True, kw_only=True):
    subject: str
    name: str
    commits: int  # newly observed
    skipped: dict[str, int]  # those among them that teach no places, by reason
    sessions: int
    unreadable: list[str]
    passed_over: list[PassedOver]  # the sessions that were looked at, and not taken for this repository's
    verdicts: list[CandidateJudged]
    rejected: list[str]  # what they left out, and why
    version: int | None
    records: int
    workflows: int
    pitfalls: int
    model: Refinement | None = None


def learn(
    store: OpenStore,
    checkout: Checkout,
    *,
    commits: int = 0,
    past: bool = False,
    sources: Sequence[Source] = (),
    strays: Sequence[Path] = (),
    again: bool = False,
    model: ModelUse = "never",
) -> Round:
    """Learn from the latest `commits`, the `sources`, and with `past` every earlier session.

    `strays` are transcripts that may be this repository's. The caller holds the lock.
    """
    subject = get_or_create_subject(store, checkout)
    trace = RoundTrace(subject)
    try:
        mend(store, checkout)
        erase(store)  # if a `forget` was interrupted
        clean(store)
        trace.stage("checked the store", observations=len(subject.history.observations))
        with closing(GitHistory(checkout)) as git:
            mainline = mainline_of(subject, git, max(commits, LATEST_COMMITS))
            counts = observe_commits(subject, git, mainline[-commits:] if commits else [])
            trace.stage("read commits", commits=counts.total(), skipped=counts.total() - counts[""])
            sessions = Sessions(subject, checkout, git)
            found = [*(sessions.finder.everywhere() if past else ()), *sessions.finder.among(strays), *sources]
            sessions.take_in(list({source.transcript: source for source in found}.values()), again=again)
            trace.stage("read sessions", found=len(found), sessions=sessions.read, unreadable=len(sessions.unreadable))
        with store.progress.bar("Learning", None):
            locate_commits(subject, checkout)
            link_new_commits(subject, mainline)
            trace.stage("linked commits", mainline=len(mainline))
            verdicts = learn_from_news(subject, lexicon_meanwhile(subject))
            trace.proposed("proposed from news", verdicts)
            log_hand_overs(store)
            verdicts += (revisions := daily_revisions(subject))
            trace.proposed("proposed from runs", revisions)
            publish(subject)
            trace.stage("published", version=subject.history.number_of(subject.history.current_candidate))
        note_cleaned(store.home, store.log)  # what this round logged was redacted by today's rules
        refined = None
        if model != "never":  # last, so that hooks have what was free however long a model takes
            refined = whole_round(subject, checkout.root, only_for_news=model == "for news")
            trace.proposed("proposed by a model", refined.verdicts)
            publish(subject)
            trace.stage("published", version=subject.history.number_of(subject.history.current_candidate))
    except Exception as error:
        trace.end("failed", error=type(error).__name__)
        with suppress(OSError):
            logger(store.home).exception("learning failed", subject=subject.id)
            note_round(store.home, subject.id, store.clock(), failure=str(error) or type(error).__name__)
        raise
    note_round(store.home, subject.id, store.clock())
    memory = subject.as_of(None).memory
    done = Round(
        subject=subject.id,
        name=subject.name,
        commits=counts.total(),
        skipped={reason: count for reason, count in counts.items() if reason},
        sessions=sessions.read,
        unreadable=sessions.unreadable,
        passed_over=sessions.finder.passed_over_besides(sources),
        verdicts=verdicts,
        rejected=reasons_against(subject, verdicts),
        version=subject.history.number_of(subject.history.current_candidate),
        records=len(subject.evidence(memory).records),
        workflows=len(memory.workflows),
        pitfalls=len(memory.habits.calls.pitfalls),
        model=refined,
    )
    trace.end("learned", records=done.records, workflows=done.workflows, pitfalls=done.pitfalls)
    return done


def follow_branches(subject: Subject) -> None:
    """Make a version without the commits that the repository has dropped since the last round, if there are any."""
    if subject.checkout and locate_commits(subject, subject.checkout):
        with closing(GitHistory(subject.checkout)) as git:
            link_new_commits(subject, git.mainline(LATEST_COMMITS))
        learn_from_news(subject)
        publish(subject)


class Queue:
    """The sessions that hooks have queued, by clone. An entry stays until its session has ended and been learned."""

    def __init__(self, store: OpenStore, model: ModelUse = "never") -> None:
        self._store, self._model = store, model
        self.checkouts: dict[str, Checkout] = {}
        self._entries: dict[str, list[tuple[str, dict[str, Any], Source]]] = defaultdict(list)
        self._strays: dict[str, Path] = {}  # by entry, the transcripts whose repository is no longer where it was
        self._has_offered_strays = False
        for path in spool.queued_files(store.home):
            if not ((entry := spool.read_queued(path)) and self._admit(path, entry)):
                Path(path).unlink(missing_ok=True)

    def _admit(self, path: str, entry: dict[str, Any]) -> bool:
        """File an entry under its clone or as a stray, and return whether anything can be learned from it."""
        transcript = transcripts.current_path(Path(entry["transcript"]))
        # Its worktree may be gone by now, and the clone still there.
        if checkout := _checkout_of(entry["root"]) or _checkout_of(entry["clone"]):
            if self._store.home.excludes(checkout):
                return False
            self.checkouts.setdefault(checkout.common_folder, checkout)
            self._entries[checkout.common_folder].append((path, entry, Source(transcript, entry["root"])))
            return True
        if transcripts.extent(transcript):
            self._strays[path] = transcript
        return path in self._strays

    def learn(self, checkout: Checkout, *, commits: int = 0, past: bool = False, again: bool = False) -> Round:
        self.checkouts.pop(checkout.common_folder, None)
        entries = self._entries.pop(checkout.common_folder, [])
        sources = sorted(
            (source for _, _, source in entries if transcripts.extent(source.transcript)), key=_last_written
        )
        strays = list(self._strays.values())
        done = learn(
            self._store,
            checkout,
            commits=commits,
            past=past,
            sources=sources,
            strays=strays,
            again=again,
            model=self._model,
        )
        self._has_offered_strays = True
        for path, entry, source in entries:
            idle = self._store.clock() - max(_last_written(source), entry.get("at", 0)) > IDLE_SECONDS
            if (entry.get("ended") or idle) and spool.read_queued(path) == entry:
                Path(path).unlink(missing_ok=True)
        return done

    def learn_the_rest(self, *, in_full: bool = False) -> tuple[list[Round], list[str]]:
        """Learn each remaining repository, with its history if `in_full`. Return the rounds and the failures."""
        rounds, failures = [], []
        for checkout in list(self.checkouts.values()):
            try:
                rounds.append(self.learn(checkout, commits=LATEST_COMMITS * in_full))
            except Exception as error:
                failures.append(f"{checkout.root}: {error}")  # one repository never stops another
        if self._has_offered_strays and not failures:  # `learn --past` can still find those that no round took
            for path in self._strays:
                Path(path).unlink(missing_ok=True)
        return rounds, failures


def drain_spool(store: OpenStore) -> None:
    """Log what hooks have done: their hand-overs and their model calls."""
    log_hand_overs(store)
    with suppress(ModelError):  # a ledger that cannot be read stops paid calls, and `status` says so
        log_model_calls(store)


def log_hand_overs(store: OpenStore) -> None:
    with spool.hand_overs(store.home) as journal:
        by_subject = defaultdict(list)
        for entry in journal.entries():
            with suppress(msgspec.ValidationError):
                handed = msgspec.convert(entry, LoggedHandOver)
                by_subject[handed.subject].append((handed.session, blob_of(handed, [handed.session])))
        for subject in by_subject.keys() & store.catalogue().names.keys():
            events = [HandOverGiven(session=session, hand_over=blob.ref) for session, blob in by_subject[subject]]
            store.append(subject, events, [blob for _, blob in by_subject[subject]])
        journal.clear()


def _checkout_of(root: str) -> Checkout | None:
    """Return the checkout at exactly `root`. A deleted work tree may have been inside an unrelated repository."""
    checkout = find_checkout(root)
    return checkout if checkout and checkout.root == root else None


def _last_written(source: Source) -> float:
    return there.written if (there := transcripts.extent(source.transcript)) else 0.0


@contextmanager
def lexicon_meanwhile(subject: Subject) -> Iterator[None]:
    """Draft a large subject's first lexicon in a worker while the block runs, and leave it for `publish` to reuse."""
    path = lexicon_path(subject.store.home, subject.id)
    if not (subject.checkout and repays_a_worker(subject)) or os.path.exists(path):
        yield
        return
    evidence = subject.evidence()
    touched = {file.path for record in evidence.records for file in record.files if file.action != "delete"}
    with working_on("lexicon", subject.checkout.root, evidence.last_commit, touched) as draft:
        yield
        if data := draft():
            write_atomically(path, data, durable=False)
