"""Literals that stand under a telling name, in settings, code and markup."""

import re
from collections.abc import Iterator

from singularity.domain.text.redaction.names import HINTS, NOTHING, SURELY, is_label, telling
from singularity.domain.text.redaction.values import (
    Span,
    holds_a_key,
    is_a_term,
    is_code,
    is_ordinary,
    is_plain,
    is_plain_under,
    is_surely_code,
    stands_for_one,
)

SHORTEST_TOKEN = 8  # characters
LONGEST_EXPRESSION = 120  # characters without a space; a longer value goes unjudged
REACH = 80  # characters that are looked at on each side of a name and its value

_NAME = rf"(?<![\w.-])(?=[\w.-]{{0,60}}?(?i:{'|'.join(HINTS)}))[\w.-]{{1,80}}+"
QUOTED = (
    r"""(?:[bruNL@]|Some\(|\w{1,10}::\w{1,10}\()?(?P<quote>\\?["'`])"""
    r"""(?P<quoted>(?:(?!(?P=quote))(?:\\.|.)){0,500}+)"""
)
# A bare value ends at a space, at a closing quote or tag, or where the next pair of a query or a connection begins.
_BARE = r"""(?P<bare>(?:(?![;&][\w ]{1,30}=|[;&"'`](?:[\s"'`,)\]}>]|$)|\\[n"]|</)\S){1,500}+)"""

# What may stand between a name and its value.
_CLOSED = r"""(?:\\?["'`][\])]{0,2})?"""
_MARKUP = (  # <password>x</password>, <key>password</key><string>x, name="password" value="x"
    r"""(?:\\?["']|(?: \w{1,20}="[^"]{0,200}+"){0,3})>"""
    r"""(?:\s{0,40}+<(?:value|string)>|<!\[CDATA\[(?=.{1,500}?\]\]>)|(?=[^<]{1,500}+</))\s{0,40}+"""
    r"""|</(?:key|name)>\s{0,40}+<(?:value|string)>|(?:\\?["'])?,?\s{1,40}+(?:\\?")?value(?:\\?")? ?[:=] ?"""
)
_TYPED = r"(?:\??: ?[\w&'\[\]| ]{1,20}(?= =)| [a-z]{3,6}(?= =))?"
_GIVEN = r"""[ \t]{0,40}+(?::-|[:?+]?=>?(?!=)|:(?![:/]))(?: ?[|>(]-?(?=\n)\s{1,40}+|\n {1,40}+(?=["'])|[ \t]{0,40}+)"""
_ARGUMENT = r"""(?: ?[!=]==? ?|\(|, ?)(?=[bru]?\\?["'`])"""
_JOINT = (
    rf"(?P<markup>{_MARKUP})|{_CLOSED}(?P<argument>{_ARGUMENT})|{_CLOSED}{_TYPED}(?P<given>{_GIVEN})"
    r"|(?P<spaced>[ \t]{1,40}+)"
)
# A string further on in the statement, unless it is a key, or is given under a name of its own.
_LATER = (
    r"""(?P<named>(?<!default)(?<!fallback)(?<!value)(?<=\w)["']?(?:: ?|=))?"""
    r"""(?P<quote>["'])(?P<quoted>(?:(?!(?P=quote)).)*+)(?P=quote)(?P<key>(?=:| =>))?"""
)


def named_secrets(text: str) -> Iterator[Span]:
    """Yield each literal under a telling name, and each value of an environment variable that is not plain."""
    lowered = text.lower()
    if any(map(lowered.__contains__, HINTS)):
        yield from _under_names(text)
    if "=" in text:
        for found in re.finditer(rf"(?<![\w$-])(?P<name>[A-Z][A-Z0-9_]{{1,80}}+)=(?!=)(?:{QUOTED}|{_BARE})", text):
            value = found[group_of(found)].rstrip(",.)")
            is_harmless = is_plain_under(found["name"], value) or stands_for_one(value)
            if not (is_harmless or re.search(r"""\$[({]|://|\s|^["']?\+""", value)):
                yield found.span(group_of(found))


