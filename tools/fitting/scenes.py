"""A repository's past as scenes: what memory could have known at one time, and the tasks that came next."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fitting.sources import Source, write_transcripts
from singularity.adapters import transcripts
from singularity.adapters.git.backtest_truth import answer_of
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.git.history import GitHistory, open_objects
from singularity.adapters.git.process import lines
from singularity.adapters.git.tree import GitTree
from singularity.adapters.home.home import Home
from singularity.cli.backtest.past import ObservedPast
from singularity.cli.output import TERMINAL
from singularity.cli.services.find_sessions import opening_of, source_of
from singularity.cli.services.observe_sessions import Sessions
from singularity.cli.wiring import open_store
from singularity.domain.evaluation.backtest.marking import Span
from singularity.domain.evaluation.backtest.playback import Beat, Stage, moment_of, play
from singularity.domain.evaluation.backtest.recordings import recordings_of
from singularity.domain.evaluation.backtest.sessions import files_named_in
from singularity.domain.evaluation.backtest.tasks import MOST_FILES, branches_of, in_rounds, past_tasks
from singularity.domain.leads.next_files import Outset, SoFar
from singularity.domain.live.conversation import LOOKS_WEIGHED
from singularity.domain.live.looks import look_of
from singularity.domain.live.prompts import task_in, why_no_task
from singularity.domain.records.evidence import Evidence
from singularity.domain.sessions.roots import Roots
from singularity.domain.sessions.transcript import Call, Prompt
from singularity.domain.text.prompts import typed_text
from singularity.projections.records import evidence_of

HISTORY = 1500  # commits of the main line, up to the pinned one
SCENES = 14  # in each repository, spread over that history, so that young memories are among them
COMMITS_IN_A_SCENE = 25  # memory does not learn between them
FIRST_LESSONS = 10  # tasks or sessions that are only learned from


class PastLook(NamedTuple):
    """One of a task's first look-ups, with those before it."""

    so_far: SoFar  # without its outset, which depends on the weights
    edited: tuple[str, ...]
    met: frozenset[str]  # files that had been named anywhere in the session
    needed: frozenset[str]  # that it went on to read or edit


class Question(NamedTuple):
    """A past task, and its answer."""

    text: str
    base: str  # the commit that the work began on
    needed: frozenset[str]  # the files that were edited; an agent also needs those that it reads
    aside: frozenset[str]  # files that are neither right nor wrong
    spans: Mapping[str, Sequence[Span]] = {}  # the edited lines, which only a commit tells
    edited_before: tuple[str, ...] = ()  # in its session
    is_later: bool = False  # its session has had a task before
    needed_later: frozenset[str] = frozenset()  # under the later tasks of its session
    looks: tuple[PastLook, ...] = ()
    written: frozenset[str] = frozenset()  # the files that its agent edited or created


class Scene(NamedTuple):
    evidence: Evidence
    questions: Sequence[Question]


def scenes_of(source: Source, root: str) -> list[Scene]:
    """Return the scenes of the repository at `root`, oldest first."""
    with observed(source, root) as past, TemporaryDirectory(prefix="fit-priors-") as folder:
        if source.transcripts:
            return list(_of_sessions(past, write_transcripts(source, root, Path(folder))))
        return list(_of_commits(past))


@contextmanager
def observed(source: Source, root: str) -> Iterator[ObservedPast]:
    """Yield the past of the repository at `root`, in a throwaway home."""
    checkout = Checkout(root, f"{root}/.git")
    with (
        TemporaryDirectory(prefix="fit-priors-") as folder,
        open_store(Home(f"{folder}/home"), TERMINAL) as store,
        closing(GitHistory(checkout)) as git,
    ):
        yield ObservedPast(store, checkout, git, source.commit)


def _of_commits(past: ObservedPast) -> Iterator[Scene]:
    mainline = past.mainline[-HISTORY:]
    commits = past.commits(mainline)
    tasks = [task for task in past_tasks(mainline, commits, MOST_FILES) if not why_no_task(task.commit.subject)]
    with closing(open_objects(past.checkout)) as objects:
        for batch in in_rounds(tasks[FIRST_LESSONS:], SCENES):
            questions = []
            for commit, _ in batch[:COMMITS_IN_A_SCENE]:
                edits, _, aside = answer_of(objects, commit.id)
                questions.append(Question(commit.subject, commit.parents[0], frozenset(edits), aside, edits))
            known = mainline[: batch[0].known]
            yield Scene(evidence_from(past, {*known, *branches_of(known, commits)}, ()), questions)


