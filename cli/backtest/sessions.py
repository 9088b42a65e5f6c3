"""Replaying sessions, each on the commit that it began on, with what had ended or been committed before it."""

from collections.abc import Sequence
from math import inf
from pathlib import Path

from singularity.adapters import agents, transcripts
from singularity.adapters.git.checkout import Checkout, find_checkout
from singularity.adapters.git.process import lines
from singularity.adapters.git.tree import GitTree
from singularity.adapters.hooks.instructions import SessionFiles
from singularity.cli.backtest.past import ObservedPast, ReplayMemory
from singularity.cli.output import progress_bar, tell
from singularity.cli.services.find_sessions import Source, is_clone_of, opening_of, source_of
from singularity.cli.services.learn import LATEST_COMMITS
from singularity.cli.services.observe_sessions import Sessions
from singularity.domain.base.errors import SingularityError
from singularity.domain.base.section_file import SectionFile
from singularity.domain.commits.commit import Commit
from singularity.domain.evaluation.backtest.earlier import Earlier
from singularity.domain.evaluation.backtest.playback import Stage, play
from singularity.domain.evaluation.backtest.recordings import Recording, recordings_of, to_replay
from singularity.domain.evaluation.backtest.result import SessionReplay
from singularity.domain.evaluation.backtest.sessions import SessionMarks, mark_session, session_figures
from singularity.domain.evaluation.backtest.tasks import branches_of, in_rounds
from singularity.domain.sessions.roots import Roots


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
