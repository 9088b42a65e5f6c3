"""Finding the transcripts that agents keep, and reading them into the neutral form."""

from singularity.adapters.transcripts.finding import (
    FoundTranscript,
    current_path,
    describe,
    discover,
    extent,
    locate,
    mentions,
)
from singularity.adapters.transcripts.reading import read

__all__ = ["FoundTranscript", "current_path", "describe", "discover", "extent", "locate", "mentions", "read"]
