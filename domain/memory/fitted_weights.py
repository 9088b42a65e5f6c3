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
    "a namesake": 0.15,  # 3,407 examples
    "a test": 0.25,  # 14,208 examples
    "a test, like one that was read": -0.15,  # 4,995 examples
    "bias": -3.57,  # 67,782 examples, from -4.0
    "changed for the words": 0.89,  # 26,320 examples
    "changed with all": -0.76,  # 36,489 examples
    "changed with one": 0.54,  # 36,489 examples, from 1.5
    "declares a name": 0.77,  # 203 examples, from 1.5
    "edited with one": -0.47,  # 20,813 examples
    "few sessions": 0.06,  # 67,782 examples
    "has edited": -0.8,  # 34,728 examples
    "in a folder that was read": 0.44,  # 15,666 examples
    "its test": 0.54,  # 1,588 examples, from 1.0
    "just changed": -0.2,  # 22,289 examples
    "later look": -0.17,  # 52,214 examples
    "likely at the prompt": 3.3,  # 23,396 examples, from 1.5
    "nearly always changed with one": 0.03,  # 36,489 examples, from 1.5
    "nearly always opened with one": 1.76,  # 22,065 examples, from 1.5
    "often opened": 0.46,  # 22,641 examples
    "opened with all": 0.54,  # 22,065 examples
    "opened with one": 0.87,  # 22,065 examples, from 1.5
    "uses a name": 0.62,  # 3,345 examples
    "words of the name": 0.02,  # 2,850 examples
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
    "a field": 1.25,  # 164 examples
    "a letter": -2.78,  # 257 examples
    "a plain word": -0.72,  # 1,517 examples, from -1.5
    "a whole run of capitals": 1.71,  # 75 examples, from 1.5
    "absent": 1.82,  # 1,358 examples
    "after ''": -0.25,  # 968 examples
    "after '('": -0.16,  # 109 examples
    "after ')'": -0.19,  # 38 examples
    "after ','": -0.11,  # 682 examples
    "after '.'": 0.96,  # 375 examples
    "after ':'": 0.68,  # 195 examples
    "after '?'": -0.49,  # 56 examples
    "after 'SCRIPT'": 0.32,  # 133 examples
    "after 'a'": 0.94,  # 706 examples
    "after 'add'": 1.94,  # 116 examples
    "after 'all'": 0.02,  # 29 examples
    "after 'an'": 1.13,  # 169 examples
    "after 'and'": -1.63,  # 447 examples
    "after 'any'": -0.08,  # 20 examples
    "after 'are'": 0.55,  # 60 examples
    "after 'as'": 0.37,  # 77 examples
    "after 'at'": -0.06,  # 20 examples
    "after 'be'": -0.76,  # 86 examples
    "after 'but'": 0.07,  # 35 examples
    "after 'by'": -0.69,  # 46 examples
    "after 'can'": 0.24,  # 98 examples
    "after 'config'": 0.5,  # 23 examples
    "after 'could'": -0.01,  # 28 examples
    "after 'd'": -0.2,  # 24 examples
    "after 'de'": 0.19,  # 36 examples
    "after 'default'": -0.26,  # 21 examples
    "after 'each'": -0.46,  # 35 examples
    "after 'every'": -0.5,  # 38 examples
    "after 'fil'": -0.36,  # 24 examples
    "after 'for'": 0.19,  # 293 examples
    "after 'from'": 0.42,  # 59 examples
    "after 'get'": 0.26,  # 63 examples
    "after 'has'": -0.06,  # 34 examples
    "after 'hav'": 0.27,  # 46 examples
    "after 'how'": -0.19,  # 22 examples
    "after 'i'": -1.09,  # 232 examples
    "after 'implement'": 1.7,  # 36 examples
    "after 'in'": -0.01,  # 156 examples
    "after 'is'": 0.22,  # 116 examples
    "after 'it'": 0.21,  # 139 examples
    "after 'its'": -0.59,  # 91 examples
    "after 'just'": 0.34,  # 31 examples
    "after 'keep'": -0.43,  # 27 examples
    "after 'key'": -0.16,  # 20 examples
    "after 'last'": -0.25,  # 22 examples
    "after 'lik'": 0.63,  # 48 examples
    "after 'm'": -0.42,  # 22 examples
    "after 'me'": -0.05,  # 60 examples
    "after 'my'": -0.52,  # 113 examples
    "after 'n'": 0.31,  # 22 examples
    "after 'nam'": -0.18,  # 21 examples
    "after 'need'": 1.03,  # 52 examples
    "after 'new'": -0.2,  # 47 examples
    "after 'no'": 0.83,  # 83 examples
    "after 'of'": 0.35,  # 99 examples
    "after 'on'": 0.22,  # 107 examples
    "after 'one'": -0.77,  # 71 examples
    "after 'only'": 0.17,  # 46 examples
    "after 'or'": -0.31,  # 38 examples
    "after 'other'": -0.36,  # 21 examples
    "after 'our'": -0.99,  # 128 examples
    "after 'own'": 0.28,  # 55 examples
    "after 'per'": -0.23,  # 35 examples
    "after 'sam'": -0.58,  # 36 examples
    "after 'should'": -0.18,  # 48 examples
    "after 'show'": 0.16,  # 20 examples
    "after 'so'": 0.61,  # 40 examples
    "after 't'": -0.5,  # 52 examples
    "after 'tak'": 0.47,  # 23 examples
    "after 'that'": -0.95,  # 201 examples
    "after 'the'": -0.54,  # 791 examples
    "after 'their'": -0.2,  # 35 examples
    "after 'they'": -0.13,  # 20 examples
    "after 'to'": -0.08,  # 277 examples
    "after 'typ'": 0.16,  # 20 examples
    "after 'un'": -0.65,  # 21 examples
    "after 'use'": 0.68,  # 21 examples
    "after 'user'": -0.32,  # 21 examples
    "after 'want'": 0.76,  # 32 examples
    "after 'we'": -0.72,  # 94 examples
    "after 'when'": 0.0,  # 21 examples
    "after 'which'": -0.02,  # 39 examples
    "after 'with'": -0.02,  # 115 examples
    "after 'would'": 0.08,  # 40 examples
    "after 'writ'": 0.89,  # 28 examples
    "after a verb": 0.72,  # 480 examples
    "after the noun": 1.35,  # 182 examples
    "all capitals": -0.66,  # 395 examples
    "always": -2.92,  # 1,779 examples
    "at a kind": 0.49,  # 280 examples
    "before ''": 0.4,  # 535 examples
    "before '('": 1.08,  # 150 examples
    "before ')'": 0.38,  # 109 examples
    "before ','": 0.72,  # 906 examples
    "before '.'": 0.02,  # 1,037 examples
    "before ':'": 1.92,  # 200 examples
    "before ';'": -0.16,  # 30 examples
    "before '?'": 0.97,  # 171 examples
    "before 'SCRIPT'": 0.53,  # 131 examples
    "before 'a'": -1.03,  # 319 examples
    "before 'after'": -0.24,  # 30 examples
    "before 'all'": -0.35,  # 22 examples
    "before 'an'": -0.35,  # 77 examples
    "before 'and'": -0.39,  # 506 examples
    "before 'are'": -0.31,  # 68 examples
    "before 'as'": 0.51,  # 150 examples
    "before 'at'": -0.47,  # 53 examples
    "before 'befor'": -0.61,  # 23 examples
    "before 'block'": 0.23,  # 21 examples
    "before 'but'": -0.54,  # 41 examples
    "before 'by'": 0.51,  # 55 examples
    "before 'can'": -0.25,  # 41 examples
    "before 'check'": 0.96,  # 27 examples
    "before 'cod'": 0.16,  # 24 examples
    "before 'colour'": -0.04,  # 20 examples
    "before 'config'": -0.52,  # 34 examples
    "before 'de'": -0.66,  # 33 examples
    "before 'fil'": 0.26,  # 69 examples
    "before 'flag'": 1.72,  # 22 examples
    "before 'for'": 0.06,  # 282 examples
    "before 'from'": -0.57,  # 108 examples
    "before 'get'": -0.02,  # 49 examples
    "before 'has'": -0.58,  # 54 examples
    "before 'hav'": -0.05,  # 38 examples
    "before 'i'": -0.5,  # 82 examples
    "before 'id'": 0.2,  # 24 examples
    "before 'if'": -0.31,  # 22 examples
    "before 'in'": -0.11,  # 267 examples
    "before 'into'": 0.17,  # 27 examples
    "before 'is'": -0.04,  # 153 examples
    "before 'it'": -1.02,  # 167 examples
    "before 'its'": -0.16,  # 30 examples
    "before 'just'": 0.04,  # 20 examples
    "before 'key'": 0.07,  # 46 examples
    "before 'lik'": -0.36,  # 97 examples
    "before 'lin'": -0.51,  # 50 examples
    "before 'list'": -0.29,  # 29 examples
    "before 'me'": -0.52,  # 61 examples
    "before 'mod'": -0.48,  # 22 examples
    "before 'my'": -0.38,  # 32 examples
    "before 'nam'": -0.18,  # 59 examples
    "before 'need'": 0.18,  # 21 examples
    "before 'next'": 1.05,  # 22 examples
    "before 'number'": -1.0,  # 26 examples
    "before 'of'": -1.33,  # 189 examples
    "before 'off'": -0.46,  # 20 examples
    "before 'on'": -0.34,  # 161 examples
    "before 'one'": -0.46,  # 119 examples
    "before 'only'": -0.73,  # 44 examples
    "before 'option'": -0.05,  # 24 examples
    "before 'or'": -0.54,  # 40 examples
    "before 'our'": -0.31,  # 23 examples
    "before 'out'": 0.02,  # 41 examples
    "before 'over'": 0.07,  # 29 examples
    "before 'per'": -0.18,  # 35 examples
    "before 'provider'": 0.18,  # 22 examples
    "before 'run'": -0.61,  # 22 examples
    "before 'sett'": 0.57,  # 21 examples
    "before 'should'": 1.36,  # 56 examples
    "before 'show'": 0.47,  # 20 examples
    "before 'so'": 0.68,  # 51 examples
    "before 'str'": -0.18,  # 25 examples
    "before 't'": -0.52,  # 69 examples
    "before 'tag'": 0.33,  # 20 examples
    "before 'that'": 0.6,  # 192 examples
    "before 'the'": -1.4,  # 328 examples
    "before 'them'": 0.04,  # 52 examples
    "before 'ther'": -0.39,  # 26 examples
    "before 'through'": -0.73,  # 30 examples
    "before 'tim'": -0.08,  # 22 examples
    "before 'to'": -0.25,  # 287 examples
    "before 'too'": 0.67,  # 25 examples
    "before 'typ'": -0.41,  # 40 examples
    "before 'un'": -0.69,  # 20 examples
    "before 'under'": -0.27,  # 21 examples
    "before 'up'": -0.2,  # 31 examples
    "before 'use'": -0.28,  # 21 examples
    "before 'valu'": -0.14,  # 21 examples
    "before 'version'": 0.13,  # 22 examples
    "before 'want'": -0.55,  # 20 examples
    "before 'we'": -0.22,  # 20 examples
    "before 'when'": -0.31,  # 47 examples
    "before 'which'": 0.25,  # 22 examples
    "before 'with'": 0.36,  # 161 examples
    "before 'would'": 0.55,  # 57 examples
    "before the noun": 0.44,  # 213 examples
    "between article and noun": 1.74,  # 93 examples, from 1.5
    "called": 2.22,  # 29 examples
    "capital": 1.03,  # 879 examples
    "common": -1.33,  # 1,610 examples
    "early": 1.96,  # 1,779 examples
    "everyday": -0.51,  # 1,616 examples
    "foreign": -0.75,  # 76 examples
    "holds a member": -0.31,  # 229 examples
    "hyphens": 0.44,  # 325 examples
    "identifier": 1.36,  # 518 examples
    "in code": 0.73,  # 352 examples
    "in messages": -0.52,  # 103 examples
    "in use": -0.79,  # 318 examples
    "opens a sentence": 0.07,  # 1,163 examples
    "part of a name": -0.21,  # 227 examples, from -1.5
    "qualified": 0.67,  # 36 examples
    "quoted": 1.1,  # 152 examples
    "rare": 0.72,  # 1,025 examples
    "repeated": 0.3,  # 371 examples
    "several capitals": 2.64,  # 127 examples
    "several words": -3.39,  # 1,620 examples
    "several, unknown": -0.39,  # 927 examples
    "variable": -1.13,  # 15 examples
}

# A workflow that adds a member with a file, among the others.
ADDING = {
    "a cue": 0.44,  # 65 examples, from 1.5
    "a described one": -0.07,  # 8,896 examples
    "a file": -0.43,  # 225 examples
    "a member beside a new one": 1.12,  # 5,001 examples
    "a model": -0.15,  # 622 examples
    "a name like theirs": 2.95,  # 360 examples
    "a new identifier": -0.19,  # 983 examples
    "a new name": 0.28,  # 9,634 examples
    "a new one": 0.87,  # 326 examples
    "a removal or upkeep": -3.06,  # 143 examples, from -3.0
    "a repair": -0.31,  # 1,601 examples
    "a subject": -0.24,  # 3,401 examples
    "a subject line": -0.51,  # 784 examples
    "a verb and a new one": 1.25,  # 225 examples
    "all of them": -1.68,  # 30 examples, from -3.0
    "always": -4.63,  # 9,652 examples, from -2.0
    "an option": -0.24,  # 863 examples
    "an option of it": -0.09,  # 220 examples
    "another's member": -1.04,  # 4,167 examples
    "another's noun": -0.52,  # 1,598 examples
    "asks for a member": 0.48,  # 9,652 examples
    "asks for a new name": -0.35,  # 8,664 examples
    "asks for more": 0.28,  # 9,652 examples
    "asks for more in a member": -0.11,  # 9,652 examples
    "its initial": 3.1,  # 296 examples
    "its kind": 1.64,  # 413 examples
    "its share of additions": 0.23,  # 9,652 examples
    "its words": 0.3,  # 8,144 examples
    "its words, as asked": 1.13,  # 9,353 examples
    "like a member": 0.26,  # 9,350 examples
    "like its lists": 1.34,  # 8,578 examples
    "like the members": 0.86,  # 8,837 examples
    "only a name": 2.28,  # 44 examples, from 1.5
    "standing": 2.43,  # 9,652 examples
    "the known one": 0.19,  # 357 examples
    "the member with its noun": -1.14,  # 148 examples
    "the noun": 0.45,  # 733 examples
    "words of its own": 0.91,  # 8,144 examples
}

# A workflow that adds an entry to lists, among the same.
LISTING = {
    "a cue": 1.73,  # 13 examples, from 1.5
    "a file": 0.57,  # 212 examples
    "a member beside a new one": 0.86,  # 2,419 examples
    "a model": 1.51,  # 316 examples
    "a name like theirs": 3.23,  # 369 examples
    "a new identifier": -0.39,  # 813 examples
    "a new name": 0.53,  # 7,747 examples
    "a new one": 1.73,  # 176 examples
    "a removal or upkeep": -2.94,  # 122 examples, from -3.0
    "a repair": -0.57,  # 1,300 examples
    "a subject": 0.51,  # 2,264 examples
    "a subject line": 1.0,  # 656 examples
    "a verb and a new one": 0.49,  # 86 examples
    "all of them": 0.75,  # 22 examples, from -3.0
    "always": -6.22,  # 7,762 examples, from -2.0
    "an option": -0.04,  # 711 examples
    "an option of it": -0.57,  # 233 examples
    "another's member": -0.09,  # 3,643 examples
    "another's noun": 0.1,  # 1,354 examples
    "asks for a member": -0.01,  # 7,762 examples
    "asks for a new name": -0.25,  # 7,053 examples
    "asks for more": 0.27,  # 7,762 examples
    "asks for more in a member": 0.19,  # 7,762 examples
    "its kind": 0.76,  # 1,830 examples
    "its share of additions": 0.0,  # 7,762 examples
    "its words": 0.89,  # 3,885 examples
    "its words, as asked": 2.08,  # 3,885 examples
    "like its lists": 3.49,  # 6,843 examples
    "standing": 1.39,  # 7,762 examples
    "the known one": 1.79,  # 250 examples
    "the member with its noun": -0.54,  # 26 examples
    "the noun": 1.21,  # 375 examples
    "words of its own": 1.13,  # 3,885 examples
}

# A workflow that extends a member, among the same.
EXTENDING = {
    "a described one": 0.64,  # 2,212 examples
    "a file": 0.18,  # 28 examples
    "a model": -0.64,  # 139 examples
    "a new identifier": 0.31,  # 428 examples
    "a new one": 0.32,  # 98 examples
    "a removal or upkeep": -3.16,  # 51 examples, from -3.0
    "a repair": -0.12,  # 34 examples
    "a subject": 2.73,  # 760 examples
    "a subject line": -0.25,  # 224 examples
    "always": -5.84,  # 2,679 examples, from -2.0
    "an identifier": -0.7,  # 705 examples
    "an option": -0.11,  # 352 examples
    "another's member": -2.19,  # 968 examples
    "asked of a subject": 0.74,  # 2,678 examples
    "asks for a member": -0.03,  # 2,679 examples
    "asks for more": 0.21,  # 2,679 examples
    "asks for more in a member": 0.44,  # 2,679 examples
    "its kind": 1.96,  # 122 examples
    "its words": 0.49,  # 1,961 examples
    "like its file": 1.9,  # 2,569 examples
    "standing": 2.63,  # 2,679 examples
    "the member with its noun": 0.2,  # 40 examples
}

