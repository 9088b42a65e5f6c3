"""A hand-over in a repository that has memory's skills: it names the skill, and leaves out the words that it holds.

A skill may be old, or changed by hand. So each note is compared with its text, and one that it lacks is still said.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from singularity.domain.handover.rendering import LONGEST_PATH
from singularity.domain.handover.size_limit import Part, Section
from singularity.domain.text.quoting import one_of, plain
from singularity.domain.text.skill_files import ID, PLACEHOLDER, metadata

CHECK, PITFALL, ROUTINE, SELDOM = "Check: ", "Pitfall: ", "Routine", "Less often: "
GENERATED = "Generated"
CALLED = {CHECK: "the check", PITFALL: "pitfalls", SELDOM: "rarer steps", GENERATED: "what is generated"}


class _Skill(NamedTuple):
    path: str
    text: str

    def says(self, words: str) -> bool:
        """Return whether it has this path or command, as it is or with placeholders for some of its names."""
        spans = re.findall(r"`([^`\n]+)`", self.text)
        forms = {form.strip("() ") for each in (*spans, *self.text.split("\n")) for form in (each, *each.split(" &&"))}
        pieces = (PLACEHOLDER.split(form) for form in forms if "{" in form)
        patterns = (r"[\w-]+".join(map(re.escape, each)) for each in pieces if any(each))
        return words.strip("() ") in forms or any(re.fullmatch(each, words.strip("() ")) for each in patterns)

    def holds(self, part: Part) -> bool:
        text = part.text
        if part.generated:
            return all(self.says(each) for pair in part.generated for each in pair if each)
        if text.startswith(CHECK) and "\n" not in text:
            return all(map(self.says, text.removeprefix(CHECK).partition("   (")[0].split(" && ")))
        if text.startswith(PITFALL):
            return re.sub(r" in \d+ sessions with ", " before with ", text.removeprefix(PITFALL)) in self.text
        if text.startswith(SELDOM):
            return all(map(self.says, re.findall(r"(?:: |, )(\S+) \(\d+ of ", text)))
        return False

    def is_the_routine(self, part: Part) -> bool:
        steps = re.findall(r"`([^`\n]+)`|^\d+\. (?:Edit|Create|Read) (.+)", part.text, re.MULTILINE)
        is_one = part.text.startswith(ROUTINE) and bool(steps)
        return is_one and all(f"`{command or path}`" in self.text for command, path in steps)


def beside_skills(sections: Sequence[Section], texts: Mapping[str, str]) -> list[Section]:
    """Return the sections without the words of the skills that they now name. `texts` are all skills, by path."""
    skills = [_Skill(path, text) for path, text in texts.items() if metadata(text, ID)]
    of_section = [_skill_of(section, skills) for section in sections]
    notes = [part for section in sections if section.source == "habit" for part in section.parts]
    named = list(filter(None, of_section))
    result = []
    for section, skill in zip(sections, of_section, strict=True):
        if skill:
            held = [part.text for part in (*section.parts, *notes) if skill.holds(part)]
            topics = [called for opening, called in CALLED.items() if any(text.startswith(opening) for text in held)]
            advice = f" Read it for {one_of(topics, 'and')}." if topics else ""
            pointer = f"The skill {plain(skill.path, LONGEST_PATH)} describes this.{advice} Here are today's lines."
            section = section._replace(heading=f"{section.heading}\n{pointer}", parts=_without(section.parts, [skill]))
        elif section.source == "habit":
            section = section._replace(parts=[_routine(part, skills) for part in _without(section.parts, named)])
        result.append(section)
    return result


def _skill_of(section: Section, skills: Sequence[_Skill]) -> _Skill | None:
    """Return a workflow's skill. Another home may have written it, with the same title and another id."""
    title = f"\n# {section.heading.partition(' (like ')[0].partition(' (one of ')[0]}\n"
    own = (each for each in skills if metadata(each.text, ID) == section.workflow or title in each.text)
    return next(own, None) if section.workflow else None


def _without(parts: Sequence[Part], skills: Sequence[_Skill]) -> list[Part]:
    return [
        part._replace(text="", in_a_skill=part.text) if any(each.holds(part) for each in skills) else part
        for part in parts
    ]


def _routine(part: Part, skills: Sequence[_Skill]) -> Part:
    skill = next((each for each in skills if each.is_the_routine(part)), None)
    return part._replace(text=f"Routine: follow the skill {plain(skill.path, LONGEST_PATH)}.") if skill else part
