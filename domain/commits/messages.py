"""The task that a commit message states."""

import re

from singularity.domain.text.redaction import redact

LONGEST_SUBJECT = 200
LONGEST_BODY = 600

_MERGE = re.compile(r"Merge(?:d in| (?:pull request|branch|remote-tracking|tag|commit)\b| \S+ into )")
_NO_TITLE = re.compile(r"Conflicts|\* .*:(?: \(\d+ commits\))?$", re.MULTILINE)  # lists that git itself adds
_NUMBER = re.compile(r"\s*\([#!]\d+\)")
_CODE = re.compile(r"```.*?(?:```|\Z)|^(?: {4}|\t).*?$", re.DOTALL | re.MULTILINE)
_NO_PROSE = re.compile(r"^(?:[A-Z][A-Za-z]*(?:-[A-Za-z]+)+: |#[ \t]|See merge request|-{3,}).*$", re.MULTILINE)
_REVERT = re.compile(r"This reverts commit ([0-9a-f]{7,64})")


def task_of(message: str) -> tuple[str, str]:
    """Return the subject and body without code, trailers or secrets. A merge's task comes from its body, if any."""
    subject, _, body = message[:20_000].strip().partition("\n")
    body = _NO_PROSE.sub("", _CODE.sub("", body)).strip()
    if _MERGE.match(subject):
        subject, _, body = ("" if _NO_TITLE.match(body) else body).partition("\n")
    subject = " ".join(_NUMBER.sub("", subject).split())
    return redact(subject)[:LONGEST_SUBJECT], redact(" ".join(body.split()))[:LONGEST_BODY]


def reverted_by(message: str) -> str:
    return found[1] if (found := _REVERT.search(message)) else ""
