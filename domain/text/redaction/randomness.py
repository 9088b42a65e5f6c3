"""Telling what people write as names from what they, or a machine, make up as a secret.

Names are made of words. A secret mixes cases, digits and signs, and puts letters side by side that words do not.
Each such oddity scores, each ordinary letter takes a little off, and the worst stretch of a text is its score.
"""

import re

# The letters that follow each letter in 99% of the words of source code, from a to z.
_FOLLOWERS = (
    "abcdefgiklmnprstuvwxyz abcdeijlmoprsuy acdehiklmorstuy abcdegijlnorstuvy abcdefghijklmnopqrstuvwxy adefilorstuy "
    "aeghilmnorstu aeilmnorstuy abcdefgklmnoprstuvxz aeosu abdefginosuw abcdefilopstuvy abdeiklmopsuy "
    "abcdefghiklmnopstuvwy abcdefgijklmnoprstuvwxyz adeghilmoprstuy lu abcdefgiklmnoprstuvwy acdefhiklmnopqrstuvwy "
    "acdefhilmnoprstuwxy abcdefgilmnoprst aeio aehilnorsw aceimptxy abeilmnopstwy aeioyz"
)
_SHORT_WORDS = frozenset(
    """
    an as at be by db do go id if in io is it my no of ok on or re to ui up
    """.split()  # noqa: SIM905
)
_USUAL_PAIRS = frozenset(chr(ord("a") + at) + after for at, row in enumerate(_FOLLOWERS.split()) for after in row)

USUAL_PAIR = -0.6
UNUSUAL_PAIR = 1.8
SMALL_AFTER_DIGIT = 2.5  # Tr0ub
CAPITAL_AFTER_DIGIT = 1.5
DIGIT_AFTER_LETTER = 1.0
SHORT_HUMP = 1.5  # aBc: one or two letters, and a change of case
SIGN_IN_A_WORD = 2.5
OPERATOR = 1.0  # a*b, a+b
SEPARATOR = -1.5
WORD = -1.5
LONGEST_SHORT_HUMP = 2  # letters
SHORTEST_WORD = 4  # letters
LONGEST_ABBREVIATION = 7  # letters; by itself, one so short may be spelled in any way: fmt, xcrun

# Words that are spelled with digits, durations, and the escapes of strings, URLs and formats count as separators.
_PIECE = (
    r"(?P<known>(?i:e2e|k[38]s|i18n|l10n|a11y|o11y|p2p|b2b|utf8mb4|ipv[46]|base(?:32|64)|sha(?:256|384|512))"
    r"|(?i:utf(?:8|16)|uint(?:8|16|32|64))|4j\b|(?<=[a-z]{3})2(?=[a-z]{2})"
    r"|\b(?:\d{1,4}(?:ms|px|[dhmsxTZ]))++\d*+\b"
    r"|\\(?:x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|[a-zA-Z])|%[0-9A-F]{2}|%[A-Za-z](?![A-Za-z0-9]))"
    r"|(?P<letters>[A-Z]?[a-z]++|[A-Z]+(?![a-z]))|(?P<digits>[0-9]++)"
    r"|(?P<sign>(?<=[A-Za-z0-9])[!#$%&*+?@^~]{1,3}+(?=[A-Za-z0-9]))|(?s:.)"
)
HEXADECIMAL = (
    r"(?<![A-Za-z0-9])(?:[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}|(?:0x|U\+)[0-9a-fA-F]++"
    r"|g?[0-9a-f]{6,}+|[0-9A-F]{6,}+)(?![A-Za-z0-9])"
)
_HOST = r"(?<![\w.-])(?:[a-z0-9-]++\.){2,}+[a-z]{2,}+(?![\w-])"


def randomness(text: str) -> float:
    """Return the score of the text's least word-like stretch. Hosts and hexadecimal ids do not count."""
    text = re.sub(f"{_HOST}|{HEXADECIMAL}", "0", text)
    pieces = [(piece[0], piece.lastgroup or "") for piece in re.finditer(_PIECE, text)]
    kinds = ["", *(kind for _, kind in pieces), ""]
    worst = score = 0.0
    for at, (piece, kind) in enumerate(pieces):
        if kind == "letters":
            follows_a_word = kinds[at] == "letters" and len(pieces[at - 1][0]) >= SHORTEST_WORD
            weight = _weight_of_letters(piece, before=kinds[at], after=kinds[at + 2])
            score += min(weight, UNUSUAL_PAIR) if follows_a_word else weight  # createUserWithMcp
        elif kind == "digits":
            score += DIGIT_AFTER_LETTER if kinds[at] == "letters" else 0.0
        elif kind == "sign":
            score += OPERATOR if piece in "*+" else SIGN_IN_A_WORD
        else:
            score += SEPARATOR
        score = max(score, 0.0)
        worst = max(worst, score)
    return worst


def _weight_of_letters(letters: str, before: str, after: str) -> float:
    """Return the score of a run of letters, given the kinds of piece before and after it."""
    lowered = letters.lower()
    unusual = sum(lowered[at : at + 2] not in _USUAL_PAIRS for at in range(len(letters) - 1))
    weight = unusual * UNUSUAL_PAIR + (len(letters) - 1 - unusual) * USUAL_PAIR
    if len(letters) >= SHORTEST_WORD and not unusual:
        weight += WORD
    if before == "digits":
        return weight + (SMALL_AFTER_DIGIT if letters.islower() else CAPITAL_AFTER_DIGIT)
    if before == "letters":
        return weight + (SHORT_HUMP if len(letters) <= LONGEST_SHORT_HUMP and lowered not in _SHORT_WORDS else 0.0)
    is_abbreviation = len(letters) <= LONGEST_ABBREVIATION and before != "sign"
    return min(weight, 0.0 if after in ("", "known") else UNUSUAL_PAIR) if is_abbreviation else weight
