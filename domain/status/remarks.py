"""What is wrong or could be better, each with its remedy."""

import shlex
from collections.abc import Iterable, Mapping, Sequence

from singularity.domain.habits.sayings import is_a_habit, unremembered
from singularity.domain.memory.habits import Pitfall, Remembered, Saying
from singularity.domain.notes.instructions import goes_against
from singularity.domain.notes.pitfalls import conflicts
from singularity.domain.status.status import Remark

FIRING_SLACK = 60  # seconds; an agent writes a session's first row a little after its start hook has run
FAILURE_SHOWN_FOR = 7 * 86_400  # seconds
USUAL_SILENCE = "See that its settings do not disable hooks, and that SINGULARITY_HOOKS is not `off` where it runs."


def silent_hooks(
    title: str, notice: str, installed: float, fired: float | None, beginnings: Iterable[float]
) -> list[Remark]:
    """Report the sessions that began without running the agent's hooks.

    `beginnings` are the start times of the sessions that should have run them. One that was already open would not.
    """
    since = max(installed, fired + FIRING_SLACK) if fired else installed
    if not (missed := sum(began > since for began in beginnings)):
        return []
    sessions = "1 session" if missed == 1 else f"{missed} sessions"
    when = "last fired" if fired and fired > installed else "were installed"
    text = f"{title} has begun {sessions} since its hooks {when}, and ran them in none."
    return [Remark("silent hooks", text, notice or USUAL_SILENCE)]


def hook_failure(traceback: str, age: float, path: str) -> list[Remark]:
    if age > FAILURE_SHOWN_FOR or not traceback.strip():
        return []
    remedy = f"`singularity rebuild` mends a damaged cache. The details are in {path}; delete that to dismiss this."
    return [Remark("hook failure", f"A hook failed and stayed silent: {traceback.strip().splitlines()[-1]}", remedy)]


def refused_by_git(root: str, reason: str) -> list[Remark]:
    if not reason:
        return []
    trusting = f"If you trust its owner, run: git config --global --add safe.directory {shlex.quote(root)}"
    remedy = (
        trusting if "dubious ownership" in reason or "unsafe repository" in reason else "See what `git status` says."
    )
    return [Remark("git", f"Agents get no places here, and nothing is learned: {reason}", remedy)]


def failed_round(name: str, failure: str, log_file: str) -> Remark:
    """Report a failed round of learning. `name` is empty if it failed before it reached a subject."""
    remedy = f"Its input is kept: run `singularity learn`{' there' if name else ''}. The details are in {log_file}."
    return Remark("learning", f"The last learning{f' of {name}' if name else ''} failed: {failure}", remedy)


def untold_damage(texts: int) -> list[Remark]:
    text = f"Learning has found {texts} damaged {'text' if texts == 1 else 'texts'} in memory."
    return [Remark("log", text, "`singularity learn` says what was mended, and what is lost.")] if texts else []


def waiting_sessions(ended: int, in_background: bool) -> list[Remark]:
    if in_background or not ended:
        return []
    text = f"{ended} finished {'session waits' if ended == 1 else 'sessions wait'} to be learned from."
    return [Remark("queue", text, "Run `singularity learn`, or allow background learning in `singularity setup`.")]


def failed_sync(failure: str) -> list[Remark]:
    remedy = "Memory here goes on working. When that is mended, run `singularity sync`."
    return [Remark("team", f"The last sync failed. {failure}", remedy)] if failure else []


def waiting_commands(name: str, count: int, *, has_team: bool) -> list[Remark]:
    text = f"In {name}, {count} {'note' if count == 1 else 'notes'} by others cannot be used until you confirm them."
    remedy = (
        "Run `singularity sync` in a terminal." if has_team else "Run that `singularity import` again in a terminal."
    )
    return [Remark("team", text, remedy)] if count else []


def said_once(name: str, sayings: Sequence[Saying], remembered: Sequence[Remembered]) -> list[Remark]:
    """Offer to keep or drop each standing instruction that the user has given in only one session."""
    remarks = []
    for saying in unremembered(sayings, remembered):
        if not is_a_habit(saying):
            options = ["--on", saying.path] if saying.path else []
            remedy = (
                f"To keep it, run there: singularity remember {shlex.join([saying.text, *options])}\n"
                f"To drop it: singularity retire {saying.id}"
            )
            remarks.append(Remark("saying", f'In {name} you once said "{saying.text}"', remedy))
    return remarks


def misleading_instructions(pitfalls: Sequence[Pitfall], files: Mapping[str, str]) -> list[Remark]:
    """Report instructions that lead into a pitfall, unless one of the files also warns of it.

    `files` maps the names of the repository's instruction files to their text.
    """
    by_id = {pitfall.id: pitfall for pitfall in pitfalls}
    remarks = []
    for pitfall, line, paste in conflicts(pitfalls, "\n".join(files.values())):
        name = next(name for name, text in files.items() if goes_against(text, by_id[pitfall]))
        remarks.append(Remark("conflict", f'{name} leads into a pitfall: "{line}"', f"Paste beside it:\n{paste}"))
    return remarks
