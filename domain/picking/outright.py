"""A task that asks for a member in so many words: "add a rate limit middleware", "we need an adapter for Fastly"."""

import re

from singularity.domain.picking.mood import OPENING
from singularity.domain.picking.phrases import NAME_BLANK, Tokens
from singularity.domain.picking.task_words import TaskWords
from singularity.domain.text.task import Task
from singularity.domain.text.words import STOP_WORDS

LONGEST_GAP = 3  # words between the article and the noun

_VERBS = frozenset({"add", "create", "implement", "write", "get", "need", "want"})
_ARTICLES = frozenset({"a", "an", "another"})
# After any other word, the noun may only describe what is asked for, as in "a middleware test".
_AFTER_THE_NOUN = frozenset({"", "for", "that", "which", "called", "named", "labelled", "labeled", "like", "please"})
_FLAG = r"""[`'"]?(?:-\w[,/] ?)?--([a-z][a-z0-9-]+)"""
_A_FLAG = (
    rf"\b(?:an?|new|another|(?:add|implement|introduce) (?:the )?(?:option|flag)|(?:called|named)) {_FLAG}"
    rf"|\b(?:add|implement|introduce) {_FLAG}\S*(?: <?[A-Z]+>?`?)?(?:$|[.,]| (?:flag|option|switch|that|which|so)\b)"
    rf"|\b(?:an?|new) (?:[\w-]+ ){{0,2}}(?:flag|option|switch)[,:]? {_FLAG}"
)


def name_asked_for(words: TaskWords, noun: str) -> str | None:
    """Return the name of the new thing, "" if the task gives none, or None if it does not ask for one outright.

    `noun` is the stem of the word for a member.
    """
    keys = [*(word.key for word in words.words), "", ""]
    for at in range(len(words.words)):
        is_for_support = keys[at : at + 2] == ["for", "the"] and words.before(at, 2) == ["support", "add"]
        if not (is_for_support or (keys[at] in _VERBS and keys[at + 1] in _ARTICLES)):
            continue
        for end in range(at + 2, min(at + 3 + LONGEST_GAP, len(words.words))):
            if words.stem_at(end) == noun and keys[end + 1] in _AFTER_THE_NOUN:
                return _name_in(Tokens.of(" ".join(word.text for word in words.words[at:])), noun)
            if not keys[end] or (keys[end] in STOP_WORDS and keys[end] != "new"):
                break
    return None


def flags_asked_for(task: Task) -> list[str]:
    """Return the words of each option that the task asks for as one: "a --dry-run flag", "add `--dry-run`"."""
    found = re.findall(_A_FLAG, task.affirmed[:OPENING], re.IGNORECASE) if "--" in task.text else ()
    return list(dict.fromkeys("".join(each).replace("-", " ").lower() for each in found))


def _name_in(request: Tokens, noun: str) -> str:
    phrases = (f"{request.stems[0]} {NAME_BLANK} {noun}", f"{noun} for {NAME_BLANK}")
    return next((name for phrase in phrases for name in request.match(phrase) if name), "")
