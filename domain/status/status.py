"""The document that `status --json` prints. Times are seconds since the epoch."""

from typing import Literal

from msgspec import Struct

Kind = Literal["hooks", "silent hooks", "hook failure", "learning", "log", "queue", "saying", "conflict", "team", "git"]


class Remark(Struct, frozen=True):
    kind: Kind
    text: str
    remedy: str


class Hooks(Struct, frozen=True):
    scope: str
    path: str
    state: str


class AgentStatus(Struct, frozen=True, kw_only=True):
    name: str
    title: str
    found: bool  # on this machine
    hooks: list[Hooks]  # of the scopes that have any
    last_fired: float | None


class SubjectStatus(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    here: bool
    records: int
    workflows: int
    pitfalls: int
    version: int | None
    last_learning: float | None
    failure: str  # why that round failed, if it did
    shared: bool = False  # with a team
    rejected: list[str]  # what the gate left out of this version or has refused since, and why


class RepositoryStatus(Struct, frozen=True):
    root: str
    excluded: bool


class Status(Struct, frozen=True, kw_only=True):
    home: str
    tenant: str
    background_learning: bool
    use_model: bool
    excluded: list[str]
    repository: RepositoryStatus | None
    agents: list[AgentStatus]
    subjects: list[SubjectStatus]
    queued_sessions: int
    spend_today: float = 0.0  # in dollars
    team: bool = False  # a team's database is set
    last_sync: float | None = None
    problems: list[Remark]
    suggestions: list[Remark]
