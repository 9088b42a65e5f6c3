"""Every shipped weight, by signal. `tools/fit-priors` writes this file: do not edit it.

Beside each weight stand its examples, for which its signal was not 0, and the starting value that
it was shrunk towards, unless that is 0. A weight with few examples is little more than its starting value.
"""

# A file, judged alone.
ALONE = {
    "a test": 0.04,  # 12,392 examples
    "a test, as asked": 0.27,  # 1,962 examples
    "alive": -0.04,  # 54,692 examples
    "all words": -0.02,  # 44,280 examples, from 1.0
    "best word": 0.43,  # 44,280 examples
    "bias": -4.59,  # 54,692 examples, from -4.0
    "habitual": 0.15,  # 38,658 examples
    "just changed": 0.65,  # 9,155 examples
    "just changed, for a like task": 3.24,  # 11,373 examples, from 1.0
    "just changed, in talk": 0.04,  # 1,330 examples
    "kind": -0.25,  # 7,884 examples
    "likely folder": 0.83,  # 44,523 examples
    "long task": -1.2,  # 7,771 examples
    "most words of the code": 0.81,  # 30,972 examples
    "named": -0.36,  # 10,528 examples
    "named alone": 0.61,  # 10,528 examples
    "named at length": 0.45,  # 816 examples
    "named in a likely folder": 0.17,  # 7,503 examples
    "named in scope": 0.21,  # 1,358 examples
    "never changed": 0.44,  # 2,200 examples
    "plan": 0.26,  # 3,681 examples
    "rare words of the name": 0.56,  # 12,105 examples
    "recent": -0.09,  # 54,692 examples
    "scope": 1.62,  # 4,453 examples, from 1.0
    "similar": 2.25,  # 33,163 examples, from 1.0
    "very similar": 1.06,  # 33,163 examples
    "words of the code": 0.79,  # 30,972 examples, from 1.0
    "words of the folder": 1.91,  # 7,608 examples
    "words of the name": 1.05,  # 14,830 examples, from 1.0
    "written out": 3.19,  # 280 examples, from 3.5
}

# A file, judged among the others.
TOGETHER = {
    "a test": -0.04,  # 12,221 examples
    "a test, as asked": 0.19,  # 1,905 examples
    "alive": -0.03,  # 54,422 examples
    "all words": -0.26,  # 44,133 examples, from 1.0
    "best word": 0.15,  # 44,133 examples
    "bias": -4.46,  # 54,422 examples, from -4.0
    "companion": 1.08,  # 41,120 examples
    "companion given": 0.27,  # 5,693 examples
    "companion of all": 0.55,  # 41,120 examples
    "companion of all given": 0.9,  # 5,693 examples, from 1.0
    "habitual": -0.24,  # 38,551 examples
    "its test": 0.73,  # 3,440 examples
    "its test given": 0.74,  # 316 examples, from 1.0
    "just changed": 0.31,  # 8,827 examples
    "just changed, for a like task": 2.34,  # 11,309 examples, from 1.0
    "just changed, in talk": 0.02,  # 1,366 examples
    "kind": -0.12,  # 7,877 examples
    "likely folder": 1.01,  # 44,222 examples
    "long task": -0.63,  # 7,751 examples
    "most words of the code": 0.26,  # 30,589 examples
    "named": -0.35,  # 11,055 examples
    "named alone": 0.22,  # 11,055 examples
    "named at length": 0.34,  # 827 examples
    "named in a likely folder": 0.11,  # 7,691 examples
    "named in scope": 0.18,  # 1,379 examples
    "namesake": -0.61,  # 9,650 examples
    "namesake given": 1.0,  # 635 examples, from 1.0
    "neighbour": -0.34,  # 19,985 examples
    "neighbour given": 0.65,  # 2,829 examples, from 1.0
    "never changed": 0.38,  # 2,343 examples
    "others are given": -1.12,  # 8,555 examples, from -1.0
    "plan": 0.22,  # 3,678 examples
    "rare words of the name": 0.29,  # 12,343 examples
    "recent": -0.04,  # 54,422 examples
    "scope": 0.93,  # 4,438 examples, from 1.0
    "share of all": 3.08,  # 54,422 examples
    "share of the best": 1.26,  # 54,422 examples
    "similar": 0.85,  # 33,200 examples, from 1.0
    "very similar": 0.56,  # 33,200 examples
    "words of the code": 0.8,  # 30,589 examples, from 1.0
    "words of the folder": 1.38,  # 7,484 examples
    "words of the name": 0.74,  # 15,255 examples, from 1.0
    "written out": 2.19,  # 281 examples, from 3.5
}

# A file in today's code, for a task that reads as a commit's subject.
IN_CODE = {
    "a document": -0.48,  # 5,906 examples
    "a test": 0.1,  # 13,542 examples
    "a test, as asked": -0.24,  # 1,360 examples
    "bias": -1.63,  # 65,886 examples
    "declares a name": 0.36,  # 340 examples
    "declares a name, of the best": 0.6,  # 340 examples
    "has a quote": -0.01,  # 9 examples
    "has a quote, of the best": 1.42,  # 9 examples, from 1.5
    "its test given": 1.02,  # 54 examples, from 1.5
    "just changed, in talk": 0.0,  # 0 examples
    "later task": -0.29,  # 4,600 examples, from -1.0
    "long task": -0.02,  # 241 examples
    "most words of the code": -0.75,  # 28,557 examples
    "newer than the lexicon": 1.63,  # 213 examples
    "pairs in the file": 0.54,  # 5,777 examples
    "pairs in the file, of the best": 0.4,  # 5,777 examples
    "rare words of the name": -0.08,  # 8,376 examples
    "share of the best": 0.23,  # 65,886 examples
    "so far": 0.81,  # 65,886 examples, from 1.0
    "unfinished": 0.67,  # 15,049 examples
    "unfinished, as the task says": -0.27,  # 410 examples
    "uses a name": 0.43,  # 1,903 examples
    "uses a name, of the best": 0.29,  # 1,903 examples
    "words in the file": -0.22,  # 53,768 examples
    "words in the file, of the best": 1.9,  # 53,768 examples
    "words in what it declares": 0.05,  # 18,904 examples
    "words in what it declares, of the best": 0.24,  # 18,904 examples
    "words of the code": -0.51,  # 28,557 examples
    "words of the name": 0.2,  # 10,887 examples
    "words, for its length": 0.07,  # 53,768 examples
    "words, for its length, of the best": 0.24,  # 53,768 examples
    "words, of all their uses": 1.69,  # 53,768 examples
    "words, of all their uses, of the best": -0.02,  # 53,768 examples
    "written out": 0.75,  # 72 examples, from 1.5
}

# The same, for a task that reads as a prompt.
SPOKEN_IN_CODE = {
    "a document": -1.43,  # 3,602 examples
    "a test": -0.51,  # 8,309 examples
    "a test, as asked": 0.23,  # 1,762 examples
    "bias": -1.84,  # 32,886 examples
    "companion given": 0.05,  # 12,584 examples
    "companion of all given": 0.57,  # 12,584 examples
    "declares a name": 1.13,  # 324 examples
    "declares a name, of the best": 0.33,  # 324 examples
    "has a quote": -0.21,  # 65 examples
    "has a quote, of the best": 0.9,  # 65 examples, from 1.5
    "its test given": 0.71,  # 682 examples, from 1.5
    "just changed, in talk": 0.03,  # 5,813 examples
    "later task": -0.1,  # 24,163 examples, from -1.0
    "long task": -0.36,  # 16,142 examples
    "most words of the code": -0.41,  # 18,860 examples
    "namesake given": -0.02,  # 1,344 examples
    "neighbour given": 0.12,  # 6,690 examples
    "newer than the lexicon": 0.79,  # 147 examples
    "others are given": -0.78,  # 22,848 examples
    "pairs in the file": 0.6,  # 6,587 examples
    "pairs in the file, of the best": 0.17,  # 6,587 examples
    "plan": -0.29,  # 5,696 examples
    "rare words of the name": 0.33,  # 6,361 examples
    "share of the best": 0.3,  # 32,886 examples
    "so far": 0.38,  # 32,886 examples, from 1.0
    "unfinished": 1.09,  # 812 examples
    "unfinished, as the task says": 0.82,  # 442 examples
    "uses a name": 1.35,  # 2,669 examples
    "uses a name, of the best": 0.18,  # 2,669 examples
    "words in the file": 0.44,  # 27,560 examples
    "words in the file, of the best": 1.05,  # 27,560 examples
    "words in what it declares": -0.16,  # 12,044 examples
    "words in what it declares, of the best": 0.13,  # 12,044 examples
    "words of the code": 0.28,  # 18,860 examples
    "words of the name": 0.45,  # 6,851 examples
    "words, for its length": -0.92,  # 27,560 examples
    "words, for its length, of the best": -0.21,  # 27,560 examples
    "words, of all their uses": 0.01,  # 27,560 examples
    "words, of all their uses, of the best": 0.58,  # 27,560 examples
    "written out": 1.75,  # 205 examples, from 1.5
}

# A few lines, among the others of their file.
LINES = {
    "cited": 6.0,  # 0 examples, from 6.0
    "different words": 0.42,  # 3,835 examples
    "end": 1.59,  # 3,893 examples
    "end of a test": 1.45,  # 922 examples
    "imports": 0.6,  # 3,128 examples
    "in a block of that name": 0.41,  # 3,132 examples
    "most different words": 0.26,  # 3,835 examples
    "most different words, near": 0.37,  # 3,835 examples
    "similar edits": 0.47,  # 3,601 examples
    "similar edits, around": 0.24,  # 3,601 examples
    "similar edits, near": 0.34,  # 3,601 examples
    "top": -0.17,  # 3,893 examples
    "words": 1.48,  # 3,832 examples
    "words, around": 0.49,  # 3,832 examples
    "words, near": 0.72,  # 3,832 examples
}

# A file that the agent has not met, after one of its first look-ups.
NEXT_FILE = {
    "a document": -0.34,  # 4,195 examples
    "a test": 0.11,  # 13,866 examples
    "a test, like one that was read": -0.07,  # 4,922 examples
    "beside a plan": -0.71,  # 13,114 examples
    "bias": -3.18,  # 60,170 examples, from -4.0
    "changed for the words": 0.95,  # 22,804 examples
    "changed with one": -0.07,  # 31,869 examples, from 1.5
    "declares a name": 0.56,  # 197 examples, from 1.5
    "declares a name of the task": 0.75,  # 1,712 examples
    "has edited": -0.91,  # 30,721 examples
    "in the folder of one": 0.42,  # 16,220 examples
    "its test": 1.38,  # 2,387 examples, from 1.0
    "just changed": -0.26,  # 21,615 examples
    "later look": -0.13,  # 46,783 examples
    "likely at the prompt": 1.95,  # 22,297 examples, from 1.5
    "nearly always changed with one": 0.1,  # 31,869 examples, from 1.5
    "nearly always opened with one": 1.88,  # 19,245 examples, from 1.5
    "opened with all": 0.51,  # 19,245 examples
    "opened with one": 0.46,  # 19,245 examples, from 1.5
    "uses a name": 0.37,  # 3,248 examples
    "uses a name of the task": 0.84,  # 10,621 examples
    "what it tests": 0.98,  # 441 examples, from 1.0
}

# A file that a bug report is about, among the others.
SUSPECTS = {
    "a definition": 1.67,  # 1,571 examples, from 1.5
    "a frame": 1.16,  # 3 examples, from 1.0
    "a message": 1.98,  # 12 examples, from 1.5
    "always": -5.68,  # 1,571 examples, from -4.0
    "declares a name": 1.35,  # 192 examples
    "identifiers": 1.36,  # 348 examples
    "innermost frame": 1.66,  # 3 examples, from 1.5
    "its folder": 0.7,  # 487 examples
    "its name": 0.96,  # 999 examples
    "its name in the title": 0.5,  # 907 examples
    "like fixes": 2.05,  # 1,547 examples, from 1.5
    "linked": 1.5,  # 0 examples, from 1.5
    "much of the report": 0.56,  # 1,571 examples
    "often changed": -0.75,  # 1,569 examples
    "words": 2.3,  # 1,571 examples, from 1.0
    "words in what it declares": 0.92,  # 1,390 examples
    "written out": 1.46,  # 14 examples, from 1.5
}

# A file for a brief task, by history and as a suspect.
BLEND = {
    "a named member's": 1.42,  # 1,186 examples
    "a suspect that history misses": 1.98,  # 8,936 examples
    "a test": 0.74,  # 2,468 examples
    "bias": -0.98,  # 18,814 examples
    "by history": 0.93,  # 18,814 examples, from 1.0
    "its code is like the task": 0.16,  # 8,936 examples
    "later task": -0.22,  # 1,579 examples
    "no code": 0.56,  # 2,346 examples
    "share of the best": 0.6,  # 18,814 examples
    "talk": 0.38,  # 8,597 examples
}

# A few of a task's words, as the name of what it adds.
NAMES = {
    "a brand": -0.01,  # 1 example
    "a field": 1.23,  # 164 examples
    "a letter": -2.66,  # 219 examples
    "a plain word": -0.72,  # 1,518 examples, from -1.5
    "a whole run of capitals": 1.7,  # 75 examples, from 1.5
    "absent": 1.81,  # 1,358 examples
    "after ''": -0.24,  # 970 examples
    "after '('": -0.05,  # 110 examples
    "after ')'": -0.19,  # 38 examples
    "after ','": -0.11,  # 684 examples
    "after '.'": 0.97,  # 375 examples
    "after ':'": 0.68,  # 196 examples
    "after '?'": -0.51,  # 57 examples
    "after 'SCRIPT'": 0.55,  # 59 examples
    "after 'a'": 0.97,  # 701 examples
    "after 'add'": 1.92,  # 116 examples
    "after 'all'": 0.04,  # 29 examples
    "after 'an'": 1.15,  # 170 examples
    "after 'and'": -1.62,  # 447 examples
    "after 'any'": -0.08,  # 20 examples
    "after 'are'": 0.55,  # 60 examples
    "after 'as'": 0.39,  # 77 examples
    "after 'at'": -0.05,  # 20 examples
    "after 'be'": -0.75,  # 86 examples
    "after 'but'": 0.09,  # 35 examples
    "after 'by'": -0.68,  # 46 examples
    "after 'can'": 0.25,  # 98 examples
    "after 'config'": 0.5,  # 23 examples
    "after 'could'": 0.0,  # 28 examples
    "after 'd'": -0.2,  # 25 examples
    "after 'de'": 0.16,  # 36 examples
    "after 'default'": -0.26,  # 21 examples
    "after 'each'": -0.45,  # 35 examples
    "after 'every'": -0.49,  # 38 examples
    "after 'fil'": -0.37,  # 24 examples
    "after 'for'": 0.2,  # 292 examples
    "after 'from'": 0.42,  # 59 examples
    "after 'get'": 0.27,  # 63 examples
    "after 'has'": -0.05,  # 34 examples
    "after 'hav'": 0.27,  # 46 examples
    "after 'how'": -0.18,  # 22 examples
    "after 'i'": -1.1,  # 232 examples
    "after 'implement'": 1.7,  # 35 examples
    "after 'in'": 0.03,  # 156 examples
    "after 'is'": 0.23,  # 116 examples
    "after 'it'": 0.23,  # 139 examples
    "after 'its'": -0.58,  # 91 examples
    "after 'just'": 0.35,  # 31 examples
    "after 'keep'": -0.42,  # 27 examples
    "after 'key'": -0.16,  # 20 examples
    "after 'last'": -0.25,  # 22 examples
    "after 'lik'": 0.64,  # 48 examples
    "after 'm'": -0.41,  # 22 examples
    "after 'me'": 0.09,  # 59 examples
    "after 'my'": -0.5,  # 113 examples
    "after 'nam'": -0.18,  # 21 examples
    "after 'need'": 1.04,  # 52 examples
    "after 'new'": -0.19,  # 47 examples
    "after 'no'": 0.84,  # 83 examples
    "after 'of'": 0.37,  # 98 examples
    "after 'on'": 0.25,  # 107 examples
    "after 'one'": -0.76,  # 71 examples
    "after 'only'": 0.17,  # 46 examples
    "after 'or'": -0.3,  # 37 examples
    "after 'other'": -0.35,  # 21 examples
    "after 'our'": -0.96,  # 128 examples
    "after 'own'": 0.26,  # 55 examples
    "after 'per'": -0.23,  # 35 examples
    "after 'sam'": -0.57,  # 36 examples
    "after 'should'": -0.18,  # 48 examples
    "after 'show'": 0.17,  # 20 examples
    "after 'so'": 0.61,  # 42 examples
    "after 't'": -0.49,  # 51 examples
    "after 'tak'": 0.48,  # 23 examples
    "after 'that'": -0.94,  # 201 examples
    "after 'the'": -0.51,  # 791 examples
    "after 'their'": -0.18,  # 35 examples
    "after 'they'": -0.13,  # 20 examples
    "after 'to'": -0.06,  # 277 examples
    "after 'typ'": 0.17,  # 20 examples
    "after 'un'": -0.69,  # 21 examples
    "after 'use'": 0.72,  # 21 examples
    "after 'user'": -0.31,  # 21 examples
    "after 'want'": 0.77,  # 32 examples
    "after 'we'": -0.71,  # 94 examples
    "after 'when'": 0.0,  # 21 examples
    "after 'which'": -0.01,  # 39 examples
    "after 'with'": -0.02,  # 115 examples
    "after 'would'": 0.09,  # 40 examples
    "after 'writ'": 0.9,  # 28 examples
    "after a verb": 0.74,  # 480 examples
    "after the noun": 1.35,  # 180 examples
    "all capitals": -0.65,  # 389 examples
    "always": -2.97,  # 1,779 examples
    "at a kind": 0.51,  # 281 examples
    "before ''": 0.43,  # 535 examples
    "before '('": 1.16,  # 151 examples
    "before ')'": 0.32,  # 110 examples
    "before ','": 0.75,  # 916 examples
    "before '.'": 0.04,  # 1,039 examples
    "before ':'": 1.92,  # 202 examples
    "before ';'": -0.15,  # 30 examples
    "before '?'": 0.98,  # 171 examples
    "before 'SCRIPT'": 1.27,  # 51 examples
    "before 'a'": -1.04,  # 321 examples
    "before 'after'": -0.25,  # 30 examples
    "before 'all'": -0.35,  # 22 examples
    "before 'an'": -0.35,  # 77 examples
    "before 'and'": -0.37,  # 506 examples
    "before 'are'": -0.29,  # 68 examples
    "before 'as'": 0.54,  # 149 examples
    "before 'at'": -0.46,  # 53 examples
    "before 'befor'": -0.61,  # 23 examples
    "before 'block'": 0.24,  # 21 examples
    "before 'but'": -0.52,  # 41 examples
    "before 'by'": 0.52,  # 55 examples
    "before 'can'": -0.24,  # 41 examples
    "before 'check'": 0.96,  # 27 examples
    "before 'cod'": 0.17,  # 24 examples
    "before 'config'": -0.53,  # 34 examples
    "before 'de'": -0.68,  # 34 examples
    "before 'fil'": 0.27,  # 69 examples
    "before 'flag'": 1.71,  # 22 examples
    "before 'for'": 0.08,  # 284 examples
    "before 'from'": -0.56,  # 108 examples
    "before 'get'": 0.0,  # 49 examples
    "before 'has'": -0.57,  # 54 examples
    "before 'hav'": -0.04,  # 38 examples
    "before 'i'": -0.5,  # 82 examples
    "before 'id'": 0.2,  # 24 examples
    "before 'if'": -0.3,  # 22 examples
    "before 'in'": -0.09,  # 267 examples
    "before 'into'": 0.18,  # 27 examples
    "before 'is'": -0.03,  # 153 examples
    "before 'it'": -1.01,  # 167 examples
    "before 'its'": -0.15,  # 30 examples
    "before 'just'": 0.05,  # 20 examples
    "before 'key'": 0.07,  # 46 examples
    "before 'lik'": -0.36,  # 97 examples
    "before 'lin'": -0.5,  # 50 examples
    "before 'list'": -0.28,  # 29 examples
    "before 'me'": -0.52,  # 61 examples
    "before 'my'": -0.38,  # 32 examples
    "before 'nam'": -0.16,  # 58 examples
    "before 'need'": 0.19,  # 21 examples
    "before 'next'": 1.07,  # 22 examples
    "before 'number'": -1.0,  # 26 examples
    "before 'of'": -1.31,  # 189 examples
    "before 'off'": -0.45,  # 20 examples
    "before 'on'": -0.32,  # 161 examples
    "before 'one'": -0.46,  # 119 examples
    "before 'only'": -0.72,  # 44 examples
    "before 'option'": -0.04,  # 24 examples
    "before 'or'": -0.53,  # 40 examples
    "before 'our'": -0.31,  # 23 examples
    "before 'out'": 0.03,  # 41 examples
    "before 'over'": 0.08,  # 29 examples
    "before 'per'": -0.17,  # 35 examples
    "before 'provider'": 0.22,  # 22 examples
    "before 'run'": -0.61,  # 22 examples
    "before 'sett'": 0.58,  # 21 examples
    "before 'should'": 1.35,  # 56 examples
    "before 'show'": 0.47,  # 20 examples
    "before 'so'": 0.63,  # 53 examples
    "before 'str'": -0.17,  # 25 examples
    "before 't'": -0.5,  # 68 examples
    "before 'tag'": 0.34,  # 20 examples
    "before 'that'": 0.62,  # 192 examples
    "before 'the'": -1.38,  # 328 examples
    "before 'them'": 0.04,  # 52 examples
    "before 'ther'": -0.38,  # 26 examples
    "before 'through'": -0.71,  # 30 examples
    "before 'tim'": -0.08,  # 22 examples
    "before 'to'": -0.23,  # 287 examples
    "before 'too'": 0.69,  # 25 examples
    "before 'typ'": -0.4,  # 39 examples
    "before 'un'": -0.82,  # 23 examples
    "before 'under'": -0.26,  # 21 examples
    "before 'up'": -0.2,  # 31 examples
    "before 'use'": -0.28,  # 21 examples
    "before 'valu'": -0.13,  # 21 examples
    "before 'version'": 0.14,  # 23 examples
    "before 'want'": -0.54,  # 20 examples
    "before 'we'": -0.21,  # 20 examples
    "before 'when'": -0.3,  # 47 examples
    "before 'which'": 0.26,  # 22 examples
    "before 'with'": 0.38,  # 161 examples
    "before 'would'": 0.57,  # 57 examples
    "before the noun": 0.53,  # 214 examples
    "between article and noun": 1.68,  # 91 examples, from 1.5
    "called": 2.24,  # 29 examples
    "capital": 1.02,  # 880 examples
    "common": -1.33,  # 1,611 examples
    "early": 1.97,  # 1,779 examples
    "everyday": -0.5,  # 1,617 examples
    "foreign": -0.72,  # 76 examples
    "holds a member": 0.02,  # 244 examples
    "hyphens": 0.45,  # 325 examples
    "identifier": 1.36,  # 518 examples
    "in code": 0.75,  # 352 examples
    "in messages": -0.5,  # 103 examples
    "in use": -0.8,  # 308 examples
    "opens a sentence": 0.08,  # 1,166 examples
    "part of a name": -0.19,  # 226 examples, from -1.5
    "qualified": 0.65,  # 36 examples
    "quoted": 1.08,  # 152 examples
    "rare": 0.72,  # 1,023 examples
    "repeated": 0.27,  # 366 examples
    "several capitals": 2.61,  # 128 examples
    "several words": -3.41,  # 1,620 examples
    "several, unknown": -0.38,  # 928 examples
    "variable": -1.12,  # 15 examples
}

