"""Which names tell that their value is a secret."""

import re

# What a name tells. A parser has tokens and a table has keys, so those names only tell of some values.
NOTHING, PERHAPS, SURELY = range(3)

HINTS = ("pass", "pw", "secret", "token", "key", "cred", "auth", "salt", "pin", "otp")
_SURE = (
    r"[a-z]*(?:password|passwd|passphrase|passcode|secret)(?:prod|dev|test)?|passwords|(?:db|pg|ssh|user|admin|root|store|key|require)(?:pass|pwd?)"
    r"|pwd|pw|creds|masterauth"
    r"|(?:api|access|secret|private|account|auth|refresh|signing|encryption|master|license|client|app|bearer)"
    r" ?(?:key|token)"
)
_DOUBTFUL = r"pass|[a-z]*token|key|credentials?|auth|salt|pin|otp"
# A word after the telling one that makes the value something about the secret: PASSWORD_FILE, tokenType.
_ABOUT = frozenset(
    """
    algorithm arn attempts auth backend button callback changed check class cmd column command count dir disabled
    enabled encoder endpoint env error expires expiry field file form format header help hint host icon id input
    kind label len length lifetime limit list location manager max message method min mode msg name page path
    pattern placeholder policy port prefix prompt provider rate ref regex region required reset route rule schema
    scope screen service size source stdin store strategy strength timeout title ttl type uri url username
    validator var version view
    """.split()  # noqa: SIM905
)
# A word before it that makes the name a switch or a function: --no-password, getToken.
_SWITCHES = frozenset(
    """
    ask forgot from get has hide is max min no read require reset show skip use with without
    """.split()  # noqa: SIM905
)
# A word before "key" that makes it one of a keyboard or of a table: shortcutKey, sort_key.
_OPENS_NOTHING = frozenset(
    """
    cache foreign hot keyboard lookup modifier partition shortcut sort translation
    """.split()  # noqa: SIM905
)
# Suffixes that leave even a doubtful name as it was: TOKEN_CI.
_STAGES = frozenset(
    """
    b base ci dev development live local new old prod production qa staging test value
    """.split()  # noqa: SIM905
)
# How a name ends that says what else its value is: DB_HOST, TOXENV, --profile.
_KINDS = tuple(
    """
    arch backend branch browser bucket cc channel cluster compiler context cxx database db dialect dir distro domain
    driver engine env environment features flavor folder group host image label mode module name namespace network os
    package path platform preset profile project provider queue region runtime schema server service stack stage suite
    table tag tags target toolchain topic type user variant version workspace zone
    """.split()  # noqa: SIM905
)


def telling(name: str) -> int:
    """Return what the name tells of its value, in any spelling and with any suffix: `dbPassword`, `API_KEY_2`."""
    words = _words_of(name)
    for level, pattern in ((SURELY, _SURE), (PERHAPS, _DOUBTFUL)):
        if found := re.match(rf".*\b({pattern})\b(.*)", " ".join(words)):
            prefix, suffix = found.string[: found.start(1)].split(), set(found[2].split())
            if not (suffix.isdisjoint(_ABOUT) and (name.isupper() or _SWITCHES.isdisjoint(prefix[-1:]))):
                return NOTHING
            if level == SURELY:
                return SURELY
            if found[1] == "key" and not name.isupper() and not _OPENS_NOTHING.isdisjoint(prefix[-1:]):
                return NOTHING
            if not suffix <= _STAGES:
                return PERHAPS if name.isupper() and prefix else NOTHING
            is_a_round = prefix and prefix[-1] in ("first", "second", "single", "one", "two", "next", "render")
            return SURELY if found[1] == "pass" and not is_a_round else PERHAPS
    return NOTHING


def says_what_it_holds(name: str) -> bool:
    """Return whether the name says that its value is a host, a target, a profile or the like, and so no secret."""
    words = [word for word in _words_of(name) if word not in _STAGES]
    return bool(words) and words[-1].endswith(_KINDS) and telling(name) == NOTHING


def is_label(value: str, name: str) -> bool:
    """Return whether the value only names the thing: `PASSWORD = "password"`, `api_key = "SERVICE_API_KEY"`."""
    value_letters, name_letters = (re.sub(r"[\W_]", "", text).lower() for text in (value, name))
    is_variable = re.fullmatch(r"[A-Z]++(?:_[A-Z]++)++", value) is not None and telling(value) != NOTHING
    return value_letters == name_letters or is_variable


def _words_of(name: str) -> list[str]:
    """Return the words of a name in lower case, without its digits and signs."""
    return [word.lower() for word in re.findall(r"[A-Z]?[a-z]++|[A-Z]+(?![a-z])", name)]
