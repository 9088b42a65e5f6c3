"""The pieces of Markdown that skills are made of. Whatever was learned stands in them as code or as a quotation."""

import re
from collections.abc import Iterable, Mapping, Sequence

from singularity.domain.text.quoting import ELLIPSIS, as_code, plain
from singularity.domain.text.spelling import BLANK, spell

LONGEST_CODE = 700  # characters
LONGEST_QUOTE = 110


def code(text: str) -> str:
    return as_code(text, LONGEST_CODE)


def quote(line: str) -> str:
    """Return the start of a line of the tree as code."""
    start, closing_tag, _ = line.partition("</")
    return as_code(start + ELLIPSIS * bool(closing_tag), LONGEST_QUOTE)


def shell(commands: Sequence[str]) -> str:
    """Return a block in which each command runs if those before it passed."""
    text = " &&\n".join(plain(command, len(command)) for command in commands)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}sh\n{text}\n{fence}"


def section(heading: str, *paragraphs: str) -> list[str]:
    """Return the paragraphs under their heading, or nothing if the last one is empty."""
    return [f"## {heading}", *filter(None, paragraphs)] if paragraphs[-1] else []


def numbered(items: Iterable[str]) -> str:
    return "\n".join(_item(f"{number}. ", item) for number, item in enumerate(items, 1))


def bulleted(items: Iterable[str]) -> str:
    return "\n".join(_item("- ", item) for item in items)


def with_placeholders(template: str, words: Mapping[str, str]) -> str:
    """Return a template with each blank as its own words in its own spelling, such as `{rule-name}` or `{RuleName}`."""
    return BLANK.sub(
        lambda found: f"{{{spell(words[found[1]], found[2])}}}" if found[1] in words else found[0], template
    )


def _item(marker: str, text: str) -> str:
    return marker + text.replace("\n", "\n" + " " * len(marker))
