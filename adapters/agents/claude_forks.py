"""Finding the Claude Code session that a fork came from.

A fork's hooks are not told, and its transcript is not written until after its first prompt. But they are told how
long ago the last response came and how many tokens it left in the context, which is enough to find that response.
"""

import os
import time
from collections.abc import Mapping
from datetime import datetime

from singularity.adapters.agents.agent import part, text
from singularity.adapters.agents.transcript_tail import last_rows

SLACK = 5  # seconds between the agent's reading of the clock and ours
MOST_SUSPECTS = 20
COUNTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens", "output_tokens")


def parent_of(payload: Mapping[str, object]) -> str:
    """Return the parent's id, or "" unless exactly one session fits: a repeated hand-over is better than none."""
    age, tokens = payload.get("seconds_since_last_response"), payload.get("context_tokens")
    own = text(payload, "transcript_path")
    if not isinstance(age, int | float) or not os.path.isdir(os.path.dirname(own)):
        return ""
    answered = time.time() - age
    with os.scandir(os.path.dirname(own)) as entries:
        written = sorted((e.stat().st_mtime, e.path) for e in entries if e.name.endswith(".jsonl") and e.path != own)
    suspects = [path for at, path in written if at >= answered - SLACK][:MOST_SUSPECTS]
    fitting = [path for path in suspects if _ends_with(path, tokens, answered)]
    return os.path.basename(fitting[0]).removesuffix(".jsonl") if len(fitting) == 1 else ""


def _ends_with(transcript: str, tokens: object, answered: float) -> bool:
    for row in last_rows(transcript):
        usage = part(part(row, "message"), "usage") if row.get("type") == "assistant" else {}
        if total := sum(count for name in COUNTS if isinstance(count := usage.get(name), int)):
            try:
                at = datetime.fromisoformat(text(row, "timestamp")).timestamp()
            except ValueError:
                return False
            return total == tokens and abs(at - answered) <= SLACK
    return False
