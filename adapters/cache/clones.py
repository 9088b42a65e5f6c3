"""Finding a clone's subject when `recall_files.subject_of` has no cached answer, and caching what git said."""

import json
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any

from singularity.adapters.cache.recall_files import (
    FOLDERS,
    SUBJECTS,
    clone_file,
    clone_stamp,
    read_cached,
    subjects_edition,
    write_cached,
)
from singularity.adapters.git.aliases import holds, signs_of
from singularity.adapters.git.checkout import Checkout, find_checkout
from singularity.adapters.home.home import Home
from singularity.domain.log.subjects import Known, Match, Signs, recognise, with_past


def look_up(home: Home, checkout: Checkout, seconds: float | None = None) -> str | None:
    """Return the clone's subject among those in the cache, and cache the answer."""
    edition = subjects_edition(home)
    if not (signs := cached_signs(home, checkout, seconds)):
        return None
    subject = subject_among(_subjects(home), checkout, signs, seconds)
    note_signs(home, checkout, signs, edition=edition, subject=subject)
    return subject


def subject_among(
    subjects: Mapping[str, Known], checkout: Checkout, signs: Signs | None, seconds: float | None = None
) -> str | None:
    match = match_among(subjects, checkout, signs, seconds) if signs else None
    return match.subject if match and match.by != "past" else None


def match_among(
    subjects: Mapping[str, Known], checkout: Checkout, signs: Signs, seconds: float | None = None
) -> Match | None:
    return recognise(signs, subjects, lambda commit: holds(checkout, commit, seconds))


def cached_signs(home: Home, checkout: Checkout, seconds: float | None = None) -> Signs | None:
    """Return the clone's signs, asking git only the first time and after the clone's fingerprint changes."""
    noted = read_cached(home, clone_file(checkout))
    if noted.get("stamp") == clone_stamp(checkout) and (signs := _signs_in(noted)):
        return signs
    if signs := fresh_signs(home, checkout, seconds):
        note_signs(home, checkout, signs)
    return signs


def fresh_signs(home: Home, checkout: Checkout, seconds: float | None = None) -> Signs | None:
    """Return the clone's signs as git gives them now, with the remotes that a hook saw it have before."""
    noted = read_cached(home, clone_file(checkout))
    before = _signs_in(noted)
    if not (signs := signs_of(checkout, seconds, before if noted.get("stamp") == clone_stamp(checkout) else None)):
        return None
    if before:
        return with_past(signs, [*before.former, *before.marks]) if before.clone == signs.clone else signs
    earlier = _aliases_in(noted)
    return with_past(signs, earlier) if signs.roots[0] in earlier else signs


def note_signs(home: Home, checkout: Checkout, signs: Signs, **answer: object) -> None:
    """Cache the clone's signs and the `answer` that they gave. An earlier answer stays while they are unchanged."""
    noted = _as_json({"stamp": clone_stamp(checkout), "signs": signs._asdict(), **answer})
    if home.exists and not noted.items() <= read_cached(home, clone_file(checkout)).items():
        with suppress(OSError):  # git is asked again next time
            write_cached(home, clone_file(checkout), noted)


def publish_subjects(home: Home, subjects: Mapping[str, Known]) -> None:
    write_cached(home, SUBJECTS, _as_json({"subjects": list(subjects.items())}))


def clones_seen(home: Home, roots: Collection[str] = ()) -> Iterator[Checkout]:
    """Yield the existing clones that a hook or a command has run in; with `roots`, only those with one of them."""
    folder = home.cached(FOLDERS)
    for name in sorted(os.listdir(folder)) if os.path.isdir(folder) else ():
        noted = read_cached(home, os.path.join(FOLDERS, name))
        stamp = noted.get("stamp")
        if not (isinstance(stamp, list) and stamp and os.path.exists(os.path.join(common := str(stamp[0]), "HEAD"))):
            continue
        if not roots or any(alias in roots for alias in _aliases_in(noted)):
            main = find_checkout(os.path.dirname(common))
            yield main if main and main.common_folder == common else Checkout(common, common)


def _subjects(home: Home) -> dict[str, Known]:
    stored = read_cached(home, SUBJECTS)
    try:
        return {
            subject: Known(aliases, [Signs(*each) for each in clones], tip, name)
            for subject, (aliases, clones, tip, name) in stored.get("subjects", ())
        }
    except (TypeError, ValueError):
        return {}


def _signs_in(noted: dict[str, Any]) -> Signs | None:
    try:
        return Signs(**noted["signs"])
    except (KeyError, TypeError):
        return None


def _aliases_in(noted: dict[str, Any]) -> list[str]:
    """Return the aliases in a clone's cache file. An older version's file has aliases but no signs."""
    return signs.aliases if (signs := _signs_in(noted)) else list(noted.get("aliases", ()))


def _as_json(value: dict[str, Any]) -> dict[str, Any]:
    """Turn tuples into lists, so that a file that says the same is not written again."""
    return dict(json.loads(json.dumps(value)))
