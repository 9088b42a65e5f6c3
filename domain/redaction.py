"""Taking secrets out of text before it is stored.

This runs on every stored string and in hooks. So a rule is compiled, and tried, only when one of its literal
hints is in the text, and every pattern takes time in proportion to the text's length.
"""

from __future__ import annotations

import re

REDACTED = "[redacted]"

# Each pattern marks what must go as the group `secret`.
_START = r"(?<![A-Za-z0-9])"
_VALUE = r"""(?P<secret>"[^"\n]{1,2000}+"|'[^'\n]{1,2000}+'|[^\s"'`;&|]++)"""
_SAME_COMMAND = r"[^\n|;&]{0,300}?"

_PRIVATE_KEY = (
    r"(?P<secret>-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----"
    r"(?:(?:[^-]|-(?!----))*+-----END [A-Z ]{0,50}-----|[\w+/=\s\\]*+))"
)
_URL_PASSWORD = r"://[^\s/:@]{0,200}+:(?P<secret>[^\s/]{1,500})@"
_URL_TOKEN = r"://(?P<secret>[\w-]{20,500}+)@"
_URL_PARAMETER = r"(?i)[?&](?:key|sig|signature|x-amz-signature|x-goog-signature)=(?P<secret>[\w%+/=.-]{16,}+)"
_WEBHOOK = r"(?:hooks\.slack\.com/(?:services|workflows)|discord(?:app)?\.com/api/webhooks)/(?P<secret>[\w/-]{16,}+)"
_AUTHORIZATION = (
    r"""(?i)authorization\\?["']?\]?\s{0,3}[:=,]\s{0,3}\\?["']?(?:basic|bearer|token|apikey|bot) {1,3}"""
    r"(?P<secret>[\w.~+/=-]{8,}+)"
)
_BEARER = r"(?i)\bbearer {1,3}(?P<secret>(?=[\w.~+/=-]{0,100}\d)[\w.~+/=-]{16,}+)"
_COOKIE = r"""(?i)\bcookie: {0,3}(?P<secret>[\w.-]{1,100}+=[^\n"']++)"""
_USER_OPTION = rf"""\bcurl\b{_SAME_COMMAND} (?:-u ?|--user[ =])["']?[^\s:"']{{0,100}}+:(?P<secret>[^\s"']++)"""
_MYSQL_OPTION = rf"\b(?:mysql|mariadb)[a-z]{{0,10}}(?= ){_SAME_COMMAND} -p{_VALUE}"
_LOGIN_OPTION = rf"\b(?:sshpass|(?:docker|podman|az|registry) login){_SAME_COMMAND} -p ?{_VALUE}"
_REDIS_OPTION = rf"\bredis-cli{_SAME_COMMAND} -a {_VALUE}"
_NETRC = rf"\blogin \S{{1,100}}+\s{{1,20}}password {_VALUE}"


def _key(pattern: str) -> str:
    return rf"{_START}(?P<secret>{pattern})"


# Lower-case hints, and the pattern that they announce.
_SHAPES: tuple[tuple[tuple[str, ...], str], ...] = (
    (("private key",), _PRIVATE_KEY),
    (("sk-",), _key(r"(?<!-)sk-(?:(?:ant|proj)-|(?=[\w-]{0,60}(?:[A-Z]|\d[a-z]{0,9}\d)))[\w-]{20,}+")),
    (("k_live_", "k_test_", "whsec_"), _key(r"(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}+")),
    (("ghp_", "gho_", "ghu_", "ghs_", "ghr_"), _key(r"gh[pousr]_[A-Za-z0-9]{20,}+")),
    (("github_pat_",), _key(r"github_pat_\w{20,}+")),
    (("glpat-", "glrt-", "gldt-"), _key(r"gl(?:pat|rt|dt)-[\w-]{16,}+")),
    (("xox", "xapp-"), _key(r"(?:xox[a-z]|xapp)-[A-Za-z0-9-]{10,}+")),
    (("akia", "asia"), _key(r"(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9])")),
    (("aiza", "ya29.", "gocspx-"), _key(r"(?:AIza|ya29\.|GOCSPX-)[\w-]{24,}+")),
    (("npm_", "hf_", "gsk_", "xai-", "pplx-"), _key(r"(?:npm_|hf_|gsk_|xai-|pplx-)[A-Za-z0-9]{30,}+")),
    (("shpat_", "dop_v1_", "lin_api_", "sbp_"), _key(r"(?:shpat|dop_v1|lin_api|sbp)_[A-Za-z0-9]{30,}+")),
    (("pypi-age", "dckr_pat_", "hvs."), _key(r"(?:pypi-AgE|dckr_pat_|hvs\.)[\w-]{24,}+")),
    (("age-secret-key-",), _key(r"AGE-SECRET-KEY-1[A-Z0-9]{40,}+")),
    (("sg.",), _key(r"SG\.[\w-]{16,40}+\.[\w-]{30,}+")),
    (("eyj",), _key(r"(?<![_-])eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*+")),
    (("hooks.slack", "/api/webhooks"), _WEBHOOK),
    (("://",), _URL_PASSWORD),
    (("://",), _URL_TOKEN),
    (("key=", "sig=", "signature="), _URL_PARAMETER),
    (("authorization",), _AUTHORIZATION),
    (("bearer",), _BEARER),
    (("cookie:",), _COOKIE),
    (("curl",), _USER_OPTION),
    (("mysql", "mariadb"), _MYSQL_OPTION),
    (("sshpass", " login"), _LOGIN_OPTION),
    (("redis-cli",), _REDIS_OPTION),
    (("login ",), _NETRC),
)

