"""Taking secrets out of prose, output, code and settings files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from singularity.domain.text.file_kinds import may_hold_settings
from singularity.domain.text.indentation import indentation_of
from singularity.domain.text.redaction.literals import QUOTED, group_of, named_secrets
from singularity.domain.text.redaction.names import HINTS, NOTHING, SURELY, telling
from singularity.domain.text.redaction.shapes import known_secrets
from singularity.domain.text.redaction.values import (
    REDACTED,
    SHORTEST_RANDOM,
    Span,
    is_plain_under,
    is_random,
    is_surely_code,
    stands_for_one,
)

LONGEST_LINE = 1000  # characters looked at; far more than is kept, because a secret cut short is not recognised
MOST_PASSES = 4
MOST_LISTED = 30  # lines between a name and the last of its values
SHORTEST_LISTED = 6  # characters of a line with such a value
_RUN = rf"""[^\s"'`]{{{SHORTEST_RANDOM},}}+"""
_MIXED = r"\d[A-Za-z]|[A-Za-z]\d++[^\w\s]\w|[a-z][A-Z][a-z]?(?![a-z])|\w[!#$%&*+?@^~]\w"  # a cheap first look
_NAME = r"(?<![\w.${-])(?P<name>[\w.-]{1,80}+)"
_GIVEN = (
    r"""["']?(?:[ \t]*+[:?+]?=|[ \t]*+:(?=\s|["'])|>|(?P<spaced>[ \t]))[ \t]*+"""
    r"""(?:(?:[|>\\][+-]?)?\n[ \t]*+(?![<"{]|#\s|-? ?[\w.-]++ ?(?::\s|:$|=)))?"""  # below it, unless a setting is there
)
_OPENING = (  # a name, its type, and the start of a value that goes on below
    r"""(?:\w++ )*?["']?(?:\w++\.)?(?P<name>\w++)["']?(?: ?:[^=]*+)? ?[=:] ?"""
    r"(?:&?\[\]\w++|map\[\w++\]\w++|&|[rb])?\W{1,3}$"
)
_VALUE = r"(?=(?P<value>[^\n]{1,1000}+))"
_AFTER_THE_VALUE = r"\s++#.*|</.*|\s*+[,;\\]$"
_VERSION = r"[~^<>=]{0,2}\d++(?:\.\d++)++"
_ISSUE = r"(?<=\()#\d++\)"  # as a commit's subject ends: (#1234)
REACH_BEFORE = 40  # characters before a telling word in which only plain words are kept
REACH_AFTER = 80  # and after it
LONGEST_VALUE = 200  # characters
LONGEST_PARTICLE = 3  # characters: "not", "too", "in"

_HINTS = ("pass", "pw", "pin", "secret", "token", "cred", "key", "login", "log in", "logged in", "sign in")
_MENTION = (
    r"(?i)(?<![a-z])(?:pass(?:word|wd|phrase|code)s?|pwd?|pin|secret|token|cred(?:ential)?s"
    r"|(?:api|access|private|licen[sc]e)[ _-]?key|(?:log|logged|sign) ?in)(?![a-z])"
)
_CALLED = (
    r"(?<![\w.])(?:pass(?:word|wd|phrase|code)|pwd?|pin|secret|api key|(?:my|our|api|access|auth|admin|bot) token)"
)
_WHOSE = r"(?:,? \(?(?:for|of|to|on|in|at|i|we|you|that|which)(?: [^\s;:]{1,40}+){1,5}?)?"  # "for the staging box"
_IS = (
    r"(?:is|was|(?:should|will|must|would) be|has been|becomes|remains)"
    r"(?: (?:now|still|just|always|also|(?:current|actual|simp|probab|literal|usual|real)ly"
    r"|(?:set|reset|changed) to))*+"
)
_LEADS_TO_ONE = "|".join(
    (
        rf"(?P<assigned>{_CALLED} ?[:=] )(?=\S{{1,100}}+(?<![,:)]))",
        rf"{_CALLED}{_WHOSE}(?: {_IS}:?|'s| [-–—]| ?(?:-+>|=>|→)) ",
        rf"{_CALLED}{_WHOSE}\*{{0,2}} ?[:=]\*{{0,2}}(?: |\n)(?=\S{{1,100}}+(?<![,:])(?<!\D\)))",
        rf"{_CALLED}{_WHOSE} {_IS}:? ?\n\s{{0,8}}+(?=\S{{1,100}}+ ?(?:\n|$))",  # alone on the next line
        r"\b(?:set|reset|changed?)(?: \w{1,20}+){0,3}? pass(?:word|phrase) to ",
        r"(?P<adjoined>(?:^|\n|\b(?:with|use|using|and)(?: the)? )(?:pass(?:word|phrase)|pw) )",
        r"\b(?:user(?:name)?|login):? \S{1,100}+ (?:and )?(?:pass(?:word)?|pw):? ",
        r"\bpass(?:word|phrase) (?=[a-z][^\s\d]{2,40}+\d)",
    )
)
_FOLLOWS_ONE = (
    r"""(?i)(?<!\S)["'`]?(?P<value>[^\s"'`]{1,100}+)["'`]? (?:is|as) (?:the|my|our|your)(?: \w{1,20})? """
    r"pass(?:word|phrase)\b"
)
# What is said of a password, and is none: "is required", "with password hashing". Every other word may be one.
_SAID_OF_ONE = frozenset(
    """
    about accepted already also authentication available being blank change changed checked confirmation correct
    defined does either encrypted entered expired exposed from generated given good hardcoded hash hashed hashing here
    hidden ignored incorrect invalid kept known leaked loaded logged login long longer lost missing more must needed
    never only optional over passed plain present printed protection provided public read recovery rejected required
    reset returned right rotated same saved secret secure sent short shorter should shown some stored strong such
    support taken than that their then there this under unknown unset updated used valid validated validation
    verified very visible weak what when where which will with working written wrong your
    """.split()  # noqa: SIM905
)


def redact(text: str) -> str:
    """Return the text with a marker in place of each secret."""
    if len(text) < SHORTEST_RANDOM:
        return text
    for _ in range(MOST_PASSES):  # a marker can reveal a boundary that a rule needs
        cleaner = text
        for secrets_in in (known_secrets, named_secrets, stated_secrets, _random_words):
            if spans := list(secrets_in(cleaner)):
                cleaner = _blanked(cleaner, spans)
        if cleaner == text:
            break
        text = cleaner
    return text


def redact_path(path: str) -> str:
    """Return the path without keys of a known shape. Files may have random names, and must be found again."""
    return _blanked(path, known_secrets(path))


def redact_line(path: str, line: str) -> str:
    """Return this line of a file with a marker in place of each secret, and without what is too far on to judge."""
    return _redacted_line(path, line[:LONGEST_LINE])


@lru_cache(maxsize=1024)  # a hand-over asks about the same headers and quotes several times
def _redacted_line(path: str, line: str) -> str:
    return redact(_blanked(line, setting_secrets(line)) if may_hold_settings(path) else line)


def quotable(path: str, lines: Sequence[str], at: int) -> str:
    """Return this line of a file as it is, or if it holds a secret, a marker in place of all of it."""
    line = lines[at]
    return indentation_of(line) + REDACTED if holds_a_secret(path, lines, at) else line


def holds_a_secret(path: str, lines: Sequence[str], at: int) -> bool:
    """Return whether this line of a file has a secret in it. Its name may stand on a line above."""
    line = lines[at][:LONGEST_LINE].rstrip()
    above = lines[at - 1][-LONGEST_LINE:].rstrip() if at else ""
    if redact_line(path, line) != line or _is_listed_as_a_secret(line.strip(), lines[max(at - MOST_LISTED, 0) : at]):
        return True
    if not (above.endswith(("|", ">", "-", "(", ":", "=", "\\")) or "value" in line):
        return False
    both = f"{above}\n{line}"
    found = [*named_secrets(both), *(setting_secrets(both) if may_hold_settings(path) else ())]
    return any(end > len(above) + 1 for _, end in found)


def _is_listed_as_a_secret(line: str, above: Sequence[str]) -> bool:
    """Return whether the line is a value in a list, a table or a long string that is called `API_KEYS` or the like."""
    is_a_string = line.startswith(('"', "'"))
    if not (is_a_string or " " not in line) or len(line) < SHORTEST_LISTED:
        return False
    for text in (each[-LONGEST_LINE:].strip() for each in reversed(above)):
        if text.endswith(('"""', "'''", "`")) or (is_a_string and text.endswith(("[", "(", "{"))):
            opening = re.match(_OPENING, text)
            return bool(opening and telling(opening["name"].rstrip("sS")) == SURELY)
        if text.startswith(("]", ")", "}")):
            break
    return False


def _random_words(text: str) -> Iterator[Span]:
    """Yield each word that looks made up, without the name or the address that it follows."""
    if not re.search(_MIXED, text):
        return
    for run in re.finditer(_RUN, text):
        if re.search(_MIXED, run[0]) and is_random(run[0]):
            lead = re.match(r"(?:\(?\w++://[\w.:-]++/|[(\[<]?(?:[A-Z_]{3,}+|[a-z_.-]{3,}+)[=:/?&>])*+\(?", run[0])
            start = run.start() + (lead.end() if lead else 0)
            if is_random(word := text[start : run.end()].rstrip(".,;:)")):
                yield start, start + len(word)


def _blanked(text: str, spans: Iterable[Span]) -> str:
    """Return the text with a marker in place of each span. Spans that overlap share one."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        if start >= done:
            pieces += [text[done:start], REDACTED]
        done = max(done, end)
    return "".join(pieces) + text[done:]


def setting_secrets(text: str) -> Iterator[Span]:
    """Yield the rest of each line after a telling name, unless that only stands for a secret."""
    lowered = text.lower()
    if not any(map(lowered.__contains__, HINTS)):
        return
    for found in re.finditer(_NAME + _GIVEN + _VALUE, text):
        if (level := telling(found["name"])) and _is_literal(found, level):
            yield found.span("value")


def _is_literal(found: re.Match[str], level: int) -> bool:
    """Return whether the rest of the line is a value, and not a placeholder, a comment or a version."""
    value = re.sub(_AFTER_THE_VALUE, "", found["value"]).strip().strip("\"'")
    if stands_for_one(value) or re.match(r"<[\w!\[]++[ >]|#\s", value):  # a comment, or a tag for `named_secrets`
        return False
    if found["spaced"]:  # `requirepass x`, and no sentence in a comment
        return level == SURELY and not found.string[: found.start()].rpartition("\n")[2].strip()
    is_dependency = re.fullmatch(_VERSION, value) is not None  # "next-auth": "^4.24.0"
    return level == SURELY or not (is_dependency or found["name"].lower() == "key")


def stated_secrets(text: str) -> Iterator[Span]:
    """Yield the word that a sentence calls a password, and each word near a telling one that is not plain."""
    lowered = text.lower()
    if any(map(lowered.__contains__, _HINTS)) and re.search(_MENTION, text):
        yield from _called_so(text)
        yield from _near_a_mention(text)


def _called_so(text: str) -> Iterator[Span]:
    """Yield each word or quoted phrase that a sentence calls a password, however plain it is."""
    value = re.compile(rf"{QUOTED}|(?P<bare>(?:\(\w++\)|\S){{1,{LONGEST_VALUE}}}?)(?=[.,;)]?(?:\s|$))")
    for lead in re.finditer(rf"(?i)(?=({_LEADS_TO_ONE}))", text):  # one lead may begin within another
        found = value.match(text, lead.end(1))
        if found and _may_be_one(found[group_of(found)]) and not _reads_otherwise(lead, found[group_of(found)]):
            yield found.span(group_of(found))
    if "pass" in text:
        yield from (found.span("value") for found in re.finditer(_FOLLOWS_ONE, text) if _may_be_one(found["value"]))


def _reads_otherwise(lead: re.Match[str], word: str) -> bool:
    """Return whether the word is code, as in `password = ask()`, or ends a term, as in "with password reset"."""
    if lead["adjoined"]:
        return word.isalpha() and word.islower() and telling(f"password {word}") == NOTHING
    return bool(lead["assigned"]) and is_surely_code(word)


def _may_be_one(value: str) -> bool:
    """Return whether this may be the password itself, and not a variable or a remark about it."""
    is_variable = re.fullmatch(r"[A-Z]++(?:_[A-Z]++)++|[a-z_]*(?:password|secret)[a-z_]*+", value) is not None
    word = value.rstrip("?!:")
    is_prose = value[:1].isspace() or len(word) <= LONGEST_PARTICLE or word in _SAID_OF_ONE
    return not (stands_for_one(value) or is_variable or is_prose)


def _near_a_mention(text: str) -> Iterator[Span]:
    """Yield each word near a telling one that has a digit and is not plain."""
    words = re.compile(rf"""(?<![^\s"'`(/=:])(?!{_ISSUE})[^\s"'`(),/=:;<>\[\]{{}}]{{6,{LONGEST_VALUE}}}+""")
    done = 0
    for mention in re.finditer(_MENTION, text):
        end = mention.end() + REACH_AFTER
        for word in words.finditer(text, max(mention.start() - REACH_BEFORE, done), end + LONGEST_VALUE):
            if word.start() >= end:
                break
            value, done = word[0].rstrip(".?"), word.end()
            if re.search(r"\d", value) and not (is_plain_under(_name_before(word), value) or stands_for_one(value)):
                yield word.start(), word.start() + len(value)


def _name_before(word: re.Match[str]) -> str:
    """Return the variable or the option that the word is given to, or "" if there is none."""
    before = word.string[max(word.start() - REACH_BEFORE, 0) : word.start()]
    found = re.search(r"""(?:\w++=|--[\w-]++ )["']?$""", before)
    return found[0] if found else ""
