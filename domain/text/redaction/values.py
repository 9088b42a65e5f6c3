"""What a harmless value looks like. The less reason there is to suspect a place, the more it may hold."""

import re

from singularity.domain.text.redaction.names import NOTHING, says_what_it_holds, telling
from singularity.domain.text.redaction.randomness import HEXADECIMAL, LONGEST_ABBREVIATION, randomness

REDACTED = "[redacted]"

Span = tuple[int, int]  # where a secret begins and ends in a text

RANDOM = 5.0  # the randomness from which a word goes, wherever it stands
ODD = 3.6  # and from which it goes in a command
SHORTEST_RANDOM = 8  # characters
SHORTEST_KEY = 16  # hexadecimal digits
LONGEST_WORD = 20  # letters

_VARIABLE = (
    r"\$(?:env:)?(?:[A-Z_][A-Z_0-9]*+|[a-z_][a-z_]*+(?:[A-Z][a-z]{2,}+)*+|\d)|\$\{[\w.]++(?::?[-?])?\}|%[A-Z_]++%"
)
_PLACEHOLDER = (
    r"\$\([a-z][\w-]*+(?:\s.*|\))?|[$#]?\{\{(?:\s.*|[\w.]++\}\})?|[$#]?\{[\w.]*+\}|<[A-Za-z_ -]++>?|%(?:\(\w+\))?[dsv]"
    r"|\[(?i:redacted)\]|[\W_]{0,3}|[*xX.•]++"
)
_SWITCH = r"(?i:true|false|yes|no|on|off|enabled|disabled|null|none|nil|undefined|empty|\d{1,3})"
_FILE = (
    r"(?:(?:\.{1,2}|~|\$\w++|\$\{\w++\})?/|[A-Z]:\\)[\w.-]++(?:[/\\][\w.-]++)*+/?|[\w./-]+\.(?:pem|key|json|txt|crt)"
)
# A word with a number after it, as people make up passwords: hunter2, Summer-2024. Short ones are versions: py311.
_WORD_AND_NUMBER = (
    r"(?!(?i:test|python|node|ubuntu|postgres|mysql|sqlite|oauth|issue|release|version))"
    r"(?:[A-Za-z]{5,}+|[A-Z][a-z]{3,}+[-_.])\d++|\d++[A-Za-z]{5,}+"
)
_PHRASE = r"[A-Za-z]++\d?(?:-[A-Za-z]++\d?){3,}+"  # correct-horse-battery-staple
_TYPE = r"&?(?i:str|string|text|bool|boolean|int|number|bytes|any|unknown|object|char|new|await|yield|self|this)"
_SCHEME = r"(?i:hex|ascii|latin-?1|utf-?8|base64(?:url)?|md5|sha-?(?:1|256|384|512)|[ehpr]s(?:256|384|512)|eddsa|pkcs8)"
_ONLY_IN_CODE = (
    r"""^[(\[{]|^&?(?:self|this)\.|::|->|[(\[{](?:["'$&]|\)|$)|\([a-z_][\w.]*+(?:[,(=]|\)++[;,]?$|$)"""  # calls
    rf"|[\[<](?:{_TYPE})\b|\.\w*?(?i:password|passwd|secret|token|key)[a-zA-Z_]*+\W*+$"  # Option<String>, args.password
)
_MODIFIER = r"(?:c(?:on)?tro?l|c(?:om)?m(?:an)?d|alt|opt(?:ion)?|shift|meta|super|win|mod)"
_KEY_COMBINATION = rf"(?i)(?:{_MODIFIER}(?:or{_MODIFIER})?[+-])++(?:f\d\d?|[a-z]*+|\\?.)"  # CtrlOrCmd+Shift+F5
_SIGN = r"[!#$%&*+?@^~]"
_WITH_A_SIGN = rf"(?!(?:{_VARIABLE})$)[!#$%&*+?@^]++\w++{_SIGN}*+|\w++(?:[!#%&?^]++[\w.]*+|[$@*+]++\d*+)"


def stands_for_one(value: str) -> bool:
    """Return whether the value only stands for a secret: a variable, a placeholder, a file, a switch or our marker."""
    if re.fullmatch(r"\$[a-z][A-Za-z]{5,}+", value):  # $password is a variable, and $wordfish is not
        return telling(value) != NOTHING
    if re.fullmatch(f"(?:{_VARIABLE})++|{_PLACEHOLDER}|{_SWITCH}|{_FILE}", value):
        return randomness(value) < RANDOM and not is_word_and_number(value.strip("<>{}%"))
    return False


