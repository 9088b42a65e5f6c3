"""A name in each of its spellings, and the blanks that stand for it.

A name is held as words with spaces between them, in lower case but for capitals that must stay.
In a template, `{name}` is its snake-case spelling and `{name:kebab}` any other.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

STYLES = ("snake", "kebab", "camel", "flat", "words", "pascal", "title", "upper")  # where several fit, the first wins
BLANK = re.compile(r"\{([a-z]+)(?::([a-z]+))?\}")


def spell(name: str, style: str) -> str:
    words = name.lower().split()
    capitalised = [word[0].upper() + word[1:] for word in name.split()]
    match style:
        case "kebab":
            return "-".join(words)
        case "camel":
            return "".join(words[:1] + capitalised[1:])
        case "flat":
            return "".join(words)
        case "words":
            return name.lower()
        case "pascal":
            return "".join(capitalised)
        case "title":
            return " ".join(capitalised)
        case "upper":
            return "_".join(words).upper()
        case _:
            return "_".join(words)


def styles_of(name: str, spelling: str) -> list[str]:
    """Return the styles that give this spelling. One word fits several; `MySQL` for "mysql" counts as capitalised."""
    fitting = [style for style in STYLES if spell(name, style) == spelling]
    return fitting or [style for style in ("pascal", "title") if spell(name, style).lower() == spelling.lower()]


def style_of(seen: Iterable[tuple[str, str]], habit: str) -> str:
    """Return the style in which most of these texts spell their names. `habit` breaks ties, as for one-word names."""
    votes = [style for name, text in seen for a, b in occurrences(name, text) for style in styles_of(name, text[a:b])]
    return max(STYLES, key=lambda style: (votes.count(style), style == habit))


def occurrences(name: str, text: str) -> Iterator[tuple[int, int]]:
    """Yield the spans where the text has the name in any spelling, as a word or as whole parts of an identifier."""
    if not name:
        return
    lowered = _lowered(text, name.isascii() and "?" not in name)
    for form in dict.fromkeys(name.lower().replace(" ", joint) for joint in ("_", "-", "", " ")):
        start = lowered.find(form)
        while start >= 0:
            if _is_boundary(text, start) and _is_boundary(text, start + len(form)):
                yield start, start + len(form)
            start = lowered.find(form, start + 1)


def occurs(name: str, text: str) -> bool:
    return next(occurrences(name, text), None) is not None


def blank(label: str, style: str = "snake") -> str:
    return f"{{{label}}}" if style == "snake" else f"{{{label}:{style}}}"


def with_blank(text: str, name: str, marker: str) -> str:
    for start, end in sorted(occurrences(name, text), reverse=True):
        text = text[:start] + marker + text[end:]
    return text


def fill(template: str, values: Mapping[str, str]) -> str:
    """Fill in the template's blanks. A blank without a value is left as it is."""
    if "{" not in template:
        return template
    return BLANK.sub(lambda found: spell(values[found[1]], found[2]) if found[1] in values else found[0], template)


def _is_boundary(text: str, at: int) -> bool:
    before, after = text[max(at - 1, 0) : at], text[at : at + 1]
    if not (before.isalnum() and after.isalnum() and before.isascii() and after.isascii()):
        return True
    return after.isupper() and (not before.isupper() or text[at + 1 : at + 2].islower())


def spellings(values: Mapping[str, str]) -> dict[str, str]:
    """Return each value in each spelling style, under the name that a template has for it."""
    return {blank(label, style)[1:-1]: spell(value, style) for label, value in values.items() for style in STYLES}


@lru_cache(maxsize=16)  # one file is searched for many names
def _lowered(text: str, is_for_ascii: bool) -> str:
    """Return the text in lower case, and as long as it was. One letter would become two.

    For an ASCII name all other characters become `?`, because one of them makes a text many times slower to lower.
    """
    text = text.replace("\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}", "I")
    return text.encode("ascii", "replace").lower().decode() if is_for_ascii else text.lower()
