"""Running a backtest. It reads the config of the user's home, and leaves the result in its cache.

A commit is replayed with its subject as the task, its parent as the work tree, and its diff as the answer. A session is
replayed on the commit that it began on, with what had ended or been committed before it.
"""

import re
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec

from singularity.adapters import agents, transcripts
from singularity.adapters.cache.backtests import keep_backtest
from singularity.adapters.cache.recall_files import subject_of
from singularity.adapters.git.backtest_truth import answer_of, files_of
from singularity.adapters.git.checkout import Checkout, find_checkout
from singularity.adapters.git.history import GitHistory, open_objects
from singularity.adapters.git.objects import Objects
from singularity.adapters.git.process import lines
from singularity.adapters.git.tree import GitTree
from singularity.adapters.home.home import Home
from singularity.adapters.hooks.instructions import SessionFiles
from singularity.cli.backtest.past import ObservedPast, ReplayMemory
from singularity.cli.locating import no_commits
from singularity.cli.output import TERMINAL, progress_bar, tell
from singularity.cli.services.find_sessions import Source, is_clone_of, opening_of, source_of
from singularity.cli.services.learn import LATEST_COMMITS
from singularity.cli.services.observe_sessions import Sessions
from singularity.cli.wiring import open_store
from singularity.domain.base.errors import SingularityError
from singularity.domain.base.section_file import SectionFile
from singularity.domain.commits.commit import Commit
from singularity.domain.evaluation.backtest.baseline import ClosestRun
from singularity.domain.evaluation.backtest.earlier import Earlier
from singularity.domain.evaluation.backtest.figures import Trial, commit_figures
from singularity.domain.evaluation.backtest.marking import mark, offers, repeated
from singularity.domain.evaluation.backtest.playback import Stage, play
from singularity.domain.evaluation.backtest.recordings import Recording, recordings_of, to_replay
from singularity.domain.evaluation.backtest.result import Backtest, CommitReplay, SessionReplay
from singularity.domain.evaluation.backtest.reviews import mark_review
from singularity.domain.evaluation.backtest.sessions import SessionMarks, mark_session, session_figures
from singularity.domain.evaluation.backtest.tasks import (
    MOST_FILES,
    MOST_FILES_IF_CHOSEN,
    PastTask,
    branches_of,
    chosen,
    in_rounds,
    past_tasks,
)
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.size_limit import generated_in, places_in
from singularity.domain.live.new_session import NewSession
from singularity.domain.memory.logged_handover import LoggedPlace
from singularity.domain.review.change import Change
from singularity.domain.sessions.roots import Roots


class BacktestScope(NamedTuple):
    head: str | None
    tasks: int
    match: re.Pattern[str] | None
    sessions: int
    transcripts: Path | None
    rounds: int


def run_backtest(home: Home, checkout: Checkout, scope: BacktestScope) -> Backtest:
    if home.excludes(checkout):
        raise SingularityError(f'{checkout.root} is excluded. Take it out of "excluded" in {home.config_file}.')
    head, committed_at = _head(checkout, scope.head)
    commits = sessions = None
    with TemporaryDirectory(prefix="singularity-backtest-") as folder:
        throwaway = Home(folder)
        throwaway.configure(excluded=home.config.get("excluded", []))
        with open_store(throwaway, TERMINAL) as store, closing(GitHistory(checkout)) as git:
            past = ObservedPast(store, checkout, git, head)
            if scope.sessions:
                until = committed_at if scope.head else inf
                sessions = replay_sessions(past, scope.sessions, scope.rounds, scope.transcripts, until)
            if scope.tasks:
                commits = replay_commits(past, scope.tasks, scope.rounds, scope.match)
    result = Backtest(at=time.time(), head=head, commits=commits, sessions=sessions)
    if (commits or sessions) and home.exists and (subject := subject_of(home, checkout)):
        with suppress(OSError):  # a full or read-only cache must not cost the user the result
            keep_backtest(home, subject, result)
    return result


def _head(checkout: Checkout, revision: str | None) -> tuple[str, float]:
    """Return the id and commit time of the revision, or of HEAD."""
    asked = ("--max-count=1", "--timestamp", "--end-of-options", f"{revision or 'HEAD'}^{{commit}}", "--")
    if not (found := lines(checkout.root, "rev-list", *asked)):
        raise SingularityError(f"'{revision}' is no commit of this repository.") if revision else no_commits(checkout)
    at, commit = found[0].split()
    return commit, float(at)


def replay_commits(past: ObservedPast, most: int, rounds: int, pattern: re.Pattern[str] | None) -> CommitReplay | None:
    commits, every, tasks = _find_tasks(past, most, pattern)
    if not tasks:
        return None
    memory_then = ReplayMemory(past, "commits")
    trials: list[list[Trial]] = []
    with progress_bar("Replaying commits", len(tasks)) as advance, closing(open_objects(past.checkout)) as objects:
        for batch in in_rounds(tasks, rounds):
            mainline = past.mainline[: batch[0].known][-LATEST_COMMITS:]
            branches = branches_of(mainline, commits)
            known = {*mainline, *branches}
            earlier = [task.commit for task in every if task.commit.id in known]
            with memory_then.taught(mainline, branches) as section_file:
                trials.append([])
                for trial in _trials(batch, section_file, earlier, objects, past.checkout.root):
                    trials[-1].append(trial)
                    advance(1)
    return commit_figures(trials, pattern.pattern if pattern else "")


