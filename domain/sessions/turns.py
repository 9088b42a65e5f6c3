"""Finding the task of a turn, which is often not in the prompt."""

from msgspec.structs import replace

from singularity.domain.sessions.stretch import TaskSource, Turn
from singularity.domain.text.prompt_kinds import approves
from singularity.domain.text.prompts import OWN_TEXT
from singularity.domain.text.quoting import uncoloured
from singularity.domain.text.redaction import redact

LONGEST_TASK = 4_000
LONGEST_PROMPT = 200
LONGEST_PROPOSAL = 1_500  # the end of the reply, where the question is
REDACTION_MARGIN = 4_000  # a secret must not be cut in two before it is recognised


def begin(prompt: str, at: float, last_reply: str) -> Turn:
    typed = kept(prompt, LONGEST_TASK)
    if approves(prompt, last_reply):
        proposal = kept(last_reply[-LONGEST_TASK:], LONGEST_TASK)[-LONGEST_PROPOSAL:]
        return Turn(prompt=typed[:LONGEST_PROMPT], task=proposal, source="proposal", at=at)
    return Turn(prompt=typed[:LONGEST_PROMPT], task=typed, at=at)


def clarified(turn: Turn, source: TaskSource, text: str) -> Turn:
    """Return the turn with an approved plan or a fetched issue added to its task.

    A plan says the most, so it always counts. An issue only adds to a task that came from the prompt.
    """
    if source == "issue" and turn.source != "prompt":
        return turn
    lead = turn.task[: LONGEST_TASK // 2] if source == "issue" else turn.prompt
    return replace(turn, task=f"{lead}\n\n{kept(text, LONGEST_TASK)}".strip()[:LONGEST_TASK], source=source)


def kept(text: str, limit: int) -> str:
    """Return the text as it may be stored: redacted, without colours or hand-overs, and cut to `limit`."""
    return redact(without_hand_overs(uncoloured(text[: limit + REDACTION_MARGIN]))).strip()[:limit]


def without_hand_overs(text: str) -> str:
    """Return the text up to the first pasted or printed hand-over. The rest goes, as a hand-over's end is unmarked."""
    return f"\n{text}".partition(f"\n{OWN_TEXT}")[0][1:]
