"""The adapters of the supported agents. To add one, write its module and list it in `NAMES`."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from singularity.adapters.agents.agent import Agent

NAMES = ("claude", "codex", "gemini", "copilot", "opencode", "cursor")


def load(name: str) -> Agent:
    """Return the named agent, without importing the others."""
    if name not in NAMES:
        raise LookupError(name)
    agent: Agent = __import__(f"{__name__}.{name}", fromlist=["AGENT"]).AGENT  # importlib would import warnings
    return agent
