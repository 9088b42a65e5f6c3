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
PYTHON_PATH = r"(?P<path>(?:[A-Za-z]:)?[^\s:()]+\.(?:pyi?|ipynb))"
AT = r":\d+:\d+"
FIXABLE = r"(?: ?\[\*\])?"
CODE = r"(?P<rule>[A-Z]{1,5}\d{3,4})"
NAME = r"(?P<rule>(?!(?:error|warning|note|help|info)\b)[a-z][a-z0-9-]+)"  # as ruff's preview calls a rule
SEVERITY = r"(?:error|warning)"
PLUGIN_RULE = r"[\w@/-]+\((?P<rule>[\w/-]+)\)"  # oxlint's, as in "eslint(no-var)"
WRAPPED_MESSAGE = r"(?P<message>\S.*?(?:\n(?!\S+:\d+:)\S.*?){0,8}?)"  # by `mypy --pretty`


def _full_and_concise(rule: str) -> list[str]:
    """Return the patterns of a finding whose place is on the next line, and of one whose place leads its line."""
    return [rf"^{rule} {MESSAGE}\n *--> {PYTHON_PATH}:", rf"^{PYTHON_PATH}(?::cell \d+)?{AT}: {rule} {MESSAGE}$"]


PATTERNS = {
    "ruff": [  # and flake8
        *_full_and_concise(rf"{CODE}{FIXABLE}"),
        *_full_and_concise(rf"{NAME}:{FIXABLE}"),
        *_full_and_concise(rf"{SEVERITY}\[{CODE}\]{FIXABLE}:?"),
    ],
    "ty": _full_and_concise(rf"{SEVERITY}\[{NAME}\]:?"),
    "mypy": [rf"^{PATH}(?::\d+)+: error:\s{WRAPPED_MESSAGE}(?:  |\n)\[(?P<rule>[a-z-]+)\]$"],
    "pylint": [rf"^{PATH}{AT}: [CRWEF]\d{{4}}: {MESSAGE} \({NAME}\)$"],
    "tsc": [rf"^{PATH}(?:\(\d+,\d+\):|{AT} -) error (?P<rule>TS\d+): {MESSAGE}$"],
    "golangci-lint": [rf"^(?P<path>\S+\.go):\d+(?::\d+)?: {MESSAGE} \((?P<rule>[a-z][a-z0-9_]+)\)$"],
    "biome": [
        rf"^(?: at )?{PATH}{AT} lint/\w+/(?P<rule>\w+) .*\n\s*[×✖!⚠i] {MESSAGE}$",
        rf"^[×✖!⚠i] {PATH}{AT}: lint/\w+/(?P<rule>\w+): {MESSAGE}$",
    ],
    "oxlint": [
        rf"^ *[x×!⚠] {PLUGIN_RULE}: {MESSAGE}(?:\n *[|│] .*)*\n *(?:,-|╭─)\[{PATH}:",
        rf"^{PATH}{AT}: {SEVERITY} {PLUGIN_RULE}: {MESSAGE}(?: help: .*)?$",
        rf"^{PATH}{AT}: {MESSAGE} \[(?:Error|Warning)/{PLUGIN_RULE}\]$",
    ],
    "rubocop": [rf"^{PATH}{AT}: [CWE]: (?:\[Correctable\] )?(?P<rule>\w+/\w+): {MESSAGE}$"],
}
FORMATS = [(linter, re.compile(each, re.MULTILINE)) for linter, patterns in PATTERNS.items() for each in patterns]
# In these formats a file is named once, above its findings.
HEADING = re.compile(r"(?P<path>\S.*\.\w+):?")
UNDER_A_HEADING = [
    ("eslint", re.compile(rf" +\d+:\d+ +{SEVERITY} +{MESSAGE} {{2,}}(?P<rule>[@\w/-]+)")),
    ("oxlint", re.compile(rf" +\d+:\d+ +{SEVERITY} +{MESSAGE} {{2,}}{PLUGIN_RULE}")),
    ("ruff", re.compile(rf" +\d+:\d+ +{CODE}{FIXABLE} {MESSAGE}")),
    ("ruff", re.compile(rf" +\d+:\d+ +{NAME}:?{FIXABLE} {MESSAGE}")),
]
RUST_DIAGNOSTIC = re.compile(rf"^{SEVERITY}: {MESSAGE}\n *--> {PATH}:\d+(?P<rest>.*(?:\n.+)*)", re.MULTILINE)
CLIPPY_RULE = re.compile(r"rust-clippy/\S+#(\w+)|clippy::([\w-]+)")
LONGEST_STAND_IN = 6  # words
# The compiler's errors have a code, but for those of syntax and macros.
SHORT_RUST_DIAGNOSTIC = re.compile(
    rf"^(?P<path>\S+\.rs){AT}: {SEVERITY}: (?!expected|unexpected|unknown|cannot|mismatched|.*unclosed)"
    rf"{MESSAGE}(?:: help: .*)?$",
    re.MULTILINE,
)
# Linters report a syntax error, or a file that the formatter would change, as they do a rule. These are no rules that
# one could keep in mind.
NOT_RULES = {"typecheck", "invalid-syntax", "io-error", "unformatted"}


def findings_in(output: str) -> list[Reported]:
    """Return every finding in a readable output."""
    found = [
        Reported(linter, match["rule"], match["path"], match["message"].replace("\n", " "))
        for linter, pattern in FORMATS
        for match in pattern.finditer(output)
    ]
    found += [*_under_headings(output), *_clippy(output), *_short_clippy(output)]
    return [finding for finding in found if finding.rule not in NOT_RULES]


def _under_headings(output: str) -> Iterator[Reported]:
    path = ""
    for line in output.splitlines():
        if heading := HEADING.fullmatch(line):
            path = heading["path"]
        elif path:
            for linter, pattern in UNDER_A_HEADING:
                if finding := pattern.fullmatch(line):
                    yield Reported(linter, finding["rule"], path, finding["message"])
                    break


def _short_clippy(output: str) -> Iterator[Reported]:
    """Yield the findings of the short format. It names no rule, so the message without its quoted code stands in."""
    for diagnostic in SHORT_RUST_DIAGNOSTIC.finditer(output):
        words = re.findall(r"[a-z]+", re.sub(r"`[^`]*`", "", diagnostic["message"]).partition(":")[0].lower())
        yield Reported("clippy", "_".join(words[:LONGEST_STAND_IN]), diagnostic["path"], diagnostic["message"])


def _clippy(output: str) -> Iterator[Reported]:
    """Yield the findings of clippy's long format, which names the rule only in the notes under the excerpt."""
    for diagnostic in RUST_DIAGNOSTIC.finditer(output):
        if rule := CLIPPY_RULE.search(diagnostic["rest"]):
            yield Reported("clippy", (rule[1] or rule[2]).replace("-", "_"), diagnostic["path"], diagnostic["message"])
