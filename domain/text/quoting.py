"""Quoting learned text as data: short, on one line, and with nothing in it that a terminal or a model obeys."""

ELLIPSIS = "…"

_QUOTES = str.maketrans('"“”„‟＂', "''''''")
_BRACKETS = str.maketrans("<>", "‹›")
_AFTER_A_TAGS_BRACKET = "/!?|_"  # or a letter
# Joiners make one emoji of two, and shape Persian and Indic words. Direction marks stand in Arabic and Hebrew text.
_BETWEEN_SIGNS = "\u200c\u200d\u200e\u200f"
_BLANK_LETTERS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"  # Python calls them printable
_KEYCAP = "\u20e3"
_FIRST_EMOJI = "\U0001f000"
_LAST_EMOJI = "\U0001faff"  # the newest are unassigned to an older Python
# The only emoji that are spelled with invisible tag characters.
_BLACK_FLAG = "\U0001f3f4"
_FLAGS_OF_REGIONS = ("gbeng", "gbsct", "gbwls")
_FIRST_TAG = 0xE0000


def plain(text: str, limit: int) -> str:
    """Return one line of at most `limit` characters, without escape codes, control characters or invisible ones."""
    if not (text.isascii() and text.isprintable()):
        text = _visible(uncoloured(text))
    text = " ".join(text.split())
    return text if len(text) <= limit else (text[: max(limit - 1, 0)].rstrip() + ELLIPSIS)[:limit]


def visible(line: str) -> str:
    """Return a line of code with its spaces and tabs, but without control characters or invisible ones."""
    if line.isascii() and line.replace("\t", " ").isprintable():
        return line
    return " ".join(_visible(uncoloured(line)).splitlines()).replace("\x1f", " ")


def inert(text: str, limit: int) -> str:
    """Return the plain text with no tag in it, which could open or end a block of the agent's context."""
    text = plain(text, limit)
    following = (part.lstrip()[:1] if part.lstrip().startswith("/") else part[:1] for part in text.split("<")[1:])
    has_a_tag = any(char.isalpha() or (char and char in _AFTER_A_TAGS_BRACKET) for char in following)
    return text.translate(_BRACKETS) if has_a_tag else text


def quoted(text: str, limit: int) -> str:
    """Return the inert text in quotation marks that it cannot close."""
    return '"' + inert(text, limit).translate(_QUOTES) + '"'


def as_code(text: str, limit: int) -> str:
    """Return the plain text between backticks that it cannot close. A shell reads `< /` as it does `</`."""
    text, fence = plain(text, limit).replace("</", "< /"), "`"
    while fence in text:
        fence += "`"
    return f"`{text}`" if fence == "`" else f"{fence} {text} {fence}"


def hides_text(text: str) -> bool:
    """Say whether one who reads the text as a line would miss any of it. A no-break space hides nothing."""
    return _visible(text) != text or any(char.isspace() and char < " " for char in text) or len(text.splitlines()) > 1


def uncoloured(text: str) -> str:
    """Return the text without a terminal's control sequences: those of colours and the cursor, titles and links."""
    first, *rest = text.split("\x1b")
    return first + "".join(map(_after_the_sequence, rest))


def _after_the_sequence(part: str) -> str:
    """Return what follows the sequence with which `part` begins. Its first character, ESC, has been split off."""
    if part.startswith("["):
        return part[1:].lstrip("0123456789;:?")[1:]
    if part.startswith("]"):  # it ends at BEL, or at the ESC \ that begins the next part
        return part.partition("\a")[2] if "\a" in part else "".join(part.partition("\n")[1:])
    return part[2:] if part.startswith("(") else part[1:]


def _visible(text: str) -> str:
    """Return the characters that can be seen, with the invisible ones that shape them."""
    first, *rest = text.split(_BLACK_FLAG)
    parts = [_without_the_unseen(first)]
    for part in rest:
        spellings = ("".join(chr(_FIRST_TAG + ord(char)) for char in f"{name}\x7f") for name in _FLAGS_OF_REGIONS)
        tags = next((spelling for spelling in spellings if part.startswith(spelling)), "")
        parts.append(_without_the_unseen(_BLACK_FLAG + part).replace(_BLACK_FLAG, _BLACK_FLAG + tags))
    return "".join(parts)


def _without_the_unseen(text: str) -> str:
    kept = [""]
    for at, char in enumerate(text):
        before, after = kept[-1], text[at + 1 : at + 2]
        if char in _BETWEEN_SIGNS:
            is_kept = not before.isascii() and before not in _BETWEEN_SIGNS
        elif _is_selector(char):
            is_kept = (not before.isascii() or after == _KEYCAP) and not (
                _is_selector(before) or before in _BETWEEN_SIGNS
            )
        else:
            is_kept = char not in _BLANK_LETTERS and (
                char.isprintable() or char.isspace() or _FIRST_EMOJI <= char <= _LAST_EMOJI
            )
        if is_kept:
            kept.append(char)
    return "".join(kept)


def _is_selector(char: str) -> bool:
    """Say whether it chooses a form of the character before it. A run of them can spell a message."""
    return "\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef"


def counted(number: int, noun: str) -> str:
    """Return the number with its noun, such as "1 record" or "2,000 records"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def one_of(items: list[str], last: str = "or") -> str:
    """Return the items as a sentence lists them, such as "a, b or c"."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if items[1:] else "".join(items)