def _find_tasks(
    past: ObservedPast, most: int, pattern: re.Pattern[str] | None
) -> tuple[dict[str, Commit], list[PastTask], list[PastTask]]:
    """Return the observed commits, the tasks among them, and those to replay, reading no more history than needed."""
    start = max(len(past.mainline) - LATEST_COMMITS, 0)
    while True:
        commits = past.commits(past.mainline[start:])
        every = past_tasks(past.mainline, commits, MOST_FILES_IF_CHOSEN if pattern else MOST_FILES)
        tasks = chosen(every, most, pattern)
        needed = max((tasks[0].known if len(tasks) == most else start) - LATEST_COMMITS, 0)
        if needed >= start:
            return commits, every, tasks
        start = needed


def _trials(
    tasks: Sequence[PastTask], section_file: SectionFile, earlier: Sequence[Commit], objects: Objects, root: str
) -> Iterator[Trial]:
    closest = ClosestRun([commit.subject for commit in earlier])
    names = {workflow.id: workflow.name for workflow in section_file.as_objects("workflows")}
    for commit, _ in tasks:
        tree = GitTree(root, commit.parents[0])
        reply = NewSession(section_file, tree).reply_to(commit.subject)
        text, sections = reply.text, reply.sections
        places = msgspec.convert(places_in(sections), list[LoggedPlace])
        position = closest.to(commit.subject)
        repeat = [] if position is None else repeated(answer_of(objects, earlier[position].id))
        answer = answer_of(objects, commit.id)
        yield Trial(
            at=commit.at,
            memory=mark(places, text, answer, [each["path"] for each in generated_in(sections)]),
            baseline=mark(repeat, "", answer),
            workflows={section.workflow: names[section.workflow] for section in sections if section.workflow},
            offers=offers(places, answer),
            review=mark_review(
                commit.id, Change(files_of(objects, commit.id), tree), answer, RecallFile(section_file, tree)
            ),
        )


def replay_sessions(
    past: ObservedPast, most: int, rounds: int, folder: Path | None, until: float = inf
) -> SessionReplay | None:
    """Replay the latest sessions that began before `until`, from `folder` or else from where agents keep them."""
    reader = Sessions(past.subject, past.checkout, past.git)
    found = _sources_in(folder, past) if folder else reader.finder.everywhere()
    sources = {opened.session: each for each in found if (opened := opening_of(each.transcript)).at < until}
    reader.take_in(list(sources.values()))
    for problem in reader.unreadable:
        tell(f"Skipped: {problem}")
    recordings = recordings_of(reader.stretches)
    if not (replayed := to_replay(recordings, most)):
        return None
    commits, links = past.commits(past.mainline[-LATEST_COMMITS:]), past.links()
    memory_then, worktrees, marks = ReplayMemory(past, "sessions"), past.git.worktrees(), []
    with progress_bar("Replaying sessions", len(replayed)) as advance:
        for batch in in_rounds(replayed, rounds):
            now = batch[0].start
            ended = {each.session: each.stretches for each in recordings if each.end < now}
            made = {commit.id for commit in commits.values() if commit.at < now}
            mainline = [each for each in past.mainline if each in made]
            others = [*branches_of(mainline, commits), *(link.commit for link in links if link.session in ended)]
            earlier = Earlier([stretch for stretches in ended.values() for stretch in stretches])
            with memory_then.taught(mainline, made.intersection(others), ended) as section_file:
                for recording in batch:
                    own = [commits[e.commit] for e in links if e.session == recording.session and e.commit in commits]
                    if base := _base_of(recording, own, past):
                        source, tree = sources[recording.session], GitTree(past.checkout.root, base)
                        roots = Roots([source.root, *worktrees])
                        marks.append(_replay(source, past.checkout, roots, tree, section_file, earlier))
                    advance(1)
    return session_figures(marks) if marks else None


def _replay(
    source: Source, checkout: Checkout, roots: Roots, tree: GitTree, section_file: SectionFile, earlier: Earlier
) -> SessionMarks:
    files = SessionFiles(checkout.root, text=lambda path: tree.text(checkout.relative(path) or ""))
    instructions = agents.load(opening_of(source.transcript).agent).instructions(files, {})
    stage = Stage(section_file, tree, roots, "\n".join(instructions.values()))
    return mark_session(list(play(transcripts.read(source.transcript), stage)), tree.paths, roots, earlier)


def _base_of(recording: Recording, made: Sequence[Commit], past: ObservedPast) -> str:
    """Return the last commit before the session began, on the branch that its work went to or else the main line."""
    tips = [commit.parents[0] for commit in sorted(made, key=lambda commit: commit.at) if commit.parents]
    tip, before = [*tips, past.mainline[-1]][0], f"--min-age={int(recording.start)}"
    return "".join(lines(past.checkout.root, "rev-list", "--first-parent", "--max-count=1", before, tip, "--"))


def _sources_in(folder: Path, past: ObservedPast) -> list[Source]:
    """Return this repository's transcripts in the folder, oldest first and originals before their forks.

    A transcript from another machine is assumed to be this repository's.
    """
    found = []
    for path in folder.rglob("*.json*"):
        if "subagents" in path.relative_to(folder).parts or path.name.startswith("agent-"):
            continue
        try:
            opened = opening_of(path)
        except (SingularityError, OSError):
            continue
        own = find_checkout(opened.cwd) if opened.cwd else None
        if not own or is_clone_of(past.subject, own):
            found.append((opened.at, path.stat().st_size, path))
    if not found:
        raise SingularityError(f"{folder} holds no transcript of this repository.")
    return [source_of(path, past.checkout) for _, _, path in sorted(found)]
