"""Reading what `claude -p --output-format json` printed, and refusing an answer or a claim that does not hold."""

import json
from contextlib import suppress
from typing import Any

from singularity.domain.llm.budget import ModelReply
from singularity.domain.llm.port import ModelQuestion
from singularity.domain.text.quoting import plain
from singularity.domain.text.redaction import redact

LONGEST_CAUSE = 200
INPUTS = ("inputTokens", "cacheReadInputTokens", "cacheCreationInputTokens")
TYPES: dict[str, tuple[type, ...]] = {
    "object": (dict,),
    "array": (list,),
    "string": (str,),
    "integer": (int,),
    "number": (int, float),
    "boolean": (bool,),
    "null": (type(None),),
}


class ClaimRejected(Exception):
    """The claim failed verification. The message says why."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise ClaimRejected(otherwise)


def result_in(printed: str) -> dict[str, Any] | None:
    """Return the result message in the client's output, or None.

    A wrapper may print lines of its own. With the user's `verbose` setting, the result ends a list of messages.
    """
    for line in reversed(printed.split("\n")):
        with suppress(ValueError, IndexError, RecursionError):
            found = json.loads(line)
            found = found[-1] if isinstance(found, list) else found
            if isinstance(found, dict) and found.get("type") == "result":
                return found
    return None


def reply_to(question: ModelQuestion, printed: str, complaint: str) -> ModelReply:
    """Return the answer or the failure that the client's output amounts to, with its cost.

    Neither `subtype` nor the exit code decides: a refused key still gives "success", and an answer in prose exits with
    0.
    """
    if (result := result_in(printed)) is None:
        return ModelReply(failure=f"Claude Code ended without a result: {_quoted(complaint or printed)}")
    spent = _spent_on(result)
    if result.get("is_error"):
        said = result.get("result") or "; ".join(map(str, result.get("errors", ()))) or result.get("subtype")
        return spent._replace(failure=f"Claude Code said: {_quoted(str(said))}")
    if (answer := result.get("structured_output")) is None:
        return spent._replace(failure="It answered in prose, and not in the form asked for.")
    if wrong := misfit(answer, question.schema):
        return spent._replace(failure=f"Its answer does not fit the schema: {wrong}.")
    return spent._replace(answer=answer)


def _spent_on(result: dict[str, Any]) -> ModelReply:
    usage, cost = result.get("modelUsage") or {}, result.get("total_cost_usd")
    return ModelReply(
        dollars=float(cost) if isinstance(cost, int | float) and cost >= 0 else None,
        model=max(usage, key=lambda name: usage[name].get("costUSD", 0), default=""),
        input_tokens=sum(each.get(kind, 0) for each in usage.values() for kind in INPUTS),
        output_tokens=sum(each.get("outputTokens", 0) for each in usage.values()),
    )


def _quoted(text: str) -> str:
    return plain(redact(text), LONGEST_CAUSE) or "(nothing)"


def misfit(value: Any, schema: dict[str, Any], where: str = "the answer") -> str:
    """Return the first violation of the schema, or "". Supports `type`, `enum`, `required`, `properties`, `items`."""
    named = schema.get("type", list(TYPES))
    names = [named] if isinstance(named, str) else named
    if not any(type(value) in TYPES[name] for name in names):
        return f"{where} is no {' or '.join(names)}"
    if "enum" in schema and value not in schema["enum"]:
        return f"{where} is none of the choices"
    parts = []
    if isinstance(value, dict):
        if missing := [key for key in schema.get("required", ()) if key not in value]:
            return f"{where} lacks '{missing[0]}'"
        parts = [(value[key], part, f"'{key}'") for key, part in schema.get("properties", {}).items() if key in value]
    elif isinstance(value, list):
        parts = [(each, schema.get("items", {}), f"an item of {where}") for each in value]
    return next(filter(None, (misfit(*part) for part in parts)), "")
