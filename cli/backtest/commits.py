"""Replaying commits: each one's subject is the task, its parent the work tree, and its diff the answer."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing

import msgspec

from singularity.adapters.git.backtest_truth import answer_of
from singularity.adapters.git.history import open_objects
from singularity.adapters.git.port import Objects
from singularity.adapters.git.tree import GitTree
from singularity.cli.backtest.past import ObservedPast, ReplayMemory
from singularity.cli.output import progress_bar
from singularity.cli.services.learn import LATEST_COMMITS
from singularity.domain.base.section_file import SectionFile
from singularity.domain.commits.commit import Commit
from singularity.domain.evaluation.backtest.baseline import ClosestRun
from singularity.domain.evaluation.backtest.figures import Trial, commit_figures
from singularity.domain.evaluation.backtest.marking import mark, offers, repeated
from singularity.domain.evaluation.backtest.result import CommitReplay
from singularity.domain.evaluation.backtest.tasks import (
    MOST_FILES,
    MOST_FILES_IF_CHOSEN,
    PastTask,
    branches_of,
    chosen,
    in_rounds,
    past_tasks,
)
from singularity.domain.handover.size_limit import places_in
from singularity.domain.live.new_session import NewSession
from singularity.domain.memory.logged_handover import LoggedPlace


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
        reply = NewSession(section_file, GitTree(root, commit.parents[0])).reply_to(commit.subject)
        text, sections = reply.text, reply.sections
        places = msgspec.convert(places_in(sections), list[LoggedPlace])
        position = closest.to(commit.subject)
        repeat = [] if position is None else repeated(answer_of(objects, earlier[position].id))
        answer = answer_of(objects, commit.id)
        yield Trial(
            at=commit.at,
            memory=mark(places, text, answer),
            baseline=mark(repeat, "", answer),
            workflows={section.workflow: names[section.workflow] for section in sections if section.workflow},
            offers=offers(places, answer),
        )
