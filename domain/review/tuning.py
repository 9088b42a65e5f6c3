"""The tuned numbers by which a change is said to lack a file."""

MOST_FILES = 60  # of a change; a larger one is a sweep, and gets only its check
SURE = 0.8  # confidence from which a hook names an omission unasked

# A new member
MOST_NEW_FILES = 8  # files
FIRM_STEP = 0.85  # share of the additions that took a step

# What earlier changes came with
LATEST_CHANGES = 20  # changes
FEWEST_CHANGES = 5  # changes
MOST_OTHERS = 8  # files
NEAR = 12  # lines above and below an edit, within which an earlier one was at the same place
TELLING_LINE = 12  # characters; a shorter line stands in many places
ALWAYS = 0.9  # share of the changes

# A test
TESTED = 0.75  # share of the changes that edited any test
USUAL_TEST = 0.65  # share that edited the one which is named
FEWEST_NEW_LINES = 1  # that a change must gain, to need a test

# A generated file
REWRITTEN = 0.8  # share of the changes that rewrote it, for it to be stale now
FEWEST_REWRITES = 3  # changes

# A new entry, and a new name
AT_TIMES = 0.4  # share of the changes that edited a manual or a schema, for it to be searched for the entry
OFTEN = 0.75  # the same, for code
MOST_NEW_NAMES = 4  # of one file
NEIGHBOURS = 10  # names that are compared
FEWEST_NEIGHBOURS = 4  # names
MOST_MENTIONS = 200  # of one in another file
HAS_THE_NEIGHBOURS = 0.7  # share that the other file must have
BY_NEIGHBOURS = 0.8  # confidence
DECLARES_THE_OTHERS = 0.5  # share
UNDECLARED = 0.85  # confidence
