"""Leads for a bug report. A sure one comes with its code, its test file and the earlier fix most like it."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import cache, cached_property

from singularity.domain.base.keys import file_key
from singularity.domain.handover import rendering, tuning
from singularity.domain.handover.definition_lines import definition_at, location_of, outline_of, with_code_first
from singularity.domain.handover.generated_files import GeneratedFiles
from singularity.domain.handover.locations import Location, within
from singularity.domain.handover.quotes import exactly
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.handover.size_limit import Part, Section
from singularity.domain.handover.tree_lookup import Tree, TreeLookup
from singularity.domain.leads.definitions import Definition
from singularity.domain.leads.guesses import changes_to
from singularity.domain.leads.index import Index
from singularity.domain.leads.report_signals import ReportSignals
from singularity.domain.leads.suspects import Suspect, suspects_in, tempered
from singularity.domain.places.outline import Outline
from singularity.domain.text.file_kinds import is_test, kind_of
from singularity.domain.text.paths import name_key
from singularity.domain.text.reports import report_of
from singularity.domain.text.task import Task


class ReportLeads:
    """A task read as a report. The code is read only when its suspects are first asked for."""

    def __init__(
        self, task: Task, recall_file: RecallFile, tree: Tree, today: TreeLookup, generated: GeneratedFiles
    ) -> None:
        self._recall_file, self._tree, self._today, self._generated = recall_file, tree, today, generated
        self._report = report_of(task, tree.paths)
        self.is_laid_out = self._report.is_laid_out
        self._suspects: list[Suspect] = []  # once they have been asked for

    def chances(self) -> dict[str, float]:
        """Return each suspect's chance as fitted. A task that shares hardly a word with the code has none."""
        if not self._suspects and self._signals.has_clue:
            self._suspects = [each for each in suspects_in(self._signals) if not self._generated.writer_of(each.path)]
        return {each.path: each.chance for each in self._suspects}

    @cached_property
    def suspects(self) -> list[Suspect]:
        """Return the suspects, likeliest first, with the chances that are stated for a report."""
        chances = tempered(self.chances())
        return [each._replace(chance=chances[each.path]) for each in self._suspects]

    def section(self, said: Container[str], *, is_later: bool) -> Section:
        """Return the leads. A first report is surely a task for the code, so it gets less likely ones too."""
        first = max((each.chance for each in self.suspects), default=0.0)
        is_answered = not is_later and first >= tuning.FOR_A_REPORT
        least = tuning.BESIDE_THE_FIRST * first if is_answered else tuning.FOR_ANY_TEXT
        likely = [each for each in self.suspects[: tuning.MOST_SUSPECTS] if each.chance >= least]
        likely[2:] = [each for each in likely[2:] if each.chance >= tuning.A_THIRD]
        shown = [each for each in likely if file_key(each.path) not in said]
        return Section(rendering.LEADS, [part for each in shown for part in self._parts(each)], "lead")

    def parts_for(self, path: str, chance: float, ranges: Sequence[Location]) -> list[Part]:
        """Return the parts for a lead that is a suspect too, and sure enough to be quoted.

        `ranges` are where history expects the edit. The definition to quote is the one whose lines the task cites, or
        else the likeliest that a range meets.
        """
        suspect = next((each for each in self._suspects if each.path == path), None)
        if not (suspect and chance >= tuning.QUOTED and (file := self._today.file(path))):
            return []
        cited = [each for each in self._signals.citations if each.path == path and not each.function]
        if cited and (pointed := definition_at(file[1], (cited[0].line + (cited[0].last or cited[0].line)) // 2 - 1)):
            there = [at for at in ranges if any(at.start <= each.line <= at.end for each in cited[1:])]
            return list(self._parts(suspect._replace(chance=chance, definitions=[pointed]), there))
        if not suspect.definitions:
            return []
        near = _near_the_first(with_code_first(suspect.definitions, file[1]))
        met = (each for each in near if any(at.start <= each.peak + 1 <= at.end for at in ranges))
        return list(self._parts(suspect._replace(chance=chance, definitions=[next(met, near[0])]), ranges))

    @cached_property
    def _signals(self) -> ReportSignals:
        assert self._recall_file.lexicon, "the caller has checked"
        return ReportSignals(self._report, self._recall_file.lexicon, self._recall_file.index, self._tree.text)

    def _parts(self, suspect: Suspect, ranges: Sequence[Location] = ()) -> Iterator[Part]:
        if not (file := self._today.file(suspect.path)) or not suspect.definitions:
            return
        path, outline = file
        definitions = with_code_first(suspect.definitions, outline)
        best, *_ = near = _near_the_first(definitions[: 1 + int(suspect.chance * tuning.DEFINITIONS)])
        locations = [location_of(each, outline) for each in near]
        locations = _with_ranges(locations, ranges, outline)
        if is_sure := suspect.chance >= tuning.QUOTED:
            shown = range(locations[0].start - 1, locations[0].end)
            locations[0] = locations[0]._replace(excerpt=exactly(outline, [*outline_of(best, outline), *shown]))
        text = rendering.suspect(locations, suspect.chance)
        yield Part(text, suspect.chance, [file_key(path)], locations)
        if is_sure and (more := rendering.besides(self._test_of(path), self._fix_of(path))):
            yield Part(more, tuning.ITS_HUNKS)

    def _test_of(self, path: str) -> str:
        """Return the test file that changes most with this one. Like fixes and a like name count for more.

        A test of another name must have come with many of the file's changes.
        """
        index, like = self._recall_file.index, dict(self._signals.fixes)
        votes: Counter[str] = Counter()
        times: Counter[str] = Counter()
        is_a_test = cache(is_test)
        for task in (tasks := _tasks_of(index, path)):
            tests = [each for file in index.changed[task] if is_a_test(each := index.paths[file])]
            times.update(tests)
            votes.update(dict.fromkeys(tests, 1 + tuning.A_LIKE_FIX * (task in like)))
        votes.update({each: tuning.A_LIKE_FIX for each in votes if name_key(each) == name_key(path)})
        fitting = (each for each, count in votes.most_common() if count > 1 and kind_of(each) == kind_of(path))
        fitting = (
            each for each in fitting if name_key(path) in name_key(each) or times[each] >= tuning.ITS_TEST * len(tasks)
        )
        return next((each for each in fitting if each in self._tree.paths), "")

    def _fix_of(self, path: str) -> tuple[str, str] | None:
        """Return the commit and subject of a change to this file that is among those most like the report."""
        own, fixes = set(_tasks_of(self._recall_file.index, path)), self._signals.fixes[: tuning.LIKEST_FIXES]
        return next(filter(None, (self._recall_file.commit_of(task) for task, _ in fixes if task in own)), None)


def _near_the_first(definitions: Sequence[Definition]) -> list[Definition]:
    return [each for each in definitions if each.score >= tuning.NEAR_THE_FIRST * definitions[0].score]


def _with_ranges(locations: Sequence[Location], ranges: Sequence[Location], outline: Outline) -> list[Location]:
    """Return the locations and the ranges.

    One that meets the first location is joined to it if that stays short, or else keeps its longer end outside it.
    """
    first, *others = locations
    for each in ranges:
        start, end = min(first.start, each.start), max(first.end, each.end)
        if each.end < first.start or first.end < each.start:
            others.append(each)
        elif end - start < tuning.LONG_DEFINITION:
            first = first._replace(start=start, end=end)
        elif rest := max(range(each.start, first.start), range(first.end + 1, each.end + 1), key=len):
            others.append(within(each, outline, (rest[0] - 1, rest[-1] - 1)))
    return [first, *others]


def _tasks_of(index: Index, path: str) -> Sequence[int]:
    return changes_to(index, path)[-tuning.MOST_EDITS :]
