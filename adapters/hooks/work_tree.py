"""The work tree as hooks read it. The supplement to its lexicon is made as a session starts, so no prompt waits."""

import io
import os
from contextlib import suppress

from singularity.adapters.cache.recall_files import supplement_path
from singularity.adapters.git.tree import GitTree
from singularity.adapters.home.home import Home
from singularity.domain.base.section_file import SectionFile
from singularity.domain.leads.lexicon import belongs_to, commit_of

WORK_TREES_KEPT = 16  # those with the latest supplements; agents make and delete many


class WorkTree(GitTree):
    def __init__(self, home: Home, subject: str, root: str, seconds: float) -> None:
        super().__init__(root, seconds=seconds)
        self._kept = supplement_path(home, subject, root)

    def supplement_to(self, lexicon_file: SectionFile) -> SectionFile | None:
        try:
            with open(self._kept, "rb") as file:
                supplement = SectionFile(io.BytesIO(file.read()))
        except (OSError, ValueError, KeyError):
            return None
        return supplement if belongs_to(supplement, lexicon_file) else None

    def renew_supplement(self, lexicon_file: SectionFile) -> None:
        """Keep a supplement for the commit that is checked out, or none if the lexicon is of that commit."""
        head, kept = self.head(), self.supplement_to(lexicon_file)
        if head in ("", commit_of(lexicon_file)):
            with suppress(OSError):
                os.remove(self._kept)
        elif not (kept and commit_of(kept) == head and kept.is_intact()):
            from singularity.adapters.git.contents import supplement_at
            from singularity.adapters.home.files import write_atomically

            supplement = supplement_at(self._root, head, lexicon_file, self._seconds)
            with suppress(OSError):  # a full or read-only cache must not cost a compacted session its notes
                write_atomically(self._kept, supplement, durable=False)
                self._remove_the_oldest()

    def _remove_the_oldest(self) -> None:
        folder, ending = os.path.dirname(self._kept), os.path.splitext(self._kept)[1]
        with suppress(FileNotFoundError):  # another session's start is doing the same
            kept = [os.path.join(folder, name) for name in os.listdir(folder) if name.endswith(ending)]
            for path in sorted(kept, key=os.path.getmtime)[:-WORK_TREES_KEPT]:
                os.remove(path)
