"""Telling an agent, once, that its client escapes the angle brackets in what hooks say."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from singularity.domain.live.replies import HookReply

KEY = "escaping"
NOTICE = (
    "In notes from Singularity, &lt; and &gt; stand for the plain less-than and greater-than signs. "
    "The files and commands have the plain signs: write those."
)


def explain_escapes(reply: HookReply, said: Container[str]) -> None:
    """Add the notice to the first reply of a conversation that has such a sign."""
    if KEY not in said and any(sign in reply.text + reply.second_text for sign in "<>"):
        reply.text += f"\n{NOTICE}"
        reply.entry["keys"] = sorted([*reply.entry.get("keys", ()), KEY])
