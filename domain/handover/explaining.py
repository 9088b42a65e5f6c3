"""What was weighed for a prompt, and why each part was shown or left out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.rendering import LONGEST_LINE, path_of
from singularity.domain.handover.size_limit import Section
from singularity.domain.handover.trace import Trace
from singularity.domain.leads.guesses import Guess
from singularity.domain.leads.tuning import FEWEST_RECORDS_FOR_LEADS
from singularity.domain.memory.fitted_weights import BLEND
from singularity.domain.picking.evidence import Weighed
from singularity.domain.picking.selection import Choice
from singularity.domain.text.quoting import plain

if TYPE_CHECKING:
    from singularity.domain.leads.suspects import Suspect
    from singularity.domain.memory.workflow import Workflow


MOST_FILES = 8
MOST_UNLIKELY = 3  # workflows that were weighed and left out
MOST_SIGNALS = 3  # for each file
A_PULL = 0.3  # log odds
OF_THE_FAMILY = ("always", "standing", "its share of additions")  # signs that no task changes
OF_THE_BLEND = ("its code is like the task", "a named member's")  # signals that are a file's own
MOST_CUES = 2  # for each workflow


def reason_for_silence(trace: Trace) -> str:
    """Return one sentence on why the prompt got no place."""
    if not (trace.choice and trace.recall_file):
        return f"This is not taken for a task: {trace.no_task}."
    choice, workflows = trace.choice, trace.recall_file.workflows
    if near := next((each for each in workflows if each.id in choice.passed_over), None):
        opening = f'"{plain(near.name, LONGEST_LINE)}" fits, but {choice.passed_over[near.id]}'
    else:
        opening = "No workflow fits" if workflows else "No workflow has been learned yet"
    for first in trace.suspects[:1]:
        return f"{opening}, and the likeliest file, {path_of(first.path)}, is only {first.chance:.0%} likely."
    return f"{opening}, and {_why_no_lead(choice, trace.recall_file)}."


def explanation(trace: Trace, shown: Sequence[Section]) -> Iterator[str]:
    """Yield the lines of `recall --explain`. `shown` is what the hand-over holds."""
    if not (trace.choice and trace.recall_file):
        yield reason_for_silence(trace)
        return
    choice, recall_file = trace.choice, trace.recall_file
    kind = "a plan" if choice.task.is_plan else "a prompt" if choice.task.is_spoken else "a commit's subject"
    kind = "a bug report" if trace.suspects else kind
    yield f"Read like {kind}, against {len(recall_file.index.changed):,} records."
    yield "Workflows:" if recall_file.workflows else "Workflows: none has been learned yet."
    told = {section.workflow for section in shown}
    chances = {each.workflow.id: each.chance for each in choice.weighed or ()}
    nearest = sorted(
        recall_file.workflows,
        key=lambda each: (each.id not in told, each.id not in choice.passed_over, -chances.get(each.id, 0.0)),
    )
    fitting = {*told, *choice.passed_over, *(pick.workflow.id for pick in choice.picks)}
    least_likely = [each.id for each in nearest if each.id in chances and each.id not in fitting][MOST_UNLIKELY:]
    for workflow in nearest:
        if workflow.id not in least_likely:
            fate = _fate_of(workflow, choice, workflow.id in told)
            yield f"  {plain(workflow.name, LONGEST_LINE)} [{workflow.id}]: {fate}"
    if least_likely:
        yield f"  {len(least_likely)} more: left out, at most {chances[least_likely[0]]:.0%} likely"
    places = {
        location.path: section.source for section in shown for part in section.parts for location in part.locations
    }
    if trace.suspects:
        yield "Files:"
        yield from (_line_on(each, each.path in places) for each in trace.suspects)
        return
    yield f"Files, where a lead must be {choice.bar:.0%} likely:"
    for guess in _likeliest(choice)[:MOST_FILES]:
        fate = _fate_of_file(guess, choice, recall_file, places.get(guess.path, ""))
        yield f"  {guess.chance:4.0%} {path_of(guess.path)}: {fate} ({_strongest_signals(guess, recall_file)})"
    if not choice.guesses:
        yield "  No signal points to any."


def _line_on(suspect: Suspect, is_shown: bool) -> str:
    strongest = sorted(
        (name for name, pull in suspect.pulls.items() if pull > 0), key=lambda name: -suspect.pulls[name]
    )
    fate = "shown" if is_shown else "too unlikely"
    return f"  {suspect.chance:4.0%} {path_of(suspect.path)}: {fate} ({'; '.join(strongest[:MOST_SIGNALS])})"


def _fate_of(workflow: Workflow, choice: Choice, is_shown: bool) -> str:
    pick = next((each for each in choice.picks if each.workflow.id == workflow.id), None)
    weighed = next((each for each in choice.weighed or () if each.workflow.id == workflow.id), None)
    if weighed and (pick or workflow.id not in choice.passed_over):
        fate = "shown" if is_shown else "left out, with none of its places left to tell" if pick else "left out"
        return f"{fate}: {(pick or weighed.pick).certainty:.0%} likely ({_signs_of(weighed)})"
    if is_shown:
        return f"shown, {pick.certainty:.0%} sure" if pick else "shown"
    if pick:
        return "left out: it fits, but none of its places is left to tell"
    if why := choice.passed_over.get(workflow.id):
        return f"left out: {why}"
    if workflow.family and choice.weighed is not None:
        return f"left out: {'the task names no member' if workflow.family.extends else 'the task is about an old one'}"
    if existing := next((each.label for each in workflow.blanks if each.path), ""):
        return f"left out: the task does not name a {existing} together with one of its cues"
    if cues := [f'"{plain(cue.wording, LONGEST_LINE)}"' for cue in workflow.cues if cue.selects]:
        return f"left out: the task has no cue such as {' or '.join(cues[:MOST_CUES])}"
    if workflow.words:
        return f"left out: the task has too few of its words ({plain(', '.join(workflow.words), LONGEST_LINE)})"
    return "left out: no phrase tells its tasks from others"


def _signs_of(weighed: Weighed) -> str:
    """Return the signs in the task that pulled hardest, for the workflow and against it."""
    pulls = {sign: pull for sign, pull in weighed.pulls.items() if sign not in OF_THE_FAMILY and abs(pull) >= A_PULL}
    strongest = sorted(pulls, key=lambda sign: -abs(pulls[sign]))
    sides = (("for", [s for s in strongest if pulls[s] > 0]), ("against", [s for s in strongest if pulls[s] < 0]))
    return "; ".join(f"{side}: {', '.join(signs[:MOST_SIGNALS])}" for side, signs in sides if signs) or "no sign"


def _fate_of_file(guess: Guess, choice: Choice, recall_file: RecallFile, shown_as: str) -> str:
    if shown_as:
        return "shown as a step" if shown_as == "workflow" else "shown"
    if guess.chance < choice.bar:
        return "too unlikely"
    if why := choice.passed_over.get(guess.path):
        return f"left out: {why}"
    return f"left out: {_why_no_lead(choice, recall_file) if not choice.leads else 'no room, or no lines to show'}"


def _why_no_lead(choice: Choice, recall_file: RecallFile) -> str:
    if len(recall_file.index.changed) < FEWEST_RECORDS_FOR_LEADS:
        return f"leads need {FEWEST_RECORDS_FOR_LEADS} records"
    if not (choice.has_clue and choice.guesses):
        return "no word of the task occurs in an earlier change"
    best = _likeliest(choice)[0]
    if best.chance < choice.bar:
        return (
            f"the likeliest file, {path_of(best.path)}, is {best.chance:.0%} likely where a lead needs {choice.bar:.0%}"
        )
    why = choice.passed_over.get(best.path, "it has no lines to show")
    return f"the likeliest file, {path_of(best.path)}, is left out because {why}"


def _likeliest(choice: Choice) -> list[Guess]:
    return sorted(choice.guesses.values(), key=lambda guess: -guess.chance)


def _strongest_signals(guess: Guess, recall_file: RecallFile) -> str:
    """Return the names of the signals that raised the file most. Those that only compare files explain nothing."""
    ranking = recall_file.ranking
    weights = dict(ranking.together) | {n: w for n, w in ranking.in_code if n not in guess.together}
    pulls = {name: weights.get(name, 0.0) * value for name, value in guess.in_code.items()}
    pulls |= {name: BLEND[name] * guess.blended[name] for name in OF_THE_BLEND if guess.blended}
    own = [name for name, pull in pulls.items() if pull > 0 and name != "so far" and not name.startswith("share of")]
    names = dict.fromkeys(name.removesuffix(", of the best") for name in sorted(own, key=lambda name: -pulls[name]))
    return "; ".join(list(names)[:MOST_SIGNALS]) or "no signal"
