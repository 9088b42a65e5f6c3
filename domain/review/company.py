"""What earlier changes to a file came with."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from singularity.domain.handover.recall_file import RecallFile
from singularity.domain.leads.guesses import changes_to
from singularity.domain.leads.index import FILE, Index
from singularity.domain.places.finder import anchor
from singularity.domain.review import tuning
from singularity.domain.review.change import ChangedFile
from singularity.domain.text.file_kinds import is_in_a_suite, kind_of
from singularity.domain.text.paths import folder_of


class Company(NamedTuple):
    where: str  # what the changes were to, for a reason to cite
    changes: int
    counts: Counter[str]  # of the other files that they changed
    with_tests: int

    def share(self, path: str) -> float:
        return self.counts[path] / max(self.changes, 1)


def company_of(path: str, index: Index) -> Company:
    """Return what came with the file's latest changes. Where it has had few, those to the files beside it count."""
    if len(tasks := changes_to(index, path)) >= tuning.FEWEST_CHANGES or not folder_of(path):
        return _counted(path, path, tasks, index)
    return company_of_the_folder(path, index)


def company_of_the_folder(path: str, index: Index) -> Company:
    folder, kind = folder_of(path), kind_of(path)
    beside = (file for file, each in enumerate(index.paths) if folder_of(each) == folder and kind_of(each) == kind)
    tasks = sorted({task for file in beside for task in index.find(FILE, file)[-tuning.LATEST_CHANGES :]})
    return _counted(f"{folder or '.'}/*.{kind}", path, tasks, index)


def company_nearby(file: ChangedFile, recall_file: RecallFile) -> Company:
    """Return what came with the earlier changes that were near this one's edits."""
    lines = file.outline.lines
    around = (line for at in file.new_code for line in lines[max(at - tuning.NEAR, 0) : at + tuning.NEAR])
    anchors = {anchor(line) for line in around if len(line.strip()) >= tuning.TELLING_LINE}
    tasks = {task for task, _, above, below, _ in recall_file.past_edits(file.path) if {above, below} & anchors}
    return _counted(f"those lines of {file.path}", file.path, sorted(tasks), recall_file.index)


def _counted(where: str, path: str, tasks: Sequence[int], index: Index) -> Company:
    changes = [[index.paths[file] for file in index.changed[task]] for task in tasks[-tuning.LATEST_CHANGES :]]
    counts = Counter(other for paths in changes for other in paths if other != path)
    return Company(where, len(changes), counts, sum(any(map(is_in_a_suite, paths)) for paths in changes))