# A task's wording, as asking for anything new.
ASKS_FOR_MORE = {
    "'( CODE'": 0.35,  # 51 examples
    "'( TERM'": 0.28,  # 148 examples
    "'( UNKNOWN'": 0.62,  # 53 examples
    "') TERM'": 0.32,  # 64 examples
    "', CODE'": 1.06,  # 71 examples
    "', NAME'": 0.7,  # 124 examples
    "', NEW'": 0.31,  # 47 examples
    "', TERM'": 0.73,  # 741 examples
    "', UNKNOWN'": 0.3,  # 194 examples
    "', UNKNOWN_IDENTIFIER'": 0.49,  # 49 examples
    "', a'": 0.43,  # 56 examples
    "', and'": -0.63,  # 641 examples
    "', as'": 0.58,  # 45 examples
    "', but'": -0.5,  # 223 examples
    "', for'": 0.77,  # 56 examples
    "', i'": -0.44,  # 157 examples
    "', it'": -0.45,  # 76 examples
    "', keep'": -0.23,  # 20 examples
    "', lik'": 0.36,  # 62 examples
    "', only'": 0.25,  # 26 examples
    "', that'": 0.57,  # 24 examples
    "', the'": -0.39,  # 213 examples
    "', then'": 0.36,  # 50 examples
    "', wher'": 0.44,  # 35 examples
    "', which'": -0.31,  # 170 examples
    "', whil'": -0.87,  # 38 examples
    "', with'": 0.3,  # 165 examples
    "', yet'": 0.34,  # 23 examples
    "'. MEMBER'": -0.68,  # 70 examples
    "'. NEW_IDENTIFIER'": 0.69,  # 34 examples
    "'. SCRIPT'": -0.56,  # 30 examples
    "'. TERM'": 0.34,  # 547 examples
    "'. a'": 0.69,  # 92 examples
    "'. after'": -0.37,  # 31 examples
    "'. giv'": 1.1,  # 57 examples
    "'. in'": -0.26,  # 44 examples
    "'. it'": -0.66,  # 332 examples
    "'. keep'": -0.46,  # 26 examples
    "'. let'": 0.37,  # 100 examples
    "'. on'": -0.56,  # 24 examples
    "'. pleas'": -0.88,  # 168 examples
    "'. sinc'": -0.29,  # 24 examples
    "'. that'": -0.92,  # 59 examples
    "'. the'": -0.41,  # 369 examples
    "'. writ'": 0.26,  # 21 examples
    "': CODE'": -0.71,  # 151 examples
    "': MEMBER'": -0.37,  # 28 examples
    "': UNKNOWN'": -0.23,  # 42 examples
    "': add'": -0.68,  # 196 examples
    "': remov'": -0.34,  # 27 examples
    "'? TERM'": 0.56,  # 59 examples
    "'CODE )'": 0.44,  # 42 examples
    "'CODE ,'": 0.57,  # 120 examples
    "'CODE :'": -0.19,  # 64 examples
    "'CODE TERM'": -0.46,  # 213 examples
    "'CODE UNKNOWN_IDENTIFIER'": -0.33,  # 27 examples
    "'CODE is'": -0.57,  # 51 examples
    "'CODE to'": 0.72,  # 21 examples
    "'IDENTIFIER ('": -0.39,  # 49 examples
    "'IDENTIFIER )'": 0.24,  # 35 examples
    "'IDENTIFIER ,'": 1.06,  # 75 examples
    "'IDENTIFIER .'": -0.31,  # 111 examples
    "'IDENTIFIER :'": 0.33,  # 29 examples
    "'IDENTIFIER END'": -0.54,  # 75 examples
    "'IDENTIFIER'": 0.24,  # 1,147 examples
    "'MEMBER ,'": 0.46,  # 198 examples
    "'MEMBER .'": 0.44,  # 192 examples
    "'MEMBER :'": 0.46,  # 324 examples
    "'MEMBER NOUN'": -0.55,  # 137 examples
    "'MEMBER TERM'": -0.38,  # 559 examples
    "'MEMBER UNKNOWN'": -0.51,  # 50 examples
    "'MEMBER a'": 0.38,  # 22 examples
    "'MEMBER and'": 0.67,  # 154 examples
    "'MEMBER as'": -0.33,  # 25 examples
    "'MEMBER but'": 0.45,  # 24 examples
    "'MEMBER for'": 0.25,  # 54 examples
    "'MEMBER has'": 0.24,  # 48 examples
    "'MEMBER is'": -0.35,  # 63 examples
    "'MEMBER one'": 0.42,  # 22 examples
    "'MEMBER'": 0.29,  # 2,855 examples
    "'NAME )'": -0.33,  # 95 examples
    "'NAME NAME'": 0.34,  # 242 examples
    "'NAME NEW'": 0.42,  # 87 examples
    "'NAME NOUN'": 0.39,  # 29 examples
    "'NAME TERM'": -0.21,  # 718 examples
    "'NAME and'": 0.79,  # 238 examples
    "'NAME as'": -0.46,  # 26 examples
    "'NAME cod'": -0.26,  # 21 examples
    "'NAME for'": -0.28,  # 57 examples
    "'NAME in'": 0.32,  # 51 examples
    "'NAME is'": -0.35,  # 49 examples
    "'NAME on'": -0.52,  # 42 examples
    "'NAME'": 0.38,  # 2,648 examples
    "'NEW ('": 0.47,  # 148 examples
    "'NEW .'": 0.73,  # 188 examples
    "'NEW CODE'": -0.2,  # 86 examples
    "'NEW MEMBER'": 0.45,  # 67 examples
    "'NEW NOUN'": 0.33,  # 136 examples
    "'NEW SCRIPT'": 0.3,  # 70 examples
    "'NEW and'": -0.26,  # 120 examples
    "'NEW for'": -0.61,  # 71 examples
    "'NEW is'": 0.31,  # 25 examples
    "'NEW on'": -0.52,  # 30 examples
    "'NEW should'": 0.71,  # 43 examples
    "'NEW support'": 0.42,  # 39 examples
    "'NEW test'": -0.36,  # 26 examples
    "'NEW that'": -0.24,  # 42 examples
    "'NEW with'": -0.59,  # 56 examples
    "'NEW_IDENTIFIER .'": 0.36,  # 26 examples
    "'NEW_IDENTIFIER :'": 0.27,  # 53 examples
    "'NEW_IDENTIFIER and'": -0.47,  # 24 examples
    "'NEW_IDENTIFIER'": 0.43,  # 692 examples
    "'NOUN ,'": 0.65,  # 55 examples
    "'NOUN END'": -0.29,  # 124 examples
    "'NOUN MEMBER'": -0.43,  # 24 examples
    "'NOUN NEW'": -0.47,  # 25 examples
    "'NOUN TERM'": -0.8,  # 122 examples
    "'NOUN for'": 0.42,  # 49 examples
    "'NOUN that'": 0.4,  # 44 examples
    "'NOUN to'": -0.22,  # 22 examples
    "'NOUN'": 0.37,  # 991 examples
    "'SCRIPT END'": 0.49,  # 106 examples
    "'SCRIPT NAME'": -0.28,  # 38 examples
    "'SCRIPT NEW'": 0.5,  # 64 examples
    "'SCRIPT SCRIPT'": 0.42,  # 51 examples
    "'SCRIPT TERM'": 0.38,  # 87 examples
    "'START NEW_IDENTIFIER'": -0.54,  # 73 examples
    "'START NOUN'": -0.54,  # 53 examples
    "'START SCRIPT'": 0.33,  # 91 examples
    "'START UNKNOWN'": 0.67,  # 255 examples
    "'START add'": 0.94,  # 711 examples
    "'START also'": -0.52,  # 23 examples
    "'START could'": 0.94,  # 61 examples
    "'START giv'": 0.31,  # 23 examples
    "'START go'": -0.4,  # 21 examples
    "'START i'": -0.45,  # 615 examples
    "'START if'": -0.68,  # 31 examples
    "'START implement'": 1.25,  # 64 examples
    "'START in'": -0.41,  # 65 examples
    "'START let'": 0.51,  # 93 examples
    "'START my'": 0.61,  # 92 examples
    "'START need'": 0.36,  # 41 examples
    "'START new'": 1.3,  # 38 examples
    "'START our'": 0.8,  # 228 examples
    "'START pleas'": 1.13,  # 96 examples
    "'START run'": -0.47,  # 26 examples
    "'START sam'": 0.55,  # 28 examples
    "'START support'": 0.6,  # 61 examples
    "'START the'": -0.88,  # 294 examples
    "'START ther'": 0.3,  # 41 examples
    "'START updat'": -0.27,  # 71 examples
    "'START we'": 0.65,  # 370 examples
    "'START what'": -0.61,  # 31 examples
    "'START why'": -0.82,  # 30 examples
    "'START with'": -1.12,  # 64 examples
    "'START writ'": -0.3,  # 24 examples
    "'START yes'": -0.44,  # 45 examples
    "'TERM ,'": 0.88,  # 1,613 examples
    "'TERM .'": 0.33,  # 2,067 examples
    "'TERM ;'": 0.56,  # 36 examples
    "'TERM UNKNOWN_IDENTIFIER'": -0.16,  # 67 examples
    "'TERM add'": -0.51,  # 27 examples
    "'TERM all'": 0.3,  # 39 examples
    "'TERM an'": -0.47,  # 47 examples
    "'TERM around'": -0.34,  # 20 examples
    "'TERM becaus'": -0.35,  # 24 examples
    "'TERM can'": 0.49,  # 83 examples
    "'TERM cas'": -0.43,  # 37 examples
    "'TERM chang'": -0.25,  # 51 examples
    "'TERM cod'": 0.58,  # 88 examples
    "'TERM count'": 0.32,  # 26 examples
    "'TERM end'": -0.45,  # 40 examples
    "'TERM error'": -0.64,  # 75 examples
    "'TERM even'": -0.24,  # 22 examples
    "'TERM exist'": 0.29,  # 22 examples
    "'TERM first'": -0.33,  # 31 examples
    "'TERM folder'": -0.43,  # 26 examples
    "'TERM from'": -0.39,  # 266 examples
    "'TERM get'": -0.09,  # 91 examples
    "'TERM got'": 0.25,  # 24 examples
    "'TERM has'": 0.37,  # 162 examples
    "'TERM hav'": 0.45,  # 45 examples
    "'TERM i'": 0.43,  # 103 examples
    "'TERM instead'": -0.24,  # 46 examples
    "'TERM lik'": -0.58,  # 64 examples
    "'TERM list'": 0.19,  # 71 examples
    "'TERM me'": -0.31,  # 41 examples
    "'TERM messag'": -0.31,  # 43 examples
    "'TERM never'": -0.4,  # 32 examples
    "'TERM number'": 0.35,  # 37 examples
    "'TERM one'": 0.47,  # 93 examples
    "'TERM or'": 0.22,  # 93 examples
    "'TERM our'": -0.31,  # 34 examples
    "'TERM pleas'": 0.45,  # 23 examples
    "'TERM should'": -0.35,  # 132 examples
    "'TERM siz'": 0.43,  # 23 examples
    "'TERM so'": -0.38,  # 80 examples
    "'TERM start'": 0.28,  # 30 examples
    "'TERM stay'": 0.25,  # 23 examples
    "'TERM support'": -0.27,  # 23 examples
    "'TERM text'": -0.34,  # 22 examples
    "'TERM than'": 0.25,  # 28 examples
    "'TERM the'": -0.49,  # 764 examples
    "'TERM this'": -0.24,  # 62 examples
    "'TERM tim'": -0.29,  # 44 examples
    "'TERM under'": 0.65,  # 44 examples
    "'TERM up'": 0.51,  # 51 examples
    "'TERM valu'": -0.34,  # 34 examples
    "'TERM version'": 0.54,  # 65 examples
    "'TERM we'": 0.29,  # 62 examples
    "'TERM wher'": 0.39,  # 41 examples
    "'TERM which'": 0.34,  # 20 examples
    "'TERM work'": -0.24,  # 42 examples
    "'TERM'": 0.38,  # 8,720 examples
    "'UNKNOWN ,'": 0.47,  # 211 examples
    "'UNKNOWN .'": 0.45,  # 425 examples
    "'UNKNOWN IDENTIFIER'": -0.31,  # 20 examples
    "'UNKNOWN MEMBER'": -0.4,  # 32 examples
    "'UNKNOWN a'": -0.55,  # 63 examples
    "'UNKNOWN and'": 0.36,  # 147 examples
    "'UNKNOWN for'": -0.3,  # 41 examples
    "'UNKNOWN in'": 0.32,  # 80 examples
    "'UNKNOWN is'": 0.52,  # 48 examples
    "'UNKNOWN lik'": 0.62,  # 205 examples
    "'UNKNOWN t'": -0.3,  # 32 examples
    "'UNKNOWN that'": 0.4,  # 29 examples
    "'UNKNOWN the'": -0.29,  # 143 examples
    "'UNKNOWN up'": -0.36,  # 22 examples
    "'UNKNOWN_IDENTIFIER ,'": 0.46,  # 61 examples
    "'UNKNOWN_IDENTIFIER END'": 0.42,  # 39 examples
    "'UNKNOWN_IDENTIFIER UNKNOWN'": 0.55,  # 31 examples
    "'a ,'": -0.47,  # 20 examples
    "'a .'": -0.48,  # 22 examples
    "'a CODE'": 0.45,  # 38 examples
    "'a NAME'": -0.64,  # 173 examples
    "'a NEW_IDENTIFIER'": 0.72,  # 56 examples
    "'a NOUN'": 0.56,  # 65 examples
    "'a few'": -0.45,  # 66 examples
    "'a folder'": 0.45,  # 27 examples
    "'a list'": -0.14,  # 36 examples
    "'a look'": -0.53,  # 28 examples
    "'a new'": -0.85,  # 106 examples
    "'a second'": -0.6,  # 48 examples
    "'a separat'": 0.54,  # 38 examples
    "'a sett'": 0.78,  # 21 examples
    "'a short'": -0.58,  # 21 examples
    "'a test'": -0.5,  # 34 examples
    "'a'": 0.34,  # 3,434 examples
    "'abl to'": 0.48,  # 41 examples
    "'abl'": 0.48,  # 41 examples
    "'about TERM'": -0.41,  # 37 examples
    "'about the'": -0.35,  # 24 examples
    "'about'": -0.64,  # 210 examples
    "'accept'": 0.35,  # 105 examples
    "'account'": 0.29,  # 34 examples
    "'action'": -0.36,  # 59 examples
    "'activ'": 0.32,  # 52 examples
    "'actually'": -0.58,  # 49 examples
    "'add TERM'": -0.31,  # 32 examples
    "'add a'": 0.25,  # 357 examples
    "'add an'": 0.57,  # 63 examples
    "'after the'": -0.49,  # 71 examples
    "'after'": -0.41,  # 332 examples
    "'again'": -0.41,  # 121 examples
    "'agent'": -1.03,  # 132 examples
    "'all the'": -0.33,  # 47 examples
    "'allow'": 0.17,  # 108 examples
    "'already'": 0.35,  # 132 examples
    "'although'": -1.01,  # 52 examples
    "'an empty'": -0.57,  # 55 examples
    "'an option'": 0.6,  # 29 examples
    "'an'": 0.46,  # 798 examples
    "'and CODE'": 0.5,  # 87 examples
    "'and IDENTIFIER'": 0.36,  # 58 examples
    "'and MEMBER'": -0.45,  # 130 examples
    "'and TERM'": 0.61,  # 768 examples
    "'and UNKNOWN'": -0.34,  # 142 examples
    "'and hav'": 0.34,  # 28 examples
    "'and it'": 0.35,  # 65 examples
    "'and keep'": 0.43,  # 37 examples
    "'and tell'": -0.54,  # 35 examples
    "'and then'": -0.32,  # 90 examples
    "'and we'": 0.6,  # 57 examples
    "'argument'": 0.26,  # 72 examples
    "'around'": -0.44,  # 63 examples
    "'arriv'": -0.61,  # 29 examples
    "'as NEW'": -0.25,  # 23 examples
    "'as if'": -0.23,  # 22 examples
    "'as'": -0.14,  # 987 examples
    "'asset'": -0.42,  # 26 examples
    "'assum'": -0.35,  # 20 examples
    "'attribut'": 0.81,  # 57 examples
    "'auth'": 0.38,  # 44 examples
    "'availabl'": 0.4,  # 34 examples
    "'avoid'": -0.51,  # 44 examples
    "'away'": -0.47,  # 38 examples
    "'b'": -0.24,  # 47 examples
    "'back'": -1.06,  # 148 examples
    "'backend'": 0.54,  # 35 examples
    "'background'": 0.32,  # 30 examples
    "'bas on'": 0.29,  # 23 examples
    "'be TERM'": -0.35,  # 84 examples
    "'be abl'": 0.51,  # 38 examples
    "'becaus'": -0.88,  # 109 examples
    "'been'": -0.23,  # 54 examples
    "'befor'": -0.39,  # 222 examples
    "'behav'": -0.35,  # 27 examples
    "'behaviour'": -0.41,  # 23 examples
    "'better'": -0.58,  # 25 examples
    "'between TERM'": -0.17,  # 30 examples
    "'big'": -0.48,  # 31 examples
    "'binary'": -0.87,  # 52 examples
    "'blank'": -0.34,  # 38 examples
    "'block'": 0.24,  # 162 examples
    "'bot'": 0.37,  # 48 examples
    "'both TERM'": -0.34,  # 36 examples
    "'both'": -0.38,  # 178 examples
    "'branch'": -0.43,  # 234 examples
    "'break'": -0.72,  # 83 examples
    "'bring'": -0.25,  # 25 examples
    "'broken'": 0.48,  # 41 examples
    "'browser'": 0.46,  # 67 examples
    "'but TERM'": -0.3,  # 26 examples
    "'but not'": 0.55,  # 27 examples
    "'but noth'": 0.28,  # 23 examples
    "'but the'": -0.38,  # 76 examples
    "'but'": 0.44,  # 493 examples
    "'button'": -0.39,  # 29 examples
    "'byt'": -0.26,  # 48 examples
    "'c'": -0.66,  # 69 examples
    "'cach'": -0.47,  # 160 examples
    "'call'": -0.56,  # 207 examples
    "'can TERM'": 0.5,  # 87 examples
    "'can it'": -0.41,  # 21 examples
    "'can the'": 0.41,  # 25 examples
    "'can we'": -0.89,  # 182 examples
    "'can you'": -1.42,  # 365 examples
    "'can'": 0.65,  # 1,067 examples
    "'car'": 0.29,  # 21 examples
    "'catch'": 0.4,  # 28 examples
    "'chang .'": -0.47,  # 47 examples
    "'chang END'": 0.44,  # 35 examples
    "'chang'": -0.29,  # 352 examples
    "'changelog'": -0.3,  # 24 examples
    "'channel'": 0.28,  # 29 examples
    "'choic'": 0.89,  # 21 examples
    "'ci'": -0.87,  # 90 examples
    "'class'": 0.33,  # 73 examples
    "'clean'": -0.55,  # 65 examples
    "'clear'": -0.39,  # 56 examples
    "'cli'": -0.58,  # 91 examples
    "'click'": 0.6,  # 35 examples
    "'clon'": -0.31,  # 28 examples
    "'clos TERM'": -0.25,  # 22 examples
    "'clos'": -0.21,  # 86 examples
    "'cod .'": -0.54,  # 23 examples
    "'cod'": -0.33,  # 314 examples
    "'codebas'": -0.56,  # 24 examples
    "'color'": -0.63,  # 79 examples
    "'colour TERM'": 0.3,  # 21 examples
    "'colour'": 0.55,  # 106 examples
    "'com from'": 0.34,  # 29 examples
    "'com out'": -0.63,  # 40 examples
    "'comma'": -0.35,  # 33 examples
    "'command'": 0.33,  # 172 examples
    "'comment .'": 0.68,  # 20 examples
    "'comment'": -0.29,  # 210 examples
    "'commit'": -0.4,  # 316 examples
    "'compar'": -0.35,  # 41 examples
    "'compil'": -0.44,  # 38 examples
    "'complet'": 0.44,  # 26 examples
    "'condition'": 0.38,  # 25 examples
    "'config'": -0.53,  # 257 examples
    "'configur'": 0.37,  # 28 examples
    "'configurabl'": 0.29,  # 27 examples
    "'conflict'": -0.6,  # 72 examples
    "'connect'": -0.3,  # 35 examples
    "'constant'": 0.37,  # 33 examples
    "'contain'": -0.42,  # 70 examples
    "'content'": -0.41,  # 58 examples
    "'cop'": 0.51,  # 72 examples
    "'could we'": -0.38,  # 37 examples
    "'could'": 1.41,  # 286 examples
    "'count as'": -0.39,  # 31 examples
    "'count'": 1.02,  # 121 examples
    "'cpu'": -0.39,  # 24 examples
    "'creat a'": -0.15,  # 65 examples
    "'creat'": -0.63,  # 149 examples
    "'credential'": 0.35,  # 20 examples
    "'custom'": -0.37,  # 82 examples
    "'customer'": 0.47,  # 32 examples
    "'cycl'": 0.62,  # 20 examples
    "'d'": 0.39,  # 328 examples
    "'dash'": -0.6,  # 20 examples
    "'data'": -0.3,  # 80 examples
    "'day'": 0.98,  # 58 examples
    "'de'": 0.65,  # 64 examples
    "'debug'": -0.28,  # 52 examples
    "'default'": -0.4,  # 192 examples
    "'delet'": -0.63,  # 52 examples
    "'deprecat'": -0.3,  # 28 examples
    "'dev'": -1.04,  # 141 examples
    "'die'": -0.63,  # 47 examples
    "'diff'": -0.71,  # 63 examples
    "'differenc'": -0.38,  # 23 examples
    "'disabl'": 0.33,  # 52 examples
    "'display'": -0.33,  # 38 examples
    "'doc'": -1.38,  # 161 examples
    "'document'": -0.35,  # 43 examples
    "'doe'": -0.36,  # 161 examples
    "'draft'": -0.53,  # 26 examples
    "'driv'": -0.28,  # 20 examples
    "'dump'": 0.38,  # 24 examples
    "'duplicat'": -0.53,  # 50 examples
    "'edit'": -0.35,  # 53 examples
    "'editor'": -0.36,  # 50 examples
    "'either'": -0.37,  # 41 examples
    "'empty TERM'": -0.44,  # 46 examples
    "'empty'": -0.49,  # 146 examples
    "'encod'": -0.27,  # 27 examples
    "'end'": -0.36,  # 187 examples
    "'enter'": -0.36,  # 25 examples
    "'entir'": -1.44,  # 145 examples
    "'environment'": 0.51,  # 47 examples
    "'error .'": -0.16,  # 45 examples
    "'error'": -0.83,  # 313 examples
    "'even though'": -0.47,  # 35 examples
    "'even'": -0.88,  # 111 examples
    "'exist .'": 0.25,  # 22 examples
    "'exist TERM'": -0.41,  # 22 examples
    "'exist'": 0.33,  # 140 examples
    "'expect'": -0.45,  # 70 examples
    "'explain'": -0.67,  # 63 examples
    "'expos'": 1.03,  # 43 examples
    "'expression'": -0.8,  # 29 examples
    "'extra'": 0.42,  # 40 examples
    "'fail on'": -0.31,  # 27 examples
    "'fail with'": -0.31,  # 33 examples
    "'fail'": -0.39,  # 305 examples
    "'fallback'": -0.66,  # 65 examples
    "'fals'": 0.25,  # 101 examples
    "'featur'": -0.34,  # 35 examples
    "'fetch'": -0.34,  # 53 examples
    "'few'": -0.38,  # 71 examples
    "'field'": 0.38,  # 95 examples
    "'fil TERM'": -0.69,  # 56 examples
    "'fil with'": -0.42,  # 24 examples
    "'fil'": -0.33,  # 657 examples
    "'fin .'": -0.28,  # 45 examples
    "'fin'": -0.39,  # 115 examples
    "'fir'": -0.27,  # 27 examples
    "'first .'": -0.39,  # 31 examples
    "'first'": -0.5,  # 232 examples
    "'fish'": -0.3,  # 28 examples
    "'fiv'": 0.3,  # 21 examples
    "'fix NAME'": 0.22,  # 22 examples
    "'fix the'": -0.41,  # 33 examples
    "'follow the'": -0.52,  # 21 examples
    "'follow'": -0.44,  # 90 examples
    "'font'": -0.71,  # 32 examples
    "'foo'": -0.47,  # 48 examples
    "'for MEMBER'": -0.59,  # 90 examples
    "'for NEW'": 0.58,  # 243 examples
    "'for UNKNOWN'": 0.65,  # 26 examples
    "'for every'": -0.37,  # 21 examples
    "'for it'": 0.41,  # 49 examples
    "'for now'": -0.33,  # 34 examples
    "'for our'": 0.34,  # 27 examples
    "'for'": 0.35,  # 1,966 examples
    "'forever'": -0.3,  # 20 examples
    "'fork'": -0.32,  # 25 examples
    "'format'": 0.45,  # 112 examples
    "'formatt'": -0.34,  # 22 examples
    "'found'": -0.54,  # 58 examples
    "'from TERM'": 0.3,  # 118 examples
    "'generat'": -0.5,  # 87 examples
    "'generic'": -0.29,  # 28 examples
    "'get NEW'": 0.53,  # 26 examples
    "'gett'": -0.22,  # 37 examples
    "'github'": -0.28,  # 44 examples
    "'giv a'": -0.4,  # 33 examples
    "'given'": 0.34,  # 26 examples
    "'go through'": -0.52,  # 31 examples
    "'going'": -0.37,  # 40 examples
    "'good'": -0.44,  # 40 examples
    "'group'": 0.55,  # 96 examples
    "'guid'": -0.56,  # 24 examples
    "'hand'": 0.36,  # 68 examples
    "'handl'": -0.41,  # 113 examples
    "'handler'": 0.59,  # 51 examples
    "'happen'": -0.49,  # 74 examples
    "'has TERM'": 0.47,  # 55 examples
    "'has a'": -0.71,  # 64 examples
    "'has an'": -0.33,  # 22 examples
    "'has to'": 0.78,  # 30 examples
    "'hav an'": 0.29,  # 24 examples
    "'hav the'": 0.42,  # 39 examples
    "'hav to'": -0.33,  # 40 examples
    "'hav'": 0.29,  # 505 examples
    "'head'": -0.27,  # 35 examples
    "'help'": -0.32,  # 40 examples
    "'helper'": -0.45,  # 76 examples
    "'her'": 0.37,  # 84 examples
    "'hid'": 0.29,  # 26 examples
    "'hit'": -0.31,  # 30 examples
    "'hmm'": -0.8,  # 33 examples
    "'hold'": -0.4,  # 32 examples
    "'how'": 0.41,  # 154 examples
    "'http'": -0.21,  # 115 examples
    "'i TERM'": 0.31,  # 257 examples
    "'i UNKNOWN'": 0.27,  # 460 examples
    "'i can'": 0.45,  # 122 examples
    "'i get'": -0.67,  # 56 examples
    "'i hav'": -0.75,  # 70 examples
    "'i keep'": 0.5,  # 31 examples
    "'i set'": -0.48,  # 22 examples
    "'i think'": -0.56,  # 80 examples
    "'i want'": 0.35,  # 147 examples
    "'i'": 0.39,  # 1,771 examples
    "'id'": 0.42,  # 100 examples
    "'identical'": -0.24,  # 23 examples
    "'if TERM'": 0.27,  # 39 examples
    "'if the'": -0.37,  # 67 examples
    "'ignor'": -0.35,  # 94 examples
    "'imag'": -0.56,  # 66 examples
    "'implement NEW'": 0.42,  # 24 examples
    "'implement'": 0.75,  # 79 examples
    "'import'": -0.3,  # 119 examples
    "'improv'": 0.42,  # 66 examples
    "'in CODE'": -0.34,  # 103 examples
    "'in NAME'": 0.55,  # 165 examples
    "'in NEW_IDENTIFIER'": -0.47,  # 28 examples
    "'in TERM'": -0.27,  # 313 examples
    "'in UNKNOWN'": -0.29,  # 36 examples
    "'in a'": -0.43,  # 199 examples
    "'in ther'": 0.44,  # 20 examples
    "'includ TERM'": 0.34,  # 20 examples
    "'includ'": 0.21,  # 115 examples
    "'inlin'": -0.46,  # 41 examples
    "'insid a'": -0.51,  # 30 examples
    "'insid'": -0.24,  # 118 examples
    "'install TERM'": -0.21,  # 22 examples
    "'install'": -0.34,  # 113 examples
    "'instead of'": -0.32,  # 124 examples
    "'instead'": -0.63,  # 168 examples
    "'into the'": -0.34,  # 50 examples
    "'into'": -0.74,  # 290 examples
    "'is NEW'": -0.43,  # 28 examples
    "'is TERM'": -0.46,  # 181 examples
    "'is UNKNOWN'": 0.26,  # 26 examples
    "'is a'": -0.42,  # 97 examples
    "'is in'": 0.16,  # 30 examples
    "'is that'": -0.56,  # 26 examples
    "'is ther'": 0.2,  # 34 examples
    "'issu'": -0.34,  # 127 examples
    "'it .'": 0.58,  # 211 examples
    "'it ?'": 0.37,  # 32 examples
    "'it END'": -0.28,  # 82 examples
    "'it from'": 0.49,  # 21 examples
    "'it in'": -0.35,  # 72 examples
    "'it should'": -0.79,  # 197 examples
    "'it up'": 0.33,  # 27 examples
    "'it work'": -0.39,  # 32 examples
    "'its TERM'": -0.32,  # 104 examples
    "'its own'": 0.76,  # 102 examples
    "'its'": 0.67,  # 326 examples
    "'itself'": 0.61,  # 40 examples
    "'job'": -0.31,  # 85 examples
    "'jump'": 0.32,  # 26 examples
    "'just'": -0.38,  # 365 examples
    "'keep the'": -0.2,  # 66 examples
    "'key'": 0.5,  # 189 examples
    "'kill'": -0.31,  # 24 examples
    "'know'": 0.6,  # 85 examples
    "'la'": -0.19,  # 23 examples
    "'lambda'": -0.42,  # 25 examples
    "'last TERM'": 0.31,  # 60 examples
    "'latest'": -0.26,  # 34 examples
    "'layout'": 0.57,  # 47 examples
    "'leav the'": -0.27,  # 29 examples
    "'leav'": -0.36,  # 121 examples
    "'left'": -0.39,  # 78 examples
    "'let me'": 1.05,  # 110 examples
    "'lik a'": 0.33,  # 58 examples
    "'lik the'": 0.73,  # 71 examples
    "'lik to'": -0.19,  # 79 examples
    "'lin ,'": 0.3,  # 34 examples
    "'lin TERM'": -0.35,  # 33 examples
    "'lin'": -0.26,  # 412 examples
    "'lint'": 0.27,  # 118 examples
    "'linter'": -0.35,  # 69 examples
    "'linux'": -1.03,  # 95 examples
    "'list ,'": -0.43,  # 21 examples
    "'list TERM'": 0.47,  # 24 examples
    "'list of'": 1.1,  # 43 examples
    "'list'": 0.33,  # 334 examples
    "'lock'": 0.28,  # 64 examples
    "'log'": -0.26,  # 189 examples
    "'logg'": -0.43,  # 44 examples
    "'login'": 0.35,  # 40 examples
    "'look'": -0.5,  # 286 examples
    "'lookup'": -0.4,  # 32 examples
    "'loop'": -0.51,  # 38 examples
    "'lot of'": -0.29,  # 28 examples
    "'lov'": 0.52,  # 22 examples
    "'machin'": -0.4,  # 49 examples
    "'maco'": -0.38,  # 43 examples
    "'mad'": -0.7,  # 54 examples
    "'mak it'": -0.28,  # 97 examples
    "'mak sur'": -0.34,  # 24 examples
    "'mak the'": -0.76,  # 59 examples
    "'many'": 0.55,  # 35 examples
    "'master'": -0.41,  # 25 examples
    "'matrix'": -0.5,  # 27 examples
    "'max'": 0.47,  # 35 examples
    "'mayb'": -0.2,  # 31 examples
    "'me TERM'": 0.37,  # 33 examples
    "'me a'": -0.58,  # 48 examples
    "'me'": 0.35,  # 430 examples
    "'messag'": 0.37,  # 169 examples
    "'middl'": -0.3,  # 26 examples
    "'min'": -0.37,  # 29 examples
    "'minut'": -0.29,  # 61 examples
    "'mod'": 0.63,  # 124 examples
    "'moment'": 0.43,  # 20 examples
    "'mor'": -0.63,  # 169 examples
    "'most'": -0.42,  # 46 examples
    "'mov the'": -0.42,  # 23 examples
    "'mov'": -0.5,  # 137 examples
    "'much'": 0.42,  # 30 examples
    "'must'": 0.25,  # 33 examples
    "'my UNKNOWN'": 0.42,  # 52 examples
    "'n'": 0.68,  # 75 examples
    "'nativ'": -0.33,  # 26 examples
    "'need NEW'": 0.56,  # 42 examples
    "'need'": 0.34,  # 457 examples
    "'nest TERM'": 0.27,  # 20 examples
    "'new NAME'": -0.32,  # 24 examples
    "'next to'": 0.93,  # 62 examples
    "'next'": 0.55,  # 140 examples
    "'no TERM'": 0.29,  # 179 examples
    "'nobody'": 0.23,  # 26 examples
    "'non'": 0.39,  # 44 examples
    "'not TERM'": -0.3,  # 60 examples
    "'not'": -0.43,  # 421 examples
    "'noth for'": 0.41,  # 26 examples
    "'noth'": 0.27,  # 183 examples
    "'now TERM'": 0.29,  # 26 examples
    "'now'": -0.85,  # 305 examples
    "'null'": -0.53,  # 35 examples
    "'number .'": -0.47,  # 23 examples
    "'number'": 0.4,  # 198 examples
    "'o'": -0.56,  # 33 examples
    "'object'": -0.32,  # 69 examples
    "'of MEMBER'": 0.5,  # 20 examples
    "'of it'": -0.48,  # 22 examples
    "'of my'": 0.29,  # 37 examples
    "'ok'": -0.79,  # 60 examples
    "'on ,'": -0.34,  # 22 examples
    "'on NAME'": -0.44,  # 126 examples
    "'onc'": 0.22,  # 104 examples
    "'one END'": 0.3,  # 36 examples
    "'one for'": 0.36,  # 25 examples
    "'one mor'": 1.0,  # 33 examples
    "'one of'": 0.25,  # 67 examples
    "'one'": 0.42,  # 848 examples
    "'onto'": -0.41,  # 26 examples
    "'open a'": 0.2,  # 31 examples
    "'option END'": -0.53,  # 48 examples
    "'option to'": 0.55,  # 49 examples
    "'option'": 0.29,  # 258 examples
    "'optional'": 0.36,  # 63 examples
    "'or TERM'": -0.36,  # 85 examples
    "'order'": -0.27,  # 64 examples
    "'other'": -0.51,  # 198 examples
    "'our TERM'": 0.38,  # 235 examples
    "'our UNKNOWN'": 0.41,  # 66 examples
    "'out .'": 0.29,  # 37 examples
    "'out as'": -0.3,  # 23 examples
    "'out of'": 0.6,  # 73 examples
    "'out the'": -0.28,  # 28 examples
    "'out'": -0.48,  # 374 examples
    "'over the'": -0.44,  # 29 examples
    "'overrid'": -0.3,  # 21 examples
    "'own'": 0.76,  # 206 examples
    "'pag .'": 0.28,  # 22 examples
    "'pag'": -0.71,  # 134 examples
    "'param'": -0.36,  # 22 examples
    "'parameter'": -0.33,  # 49 examples
    "'pars'": -0.48,  # 67 examples
    "'password'": 0.48,  # 30 examples
    "'per'": 0.55,  # 88 examples
    "'pleas .'": 0.4,  # 29 examples
    "'pleas'": 0.7,  # 380 examples
    "'pls'": 0.65,  # 29 examples
    "'plus'": 0.37,  # 36 examples
    "'port'": 0.29,  # 64 examples
    "'possibl'": 0.49,  # 23 examples
    "'post'": 0.57,  # 60 examples
    "'pr'": -1.1,  # 160 examples
    "'prevent'": -0.33,  # 24 examples
    "'print'": 0.47,  # 151 examples
    "'privat'": -0.27,  # 32 examples
    "'problem'": -0.34,  # 37 examples
    "'produc'": -0.38,  # 22 examples
    "'prompt'": -0.52,  # 164 examples
    "'properly'": -0.25,  # 30 examples
    "'provider'": 0.41,  # 94 examples
    "'proxy'": -0.34,  # 46 examples
    "'public'": -0.9,  # 35 examples
    "'pull'": -0.29,  # 70 examples
    "'push'": -0.61,  # 123 examples
    "'put the'": -0.31,  # 22 examples
    "'put'": 0.37,  # 122 examples
    "'que'": 0.45,  # 34 examples
    "'raw'": 0.3,  # 26 examples
    "'reach'": -0.37,  # 33 examples
    "'read the'": 0.4,  # 26 examples
    "'read'": -0.47,  # 199 examples
    "'readm'": -0.91,  # 59 examples
    "'real'": -0.44,  # 80 examples
    "'really'": -0.6,  # 56 examples
    "'record'": 0.31,  # 50 examples
    "'referenc'": -0.79,  # 43 examples
    "'refus'": 0.29,  # 63 examples
    "'regenerat'": -0.4,  # 20 examples
    "'reject'": -0.28,  # 75 examples
    "'releas'": -1.37,  # 139 examples
    "'reload'": -0.54,  # 31 examples
    "'remov'": 0.37,  # 147 examples
    "'replac'": -0.25,  # 61 examples
    "'reply'": -0.34,  # 30 examples
    "'report'": 0.62,  # 130 examples
    "'request'": 0.29,  # 143 examples
    "'requir'": 0.46,  # 45 examples
    "'result'": 0.34,  # 65 examples
    "'retry'": -0.68,  # 46 examples
    "'review'": -0.34,  # 122 examples
    "'right TERM'": 0.28,  # 24 examples
    "'row'": 0.41,  # 52 examples
    "'rul'": 0.51,  # 57 examples
    "'run'": -0.28,  # 400 examples
    "'runtim'": 0.48,  # 34 examples
    "'s'": -0.37,  # 66 examples
    "'sam TERM'": -0.34,  # 108 examples
    "'sam as'": 0.73,  # 30 examples
    "'sam for'": -0.8,  # 49 examples
    "'sam thing'": -0.44,  # 21 examples
    "'sampl'": 0.39,  # 34 examples
    "'say'": -0.59,  # 189 examples
    "'schema'": -0.37,  # 42 examples
    "'section'": -0.27,  # 53 examples
    "'security'": 0.31,  # 29 examples
    "'see'": -0.45,  # 167 examples
    "'seem to'": -0.26,  # 43 examples
    "'seem'": -0.4,  # 62 examples
    "'send'": 0.43,  # 121 examples
    "'separat'": 0.67,  # 67 examples
    "'servic'": 0.34,  # 74 examples
    "'session'": -0.47,  # 212 examples
    "'set the'": 0.23,  # 21 examples
    "'sett'": 0.52,  # 162 examples
    "'setup'": -0.4,  # 35 examples
    "'shar'": -0.34,  # 93 examples
    "'shell'": 0.32,  # 95 examples
    "'ship'": 0.77,  # 39 examples
    "'short'": -0.48,  # 47 examples
    "'show the'": -0.31,  # 70 examples
    "'show up'": -0.46,  # 38 examples
    "'show'": 0.33,  # 335 examples
    "'sid'": 0.24,  # 34 examples
    "'sign'": -0.28,  # 47 examples
    "'signal'": 0.34,  # 23 examples
    "'simplify'": -0.5,  # 23 examples
    "'sinc'": -1.12,  # 127 examples
    "'singl'": -0.47,  # 69 examples
    "'skip'": -0.42,  # 81 examples
    "'so that'": 0.46,  # 38 examples
    "'so the'": -0.26,  # 83 examples
    "'someth'": 0.58,  # 112 examples
    "'sometim'": -0.25,  # 30 examples
    "'spec'": -0.78,  # 43 examples
    "'spell'": -0.64,  # 22 examples
    "'stag'": 0.36,  # 26 examples
    "'start with'": 0.33,  # 49 examples
    "'startup'": -0.37,  # 32 examples
    "'stash'": -0.26,  # 29 examples
    "'still TERM'": -0.4,  # 35 examples
    "'still'": -0.9,  # 229 examples
    "'stop'": -0.45,  # 100 examples
    "'str .'": -0.49,  # 26 examples
    "'straight'": 0.56,  # 30 examples
    "'stray'": -0.46,  # 25 examples
    "'styl'": 0.44,  # 134 examples
    "'such as'": 0.28,  # 21 examples
    "'such'": 0.35,  # 42 examples
    "'suggestion'": -0.42,  # 21 examples
    "'suit'": -0.25,  # 29 examples
    "'sur'": -0.43,  # 56 examples
    "'system'": 0.26,  # 29 examples
    "'t .'": 1.16,  # 38 examples
    "'t'": -0.27,  # 714 examples
    "'tag'": 0.24,  # 126 examples
    "'tak TERM'": -0.3,  # 28 examples
    "'tak a'": 0.22,  # 60 examples
    "'tak'": 0.47,  # 233 examples
    "'talk'": -0.2,  # 22 examples
    "'team'": 0.65,  # 67 examples
    "'tell'": 0.37,  # 137 examples
    "'test .'": 0.34,  # 30 examples
    "'test TERM'": -0.52,  # 91 examples
    "'test for'": -0.87,  # 67 examples
    "'test that'": -0.62,  # 33 examples
    "'test'": -1.25,  # 532 examples
    "'that are'": -0.48,  # 26 examples
    "'that it'": -0.89,  # 35 examples
    "'that the'": -0.23,  # 64 examples
    "'that'": 0.27,  # 1,432 examples
    "'the CODE'": -0.46,  # 56 examples
    "'the NEW'": -0.13,  # 74 examples
    "'the NOUN'": -0.55,  # 100 examples
    "'the UNKNOWN_IDENTIFIER'": -0.21,  # 73 examples
    "'the body'": -0.22,  # 31 examples
    "'the comment'": -0.61,  # 32 examples
    "'the default'": -0.31,  # 62 examples
    "'the exist'": -0.42,  # 22 examples
    "'the fil'": 0.42,  # 75 examples
    "'the full'": -0.34,  # 21 examples
    "'the middl'": -0.28,  # 24 examples
    "'the nam'": -0.2,  # 47 examples
    "'the next'": -0.47,  # 48 examples
    "'the only'": 0.54,  # 23 examples
    "'the other'": 0.54,  # 92 examples
    "'the sam'": -0.46,  # 276 examples
    "'the second'": 0.29,  # 33 examples
    "'the str'": -0.53,  # 22 examples
    "'the test'": -0.28,  # 49 examples
    "'the user'": -0.47,  # 41 examples
    "'the way'": 0.37,  # 41 examples
    "'the whol'": -0.64,  # 85 examples
    "'the wrong'": -0.53,  # 47 examples
    "'the'": 0.14,  # 4,803 examples
    "'their own'": 0.55,  # 35 examples
    "'them'": -0.49,  # 438 examples
    "'then the'": -0.26,  # 21 examples
    "'then'": -0.91,  # 237 examples
    "'ther ,'": 0.33,  # 26 examples
    "'ther is'": -0.39,  # 42 examples
    "'ther no'": 0.37,  # 34 examples
    "'ther'": 0.76,  # 449 examples
    "'they should'": -0.43,  # 26 examples
    "'they'": -0.32,  # 243 examples
    "'think'": -0.83,  # 115 examples
    "'this'": -1.11,  # 470 examples
    "'though'": -0.44,  # 66 examples
    "'thousand'": -0.29,  # 21 examples
    "'thread'": -0.39,  # 26 examples
    "'tidy'": -0.5,  # 24 examples
    "'tim .'": -0.46,  # 34 examples
    "'timestamp'": -0.24,  # 23 examples
    "'to END'": 0.44,  # 21 examples
    "'to MEMBER'": 0.45,  # 98 examples
    "'to NAME'": -0.36,  # 100 examples
    "'to NEW'": -0.31,  # 65 examples
    "'to get'": -0.35,  # 27 examples
    "'to the'": -0.69,  # 410 examples
    "'to use'": -0.35,  # 27 examples
    "'today'": 0.51,  # 26 examples
    "'token'": 0.26,  # 146 examples
    "'told'": -0.25,  # 22 examples
    "'toml'": -0.26,  # 20 examples
    "'too ,'": 0.48,  # 27 examples
    "'too ?'": 0.5,  # 21 examples
    "'trac'": -0.49,  # 27 examples
    "'trail'": -0.54,  # 42 examples
    "'treat'": -0.44,  # 55 examples
    "'trigger'": -0.31,  # 29 examples
    "'trim'": -0.28,  # 22 examples
    "'try'": -0.51,  # 88 examples
    "'two TERM'": -0.34,  # 88 examples
    "'two'": -0.29,  # 218 examples
    "'typ .'": 0.41,  # 21 examples
    "'typo'": -0.36,  # 34 examples
    "'ubuntu'": -0.35,  # 21 examples
    "'ui'": 0.26,  # 26 examples
    "'un'": 0.81,  # 36 examples
    "'und'": 0.52,  # 22 examples
    "'undefin'": -0.63,  # 37 examples
    "'under'": -0.38,  # 134 examples
    "'until'": -0.36,  # 66 examples
    "'up in'": -0.53,  # 30 examples
    "'up to'": -0.33,  # 21 examples
    "'up'": -0.5,  # 404 examples
    "'updat'": -0.38,  # 232 examples
    "'upgrad'": -0.33,  # 35 examples
    "'upload'": 0.42,  # 43 examples
    "'us'": 0.31,  # 93 examples
    "'usag'": -0.26,  # 28 examples
    "'use the'": -0.51,  # 54 examples
    "'use'": -0.28,  # 355 examples
    "'used'": 0.31,  # 77 examples
    "'using'": -0.39,  # 92 examples
    "'validat'": 0.35,  # 46 examples
    "'validation'": 0.27,  # 43 examples
    "'var'": -0.37,  # 31 examples
    "'ve'": 0.31,  # 72 examples
    "'version .'": -0.28,  # 21 examples
    "'version END'": -0.27,  # 20 examples
    "'via'": 0.48,  # 51 examples
    "'w'": 0.81,  # 23 examples
    "'walk'": -0.25,  # 28 examples
    "'want a'": 0.45,  # 34 examples
    "'want to'": -0.37,  # 113 examples
    "'want'": 0.76,  # 284 examples
    "'warn'": -0.2,  # 121 examples
    "'was'": -0.33,  # 152 examples
    "'way to'": -0.3,  # 52 examples
    "'way'": 0.57,  # 153 examples
    "'we do'": -0.35,  # 24 examples
    "'we get'": 0.78,  # 48 examples
    "'we hav'": 0.33,  # 118 examples
    "'we need'": -1.65,  # 99 examples
    "'we'": -0.69,  # 1,137 examples
    "'well .'": -0.01,  # 76 examples
    "'wer'": -0.36,  # 58 examples
    "'what TERM'": 0.41,  # 23 examples
    "'what'": -0.49,  # 301 examples
    "'when'": -0.32,  # 725 examples
    "'whenever'": 0.26,  # 33 examples
    "'wher the'": -0.44,  # 47 examples
    "'whether'": 0.44,  # 48 examples
    "'which TERM'": 0.47,  # 83 examples
    "'which'": -0.49,  # 356 examples
    "'whil'": -0.77,  # 155 examples
    "'who'": -0.37,  # 21 examples
    "'window'": -0.35,  # 189 examples
    "'wir'": 0.5,  # 27 examples
    "'with CODE'": -0.41,  # 47 examples
    "'with NAME'": -0.45,  # 95 examples
    "'with TERM'": -0.36,  # 302 examples
    "'with UNKNOWN'": 0.4,  # 52 examples
    "'with that'": -0.3,  # 20 examples
    "'with the'": 0.5,  # 228 examples
    "'with'": -0.43,  # 1,628 examples
    "'word'": -0.24,  # 62 examples
    "'work'": -0.37,  # 311 examples
    "'worker'": -0.5,  # 31 examples
    "'workflow'": -0.77,  # 45 examples
    "'workspac'": -0.35,  # 51 examples
    "'would be'": 0.23,  # 73 examples
    "'would'": 1.15,  # 265 examples
    "'wrapper'": 0.31,  # 30 examples
    "'writ TERM'": 0.34,  # 25 examples
    "'writ a'": -0.3,  # 52 examples
    "'writ'": 0.59,  # 220 examples
    "'written'": -0.32,  # 36 examples
    "'wrong TERM'": -0.52,  # 32 examples
    "'x'": -0.76,  # 57 examples
    "'year'": 0.42,  # 28 examples
    "'you TERM'": 0.47,  # 107 examples
    "'you add'": 0.69,  # 25 examples
    "'you mak'": -1.05,  # 76 examples
    "'you'": -1.25,  # 574 examples
    "'your'": -0.44,  # 44 examples
    "a described one": 0.13,  # 8,836 examples
    "a file": 0.03,  # 231 examples
    "a model": 0.32,  # 577 examples
    "a name that the tree lacks": 0.04,  # 3,328 examples
    "a new name": 1.23,  # 9,881 examples
    "a plan": -1.37,  # 377 examples
    "a subject": 0.65,  # 3,034 examples
    "a subject line": -0.27,  # 784 examples
    "always": -1.5,  # 9,881 examples
    "mood: adds": 0.29,  # 2,324 examples
    "mood: alters": -1.4,  # 247 examples
    "mood: copies": 0.19,  # 894 examples
    "mood: is_upkeep": -0.93,  # 126 examples
    "mood: names_an_option": 0.6,  # 869 examples
    "mood: repairs": -0.75,  # 1,826 examples
    "mood: sets_a_value": -0.39,  # 15 examples
    "mood: wishes": 0.66,  # 1,737 examples
    "one file far ahead": -0.26,  # 9,810 examples
    "several members": 0.16,  # 306 examples
    "words in one file": -0.09,  # 9,822 examples
    "words that the tree lacks": 0.67,  # 5,492 examples
}

