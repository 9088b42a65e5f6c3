"""The files that sessions opened together. An agent that reads one of them is likely to need the others."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from singularity.domain.sessions.stretch import Stretch

LATEST_SESSIONS = 150
LATEST_WITH_A_FILE = 20  # sessions
MOST_OTHERS = 12  # files
A_SURVEY = 40  # files; a session that opens more says little about any two


def company_in(stretches: Iterable[Stretch]) -> dict[str, tuple[int, list[tuple[str, int]]]]:
    """Return, for each file, how many of the latest sessions opened it, and how many of those opened others."""
    opened: dict[str, set[str]] = defaultdict(set)
    for stretch in sorted(stretches, key=lambda stretch: stretch.start):
        opened[stretch.session].update(stretch.edited, (reading.path for reading in stretch.read))
    having: dict[str, list[set[str]]] = defaultdict(list)
    for paths in [paths for paths in opened.values() if 0 < len(paths) <= A_SURVEY][-LATEST_SESSIONS:]:
        for path in sorted(paths):
            having[path].append(paths)
    company = {}
    for path, sessions in having.items():
        latest = sessions[-LATEST_WITH_A_FILE:]
        counts = Counter(other for paths in latest for other in sorted(paths - {path}))
        company[path] = len(latest), counts.most_common(MOST_OTHERS)
    return company
