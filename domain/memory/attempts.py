"""What memory keeps of an attempt. A stored format: a field may be added with a default, and no more."""

from msgspec import Struct
from msgspec.structs import replace

from singularity.domain.commits.commit import Commit
from singularity.domain.sessions.stretch import Stretch


class ObservedAttempt(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    suite: str
    task: str
    setup: str
    base: str
    change: Commit | None = None  # its diff, observed as a commit on the base; none unless it passed
    stretches: tuple[Stretch, ...] = ()


def unrequested(attempt: ObservedAttempt) -> ObservedAttempt:
    """Return the attempt with its prompts marked as continuations, so that they count as no request of the user's.

    A suite repeats its prompts, which does not mean that the user keeps asking for the same thing.
    """
    stretches = (
        replace(stretch, turns=tuple(replace(turn, continued=True) for turn in stretch.turns))
        for stretch in attempt.stretches
    )
    return replace(attempt, stretches=tuple(stretches))
