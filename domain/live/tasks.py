"""What is said to a task, wherever it appears: a prompt, an approved proposal or plan, or a fetched issue."""

from collections.abc import Sequence, Set
from heapq import nlargest
from typing import Any

from singularity.domain.base.keys import TASK_KEY
from singularity.domain.handover.handover import hand_over
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.size_limit import Section, keys_in, notes
from singularity.domain.handover.trace import Trace
from singularity.domain.leads.suspects import Suspect
from singularity.domain.live.conversation import Conversation
from singularity.domain.live.named_code import named_code
from singularity.domain.live.surroundings import PromptSurroundings, Surroundings
from singularity.domain.live.users_words import added_steps
from singularity.domain.notes.pitfalls import opening_notes
from singularity.domain.picking.cues import Pick
from singularity.domain.picking.selection import Choice
from singularity.domain.text.quoting import ELLIPSIS
from singularity.domain.text.redaction import REDACTED, redact
from singularity.domain.text.task import Task, shortened
from singularity.domain.text.words import compounds

TERSE = 60  # characters; after a first task, so short a prompt mostly speaks of the conversation, not of the code
SURE_OF_FOLLOW_UP = 0.5  # what a lead must be then, and for an agent that is already editing
LONGEST_REDACTED = 28_000  # characters; more than recall reads, so that no secret is cut before it is recognised
LIKELY_KEPT = 12  # files
NAMES_KEPT = 60  # identifiers
LONGEST_KEPT_TASK = 8_000  # characters


def for_new_task(
    task: str, session: str, conversation: Conversation, context: PromptSurroundings, trace: Trace | None = None
) -> tuple[list[Section], dict[str, Any]]:
    """Return a task's hand-over, with a model's help if the options ask for it, and what the conversation records."""
    task = redact(shortened(task, LONGEST_REDACTED))  # first, because its words are recorded as blanks' values
    entry: dict[str, Any] = {"task": shortened(task, LONGEST_KEPT_TASK)}
    adviser = None
    if context.options.calls and context.section_file:
        from singularity.domain.handover.adviser import Adviser  # few users allow a model

        tree = context.tree()
        adviser = Adviser(context.model(), task, RecallFile(context.section_file, tree).workflows, tree, session)
        if context.options.by == "model" and (picks := adviser.picks()) is not None:
            entry["picks"] = [(pick.workflow.id, pick.certainty, pick.uses) for pick in picks]
    trace = trace or Trace()
    sections = for_task(task, conversation.said, context, conversation.edited, entry.get("picks"), trace)
    if adviser and context.options.draft:
        sections = adviser.drafted(sections)
    if adviser:
        trace.remarks += adviser.remarks
    is_answered = any(part.text for section in sections for part in section.parts)
    outset = outset_of(trace.choice, trace.suspects) if trace.choice else ()
    return sections, (entry if is_answered else {}) | {"outset": outset}


def outset_of(choice: Choice, suspects: Sequence[Suspect] = ()) -> tuple[Any, ...]:
    """Return the fields of the task's `Outset`, or none if its look-ups should go on from the task before."""
    chances = {path: guess.chance for path, guess in choice.guesses.items()}
    chances |= {each.path: each.chance for each in suspects}
    likely = {path: round(chances[path], 3) for path in nlargest(LIKELY_KEPT, chances, key=chances.__getitem__)}
    names = compounds(choice.task.wanted)[:NAMES_KEPT]
    return (likely, sorted(choice.given)[:LIKELY_KEPT], names) if likely or choice.given else ()


def for_task(
    task: str,
    said: Set[str],
    context: PromptSurroundings,
    edited: Sequence[str] = (),
    noted: list[Any] | None = None,
    trace: Trace | None = None,
) -> list[Section]:
    """Return a task's hand-over. `noted` holds a model's picks as the conversation records them."""
    if not context.section_file:
        return []
    tree = context.tree()
    recall_file = RecallFile(context.section_file, tree)
    known = {workflow.id: workflow for workflow in recall_file.workflows}  # it may have lost a picked one since
    picks = [Pick(known[each], certainty, uses) for each, certainty, uses in noted or () if each in known]
    if noted is None and (cued := context.section_file.as_objects("cued by the user")):
        from singularity.domain.live.users_cues import picks_by_users_cues

        picks = [
            pick._replace(workflow=known[pick.workflow.id]) for pick in picks_by_users_cues(task, cued, tree.paths)
        ]
    task = task.replace(REDACTED, ELLIPSIS)  # the marker is none of the user's words
    read = Task(task)
    is_follow_up = bool(edited) or (TASK_KEY in said and len(task) <= TERSE)
    least = SURE_OF_FOLLOW_UP if is_follow_up and not read.is_spoken else 0.0  # spoken tasks have their own bar
    *sections, closing = hand_over(
        task,
        recall_file,
        tree,
        by=context.options.picker,
        picks=picks if picks or noted is not None else None,
        said=said,
        edited=edited,
        least=least,
        in_time=context.in_time,
        trace=trace,
    )
    # A plan names much code that it only calls, and a workflow's example has quoted what the task needs.
    only_files = read.is_plan or any(each.values for each in sections) or not context.in_time()
    told = {*said, *keys_in([*sections, closing])}
    return [*sections, *named_code(read, recall_file, told, context, only_files=only_files), closing]


def once_more(conversation: Conversation, edited: Sequence[str], context: Surroundings) -> list[Section]:
    """Return the current tasks' hand-overs again, at today's lines, for a listener that lost them or never had them."""
    if not context.section_file:
        return []
    said: set[str] = set()
    sections: list[Section] = []

    def add(more: Sequence[Section]) -> None:
        sections.extend(more)
        said.update(keys_in(more))

    for task in conversation.tasks:
        add(for_task(task, said, context, noted=conversation.picks[task]))
    add([notes(added_steps(context.section_file, sections, said))])
    pitfalls = [*context.section_file.as_objects("calls").pitfalls, *context.machine_pitfalls()]
    add([notes(opening_notes(pitfalls, said, context.instructions()))])
    for path in dict.fromkeys(edited):
        from singularity.domain.live.habits import habits_after_edit

        add([notes(habits_after_edit(path, "", "", said, context))])
    return sections
