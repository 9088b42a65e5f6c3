"""The one way to ask a model. Nothing that it answers is to be taken on trust: only its shape has been checked."""

import json
import pkgutil
from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol

from singularity.domain.base.errors import SingularityError
from singularity.domain.text.redaction import redact

LONGEST_PROMPT = 48_000  # characters
LONGEST_TASK = 8_000  # of them, for the task that is being handed over
REDACTION_MARGIN = 4_000  # so that a secret which the cut runs through is still seen whole
CUT = "\n[The rest was cut.]"

Answer = dict[str, Any]  # it fits the question's schema


class ModelQuestion(NamedTuple):
    """One question for a model. Make it with `question`, which bounds and redacts the prompt."""

    purpose: str  # a word for the log, such as "annotate"
    system: str
    prompt: str
    schema: dict[str, Any]
    sources: tuple[str, ...] = ()  # the records and sessions that the prompt draws on
    keep_answer: bool = True  # false for a draft: memory keeps no added code


class Model(Protocol):
    def ask(self, question: ModelQuestion) -> Answer:
        """Return the model's answer, or raise `ModelError` for any kind of failure."""


class ModelError(SingularityError):
    """There is no answer. The message names the cause."""


class CapReached(ModelError):
    """The model was not asked, and nothing was spent."""


def question(
    package: str, purpose: str, material: object, *, sources: Iterable[str] = (), keep_answer: bool = True
) -> ModelQuestion:
    """Build a question from the system text `<purpose>.txt` and the schema `<purpose>.json` in `package`.

    `material` is text, or lists and dicts that are sent as JSON. Put what matters most first: the end may be cut.
    """
    text = material if isinstance(material, str) else json.dumps(redacted(material), ensure_ascii=False)
    text = redact(text[: LONGEST_PROMPT + REDACTION_MARGIN])
    prompt = text if len(text) <= LONGEST_PROMPT else text[: LONGEST_PROMPT - len(CUT)] + CUT
    system, schema = (_shipped(package, f"{purpose}.{ending}") for ending in ("txt", "json"))
    return ModelQuestion(purpose, system.strip(), prompt, json.loads(schema), tuple(sources), keep_answer)


def redacted(value: Any) -> Any:
    """Return the value with each string redacted separately, since JSON's escapes would hide some secrets."""
    if isinstance(value, dict):
        return {key: redacted(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [redacted(each) for each in value]
    return redact(value.encode(errors="replace").decode()) if isinstance(value, str) else value


def _shipped(package: str, name: str) -> str:
    return (pkgutil.get_data(package, name) or b"").decode()
