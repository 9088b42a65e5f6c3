"""Whether a finish is worth saying: sessions lost turns on the way to it, or left it out."""

from collections import defaultdict
from collections.abc import Sequence

from singularity.domain.habits.tuning import (
    ASKED_WINDOW,
    COSTLY_FINISH_SHARE,
    FEWEST_UNAIDED_SESSIONS,
    UNAIDED_SHARE,
)
from singularity.domain.memory.habits import FinishStep
from singularity.domain.sessions.finishing import job_of
from singularity.domain.sessions.stretch import Stretch

# Where an agent looks up how work is checked.
TASK_FILES = frozenset(
    {"makefile", "justfile", "rakefile", "taskfile.yml", "package.json", "composer.json", "mise.toml", "tox.ini"}
    | {"noxfile.py", "pyproject.toml", "contributing.md"}
)


def cost_turns(stretches: Sequence[Stretch]) -> bool:
    """Return whether enough of these sessions looked their checks up, or first ran one in a way that failed."""
    recent = stretches[-ASKED_WINDOW:]
    losing = {stretch.session for stretch in recent if _lost_a_turn(stretch)}
    return len(losing) >= COSTLY_FINISH_SHARE * len({stretch.session for stretch in recent})


def is_second_nature(stretches: Sequence[Stretch], steps: Sequence[FinishStep]) -> bool:
    """Return whether there are many sessions, and most of them did the job of each step."""
    jobs: dict[str, set[str]] = defaultdict(set)
    for stretch in stretches:
        jobs[stretch.session].update(map(job_of, stretch.commands))
    doing = (sum(step.purpose in done for done in jobs.values()) for step in steps)
    return len(jobs) >= FEWEST_UNAIDED_SESSIONS and all(count >= UNAIDED_SHARE * len(jobs) for count in doing)


def _lost_a_turn(stretch: Stretch) -> bool:
    """Return whether it searched or failed for a check. One that was red until the code was mended did its job."""
    has_searched = any(each.path.rpartition("/")[2].lower() in TASK_FILES for each in stretch.read)
    has_failed = any(job_of(detour.failed) and not detour.edited for detour in stretch.detours)
    return has_failed or (has_searched and any(map(job_of, stretch.commands)))
