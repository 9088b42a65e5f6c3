"""The clauses that a user adds to prompt after prompt, whatever the task: "follow the conventions", "no commits"."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterable

from singularity.domain.text.words import split, terms

FEWEST_PROMPTS = 3  # with the same clause, for it to be a habit
ABOUT_THE_CHANGE = 0.5  # of a clause's words are in the commit's subject, if it asks for that change

_CLAUSE = re.compile(r"(?:[^.,;!?\n]|[.,;!?](?=\S))*[.,;!?]?\s*")


def recurring_in(prompts: Iterable[str]) -> set[str]:
    """Return the clauses that enough prompts have, as their words."""
    counts = Counter(clause for prompt in prompts for clause in set(_clauses(prompt)))
    return {clause for clause, count in counts.items() if count >= FEWEST_PROMPTS}


def habitual_among(prompt: str, recurring: Container[str], subject: str) -> list[str]:
    """Return the prompt's recurring clauses, except those that describe its commit, as an only clause always does."""
    clauses, said = _clauses(prompt), set(terms(subject))

    def states_the_change(clause: str) -> bool:
        words = terms(clause)
        return sum(word in said for word in words) >= max(ABOUT_THE_CHANGE * len(words), 1)

    return [each for each in clauses if len(clauses) > 1 and each in recurring and not states_the_change(each)]


def without_clauses(prompt: str, clauses: Collection[str]) -> str:
    if not clauses:
        return prompt
    return "".join(each for each in _CLAUSE.findall(prompt) if " ".join(split(each)) not in clauses).strip()


def _clauses(prompt: str) -> list[str]:
    return list(filter(None, (" ".join(split(each)) for each in _CLAUSE.findall(prompt))))
