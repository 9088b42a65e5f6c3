"""Literals that stand under a telling name, in settings, code and markup."""

import re
from collections.abc import Iterator

from singularity.domain.redaction.names import HINTS, NOTHING, SURELY, is_label, telling
from singularity.domain.redaction.values import Span, holds_a_key, is_code, is_ordinary, is_plain, stands_for_one

SHORTEST_TOKEN = 8  # characters
REACH = 80  # characters that are looked at on each side of a name and its value

_NAME = rf"(?<![\w.-])(?=[\w.-]{{0,60}}?(?i:{'|'.join(HINTS)}))[\w.-]{{1,80}}+"
QUOTED = (
    r"""(?:[bru@]|Some\(|\w{1,10}::\w{1,10}\()?(?P<quote>\\?["'`])"""
    r"""(?P<quoted>(?:(?!(?P=quote))(?:\\.|.)){0,500}+)"""
)
# A bare value ends at a space, at a closing quote or tag, or where the next pair of a query or a connection begins.
_BARE = r"""(?P<bare>(?:(?![;&][\w ]{1,30}=|[;&"'`](?:[\s"'`,)\]}>]|$)|\\[n"]|</)\S){1,500}+)"""

# What may stand between a name and its value.
_CLOSED = r"""(?:\\?["'`][\])]{0,2})?"""
_MARKUP = (  # <password>x</password>, <key>password</key><string>x, name="password" value="x"
    r"""(?:\\?["'])?>(?:\s{0,40}+<(?:value|string)>|<!\[CDATA\[(?=.{1,500}?\]\]>)|(?=[^<]{1,500}+</))\s{0,40}+"""
    r"""|</(?:key|name)>\s{0,40}+<(?:value|string)>|(?:\\?["'])?,?\s{1,40}+(?:\\?")?value(?:\\?")? ?[:=] ?"""
)
_TYPED = r"(?:\??: ?[\w&'\[\]| ]{1,20}(?= =)| [a-z]{3,6}(?= =))?"
_GIVEN = r"""[ \t]{0,40}+(?::-|[:?+]?=>?(?!=)|:(?![:/]))(?: ?[|>(]-?(?=\n)\s{1,40}+|\n {1,40}+(?=["'])|[ \t]{0,40}+)"""
_ARGUMENT = r"""(?: ?[!=]==? ?|\(|, ?)(?=[bru]?\\?["'`])"""
_JOINT = (
    rf"(?P<markup>{_MARKUP})|{_CLOSED}(?P<argument>{_ARGUMENT})|{_CLOSED}{_TYPED}(?P<given>{_GIVEN})"
    r"|(?P<spaced>[ \t]{1,40}+)"
)
_OTHERWISE = r"(?:\|\||\?\?|\?:|\bor|\belse|[dD]efault ?[=:(]|_or\(|[eE]lse\()"
_DEFAULT_OF_LOOKUP = rf"""["'\]). ]{{0,5}}(?:unwrap|or|getOr)?{_OTHERWISE} ?"""  # env["PASSWORD"] || "x"
_DEFAULT_OF_VALUE = rf"""[^\n;]{{0,120}}?(?:{_OTHERWISE}|(?:get|env|fetch)\(["'][\w.]++["'],) ?"""  # = get("a", "x")


def named_secrets(text: str) -> Iterator[Span]:
    """Yield each literal under a telling name, and each value of an environment variable that is not plain."""
    lowered = text.lower()
    if any(hint in lowered for hint in HINTS):
        for name in re.finditer(_NAME, text):
            if level := telling(name[0]):
                yield from _given_to(name, level)
    if "=" in text:
        for found in re.finditer(rf"(?<![\w$-])[A-Z][A-Z0-9_]{{1,80}}+=(?!=)(?:{QUOTED}|{_BARE})", text):
            value = found[group_of(found)].rstrip(",.)")
            if not (is_plain(value) or stands_for_one(value) or re.search(r"""\$[({]|://|\s|^["']?\+""", value)):
                yield found.span(group_of(found))


def group_of(found: re.Match[str]) -> str:
    """Return the name of the group that holds the value."""
    return "quoted" if found["quote"] else "bare"


