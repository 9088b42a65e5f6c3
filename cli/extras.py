"""What to say when an optional part is not installed."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import metadata
from importlib.util import find_spec

from singularity.domain.errors import SingularityError


@contextmanager
def needing(extra: str, purpose: str) -> Iterator[None]:
    """Around the imports that need the extra."""
    try:
        yield
    except ImportError as error:
        if (error.name or "singularity").startswith("singularity"):
            raise
        declared = (each.partition(";") for each in metadata.requires("singularity-memory") or ())
        requirements = [requirement.strip() for requirement, _, marker in declared if f'"{extra}"' in marker]
        with_pip = [sys.executable, "-m", "pip", "install"]
        with_uv = ["uv", "pip", "install", "--python", sys.executable]  # its environments have no pip
        install = shlex.join([*(with_pip if find_spec("pip") else with_uv), *requirements])
        raise SingularityError(f"{purpose} needs the extra `{extra}`. Add it with: {install}") from None
