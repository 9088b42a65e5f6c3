"""The tuned numbers by which a task's words pick a workflow. A weight is in log odds."""

# Which workflows are given
PICKED = 0.33  # chance that a workflow needs
BESIDE_A_CUE = 0.02  # chance by the other signs, below which even a phrase does not pick it
ASKED_OUTRIGHT = 0.6  # chance of a workflow that the signs passed over, and whose noun the task asks for
FIRM_BY_ITS_NOUN = 0.4  # standing, from 0 to 1, that its family needs for that
GROWN = 3  # changes that it needs besides, if its members have no files
SUREST = 0.95  # chance; no task's words prove more
RIVALS = 4  # of the likeliest workflows, whose files count for each other
RIVAL_HELPS = 0.8  # share of a rival's chance, if it has the same files
FIXED_THERE = 0.9  # chance that a task about a member edits its own file
OWN_FILE = 0.5  # share of the changes, for a step's file to describe a member

# Which steps and leads are given
LIKELY_STEP = 0.4  # chance; an optional step that is less likely is named, without lines
USUAL_STEP = 0.55  # share of the additions; if the workflow is right at all, the agent needs this step's lines
CONDITION_MET = 0.8  # chance of an optional step whose condition the task meets
SURE = 0.7  # chance that a lead needs beside a workflow, which says nearly all there is to say
BESIDE_A_PLAN = 0.35  # chance that it needs beside a plan, where it is a file that the plan forgot
FOR_A_PROMPT = 0.4  # chance that it needs for a prompt, at least
MOST_FOR_A_PROMPT = 0.5  # and at most
FEWEST_RECORDS_FOR_LEADS = 3  # records
NOT_RULED_OUT = 0.3  # chance by history, for a file that only a member's name points to

# The name of something new
NAME_SIGNS = {
    "absent": 1.6,
    "rare": 0.8,
    "common": -1.5,
    "everyday": -2.2,
    "a letter": -2.5,
    "in use": -1.5,
    "foreign": -3.0,
    "a field": 1.0,
    "in messages": -0.5,
    "identifier": 0.7,
    "several words": 0.6,
    "capital": 0.8,
    "variable": -2.0,
    "quoted": 0.3,
    "in code": -1.0,
    "repeated": 0.5,
    "called": 3.0,
    "early": 1.0,
    "at the noun": 1.8,
    "qualified": 2.0,
    "at a kind": 1.0,
    "after a verb": 0.7,
}
A_NAME = 2.0  # score
SURELY_A_NAME = 4.0  # score
RARE_IN_THE_TREE = 3  # files
COMMON_IN_THE_TREE = 0.15  # of the files

# A member that the task speaks of
PLAINLY_NAMED = 0.8  # strength, from 0 to 1
HARDLY_NAMED = 0.25  # strength of a name that is also a plain word
DESCRIBED = 1.2  # strength for each share by which its files are more like the task than the next member's

# Adding a member, and extending one
ADDING = {
    "always": -5.1,
    "standing": 0.6,
    "its words": 2.6,
    "adds": 0.1,
    "wishes": 1.8,
    "copies": 0.6,
    "repairs": -1.2,
    "alters": -2.8,
    "an option": 1.0,
    "a new one": 3.1,
    "the noun": 1.3,
    "the known one": -0.3,
    "a new name": 0.4,
    "asks for it": 0.8,
    "only a name": 2.5,
    "a cue": 1.7,
    "a model": 2.7,
    "a subject": -1.0,
    "like the members": 1.8,
    "no files": 1.4,
    "its share of additions": 1.1,
    "a subject elsewhere": -1.7,
    "a file": -2.3,
    "its kind": 2.7,
    "a described one": -1.0,
    "an option of it": 1.9,
    "a subject line": 1.4,
}
EXTENDING = {
    "always": -6.2,
    "standing": 1.1,
    "its words": 0.4,
    "adds": 0.7,
    "wishes": 0.9,
    "copies": -0.1,
    "repairs": -0.9,
    "alters": -3.1,
    "an option": 1.8,
    "a file": -0.5,
    "its kind": 2.2,
    "a subject": 3.4,
    "a described one": 1.3,
    "a subject line": 1.0,
    "a model": 2.1,
    "a new one": -2.5,
    "a new name": -1.0,
    "an identifier": 0.3,
    "a new identifier": 1.7,
}
FIRM = 0.3  # standing, from 0 to 1, of a family whose members' names count against adding to any other
TREE_AS_CHANGES = 3  # what a family of full standing counts as, where nothing was added to it
LEAST_GROWTH = 0.05  # changes
SHARED_WORDS = 3  # of a family's words in the task, which count half

# Files that are like the task, by BM25
MOST_ENTRIES = 6000  # of the lexicon, that are read for one task
BY_LENGTH = 0.75  # from 0 to 1
SATURATION = 1.2  # occurrences
LIKEST_FILES = 60  # files

# The example
EXAMPLE_NAMED = 1.5  # weight of being named, against a likeness from 0 to 1
EXAMPLE_LONG = 0.35  # weight of each e-fold by which its file is longer than a short one
EXAMPLE_RECENT = 0.3  # weight of being the newest member
EXAMPLE_WHOLE = 2.0  # weight of standing in all the files to edit
EXAMPLES_TRIED = 8  # of the newest members
SHORT_FILE = 100  # lines
