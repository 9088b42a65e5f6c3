"""How work on each kind of file is finished: what passes between the last edit and the commit."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from singularity.domain.habits.evidence import Learned, evidence_for, id_for
from singularity.domain.habits.tuning import (
    ASKED_WINDOW,
    FEWEST_FINISH_SESSIONS,
    FINISH_WINDOW,
    FINISHED_SHARE,
    FORMAT_SHARE,
    KEPT_SHARE,
    SECOND_SHARE,
    USUAL_PURPOSE_SHARE,
)
from singularity.domain.habits.unaided import cost_turns, is_second_nature
from singularity.domain.memory.habits import Finish, FinishStep
from singularity.domain.sessions.finishing import for_any_task, job_of
from singularity.domain.sessions.safety import can_be_run_again
from singularity.domain.sessions.stretch import Command, Stretch
from singularity.domain.text.command_lines import in_folder
from singularity.domain.text.command_scope import is_for
from singularity.domain.text.file_kinds import PROSE, SETTINGS, kind_of
from singularity.domain.text.languages import language_of
from singularity.domain.text.prompt_kinds import LONGEST_REQUEST, NEGATING, terms
from singularity.domain.text.purposes import FINISHING, checks_the_format, purpose_of
from singularity.domain.text.test_selection import with_selection, without_verbosity

MOST_HOOK_RUNS = 3
# The words by which a user asks for a step, beside the name of its tool.
ASKING = {"format": ("fmt", "format"), "lint": ("lint", "clippy"), "types": ("typecheck", "type")}


class Pass(NamedTuple):
    """One run of a finishing command that passed."""

    purpose: str
    line: str  # for any task, as typed at the top
    tool: str  # the same for lines that differ only in what they select or print
    only_judges: bool  # it is a formatter that was told to write nothing
    position: int  # of its stretch
    session: str


def learn_finishes(stretches: Sequence[Stretch], refused: set[str]) -> Learned[Finish]:
    by_kind: dict[str, list[Stretch]] = defaultdict(list)
    for stretch in stretches:
        for kind in _leading_kinds(stretch):
            by_kind[kind].append(stretch)
    requests = [(stretch, command) for stretch in stretches[-ASKED_WINDOW:] for command in _asked_for(stretch)]
    found: Learned[Finish] = []
    free_settings: set[str] = set()
    for kind, all_of_kind in sorted(by_kind.items()):
        recent = all_of_kind[-FINISH_WINDOW:]
        passes = list(_closing(recent, kind, refused))
        asked = list(_on_request(requests, all_of_kind, kind, refused))
        rejections = [s for s in all_of_kind[-2 * FINISH_WINDOW :] if s.hook_ran]
        hook_ran = list(dict.fromkeys(line for s in rejections[::-1] for line in s.hook_ran if line not in refused))
        chosen = _steps(len(recent), passes, asked, {purpose_of(line) for line in hook_ran})
        covered = {step.purpose for step in chosen}
        uncovered = tuple(line for line in hook_ran if purpose_of(line) not in covered and can_be_run_again(line))
        if chosen or uncovered:
            steps = tuple(sorted(chosen, key=lambda step: FINISHING.index(step.purpose)))
            is_free = not (rejections or _sessions(asked) >= FEWEST_FINISH_SESSIONS or cost_turns(all_of_kind))
            finish = Finish(
                id=id_for("finish", kind),
                kind=kind,
                steps=steps,
                hook_runs=uncovered[:MOST_HOOK_RUNS],
                unaided=is_free and is_second_nature(recent, steps),
            )
            if is_free and kind in PROSE | SETTINGS:
                free_settings.add(finish.id)
            behind = sorted((each for its in chosen.values() for each in its), key=lambda each: each.position)
            sessions = [each.session for each in behind] or [stretch.session for stretch in rejections]
            found.append((finish, evidence_for(finish.id, sessions, len({stretch.session for stretch in recent}))))
    return [item for item in found if not (item[0].id in free_settings and _is_the_codes(item[0], found))]


def _is_the_codes(finish: Finish, found: Learned[Finish]) -> bool:
    """Return whether the finish of a manual or of settings only repeats that of code, which agents run by rote."""
    of_code = {step.command for other, _ in found if other.kind not in PROSE | SETTINGS for step in other.steps}
    return of_code.issuperset(step.command for step in finish.steps)


def finishing_purpose(command: Command) -> str | None:
    """Return the command's purpose in finishing work, or None unless it has one, passed and can be run again."""
    purpose = job_of(command) if command.outcome == "passed" else ""
    return purpose if purpose and can_be_run_again(command.text) else None


def _leading_kinds(stretch: Stretch) -> list[str]:
    """Return the kinds of file that the stretch is evidence for: programs, else other code, settings, or prose.

    The tests that follow a change to code and its manual say nothing of how manuals are finished.
    """
    kinds = {kind_of(path) for path in stretch.edited}
    programs = {kind_of(path) for path in stretch.edited if language_of(path)}
    return sorted(programs or kinds - PROSE - SETTINGS or kinds - PROSE or kinds)