def _given_to(name: re.Match[str], level: int) -> Iterator[Span]:
    text = name.string
    found = re.compile(f"(?:{_JOINT})(?:{QUOTED}|{_BARE})").match(text, name.end())
    if found and _is_secret(name[0], level, found, before=text[max(name.start() - REACH, 0) : name.start()]):
        yield found.span(group_of(found))
    elif level == SURELY:
        lead = _DEFAULT_OF_VALUE if found and found["given"] and found["bare"] else _DEFAULT_OF_LOOKUP
        default = re.compile(lead + QUOTED).match(text, name.end())
        if default and not (stands_for_one(default["quoted"]) or is_label(default["quoted"], name[0])):
            yield default.span("quoted")


def _is_secret(name: str, level: int, found: re.Match[str], before: str) -> bool:
    is_quoted, whole = bool(found["quote"]), found[group_of(found)]
    value = whole if is_quoted else whole.rstrip(",.:)]}")
    is_setting = name.isupper() or name.startswith("-")
    if (
        stands_for_one(whole)
        or stands_for_one(value)
        or is_label(value, name)
        or re.match(r"\s|\w++://|--[a-z]", value)
    ):
        return False
    if is_quoted and _closes_a_string(found, before):
        return False
    if not is_quoted and is_code(whole if "(" in whole else value):
        return is_setting and found["given"] == "=" and not re.search(r"[(\[]", value)  # PASSWORD=top.secret
    if level == SURELY and _is_literal(name, value, found, before):
        return " " not in value or not re.search("(?i)pass|secret|key|token", value)  # "Enter your password"
    if " " in value:
        return False
    if name.lower().endswith("key") and not is_setting:  # plain hexadecimal is a digest or a commit id here
        return not is_ordinary(value)
    if level != SURELY and not _is_literal(name, value, found, before):
        return holds_a_key(value) or not is_ordinary(value)
    is_long = len(value) >= SHORTEST_TOKEN or value.isdigit()
    return not is_plain(value) or (level != SURELY and is_setting and is_long and found["given"] != " = ")


def _closes_a_string(found: re.Match[str], before: str) -> bool:
    """Return whether the quote after a name ends the string that the name is in, as in `"Password: "`."""
    quote, joint = found["quote"], found.string[found.start() : found.start("quote")]
    is_inside = before.rpartition("\n")[2].count(quote) % 2 == 1 and quote not in joint
    return is_inside and re.match(r"[\s,)+\]]|$", found["quoted"]) is not None


def _is_literal(name: str, value: str, found: re.Match[str], before: str) -> bool:
    """Return whether even a plain word is the value here, and no variable, list item or next word of a sentence."""
    after = found.string[found.end() : found.end() + REACH]
    ends_the_line = re.match(r"[ \t\r]*(?:#|\n|$)", after) is not None
    if found["markup"]:
        return True
    if (found["argument"] or "").startswith(","):  # getenv("DB_PASSWORD", "x"), and not ["password", "email"]
        return re.search(r"""\w\(\\?["']$""", before) is not None and telling(value) == NOTHING
    if found["spaced"]:  # --password x, PASSWORD 'x', requirepass x, ENV DB_PASSWORD x
        is_directive = re.search(r"(?:^|\n|\b(?:set|setx|config|ENV) )\s*$", before) and ends_the_line
        if name.lower() in ("password", "secret"):
            return bool(found["quote"] or (is_directive and before.strip().endswith(("set", "ENV"))))
        return name.startswith("-") or bool(is_directive)
    if found["quote"]:
        return True
    is_pair = found["given"] in ("=", ":-")
    if before.endswith("${") or (is_pair and (name.isupper() or name.startswith("-"))):
        return True
    is_variable = value.isidentifier() and (name.endswith(value) or ("_" in value and telling(value) != NOTHING))
    if is_variable or found["bare"].endswith((",", ")")) or name.startswith(("self.", "this.")):
        return False
    begins_the_line = re.search(r"(?:^|\n)[\s#/-]*$", before) is not None
    return (begins_the_line and ends_the_line) or (is_pair and not re.search(r"[(,]\s*$", before))
