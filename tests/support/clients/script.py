"""What a scripted model does, in words that fit every agent. Paths are relative to the session's folder."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shell:
    command: str


@dataclass(frozen=True)
class Read:
    path: str


@dataclass(frozen=True)
class Edit:
    """Replace whole lines. Claude Code wants the file to have been read first."""

    path: str
    old: str
    new: str


@dataclass(frozen=True)
class Create:
    path: str
    text: str


@dataclass(frozen=True)
class Tool:
    """Any other call, by the agent's own name for it."""

    name: str
    arguments: dict


class Turn:
    """A prompt, the calls that the model answers it with, one in each message, and its final text."""

    def __init__(self, prompt: str, *steps: "Step", says: str = "Done."):
        self.prompt, self.steps, self.says = prompt, steps, says


class Subagent(Turn):
    """A step that hands a task to a subagent and waits for it. Its prompt must be unlike any other."""


Step = Shell | Read | Edit | Create | Tool | Subagent

COMPACT = Turn("/compact")  # Claude Code and Copilot only: the others have no such command without a terminal
