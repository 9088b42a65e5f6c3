"""How Claude Code is asked to attempt a task, and what its answer means."""

from collections.abc import Mapping

import msgspec
from msgspec import Struct

from singularity.domain.evaluation.results import Ending
from singularity.domain.evaluation.suite import AgentSettings
from singularity.domain.llm.replies import result_in
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import redact

LONGEST_ERROR = 200
ISOLATION = {
    "CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1",
    "DISABLE_AUTOUPDATER": "1",
    "SINGULARITY_HOOKS": "off",  # a setup's own hooks switch themselves on again
}
# These would tell the agent where the suite or the user's memory lies, or point git at another repository.
WITHHELD = ("SINGULARITY_", "PWD", "OLDPWD", "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")
LIMITS: dict[str, Ending] = {"error_max_turns": "turn limit", "error_max_budget_usd": "budget limit"}


class ClientAnswer(Struct, frozen=True):
    ending: Ending
    dollars: float | None = None
    error: str = ""


class _ClientResult(Struct):
    subtype: str = ""
    is_error: bool = False
    result: str | None = None
    errors: list[str] = []
    total_cost_usd: float | None = None


def arguments(agent: AgentSettings, session: str) -> list[str]:
    """Return the client's arguments. The prompt goes on stdin, where its length and first character do not matter."""
    return [
        *("-p", "--output-format", "json", "--strict-mcp-config", "--session-id", session),
        *("--model", agent.model, "--max-turns", str(agent.max_turns), "--max-budget-usd", str(agent.max_budget_usd)),
        *("--permission-mode", "dontAsk", "--allowedTools", ",".join(agent.allowed_tools)),
    ]


def inherited(environment: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in environment.items() if not name.startswith(WITHHELD)}


def answer_of(status: int | None, printed: bytes, complaint: str, messages: int) -> ClientAnswer:
    """Work out how an attempt ended from the client's exit status and output.

    `status` is None after a time-out, and `messages` counts the model's messages in the transcript.
    """
    if status is None:
        # A client that cannot reach its API keeps trying until it is ended.
        return ClientAnswer("time limit") if messages else _error("The model had not answered at the time limit.")
    if not (last := _result_in(printed)):
        return _error(f"claude exited with {status} and no result. {complaint}")
    if last.subtype in LIMITS:
        return ClientAnswer(LIMITS[last.subtype], last.total_cost_usd)
    if last.is_error or last.subtype != "success":  # the subtype is "success" even for a failed login
        return _error(last.result or " ".join(last.errors) or last.subtype, last.total_cost_usd)
    if not messages:  # or the attempt would count as one that took no tokens and no calls
        return _error("claude left no transcript with a message of the model.", last.total_cost_usd)
    return ClientAnswer("finished", last.total_cost_usd)


def _result_in(printed: bytes) -> _ClientResult | None:
    try:
        return msgspec.convert(result_in(printed.decode(errors="replace")), _ClientResult)
    except msgspec.ValidationError:
        return None


def _error(reason: str, dollars: float | None = None) -> ClientAnswer:
    return ClientAnswer("error", dollars, plain(redact(reason), LONGEST_ERROR))
