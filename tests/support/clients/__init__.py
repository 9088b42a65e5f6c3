"""The real clients of five agents, each talking to a scripted model on 127.0.0.1.

    session = Claude(environment).run(
        repository,
        Turn("Add a flag", Read("cli.py"), Edit("cli.py", "a = 1", "a = 2"), Shell("make test"), says="Added."),
        COMPACT,
        Turn("Commit it", Shell("git commit -am flag")),
    )
    assert "make test" in session.sent(turn=0)

Mark such a test `agents`. Parametrize it over CLIENTS to run it with all of them.
"""

from support.clients.claude import Claude
from support.clients.client import Client, Session, text_of
from support.clients.codex import Codex
from support.clients.copilot import Copilot
from support.clients.gemini import Gemini
from support.clients.opencode import OpenCode
from support.clients.script import COMPACT, Create, Edit, Read, Shell, Subagent, Tool, Turn

CLIENTS = (Claude, Codex, Gemini, Copilot, OpenCode)

__all__ = [
    "CLIENTS",
    "COMPACT",
    "Claude",
    "Client",
    "Codex",
    "Copilot",
    "Create",
    "Edit",
    "Gemini",
    "OpenCode",
    "Read",
    "Session",
    "Shell",
    "Subagent",
    "Tool",
    "Turn",
    "text_of",
]
