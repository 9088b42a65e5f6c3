"""Which files a task is pointed to, and how surely. It needs no repository, so the gate replays exactly this."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from singularity.domain.leads.blend import Opinions
from singularity.domain.leads.guesser import Guesser
from singularity.domain.leads.guesses import Guess
from singularity.domain.leads.signals import Signals
from singularity.domain.leads.tuning import FEWEST_RECORDS_FOR_LEADS, MOST_LEADS, OFTEN_ENOUGH, YOUNG
from singularity.domain.picking.cues import Pick, Picker
from singularity.domain.picking.evidence import Weighed, Weigher
from singularity.domain.picking.tuning import (
    BESIDE_A_PLAN,
    BY_CODE_TOO,
    CONDITION_MET,
    FOR_A_PROMPT,
    FULL_LIST,
    LIKELY_STEP,
    LISTED_AT_TIMES,
    MOST_FOR_A_PROMPT,
    POOR_GUIDE,
    SURE,
    USUAL_STEP,
    WITHOUT_CODE,
)
from singularity.domain.text.file_kinds import PROGRAMS, is_test, kind_of
from singularity.domain.text.others_files import is_changelog
from singularity.domain.text.paths import file_name, fixed_folder, paths_named
from singularity.domain.text.spelling import fill, occurs
from singularity.domain.text.task import Task
from singularity.domain.text.words import split, stem, terms

if TYPE_CHECKING:
    from singularity.domain.memory.ranking import Ranking
    from singularity.domain.memory.workflow import Place, Step, Workflow


SERIAL = 4  # digits that begin the name of a file which is written once, such as a migration


class Lead(NamedTuple):
    path: str
    confidence: float
    signals: Signals


class Choice:
    """The workflows and leads that one task gets, and why others were passed over."""

    def __init__(
        self,
        task: Task,
        workflows: Sequence[Workflow],
        guesser: Guesser,
        by: str = "cues",
        weigher: Weigher | None = None,
        *,
        picks: Sequence[Pick] | None = None,
        least: float = 0.0,
        with_leads: bool = True,
        suspects: Callable[[], Mapping[str, float]] = dict,
    ) -> None:
        """Choose for the task, leaving out leads with a chance below `least`.

        `picks` replaces the Picker's choice; an empty sequence says that no workflow fits. `suspects` reads the code
        for the task, and is called only if no workflow does.
        """
        self.task, self._guesser, situation = task, guesser, guesser.situation
        picker = Picker(workflows, situation.paths, "words" if by == "words" else "cues")
        self.picks, left_over = picker.pick(task) if picks is None else _as_given(picks, task)
        self.passed_over = picker.passed_over  # why, by a workflow's id or a file's path
        self.weighed: list[Weighed] | None = None  # unless the evidence picks
        if weigher and by == "evidence" and picks is None:
            self.weighed = weigher.weigh(workflows, self.picks)
            found = weigher.picks(self.weighed, self.picks)
            found = [pick for pick in found if not self._is_outdone(pick, weigher, suspects)]
            self.picks, left_over = _as_given(found, task)
        self.picks = [weigher.with_example(pick) if weigher else pick for pick in self.picks]
        self.given = set(paths_named(task.wanted, situation.paths)[0] if task.is_plan else ()) - {*situation.edited}
        for pick in list(self.picks) if picks is None and self.given else ():
            if not (pick.workflow.blanks or pick.creates or pick.files & self.given):
                self.passed_over[pick.workflow.id] = "the plan names its files, and none of this workflow's"
                self.picks.remove(pick)
        is_covered = self.picks and not left_over
        self.bar = max(least, SURE if is_covered else bar_for(task, guesser.ranking))
        self.guesses: dict[str, Guess] = {}
        self.has_clue = False
        self.leads: list[Lead] = []
        if with_leads and not (is_covered and all(pick.adds_a_member for pick in self.picks)):
            parts = _parts_of(task, left_over)
            is_about_code = weigher and not weigher.reading.mood.is_upkeep  # tests and docs are never suspects
            read = suspects() if is_about_code and not self.picks and parts[0] is task else {}
            opinions = Opinions(read, weigher.files_named(workflows)) if read and weigher else None
            if opinions:  # the subject's own threshold is for history alone
                self.bar = max(least, FOR_A_PROMPT if guesser.ranking.threshold >= POOR_GUIDE else BY_CODE_TOO)
            self._keep([lead for part in parts for lead in self._likely(part, opinions)], workflows, weigher)

    def _likely(self, part: Task, opinions: Opinions | None) -> list[Lead]:
        """Note the guesses for a part of the task, and return those that are likely enough."""
        guesser, signals = self._guesser, self._guesser.signals(part)
        guesses, has_clue = guesser.blended(signals, opinions) if opinions else guesser.guesses(signals)
        self.guesses |= {g.path: g for g in guesses if g.chance >= self.guesses.get(g.path, g).chance}
        self.has_clue |= has_clue
        is_founded = has_clue and (opinions or len(guesser.index.changed) >= FEWEST_RECORDS_FOR_LEADS)
        sure = [*guesses[:1], *(g for g in guesses[1:] if not opinions or g.chance >= FOR_A_PROMPT)]
        likely = [Lead(g.path, g.chance, signals) for g in sure if is_founded and g.chance >= self.bar]
        stands_alone = any(_is_of_use_alone(lead) for lead in likely)
        return likely if stands_alone or not opinions else []

    def _keep(self, leads: Sequence[Lead], workflows: Sequence[Workflow], weigher: Weigher | None) -> None:
        """Keep the surest leads that are news, and note why the others are passed over."""
        covered = {path for pick in self.picks for step in pick.workflow.steps for path in paths_of(step, pick)}
        is_lookalike = _lookalikes(self.picks, workflows, len(self._guesser.index.changed))
        surest = {lead.path: lead for lead in sorted(leads, key=lambda lead: lead.confidence)}
        for lead in sorted(surest.values(), key=lambda lead: -lead.confidence):
            if lead.path in self.signals.given:
                self.passed_over[lead.path] = "the task names it already"
            elif lead.path in covered:
                self.passed_over[lead.path] = "a workflow covers it"
            elif is_lookalike(lead.path) and not self.signals.names_file(lead.path):
                self.passed_over[lead.path] = "it only looks like the files of a workflow's earlier changes"
            elif weigher and weigher.is_another_members(lead.path, workflows):
                self.passed_over[lead.path] = "it is a member's, and the task names one that is not there"
            elif len(self.leads) < MOST_LEADS:
                self.leads.append(lead)

    @property
    def signals(self) -> Signals:
        """Return what history says of the task. A bug report is answered without it."""
        return self._guesser.signals(self.task)

    def _is_outdone(self, pick: Pick, weigher: Weigher, suspects: Callable[[], Mapping[str, float]]) -> bool:
        """Return whether one other file is likelier than the family's workflow.

        History alone knows that for a task that is worded as its commits are. For a prompt the code is read too, if
        the workflow is only a guess, and unless the prompt points to that file as a model.
        """
        if pick.certainty >= (SURE if self.task.kind else LIKELY_STEP) or not pick.workflow.family:
            return False
        if self.task.kind:
            guesses, has_clue = self._guesser.guesses(self.signals)
        elif read := suspects():
            guesses, has_clue = self._guesser.blended(self.signals, Opinions(read, {}))
        else:
            return False
        own = {path for step in pick.workflow.steps for path in paths_of(step, pick)}
        if guesses and not self.task.kind and weigher.may_be_a_model(guesses[0].path, pick.workflow):
            return False
        least = pick.certainty if self.task.kind else FOR_A_PROMPT
        if has_clue and guesses and guesses[0].chance > least and guesses[0].path not in own:
            self.passed_over[pick.workflow.id] = "another file is likelier"
            return True
        return False

    def asks_for(self, step: Step, path: str) -> bool:
        """Return whether the task speaks of the step's file, as "in the user settings" does of `userSettings.ts`."""
        name = " ".join(split(file_name(path)))
        return " " in name and "{" not in step.path and occurs(name, self.task.affirmed)

    def confidence(self, pick: Pick, step: Step, path: str) -> float:
        """Return the chance that the task edits the step's file: the workflow's estimate, adjusted by the leads'."""
        if self.asks_for(step, path) or (step.condition and stem(step.condition) in terms(self.task.affirmed)):
            return max(CONDITION_MET * pick.certainty, pick.certainty * step.share)
        by_workflow = min(pick.certainty * step.share / _mean_share(pick.workflow), step.share, pick.certainty)
        if pick.creates or not (guess := self.guesses.get(path)):
            return by_workflow
        return max(by_workflow, guess.chance) if step.required else (by_workflow + guess.chance) / 2

    def is_shown(self, pick: Pick, step: Step, path: str) -> bool:
        family = pick.workflow.family
        is_due = step.required and not (family and family.extends and step is not pick.workflow.steps[0])
        is_usual = pick.adds_a_member and step.share >= USUAL_STEP
        is_a_full_list = step.share >= LISTED_AT_TIMES and any(map(has_nearly_all, step.places))
        return (
            is_due
            or is_usual
            or (pick.adds_a_member and is_a_full_list and pick.certainty >= LIKELY_STEP)
            or self.confidence(pick, step, path) >= LIKELY_STEP
        )


