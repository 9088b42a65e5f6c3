"""What a call costs, and whether one more may be made."""

from typing import NamedTuple

from singularity.domain.llm.port import Answer

# Set aside before a call, and replaced by its cost afterwards. It is meant to cover the longest prompt and answer.
RESERVED = 0.25
LONGEST_ANSWER = 8_000  # tokens
ROUNDING = 1e-9


class Caps(NamedTuple):
    """The most that may be spent in one round and in one day, in dollars."""

    round: float
    day: float


class ModelReply(NamedTuple):
    """How one call ended: with an answer, or with a failure."""

    answer: Answer | None = None
    failure: str = ""
    dollars: float | None = None  # unknown when the client was ended before it could say
    model: str = ""
    input_tokens: int = 0
    output_tokens: int = 0
    started: bool = True  # false if the client could not be run, so that nothing was asked


def refusal(caps: Caps, this_round: float, today: float) -> str:
    """Return why no further call may be made, or "". The sums include what is reserved for calls under way."""
    for spent, cap, name, key in (
        (today, caps.day, "today's", "model_dollars_per_day"),
        (this_round, caps.round, "this round's", "model_dollars_per_round"),
    ):
        if spent + RESERVED > cap + ROUNDING:
            return (
                f"Another model call could pass {name} cap of ${cap:.2f} (${spent:.2f} is spent, and a call reserves "
                f'${RESERVED:.2f}). The cap is "{key}" in config.json.'
            )
    return ""
