"""A command's deed: what it does, without the options and values that vary from one run to the next."""

from __future__ import annotations

import re
from collections.abc import Sequence

from singularity.domain.text.shell_words import INTERPRETERS, git_action, name_of, unquoted, without_launchers

FORGES = ("gh", "glab")
WRITES = "(writes)"  # the last word of a deed that sends data
# After one of these, the next word still names the deed: `npm run seed`, `docker compose up`.
GROUPING = frozenset({"run", "compose", "exec", "task", "manage.py", "artisan"})
_SENDING = frozenset({"-f", "-F", "--field", "--raw-field", "--input", "-d", "--json", "--form", "-T", "--upload-file"})
_SWITCHES = frozenset({"--", "-s", "-q", "--silent", "--quiet", "--verbose", "--rm", "-it", "--yes", "-y"})
_METHOD = re.compile(r"(?:^| )(?:-X ?|--method[ =]|--request[ =])(\w+)")
_VARYING = re.compile(r"\$\{?\w+\}?|\{\w+\}|(?<=/)\d+(?=/|$)")
_OPERATION = re.compile(r"\b(mutation)?[^{]*\{\s*(\w+)")
_SCRIPT = re.compile(r"(?!-)\S*\.\S+")
_NAME = re.compile(r"[A-Za-z][\w:-]*")


def deed_of(words: Sequence[str]) -> str:
    """Return the deed of a command, which may have blanks: `docker compose up` of `docker compose -f a.yml up -d`."""
    if action := git_action(words):
        return f"git {action[0]}"
    program, *rest = [unquoted(word) for word in without_launchers(words)] or [""]
    name = name_of(program)
    if name == "curl":
        return _request("curl", next((word for word in rest if "://" in word or "localhost" in word), ""), rest)
    if name in FORGES and rest[:1] == ["api"]:
        return _request(f"{name} api", next((word for word in rest if "/" in word or word == "graphql"), ""), rest)
    named = [name]
    for previous, word in zip(["", *rest], rest, strict=False):
        is_script = len(named) == 1 and name.rstrip("0123456789.") in INTERPRETERS and _SCRIPT.fullmatch(word)
        is_a_value = previous.startswith("-") and "=" not in previous and previous not in _SWITCHES
        if is_script or (_NAME.fullmatch(word) and not is_a_value):
            named.append(word)
            if word not in GROUPING and not (name in FORGES and len(named) == 2):
                break
    return " ".join(named)


def _request(program: str, address: str, arguments: Sequence[str]) -> str:
    """Return the deed of a call to a server: its address without ids, and whether it sends data."""
    if address == "graphql":
        query = next((word.removeprefix("query=") for word in arguments if word.startswith("query=")), "")
        found = _OPERATION.search(query)
        return " ".join([program, address, *([found[2]] if found else []), *[WRITES] * ("mutation" in query)])
    method = _METHOD.search(" ".join(arguments))
    sending = _SENDING - {"-f"} if program == "curl" else _SENDING  # to curl, that means "fail"
    sends = any(word in sending or word.startswith("--data") for word in arguments)
    writes = method[1].upper() not in ("GET", "HEAD") if method else sends
    path = _VARYING.sub("*", address.partition("?")[0].strip("/"))
    return " ".join([program, path, *[WRITES] * writes])
