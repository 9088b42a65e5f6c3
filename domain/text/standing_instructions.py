"""Finding the sentences of a prompt that say how work is always to be done, and not what to do now."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from singularity.domain.text.requests import root, telling_words

LONGEST_PROMPT = 600  # characters; most of a longer one was pasted
LONGEST_SENTENCE = 200  # characters

_FENCED = re.compile(r"```.*?(?:```|\Z)|<(\w[\w-]*)[^<>]*>.*?</\1>|[\"“][^\"“”]{30,}(?:[\"”]|\Z)", re.DOTALL)
_PASTED_LINE = re.compile(r"[ \t]{2}|\t|\s*[-+*>#|/$❯•⏺│\"“\[{]|\s*\d+[.):]")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_OPENING = re.compile(r"^(?:(?:no|nope|ok|okay|and|but|also|again|please|pls|wait|hey|oh)\b[\s,.:!-]+)+", re.I)
_LASTING = re.compile(
    r"^(?:(?:we|you)(?: should| must)? )?(?:never(?! mind)|always)\b|^from now on\b"
    r"|\bI(?:'ve| have)?(?: already)? told you\b"
    r"|^remember(?: that|:)|\b(?:is|as) (?:the|our) (?:reference|source of truth)\b",
    re.IGNORECASE,
)
_ORDERING = re.compile(
    r"^(?:we |you )?(?:don'?t|do not|stop \w+ing|avoid|must)\b|^(?:make sure|remember to|be sure to)\b"
    r"|^(?!(?:let|i|it|the|this|that|fix|add|do|address|implement)\b)\w+ .*\bfirst\W*$"
    r"|^use .+ (?:instead of|not) ",
    re.IGNORECASE,
)
_ONLY_NOW = re.compile(
    r"\b(?:(?<!from )now|yet|today|this time|anything|here(?= *[,.]? *just)|it|them|these|those|th(?:is|at)(?! file)"
    r"|understand|know|think|see|worry|mind)\b",
    re.IGNORECASE,
)
_FORBIDDING = re.compile(r"\b(?:never|don'?t|do not|must not|stop|avoid)\b", re.IGNORECASE)
_MANNER = frozenset(
    map(root, ("never", "always", "don", "dont", "stop", "avoid", "remember", "told", "already", "must"))
)
_FRAME = re.compile(r"\b(?:make|be) sure\b|\bfrom now on\b|\bremember that\b", re.IGNORECASE)
_PATH = re.compile(r"(?<![\w/.:~-])(?:\./)?((?:[\w.-]+/)+[\w.-]*|[\w-]{2,}(?:\.[\w-]+)*\.[a-z]{1,5}\b)")


class Instruction(NamedTuple):
    text: str
    topic: frozenset[str]
    forbids: bool
    is_lasting: bool  # its own words say that it holds beyond this task


def instructions_in(prompt: str) -> Iterator[Instruction]:
    """Yield the standing instructions that the user typed. Quoted, indented and fenced text is somebody else's."""
    if len(prompt) > LONGEST_PROMPT:
        return
    for line in _FENCED.sub("\n", prompt).splitlines():
        for sentence in () if _PASTED_LINE.match(line) else _SENTENCE_END.split(line.strip()):
            text = _OPENING.sub("", sentence)
            words = text.replace("’", "'")
            is_lasting, topic = bool(_LASTING.search(words)), topic_of(words)
            is_standing = is_lasting or (_ORDERING.search(words) and not _ONLY_NOW.search(words))
            if is_standing and len(topic) > 1 and len(text) <= LONGEST_SENTENCE and "?" not in text:
                yield Instruction(text, topic, bool(_FORBIDDING.search(words)), is_lasting)


def topic_of(text: str) -> frozenset[str]:
    return frozenset(telling_words(_FRAME.sub(" ", text)).keys() - _MANNER)


def paths_in(text: str) -> list[str]:
    """Return the files and folders that a sentence names."""
    return [path.rstrip(".") for path in _PATH.findall(text)]
