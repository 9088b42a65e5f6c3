"""The hand-over for a task: its workflows at today's lines, then leads, then how the work is proved."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from singularity.domain.base.keys import MAY_ADD, TASK_KEY, file_key
from singularity.domain.handover import rendering
from singularity.domain.handover.closing_check import closing_check
from singularity.domain.handover.generated_files import GeneratedFiles
from singularity.domain.handover.locations import Locator
from singularity.domain.handover.methods import METHOD_KEY, method_for, method_section
from singularity.domain.handover.read_steps import reading
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.report_leads import ReportLeads
from singularity.domain.handover.size_limit import Part, Section, notes
from singularity.domain.handover.steps import PlacedStep, parts_of
from singularity.domain.handover.trace import Trace
from singularity.domain.handover.tree_lookup import Tree, TreeLookup
from singularity.domain.handover.tuning import A_GUESS, AN_ASIDE, ROOM, SURE, USUAL_EDGE
from singularity.domain.leads.code_signals import CodeSignals
from singularity.domain.leads.guesser import Guesser
from singularity.domain.leads.recent_work import RecentWork
from singularity.domain.leads.tuning import LATEST_COMMITS
from singularity.domain.picking.cues import Pick
from singularity.domain.picking.evidence import Weigher
from singularity.domain.picking.selection import Choice, has_nearly_all, paths_of
from singularity.domain.picking.tree_words import TreeWords
from singularity.domain.text.paths import folder_of, has_a_home
from singularity.domain.text.spelling import spellings
from singularity.domain.text.task import Task

if TYPE_CHECKING:
    from singularity.domain.handover.examples import Example
    from singularity.domain.memory.workflow import Step, Workflow


def hand_over(
    text: str,
    recall_file: RecallFile,
    tree: Tree,
    *,
    by: str = "evidence",
    picks: Sequence[Pick] | None = None,
    said: Container[str] = (),
    edited: Sequence[str] = (),
    done: Container[str] = (),
    least: float = 0.0,
    in_time: Callable[[], bool] = lambda: True,
    trace: Trace | None = None,
) -> list[Section]:
    """Return the sections of a task's hand-over, without what has been `said` or leads below `least` confidence.

    The steps for files that are `done` are left out. If time runs out, return what is ready.
    """
    guesser = guesser_for(recall_file, tree, edited, is_later=TASK_KEY in said)
    methods = [each for each in recall_file.workflows if each.method]
    workflows = [each for each in recall_file.workflows if not each.method]
    picks = picks and [pick for pick in picks if not pick.workflow.method]  # its own cues pick a method
    task, today = Task(text), TreeLookup(tree, recall_file.last_commit)
    weigher = Weigher(task, TreeWords(task, recall_file.lexicon, recall_file.index), tree.paths)
    # Once the agent has edited, what it has in hand says more than a report's words.
    generated = GeneratedFiles(recall_file, recall_file.workflows)
    may_be_read = recall_file.lexicon and not edited and least < 1
    report = ReportLeads(task, recall_file, tree, today, generated) if may_be_read else None
    is_a_report = bool(report and report.is_laid_out)
    choose = partial(Choice, task, guesser=guesser, by=by, weigher=weigher, least=least, with_leads=not is_a_report)
    if report and not (task.kind or task.is_plan) and in_time():
        choose = partial(choose, suspects=report.chances)
    choice = choose(workflows, picks=picks)
    # A workflow whose places are not in this tree must not crowd out leads or another workflow.
    while absent := [each.workflow.id for each in choice.picks if not _has_places(each, tree, today)]:
        reasons = choice.passed_over | dict.fromkeys(absent, "its places are not in this tree")
        workflows = [each for each in workflows if each.id not in absent]
        picks = picks and [pick for pick in picks if pick.workflow.id not in absent]
        choice = choose(workflows, picks=picks)
        choice.passed_over |= reasons
    writer = _Writer(choice, recall_file, tree, today, generated, said, done, in_time)
    if trace:
        trace.choice, trace.recall_file = choice, recall_file
    sections = [section for pick in choice.picks if (section := writer.workflow(pick))]
    check_of = {pick.workflow.id: pick.workflow.check for pick in choice.picks}
    checks = [(check, spellings(v)) for each in sections if (check := check_of[each.workflow]) for v in each.values]
    if choice.weighed is not None and not (choice.picks or is_a_report) and in_time():
        from singularity.domain.handover.member_change import member_change  # a task has this or a workflow

        sections += writer.one_change(member_change(weigher.reading, recall_file, tree, today))
    leads = writer.leads(report)
    may_add = choice.weighed and not sections and weigher.may_add(choice.weighed, has_leads=bool(leads.parts))
    if report and is_a_report and not (choice.picks or sections) and in_time():
        leads = report.section(said, is_later=TASK_KEY in said)
        if trace:
            trace.suspects = report.suspects
    known = [(file_key(path), "") for path in sorted(choice.given)]  # so that no later hint names them
    proof = closing_check(sections, checks, recall_file, said)
    closing = notes([*proof, *known, *[(MAY_ADD, "")] * bool(may_add), (TASK_KEY, "")])
    return [*sections, leads, *writer.method(methods), closing]


def guesser_for(recall_file: RecallFile, tree: Tree, edited: Sequence[str], *, is_later: bool) -> Guesser:
    """Return what ranks files for a task, in a session that has `edited` these."""
    log = tree.log(LATEST_COMMITS)
    subjects, latest = [subject for subject, _ in log], [files for _, files in log]
    situation = RecentWork(tree.paths, latest, edited, subjects, is_later=is_later)
    mentions = partial(CodeSignals, recall_file.lexicon, tree.text) if recall_file.lexicon else None
    return Guesser(recall_file.index, recall_file.ranking, situation, mentions)


def _has_places(pick: Pick, tree: Tree, today: TreeLookup) -> bool:
    """Return whether the tree has a folder for what the workflow creates, or else a place that it edits."""
    steps = [step for step in pick.workflow.steps if step.required]
    if creations := [step.path for step in steps if step.action == "create"]:
        return any(has_a_home(path, tree.paths) for path in creations)
    files = [(path, step) for step in steps for path in paths_of(step, pick)]
    return any(path in tree.paths or today.file(path) for path, _ in files) or any(
        today.block(path, place.blocks) for path, step in files for place in step.places
    )


class _Writer:
    def __init__(
        self,
        choice: Choice,
        recall_file: RecallFile,
        tree: Tree,
        today: TreeLookup,
        generated: GeneratedFiles,
        said: Container[str],
        done: Container[str],
        in_time: Callable[[], bool],
    ) -> None:
        self._choice, self._recall_file, self._paths, self._today = choice, recall_file, tree.paths, today
        self._said, self._done, self._in_time = said, done, in_time
        self._locator = Locator(recall_file, today)
        self._placed: set[str] = set()
        self._generated = generated

    def workflow(self, pick: Pick) -> Section | None:
        from singularity.domain.handover.examples import Example  # most tasks get no workflow

        workflow = pick.workflow
        keys = [f"workflow:{workflow.id}:{sorted(values.items())}" for _, values in pick.uses]
        pick = pick._replace(uses=[use for use, key in zip(pick.uses, keys, strict=True) if key not in self._said])
        if not pick.uses or (not any(values for _, values in pick.uses) and f"workflow:{workflow.id}" in self._said):
            return None
        keys.append(f"workflow:{workflow.id}")
        example = Example(pick, self._paths, self._today, self._locator, self._choice.signals)
        placed: list[PlacedStep] = []
        seldom = []
        generated: dict[str, float] = {}
        # An agent that has begun has its own plan, and needs only what it must not leave out.
        for step in (step for step in workflow.steps if step.action != "read" and (step.required or not self._done)):
            paths = {example.path_for(step, path, uses[0]): uses for path, uses in paths_of(step, pick).items()}
            paths = {path: uses for path, uses in paths.items() if not (self._is_given(path) or path in self._done)}
            shown = {path: uses for path, uses in paths.items() if self._choice.is_shown(pick, step, path)}
            written = [path for path in paths if self._generated.writer_of(path)]
            generated |= {path: self._choice.confidence(pick, step, path) for path in written if path in shown}
            paths = {path: uses for path, uses in paths.items() if path not in written}
            shown = {path: uses for path, uses in shown.items() if path not in written}
            found = list(self._step(pick, step, shown, example)) if shown and self._in_time() else []
            unplaced = (path for path in paths if path not in shown or not (found or step.required))
            may_be_new = step.action == "create" and has_a_home(step.path, self._paths)
            seldom += [(step, path) for path in unplaced if path in self._paths or may_be_new]
            placed += found
        if not placed:
            return None
        share = min((pick.certainty - A_GUESS) / (SURE - A_GUESS), 1.0) / len(self._choice.picks)
        parts = parts_of(placed, int(ROOM * share))
        self._placed.update(location.path for each in placed for location in each.locations)
        generated |= self._snapshots(pick, placed)
        self._placed.update(generated)
        parts = [part._replace(keys=[*part.keys, *keys]) for part in (*self._readings(workflow), *parts)]
        if workflow.family and (locations := [each for part in parts for each in part.locations]):
            parts.append(Part(rendering.how_to_edit(locations), 2 * AN_ASIDE))
        parts += self._generated.parts(generated, with_sources=False)
        if seldom:
            parts.append(Part(rendering.seldom(seldom, has_nearly_all), AN_ASIDE, seldom=[path for _, path in seldom]))
        names = {each.id: each.name for each in self._recall_file.workflows}
        usual = (edge for edge in workflow.edges if edge.count >= USUAL_EDGE * edge.of and edge.to in names)
        parts += [Part(rendering.follow_up(names[edge.to], edge.count, edge.of), AN_ASIDE) for edge in usual]
        return Section(rendering.heading(pick), parts, "workflow", workflow.id, [values for _, values in pick.uses])

    def one_change(self, section: Section | None) -> list[Section]:
        """Return the section, unless it has no place. It takes the place of the leads."""
        by_hand = [part for part in section.parts if not self._is_generated(part)] if section else []
        if not section or not any(part.locations for part in by_hand):
            return []
        key = f"lines:{[(at.path, at.start) for part in by_hand for at in part.locations]}"
        self._choice.leads.clear()
        parts = [part._replace(keys=[*part.keys, key]) for part in by_hand if key not in self._said]
        return [section._replace(parts=parts)]

    def leads(self, report: ReportLeads | None) -> Section:
        """Return the leads. One whose code was read for the `report` is shown at its likeliest definition."""
        leads = [lead for lead in self._choice.leads if file_key(lead.path) not in self._said]
        leads = [lead for lead in leads if lead.path not in self._placed]
        generated = {lead.path: lead.confidence for lead in leads if self._generated.writer_of(lead.path)}
        leads = [lead for lead in leads if lead.path not in generated]
        parts: list[Part] = []
        for lead in (lead for lead in leads if self._in_time()):
            locations = self._locator.of_lead(lead, len(leads))
            if report and (quoted := report.parts_for(lead.path, lead.confidence, locations)):
                parts += quoted
            elif locations:
                text = rendering.lead(locations, lead.confidence)
                parts.append(Part(text, lead.confidence, [file_key(lead.path)], locations))
        return Section(rendering.LEADS, parts + self._generated.parts(generated, with_sources=True), "lead")

    def method(self, methods: Sequence[Workflow]) -> list[Section]:
        if METHOD_KEY in self._said or not self._in_time() or not (method := method_for(methods, self._choice)):
            return []
        return [method_section(method, self._choice, self._today, set(map(folder_of, self._paths)))]

    def _snapshots(self, pick: Pick, placed: Sequence[PlacedStep]) -> dict[str, float]:
        """Return the chance of each snapshot that the steps rewrite, unless the workflow's check names it."""
        named = pick.workflow.check.rewrites if pick.workflow.check else ()
        shares = self._generated.snapshots_after(at.path for each in placed for at in each.locations)
        return {path: pick.certainty * shares[path] for path in shares if path in self._paths and path not in named}

    def _readings(self, workflow: Workflow) -> Iterator[Part]:
        for step in workflow.steps:
            if step.action == "read" and not self._is_given(step.path) and self._in_time():
                yield from filter(None, [reading(step, self._today, numbered=True)])

    def _step(
        self, pick: Pick, step: Step, paths: Mapping[str, list[dict[str, str]]], example: Example
    ) -> Iterator[PlacedStep]:
        confidences = {path: self._choice.confidence(pick, step, path) for path in paths}
        if step.action == "create":
            if has_a_home(step.path, self._paths) and (missing := [path for path in paths if path not in self._paths]):
                yield PlacedStep(step, max(confidences.values()), new_files=missing, model=example.file_to_copy(step))
            return
        for path, uses in paths.items():
            if locations := example.locations(step, path, uses):
                yield PlacedStep(step, confidences[path], locations, is_asked_for=self._choice.asks_for(step, path))

    def _is_generated(self, part: Part) -> bool:
        return any(self._generated.writer_of(location.path) for location in part.locations)

    def _is_given(self, path: str) -> bool:
        """Return whether a plan names the file already. That may be a file which is still to be created."""
        task = self._choice.task
        return path in self._choice.given or (task.is_plan and path not in self._paths and path in task.text)
