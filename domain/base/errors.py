"""The failures that a user can do something about."""

NOTHING_LEARNED = "Nothing has been learned here yet. Start with `singularity learn --history`."


class SingularityError(Exception):
    """A failure whose message is shown as it is: one or two lines that name the cause and the next step."""


class UsageError(SingularityError):
    """The command was asked for in a way that cannot work."""


class ErasedError(SingularityError):
    """What is asked for needs text that `forget` has erased."""


class LostError(ErasedError):
    """What is asked for needs text that was damaged on disk. Code that copes with erased text copes with this too."""