# A workflow that adds a member with a file, among the others.
ADDING = {
    "a cue": 0.89,  # 72 examples, from 1.5
    "a described one": 0.01,  # 8,982 examples
    "a file": -0.41,  # 225 examples
    "a member beside a new one": 0.61,  # 5,107 examples
    "a model": -0.15,  # 635 examples
    "a name like theirs": 2.96,  # 374 examples
    "a new identifier": -0.18,  # 983 examples
    "a new name": 0.15,  # 9,614 examples
    "a new name for the busiest": 2.16,  # 8,233 examples
    "a new one": 0.91,  # 321 examples
    "a new one by another word": 1.21,  # 129 examples
    "a removal or upkeep": -3.08,  # 143 examples, from -3.0
    "a repair": -0.24,  # 1,601 examples
    "a subject": 0.22,  # 3,465 examples
    "a subject line": -0.56,  # 784 examples
    "a verb and a new one": 1.25,  # 222 examples
    "all of them": -1.56,  # 28 examples, from -3.0
    "always": -4.56,  # 9,632 examples, from -2.0
    "an option": -0.3,  # 863 examples
    "an option of it": -0.23,  # 211 examples
    "another word for it": -0.39,  # 263 examples
    "another's member": -0.9,  # 4,380 examples
    "another's noun": -0.49,  # 1,607 examples
    "asks for a member": 0.46,  # 9,632 examples
    "asks for a new name": -1.04,  # 8,611 examples
    "asks for more": 0.34,  # 9,632 examples
    "asks for more in a member": -0.13,  # 9,632 examples
    "how often it grows": -0.32,  # 9,614 examples
    "its initial": 2.96,  # 296 examples
    "its kind": 1.62,  # 495 examples
    "its share of additions": 0.15,  # 9,632 examples
    "its share of the latest": 0.1,  # 9,206 examples
    "its words": 0.25,  # 8,174 examples
    "its words, as asked": 1.32,  # 9,378 examples
    "like a member": 0.14,  # 9,422 examples
    "like its lists": 1.4,  # 8,538 examples
    "like the members": 0.9,  # 9,076 examples
    "no word for it": -2.03,  # 5,199 examples
    "only a name": 2.12,  # 44 examples, from 1.5
    "standing": 2.21,  # 9,632 examples
    "the known one": 0.12,  # 361 examples
    "the member with its noun": -1.1,  # 158 examples
    "the noun": 0.43,  # 740 examples
    "what its kind does": 0.32,  # 1,187 examples
    "what none of them does yet": 1.59,  # 873 examples
    "words of its own": 0.02,  # 8,174 examples
}

# A workflow that adds an entry to lists, among the same.
LISTING = {
    "a cue": 1.95,  # 13 examples, from 1.5
    "a file": 0.44,  # 212 examples
    "a member beside a new one": 0.84,  # 2,407 examples
    "a model": 1.46,  # 313 examples
    "a name like theirs": 3.1,  # 359 examples
    "a new identifier": -0.35,  # 815 examples
    "a new name": 0.45,  # 7,727 examples
    "a new name for the busiest": -0.66,  # 5,395 examples
    "a new one": 1.68,  # 175 examples
    "a new one by another word": 0.83,  # 75 examples
    "a removal or upkeep": -2.96,  # 122 examples, from -3.0
    "a repair": -0.57,  # 1,300 examples
    "a subject": 0.42,  # 2,253 examples
    "a subject line": 1.13,  # 656 examples
    "a verb and a new one": 0.46,  # 85 examples
    "all of them": 0.81,  # 22 examples, from -3.0
    "always": -5.79,  # 7,742 examples, from -2.0
    "an option": -0.07,  # 711 examples
    "an option of it": -0.62,  # 233 examples
    "another word for it": 1.09,  # 144 examples
    "another's member": -0.22,  # 3,727 examples
    "another's noun": 0.1,  # 1,381 examples
    "asks for a member": -0.07,  # 7,742 examples
    "asks for a new name": -0.07,  # 7,005 examples
    "asks for more": 0.33,  # 7,742 examples
    "asks for more in a member": 0.15,  # 7,742 examples
    "how often it grows": -0.28,  # 7,528 examples
    "its kind": 0.65,  # 1,777 examples
    "its share of additions": 0.18,  # 7,742 examples
    "its share of the latest": -2.65,  # 5,931 examples
    "its words": 1.59,  # 3,902 examples
    "its words, as asked": 2.15,  # 3,902 examples
    "like its lists": 3.55,  # 6,822 examples
    "no word for it": -0.37,  # 2,083 examples
    "standing": 1.88,  # 7,742 examples
    "the known one": 1.77,  # 250 examples
    "the member with its noun": -0.51,  # 24 examples
    "the noun": 1.22,  # 376 examples
    "what its kind does": -0.98,  # 407 examples
    "what none of them does yet": 0.0,  # 312 examples
    "words of its own": 0.59,  # 3,902 examples
}

# A workflow that extends a member, among the same.
EXTENDING = {
    "a described one": 0.71,  # 2,014 examples
    "a file": 0.22,  # 29 examples
    "a model": -0.39,  # 138 examples
    "a new identifier": 0.17,  # 406 examples
    "a new one": 0.33,  # 86 examples
    "a removal or upkeep": -3.17,  # 48 examples, from -3.0
    "a repair": -0.15,  # 32 examples
    "a subject": 2.48,  # 763 examples
    "a subject line": -0.21,  # 218 examples
    "always": -5.66,  # 2,474 examples, from -2.0
    "an identifier": -0.72,  # 660 examples
    "an option": -0.19,  # 333 examples
    "another's member": -2.24,  # 904 examples
    "asked of a subject": 0.78,  # 2,473 examples
    "asks for a member": -0.11,  # 2,474 examples
    "asks for more": 0.24,  # 2,474 examples
    "asks for more in a member": 0.46,  # 2,474 examples
    "its kind": 2.01,  # 120 examples
    "its words": 0.71,  # 1,806 examples
    "like its file": 1.84,  # 2,362 examples
    "standing": 2.43,  # 2,474 examples
    "the member with its noun": 0.17,  # 37 examples
}

