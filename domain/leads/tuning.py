"""The tuned numbers by which files are ranked for a task. After a change, run `tools/fit-priors`."""

# Earlier tasks
YOUNG = 50  # tasks; among fewer, even "fix" seems rare
MOST_TERMS = 60  # words of one earlier task
MOST_WORDS = 24  # words of a long task, the rarest
LATEST_USES = 80  # tasks that had a word, the latest
SIMILAR_TASKS = 15  # tasks that vote for their files
HALF_LIFE = 250  # tasks; a changed convention wins
SHORT_HALF_LIFE = 8  # tasks
OLD_VOTE = 0.05  # of a new task's vote: what is left of it however old the task is
VOTE_FOR_NONE = 0.05  # of an identical task's vote; it keeps a few barely similar tasks from seeming sure
LENGTH_PENALTY = 0.3  # an exponent, on how much longer an earlier task is than this one
COMMON_IN_CODE = 40  # files; a word in more points to none
LONGEST_FILE_NAME = 4  # words
NAMING_WORDS = 400  # words at the start of a task, in which file names are looked for

# The latest commits
LATEST_COMMITS = 16  # commits whose subjects are compared with the task
JUST_NOW = 6  # commits whose files count as just changed
UNDER_WAY = 4  # commits whose work a new session may go on with
FADING = 0.6  # of a file's recency is left after each commit
SLOW_FADING = 0.95  # of a subject's likeness is left after each commit
UNFINISHED_FADING = 0.5  # of a file's share of the work under way is left after each commit
FOCUSED = 4  # files; a larger commit says less about each
MOST_JUST_CHANGED = 10  # files

# Today's code
MOST_ENTRIES = 3000  # entries of the lexicon for one task: a word that is everywhere says little, and costs most
MOST_NAMES = 80  # identifiers of one task
COMMON_NAME = 60  # files; an identifier in more points to none
USUAL_LINES = 300  # lines of a file, against which the uses of a word are counted
MOST_QUOTES = 3  # quotes of one task
SUSPECTS = 4  # files that are read to find one quote

# A task's words within one file
MOST_MENTIONS = 150  # occurrences; a word that has more points to no part of the file
MOST_SEARCHES = 40  # words and runs of words of one task
SHORTEST_NAME = 3  # letters
LONGEST_NAME = 4  # words
SHALLOW = 4  # columns of indentation; a deeper block is a part of a function
LONGEST_BLOCK = 100  # lines

# Which files are weighed
CANDIDATES_BY_SIGNAL = 12  # files
CANDIDATES_FROM_CODE = 8  # files
FINALISTS = 14  # files that are weighed among the others
LEADERS = 3  # files whose companions are looked at
MOST_GIVEN = 12  # files that the agent knows of, whose companions are looked at too
COMPANIONS = 4  # files that each of those adds
BLENDED = 8  # files, the likeliest, that are weighed once more beside those whose code was read
STANDS_OUT = 0.3  # chance as a suspect, that is a clue by itself
MOST_LEADS = 5  # files

# How sure a lead is
FEWEST_RECORDS_FOR_LEADS = 3  # records; with fewer, history has no opinion
DOUBT = 0.3  # a chance, added to the leaders' total, so that unlikely leaders pull little
NEVER_SURE = 0.01  # the least chance that a file is not edited, when the last stage takes its odds
GOOD_FAITH = 5.0  # chance above even odds, summed over leads: some twenty that were as sure as they said
LEAST_TRUST = 0.5  # of a lead's chance above even odds is kept, however the subject's leads have fared

# Fitting to a subject
LEARNING_RATE = 0.03  # log odds that a weight moves, for a wholly wrong guess with a signal of 1
FORGETTING = 0.5 ** (1 / 200)  # of the tally of how leads fared is left after each task
OFTEN_ENOUGH = 0.53  # of the leads must be right: more often than wrong, with a little to spare
ENOUGH_PREDICTIONS = 30  # leads; with fewer, the default threshold applies

# A bug report
REPORT_PARTS = (2.5, 1.0, 0.4)  # weight of a word in the title, in the prose, and in code or output
PART_READ = 3000  # characters of each
ENTRIES_FOR_A_REPORT = 6000  # entries of the lexicon, for each kind of key
BY_LENGTH = 0.75  # from 0 to 1: how far BM25 holds its length against a text
SATURATION = 2.5  # occurrences at which a word counts half
CODE_IS_LONGER = 2.0  # times the lines of the tree's average file
SHORT_SUBJECT = 8  # words that are added to an earlier task's, so that a very short one is not like everything
FILES_READ = 5  # files
ROUGHLY = {  # weights that choose them
    "words": 2.0,
    "words in what it declares": 0.5,
    "identifiers": 0.5,
    "declares a name": 0.5,
    "like fixes": 1.0,
}
WORDS_SEARCHED = 16  # words that are looked for in them
USUAL_DEFINITION = 30  # lines
IN_THE_NAME = 2  # occurrences that a word in a definition's name adds
NAMED = 0.3  # of the best definition's score, for one that the report names
CITED = 1.0  # the same, for the one in which its innermost frame lies
WORDS_OF_A_MESSAGE = 4  # words in a row
REPORT_TEMPER = 0.65  # an exponent on a file's fitted odds, with which they held for the reports of docs/measuring.md

# After the agent's first look-ups
FILES_OPENED = 6  # the latest that it read or edited, whose companions are weighed
LATEST_WITH_A_FILE = 30  # tasks
NEEDED_NEXT = 0.5  # chance that a file needs, to be named
STATED_NEXT = 0.4  # chance that is stated for it: in replays, such guesses were right no more often, however sure
FILES_AFTER_A_LOOK = 2  # files
LONGEST_HIT = 600  # characters of a line that a search printed; a longer one is data
SHORTEST_PART = 5  # letters of a name, by which a search may mean the whole
NAMES_SOUGHT = 4  # names of one search that are looked up
DEFINITIONS_QUOTED = 2  # definitions; a search that hits more is a survey
BLOCKS_QUOTED = 3  # blocks of one file, around the hits of a search
MOST_LISTED = 40  # files that a search lists, among which a definition is looked for
MOST_HITS = 12  # lines of one file, around which the blocks are looked for
FEWEST_AROUND = 4  # lines of such a block; a shorter one adds little to the hit
LINES_AROUND = 60  # lines of such a block, at most
LINES_QUOTED = 120  # lines of one definition
MOST_USERS = 8  # files that are searched for where a constant gets its value
MOST_CALLERS = 20  # files that are searched for the calls of a function that was edited
BYTES_QUOTED = 4000  # bytes of code after one search
