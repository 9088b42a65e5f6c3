"""Live use on the terminal."""

from collections.abc import Iterator, Sequence

from singularity.adapters.home.home import Home
from singularity.cli.output import table, when
from singularity.cli.views.shares import calibration_lines, indented, out_of
from singularity.domain.evaluation.stats.arms import FEWEST_SESSIONS, Arm, ArmDifference
from singularity.domain.evaluation.stats.pitfalls import PitfallUse
from singularity.domain.evaluation.stats.totals import Stats
from singularity.domain.text.quoting import counted, plain

MOST_PITFALLS = 10
LONGEST_TRIGGER = 40


def stats_lines(stats: Stats, home: Home) -> Iterator[str]:
    if stats.hand_overs and stats.since:
        given = f"{counted(stats.hand_overs, 'hand-over')} in {counted(stats.sessions, 'session')}"
        yield f"{given} since {when(stats.since)}, {stats.characters:,} characters a session."
    else:
        yield "No session here has been handed anything yet. `singularity backtest` shows what to expect."
    if stats.unlearned:
        yield f"What came of {counted(stats.unlearned, 'session')} is not known yet: `singularity learn` reads that."
    if stats.claims.of:
        rows = [[f"By a {source}", out_of(share)] for source, share in stats.by_source.items()]
        rows += [["By a hint after an edit", out_of(stats.hints)]] if stats.hints.of else []
        rows += [["By a review", out_of(stats.reviews)]] if stats.reviews.of else []
        yield from ("", "Files that were named, and then edited", *indented(table(rows)))
    yield from calibration_lines(stats.calibration)
    yield from _pitfall_lines(stats.pitfalls)
    if stats.holdout:
        yield from ("", *_holdout_lines(stats.holdout))
    elif home.holdout:
        yield from ("", "Holdout: too few sessions yet. None has begun since it was set.")
    elif stats.hand_overs:
        yield from ("", f'To measure what memory saves, put "holdout": 0.1 in {home.config_file}.')


def _pitfall_lines(uses: Sequence[PitfallUse]) -> Iterator[str]:
    if uses:
        rows = [
            [plain(use.trigger, LONGEST_TRIGGER), use.avoided, use.repeated, use.idle, use.warned, use.id]
            for use in uses[:MOST_PITFALLS]
        ]
        yield from ("", "Pitfalls, in sessions")
        yield from indented(table([["", "Avoided", "Repeated", "Not needed", "Told after it struck", "Id"], *rows]))
    if len(uses) > MOST_PITFALLS:
        yield f"  --json has {len(uses) - MOST_PITFALLS} more."


def _holdout_lines(differences: Sequence[ArmDifference]) -> Iterator[str]:
    if not any(each.interval for each in differences):
        widest = differences[0]
        yield (
            f"Holdout: too few sessions yet. {widest.with_memory.sessions:,} had memory and "
            f"{widest.without.sessions:,} had none; a comparison takes {FEWEST_SESSIONS} of each."
        )
        return
    rows = [
        [each.measure.replace("_", " ").capitalize(), _typical(each.with_memory), _typical(each.without), _change(each)]
        for each in differences
    ]
    yield "Holdout: a typical session, with the number of sessions in brackets"
    yield from indented(table([["", "With memory", "Without", "Change (95% interval)"], *rows]))


def _typical(arm: Arm) -> str:
    return "-" if arm.typical is None else f"{arm.typical:,.0f} ({arm.sessions:,})"


def _change(difference: ArmDifference) -> str:
    if not difference.interval:
        return difference.finding
    low, high = difference.interval
    return f"{difference.change:+.0%} ({low:+.0%} to {high:+.0%}): {difference.finding}"
