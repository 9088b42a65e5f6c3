"""Taking an evaluation's attempts into the log."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from singularity.adapters import transcripts
from singularity.adapters.cache.clones import clones_seen
from singularity.adapters.evaluation.runs import Attempt
from singularity.adapters.evaluation.source import has_commit
from singularity.adapters.evaluation.workspace import Workspace, scratch_workspace
from singularity.adapters.git.checkout import Checkout, find_checkout
from singularity.adapters.git.history import GitHistory
from singularity.adapters.git.process import GitError
from singularity.adapters.git.tree import GitTree
from singularity.adapters.home.home import Home
from singularity.adapters.transcripts.shell import split
from singularity.cli.locating import checkout_at
from singularity.cli.services.subject import Subject
from singularity.domain.base.errors import SingularityError
from singularity.domain.commits.commit import EXTRACTOR, Commit
from singularity.domain.evaluation.observed import as_asked, attempt_id, message_of, observed
from singularity.domain.log.blobs import blob_of
from singularity.domain.log.events import AttemptObserved, HandOverGiven
from singularity.domain.memory.attempts import ObservedAttempt
from singularity.domain.memory.logged_handover import LoggedHandOver
from singularity.domain.records.record import ID_LENGTH
from singularity.domain.sessions.consulted import HelperFinder, HelpersOf
from singularity.domain.sessions.observe import observe
from singularity.domain.sessions.stretch import OBSERVER_VERSION

Fate = Literal["recorded", "session only", "known", "error", "unreadable"]


class Imported(Struct, frozen=True):
    attempt: str
    fate: Fate
    record: str = ""
    reason: str = ""  # why there is no record

    @property
    def is_new(self) -> bool:
        return self.fate in ("recorded", "session only")


def source_of(attempts: Sequence[Attempt], repo: Path | None, home: Home) -> Checkout:
    """Return the checkout of `repo`. Without one, return the first that has the attempts' bases.

    That is the current one, the one that the attempts were made from, or one that the home has seen.
    """
    if repo:
        return checkout_at(repo)
    bases = {each.result.base for each in attempts}
    folders = dict.fromkeys([".", *(each.result.source for each in attempts if each.result.source)])
    named = filter(None, (find_checkout(folder) for folder in folders if Path(folder).is_dir()))
    fitting = (each for each in chain(named, clones_seen(home)) if all(has_commit(Path(each.root), b) for b in bases))
    return next(fitting, None) or checkout_at(None)


def require_bases(source: Path, attempts: Sequence[Attempt]) -> None:
    for base, suite in {each.result.base: each.result.suite for each in attempts}.items():
        if not has_commit(source, base):
            raise SingularityError(
                f"{source} lacks the commit {base[:ID_LENGTH]}, from which runs of {suite} started. "
                "Give --repo a clone of that suite's source."
            )


def require_readable(imported: Sequence[Imported]) -> None:
    if unread := [each for each in imported if each.fate == "unreadable"]:
        first = unread[0]
        raise SingularityError(
            f"{len(unread)} of the attempts could not be read, and the rest are kept.\n{first.attempt}: {first.reason}."
        )


def import_attempts(subject: Subject, source: Path, attempts: Sequence[Attempt]) -> list[Imported]:
    """Log each attempt atomically, going on past unreadable ones, and return the outcomes, oldest first."""
    logged = subject.history.observations.values()
    seen = {(e.attempt, e.extractor, e.observer) for e in logged if isinstance(e, AttemptObserved)}
    done: dict[str, Imported] = {}
    by_base = defaultdict(list)
    for attempt in (in_order := sorted(attempts, key=lambda each: each.result.at)):
        result = attempt.result
        if result.outcome == "error":
            done[result.session] = Imported(result.id, "error", reason="it ended in an error")
        elif (attempt_id(result), EXTRACTOR, OBSERVER_VERSION) in seen:
            done[result.session] = Imported(result.id, "known", reason="it was imported before")
        else:
            by_base[result.base].append(attempt)
    for base, fresh in by_base.items():
        with scratch_workspace(source, base, fresh[0].result.suite) as workspace:
            helpers_of = _helper_finder(GitTree(str(workspace.path)))
            done |= {each.result.session: _import(subject, each, workspace, helpers_of) for each in fresh}
    return [done[each.result.session] for each in in_order]


def _helper_finder(tree: GitTree) -> HelpersOf:
    return HelperFinder(lambda: tree.paths, tree.text)


def _import(subject: Subject, attempt: Attempt, workspace: Workspace, helpers_of: HelpersOf) -> Imported:
    result = attempt.result
    try:
        entries = as_asked(transcripts.read(attempt.folder.transcript), result.prompt)
        stretches = observe(entries, [result.workspace], split, helpers_of=helpers_of)
        change = _change(attempt, workspace) if result.outcome == "passed" else None
        hand_overs = attempt.folder.hand_overs()
    except (SingularityError, FileNotFoundError) as error:
        return Imported(result.id, "unreadable", reason=str(error).removesuffix("."))
    _log(subject, result.session, seen := observed(result, change, stretches), hand_overs)
    if change and change.files:
        return Imported(result.id, "recorded", seen.id[:ID_LENGTH])
    reason = f"its change teaches no places ({change.skipped})" if change else "it failed its checks"
    return Imported(result.id, "session only", reason=reason)


def _change(attempt: Attempt, workspace: Workspace) -> Commit | None:
    result, diff = attempt.result, attempt.folder.diff
    try:
        commit = workspace.commit_of(result.base, diff.read_bytes(), message_of(result.prompt))
    except GitError:
        raise SingularityError(f"{diff} does not apply to the base commit.") from None
    with closing(GitHistory(checkout_at(workspace.path))) as git:
        return git.observe(commit)


def _log(subject: Subject, session: str, seen: ObservedAttempt, hand_overs: Sequence[LoggedHandOver]) -> None:
    blob = blob_of(seen, [seen.id[:ID_LENGTH], session])
    handed = [blob_of(replace(each, subject=subject.id), [session]) for each in hand_overs]
    event = AttemptObserved(attempt=seen.id, extractor=EXTRACTOR, observer=OBSERVER_VERSION, observation=blob.ref)
    subject.append([event, *(HandOverGiven(session=session, hand_over=each.ref) for each in handed)], [blob, *handed])
