"""The house style that history shows: the form of commit subjects, and whether a change has a changelog entry."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Protocol

from singularity.domain.habits.evidence import id_for
from singularity.domain.habits.tuning import CHANGELOG_SHARE, FEWEST_STYLE_COMMITS, STYLE_WINDOW, SUBJECT_SHARE
from singularity.domain.memory.habits import Style
from singularity.domain.text.file_kinds import is_code
from singularity.domain.text.quoting import plain

LONGEST_EXAMPLE = 72
MOST_TYPES = 5

TYPES = "feat|fix|docs|chore|refactor|test|perf|build|ci|style|revert"
# The first that fits enough subjects wins, so the stricter come first.
FORMS = (
    ("type(scope): subject", re.compile(rf"({TYPES})\([^)]+\)!?: ", re.IGNORECASE)),
    ("type: subject", re.compile(rf"({TYPES})(?:\([^)]+\))?!?: ", re.IGNORECASE)),
    ("a ticket id, then the subject", re.compile(r"\[?[A-Z][A-Z0-9]+-\d+\b")),
    ("[area] subject", re.compile(r"\[[^\]]+\] ")),
    ("area: subject", re.compile(r"[\w./-]+: ")),
    ("capitalised, with no prefix", re.compile(r"[A-Z][a-z]+ ")),
    ("lower case, with no prefix", re.compile(r"[a-z]+ ")),
)
MADE_BY_GIT = ("Merge ", "Revert ", "fixup!", "squash!")
CHANGELOG = re.compile(
    r"(?:^|/)(?:(?:changelog|changes|news|history)(?:\.(?:md|rst|txt))?$|\.changeset/|changelog\.d/|newsfragments/)",
    re.IGNORECASE,
)


class PastCommit(Protocol):
    @property
    def task(self) -> str: ...
    @property
    def paths(self) -> Sequence[str]: ...
    @property
    def at(self) -> float: ...
    @property
    def eval_task(self) -> str: ...


def learn_styles(commits: Sequence[PastCommit]) -> Iterator[Style]:
    written = (commit for commit in commits if not (commit.eval_task or commit.task.startswith(MADE_BY_GIT)))
    recent = sorted(written, key=lambda commit: commit.at)[-STYLE_WINDOW:]
    if len(recent) >= FEWEST_STYLE_COMMITS:
        yield from _subject([commit.task for commit in recent])
        yield from _changelog([commit.paths for commit in recent if any(map(is_code, commit.paths))])


def _subject(subjects: list[str]) -> Iterator[Style]:
    for form, pattern in FORMS:
        fitting = [found for found in map(pattern.match, subjects) if found]
        if len(fitting) >= SUBJECT_SHARE * len(subjects):
            if pattern.groups:
                types = Counter(found[1] for found in fitting).most_common(MOST_TYPES)
                form += f" ({', '.join(name for name, _ in types)})"
            # An example that names a file would read as a place.
            examples = [re.sub(r" \(#\d+\)$", "", found.string) for found in fitting]
            example = [text for text in examples if len(text) <= LONGEST_EXAMPLE and not {".", "/"} & set(text)][-1:]
            yield Style(
                id=id_for("style", "subject"),
                about="subject",
                form=form,
                example=plain("".join(example), LONGEST_EXAMPLE),
                commits=len(fitting),
                of=len(subjects),
            )
            return


def _changelog(changes: list[Sequence[str]]) -> Iterator[Style]:
    logged = sum(any(map(CHANGELOG.search, paths)) for paths in changes)
    if len(changes) >= FEWEST_STYLE_COMMITS and logged >= CHANGELOG_SHARE * len(changes):
        yield Style(id=id_for("style", "changelog"), about="changelog", commits=logged, of=len(changes))
