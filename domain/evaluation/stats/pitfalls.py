"""What came of the pitfalls that live sessions were told."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from singularity.domain.evaluation.stats.outcomes import LiveSession
from singularity.domain.memory.habits import Pitfall
from singularity.domain.notes.pitfalls import STRUCK
from singularity.domain.sessions.triggers import follows_fix, is_remedy
from singularity.domain.text.shell_words import words_of

Fate = Literal["avoided", "repeated", "idle", "warned"]


class PitfallUse(Struct, frozen=True, kw_only=True):
    """How many sessions did what with one pitfall. The first three counts are of sessions told beforehand."""

    id: str
    trigger: str
    avoided: int = 0  # it ran the command as the fix has it, and never met the error
    repeated: int = 0
    idle: int = 0  # it had no use for the fix
    warned: int = 0  # it was told only once it had made the mistake


def pitfall_uses(sessions: Sequence[LiveSession], pitfalls: Sequence[Pitfall]) -> list[PitfallUse]:
    """Count what came of each pitfall that was told, the most often told first."""
    uses = []
    for pitfall in pitfalls:
        fates: Counter[str] = Counter(fate for session in sessions if (fate := _fate(pitfall, session)))
        if fates:
            trigger = pitfall.trigger.command or pitfall.trigger.edit
            uses.append((fates.total(), PitfallUse(id=pitfall.id, trigger=trigger, **fates)))
    return [use for _, use in sorted(uses, key=lambda each: -each[0])]


def _fate(pitfall: Pitfall, session: LiveSession) -> Fate | None:
    """Return what came of a pitfall in a session, or None if it was not told or the outcome is not known yet."""
    told = [each for each in session.handed if {pitfall.id, pitfall.id + STRUCK}.intersection(each.keys)]
    if not told:
        return None
    if told[0].moment == "call finished":
        return "warned"
    errors = [detour.error for stretch in session.stretches for detour in stretch.detours]
    met = any(known in error for error in errors for known in pitfall.trigger.errors)
    if met or any(pitfall.id + STRUCK in each.keys for each in told):
        return "repeated"
    if not session.stretches:
        return None
    return "avoided" if _heeded(pitfall, session) else "idle"


def _heeded(pitfall: Pitfall, session: LiveSession) -> bool:
    trigger, fix = pitfall.trigger.command, pitfall.fix
    commands = [each for stretch in session.stretches for each in stretch.commands if each.outcome != "refused"]
    run = [(words_of(each.text), each.folder) for each in commands]
    is_prepared = fix.how != "first" or any(is_remedy(fix, words) for words, _ in run)
    return is_prepared and any(follows_fix(trigger, fix, *each) for each in run)
