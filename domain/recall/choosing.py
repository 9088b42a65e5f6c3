"""Which files a task is pointed to, and how surely. It needs no repository, so the gate replays exactly this."""

from __future__ import annotations

from singularity.domain.recall.leads import MOST_LEADS, guess_files
from singularity.domain.recall.picking import Pick, Picker
from singularity.domain.recall.signals import Signals
from singularity.domain.recall.task import Task
from singularity.domain.spelling import fill
from singularity.domain.words import stem, terms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence

    from singularity.domain.memory.ranking import Ranking
    from singularity.domain.recall.index import Index
    from singularity.domain.recall.mentions import Mentions
    from singularity.domain.recall.situation import Situation
    from singularity.domain.workflows.workflow import Step, Workflow

LIKELY_STEP = 0.4  # an optional step that is less likely is named, without lines
CONDITION_MET = 0.8
SURE = 0.7  # what a lead must be beside a workflow, which says nearly all there is to say
BESIDE_A_PLAN, FOR_A_PROMPT = 0.5, 0.4
FEWEST_RECORDS_FOR_LEADS = 3


class Lead:
    def __init__(self, path: str, confidence: float, signals: Signals) -> None:
        self.path, self.confidence, self.signals = path, confidence, signals


class Choice:
    def __init__(
        self,
        task: Task,
        situation: Situation,
        workflows: Sequence[Workflow],
        index: Index,
        ranking: Ranking,
        by: str = "cues",
        *,
        picks: Sequence[Pick] | None = None,
        signals: Signals | None = None,
        mentions: Callable[[Signals], Mentions] | None = None,
    ) -> None:
        """`picks` replaces the Picker's choice; an empty one says that no workflow fits.

        `signals` are the task's, if they are at hand. `mentions` looks a task up in today's code.
        """
        self.task = task
        if picks is None:
            self.picks, left_over = Picker(workflows, situation.paths, by).pick(task)
        else:
            self.picks, left_over = _as_given(picks, task)
        self.signals = signals or Signals(index, task, situation)
        self.given = set(self.signals.given).difference(situation.edited)
        if picks is None and self.given:  # a plan that names its files, and none of these, is about something else
            self.picks = [
                pick for pick in self.picks if pick.workflow.blanks or pick.creates or pick.files & self.given
            ]
        around, items = task.items()
        parts = [Task(f"{around}\n{item}") for item in left_over] if items and not task.is_plan else []
        bar = SURE if self.picks and not left_over else _bar_for(task, ranking, in_code=bool(mentions))
        covered = {path for pick in self.picks for step in pick.workflow.steps for path in paths_of(step, pick)}
        self._chances: dict[str, float] = {}
        leads: list[Lead] = []
        for each in [Signals(index, part, situation) for part in parts] or [self.signals]:
            in_code = mentions(each) if mentions else None
            guesses = guess_files(index, each, ranking, situation.paths, in_code)
            self._chances |= {guess.path: guess.chance for guess in guesses}
            has_clue = each.has_clue or (in_code and in_code.has_clue)
            if has_clue and len(index.changed) >= FEWEST_RECORDS_FOR_LEADS:
                leads += [Lead(g.path, g.chance, each) for g in guesses if g.chance >= bar and g.path not in covered]
        surest = {lead.path: lead for lead in sorted(leads, key=lambda lead: lead.confidence)}
        self.leads = sorted(surest.values(), key=lambda lead: -lead.confidence)[:MOST_LEADS]

    def confidence(self, pick: Pick, step: Step, path: str) -> float:
        """That the task edits the step's file: what the workflow says, checked against what the leads say."""
        if step.condition and stem(step.condition) in terms(self.task.affirmed):
            return max(CONDITION_MET * pick.certainty, pick.certainty * step.share)
        by_workflow = min(pick.certainty * step.share / _mean_share(pick.workflow), step.share, pick.certainty)
        if pick.creates or path not in self._chances:
            return by_workflow
        return max(by_workflow, self._chances[path]) if step.required else (by_workflow + self._chances[path]) / 2

    def is_shown(self, pick: Pick, step: Step, path: str) -> bool:
        return step.required or self.confidence(pick, step, path) >= LIKELY_STEP


def paths_of(step: Step, pick: Pick) -> Mapping[str, list[dict[str, str]]]:
    """The step's file for each of the pick's items, with the values of the items that share it."""
    paths: dict[str, list[dict[str, str]]] = {}
    for _, values in pick.uses:
        paths.setdefault(fill(step.path, values), []).append(values)
    return paths


def _bar_for(task: Task, ranking: Ranking, *, in_code: bool) -> float:
    """The subject's own threshold was learned from its commits: for a prompt it may raise the bar, not lower it."""
    if task.is_plan:
        return BESIDE_A_PLAN if in_code else SURE
    return max(ranking.threshold, FOR_A_PROMPT) if in_code and task.is_spoken else ranking.threshold


def _as_given(picks: Sequence[Pick], task: Task) -> tuple[list[Pick], list[str]]:
    """Copies, because a hand-over strikes out the uses that it has told; and the items that no pick covers."""
    covered = {item for pick in picks for item, _ in pick.uses}
    items = task.items()[1] or ([] if picks else [task.text])
    copies = [Pick(pick.workflow, pick.certainty, list(pick.uses)) for pick in picks]
    return copies, [item for item in items if item not in covered]


def _mean_share(workflow: Workflow) -> float:
    """A cue's precision already allows for the required steps that are sometimes left out."""
    shares = [step.share for step in workflow.steps if step.required]
    return sum(shares) / len(shares) if shares else 1.0
