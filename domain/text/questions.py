"""Whether an agent's last words to the user wait for an answer."""

OTHER_MARKS = ("\N{FULLWIDTH QUESTION MARK}", "\N{ARABIC QUESTION MARK}")  # no space need follow these
AFTER_A_MARK = "*_)\"'"  # emphasis, brackets and quotation marks that close with the sentence
REQUESTS = (
    *(f"{asking} {what}" for asking in ("let me know", "tell me") for what in ("wh", "how")),
    *(f"please {verb}" for verb in ("confirm", "choose", "pick", "clarify", "advise", "decide", "approve", "provide")),
    *(f"{waiting} your" for waiting in ("waiting for", "waiting on", "awaiting", "i need", "i'll need")),
    *("before i continue", "before i proceed", "before i go on"),
)


def asks_the_user(reply: str) -> bool:
    """Return whether the reply has a question or asks for a decision. A mark in code or in an address is none."""
    prose = " ".join(" ".join(reply.split("```")[::2]).split("`")[::2]).lower()
    has_a_question = any(word.rstrip(AFTER_A_MARK).endswith("?") for word in prose.split())
    return has_a_question or any(sign in prose for sign in (*OTHER_MARKS, *REQUESTS))
