"""What a task's wording asks for: something new, a setting, a repair, or only tests or docs."""

import re
from typing import NamedTuple

from singularity.domain.text.task import Task

OPENING = 900  # characters of a task that are read for its mood

_ADDS = (
    r"\b(?:add(?:s|ed|ing)?|new|create|implement|introduce|write an?|make (?:an?|one)|build an?|expose|support(?:s"
    r"| for)?"
    r"|integrat\w+|provide|offer|teach|extend|allow|neue[nrs]?|hinzu\w*|añad\w+|agreg\w+|nuev[oa]|ajout\w+|nouve\w+)\b"
    r"|[加增]|新[的规模]|追加"
)
_WISHES = (
    r"\b(?:i|we)(?:'d| would)? (?:also |really )?(?:like|love|want|need)\b|^(?:need|want)|\bpls\b|\b(?:would"
    r"|it'd) (?:be|help)"
    r"|\b(?:can|could) (?:we|i|you|it|there|the \w+|that|\w+ get)\b|\bgive (?:me|it|us|the \w+|\w+ (?:an?|one))\b"
    r"|\blet (?:me|us|users)\b"
    r"|\bfeature request|\b(?:customers|users|people) (?:want|need)|\bwant an?\b|\bneeds an?\b|\ba way to\b"
    r"|\bbrauche\w*|\bhätte|\bmöchte|\bquiero|\bnecesit|我想|我们?需要|希望"
)
_COPIES = (
    r"\bthe same\b|\bsame (?:as|thing|for|kind)\b|\bequivalent\b|\b(?:similar|analogous) to\b|\bmatching one\b"
    r"|\bits own\b"
    r"|\b(?:too|as well|also)\s*(?:[.,!?]|$)|\blike (?:we|the other|it\b)|\banother\b|\bnothing for\b|\bcounterpart\b"
    r"|\bas a model\b|\bmodell?ed (?:on|after)\b"
    r"|\bha(?:ve|s) \w+ but not\b|\bone for\b|\bso wie\b"
)
_REPAIRS = (
    r"\b(?:fix(?:es|ed)?|bug|crash\w*|broken|breaks|wrong(?:ly)?|incorrect\w*|regression|fail(?:s|ing|ed)?|hangs"
    r"|panics?"
    r"|misses|no longer|anymore|shouldn't|should not|should only|false positives?|doesn'?t work|not working"
    r"|is (?:blank|empty)"
    r"|errors|(?:is|are|gets?) (?:flagged|reported)|stop (?:that|it)|should(?: be)? (?:accepted|stay|leave)"
    r"|is ignored|are ignored|fires on|drops|throws|leaks?|typo|beheb\w+|fehler|falsch\w*)\b|修复|错误"
)
_ALTERS = (
    r"^(?:please )?(?:remove|delete|drop|rename|refactor|move|bump|upgrade|revert|deprecate|replace|change|simplify"
    r"|speed up|clean|optimi[sz]e|document|explain|review)\b"
)
_SETS = (
    r"^(?:please |(?:can|could) (?:you|we) )?(?:change|set|rebind|raise|lower|increase|decrease)\b"
    r"|\bshould (?:be|use) .* instead\b"
)
_TESTS = (
    r"^(?:please )?(?:add|write|create)(?: \w+){0,3}? (?:tests?|specs?|docs|documentation|examples?|comments?)\b"
    r"|^(?:please )?(?:add|write|create) (?:an? |the )?(?:\S+ ){1,2}(?:test|spec)s?\s*$"
    r"|^in the (?:\S+ ){0,2}(?:docs|documentation|readme|tests?)\b"
)
_OPTIONS = (
    r"\b(?:options?|optional|settings?|param(?:eter)?s?|flags?|switch|propert(?:y|ies)|configurable|config key|boolean"
    r"|opt[ -](?:in|out)|by default|default(?:s|ing)?(?: it)?(?: to| off| on| false| true| \[))\b|配置项|选项"
)
_CLOSES = r"\bfix(?:e[sd])?:? ?(?:#|http)|/fixing|\bauto-?fix\w*"  # not a word on what is broken
_KINDS_OF_UPKEEP = frozenset({"build", "chore", "ci", "doc", "docs", "style", "test"})


class Mood(NamedTuple):
    adds: bool  # with a verb of adding
    wishes: bool
    copies: bool  # "the same for", "too"
    repairs: bool
    alters: bool  # it removes, renames or replaces what is there
    sets_a_value: bool  # it says what something should be from now on
    is_upkeep: bool  # it only tests or documents
    names_an_option: bool

    @property
    def only_repairs(self) -> bool:
        return self.repairs and not self.adds

    @property
    def extends(self) -> bool:
        """Return whether a commit's subject in this mood gave something a new ability."""
        return (self.adds or self.names_an_option) and not (self.repairs or self.alters or self.is_upkeep)


def mood_of(task: Task) -> Mood:
    text = re.sub(_CLOSES, "", task.wanted[:OPENING].lower().replace("’", "'")).strip()
    statement = task.statement[:OPENING].lower().strip()
    return Mood(
        adds=task.kind in ("feat", "feature") or bool(re.search(_ADDS, task.affirmed[:OPENING].lower())),
        wishes=bool(re.search(_WISHES, text)),
        copies=bool(re.search(_COPIES, text)),
        repairs=task.kind == "fix" or bool(re.search(_REPAIRS, text)),
        alters=task.kind in ("perf", "refactor", "revert") or bool(re.match(_ALTERS, statement)),
        sets_a_value=not task.kind and bool(re.search(_SETS, statement)),
        is_upkeep=not _KINDS_OF_UPKEEP.isdisjoint([task.kind, task.scope]) or bool(re.match(_TESTS, statement)),
        names_an_option=bool(re.search(_OPTIONS, text)),
    )
