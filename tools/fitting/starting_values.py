"""What each weight is taken to be before any example. These are the only numbers in the weights that are judgement.

A signal that is not named here starts at 0, so a new one needs no line. The fewer examples a signal has, the nearer
to its start its weight stays. Values are log odds.
"""

SELDOM_NEEDED = -4.0  # a file that nothing speaks for: 1 in 50
UNCHANGED = 1.0  # the earlier stages' log odds are passed on as they are
A_SIGN = 1.0
A_STRONG_SIGN = 1.5
NAMED_OUTRIGHT = 3.5  # the task gives the file's path: with little else, even odds
CITED_OUTRIGHT = 6.0  # the task gives the line: its cell outweighs 400 others. No commit's subject has a stack frame

ALONE = {
    "bias": SELDOM_NEEDED,
    "written out": NAMED_OUTRIGHT,
    # The first examples are chosen by these, before anything has been fitted.
    "similar": A_SIGN,
    "all words": A_SIGN,
    "scope": A_SIGN,
    "words of the name": A_SIGN,
    "words of the code": A_SIGN,
    "just changed, for a like task": A_SIGN,
}
TOGETHER = ALONE | {
    # Only plans and later prompts come with files.
    "others are given": -A_SIGN,
    "companion of all given": A_SIGN,
    "namesake given": A_SIGN,
    "its test given": A_SIGN,
    "neighbour given": A_SIGN,
}
# The last stage weighs its own signals. Of the earlier stages' it weighs again only those that are named here.
IN_CODE = {
    "bias": 0.0,
    "so far": UNCHANGED,
    "written out": A_STRONG_SIGN,
    "has a quote, of the best": A_STRONG_SIGN,
    "its test given": A_STRONG_SIGN,
    "later task": -A_SIGN,
    "share of the best": 0.0,
    "words of the name": 0.0,
    "rare words of the name": 0.0,
    "words of the code": 0.0,
    "most words of the code": 0.0,
    "a test": 0.0,
    "a test, as asked": 0.0,
    "long task": 0.0,
    "just changed, in talk": 0.0,
}
# A subject's own weights are learned mostly from commits, which come with no files. So a prompt's are weighed again.
SPOKEN_IN_CODE = IN_CODE | {
    "plan": 0.0,
    "others are given": 0.0,
    "companion given": 0.0,
    "companion of all given": 0.0,
    "namesake given": 0.0,
    "neighbour given": 0.0,
}
NEXT_FILE = {
    "bias": SELDOM_NEEDED,
    "likely at the prompt": A_STRONG_SIGN,
    "changed with one": A_STRONG_SIGN,
    "opened with one": A_STRONG_SIGN,
    "nearly always changed with one": A_STRONG_SIGN,
    "nearly always opened with one": A_STRONG_SIGN,
    "its test": A_SIGN,
    "what it tests": A_SIGN,
    "declares a name": A_STRONG_SIGN,
}
LINES = {"cited": CITED_OUTRIGHT}

# A few words, as a new name. Few examples have a name of several words.
NAMES = {
    "a whole run of capitals": A_STRONG_SIGN,
    "part of a name": -A_STRONG_SIGN,
    "between article and noun": A_STRONG_SIGN,
    "a plain word": -A_STRONG_SIGN,
}
# A workflow, against none
WORKFLOWS = {
    "always": -2.0,
    "a cue": A_STRONG_SIGN,
    "all of them": -2 * A_STRONG_SIGN,
    "a removal or upkeep": -2 * A_STRONG_SIGN,
    "only a name": A_STRONG_SIGN,
}
# A file that a report may be about. Few examples have a traceback or a link.
SUSPECTS = {
    "always": SELDOM_NEEDED,
    "words": A_SIGN,
    "a definition": A_STRONG_SIGN,
    "like fixes": A_STRONG_SIGN,
    "a frame": A_SIGN,
    "innermost frame": A_STRONG_SIGN,
    "linked": A_STRONG_SIGN,
    "written out": A_STRONG_SIGN,
    "a message": A_STRONG_SIGN,
}
# The same file, by both rankings. Without examples, that of history stands.
BLEND = {"by history": 1.0}
