"""Setup's questions. A flag answers one; `--yes` answers the rest as they were last answered, or by default."""

import os
from collections.abc import Sequence

from msgspec import Struct

from singularity.adapters.agents import NAMES, load
from singularity.adapters.agents.agent import Agent
from singularity.adapters.git.checkout import Checkout
from singularity.adapters.home.home import Home
from singularity.adapters.settings.files import backup_of
from singularity.adapters.settings.mcp_clients import found_clients
from singularity.adapters.settings.plans import settings_file
from singularity.adapters.settings.status import hook_status
from singularity.cli.output import tell
from singularity.cli.questions import confirm, require_terminal


class SetupQuestion(Struct, frozen=True):
    key: str  # in the config
    default: bool
    about: str
    text: str


MCP = SetupQuestion(
    "register_mcp",
    True,
    "These editors can ask memory through an MCP server, which would be added to their settings:\n{name}\n"
    "Its packages are installed from your package index if they are missing. No takes a registered server out.",
    "Register the MCP server?",
)
BACKGROUND = SetupQuestion(
    "background_learning",
    True,
    "Memory can learn when a session ends, and from the history of each repository that it meets.\n"
    "That is free, and nothing leaves this machine.",
    "Learn in the background?",
)
MODEL = SetupQuestion(
    "use_model",
    False,
    "Memory needs no model. You can consent to one refining it on your Claude account, after background learning.\n"
    "It is sent redacted tasks, paths and commands, and is asked nothing more once $1 a day could be passed.",
    "Allow the use of your Claude account?",
)
HISTORY = SetupQuestion(
    "start_from_history",
    True,
    "The commits of {name} teach where changes go.",
    "Start from its history?",
)
SESSIONS = SetupQuestion(
    "start_from_sessions",
    True,
    "Your agents' earlier sessions in {name} teach checks and pitfalls. Secrets in them are redacted.",
    "Start from its earlier sessions?",
)


class Flags(Struct, frozen=True, kw_only=True):
    yes: bool
    hooks: bool
    agents: Sequence[str]
    declined: Sequence[str]
    answers: dict[SetupQuestion, bool | None]


class SetupAnswers(Struct, frozen=True):
    agents: dict[str, bool]  # whether each is to have hooks; one that is not named is left as it is
    switches: dict[str, bool]  # by config key, those that were asked

    def declined(self, home: Home) -> list[str]:
        earlier = home.config.get("declined_agents", ())
        return [name for name in NAMES if not self.agents.get(name, name not in earlier)]


def interview(flags: Flags, home: Home, checkout: Checkout | None) -> SetupAnswers:
    """Ask setup's questions, and return the answers. `checkout` is the repository to start from, if any."""
    agents = dict.fromkeys(flags.agents, True) | dict.fromkeys(flags.declined, False)
    if flags.hooks and not flags.agents:
        for agent in (load(name) for name in NAMES if name not in agents):
            if agent.is_installed(os.environ):
                earlier = agent.name not in home.config.get("declined_agents", ())
                agents[agent.name] = _answer(flags, _change_to(agent), f"Give {agent.title} memory?", earlier)
    switches = {}
    if (answer := flags.answers[MCP]) is not None:
        switches[MCP.key] = answer
    elif flags.hooks and not flags.agents and (clients := found_clients(os.environ)):
        about = MCP.about.format(name="\n".join(f"  {client.title}, in {client.path}" for client in clients))
        switches[MCP.key] = _answer(flags, about, MCP.text, home.config.get(MCP.key, MCP.default))
    for question in (BACKGROUND, MODEL, *((HISTORY, SESSIONS) if checkout else ())):
        if (answer := flags.answers[question]) is None:
            about = question.about.format(name=checkout.name if checkout else "")
            answer = _answer(flags, about, question.text, home.config.get(question.key, question.default))
        switches[question.key] = answer
    return SetupAnswers(agents, switches)


def _answer(flags: Flags, about: str, question: str, default: bool) -> bool:
    if flags.yes:
        return default
    require_terminal("Run `singularity setup` in a terminal, or `singularity setup --yes` for the defaults.")
    tell(f"\n{about}")
    return confirm(question, default=default)


def _change_to(agent: Agent) -> str:
    file = settings_file(agent, "user", os.environ, None)
    if hook_status(file).interpreter:
        return f"{agent.title} has memory's hooks, in {file.path}. Yes renews them; no takes them out."
    events = ", ".join(hook.event for hook in agent.hooks)
    if file.path.exists():
        kept = f"Nothing else in it changes, and it is kept as {backup_of(file.path).name}."
        return f"Found {agent.title}. Hooks would be added to {file.path}, for\n  {events}.\n{kept}"
    return f"Found {agent.title}. {file.path} would be created, with hooks for\n  {events}."
