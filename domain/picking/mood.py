"""What a task's wording asks for: something new, a setting, a repair, or only tests or docs."""

import re
from typing import NamedTuple

from singularity.domain.text.task import Task

OPENING = 900  # characters of a task that are read for its mood

_OPENS = "^(?:please )?"
_WORDS = re.compile(r"(?<!\\)(?!the\b)[^\W\d]{3,}(?!\?)")


class _Phrases:
    """Ways to say one thing. Each pattern matches whole words, and every match holds one of its own words.

    Compiling them all would cost a hook more than the rest of picking, so only those with a word in the text are.
    """

    def __init__(self, *patterns: str, unspaced: str = "") -> None:
        """Take the `unspaced` words of scripts without spaces apart, because a pattern of them is slow to compile."""
        self._patterns = {rf"\b(?:{each})\b": _WORDS.findall(each.replace(_OPENS, "")) for each in patterns}
        self._unspaced = unspaced.split()

    def are_in(self, text: str) -> bool:
        possible = (each for each, words in self._patterns.items() if any(word in text for word in words))
        return any(word in text for word in self._unspaced) or any(re.search(each, text) for each in possible)


_ADDS = _Phrases(
    r"add|adds|added|adding|new|create|implement|introduce|integrat\w+",
    "write an?|build an?|make an?|make one",
    "expose|supports?|provide|offer|teach|extend|allow",
    r"neue[nrs]?|hinzu\w*|añad\w+|agreg\w+|nuev[oa]|ajout\w+|nouve\w+",
    unspaced="加 增 新的 新规 新模",
)
_WISHES = _Phrases(
    "(?:i|we)(?:'d| would)? (?:also |really )?(?:like|love|want|need)",
    "(?:customers|users|people) (?:want|need)",
    r"^need\w*|^want\w*|want an?|needs an?",
    r"(?:would|it'd) (?:be|help)\w*",
    r"(?:can|could) (?:we|i|you|it|there|that|the \w+|\w+ get)",
    r"give (?:me|it|us|the \w+|\w+ an?|\w+ one)",
    "let (?:me|us|users)",
    "pls|feature requests?|a way to",
    r"(?:brauche|hätte|möchte|quiero|necesit)\w*",
    unspaced="我想 我需要 我们需要 希望",
)
_COPIES = _Phrases(
    "the same|same (?:as|thing|for|kind)|like (?:we|the others?|it)|so wie",
    "equivalent|counterpart|matching one|(?:similar|analogous) to",
    "as a model|modell?ed (?:on|after)",
    r"its own|another|one for|nothing for|(?:have|has) \w+ but not",
    r"(?:too|as well|also)(?=\s*(?:[.,!?]|$))",
)
_REPAIRS = _Phrases(
    r"fix|fixes|fixed|bug|regression|typo|errors|wrong|wrongly|incorrect\w*",
    r"crash\w*|broken|breaks|fail(?:s|ing|ed)?|hangs|panics?|throws|leaks?|misses|drops|fires on",
    r"blows up|segfaults?|raises|\w+error|traceback",
    "no longer|anymore|doesn'?t work|not working|stop that|stop it|false positives?",
    "shouldn't|should not|should only|should(?: be)? (?:accepted|stay|leave)",
    "is blank|is empty|(?:is|are) ignored|(?:is|are|gets?) (?:flagged|reported)",
    f"{_OPENS}(?:debug|investigate|look into)|(?:find out|figure out|see|check) why",
    r"beheb\w+|fehler|falsch\w*",
    unspaced="修复 错误",
)
_ALTERS = _Phrases(
    f"{_OPENS}(?:remove|delete|drop|revert|deprecate|replace|change|rename|move|bump|upgrade)",
    f"{_OPENS}(?:refactor|simplify|speed up|clean|optimi[sz]e|document|explain|review)",
    "(?:understand|explain) (?:how|why|what)|walk me through",
)
_SETS = _Phrases(
    "^(?:please |(?:can|could) (?:you|we) )?(?:change|set|rebind|raise|lower|increase|decrease)",
    "should (?:be|use) .* instead",
)
_UPKEEP = _Phrases(
    rf"{_OPENS}(?:add|write|create)(?: \w+){{0,3}}? (?:tests?|specs?|docs|documentation|examples?|comments?)",
    rf"{_OPENS}(?:add|write|create) (?:an? |the )?(?:\S+ ){{1,2}}(?:tests?|specs?)$",
    r"^in the (?:\S+ ){0,2}(?:docs|documentation|readme|tests?)",
)
_OPTIONS = _Phrases(
    "options?|settings?|params?|parameters?|flags?|switch|property|properties|config key",
    "optional|configurable|boolean|opt[ -]in|opt[ -]out",
    r"by default|default(?:s|ing)?(?: it)? (?:to|off|on|false|true|\[)",
    unspaced="配置项 选项",
)
_CLOSES = r"\bfix(?:e[sd])?:? ?(?:#|http)|/fixing|\bauto-?fix\w*"  # not a word on what is broken
_KINDS_OF_UPKEEP = frozenset({"build", "chore", "ci", "doc", "docs", "style", "test"})


class Mood(NamedTuple):
    adds: bool  # with a verb of adding
    wishes: bool
    copies: bool  # "the same for", "too"
    repairs: bool
    alters: bool  # it removes, replaces or only studies what is there
    sets_a_value: bool  # it says what something should be from now on
    is_upkeep: bool  # it only tests or documents
    names_an_option: bool

    @property
    def only_repairs(self) -> bool:
        return self.repairs and not self.adds

    @property
    def asks_for_more(self) -> bool:
        return (self.adds or self.wishes or self.copies) and not self.repairs

    @property
    def extends(self) -> bool:
        """Return whether a commit's subject in this mood gave something a new ability."""
        return (self.adds or self.names_an_option) and not (self.repairs or self.alters or self.is_upkeep)


def mood_of(task: Task) -> Mood:
    text = task.wanted[:OPENING].lower().replace("’", "'").strip()
    text = re.sub(_CLOSES, "", text).strip() if "fix" in text else text
    statement = task.statement[:OPENING].lower().strip()
    return Mood(
        adds=task.kind in ("feat", "feature") or _ADDS.are_in(task.affirmed[:OPENING].lower()),
        wishes=_WISHES.are_in(text),
        copies=_COPIES.are_in(text),
        repairs=task.kind == "fix" or _REPAIRS.are_in(text),
        alters=task.kind in ("perf", "refactor", "revert") or _ALTERS.are_in(statement),
        sets_a_value=not task.kind and _SETS.are_in(statement),
        is_upkeep=not _KINDS_OF_UPKEEP.isdisjoint([task.kind, task.scope]) or _UPKEEP.are_in(statement),
        names_an_option=_OPTIONS.are_in(text),
    )
