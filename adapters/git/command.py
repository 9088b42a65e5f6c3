"""Objects through the git command, for the repositories that pygit2 cannot open: reftable, SHA-256, partial."""

import subprocess

from singularity.adapters.git.port import FILE_MODES, Objects
from singularity.adapters.git.process import GitError, git, start
from singularity.domain.records.raw import RawChange, RawCommit


class CommandObjects(Objects):
    def __init__(self, git_folder: str) -> None:
        self._folder = git_folder
        self._reader: subprocess.Popen[bytes] | None = None

    def changes(self, commit: RawCommit) -> list[RawChange] | None:
        between = (commit.parents[0] if commit.parents else "--root", commit.id)
        try:
            fields = git(self._folder, "diff-tree", "-r", "-z", "--no-renames", "--no-commit-id", *between).split(b"\0")
        except GitError:
            return None
        changes = []
        for status, path in zip(fields[::2], fields[1::2], strict=False):
            old_mode, new_mode, old, new, _ = status.decode().lstrip(":").split()
            changes.append(RawChange(path.decode(errors="replace"), _blob(old_mode, old), _blob(new_mode, new)))
        return sorted((change for change in changes if change.old != change.new), key=lambda change: change.path)

    def blob(self, blob_id: str) -> bytes | None:
        self._reader = reader = self._reader or start(self._folder, "cat-file", "--batch")
        assert reader.stdin and reader.stdout
        reader.stdin.write(f"{blob_id}\n".encode())
        reader.stdin.flush()
        answer = reader.stdout.readline().split()
        if len(answer) != 3:  # absent; git may have died of that, or be about to fill its stderr with warnings
            self.close()
            return None
        return reader.stdout.read(int(answer[2]) + 1)[:-1]

    def close(self) -> None:
        if self._reader:
            self._reader.communicate()
            self._reader = None


def _blob(mode: str, blob_id: str) -> str:
    return blob_id if int(mode, 8) in FILE_MODES else ""
