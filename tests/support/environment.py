import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

OUTSIDE = dict(os.environ)  # as pytest was started; for the few tests that install packages
PROGRAMS = {
    name: found
    for name in ("git", "sh", "bash", "env", "cat", "ls", "mkdir", "rm", "sed", "grep", "head", "tail", "true")
    if (found := shutil.which(name))
}


def scratch_environment(user: Path) -> dict[str, str]:
    """No real home, settings or keys, and a PATH on which no installed agent can be found."""
    programs = user / ".programs"
    programs.mkdir()
    for name, found in PROGRAMS.items():
        (programs / name).symlink_to(found)
    return {
        "HOME": str(user),
        "SINGULARITY_HOME": str(user / ".singularity"),
        "PATH": str(programs),
        "LANG": "C.UTF-8",
        "GIT_CONFIG_NOSYSTEM": "1",
        "SINGULARITY_SYSTEM_ROOT": str(user / ".system"),  # where managed settings are looked for
    }


@contextmanager
def module_environment(folder: Path) -> Iterator[dict[str, str]]:
    """For a fixture that many tests share, and that is therefore made before any test has its environment."""
    (user := folder / "user").mkdir()
    variables = scratch_environment(user)
    with patch.dict(os.environ, variables, clear=True):
        yield variables
