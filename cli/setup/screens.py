"""What setup says once it has its answers."""

import shlex
from collections.abc import Iterator, Sequence

from singularity.adapters.agents import NAMES, load
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.home.home import Home
from singularity.cli.services.learn import LATEST_COMMITS, Round
from singularity.cli.setup.steps import HookChange, older_commits
from singularity.cli.views.learning import describe
from singularity.domain.evaluation.setup_example import Showcase
from singularity.domain.text.quoting import counted

WELCOME = "Singularity gives coding agents memory of how changes are made. Nothing changes until the last answer."
UNDO = (
    "`singularity status` shows how memory is doing, and `singularity setup` changes these answers.",
    "To undo everything: singularity uninstall --purge",
)


def settings_lines(changes: Sequence[HookChange], home: Home, *, looked_for_agents: bool) -> Iterator[str]:
    for change in changes:
        yield f"{change.title}: {_outcome(change)}"
        if change.backup and change.action == "edited":
            yield f"  The file as it was is kept in {change.backup}."
        yield from (f"  {line}" for line in (change.problem or change.notice).splitlines())
    if looked_for_agents and not changes:
        yield f"No agent was found: looked for {', '.join(load(name).title for name in NAMES)}."
        yield "  Name one with --agent, or use `singularity mcp` for any other."
    yield (
        "Background learning is on."
        if home.learns_in_background
        else "Background learning is off: sessions wait for `singularity learn`."
    )
    yield (
        f"Background learning may use your Claude account, up to ${home.model_caps[1]:.2f} a day."
        if home.may_use_model
        else "Your Claude account is not used."
    )
    if home.database_url:
        yield "Run `singularity share` in each repository that your team should have. No other is sent."
    yield from (f"Excluded: {folder}" for folder in home.config.get("excluded", ()))


def skipped_lines(home: Home, checkout: Checkout, *, history: bool, sessions: bool) -> Iterator[str]:
    if history and (older := older_commits(checkout, LATEST_COMMITS)):
        yield (
            f"Skipped {counted(older, 'commit')} before the latest {LATEST_COMMITS:,}, as old conventions mislead. "
            "`singularity learn --commits N` goes further back."
        )
    if not history:
        yield "Skipped this repository's history, as asked. `singularity learn --history` reads it."
        if home.learns_in_background:
            yield "  So does background learning, once an agent works here. `singularity setup --exclude .` stops that."
    if not sessions:
        yield "Skipped its earlier sessions, as asked. `singularity learn --past` reads them."


def learned_lines(done: Round, showcase: Showcase | None) -> Iterator[str]:
    yield from describe(done)
    yield from (f"  Skipped: {problem}" for problem in done.unreadable)
    yield ""
    if showcase:
        yield f"This is what an agent is now handed for a task like that of commit {showcase.record}:"
        yield from ("", f"$ singularity recall {shlex.quote(showcase.task)}", *showcase.abridged())
    else:
        yield "There is no hand-over to show yet: memory stays silent until it is likely to be right."
        yield "Three changes of one kind make a workflow."


def _outcome(change: HookChange) -> str:
    if change.action == "failed":
        return "skipped."
    if change.wanted:
        return f"hooks are {'already' if change.action == 'unchanged' else 'now'} in {change.path}."
    return "no hooks, as asked." if change.action == "unchanged" else f"took the hooks out of {change.path}."