# The same, for a member with a file.
ASKS_FOR_A_FILE = {
    "'( CODE'": 0.45,  # 51 examples
    "'( TERM'": 0.29,  # 148 examples
    "'( UNKNOWN'": 0.74,  # 53 examples
    "') TERM'": -0.32,  # 64 examples
    "') and'": -0.35,  # 49 examples
    "', CODE'": 0.65,  # 71 examples
    "', MEMBER'": 0.45,  # 87 examples
    "', NAME'": 0.63,  # 124 examples
    "', NEW'": 0.31,  # 47 examples
    "', SCRIPT'": -0.25,  # 38 examples
    "', TERM'": 0.67,  # 741 examples
    "', UNKNOWN_IDENTIFIER'": 0.33,  # 49 examples
    "', and'": -0.83,  # 641 examples
    "', as'": 0.59,  # 45 examples
    "', but'": -0.29,  # 223 examples
    "', even'": -0.28,  # 30 examples
    "', for'": 0.27,  # 56 examples
    "', i'": -0.64,  # 157 examples
    "', it'": 0.33,  # 76 examples
    "', let'": -0.31,  # 36 examples
    "', lik'": -0.3,  # 62 examples
    "', no'": 0.36,  # 50 examples
    "', only'": 0.38,  # 26 examples
    "', pleas'": 0.27,  # 24 examples
    "', that'": 0.3,  # 24 examples
    "', the'": -0.27,  # 213 examples
    "', we'": -0.39,  # 68 examples
    "', whil'": -0.37,  # 38 examples
    "', with'": 0.9,  # 165 examples
    "'. CODE'": -0.69,  # 56 examples
    "'. NEW'": 0.39,  # 84 examples
    "'. NEW_IDENTIFIER'": 0.85,  # 34 examples
    "'. SCRIPT'": -0.39,  # 30 examples
    "'. TERM'": 1.02,  # 547 examples
    "'. UNKNOWN'": 0.48,  # 143 examples
    "'. a'": 0.82,  # 92 examples
    "'. add'": -0.46,  # 69 examples
    "'. after'": -0.28,  # 31 examples
    "'. and'": 0.3,  # 21 examples
    "'. could'": 0.78,  # 124 examples
    "'. giv'": 0.39,  # 57 examples
    "'. in'": -0.36,  # 44 examples
    "'. it'": -0.52,  # 332 examples
    "'. mak'": 0.75,  # 59 examples
    "'. on'": -0.37,  # 24 examples
    "'. one'": 0.37,  # 29 examples
    "'. pleas'": -1.47,  # 168 examples
    "'. that'": -0.26,  # 59 examples
    "'. the'": -0.82,  # 369 examples
    "'. ther'": 0.29,  # 23 examples
    "'. we'": 0.5,  # 95 examples
    "'. when'": -0.47,  # 60 examples
    "'. writ'": 0.8,  # 21 examples
    "': CODE'": -0.42,  # 151 examples
    "': NEW_IDENTIFIER'": -0.25,  # 26 examples
    "': TERM'": 0.83,  # 442 examples
    "': add'": -0.35,  # 196 examples
    "'? CODE'": 0.58,  # 26 examples
    "'? TERM'": 0.69,  # 59 examples
    "'? i'": 0.34,  # 34 examples
    "'? it'": 0.45,  # 20 examples
    "'CODE ('": 0.88,  # 92 examples
    "'CODE )'": 0.32,  # 42 examples
    "'CODE ,'": 0.24,  # 120 examples
    "'CODE NEW'": -0.73,  # 85 examples
    "'CODE NEW_IDENTIFIER'": -0.64,  # 33 examples
    "'CODE UNKNOWN_IDENTIFIER'": -0.33,  # 27 examples
    "'CODE fil'": 0.37,  # 35 examples
    "'IDENTIFIER )'": 0.34,  # 35 examples
    "'IDENTIFIER END'": -0.32,  # 75 examples
    "'MEMBER .'": 0.91,  # 192 examples
    "'MEMBER NAME'": -0.29,  # 60 examples
    "'MEMBER NOUN'": -0.99,  # 137 examples
    "'MEMBER TERM'": -0.34,  # 559 examples
    "'MEMBER UNKNOWN'": -0.29,  # 50 examples
    "'MEMBER and'": 1.14,  # 154 examples
    "'MEMBER but'": 0.54,  # 24 examples
    "'MEMBER for'": 0.32,  # 54 examples
    "'MEMBER in'": 0.56,  # 31 examples
    "'MEMBER is'": 0.22,  # 63 examples
    "'MEMBER one'": 0.65,  # 22 examples
    "'MEMBER to'": -0.29,  # 36 examples
    "'MEMBER'": 0.51,  # 2,855 examples
    "'NAME MEMBER'": -0.5,  # 121 examples
    "'NAME NEW'": 0.89,  # 87 examples
    "'NAME SCRIPT'": 0.35,  # 37 examples
    "'NAME UNKNOWN'": -0.34,  # 135 examples
    "'NAME for'": -0.32,  # 57 examples
    "'NAME to'": 0.34,  # 47 examples
    "'NAME'": 0.48,  # 2,648 examples
    "'NEW .'": 0.97,  # 188 examples
    "'NEW MEMBER'": 0.87,  # 67 examples
    "'NEW NOUN'": 0.93,  # 136 examples
    "'NEW SCRIPT'": 0.5,  # 70 examples
    "'NEW and'": -0.54,  # 120 examples
    "'NEW for'": -0.39,  # 71 examples
    "'NEW is'": -0.28,  # 25 examples
    "'NEW on'": -0.63,  # 30 examples
    "'NEW support'": 0.48,  # 39 examples
    "'NEW that'": -0.35,  # 42 examples
    "'NEW to'": -0.7,  # 109 examples
    "'NEW with'": -0.41,  # 56 examples
    "'NEW'": 0.34,  # 4,522 examples
    "'NEW_IDENTIFIER ('": -0.66,  # 65 examples
    "'NEW_IDENTIFIER .'": 0.41,  # 26 examples
    "'NEW_IDENTIFIER :'": 0.28,  # 53 examples
    "'NEW_IDENTIFIER and'": -0.25,  # 24 examples
    "'NEW_IDENTIFIER'": -0.32,  # 692 examples
    "'NOUN ,'": 0.89,  # 55 examples
    "'NOUN .'": 0.36,  # 77 examples
    "'NOUN END'": -0.28,  # 124 examples
    "'NOUN NEW'": -0.23,  # 25 examples
    "'NOUN TERM'": -0.64,  # 122 examples
    "'NOUN for'": 0.68,  # 49 examples
    "'NOUN is'": -0.28,  # 20 examples
    "'NOUN that'": 0.82,  # 44 examples
    "'NOUN'": 0.62,  # 991 examples
    "'SCRIPT NEW'": 0.45,  # 64 examples
    "'SCRIPT TERM'": 0.27,  # 87 examples
    "'START CODE'": -0.57,  # 108 examples
    "'START IDENTIFIER'": -0.57,  # 126 examples
    "'START MEMBER'": -0.42,  # 668 examples
    "'START NEW'": -0.29,  # 690 examples
    "'START NOUN'": -0.42,  # 53 examples
    "'START UNKNOWN'": 0.51,  # 255 examples
    "'START a'": -0.48,  # 169 examples
    "'START add'": 1.29,  # 711 examples
    "'START after'": -0.33,  # 37 examples
    "'START an'": -0.29,  # 25 examples
    "'START creat'": 0.46,  # 43 examples
    "'START fix'": -0.46,  # 249 examples
    "'START giv'": -0.27,  # 23 examples
    "'START i'": -0.17,  # 615 examples
    "'START if'": -0.27,  # 31 examples
    "'START implement'": 1.35,  # 64 examples
    "'START in'": -0.62,  # 65 examples
    "'START let'": -0.39,  # 93 examples
    "'START my'": 0.48,  # 92 examples
    "'START need'": 0.56,  # 41 examples
    "'START new'": 1.3,  # 38 examples
    "'START one'": -0.45,  # 40 examples
    "'START pleas'": 1.12,  # 96 examples
    "'START sam'": 0.88,  # 28 examples
    "'START the'": -0.59,  # 294 examples
    "'START why'": -0.41,  # 30 examples
    "'START with'": -0.58,  # 64 examples
    "'START yes'": -0.32,  # 45 examples
    "'TERM ('": -0.27,  # 279 examples
    "'TERM )'": 0.38,  # 183 examples
    "'TERM ,'": 1.02,  # 1,613 examples
    "'TERM .'": 0.31,  # 2,067 examples
    "'TERM ;'": 0.32,  # 36 examples
    "'TERM ?'": 0.33,  # 310 examples
    "'TERM IDENTIFIER'": -0.4,  # 112 examples
    "'TERM MEMBER'": -0.45,  # 299 examples
    "'TERM NOUN'": 0.38,  # 156 examples
    "'TERM SCRIPT'": 0.24,  # 101 examples
    "'TERM TERM'": 0.3,  # 3,493 examples
    "'TERM UNKNOWN'": 0.3,  # 491 examples
    "'TERM add'": -0.24,  # 27 examples
    "'TERM and'": 0.31,  # 1,124 examples
    "'TERM as'": -0.28,  # 226 examples
    "'TERM by'": -0.34,  # 85 examples
    "'TERM can'": 0.44,  # 83 examples
    "'TERM colour'": -0.61,  # 24 examples
    "'TERM don'": -0.31,  # 23 examples
    "'TERM each'": 0.37,  # 30 examples
    "'TERM error'": -0.29,  # 75 examples
    "'TERM even'": -0.25,  # 22 examples
    "'TERM every'": 0.26,  # 27 examples
    "'TERM exist'": 0.33,  # 22 examples
    "'TERM first'": -0.27,  # 31 examples
    "'TERM folder'": -0.35,  # 26 examples
    "'TERM for'": -0.42,  # 596 examples
    "'TERM from'": -0.31,  # 266 examples
    "'TERM got'": 0.3,  # 24 examples
    "'TERM has'": 0.4,  # 162 examples
    "'TERM insid'": -0.25,  # 32 examples
    "'TERM isn'": 0.24,  # 24 examples
    "'TERM lik'": -0.47,  # 64 examples
    "'TERM lin'": -0.25,  # 101 examples
    "'TERM messag'": 0.38,  # 43 examples
    "'TERM nam'": 0.41,  # 156 examples
    "'TERM need'": 0.32,  # 45 examples
    "'TERM never'": -0.31,  # 32 examples
    "'TERM of'": 0.43,  # 282 examples
    "'TERM on'": 0.26,  # 398 examples
    "'TERM one'": 0.31,  # 93 examples
    "'TERM open'": 0.3,  # 22 examples
    "'TERM pleas'": 0.31,  # 23 examples
    "'TERM should'": -0.27,  # 132 examples
    "'TERM still'": -0.33,  # 41 examples
    "'TERM tak'": -0.37,  # 33 examples
    "'TERM test'": 0.32,  # 96 examples
    "'TERM the'": -0.36,  # 764 examples
    "'TERM them'": 0.36,  # 86 examples
    "'TERM too'": -0.3,  # 61 examples
    "'TERM under'": 0.36,  # 44 examples
    "'TERM was'": 0.29,  # 28 examples
    "'TERM wher'": 0.43,  # 41 examples
    "'TERM work'": -0.35,  # 42 examples
    "'UNKNOWN )'": 0.63,  # 64 examples
    "'UNKNOWN ,'": 0.3,  # 211 examples
    "'UNKNOWN :'": 0.7,  # 30 examples
    "'UNKNOWN ?'": -0.43,  # 45 examples
    "'UNKNOWN IDENTIFIER'": -0.59,  # 20 examples
    "'UNKNOWN MEMBER'": -0.49,  # 32 examples
    "'UNKNOWN TERM'": 0.41,  # 579 examples
    "'UNKNOWN for'": -0.24,  # 41 examples
    "'UNKNOWN i'": 0.31,  # 20 examples
    "'UNKNOWN in'": 0.35,  # 80 examples
    "'UNKNOWN it'": -0.45,  # 74 examples
    "'UNKNOWN that'": 0.56,  # 29 examples
    "'UNKNOWN up'": -0.39,  # 22 examples
    "'UNKNOWN_IDENTIFIER .'": -0.37,  # 113 examples
    "'UNKNOWN_IDENTIFIER UNKNOWN'": 0.3,  # 31 examples
    "'a CODE'": -0.34,  # 38 examples
    "'a MEMBER'": 0.45,  # 125 examples
    "'a NOUN'": 0.95,  # 65 examples
    "'a few'": -0.38,  # 66 examples
    "'a new'": -0.35,  # 106 examples
    "'a separat'": 0.85,  # 38 examples
    "'a short'": -0.34,  # 21 examples
    "'a small'": 0.44,  # 33 examples
    "'a str'": -0.24,  # 24 examples
    "'a way'": -0.38,  # 23 examples
    "'about'": -0.39,  # 210 examples
    "'accept'": -0.65,  # 105 examples
    "'activ'": 0.72,  # 52 examples
    "'actually'": -0.39,  # 49 examples
    "'adapter'": 0.46,  # 24 examples
    "'add NEW_IDENTIFIER'": 0.67,  # 64 examples
    "'add a'": 0.41,  # 357 examples
    "'add an'": 0.67,  # 63 examples
    "'add test'": -0.25,  # 38 examples
    "'add the'": 0.32,  # 40 examples
    "'after a'": 0.47,  # 55 examples
    "'against'": 0.5,  # 59 examples
    "'agent'": -0.53,  # 132 examples
    "'alia'": -0.28,  # 25 examples
    "'all .'": 0.34,  # 34 examples
    "'all TERM'": -0.4,  # 49 examples
    "'all of'": -0.27,  # 27 examples
    "'all the'": -0.17,  # 47 examples
    "'also'": -1.01,  # 208 examples
    "'although'": -0.56,  # 52 examples
    "'an NAME'": 0.56,  # 46 examples
    "'an empty'": -0.49,  # 55 examples
    "'and CODE'": 0.51,  # 87 examples
    "'and IDENTIFIER'": -0.36,  # 58 examples
    "'and MEMBER'": 0.3,  # 130 examples
    "'and TERM'": 0.46,  # 768 examples
    "'and UNKNOWN'": -0.35,  # 142 examples
    "'and UNKNOWN_IDENTIFIER'": -0.4,  # 78 examples
    "'and hav'": 0.83,  # 28 examples
    "'and keep'": 0.39,  # 37 examples
    "'and then'": -0.3,  # 90 examples
    "'and ther'": 0.24,  # 20 examples
    "'and we'": 0.31,  # 57 examples
    "'and'": 0.48,  # 3,111 examples
    "'answer'": 0.31,  # 66 examples
    "'api'": 0.9,  # 95 examples
    "'app'": 0.71,  # 100 examples
    "'appear'": 0.28,  # 33 examples
    "'are TERM'": -0.35,  # 57 examples
    "'aren'": -0.4,  # 44 examples
    "'arg'": 0.27,  # 34 examples
    "'argument'": -0.39,  # 72 examples
    "'array'": -0.41,  # 37 examples
    "'arriv'": -0.36,  # 29 examples
    "'as NEW'": -0.39,  # 23 examples
    "'as the'": 0.44,  # 105 examples
    "'as well'": -0.49,  # 118 examples
    "'ask for'": -0.47,  # 39 examples
    "'asset'": -0.42,  # 26 examples
    "'at all'": 0.39,  # 51 examples
    "'auth'": 0.36,  # 44 examples
    "'away'": -0.35,  # 38 examples
    "'back'": -0.63,  # 148 examples
    "'backend'": 0.43,  # 35 examples
    "'backslash'": -0.28,  # 24 examples
    "'bash'": -0.33,  # 36 examples
    "'be TERM'": -0.41,  # 84 examples
    "'be UNKNOWN'": -0.36,  # 36 examples
    "'becaus the'": -0.29,  # 38 examples
    "'becaus'": -0.39,  # 109 examples
    "'becom'": 0.28,  # 25 examples
    "'been'": 0.43,  # 54 examples
    "'befor the'": 0.35,  # 33 examples
    "'befor'": -0.39,  # 222 examples
    "'behav'": -0.25,  # 27 examples
    "'behind'": -0.37,  # 59 examples
    "'between TERM'": -0.27,  # 30 examples
    "'between'": -0.61,  # 124 examples
    "'binary'": -0.36,  # 52 examples
    "'blank'": -0.29,  # 38 examples
    "'body'": 0.48,  # 103 examples
    "'box'": -0.28,  # 60 examples
    "'branch'": -0.29,  # 234 examples
    "'break'": -0.55,  # 83 examples
    "'bring'": -0.49,  # 25 examples
    "'build TERM'": -0.4,  # 36 examples
    "'built'": 0.39,  # 26 examples
    "'bump'": -0.45,  # 45 examples
    "'but i'": -0.28,  # 31 examples
    "'but noth'": 0.69,  # 23 examples
    "'button'": -0.35,  # 29 examples
    "'by hand'": 0.51,  # 34 examples
    "'byt'": -0.36,  # 48 examples
    "'c'": -0.53,  # 69 examples
    "'can the'": -0.32,  # 25 examples
    "'can you'": -0.87,  # 365 examples
    "'can'": 0.21,  # 1,067 examples
    "'car'": -0.24,  # 21 examples
    "'carry'": -0.59,  # 47 examples
    "'catch'": 0.85,  # 28 examples
    "'chang END'": 0.24,  # 35 examples
    "'chang'": -0.59,  # 352 examples
    "'channel'": 0.6,  # 29 examples
    "'check END'": 0.37,  # 21 examples
    "'check for'": 0.53,  # 24 examples
    "'ci'": -0.86,  # 90 examples
    "'clean'": -0.49,  # 65 examples
    "'cli'": -0.31,  # 91 examples
    "'click'": 0.77,  # 35 examples
    "'client'": 0.41,  # 103 examples
    "'clon'": -0.36,  # 28 examples
    "'clos TERM'": -0.33,  # 22 examples
    "'color'": -0.33,  # 79 examples
    "'colour TERM'": 0.44,  # 21 examples
    "'colour'": 0.64,  # 106 examples
    "'com back'": -0.23,  # 27 examples
    "'com from'": 0.46,  # 29 examples
    "'com out'": -0.36,  # 40 examples
    "'com'": 0.19,  # 138 examples
    "'command'": 0.33,  # 172 examples
    "'comment .'": 0.5,  # 20 examples
    "'commit'": -1.36,  # 316 examples
    "'company'": 0.4,  # 23 examples
    "'compil'": -0.4,  # 38 examples
    "'completion'": 0.59,  # 42 examples
    "'config'": -0.46,  # 257 examples
    "'conflict'": -0.62,  # 72 examples
    "'container'": 0.34,  # 37 examples
    "'content'": -0.27,  # 58 examples
    "'cop'": 0.32,  # 72 examples
    "'copy'": 0.29,  # 78 examples
    "'cor'": -0.38,  # 44 examples
    "'could TERM'": 0.46,  # 31 examples
    "'could the'": -0.26,  # 31 examples
    "'could we'": 0.56,  # 37 examples
    "'count as'": -0.38,  # 31 examples
    "'count'": 0.29,  # 121 examples
    "'cover'": 0.62,  # 59 examples
    "'cpu'": -0.35,  # 24 examples
    "'css'": -0.41,  # 54 examples
    "'customer'": 0.38,  # 32 examples
    "'cut'": -0.39,  # 49 examples
    "'cycl'": 0.24,  # 20 examples
    "'d'": 0.78,  # 328 examples
    "'dash'": -0.39,  # 20 examples
    "'day'": 0.61,  # 58 examples
    "'default TERM'": 0.22,  # 38 examples
    "'delet'": -0.4,  # 52 examples
    "'depend'": -0.43,  # 33 examples
    "'description'": -0.46,  # 37 examples
    "'dev'": -0.53,  # 141 examples
    "'different'": -0.31,  # 77 examples
    "'do the'": 0.38,  # 37 examples
    "'doc'": -0.86,  # 161 examples
    "'documentation'": -0.41,  # 29 examples
    "'doe'": 0.31,  # 161 examples
    "'doesn t'": -0.3,  # 136 examples
    "'doesn'": -0.3,  # 137 examples
    "'don'": 0.34,  # 205 examples
    "'draft'": -0.28,  # 26 examples
    "'dropp'": -0.25,  # 21 examples
    "'dump'": -0.31,  # 24 examples
    "'duplicat'": -0.31,  # 50 examples
    "'each'": -0.64,  # 253 examples
    "'editor'": 0.37,  # 50 examples
    "'el'": -0.3,  # 23 examples
    "'empty'": -0.35,  # 146 examples
    "'en'": -0.44,  # 21 examples
    "'enabl'": 0.27,  # 76 examples
    "'end up'": -0.43,  # 54 examples
    "'enough'": -0.28,  # 27 examples
    "'entir'": -0.55,  # 145 examples
    "'entry'": -0.46,  # 104 examples
    "'error .'": -0.25,  # 45 examples
    "'error'": -0.46,  # 313 examples
    "'even though'": -0.28,  # 35 examples
    "'even'": -0.49,  # 111 examples
    "'exampl'": 0.36,  # 92 examples
    "'exclud'": -0.33,  # 27 examples
    "'exist .'": 0.33,  # 22 examples
    "'exist TERM'": -0.3,  # 22 examples
    "'exit'": -0.4,  # 73 examples
    "'explain'": -0.4,  # 63 examples
    "'export'": 0.21,  # 83 examples
    "'expression'": -0.48,  # 29 examples
    "'extension'": -0.27,  # 31 examples
    "'failur'": -0.32,  # 40 examples
    "'fall'": 0.29,  # 30 examples
    "'fallback'": -0.31,  # 65 examples
    "'featur'": -0.44,  # 35 examples
    "'fetch'": -0.33,  # 53 examples
    "'few'": -0.26,  # 71 examples
    "'field'": 0.31,  # 95 examples
    "'fil .'": 0.4,  # 68 examples
    "'fil END'": 0.21,  # 37 examples
    "'fil TERM'": -0.35,  # 56 examples
    "'fil and'": 0.46,  # 30 examples
    "'fil is'": -0.29,  # 34 examples
    "'fil with'": -0.31,  # 24 examples
    "'fil'": -0.23,  # 657 examples
    "'filter'": -0.37,  # 52 examples
    "'fin'": -0.65,  # 115 examples
    "'find'": 0.42,  # 107 examples
    "'first'": -0.57,  # 232 examples
    "'fish'": -0.43,  # 28 examples
    "'fix'": -0.42,  # 520 examples
    "'flag'": -0.46,  # 111 examples
    "'follow the'": -0.25,  # 21 examples
    "'for MEMBER'": -0.39,  # 90 examples
    "'for NEW'": 0.41,  # 243 examples
    "'for UNKNOWN'": 0.39,  # 26 examples
    "'for it'": 1.07,  # 49 examples
    "'for our'": 0.42,  # 27 examples
    "'for that'": 0.55,  # 52 examples
    "'for this'": 0.45,  # 36 examples
    "'for thos'": -0.24,  # 34 examples
    "'for'": 0.38,  # 1,966 examples
    "'from NEW'": -0.32,  # 64 examples
    "'from TERM'": 0.21,  # 118 examples
    "'front'": 0.46,  # 44 examples
    "'full TERM'": -0.34,  # 25 examples
    "'generat'": -0.68,  # 87 examples
    "'get TERM'": 0.45,  # 50 examples
    "'gett'": -0.28,  # 37 examples
    "'git'": 0.31,  # 159 examples
    "'github'": -0.27,  # 44 examples
    "'giv me'": 0.36,  # 78 examples
    "'giv the'": -0.41,  # 36 examples
    "'giv'": -0.74,  # 284 examples
    "'global'": -0.4,  # 32 examples
    "'go through'": -0.34,  # 31 examples
    "'going'": -0.22,  # 40 examples
    "'got'": 0.5,  # 93 examples
    "'h'": -0.29,  # 21 examples
    "'half'": 0.48,  # 56 examples
    "'handler'": 1.12,  # 51 examples
    "'hard'": 0.26,  # 26 examples
    "'has no'": 0.36,  # 42 examples
    "'has to'": 0.76,  # 30 examples
    "'has'": -0.42,  # 456 examples
    "'hash'": 0.41,  # 65 examples
    "'hav the'": 0.5,  # 39 examples
    "'her'": 0.78,  # 84 examples
    "'hidden'": 0.59,  # 25 examples
    "'hint'": -0.23,  # 27 examples
    "'hit'": -0.32,  # 30 examples
    "'hmm'": -0.41,  # 33 examples
    "'hom'": 0.34,  # 30 examples
    "'hook'": -0.34,  # 118 examples
    "'host'": 0.57,  # 70 examples
    "'how'": 0.5,  # 154 examples
    "'html'": 0.34,  # 47 examples
    "'i can'": 0.48,  # 122 examples
    "'i hav'": -0.29,  # 70 examples
    "'i need'": -0.26,  # 93 examples
    "'i run'": 0.47,  # 30 examples
    "'i think'": -0.29,  # 80 examples
    "'id'": 0.3,  # 100 examples
    "'ignor'": -0.67,  # 94 examples
    "'implement NEW'": 0.66,  # 24 examples
    "'implement'": 1.19,  # 79 examples
    "'implementation'": 0.41,  # 30 examples
    "'import'": -0.23,  # 119 examples
    "'in CODE'": -0.64,  # 103 examples
    "'in MEMBER'": -0.37,  # 128 examples
    "'in NEW'": 0.26,  # 94 examples
    "'in TERM'": -0.39,  # 313 examples
    "'includ'": -0.27,  # 115 examples
    "'inherit'": 0.28,  # 20 examples
    "'inlin'": -0.3,  # 41 examples
    "'insid a'": -0.16,  # 30 examples
    "'instanc'": -0.43,  # 32 examples
    "'instead of'": -0.2,  # 124 examples
    "'instead'": -0.59,  # 168 examples
    "'interfac'": 0.49,  # 20 examples
    "'into the'": -0.33,  # 50 examples
    "'invalid'": -0.29,  # 52 examples
    "'is TERM'": -0.25,  # 181 examples
    "'is a'": -0.33,  # 97 examples
    "'is in'": 0.39,  # 30 examples
    "'is miss'": -0.21,  # 27 examples
    "'is still'": 0.23,  # 25 examples
    "'is ther'": 0.52,  # 34 examples
    "'issu'": -0.34,  # 127 examples
    "'it can'": 0.6,  # 23 examples
    "'it for'": -0.3,  # 20 examples
    "'it from'": 0.47,  # 21 examples
    "'it need'": 0.59,  # 21 examples
    "'it not'": 0.28,  # 22 examples
    "'it on'": 0.4,  # 27 examples
    "'it should'": -0.45,  # 197 examples
    "'it to'": -0.35,  # 52 examples
    "'it up'": 0.35,  # 27 examples
    "'it'": 0.22,  # 1,935 examples
    "'its TERM'": -0.4,  # 104 examples
    "'its own'": 0.67,  # 102 examples
    "'its'": 0.73,  # 326 examples
    "'itself'": 0.8,  # 40 examples
    "'job'": -0.38,  # 85 examples
    "'keep TERM'": 0.38,  # 26 examples
    "'key'": 0.54,  # 189 examples
    "'keyword'": -0.29,  # 51 examples
    "'la'": -0.42,  # 23 examples
    "'land'": 0.31,  # 34 examples
    "'languag'": 0.49,  # 113 examples
    "'layout'": 0.89,  # 47 examples
    "'leav'": -0.34,  # 121 examples
    "'length'": -0.34,  # 35 examples
    "'let me'": -0.37,  # 110 examples
    "'let'": -0.88,  # 347 examples
    "'letter'": -0.33,  # 49 examples
    "'light'": 0.67,  # 24 examples
    "'lik the'": 0.96,  # 71 examples
    "'limit'": -0.35,  # 52 examples
    "'lin .'": 0.36,  # 51 examples
    "'lin in'": 0.32,  # 22 examples
    "'lin'": -0.32,  # 412 examples
    "'linter'": -0.38,  # 69 examples
    "'linux'": -0.64,  # 95 examples
    "'list the'": -0.38,  # 28 examples
    "'literal'": 0.35,  # 38 examples
    "'liv'": 0.35,  # 39 examples
    "'local TERM'": 0.36,  # 34 examples
    "'local'": 0.39,  # 129 examples
    "'long'": -0.6,  # 106 examples
    "'look lik'": -0.26,  # 59 examples
    "'lot of'": -0.37,  # 28 examples
    "'lot'": -0.39,  # 43 examples
    "'lov'": 0.83,  # 22 examples
    "'machin'": -0.37,  # 49 examples
    "'mad'": -0.24,  # 54 examples
    "'mail'": 0.38,  # 30 examples
    "'main'": -0.33,  # 98 examples
    "'mak the'": -0.51,  # 59 examples
    "'markdown'": -0.49,  # 33 examples
    "'me the'": -0.38,  # 30 examples
    "'mention'": -0.37,  # 36 examples
    "'merg'": -0.63,  # 93 examples
    "'min'": -0.45,  # 29 examples
    "'moment'": 0.39,  # 20 examples
    "'mor TERM'": -0.35,  # 36 examples
    "'mor'": -0.57,  # 169 examples
    "'most of'": -0.33,  # 28 examples
    "'most'": -0.44,  # 46 examples
    "'mov to'": -0.3,  # 25 examples
    "'ms'": -0.34,  # 24 examples
    "'much'": 0.37,  # 30 examples
    "'my UNKNOWN'": 0.53,  # 52 examples
    "'n'": -0.39,  # 75 examples
    "'nam ,'": 0.58,  # 59 examples
    "'nam .'": 0.29,  # 43 examples
    "'nam in'": -0.28,  # 26 examples
    "'need TERM'": 0.35,  # 21 examples
    "'network'": -0.35,  # 45 examples
    "'never TERM'": -0.24,  # 31 examples
    "'new NAME'": -0.41,  # 24 examples
    "'new'": 0.32,  # 296 examples
    "'newer'": -0.41,  # 20 examples
    "'next'": 0.57,  # 140 examples
    "'no TERM'": 0.71,  # 179 examples
    "'non'": 0.62,  # 44 examples
    "'not'": -0.28,  # 421 examples
    "'noth for'": 0.71,  # 26 examples
    "'noth'": 0.45,  # 183 examples
    "'of NEW'": 0.38,  # 33 examples
    "'of it'": -0.26,  # 22 examples
    "'of its'": 0.51,  # 27 examples
    "'of them'": -0.22,  # 51 examples
    "'ok'": -0.37,  # 60 examples
    "'on .'": -0.51,  # 39 examples
    "'on MEMBER'": -0.47,  # 36 examples
    "'on NAME'": -0.26,  # 126 examples
    "'on NEW'": 0.33,  # 48 examples
    "'on a'": -0.3,  # 146 examples
    "'on every'": -0.48,  # 42 examples
    "'one ,'": 0.25,  # 48 examples
    "'one .'": 0.44,  # 82 examples
    "'one for'": 0.7,  # 25 examples
    "'one of'": -0.26,  # 67 examples
    "'one'": 0.56,  # 848 examples
    "'option ,'": 0.59,  # 22 examples
    "'option'": -0.77,  # 258 examples
    "'optional'": 0.52,  # 63 examples
    "'other'": -0.29,  # 198 examples
    "'our NAME'": -0.23,  # 138 examples
    "'out .'": 0.42,  # 37 examples
    "'out'": -0.4,  # 374 examples
    "'over the'": -0.33,  # 29 examples
    "'over'": 0.39,  # 167 examples
    "'own'": 0.82,  # 206 examples
    "'param'": 0.34,  # 22 examples
    "'pass .'": -0.15,  # 25 examples
    "'pass'": -0.36,  # 198 examples
    "'password'": 0.44,  # 30 examples
    "'path'": -0.57,  # 221 examples
    "'pattern'": -0.43,  # 64 examples
    "'peopl'": 0.46,  # 90 examples
    "'per'": 1.07,  # 88 examples
    "'phon'": -0.35,  # 38 examples
    "'placeholder'": -0.57,  # 50 examples
    "'plain'": 0.29,  # 71 examples
    "'plan'": -0.44,  # 120 examples
    "'platform'": 0.71,  # 32 examples
    "'pleas END'": -0.31,  # 34 examples
    "'pleas add'": 0.62,  # 157 examples
    "'pls'": 0.88,  # 29 examples
    "'plus'": 0.38,  # 36 examples
    "'port'": 0.56,  # 64 examples
    "'possibl'": 0.36,  # 23 examples
    "'post'": 0.83,  # 60 examples
    "'powershell'": 0.34,  # 30 examples
    "'pr'": -0.99,  # 160 examples
    "'prefer'": 0.56,  # 20 examples
    "'prefix'": -0.28,  # 57 examples
    "'preview'": -0.49,  # 28 examples
    "'project'": 0.52,  # 118 examples
    "'provider'": 0.58,  # 94 examples
    "'public'": -0.46,  # 35 examples
    "'push'": -0.46,  # 123 examples
    "'query'": 0.22,  # 88 examples
    "'r'": 0.34,  # 43 examples
    "'ran'": -0.41,  # 25 examples
    "'rang'": -0.36,  # 40 examples
    "'read'": -0.27,  # 199 examples
    "'real'": -0.53,  # 80 examples
    "'rebas'": -0.43,  # 44 examples
    "'record'": 0.33,  # 50 examples
    "'referenc'": -0.28,  # 43 examples
    "'refus'": -0.52,  # 63 examples
    "'regenerat'": -0.28,  # 20 examples
    "'releas'": -0.27,  # 139 examples
    "'reload'": -0.51,  # 31 examples
    "'repeat'": -0.29,  # 31 examples
    "'replac'": -0.36,  # 61 examples
    "'reply'": -0.3,  # 30 examples
    "'request'": 0.63,  # 143 examples
    "'reset'": 0.41,  # 35 examples
    "'respons'": 0.22,  # 78 examples
    "'retry'": -0.59,  # 46 examples
    "'room'": 0.32,  # 22 examples
    "'rout'": 0.49,  # 68 examples
    "'rul'": 0.9,  # 57 examples
    "'run'": -0.36,  # 400 examples
    "'runn'": 0.4,  # 114 examples
    "'runner'": -0.25,  # 36 examples
    "'runtim'": 0.26,  # 34 examples
    "'sam as'": 0.64,  # 30 examples
    "'sam for'": -0.77,  # 49 examples
    "'sam thing'": -0.28,  # 21 examples
    "'schema'": 0.4,  # 42 examples
    "'second'": -0.65,  # 146 examples
    "'send'": 0.35,  # 121 examples
    "'separat'": 1.16,  # 67 examples
    "'servic'": 0.59,  # 74 examples
    "'session'": -0.55,  # 212 examples
    "'set'": -0.72,  # 205 examples
    "'sett'": -0.36,  # 162 examples
    "'shap'": 0.54,  # 20 examples
    "'shar'": -0.31,  # 93 examples
    "'ship'": 1.09,  # 39 examples
    "'short'": -0.45,  # 47 examples
    "'should TERM'": -0.37,  # 81 examples
    "'should be'": 0.34,  # 191 examples
    "'should'": -0.29,  # 706 examples
    "'show TERM'": 0.3,  # 25 examples
    "'show up'": -0.48,  # 38 examples
    "'show'": -0.34,  # 335 examples
    "'simplify'": -0.31,  # 23 examples
    "'sinc'": -0.7,  # 127 examples
    "'sit'": 0.31,  # 86 examples
    "'siz'": -0.7,  # 63 examples
    "'skip'": -0.61,  # 81 examples
    "'so TERM'": -0.53,  # 47 examples
    "'so the'": -0.57,  # 83 examples
    "'som TERM'": 0.25,  # 41 examples
    "'som'": -0.36,  # 141 examples
    "'someth'": 0.96,  # 112 examples
    "'sometim'": -0.38,  # 30 examples
    "'sourc'": 0.85,  # 97 examples
    "'spec'": -0.34,  # 43 examples
    "'spell'": -0.23,  # 22 examples
    "'standard'": -0.48,  # 27 examples
    "'start'": -0.23,  # 211 examples
    "'startup'": -0.31,  # 32 examples
    "'step'": 0.27,  # 63 examples
    "'still'": -0.62,  # 229 examples
    "'stop'": -0.47,  # 100 examples
    "'str .'": -0.26,  # 26 examples
    "'stray'": -0.48,  # 25 examples
    "'suggest'": 0.41,  # 31 examples
    "'switch'": -0.46,  # 106 examples
    "'sync'": 0.26,  # 20 examples
    "'system'": 0.25,  # 29 examples
    "'t .'": 0.72,  # 38 examples
    "'t'": -0.32,  # 714 examples
    "'tag'": 0.67,  # 126 examples
    "'tak a'": -0.42,  # 60 examples
    "'tak'": -0.21,  # 233 examples
    "'team'": 0.75,  # 67 examples
    "'tell me'": 0.19,  # 84 examples
    "'templat'": -0.73,  # 107 examples
    "'test TERM'": -0.48,  # 91 examples
    "'test for'": -0.47,  # 67 examples
    "'test'": -1.35,  # 532 examples
    "'that ,'": 0.3,  # 21 examples
    "'that it'": -0.3,  # 35 examples
    "'the MEMBER'": -0.58,  # 475 examples
    "'the NAME'": -0.38,  # 481 examples
    "'the NOUN'": -0.58,  # 100 examples
    "'the TERM'": -0.67,  # 2,545 examples
    "'the UNKNOWN'": 0.4,  # 228 examples
    "'the UNKNOWN_IDENTIFIER'": -0.64,  # 73 examples
    "'the current'": -0.3,  # 49 examples
    "'the lin'": -0.34,  # 36 examples
    "'the only'": 0.71,  # 23 examples
    "'the other'": 0.59,  # 92 examples
    "'the sam'": -0.61,  # 276 examples
    "'the str'": -0.26,  # 22 examples
    "'the two'": -0.26,  # 23 examples
    "'the way'": 0.59,  # 41 examples
    "'the whol'": -0.27,  # 85 examples
    "'their'": 0.28,  # 165 examples
    "'them TERM'": -0.27,  # 27 examples
    "'them and'": -0.55,  # 21 examples
    "'then'": -0.44,  # 237 examples
    "'ther ,'": 0.32,  # 26 examples
    "'ther is'": -0.35,  # 42 examples
    "'ther no'": 0.33,  # 34 examples
    "'ther'": 0.96,  # 449 examples
    "'thing'": 0.28,  # 120 examples
    "'think'": -0.56,  # 115 examples
    "'this'": -0.9,  # 470 examples
    "'thos'": -0.47,  # 196 examples
    "'thousand'": -0.26,  # 21 examples
    "'thre TERM'": 0.35,  # 23 examples
    "'thre'": 0.48,  # 60 examples
    "'thread'": -0.26,  # 26 examples
    "'through'": 0.33,  # 253 examples
    "'timestamp'": -0.24,  # 23 examples
    "'tiny'": 0.43,  # 21 examples
    "'to CODE'": 0.51,  # 56 examples
    "'to MEMBER'": -1.02,  # 98 examples
    "'to NAME'": -0.49,  # 100 examples
    "'to a'": 0.66,  # 101 examples
    "'to an'": 0.29,  # 20 examples
    "'to the'": -0.78,  # 410 examples
    "'to'": -0.36,  # 2,433 examples
    "'today'": 0.48,  # 26 examples
    "'token'": 1.04,  # 146 examples
    "'toml'": -0.39,  # 20 examples
    "'too ,'": -0.29,  # 27 examples
    "'touch'": -0.33,  # 21 examples
    "'trac'": -0.61,  # 27 examples
    "'trail'": -0.35,  # 42 examples
    "'treat'": -0.56,  # 55 examples
    "'try'": -0.31,  # 88 examples
    "'turn'": -0.32,  # 111 examples
    "'two TERM'": -0.52,  # 88 examples
    "'two'": -0.54,  # 218 examples
    "'typ TERM'": 0.54,  # 35 examples
    "'ubuntu'": -0.33,  # 21 examples
    "'un'": 0.46,  # 36 examples
    "'und'": 0.51,  # 22 examples
    "'updat'": -0.52,  # 232 examples
    "'upstream'": -0.29,  # 40 examples
    "'us'": 0.43,  # 93 examples
    "'use a'": -0.4,  # 22 examples
    "'use the'": -0.59,  # 54 examples
    "'using'": -0.26,  # 92 examples
    "'valid'": -0.39,  # 54 examples
    "'validat'": 0.42,  # 46 examples
    "'var'": -0.26,  # 31 examples
    "'variabl'": -0.4,  # 92 examples
    "'ve'": 0.31,  # 72 examples
    "'verify'": 0.31,  # 30 examples
    "'version .'": -0.33,  # 21 examples
    "'via'": 0.98,  # 51 examples
    "'w'": 0.65,  # 23 examples
    "'walk'": -0.33,  # 28 examples
    "'want a'": 0.9,  # 34 examples
    "'want to'": -0.64,  # 113 examples
    "'want'": 0.64,  # 284 examples
    "'warn'": -0.34,  # 121 examples
    "'was'": -0.36,  # 152 examples
    "'watch'": 0.37,  # 24 examples
    "'way to'": -0.26,  # 52 examples
    "'way'": 0.5,  # 153 examples
    "'we TERM'": -0.34,  # 241 examples
    "'we get'": 0.73,  # 48 examples
    "'we need'": -0.52,  # 99 examples
    "'we'": -0.41,  # 1,137 examples
    "'well .'": -0.76,  # 76 examples
    "'well'": -0.56,  # 127 examples
    "'went'": -0.28,  # 23 examples
    "'what i'": 0.51,  # 30 examples
    "'whatever'": 0.25,  # 43 examples
    "'when it'": -0.55,  # 42 examples
    "'wher the'": -0.5,  # 47 examples
    "'whether'": 0.51,  # 48 examples
    "'which TERM'": 0.33,  # 83 examples
    "'which'": -0.28,  # 356 examples
    "'whil'": -0.41,  # 155 examples
    "'will'": -0.31,  # 53 examples
    "'wir'": 0.51,  # 27 examples
    "'with NAME'": -0.6,  # 95 examples
    "'with TERM'": -0.3,  # 302 examples
    "'with a'": 0.38,  # 288 examples
    "'with it'": -0.34,  # 22 examples
    "'with the'": 0.64,  # 228 examples
    "'word'": -0.34,  # 62 examples
    "'work .'": 0.25,  # 41 examples
    "'worker'": 0.29,  # 31 examples
    "'would'": 0.98,  # 265 examples
    "'wrapper'": 0.44,  # 30 examples
    "'writ'": 0.57,  # 220 examples
    "'x'": -0.18,  # 57 examples
    "'year'": 0.32,  # 28 examples
    "'you TERM'": 0.43,  # 107 examples
    "'you add'": 0.88,  # 25 examples
    "'you mak'": -0.76,  # 76 examples
    "'you'": -0.32,  # 574 examples
    "'your'": -0.43,  # 44 examples
    "a described one": 0.19,  # 8,836 examples
    "a file": -0.27,  # 231 examples
    "a model": 0.19,  # 577 examples
    "a name that the tree lacks": 0.15,  # 3,328 examples
    "a new name": 1.06,  # 9,881 examples
    "a plan": -1.74,  # 377 examples
    "a subject": -0.79,  # 3,034 examples
    "a subject line": -0.37,  # 784 examples
    "always": -1.83,  # 9,881 examples
    "mood: adds": 0.08,  # 2,324 examples
    "mood: alters": -1.25,  # 247 examples
    "mood: copies": 0.17,  # 894 examples
    "mood: is_upkeep": -0.51,  # 126 examples
    "mood: names_an_option": -0.63,  # 869 examples
    "mood: repairs": -0.8,  # 1,826 examples
    "mood: sets_a_value": -0.14,  # 15 examples
    "mood: wishes": 0.23,  # 1,737 examples
    "one file far ahead": -0.2,  # 9,810 examples
    "several members": 0.2,  # 306 examples
    "words in one file": -1.0,  # 9,822 examples
    "words that the tree lacks": 0.71,  # 5,492 examples
}

