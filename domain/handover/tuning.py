"""The tuned numbers by which a hand-over chooses its lines, and what it cuts first."""

# Scoring a file's lines. After a change here, run `tools/fit-priors`.
CELL = 5  # lines
BAND = 4  # cells
AROUND = 5  # bands on either side
ANY_EDIT = 0.03  # of the task's words: what an earlier edit counts for, whatever its task was
OLD_EDIT = 0.3  # of a new edit's weight
MOST_EDITS = 120  # earlier edits of one file, the weightiest
OWN_NAME = 0.3  # of a word's weight is left in a file that is named after it
FAINT_WORDS = 0.1  # of a rare word's weight; added to the best cell's, so that a file of faint matches has no peak
IMPORTS_END = 150  # lines

# Choosing ranges
TEMPER = 0.75  # an exponent on a cell's odds: signals that agree count as independent, so the peak is too sure
PRICE = 0.003  # the chance of the file, times a cell's share of its edits, that makes the cell worth reading
WORTH_A_LOOK = 0.008  # the same product, that a further range needs in all
LENGTHS = (2, 3, 4, 5)  # cells in a range
NEIGHBOURS = 6  # lines between two ranges that a reader would read through
PARAGRAPH = 3  # lines that a range grows by, to begin and end where the code does
RANGES_IN_A_STEP = 4  # ranges that its places in a file share
RANGES_IN_A_LEAD = 5  # ranges
RANGES_IN_LEADS = 15  # ranges that all leads share
LIKELY_FILE = 0.3  # a chance; a file that is less likely gets a single range
FIRM = 0.7  # of the changes to a file: a place that had fewer gives way to the task's own words
TINY_FILE = 25  # lines; it is shown whole
SMALL_BLOCK = 40  # lines; it is shown whole
LONG_LIST = 120  # lines; a list up to this is shown whole

# A text that grows at its top
AT_THE_TOP = 150  # lines
NEARLY_ALL = 0.8  # of the file's edits were there
FEWEST_TASKS = 3  # tasks that edited the file

# Workflows and methods
USUAL_EDGE = 0.5  # of a workflow's changes: another workflow that followed this often is mentioned
LIKELY = 0.5  # of a method's tasks must have used a file for it to be named; a rarer one's helpers still are
OPENING_WORDS = 4  # words of a title; further in, one that was found by itself seldom says what is asked
OBJECT_WORDS = 2  # words after a cue

# Plans
MOST_SHORT_NAMES = 12  # files whose paths are given
SHORTEST_MISTYPED = 10  # letters of a file's name that is recognised with one left out
SHORTEST_TOOL = 6  # letters of a word that may name a hidden file of settings

# Room for quotes
ROOM = 8_800  # bytes for the workflows' steps; the rest is for leads and notes
A_GUESS = 0.25  # a chance; a workflow that is no likelier gets none of the room
SURE = 0.6  # a chance; one that is as likely gets all of it
MAIN_FILE = 6.0  # shares of the room, for the example's main file
OTHER_FILE = 3.0  # shares, for another of its own files
AN_ENTRY = 1.0  # shares, for its entry in a list
A_TEST = 0.5  # shares, for its test
DATA = 0.3  # of an entry's share, for a long one in a file of settings
LONG_ENTRY = 12  # lines
MOST_USES = 4  # statements that name the example, in a file without a list; with more, the name is just a word
SHORT_FILE = 60  # lines; a member's file that is no longer is one place
CHANGELOG_TOP = 30  # lines
SHORT_ENTRY = 30  # lines; a member's entry that is shorter is one place

# A change to one member
LIKE_THE_TASK = 0.4  # of a precedent's other words must be in the task, rare ones counting more
OF_THE_TASK = 0.4  # of the other words in the task's first sentence must be in the precedent's
ALL_OF_THE_TASK = 0.25  # of the precedent's words will do, if the task has no others or quotes an old value
SAME_ADDITION = 0.6  # of each other's words, apart from the new names, for two tasks to add the same kind of thing
COMMON_WORD = 0.03  # of the records; a word that more have says nothing of what was done
FEW_RECORDS = 10  # records that any word may have
SHORTEST_NAME = 2  # characters of a member's name
MOST_TRIED = 12  # precedents
REACH = 3  # lines above an edit, within which its entry names the member
SAME_LINE = 0.5  # Jaccard overlap of two lines' words and signs, for one to be the other's counterpart
TELLING = 1.0  # summed rarity of the task's words, as a natural logarithm, that a line needs
NEAR_THE_BEST = 0.7  # of the best line's score, that another needs
SHORTEST_PREFIX = 3  # letters; "key" stands for "keyboard"
BY_THE_VALUE = 0.85  # the chance that a line is edited, if it holds the old value that the task quotes
BY_A_PRECEDENT = 0.8  # the same, if a precedent points to it
BY_THE_WORDS = 0.6  # the same, if only the task's words do
AN_ADDITION = 0.5  # the same, where a precedent added something that belongs to no member
FEW_LINES = 5  # lines with an old value; so few are all taken to be about one thing

# Routes
CLEAR = 0.6  # of the weight of a kind's words: a clear match has at least this
AHEAD = 1.25  # times the second best score, for the best to be clear

# Certainties, from 0 to 1. When a hand-over is too long, the least certain part is cut first.
A_NOTE = 0.9  # a habit, which is short
MODEL_CERTAINTY = 0.75  # a model's pick. A guess, as no replay calls a model: above words, below a good cue
A_PRACTICE = 0.5  # a method's practice
ITS_HUNKS = 0.3  # a precedent's hunks, which are cut before any place
AN_ASIDE = 0.1  # rare steps, and the workflows that follow
AN_EXCERPT = 0.3  # of its step's certainty, in a route: code is cut before any step is

# Leads for a bug report
FOR_A_REPORT = 0.2  # chance that the likeliest file needs
FOR_ANY_TEXT = 0.4  # chance that each file needs otherwise, and later in a session, where a long text is mostly talk
BESIDE_THE_FIRST = 0.3  # of its chance, that another file needs
A_THIRD = 0.25  # chance that a third file needs
MOST_SUSPECTS = 3  # files
QUOTED = 0.5  # chance from which a file's likeliest definition is quoted
DEFINITIONS = 8  # further ones of a file that is certain; fewer of one that is less likely
OUTLINE_LINES = 10  # of a longer definition, besides those
NEAR_THE_FIRST = 0.5  # of the first one's score, that another needs
LONG_DEFINITION = 50  # lines; of a longer one so many are given
A_LIKE_FIX = 3  # changes that a fix like the report counts as, and a test of the same name
ITS_TEST = 0.4  # share of a file's changes that a test of another name must have come with
LIKEST_FIXES = 5  # earlier changes, of which one to the file is named
