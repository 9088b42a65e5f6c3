"""A repository's past, observed once, and replay memories that learn it a little at a time.

All are subjects of one throwaway store, so they share its blobs. A replay memory's log gets only the events that it is
shown, and learning reads only that log and the commits in it, so nothing can leak from the future.
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager

from singularity.adapters.cache.recall_files import open_recall_file
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.history import GitHistory
from singularity.adapters.git.process import lines
from singularity.cli.services.observe_commits import link_new_commits, observe_commits
from singularity.cli.services.publish import publish
from singularity.cli.services.subject import Subject, get_or_create_subject
from singularity.cli.services.versions import learn_from_news
from singularity.cli.wiring import OpenStore
from singularity.domain.base.section_file import SectionFile
from singularity.domain.commits.branches import CloneView, news_of, seen_in, standings_in
from singularity.domain.commits.commit import Commit
from singularity.domain.log.events import CommitObserved, Event, StretchCommitted, StretchObserved
from singularity.projections.records import load_commits

FURTHEST = 7000  # commits back from the head


class ObservedPast:
    def __init__(self, store: OpenStore, checkout: Checkout, git: GitHistory, head: str) -> None:
        self.checkout, self.git = checkout, git
        self.subject = get_or_create_subject(store, checkout)
        self.mainline = lines(git.root, "rev-list", "--first-parent", f"--max-count={FURTHEST}", head, "--")[::-1]

    def commits(self, wanted: Sequence[str] = ()) -> dict[str, Commit]:
        """Observe the `wanted` commits and their branches, and return all observed commits by id."""
        observe_commits(self.subject, self.git, wanted)
        observed = load_commits(self.subject.history.observations.values(), self.subject.store.blobs)
        return {commit.id: commit for commit in observed}

    def links(self) -> list[StretchCommitted]:
        return [event for event in self.subject.history.observations.values() if isinstance(event, StretchCommitted)]

    def events(self, commits: Container[str], sessions: Container[str]) -> Iterator[Event]:
        """Yield the observations that involve no commit or session but these."""
        for event in self.subject.history.observations.values():
            is_commit_known = not isinstance(event, CommitObserved | StretchCommitted) or event.commit in commits
            is_session_known = not isinstance(event, StretchObserved | StretchCommitted) or event.session in sessions
            if is_commit_known and is_session_known:
                yield event


class ReplayMemory:
    def __init__(self, past: ObservedPast, name: str) -> None:
        self._past, self._subject = past, Subject(past.subject.store, name, past.checkout)
        self._shown: set[Event] = set()
        self._main_line: set[str] = set()

    @contextmanager
    def taught(
        self, mainline: Sequence[str], others: Iterable[str], sessions: Container[str] = ()
    ) -> Iterator[SectionFile]:
        """Add these commits and sessions to those shown before, learn, and yield the recall file."""
        subject = self._subject
        news = [event for event in self._past.events({*mainline, *others}, sessions) if event not in self._shown]
        self._shown.update(news)
        subject.append(news)
        self._locate(mainline)
        link_new_commits(subject, mainline)
        learn_from_news(subject)
        publish(subject)
        section_file = open_recall_file(subject.store.home, subject.id)
        assert section_file, "it has just been written"
        with closing(section_file):
            yield section_file

    def _locate(self, mainline: Sequence[str]) -> None:
        """Log where commits stand. Past branches are unknown, so all outside the main line count as unmerged."""
        observations = self._subject.history.observations.values()
        commits = load_commits(observations, self._subject.store.blobs)
        self._main_line.update(mainline)
        merged = set(self._main_line)
        merged.update([each for commit in commits if commit.id in merged for each in commit.merges])
        clone = CloneView(merged, {commit.id for commit in commits}, set(), is_shallow=False)
        standings = standings_in(observations)
        news = news_of(seen_in(clone, clone.reached, standings), standings, standings)
        self._subject.append([news] if news else [])
