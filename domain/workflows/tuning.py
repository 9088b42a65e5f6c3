"""The tuned numbers by which records teach workflows."""

# Templates
FEWEST_TARGETS = 3  # different names, for a path to count as a template
BRIEF_ASK = 300  # characters; a longer prompt is not searched for cues

# Grouping records by a core of files
FEWEST_CHANGES = 3  # alike changes that make a workflow
LATEST_OF_A_PAIR = 40  # records with a pair of files, which decide its core
IN_CORE = 0.7  # of the records with the pair have a file of its core
FOLLOWS = 0.65  # of a core's files, which a record must have
FITS = 0.34  # likeness, from 0 to 1, below which a record is mostly about something else
NEAR_COPY = 0.5  # Jaccard overlap at which two cores are one
LEAST_GAIN = 1.2  # summed likeness of records that a further core must add
MOST_CORES = 100  # cores
VARIANT_DEPTH = 2  # nested blocks by which variants are told apart
VARIANTS_COVER = 0.8  # of a group's changes must fall into its variants

# Which groups become workflows
LATEST_CHANGES = 24  # changes that a workflow's steps are counted over
MOST_WORKFLOWS = 48  # workflows
RECENT = 600  # records since its last use; of two alike workflows, one that is recent wins
CUED = 0.3  # of its tasks have a cue; otherwise leads serve them as well
LONG_HISTORY = 300  # records
RECURRING = 6  # changes with a cue, which a long history asks for
SAME_WORKFLOW = 0.5  # Jaccard overlap in evidence or in files, for inheriting an id
TYPICAL_WORD = 0.5  # of its tasks have the word
NAMED_BY_TASKS = 0.4  # of its tasks have the phrase; a rarer one would name it after one bug

# Steps and their places
REQUIRED = 0.75  # of the changes took a step that is required
OPTIONAL = 0.25  # of the changes took a step that is kept at all
STEP_HALF_LIFE = 8  # changes
NEW_CONVENTION = 0.85  # of the changes since its first use took a late step, which then counts from there
UNLIKELY = 0.05  # chance; an absence this improbable means that the convention has changed
USUAL_PLACE = 0.4  # of the changes to the file
TELLING = 0.85  # of the tasks with a condition's word took the step
COVERS = 0.6  # of the tasks that took the step had the word

# Cues
LONGEST_PHRASE = 4  # tokens
COMMON_ENOUGH = 0.12  # of a workflow's tasks have the phrase
PRECISE = 0.7  # of the workflow's files were then changed by the tasks with the phrase
MOSTLY_RIGHT = 0.6  # of its firings
DOUBT = 0.7  # misfires that are assumed, so that a few firings prove little
OLDER_CONVENTION = 0.85  # of a right firing, at least, for its own record: its files were those of its day
CUE_HALF_LIFE = 20  # firings
LATEST_FIRINGS = 60  # firings that a cue is judged on
WELL_TRIED = 100  # records; in a shorter history one word may only seem to be a cue
MOST_SELECTING = 6  # cues that select a workflow
MOST_NAMING = 3  # cues that only give it a name

# Edges: one workflow follows another
SAME_NAME_REACH = 30  # records, within which it takes up the same name
SOON = 2  # records, within which it follows under any name
OFTEN = 0.3  # of the first one's changes are followed
BEYOND_CHANCE = 3  # times as often as chance would have it

# Revising by guided runs
LATEST_RUNS = 12  # runs
FEWEST_RUNS = 2  # runs that agree; one is an accident
USUAL_IN_RUNS = 0.5  # of the runs, for a file to become a step

# Methods and their practices
LATEST_TASKS = 60  # tasks of a kind
FEWEST_FOR_A_KIND = 5  # tasks, where nobody has said that they are alike
TESTED = 0.6  # of a kind's tasks wrote a test; otherwise its word says too little about the work
SELDOM = 0.4  # of the tasks with a word wrote a test, at most, for the word to rule a method out
RENEWED = 0.25  # of a method's tasks must be new, before it is learned again
FEWEST_TASKS = 2  # tasks that share a practice
NOTABLE = 0.15  # of the tasks; what is rarer is not worth a line
FEWEST_WORDS_OF_A_SLIP = 3  # words of its error

# Families: the steps that the tree suggests
SURE_OF_THE_TREE = 0.92  # chance that a change goes to a list which holds every member
DOUBT_OF_A_GAP = 2  # power to which a list's share of the members is raised, to give that chance
TREE_WEIGHT = 2  # changes that the tree counts as, against history
FEW_CHANGES = 6  # changes; a file that only half of so few edited may have come with them by chance
NEARLY_ALL = 0.9  # of the members; a list that holds so many is a place, whatever history says
LONG_ENTRY = 4  # lines; a shorter entry says nothing of the member's options
EXTENDED_TOO = 0.85  # chance that an option reaches a member's other files and its long entries
EXTENDED_TEST = 0.8  # and its tests
TAKEN_BY_RUNS = 0.9  # least share of a step that every eval run took
SKIPPED_BY_RUNS = 0.28  # largest share of a step that every eval run passed without

# Families: which become workflows
MOST_MEMBERS_AT_ONCE = 2  # that one change adds or extends; with more it is a sweep
USUAL = 0.6  # share of the changes, for a step to count towards a family's standing
FEWEST_TO_EXTEND = 8  # members
ALIKE_ALONE = 0.25  # likeness, from 0 to 1, at which a new file is a workflow without any other place
FEWEST_ALONE = 5  # members of such a family
LARGE_FAMILY = 80  # members
MANY_PLACES = 4  # places
OFTEN_ADDED = 12  # recent changes
LATEST_ADDITIONS = 10  # to all families together, which tell where the project grows now
TRUST_IN_HISTORY = 0.6  # its share in a family's standing, once it is long
RUN_AS_CHANGES = 6  # changes that an eval run counts as: its task was chosen as typical of the work
LEAST_STANDING = 0.12  # from 0 to 1
MOST_OF_FAMILIES = 20  # workflows