# A secret of no known shape is told by the name that it is given: `DB_PASSWORD=...`, `"apiKey": "..."`, `--token ...`.
_NAME_HINTS = ("pass", "pwd", "secret", "token", "key", "credential", "auth")
_NAME_ENDINGS = (*_NAME_HINTS, "password", "passwd", "passphrase", "key_base", "credentials")
_JOINT_OPENINGS = tuple("\\\"':= \t")
_NAMED = (
    r"(?P<name>(?i:pass(?:word|wd|phrase)?|_pwd|secret|token|key|key_base|credentials?|auth))"
    r"""(?P<joint>(?:\\?["']\]?)?(?:: ?[\w&]{1,10} =|[ \t]{0,20}(?::=|=>|[:=]))[ \t]{0,20}+| is:? | )(?![=:>])"""
    r"""(?=(?P<quote>\\?["'`])?+(?P<secret>"""
    r"""(?(quote)(?!\s)(?:(?!(?P=quote)).){1,2000}+(?=(?P=quote))|(?!))|[^\s"'`;&|\\]{1,2000}+))"""
)
_SECRET_NAME = (
    r"(?i)(?:(?P<password>pass(?:word|wd|phrase)|(?<=[_.-])pass|_pwd|secret)"
    r"|(?:api|access|secret|private|account|auth|refresh|signing|encryption|master|license|client|app)"
    r"[_-]?(?:key|key_base|token)"
    r"|(?P<ambiguous>token|credentials?|[_\"]auth))$"  # parsers have tokens too
)
_REFERENCE = r"[$%<{(\[*#]|\.{1,2}/|~/|/[a-z]+/|\w+://|\.\.\.|[xX]+$|(?i:true|false|null|none|nil|undefined)\b"
_CODE = r"[!&@]?[A-Za-z_][\w-]*+(?:[(\[<{]|(?:\??\.|->|::)[A-Za-z_])"
_WORDS = r"[_:.-]*+(?:(?:[A-Z]?[a-z]++|[A-Z]++)(?:[_ .:/-]++|\d{1,3}+(?![a-z\d]))?+)++"
SHORTEST_PASSWORD = 4
SHORTEST_TOKEN = 8
SHORTEST_RANDOM = 24  # from here on a name as weak as "key" is enough, if the value looks random
RANDOM_SAMPLE = 100  # characters that are looked at to tell
FEWEST_ODD_JOINS = 3  # a digit before a letter, or two capitals before a small one: rare in words
KEY_LINE_WIDTHS = (64, 70)  # PEM, OpenSSH
NAME_REACH = 40  # characters looked at before the end of a name

_BY_HINT: dict[str, list[int]] = {}
for _index, (_hints, _) in enumerate(_SHAPES):
    for _hint in _hints:
        _BY_HINT.setdefault(_hint, []).append(_index)
_HINTS = (*_BY_HINT, *_NAME_HINTS)


def redact(text: str) -> str:
    """The text with each secret replaced by a marker. Redacting it again changes nothing."""
    if len(text) < SHORTEST_TOKEN:
        return text
    if _is_line_of_a_key(text):
        return REDACTED
    while (cleaner := _redact_once(text)) != text:  # a marker can reveal a boundary that a rule needs
        text = cleaner
    return text


