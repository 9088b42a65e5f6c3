"""The tuned numbers for finding families, and for what history says of them."""

FEWEST_MEMBERS = 4  # files
FEWEST_TOPICS = 3  # folders, for the files in all of them to be one family
ONE_TOPIC = 0.8  # share of those files in one folder, at most; and of the folders' files that must be members
FEWEST_NAMES = 6  # identifiers; shorter lists share names by chance
FEWEST_FLAGS = 8  # options of a command line
LONG_TYPE = 10  # identifiers, for one more list in the same file to be enough
MOST_NAMES = 200  # identifiers; a longer list is data
FEWEST_LISTED = 3  # members in a list
LISTED = 0.35  # share of the members that a list must hold
OWN_FILE = 0.4  # share of the members that must have a second file, for it to be a step
USUAL_AFFIX = 0.7  # share of the names that have a word, for it to be no part of them
SAME_FAMILY = 0.6  # share of one set's names that another has
ONCE_EACH = 1.3  # entries for each member, in a list that is spread over several blocks
UNIFORM = 0.75  # share of a list's entries that differ only in their names, for it to hold no options
WELL_LISTED = 0.7  # share of the members in a list that makes them a family by itself
OWN_LIST = 0.9  # share of one topic's members in a list that makes them a family apart from the other topics
ALIKE = 0.2  # likeness that does so; half of it will do for files that come in pairs
USUAL_WORD = 0.6  # share of the members that have an identifier, for it to count towards their likeness
SHARED_WORD = 0.25  # share of the members that have a word, beyond that of other files
MOST_WORDS = 80  # of a family
COMMON_NAME = 60  # lists; a name that is in more says nothing of any

MOST_FAMILIES = 24  # of files, and as many of identifiers
MOST_UNPROVED = 8  # folders that are kept in case history shows them to be families
MOST_OWN_FILES = 5  # of a member
MOST_LISTINGS = 24  # of a family
MOST_IN_A_FILE = 3  # of its lists
MOST_FILES_SEARCHED = 30  # for a family's lists
COMMITS_BETWEEN_SURVEYS = 50  # at most, if none of them creates, moves or deletes a file
LARGEST_FILE = 1_000_000  # bytes
MOST_BYTES = 12_000_000  # that one survey reads
