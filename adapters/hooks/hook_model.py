"""The model for hooks, which has a short time-out and is asked each question once."""

import signal
import sys
from collections.abc import Callable

from singularity.adapters.home.home import Home
from singularity.adapters.model import model_for
from singularity.domain.llm.port import Answer, ModelError, ModelQuestion


class HookModel:
    """A model that remembers its answers. A hook may compute its reply twice, and asks nothing new under its lock."""

    def __init__(self, home: Home, subject: str, seconds: float, after_call: Callable[[], None]) -> None:
        timeout = min(seconds, home.config.get("model_timeout_seconds") or seconds)
        self._model, self._after_call = model_for(home, subject, timeout=timeout), after_call
        self._outcomes: dict[str, Answer | ModelError] = {}
        self.is_open = True

    def ask(self, question: ModelQuestion) -> Answer:
        if self.is_open and question.purpose not in self._outcomes:
            self._outcomes[question.purpose] = self._call(question)
        outcome = self._outcomes.get(question.purpose, ModelError("It is too late to ask."))
        if isinstance(outcome, ModelError):
            raise outcome
        return outcome

    def _call(self, question: ModelQuestion) -> Answer | ModelError:
        # An agent that gives up on the hook must not leave the client running: exiting ends it, dying would not.
        usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        try:
            return self._model.ask(question)
        except ModelError as error:
            return error
        finally:
            signal.signal(signal.SIGTERM, usual)
            self._after_call()
