"""A skill as a file: its name, its front matter, and the checksum that shows whether a person has changed it."""

import json
import re
from typing import NamedTuple

from singularity.domain.log.identity import digest
from singularity.domain.text.quoting import inert
from singularity.domain.text.skill_files import CHECKSUM, ID, metadata
from singularity.domain.text.spelling import BLANK
from singularity.domain.text.words import split

# The format's limits, in characters.
LONGEST_NAME = 64
LONGEST_DESCRIPTION = 1024

CHECKSUM_LENGTH = 12
FOOTER = "<!-- Written by `singularity skills write`, which leaves this file alone once you have edited it. -->"
_ARTICLES = ("a", "an", "the")
_NO_TAGS = str.maketrans("<>", "‹›")


class Skill(NamedTuple):
    id: str  # of its workflow or routine
    name: str
    description: str
    body: str

    @property
    def text(self) -> str:
        description = inert(self.description, LONGEST_DESCRIPTION).translate(_NO_TAGS)
        name = self.name if "-" in self.name else f'"{self.name}"'  # YAML would read `no` or `1` as no text
        front = [f"name: {name}", f"description: {json.dumps(description, ensure_ascii=False)}", "metadata:"]
        lines = ["---", *front, f'  {ID}: "{self.id}"', _checksum_line(""), "---", "", _runs_nothing(self.body)]
        unsigned = "\n".join([*lines, "", FOOTER, ""])
        return unsigned.replace(_checksum_line(""), _checksum_line(_checksum(unsigned)), 1)


def name_for(title: str) -> str:
    """Return a skill's name for its title, or "" if the title has no word that a name may hold."""
    words = [word for word in split(BLANK.sub(" ", title)) if re.fullmatch("[a-z0-9]+", word) and word not in _ARTICLES]
    name = "-".join(words)
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME + 1].rpartition("-")[0].split("-and-")[0]


def is_untouched(text: str) -> bool:
    """Return whether a file is still as it was written from memory."""
    stated = metadata(text, CHECKSUM)
    return bool(stated) and stated == _checksum(text.replace(_checksum_line(stated), _checksum_line(""), 1))


def _checksum_line(checksum: str) -> str:
    return f'  {CHECKSUM}: "{checksum}"'


def _checksum(text: str) -> str:
    return digest(text)[:CHECKSUM_LENGTH]


def _runs_nothing(body: str) -> str:
    """Return the body without the two marks by which Claude Code runs a command as it loads a skill."""
    return body.replace("!`", "! `").replace("```!", "``` !")
