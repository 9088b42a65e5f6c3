"""The files that sessions opened together. An agent that reads one of them is likely to need the others."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from singularity.domain.sessions.stretch import Stretch

LATEST_SESSIONS = 150
LATEST_WITH_A_FILE = 20  # sessions
MOST_OTHERS = 12  # files
A_SURVEY = 40  # files; a session that opens more says little about any two


def company_in(stretches: Iterable[Stretch]) -> dict[str, tuple[int, list[tuple[str, int, int]]]]:
    """Return, for each file, how many of the latest sessions opened it, and how many of those opened and edited others.

    The entry for "" counts the latest sessions, whatever they opened.
    """
    opened: dict[str, set[str]] = defaultdict(set)
    edited: dict[str, set[str]] = defaultdict(set)
    for stretch in sorted(stretches, key=lambda stretch: stretch.start):
        opened[stretch.session].update(stretch.edited, (reading.path for reading in stretch.read))
        edited[stretch.session].update(stretch.edited)
    having: dict[str, list[str]] = defaultdict(list)
    for session in [session for session, paths in opened.items() if 0 < len(paths) <= A_SURVEY][-LATEST_SESSIONS:]:
        for path in ("", *sorted(opened[session])):
            having[path].append(session)
    company = {}
    for path, sessions in having.items():
        latest = sessions[-LATEST_WITH_A_FILE:]
        opening, editing = (Counter(p for s in latest for p in files[s] if p != path) for files in (opened, edited))
        others = sorted(opening, key=lambda other: (-opening[other] - editing[other], other))[:MOST_OTHERS]
        company[path] = len(latest), [(other, opening[other], editing[other]) for other in others]
    return company
