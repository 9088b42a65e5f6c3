"""What `skills write` does to each file. One that a person wrote or changed is never written or removed."""

from collections.abc import Callable, Container, Mapping, Sequence
from typing import Literal, NamedTuple

from singularity.domain.skills.skill import Skill, is_untouched
from singularity.domain.text.skill_files import CHECKSUM, FILE, FOLDERS, ID, metadata, name_of

# "edited" and "by hand" are a person's. "kept" is one that this memory does not give, such as a teammate's.
State = Literal["new", "updated", "removed", "unchanged", "edited", "by hand", "kept"]
CHANGES: tuple[State, ...] = ("new", "updated", "removed")


class SkillFile(NamedTuple):
    path: str
    state: State
    text: str = ""  # to write
    gone: Sequence[str] = ()  # the places that it names now, and the tree lacks


def plan(
    skills: Sequence[Skill],
    present: Mapping[str, str],
    withdrawn: Container[str],
    gone_from: Callable[[str], Sequence[str]],
) -> list[SkillFile]:
    """Return the fate of each file that is or should be a skill from memory. `present` has all skills, by path.

    A file that memory does not give is removed only if its id or checksum is `withdrawn`, its workflow has another
    name now, or a place of it is gone.
    """
    files = {each.path: each for skill in skills for each in _files_of(skill, present)}
    ids = {skill.id for skill in skills}
    for path, text in present.items():
        if not (checksum := metadata(text, CHECKSUM)):
            continue
        gone, item = gone_from(text), metadata(text, ID)
        if path in files:
            files[path] = files[path]._replace(gone=gone)
        elif not is_untouched(text):
            files[path] = SkillFile(path, "edited", gone=gone)
        else:
            is_over = gone or item in ids or item in withdrawn or checksum in withdrawn
            files[path] = SkillFile(path, "removed" if is_over else "kept", gone=gone)
    return sorted(files.values(), key=lambda each: (name_of(each.path), each.path))


def _files_of(skill: Skill, present: Mapping[str, str]) -> list[SkillFile]:
    """Return a skill's copies. No new one is made beside a person's, as some agents read both folders."""
    own = (text for path, text in present.items() if name_of(path) == skill.name or metadata(text, ID) == skill.id)
    is_taken = not all(map(is_untouched, own))
    files = []
    for path in (f"{folder}/{skill.name}/{FILE}" for folder in FOLDERS):
        if (text := present.get(path)) is None:
            files += [] if is_taken else [SkillFile(path, "new", skill.text)]
        elif not is_untouched(text):
            files.append(SkillFile(path, "edited" if metadata(text, CHECKSUM) else "by hand"))
        elif text == skill._replace(id=metadata(text, ID)).text:  # another home may know it by another id
            files.append(SkillFile(path, "unchanged", text))
        else:
            files.append(SkillFile(path, "updated", skill.text))
    return files
