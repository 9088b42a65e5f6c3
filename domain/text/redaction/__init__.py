"""Taking secrets out of text before it is stored, shown or sent.

A list of bad shapes is never complete, so each kind of text keeps only what looks harmless in its place.
This runs in hooks, and takes time in proportion to the text's length.
"""

from singularity.domain.text.redaction.commands import redact_command
from singularity.domain.text.redaction.text import holds_a_secret, quotable, redact, redact_line, redact_path
from singularity.domain.text.redaction.values import REDACTED

__all__ = ["REDACTED", "holds_a_secret", "quotable", "redact", "redact_command", "redact_line", "redact_path"]