# A task's wording, as asking for anything new.
ASKS_FOR_MORE = {
    "'( CODE'": 0.33,  # 51 examples
    "'( MEMBER'": -0.36,  # 35 examples
    "'( TERM'": 0.26,  # 147 examples
    "'( UNKNOWN'": 0.6,  # 54 examples
    "') TERM'": 0.3,  # 63 examples
    "', CODE'": 1.03,  # 72 examples
    "', NAME'": 0.6,  # 123 examples
    "', NEW'": 0.35,  # 47 examples
    "', TERM'": 0.72,  # 731 examples
    "', UNKNOWN'": 0.29,  # 198 examples
    "', UNKNOWN_IDENTIFIER'": 0.48,  # 49 examples
    "', a'": 0.39,  # 56 examples
    "', and'": -0.62,  # 641 examples
    "', as'": 0.62,  # 45 examples
    "', but'": -0.56,  # 223 examples
    "', for'": 0.81,  # 56 examples
    "', i'": -0.49,  # 157 examples
    "', it'": -0.51,  # 76 examples
    "', keep'": -0.24,  # 20 examples
    "', or'": -0.26,  # 38 examples
    "', that'": 0.63,  # 24 examples
    "', the'": -0.38,  # 213 examples
    "', then'": 0.23,  # 47 examples
    "', wher'": 0.44,  # 35 examples
    "', which'": -0.34,  # 170 examples
    "', whil'": -0.82,  # 38 examples
    "', with'": 0.34,  # 165 examples
    "', yet'": 0.3,  # 23 examples
    "'. MEMBER'": -0.66,  # 70 examples
    "'. NEW_IDENTIFIER'": 0.69,  # 33 examples
    "'. SCRIPT'": -0.41,  # 30 examples
    "'. TERM'": 0.27,  # 545 examples
    "'. a'": 0.68,  # 92 examples
    "'. after'": -0.38,  # 31 examples
    "'. giv'": 1.07,  # 57 examples
    "'. in'": -0.25,  # 44 examples
    "'. it'": -0.66,  # 333 examples
    "'. keep'": -0.5,  # 26 examples
    "'. on'": -0.56,  # 24 examples
    "'. pleas'": -0.82,  # 168 examples
    "'. sinc'": -0.3,  # 24 examples
    "'. that'": -0.99,  # 59 examples
    "'. the'": -0.39,  # 369 examples
    "'. writ'": 0.22,  # 21 examples
    "': CODE'": -0.68,  # 152 examples
    "': MEMBER'": -0.39,  # 29 examples
    "': UNKNOWN'": -0.37,  # 43 examples
    "': add'": -0.56,  # 196 examples
    "': remov'": -0.33,  # 27 examples
    "': updat'": 0.26,  # 33 examples
    "'? TERM'": 0.55,  # 59 examples
    "'CODE )'": 0.49,  # 43 examples
    "'CODE ,'": 0.63,  # 121 examples
    "'CODE :'": -0.25,  # 64 examples
    "'CODE TERM'": -0.5,  # 212 examples
    "'CODE UNKNOWN_IDENTIFIER'": -0.29,  # 27 examples
    "'CODE fil'": -0.25,  # 35 examples
    "'CODE is'": -0.6,  # 51 examples
    "'CODE to'": 0.66,  # 21 examples
    "'IDENTIFIER ('": -0.42,  # 50 examples
    "'IDENTIFIER ,'": 1.12,  # 74 examples
    "'IDENTIFIER .'": -0.15,  # 109 examples
    "'IDENTIFIER :'": 0.34,  # 29 examples
    "'IDENTIFIER END'": -0.45,  # 75 examples
    "'MEMBER ,'": 0.45,  # 208 examples
    "'MEMBER .'": 0.37,  # 198 examples
    "'MEMBER :'": 0.39,  # 341 examples
    "'MEMBER NOUN'": -0.77,  # 152 examples
    "'MEMBER TERM'": -0.38,  # 583 examples
    "'MEMBER UNKNOWN'": -0.54,  # 49 examples
    "'MEMBER a'": 0.39,  # 23 examples
    "'MEMBER and'": 0.66,  # 154 examples
    "'MEMBER as'": -0.28,  # 25 examples
    "'MEMBER but'": 0.37,  # 24 examples
    "'MEMBER for'": 0.29,  # 55 examples
    "'MEMBER has'": 0.24,  # 48 examples
    "'MEMBER is'": -0.39,  # 64 examples
    "'MEMBER one'": 0.44,  # 22 examples
    "'MEMBER'": 0.26,  # 2,965 examples
    "'NAME .'": 0.31,  # 421 examples
    "'NAME NEW'": 0.69,  # 63 examples
    "'NAME NOUN'": 0.36,  # 32 examples
    "'NAME and'": 0.8,  # 241 examples
    "'NAME as'": -0.26,  # 26 examples
    "'NAME cod'": -0.29,  # 21 examples
    "'NAME for'": -0.27,  # 58 examples
    "'NAME is'": -0.31,  # 50 examples
    "'NAME on'": -0.52,  # 41 examples
    "'NAME'": 0.28,  # 2,574 examples
    "'NEW ('": 0.51,  # 149 examples
    "'NEW .'": 0.84,  # 186 examples
    "'NEW CODE'": -0.17,  # 85 examples
    "'NEW MEMBER'": 0.49,  # 69 examples
    "'NEW NOUN'": 0.36,  # 162 examples
    "'NEW SCRIPT'": 0.43,  # 68 examples
    "'NEW and'": -0.24,  # 117 examples
    "'NEW for'": -0.67,  # 69 examples
    "'NEW is'": 0.33,  # 25 examples
    "'NEW on'": -0.47,  # 29 examples
    "'NEW should'": 0.66,  # 43 examples
    "'NEW support'": 0.37,  # 39 examples
    "'NEW test'": -0.33,  # 27 examples
    "'NEW that'": -0.31,  # 41 examples
    "'NEW with'": -0.57,  # 56 examples
    "'NEW_IDENTIFIER .'": 0.31,  # 26 examples
    "'NEW_IDENTIFIER :'": 0.26,  # 53 examples
    "'NEW_IDENTIFIER and'": -0.5,  # 24 examples
    "'NEW_IDENTIFIER'": 0.45,  # 692 examples
    "'NOUN ,'": 0.8,  # 85 examples
    "'NOUN .'": 0.38,  # 103 examples
    "'NOUN :'": -0.28,  # 77 examples
    "'NOUN END'": -0.23,  # 149 examples
    "'NOUN NEW'": -0.24,  # 56 examples
    "'NOUN TERM'": -0.36,  # 157 examples
    "'NOUN and'": -0.47,  # 40 examples
    "'NOUN for'": 0.53,  # 65 examples
    "'NOUN is'": -0.47,  # 23 examples
    "'NOUN that'": 0.33,  # 57 examples
    "'NOUN to'": -0.31,  # 26 examples
    "'NOUN'": 0.59,  # 1,318 examples
    "'SCRIPT ,'": -0.35,  # 53 examples
    "'SCRIPT END'": 0.76,  # 98 examples
    "'SCRIPT SCRIPT'": 0.58,  # 44 examples
    "'SCRIPT'": -0.19,  # 224 examples
    "'START NEW_IDENTIFIER'": -0.58,  # 74 examples
    "'START SCRIPT'": 0.59,  # 90 examples
    "'START UNKNOWN'": 0.74,  # 259 examples
    "'START add'": 1.05,  # 711 examples
    "'START also'": -0.49,  # 23 examples
    "'START could'": 0.96,  # 61 examples
    "'START giv'": 0.29,  # 23 examples
    "'START go'": -0.43,  # 21 examples
    "'START how'": -0.2,  # 33 examples
    "'START i'": -0.4,  # 615 examples
    "'START if'": -0.67,  # 31 examples
    "'START implement'": 1.23,  # 64 examples
    "'START in'": -0.48,  # 65 examples
    "'START let'": 0.46,  # 93 examples
    "'START my'": 0.7,  # 92 examples
    "'START need'": 0.37,  # 41 examples
    "'START new'": 1.21,  # 38 examples
    "'START our'": 0.78,  # 228 examples
    "'START pleas'": 1.16,  # 96 examples
    "'START run'": -0.49,  # 26 examples
    "'START sam'": 0.53,  # 28 examples
    "'START support'": 0.45,  # 61 examples
    "'START the'": -0.81,  # 294 examples
    "'START ther'": 0.29,  # 41 examples
    "'START updat'": -0.29,  # 71 examples
    "'START we'": 0.68,  # 370 examples
    "'START what'": -0.58,  # 31 examples
    "'START why'": -0.78,  # 30 examples
    "'START with'": -1.11,  # 64 examples
    "'START writ'": -0.29,  # 24 examples
    "'START yes'": -0.43,  # 44 examples
    "'TERM ,'": 0.9,  # 1,589 examples
    "'TERM .'": 0.33,  # 2,049 examples
    "'TERM ;'": 0.42,  # 34 examples
    "'TERM NEW_IDENTIFIER'": -0.2,  # 44 examples
    "'TERM SCRIPT'": -0.18,  # 40 examples
    "'TERM add'": -0.46,  # 27 examples
    "'TERM all'": 0.3,  # 39 examples
    "'TERM an'": -0.42,  # 47 examples
    "'TERM around'": -0.37,  # 20 examples
    "'TERM as'": 0.31,  # 225 examples
    "'TERM becaus'": -0.35,  # 24 examples
    "'TERM but'": -0.35,  # 64 examples
    "'TERM can'": 0.46,  # 83 examples
    "'TERM cas'": -0.4,  # 37 examples
    "'TERM chang'": -0.33,  # 51 examples
    "'TERM cod'": 0.58,  # 87 examples
    "'TERM count'": 0.31,  # 26 examples
    "'TERM end'": -0.39,  # 40 examples
    "'TERM error'": -0.64,  # 74 examples
    "'TERM even'": -0.29,  # 22 examples
    "'TERM exist'": 0.25,  # 21 examples
    "'TERM first'": -0.3,  # 30 examples
    "'TERM folder'": -0.45,  # 26 examples
    "'TERM for'": -0.22,  # 586 examples
    "'TERM from'": -0.43,  # 263 examples
    "'TERM get'": -0.09,  # 89 examples
    "'TERM got'": 0.23,  # 24 examples
    "'TERM has'": 0.35,  # 157 examples
    "'TERM hav'": 0.48,  # 45 examples
    "'TERM i'": 0.49,  # 103 examples
    "'TERM insid'": -0.27,  # 32 examples
    "'TERM instead'": -0.29,  # 46 examples
    "'TERM is'": 0.06,  # 508 examples
    "'TERM lik'": -0.56,  # 64 examples
    "'TERM list'": 0.31,  # 67 examples
    "'TERM me'": -0.36,  # 41 examples
    "'TERM messag'": -0.23,  # 43 examples
    "'TERM never'": -0.41,  # 32 examples
    "'TERM number'": 0.39,  # 37 examples
    "'TERM one'": 0.46,  # 93 examples
    "'TERM or'": 0.29,  # 93 examples
    "'TERM our'": -0.3,  # 33 examples
    "'TERM pleas'": 0.3,  # 20 examples
    "'TERM say'": -0.38,  # 44 examples
    "'TERM should'": -0.35,  # 131 examples
    "'TERM siz'": 0.45,  # 23 examples
    "'TERM so'": -0.39,  # 81 examples
    "'TERM stay'": 0.23,  # 23 examples
    "'TERM support'": -0.28,  # 23 examples
    "'TERM text'": -0.32,  # 22 examples
    "'TERM than'": 0.24,  # 28 examples
    "'TERM the'": -0.51,  # 762 examples
    "'TERM tim'": -0.25,  # 44 examples
    "'TERM under'": 0.49,  # 42 examples
    "'TERM up'": 0.53,  # 51 examples
    "'TERM valu'": -0.4,  # 34 examples
    "'TERM version'": 0.53,  # 61 examples
    "'TERM we'": 0.28,  # 62 examples
    "'TERM wher'": 0.42,  # 41 examples
    "'TERM which'": 0.36,  # 20 examples
    "'TERM work'": -0.27,  # 42 examples
    "'TERM'": 0.43,  # 8,671 examples
    "'UNKNOWN ,'": 0.47,  # 213 examples
    "'UNKNOWN .'": 0.49,  # 427 examples
    "'UNKNOWN :'": 0.3,  # 31 examples
    "'UNKNOWN MEMBER'": -0.32,  # 33 examples
    "'UNKNOWN a'": -0.84,  # 69 examples
    "'UNKNOWN and'": 0.36,  # 146 examples
    "'UNKNOWN for'": -0.3,  # 41 examples
    "'UNKNOWN from'": -0.3,  # 33 examples
    "'UNKNOWN is'": 0.51,  # 48 examples
    "'UNKNOWN lik'": 0.71,  # 205 examples
    "'UNKNOWN t'": -0.26,  # 32 examples
    "'UNKNOWN that'": 0.41,  # 30 examples
    "'UNKNOWN the'": -0.27,  # 143 examples
    "'UNKNOWN up'": -0.35,  # 22 examples
    "'UNKNOWN_IDENTIFIER ,'": 0.56,  # 59 examples
    "'UNKNOWN_IDENTIFIER UNKNOWN'": 0.51,  # 33 examples
    "'a ,'": -0.45,  # 20 examples
    "'a CODE'": 0.51,  # 38 examples
    "'a NAME'": -0.59,  # 173 examples
    "'a NEW_IDENTIFIER'": 0.72,  # 56 examples
    "'a NOUN'": 0.77,  # 89 examples
    "'a few'": -0.47,  # 66 examples
    "'a folder'": 0.45,  # 27 examples
    "'a list'": -0.13,  # 36 examples
    "'a look'": -0.52,  # 28 examples
    "'a new'": -0.83,  # 105 examples
    "'a second'": -0.59,  # 48 examples
    "'a separat'": 0.57,  # 38 examples
    "'a sett'": 0.78,  # 21 examples
    "'a short'": -0.55,  # 21 examples
    "'a test'": -0.46,  # 34 examples
    "'a'": 0.32,  # 3,414 examples
    "'abl to'": 0.49,  # 41 examples
    "'abl'": 0.49,  # 41 examples
    "'about TERM'": -0.41,  # 37 examples
    "'about the'": -0.34,  # 24 examples
    "'about'": -0.66,  # 209 examples
    "'accept'": 0.37,  # 105 examples
    "'account'": 0.29,  # 34 examples
    "'action'": -0.34,  # 59 examples
    "'actually'": -0.57,  # 49 examples
    "'add NEW'": -0.32,  # 413 examples
    "'add TERM'": -0.31,  # 34 examples
    "'add an'": 0.49,  # 63 examples
    "'after the'": -0.44,  # 71 examples
    "'after'": -0.46,  # 332 examples
    "'again'": -0.37,  # 120 examples
    "'agent'": -0.95,  # 132 examples
    "'all the'": -0.32,  # 47 examples
    "'allow'": 0.18,  # 108 examples
    "'already'": 0.3,  # 132 examples
    "'although'": -0.96,  # 52 examples
    "'an empty'": -0.54,  # 55 examples
    "'an option'": 0.61,  # 29 examples
    "'an'": 0.46,  # 798 examples
    "'and CODE'": 0.56,  # 87 examples
    "'and IDENTIFIER'": 0.45,  # 58 examples
    "'and MEMBER'": -0.39,  # 131 examples
    "'and NAME'": 0.29,  # 182 examples
    "'and TERM'": 0.62,  # 757 examples
    "'and UNKNOWN'": -0.36,  # 143 examples
    "'and hav'": 0.34,  # 28 examples
    "'and it'": 0.33,  # 65 examples
    "'and keep'": 0.37,  # 37 examples
    "'and tell'": -0.55,  # 35 examples
    "'and then'": -0.26,  # 90 examples
    "'and we'": 0.61,  # 57 examples
    "'another TERM'": -0.24,  # 34 examples
    "'another'": 0.19,  # 76 examples
    "'argument'": 0.27,  # 72 examples
    "'around'": -0.46,  # 63 examples
    "'arriv'": -0.6,  # 29 examples
    "'as NEW'": -0.3,  # 22 examples
    "'as if'": -0.25,  # 22 examples
    "'as'": -0.2,  # 987 examples
    "'asset'": -0.42,  # 26 examples
    "'assum'": -0.32,  # 20 examples
    "'attribut'": 0.82,  # 57 examples
    "'auth'": 0.34,  # 44 examples
    "'availabl'": 0.37,  # 34 examples
    "'avoid'": -0.5,  # 44 examples
    "'away'": -0.5,  # 38 examples
    "'b'": -0.28,  # 47 examples
    "'back'": -1.12,  # 148 examples
    "'backend'": 0.48,  # 35 examples
    "'background'": 0.3,  # 30 examples
    "'bas on'": 0.29,  # 23 examples
    "'be abl'": 0.51,  # 38 examples
    "'becaus'": -0.84,  # 109 examples
    "'befor'": -0.35,  # 222 examples
    "'behav'": -0.34,  # 27 examples
    "'behaviour'": -0.41,  # 23 examples
    "'better'": -0.57,  # 25 examples
    "'between TERM'": -0.21,  # 29 examples
    "'big'": -0.52,  # 31 examples
    "'binary'": -0.83,  # 52 examples
    "'blank'": -0.3,  # 38 examples
    "'bot'": 0.46,  # 47 examples
    "'both TERM'": -0.26,  # 36 examples
    "'both'": -0.43,  # 178 examples
    "'branch'": -0.43,  # 233 examples
    "'break'": -0.66,  # 83 examples
    "'bring'": -0.32,  # 25 examples
    "'broken'": 0.46,  # 41 examples
    "'browser'": 0.48,  # 67 examples
    "'build'": -0.28,  # 226 examples
    "'bump'": -0.23,  # 45 examples
    "'but TERM'": -0.3,  # 26 examples
    "'but not'": 0.55,  # 27 examples
    "'but noth'": 0.3,  # 23 examples
    "'but the'": -0.35,  # 76 examples
    "'but'": 0.55,  # 493 examples
    "'button'": -0.37,  # 29 examples
    "'byt'": -0.28,  # 48 examples
    "'c'": -0.64,  # 64 examples
    "'cach'": -0.46,  # 160 examples
    "'call'": -0.58,  # 207 examples
    "'can TERM'": 0.52,  # 87 examples
    "'can it'": -0.37,  # 21 examples
    "'can the'": 0.41,  # 25 examples
    "'can we'": -0.83,  # 182 examples
    "'can you'": -1.42,  # 365 examples
    "'can'": 0.61,  # 1,067 examples
    "'car'": 0.29,  # 21 examples
    "'carry'": 0.25,  # 47 examples
    "'catch'": 0.42,  # 28 examples
    "'chain'": -0.25,  # 28 examples
    "'chang .'": -0.54,  # 47 examples
    "'chang END'": 0.32,  # 34 examples
    "'changelog'": -0.27,  # 24 examples
    "'channel'": 0.29,  # 29 examples
    "'choic'": 0.83,  # 21 examples
    "'ci'": -0.89,  # 90 examples
    "'class'": 0.32,  # 73 examples
    "'clean'": -0.49,  # 65 examples
    "'cleanup'": -0.3,  # 20 examples
    "'clear'": -0.38,  # 56 examples
    "'cli'": -0.56,  # 91 examples
    "'click'": 0.61,  # 35 examples
    "'clon'": -0.36,  # 28 examples
    "'clos TERM'": -0.29,  # 22 examples
    "'cod .'": -0.57,  # 23 examples
    "'cod'": -0.33,  # 314 examples
    "'codebas'": -0.54,  # 24 examples
    "'color'": -0.48,  # 79 examples
    "'colour'": 0.77,  # 106 examples
    "'com from'": 0.31,  # 29 examples
    "'com out'": -0.59,  # 40 examples
    "'comma'": -0.35,  # 33 examples
    "'command'": 0.26,  # 172 examples
    "'comment .'": 0.66,  # 20 examples
    "'comment'": -0.29,  # 210 examples
    "'commit'": -0.42,  # 302 examples
    "'compar'": -0.33,  # 41 examples
    "'compil'": -0.4,  # 38 examples
    "'complet'": 0.45,  # 26 examples
    "'condition'": 0.39,  # 25 examples
    "'config'": -0.51,  # 257 examples
    "'configur'": 0.43,  # 28 examples
    "'configurabl'": 0.33,  # 27 examples
    "'conflict'": -0.62,  # 72 examples
    "'connect'": -0.34,  # 35 examples
    "'constant'": 0.32,  # 33 examples
    "'contain'": -0.41,  # 70 examples
    "'content'": -0.46,  # 58 examples
    "'cop'": 0.4,  # 72 examples
    "'could we'": -0.37,  # 37 examples
    "'could'": 1.35,  # 286 examples
    "'count as'": -0.4,  # 31 examples
    "'count'": 1.08,  # 121 examples
    "'cpu'": -0.4,  # 24 examples
    "'creat'": -0.62,  # 143 examples
    "'credential'": 0.27,  # 20 examples
    "'custom'": -0.46,  # 82 examples
    "'customer'": 0.41,  # 32 examples
    "'cycl'": 0.56,  # 20 examples
    "'d'": 0.35,  # 321 examples
    "'dash'": -0.58,  # 20 examples
    "'day'": 1.0,  # 58 examples
    "'de'": 0.59,  # 64 examples
    "'debug'": -0.25,  # 52 examples
    "'default .'": 0.25,  # 27 examples
    "'default TERM'": 0.26,  # 35 examples
    "'default'": -0.47,  # 192 examples
    "'defin'": -0.25,  # 40 examples
    "'delet'": -0.62,  # 52 examples
    "'deprecat'": -0.29,  # 28 examples
    "'dev'": -0.99,  # 141 examples
    "'die'": -0.59,  # 47 examples
    "'diff'": -0.63,  # 60 examples
    "'differenc'": -0.5,  # 25 examples
    "'disabl'": 0.32,  # 52 examples
    "'display'": -0.31,  # 38 examples
    "'do it'": 0.21,  # 24 examples
    "'doc'": -1.36,  # 161 examples
    "'document'": -0.37,  # 43 examples
    "'doe'": -0.38,  # 161 examples
    "'driv'": -0.27,  # 20 examples
    "'dump'": 0.4,  # 24 examples
    "'duplicat'": -0.54,  # 50 examples
    "'edit'": -0.36,  # 53 examples
    "'editor'": -0.3,  # 50 examples
    "'either'": -0.37,  # 41 examples
    "'email'": 0.27,  # 35 examples
    "'empty TERM'": -0.44,  # 46 examples
    "'empty'": -0.43,  # 146 examples
    "'en'": 0.51,  # 21 examples
    "'end'": -0.37,  # 187 examples
    "'enter'": -0.32,  # 25 examples
    "'entir'": -1.38,  # 145 examples
    "'environment'": 0.51,  # 47 examples
    "'error .'": -0.18,  # 45 examples
    "'error END'": -0.26,  # 25 examples
    "'error'": -0.84,  # 313 examples
    "'even though'": -0.5,  # 35 examples
    "'even'": -0.91,  # 111 examples
    "'exist .'": 0.25,  # 22 examples
    "'exist TERM'": -0.42,  # 22 examples
    "'exist'": 0.39,  # 140 examples
    "'expect'": -0.49,  # 70 examples
    "'explain'": -0.67,  # 63 examples
    "'expos'": 1.04,  # 43 examples
    "'expression'": -0.79,  # 29 examples
    "'extra'": 0.41,  # 40 examples
    "'fail on'": -0.33,  # 27 examples
    "'fail with'": -0.32,  # 33 examples
    "'fail'": -0.33,  # 305 examples
    "'fallback'": -0.56,  # 65 examples
    "'fals'": 0.3,  # 101 examples
    "'featur'": -0.31,  # 35 examples
    "'fetch'": -0.33,  # 53 examples
    "'few'": -0.4,  # 71 examples
    "'field'": 0.4,  # 95 examples
    "'fil TERM'": -0.67,  # 56 examples
    "'fil with'": -0.38,  # 24 examples
    "'fil'": -0.38,  # 657 examples
    "'fin .'": -0.24,  # 45 examples
    "'fin'": -0.43,  # 115 examples
    "'fir'": -0.31,  # 27 examples
    "'first .'": -0.33,  # 31 examples
    "'first'": -0.56,  # 232 examples
    "'fish'": -0.29,  # 28 examples
    "'fiv'": 0.3,  # 21 examples
    "'fix the'": -0.4,  # 33 examples
    "'follow the'": -0.54,  # 21 examples
    "'follow'": -0.47,  # 90 examples
    "'font'": -0.69,  # 32 examples
    "'foo'": -0.52,  # 48 examples
    "'for MEMBER'": -0.53,  # 91 examples
    "'for NEW'": 0.5,  # 244 examples
    "'for UNKNOWN'": 0.66,  # 27 examples
    "'for every'": -0.33,  # 21 examples
    "'for it'": 0.39,  # 49 examples
    "'for now'": -0.35,  # 34 examples
    "'for our'": 0.35,  # 27 examples
    "'for'": 0.39,  # 1,966 examples
    "'forever'": -0.31,  # 20 examples
    "'fork'": -0.34,  # 25 examples
    "'format'": 0.43,  # 112 examples
    "'formatt'": -0.34,  # 22 examples
    "'found'": -0.53,  # 58 examples
    "'fre'": 0.27,  # 20 examples
    "'from TERM'": 0.29,  # 118 examples
    "'generat'": -0.58,  # 87 examples
    "'generic'": -0.26,  # 28 examples
    "'get NEW'": 0.54,  # 27 examples
    "'github'": -0.3,  # 44 examples
    "'giv a'": -0.37,  # 33 examples
    "'given'": 0.35,  # 26 examples
    "'go through'": -0.54,  # 31 examples
    "'going'": -0.32,  # 40 examples
    "'good'": -0.42,  # 40 examples
    "'group'": 0.55,  # 96 examples
    "'guid'": -0.6,  # 24 examples
    "'hand'": 0.39,  # 68 examples
    "'handl'": -0.34,  # 113 examples
    "'handler'": 0.61,  # 51 examples
    "'happen'": -0.5,  # 74 examples
    "'has TERM'": 0.46,  # 55 examples
    "'has a'": -0.7,  # 64 examples
    "'has an'": -0.31,  # 22 examples
    "'has to'": 0.78,  # 30 examples
    "'hav an'": 0.33,  # 24 examples
    "'hav the'": 0.44,  # 39 examples
    "'hav to'": -0.38,  # 40 examples
    "'hav'": 0.28,  # 505 examples
    "'head'": -0.28,  # 35 examples
    "'help'": -0.3,  # 40 examples
    "'helper'": -0.5,  # 76 examples
    "'her'": 0.38,  # 84 examples
    "'hid'": 0.31,  # 26 examples
    "'hint'": -0.21,  # 27 examples
    "'hit'": -0.25,  # 30 examples
    "'hmm'": -0.81,  # 33 examples
    "'hold'": -0.36,  # 32 examples
    "'how'": 0.48,  # 154 examples
    "'http'": -0.2,  # 115 examples
    "'i TERM'": 0.34,  # 257 examples
    "'i UNKNOWN'": 0.25,  # 460 examples
    "'i can'": 0.47,  # 122 examples
    "'i get'": -0.68,  # 56 examples
    "'i hav'": -0.72,  # 70 examples
    "'i keep'": 0.49,  # 31 examples
    "'i set'": -0.45,  # 22 examples
    "'i think'": -0.55,  # 80 examples
    "'i want'": 0.33,  # 147 examples
    "'i'": 0.4,  # 1,772 examples
    "'id'": 0.44,  # 100 examples
    "'identical'": -0.27,  # 23 examples
    "'if TERM'": 0.29,  # 39 examples
    "'if the'": -0.33,  # 67 examples
    "'ignor'": -0.31,  # 94 examples
    "'imag'": -0.56,  # 66 examples
    "'implement NEW'": 0.41,  # 24 examples
    "'implement'": 0.75,  # 79 examples
    "'import'": -0.29,  # 119 examples
    "'improv'": 0.45,  # 66 examples
    "'in CODE'": -0.32,  # 103 examples
    "'in NAME'": 0.52,  # 155 examples
    "'in NEW_IDENTIFIER'": -0.5,  # 28 examples
    "'in TERM'": -0.28,  # 307 examples
    "'in UNKNOWN'": -0.3,  # 36 examples
    "'in a'": -0.38,  # 199 examples
    "'in ther'": 0.44,  # 20 examples
    "'includ TERM'": 0.32,  # 20 examples
    "'includ'": 0.23,  # 115 examples
    "'inlin'": -0.48,  # 41 examples
    "'insid a'": -0.56,  # 30 examples
    "'install'": -0.28,  # 113 examples
    "'instead of'": -0.3,  # 124 examples
    "'instead'": -0.65,  # 168 examples
    "'into the'": -0.32,  # 50 examples
    "'into'": -0.76,  # 290 examples
    "'is NEW'": -0.42,  # 28 examples
    "'is TERM'": -0.43,  # 181 examples
    "'is UNKNOWN'": 0.28,  # 26 examples
    "'is a'": -0.41,  # 97 examples
    "'is in'": 0.19,  # 30 examples
    "'is that'": -0.53,  # 26 examples
    "'is ther'": 0.23,  # 34 examples
    "'issu'": -0.3,  # 127 examples
    "'it .'": 0.59,  # 211 examples
    "'it ?'": 0.32,  # 32 examples
    "'it END'": -0.32,  # 83 examples
    "'it from'": 0.5,  # 21 examples
    "'it in'": -0.39,  # 72 examples
    "'it should'": -0.79,  # 197 examples
    "'it work'": -0.37,  # 30 examples
    "'its TERM'": -0.39,  # 100 examples
    "'its own'": 0.82,  # 102 examples
    "'its'": 0.7,  # 326 examples
    "'itself'": 0.66,  # 40 examples
    "'job'": -0.32,  # 85 examples
    "'jump'": 0.3,  # 26 examples
    "'just'": -0.38,  # 365 examples
    "'keep the'": -0.26,  # 66 examples
    "'key'": 0.48,  # 189 examples
    "'kill'": -0.33,  # 24 examples
    "'know'": 0.5,  # 85 examples
    "'lambda'": -0.45,  # 25 examples
    "'languag'": -0.33,  # 113 examples
    "'last TERM'": 0.29,  # 60 examples
    "'latest'": -0.25,  # 34 examples
    "'layout'": 0.67,  # 47 examples
    "'leav'": -0.35,  # 121 examples
    "'left'": -0.41,  # 78 examples
    "'let me'": 1.12,  # 110 examples
    "'lik a'": 0.33,  # 58 examples
    "'lik the'": 0.76,  # 71 examples
    "'lik to'": -0.27,  # 79 examples
    "'lin ,'": 0.31,  # 34 examples
    "'lin TERM'": -0.34,  # 33 examples
    "'lin'": -0.23,  # 412 examples
    "'lint'": 0.26,  # 118 examples
    "'linter'": -0.47,  # 69 examples
    "'linux'": -0.94,  # 95 examples
    "'list ,'": -0.47,  # 21 examples
    "'list TERM'": 0.49,  # 24 examples
    "'list of'": 1.13,  # 43 examples
    "'list'": 0.27,  # 334 examples
    "'lock'": 0.29,  # 64 examples
    "'log'": -0.27,  # 189 examples
    "'logg'": -0.45,  # 44 examples
    "'login'": 0.35,  # 40 examples
    "'look'": -0.5,  # 285 examples
    "'lookup'": -0.38,  # 32 examples
    "'loop'": -0.53,  # 38 examples
    "'los'": -0.23,  # 56 examples
    "'lot of'": -0.29,  # 28 examples
    "'lov'": 0.5,  # 22 examples
    "'machin'": -0.4,  # 49 examples
    "'maco'": -0.3,  # 43 examples
    "'mad'": -0.72,  # 54 examples
    "'mak it'": -0.33,  # 97 examples
    "'mak sur'": -0.31,  # 24 examples
    "'mak the'": -0.74,  # 59 examples
    "'many'": 0.52,  # 35 examples
    "'master'": -0.44,  # 25 examples
    "'matrix'": -0.51,  # 27 examples
    "'max'": 0.42,  # 35 examples
    "'me TERM'": 0.28,  # 32 examples
    "'me a'": -0.54,  # 48 examples
    "'me'": 0.4,  # 427 examples
    "'messag'": 0.32,  # 169 examples
    "'middl'": -0.31,  # 26 examples
    "'min'": -0.29,  # 28 examples
    "'mod'": 0.55,  # 121 examples
    "'modul'": -0.22,  # 182 examples
    "'moment'": 0.37,  # 20 examples
    "'mor'": -0.6,  # 169 examples
    "'most'": -0.48,  # 46 examples
    "'mov the'": -0.44,  # 23 examples
    "'mov'": -0.58,  # 137 examples
    "'much'": 0.47,  # 30 examples
    "'my NAME'": -0.38,  # 64 examples
    "'my UNKNOWN'": 0.45,  # 52 examples
    "'n'": 0.83,  # 43 examples
    "'nam ,'": 0.45,  # 59 examples
    "'nativ'": -0.32,  # 26 examples
    "'need NEW'": 0.48,  # 42 examples
    "'need'": 0.32,  # 457 examples
    "'network'": 0.26,  # 45 examples
    "'new NAME'": -0.34,  # 20 examples
    "'new NOUN'": 0.46,  # 25 examples
    "'next to'": 0.94,  # 62 examples
    "'next'": 0.51,  # 140 examples
    "'no TERM'": 0.37,  # 179 examples
    "'non'": 0.51,  # 44 examples
    "'not TERM'": -0.35,  # 60 examples
    "'not'": -0.43,  # 421 examples
    "'noth for'": 0.4,  # 26 examples
    "'noth'": 0.29,  # 183 examples
    "'now TERM'": 0.28,  # 26 examples
    "'now'": -0.87,  # 305 examples
    "'null'": -0.54,  # 35 examples
    "'number .'": -0.47,  # 23 examples
    "'number'": 0.39,  # 198 examples
    "'o'": -0.3,  # 30 examples
    "'object'": -0.3,  # 69 examples
    "'of MEMBER'": 0.5,  # 20 examples
    "'of it'": -0.48,  # 22 examples
    "'of my'": 0.29,  # 37 examples
    "'offer'": 0.32,  # 31 examples
    "'ok'": -0.81,  # 60 examples
    "'on ,'": -0.3,  # 22 examples
    "'on NAME'": -0.48,  # 123 examples
    "'onc'": 0.21,  # 104 examples
    "'one for'": 0.33,  # 25 examples
    "'one mor'": 0.96,  # 33 examples
    "'one of'": 0.28,  # 67 examples
    "'one'": 0.43,  # 848 examples
    "'onto'": -0.39,  # 26 examples
    "'option END'": -0.56,  # 47 examples
    "'option to'": 0.62,  # 48 examples
    "'option'": 0.29,  # 258 examples
    "'or TERM'": -0.28,  # 85 examples
    "'or'": -0.22,  # 383 examples
    "'order'": -0.29,  # 64 examples
    "'other'": -0.53,  # 198 examples
    "'our TERM'": 0.4,  # 229 examples
    "'our UNKNOWN'": 0.42,  # 66 examples
    "'out .'": 0.33,  # 37 examples
    "'out as'": -0.28,  # 23 examples
    "'out of'": 0.59,  # 73 examples
    "'out the'": -0.28,  # 28 examples
    "'out'": -0.53,  # 374 examples
    "'over the'": -0.42,  # 29 examples
    "'overrid'": -0.28,  # 21 examples
    "'own'": 0.74,  # 206 examples
    "'pag .'": 0.3,  # 21 examples
    "'pag'": -0.74,  # 134 examples
    "'param'": -0.32,  # 22 examples
    "'parameter'": -0.39,  # 49 examples
    "'pars'": -0.47,  # 67 examples
    "'password'": 0.53,  # 30 examples
    "'per'": 0.55,  # 88 examples
    "'plan'": -0.26,  # 120 examples
    "'pleas .'": 0.37,  # 29 examples
    "'pleas'": 0.7,  # 377 examples
    "'pls'": 0.66,  # 29 examples
    "'plus'": 0.5,  # 36 examples
    "'port'": 0.27,  # 64 examples
    "'possibl'": 0.48,  # 23 examples
    "'post'": 0.57,  # 60 examples
    "'pr'": -1.32,  # 145 examples
    "'prevent'": -0.32,  # 24 examples
    "'preview'": -0.22,  # 28 examples
    "'print'": 0.46,  # 151 examples
    "'privat'": -0.34,  # 32 examples
    "'problem'": -0.3,  # 37 examples
    "'produc'": -0.37,  # 22 examples
    "'prompt'": -0.45,  # 164 examples
    "'properly'": -0.25,  # 30 examples
    "'provider'": 0.49,  # 94 examples
    "'proxy'": -0.28,  # 46 examples
    "'public'": -0.8,  # 35 examples
    "'push'": -0.61,  # 107 examples
    "'put the'": -0.29,  # 22 examples
    "'put'": 0.42,  # 122 examples
    "'raw'": 0.23,  # 26 examples
    "'reach'": -0.34,  # 33 examples
    "'read the'": 0.39,  # 26 examples
    "'read'": -0.49,  # 199 examples
    "'readm'": -0.85,  # 59 examples
    "'real'": -0.44,  # 80 examples
    "'really'": -0.61,  # 56 examples
    "'record'": 0.35,  # 50 examples
    "'refactor'": -0.26,  # 24 examples
    "'referenc'": -0.77,  # 43 examples
    "'refus'": 0.32,  # 63 examples
    "'regenerat'": -0.41,  # 20 examples
    "'reject'": -0.28,  # 75 examples
    "'releas'": -1.36,  # 139 examples
    "'reload'": -0.51,  # 31 examples
    "'remov'": 0.39,  # 147 examples
    "'replac'": -0.29,  # 61 examples
    "'reply'": -0.35,  # 30 examples
    "'report'": 0.63,  # 130 examples
    "'request'": 0.22,  # 143 examples
    "'requir'": 0.46,  # 45 examples
    "'result'": 0.29,  # 65 examples
    "'retry'": -0.65,  # 46 examples
    "'review'": -0.37,  # 121 examples
    "'row'": 0.38,  # 52 examples
    "'rul'": 0.45,  # 57 examples
    "'run'": -0.27,  # 400 examples
    "'runtim'": 0.49,  # 34 examples
    "'sam TERM'": -0.37,  # 108 examples
    "'sam as'": 0.7,  # 30 examples
    "'sam for'": -0.81,  # 49 examples
    "'sam thing'": -0.45,  # 21 examples
    "'sampl'": 0.42,  # 34 examples
    "'say'": -0.5,  # 189 examples
    "'schema'": -0.34,  # 42 examples
    "'script'": 0.26,  # 148 examples
    "'section'": -0.38,  # 53 examples
    "'security'": 0.38,  # 29 examples
    "'see'": -0.45,  # 167 examples
    "'seem to'": -0.26,  # 43 examples
    "'seem'": -0.38,  # 62 examples
    "'send'": 0.44,  # 121 examples
    "'sent'": -0.27,  # 32 examples
    "'separat'": 0.69,  # 67 examples
    "'servic'": 0.35,  # 74 examples
    "'session'": -0.47,  # 212 examples
    "'set the'": 0.26,  # 21 examples
    "'sett'": 0.5,  # 162 examples
    "'setup'": -0.4,  # 35 examples
    "'shap'": 0.31,  # 20 examples
    "'shar'": -0.39,  # 93 examples
    "'shell'": 0.37,  # 95 examples
    "'ship'": 0.79,  # 39 examples
    "'short'": -0.51,  # 47 examples
    "'show up'": -0.38,  # 38 examples
    "'sid'": 0.28,  # 34 examples
    "'sign'": -0.29,  # 47 examples
    "'signal'": 0.44,  # 23 examples
    "'simplify'": -0.49,  # 23 examples
    "'sinc'": -1.1,  # 127 examples
    "'singl'": -0.46,  # 69 examples
    "'skip'": -0.41,  # 81 examples
    "'so that'": 0.47,  # 38 examples
    "'so the'": -0.25,  # 83 examples
    "'someth'": 0.59,  # 112 examples
    "'sometim'": -0.26,  # 30 examples
    "'spec'": -0.71,  # 43 examples
    "'spell'": -0.64,  # 22 examples
    "'stag'": 0.37,  # 26 examples
    "'start with'": 0.35,  # 49 examples
    "'startup'": -0.41,  # 32 examples
    "'still TERM'": -0.42,  # 35 examples
    "'still'": -0.93,  # 229 examples
    "'stop'": -0.42,  # 100 examples
    "'str .'": -0.45,  # 26 examples
    "'straight'": 0.51,  # 30 examples
    "'stray'": -0.47,  # 25 examples
    "'styl'": 0.42,  # 134 examples
    "'such as'": 0.27,  # 21 examples
    "'such'": 0.35,  # 42 examples
    "'suggestion'": -0.41,  # 21 examples
    "'suit'": -0.24,  # 29 examples
    "'support'": 0.24,  # 375 examples
    "'sur'": -0.4,  # 56 examples
    "'t .'": 1.16,  # 38 examples
    "'t'": -0.29,  # 710 examples
    "'tag'": 0.26,  # 126 examples
    "'tak TERM'": -0.28,  # 28 examples
    "'tak a'": 0.29,  # 60 examples
    "'tak the'": 0.33,  # 31 examples
    "'tak'": 0.4,  # 233 examples
    "'talk'": -0.25,  # 22 examples
    "'team'": 0.71,  # 67 examples
    "'tell'": 0.39,  # 137 examples
    "'test .'": 0.31,  # 30 examples
    "'test TERM'": -0.54,  # 90 examples
    "'test for'": -0.87,  # 67 examples
    "'test that'": -0.62,  # 33 examples
    "'test'": -1.29,  # 532 examples
    "'that UNKNOWN'": 0.28,  # 36 examples
    "'that are'": -0.52,  # 26 examples
    "'that it'": -0.83,  # 35 examples
    "'that'": 0.22,  # 1,432 examples
    "'the CODE'": -0.48,  # 56 examples
    "'the NEW'": -0.3,  # 73 examples
    "'the NOUN'": -0.6,  # 134 examples
    "'the TERM'": -0.31,  # 2,511 examples
    "'the body'": -0.24,  # 31 examples
    "'the comment'": -0.64,  # 32 examples
    "'the default'": -0.39,  # 62 examples
    "'the exist'": -0.42,  # 22 examples
    "'the fil'": 0.4,  # 75 examples
    "'the full'": -0.37,  # 21 examples
    "'the middl'": -0.29,  # 24 examples
    "'the nam'": -0.29,  # 47 examples
    "'the next'": -0.5,  # 48 examples
    "'the only'": 0.54,  # 23 examples
    "'the other'": 0.51,  # 92 examples
    "'the sam'": -0.49,  # 276 examples
    "'the second'": 0.27,  # 33 examples
    "'the str'": -0.55,  # 22 examples
    "'the test'": -0.3,  # 49 examples
    "'the user'": -0.48,  # 41 examples
    "'the way'": 0.32,  # 41 examples
    "'the whol'": -0.59,  # 85 examples
    "'the wrong'": -0.53,  # 47 examples
    "'the'": 0.27,  # 4,802 examples
    "'their own'": 0.39,  # 35 examples
    "'their'": 0.31,  # 165 examples
    "'them'": -0.54,  # 437 examples
    "'then'": -0.93,  # 234 examples
    "'ther ,'": 0.35,  # 26 examples
    "'ther is'": -0.38,  # 42 examples
    "'ther no'": 0.37,  # 34 examples
    "'ther'": 0.76,  # 449 examples
    "'they should'": -0.43,  # 26 examples
    "'they'": -0.34,  # 243 examples
    "'think'": -0.86,  # 115 examples
    "'this'": -1.11,  # 466 examples
    "'thos'": -0.23,  # 196 examples
    "'though'": -0.48,  # 66 examples
    "'thousand'": -0.28,  # 21 examples
    "'thread'": -0.4,  # 26 examples
    "'tidy'": -0.51,  # 24 examples
    "'tim .'": -0.44,  # 34 examples
    "'to END'": 0.43,  # 21 examples
    "'to MEMBER'": 0.56,  # 100 examples
    "'to NAME'": -0.28,  # 97 examples
    "'to NEW'": -0.3,  # 65 examples
    "'to get'": -0.34,  # 27 examples
    "'to the'": -0.66,  # 410 examples
    "'to use'": -0.34,  # 27 examples
    "'today'": 0.43,  # 26 examples
    "'token'": 0.29,  # 146 examples
    "'told'": -0.23,  # 22 examples
    "'too ,'": 0.53,  # 27 examples
    "'too ?'": 0.5,  # 21 examples
    "'trac'": -0.51,  # 27 examples
    "'trail'": -0.57,  # 42 examples
    "'treat'": -0.49,  # 55 examples
    "'trigger'": -0.34,  # 29 examples
    "'try'": -0.53,  # 88 examples
    "'two TERM'": -0.31,  # 87 examples
    "'two'": -0.32,  # 218 examples
    "'typ .'": 0.46,  # 21 examples
    "'typo'": -0.37,  # 34 examples
    "'ubuntu'": -0.31,  # 21 examples
    "'ui'": 0.28,  # 26 examples
    "'un'": 0.73,  # 36 examples
    "'und'": 0.48,  # 22 examples
    "'undefin'": -0.59,  # 37 examples
    "'under'": -0.36,  # 134 examples
    "'until'": -0.3,  # 66 examples
    "'up in'": -0.51,  # 30 examples
    "'up to'": -0.32,  # 21 examples
    "'up'": -0.48,  # 404 examples
    "'updat'": -0.41,  # 232 examples
    "'upgrad'": -0.37,  # 35 examples
    "'upload'": 0.51,  # 43 examples
    "'us'": 0.35,  # 93 examples
    "'use the'": -0.51,  # 54 examples
    "'use'": -0.24,  # 355 examples
    "'used'": 0.28,  # 77 examples
    "'using'": -0.46,  # 92 examples
    "'validat'": 0.32,  # 46 examples
    "'validation'": 0.29,  # 43 examples
    "'var'": -0.34,  # 31 examples
    "'ve'": 0.34,  # 72 examples
    "'version .'": -0.32,  # 21 examples
    "'version END'": -0.26,  # 20 examples
    "'via'": 0.57,  # 51 examples
    "'want a'": 0.42,  # 34 examples
    "'want to'": -0.33,  # 113 examples
    "'want'": 0.68,  # 284 examples
    "'warn'": -0.21,  # 121 examples
    "'was'": -0.39,  # 152 examples
    "'way to'": -0.29,  # 52 examples
    "'way'": 0.55,  # 153 examples
    "'we can'": 0.22,  # 59 examples
    "'we do'": -0.33,  # 24 examples
    "'we get'": 0.72,  # 48 examples
    "'we hav'": 0.39,  # 118 examples
    "'we need'": -1.66,  # 99 examples
    "'we'": -0.71,  # 1,136 examples
    "'well .'": -0.04,  # 76 examples
    "'wer'": -0.33,  # 58 examples
    "'what TERM'": 0.43,  # 23 examples
    "'what'": -0.46,  # 301 examples
    "'when'": -0.34,  # 725 examples
    "'wher the'": -0.4,  # 47 examples
    "'whether'": 0.48,  # 48 examples
    "'which TERM'": 0.54,  # 82 examples
    "'which'": -0.5,  # 356 examples
    "'whil'": -0.75,  # 155 examples
    "'who'": -0.39,  # 21 examples
    "'whol TERM'": -0.34,  # 45 examples
    "'window'": -0.39,  # 189 examples
    "'wir'": 0.51,  # 27 examples
    "'with CODE'": -0.43,  # 47 examples
    "'with NAME'": -0.38,  # 95 examples
    "'with TERM'": -0.32,  # 299 examples
    "'with UNKNOWN'": 0.44,  # 53 examples
    "'with no'": -0.31,  # 59 examples
    "'with that'": -0.32,  # 20 examples
    "'with the'": 0.5,  # 228 examples
    "'with'": -0.42,  # 1,628 examples
    "'word'": -0.27,  # 62 examples
    "'work'": -0.31,  # 311 examples
    "'worker'": -0.47,  # 31 examples
    "'workflow'": -0.78,  # 45 examples
    "'workspac'": -0.32,  # 51 examples
    "'would be'": 0.2,  # 73 examples
    "'would'": 1.13,  # 265 examples
    "'wrapper'": 0.27,  # 30 examples
    "'writ TERM'": 0.33,  # 25 examples
    "'writ a'": -0.31,  # 52 examples
    "'writ'": 0.6,  # 220 examples
    "'written'": -0.31,  # 36 examples
    "'wrong TERM'": -0.51,  # 32 examples
    "'x'": -0.73,  # 57 examples
    "'year'": 0.4,  # 28 examples
    "'you TERM'": 0.45,  # 107 examples
    "'you add'": 0.72,  # 25 examples
    "'you mak'": -1.04,  # 76 examples
    "'you'": -1.25,  # 574 examples
    "'your'": -0.42,  # 44 examples
    "a described one": 0.15,  # 8,929 examples
    "a file": -0.02,  # 231 examples
    "a model": 0.34,  # 591 examples
    "a name that the tree lacks": 0.04,  # 3,297 examples
    "a new name": 1.27,  # 9,861 examples
    "a plan": -1.42,  # 377 examples
    "a subject": 0.67,  # 3,111 examples
    "a subject line": -0.27,  # 784 examples
    "always": -1.51,  # 9,861 examples
    "mood: adds": 0.28,  # 2,318 examples
    "mood: alters": -1.39,  # 247 examples
    "mood: copies": 0.17,  # 894 examples
    "mood: is_upkeep": -0.92,  # 126 examples
    "mood: names_an_option": 0.62,  # 869 examples
    "mood: repairs": -0.75,  # 1,826 examples
    "mood: sets_a_value": -0.39,  # 15 examples
    "mood: wishes": 0.7,  # 1,737 examples
    "one file far ahead": -0.24,  # 9,790 examples
    "several members": 0.08,  # 326 examples
    "words in one file": -0.11,  # 9,802 examples
    "words that the tree lacks": 0.6,  # 5,484 examples
}