def is_code(value: str) -> bool:
    """Return whether an unquoted value is an expression: a call, an attribute, a type or a bracket that opens."""
    start = re.match(
        r"[!&*@$]?[A-Za-z_][\w-]*+(?:[(\[<{]|!\(|(?:\??\.|->|::)[A-Za-z_])|[(\[{]++(?:[\"']|[a-z_]*+\W*+$)", value
    )
    return re.fullmatch(_TYPE, value) is not None or (start is not None and randomness(value) < ODD)


def is_surely_code(value: str) -> bool:
    """Return whether an unquoted value is an expression that nobody would choose as a password.

    A dot or a bracket is not enough: `walnut.tree` and `Fir[2024]x` could be either.
    """
    return is_code(value) and (re.search(_ONLY_IN_CODE, value) is not None or re.fullmatch(_TYPE, value) is not None)


def is_random(word: str) -> bool:
    """Return whether the word looks made up, so that it goes even where nothing announces a secret."""
    return len(word) >= SHORTEST_RANDOM and randomness(word) >= RANDOM and not is_file(word)


def is_ordinary(word: str) -> bool:
    """Return whether an argument is made of words, numbers and short ids, as paths, filters and packages are."""
    word = re.sub(_VARIABLE, lambda found: "v" if randomness(found[0]) < ODD else found[0], word.replace(REDACTED, ""))
    if is_file(word) or re.fullmatch(_KEY_COMBINATION, word):
        return True
    is_odd = len(word) > LONGEST_ABBREVIATION and randomness(word) >= ODD
    return not is_odd and not any(map(_is_shaped_like_a_password, word.split()))


def is_plain(value: str) -> bool:
    """Return whether a variable's value is a number, a path, a host or a plain short word."""
    value = re.sub(r"^\^(.*)\$$", r"\1", value)  # a pattern
    is_phrase = re.fullmatch(rf"{_PHRASE}|[A-Za-z]{{{LONGEST_WORD + 1},}}+", value) is not None
    has_sign = re.fullmatch(_WITH_A_SIGN, value) is not None
    is_made_up = is_phrase or has_sign or is_word_and_number(value) or (value.isalnum() and randomness(value) >= ODD)
    return is_ordinary(value) and not (is_made_up or holds_a_key(value))


def is_plain_under(name: str, value: str) -> bool:
    """Return whether the value is plain, or is made of words and numbers under a name such as `DB_HOST`."""
    is_a_name = re.fullmatch(r"[\w.-]++", value) is not None and is_ordinary(value) and not holds_a_key(value)
    return (is_a_name and says_what_it_holds(name)) or is_plain(value)


def is_file(word: str) -> bool:
    """Return whether the word names a file in a folder, or lines of a file. Such names may be as odd as they like."""
    in_a_folder = r"(?:[\w.@~-]*+[/\\])++[\w.-]{1,200}\.[a-z]{1,5}(?:(?::|#L?)\d++-L?\d++|#L\d++)?[:\d).,]*+"
    return re.fullmatch(rf"\(?(?:{in_a_folder}|[\w-]++\.[a-z]{{1,5}}:\d.*)", word) is not None


def is_a_term(value: str) -> bool:
    """Return whether the value names a type, an encoding or an algorithm, as code that handles secrets must."""
    return re.fullmatch(f"{_TYPE}|{_SCHEME}", value) is not None


def holds_a_key(word: str) -> bool:
    """Return whether the word has a long run of digits or hexadecimal in it, which is not part of a path."""
    if re.match(r"\.{0,2}/|~/", word) or re.search(r"\.[a-z]{1,5}$", word):
        return False
    return any(len(found) >= SHORTEST_KEY for found in re.findall(HEXADECIMAL, word))


def is_word_and_number(value: str) -> bool:
    """Return whether the value is a word with a number, as people make up passwords: `hunter2`."""
    return re.fullmatch(_WORD_AND_NUMBER, value) is not None


def _is_shaped_like_a_password(word: str) -> bool:
    """Return whether the word mixes what password rules ask for, or has many signs and hardly a word between them."""
    if len(word) < SHORTEST_RANDOM:
        return False
    inner = word.removeprefix("^").removesuffix("$")
    if re.fullmatch(rf"(?:\w|{_SIGN})++", inner) and not re.fullmatch(r"HEAD[~^\d]++|\w++\*|\*\w++\*?", inner):
        return all(re.search(each, inner) for each in ("[A-Z]", "[a-z]", "[0-9]", _SIGN))
    rest = re.sub(rf"{HEXADECIMAL}|%\w{{1,2}}|\\[a-zA-Z|]|HEAD|\w-\w", " ", word)
    in_words = sum(map(len, re.findall(r"[A-Z]?[a-z]{3,}+|[A-Z]{4,}+", rest)))
    signs = set(re.findall(r"[^\w\s./:,=-]", rest))
    return len(signs) > 1 and bool(re.search("[A-Za-z]", rest)) and 2 * in_words < len(re.findall(r"\w", rest))
