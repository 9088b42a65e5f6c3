"""What a prompt asks for, and where else the task may be."""

from __future__ import annotations

from singularity.domain.text.shell_words import arguments_to, from_program

LONGEST_REQUEST = 120  # characters; a longer prompt is a task, even if it speaks of commits

APPROVING = frozenset(
    "yes y yep yeah yup ya ok okay sure go proceed do lgtm approved agreed good great implement apply".split()  # noqa: SIM905
)
PRAISING = frozenset({"ok", "okay", "lgtm", "good", "great"})  # said to a report of finished work as well
PROPOSING = ("?", "let me know", "i can ", "i could ", "i would ", "i'd ", "i will ", "i'll ", "propos", "plan")
FILLER = frozenset(
    "a an the and or to of in on for with it its this that these those them me my your our we us you i is are be "  # noqa: SIM905
    "can could would will should please pls now then also too all so just let lets s as well ahead sounds looks "
    "thanks thank up both".split()
)
QUESTIONING = frozenset({"why", "what", "how", "which", "where", "when", "who", "did", "does", "is", "was", "are"})
NEGATING = frozenset({"not", "don", "dont", "never", "no", "without"})
_FOR_TESTS = frozenset({"add", "write", "create", "cover"})
_NOT_FOR_TESTS = frozenset({"run", "plan", "fail", "fails", "failing", "failed", "failure", "failures"})
SMALL_TALK = frozenset(
    "hi hello hey nice perfect cool fine right done works worked working work very much lot job look keep going "  # noqa: SIM905
    "continue carry try again more once wait stop sorry never mind no not here there still back undo revert "
    "commit push pull merge rebase pr request branch main open run rerun test tests everything changes".split()
)
# A clause that starts with one of these says how to work, and not what to do.
MANNER = (
    "be ",
    "keep ",
    "don t ",
    "do not ",
    "no ",
    "never ",
    "make sure ",
    "let me ",
    "take your ",
    "follow ",
    "thank",
)
LONGEST_GIT_WORK = 100  # characters
LONGEST_FOR_TESTS = 200  # characters; in a longer prompt, tests are one of several things
_STARTING = frozenset({"create", "make", "open", "raise"})
_CHANGING = frozenset(
    {"add", "address", "change", "fails", "fix", "implement", "let", "remove", "rename", "should", "update", "when"}
    | {"for", "that", "which", "to"}  # what the pull request is for may be a change that is still to be made
)


def terms(prompt: str) -> list[str]:
    return "".join(char if char.isalnum() else " " for char in prompt.lower()).split()


def is_approval(prompt: str) -> bool:
    """Return whether the prompt only says yes."""
    if len(prompt) > LONGEST_REQUEST or "?" in prompt:
        return False
    words = set(terms(prompt))
    return not APPROVING.isdisjoint(words) and words <= APPROVING | FILLER


def is_chatter(prompt: str) -> bool:
    """Return whether the prompt only steers the conversation or asks for a chore, and so is not worth a model call."""
    return set(terms(prompt)) <= APPROVING | FILLER | QUESTIONING | SMALL_TALK


def asks_for_something(prompt: str) -> bool:
    """Say whether the words make a request by themselves, unlike "Fix this" and "Thanks, be quick about it"."""
    for clause in prompt.translate(str.maketrans(",.;!", "\n\n\n\n")).splitlines():
        words = [word for word in terms(clause) if word not in ("please", "and", "but")]
        telling = [word for word in words if not is_chatter(word) and word not in ("above", "below")]
        is_unspaced = not "".join(telling).isascii()  # as Chinese is, where one run of letters is a sentence
        if (len(telling) > 1 or is_unspaced) and not " ".join(words).startswith(MANNER):
            return True
    return False


def approves(prompt: str, reply: str) -> bool:
    """Return whether the prompt makes the agent's last reply the task. Praise does so only after a proposal."""
    if not (reply and is_approval(prompt)):
        return False
    return bool(set(terms(prompt)) & APPROVING - PRAISING) or any(mark in reply.lower() for mark in PROPOSING)


def request_in(prompt: str) -> list[str]:
    """Return the significant words of a short request, or none for a task, question, prohibition or approval."""
    if len(prompt) > LONGEST_REQUEST:
        return []
    words = terms(" ".join(word for word in prompt.split() if "://" not in word))
    if not words or words[0] in QUESTIONING or not NEGATING.isdisjoint(words) or is_approval(prompt):
        return []
    text = " ".join(word for word in words if word not in FILLER and word.isalpha() and word not in ("ok", "yes"))
    return text.replace("pull request", "pr").split()


def asks_to_commit(prompt: str) -> bool:
    """Return whether the prompt is a short request with "commit" as a verb, and not as a noun."""
    if "commit" not in request_in(prompt):
        return False
    words = terms(prompt)
    position = words.index("commit")
    made = not {"make", "create"}.isdisjoint(words[max(position - 2, 0) : position])
    is_noun = position > 0 and words[position - 1] in ("the", "a", "this", "that", "last", "pre", "post", "each", "in")
    return made or not is_noun


def asks_for_tests(prompt: str) -> bool:
    """Return whether a short prompt asks to write tests, or whether there are any."""
    words = terms(prompt) if len(prompt) <= LONGEST_FOR_TESTS and "test" in prompt.lower() else []
    for at in (at for at, word in enumerate(words) if word in ("test", "tests")):
        before, after = words[max(at - 5, 0) : at], words[at + 1 : at + 2]
        is_asked = not _FOR_TESTS.isdisjoint(before) or ("we have" in " ".join(before) and before[-1] != "the")
        if is_asked and NEGATING.isdisjoint(before) and _NOT_FOR_TESTS.isdisjoint([*before, *after]):
            return True
    return False


def is_git_work(prompt: str) -> bool:
    """Return whether a short prompt asks to push, or for a branch or a pull request, and for no change besides."""
    words = terms(prompt.lower().replace("pull request", "pr")) if len(prompt) <= LONGEST_GIT_WORK else []
    after_a_verb = {word for at, verb in enumerate(words) if verb in _STARTING for word in words[at + 1 : at + 4]}
    is_asked = "pr" in after_a_verb or {"new", "branch"} <= after_a_verb or {"commit", "push"} <= {*words}
    return is_asked and _CHANGING.isdisjoint(words)


def commands_in(line: str) -> list[list[str]]:
    """Return the words of each command in a shell line. The split is rough, as hooks cannot afford a parser."""
    line = line.partition("<<")[0]
    for separator in ("&&", "||", ";", "|", "(", ")"):
        line = line.replace(separator, "\n")
    return [words for part in line.splitlines() if (words := from_program(part.split()))]


def fetches_issue(command: str) -> bool:
    """Return whether the command prints an issue, whose text is then the task."""
    if "issue" not in command:
        return False
    for words in commands_in(command):
        rest = arguments_to("gh", words) or arguments_to("glab", words) or []
        folder, _, number = "".join(rest[1:2]).strip("'\"").rpartition("/")
        by_api = rest[:1] == ["api"] and folder.endswith("/issues") and number.isdigit() and "-X" not in rest
        if by_api or rest[:2] == ["issue", "view"]:
            return True
    return False
