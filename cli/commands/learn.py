from typing import Annotated

import typer

from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import TERMINAL, report, tell
from singularity.cli.views.learning import SKIPPED, describe

__all__ = ["SKIPPED", "describe", "learn"]


def learn(
    history: Annotated[bool, typer.Option("--history", help="Add the commits not yet seen.")] = False,
    commits: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=10**9, help="Like --history, with the latest N and not 2,000.")
    ] = None,
    past: Annotated[bool, typer.Option("--past", help="Add this repository's earlier sessions.")] = False,
    again: Annotated[
        bool,
        typer.Option("--again", help="Learn a forgotten repository anew: its history, and with --past its sessions."),
    ] = False,
    model: Annotated[bool, typer.Option("--model", help="Then let a model refine it, on your Claude account.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Trace each round on stderr.")] = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Learn now: from queued sessions, and if asked from history and earlier sessions.

    Example: singularity learn --history --past
    """
    from singularity.adapters.git.checkout import find_checkout
    from singularity.cli.locating import checkout_at
    from singularity.cli.services.forget import resume_learning
    from singularity.cli.services.learn import LATEST_COMMITS, Queue, drain_spool
    from singularity.cli.views.damage import tell_of_damage
    from singularity.cli.views.forgetting import still_barred
    from singularity.cli.wiring import open_store
    from singularity.domain.base.errors import SingularityError

    commits = commits or LATEST_COMMITS * (history or again)
    checkout = checkout_at(repo) if commits or past or repo else find_checkout(".")
    with open_store(home, TERMINAL._replace(trace=tell) if verbose else TERMINAL, writing=True) as store:
        if checkout and store.home.excludes(checkout):
            raise SingularityError(
                f'{checkout.root} is excluded. Take it out of "excluded" in {store.home.config_file}.'
            )
        if checkout and again:
            resume_learning(store, checkout, sessions=past)
        queue = Queue(store, "now" if model else "never")
        here = queue.learn(checkout, commits=commits, past=past, again=again) if checkout else None
        elsewhere, failures = queue.learn_the_rest()
        drain_spool(store)
        tell_of_damage(store)
        barred = still_barred(store.catalogue(), here.subject, commits=bool(commits), sessions=past) if here else []
    rounds = [here, *elsewhere] if here else elsewhere
    for problem in [*failures, *(problem for each in rounds for problem in each.unreadable)]:
        tell(f"Skipped: {problem}")
    lines = [line for each in rounds for line in describe(each)] or ["No session is queued."]
    lines += barred
    if here and not (here.version or commits):
        lines.append("Next: `singularity learn --history --past` starts from this repository's commits and sessions.")
    report(as_json, {"rounds": rounds, "failures": failures}, lines)
    if failure := next((each.model.failure for each in rounds if each.model and each.model.failure), ""):
        raise SingularityError(f"{failure}\nAll that needs no model was learned.")
