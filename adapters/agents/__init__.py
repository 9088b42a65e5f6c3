"""The adapters of the supported agents.

To add one, subclass `Agent` and list its module in `NAMES`: `in_common_terms` renames its payloads' fields, and `reply`
words its answers. Its switches go into `settings.switches`, and its transcripts into `transcripts.reading.FORMATS`.
"""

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
