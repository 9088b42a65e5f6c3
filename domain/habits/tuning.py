"""The tuned numbers by which sessions and commits teach habits."""

# Pitfalls
PITFALL_WINDOW = 100  # sessions; a failure before these no longer counts
PITFALL_FADES_AFTER = 5  # sessions in a row in which its trigger came up without the failure
COMMON_PITFALL_SHARE = 0.1  # of the window's sessions
IN_USE_WINDOW = 30  # sessions; a command that none of these ran, rightly or wrongly, is not warned of in advance
ERROR_SHARE = 0.1  # of a pitfall's failures; a rarer error was another failure that came at the same time
SHORTEST_ERROR = 10  # characters; a shorter text would turn up in other failures
TRAP_WINDOW = 300  # sessions; a shell changes less often than a repository
FEWEST_TRAP_SESSIONS = 2  # sessions that ran into a trap of the shell
TURNED_DOWN_SHARE = 0.75  # of the sessions that made a mistake got its complaint
COMMON_TRAP_SHARE = 0.03  # of those sessions; lower than for a command, since any call may run into it

# Cures
FEWEST_CURE_SESSIONS = 2  # sessions in which the failure ended with an edit of the overlooked file
CURED_SHARE = 0.7  # of all the failures that read alike; if fewer ended there, the text does not tell the place
SHORTEST_SIGN = 20  # characters that two errors must share

# Lint rules
FEWEST_RULE_SESSIONS = 2  # sessions that broke the rule
LEAST_RULE_SHARE = 0.03  # of the sessions that edited this kind of file
RULE_FADES_AFTER = 60  # sessions that edited this kind of file without breaking the rule
RULE_HALF_LIFE = 100  # sessions that edited this kind of file

# How work is finished
FINISH_WINDOW = 40  # stretches of a kind, the latest, so that a changed convention wins
ASKED_WINDOW = 200  # stretches, the latest, in which the user's requests for a formatter or a linter count
FEWEST_FINISH_SESSIONS = 2  # sessions in which a command passed
FINISHED_SHARE = 0.35  # of a kind's stretches: if fewer ran anything, work on it has no usual finish
USUAL_PURPOSE_SHARE = 0.4  # of the stretches that ran anything: a purpose served this often is part of the finish
FORMAT_SHARE = 0.2  # of the same; a formatter is often run only once it has complained, and running it first saves that
SECOND_SHARE = 0.6  # of the same; a second command for one purpose is then a step of its own, not another spelling
KEPT_SHARE = 0.9  # of a kind's stretches; a step that is run less often counts as skipped
FEWEST_UNAIDED_SESSIONS = 8  # sessions; fewer do not show that any agent finds a finish by itself
UNAIDED_SHARE = 2 / 3  # of those sessions ran each of its steps
COSTLY_FINISH_SHARE = 0.1  # of a kind's sessions failed or searched on the way to its finish

# A workflow's check
CHECK_WINDOW = 20  # changes whose tests passed, the latest
SHORTEST_VALUE = 2  # characters; a shorter name is not replaced by its blank

# Routines
ROUTINE_WINDOW = 60  # turns that ran one step, the latest
FEWEST_ROUTINE_SESSIONS = 2  # sessions that had a step, a value, a cue or a wrong turn
STEP_SHARE = 0.5  # of a routine's sessions: a command that goes with it this often is one of its steps
COMMON_STEP_SHARE = 0.75  # of its turns, for a command that any agent knows
CONSTANT_SHARE = 0.7  # of a step's runs: a value that they have this often is kept, and any other is a blank
LOSING_SHARE = 0.25  # of its sessions failed, searched or had to be told first; with fewer it is not worth saying
CUE_SHARE = 0.1  # of its sessions asked with a cue; among many words, a rarer one agrees by chance
FOLLOWED_SHARE = 0.75  # of the turns with a cue, a first command or a wrong turn went on to the routine
AFTER_EDITS_SHARE = 2 / 3  # of the sessions that edited a folder went on to the routine
ROUTINE_ENDS_AFTER = 3  # turns in a row that edited its folder, in sessions that did not run it
FEWEST_RELEASES = 3  # commits
RELEASE_WINDOW = 8  # releases, the latest

# Sayings
FEWEST_SAYING_SESSIONS = 2  # sessions in which the user said it
SAME_SAYING = 0.5  # of the telling words of two sentences are common to both
SAYING_WINDOW = 50  # sessions, the latest; what was said once before these is no longer offered

# House style
STYLE_WINDOW = 100  # commits, the latest
FEWEST_STYLE_COMMITS = 5  # commits; fewer show no style
SUBJECT_SHARE = 0.7  # of the commits have a subject of one form
CHANGELOG_SHARE = 0.5  # of the commits that change code have a changelog entry
