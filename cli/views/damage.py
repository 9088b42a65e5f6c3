"""What was damaged on disk, and how to get it back."""

from collections.abc import Iterator, Mapping, Sequence

from singularity.cli.output import tell
from singularity.cli.services.repair import take_news_of_damage
from singularity.cli.wiring import OpenStore
from singularity.domain.log.envelopes import type_of
from singularity.domain.log.events import (
    CandidateProposed,
    CommitObserved,
    ItemCorrected,
    LineRemembered,
    StretchObserved,
    SubjectMet,
    VersionTagged,
)
from singularity.domain.log.identity import short
from singularity.domain.text.quoting import counted, plain
from singularity.projections.losses import Loss

MOST_LISTED = 10
LONGEST_REMAINS = 600  # characters


def tell_of_damage(store: OpenStore) -> None:
    """Tell the user, once, of each damaged text that was found."""
    damage = take_news_of_damage(store)
    if damage.mended:
        tell(f"Made {counted(damage.mended, 'damaged text')} in memory whole again.")
    if damage.lost:
        tell(f"Set aside {counted(len(damage.lost), 'damaged text')}. Memory goes on without:")
        tell("\n".join(loss_lines(damage.lost)))


def loss_lines(losses: Sequence[Loss]) -> Iterator[str]:
    yield from (f"  {_what_is_lost(loss)}" for loss in losses[:MOST_LISTED])
    if len(losses) > MOST_LISTED:
        yield f"  and {len(losses) - MOST_LISTED:,} more, which `singularity audit --json` lists."


def event_lines(tags: Mapping[int, str]) -> Iterator[str]:
    return (f"  @{position} {tag.rpartition('.')[0] or tag}" for position, tag in tags.items())


def _what_is_lost(loss: Loss) -> str:
    remains = f" What is left of it: {plain(loss.remains, LONGEST_REMAINS)}" if loss.remains else ""
    match loss.event:
        case CommitObserved(commit=commit):
            return f"commit {short(commit)}. `singularity learn` reads it again, in a clone that has it."
        case StretchObserved(session=session):
            return f"a part of a session. `singularity record session {session}` reads it again."
        case LineRemembered():
            return f"a line of yours. Give it to `singularity remember` again.{remains}"
        case ItemCorrected(item=item):
            return f"your edit of {item}. Make it again with `singularity workflows edit` or `add`.{remains}"
        case VersionTagged(candidate=candidate):
            return f"the name of a tag on {short(candidate)}.{remains}"
        case SubjectMet():
            return "the name of a repository."
        case CandidateProposed(candidate=candidate):
            return f"a part of candidate {short(candidate)}, which can no longer be shown or restored."
        case event:
            return f"the text of event @{loss.position} ({type_of(event)})."