def paths_of(step: Step, pick: Pick) -> Mapping[str, list[dict[str, str]]]:
    """Return the step's file for each of the pick's items, with the values of the items that share it."""
    paths: dict[str, list[dict[str, str]]] = {}
    for _, values in pick.uses:
        paths.setdefault(fill(step.path, values), []).append(values)
    return paths


def _is_of_use_alone(lead: Lead) -> bool:
    """Return whether the lead is code, or so likely that it may be all of the task. A changelog must be asked for."""
    if is_changelog(lead.path):
        return lead.signals.names_file(lead.path)
    return lead.confidence >= WITHOUT_CODE or (kind_of(lead.path) in PROGRAMS and not is_test(lead.path))


def _parts_of(task: Task, left_over: Sequence[str]) -> list[Task]:
    """Return what gets leads of its own: each item that no workflow covers, the lines around a paste, or the whole."""
    if task.lines_around_a_paste:
        return [task, *map(Task, task.lines_around_a_paste)]
    around, items = task.items()
    return [Task(f"{around}\n{item}") for item in left_over if items and not task.is_plan] or [task]


def _lookalikes(picks: Sequence[Pick], workflows: Sequence[Workflow], records: int) -> Callable[[str], bool]:
    """Return a test for paths that only look relevant to the task. `records` is the number of records in memory."""
    created = (step.path for pick in picks for step in pick.workflow.steps if step.action == "create")
    siblings = tuple(filter(None, map(fixed_folder, created)))
    # In a young history, all that is known of a registry is the workflow which this task's words did not select.
    registries = {
        step.path
        for workflow in (workflows if records < YOUNG else ())
        if any(cue.selects for cue in workflow.cues) and any(step.action == "create" for step in workflow.steps)
        for step in workflow.steps
        if step.required
    }
    return lambda path: path in registries or path.startswith(siblings) or path.rpartition("/")[2][:SERIAL].isdigit()


