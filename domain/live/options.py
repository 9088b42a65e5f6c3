"""How the user wants hand-overs made. Every hook imports this: keep it light."""

SELECTORS = ("cues", "words", "model")
SELECTOR_VARIABLE = "SINGULARITY_SELECTOR"

# Seconds for one call of a model. All of a hook's calls must end within the time-out in the agent's settings.
PICK_SECONDS = 20
DRAFT_SECONDS = 55  # for a pick too, which then comes first


class Options:
    __slots__ = ("by", "draft", "parts")

    def __init__(self, by: str = "cues", parts: int = 1, draft: bool = False) -> None:
        """Whatever else a selector says, the cues pick."""
        self.by = by if by in SELECTORS else "cues"
        self.parts, self.draft = parts, draft

    @property
    def calls(self) -> int:
        """The most that a model is asked for one task."""
        return (self.by == "model") + self.draft

    @property
    def seconds_a_call(self) -> int:
        return DRAFT_SECONDS if self.draft else PICK_SECONDS

    @property
    def picker(self) -> str:
        """What picks when no model does."""
        return "words" if self.by == "words" else "cues"
