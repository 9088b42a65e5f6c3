"""The files that a change still lacks. A false alarm costs a turn, so each rule asks for much."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import cached_property
from posixpath import basename
from typing import NamedTuple

from singularity.domain.handover.generated_files import GeneratedFiles
from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.review import tuning
from singularity.domain.review.change import Change, ChangedFile, Omission
from singularity.domain.review.company import Company, company_nearby, company_of, company_of_the_folder
from singularity.domain.review.dependencies import manifests_without_the_package
from singularity.domain.review.imports import importers_of_the_deleted, modules_without_the_name
from singularity.domain.review.leftovers import holders_of_old_values, readers_left_behind, users_of_removed_names
from singularity.domain.review.members import Addition, additions_in, steps_not_taken
from singularity.domain.review.names import lists_without_the_name, lists_without_the_string, names_without_a_home
from singularity.domain.text.file_kinds import PROSE, is_in_a_suite, kind_of
from singularity.domain.text.member_names import key_of
from singularity.domain.text.others_files import is_changelog


class Missing(NamedTuple):
    path: str
    reason: str
    confidence: float
    name: str  # that the file lacks, if it is for want of one
    cause: str  # the changed file that calls for it
    command: str | None  # for a generated file: the one that writes it, or "" if that is not known


class Omissions:
    def __init__(
        self,
        change: Change,
        recall_file: RecallFile,
        *,
        own: Container[str] | None = None,
        in_time: Callable[[], bool] = lambda: True,
    ) -> None:
        """With `own`, only those files can call for another. Any changed file can be the one that is called for."""
        self._change, self._recall_file, self._in_time = change, recall_file, in_time
        self._own = change.files if own is None else own
        self.generated = GeneratedFiles(recall_file, recall_file.workflows)

    @cached_property
    def additions(self) -> list[Addition]:
        return [each for each in additions_in(self._change, self._recall_file.workflows) if each.path in self._own]

    @cached_property
    def by_hand(self) -> list[ChangedFile]:
        files = (file for file in self._change.files.values() if file.path in self._own)
        return [file for file in files if not (file.is_deleted or self.generated.writer_of(file.path))]

    def missing(self) -> list[Missing]:
        """Return what the change lacks, the surest first. A file comes once for each name that it lacks."""
        if len(self._change.files) > tuning.MOST_FILES:
            return []
        files = [file for file in self.by_hand if file.new_code and not is_in_a_suite(file.path)]
        found = [(each, new.path) for new in self.additions for each in steps_not_taken(new, self._change)]
        found += [(each, file.path) for file in files if self._in_time() for each in self._after(file)]
        found += [(each, file.path) for file in self._taking_away() for each in self._left_behind_by(file)]
        missing = [Missing(*each, cause, self._command_of(each.path)) for each, cause in found]
        missing += [snapshot for file in files for snapshot in self._snapshots_after(file)]
        surest = {(each.path, each.name): each for each in sorted(missing, key=lambda each: each.confidence)}
        named = {path for path, name in surest if name}
        telling = (each for each in surest.values() if each.name or each.path not in named)
        return sorted(telling, key=lambda each: (-each.confidence, each.path, each.name))

    def _after(self, file: ChangedFile) -> Iterator[Omission]:
        company = company_of(file.path, self._recall_file.index)
        others = self._untouched(company)
        written = list(dict.fromkeys(path for path in (*others, *self._twins_of(file)) if not is_in_a_suite(path)))
        members = {key_of(each.name) for each in self.additions}
        yield from lists_without_the_name(file, written, company, self._change, members)
        yield from lists_without_the_string(file, written, self._change)
        yield from names_without_a_home(file, written, self._change)
        yield from modules_without_the_name(file, self._change)
        yield from manifests_without_the_package(file, self._change)
        yield from holders_of_old_values(file, written, self._change)
        if not file.is_created:
            nearby = company_nearby(file, self._recall_file)
            yield from self._test_of(file, nearby if nearby.changes >= tuning.FEWEST_CHANGES else company)
            yield from self._stale_after(file, company, nearby)

    def _taking_away(self) -> Iterator[ChangedFile]:
        files = (file for file in self._change.files.values() if file.path in self._own and not file.is_created)
        return (file for file in files if self._in_time() and not self.generated.writer_of(file.path))

    def _left_behind_by(self, file: ChangedFile) -> Iterator[Omission]:
        yield from importers_of_the_deleted(file, self._change)
        yield from users_of_removed_names(file, self._change)
        yield from readers_left_behind(file, self._change)

    def _twins_of(self, file: ChangedFile) -> list[str]:
        """Return the untouched file of the same name in another folder, if there is just one."""
        name = f"/{basename(file.path)}"
        twins = [path for path in self._change.paths if path.endswith(name) and path != file.path]
        return twins if len(twins) == 1 and twins[0] not in self._change.files else []

    def _test_of(self, file: ChangedFile, company: Company) -> Iterator[Omission]:
        """Yield the usual test of a file that has gained code, if the change has no test and nearly all others had."""
        files = self._change.files.values()
        has_tests = any(is_in_a_suite(each.path) or "#[test]" in each.new for each in files)
        is_usual = company.changes >= tuning.FEWEST_CHANGES and company.with_tests >= tuning.TESTED * company.changes
        if is_usual and not has_tests and sum(each.growth for each in files) >= tuning.FEWEST_NEW_LINES:
            for path in [path for path in self._untouched(company) if is_in_a_suite(path)][:1]:
                if company.share(path) >= tuning.USUAL_TEST:
                    yield Omission(path, f"the change has no test, and {_backing(company, path)}", _sure(company, path))

    def _stale_after(self, file: ChangedFile, company: Company, nearby: Company) -> Iterator[Omission]:
        """Yield the generated files that changes rewrote which were at the same lines, or else in the same folder."""
        if kind_of(file.path) in PROSE or not any(map(self.generated.writer_of, company.counts)):
            return
        if nearby.changes < tuning.FEWEST_REWRITES:
            nearby = company_of_the_folder(file.path, self._recall_file.index)
        for path in filter(self.generated.writer_of, self._untouched(nearby)):
            if nearby.counts[path] >= tuning.FEWEST_REWRITES and nearby.share(path) >= tuning.REWRITTEN:
                yield Omission(path, _backing(nearby, path), _sure(nearby, path))

    def _snapshots_after(self, file: ChangedFile) -> Iterator[Missing]:
        package = self._recall_file.commands.package_of(file.path)
        for path, count, of in self._recall_file.snapshots_of(file.path):
            if path in self._change.paths and path not in self._change.files and count >= tuning.ALWAYS * of:
                reason = f"{count} of the last {of} changes to {file.path} changed it"
                yield Missing(path, reason, count / (of + 1), "", file.path, package.snapshots if package else "")

    def _untouched(self, company: Company) -> Sequence[str]:
        """Return the files that came most often with those changes, and that this one has left alone."""
        others = (path for path, _ in company.counts.most_common() if path not in self._change.files)
        return [path for path in others if path in self._change.paths and not is_changelog(path)][: tuning.MOST_OTHERS]

    def _command_of(self, path: str) -> str | None:
        return writer.command if (writer := self.generated.writer_of(path)) else None


def _backing(company: Company, path: str) -> str:
    return f"{company.counts[path]} of the last {company.changes} changes to {company.where} changed it"


def _sure(company: Company, path: str) -> float:
    return company.counts[path] / (company.changes + 0.5)
