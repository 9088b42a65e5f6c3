"""What the learner leaves in the cache for hooks, and how they read it. Hooks use this: keep its imports light."""

from __future__ import annotations

import json
import os
from binascii import crc32
from types import SimpleNamespace

from singularity.domain.recall.shelf import Shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from singularity.adapters.git.checkout import Checkout
    from singularity.adapters.home import Home
    from singularity.domain.habits.shapes import Pitfall

SUBJECTS = "subjects.json"  # from alias to subject
MACHINE = "machine.json"  # by subject, the pitfalls that are about this machine


def recall_path(home: Home, subject: str) -> str:
    return home.cached("recall", subject)


def open_shelf(home: Home, subject: str) -> Shelf | None:
    """None if it is missing, damaged or of another version. The caller closes it."""
    try:
        file = open(recall_path(home, subject), "rb")  # noqa: SIM115
    except OSError:
        return None
    try:
        return Shelf(file)
    except (ValueError, KeyError):
        file.close()
        return None


def subject_of(home: Home, checkout: Checkout, seconds: float | None = None) -> str | None:
    subjects = read_cached(home, SUBJECTS)
    return next((subjects[alias] for alias in cached_aliases(home, checkout, seconds) if alias in subjects), None)


def cached_aliases(home: Home, checkout: Checkout, seconds: float | None = None) -> list[str]:
    """Git is asked once for each clone, and again when its folder may hold another."""
    name = os.path.join("folders", f"{crc32(os.fsencode(checkout.common_folder)):08x}.json")
    stamp = [checkout.common_folder, checkout.fingerprint()]
    known = read_cached(home, name)
    if known.get("stamp") == stamp:
        return list(known["aliases"])
    from singularity.adapters.git.aliases import aliases_of

    aliases = aliases_of(checkout, seconds)
    if aliases and home.exists:
        try:  # noqa: SIM105
            write_cached(home, name, {"stamp": stamp, "aliases": aliases})
        except OSError:
            pass  # git is asked again next time
    return aliases


def machine_pitfalls(home: Home, subject: str | None) -> list[Pitfall]:
    """Those that other subjects have met."""
    learned = read_cached(home, MACHINE)
    others = [pitfall for other, pitfalls in learned.items() if other != subject for pitfall in pitfalls]
    return json.loads(json.dumps(others), object_hook=lambda fields: SimpleNamespace(**fields)) if others else []


def read_cached(home: Home, name: str) -> dict[str, Any]:
    try:
        with open(home.cached(name), "rb") as file:
            found = json.loads(file.read())
    except (OSError, ValueError):
        return {}
    return found if isinstance(found, dict) else {}


def write_cached(home: Home, name: str, value: dict[str, Any]) -> None:
    from singularity.adapters.files import write_atomically

    if read_cached(home, name) != value:
        write_atomically(home.cached(name), json.dumps(value, sort_keys=True).encode(), durable=False)
