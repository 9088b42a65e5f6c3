"""Reading objects with the git command, for repositories that pygit2 cannot open: reftable, SHA-256, partial."""

import subprocess

from singularity.adapters.git.port import Objects
from singularity.adapters.git.process import start


class CommandObjects(Objects):
    def __init__(self, git_folder: str) -> None:
        super().__init__()
        self._folder = git_folder
        self._reader: subprocess.Popen[bytes] | None = None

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
