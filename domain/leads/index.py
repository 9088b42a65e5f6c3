"""What leads are drawn from: which files each earlier task changed, and the words that point to them."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from singularity.domain.leads.recent_work import RecentWork
from singularity.domain.leads.tuning import LATEST_COMMITS, MOST_TERMS
from singularity.domain.text.paths import folder_terms, name_key, name_terms
from singularity.domain.text.task import Task
from singularity.domain.text.words import REMEMBERED, squash, terms

if TYPE_CHECKING:
    from singularity.domain.commits.commit import FileChange


# Kinds of key in the postings. These lead to earlier tasks, by number, oldest first:
WORD, SCOPE, KIND, FILE = "w ", "s ", "k ", "f "
# and these to files:
NAME, NAME_WORD, FOLDER_WORD, CODE_WORD = "n ", "p ", "d ", "c "


_terms_of = lru_cache(REMEMBERED)(terms)  # edits share their lines; callers never mutate a result


class Index:
    """The earlier tasks and their files, looked up by key.

    `changed[n]` holds the files of task n, as positions in `paths`, and `lengths[n]` its number of terms.
    """

    def __init__(
        self,
        paths: Sequence[str],
        changed: Sequence[Sequence[int]],
        lengths: Sequence[int],
        look_up: Callable[[str], Sequence[int] | None],
    ) -> None:
        self.paths, self.changed, self.lengths, self._look_up = paths, changed, lengths, look_up

    def find(self, kind: str, key: object) -> Sequence[int]:
        return self._look_up(f"{kind}{key}") or ()


class GrowingIndex(Index):
    """An index that takes tasks in time order, and can go back to any of them, to predict it from those before."""

    paths: list[str]
    changed: list[list[int]]
    lengths: list[int]

    def __init__(self) -> None:
        self.postings: dict[str, list[int]] = {}
        super().__init__([], [], [], self.postings.get)
        self.numbers: dict[str, int] = {}
        self._texts: list[str] = []
        self._code_seen: dict[int, set[str]] = {}
        self._code_since: dict[str, list[int]] = {}  # beside each posting of a code word, the task that brought it
        self._files_before = [0]  # each task

    def before(self, task: int) -> Index:
        """Return the index as it was before this task was added."""
        files = self._files_before[task]

        @cache
        def look_up(key: str) -> Sequence[int]:
            found = self.postings.get(key, [])
            if key.startswith(CODE_WORD):
                return found[: bisect_left(self._code_since.get(key, ()), task)]
            return found[: bisect_left(found, task if key.startswith((WORD, SCOPE, KIND, FILE)) else files)]

        return Index(self.paths[:files], self.changed[:task], self.lengths[:task], look_up)

    def situation(self, edited: Sequence[str] = (), task: int | None = None) -> RecentWork:
        """Return the recent work as a task finds it, by default the next, as far as the earlier tasks tell."""
        task = len(self.changed) if task is None else task
        recent = range(task)[: -LATEST_COMMITS - 1 : -1]
        latest = [[self.paths[file] for file in self.changed[each]] for each in recent]
        paths = frozenset(self.paths[: self._files_before[task]])
        return RecentWork(paths, latest, edited, [self._texts[each] for each in recent])

    def add(self, text: str, details: str, files: Iterable[FileChange]) -> None:
        task, number = Task(text), len(self.changed)
        words = list(dict.fromkeys(_terms_of(task.wanted) + _terms_of(details)))[:MOST_TERMS]
        changed = list(dict.fromkeys(self._take_in(file) for file in files if file.action != "delete"))
        self.changed.append(changed)
        self._texts.append(text)
        self._files_before.append(len(self.paths))
        self.lengths.append(len(words))
        self._post(WORD, words, number)
        self._post(SCOPE, [squash(task.scope)] if task.scope else [], number)
        self._post(KIND, [task.kind] if task.kind else [], number)
        self._post(FILE, changed, number)

    def after(self, earlier: Index) -> tuple[Index, dict[str, list[int]]]:
        """Return the index of the `earlier` tasks followed by these, and the postings that these have added to."""
        paths = list(dict.fromkeys([*earlier.paths, *self.paths]))
        numbers = {path: number for number, path in enumerate(paths)}
        files = [numbers[path] for path in self.paths]
        postings = {}
        for own_key, found in self.postings.items():
            key = f"{FILE}{files[int(own_key.removeprefix(FILE))]}" if own_key.startswith(FILE) else own_key
            of_tasks = key.startswith((WORD, SCOPE, KIND, FILE))
            added = (len(earlier.changed) + each if of_tasks else files[each] for each in found)
            postings[key] = list(dict.fromkeys([*earlier.find(key, ""), *added]))
        changed = [*earlier.changed, *([files[each] for each in task] for task in self.changed)]
        lengths = [*earlier.lengths, *self.lengths]
        return Index(paths, changed, lengths, lambda key: postings.get(key) or earlier.find(key, "")), postings

    def _take_in(self, file: FileChange) -> int:
        if (number := self.numbers.get(file.path)) is None:
            number = self.numbers[file.path] = len(self.paths)
            self.paths.append(file.path)
            self._post(NAME, [name_key(file.path)], number)
            self._post(NAME_WORD, sorted(name_terms(file.path)), number)
            self._post(FOLDER_WORD, sorted(folder_terms(file.path)), number)
        code = {line for edit in file.edits for line in (*edit.blocks, edit.above, edit.below)}
        seen = self._code_seen.setdefault(number, set())
        fresh = {word for line in code for word in _terms_of(line)} - seen
        seen |= fresh
        for key in (CODE_WORD + word for word in sorted(fresh)):
            self.postings.setdefault(key, []).append(number)
            self._code_since.setdefault(key, []).append(len(self.changed))
        return number

    def _post(self, kind: str, keys: Iterable[object], number: int) -> None:
        for key in keys:
            self.postings.setdefault(f"{kind}{key}", []).append(number)