def _of_sessions(past: ObservedPast, paths: Sequence[Path]) -> Iterator[Scene]:
    originals_first = sorted(paths, key=lambda path: (opening_of(path).at, path.stat().st_size))
    sources = {opening_of(path).session: source_of(path, past.checkout) for path in originals_first}
    reader = Sessions(past.subject, past.checkout, past.git)
    reader.take_in(list(sources.values()))
    recordings = recordings_of(reader.stretches)
    commits, links = past.commits(past.mainline[-HISTORY:]), past.links()
    pinned = set(lines(past.checkout.root, "rev-list", "HEAD"))  # one clone has more branches than another

    def questions_in(session: str, start: float) -> Iterator[Question]:
        own = [commits[link.commit] for link in links if link.session == session and link.commit in pinned]
        tip = min(own, key=lambda commit: commit.at).id if own else "HEAD"
        for base in lines(past.checkout.root, "rev-list", "--first-parent", "-1", f"--min-age={int(start)}", tip, "--"):
            transcript, top = sources[session]
            yield from _prompts(transcript, Stage(None, GitTree(past.checkout.root, base), Roots([top]), ""), base)

    for batch in in_rounds([each for each in recordings[FIRST_LESSONS:] if each.is_whole], SCENES):
        now = batch[0].start
        ended = {each.session for each in recordings if each.end < now}
        made = {commit.id for commit in commits.values() if commit.at < now and commit.id in pinned}
        known = [commit for commit in past.mainline if commit in made]
        others = made.intersection([*branches_of(known, commits), *(e.commit for e in links if e.session in ended)])
        questions = [question for each in batch for question in questions_in(each.session, each.start)]
        yield Scene(evidence_from(past, {*known, *others}, ended), questions)


def _prompts(transcript: Path, stage: Stage, base: str) -> list[Question]:
    """Return the session's tasks. Each needs the files that were read or edited before the next one came."""
    questions: list[Question] = []
    edited: dict[str, None] = {}
    met: set[str] = set()  # the agent knows of these, so naming one again is neither right nor wrong
    beats = list(play(transcripts.read(transcript), stage))
    looks = _looks_in(beats, stage)
    for at, beat in enumerate(beats):
        prompt = typed_text(beat.entry.text) if isinstance(beat.entry, Prompt) else ""
        if prompt and (task := task_in(prompt, stage)[0]):
            question = Question(task, base, frozenset(), frozenset(met), {}, tuple(edited), bool(questions))
            questions.append(question._replace(looks=tuple(looks[at])))
        used = {beat.read, *beat.edited} - {""}
        if questions and used:
            last = questions[-1]
            questions[-1] = last._replace(needed=last.needed | (used - met), written=last.written.union(beat.edited))
        met |= used
        edited |= dict.fromkeys(beat.edited)
    return [question._replace(needed_later=frozenset(met) - question.aside - question.needed) for question in questions]


def _looks_in(beats: Sequence[Beat], stage: Stage) -> dict[int, list[PastLook]]:
    """Return the main agent's first look-ups after each prompt, by the prompt's position."""
    found: dict[int, list[PastLook]] = defaultdict(list)
    prompt, so_far, met, edited = 0, SoFar(Outset(), [], [], 0), set[str](), dict[str, None]()
    for at, (entry, _, _, written, read) in enumerate(beats):
        output = entry.output if isinstance(entry, Call) else ""
        met |= {read, *written} | files_named_in(f"{entry.text}\n{output}", stage.tree().paths, stage.roots)
        edited |= dict.fromkeys(written)
        if isinstance(entry, Prompt):
            prompt, so_far = at, SoFar(Outset(), [], [], 0)
        moment = moment_of(entry)
        if not (moment and moment.call) or moment.subagent or so_far.looks >= LOOKS_WEIGHED:
            continue
        if any(look := look_of(moment.call, moment.cwd, stage.relative)):
            so_far = SoFar(Outset(), [*so_far.read, *look.read], [*so_far.patterns, *look.patterns], so_far.looks + 1)
            needed = frozenset(path for later in beats[at + 1 :] for path in (later.read, *later.edited))
            found[prompt].append(PastLook(so_far, tuple(edited), frozenset(met), needed))
    return found


def evidence_from(past: ObservedPast, commits: Container[str], sessions: Container[str]) -> Evidence:
    history, shown = past.subject.history, set(past.events(commits, sessions))
    ids = [name for name, event in history.observations.items() if event in shown]
    return evidence_of(history, past.subject.store.blobs, ids)
