"""Reading lint findings out of what linters print."""

import re
from collections.abc import Iterator
from typing import NamedTuple


class Reported(NamedTuple):
    linter: str
    rule: str
    path: str
    message: str


PATH = r"(?P<path>(?:[A-Za-z]:)?[^\s:()]+\.\w+)"
MESSAGE = r"(?P<message>\S.*?)"
FORMATS = [
    (linter, re.compile(pattern, re.MULTILINE))
    for linter, pattern in (
        ("ruff", rf"^{PATH}:\d+:\d+: (?P<rule>[A-Z]{{1,5}}\d{{3,4}}) (?:\[\*\] )?{MESSAGE}$"),
        ("ruff", rf"^(?P<rule>[A-Z]{{1,5}}\d{{3,4}}) (?:\[\*\] )?{MESSAGE}\n *--> {PATH}:\d+"),
        ("mypy", rf"^{PATH}:\d+(?::\d+)?: error: {MESSAGE}  \[(?P<rule>[a-z-]+)\]$"),
        ("tsc", rf"^{PATH}(?:\(\d+,\d+\):|:\d+:\d+ -) error (?P<rule>TS\d+): {MESSAGE}$"),
        ("golangci-lint", rf"^(?P<path>\S+\.go):\d+(?::\d+)?: {MESSAGE} \((?P<rule>[a-z][a-z0-9_]+)\)$"),
        ("biome", rf"^(?: at )?{PATH}:\d+:\d+ lint/\w+/(?P<rule>\w+) .*\n\s*[×✖!⚠i] {MESSAGE}$"),
        ("rubocop", rf"^{PATH}:\d+:\d+: [CWE]: (?:\[Correctable\] )?(?P<rule>\w+/\w+): {MESSAGE}$"),
    )
]
ESLINT_FILE = re.compile(r"\S.*\.\w+")
ESLINT_FINDING = re.compile(rf" +\d+:\d+ +(?:error|warning) +{MESSAGE} {{2,}}(?P<rule>[@\w/-]+)")
RUST_DIAGNOSTIC = re.compile(rf"^(?:warning|error): {MESSAGE}\n *--> {PATH}:\d+(?P<rest>.*(?:\n.+)*)", re.MULTILINE)
CLIPPY_RULE = re.compile(r"rust-clippy/\S+#(\w+)|clippy::([\w-]+)")
# golangci-lint reports what the compiler says under this name. It is no rule that one could keep in mind.
NOT_RULES = {"typecheck"}


def findings_in(output: str) -> list[Reported]:
    """Every finding in a readable output."""
    found = [
        Reported(linter, match["rule"], match["path"], match["message"])
        for linter, pattern in FORMATS
        for match in pattern.finditer(output)
    ]
    return [finding for finding in (*found, *_eslint(output), *_clippy(output)) if finding.rule not in NOT_RULES]


def _eslint(output: str) -> Iterator[Reported]:
    """A file is named once, above its findings."""
    path = ""
    for line in output.splitlines():
        if finding := ESLINT_FINDING.fullmatch(line):
            if path:
                yield Reported("eslint", finding["rule"], path, finding["message"])
        elif ESLINT_FILE.fullmatch(line):
            path = line


def _clippy(output: str) -> Iterator[Reported]:
    """The rule is named only in the notes under the excerpt."""
    for diagnostic in RUST_DIAGNOSTIC.finditer(output):
        if rule := CLIPPY_RULE.search(diagnostic["rest"]):
            yield Reported("clippy", (rule[1] or rule[2]).replace("-", "_"), diagnostic["path"], diagnostic["message"])