def group_of(found: re.Match[str]) -> str:
    """Return the name of the group that holds the value."""
    return "quoted" if found["quote"] else "bare"


def _under_names(text: str) -> Iterator[Span]:
    """Yield the literal that each telling name is given, or else those that may be its default."""
    done = 0
    for name in re.finditer(_NAME, text):
        if name.start() < done or not (level := telling(name[0])):
            continue
        before, after = text[max(name.start() - REACH, 0) : name.start()], text[name.end() : name.end() + 2]
        if name[0].lower() == "pass" and "=" not in after and (re.search(r"\w $", before) or after[:1] in " ,"):
            continue  # the verb: "the tests pass: ..."
        found = re.compile(f"(?:{_JOINT})(?:{QUOTED}|{_BARE})").match(text, name.end())
        if found and _is_secret(name[0], level, found, before):
            done = found.end()
            yield found.span(group_of(found))
        elif (level == SURELY or name[0] == "auth") and not re.search(r"""[\[,] ?["']$""", before):
            yield from _later_in_the_statement(name, is_quoted=before.endswith(("'", '"')))


def _later_in_the_statement(name: re.Match[str], *, is_quoted: bool) -> Iterator[Span]:
    """Yield the strings that follow a name which has no literal of its own: they may be its default."""
    text, start = name.string, name.end() + is_quoted
    statement = re.split(r"[\n;]|\. ", text[start : start + REACH])[0]
    if is_quoted and text[name.end() : start] not in "'\"":
        return
    for found in re.finditer(_LATER, statement):
        value = found["quoted"]
        is_named = found["named"] or found["key"] is not None or statement[: found.start()].endswith(('": ', "': "))
        is_harmless = stands_for_one(value) or is_a_term(value) or (telling(value) and is_plain(value))
        if not (is_named or " " in value or is_harmless):
            yield start + found.start("quoted"), start + found.end("quoted")


def _is_secret(name: str, level: int, found: re.Match[str], before: str) -> bool:
    """Return whether the value after a telling name is a secret, and not code, a label or a placeholder."""
    is_quoted, whole = bool(found["quote"]), found[group_of(found)]
    value = whole if is_quoted else whole.rstrip(",.:)]}")
    is_setting = name.isupper() or name.startswith("-") or (name.endswith("token") and not is_quoted)
    if len(whole) > LONGEST_EXPRESSION and found["given"] and not is_quoted:
        return True
    if (
        stands_for_one(whole)
        or stands_for_one(value)
        or is_label(value, name)
        or re.match(r"\s|\w++://|--[a-z]", value)
    ):
        return False
    if is_quoted and (_closes_a_string(found, before) or (before.endswith("typeof ") and is_a_term(value))):
        return False
    is_variable = found["given"] == "=" and name.isupper()  # of the environment, where nothing is code
    if is_variable and not re.search(r"""[(\[]["']""", whole):
        return True
    reads_as_code = is_surely_code if level == SURELY else is_code
    if not is_quoted and reads_as_code(whole if re.search(r"[(\[]", whole) else value):
        return False
    if level == SURELY and _is_literal(name, value, found, before):
        return True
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
        is_directive = re.search(r"(?:^|\n|\b(?:set|setx|config|ENV) )$", before) and ends_the_line
        if name.lower() in ("password", "secret"):
            return bool(found["quote"] or (is_directive and before.strip().endswith(("set", "ENV"))))
        return name.startswith("-") or bool(is_directive or (found["quote"] and name.isupper()))
    if found["quote"]:
        return True
    is_pair = found["given"] in ("=", ":-")
    if before.endswith("${") or (is_pair and (name.isupper() or name.startswith("-"))):
        return True
    is_variable = value.isidentifier() and (name.endswith(value) or ("_" in value and telling(value) != NOTHING))
    is_argument = found["bare"].endswith(",") or found["bare"].count(")") > found["bare"].count("(")
    if is_variable or is_argument or name.startswith(("self.", "this.")):
        return False
    begins_the_line = re.search(r"(?:^|\n)[\s#/-]*$", before) is not None
    return (begins_the_line and ends_the_line) or (is_pair and not re.search(r"[(,]\s*$", before))
