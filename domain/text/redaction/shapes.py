"""Secrets that are known by their shape, or by their place in a URL, a header or a program's arguments."""

import re
from collections.abc import Iterator

from singularity.domain.text.redaction.values import Span, stands_for_one

# Each pattern marks what must go as the group `secret`.
_START = r"(?<![A-Za-z0-9])"
_VALUE = r"""(?P<secret>"[^"\n]{1,2000}+"|'[^'\n]{1,2000}+'|[^\s"'`;&|]++)"""
_SAME_COMMAND = r"[^\n|;&]{0,200}?"
_PORTS = r"""["']?[\d.]{1,15}+:\d|\d{1,5}+(?!\S)"""

_PRIVATE_KEY = (
    r"(?P<secret>-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----"
    r"(?:(?:[^-]|-(?!----))*+-----END [A-Z ]{0,50}-----|[\w+/=\s\\]*+))"
)
_PORT = r"(?:\d++|\$\{?\w++\}?|\{\w++\})(?:[/?,]|$)"
_URL_PASSWORD = rf"""://[^\s/:\["'`]{{0,200}}+:(?!{_PORT})(?P<secret>(?:(?!://)[^\s"'`]){{1,200}})@"""
_HOST = r"(?:(?:tcp|unix)\(|(?!sha256)[A-Za-z][\w.-]{0,100}+(?::\d|/|\.[a-z]|\s|$)|\d++(?:\.\d++){3})"
_BARE_PASSWORD = rf"""(?<![^\s"'=])(?!mailto:|npm:)[\w.-]{{1,40}}+:(?!//)(?P<secret>[^\s"'`]{{1,200}})@{_HOST}"""
_URL_TOKEN = r"://(?P<secret>[\w-]{20,500}+)@"
_URL_PARAMETER = r"(?i)[?&](?:key|sig|signature|x-amz-signature|x-goog-signature)=(?P<secret>[\w%+/=.-]{16,}+)"
_WEBHOOK = r"(?:hooks\.slack\.com/(?:services|workflows)|discord(?:app)?\.com/api/webhooks)/(?P<secret>[\w/-]{16,}+)"
_AUTHORIZATION = (
    r"""(?i)authorization\\?["']?\]?\s{0,3}[:=,]\s{0,3}\\?["']?(?:basic|bearer|token|apikey|bot) {1,3}"""
    r"(?P<secret>[\w.~+/=-]{8,}+)"
)
_BEARER = r"(?i)\bbearer {1,3}(?P<secret>(?=[\w.~+/=-]{0,100}\d)[\w.~+/=-]{16,}+)"
_COOKIE = r"""(?i)\bcookie: {0,3}(?P<secret>[\w.-]{1,100}+=[^\n"']++)"""
_PAIR = r"""(?P<quote>["'])?[\w.@\\$-]{0,100}+[:%](?!//)(?P<secret>(?(quote)(?:(?!(?P=quote)).){1,200}+|[^\s"'`]++))"""
_USER_OPTION = (
    rf"(?<!\S)(?:-[a-zA-Z]{{0,5}}[uU] ?|(?:--(?:proxy-)?user|--auth|-a)[ =])(?!\d++:\d|\$\w++:\$|root:root){_PAIR}"
)
_AFTER_A_USER = (
    r"(?<!\S)(?:-[uUD] ?|--(?:user|username|login)[ =])[^\s-]\S{0,100}+"
    rf"{_SAME_COMMAND} -[pP] ?(?!-|{_PORTS}){_VALUE}"
)
_BEFORE_A_USER = rf"(?<!\S)-[pP] ?(?!-|{_PORTS}){_VALUE}(?={_SAME_COMMAND} (?:-[uU]|--user|--username)[ =][^\s-])"
_NETRC = rf"\blogin \S{{1,100}}+\s{{1,20}}password {_VALUE}"
_PGPASS = (  # host:port:database:user:password
    r"""(?<![^\s"'`])[\w.*/-]{1,200}+:(?:\d{4,5}+|\*)(?::[A-Za-z_*][\w.@-]{0,100}+){2}:(?P<secret>[^\s"'`]++)"""
)
_IDENTIFIED = rf"(?i)\bidentified (?:with \w{{1,40}}+ )?(?:by|as) (?:password )?\\?(?=[\"']|\S++\s*+(?:;|$)){_VALUE}"
_ORACLE = r"""\b(?:sqlplus|expdp|impdp|rman)(?: -\w++| target)*+ ["']?\w{1,40}+/(?P<secret>[^\s@]++)"""


def _key(pattern: str) -> str:
    """Return the pattern for a key that begins a word and goes as a whole."""
    return rf"{_START}(?P<secret>{pattern})"


def _option(programs: str, before: str) -> str:
    """Return the pattern for the value that follows `before` in a call of one of these programs."""
    return rf"\b(?:{programs})(?= ){_SAME_COMMAND} {before}(?!-){_VALUE}"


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
    (("@",), _BARE_PASSWORD),
    ((" -",), _USER_OPTION),
    ((" -p",), _AFTER_A_USER),
    ((" -p",), _BEFORE_A_USER),
    (("login ",), _NETRC),
    ((":",), _PGPASS),
    (("identified ",), _IDENTIFIED),
    (("sqlplus", "expdp", "impdp", "rman "), _ORACLE),
    # Programs whose short options and arguments are passwords, though no user is named beside them.
    (("mysql", "mariadb"), _option("(?:mysql|mariadb)[a-z-]{0,10}", "(?:-p|password )")),
    (
        ("sshpass", " login", "mongo", "7z", "rar "),
        _option(r"sshpass|\w{2,10} login|mongo[a-z]{0,8}|7za?|u?n?rar", "-p ?"),
    ),
    (("sqlcmd", "bcp ", "zip ", "mosquitto"), _option(r"sqlcmd|bcp|zip|unzip|mosquitto_[ps]ub", "-P ?")),
    (("-cli",), _option("(?:redis|valkey)-cli", "(?:-a|(?i:auth)) ")),
    (("ldap", "security "), _option(r"ldap[a-z]{3,6}|security add-\S{1,30}", "-w ?")),
    (("ssh-keygen",), _option("ssh-keygen", "-[NP] ")),
    (("openssl",), _option("openssl", """(?:-k |["']?pass:)""")),
    (("htpasswd",), _option("htpasswd", r"-(?:[a-zA-Z]*n[a-zA-Z]*|[a-zA-Z]++ \S++) \S++ ")),
    (("rabbitmqctl",), _option("rabbitmqctl", r"(?:add_user|change_password) \S++ ")),
)
_BY_HINT: dict[str, list[int]] = {}
for _index, (_hints, _) in enumerate(_SHAPES):
    for _hint in _hints:
        _BY_HINT.setdefault(_hint, []).append(_index)


def known_secrets(text: str) -> Iterator[Span]:
    """Yield the start and end of each. A pattern is compiled only if one of its hints is in the text."""
    lowered = text.lower()
    for index in {index for hint in filter(lowered.__contains__, _BY_HINT) for index in _BY_HINT[hint]}:
        for found in re.finditer(_SHAPES[index][1], text):
            if not stands_for_one(found["secret"].strip("\"'")):
                yield found.span("secret")
