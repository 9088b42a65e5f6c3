"""Moments at which an agent drops what a hook says. They are noted, and answered when it next listens."""

from collections.abc import Iterable
from typing import Any

from singularity.domain.live.moment import Moment
from singularity.domain.live.tasks import LONGEST_REDACTED
from singularity.domain.text.redaction import redact
from singularity.domain.text.task import shortened


def note_of(moment: Moment) -> dict[str, Any]:
    """Return the conversation's entry for a prompt or a compaction that must wait."""
    return {"waiting": redact(shortened(moment.prompt, LONGEST_REDACTED)), "listener": moment.subagent}


def moments_of(waiting: Iterable[str], now: Moment) -> list[Moment]:
    """Return the moments that have waited until `now`. One without a prompt is a compaction."""
    return [
        Moment(
            "prompt" if prompt else "session started",
            session=now.session,
            cwd=now.cwd,
            source="" if prompt else "compact",
            prompt=prompt,
            subagent=now.subagent,
        )
        for prompt in waiting
    ]
