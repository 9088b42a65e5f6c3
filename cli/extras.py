"""The optional parts: which are installed, and what to say when one is not."""

import re
import shlex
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
        with_pip = [sys.executable, "-m", "pip", "install"]
        with_uv = ["uv", "pip", "install", "--python", sys.executable]  # its environments have no pip
        install = shlex.join([*(with_pip if find_spec("pip") else with_uv), *_requirements(extra)])
        raise SingularityError(f"{purpose} needs the extra `{extra}`. Add it with: {install}") from None


def added() -> str:
    """Return the installed extras, such as "[mcp,meaning]", or "". All later installers call this before upgrading."""
    declared = metadata.metadata(DISTRIBUTION).get_all("Provides-Extra") or ()
    extras = [extra for extra in declared if all(map(_is_installed, _requirements(extra)))]
    return f"[{','.join(extras)}]" if extras else ""


def _requirements(extra: str) -> list[str]:
    declared = (each.partition(";") for each in metadata.requires(DISTRIBUTION) or ())
    return [requirement.strip() for requirement, _, marker in declared if f'"{extra}"' in marker]


def _is_installed(requirement: str) -> bool:
    return any(True for _ in metadata.distributions(name=re.split(r"[^\w.-]", requirement)[0]))
