"""Secrets that a sentence gives away: "the password for staging is ..."."""

import re
from collections.abc import Iterator

from singularity.domain.text.redaction.literals import QUOTED, group_of
from singularity.domain.text.redaction.values import Span, is_code, is_plain, stands_for_one

REACH_BEFORE = 40  # characters before a telling word in which only plain words are kept
REACH_AFTER = 80  # and after it
LONGEST_VALUE = 200  # characters

_HINTS = ("pass", "pw", "pin", "secret", "token", "cred", "key", "login", "log in", "logged in", "sign in")
_MENTION = (
    r"(?i)(?<![a-z])(?:pass(?:word|wd|phrase|code)s?|pwd?|pin|secret|token|cred(?:ential)?s"
    r"|(?:api|access|private|licen[sc]e)[ _-]?key|(?:log|logged|sign) ?in)(?![a-z])"
)
_CALLED = r"(?<![\w.])(?:pass(?:word|wd|phrase|code)|pwd?|pin|secret|api key)"
_WHOSE = r"(?:,? \(?(?:for|of|to|on|in|at|i|we|you|that|which)(?: [^\s;:]{1,40}+){1,5}?)?"  # "for the staging box"
_ENDS_THERE = r"(?=\S{1,100}+(?:$|\n|(?<=[.,;]) | (?:to|for|and|on) ))"
_LEADS_TO_ONE = "(?i)" + "|".join(
    (
        rf"{_CALLED}{_WHOSE}(?: (?:is|was)(?: now| still| just)?:?|'s| [-–—]) ",
        rf"{_CALLED}{_WHOSE}\*{{0,2}} ?[:=]\*{{0,2}}(?: |\n)(?=\S{{1,100}}+(?<![,:)]))",
        r"\b(?:set|reset|changed?)(?: \w{1,20}+){0,3}? pass(?:word|phrase) to ",
        rf"(?:^|\n|\b(?:with|use|using|and)(?: the)? )(?:pass(?:word|phrase)|pw) {_ENDS_THERE}",
        r"\b(?:user(?:name)?|login):? \S{1,100}+ (?:and )?(?:pass(?:word)?|pw):? ",
    )
)
_FOLLOWS_ONE = (
    r"""(?i)(?<!\S)["'`]?(?P<value>[^\s"'`]{1,100}+)["'`]? (?:is|as) (?:the|my|our|your)(?: \w{1,20})? """
    r"pass(?:word|phrase)\b"
)
# What is said of a password, and is none: "is required", "is too short", "with password reset".
_SAID_OF_ONE = (
    r"(?i)\w+(?:ed|ly|able|ible|less|ing|tion)|.{1,3}|about|also|always|auth|blank|correct|does|either|field|from|given"
    r"|good|hash|here|hidden|incorrect|input|invalid|just|kept|known|login|long|longer|lost|more|must|never|optional"
    r"|over|plain|present|public|read|reset|right|same|secret|secure|sent|short|shorter|should|shown|some|still|strong"
    r"|such|support|taken|than|that|their|then|there|this|under|unknown|unset|valid|very|weak|what|when|where|which|will"
    r"|with|written|wrong|your"
)


def stated_secrets(text: str) -> Iterator[Span]:
    """Yield the word that a sentence calls a password, and each word near a telling one that is not plain."""
    lowered = text.lower()
    if any(hint in lowered for hint in _HINTS) and re.search(_MENTION, text):
        yield from _called_so(text)
        yield from _near_a_mention(text)


def _called_so(text: str) -> Iterator[Span]:
    value = re.compile(rf"{QUOTED}|(?P<bare>\S{{1,{LONGEST_VALUE}}}?)(?=[.,;)]?(?:\s|$))")
    for lead in re.finditer(_LEADS_TO_ONE, text):
        if (found := value.match(text, lead.end())) and _may_be_one(found[group_of(found)]):
            yield found.span(group_of(found))
    if "pass" in text:
        yield from (found.span("value") for found in re.finditer(_FOLLOWS_ONE, text) if _may_be_one(found["value"]))


def _may_be_one(value: str) -> bool:
    is_variable = re.fullmatch(r"[A-Z]++(?:_[A-Z]++)++|[a-z_]*(?:password|secret)[a-z_]*+", value) is not None
    is_prose = value[:1].isspace() or re.fullmatch(_SAID_OF_ONE, value) is not None
    return not (stands_for_one(value) or is_code(value) or is_variable or is_prose)


def _near_a_mention(text: str) -> Iterator[Span]:
    words = re.compile(rf"""(?<![^\s"'`(/=:])[^\s"'`(),/=:;<>\[\]{{}}]{{6,{LONGEST_VALUE}}}+""")
    done = 0
    for mention in re.finditer(_MENTION, text):
        end = mention.end() + REACH_AFTER
        for word in words.finditer(text, max(mention.start() - REACH_BEFORE, done), end + LONGEST_VALUE):
            if word.start() >= end:
                break
            value, done = word[0].rstrip(".?"), word.end()
            if re.search(r"\d", value) and not ("." in value or is_plain(value) or stands_for_one(value)):
                yield word.start(), word.start() + len(value)
