"""The tuned numbers by which a task's words pick a workflow. After a change, run `tools/fit-priors`."""

# Which workflows are given
PICKED = 0.2  # chance that a workflow needs
PICKED_FOR_A_NEW_NAME = 0.1  # the same, if the task wishes for something by a name that the tree lacks
SPELLED_AS_A_FLAG = 0.85  # chance of the workflow for options, if the task asks for a `--name` that is new
BESIDE_A_CUE = 0.02  # chance by the other signs, below which even a phrase does not pick it
ASKED_OUTRIGHT = 0.6  # chance of a workflow that the signs passed over, and whose noun the task asks for
FIRM_BY_ITS_NOUN = 0.4  # standing, from 0 to 1, that its family needs for that
GROWN = 3  # changes that it needs besides, if its members have no files
SUREST = 0.95  # chance; no task's words prove more
RIVALS = 4  # of the likeliest workflows, whose files count for each other
RIVAL_HELPS = 0.8  # share of a rival's chance, if it has the same files
OWN_FILE = 0.5  # share of the changes, for a step's file to describe a member

# Which steps and leads are given
LIKELY_STEP = 0.4  # chance; an optional step that is less likely is named, without lines
USUAL_STEP = 0.55  # share of the additions; if the workflow is right at all, the agent needs this step's lines
FULL_LIST = 0.85  # share of the members
LISTED_AT_TIMES = 0.3  # share of the additions that will do instead, for such a list
CONDITION_MET = 0.8  # chance of an optional step whose condition the task meets
SURE = 0.7  # chance that a lead needs beside a workflow, which says nearly all there is to say
BESIDE_A_PLAN = 0.4  # chance that it needs beside a plan, where it is a file that the plan forgot
FOR_A_PROMPT = 0.4  # chance that it needs for a prompt, at least
MOST_FOR_A_PROMPT = 0.5  # and at most
POOR_GUIDE = 0.45  # a subject's own threshold, from which its leads have often been wrong
BY_CODE_TOO = 0.35  # chance that the likeliest file needs, if the code was read too, and history is no poor guide
WITHOUT_CODE = 0.55  # chance that a test or a document needs, where no file of code is likely

# The name of something new
A_NAME = -0.6  # log odds
SURELY_A_NAME = 1.5  # log odds
WORDS_FOR_NAMES = 80  # words at the start of a task
LONGEST_NEW_NAME = 3  # words
NAMES_TRIED = 6  # the likeliest, for each family
RARE_IN_THE_TREE = 3  # files
COMMON_IN_THE_TREE = 0.15  # of the files

# A member that the task speaks of
PLAINLY_NAMED = 0.8  # strength, from 0 to 1
HARDLY_NAMED = 0.25  # strength of a name that is also a plain word
LATELY = 150  # records, which tell which of a member's files tasks go to
DESCRIBED = 1.2  # strength for each share by which its files are more like the task than the next member's

# What a task asks for
WORDS_FOR_INTENT = 60  # words at the start of a task
USUAL_TASK = 16  # words; in a longer task each counts less
ASKS_FOR_NOTHING = 0.0  # log odds of asking for anything new, below which no member is extended
SUREST_INTENT = 5.0  # log odds, either way

# Adding a member, and extending one
FIRM = 0.3  # standing, from 0 to 1, of a family whose members' names count against adding to any other
TREE_AS_CHANGES = 3  # what a family of full standing counts as, where nothing was added to it
BUSY = 20  # recent additions, of a family that grows often
ENOUGH_RECORDS = 200  # for history alone to say how often each family grows
LEAST_GROWTH = 0.05  # changes
LONG_NOUN = 5  # letters; other languages may give it an ending
SHARED_WORDS = 3  # of a family's words in the task, which count half

# Files that are like the task, by BM25
MOST_ENTRIES = 6000  # of the lexicon, that are read for one task
BY_LENGTH = 0.75  # from 0 to 1
SATURATION = 1.2  # occurrences
LIKEST_FILES = 60  # files
FILES_IN_THE_LEAD = 5  # files

# The example
EXAMPLE_NAMED = 1.5  # weight of being named, against a likeness from 0 to 1
EXAMPLE_TOPIC = 0.8  # weight of lying in a folder that the task names
EXAMPLE_LONG = 0.35  # weight of each e-fold by which its file is longer than a short one
EXAMPLE_RECENT = 0.3  # weight of being the newest member
EXAMPLE_WHOLE = 2.0  # weight of standing in all the files to edit
EXAMPLE_A_WORD = 0.6  # of that weight, for a name that is an everyday word
EXAMPLE_FORM = 1.5  # weight of having an identifier of the form that the task asks for
EXAMPLES_TRIED = 8  # of the newest members
SHORT_FILE = 100  # lines
