"""Reading a task: its items, and what it rules out."""

from __future__ import annotations

import re
from functools import cached_property

from singularity.domain.text.indentation import indentation_of
from singularity.domain.text.words import terms

LONGEST_TASK = 20_000  # characters; of a longer one, the start and the end are read
LONGEST_SCANNED = 400_000  # characters that are searched for repeated lines
SHORTEST_LOG_LINE = 16  # characters other than digits
PLAN = 600  # characters
PASTED = 3_000  # characters; a longer text without headings is mostly something that was pasted
LONGEST_TITLE = 160
LONGEST_SUBJECT = 100
MOST_ITEMS = 20
LONGEST_QUOTE = 6  # words; a message goes on with values that the code does not have

_NO_DIGITS = dict.fromkeys(map(ord, "0123456789"))
_PREFIX = re.compile(r"\s*([A-Za-z]+)!?(?:\(([^()\n]{0,60})\))?!?:\s*")
_KINDS = frozenset(
    {"build", "chore", "ci", "doc", "docs", "feat", "feature", "fix", "perf", "refactor", "revert", "style", "test"}
)
_UNDER_WAY = frozenset(
    {"branch", "ci", "comment", "conflict", "fail", "failur", "feedback", "lint", "pr", "review", "reviewer"}
)
_ITEM = re.compile(r" ?(?:[-*•]|\d{1,2}[.)])\s+(?:\[[ x]\]\s+)?(\S.*)")
_TALK = re.compile(r"\b(?:I|[Ww]e|[Yy]ou|[Ll]et'?s|[Pp]lease|[Tt]h(?:is|ese)|PR)\b|\?")
_CLAUSE = r"[^,;\n()]*?(?=[,;\n()]|[.!?:](?:\s|$)|\s(?:but|just|only|[-—]+)\s|$)"
_NOT = r"(?:do\s+not|don['’]?t|never|not|without|avoid|no\s+need\s+(?:to|for)|instead\s+of|rather\s+than)"
_IN_CHINESE = r"(?:不要|不用|无需|别)(?:添加|新增|增加|修改|改动)[^，。；\n]*"
_CHANGING = r"(?:add|creat|introduc|implement|chang|touch|modif|edit|updat|writ|mak|need|want)\w*"
# "Don't flicker on drag" describes the change, and its words lead to the code. "Don't touch the parser" does not.
_RULED_OUT = (
    rf"(?i)\b(?:{_NOT}\s+(?:{_CHANGING}|an?\s+new|another)|no\s+(?:new|extra|more|changes?))\b{_CLAUSE}|{_IN_CHINESE}"
)
_LIST_RULED_OUT = (
    rf"(?im)^[# *]*(?:(?:please\s+)?{_NOT}\s+{_CHANGING}[^\n]*:|out of scope:?|non-goals:?)[ *]*\n"
    r"(?:[ \t]*\n)*(?:[ \t]*(?:[-*•]|\d{1,2}[.)])[ \t][^\n]*(?:\n|$))+"
)
_NEGATED = rf"(?i)\b(?:{_NOT}|no|nor|except)\s{_CLAUSE}"
# These are slow to compile, and most tasks have none of these.
_MAY_NEGATE = (
    "no ",
    "no\n",
    "not",
    "nor",
    "don",
    "never",
    "without",
    "avoid",
    "instead",
    "rather",
    "except",
    "out of scope",
    "non-goal",
    "不",
    "无需",
    "别",
)


