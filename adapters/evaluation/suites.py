"""Reading a suite, and the files beside it."""

import os
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Struct

from singularity.domain.base.errors import SingularityError
from singularity.domain.base.limits import MOST_SUITE_BYTES, megabytes
from singularity.domain.evaluation.suite import Suite, SuiteMistake, SuiteTask, parse_suite
from singularity.domain.text.text_files import decode_strictly

SUITE_FILE = "suite.toml"


class SuiteFile(Struct, frozen=True):
    path: Path
    suite: Suite

    def beside(self, name: str) -> Path:
        return (self.path.parent / os.path.expanduser(name)).resolve()

    def hidden_files(self, task: SuiteTask) -> dict[str, Path]:
        return {target: self.beside(name) for target, name in task.check_files.items()}

    def mistake(self, task: SuiteTask, key: str, problem: str) -> SuiteMistake:
        index = [each.id for each in self.suite.tasks].index(task.id)
        return SuiteMistake(self.path, f"tasks[{index}].{key}", problem)

    def digest(self, tasks: list[SuiteTask]) -> str:
        """Return a hash of all that decides what these tasks' results mean."""
        hidden = [file.read_bytes() for task in tasks for file in self.hidden_files(task).values()]
        meaning = [self.suite.agent, self.suite.env, self.suite.check_timeout_seconds, tasks, hidden]
        return sha256(msgspec.json.encode(meaning, order="sorted")).hexdigest()


def read_suite(path: Path) -> SuiteFile:
    """Read and validate a suite. `path` is its file, or the folder that holds it."""
    path = path / SUITE_FILE if path.is_dir() else path
    if not path.is_file():
        raise SingularityError(f"There is no suite at {path}. Give a TOML file, or a folder with a {SUITE_FILE}.")
    if path.stat().st_size > MOST_SUITE_BYTES:
        raise SuiteMistake(path, "", f"this is larger than {megabytes(MOST_SUITE_BYTES)}, the limit for a suite")
    try:
        text = decode_strictly(path.read_bytes())
    except ValueError as error:
        raise SuiteMistake(path, "", f"this is no text file in UTF-8: {error}") from None
    file = SuiteFile(path, parse_suite(text, str(path)))
    if file.suite.generator and not file.beside(file.suite.generator).is_file():
        raise SuiteMistake(path, "generator", f"there is no file {file.beside(file.suite.generator)}")
    for task in file.suite.tasks:
        for hidden in file.hidden_files(task).values():
            if not hidden.is_file():
                raise file.mistake(task, "check_files", f"there is no file {hidden}")
    return file
