"""Writing skills into a work tree, and taking them out."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from singularity.adapters.home.files import write_atomically
from singularity.adapters.home.home import Home
from singularity.domain.base.errors import SingularityError
from singularity.domain.skills.plan import CHANGES, SkillFile
from singularity.domain.text.skill_files import CHECKSUM, metadata

READABLE = 0o644


def carry_out(root: str, files: Sequence[SkillFile]) -> None:
    """Write and remove the files. Links are followed, as from one folder to the other, unless one leaves the tree."""
    top = Path(os.path.realpath(root))
    changes = [(each, Path(os.path.realpath(top / each.path))) for each in files if each.state in CHANGES]
    for each, path in changes:
        if not path.is_relative_to(top) or ".git" in path.relative_to(top).parts:
            raise SingularityError(f"{each.path} leads out of the work tree, to {path}. Nothing was written.")
    for each, path in changes:
        if each.state == "removed":
            path.unlink(missing_ok=True)
            with suppress(OSError):  # a person's other files stay, and so their folder does
                path.parent.rmdir()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, each.text.encode(errors="replace"), READABLE)


def skills_given(home: Home, subject: str) -> set[str]:
    """Return the checksums of the skills that this home's memory has given. They outlast `forget`, unlike the cache."""
    path = Path(home.kept("skills", subject))
    return set(path.read_text("ascii", "replace").split()) if path.is_file() else set()


def note_given(home: Home, subject: str, files: Sequence[SkillFile]) -> None:
    given = skills_given(home, subject) | {metadata(each.text, CHECKSUM) for each in files if each.text}
    write_atomically(home.kept("skills", subject), "\n".join(sorted(given)).encode())
