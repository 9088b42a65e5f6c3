"""What another home's commits and workflows must be, beyond their types. Each check gives the problem, or ""."""

import re
from collections.abc import Iterable

from msgspec.structs import asdict

from singularity.domain.commits.commit import Commit
from singularity.domain.log.events import Event
from singularity.domain.memory.ranking import BANDS, Ranking
from singularity.domain.memory.workflow import Cue, Edge, Family, Place, Step, Workflow
from singularity.domain.picking.phrases import NAME
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.text.quoting import hides_text
from singularity.domain.text.spelling import STYLES
from singularity.domain.text.strings import strings_in

LAST_MOMENT = 32_503_680_000  # the year 3000
LARGEST_COUNT = 10**9
HEAVIEST_WEIGHT = 100
LONGEST_PATH = 4096
LONGEST_PHRASE = 200
MOST_WORDS, MOST_PATH_WORDS = 12, 3
_ID = re.compile(r"[0-9a-f]{7,64}")
_LIKE_A_COMMAND = re.compile(r"[`|;]|&&|\s--?\w|\$\(|://")
_OUTSIDE = re.compile(r"^(?:[/\\~]|[A-Za-z]:[/\\])|(?:^|[/\\])(?:\.\.|\.git)(?:[/\\]|$)")


def is_id(text: str) -> bool:
    """Return whether the text is a hexadecimal id, and so safe in file names and commands."""
    return bool(_ID.fullmatch(text))


def problem_with_event(event: Event) -> str:
    """Check that the event's numbers fit the cache's integers, and that the commits it names are ids."""
    fields = asdict(event)
    commits = (fields[name] for name in ("commit", "earlier", "later") if name in fields)
    return _with_counts(each for each in fields.values() if isinstance(each, int)) or _with_ids(commits)


def problem_with_commit(commit: Commit) -> str:
    moved = (path for move in commit.moves for path in (move.old, move.new))
    counts = (count for file in commit.files for edit in file.edits for count in (edit.line, edit.replaced))
    return (
        _with_ids([commit.id, *commit.parents, *commit.merges])
        or _with_times([commit.at, commit.authored_at])
        or _with_paths([*(file.path for file in commit.files), *commit.generated, *moved])
        or _with_counts(counts)
    )


def problem_with_stretch(stretch: Stretch) -> str:
    if any(not 0 <= command.turn < max(len(stretch.turns), 1) for command in stretch.commands):
        return "a command belongs to no turn"
    if not all(command.text.strip() for command in stretch.every_command):
        return "a command is empty"
    paths = [*stretch.edited, *(each.path for each in stretch.read), *(each.path for each in stretch.helpers)]
    return _with_times([stretch.start, stretch.end]) or _with_paths(paths) or _with_counts([stretch.index])


def problem_with_workflow(workflow: Workflow) -> str:
    """Check that a workflow is consistent and holds only places and short phrases: agents get it unconfirmed."""
    steps = [*workflow.steps, *(each.step for each in workflow.revisions if each.step)]
    places = [place for step in steps for place in step.places]
    paths = [*(step.path for step in steps), *(step.example for step in steps if step.example)]
    phrases = [workflow.name, *(step.condition for step in steps), *strings_in((workflow.blanks, workflow.method))]
    citing: list[Step | Cue] = [*workflow.steps, *workflow.cues]
    counted: list[Step | Place | Edge] = [*steps, *places, *workflow.edges]
    if workflow.check or any(_LIKE_A_COMMAND.search(text) for text in (*phrases, *paths)):
        return "it holds what looks like a command"
    if not all(_is_short(text, MOST_WORDS) for text in phrases) or not all(
        _is_short(p, MOST_PATH_WORDS) for p in paths
    ):
        return "a name or a path reads like prose, or holds control characters"
    if any(not 0 <= at < len(workflow.evidence) for each in citing for at in each.evidence):
        return "it cites evidence that it lacks"
    if not workflow.method and not any(step.required for step in workflow.steps):
        return "it has no required step"
    if any(not 0 <= each.count <= each.of or not each.of for each in counted):
        return "a count is out of range"
    if not all(0 <= share <= 1 for share in (*(s.share for s in steps), *(cue.precision for cue in workflow.cues))):
        return "a share is out of range"
    if not {place.spelling for place in places} <= {"", *STYLES}:
        return "a spelling is unknown"
    if workflow.family and not _is_sound(workflow.family, workflow):
        return "its family is unsound"
    ids = [workflow.id, *(step.id for step in steps), *workflow.evidence]
    return _with_ids(ids) or _with_paths(paths) or _with_counts([workflow.changes])


def _is_sound(family: Family, workflow: Workflow) -> bool:
    has_members = [each.label for each in workflow.blanks] == [NAME] and bool(workflow.blanks[0].earlier)
    are_shares = 0 <= family.standing <= 1 and 0 <= family.of_the_latest <= 1
    return has_members and are_shares and 0 <= family.lately < LARGEST_COUNT


def problem_with_ranking(ranking: Ranking) -> str:
    weights = [weight for _, weight in (*ranking.alone, *ranking.together, *ranking.in_code, *ranking.spoken_in_code)]
    is_sound = len(ranking.offered) == len(ranking.edited) == BANDS and 0 < ranking.threshold <= 1
    return "" if is_sound and all(abs(each) < HEAVIEST_WEIGHT for each in weights) else "its ranking is unsound"


def _is_short(text: str, words: int) -> bool:
    return len(text) <= LONGEST_PHRASE and len(text.split()) <= words and not hides_text(text)


def _with_ids(ids: Iterable[str]) -> str:
    return "" if all(map(is_id, ids)) else "an id is not one"


def _with_times(times: Iterable[float]) -> str:
    return "" if all(0 <= at < LAST_MOMENT for at in times) else "a time is out of range"


def _with_counts(counts: Iterable[int]) -> str:
    return "" if all(0 <= count < LARGEST_COUNT for count in counts) else "a count is out of range"


def _with_paths(paths: Iterable[str]) -> str:
    is_inside = all(0 < len(path) <= LONGEST_PATH and "\0" not in path and not _OUTSIDE.search(path) for path in paths)
    return "" if is_inside else "a path leads out of the work tree"