# The same, for a member with a file.
ASKS_FOR_A_FILE = {
    "'( CODE'": 0.43,  # 51 examples
    "'( TERM'": 0.32,  # 147 examples
    "'( UNKNOWN'": 0.68,  # 54 examples
    "') TERM'": -0.31,  # 63 examples
    "') and'": -0.34,  # 49 examples
    "') to'": -0.26,  # 23 examples
    "', CODE'": 0.68,  # 72 examples
    "', MEMBER'": 0.32,  # 88 examples
    "', NAME'": 0.58,  # 123 examples
    "', NEW'": 0.31,  # 47 examples
    "', TERM'": 0.74,  # 731 examples
    "', UNKNOWN_IDENTIFIER'": 0.29,  # 49 examples
    "', and'": -0.82,  # 641 examples
    "', as'": 0.52,  # 45 examples
    "', but'": -0.3,  # 223 examples
    "', even'": -0.25,  # 30 examples
    "', for'": 0.33,  # 56 examples
    "', i'": -0.61,  # 157 examples
    "', it'": 0.33,  # 76 examples
    "', let'": -0.34,  # 36 examples
    "', lik'": -0.3,  # 62 examples
    "', no'": 0.4,  # 50 examples
    "', only'": 0.37,  # 26 examples
    "', pleas'": 0.21,  # 24 examples
    "', that'": 0.28,  # 24 examples
    "', we'": -0.39,  # 67 examples
    "', whil'": -0.34,  # 38 examples
    "', with'": 0.99,  # 165 examples
    "'. CODE'": -0.67,  # 56 examples
    "'. NEW'": 0.35,  # 84 examples
    "'. NEW_IDENTIFIER'": 0.79,  # 33 examples
    "'. SCRIPT'": -0.29,  # 30 examples
    "'. TERM'": 1.03,  # 545 examples
    "'. UNKNOWN'": 0.49,  # 142 examples
    "'. a'": 0.79,  # 92 examples
    "'. add'": -0.45,  # 69 examples
    "'. after'": -0.28,  # 31 examples
    "'. and'": 0.28,  # 21 examples
    "'. could'": 0.7,  # 124 examples
    "'. giv'": 0.32,  # 57 examples
    "'. in'": -0.33,  # 44 examples
    "'. it'": -0.47,  # 333 examples
    "'. mak'": 0.67,  # 59 examples
    "'. on'": -0.33,  # 24 examples
    "'. one'": 0.34,  # 29 examples
    "'. pleas'": -1.44,  # 168 examples
    "'. that'": -0.31,  # 59 examples
    "'. the'": -0.82,  # 369 examples
    "'. we'": 0.47,  # 95 examples
    "'. when'": -0.46,  # 60 examples
    "'. writ'": 0.77,  # 21 examples
    "': CODE'": -0.4,  # 152 examples
    "': NAME'": -0.31,  # 72 examples
    "': NEW_IDENTIFIER'": -0.27,  # 26 examples
    "': TERM'": 0.81,  # 440 examples
    "': add'": -0.46,  # 196 examples
    "'? CODE'": 0.59,  # 26 examples
    "'? TERM'": 0.75,  # 59 examples
    "'? i'": 0.34,  # 34 examples
    "'? it'": 0.48,  # 20 examples
    "'CODE ('": 0.89,  # 92 examples
    "'CODE )'": 0.45,  # 43 examples
    "'CODE ,'": 0.34,  # 121 examples
    "'CODE NEW'": -0.72,  # 85 examples
    "'CODE NEW_IDENTIFIER'": -0.53,  # 33 examples
    "'CODE UNKNOWN_IDENTIFIER'": -0.33,  # 27 examples
    "'CODE fil'": 0.29,  # 35 examples
    "'IDENTIFIER )'": 0.36,  # 36 examples
    "'IDENTIFIER END'": -0.33,  # 75 examples
    "'IDENTIFIER UNKNOWN'": -0.29,  # 22 examples
    "'IDENTIFIER is'": -0.26,  # 34 examples
    "'MEMBER ,'": 0.28,  # 208 examples
    "'MEMBER .'": 0.89,  # 198 examples
    "'MEMBER NAME'": -0.28,  # 59 examples
    "'MEMBER NOUN'": -1.0,  # 152 examples
    "'MEMBER TERM'": -0.19,  # 583 examples
    "'MEMBER UNKNOWN'": -0.34,  # 49 examples
    "'MEMBER and'": 1.24,  # 154 examples
    "'MEMBER but'": 0.51,  # 24 examples
    "'MEMBER for'": 0.49,  # 55 examples
    "'MEMBER in'": 0.64,  # 32 examples
    "'MEMBER is'": 0.24,  # 64 examples
    "'MEMBER one'": 0.65,  # 22 examples
    "'MEMBER to'": -0.3,  # 37 examples
    "'MEMBER'": 0.54,  # 2,965 examples
    "'NAME MEMBER'": -0.43,  # 95 examples
    "'NAME NEW'": 0.67,  # 63 examples
    "'NAME UNKNOWN'": -0.49,  # 140 examples
    "'NAME for'": -0.33,  # 58 examples
    "'NAME'": 0.52,  # 2,574 examples
    "'NEW .'": 1.02,  # 186 examples
    "'NEW :'": 0.33,  # 503 examples
    "'NEW MEMBER'": 0.91,  # 69 examples
    "'NEW NOUN'": 0.86,  # 162 examples
    "'NEW SCRIPT'": 0.62,  # 68 examples
    "'NEW and'": -0.53,  # 117 examples
    "'NEW for'": -0.45,  # 69 examples
    "'NEW on'": -0.62,  # 29 examples
    "'NEW support'": 0.43,  # 39 examples
    "'NEW that'": -0.39,  # 41 examples
    "'NEW to'": -0.63,  # 107 examples
    "'NEW with'": -0.4,  # 56 examples
    "'NEW'": 0.48,  # 4,501 examples
    "'NEW_IDENTIFIER ('": -0.66,  # 66 examples
    "'NEW_IDENTIFIER .'": 0.38,  # 26 examples
    "'NEW_IDENTIFIER END'": 0.2,  # 49 examples
    "'NEW_IDENTIFIER and'": -0.33,  # 24 examples
    "'NOUN ,'": 0.97,  # 85 examples
    "'NOUN .'": 0.57,  # 103 examples
    "'NOUN MEMBER'": -0.29,  # 61 examples
    "'NOUN TERM'": -0.28,  # 157 examples
    "'NOUN for'": 0.83,  # 65 examples
    "'NOUN in'": -0.26,  # 25 examples
    "'NOUN is'": -0.34,  # 23 examples
    "'NOUN that'": 1.0,  # 57 examples
    "'NOUN to'": -0.32,  # 26 examples
    "'NOUN'": 0.93,  # 1,318 examples
    "'SCRIPT END'": 0.23,  # 98 examples
    "'SCRIPT TERM'": 0.25,  # 50 examples
    "'SCRIPT'": -0.36,  # 224 examples
    "'START CODE'": -0.57,  # 108 examples
    "'START IDENTIFIER'": -0.54,  # 126 examples
    "'START MEMBER'": -0.36,  # 701 examples
    "'START NEW'": -0.33,  # 686 examples
    "'START NOUN'": -0.6,  # 76 examples
    "'START SCRIPT'": 0.48,  # 90 examples
    "'START UNKNOWN'": 0.6,  # 259 examples
    "'START a'": -0.59,  # 166 examples
    "'START add'": 1.18,  # 711 examples
    "'START after'": -0.31,  # 37 examples
    "'START an'": -0.27,  # 25 examples
    "'START creat'": 0.46,  # 39 examples
    "'START fix'": -0.44,  # 249 examples
    "'START giv'": -0.35,  # 23 examples
    "'START i'": -0.13,  # 615 examples
    "'START if'": -0.25,  # 31 examples
    "'START implement'": 1.38,  # 64 examples
    "'START in'": -0.7,  # 65 examples
    "'START let'": -0.41,  # 93 examples
    "'START my'": 0.52,  # 92 examples
    "'START need'": 0.64,  # 41 examples
    "'START new'": 1.09,  # 38 examples
    "'START one'": -0.41,  # 40 examples
    "'START pleas'": 1.05,  # 96 examples
    "'START sam'": 0.85,  # 28 examples
    "'START the'": -0.52,  # 294 examples
    "'START why'": -0.38,  # 30 examples
    "'START with'": -0.65,  # 64 examples
    "'START yes'": -0.3,  # 44 examples
    "'TERM ('": -0.27,  # 271 examples
    "'TERM )'": 0.41,  # 182 examples
    "'TERM ,'": 1.04,  # 1,589 examples
    "'TERM .'": 0.31,  # 2,049 examples
    "'TERM ;'": 0.35,  # 34 examples
    "'TERM ?'": 0.41,  # 309 examples
    "'TERM IDENTIFIER'": -0.44,  # 111 examples
    "'TERM MEMBER'": -0.39,  # 304 examples
    "'TERM NOUN'": 0.42,  # 209 examples
    "'TERM UNKNOWN'": 0.28,  # 494 examples
    "'TERM add'": -0.24,  # 27 examples
    "'TERM and'": 0.34,  # 1,103 examples
    "'TERM as'": -0.25,  # 225 examples
    "'TERM by'": -0.4,  # 82 examples
    "'TERM can'": 0.46,  # 83 examples
    "'TERM colour'": -0.65,  # 23 examples
    "'TERM each'": 0.35,  # 30 examples
    "'TERM error'": -0.27,  # 74 examples
    "'TERM even'": -0.27,  # 22 examples
    "'TERM every'": 0.32,  # 27 examples
    "'TERM first'": -0.27,  # 30 examples
    "'TERM folder'": -0.35,  # 26 examples
    "'TERM for'": -0.38,  # 586 examples
    "'TERM from'": -0.31,  # 263 examples
    "'TERM got'": 0.3,  # 24 examples
    "'TERM has'": 0.47,  # 157 examples
    "'TERM i'": 0.43,  # 103 examples
    "'TERM insid'": -0.25,  # 32 examples
    "'TERM isn'": 0.26,  # 23 examples
    "'TERM lik'": -0.47,  # 64 examples
    "'TERM lin'": -0.23,  # 96 examples
    "'TERM messag'": 0.33,  # 43 examples
    "'TERM nam'": 0.43,  # 153 examples
    "'TERM need'": 0.29,  # 45 examples
    "'TERM never'": -0.33,  # 32 examples
    "'TERM of'": 0.44,  # 281 examples
    "'TERM on'": 0.23,  # 396 examples
    "'TERM one'": 0.34,  # 93 examples
    "'TERM open'": 0.29,  # 22 examples
    "'TERM pleas'": 0.31,  # 20 examples
    "'TERM should'": -0.27,  # 131 examples
    "'TERM still'": -0.33,  # 41 examples
    "'TERM tak'": -0.29,  # 31 examples
    "'TERM test'": 0.31,  # 96 examples
    "'TERM the'": -0.34,  # 762 examples
    "'TERM them'": 0.32,  # 79 examples
    "'TERM too'": -0.29,  # 60 examples
    "'TERM user'": -0.28,  # 22 examples
    "'TERM wher'": 0.39,  # 41 examples
    "'TERM work'": -0.3,  # 42 examples
    "'UNKNOWN )'": 0.63,  # 64 examples
    "'UNKNOWN ,'": 0.35,  # 213 examples
    "'UNKNOWN :'": 0.77,  # 31 examples
    "'UNKNOWN MEMBER'": -0.47,  # 33 examples
    "'UNKNOWN TERM'": 0.39,  # 575 examples
    "'UNKNOWN for'": -0.19,  # 41 examples
    "'UNKNOWN i'": 0.35,  # 21 examples
    "'UNKNOWN in'": 0.34,  # 81 examples
    "'UNKNOWN it'": -0.52,  # 74 examples
    "'UNKNOWN lik'": 0.38,  # 205 examples
    "'UNKNOWN that'": 0.56,  # 30 examples
    "'UNKNOWN up'": -0.41,  # 22 examples
    "'UNKNOWN_IDENTIFIER ,'": 0.29,  # 59 examples
    "'UNKNOWN_IDENTIFIER .'": -0.34,  # 114 examples
    "'UNKNOWN_IDENTIFIER UNKNOWN'": 0.35,  # 33 examples
    "'a CODE'": -0.31,  # 38 examples
    "'a IDENTIFIER'": 0.37,  # 53 examples
    "'a MEMBER'": 0.36,  # 125 examples
    "'a NOUN'": 0.9,  # 89 examples
    "'a few'": -0.4,  # 66 examples
    "'a new'": -0.33,  # 105 examples
    "'a separat'": 0.79,  # 38 examples
    "'a short'": -0.35,  # 21 examples
    "'a small'": 0.35,  # 33 examples
    "'a str'": -0.28,  # 24 examples
    "'a way'": -0.32,  # 23 examples
    "'about'": -0.4,  # 209 examples
    "'accept'": -0.75,  # 105 examples
    "'activ'": 0.63,  # 52 examples
    "'actually'": -0.37,  # 49 examples
    "'adapter'": 0.48,  # 24 examples
    "'add NEW_IDENTIFIER'": 0.5,  # 64 examples
    "'add an'": 0.68,  # 63 examples
    "'add test'": -0.27,  # 38 examples
    "'add'": 0.32,  # 1,368 examples
    "'after a'": 0.5,  # 55 examples
    "'against'": 0.55,  # 59 examples
    "'agent'": -0.53,  # 132 examples
    "'alia'": -0.33,  # 25 examples
    "'all .'": 0.37,  # 34 examples
    "'all TERM'": -0.45,  # 50 examples
    "'all of'": -0.31,  # 27 examples
    "'along'": -0.26,  # 25 examples
    "'also'": -1.01,  # 208 examples
    "'although'": -0.55,  # 52 examples
    "'an NAME'": 0.48,  # 47 examples
    "'an NEW'": -0.17,  # 121 examples
    "'an empty'": -0.44,  # 55 examples
    "'an option'": -0.25,  # 29 examples
    "'and CODE'": 0.46,  # 87 examples
    "'and IDENTIFIER'": -0.36,  # 58 examples
    "'and MEMBER'": 0.26,  # 131 examples
    "'and TERM'": 0.45,  # 757 examples
    "'and UNKNOWN'": -0.38,  # 143 examples
    "'and UNKNOWN_IDENTIFIER'": -0.41,  # 78 examples
    "'and hav'": 0.84,  # 28 examples
    "'and keep'": 0.32,  # 37 examples
    "'and then'": -0.31,  # 90 examples
    "'and ther'": 0.22,  # 20 examples
    "'and we'": 0.33,  # 57 examples
    "'and'": 0.46,  # 3,099 examples
    "'another TERM'": -0.2,  # 34 examples
    "'answer'": 0.31,  # 66 examples
    "'api'": 0.95,  # 95 examples
    "'app'": 0.76,  # 100 examples
    "'appear'": 0.3,  # 33 examples
    "'are TERM'": -0.31,  # 57 examples
    "'aren'": -0.39,  # 44 examples
    "'arg'": 0.3,  # 34 examples
    "'argument'": -0.32,  # 72 examples
    "'array'": -0.37,  # 37 examples
    "'arriv'": -0.34,  # 29 examples
    "'as NEW'": -0.35,  # 22 examples
    "'as the'": 0.43,  # 105 examples
    "'as well'": -0.49,  # 118 examples
    "'ask for'": -0.47,  # 39 examples
    "'asset'": -0.41,  # 26 examples
    "'at all'": 0.42,  # 51 examples
    "'auth'": 0.35,  # 44 examples
    "'away'": -0.42,  # 38 examples
    "'back'": -0.64,  # 148 examples
    "'backend'": 0.47,  # 35 examples
    "'bas on'": 0.24,  # 23 examples
    "'bash'": -0.38,  # 36 examples
    "'be TERM'": -0.39,  # 84 examples
    "'be UNKNOWN'": -0.35,  # 36 examples
    "'becaus the'": -0.28,  # 38 examples
    "'becaus'": -0.36,  # 109 examples
    "'becom'": 0.29,  # 25 examples
    "'been'": 0.51,  # 54 examples
    "'befor the'": 0.36,  # 33 examples
    "'befor'": -0.39,  # 222 examples
    "'behind'": -0.39,  # 59 examples
    "'between'": -0.64,  # 124 examples
    "'binary'": -0.36,  # 52 examples
    "'block'": -0.3,  # 162 examples
    "'body'": 0.46,  # 103 examples
    "'bot'": 0.34,  # 47 examples
    "'box'": -0.25,  # 60 examples
    "'branch'": -0.24,  # 233 examples
    "'break'": -0.57,  # 83 examples
    "'bring'": -0.52,  # 25 examples
    "'build TERM'": -0.38,  # 34 examples
    "'built'": 0.34,  # 26 examples
    "'bump'": -0.49,  # 45 examples
    "'but i'": -0.3,  # 31 examples
    "'but noth'": 0.72,  # 23 examples
    "'button'": -0.27,  # 29 examples
    "'by hand'": 0.53,  # 34 examples
    "'byt'": -0.34,  # 48 examples
    "'c'": -0.41,  # 64 examples
    "'call TERM'": 0.24,  # 30 examples
    "'can the'": -0.33,  # 25 examples
    "'can you'": -0.91,  # 365 examples
    "'can'": 0.24,  # 1,067 examples
    "'car'": -0.25,  # 21 examples
    "'carry'": -0.58,  # 47 examples
    "'catch'": 0.83,  # 28 examples
    "'chang END'": 0.27,  # 34 examples
    "'chang'": -0.59,  # 350 examples
    "'channel'": 0.66,  # 29 examples
    "'ci'": -0.85,  # 90 examples
    "'clean'": -0.46,  # 65 examples
    "'clear'": -0.31,  # 56 examples
    "'cli'": -0.31,  # 91 examples
    "'click'": 0.78,  # 35 examples
    "'client'": 0.41,  # 103 examples
    "'clon'": -0.34,  # 28 examples
    "'clos TERM'": -0.3,  # 22 examples
    "'colour'": 0.79,  # 106 examples
    "'column'": -0.26,  # 47 examples
    "'com back'": -0.28,  # 27 examples
    "'com from'": 0.46,  # 29 examples
    "'com out'": -0.29,  # 40 examples
    "'command'": 0.23,  # 172 examples
    "'comment .'": 0.49,  # 20 examples
    "'commit'": -1.27,  # 302 examples
    "'company'": 0.41,  # 23 examples
    "'compil'": -0.38,  # 38 examples
    "'completion'": 0.6,  # 42 examples
    "'config'": -0.42,  # 257 examples
    "'conflict'": -0.64,  # 72 examples
    "'connection'": 0.25,  # 39 examples
    "'container'": 0.35,  # 37 examples
    "'content'": -0.26,  # 58 examples
    "'cop'": 0.3,  # 72 examples
    "'copy'": 0.37,  # 78 examples
    "'cor'": -0.36,  # 44 examples
    "'could TERM'": 0.47,  # 31 examples
    "'could the'": -0.22,  # 31 examples
    "'could we'": 0.55,  # 37 examples
    "'count as'": -0.34,  # 31 examples
    "'count'": 0.35,  # 121 examples
    "'cover'": 0.53,  # 59 examples
    "'cpu'": -0.33,  # 24 examples
    "'css'": -0.33,  # 54 examples
    "'custom'": -0.33,  # 82 examples
    "'customer'": 0.38,  # 32 examples
    "'cut'": -0.38,  # 49 examples
    "'cycl'": 0.24,  # 20 examples
    "'d'": 0.69,  # 321 examples
    "'dash'": -0.36,  # 20 examples
    "'day'": 0.63,  # 58 examples
    "'default TERM'": 0.27,  # 35 examples
    "'delet'": -0.39,  # 52 examples
    "'depend'": -0.37,  # 32 examples
    "'deprecat'": -0.25,  # 28 examples
    "'description'": -0.47,  # 36 examples
    "'dev'": -0.54,  # 141 examples
    "'differenc'": -0.29,  # 25 examples
    "'different'": -0.4,  # 78 examples
    "'do the'": 0.37,  # 37 examples
    "'doc'": -0.88,  # 161 examples
    "'documentation'": -0.47,  # 29 examples
    "'doe'": 0.23,  # 161 examples
    "'doesn t'": -0.3,  # 136 examples
    "'doesn'": -0.3,  # 137 examples
    "'don t'": 0.21,  # 161 examples
    "'don'": 0.28,  # 205 examples
    "'dropp'": -0.27,  # 21 examples
    "'dump'": -0.29,  # 24 examples
    "'duplicat'": -0.28,  # 50 examples
    "'each'": -0.64,  # 253 examples
    "'editor'": 0.54,  # 50 examples
    "'el'": -0.33,  # 23 examples
    "'empty'": -0.39,  # 146 examples
    "'en'": -0.45,  # 21 examples
    "'end up'": -0.46,  # 54 examples
    "'endpoint'": 0.33,  # 21 examples
    "'enough'": -0.22,  # 27 examples
    "'entir'": -0.51,  # 145 examples
    "'entry'": -0.44,  # 104 examples
    "'error .'": -0.24,  # 45 examples
    "'error'": -0.44,  # 313 examples
    "'even though'": -0.35,  # 35 examples
    "'even'": -0.52,  # 111 examples
    "'every NOUN'": -0.45,  # 22 examples
    "'exactly'": 0.25,  # 32 examples
    "'exampl'": 0.33,  # 92 examples
    "'exclud'": -0.37,  # 27 examples
    "'exist TERM'": -0.31,  # 22 examples
    "'exit'": -0.42,  # 73 examples
    "'explain'": -0.42,  # 63 examples
    "'expression'": -0.44,  # 29 examples
    "'failur'": -0.32,  # 40 examples
    "'fall'": 0.32,  # 30 examples
    "'fallback'": -0.26,  # 65 examples
    "'featur'": -0.45,  # 35 examples
    "'fetch'": -0.28,  # 53 examples
    "'few'": -0.3,  # 71 examples
    "'field'": 0.28,  # 95 examples
    "'fil .'": 0.4,  # 68 examples
    "'fil END'": 0.26,  # 37 examples
    "'fil TERM'": -0.31,  # 56 examples
    "'fil and'": 0.47,  # 30 examples
    "'fil is'": -0.25,  # 34 examples
    "'fil with'": -0.28,  # 24 examples
    "'fil'": -0.28,  # 657 examples
    "'filter'": -0.29,  # 52 examples
    "'fin'": -0.67,  # 115 examples
    "'find'": 0.4,  # 107 examples
    "'first'": -0.59,  # 232 examples
    "'fish'": -0.46,  # 28 examples
    "'fix'": -0.42,  # 520 examples
    "'flag'": -0.41,  # 111 examples
    "'follow the'": -0.27,  # 21 examples
    "'for MEMBER'": -0.32,  # 91 examples
    "'for NAME'": -0.26,  # 80 examples
    "'for NEW'": 0.34,  # 244 examples
    "'for NOUN'": -0.37,  # 24 examples
    "'for UNKNOWN'": 0.51,  # 27 examples
    "'for it'": 1.06,  # 49 examples
    "'for our'": 0.44,  # 27 examples
    "'for that'": 0.44,  # 52 examples
    "'for this'": 0.37,  # 36 examples
    "'for'": 0.36,  # 1,966 examples
    "'from NEW'": -0.29,  # 62 examples
    "'from TERM'": 0.25,  # 118 examples
    "'front'": 0.36,  # 44 examples
    "'full TERM'": -0.3,  # 25 examples
    "'generat'": -0.7,  # 87 examples
    "'get TERM'": 0.34,  # 49 examples
    "'get'": 0.22,  # 542 examples
    "'gett'": -0.29,  # 37 examples
    "'git'": 0.3,  # 159 examples
    "'giv me'": 0.32,  # 78 examples
    "'giv the'": -0.38,  # 36 examples
    "'giv'": -0.8,  # 284 examples
    "'global'": -0.36,  # 32 examples
    "'go through'": -0.3,  # 31 examples
    "'going'": -0.2,  # 40 examples
    "'got'": 0.46,  # 93 examples
    "'guid'": -0.29,  # 24 examples
    "'half'": 0.43,  # 56 examples
    "'handler'": 1.18,  # 51 examples
    "'hard'": 0.27,  # 26 examples
    "'has no'": 0.37,  # 42 examples
    "'has to'": 0.79,  # 30 examples
    "'has'": -0.43,  # 456 examples
    "'hash'": 0.42,  # 65 examples
    "'hav an'": 0.39,  # 24 examples
    "'hav the'": 0.52,  # 39 examples
    "'her'": 0.78,  # 84 examples
    "'hid'": 0.33,  # 26 examples
    "'hidden'": 0.66,  # 25 examples
    "'hint'": -0.25,  # 27 examples
    "'hit'": -0.33,  # 30 examples
    "'hmm'": -0.41,  # 33 examples
    "'hom'": 0.38,  # 30 examples
    "'hook'": -0.29,  # 118 examples
    "'host'": 0.59,  # 70 examples
    "'how'": 0.47,  # 154 examples
    "'html'": 0.39,  # 47 examples
    "'i can'": 0.49,  # 122 examples
    "'i hav'": -0.28,  # 70 examples
    "'i need'": -0.24,  # 93 examples
    "'i run'": 0.3,  # 30 examples
    "'i think'": -0.27,  # 80 examples
    "'id'": 0.37,  # 100 examples
    "'ignor'": -0.67,  # 94 examples
    "'implement NEW'": 0.68,  # 24 examples
    "'implement'": 1.23,  # 79 examples
    "'implementation'": 0.42,  # 30 examples
    "'in CODE'": -0.63,  # 103 examples
    "'in MEMBER'": -0.36,  # 132 examples
    "'in NEW'": 0.24,  # 97 examples
    "'in TERM'": -0.43,  # 307 examples
    "'in front'": 0.27,  # 32 examples
    "'includ'": -0.19,  # 115 examples
    "'info'": 0.32,  # 30 examples
    "'inlin'": -0.32,  # 41 examples
    "'instanc'": -0.4,  # 32 examples
    "'instead of'": -0.22,  # 124 examples
    "'instead'": -0.57,  # 168 examples
    "'interfac'": 0.45,  # 20 examples
    "'into the'": -0.3,  # 50 examples
    "'invalid'": -0.3,  # 52 examples
    "'is TERM'": -0.25,  # 181 examples
    "'is a'": -0.33,  # 97 examples
    "'is in'": 0.39,  # 30 examples
    "'is ther'": 0.47,  # 34 examples
    "'issu'": -0.3,  # 127 examples
    "'it ?'": 0.36,  # 32 examples
    "'it NEW'": 0.32,  # 20 examples
    "'it can'": 0.6,  # 23 examples
    "'it for'": -0.32,  # 20 examples
    "'it from'": 0.42,  # 21 examples
    "'it need'": 0.63,  # 21 examples
    "'it on'": 0.36,  # 27 examples
    "'it should'": -0.5,  # 197 examples
    "'it to'": -0.35,  # 52 examples
    "'it up'": 0.3,  # 27 examples
    "'it'": 0.2,  # 1,934 examples
    "'its TERM'": -0.26,  # 100 examples
    "'its own'": 0.72,  # 102 examples
    "'its'": 0.64,  # 326 examples
    "'itself'": 0.85,  # 40 examples
    "'job'": -0.38,  # 85 examples
    "'keep TERM'": 0.36,  # 26 examples
    "'key'": 0.53,  # 189 examples
    "'keyword'": -0.3,  # 51 examples
    "'la'": -0.42,  # 23 examples
    "'land'": 0.32,  # 34 examples
    "'layout'": 0.98,  # 47 examples
    "'leav'": -0.35,  # 121 examples
    "'length'": -0.27,  # 35 examples
    "'let me'": -0.38,  # 110 examples
    "'let'": -0.91,  # 347 examples
    "'letter'": -0.3,  # 49 examples
    "'light'": 0.63,  # 24 examples
    "'lik the'": 0.92,  # 71 examples
    "'limit'": -0.37,  # 52 examples
    "'lin .'": 0.34,  # 51 examples
    "'lin in'": 0.29,  # 22 examples
    "'lin'": -0.32,  # 412 examples
    "'linter'": -0.49,  # 69 examples
    "'linux'": -0.41,  # 95 examples
    "'list the'": -0.3,  # 27 examples
    "'literal'": 0.37,  # 38 examples
    "'liv'": 0.36,  # 39 examples
    "'local TERM'": 0.42,  # 34 examples
    "'local'": 0.46,  # 129 examples
    "'long'": -0.62,  # 106 examples
    "'look lik'": -0.24,  # 59 examples
    "'los'": -0.3,  # 56 examples
    "'lot of'": -0.32,  # 28 examples
    "'lot'": -0.39,  # 43 examples
    "'lov'": 0.85,  # 22 examples
    "'machin'": -0.39,  # 49 examples
    "'mad'": -0.24,  # 54 examples
    "'mail'": 0.35,  # 30 examples
    "'main'": -0.31,  # 98 examples
    "'mak the'": -0.49,  # 59 examples
    "'markdown'": -0.53,  # 33 examples
    "'me the'": -0.33,  # 30 examples
    "'mention'": -0.37,  # 36 examples
    "'merg'": -0.69,  # 93 examples
    "'min'": -0.46,  # 28 examples
    "'model'": 0.35,  # 33 examples
    "'moment'": 0.26,  # 20 examples
    "'mor TERM'": -0.34,  # 36 examples
    "'mor'": -0.59,  # 169 examples
    "'most of'": -0.33,  # 28 examples
    "'most'": -0.42,  # 46 examples
    "'mov to'": -0.3,  # 25 examples
    "'ms'": -0.32,  # 24 examples
    "'much'": 0.4,  # 30 examples
    "'my UNKNOWN'": 0.55,  # 52 examples
    "'nam ,'": 0.68,  # 59 examples
    "'nam in'": -0.34,  # 26 examples
    "'need TERM'": 0.39,  # 21 examples
    "'network'": -0.33,  # 45 examples
    "'never TERM'": -0.25,  # 31 examples
    "'new NAME'": -0.37,  # 20 examples
    "'new NOUN'": 0.7,  # 25 examples
    "'new'": 0.26,  # 295 examples
    "'newer'": -0.37,  # 20 examples
    "'next'": 0.61,  # 140 examples
    "'no TERM'": 0.75,  # 179 examples
    "'non'": 0.68,  # 44 examples
    "'not'": -0.27,  # 421 examples
    "'noth for'": 0.67,  # 26 examples
    "'noth'": 0.43,  # 183 examples
    "'of NEW'": 0.36,  # 34 examples
    "'of its'": 0.52,  # 27 examples
    "'ok'": -0.36,  # 60 examples
    "'on .'": -0.48,  # 39 examples
    "'on MEMBER'": -0.37,  # 36 examples
    "'on NEW'": 0.33,  # 49 examples
    "'on a'": -0.4,  # 146 examples
    "'on every'": -0.51,  # 42 examples
    "'one ,'": 0.23,  # 48 examples
    "'one .'": 0.47,  # 82 examples
    "'one TERM'": -0.25,  # 135 examples
    "'one for'": 0.69,  # 25 examples
    "'one of'": -0.26,  # 67 examples
    "'one'": 0.61,  # 848 examples
    "'option ,'": 0.35,  # 20 examples
    "'option'": -0.76,  # 258 examples
    "'optional'": 0.57,  # 63 examples
    "'os'": 0.28,  # 31 examples
    "'other TERM'": 0.3,  # 66 examples
    "'other'": -0.3,  # 198 examples
    "'our MEMBER'": -0.23,  # 26 examples
    "'our NAME'": -0.17,  # 138 examples
    "'out .'": 0.45,  # 37 examples
    "'out'": -0.44,  # 374 examples
    "'over the'": -0.33,  # 29 examples
    "'over'": 0.33,  # 167 examples
    "'own'": 0.8,  # 206 examples
    "'param'": 0.39,  # 22 examples
    "'pass'": -0.35,  # 198 examples
    "'password'": 0.46,  # 30 examples
    "'path'": -0.46,  # 221 examples
    "'pattern'": -0.43,  # 64 examples
    "'peopl'": 0.48,  # 90 examples
    "'per'": 1.13,  # 88 examples
    "'phon'": -0.38,  # 38 examples
    "'placeholder'": -0.55,  # 50 examples
    "'plain'": 0.28,  # 71 examples
    "'plan'": -0.42,  # 120 examples
    "'platform'": 0.68,  # 32 examples
    "'pleas END'": -0.29,  # 32 examples
    "'pleas add'": 0.59,  # 157 examples
    "'pls'": 0.94,  # 29 examples
    "'plus'": 0.47,  # 36 examples
    "'port'": 0.55,  # 64 examples
    "'possibl'": 0.41,  # 23 examples
    "'post'": 0.83,  # 60 examples
    "'powershell'": 0.32,  # 30 examples
    "'pr'": -1.01,  # 145 examples
    "'prefer'": 0.46,  # 20 examples
    "'prefix'": -0.24,  # 57 examples
    "'preview'": -0.5,  # 28 examples
    "'project'": 0.6,  # 118 examples
    "'proper'": 0.31,  # 29 examples
    "'provider'": 0.71,  # 94 examples
    "'public'": -0.43,  # 35 examples
    "'push'": -0.32,  # 107 examples
    "'put a'": -0.32,  # 29 examples
    "'ran'": -0.39,  # 25 examples
    "'rang'": -0.36,  # 40 examples
    "'real'": -0.53,  # 80 examples
    "'really'": -0.27,  # 56 examples
    "'rebas'": -0.48,  # 44 examples
    "'record'": 0.42,  # 50 examples
    "'refus'": -0.52,  # 63 examples
    "'regenerat'": -0.32,  # 20 examples
    "'regex'": -0.29,  # 65 examples
    "'reject'": -0.19,  # 75 examples
    "'releas'": -0.28,  # 139 examples
    "'reload'": -0.5,  # 31 examples
    "'repeat'": -0.28,  # 31 examples
    "'replac'": -0.34,  # 61 examples
    "'reply'": -0.27,  # 30 examples
    "'request'": 0.62,  # 143 examples
    "'reset'": 0.45,  # 35 examples
    "'respons'": 0.26,  # 78 examples
    "'retry'": -0.59,  # 46 examples
    "'room'": 0.32,  # 22 examples
    "'rout'": 0.49,  # 68 examples
    "'rul'": 0.65,  # 57 examples
    "'run'": -0.35,  # 400 examples
    "'runn'": 0.43,  # 114 examples
    "'runner'": -0.23,  # 36 examples
    "'runtim'": 0.29,  # 34 examples
    "'sam as'": 0.64,  # 30 examples
    "'sam for'": -0.73,  # 49 examples
    "'sam thing'": -0.31,  # 21 examples
    "'schema'": 0.42,  # 42 examples
    "'second'": -0.61,  # 146 examples
    "'send'": 0.34,  # 121 examples
    "'separat'": 1.08,  # 67 examples
    "'servic'": 0.56,  # 74 examples
    "'session'": -0.57,  # 212 examples
    "'set'": -0.78,  # 205 examples
    "'sett'": -0.32,  # 162 examples
    "'shap'": 0.7,  # 20 examples
    "'shar'": -0.37,  # 93 examples
    "'ship'": 1.1,  # 39 examples
    "'short'": -0.47,  # 47 examples
    "'should TERM'": -0.35,  # 81 examples
    "'should be'": 0.37,  # 191 examples
    "'should'": -0.29,  # 706 examples
    "'show TERM'": 0.37,  # 25 examples
    "'show up'": -0.52,  # 38 examples
    "'show'": -0.3,  # 335 examples
    "'simplify'": -0.3,  # 23 examples
    "'sinc'": -0.68,  # 127 examples
    "'sit'": 0.3,  # 86 examples
    "'siz'": -0.69,  # 63 examples
    "'skip'": -0.6,  # 81 examples
    "'small'": 0.32,  # 62 examples
    "'so TERM'": -0.46,  # 48 examples
    "'so the'": -0.59,  # 83 examples
    "'som TERM'": 0.32,  # 39 examples
    "'som'": -0.34,  # 141 examples
    "'someth'": 0.9,  # 112 examples
    "'sometim'": -0.36,  # 30 examples
    "'sourc'": 0.86,  # 97 examples
    "'spec'": -0.34,  # 43 examples
    "'spell'": -0.21,  # 22 examples
    "'standard'": -0.46,  # 27 examples
    "'start'": -0.25,  # 211 examples
    "'startup'": -0.32,  # 32 examples
    "'step'": 0.3,  # 63 examples
    "'still'": -0.62,  # 229 examples
    "'stop'": -0.52,  # 100 examples
    "'str .'": -0.25,  # 26 examples
    "'stray'": -0.42,  # 25 examples
    "'suggest'": 0.41,  # 31 examples
    "'switch'": -0.51,  # 106 examples
    "'sync'": 0.27,  # 20 examples
    "'t .'": 0.74,  # 38 examples
    "'t'": -0.41,  # 710 examples
    "'tag'": 0.71,  # 126 examples
    "'tak a'": -0.42,  # 60 examples
    "'tak'": -0.28,  # 233 examples
    "'team'": 0.73,  # 67 examples
    "'tell me'": 0.18,  # 84 examples
    "'templat'": -0.76,  # 107 examples
    "'test TERM'": -0.45,  # 90 examples
    "'test for'": -0.48,  # 67 examples
    "'test'": -1.39,  # 532 examples
    "'text'": -0.26,  # 160 examples
    "'than'": -0.28,  # 95 examples
    "'that ,'": 0.3,  # 21 examples
    "'that .'": 0.31,  # 47 examples
    "'that it'": -0.27,  # 35 examples
    "'the MEMBER'": -0.62,  # 504 examples
    "'the NAME'": -0.47,  # 479 examples
    "'the NOUN'": -0.67,  # 134 examples
    "'the TERM'": -0.65,  # 2,511 examples
    "'the UNKNOWN'": 0.38,  # 231 examples
    "'the UNKNOWN_IDENTIFIER'": -0.62,  # 72 examples
    "'the current'": -0.35,  # 49 examples
    "'the lin'": -0.36,  # 36 examples
    "'the only'": 0.71,  # 23 examples
    "'the other'": 0.56,  # 92 examples
    "'the sam'": -0.63,  # 276 examples
    "'the str'": -0.28,  # 22 examples
    "'the two'": -0.24,  # 23 examples
    "'the way'": 0.51,  # 41 examples
    "'their'": 0.44,  # 165 examples
    "'them and'": -0.46,  # 21 examples
    "'then'": -0.4,  # 234 examples
    "'ther ,'": 0.31,  # 26 examples
    "'ther is'": -0.31,  # 42 examples
    "'ther no'": 0.38,  # 34 examples
    "'ther'": 0.97,  # 449 examples
    "'thing'": 0.28,  # 120 examples
    "'think'": -0.53,  # 115 examples
    "'this'": -0.88,  # 466 examples
    "'thos'": -0.53,  # 196 examples
    "'thre TERM'": 0.35,  # 23 examples
    "'thre'": 0.48,  # 60 examples
    "'thread'": -0.28,  # 26 examples
    "'through'": 0.34,  # 253 examples
    "'timestamp'": -0.25,  # 23 examples
    "'tiny'": 0.39,  # 21 examples
    "'to CODE'": 0.44,  # 56 examples
    "'to MEMBER'": -1.03,  # 100 examples
    "'to NAME'": -0.46,  # 97 examples
    "'to a'": 0.67,  # 101 examples
    "'to an'": 0.32,  # 20 examples
    "'to the'": -0.75,  # 410 examples
    "'to'": -0.38,  # 2,433 examples
    "'today'": 0.38,  # 26 examples
    "'token'": 1.06,  # 146 examples
    "'toml'": -0.43,  # 20 examples
    "'touch'": -0.32,  # 21 examples
    "'trac'": -0.57,  # 27 examples
    "'trail'": -0.32,  # 42 examples
    "'treat'": -0.53,  # 55 examples
    "'two TERM'": -0.52,  # 87 examples
    "'two'": -0.56,  # 218 examples
    "'typ TERM'": 0.48,  # 35 examples
    "'ubuntu'": -0.31,  # 21 examples
    "'un'": 0.41,  # 36 examples
    "'und'": 0.6,  # 22 examples
    "'updat'": -0.54,  # 232 examples
    "'upstream'": -0.28,  # 40 examples
    "'us'": 0.5,  # 93 examples
    "'use a'": -0.43,  # 22 examples
    "'use the'": -0.57,  # 54 examples
    "'valid'": -0.38,  # 54 examples
    "'validat'": 0.45,  # 46 examples
    "'var'": -0.21,  # 31 examples
    "'variabl'": -0.4,  # 92 examples
    "'ve'": 0.33,  # 72 examples
    "'verify'": 0.32,  # 30 examples
    "'version .'": -0.34,  # 21 examples
    "'via'": 1.15,  # 51 examples
    "'walk'": -0.32,  # 28 examples
    "'want a'": 0.9,  # 34 examples
    "'want to'": -0.62,  # 113 examples
    "'want'": 0.63,  # 284 examples
    "'warn'": -0.29,  # 121 examples
    "'was'": -0.39,  # 152 examples
    "'watch'": 0.37,  # 24 examples
    "'way to'": -0.21,  # 52 examples
    "'way'": 0.45,  # 153 examples
    "'we TERM'": -0.33,  # 239 examples
    "'we get'": 0.56,  # 48 examples
    "'we need'": -0.46,  # 99 examples
    "'we'": -0.37,  # 1,136 examples
    "'week'": -0.28,  # 37 examples
    "'well .'": -0.78,  # 76 examples
    "'well'": -0.56,  # 127 examples
    "'went'": -0.25,  # 23 examples
    "'what i'": 0.54,  # 30 examples
    "'whatever'": 0.22,  # 43 examples
    "'when it'": -0.59,  # 42 examples
    "'wher the'": -0.49,  # 47 examples
    "'whether'": 0.55,  # 48 examples
    "'which TERM'": 0.39,  # 82 examples
    "'which'": -0.35,  # 356 examples
    "'whil'": -0.43,  # 155 examples
    "'will'": -0.29,  # 53 examples
    "'wir'": 0.53,  # 27 examples
    "'with NAME'": -0.48,  # 95 examples
    "'with TERM'": -0.22,  # 299 examples
    "'with a'": 0.38,  # 288 examples
    "'with it'": -0.28,  # 22 examples
    "'with the'": 0.63,  # 228 examples
    "'word'": -0.38,  # 62 examples
    "'worker'": 0.37,  # 31 examples
    "'would'": 1.03,  # 265 examples
    "'wrapper'": 0.49,  # 30 examples
    "'writ'": 0.55,  # 220 examples
    "'x'": -0.16,  # 57 examples
    "'year'": 0.33,  # 28 examples
    "'you TERM'": 0.43,  # 107 examples
    "'you add'": 0.79,  # 25 examples
    "'you mak'": -0.72,  # 76 examples
    "'you'": -0.32,  # 574 examples
    "'your'": -0.43,  # 44 examples
    "a described one": 0.1,  # 8,929 examples
    "a file": -0.27,  # 231 examples
    "a model": 0.15,  # 591 examples
    "a name that the tree lacks": 0.16,  # 3,297 examples
    "a new name": 0.92,  # 9,861 examples
    "a plan": -1.74,  # 377 examples
    "a subject": -0.92,  # 3,111 examples
    "a subject line": -0.43,  # 784 examples
    "always": -1.87,  # 9,861 examples
    "mood: adds": 0.03,  # 2,318 examples
    "mood: alters": -1.26,  # 247 examples
    "mood: copies": 0.15,  # 894 examples
    "mood: is_upkeep": -0.47,  # 126 examples
    "mood: names_an_option": -0.6,  # 869 examples
    "mood: repairs": -0.8,  # 1,826 examples
    "mood: sets_a_value": -0.14,  # 15 examples
    "mood: wishes": 0.17,  # 1,737 examples
    "one file far ahead": -0.17,  # 9,790 examples
    "several members": 0.22,  # 326 examples
    "words in one file": -1.04,  # 9,802 examples
    "words that the tree lacks": 0.54,  # 5,484 examples
}

