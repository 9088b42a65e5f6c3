"""What a round of learning did. `learn --help` imports this: keep its imports light."""

from __future__ import annotations

from typing import TYPE_CHECKING

from singularity.cli.output import counted

if TYPE_CHECKING:
    from collections.abc import Iterator

    from singularity.cli.jobs.learning import Round

SKIPPED = {
    "bot": "by bots",
    "bulk": "bulk",
    "merge": "untitled merges, whose branches were read instead",
    "empty": "without a change to hand-written text",
    "unreadable": "whose content this clone lacks",
}


def describe(done: Round) -> Iterator[str]:
    from singularity.cli.views.refinements import refinement_lines

    read = [counted(count, noun) for count, noun in ((done.commits, "new commit"), (done.sessions, "session")) if count]
    yield f"{done.name}: read {' and '.join(read)}." if read else f"{done.name}: nothing new."
    if done.skipped:
        yield "  Left out: " + "; ".join(f"{count:,} {SKIPPED[reason]}" for reason, count in done.skipped.items()) + "."
    if done.version != 1 and any(not verdict.accepted for verdict in done.verdicts):  # the first replaces nothing
        yield "  A revision did worse in replay and was rejected: see `singularity workflows candidates`."
    if done.model:
        yield from (f"  {line}" for line in refinement_lines(done.model))
    if done.version:
        held = ((done.records, "record"), (done.workflows, "workflow"), (done.pitfalls, "pitfall"))
        yield f"  Version {done.version}: {', '.join(counted(*each) for each in held)}."
