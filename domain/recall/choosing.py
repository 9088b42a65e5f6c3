"""Which files a task is pointed to, and how surely. It needs no repository, so the gate replays exactly this."""

from __future__ import annotations

from singularity.domain.recall.leads import MOST_LEADS, guess_files
from singularity.domain.recall.paths import paths_named
from singularity.domain.recall.picking import Picker
from singularity.domain.recall.signals import Signals
from singularity.domain.recall.task import Task
from singularity.domain.spelling import fill
from singularity.domain.words import stem, terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence, Set

    from singularity.domain.memory.ranking import Ranking
    from singularity.domain.recall.index import Index
    from singularity.domain.recall.picking import Pick
    from singularity.domain.workflows.workflow import Step, Workflow

PLAN = 600  # characters; a longer task is a plan, and already knows the files that it names
LIKELY_STEP = 0.45  # an optional step that is less likely is named, without lines
CONDITION_MET = 0.8
SURE_BESIDE_CREATION = 0.7  # a workflow that creates files says nearly all there is to say
FEWEST_RECORDS_FOR_LEADS = 3


class Lead:
    def __init__(self, path: str, confidence: float, signals: Signals, file: int) -> None:
        self.path, self.confidence, self.signals, self.file = path, confidence, signals, file


class Choice:
    def __init__(
        self,
        task: Task,
        workflows: Sequence[Workflow],
        index: Index,
        ranking: Ranking,
        paths: Set[str],
        by: str = "cues",
    ) -> None:
        self._task = task
        named = paths_named(task.wanted, paths)
        self.given = named if len(task.text) > PLAN else set()
        self.picks, left_over = Picker(workflows, paths, by).pick(task)
        self.signals = Signals(index, task, named - self.given)
        self._chances: dict[str, float] = {}
        leads: dict[str, Lead] = {}
        around, items = task.items()
        # A plan's items are the steps of one change. Those of a short list are changes of their own.
        parts = [Task(f"{around}\n{item}") for item in left_over] if items and not self.given else []
        for signals in [Signals(index, part, named & paths_named(part.wanted, paths)) for part in parts] or [
            self.signals
        ]:
            guesses = guess_files(index, signals, ranking, paths, self.given)
            self._chances |= {guess.path: guess.chance for guess in guesses}
            for guess in (
                guesses[:MOST_LEADS] if signals.has_clue and len(index.changed) >= FEWEST_RECORDS_FOR_LEADS else ()
            ):
                if guess.chance >= self._bar(ranking) and guess.chance > getattr(
                    leads.get(guess.path), "confidence", 0
                ):
                    leads[guess.path] = Lead(guess.path, guess.chance, signals, guess.file)
        covered = {path for pick in self.picks for step in pick.workflow.steps for path in paths_of(step, pick)}
        self.leads = sorted(
            (lead for lead in leads.values() if lead.path not in covered), key=lambda lead: -lead.confidence
        )
        del self.leads[MOST_LEADS:]

    def confidence(self, pick: Pick, step: Step, path: str) -> float:
        """That the task edits the step's file: what the workflow says, checked against what the leads say."""
        if step.condition and stem(step.condition) in terms(self._task.affirmed):
            return max(CONDITION_MET * pick.certainty, pick.certainty * step.share)
        by_workflow = min(pick.certainty * step.share / _mean_share(pick.workflow), step.share, pick.certainty)
        if _creates(pick) or path not in self._chances:
            return by_workflow
        return max(by_workflow, self._chances[path]) if step.required else (by_workflow + self._chances[path]) / 2

    def is_shown(self, pick: Pick, step: Step, path: str) -> bool:
        return step.required or self.confidence(pick, step, path) >= LIKELY_STEP

    def _bar(self, ranking: Ranking) -> float:
        return SURE_BESIDE_CREATION if any(map(_creates, self.picks)) else ranking.threshold


def paths_of(step: Step, pick: Pick) -> Mapping[str, list[dict[str, str]]]:
    """The step's file for each of the pick's items, with the values of the items that share it."""
    paths: dict[str, list[dict[str, str]]] = {}
    for _, values in pick.uses:
        paths.setdefault(fill(step.path, values), []).append(values)
    return paths


def _creates(pick: Pick) -> bool:
    return any(step.required and step.action == "create" for step in pick.workflow.steps)


def _mean_share(workflow: Workflow) -> float:
    """A cue's precision already allows for the required steps that are sometimes left out."""
    shares = [step.share for step in workflow.steps if step.required]
    return sum(shares) / len(shares) if shares else 1.0
