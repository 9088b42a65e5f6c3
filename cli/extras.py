"""The optional parts: which are installed, how one is added, and what to say when one is not."""

import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import metadata
from importlib.util import find_spec

from singularity.domain.base.errors import SingularityError

DISTRIBUTION = "singularity-memory"


@contextmanager
def needing(extra: str, purpose: str) -> Iterator[None]:
    """Turn a failed import of the extra's packages, within the block, into advice on how to install them."""
    try:
        yield
    except ImportError as error:
        if (error.name or "singularity").startswith("singularity"):
            raise
        install = shlex.join([*_installer(), *_requirements(extra)])
        raise SingularityError(f"{purpose} needs the extra `{extra}`. Add it with: {install}") from None


def added() -> str:
    """Return the installed extras, such as "[mcp,meaning]", or "". All later installers call this before upgrading."""
    declared = metadata.metadata(DISTRIBUTION).get_all("Provides-Extra") or ()
    extras = [extra for extra in declared if has(extra)]
    return f"[{','.join(extras)}]" if extras else ""


def has(extra: str) -> bool:
    return all(map(_is_installed, _requirements(extra)))


def install(extra: str) -> None:
    """Add the extra's packages to the environment that this program runs in."""
    command = [*_installer(), *_requirements(extra)]
    try:
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        cause = (getattr(error, "stderr", "") or str(error)).strip().rpartition("\n")[2]
        raise SingularityError(
            f"The extra `{extra}` could not be installed: {cause}\nRun `{shlex.join(command)}`, then setup again."
        ) from None


def _installer() -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip", "install"]
    return ["uv", "pip", "install", "--python", sys.executable]  # its environments have no pip


def _requirements(extra: str) -> list[str]:
    declared = (each.partition(";") for each in metadata.requires(DISTRIBUTION) or ())
    return [requirement.strip() for requirement, _, marker in declared if f'"{extra}"' in marker]


def _is_installed(requirement: str) -> bool:
    return any(True for _ in metadata.distributions(name=re.split(r"[^\w.-]", requirement)[0]))