# The same, for more in a member.
ASKS_FOR_AN_EXTENSION = {
    "'( NAME'": -0.33,  # 101 examples
    "') TERM'": 0.6,  # 64 examples
    "') and'": 0.31,  # 49 examples
    "', CODE'": 0.88,  # 71 examples
    "', MEMBER'": -0.61,  # 87 examples
    "', SCRIPT'": 0.5,  # 38 examples
    "', as'": 0.6,  # 45 examples
    "', can'": -0.43,  # 81 examples
    "', for'": 0.33,  # 56 examples
    "', in'": -0.43,  # 28 examples
    "', it'": -0.41,  # 76 examples
    "', lik'": 0.64,  # 62 examples
    "', one'": -0.31,  # 24 examples
    "', that'": 0.24,  # 24 examples
    "', wher'": 0.35,  # 35 examples
    "', which'": -0.53,  # 170 examples
    "', whil'": -0.55,  # 38 examples
    "', with'": -0.25,  # 165 examples
    "'. MEMBER'": -0.32,  # 70 examples
    "'. NEW'": -0.34,  # 84 examples
    "'. NEW_IDENTIFIER'": -0.32,  # 34 examples
    "'. TERM'": -0.36,  # 547 examples
    "'. a'": 0.43,  # 92 examples
    "'. add'": 0.67,  # 69 examples
    "'. can'": 0.44,  # 240 examples
    "'. giv'": 0.34,  # 57 examples
    "'. i'": 0.26,  # 417 examples
    "'. let'": 0.6,  # 100 examples
    "'. one'": -0.35,  # 29 examples
    "'. pleas'": 0.77,  # 168 examples
    "'. that'": -0.43,  # 59 examples
    "'. the'": 0.75,  # 369 examples
    "'. when'": 0.62,  # 60 examples
    "'. writ'": -0.26,  # 21 examples
    "': TERM'": -0.5,  # 442 examples
    "'? TERM'": 0.21,  # 59 examples
    "'CODE ('": -0.3,  # 92 examples
    "'CODE ,'": -0.63,  # 120 examples
    "'CODE :'": -0.38,  # 64 examples
    "'CODE IDENTIFIER'": -0.38,  # 54 examples
    "'CODE TERM'": -0.56,  # 213 examples
    "'CODE UNKNOWN_IDENTIFIER'": -0.4,  # 27 examples
    "'CODE and'": 0.36,  # 104 examples
    "'CODE fil'": -0.36,  # 35 examples
    "'CODE in'": 0.3,  # 29 examples
    "'CODE is'": -0.43,  # 51 examples
    "'CODE to'": 0.56,  # 21 examples
    "'CODE'": -0.25,  # 1,507 examples
    "'IDENTIFIER ,'": 0.44,  # 75 examples
    "'IDENTIFIER :'": 0.34,  # 29 examples
    "'IDENTIFIER END'": -0.34,  # 75 examples
    "'IDENTIFIER is'": -0.43,  # 34 examples
    "'MEMBER ('": 0.53,  # 78 examples
    "'MEMBER .'": -0.37,  # 192 examples
    "'MEMBER CODE'": 0.36,  # 26 examples
    "'MEMBER a'": 0.43,  # 22 examples
    "'MEMBER and'": -1.14,  # 154 examples
    "'MEMBER as'": -0.46,  # 25 examples
    "'MEMBER has'": 0.33,  # 48 examples
    "'MEMBER in'": -0.31,  # 31 examples
    "'NAME )'": -0.36,  # 95 examples
    "'NAME MEMBER'": 0.65,  # 121 examples
    "'NAME NOUN'": 0.81,  # 29 examples
    "'NAME SCRIPT'": -0.55,  # 37 examples
    "'NAME UNKNOWN'": 0.48,  # 135 examples
    "'NAME cod'": -0.27,  # 21 examples
    "'NAME in'": -0.34,  # 51 examples
    "'NAME on'": -0.34,  # 42 examples
    "'NEW ('": 0.32,  # 148 examples
    "'NEW NOUN'": -0.41,  # 136 examples
    "'NEW SCRIPT'": -0.39,  # 70 examples
    "'NEW TERM'": 0.29,  # 743 examples
    "'NEW and'": 0.41,  # 120 examples
    "'NEW as'": -0.42,  # 57 examples
    "'NEW is'": 1.11,  # 25 examples
    "'NEW should'": 0.42,  # 43 examples
    "'NEW_IDENTIFIER'": 0.33,  # 692 examples
    "'NOUN .'": 0.41,  # 77 examples
    "'NOUN that'": -0.2,  # 44 examples
    "'NOUN'": -0.26,  # 991 examples
    "'SCRIPT .'": -0.2,  # 34 examples
    "'SCRIPT END'": 0.6,  # 106 examples
    "'SCRIPT TERM'": 0.26,  # 87 examples
    "'START IDENTIFIER'": 0.39,  # 126 examples
    "'START MEMBER'": 0.41,  # 668 examples
    "'START a'": 0.51,  # 169 examples
    "'START add'": 0.44,  # 711 examples
    "'START also'": -0.32,  # 23 examples
    "'START could'": 0.19,  # 61 examples
    "'START creat'": -0.23,  # 43 examples
    "'START giv'": 0.45,  # 23 examples
    "'START how'": -0.24,  # 33 examples
    "'START if'": -0.27,  # 31 examples
    "'START implement'": -0.45,  # 64 examples
    "'START let'": 0.24,  # 93 examples
    "'START need'": -0.27,  # 41 examples
    "'START new'": -0.38,  # 38 examples
    "'START our'": 0.39,  # 228 examples
    "'START support'": 0.61,  # 61 examples
    "'START ther'": -0.23,  # 41 examples
    "'START we'": 1.03,  # 370 examples
    "'START what'": -0.3,  # 31 examples
    "'START when'": -0.39,  # 66 examples
    "'START with'": -0.41,  # 64 examples
    "'START yes'": -0.36,  # 45 examples
    "'TERM ('": 0.19,  # 279 examples
    "'TERM )'": -0.45,  # 183 examples
    "'TERM ;'": -0.27,  # 36 examples
    "'TERM CODE'": 0.33,  # 187 examples
    "'TERM NEW_IDENTIFIER'": -0.4,  # 45 examples
    "'TERM SCRIPT'": 0.35,  # 101 examples
    "'TERM and'": -0.39,  # 1,124 examples
    "'TERM are'": 0.2,  # 168 examples
    "'TERM as'": 0.42,  # 226 examples
    "'TERM by'": 0.35,  # 85 examples
    "'TERM check'": 0.51,  # 69 examples
    "'TERM cod'": 0.58,  # 88 examples
    "'TERM colour'": 0.6,  # 24 examples
    "'TERM fail'": -0.36,  # 71 examples
    "'TERM for'": 0.4,  # 596 examples
    "'TERM get'": -0.41,  # 91 examples
    "'TERM has'": 0.26,  # 162 examples
    "'TERM in'": 0.3,  # 794 examples
    "'TERM instead'": -0.36,  # 46 examples
    "'TERM its'": 0.44,  # 26 examples
    "'TERM keep'": -0.23,  # 22 examples
    "'TERM messag'": -0.36,  # 43 examples
    "'TERM nam'": -0.06,  # 156 examples
    "'TERM never'": -0.28,  # 32 examples
    "'TERM one'": 0.29,  # 93 examples
    "'TERM pag'": -0.26,  # 42 examples
    "'TERM run'": 0.29,  # 81 examples
    "'TERM say'": -0.31,  # 45 examples
    "'TERM siz'": 0.45,  # 23 examples
    "'TERM so'": -0.34,  # 80 examples
    "'TERM tak'": 0.4,  # 33 examples
    "'TERM the'": -0.41,  # 764 examples
    "'TERM thos'": 0.29,  # 23 examples
    "'TERM too'": 0.38,  # 61 examples
    "'TERM up'": 0.64,  # 51 examples
    "'TERM valu'": -0.29,  # 34 examples
    "'UNKNOWN )'": -0.38,  # 64 examples
    "'UNKNOWN :'": -0.3,  # 30 examples
    "'UNKNOWN ?'": 0.57,  # 45 examples
    "'UNKNOWN and'": 0.43,  # 147 examples
    "'UNKNOWN is'": 0.62,  # 48 examples
    "'UNKNOWN it'": -0.26,  # 74 examples
    "'UNKNOWN'": -0.29,  # 2,785 examples
    "'UNKNOWN_IDENTIFIER .'": 0.93,  # 113 examples
    "'UNKNOWN_IDENTIFIER UNKNOWN'": -0.26,  # 31 examples
    "'UNKNOWN_IDENTIFIER and'": 0.58,  # 54 examples
    "'a .'": -0.38,  # 22 examples
    "'a IDENTIFIER'": -0.37,  # 54 examples
    "'a MEMBER'": -0.74,  # 125 examples
    "'a NAME'": -0.34,  # 173 examples
    "'a NEW_IDENTIFIER'": 0.52,  # 56 examples
    "'a NOUN'": -0.53,  # 65 examples
    "'a different'": -0.21,  # 35 examples
    "'a new'": -0.37,  # 106 examples
    "'a sett'": 0.6,  # 21 examples
    "'a str'": -0.32,  # 24 examples
    "'a way'": 0.53,  # 23 examples
    "'abl to'": 0.5,  # 41 examples
    "'abl'": 0.5,  # 41 examples
    "'about'": -0.37,  # 210 examples
    "'accept'": 0.47,  # 105 examples
    "'account'": 0.73,  # 34 examples
    "'adapter'": -0.39,  # 24 examples
    "'add an'": -0.26,  # 63 examples
    "'add'": -0.35,  # 1,368 examples
    "'after'": -0.43,  # 332 examples
    "'again'": -0.56,  # 121 examples
    "'agent'": -0.59,  # 132 examples
    "'all of'": 0.3,  # 27 examples
    "'allow'": 0.5,  # 108 examples
    "'already'": 0.91,  # 132 examples
    "'also'": 1.11,  # 208 examples
    "'although'": -0.5,  # 52 examples
    "'alway TERM'": 0.35,  # 20 examples
    "'an NEW'": 0.56,  # 122 examples
    "'an empty'": -0.34,  # 55 examples
    "'an old'": -0.31,  # 21 examples
    "'an option'": 0.96,  # 29 examples
    "'an'": 0.59,  # 798 examples
    "'and IDENTIFIER'": 0.31,  # 58 examples
    "'and MEMBER'": -0.71,  # 130 examples
    "'and NAME'": 0.44,  # 184 examples
    "'and TERM'": 0.43,  # 768 examples
    "'and a'": 0.43,  # 122 examples
    "'and get'": -0.26,  # 23 examples
    "'another'": -0.29,  # 76 examples
    "'api'": -0.89,  # 95 examples
    "'app'": -0.26,  # 100 examples
    "'argument'": 0.52,  # 72 examples
    "'array'": 0.37,  # 37 examples
    "'arriv'": -0.33,  # 29 examples
    "'as a'": -0.25,  # 191 examples
    "'as the'": -0.47,  # 105 examples
    "'as well'": 0.43,  # 118 examples
    "'at TERM'": -0.27,  # 67 examples
    "'at all'": -0.35,  # 51 examples
    "'attach'": -0.36,  # 25 examples
    "'attribut'": 0.42,  # 57 examples
    "'availabl'": 0.65,  # 34 examples
    "'b'": -0.37,  # 47 examples
    "'back to'": -0.27,  # 49 examples
    "'back'": -0.73,  # 148 examples
    "'backend'": -0.24,  # 35 examples
    "'background'": 0.26,  # 30 examples
    "'backslash'": 0.36,  # 24 examples
    "'bar'": -0.32,  # 112 examples
    "'bas'": -0.31,  # 77 examples
    "'bash'": 0.47,  # 36 examples
    "'be abl'": 0.51,  # 38 examples
    "'becaus'": -0.34,  # 109 examples
    "'been'": -0.44,  # 54 examples
    "'befor the'": -0.3,  # 33 examples
    "'behind'": 0.26,  # 59 examples
    "'between'": 0.45,  # 124 examples
    "'binary'": -0.38,  # 52 examples
    "'block'": -0.33,  # 162 examples
    "'body .'": -0.24,  # 20 examples
    "'body'": -0.43,  # 103 examples
    "'both'": -0.58,  # 178 examples
    "'branch'": -0.38,  # 234 examples
    "'build TERM'": 0.41,  # 36 examples
    "'build'": -0.31,  # 226 examples
    "'builtin'": -0.38,  # 52 examples
    "'bundl'": -0.4,  # 57 examples
    "'but noth'": -0.3,  # 23 examples
    "'cach'": -0.6,  # 160 examples
    "'call'": -0.51,  # 207 examples
    "'can it'": -0.28,  # 21 examples
    "'can the'": 0.95,  # 25 examples
    "'can we'": -0.67,  # 182 examples
    "'can you'": -0.77,  # 365 examples
    "'can'": 0.35,  # 1,067 examples
    "'car'": 0.56,  # 21 examples
    "'carry'": 0.53,  # 47 examples
    "'cas'": -0.43,  # 149 examples
    "'chain'": -0.42,  # 27 examples
    "'chang .'": -0.28,  # 47 examples
    "'chang'": -0.3,  # 352 examples
    "'check for'": -0.23,  # 24 examples
    "'choic'": 0.5,  # 21 examples
    "'ci'": -0.53,  # 90 examples
    "'class'": 0.46,  # 73 examples
    "'cli'": -0.62,  # 91 examples
    "'client'": -0.24,  # 103 examples
    "'clos'": -0.43,  # 86 examples
    "'cod TERM'": -0.42,  # 55 examples
    "'colour'": 0.45,  # 106 examples
    "'column'": 0.42,  # 47 examples
    "'com out'": -0.37,  # 40 examples
    "'command'": -0.91,  # 172 examples
    "'commit'": -0.99,  # 316 examples
    "'company'": -0.25,  # 23 examples
    "'complet'": 0.66,  # 26 examples
    "'config'": -0.82,  # 257 examples
    "'configurabl'": 0.4,  # 27 examples
    "'content'": -0.21,  # 58 examples
    "'cop'": 0.45,  # 72 examples
    "'cor'": 0.37,  # 44 examples
    "'could the'": 0.42,  # 31 examples
    "'could we'": -0.48,  # 37 examples
    "'could you'": -0.28,  # 26 examples
    "'could'": 1.39,  # 286 examples
    "'count'": 1.05,  # 121 examples
    "'crash'": -0.26,  # 45 examples
    "'creat a'": -0.24,  # 65 examples
    "'creat'": -0.31,  # 149 examples
    "'css'": -0.34,  # 54 examples
    "'current'": 0.38,  # 72 examples
    "'cycl'": 0.3,  # 20 examples
    "'day'": 0.31,  # 58 examples
    "'default .'": 0.59,  # 27 examples
    "'default TERM'": -0.41,  # 38 examples
    "'default'": -0.32,  # 192 examples
    "'dependency'": -0.35,  # 85 examples
    "'dev'": -0.77,  # 141 examples
    "'die'": -0.48,  # 47 examples
    "'diff'": -0.44,  # 63 examples
    "'disabl'": 0.4,  # 52 examples
    "'disk'": 0.25,  # 43 examples
    "'do'": -0.44,  # 279 examples
    "'doc'": -0.76,  # 161 examples
    "'doe'": -0.37,  # 161 examples
    "'don'": -0.49,  # 205 examples
    "'duplicat'": -0.29,  # 50 examples
    "'dur'": -0.36,  # 54 examples
    "'e'": 0.42,  # 22 examples
    "'each TERM'": 0.41,  # 88 examples
    "'editor'": -0.62,  # 50 examples
    "'either'": -0.2,  # 41 examples
    "'el'": 0.79,  # 23 examples
    "'els'": -0.24,  # 46 examples
    "'email'": 0.59,  # 35 examples
    "'empty'": -0.3,  # 146 examples
    "'end'": -0.51,  # 187 examples
    "'entir'": -0.5,  # 145 examples
    "'environment'": -0.46,  # 47 examples
    "'error .'": -0.43,  # 45 examples
    "'error'": -0.9,  # 313 examples
    "'even'": -0.51,  # 111 examples
    "'every TERM'": -0.28,  # 98 examples
    "'everywher'": 0.32,  # 20 examples
    "'exampl'": 0.27,  # 92 examples
    "'expect'": -0.28,  # 70 examples
    "'explain'": -0.3,  # 63 examples
    "'export'": -0.42,  # 83 examples
    "'expos'": 1.38,  # 43 examples
    "'extension'": 0.25,  # 31 examples
    "'extra'": 0.43,  # 40 examples
    "'fallback'": -0.52,  # 65 examples
    "'featur'": -0.37,  # 35 examples
    "'field'": 0.93,  # 95 examples
    "'fil TERM'": -0.56,  # 56 examples
    "'fil and'": -0.23,  # 30 examples
    "'fil in'": 0.3,  # 27 examples
    "'fill'": 0.34,  # 42 examples
    "'find'": -0.7,  # 107 examples
    "'fiv'": 0.47,  # 21 examples
    "'follow the'": -0.22,  # 21 examples
    "'follow'": 0.28,  # 90 examples
    "'foo'": -0.33,  # 48 examples
    "'for IDENTIFIER'": 0.2,  # 29 examples
    "'for NAME'": 0.35,  # 90 examples
    "'for my'": -0.23,  # 23 examples
    "'for the'": 0.4,  # 278 examples
    "'for thos'": 0.32,  # 34 examples
    "'format'": 0.73,  # 112 examples
    "'fre'": 0.3,  # 20 examples
    "'function'": -0.47,  # 150 examples
    "'giv a'": -0.33,  # 33 examples
    "'giv it'": 0.51,  # 21 examples
    "'giv me'": -0.73,  # 78 examples
    "'giv the'": 0.57,  # 36 examples
    "'giv'": 0.71,  # 284 examples
    "'global'": -0.24,  # 32 examples
    "'go through'": -0.32,  # 31 examples
    "'go'": -0.27,  # 230 examples
    "'goe'": 0.29,  # 72 examples
    "'good'": -0.24,  # 40 examples
    "'got'": -0.43,  # 93 examples
    "'group'": 0.72,  # 96 examples
    "'h'": 0.22,  # 21 examples
    "'had'": 0.34,  # 52 examples
    "'hand'": 0.39,  # 68 examples
    "'happen'": -0.43,  # 74 examples
    "'has TERM'": 0.48,  # 55 examples
    "'has a'": -0.45,  # 64 examples
    "'has'": 0.25,  # 456 examples
    "'hav the'": 0.64,  # 39 examples
    "'help'": -0.39,  # 40 examples
    "'helper'": -0.22,  # 76 examples
    "'hold'": -0.26,  # 32 examples
    "'html'": -0.24,  # 47 examples
    "'http'": -0.49,  # 115 examples
    "'i TERM'": 0.29,  # 257 examples
    "'i UNKNOWN'": 0.52,  # 460 examples
    "'i can'": -0.24,  # 122 examples
    "'i get'": -0.35,  # 56 examples
    "'i think'": -0.27,  # 80 examples
    "'i use'": 0.41,  # 28 examples
    "'icon'": -0.36,  # 41 examples
    "'if TERM'": 0.46,  # 39 examples
    "'if i'": 0.29,  # 39 examples
    "'ignor'": 0.36,  # 94 examples
    "'imag'": -0.23,  # 66 examples
    "'implement'": -0.63,  # 79 examples
    "'implementation'": -0.26,  # 30 examples
    "'import'": -0.31,  # 119 examples
    "'improv'": 0.6,  # 66 examples
    "'in MEMBER'": 0.69,  # 128 examples
    "'in NAME'": 0.83,  # 165 examples
    "'in NEW_IDENTIFIER'": -0.28,  # 28 examples
    "'in TERM'": -0.27,  # 313 examples
    "'in a'": -0.3,  # 199 examples
    "'in our'": 0.28,  # 46 examples
    "'in the'": -0.12,  # 696 examples
    "'includ TERM'": 0.3,  # 20 examples
    "'includ'": 0.49,  # 115 examples
    "'insid'": -0.3,  # 118 examples
    "'instead'": -0.44,  # 168 examples
    "'integration'": -0.28,  # 50 examples
    "'into'": -0.32,  # 290 examples
    "'is UNKNOWN'": 0.36,  # 26 examples
    "'is in'": -0.25,  # 30 examples
    "'is the'": -0.26,  # 56 examples
    "'is'": -0.32,  # 1,450 examples
    "'issu'": -0.48,  # 127 examples
    "'it END'": -0.46,  # 82 examples
    "'it TERM'": 0.28,  # 203 examples
    "'it can'": -0.29,  # 23 examples
    "'it for'": 0.29,  # 20 examples
    "'it should'": -0.45,  # 197 examples
    "'it'": -0.43,  # 1,935 examples
    "'its TERM'": 0.48,  # 104 examples
    "'just'": -0.37,  # 365 examples
    "'keep TERM'": -0.32,  # 26 examples
    "'keep the'": -0.32,  # 66 examples
    "'key'": -0.45,  # 189 examples
    "'layout'": 0.28,  # 47 examples
    "'left'": -0.32,  # 78 examples
    "'length'": 0.49,  # 35 examples
    "'let me'": 0.51,  # 110 examples
    "'let'": 1.05,  # 347 examples
    "'library'": -0.3,  # 35 examples
    "'light'": -0.31,  # 24 examples
    "'lik to'": -0.67,  # 79 examples
    "'lik'": 0.36,  # 597 examples
    "'limit'": 0.54,  # 52 examples
    "'lin ,'": -0.35,  # 34 examples
    "'lin in'": -0.3,  # 22 examples
    "'link TERM'": 0.27,  # 20 examples
    "'lint'": 0.5,  # 118 examples
    "'linter'": -0.3,  # 69 examples
    "'linux'": -0.61,  # 95 examples
    "'list ,'": -0.46,  # 21 examples
    "'list of'": 0.51,  # 43 examples
    "'list'": 0.57,  # 334 examples
    "'liv'": -0.25,  # 39 examples
    "'ll'": -0.26,  # 27 examples
    "'local TERM'": -0.31,  # 34 examples
    "'lock'": 0.43,  # 64 examples
    "'log'": -0.54,  # 189 examples
    "'login'": 0.5,  # 40 examples
    "'look'": -0.53,  # 286 examples
    "'lookup'": -0.25,  # 32 examples
    "'loop'": -0.3,  # 38 examples
    "'mac'": -0.34,  # 26 examples
    "'machin'": -0.3,  # 49 examples
    "'mad'": -0.43,  # 54 examples
    "'mak a'": 0.38,  # 28 examples
    "'mak'": -0.47,  # 385 examples
    "'markdown'": 0.47,  # 33 examples
    "'matrix'": -0.26,  # 27 examples
    "'max'": 0.59,  # 35 examples
    "'me TERM'": 0.29,  # 33 examples
    "'me the'": 0.28,  # 30 examples
    "'merg'": -0.33,  # 93 examples
    "'messag TERM'": 0.26,  # 27 examples
    "'messag'": 0.44,  # 169 examples
    "'method'": 0.56,  # 71 examples
    "'mod'": 0.58,  # 124 examples
    "'modul'": -0.24,  # 182 examples
    "'mor'": -0.39,  # 169 examples
    "'mount'": -0.33,  # 23 examples
    "'mov'": -0.27,  # 137 examples
    "'much'": 0.29,  # 30 examples
    "'multilin'": 0.43,  # 23 examples
    "'must'": 0.4,  # 33 examples
    "'n'": 0.69,  # 75 examples
    "'nam .'": -0.22,  # 43 examples
    "'need a'": 0.52,  # 111 examples
    "'network'": 0.54,  # 45 examples
    "'never'": -0.3,  # 158 examples
    "'new NAME'": -0.28,  # 24 examples
    "'new'": -0.52,  # 296 examples
    "'next to'": 0.29,  # 62 examples
    "'no TERM'": 0.43,  # 179 examples
    "'no'": -0.47,  # 437 examples
    "'nobody'": 0.48,  # 26 examples
    "'not'": -0.3,  # 421 examples
    "'now'": -0.45,  # 305 examples
    "'number .'": -0.45,  # 23 examples
    "'number'": 0.51,  # 198 examples
    "'object'": -0.31,  # 69 examples
    "'of UNKNOWN'": 0.25,  # 27 examples
    "'of its'": -0.41,  # 27 examples
    "'of my'": 0.29,  # 37 examples
    "'offer'": 0.34,  # 31 examples
    "'ok'": -0.33,  # 60 examples
    "'on .'": 0.34,  # 39 examples
    "'on MEMBER'": 0.55,  # 36 examples
    "'on an'": -0.37,  # 27 examples
    "'on every'": -0.43,  # 42 examples
    "'one ,'": -0.34,  # 48 examples
    "'one for'": -0.24,  # 25 examples
    "'one of'": -0.37,  # 67 examples
    "'one'": -0.38,  # 848 examples
    "'only the'": -0.27,  # 39 examples
    "'open TERM'": -0.23,  # 22 examples
    "'open'": -0.34,  # 169 examples
    "'operation'": 0.33,  # 25 examples
    "'option END'": -0.32,  # 48 examples
    "'option to'": 0.74,  # 49 examples
    "'option'": 0.29,  # 258 examples
    "'optional'": 0.32,  # 63 examples
    "'or NAME'": 0.3,  # 21 examples
    "'order'": -0.37,  # 64 examples
    "'other TERM'": -0.36,  # 68 examples
    "'other'": -0.44,  # 198 examples
    "'our NAME'": 0.34,  # 138 examples
    "'our UNKNOWN'": 0.37,  # 66 examples
    "'our'": 0.4,  # 663 examples
    "'out of'": 0.56,  # 73 examples
    "'out'": -0.37,  # 374 examples
    "'output'": 0.73,  # 153 examples
    "'over the'": -0.28,  # 29 examples
    "'over'": -0.26,  # 167 examples
    "'pag'": -0.7,  # 134 examples
    "'param'": -0.56,  # 22 examples
    "'pars'": -0.52,  # 67 examples
    "'pass .'": 0.46,  # 25 examples
    "'pass'": 0.64,  # 198 examples
    "'password'": 0.58,  # 30 examples
    "'per'": -0.26,  # 88 examples
    "'permission'": 0.38,  # 20 examples
    "'phon'": 0.54,  # 38 examples
    "'plac'": -0.24,  # 54 examples
    "'placeholder'": 0.25,  # 50 examples
    "'plan'": 0.34,  # 120 examples
    "'platform'": -0.36,  # 32 examples
    "'pleas add'": -0.26,  # 157 examples
    "'pleas'": 0.5,  # 380 examples
    "'plugin'": -0.37,  # 102 examples
    "'port'": -0.44,  # 64 examples
    "'pr'": -0.76,  # 160 examples
    "'preview'": -0.41,  # 28 examples
    "'print'": -0.23,  # 151 examples
    "'priority'": 0.22,  # 23 examples
    "'process'": 0.21,  # 52 examples
    "'produc'": -0.47,  # 22 examples
    "'prompt'": -0.55,  # 164 examples
    "'properly'": -0.29,  # 30 examples
    "'provider'": -0.45,  # 94 examples
    "'public'": -0.21,  # 35 examples
    "'python'": 0.56,  # 81 examples
    "'que'": 0.55,  # 34 examples
    "'query'": 0.25,  # 88 examples
    "'quot'": -0.3,  # 75 examples
    "'ran'": 0.48,  # 25 examples
    "'raw'": 0.3,  # 26 examples
    "'reach'": -0.49,  # 33 examples
    "'readm'": -0.52,  # 59 examples
    "'real'": 0.33,  # 80 examples
    "'really'": -0.28,  # 56 examples
    "'record'": -0.32,  # 50 examples
    "'referenc'": -0.35,  # 43 examples
    "'refus'": 0.54,  # 63 examples
    "'registry'": -0.28,  # 22 examples
    "'releas'": -0.79,  # 139 examples
    "'remov'": 0.35,  # 147 examples
    "'renam'": 0.31,  # 32 examples
    "'report'": 0.9,  # 130 examples
    "'requir'": 0.75,  # 45 examples
    "'respons'": -0.31,  # 78 examples
    "'review'": -0.41,  # 122 examples
    "'row'": 0.69,  # 52 examples
    "'run .'": -0.29,  # 34 examples
    "'run TERM'": -0.38,  # 48 examples
    "'runner'": -0.42,  # 36 examples
    "'s'": -0.54,  # 66 examples
    "'sam as'": 0.23,  # 30 examples
    "'sampl'": 0.52,  # 34 examples
    "'say'": -0.48,  # 189 examples
    "'schema'": -0.35,  # 42 examples
    "'second'": 0.42,  # 146 examples
    "'section'": -0.48,  # 53 examples
    "'send'": 1.0,  # 121 examples
    "'server'": -0.96,  # 177 examples
    "'session'": -0.34,  # 212 examples
    "'sett'": 0.39,  # 162 examples
    "'several'": 0.35,  # 48 examples
    "'shar'": -0.28,  # 93 examples
    "'ship'": -0.57,  # 39 examples
    "'should be'": -0.23,  # 191 examples
    "'show the'": -0.42,  # 70 examples
    "'show'": 0.46,  # 335 examples
    "'signal'": 0.5,  # 23 examples
    "'sinc'": -0.23,  # 127 examples
    "'singl'": -0.26,  # 69 examples
    "'siz'": 0.35,  # 63 examples
    "'skipp'": -0.28,  # 24 examples
    "'slow'": 0.32,  # 37 examples
    "'so that'": 0.61,  # 38 examples
    "'so the'": -0.1,  # 83 examples
    "'som'": -0.34,  # 141 examples
    "'sort'": -0.31,  # 48 examples
    "'sourc'": -0.59,  # 97 examples
    "'spec'": -0.36,  # 43 examples
    "'spell'": -0.35,  # 22 examples
    "'stag'": 0.23,  # 26 examples
    "'stat'": -0.39,  # 78 examples
    "'step'": -0.32,  # 63 examples
    "'still'": -0.41,  # 229 examples
    "'stream'": -0.41,  # 46 examples
    "'styl'": 0.75,  # 134 examples
    "'such as'": 0.45,  # 21 examples
    "'support END'": -0.4,  # 41 examples
    "'support'": 0.89,  # 375 examples
    "'sur'": -0.33,  # 56 examples
    "'switch'": 0.28,  # 106 examples
    "'t TERM'": 0.29,  # 141 examples
    "'tabl'": -0.2,  # 59 examples
    "'tak a'": 0.53,  # 60 examples
    "'tak the'": 0.33,  # 31 examples
    "'tak'": 0.7,  # 233 examples
    "'target'": -0.3,  # 59 examples
    "'tell'": 0.5,  # 137 examples
    "'ten'": -0.35,  # 28 examples
    "'test for'": -0.41,  # 67 examples
    "'test'": -0.48,  # 532 examples
    "'text'": -0.32,  # 160 examples
    "'that TERM'": 0.24,  # 286 examples
    "'that it'": -0.39,  # 35 examples
    "'that the'": -0.33,  # 64 examples
    "'the CODE'": -0.41,  # 56 examples
    "'the IDENTIFIER'": 0.2,  # 83 examples
    "'the NAME'": 0.47,  # 481 examples
    "'the NEW'": -0.43,  # 74 examples
    "'the UNKNOWN_IDENTIFIER'": 0.62,  # 73 examples
    "'the comment'": -0.3,  # 32 examples
    "'the end'": -0.29,  # 46 examples
    "'the nam'": -0.24,  # 47 examples
    "'the next'": -0.32,  # 48 examples
    "'the other'": -0.6,  # 92 examples
    "'the request'": 0.24,  # 23 examples
    "'the right'": -0.29,  # 42 examples
    "'the text'": -0.39,  # 26 examples
    "'the user'": -0.34,  # 41 examples
    "'the whol'": -0.67,  # 85 examples
    "'them .'": 0.38,  # 72 examples
    "'them'": -0.43,  # 438 examples
    "'then'": -0.7,  # 237 examples
    "'ther be'": -0.66,  # 21 examples
    "'ther no'": 0.33,  # 34 examples
    "'ther'": -0.37,  # 449 examples
    "'they TERM'": 0.22,  # 64 examples
    "'they should'": -0.29,  # 26 examples
    "'thing'": -0.33,  # 120 examples
    "'think'": -0.51,  # 115 examples
    "'this TERM'": -0.35,  # 120 examples
    "'this'": -1.13,  # 470 examples
    "'thos'": 0.19,  # 196 examples
    "'though'": -0.4,  # 66 examples
    "'through'": -0.29,  # 253 examples
    "'tidy'": -0.37,  # 24 examples
    "'tim .'": -0.38,  # 34 examples
    "'tim TERM'": 0.38,  # 28 examples
    "'timeout'": -0.25,  # 42 examples
    "'timestamp'": -0.55,  # 23 examples
    "'to MEMBER'": 1.24,  # 98 examples
    "'to NAME'": 0.37,  # 100 examples
    "'to NEW'": -0.23,  # 65 examples
    "'to a'": -0.37,  # 101 examples
    "'to an'": -0.43,  # 20 examples
    "'to know'": -0.43,  # 20 examples
    "'to run'": -0.5,  # 25 examples
    "'to see'": 0.37,  # 32 examples
    "'to'": 0.52,  # 2,433 examples
    "'token'": -0.41,  # 146 examples
    "'too ,'": 0.62,  # 27 examples
    "'too END'": 0.28,  # 34 examples
    "'too'": 0.54,  # 247 examples
    "'track'": 0.25,  # 43 examples
    "'try'": -0.37,  # 88 examples
    "'typ'": -0.2,  # 251 examples
    "'typo'": -0.23,  # 34 examples
    "'und'": -0.38,  # 22 examples
    "'undefin'": -0.38,  # 37 examples
    "'under'": -0.36,  # 134 examples
    "'understand'": 0.55,  # 21 examples
    "'unit'": 0.37,  # 44 examples
    "'unknown'": -0.31,  # 38 examples
    "'until'": -0.4,  # 66 examples
    "'up in'": -0.41,  # 30 examples
    "'up'": -0.56,  # 404 examples
    "'upgrad'": -0.36,  # 35 examples
    "'upload'": 0.5,  # 43 examples
    "'url'": 0.34,  # 203 examples
    "'us'": 0.36,  # 93 examples
    "'use a'": 0.43,  # 22 examples
    "'user TERM'": -0.45,  # 46 examples
    "'validat'": 0.31,  # 46 examples
    "'validation'": 0.27,  # 43 examples
    "'variabl'": 0.43,  # 92 examples
    "'version'": 0.44,  # 215 examples
    "'via'": -0.37,  # 51 examples
    "'want to'": -0.16,  # 113 examples
    "'we TERM'": 0.49,  # 241 examples
    "'we get'": -0.54,  # 48 examples
    "'we hav'": -0.46,  # 118 examples
    "'we need'": -0.7,  # 99 examples
    "'we'": -0.75,  # 1,137 examples
    "'week'": 0.78,  # 37 examples
    "'well .'": 0.35,  # 76 examples
    "'well'": 0.33,  # 127 examples
    "'what TERM'": 0.28,  # 23 examples
    "'what'": -0.51,  # 301 examples
    "'whatever'": -0.29,  # 43 examples
    "'when i'": 0.23,  # 84 examples
    "'when the'": 0.23,  # 144 examples
    "'when ther'": 0.37,  # 27 examples
    "'whether'": 0.45,  # 48 examples
    "'which'": -0.43,  # 356 examples
    "'window'": -0.46,  # 189 examples
    "'with CODE'": -0.32,  # 47 examples
    "'with UNKNOWN'": 0.36,  # 52 examples
    "'with UNKNOWN_IDENTIFIER'": 0.27,  # 38 examples
    "'with no'": -0.34,  # 59 examples
    "'with the'": -0.32,  # 228 examples
    "'with'": -0.53,  # 1,628 examples
    "'without a'": 0.35,  # 29 examples
    "'worker'": -0.41,  # 31 examples
    "'workflow'": -0.4,  # 45 examples
    "'workspac'": -0.48,  # 51 examples
    "'would be'": 0.49,  # 73 examples
    "'would'": 0.48,  # 265 examples
    "'wrap'": 0.44,  # 29 examples
    "'written'": -0.48,  # 36 examples
    "'wrong TERM'": -0.27,  # 32 examples
    "'x'": -0.53,  # 57 examples
    "'you mak'": -0.3,  # 76 examples
    "'you'": -1.17,  # 574 examples
    "a described one": -0.14,  # 8,836 examples
    "a file": -0.46,  # 231 examples
    "a model": 0.54,  # 577 examples
    "a name that the tree lacks": -0.27,  # 3,328 examples
    "a new name": -0.23,  # 9,881 examples
    "a plan": -1.32,  # 377 examples
    "a subject": 2.08,  # 3,034 examples
    "a subject line": 0.1,  # 784 examples
    "always": -3.23,  # 9,881 examples
    "mood: adds": 0.39,  # 2,324 examples
    "mood: alters": -0.68,  # 247 examples
    "mood: copies": 0.06,  # 894 examples
    "mood: is_upkeep": -0.65,  # 126 examples
    "mood: names_an_option": 0.88,  # 869 examples
    "mood: repairs": -0.27,  # 1,826 examples
    "mood: sets_a_value": -0.11,  # 15 examples
    "mood: wishes": 0.53,  # 1,737 examples
    "one file far ahead": 0.09,  # 9,810 examples
    "several members": 0.11,  # 306 examples
    "words in one file": -0.07,  # 9,822 examples
    "words that the tree lacks": 0.29,  # 5,492 examples
}
