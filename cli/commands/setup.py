import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from singularity.adapters.agents import NAMES
from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import report, say, tell
from singularity.domain.base.errors import SingularityError, UsageError

if TYPE_CHECKING:
    AgentName = str
else:
    AgentName = StrEnum("AgentName", NAMES)  # typer checks and completes an enum's values

Agents = list[AgentName] | None
Folders = list[Path] | None
Switch = bool | None


def setup(
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Ask nothing: take earlier answers, or defaults.")] = False,
    agent: Annotated[Agents, typer.Option(metavar="A", help=f"Only this agent: {', '.join(NAMES)}.")] = None,
    no_agent: Annotated[Agents, typer.Option(metavar="A", help="Keep memory out of this agent.")] = None,
    no_hooks: Annotated[bool, typer.Option("--no-hooks", help="Leave every agent's settings as they are.")] = False,
    mcp: Annotated[Switch, typer.Option(help="Register the MCP server with the editors that have no hooks.")] = None,
    background: Annotated[Switch, typer.Option(help="Learn when a session ends. Free; on by default.")] = None,
    model: Annotated[Switch, typer.Option(help="Consent to the use of your Claude account. Off by default.")] = None,
    history: Annotated[Switch, typer.Option(help="Start from this repository's commits.")] = None,
    past: Annotated[Switch, typer.Option(help="Start from this repository's earlier sessions.")] = None,
    exclude: Annotated[Folders, typer.Option(metavar="DIR", help="Keep memory out of this folder.")] = None,
    include: Annotated[Folders, typer.Option(metavar="DIR", help="Take an exclusion back.")] = None,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
    database_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Share memory through this PostgreSQL database; '' stops that.")
    ] = None,
) -> None:
    """Give your agents memory, and start it from this repository. Run it again to change your answers.

    Example: singularity setup --yes --no-background
    """
    from singularity.adapters.home.home import Home
    from singularity.cli.locating import checkout_if_any
    from singularity.cli.services.learn import LATEST_COMMITS
    from singularity.cli.setup import screens, servers, steps
    from singularity.cli.setup.interview import BACKGROUND, HISTORY, MCP, MODEL, SESSIONS, Flags, interview

    wanted, unwanted = ([str(name) for name in names or ()] for names in (agent, no_agent))
    if set(wanted) & set(unwanted) or (no_hooks and (wanted or unwanted)):
        raise UsageError("--agent, --no-agent and --no-hooks contradict each other here. Drop one.")
    given = {MCP: mcp, BACKGROUND: background, MODEL: model, HISTORY: history, SESSIONS: past}
    flags = Flags(yes=yes, hooks=not no_hooks, agents=wanted, declined=unwanted, answers=given)

    if database_url and not database_url.startswith(("postgresql://", "postgres://")):
        raise UsageError("--database-url has the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE.")

    ours, checkout = Home(home), checkout_if_any(repo)
    ours.config["excluded"] = excluded = steps.excluded_after(ours, exclude or (), include or ())
    obstacle = steps.why_not_start(ours, checkout)
    start = None if obstacle else checkout
    if not yes and sys.stdin and sys.stdin.isatty():
        tell(screens.WELCOME)
    answers = interview(flags, ours, start)
    team = {} if database_url is None else {"database_url": database_url}
    ours.configure(**answers.switches, **team, excluded=excluded, declined_agents=answers.declined(ours))
    changes = steps.change_hooks(answers.agents, ours)
    wants_mcp = answers.switches.get(MCP.key)
    registered = [] if wants_mcp is None else servers.change_servers(wants_mcp, Path(ours.folder))

    from_history, from_sessions = (answers.switches.get(question.key, False) for question in (HISTORY, SESSIONS))
    skipped = [obstacle]
    if start:
        skipped = list(screens.skipped_lines(ours, start, history=from_history, sessions=from_sessions))
    if not as_json:  # at once, because learning takes a while
        settings = screens.settings_lines(changes, ours, looked_for_agents=not (no_hooks or registered))
        say([*([] if yes else [""]), *servers.server_lines(registered), *settings, *skipped])
        sys.stdout.flush()
    done, showcase = None, None
    if start and (from_history or from_sessions):
        done, showcase = steps.start_from(ours, start, commits=LATEST_COMMITS * from_history, past=from_sessions)
    config = ours.config | ({"database_url": "(not shown)"} if ours.config.get("database_url") else {})
    report(
        as_json,
        {
            "config": config,
            "hooks": changes,
            "mcp": registered,
            "skipped": skipped,
            "learned": done,
            "hand_over": showcase,
        },
        [*(["", *screens.learned_lines(done, showcase)] if done else []), "", *screens.UNDO],
    )
    failed = [change.title for change in changes if change.wanted and change.problem]
    failed += [change.title for change in registered if mcp and change.problem]  # unasked, a download may well fail
    if failed:
        raise SingularityError(f"There is no memory in {' and '.join(failed)} yet. Mend that, then run setup again.")
