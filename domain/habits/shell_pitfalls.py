"""Pitfalls of this machine's shell, which hold for any command in any of its repositories."""

from collections.abc import Sequence

from singularity.domain.habits.evidence import Learned, evidence_for, id_for
from singularity.domain.habits.tuning import COMMON_TRAP_SHARE, FEWEST_TRAP_SESSIONS, TRAP_WINDOW
from singularity.domain.memory.habits import Pitfall, Trigger
from singularity.domain.sessions.differences import Fix
from singularity.domain.sessions.shell_traps import ERRORS
from singularity.domain.sessions.stretch import Stretch


def learn_shell_pitfalls(sessions: Sequence[Sequence[Stretch]]) -> Learned[Pitfall]:
    """Return a pitfall for each trap that recent sessions keep running into. Each time costs one call."""
    recent = sessions[-TRAP_WINDOW:]
    found: Learned[Pitfall] = []
    for trap, error in ERRORS.items():
        struck = [stretch for session in recent for stretch in session if trap in stretch.shell_traps]
        evidence = evidence_for(id_for("pitfall", "shell", trap), (each.session for each in struck), len(recent))
        if evidence.count >= FEWEST_TRAP_SESSIONS:
            pitfall = Pitfall(
                id=evidence.id,
                trigger=Trigger(errors=(error,)),
                error=error,
                fix=Fix(how="shell", old=trap),
                sessions=evidence.count,
                cost=sum(each.tokens // max(each.calls, 1) for each in struck),
                common=evidence.count >= COMMON_TRAP_SHARE * len(recent),
                machine=True,
            )
            found.append((pitfall, evidence))
    return found
