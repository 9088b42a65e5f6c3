"""Short requests that the user keeps making, which one remembered line would save."""

from collections import defaultdict
from collections.abc import Sequence

from singularity.domain.habits.evidence import Learned, commonest, evidence_for, id_for
from singularity.domain.habits.tuning import FEWEST_REQUEST_SESSIONS
from singularity.domain.memory.habits import Request
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.text.prompt_kinds import FILLER, LONGEST_REQUEST, QUESTIONING, is_approval, terms
from singularity.domain.text.quoting import plain

MOST_REQUESTS = 5
# Words that move a session along, or that only name a file's type. No standing line could replace them.
STEERING = frozenset(
    "commit push continue resume go try again retry stop wait clear fix change changes recent create open make new "  # noqa: SIM905
    "pr pull request ok okay yes md".split()
)


def learn_requests(stretches: Sequence[Stretch]) -> Learned[Request]:
    asked: dict[tuple[str, ...], list[tuple[str, str]]] = defaultdict(list)
    for stretch in stretches:
        for turn in stretch.turns:
            text = turn.prompt
            if turn.continued or len(text) > LONGEST_REQUEST or text.startswith("/") or is_approval(text):
                continue
            words = terms(text)
            telling = tuple(sorted(set(words) - FILLER - STEERING))  # another number makes it another task
            if sum(map(str.isalpha, telling)) > 1 and words[0] not in QUESTIONING:
                asked[telling].append((stretch.session, text))
    sessions = len({stretch.session for stretch in stretches})
    found: Learned[Request] = []
    for telling, times in asked.items():
        evidence = evidence_for(id_for("request", *telling), (session for session, _ in times), sessions)
        if evidence.count >= FEWEST_REQUEST_SESSIONS:
            text = plain(commonest(text for _, text in times), LONGEST_REQUEST)
            found.append((Request(id=evidence.id, text=text, sessions=evidence.count), evidence))
    return sorted(found, key=lambda item: (-item[0].sessions, item[0].id))[:MOST_REQUESTS]
