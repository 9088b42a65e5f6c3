"""What an agent's own instruction files, such as AGENTS.md, already say, so that memory does not repeat it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from singularity.domain.memory.habits import Pitfall

OBLIGING = ("before", "after", "always", "must", "commit", "finish", "required", "done", "every")
FORBIDDING = ("never", "don't", "do not", "not ", "without", "avoid", "drop", "instead of")
# Rules with these names count as mentioned only in backticks.
ORDINARY_WORDS = ("unused", "unreachable", "import", "index", "misc", "assignment", "operator", "override", "return")
WORD_PARTS = "_-:/"


def mentions(text: str, phrase: str) -> bool:
    """Return whether the text has the phrase as a whole: `make test` is not in `make test-all`."""
    start = text.find(phrase) if phrase else -1
    while start >= 0:
        after = text[start + len(phrase) : start + len(phrase) + 2]
        goes_on = after[:1].isalnum() or (after[:1] in tuple(WORD_PARTS) and after[1:].isalnum())
        if not goes_on and not text[max(start - 1, 0) : start].isalnum():
            return True
        start = text.find(phrase, start + 1)
    return False


def demands(instructions: str, command: str) -> bool:
    """Return whether the instructions say to run the command. Merely listing it is not enough."""
    return command in instructions and any(
        mentions(section, command) and any(word in section.lower() for word in (*OBLIGING, f"run `{command.lower()}"))
        for section in _sections(instructions)
    )


def names_rule(instructions: str, rule: str) -> bool:
    return mentions(instructions, f"`{rule}`" if rule in ORDINARY_WORDS else rule)


def covers(instructions: str, pitfall: Pitfall) -> bool:
    """Return whether the instructions warn of this mistake, or give its fix and nowhere show the mistake."""
    fix, mistake = pitfall.fix, pitfall.trigger.command or pitfall.trigger.edit
    if any(error in instructions for error in pitfall.trigger.errors):
        return True
    if any(mentions(line, mistake) and _forbids(line) for line in instructions.splitlines()):
        return fix.how in ("unprefix", "edit", "replace")
    right = {"prefix": f"{fix.new} {mistake}", "replace": fix.new}.get(fix.how, "")
    return demands(instructions, right) and not goes_against(instructions, pitfall)


def goes_against(instructions: str, pitfall: Pitfall) -> str:
    """Return the line of the instructions that leads into the pitfall, or ""."""
    fix, mistake = pitfall.fix, pitfall.trigger.command
    for line in instructions.splitlines():
        if not mistake or _forbids(line):
            continue
        if fix.how == "unprefix":
            leads_in = mentions(line, mistake) or (mentions(line, fix.old) and "always" in line.lower())
        elif fix.how in ("prefix", "add"):
            leads_in = _shows(line, mistake) and fix.new not in line
        else:
            leads_in = fix.how in ("drop", "replace") and _shows(line, mistake) and mentions(line, fix.old)
        if leads_in:
            return line.strip()
    return ""


def imports_in(text: str) -> list[str]:
    """Return the paths that the text names as `@path` outside code."""
    if "@" not in text:
        return []
    prose = " ".join(" ".join(text.split("```")[::2]).split("`")[::2])
    return [word[1:] for word in prose.split() if word.startswith("@") and word[1:]]


def without_comments(text: str) -> str:
    """Return the text without its HTML comments."""
    first, *rest = text.split("<!--")
    return first + "".join(part.partition("-->")[2] for part in rest)


def is_for_some_paths(rule: str) -> bool:
    """Return whether a rule's front matter limits it to certain files."""
    return rule.startswith("---") and "\npaths:" in rule.partition("\n---")[0]


def _shows(line: str, command: str) -> bool:
    """Return whether the line gives the command as something to type, and not as a word in a sentence."""
    return mentions(line, command) and (f"`{command}" in line or line.lstrip(" $").startswith(command))


def _forbids(line: str) -> bool:
    return any(word in line.lower() for word in FORBIDDING)


def _sections(text: str) -> Iterator[str]:
    section: list[str] = []
    fenced = False
    for line in text.splitlines():
        fenced ^= line.lstrip().startswith("```")
        if line.startswith("#") and not fenced:
            yield "\n".join(section)
            section = []
        section.append(line)
    yield "\n".join(section)