def bar_for(task: Task, ranking: Ranking) -> float:
    """Return the chance that a lead needs for this task.

    The subject's own threshold was learned from its commits, so for a prompt it moves the bar only a little. Where it
    is high, history is a poor guide: a plan's author knows better, and a lead at the threshold is mostly wrong.
    """
    if task.is_plan:
        return SURE if ranking.threshold >= MOST_FOR_A_PROMPT else BESIDE_A_PLAN
    if task.is_spoken:
        return min(max(ranking.threshold, FOR_A_PROMPT), MOST_FOR_A_PROMPT)
    return max(ranking.threshold, OFTEN_ENOUGH) if ranking.threshold >= POOR_GUIDE else ranking.threshold


def _as_given(picks: Sequence[Pick], task: Task) -> tuple[list[Pick], list[str]]:
    """Return the picks, and the items that none covers."""
    covered = {item for pick in picks for item, _ in pick.uses}
    items = task.items()[1] or ([] if picks else [task.text])
    return list(picks), [item for item in items if item not in covered]


def has_nearly_all(place: Place) -> bool:
    """Return whether the place is a list of nearly all members. A new one belongs there, though authors forget it."""
    return place.lead is not None and place.count >= FULL_LIST * place.of


def _mean_share(workflow: Workflow) -> float:
    """Return the mean share of the required steps.

    A cue's precision already allows for their being left out at times.
    """
    shares = [step.share for step in workflow.steps if step.required]
    return sum(shares) / len(shares) if shares else 1.0
