"""Letters without their accents, as they stand in identifiers."""

import re

ACCENTS = "\u0300-\u036f"
_STROKED = str.maketrans("øØłŁđĐı", "oOlLdDi")  # letters whose mark Unicode does not take apart


def fold(text: str) -> str:
    """Remove accents, ligatures and full-width forms. Case is kept, because it splits identifiers."""
    if text.isascii():
        return text
    import unicodedata  # few tasks need it

    return unicodedata.normalize("NFC", re.sub(f"[{ACCENTS}]", "", unicodedata.normalize("NFKD", text))).translate(
        _STROKED
    )
