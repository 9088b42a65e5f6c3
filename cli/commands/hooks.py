import os
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from singularity.adapters.agents import NAMES, load
from singularity.cli.options import HomeFolder, Json, Repo
from singularity.cli.output import report, say, table
from singularity.domain.base.errors import SingularityError, UsageError

if TYPE_CHECKING:
    from singularity.adapters.settings.plans import SettingsFile
    from singularity.domain.settings.change import SettingsChange
    from singularity.domain.settings.command import HookOptions

app = typer.Typer(
    help="Put hooks into an agent's settings, check them, or take them out.\n\nExample: singularity hooks status",
    no_args_is_help=True,
)

SHARED_SCOPE_NOTICE = "These hooks name this machine's Python and home, so they stay silent on anyone else's."
DRAFT_NOTICE = "Drafting is an experiment. Each task that a workflow fits now waits for a paid call of Claude Code."


class HookScope(StrEnum):
    user = "user"
    project = "project"
    local = "local"


class MemoryKind(StrEnum):
    workflows = "workflows"
    routes = "routes"


def _known(name: str | None) -> str | None:
    if name is not None and name not in NAMES:
        raise UsageError(f"There is no agent called {name!r}. Choose from {', '.join(NAMES)}.")
    return name


_SCOPE = typer.Option("--scope", help="For all your repositories, for this one, or for you alone in this one.")
_AGENT = typer.Option("--agent", metavar="A", callback=_known, help=f"The agent: {', '.join(NAMES)}.")
_MEMORY = typer.Option("--memory", help="Which kind of memory speaks.")
Parts = Annotated[int, typer.Option(min=1, max=2, help="With 2, a hand-over too long for one hook goes through two.")]
Draft = Annotated[
    bool, typer.Option("--draft", help="An experiment: a paid model drafts the edits, which replace the steps.")
]


@app.command()
def install(
    scope: Annotated[HookScope, _SCOPE] = HookScope.user,
    agent: Annotated[str, _AGENT] = "claude",
    memory: Annotated[MemoryKind, _MEMORY] = MemoryKind.workflows,
    parts: Parts = 1,
    draft: Draft = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Add the hooks, or renew them. Nothing else in the settings is touched.

    Example: singularity hooks install --agent codex
    """
    from singularity.adapters.settings.files import backup_of
    from singularity.adapters.settings.installs import put_in
    from singularity.adapters.settings.plans import settings_file
    from singularity.adapters.settings.status import hook_status

    file = settings_file(load(agent), scope.value, os.environ, _repository(repo))
    change = put_in(file, _folder(home), _options(memory, parts, draft))
    backup = None if change.backup is None else str(backup_of(file.path))
    shared = SHARED_SCOPE_NOTICE if scope is HookScope.project else ""
    notices = list(filter(None, (hook_status(file).problem, file.agent.notice, shared, DRAFT_NOTICE * draft)))
    lines = [f"{file.agent.title}'s hooks are {'already' if change.old == change.new else 'now'} in {file.path}."]
    lines += [f"The file as it was is kept in {backup}."] if backup else []
    report(as_json, _described(file, change) | {"backup": backup, "notices": notices}, lines + notices)


@app.command("print")
def print_settings(
    scope: Annotated[HookScope, _SCOPE] = HookScope.user,
    agent: Annotated[str, _AGENT] = "claude",
    memory: Annotated[MemoryKind, _MEMORY] = MemoryKind.workflows,
    parts: Parts = 1,
    draft: Draft = False,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Print the hooks as a settings document or a plugin, which is the same for every scope. It changes nothing.

    Example: claude --settings "$(singularity hooks print)"
    """
    from singularity.adapters.settings.plans import settings_text

    say(settings_text(load(agent), _folder(home), _options(memory, parts, draft)).splitlines())


@app.command()
def status(
    scope: Annotated[HookScope | None, _SCOPE] = None,
    agent: Annotated[str | None, _AGENT] = None,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Show where the hooks are and whether they can work, for every agent and scope unless you name one.

    Example: singularity hooks status --json
    """
    from singularity.adapters.settings.status import hook_status

    statuses = [hook_status(file, _repository(repo)) for file in _files(agent, scope, repo)]
    lines, ours = [], str(_folder(home))
    for each, row in zip(statuses, table([(s.agent, s.scope, s.state, s.path) for s in statuses]), strict=True):
        lines.append(row)
        if flags := each.options.flags():
            lines.append(f"  With{flags}.")
        if each.problem:
            lines.append(f"  {each.problem}")
        elif each.home and not each.serves(ours):
            lines.append(f"  They use another home, {each.home}.")
    report(as_json, {"hooks": statuses}, lines)


@app.command()
def uninstall(
    scope: Annotated[HookScope, _SCOPE] = HookScope.user,
    agent: Annotated[str | None, _AGENT] = None,
    as_json: Json = False,
    home: HomeFolder = None,
    repo: Repo = None,
) -> None:
    """Take the hooks out, of every agent unless you name one. What memory has learned stays.

    Example: singularity hooks uninstall --scope project
    """
    from singularity.adapters.settings.installs import take_out
    from singularity.adapters.settings.status import hook_status

    changes, failures = [], []
    for file in _files(agent, scope, repo):
        try:
            changes.append(_described(file, take_out(file, _folder(home))))
        except SingularityError as error:  # one agent's broken file must not keep hooks in another's
            failures.append(str(error))
    lines = [f"Took the hooks out of {each['path']}." for each in changes if each["action"] != "unchanged"]
    lines = lines or ([] if failures else [f"There were no hooks in the {scope} scope."])
    others = [each for each in map(hook_status, _files(agent, None, repo)) if each.scope != scope and each.interpreter]
    lines += [f"There are more in {each.path}: use --scope {each.scope}." for each in others]
    report(as_json, {"changes": changes}, lines)
    if failures:
        raise SingularityError("\n".join(failures))


def _options(memory: MemoryKind, parts: int, draft: bool) -> "HookOptions":
    from singularity.domain.settings.command import HookOptions

    if draft and memory is MemoryKind.routes:
        raise UsageError("Only workflows can be drafted. Leave out --draft or --memory routes.")
    return HookOptions(parts=parts, draft=draft, routes=memory is MemoryKind.routes)


def _files(agent: str | None, scope: HookScope | None, repo: Path | None) -> "list[SettingsFile]":
    from singularity.adapters.settings.plans import settings_file, settings_files

    repository = _repository(repo)
    agents = [load(name) for name in ([agent] if agent else NAMES)]
    files = [file for each in agents for file in settings_files(each, os.environ, repository)]
    chosen = [file for file in files if scope in (None, file.scope)]
    # If no file matches, `settings_file` raises an error that says why.
    return chosen or [settings_file(agents[0], str(scope), os.environ, repository)]


def _described(file: "SettingsFile", change: "SettingsChange") -> dict[str, object]:
    return {"agent": file.agent.name, "scope": file.scope, "path": change.path, "action": change.action}


def _folder(home: Path | None) -> Path:
    from singularity.adapters.home.home import Home

    return Path(Home(home).folder)


def _repository(repo: Path | None) -> Path | None:
    from singularity.adapters.git.checkout import find_checkout

    checkout = find_checkout(repo or ".")
    if repo and not (checkout and repo.is_dir()):
        raise UsageError(f"{repo} is not in a git repository. Give --repo a folder that is.")
    return Path(checkout.root) if checkout else None
