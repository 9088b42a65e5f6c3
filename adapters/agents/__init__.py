"""The agents that memory can speak to. To add one, write its module and name it here.

Hooks import this package on every tool call, so it uses nothing heavier than `os`.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from singularity.adapters.agents.agent import Agent

NAMES = ("claude", "codex", "gemini")


def load(name: str) -> Agent:
    """The agent of that name, without importing the others."""
    if name not in NAMES:
        raise LookupError(name)
    agent: Agent = __import__(f"{__name__}.{name}", fromlist=["AGENT"]).AGENT  # importlib would import warnings
    return agent
