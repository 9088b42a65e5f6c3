"""The files that the learner leaves in the cache for hooks, and the functions that read them."""

from __future__ import annotations

import os
from binascii import crc32

from singularity.domain.base import quick_json
from singularity.domain.base.section_file import SectionFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from singularity.adapters.git.checkout import Checkout
    from singularity.adapters.home.home import Home
    from singularity.domain.memory.habits import Pitfall
    from singularity.domain.memory.tooling import Tooling

SUBJECTS = "subjects.json"  # what each subject is recognised by
FOLDERS = "folders"  # a file for each clone
DAMAGE = "damage.json"  # damaged blobs that the user has yet to be told of
MACHINE = "machine.json"  # by subject, the pitfalls that are about this machine


def recall_path(home: Home, subject: str) -> str:
    return home.cached("recall", subject)


def lexicon_path(home: Home, subject: str) -> str:
    return home.cached("recall", f"{subject}.lexicon")


def supplement_path(home: Home, subject: str, root: str) -> str:
    return home.cached("recall", f"{subject}.{crc32(os.fsencode(root)):08x}.supplement")


def open_recall_file(home: Home, subject: str) -> SectionFile | None:
    """Open the subject's recall file for the caller to close; None if it is missing, damaged or of another version."""
    return open_section_file(recall_path(home, subject), lambda: open_section_file(lexicon_path(home, subject)))


def tooling_in(home: Home, subject: str) -> Tooling | None:
    """Return what the subject's tree declared when it was last learned, or None if the cache does not have that."""
    from singularity.domain.leads.lexicon import TOOLING

    if not (lexicon_file := open_section_file(lexicon_path(home, subject))):
        return None
    try:
        declared = lexicon_file.raw(TOOLING) if lexicon_file.is_intact() else b""
    finally:
        lexicon_file.close()
    return quick_json.as_objects(declared) if declared else None


def open_section_file(path: str, open_lexicon: Callable[[], SectionFile | None] | None = None) -> SectionFile | None:
    try:
        file = open(path, "rb")  # noqa: SIM115
    except OSError:
        return None
    try:
        return SectionFile(file, open_lexicon)
    except (ValueError, KeyError):
        file.close()
        return None


def subject_of(home: Home, checkout: Checkout, seconds: float | None = None) -> str | None:
    """Return the clone's subject as the cache has it. The answer is kept until the clone or the subjects change."""
    noted = read_cached(home, clone_file(checkout))
    if noted.get("stamp") == clone_stamp(checkout) and noted.get("edition") == subjects_edition(home):
        return noted.get("subject") or None
    from singularity.adapters.cache.clones import look_up

    return look_up(home, checkout, seconds)


def clone_file(checkout: Checkout) -> str:
    return os.path.join(FOLDERS, f"{crc32(os.fsencode(checkout.common_folder)):08x}.json")


def clone_stamp(checkout: Checkout) -> list[str]:
    return [checkout.common_folder, checkout.fingerprint()]


def subjects_edition(home: Home) -> int:
    """Return a number that changes whenever the list of subjects does."""
    try:
        with open(home.cached(SUBJECTS), "rb") as file:
            return crc32(file.read())
    except OSError:
        return 0


def machine_pitfalls(home: Home, subject: str | None) -> list[Pitfall]:
    """Return the pitfalls about this machine that were learned in other subjects."""
    learned = read_cached(home, MACHINE)
    others = [pitfall for other, pitfalls in learned.items() if other != subject for pitfall in pitfalls]
    return quick_json.as_objects(quick_json.dumps(others)) if others else []


def read_cached(home: Home, name: str) -> dict[str, Any]:
    try:
        with open(home.cached(name), "rb") as file:
            found = quick_json.loads(file.read())
    except (OSError, ValueError):
        return {}
    return found if isinstance(found, dict) else {}


def write_cached(home: Home, name: str, value: dict[str, Any]) -> None:
    import json

    from singularity.adapters.home.files import write_atomically

    if read_cached(home, name) != value:
        write_atomically(home.cached(name), json.dumps(value, sort_keys=True).encode(), durable=False)