def _redact_once(text: str) -> str:
    hints = list(filter(text.lower().__contains__, _HINTS))
    if not hints:
        return text
    for index in sorted({index for hint in hints for index in _BY_HINT.get(hint, ())}):
        found = re.finditer(_SHAPES[index][1], text)
        text = _blank(text, [match for match in found if not _is_reference(match["secret"].lstrip("\"'"))])
    if hints[-1] in _NAME_HINTS and _may_give_a_value(text.lower()):
        text = _blank(text, [match for match in re.finditer(_NAMED, text) if _names_a_secret(match)])
    return text


def _may_give_a_value(lowered: str) -> bool:
    """`_NAMED` is slow to compile, and "keyboard" or "author" need not pay for that."""
    return any(rest.startswith(_JOINT_OPENINGS) for name in _NAME_ENDINGS for rest in lowered.split(name)[1:])


def _blank(text: str, matches: list[re.Match[str]]) -> str:
    pieces, done = [], 0
    for match in matches:
        start, end = match.span("secret")
        if start >= done:
            pieces += [text[done:start], REDACTED]
            done = end
    return "".join(pieces) + text[done:]


def _is_reference(value: str) -> bool:
    """Whether this only stands for a secret: a variable, a path, a placeholder, or our own marker."""
    return re.match(_REFERENCE, value) is not None


def _names_a_secret(match: re.Match[str]) -> bool:
    value, joint, quoted = match["secret"], match["joint"], bool(match["quote"])
    if len(value) < SHORTEST_PASSWORD or value.startswith("--") or _is_reference(value):
        return False
    before = match.string[max(0, match.end("name") - NAME_REACH) : match.end("name")]
    name = re.split(r"[^\w.-]", before)[-1]
    option = name.startswith("--")
    if joint == " " and not option and not _is_random(value):
        return False
    if joint.startswith(" is") and not re.search(r"\d", value):
        return False
    # In a command, a .env file, a URL or a connection string a bare word is a value. In code it is a variable.
    literal = option or (joint == "=" and (name.isupper() or before.removesuffix(name).endswith(("?", "&", ";"))))
    if not (quoted or literal):
        value = value.rstrip(",.:)]}")
        if re.match(_CODE, value) and not _is_random(value):
            return False
    if kind := re.search(_SECRET_NAME, before):
        return _fits(kind, value, literal or (quoted and not kind["ambiguous"] and not _is_label(value, name)))
    # Plain hexadecimal under a name as weak as "key" is a digest or a commit id, outside of the environment.
    return name.lower().endswith("key") and _is_random(value) and (literal or not re.search("[0-9a-f]{32}", value))


def _fits(kind: re.Match[str], value: str, literal: bool) -> bool:
    """Whether the value could be a secret of this kind. One made of words is, only where it cannot be a variable."""
    wordy = re.fullmatch(_WORDS, value) is not None
    if kind["password"]:
        return literal or (len(value) >= SHORTEST_PASSWORD and (not wordy or re.search(r"\d", value) is not None))
    if len(value) < SHORTEST_TOKEN or " " in value or (kind["ambiguous"] and value.isdigit()):
        return False
    return literal or not wordy or _is_random(value)


def _is_label(value: str, name: str) -> bool:
    """Whether the value only names the thing: `PASSWORD = "password"`, `api_key = "SERVICE_API_KEY"`."""
    value_letters, name_letters = (re.sub(r"[\W_]", "", text).lower() for text in (value, name))
    return value_letters == name_letters or (value.isupper() and value_letters.endswith(name_letters))


def _is_random(value: str) -> bool:
    sample = value[:RANDOM_SAMPLE]
    if len(sample) < SHORTEST_RANDOM or not re.fullmatch(r"[\w+/=.-]+", sample):
        return False
    return len(re.findall(r"\d[A-Za-z]|[A-Z]{2}[a-z]", sample)) >= FEWEST_ODD_JOINS


def _is_line_of_a_key(text: str) -> bool:
    """Lines next to an edit are redacted one by one, without the heading that says what they are."""
    line = text.strip()
    return len(line) in KEY_LINE_WIDTHS and line != line.lower() and _is_random(line) and not re.search("[_.-]", line)
