"""The heads of functions, classes and methods, as patterns that serve every common language."""

import re
from collections.abc import Sequence

LONGEST_HEAD = 20  # lines

MODIFIERS = r"(?:(?:export|default|pub(?:\(\w+\))?|public|private|protected|static|final|abstract|async|override) )*+"
# No keyword announces a method. Unlike a call, it has a modifier and no semicolon, or a brace after its parameters.
METHOD = (
    r"(?!(?:if|for|while|switch|return|catch|else|function)\b|(?:with|go|defer|match|new|throw|yield|await|assert) )"
    r"(?:(?:(?<=public )|(?<=private )|(?<=protected )|(?<=static )|(?<=async )|(?<=override ))(?![^;\n]*+;)"
    r"|(?=[^(\n=]*+\((?![\"'`]|function\b)(?:[^()]{0,900}+(?:\([^()]{0,200}+\)|(?=\))))++\)[^;\n=(.]*+(?<=\{)))"
    r"(?:[\w<>\[\]*&,?.]++ ){0,8}\*?(\w++)(?:<[^(\n]*+)?\("
)
FUNCTION_OR_CLASS = (
    r"(?:def|class|function|func|fun|fn|interface|struct|enum|trait) (?:\([^)\n]*\) |self\.)?(\w+)"
    r"|(?:const |let )?+(\w++) = (?:async )?\([^\n]*+(?<=[{(])"
    r"|(?:(?<=public )|(?<=private ))(\w++) = \w++\((?=\n|$)"  # a method inside a wrapper
)
# It is compiled when it is first used: most prompt hooks import only its parts.
_HEAD = rf"[ \t]{{0,8}}+{MODIFIERS}(?:{FUNCTION_OR_CLASS}|{METHOD})|\s*(?:export )?type (\w+)"


def declared_on(line: str) -> str:
    """Return the name of the function, class or type that a line of code declares, or ""."""
    found = re.match(_HEAD, line.rstrip())
    return found[found.lastindex or 0] if found else ""


def declared_at(lines: Sequence[str], at: int) -> str:
    """Return what `declared_on` does, also where the parameters go on in the next lines."""
    return declared_on("\n".join(line.rstrip() for line in lines[at : at + LONGEST_HEAD]))
