"""Finding the transcripts that agents keep, and reading them into the neutral form."""

from singularity.adapters.transcripts.finding import Found, discover, locate
from singularity.adapters.transcripts.reading import read

__all__ = ["Found", "discover", "locate", "read"]
