"""The model: the user's own Claude Code, within spending caps."""

import os
import time
from collections.abc import Callable, Mapping

from singularity.adapters.home.home import Home
from singularity.adapters.model.claude import ClaudeCode
from singularity.adapters.model.ledger import Ledger
from singularity.domain.llm.budget import Caps, ModelReply
from singularity.domain.llm.port import Answer, ModelError, ModelQuestion

TIMEOUT = 180.0  # seconds


class CappedModel:
    """One round's model. Each call is reserved in the ledger before it is made, and settled there afterwards."""

    def __init__(self, call: Callable[[ModelQuestion], ModelReply], ledger: Ledger, caps: Caps, subject: str) -> None:
        self._call, self._ledger, self._caps, self._subject = call, ledger, caps, subject
        self._round = os.urandom(8).hex()
        self.calls = 0
        self.dollars = 0.0  # of this round, failed calls included

    def ask(self, question: ModelQuestion) -> Answer:
        entry = self._ledger.reserve(self._subject, self._round, question, self._caps)
        reply = ModelReply(failure="The call was interrupted.")
        try:
            reply = self._call(question)
        finally:
            self.calls += reply.started
            self.dollars += self._ledger.settle(entry, reply if question.keep_answer else reply._replace(answer=None))
        if reply.answer is None:
            raise ModelError(f"The model gave no answer. {reply.failure}")
        return reply.answer


def model_for(
    home: Home,
    subject: str = "",
    *,
    program: str | os.PathLike[str] | None = None,
    timeout: float | None = None,
    caps: Caps | None = None,
    environment: Mapping[str, str] = os.environ,
) -> CappedModel:
    """Return a model for one round. The caller has the user's consent: `--model`, a selector, or `may_use_model`.

    `program`, `timeout` and `caps` default to the home's config; the program then to the `claude` on PATH.
    """
    client = ClaudeCode(
        os.fspath(program or home.config.get("claude_program") or "claude"),
        home.config.get("model", "sonnet"),
        timeout or home.config.get("model_timeout_seconds") or TIMEOUT,
        environment,
    )
    return CappedModel(client.call, Ledger(home, time.time), caps or Caps(*home.model_caps), subject)
