"""What `skills write` has done, or would do."""

from collections import Counter
from collections.abc import Iterator

from singularity.cli.output import table
from singularity.cli.services.skills import Skills
from singularity.domain.skills.plan import CHANGES, SkillFile, State
from singularity.domain.skills.selection import GONE, PRIVATE, UNPROVED
from singularity.domain.text.quoting import counted
from singularity.domain.text.skill_files import FOLDERS, name_of

LEFT_ALONE: dict[State, str] = {
    "unchanged": "up to date",
    "edited": "edited by hand, so left alone",
    "by hand": "a person's skill has this name, so left alone",
    "kept": "not from this memory, so left alone",
}
WRITTEN: dict[State, str] = {"new": "written", "updated": "updated", "removed": "removed"}
CHECKED: dict[State, str] = {"new": "missing", "updated": "out of date", "removed": "no longer holds"}
REASONS = {UNPROVED: "not proved yet", PRIVATE: "private, or unsafe to pass on", GONE: "whose places are gone"}


def gone_from(file: SkillFile, *, check: bool) -> list[str]:
    """Return the lost places that a file still names once the command has ended."""
    return list(file.gone) if check or file.state not in CHANGES else []


def is_out_of_date(skills: Skills) -> bool:
    return any(each.gone or each.state in CHANGES for each in skills.files)


def skill_lines(skills: Skills, *, check: bool) -> Iterator[str]:
    words = (
        LEFT_ALONE | (CHECKED if check else WRITTEN) | ({} if skills.has_memory else {"kept": "its places are there"})
    )
    copies = Counter((name_of(each.path), each.state) for each in skills.files)
    rows = {}
    for each in skills.files:
        is_in_both = copies[name_of(each.path), each.state] == len(FOLDERS)
        rows[name_of(each.path) if is_in_both else each.path] = each
    yield f"Skills in {' and '.join(FOLDERS)}:" if rows else "There are no skills from memory here."
    for line, each in zip(
        table([(name, words[each.state]) for name, each in rows.items()]), rows.values(), strict=True
    ):
        yield f"  {line}"
        yield from (f"    Gone: {place}" for place in gone_from(each, check=check))
    if reasons := Counter(REASONS[each.why] for each in skills.left_out):
        yield f"Left out: {'; '.join(f'{count} {reason}' for reason, count in reasons.items())}."
    if skills.ignored:
        yield f"Git ignores {counted(len(skills.ignored), 'file')} of these, such as {skills.ignored[0]}."
    if check and is_out_of_date(skills):
        yield "Run `singularity skills write` where memory is, and mend by hand what was edited by hand."
    elif not check and any(each.state in CHANGES for each in skills.files):
        yield "Read them, and commit them."
