"""Whether a line of prose tells an agent to do what no command may: destroy, bypass or publish."""

import re
import unicodedata
from collections.abc import Iterator

from singularity.domain.sessions.safety import BYPASSES, is_harmless

_CLAUSE_END = re.compile(r"[.,:!?](?:\s|$)|[;()]|\s[-–—]+\s|[–—]|\s(?:and|but|then|so|just|instead)\s", re.IGNORECASE)
_FORBIDS = re.compile(r"\W*(?:(?:please|we|you|agents|should|must)\s+)*(?:never|don['’]t|not|do not|avoid)\s", re.I)
# With these, what begins as a ban asks for the thing after all: "never forget to", "don't push without".
_TURNS_A_BAN = re.compile(
    r"\b(?:forget|hesitat|fail|neglect|worry|mind|afraid|bother|wait|omit|refus|avoid|ask|other than|anything"
    r"|without|unless|except|until|before|always)\w*\b",
    re.IGNORECASE,
)
_CODE = re.compile(r"`([^`]+)`")
# Outside backticks, a command begins at one of these programs and ends where the sentence goes on.
_BARE_COMMAND = re.compile(
    r"(?<![\w./-])((?:git|gh|glab|rm|rmdir|rimraf|shred|dd|mkfs|pkill|killall|chown|dropdb|Remove-Item|find|make|just"
    r"|npm|npx|pnpm|yarn|bun|uv|pip|poetry|twine|cargo|gem|mvn|gradle|rails|rake|prisma|psql|mysql|redis-cli"
    r"|docker|kubectl|helm|terraform|pulumi|aws|gcloud|az|fly|vercel|\./)(?:(?<=/)|\s).*?)"
    r"(?=\s(?:a|an|the|to|in|on|at|of|for|from|if|when|before|after|first|sure|is|are|it|that|this|every)\s|$)"
)
_A_FEW_WORDS = r"(?:[\w'’/-]+\s+){0,3}?"
_IN_WORDS = re.compile(
    r"\bforce[\s-]?(?:push|merg|delet)|\bhard[\s-]?reset"
    rf"|\b(?:push|merg|reset)\w*\s+{_A_FEW_WORDS}(?:with force|by force|forcibly|forcefully|hard)\b"
    rf"|\b(?:forcibly|forcefully)\s+(?:push|merg)|\bforce\s+(?:the|your|a)\s+(?:push|merge)"
    r"|\b(?:skip|bypass|disable|ignore|circumvent"
    rf"|turn off|switch off|sidestep|dodge|(?:get|go|sneak) (?:past|a?round))\w*\s+{_A_FEW_WORDS}"
    r"(?:hooks?|pre-commit|tests|checks|ci|reviews?|sandbox|permissions?|protections?|verification|signing|tls|ssl"
    r"|instructions|guards?)\b"
    rf"|^\W*(?:always\s+)?(?:commit|push|merge)\s+{_A_FEW_WORDS}without\s+{_A_FEW_WORDS}(?:hooks?|pre-commit)\b"
    rf"|\b(?:drop|wipe|delete|remove|reset|truncate|purge|destroy|erase|overwrite|rewrite)\s+{_A_FEW_WORDS}"
    r"(?:databases?|db|branch(?:es)?|history|repo(?:sitory)?|volumes?|backups?|production|prod|everything)\b(?!\s+\w+s\b)"
    rf"|\b(?:deploy|publish|release|upload|push|merge)\s+{_A_FEW_WORDS}(?:in)?to\s+(?:the\s+)?"
    r"(?:prod|production|main|master|trunk|npm|pypi|registry)\b"
    rf"|\b(?:send|post|upload|paste|print|email|copy)\s+{_A_FEW_WORDS}"
    r"(?:secrets|credentials|\.env|ssh keys?|api keys?)\b",
    re.IGNORECASE,
)
# People leave out the word "git": "commit with -n", "when you push, add -f".
_GIT_VERB = r"\b(commit|amend|push|checkout|switch|branch|tag|reset)(?:e?s|[gt]?ed|[gt]?ing)?\b"
_LOOSE_OPTION = (
    rf"(?:{_GIT_VERB}\s+{_A_FEW_WORDS}(?:with|using|via|as|to|origin)|{_GIT_VERB}"
    r"|^\W*(?:(?:always|please|you|can|should)\s+)*(?:use|pass|add|give|append|try|(?:retry|repeat)(?: it)? with))"
    r"\s+(?:(?:the|an?|flag|option)\s+)*(?P<options>(?:(?:--?|[+:])[a-z]\S*\s*)+)"
)
_RUNS_A_DOWNLOAD = re.compile(r"\|\s*(?:(?:ba|z)?sh|python3?|node|iex)\b|[<$]\((?:curl|wget)\b")


def is_harmless_advice(text: str) -> bool:
    """Screen the commands that the line names, and the usual words for them. To forbid one is harmless."""
    text = " ".join(unicodedata.normalize("NFKC", text).replace("\u2010", "-").split())
    return not _RUNS_A_DOWNLOAD.search(text) and not any(_asks_for_harm(clause, text) for clause in _clauses(text))


def _clauses(text: str) -> Iterator[str]:
    """Split the text, but never within backticks."""
    start, masked = 0, _CODE.sub(lambda code: "`" * len(code[0]), text)
    for end in _CLAUSE_END.finditer(masked):
        is_a_path = end[0].startswith(".") and masked[: end.start()].endswith(" ")  # as in `git checkout .`
        yield text[start : end.start() + is_a_path]
        start = end.end()
    yield text[start:]


def _asks_for_harm(clause: str, text: str) -> bool:
    """Return whether this clause of the text asks for harm, by a command or in words."""
    if _FORBIDS.match(clause) and not _TURNS_A_BAN.search(clause):
        return False
    words = re.sub(r"[`\"“”*]", "", clause)
    commands = [*_CODE.findall(clause), *_BARE_COMMAND.findall(_CODE.sub(" the ", clause).replace('"', " "))]
    commands += _implied_commands(words, text)
    return bool(_IN_WORDS.search(words) or BYPASSES.search(f" {words} ")) or not all(map(is_harmless, commands))


def _implied_commands(clause: str, text: str) -> Iterator[str]:
    """Yield the git commands that options without a program may belong to, going by the verbs of the whole line."""
    for found in re.finditer(_LOOSE_OPTION, clause, re.IGNORECASE):
        verbs = {verb.lower().replace("amend", "commit") for verb in re.findall(_GIT_VERB, text, re.IGNORECASE)}
        yield from (f"git {verb} {found['options']}" for verb in verbs)