# The same, for more in a member.
ASKS_FOR_AN_EXTENSION = {
    "'( NAME'": -0.38,  # 95 examples
    "') TERM'": 0.6,  # 63 examples
    "') and'": 0.29,  # 49 examples
    "', CODE'": 0.82,  # 72 examples
    "', MEMBER'": -0.61,  # 88 examples
    "', as'": 0.61,  # 45 examples
    "', but'": 0.28,  # 223 examples
    "', can'": -0.43,  # 81 examples
    "', for'": 0.31,  # 56 examples
    "', in'": -0.45,  # 28 examples
    "', it'": -0.45,  # 76 examples
    "', lik'": 0.66,  # 62 examples
    "', one'": -0.33,  # 24 examples
    "', that'": 0.27,  # 24 examples
    "', wher'": 0.36,  # 35 examples
    "', which'": -0.51,  # 170 examples
    "', whil'": -0.52,  # 38 examples
    "', with'": -0.3,  # 165 examples
    "'. MEMBER'": -0.3,  # 70 examples
    "'. NEW'": -0.34,  # 84 examples
    "'. NEW_IDENTIFIER'": -0.32,  # 33 examples
    "'. TERM'": -0.41,  # 545 examples
    "'. UNKNOWN'": -0.22,  # 142 examples
    "'. a'": 0.48,  # 92 examples
    "'. add'": 0.69,  # 69 examples
    "'. can'": 0.46,  # 240 examples
    "'. giv'": 0.34,  # 57 examples
    "'. i'": 0.28,  # 417 examples
    "'. let'": 0.58,  # 100 examples
    "'. one'": -0.35,  # 29 examples
    "'. pleas'": 0.81,  # 168 examples
    "'. that'": -0.47,  # 59 examples
    "'. the'": 0.74,  # 369 examples
    "'. when'": 0.62,  # 60 examples
    "'. writ'": -0.22,  # 21 examples
    "': NEW'": -0.26,  # 184 examples
    "': TERM'": -0.46,  # 440 examples
    "': UNKNOWN'": -0.33,  # 43 examples
    "'CODE ('": -0.36,  # 92 examples
    "'CODE ,'": -0.67,  # 121 examples
    "'CODE :'": -0.36,  # 64 examples
    "'CODE IDENTIFIER'": -0.38,  # 54 examples
    "'CODE TERM'": -0.53,  # 212 examples
    "'CODE UNKNOWN_IDENTIFIER'": -0.36,  # 27 examples
    "'CODE and'": 0.36,  # 104 examples
    "'CODE fil'": -0.34,  # 35 examples
    "'CODE in'": 0.29,  # 29 examples
    "'CODE is'": -0.46,  # 51 examples
    "'CODE to'": 0.57,  # 21 examples
    "'CODE'": -0.27,  # 1,505 examples
    "'IDENTIFIER )'": -0.32,  # 36 examples
    "'IDENTIFIER ,'": 0.51,  # 74 examples
    "'IDENTIFIER :'": 0.32,  # 29 examples
    "'IDENTIFIER END'": -0.32,  # 75 examples
    "'IDENTIFIER UNKNOWN'": 0.24,  # 22 examples
    "'IDENTIFIER is'": -0.46,  # 34 examples
    "'MEMBER ('": 0.5,  # 85 examples
    "'MEMBER .'": -0.3,  # 198 examples
    "'MEMBER CODE'": 0.36,  # 27 examples
    "'MEMBER a'": 0.44,  # 23 examples
    "'MEMBER and'": -1.08,  # 154 examples
    "'MEMBER as'": -0.43,  # 25 examples
    "'MEMBER has'": 0.36,  # 48 examples
    "'MEMBER in'": -0.32,  # 32 examples
    "'NAME )'": -0.43,  # 89 examples
    "'NAME MEMBER'": 0.38,  # 95 examples
    "'NAME NOUN'": 0.77,  # 32 examples
    "'NAME SCRIPT'": -0.53,  # 20 examples
    "'NAME UNKNOWN'": 0.48,  # 140 examples
    "'NAME cod'": -0.27,  # 21 examples
    "'NAME in'": -0.3,  # 51 examples
    "'NAME on'": -0.41,  # 41 examples
    "'NEW ('": 0.43,  # 149 examples
    "'NEW MEMBER'": -0.17,  # 69 examples
    "'NEW NOUN'": -0.5,  # 162 examples
    "'NEW TERM'": 0.35,  # 715 examples
    "'NEW and'": 0.42,  # 117 examples
    "'NEW as'": -0.4,  # 58 examples
    "'NEW is'": 1.09,  # 25 examples
    "'NEW should'": 0.42,  # 43 examples
    "'NEW_IDENTIFIER'": 0.32,  # 692 examples
    "'NOUN MEMBER'": 0.47,  # 61 examples
    "'NOUN NEW'": -0.25,  # 56 examples
    "'NOUN and'": -0.26,  # 40 examples
    "'NOUN that'": -0.35,  # 57 examples
    "'SCRIPT ,'": -0.41,  # 53 examples
    "'SCRIPT .'": -0.24,  # 32 examples
    "'SCRIPT END'": 0.46,  # 98 examples
    "'SCRIPT SCRIPT'": 0.23,  # 44 examples
    "'SCRIPT TERM'": 0.27,  # 50 examples
    "'SCRIPT'": 0.54,  # 224 examples
    "'START IDENTIFIER'": 0.39,  # 126 examples
    "'START MEMBER'": 0.38,  # 701 examples
    "'START a'": 0.56,  # 166 examples
    "'START add'": 0.41,  # 711 examples
    "'START also'": -0.32,  # 23 examples
    "'START could'": 0.21,  # 61 examples
    "'START creat'": -0.24,  # 39 examples
    "'START giv'": 0.49,  # 23 examples
    "'START if'": -0.26,  # 31 examples
    "'START implement'": -0.45,  # 64 examples
    "'START let'": 0.23,  # 93 examples
    "'START need'": -0.26,  # 41 examples
    "'START new'": -0.35,  # 38 examples
    "'START our'": 0.35,  # 228 examples
    "'START support'": 0.6,  # 61 examples
    "'START ther'": -0.22,  # 41 examples
    "'START we'": 1.07,  # 370 examples
    "'START what'": -0.3,  # 31 examples
    "'START when'": -0.39,  # 66 examples
    "'START with'": -0.4,  # 64 examples
    "'START yes'": -0.36,  # 44 examples
    "'TERM ('": 0.2,  # 271 examples
    "'TERM )'": -0.49,  # 182 examples
    "'TERM :'": -0.3,  # 557 examples
    "'TERM CODE'": 0.35,  # 185 examples
    "'TERM NEW_IDENTIFIER'": -0.39,  # 44 examples
    "'TERM UNKNOWN'": 0.27,  # 494 examples
    "'TERM UNKNOWN_IDENTIFIER'": -0.29,  # 66 examples
    "'TERM and'": -0.4,  # 1,103 examples
    "'TERM are'": 0.19,  # 168 examples
    "'TERM as'": 0.45,  # 225 examples
    "'TERM check'": 0.55,  # 60 examples
    "'TERM cod'": 0.6,  # 87 examples
    "'TERM colour'": 0.49,  # 23 examples
    "'TERM fail'": -0.36,  # 68 examples
    "'TERM field'": 0.35,  # 34 examples
    "'TERM get'": -0.34,  # 89 examples
    "'TERM has'": 0.21,  # 157 examples
    "'TERM in'": 0.31,  # 785 examples
    "'TERM instead'": -0.37,  # 46 examples
    "'TERM its'": 0.41,  # 26 examples
    "'TERM link'": -0.25,  # 28 examples
    "'TERM messag'": -0.31,  # 43 examples
    "'TERM nam'": -0.14,  # 153 examples
    "'TERM never'": -0.3,  # 32 examples
    "'TERM run'": 0.27,  # 81 examples
    "'TERM say'": -0.34,  # 44 examples
    "'TERM siz'": 0.45,  # 23 examples
    "'TERM so'": -0.31,  # 81 examples
    "'TERM tak'": 0.35,  # 31 examples
    "'TERM the'": -0.44,  # 762 examples
    "'TERM thos'": 0.39,  # 23 examples
    "'TERM through'": 0.3,  # 53 examples
    "'TERM too'": 0.3,  # 60 examples
    "'TERM up'": 0.66,  # 51 examples
    "'TERM valu'": -0.26,  # 34 examples
    "'UNKNOWN )'": -0.42,  # 64 examples
    "'UNKNOWN :'": -0.3,  # 31 examples
    "'UNKNOWN ?'": 0.56,  # 42 examples
    "'UNKNOWN and'": 0.43,  # 146 examples
    "'UNKNOWN is'": 0.63,  # 48 examples
    "'UNKNOWN'": -0.29,  # 2,794 examples
    "'UNKNOWN_IDENTIFIER .'": 1.0,  # 114 examples
    "'UNKNOWN_IDENTIFIER TERM'": -0.33,  # 154 examples
    "'UNKNOWN_IDENTIFIER UNKNOWN'": -0.27,  # 33 examples
    "'UNKNOWN_IDENTIFIER and'": 0.59,  # 55 examples
    "'a IDENTIFIER'": -0.41,  # 53 examples
    "'a MEMBER'": -0.81,  # 125 examples
    "'a NAME'": -0.33,  # 173 examples
    "'a NEW_IDENTIFIER'": 0.51,  # 56 examples
    "'a NOUN'": -0.52,  # 89 examples
    "'a different'": -0.24,  # 35 examples
    "'a new'": -0.36,  # 105 examples
    "'a sett'": 0.6,  # 21 examples
    "'a str'": -0.3,  # 24 examples
    "'a way'": 0.42,  # 23 examples
    "'abl to'": 0.5,  # 41 examples
    "'abl'": 0.5,  # 41 examples
    "'about'": -0.37,  # 209 examples
    "'accept'": 0.49,  # 105 examples
    "'account'": 0.73,  # 34 examples
    "'adapter'": -0.38,  # 24 examples
    "'add an'": -0.22,  # 63 examples
    "'add'": -0.32,  # 1,368 examples
    "'after'": -0.43,  # 332 examples
    "'again'": -0.58,  # 120 examples
    "'agent'": -0.6,  # 132 examples
    "'all of'": 0.32,  # 27 examples
    "'allow'": 0.52,  # 108 examples
    "'already'": 0.88,  # 132 examples
    "'also'": 1.1,  # 208 examples
    "'although'": -0.49,  # 52 examples
    "'alway TERM'": 0.31,  # 20 examples
    "'an MEMBER'": -0.28,  # 32 examples
    "'an NEW'": 0.51,  # 121 examples
    "'an empty'": -0.33,  # 55 examples
    "'an old'": -0.29,  # 21 examples
    "'an option'": 0.96,  # 29 examples
    "'an'": 0.6,  # 798 examples
    "'and IDENTIFIER'": 0.26,  # 58 examples
    "'and MEMBER'": -0.71,  # 131 examples
    "'and NAME'": 0.51,  # 182 examples
    "'and TERM'": 0.45,  # 757 examples
    "'and a'": 0.43,  # 122 examples
    "'and get'": -0.27,  # 23 examples
    "'another'": -0.28,  # 76 examples
    "'api'": -0.85,  # 95 examples
    "'app'": -0.23,  # 100 examples
    "'argument'": 0.51,  # 72 examples
    "'array'": 0.35,  # 37 examples
    "'arriv'": -0.33,  # 29 examples
    "'as a'": -0.24,  # 191 examples
    "'as the'": -0.46,  # 105 examples
    "'as well'": 0.45,  # 118 examples
    "'asset'": -0.23,  # 26 examples
    "'at TERM'": -0.3,  # 67 examples
    "'at all'": -0.3,  # 51 examples
    "'attach'": -0.35,  # 25 examples
    "'attribut'": 0.44,  # 57 examples
    "'availabl'": 0.68,  # 34 examples
    "'b'": -0.37,  # 47 examples
    "'back to'": -0.29,  # 49 examples
    "'back'": -0.73,  # 148 examples
    "'backend'": -0.21,  # 35 examples
    "'background'": 0.29,  # 30 examples
    "'backslash'": 0.36,  # 24 examples
    "'bar'": -0.33,  # 112 examples
    "'bas'": -0.37,  # 77 examples
    "'bash'": 0.52,  # 36 examples
    "'be abl'": 0.52,  # 38 examples
    "'becaus'": -0.34,  # 109 examples
    "'been'": -0.44,  # 54 examples
    "'befor the'": -0.32,  # 33 examples
    "'between'": 0.41,  # 124 examples
    "'binary'": -0.4,  # 52 examples
    "'block'": -0.28,  # 162 examples
    "'body .'": -0.23,  # 20 examples
    "'body'": -0.41,  # 103 examples
    "'both'": -0.57,  # 178 examples
    "'branch'": -0.38,  # 233 examples
    "'build TERM'": 0.37,  # 34 examples
    "'build'": -0.33,  # 226 examples
    "'builtin'": -0.42,  # 52 examples
    "'bundl'": -0.39,  # 57 examples
    "'but noth'": -0.32,  # 23 examples
    "'cach'": -0.64,  # 160 examples
    "'call'": -0.48,  # 207 examples
    "'can it'": -0.28,  # 21 examples
    "'can the'": 0.89,  # 25 examples
    "'can we'": -0.67,  # 182 examples
    "'can you'": -0.76,  # 365 examples
    "'can'": 0.32,  # 1,067 examples
    "'car'": 0.6,  # 21 examples
    "'carry'": 0.53,  # 47 examples
    "'cas'": -0.44,  # 149 examples
    "'chain'": -0.45,  # 28 examples
    "'chang .'": -0.3,  # 47 examples
    "'chang'": -0.27,  # 350 examples
    "'choic'": 0.49,  # 21 examples
    "'ci'": -0.57,  # 90 examples
    "'class'": 0.47,  # 73 examples
    "'cli'": -0.62,  # 91 examples
    "'click'": 0.28,  # 35 examples
    "'client'": -0.24,  # 103 examples
    "'clos'": -0.42,  # 86 examples
    "'cod TERM'": -0.42,  # 55 examples
    "'colour'": 0.49,  # 106 examples
    "'column'": 0.49,  # 47 examples
    "'com out'": -0.37,  # 40 examples
    "'command'": -0.96,  # 172 examples
    "'commit'": -0.99,  # 302 examples
    "'company'": -0.26,  # 23 examples
    "'complet'": 0.67,  # 26 examples
    "'config'": -0.85,  # 257 examples
    "'configurabl'": 0.42,  # 27 examples
    "'context'": 0.23,  # 69 examples
    "'cop'": 0.36,  # 72 examples
    "'cor'": 0.44,  # 44 examples
    "'could the'": 0.39,  # 31 examples
    "'could we'": -0.48,  # 37 examples
    "'could you'": -0.28,  # 26 examples
    "'could'": 1.36,  # 286 examples
    "'count'": 1.05,  # 121 examples
    "'crash'": -0.24,  # 45 examples
    "'creat'": -0.32,  # 143 examples
    "'css'": -0.39,  # 54 examples
    "'current'": 0.4,  # 72 examples
    "'cycl'": 0.26,  # 20 examples
    "'day'": 0.33,  # 58 examples
    "'default .'": 0.6,  # 27 examples
    "'default TERM'": -0.4,  # 35 examples
    "'default'": -0.35,  # 192 examples
    "'dependency'": -0.35,  # 85 examples
    "'detect'": -0.3,  # 52 examples
    "'dev'": -0.77,  # 141 examples
    "'die'": -0.44,  # 47 examples
    "'diff'": -0.4,  # 60 examples
    "'disabl'": 0.4,  # 52 examples
    "'disk'": 0.23,  # 43 examples
    "'do'": -0.45,  # 278 examples
    "'doc'": -0.74,  # 161 examples
    "'doe'": -0.34,  # 161 examples
    "'don'": -0.54,  # 205 examples
    "'duplicat'": -0.29,  # 50 examples
    "'dur'": -0.36,  # 54 examples
    "'each TERM'": 0.34,  # 85 examples
    "'editor'": -0.64,  # 50 examples
    "'either'": -0.22,  # 41 examples
    "'el'": 0.8,  # 23 examples
    "'els'": -0.22,  # 46 examples
    "'email'": 0.65,  # 35 examples
    "'empty'": -0.28,  # 146 examples
    "'end'": -0.53,  # 187 examples
    "'entir'": -0.49,  # 145 examples
    "'environment'": -0.48,  # 47 examples
    "'error .'": -0.42,  # 45 examples
    "'error'": -0.88,  # 313 examples
    "'even'": -0.52,  # 111 examples
    "'every TERM'": -0.44,  # 95 examples
    "'everyth'": -0.19,  # 89 examples
    "'everywher'": 0.34,  # 20 examples
    "'exampl'": 0.3,  # 92 examples
    "'expect'": -0.29,  # 70 examples
    "'explain'": -0.29,  # 63 examples
    "'export'": -0.41,  # 83 examples
    "'expos'": 1.35,  # 43 examples
    "'extension'": 0.24,  # 31 examples
    "'extra'": 0.45,  # 40 examples
    "'fallback'": -0.51,  # 65 examples
    "'fals'": 0.31,  # 101 examples
    "'featur'": -0.37,  # 35 examples
    "'field'": 0.84,  # 95 examples
    "'fil TERM'": -0.54,  # 56 examples
    "'fil and'": -0.22,  # 30 examples
    "'fil in'": 0.32,  # 27 examples
    "'fill'": 0.36,  # 42 examples
    "'find'": -0.72,  # 107 examples
    "'fiv'": 0.42,  # 21 examples
    "'fix the'": -0.23,  # 33 examples
    "'follow the'": -0.23,  # 21 examples
    "'follow'": 0.31,  # 90 examples
    "'foo'": -0.31,  # 48 examples
    "'for NAME'": 0.5,  # 80 examples
    "'for the'": 0.49,  # 278 examples
    "'for thos'": 0.35,  # 34 examples
    "'format'": 0.7,  # 112 examples
    "'found'": -0.27,  # 58 examples
    "'fre'": 0.31,  # 20 examples
    "'function'": -0.47,  # 150 examples
    "'giv a'": -0.39,  # 33 examples
    "'giv it'": 0.51,  # 21 examples
    "'giv me'": -0.66,  # 78 examples
    "'giv the'": 0.55,  # 36 examples
    "'giv'": 0.7,  # 284 examples
    "'global'": -0.26,  # 32 examples
    "'go through'": -0.32,  # 31 examples
    "'go'": -0.26,  # 230 examples
    "'good'": -0.21,  # 40 examples
    "'got'": -0.44,  # 93 examples
    "'group'": 0.77,  # 96 examples
    "'had'": 0.36,  # 52 examples
    "'hand'": 0.43,  # 68 examples
    "'happen'": -0.43,  # 74 examples
    "'has TERM'": 0.52,  # 55 examples
    "'has a'": -0.43,  # 64 examples
    "'has'": 0.28,  # 456 examples
    "'hav the'": 0.68,  # 39 examples
    "'help'": -0.38,  # 40 examples
    "'helper'": -0.21,  # 76 examples
    "'hold'": -0.25,  # 32 examples
    "'hour'": 0.26,  # 42 examples
    "'html'": -0.25,  # 47 examples
    "'http'": -0.47,  # 115 examples
    "'i TERM'": 0.32,  # 257 examples
    "'i UNKNOWN'": 0.55,  # 460 examples
    "'i can'": -0.28,  # 122 examples
    "'i get'": -0.37,  # 56 examples
    "'i think'": -0.29,  # 80 examples
    "'i use'": 0.38,  # 28 examples
    "'icon'": -0.34,  # 41 examples
    "'if TERM'": 0.48,  # 39 examples
    "'if i'": 0.3,  # 39 examples
    "'ignor'": 0.34,  # 94 examples
    "'implement'": -0.61,  # 79 examples
    "'implementation'": -0.26,  # 30 examples
    "'import'": -0.33,  # 119 examples
    "'improv'": 0.65,  # 66 examples
    "'in MEMBER'": 0.69,  # 132 examples
    "'in NAME'": 0.82,  # 155 examples
    "'in NEW_IDENTIFIER'": -0.28,  # 28 examples
    "'in TERM'": -0.27,  # 307 examples
    "'in a'": -0.29,  # 199 examples
    "'in the'": -0.15,  # 696 examples
    "'includ TERM'": 0.3,  # 20 examples
    "'includ'": 0.48,  # 115 examples
    "'insid'": -0.34,  # 118 examples
    "'instead'": -0.46,  # 168 examples
    "'integration'": -0.33,  # 50 examples
    "'into'": -0.35,  # 290 examples
    "'is UNKNOWN'": 0.41,  # 26 examples
    "'is in'": -0.24,  # 30 examples
    "'is the'": -0.29,  # 56 examples
    "'is'": -0.3,  # 1,450 examples
    "'issu'": -0.47,  # 127 examples
    "'it END'": -0.46,  # 83 examples
    "'it TERM'": 0.29,  # 201 examples
    "'it for'": 0.27,  # 20 examples
    "'it should'": -0.39,  # 197 examples
    "'it to'": 0.25,  # 52 examples
    "'it'": -0.45,  # 1,934 examples
    "'its'": 0.3,  # 326 examples
    "'just'": -0.38,  # 365 examples
    "'keep TERM'": -0.32,  # 26 examples
    "'keep the'": -0.29,  # 66 examples
    "'key'": -0.49,  # 189 examples
    "'layout'": 0.3,  # 47 examples
    "'left'": -0.35,  # 78 examples
    "'length'": 0.48,  # 35 examples
    "'let me'": 0.51,  # 110 examples
    "'let'": 1.03,  # 347 examples
    "'library'": -0.33,  # 35 examples
    "'light'": -0.33,  # 24 examples
    "'lik to'": -0.63,  # 79 examples
    "'lik'": 0.37,  # 597 examples
    "'limit'": 0.52,  # 52 examples
    "'lin ,'": -0.35,  # 34 examples
    "'lin in'": -0.26,  # 22 examples
    "'link TERM'": 0.29,  # 20 examples
    "'lint'": 0.59,  # 118 examples
    "'linter'": -0.33,  # 69 examples
    "'linux'": -0.68,  # 95 examples
    "'list ,'": -0.48,  # 21 examples
    "'list of'": 0.5,  # 43 examples
    "'list'": 0.54,  # 334 examples
    "'liv'": -0.27,  # 39 examples
    "'ll'": -0.26,  # 26 examples
    "'local TERM'": -0.3,  # 34 examples
    "'lock'": 0.41,  # 64 examples
    "'log'": -0.58,  # 189 examples
    "'login'": 0.49,  # 40 examples
    "'look'": -0.52,  # 285 examples
    "'loop'": -0.3,  # 38 examples
    "'mac'": -0.36,  # 26 examples
    "'machin'": -0.28,  # 49 examples
    "'mad'": -0.4,  # 54 examples
    "'main'": -0.29,  # 98 examples
    "'mak a'": 0.37,  # 28 examples
    "'mak'": -0.46,  # 385 examples
    "'markdown'": 0.48,  # 33 examples
    "'max'": 0.59,  # 35 examples
    "'me TERM'": 0.31,  # 32 examples
    "'me a'": -0.35,  # 48 examples
    "'me the'": 0.25,  # 30 examples
    "'merg'": -0.32,  # 93 examples
    "'messag TERM'": 0.29,  # 27 examples
    "'messag'": 0.41,  # 169 examples
    "'method'": 0.6,  # 72 examples
    "'mod'": 0.61,  # 121 examples
    "'modul'": -0.33,  # 182 examples
    "'mor'": -0.4,  # 169 examples
    "'mount'": -0.34,  # 23 examples
    "'mov'": -0.3,  # 137 examples
    "'much'": 0.28,  # 30 examples
    "'multilin'": 0.44,  # 23 examples
    "'must'": 0.43,  # 33 examples
    "'n'": 0.53,  # 43 examples
    "'nam .'": -0.21,  # 43 examples
    "'need a'": 0.47,  # 111 examples
    "'network'": 0.52,  # 45 examples
    "'never'": -0.33,  # 157 examples
    "'new NAME'": -0.27,  # 20 examples
    "'new'": -0.52,  # 295 examples
    "'next to'": 0.32,  # 62 examples
    "'no TERM'": 0.44,  # 179 examples
    "'no'": -0.49,  # 437 examples
    "'nobody'": 0.49,  # 26 examples
    "'not'": -0.3,  # 421 examples
    "'now'": -0.45,  # 305 examples
    "'number .'": -0.42,  # 23 examples
    "'number'": 0.51,  # 198 examples
    "'object'": -0.32,  # 69 examples
    "'of UNKNOWN'": 0.27,  # 27 examples
    "'of its'": -0.47,  # 27 examples
    "'of my'": 0.29,  # 37 examples
    "'offer'": 0.35,  # 31 examples
    "'ok'": -0.32,  # 60 examples
    "'on .'": 0.35,  # 39 examples
    "'on MEMBER'": 0.51,  # 36 examples
    "'on an'": -0.4,  # 27 examples
    "'on every'": -0.43,  # 42 examples
    "'one ,'": -0.32,  # 48 examples
    "'one for'": -0.22,  # 25 examples
    "'one of'": -0.39,  # 67 examples
    "'one'": -0.38,  # 848 examples
    "'only the'": -0.28,  # 39 examples
    "'open TERM'": -0.24,  # 22 examples
    "'open'": -0.35,  # 164 examples
    "'operation'": 0.31,  # 25 examples
    "'option END'": -0.29,  # 47 examples
    "'option to'": 0.77,  # 48 examples
    "'option'": 0.27,  # 258 examples
    "'or NAME'": 0.3,  # 21 examples
    "'order'": -0.37,  # 64 examples
    "'other TERM'": -0.33,  # 66 examples
    "'other'": -0.45,  # 198 examples
    "'our NAME'": 0.39,  # 138 examples
    "'our UNKNOWN'": 0.35,  # 66 examples
    "'our'": 0.41,  # 663 examples
    "'out of'": 0.57,  # 73 examples
    "'out'": -0.36,  # 374 examples
    "'output'": 0.66,  # 153 examples
    "'over the'": -0.3,  # 29 examples
    "'over'": -0.3,  # 167 examples
    "'pag'": -0.76,  # 134 examples
    "'param'": -0.54,  # 22 examples
    "'pars'": -0.52,  # 67 examples
    "'pass .'": 0.47,  # 25 examples
    "'pass'": 0.64,  # 198 examples
    "'password'": 0.57,  # 30 examples
    "'per'": -0.29,  # 88 examples
    "'permission'": 0.35,  # 20 examples
    "'phon'": 0.56,  # 38 examples
    "'plac'": -0.24,  # 54 examples
    "'platform'": -0.36,  # 32 examples
    "'pleas add'": -0.28,  # 157 examples
    "'pleas'": 0.51,  # 377 examples
    "'plugin'": -0.4,  # 102 examples
    "'port'": -0.4,  # 64 examples
    "'pr'": -0.91,  # 145 examples
    "'preview'": -0.44,  # 28 examples
    "'print'": -0.19,  # 151 examples
    "'priority'": 0.26,  # 23 examples
    "'problem'": -0.25,  # 37 examples
    "'produc'": -0.43,  # 22 examples
    "'prompt'": -0.55,  # 164 examples
    "'properly'": -0.31,  # 30 examples
    "'provider'": -0.53,  # 94 examples
    "'public'": -0.24,  # 35 examples
    "'python'": 0.56,  # 81 examples
    "'que'": 0.59,  # 37 examples
    "'query'": 0.26,  # 88 examples
    "'quot'": -0.28,  # 75 examples
    "'rais'": -0.23,  # 25 examples
    "'ran'": 0.44,  # 25 examples
    "'reach'": -0.49,  # 33 examples
    "'readm'": -0.53,  # 59 examples
    "'real'": 0.34,  # 80 examples
    "'record'": -0.31,  # 50 examples
    "'referenc'": -0.32,  # 43 examples
    "'refus'": 0.56,  # 63 examples
    "'registry'": -0.28,  # 22 examples
    "'releas'": -0.79,  # 139 examples
    "'remov'": 0.37,  # 147 examples
    "'renam'": 0.27,  # 32 examples
    "'report'": 0.92,  # 130 examples
    "'requir'": 0.76,  # 45 examples
    "'respons'": -0.34,  # 78 examples
    "'review'": -0.39,  # 121 examples
    "'row'": 0.67,  # 52 examples
    "'run .'": -0.29,  # 34 examples
    "'run TERM'": -0.41,  # 48 examples
    "'runner'": -0.45,  # 36 examples
    "'s'": -0.46,  # 50 examples
    "'sam as'": 0.24,  # 30 examples
    "'sampl'": 0.54,  # 34 examples
    "'say'": -0.52,  # 189 examples
    "'schema'": -0.38,  # 42 examples
    "'second'": 0.44,  # 146 examples
    "'section'": -0.48,  # 53 examples
    "'send'": 0.97,  # 121 examples
    "'server'": -0.94,  # 177 examples
    "'session'": -0.37,  # 212 examples
    "'sett'": 0.36,  # 162 examples
    "'several'": 0.37,  # 48 examples
    "'shar'": -0.27,  # 93 examples
    "'ship'": -0.53,  # 39 examples
    "'short'": -0.25,  # 47 examples
    "'should be'": -0.21,  # 191 examples
    "'show TERM'": -0.23,  # 25 examples
    "'show the'": -0.41,  # 70 examples
    "'show'": 0.48,  # 335 examples
    "'signal'": 0.5,  # 23 examples
    "'singl'": -0.26,  # 69 examples
    "'siz'": 0.35,  # 63 examples
    "'skipp'": -0.29,  # 24 examples
    "'slow'": 0.33,  # 37 examples
    "'so that'": 0.63,  # 38 examples
    "'so the'": -0.11,  # 83 examples
    "'som'": -0.33,  # 141 examples
    "'sort'": -0.31,  # 48 examples
    "'sourc'": -0.58,  # 97 examples
    "'spec'": -0.31,  # 43 examples
    "'spell'": -0.36,  # 22 examples
    "'stag'": 0.25,  # 26 examples
    "'stat'": -0.41,  # 78 examples
    "'step'": -0.32,  # 63 examples
    "'still'": -0.44,  # 229 examples
    "'str .'": -0.26,  # 26 examples
    "'stream'": -0.43,  # 46 examples
    "'styl'": 0.81,  # 134 examples
    "'such as'": 0.47,  # 21 examples
    "'support END'": -0.4,  # 41 examples
    "'support'": 0.88,  # 375 examples
    "'sur'": -0.31,  # 56 examples
    "'switch'": 0.26,  # 106 examples
    "'t TERM'": 0.33,  # 140 examples
    "'tabl'": -0.21,  # 59 examples
    "'tak a'": 0.49,  # 60 examples
    "'tak the'": 0.33,  # 31 examples
    "'tak'": 0.71,  # 233 examples
    "'target'": -0.29,  # 59 examples
    "'tell'": 0.52,  # 137 examples
    "'ten'": -0.35,  # 28 examples
    "'test for'": -0.43,  # 67 examples
    "'test'": -0.52,  # 532 examples
    "'text'": -0.3,  # 160 examples
    "'that it'": -0.41,  # 35 examples
    "'that the'": -0.32,  # 64 examples
    "'the CODE'": -0.41,  # 56 examples
    "'the MEMBER'": 0.16,  # 504 examples
    "'the NAME'": 0.49,  # 479 examples
    "'the NEW'": -0.44,  # 73 examples
    "'the NOUN'": -0.52,  # 134 examples
    "'the UNKNOWN_IDENTIFIER'": 0.66,  # 72 examples
    "'the comment'": -0.3,  # 32 examples
    "'the end'": -0.29,  # 46 examples
    "'the nam'": -0.19,  # 47 examples
    "'the next'": -0.33,  # 48 examples
    "'the other'": -0.59,  # 92 examples
    "'the request'": 0.24,  # 23 examples
    "'the right'": -0.28,  # 42 examples
    "'the text'": -0.38,  # 26 examples
    "'the user'": -0.33,  # 41 examples
    "'the whol'": -0.67,  # 85 examples
    "'them .'": 0.41,  # 66 examples
    "'them'": -0.46,  # 437 examples
    "'then'": -0.7,  # 234 examples
    "'ther be'": -0.67,  # 21 examples
    "'ther no'": 0.33,  # 34 examples
    "'ther'": -0.39,  # 449 examples
    "'they TERM'": 0.23,  # 64 examples
    "'they should'": -0.3,  # 26 examples
    "'thing'": -0.36,  # 120 examples
    "'think'": -0.54,  # 115 examples
    "'this TERM'": -0.35,  # 120 examples
    "'this'": -1.13,  # 466 examples
    "'though'": -0.37,  # 66 examples
    "'through'": -0.39,  # 253 examples
    "'tidy'": -0.38,  # 24 examples
    "'tim .'": -0.4,  # 34 examples
    "'tim TERM'": 0.41,  # 28 examples
    "'timeout'": -0.27,  # 42 examples
    "'timestamp'": -0.5,  # 23 examples
    "'to MEMBER'": 1.25,  # 100 examples
    "'to NAME'": 0.4,  # 97 examples
    "'to NEW'": -0.24,  # 65 examples
    "'to a'": -0.36,  # 101 examples
    "'to an'": -0.43,  # 20 examples
    "'to know'": -0.41,  # 20 examples
    "'to run'": -0.49,  # 25 examples
    "'to see'": 0.36,  # 32 examples
    "'to'": 0.5,  # 2,433 examples
    "'token'": -0.39,  # 146 examples
    "'too ,'": 0.65,  # 27 examples
    "'too END'": 0.31,  # 34 examples
    "'too'": 0.59,  # 247 examples
    "'try'": -0.42,  # 88 examples
    "'typ'": -0.2,  # 251 examples
    "'typo'": -0.23,  # 34 examples
    "'und'": -0.36,  # 22 examples
    "'undefin'": -0.37,  # 37 examples
    "'under'": -0.34,  # 134 examples
    "'understand'": 0.55,  # 21 examples
    "'unit'": 0.34,  # 44 examples
    "'unknown'": -0.31,  # 38 examples
    "'until'": -0.42,  # 66 examples
    "'up in'": -0.4,  # 30 examples
    "'up'": -0.55,  # 404 examples
    "'upgrad'": -0.35,  # 35 examples
    "'upload'": 0.5,  # 43 examples
    "'url'": 0.29,  # 203 examples
    "'us'": 0.34,  # 93 examples
    "'use a'": 0.44,  # 22 examples
    "'user TERM'": -0.43,  # 46 examples
    "'validat'": 0.31,  # 46 examples
    "'validation'": 0.28,  # 43 examples
    "'variabl'": 0.46,  # 92 examples
    "'version'": 0.32,  # 216 examples
    "'via'": -0.37,  # 51 examples
    "'want to'": -0.17,  # 113 examples
    "'way to'": 0.35,  # 52 examples
    "'we TERM'": 0.49,  # 239 examples
    "'we get'": -0.56,  # 48 examples
    "'we hav'": -0.42,  # 118 examples
    "'we need'": -0.68,  # 99 examples
    "'we'": -0.73,  # 1,136 examples
    "'week'": 0.79,  # 37 examples
    "'well .'": 0.36,  # 76 examples
    "'well'": 0.34,  # 127 examples
    "'what TERM'": 0.3,  # 23 examples
    "'what'": -0.52,  # 301 examples
    "'when i'": 0.23,  # 84 examples
    "'when the'": 0.23,  # 144 examples
    "'when ther'": 0.38,  # 27 examples
    "'whether'": 0.48,  # 48 examples
    "'which'": -0.44,  # 356 examples
    "'window'": -0.49,  # 189 examples
    "'with CODE'": -0.31,  # 47 examples
    "'with UNKNOWN'": 0.35,  # 53 examples
    "'with no'": -0.37,  # 59 examples
    "'with the'": -0.3,  # 228 examples
    "'with'": -0.52,  # 1,628 examples
    "'without a'": 0.35,  # 29 examples
    "'worker'": -0.43,  # 31 examples
    "'workflow'": -0.39,  # 45 examples
    "'workspac'": -0.47,  # 51 examples
    "'would be'": 0.49,  # 73 examples
    "'would'": 0.46,  # 265 examples
    "'wrap'": 0.46,  # 29 examples
    "'writ a'": -0.26,  # 52 examples
    "'written'": -0.47,  # 36 examples
    "'wrong TERM'": -0.25,  # 32 examples
    "'x'": -0.54,  # 57 examples
    "'you mak'": -0.27,  # 76 examples
    "'you'": -1.16,  # 574 examples
    "a described one": -0.1,  # 8,929 examples
    "a file": -0.37,  # 231 examples
    "a model": 0.5,  # 591 examples
    "a name that the tree lacks": -0.27,  # 3,297 examples
    "a new name": -0.23,  # 9,861 examples
    "a plan": -1.19,  # 377 examples
    "a subject": 2.04,  # 3,111 examples
    "a subject line": 0.11,  # 784 examples
    "always": -3.2,  # 9,861 examples
    "mood: adds": 0.4,  # 2,318 examples
    "mood: alters": -0.69,  # 247 examples
    "mood: copies": 0.02,  # 894 examples
    "mood: is_upkeep": -0.63,  # 126 examples
    "mood: names_an_option": 0.91,  # 869 examples
    "mood: repairs": -0.27,  # 1,826 examples
    "mood: sets_a_value": -0.09,  # 15 examples
    "mood: wishes": 0.55,  # 1,737 examples
    "one file far ahead": 0.11,  # 9,790 examples
    "several members": 0.04,  # 326 examples
    "words in one file": -0.09,  # 9,802 examples
    "words that the tree lacks": 0.11,  # 5,484 examples
}
