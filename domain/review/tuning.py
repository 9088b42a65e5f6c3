"""The tuned numbers by which a change is said to lack a file."""

MOST_FILES = 60  # of a change; a larger one is a sweep, and gets only its check
SURE = 0.8  # confidence from which a hook names an omission unasked

# A new member
MOST_NEW_FILES = 8  # files
LISTED_SIBLINGS = 0.5  # share of the files like the new one that a list must name, for the new one to belong there
FEWEST_DECLARED = 8  # earlier additions to a family without files, for a new name in it to be judged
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
REWRITTEN = 0.85  # share of the changes that rewrote it, for it to be stale now
FEWEST_REWRITES = 3  # changes

# A new entry, and a new name
AT_TIMES = 0.4  # share of the changes that edited a manual or a schema, for it to be searched for the entry
OFTEN = 0.75  # the same, for code
MOST_NEW_NAMES = 4  # of one file
NEIGHBOURS = 10  # names that are compared
FEWEST_NEIGHBOURS = 4  # names
STRINGS_COMPARED = 3  # of a list, all of which the other file must have on one line
MOST_MENTIONS = 200  # of one in another file
HAS_THE_NEIGHBOURS = 0.7  # share that the other file must have
BY_NEIGHBOURS = 0.8  # confidence
BY_ITS_NAME_ALONE = 0.6  # the same, for a file of the same name that seldom changes with this one
FEWEST_KNOWN = 2  # other names of the same owner that a file must use, for their home to be looked for
DECLARES_THE_OTHERS = 0.5  # share
UNDECLARED = 0.85  # confidence
MOST_IMPORTS = 12  # names that one file has begun to import
MOST_REMOVED_NAMES = 8  # of one file, whose users are looked for
MOST_USERS = 30  # files that are read for a use of a name or a module that is gone
MOST_USERS_OF_A_FIELD = 2  # files
BY_OWNER = 0.8  # confidence that a field which is read through the same name is the one that is gone
BY_IMPORT = 0.8  # confidence that a manifest lacks a package
BY_OLD_VALUE = 0.8  # confidence

# The tests of a change
FILES_TO_TEST = 12  # of its files
CHANGES_TO_A_FILE = 30  # the latest, whose tests count
TESTS_FADING = 0.95  # of a change's weight is left after each later change to the file
MOST_NAMES = 80  # identifiers at and around its edits
COMMON_NAME = 180  # files; an identifier in more points to no test
TEST_SIGNS = {  # the weight of each in a test's score
    "a step of its workflow": 2.0,
    "changed with them": 1.0,
    "changed with those lines": 0.5,
    "mentions its names": 1.0,
    "imports one": 0.2,
    "named after one": 0.3,
    "named after its folder": 0.15,
    "named in a comment": 0.15,
}
A_TEST_OF_IT = 0.08  # score
RUN_TOO = 0.5  # of the likeliest test's score, for another to be in the check
