"""Trying a phrase that a model wrote, as induced cues are tried."""

from collections.abc import Sequence

from singularity.domain.gate.policies import FEWEST_USES
from singularity.domain.llm.claims import LONGEST_NAME, PLAIN
from singularity.domain.llm.refusing import require
from singularity.domain.memory.workflow import Cue, Workflow
from singularity.domain.picking.phrases import BREAK, NAME, NAME_BLANK, Tokens
from singularity.domain.text.spelling import BLANK, blank
from singularity.domain.text.words import STOP_WORDS
from singularity.domain.workflows.cues import CueFinder
from singularity.domain.workflows.labels import file_label
from singularity.domain.workflows.steps import core_of
from singularity.domain.workflows.tuning import LATEST_CHANGES


class CueTrier(CueFinder):
    def tried(self, wording: str, workflow: Workflow, members: Sequence[int]) -> Cue:
        """Verify a model's phrase and return it as a cue. `members` are the workflow's records, as sample positions."""
        phrase, written = phrase_of(wording, workflow)
        is_plain = len(wording) <= LONGEST_NAME and PLAIN.fullmatch(BLANK.sub("x", wording.strip()))
        require(is_plain and BREAK not in phrase and phrase.count(NAME_BLANK) <= 1, "it is no short, plain phrase")
        require(set(written.split()) - STOP_WORDS - {NAME_BLANK}, "it has no telling word")
        labels = {each.label for each in workflow.blanks}
        require(labels.issuperset(label for label, _ in BLANK.findall(phrase)), "the workflow has no such blank")
        require(core_of(workflow.steps), "the workflow has no required step to try it by")
        trial = self.trial(members, LATEST_CHANGES, core_of(workflow.steps), workflow.blanks)
        fired = [n for n, at in enumerate(members) if at in trial.tasks and self._tokens(at, trial).match(phrase)]
        require(len(fired) >= FEWEST_USES, "fewer than two of the workflow's tasks have it")
        cue = self._cue(phrase, written, fired, trial)
        require(cue.selects, "it does not tell the workflow's tasks from others")
        return cue


def phrase_of(wording: str, workflow: Workflow) -> tuple[str, str]:
    """Return the phrase as stems and as words. Any blank but the name means the workflow's one blank for a file."""
    target = file_label(workflow)
    stems: list[str] = []
    words: list[str] = []
    for word in wording.lower().split():
        if found := BLANK.fullmatch(word):
            marker = NAME_BLANK if found[1] == NAME else blank(target or found[1])
            tokens = Tokens([marker], [marker])
        else:
            tokens = Tokens.of(word)
        stems += tokens.stems
        words += tokens.written
    return " ".join(stems), " ".join(words)
