"""Values in a settings file. Nothing there is code, so whatever stands under a telling name is a literal."""

import re
from collections.abc import Iterator

from singularity.domain.text.redaction.names import HINTS, SURELY, telling
from singularity.domain.text.redaction.values import Span, stands_for_one

_NAME = r"(?<![\w.${-])(?P<name>[\w.-]{1,80}+)"
_GIVEN = (
    r"""["']?(?:[ \t]*+[:?+]?=|[ \t]*+:(?=\s|["'])|>|(?P<spaced>[ \t]))[ \t]*+"""
    r"""(?:(?:[|>\\][+-]?)?\n[ \t]*+(?![<"{]|#\s|-? ?[\w.-]++ ?(?::\s|:$|=)))?"""  # below it, unless a setting is there
)
_VALUE = r"(?=(?P<value>[^\n]{1,1000}+))"
_AFTER_THE_VALUE = r"\s++#.*|</.*|\s*+[,;\\]$"
_VERSION = r"[~^<>=]{0,2}\d++(?:\.\d++)++"


def setting_secrets(text: str) -> Iterator[Span]:
    """Yield the rest of each line after a telling name, unless that only stands for a secret."""
    lowered = text.lower()
    if not any(hint in lowered for hint in HINTS):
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
