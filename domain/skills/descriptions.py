"""A workflow's description, by which an agent decides whether to read its skill."""

import re
from collections.abc import Callable, Sequence

from singularity.domain.memory.workflow import Workflow
from singularity.domain.skills.example import Members
from singularity.domain.skills.proof import Follower
from singularity.domain.text.paths import fixed_folder
from singularity.domain.text.quoting import one_of, quoted
from singularity.domain.text.redaction import REDACTED
from singularity.domain.text.spelling import BLANK

MOST_MEMBERS = 3
MOST_REQUESTS = 3
MOST_FILES = 3
LONGEST_REQUEST = 80  # characters
FEWEST_WORDS = 3

_NOUN = re.compile(r"(?:Add an option to|Extend|Add) an? ([a-z ]+?)(?: \(| to | beside |$)")
_COMMIT_TYPE = re.compile(r"^[a-z]+(?:\(([^)]*)\))?!?: ")
_TYPES = ("feat", "fix", "chore", "docs", "refactor", "perf", "build", "ci", "test")


def noun_of(workflow: Workflow) -> str:
    """Return what a family's members are called, or "" if the workflow's name does not say."""
    found = _NOUN.match(workflow.name) if workflow.family else None
    return found[1] if found else ""


def description_of(
    workflow: Workflow, members: Members, followers: Sequence[Follower], files: Sequence[str], earlier: str
) -> str:
    """Return what the skill holds and when it applies. Words that its `earlier` text has are preferred."""
    requests = _kept([quoted(each, LONGEST_REQUEST) for each in _requests(workflow, followers)], earlier, MOST_REQUESTS)
    examples = f" For example: {', '.join(requests)}." if requests else ""
    title = BLANK.sub("NAME", workflow.name)
    use = _use(workflow, members, files, earlier)
    return f"{title} in this repository: which files to change, and where. Use when {use}.{examples}"


def _use(workflow: Workflow, members: Members, files: Sequence[str], earlier: str) -> str:
    if not workflow.family:
        return f"a task changes {one_of([*files[:MOST_FILES]])}, since these change together"
    noun, first = noun_of(workflow) or "one", workflow.steps[0].path
    present = [members.shown(name) for name in members.names if members.places_of(name, required=True)]
    listed = set(re.split(r"[,()] ?| or ", earlier.partition("(such as ")[2].partition(")")[0]))
    names = _first(present, listed.__contains__, MOST_MEMBERS)
    folder = fixed_folder(first) if "{" in first else ""
    where = f"{f'in {folder} ' * bool(folder)}(such as {one_of(names)})"
    if workflow.family.extends:
        return f"asked to give an existing {noun} {where} a new option, setting or behaviour"
    return f"asked to add, create, implement or support a new {noun} beside the others {where}"


def _requests(workflow: Workflow, followers: Sequence[Follower]) -> list[str]:
    """Return how the change has been asked for: the user's own cues, the other cues, and commits' subjects."""
    cues = sorted((cue for cue in workflow.cues if cue.selects), key=lambda cue: bool(cue.right + cue.wrong))
    own = [BLANK.sub("X", cue.wording) for cue in cues if not cue.right + cue.wrong]
    learned = [BLANK.sub("X", cue.wording) for cue in cues if cue.right and " " in cue.wording][:1]
    subjects = (_without_type(follower.record.task) for follower in followers)
    return [*own, *learned, *filter(_reads_as_a_request, subjects)]


def _without_type(subject: str) -> str:
    found = _COMMIT_TYPE.match(subject)
    if not (found and subject.startswith(_TYPES)):
        return subject.rstrip(".")
    return (f"{found[1]}: " if found[1] else "") + subject[found.end() :].rstrip(".")


def _reads_as_a_request(subject: str) -> bool:
    is_plain = not re.search(r"[@#<>]|://", subject) and REDACTED not in subject
    return is_plain and len(subject) <= LONGEST_REQUEST and len(subject.split()) >= FEWEST_WORDS


def _kept(texts: Sequence[str], earlier: str, most: int) -> list[str]:
    return _first(texts, lambda text: text.strip('"') in earlier, most)


def _first(texts: Sequence[str], is_named: Callable[[str], bool], most: int) -> list[str]:
    return sorted(sorted(dict.fromkeys(texts), key=lambda text: not is_named(text))[:most], key=str.lower)
