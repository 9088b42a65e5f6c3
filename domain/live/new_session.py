"""A stand-in for a new session, for callers that want to know what the prompt hook would say."""

from collections.abc import Mapping, Sequence

from singularity.domain.base.section_file import SectionFile
from singularity.domain.handover.trace import Trace
from singularity.domain.handover.tree_lookup import Tree
from singularity.domain.live.conversation import Conversation
from singularity.domain.live.moment import Moment, Options
from singularity.domain.live.replies import HookReply, reply_to_prompt
from singularity.domain.llm.port import Model
from singularity.domain.memory.habits import Pitfall


class NewSession:
    """The `PromptSurroundings` of a first prompt. It has no deadline, and records nothing."""

    def __init__(
        self,
        section_file: SectionFile,
        tree: Tree,
        *,
        options: Options | None = None,
        instructions: str = "",
        skills: Mapping[str, str] | None = None,
        top: str = "",
        model: Model | None = None,
        of_the_machine: Sequence[Pitfall] = (),
    ) -> None:
        """Set up the session. `top` names the top of the work tree, if the session began below it."""
        self.section_file, self.options = section_file, options or Options()
        self._tree, self._instructions, self._top, self._model = tree, instructions, top, model
        self._of_the_machine, self._skills = of_the_machine, skills or {}

    def reply_to(self, prompt: str, trace: Trace | None = None) -> HookReply:
        moment = Moment("prompt", session="", cwd="", prompt=prompt)
        return reply_to_prompt(moment, Conversation((), ""), self, trace)

    def model(self) -> Model:
        assert self._model, "the options ask for no model"
        return self._model

    def tree(self) -> Tree:
        return self._tree

    def read_ahead(self) -> None:
        pass

    def top_seen_from(self, cwd: str) -> str:
        return self._top

    def instructions(self) -> str:
        return self._instructions

    def skills(self) -> Mapping[str, str]:
        return self._skills

    def last_reply(self) -> str:
        return ""

    def has_met(self, text: str) -> bool:
        return False

    def in_time(self) -> bool:
        return True

    def machine_pitfalls(self) -> Sequence[Pitfall]:
        return self._of_the_machine
