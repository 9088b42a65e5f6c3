"""The routine that history shows without any session: how a version is released."""

import re
import shlex
from collections import Counter
from collections.abc import Sequence

from singularity.domain.habits.evidence import Learned, id_for
from singularity.domain.habits.step_forms import VERSION
from singularity.domain.habits.styles import PastCommit
from singularity.domain.habits.tuning import FEWEST_RELEASES, RELEASE_WINDOW, STEP_SHARE
from singularity.domain.memory.habits import HabitEvidence, Routine
from singularity.domain.text.prompt_kinds import terms

MOST_FILES = 8
CUES = ("release", "cut release", "new release", "prepare release", "create release", "bump version")
# A subject with any other word is about something else that has a version, such as a dependency.
RELEASING = frozenset(
    "release releases released version bump bumped prepare prep cut tag chore build main master to for the of".split()  # noqa: SIM905
)
_PULL_REQUEST = re.compile(r" \(#\d+\)$")


def learn_release(commits: Sequence[PastCommit]) -> Learned[Routine]:
    """Return the files that the latest releases changed and the subject that they had, if they agree."""
    subjects = [(form, commit) for commit in commits if not commit.eval_task and (form := _form(commit.task))]
    recent = sorted(subjects, key=lambda each: each[1].at)[-RELEASE_WINDOW:]
    if len(recent) < FEWEST_RELEASES:
        return []
    changed = Counter(path for _, commit in recent for path in commit.paths)
    files = sorted(path for path, times in changed.items() if times > STEP_SHARE * len(recent))
    if not 0 < len(files) <= MOST_FILES:
        return []
    subject, _ = Counter(form for form, _ in reversed(recent)).most_common(1)[0]
    routine = Routine(
        id=id_for("routine", "release"),
        cues=CUES,
        commands=(f"git commit -m {shlex.quote(subject)}",),
        sessions=0,
        files=tuple(f"edit {path}" for path in files),
        commits=len(recent),
    )
    return [(routine, HabitEvidence(id=routine.id, sessions=(), count=len(recent), of=len(recent)))]


def _form(subject: str) -> str:
    """Return a release's subject with a blank for its version, or "" for any other subject."""
    subject = _PULL_REQUEST.sub("", subject)
    form, versions = VERSION.subn(lambda found: "v" * found[0].startswith("v") + "{version}", subject)
    return form if versions == 1 and set(terms(VERSION.sub(" ", subject))) <= RELEASING else ""
