"""The lint rules that keep being broken, by kind of file."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import median

from singularity.domain.habits.evidence import Learned, commonest, evidence_for, id_for
from singularity.domain.habits.tuning import FEWEST_RULE_SESSIONS, LEAST_RULE_SHARE, RULE_FADES_AFTER, RULE_HALF_LIFE
from singularity.domain.memory.habits import Rule
from singularity.domain.sessions.stretch import Finding, Stretch
from singularity.domain.text.file_kinds import TEST_SUFFIX, kind_of
from singularity.domain.text.quoting import ELLIPSIS, plain

MOST_PER_KIND = 10
LONGEST_MESSAGE = 80
# Most of what a type checker finds is a slip in one piece of code, which no warning prevents. These are the findings
# that a project's options ask for.
_TYPE_CHECKERS = ("tsc", "mypy", "ty")
_STRICTNESS = re.compile(
    r"TS(?:1205|1484|2375|2379|2412|2532|2564|2835|411[14]|613[38]|619[268]|70\d\d|1804[678])$"
    r"|no-(?:untyped|any)|type-arg|unused|redundant|unreachable|explicit|untyped|ignore-without|truthy|deprecated"
)


def learn_rules(sessions: Sequence[Sequence[Stretch]]) -> Learned[Rule]:
    """Return the lint rules that sessions keep breaking, costliest first."""
    chances: Counter[str] = Counter()  # sessions so far that edited each kind
    strikes: dict[tuple[str, str], list[tuple[int, str, Finding]]] = defaultdict(list)
    for session in sessions:
        findings = {(f.rule, f.kind): f for stretch in session for f in stretch.findings if _is_a_rule(f)}
        kinds = {kind_of(path) for stretch in session for path in stretch.edited}
        chances.update(kinds)
        for (name, kind), finding in findings.items():
            # A finding in a kind of file that the session left alone was there before it.
            if (base := kind.removesuffix(TEST_SUFFIX)) in kinds:
                strikes[name, kind].append((chances[base], session[0].session, finding))

    everywhere = [finding.tokens for struck in strikes.values() for _, _, finding in struck]
    usual = max(median(everywhere or [1]), 1)
    found: Learned[Rule] = []
    for (name, kind), struck in strikes.items():
        now = chances[kind.removesuffix(TEST_SUFFIX)]
        enough = max(FEWEST_RULE_SESSIONS, LEAST_RULE_SHARE * min(now, RULE_HALF_LIFE))
        if len(struck) < enough or now - struck[-1][0] >= RULE_FADES_AFTER:
            continue
        # One long detour, spent mostly on other things, must not outweigh many short ones.
        cost = sum(
            min(max(finding.tokens, usual / 2), usual * 2) * 0.5 ** ((now - then) / RULE_HALF_LIFE)
            for then, _, finding in struck
        )
        rule = Rule(
            id=id_for("rule", name, kind),
            kind=kind,
            linter=struck[-1][2].linter,
            rule=name,
            message=plain(commonest(_gist(finding.message) for _, _, finding in struck), LONGEST_MESSAGE),
            sessions=len(struck),
            cost=round(cost),
        )
        found.append((rule, evidence_for(rule.id, (session for _, session, _ in struck), now)))

    kept: Learned[Rule] = []
    per_kind: Counter[str] = Counter()
    for rule, evidence in sorted(found, key=lambda item: (-item[0].cost, -item[0].sessions, item[0].id)):
        per_kind[rule.kind] += 1
        if per_kind[rule.kind] <= MOST_PER_KIND:
            kept.append((rule, evidence))
    return kept


def _is_a_rule(finding: Finding) -> bool:
    return finding.linter not in _TYPE_CHECKERS or bool(_STRICTNESS.match(finding.rule))


def _gist(message: str) -> str:
    """Return a message without the lines that it cites, which were another task's.

    If it is too long to quote, drop long parentheses, and what follows its leading clause.
    """
    message = re.sub(r"\S+\.\w+:\d\S*|^\d+-\d+\b", ELLIPSIS, message)
    if len(message) <= LONGEST_MESSAGE:
        return message
    message = re.sub(r" \([^()]{20,}\)", "", message)
    clause = re.match(r".{30,}?(?=: )", message)
    return clause[0] if clause else message