class Task:
    def __init__(self, text: str) -> None:
        self.text = _without(_LIST_RULED_OUT, shortened(text, LONGEST_TASK))
        prefix = _PREFIX.match(self.text)
        conventional = prefix and (prefix[2] is not None or prefix[1].lower() in _KINDS)
        # A commit's "feat(parser):" has a kind and a scope. People do not type the kind, so no cue may need it.
        self.kind = prefix[1].lower() if prefix and conventional else ""
        self.scope = (prefix[2] or "") if prefix and conventional else ""
        self.statement = self.text[prefix.end() :] if prefix and conventional else self.text

    @property
    def wording(self) -> str:
        return f"{self.scope}: {self.statement}" if self.scope else self.statement

    @property
    def is_plan(self) -> bool:
        """Return whether the text is long enough to be a plan.

        A plan already knows the files that it names, and its items are the steps of one change.
        """
        return len(self.text) > PLAN

    @property
    def title(self) -> str:
        """Return a plan's first heading, or else the start of its first line."""
        lines = [line for line in self.text[:PLAN].split("\n") if line.strip()]
        return next((line for line in lines if line.startswith("#")), lines[0] if lines else "").lstrip("# ")[
            :LONGEST_TITLE
        ]

    @property
    def last_line(self) -> str:
        """Return the short line that ends a long text without headings: people paste first and ask afterwards."""
        earlier, _, last = self.text.rstrip().rpartition("\n")
        has_headings = self.text.startswith("#") or "\n#" in self.text[:PLAN]
        is_own_line = len(last) <= LONGEST_TITLE and not (last[:1].isspace() or _ITEM.match(last))
        return last if self.is_plan and earlier and is_own_line and not has_headings else ""

    @property
    def lines_around_a_paste(self) -> list[str]:
        """Return the first and the last line of a very long text: its other words would drown those of the request."""
        return [self.title, self.last_line] if len(self.text) > PASTED and self.last_line else []

    @cached_property
    def is_talk(self) -> bool:
        """Return whether the text addresses someone, unlike a commit's subject.

        Talk often continues the latest work.
        """
        return not self.kind and bool(_TALK.search(self.text[:PLAN]))

    @property
    def is_spoken(self) -> bool:
        """Return whether the text reads as a prompt rather than as a commit's subject."""
        return self.is_talk or (not self.kind and len(self.text) > LONGEST_SUBJECT)

    @cached_property
    def looks_back(self) -> bool:
        """Return whether the text speaks of work that is under way: its review, its checks, its branch."""
        return not _UNDER_WAY.isdisjoint(terms(self.text[:PLAN]))

    @cached_property
    def wanted(self) -> str:
        """Return the wording without what it tells the agent to leave alone. A long text's last line comes first."""
        if last := self.last_line:
            return _without(_RULED_OUT, f"{last}\n{self.wording.rstrip().removesuffix(last)}")
        return _without(_RULED_OUT, self.wording)

    @cached_property
    def affirmed(self) -> str:
        """Return the wording without any negated clause. Only this can select a workflow."""
        return _without(_NEGATED, self.wanted)

    @cached_property
    def quotes(self) -> list[str]:
        """Return the phrases in double quotes: labels or messages, which the code is likely to hold verbatim."""
        parts = self.wanted.replace("“", '"').replace("”", '"').split('"')[1:-1:2]
        quotes = (" ".join(part.split()[:LONGEST_QUOTE]).rstrip(".:") for part in parts if "\n" not in part)
        return [quote for quote in dict.fromkeys(quotes) if " " in quote]

    def items(self) -> tuple[str, list[str]]:
        """Return the text around a numbered or bulleted list, and its items. Fewer than two items are no list."""
        around: list[str] = []
        items: list[str] = []
        in_item = False
        margin = min(
            (len(indentation_of(line)) for line in self.text.split("\n") if _ITEM.match(line.strip())), default=0
        )
        for line in self.text.split("\n"):
            if line[:margin].strip() == "" and (item := _ITEM.match(line[margin:])):
                items.append(item[1].strip())
                in_item = True
            elif in_item and line[margin:].startswith((" ", "\t")):
                items[-1] += "\n" + line.strip()
            else:
                in_item = in_item and not line.strip()
                around.append(line)
        return ("\n".join(around).strip(), items[:MOST_ITEMS]) if len(items) > 1 else (self.text, [])


def shortened(text: str, most: int) -> str:
    """Return at most `most` characters: the start and the end, without lines that repeat another but for numbers.

    A pasted log so shrinks to its distinct messages, and the request after it is still read.
    """
    if len(text) <= PLAN:
        return text
    seen: set[str] = set()
    lines = []
    for line in _both_ends(text, LONGEST_SCANNED).split("\n"):
        form = line.translate(_NO_DIGITS)
        if form not in seen or len(form) == len(line) or len(form.strip()) < SHORTEST_LOG_LINE:
            lines.append(line)
        seen.add(form)
    return _both_ends("\n".join(lines), most)


def _both_ends(text: str, most: int) -> str:
    half = (most - 1) // 2
    return text if len(text) <= most else f"{text[:half]}\n{text[-half:]}"


def _without(pattern: str, text: str) -> str:
    lowered = text.lower()
    return re.sub(pattern, "", text) if any(word in lowered for word in _MAY_NEGATE) else text