def _closing(stretches: Sequence[Stretch], kind: str, refused: set[str]) -> Iterator[Pass]:
    """Yield what passed for files of this kind after the last edit. A formatter counts wherever it ran."""
    for position, stretch in enumerate(stretches):
        paths = [path for path in stretch.edited if kind_of(path) == kind]
        for command in stretch.commands:
            found = _pass_of(command, stretch, position, paths, refused)
            if found and (command.closing or found.purpose == "format"):
                yield found


def _asked_for(stretch: Stretch) -> Iterator[Command]:
    """Yield the formatters, linters and type checks that ran because a short prompt named them."""
    for command in stretch.commands:
        prompt = stretch.turns[command.turn].prompt if command.turn < len(stretch.turns) else ""
        if 0 < len(prompt) <= LONGEST_REQUEST and (names := ASKING.get(job_of(command))):
            words = terms(prompt)
            tools = {word for word in terms(command.text) if purpose_of(word) in ASKING} - {"check", "fix"}
            if NEGATING.isdisjoint(words) and any(word in tools or word.startswith(names) for word in words):
                yield command


def _on_request(
    requests: Sequence[tuple[Stretch, Command]], of_kind: Sequence[Stretch], kind: str, refused: set[str]
) -> Iterator[Pass]:
    """Yield what passed at the user's request, in sessions that edited this kind of file."""
    edited: dict[str, list[str]] = defaultdict(list)
    for stretch in of_kind:
        edited[stretch.session] += (path for path in stretch.edited if kind_of(path) == kind)
    passes = (_pass_of(command, stretch, 0, edited[stretch.session], refused) for stretch, command in requests)
    return filter(None, passes)


def _pass_of(command: Command, stretch: Stretch, position: int, paths: Sequence[str], refused: set[str]) -> Pass | None:
    purpose = finishing_purpose(command)
    if not purpose or command.text in refused or not any(is_for(command.text, command.folder, each) for each in paths):
        return None
    general = for_any_task(command, stretch)
    line, tool = (in_folder(each, command.folder) for each in (general, with_selection(without_verbosity(general), {})))
    only_judges = purpose == "lint" and checks_the_format(command.text)  # it must not stand in for the linter
    return Pass("format" if only_judges else purpose, line, tool, only_judges, position, stretch.session)


def _steps(
    stretches: int, passes: Sequence[Pass], asked: Sequence[Pass], hooked: set[str]
) -> dict[FinishStep, list[Pass]]:
    """Return the steps, each with the passes behind it: the usual ones, and those that the user had to ask for."""
    finished = len(_positions(passes))
    tools, steps = _by_tool(passes), {}
    wanted = {tool: its for tool, its in _by_tool(asked).items() if _sessions(its) >= FEWEST_FINISH_SESSIONS}
    for purpose in FINISHING if finished >= FINISHED_SHARE * stretches or hooked else ():
        served = len({each.position for each in passes if each.purpose == purpose})
        usual = served >= (FORMAT_SHARE if purpose == "format" else USUAL_PURPOSE_SHARE) * finished
        fewest = 1 if purpose in hooked else FEWEST_FINISH_SESSIONS
        known = [its for its in tools.values() if its[0].purpose == purpose and _sessions(its) >= fewest]
        if not known or not (usual or purpose in hooked):
            continue
        known = [its for its in known if not its[0].only_judges] or known
        # Later passes weigh more.
        best = max(known, key=lambda its: sum(stretches + 2 * position for position in _positions(its)))
        for its in known:
            if its is best or len(_positions(its) & _positions(best)) >= SECOND_SHARE * finished:
                was_asked = wanted.pop(its[0].tool, None) is not None
                skipped = was_asked or purpose in hooked or served < KEPT_SHARE * stretches
                steps[_step(its, skipped=skipped)] = its
    return steps | {_step(its, skipped=True): its for its in wanted.values()}


def _step(passes: Sequence[Pass], *, skipped: bool) -> FinishStep:
    """Return the step in its tool's commonest spelling, and among equals in the latest."""
    lines = Counter(line for line, _ in dict.fromkeys((each.line, each.position) for each in reversed(passes)))
    return FinishStep(command=lines.most_common(1)[0][0], purpose=passes[0].purpose, skipped=skipped)


def _by_tool(passes: Sequence[Pass]) -> dict[str, list[Pass]]:
    tools: dict[str, list[Pass]] = defaultdict(list)
    for each in passes:
        tools[each.tool].append(each)
    return tools


def _positions(passes: Sequence[Pass]) -> set[int]:
    return {each.position for each in passes}


def _sessions(passes: Sequence[Pass]) -> int:
    return len({each.session for each in passes})
