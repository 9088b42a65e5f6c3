"""What a round of learning did. `learn --help` imports this: keep its imports light."""

from __future__ import annotations

from typing import TYPE_CHECKING

from singularity.domain.text.quoting import counted, plain

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from singularity.cli.services.learn import Round
    from singularity.domain.sessions.ownership import PassedOver

SKIPPED = {
    "bot": "by bots",
    "bulk": "bulk",
    "merge": "untitled, with the merged branch read instead",
    "empty": "without a change to hand-written text",
    "unreadable": "whose content this clone lacks",
}
PASSED_OVER = {
    "gone": "whose folder is gone, and whose commits and edits are not found here",
    "replaced": "from a time when another project had this folder",
    "outside": "that began in no repository, and did no work in this one",
    "unreadable": "whose transcript cannot be read",
    "excluded": "in excluded folders",
    "other": "of other repositories",
}
DOUBTFUL = ("gone", "replaced")  # the user may know better
LONGEST_PATH = 200  # characters
MOST_NAMED = 3  # folders or files, for each reason


def describe(done: Round) -> Iterator[str]:
    read = [counted(count, noun) for count, noun in ((done.commits, "new commit"), (done.sessions, "session")) if count]
    otherwise = "memory brought up to date" if done.verdicts else "nothing new"
    yield f"{done.name}: read {' and '.join(read)}." if read else f"{done.name}: {otherwise}."
    if done.skipped:
        yield "  Left out: " + "; ".join(f"{count:,} {SKIPPED[reason]}" for reason, count in done.skipped.items()) + "."
    yield from _passed_over_lines(done.passed_over)
    yield from (f"  The gate rejected {reason}" for reason in done.rejected)
    if done.model:
        from singularity.cli.views.refinements import refinement_lines

        yield from (f"  {line}" for line in refinement_lines(done.model))
    if done.version:
        held = ((done.records, "record"), (done.workflows, "workflow"), (done.pitfalls, "pitfall"))
        yield f"  Version {done.version}: {', '.join(counted(*each) for each in held)}."


def _passed_over_lines(passed_over: Sequence[PassedOver]) -> Iterator[str]:
    for reason, wording in PASSED_OVER.items():
        if not (sessions := [session for session in passed_over if session.reason == reason]):
            continue
        yield f"  Passed over {counted(len(sessions), 'session')} {wording}."
        if reason in (*DOUBTFUL, "unreadable"):
            places = list(dict.fromkeys(session.folder or session.transcript for session in reversed(sessions)))
            yield from (f"    {plain(place, LONGEST_PATH)}" for place in places[:MOST_NAMED])
            if places[MOST_NAMED:]:
                yield f"    and {len(places) - MOST_NAMED:,} more"
    if any(session.reason in DOUBTFUL for session in passed_over):
        yield "  `learn --past --json` lists them all, and `record session TRANSCRIPT --repo .` adds one."
