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
    "a document": -1.43,  # 3,592 examples
    "a test": -0.5,  # 8,292 examples
    "a test, as asked": 0.22,  # 1,762 examples
    "bias": -1.85,  # 32,824 examples
    "companion given": 0.06,  # 12,555 examples
    "companion of all given": 0.57,  # 12,555 examples
    "declares a name": 1.13,  # 324 examples
    "declares a name, of the best": 0.34,  # 324 examples
    "has a quote": -0.21,  # 65 examples
    "has a quote, of the best": 0.9,  # 65 examples, from 1.5
    "its test given": 0.7,  # 681 examples, from 1.5
    "just changed, in talk": 0.03,  # 5,802 examples
    "later task": -0.11,  # 24,101 examples, from -1.0
    "long task": -0.37,  # 16,080 examples
    "most words of the code": -0.4,  # 18,826 examples
    "namesake given": -0.02,  # 1,341 examples
    "neighbour given": 0.13,  # 6,671 examples
    "newer than the lexicon": 0.79,  # 147 examples
    "others are given": -0.77,  # 22,811 examples
    "pairs in the file": 0.59,  # 6,584 examples
    "pairs in the file, of the best": 0.17,  # 6,584 examples
    "plan": -0.29,  # 5,696 examples
    "rare words of the name": 0.33,  # 6,359 examples
    "share of the best": 0.3,  # 32,824 examples
    "so far": 0.38,  # 32,824 examples, from 1.0
    "unfinished": 1.09,  # 812 examples
    "unfinished, as the task says": 0.81,  # 442 examples
    "uses a name": 1.36,  # 2,669 examples
    "uses a name, of the best": 0.19,  # 2,669 examples
    "words in the file": 0.43,  # 27,500 examples
    "words in the file, of the best": 1.05,  # 27,500 examples
    "words in what it declares": -0.16,  # 12,021 examples
    "words in what it declares, of the best": 0.13,  # 12,021 examples
    "words of the code": 0.27,  # 18,826 examples
    "words of the name": 0.45,  # 6,849 examples
    "words, for its length": -0.91,  # 27,500 examples
    "words, for its length, of the best": -0.21,  # 27,500 examples
    "words, of all their uses": 0.01,  # 27,500 examples
    "words, of all their uses, of the best": 0.58,  # 27,500 examples
    "written out": 1.76,  # 205 examples, from 1.5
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
    "a namesake": 0.16,  # 3,406 examples
    "a test": 0.25,  # 14,229 examples
    "a test, like one that was read": -0.16,  # 4,999 examples
    "bias": -3.57,  # 67,770 examples, from -4.0
    "changed for the words": 0.9,  # 26,322 examples
    "changed with all": -0.78,  # 36,475 examples
    "changed with one": 0.55,  # 36,475 examples, from 1.5
    "declares a name": 0.77,  # 203 examples, from 1.5
    "edited with one": -0.48,  # 20,819 examples
    "few sessions": 0.07,  # 67,770 examples
    "has edited": -0.8,  # 34,715 examples
    "in a folder that was read": 0.44,  # 15,691 examples
    "its test": 0.54,  # 1,587 examples, from 1.0
    "just changed": -0.2,  # 22,287 examples
    "later look": -0.17,  # 52,217 examples
    "likely at the prompt": 3.3,  # 23,387 examples, from 1.5
    "nearly always changed with one": 0.02,  # 36,475 examples, from 1.5
    "nearly always opened with one": 1.76,  # 22,071 examples, from 1.5
    "often opened": 0.46,  # 22,639 examples
    "opened with all": 0.54,  # 22,071 examples
    "opened with one": 0.87,  # 22,071 examples, from 1.5
    "uses a name": 0.62,  # 3,345 examples
    "words of the name": 0.02,  # 2,848 examples
}

# A file that a bug report is about, among the others.
SUSPECTS = {
    "a definition": 1.81,  # 1,571 examples, from 1.5
    "a frame": 1.17,  # 3 examples, from 1.0
    "a message": 1.99,  # 12 examples, from 1.5
    "always": -5.74,  # 1,571 examples, from -4.0
    "declares a name": 1.42,  # 205 examples
    "identifiers": 1.45,  # 365 examples
    "innermost frame": 1.67,  # 3 examples, from 1.5
    "its folder": 0.82,  # 560 examples
    "its name": 1.05,  # 1,109 examples
    "its name in the title": 0.4,  # 1,017 examples
    "like fixes": 2.08,  # 1,561 examples, from 1.5
    "linked": 1.5,  # 0 examples, from 1.5
    "much of the report": 0.52,  # 1,571 examples
    "often changed": -0.71,  # 1,569 examples
    "words": 2.51,  # 1,571 examples, from 1.0
    "words in what it declares": 0.93,  # 1,447 examples
    "written out": 1.66,  # 14 examples, from 1.5
}

# A few of a task's words, as the name of what it adds.
NAMES = {
    "a brand": -0.01,  # 1 example
    "a field": 1.27,  # 165 examples
    "a letter": -2.82,  # 264 examples
    "a plain word": -0.73,  # 1,517 examples, from -1.5
    "a whole run of capitals": 1.71,  # 75 examples, from 1.5
    "absent": 1.82,  # 1,363 examples
    "after ''": -0.23,  # 968 examples
    "after '('": -0.15,  # 112 examples
    "after ')'": -0.19,  # 38 examples
    "after ','": -0.11,  # 686 examples
    "after '.'": 0.93,  # 377 examples
    "after ':'": 0.68,  # 195 examples
    "after '?'": -0.48,  # 56 examples
    "after 'SCRIPT'": 0.26,  # 134 examples
    "after 'a'": 0.95,  # 706 examples
    "after 'add'": 1.94,  # 116 examples
    "after 'all'": 0.01,  # 29 examples
    "after 'an'": 1.14,  # 169 examples
    "after 'and'": -1.63,  # 447 examples
    "after 'any'": -0.08,  # 20 examples
    "after 'are'": 0.55,  # 60 examples
    "after 'as'": 0.39,  # 77 examples
    "after 'at'": -0.12,  # 21 examples
    "after 'be'": -0.76,  # 86 examples
    "after 'but'": 0.07,  # 35 examples
    "after 'by'": -0.68,  # 46 examples
    "after 'can'": 0.24,  # 99 examples
    "after 'config'": 0.5,  # 23 examples
    "after 'could'": -0.02,  # 28 examples
    "after 'd'": -0.23,  # 25 examples
    "after 'de'": 0.19,  # 36 examples
    "after 'default'": -0.27,  # 21 examples
    "after 'each'": -0.46,  # 35 examples
    "after 'every'": -0.5,  # 38 examples
    "after 'fil'": -0.37,  # 24 examples
    "after 'for'": 0.19,  # 293 examples
    "after 'from'": 0.41,  # 59 examples
    "after 'get'": 0.28,  # 63 examples
    "after 'has'": -0.08,  # 35 examples
    "after 'hav'": 0.28,  # 46 examples
    "after 'how'": -0.19,  # 22 examples
    "after 'i'": -1.08,  # 232 examples
    "after 'implement'": 1.71,  # 36 examples
    "after 'in'": -0.01,  # 156 examples
    "after 'is'": 0.22,  # 116 examples
    "after 'it'": 0.19,  # 139 examples
    "after 'its'": -0.59,  # 91 examples
    "after 'just'": 0.34,  # 31 examples
    "after 'keep'": -0.43,  # 27 examples
    "after 'key'": -0.16,  # 20 examples
    "after 'last'": -0.25,  # 22 examples
    "after 'lik'": 0.59,  # 49 examples
    "after 'm'": -0.42,  # 22 examples
    "after 'me'": -0.05,  # 60 examples
    "after 'my'": -0.5,  # 114 examples
    "after 'n'": 0.31,  # 22 examples
    "after 'nam'": -0.23,  # 21 examples
    "after 'need'": 1.06,  # 52 examples
    "after 'new'": -0.2,  # 47 examples
    "after 'no'": 0.83,  # 83 examples
    "after 'of'": 0.35,  # 99 examples
    "after 'on'": 0.27,  # 107 examples
    "after 'one'": -0.76,  # 71 examples
    "after 'only'": 0.17,  # 46 examples
    "after 'or'": -0.31,  # 39 examples
    "after 'other'": -0.36,  # 21 examples
    "after 'our'": -0.97,  # 128 examples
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
    "after 'un'": -0.66,  # 21 examples
    "after 'use'": 0.68,  # 21 examples
    "after 'user'": -0.32,  # 21 examples
    "after 'want'": 0.75,  # 33 examples
    "after 'we'": -0.72,  # 94 examples
    "after 'when'": 0.0,  # 21 examples
    "after 'which'": -0.01,  # 39 examples
    "after 'with'": -0.02,  # 115 examples
    "after 'would'": 0.08,  # 40 examples
    "after 'writ'": 0.89,  # 28 examples
    "after a verb": 0.73,  # 481 examples
    "after the noun": 1.37,  # 182 examples
    "all capitals": -0.69,  # 400 examples
    "always": -2.92,  # 1,779 examples
    "at a kind": 0.49,  # 280 examples
    "before ''": 0.4,  # 535 examples
    "before '('": 1.09,  # 150 examples
    "before ')'": 0.39,  # 111 examples
    "before ','": 0.72,  # 907 examples
    "before '.'": 0.02,  # 1,039 examples
    "before ':'": 1.92,  # 200 examples
    "before ';'": -0.15,  # 30 examples
    "before '?'": 0.97,  # 171 examples
    "before 'SCRIPT'": 0.54,  # 131 examples
    "before 'a'": -1.03,  # 319 examples
    "before 'after'": -0.24,  # 30 examples
    "before 'all'": -0.35,  # 22 examples
    "before 'an'": -0.35,  # 77 examples
    "before 'and'": -0.39,  # 507 examples
    "before 'are'": -0.31,  # 68 examples
    "before 'as'": 0.5,  # 150 examples
    "before 'at'": -0.47,  # 53 examples
    "before 'befor'": -0.6,  # 23 examples
    "before 'block'": 0.23,  # 22 examples
    "before 'but'": -0.53,  # 41 examples
    "before 'by'": 0.51,  # 55 examples
    "before 'can'": -0.25,  # 41 examples
    "before 'check'": 0.95,  # 27 examples
    "before 'cod'": 0.16,  # 24 examples
    "before 'colour'": -0.03,  # 20 examples
    "before 'config'": -0.52,  # 34 examples
    "before 'de'": -0.66,  # 33 examples
    "before 'fil'": 0.26,  # 69 examples
    "before 'flag'": 1.72,  # 22 examples
    "before 'for'": 0.07,  # 282 examples
    "before 'from'": -0.57,  # 108 examples
    "before 'get'": -0.01,  # 49 examples
    "before 'has'": -0.57,  # 54 examples
    "before 'hav'": -0.05,  # 38 examples
    "before 'i'": -0.5,  # 82 examples
    "before 'id'": 0.2,  # 24 examples
    "before 'if'": -0.3,  # 22 examples
    "before 'in'": -0.11,  # 268 examples
    "before 'into'": 0.16,  # 27 examples
    "before 'is'": -0.01,  # 154 examples
    "before 'it'": -1.01,  # 167 examples
    "before 'its'": -0.16,  # 30 examples
    "before 'just'": 0.04,  # 20 examples
    "before 'key'": 0.07,  # 46 examples
    "before 'lik'": -0.36,  # 97 examples
    "before 'lin'": -0.51,  # 50 examples
    "before 'list'": -0.28,  # 29 examples
    "before 'me'": -0.51,  # 61 examples
    "before 'mod'": -0.48,  # 22 examples
    "before 'my'": -0.38,  # 32 examples
    "before 'nam'": -0.18,  # 59 examples
    "before 'need'": 0.18,  # 21 examples
    "before 'next'": 1.05,  # 22 examples
    "before 'number'": -1.0,  # 26 examples
    "before 'of'": -1.35,  # 189 examples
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
    "before 'provider'": 0.17,  # 22 examples
    "before 'run'": -0.61,  # 22 examples
    "before 'sett'": 0.57,  # 21 examples
    "before 'should'": 1.36,  # 56 examples
    "before 'show'": 0.47,  # 20 examples
    "before 'so'": 0.69,  # 51 examples
    "before 'str'": -0.18,  # 25 examples
    "before 't'": -0.52,  # 69 examples
    "before 'tag'": 0.33,  # 20 examples
    "before 'that'": 0.6,  # 192 examples
    "before 'the'": -1.39,  # 328 examples
    "before 'them'": 0.04,  # 52 examples
    "before 'ther'": -0.39,  # 26 examples
    "before 'through'": -0.72,  # 30 examples
    "before 'tim'": -0.1,  # 23 examples
    "before 'to'": -0.25,  # 287 examples
    "before 'too'": 0.68,  # 25 examples
    "before 'typ'": -0.41,  # 40 examples
    "before 'un'": -0.69,  # 20 examples
    "before 'under'": -0.27,  # 21 examples
    "before 'up'": -0.2,  # 31 examples
    "before 'use'": -0.28,  # 21 examples
    "before 'valu'": -0.13,  # 21 examples
    "before 'version'": 0.12,  # 22 examples
    "before 'want'": -0.54,  # 20 examples
    "before 'we'": -0.21,  # 20 examples
    "before 'when'": -0.31,  # 47 examples
    "before 'which'": 0.25,  # 22 examples
    "before 'with'": 0.37,  # 161 examples
    "before 'would'": 0.56,  # 57 examples
    "before the noun": 0.44,  # 213 examples
    "between article and noun": 1.74,  # 93 examples, from 1.5
    "called": 2.32,  # 27 examples
    "capital": 1.03,  # 882 examples
    "common": -1.33,  # 1,610 examples
    "early": 1.95,  # 1,779 examples
    "everyday": -0.5,  # 1,616 examples
    "foreign": -0.75,  # 76 examples
    "holds a member": -0.3,  # 230 examples
    "hyphens": 0.44,  # 325 examples
    "identifier": 1.29,  # 524 examples
    "in code": 0.74,  # 352 examples
    "in messages": -0.52,  # 103 examples
    "in use": -0.76,  # 318 examples
    "opens a sentence": 0.07,  # 1,165 examples
    "part of a name": -0.22,  # 228 examples, from -1.5
    "qualified": 0.69,  # 36 examples
    "quoted": 1.11,  # 152 examples
    "rare": 0.72,  # 1,027 examples
    "repeated": 0.3,  # 371 examples
    "several capitals": 2.64,  # 127 examples
    "several words": -3.39,  # 1,621 examples
    "several, unknown": -0.4,  # 931 examples
    "variable": -1.09,  # 15 examples
}

# A workflow that adds a member with a file, among the others.
ADDING = {
    "a cue": 0.22,  # 65 examples, from 1.5
    "a described one": 0.06,  # 5,890 examples
    "a file": 0.01,  # 40 examples
    "a member beside a new one": 1.2,  # 3,691 examples
    "a model": 0.01,  # 421 examples
    "a name like theirs": 3.25,  # 280 examples
    "a new identifier": -0.14,  # 735 examples
    "a new name": 0.23,  # 6,374 examples
    "a new one": 1.01,  # 259 examples
    "a removal or upkeep": -3.13,  # 143 examples, from -3.0
    "a repair": -0.3,  # 1,065 examples
    "a subject": -0.16,  # 2,611 examples
    "a subject line": -0.63,  # 784 examples
    "a verb and a new name": -0.65,  # 2,293 examples
    "a verb and a new one": 1.34,  # 192 examples
    "all of them": -1.65,  # 22 examples, from -3.0
    "always": -4.0,  # 6,381 examples, from -2.0
    "an option": -0.49,  # 596 examples
    "an option of it": 0.2,  # 152 examples
    "another's member": -1.11,  # 3,097 examples
    "another's noun": -0.38,  # 1,080 examples
    "asks for a member": 0.44,  # 6,381 examples
    "asks for a new name": 0.41,  # 5,570 examples
    "asks for more": 0.16,  # 6,381 examples
    "asks for more in a member": -0.05,  # 6,381 examples
    "its initial": 2.92,  # 269 examples
    "its kind": 1.91,  # 316 examples
    "its share of additions": 0.31,  # 6,381 examples
    "its words": 0.25,  # 5,424 examples
    "its words, as asked": 1.69,  # 6,228 examples
    "like a member": 0.16,  # 6,236 examples
    "like its lists": 1.42,  # 5,759 examples
    "like the members": 0.44,  # 5,950 examples
    "only a name": 2.4,  # 42 examples, from 1.5
    "standing": 2.02,  # 6,381 examples
    "the known one": 0.38,  # 239 examples
    "the member with its noun": -1.04,  # 106 examples
    "the noun": 0.74,  # 563 examples
    "words of its own": 1.49,  # 5,424 examples
}

# A workflow that adds an entry to lists, among the same.
LISTING = {
    "a cue": 1.73,  # 6 examples, from 1.5
    "a file": 0.21,  # 33 examples
    "a member beside a new one": 1.35,  # 1,461 examples
    "a model": 1.66,  # 199 examples
    "a name like theirs": 3.38,  # 209 examples
    "a new identifier": -0.55,  # 576 examples
    "a new name": 0.49,  # 4,838 examples
    "a new one": 1.33,  # 101 examples
    "a removal or upkeep": -3.04,  # 122 examples, from -3.0
    "a repair": -0.87,  # 837 examples
    "a subject": 0.4,  # 1,359 examples
    "a subject line": 1.09,  # 656 examples
    "a verb and a new name": -1.12,  # 1,754 examples
    "a verb and a new one": 1.06,  # 54 examples
    "all of them": 1.05,  # 11 examples, from -3.0
    "always": -5.54,  # 4,843 examples, from -2.0
    "an option": -0.24,  # 460 examples
    "an option of it": -0.53,  # 146 examples
    "another's member": -0.45,  # 2,567 examples
    "another's noun": 0.08,  # 869 examples
    "asks for a member": -0.2,  # 4,843 examples
    "asks for a new name": 0.58,  # 4,280 examples
    "asks for more": 0.43,  # 4,843 examples
    "asks for more in a member": -0.08,  # 4,843 examples
    "its kind": 0.84,  # 947 examples
    "its share of additions": 0.26,  # 4,843 examples
    "its words": 1.61,  # 2,384 examples
    "its words, as asked": 1.95,  # 2,384 examples
    "like its lists": 2.84,  # 4,217 examples
    "standing": 0.25,  # 4,843 examples
    "the known one": 1.91,  # 142 examples
    "the member with its noun": 0.03,  # 10 examples
    "the noun": 1.37,  # 219 examples
    "words of its own": 1.69,  # 2,384 examples
}

# A workflow that extends a member, among the same.
EXTENDING = {
    "a described one": 0.47,  # 1,752 examples
    "a file": -0.1,  # 9 examples
    "a model": -0.71,  # 97 examples
    "a new identifier": 0.41,  # 386 examples
    "a new one": 0.46,  # 87 examples
    "a removal or upkeep": -3.23,  # 43 examples, from -3.0
    "a repair": -0.39,  # 36 examples
    "a subject": 2.76,  # 651 examples
    "a subject line": -0.26,  # 221 examples
    "always": -5.46,  # 2,140 examples, from -2.0
    "an identifier": -0.7,  # 603 examples
    "an option": -0.31,  # 287 examples
    "another's member": -2.31,  # 820 examples
    "asked of a subject": 1.08,  # 2,138 examples
    "asks for a member": -0.08,  # 2,140 examples
    "asks for more": 0.21,  # 2,140 examples
    "asks for more in a member": 0.49,  # 2,140 examples
    "its kind": 1.01,  # 107 examples
    "its words": 0.7,  # 1,538 examples
    "like its file": 1.72,  # 2,056 examples
    "standing": 1.98,  # 2,140 examples
    "the member with its noun": 0.53,  # 32 examples
}

# A task's wording, as asking for anything new.
ASKS_FOR_MORE = {
    "'( MEMBER'": -0.29,  # 24 examples
    "'( NAME'": -0.3,  # 86 examples
    "'( TERM'": 0.38,  # 87 examples
    "'( UNKNOWN'": 0.54,  # 32 examples
    "') TERM'": 0.48,  # 39 examples
    "', CODE'": 0.87,  # 37 examples
    "', NAME'": 0.88,  # 97 examples
    "', NEW'": 0.42,  # 33 examples
    "', TERM'": 1.05,  # 494 examples
    "', UNKNOWN_IDENTIFIER'": 0.21,  # 36 examples
    "', a'": 0.38,  # 36 examples
    "', and'": -0.89,  # 340 examples
    "', as'": 0.5,  # 34 examples
    "', for'": 1.13,  # 37 examples
    "', the'": -0.4,  # 105 examples
    "', whil'": -0.67,  # 26 examples
    "', with'": 1.02,  # 98 examples
    "'. MEMBER'": -0.77,  # 62 examples
    "'. NEW'": 0.41,  # 55 examples
    "'. NEW_IDENTIFIER'": 0.76,  # 23 examples
    "'. TERM'": 0.38,  # 324 examples
    "'. a'": 0.49,  # 69 examples
    "'. after'": -0.27,  # 28 examples
    "'. can'": -0.34,  # 145 examples
    "'. could'": 0.34,  # 75 examples
    "'. giv'": 0.83,  # 42 examples
    "'. in'": -0.27,  # 25 examples
    "'. it'": -0.64,  # 220 examples
    "'. let'": 0.81,  # 57 examples
    "'. mak'": 0.46,  # 24 examples
    "'. pleas'": -1.09,  # 141 examples
    "'. that'": -0.39,  # 23 examples
    "'. the'": -0.74,  # 242 examples
    "': NEW'": 0.29,  # 122 examples
    "': add'": -1.06,  # 180 examples
    "': remov'": -0.34,  # 25 examples
    "'CODE ,'": 0.47,  # 76 examples
    "'CODE .'": 0.26,  # 89 examples
    "'CODE TERM'": -0.44,  # 101 examples
    "'CODE is'": -0.44,  # 28 examples
    "'CODE'": 0.24,  # 863 examples
    "'IDENTIFIER ,'": 1.14,  # 52 examples
    "'MEMBER ('": -0.27,  # 67 examples
    "'MEMBER )'": -0.39,  # 30 examples
    "'MEMBER ,'": 0.34,  # 145 examples
    "'MEMBER .'": 0.67,  # 145 examples
    "'MEMBER :'": 0.52,  # 320 examples
    "'MEMBER NEW'": -0.28,  # 38 examples
    "'MEMBER NOUN'": -0.22,  # 96 examples
    "'MEMBER UNKNOWN'": -0.34,  # 39 examples
    "'MEMBER and'": 0.58,  # 108 examples
    "'MEMBER but'": 0.31,  # 20 examples
    "'MEMBER for'": 0.29,  # 44 examples
    "'MEMBER in'": 0.39,  # 21 examples
    "'MEMBER'": 0.32,  # 2,172 examples
    "'NAME )'": -0.27,  # 87 examples
    "'NAME MEMBER'": 0.99,  # 92 examples
    "'NAME NAME'": -0.29,  # 163 examples
    "'NAME NEW'": 0.51,  # 70 examples
    "'NAME UNKNOWN'": -0.31,  # 123 examples
    "'NAME and'": 0.77,  # 169 examples
    "'NAME in'": 0.48,  # 39 examples
    "'NAME on'": -0.3,  # 32 examples
    "'NEW ('": 0.49,  # 100 examples
    "'NEW ,'": 0.36,  # 253 examples
    "'NEW .'": 0.56,  # 138 examples
    "'NEW MEMBER'": 0.35,  # 59 examples
    "'NEW NOUN'": 0.47,  # 119 examples
    "'NEW and'": -0.24,  # 85 examples
    "'NEW for'": -0.75,  # 49 examples
    "'NEW should'": 0.91,  # 23 examples
    "'NEW support'": 0.13,  # 39 examples
    "'NEW test'": -0.45,  # 21 examples
    "'NEW with'": -0.49,  # 43 examples
    "'NEW_IDENTIFIER ,'": 0.38,  # 52 examples
    "'NEW_IDENTIFIER .'": 0.43,  # 21 examples
    "'NEW_IDENTIFIER'": 0.43,  # 498 examples
    "'NOUN ,'": 0.72,  # 40 examples
    "'NOUN .'": 0.51,  # 53 examples
    "'NOUN :'": -0.49,  # 60 examples
    "'NOUN END'": -0.42,  # 111 examples
    "'NOUN TERM'": -0.56,  # 81 examples
    "'NOUN for'": 0.33,  # 42 examples
    "'NOUN that'": 0.35,  # 30 examples
    "'NOUN'": 0.31,  # 712 examples
    "'SCRIPT END'": 0.54,  # 85 examples
    "'SCRIPT NAME'": -0.16,  # 34 examples
    "'SCRIPT NEW'": 0.58,  # 60 examples
    "'SCRIPT SCRIPT'": 0.33,  # 44 examples
    "'START NEW_IDENTIFIER'": -0.54,  # 55 examples
    "'START NOUN'": -0.5,  # 48 examples
    "'START UNKNOWN'": 0.48,  # 201 examples
    "'START a'": -0.44,  # 140 examples
    "'START add'": 0.27,  # 683 examples
    "'START could'": 0.7,  # 42 examples
    "'START fix'": -0.29,  # 220 examples
    "'START i'": -0.51,  # 371 examples
    "'START implement'": 0.98,  # 61 examples
    "'START let'": 0.61,  # 32 examples
    "'START my'": 0.5,  # 68 examples
    "'START need'": 0.43,  # 26 examples
    "'START new'": 1.11,  # 32 examples
    "'START pleas'": 0.72,  # 93 examples
    "'START sam'": 0.53,  # 26 examples
    "'START the'": -0.6,  # 115 examples
    "'START updat'": -0.32,  # 53 examples
    "'START use'": -0.32,  # 31 examples
    "'START we'": -0.53,  # 290 examples
    "'START with'": -0.71,  # 29 examples
    "'TERM )'": 0.3,  # 93 examples
    "'TERM ,'": 1.02,  # 960 examples
    "'TERM ;'": 0.28,  # 29 examples
    "'TERM ?'": 0.3,  # 134 examples
    "'TERM MEMBER'": -0.41,  # 217 examples
    "'TERM about'": -0.5,  # 20 examples
    "'TERM all'": 0.39,  # 24 examples
    "'TERM an'": -0.23,  # 32 examples
    "'TERM as'": 0.34,  # 151 examples
    "'TERM can'": 0.36,  # 48 examples
    "'TERM cas'": -0.3,  # 22 examples
    "'TERM cod'": 0.23,  # 34 examples
    "'TERM error'": -0.6,  # 37 examples
    "'TERM for'": -0.33,  # 412 examples
    "'TERM from'": -0.61,  # 180 examples
    "'TERM has'": 0.39,  # 101 examples
    "'TERM i'": 0.49,  # 68 examples
    "'TERM lik'": -0.5,  # 26 examples
    "'TERM me'": -0.43,  # 27 examples
    "'TERM one'": 0.38,  # 60 examples
    "'TERM or'": 0.33,  # 37 examples
    "'TERM show'": -0.17,  # 52 examples
    "'TERM so'": -0.23,  # 45 examples
    "'TERM test'": 0.35,  # 39 examples
    "'TERM the'": -0.52,  # 411 examples
    "'TERM under'": 0.36,  # 33 examples
    "'TERM up'": 0.55,  # 32 examples
    "'TERM version'": 0.53,  # 46 examples
    "'TERM when'": -0.41,  # 131 examples
    "'TERM wher'": 0.23,  # 21 examples
    "'UNKNOWN ,'": 0.59,  # 149 examples
    "'UNKNOWN .'": 0.4,  # 323 examples
    "'UNKNOWN END'": 0.38,  # 66 examples
    "'UNKNOWN MEMBER'": -0.53,  # 27 examples
    "'UNKNOWN a'": -0.33,  # 45 examples
    "'UNKNOWN for'": -0.32,  # 24 examples
    "'UNKNOWN in'": 0.37,  # 54 examples
    "'UNKNOWN is'": 0.54,  # 29 examples
    "'UNKNOWN it'": -0.27,  # 39 examples
    "'UNKNOWN lik'": 0.66,  # 124 examples
    "'UNKNOWN on'": -0.2,  # 44 examples
    "'UNKNOWN to'": -0.18,  # 61 examples
    "'UNKNOWN_IDENTIFIER ,'": 0.39,  # 43 examples
    "'UNKNOWN_IDENTIFIER .'": -0.27,  # 65 examples
    "'UNKNOWN_IDENTIFIER END'": 0.26,  # 24 examples
    "'UNKNOWN_IDENTIFIER TERM'": -0.4,  # 91 examples
    "'UNKNOWN_IDENTIFIER UNKNOWN'": 0.45,  # 29 examples
    "'UNKNOWN_IDENTIFIER'": 0.41,  # 445 examples
    "'a CODE'": 0.48,  # 24 examples
    "'a NAME'": -0.38,  # 130 examples
    "'a NEW_IDENTIFIER'": 0.79,  # 50 examples
    "'a NOUN'": 0.54,  # 47 examples
    "'a new'": -1.05,  # 59 examples
    "'a second'": -0.54,  # 29 examples
    "'a separat'": 0.61,  # 26 examples
    "'a'": 0.32,  # 2,226 examples
    "'abl to'": 0.79,  # 31 examples
    "'abl'": 0.79,  # 31 examples
    "'about TERM'": -0.44,  # 25 examples
    "'about'": -0.54,  # 128 examples
    "'accept'": 0.53,  # 63 examples
    "'across'": -0.46,  # 20 examples
    "'add an'": 0.64,  # 56 examples
    "'add test'": -0.3,  # 27 examples
    "'address'": -0.3,  # 64 examples
    "'after the'": -0.29,  # 42 examples
    "'after'": -0.74,  # 224 examples
    "'already'": 0.4,  # 64 examples
    "'also'": 0.91,  # 48 examples
    "'although'": -0.79,  # 35 examples
    "'an empty'": -0.65,  # 39 examples
    "'an option'": 0.49,  # 23 examples
    "'an'": 0.26,  # 550 examples
    "'and CODE'": 0.49,  # 53 examples
    "'and TERM'": 0.98,  # 434 examples
    "'and it'": 0.45,  # 33 examples
    "'and the'": -0.31,  # 201 examples
    "'and then'": -0.38,  # 39 examples
    "'another'": 0.27,  # 35 examples
    "'any'": -0.29,  # 72 examples
    "'are TERM'": -0.36,  # 31 examples
    "'arg'": 0.38,  # 21 examples
    "'argument'": 0.29,  # 50 examples
    "'around'": -0.77,  # 38 examples
    "'arriv'": -0.52,  # 22 examples
    "'as TERM'": -0.21,  # 89 examples
    "'as a'": 0.26,  # 117 examples
    "'as'": -0.25,  # 638 examples
    "'attribut'": 0.68,  # 42 examples
    "'auth'": 0.57,  # 31 examples
    "'avoid'": -0.52,  # 36 examples
    "'away'": -0.35,  # 21 examples
    "'back'": -0.69,  # 69 examples
    "'backend'": 0.45,  # 26 examples
    "'be TERM'": -0.25,  # 37 examples
    "'be UNKNOWN'": -0.42,  # 23 examples
    "'be a'": 0.3,  # 31 examples
    "'be abl'": 0.82,  # 30 examples
    "'be'": -0.17,  # 326 examples
    "'becaus the'": -0.32,  # 25 examples
    "'becaus'": -0.4,  # 62 examples
    "'befor'": -0.29,  # 119 examples
    "'being'": -0.36,  # 30 examples
    "'binary'": -0.4,  # 29 examples
    "'bot'": 0.33,  # 28 examples
    "'break'": -0.63,  # 43 examples
    "'build'": -0.46,  # 147 examples
    "'builtin'": 0.33,  # 38 examples
    "'bump'": -0.64,  # 33 examples
    "'but'": 0.77,  # 214 examples
    "'button'": -0.37,  # 21 examples
    "'c'": -0.49,  # 44 examples
    "'cach'": -0.57,  # 117 examples
    "'call'": -0.42,  # 126 examples
    "'can TERM'": 0.33,  # 55 examples
    "'can t'": -0.27,  # 77 examples
    "'can you'": -1.21,  # 94 examples
    "'can'": 0.82,  # 445 examples
    "'chang .'": -0.59,  # 27 examples
    "'chang'": -0.43,  # 120 examples
    "'character'": -0.33,  # 71 examples
    "'ci'": -0.93,  # 57 examples
    "'class'": 0.54,  # 54 examples
    "'clon'": -0.24,  # 20 examples
    "'cod'": -0.35,  # 142 examples
    "'colour'": 0.5,  # 100 examples
    "'com from'": 0.44,  # 25 examples
    "'com out'": -0.63,  # 29 examples
    "'com'": -0.31,  # 104 examples
    "'comma'": -0.41,  # 21 examples
    "'command'": 0.42,  # 106 examples
    "'comment'": -0.45,  # 91 examples
    "'commit'": 0.28,  # 60 examples
    "'compar'": -0.29,  # 23 examples
    "'compil'": -0.27,  # 22 examples
    "'config'": -0.32,  # 179 examples
    "'configurabl'": 0.26,  # 23 examples
    "'contain'": -0.35,  # 29 examples
    "'content'": -0.22,  # 31 examples
    "'context'": -0.22,  # 35 examples
    "'could'": 1.45,  # 172 examples
    "'count as'": -0.37,  # 20 examples
    "'count'": 0.59,  # 85 examples
    "'cover'": 0.28,  # 32 examples
    "'creat'": -0.3,  # 38 examples
    "'cut'": -0.47,  # 37 examples
    "'d'": 0.67,  # 202 examples
    "'day'": 0.56,  # 51 examples
    "'de'": 0.39,  # 64 examples
    "'delet'": -0.52,  # 25 examples
    "'dep'": -0.29,  # 24 examples
    "'dependency'": -0.33,  # 56 examples
    "'dev'": -0.94,  # 99 examples
    "'die'": -0.51,  # 40 examples
    "'diff'": -0.41,  # 25 examples
    "'doc'": -0.96,  # 72 examples
    "'document'": -0.26,  # 24 examples
    "'doe'": -0.28,  # 82 examples
    "'dot'": -0.36,  # 28 examples
    "'download'": -0.28,  # 34 examples
    "'drop'": -0.36,  # 61 examples
    "'duplicat'": -0.48,  # 29 examples
    "'dur'": -0.26,  # 39 examples
    "'editor'": -0.23,  # 37 examples
    "'empty TERM'": -0.3,  # 30 examples
    "'empty'": -0.56,  # 98 examples
    "'end in'": -0.39,  # 26 examples
    "'end up'": -0.39,  # 27 examples
    "'end'": -0.58,  # 127 examples
    "'environment'": 0.57,  # 27 examples
    "'error .'": -0.26,  # 25 examples
    "'error'": -0.55,  # 166 examples
    "'escap'": -0.31,  # 39 examples
    "'even'": -0.68,  # 55 examples
    "'every TERM'": -0.51,  # 71 examples
    "'exist'": 0.32,  # 56 examples
    "'exit'": 0.3,  # 46 examples
    "'expect'": -0.25,  # 32 examples
    "'export'": -0.41,  # 61 examples
    "'expos'": 0.98,  # 31 examples
    "'fallback'": -0.94,  # 53 examples
    "'fetch'": -0.18,  # 24 examples
    "'field'": 0.56,  # 64 examples
    "'fil'": -0.3,  # 423 examples
    "'fill'": 0.42,  # 26 examples
    "'fin'": -0.5,  # 57 examples
    "'first'": -0.48,  # 107 examples
    "'folder'": -0.39,  # 82 examples
    "'follow'": -0.64,  # 38 examples
    "'for NEW'": 0.51,  # 202 examples
    "'for UNKNOWN'": 0.32,  # 20 examples
    "'for an'": -0.3,  # 20 examples
    "'for it'": 0.64,  # 30 examples
    "'for'": 0.58,  # 1,309 examples
    "'format'": 0.67,  # 78 examples
    "'found'": -0.46,  # 30 examples
    "'from NEW'": -0.33,  # 56 examples
    "'from a'": -0.33,  # 74 examples
    "'full'": -0.21,  # 34 examples
    "'generat'": -0.39,  # 55 examples
    "'get the'": 0.16,  # 31 examples
    "'giv a'": -0.49,  # 21 examples
    "'giv'": 0.24,  # 197 examples
    "'goe'": -0.42,  # 48 examples
    "'group'": 0.56,  # 64 examples
    "'handler'": 0.56,  # 40 examples
    "'has a'": -0.32,  # 38 examples
    "'has no'": 0.24,  # 27 examples
    "'hav'": 0.64,  # 255 examples
    "'helper'": -0.3,  # 47 examples
    "'her'": 0.42,  # 41 examples
    "'host'": -0.47,  # 58 examples
    "'how'": 0.21,  # 85 examples
    "'http'": -0.47,  # 67 examples
    "'i can'": 0.62,  # 85 examples
    "'i get'": -0.57,  # 36 examples
    "'i hav'": -0.34,  # 37 examples
    "'i keep'": 0.35,  # 23 examples
    "'i need'": 0.45,  # 49 examples
    "'i want'": 0.68,  # 88 examples
    "'id'": 0.48,  # 59 examples
    "'if the'": -0.46,  # 26 examples
    "'ignor'": -0.4,  # 59 examples
    "'imag'": -0.64,  # 46 examples
    "'implement'": 0.95,  # 64 examples
    "'import'": -0.3,  # 76 examples
    "'improv'": 0.27,  # 57 examples
    "'in CODE'": -0.35,  # 63 examples
    "'in NEW_IDENTIFIER'": -0.51,  # 22 examples
    "'in TERM'": -0.44,  # 204 examples
    "'in a'": -0.52,  # 134 examples
    "'in it'": -0.58,  # 32 examples
    "'includ'": 0.38,  # 60 examples
    "'index'": -0.23,  # 45 examples
    "'inlin'": -0.49,  # 27 examples
    "'insid a'": -0.5,  # 26 examples
    "'insid'": -0.32,  # 73 examples
    "'install'": -0.44,  # 72 examples
    "'instead'": -0.34,  # 79 examples
    "'into'": -1.01,  # 174 examples
    "'is a'": -0.19,  # 52 examples
    "'is fin'": 0.31,  # 20 examples
    "'it ,'": -0.29,  # 31 examples
    "'it .'": 0.35,  # 138 examples
    "'it UNKNOWN'": -0.33,  # 43 examples
    "'it should'": -0.97,  # 141 examples
    "'item'": 0.3,  # 20 examples
    "'its own'": 0.33,  # 74 examples
    "'its'": 0.5,  # 213 examples
    "'itself'": 0.36,  # 26 examples
    "'job'": -0.49,  # 54 examples
    "'know'": 0.67,  # 51 examples
    "'la'": -0.29,  # 23 examples
    "'last'": -0.2,  # 89 examples
    "'later'": 0.3,  # 22 examples
    "'leav'": -0.38,  # 77 examples
    "'left'": -0.29,  # 49 examples
    "'let me'": 0.66,  # 81 examples
    "'let'": 1.92,  # 150 examples
    "'lik TERM'": 0.41,  # 39 examples
    "'lik a'": 0.27,  # 35 examples
    "'lik the'": 0.48,  # 47 examples
    "'lik to'": 0.61,  # 33 examples
    "'lik'": 0.32,  # 304 examples
    "'lin TERM'": -0.36,  # 21 examples
    "'lin'": -0.26,  # 264 examples
    "'linux'": -0.79,  # 74 examples
    "'list of'": 0.68,  # 32 examples
    "'list'": 0.33,  # 216 examples
    "'local'": 0.27,  # 72 examples
    "'logg'": -0.44,  # 26 examples
    "'long'": -0.52,  # 76 examples
    "'look'": -0.38,  # 116 examples
    "'loop'": -0.47,  # 22 examples
    "'los'": -0.44,  # 41 examples
    "'machin'": -0.24,  # 30 examples
    "'maco'": -0.27,  # 36 examples
    "'mad'": -0.6,  # 25 examples
    "'mail'": 0.28,  # 25 examples
    "'mak the'": -0.39,  # 31 examples
    "'mak'": -0.35,  # 213 examples
    "'marker'": -0.25,  # 21 examples
    "'max'": 0.38,  # 23 examples
    "'me a'": -0.42,  # 24 examples
    "'me'": 0.3,  # 258 examples
    "'merg'": -0.36,  # 37 examples
    "'messag'": 0.29,  # 104 examples
    "'min'": -0.35,  # 21 examples
    "'minut'": -0.3,  # 48 examples
    "'mod'": 0.56,  # 74 examples
    "'modul'": -0.3,  # 130 examples
    "'most'": -0.33,  # 29 examples
    "'mov'": -0.94,  # 84 examples
    "'n'": 0.52,  # 67 examples
    "'nam ,'": 0.39,  # 38 examples
    "'nativ'": -0.32,  # 20 examples
    "'need NEW'": 0.34,  # 33 examples
    "'need'": 0.49,  # 245 examples
    "'never'": -0.27,  # 86 examples
    "'new TERM'": 0.45,  # 46 examples
    "'new'": -0.24,  # 151 examples
    "'next to'": 0.89,  # 52 examples
    "'next'": 0.38,  # 99 examples
    "'no TERM'": 0.4,  # 111 examples
    "'nod'": -0.19,  # 41 examples
    "'not TERM'": -0.61,  # 30 examples
    "'notic'": -0.35,  # 27 examples
    "'null'": -0.71,  # 25 examples
    "'number'": 0.39,  # 131 examples
    "'o'": -0.6,  # 30 examples
    "'object'": -0.45,  # 49 examples
    "'of a'": -0.3,  # 45 examples
    "'of our'": 0.35,  # 24 examples
    "'on .'": -0.31,  # 23 examples
    "'on a'": -0.44,  # 110 examples
    "'on every'": -0.33,  # 27 examples
    "'on'": -0.18,  # 845 examples
    "'one END'": 0.31,  # 24 examples
    "'one mor'": 0.84,  # 23 examples
    "'option END'": -0.84,  # 39 examples
    "'option to'": 0.43,  # 45 examples
    "'option'": 0.29,  # 186 examples
    "'optional'": 0.4,  # 42 examples
    "'order'": -0.53,  # 42 examples
    "'other'": -0.39,  # 86 examples
    "'out .'": 0.34,  # 29 examples
    "'out'": -0.46,  # 220 examples
    "'own'": 0.78,  # 139 examples
    "'pag'": -0.55,  # 89 examples
    "'parameter'": -0.41,  # 35 examples
    "'pars'": -0.59,  # 37 examples
    "'part'": -0.46,  # 31 examples
    "'past'": -0.3,  # 60 examples
    "'peopl'": 0.39,  # 56 examples
    "'per'": 0.74,  # 64 examples
    "'pleas'": 0.5,  # 298 examples
    "'pls'": 0.29,  # 25 examples
    "'port'": 0.28,  # 52 examples
    "'post'": 0.45,  # 42 examples
    "'prevent'": -0.23,  # 20 examples
    "'print'": 0.26,  # 105 examples
    "'profil'": -0.46,  # 42 examples
    "'prompt'": -0.36,  # 79 examples
    "'provider'": 0.44,  # 76 examples
    "'public'": -0.64,  # 25 examples
    "'put'": 0.61,  # 84 examples
    "'que'": 0.36,  # 34 examples
    "'rang'": -0.26,  # 31 examples
    "'read'": -0.36,  # 121 examples
    "'readm'": -0.72,  # 37 examples
    "'real'": -0.44,  # 33 examples
    "'record'": 0.26,  # 34 examples
    "'referenc'": -0.4,  # 21 examples
    "'refus'": -0.25,  # 53 examples
    "'reject'": -0.35,  # 47 examples
    "'releas'": -1.49,  # 87 examples
    "'repeat'": 0.3,  # 20 examples
    "'requir'": 0.37,  # 28 examples
    "'resolv'": -0.25,  # 58 examples
    "'result'": 0.34,  # 38 examples
    "'retry'": -0.7,  # 36 examples
    "'review'": 0.45,  # 25 examples
    "'rul'": 0.37,  # 40 examples
    "'run'": -0.47,  # 239 examples
    "'runtim'": 0.31,  # 24 examples
    "'sam TERM'": -0.33,  # 57 examples
    "'sam as'": 0.39,  # 22 examples
    "'sam for'": -1.08,  # 29 examples
    "'sam'": -0.59,  # 201 examples
    "'sampl'": 0.54,  # 23 examples
    "'say'": -0.77,  # 96 examples
    "'schema'": -0.35,  # 31 examples
    "'screen'": -0.29,  # 30 examples
    "'section'": -0.43,  # 29 examples
    "'see'": -0.32,  # 87 examples
    "'send'": 0.37,  # 80 examples
    "'sent'": -0.34,  # 20 examples
    "'separat'": 0.59,  # 42 examples
    "'sett'": 0.78,  # 117 examples
    "'shar'": -0.5,  # 73 examples
    "'shell'": 0.27,  # 72 examples
    "'ship'": 0.83,  # 29 examples
    "'short'": -0.32,  # 28 examples
    "'should TERM'": -0.32,  # 54 examples
    "'shouldn'": -0.34,  # 39 examples
    "'show up'": -0.3,  # 21 examples
    "'sid'": 0.46,  # 21 examples
    "'sign'": -0.35,  # 36 examples
    "'silently'": -0.53,  # 20 examples
    "'sinc'": -0.93,  # 63 examples
    "'singl'": -0.5,  # 41 examples
    "'skip'": -0.57,  # 52 examples
    "'slash'": -0.43,  # 29 examples
    "'so we'": -0.23,  # 21 examples
    "'someth'": 0.95,  # 55 examples
    "'spec'": -0.26,  # 24 examples
    "'split'": -0.28,  # 27 examples
    "'startup'": -0.31,  # 23 examples
    "'still'": -0.83,  # 87 examples
    "'stop'": -0.74,  # 70 examples
    "'str'": -0.34,  # 152 examples
    "'system'": 0.31,  # 22 examples
    "'t .'": 1.12,  # 27 examples
    "'t TERM'": 0.25,  # 64 examples
    "'t'": -0.42,  # 370 examples
    "'tak TERM'": -0.21,  # 20 examples
    "'tak a'": 0.5,  # 30 examples
    "'tak'": 0.32,  # 151 examples
    "'team'": 0.33,  # 56 examples
    "'test TERM'": -0.52,  # 32 examples
    "'test for'": -0.83,  # 40 examples
    "'test'": -1.25,  # 229 examples
    "'text'": -0.28,  # 114 examples
    "'that .'": 0.19,  # 30 examples
    "'that'": 0.61,  # 781 examples
    "'the NOUN'": -0.36,  # 47 examples
    "'the TERM'": -0.24,  # 1,449 examples
    "'the build'": -0.33,  # 22 examples
    "'the default'": -0.53,  # 34 examples
    "'the fil'": 0.17,  # 49 examples
    "'the nam'": -0.43,  # 33 examples
    "'the next'": -0.52,  # 30 examples
    "'the other'": 0.32,  # 36 examples
    "'the rest'": 0.36,  # 33 examples
    "'the sam'": -0.54,  # 133 examples
    "'the way'": 0.37,  # 29 examples
    "'the whol'": -0.57,  # 47 examples
    "'the wrong'": -0.38,  # 25 examples
    "'the'": 0.36,  # 2,787 examples
    "'their own'": 0.34,  # 27 examples
    "'them'": -0.29,  # 263 examples
    "'then'": -0.47,  # 101 examples
    "'ther a'": 0.34,  # 27 examples
    "'ther'": 1.07,  # 226 examples
    "'they'": -0.31,  # 129 examples
    "'thing'": 0.34,  # 50 examples
    "'thos'": -0.16,  # 114 examples
    "'though'": -0.53,  # 34 examples
    "'through'": -0.45,  # 161 examples
    "'to MEMBER'": 0.53,  # 85 examples
    "'to NAME'": -0.48,  # 75 examples
    "'to UNKNOWN'": 0.38,  # 34 examples
    "'to be'": -0.31,  # 52 examples
    "'to the'": -0.68,  # 275 examples
    "'too .'": -0.27,  # 51 examples
    "'trail TERM'": -0.27,  # 21 examples
    "'trail'": -0.76,  # 36 examples
    "'treat'": -0.69,  # 39 examples
    "'tru'": 0.57,  # 36 examples
    "'try'": -0.3,  # 41 examples
    "'twic'": -0.32,  # 36 examples
    "'two TERM'": -0.49,  # 55 examples
    "'two'": -0.47,  # 138 examples
    "'un'": 0.6,  # 36 examples
    "'und'": 0.54,  # 22 examples
    "'under'": -0.61,  # 92 examples
    "'unknown'": -0.29,  # 25 examples
    "'until'": -0.33,  # 40 examples
    "'up'": -0.75,  # 228 examples
    "'updat'": -0.31,  # 126 examples
    "'upgrad'": -0.22,  # 26 examples
    "'used'": 0.35,  # 40 examples
    "'via'": 0.27,  # 29 examples
    "'want'": 1.24,  # 167 examples
    "'warn'": -0.48,  # 69 examples
    "'was'": -0.32,  # 76 examples
    "'way'": 0.7,  # 89 examples
    "'we UNKNOWN'": 0.28,  # 26 examples
    "'we hav'": 0.43,  # 60 examples
    "'we need'": -2.41,  # 65 examples
    "'week'": -0.31,  # 32 examples
    "'well .'": -0.29,  # 61 examples
    "'wer'": -0.18,  # 27 examples
    "'what'": -0.73,  # 130 examples
    "'when i'": 0.56,  # 56 examples
    "'when'": -0.46,  # 453 examples
    "'wher the'": -0.47,  # 33 examples
    "'whether'": 0.33,  # 29 examples
    "'which'": -0.34,  # 196 examples
    "'whil the'": -0.3,  # 20 examples
    "'whil'": -0.91,  # 82 examples
    "'whitespac'": -0.34,  # 20 examples
    "'whos'": -0.24,  # 31 examples
    "'why'": -0.31,  # 38 examples
    "'window'": -0.43,  # 141 examples
    "'wir'": 0.55,  # 21 examples
    "'with NAME'": -0.25,  # 81 examples
    "'with NEW'": -0.39,  # 53 examples
    "'with TERM'": -0.35,  # 181 examples
    "'with a'": -0.41,  # 190 examples
    "'with'": -0.38,  # 1,012 examples
    "'work'": -0.32,  # 132 examples
    "'workflow'": -0.5,  # 24 examples
    "'workspac'": -0.27,  # 42 examples
    "'would'": 1.37,  # 152 examples
    "'writ a'": -0.3,  # 24 examples
    "'writ'": 0.7,  # 131 examples
    "'written'": -0.3,  # 24 examples
    "'wrong'": -0.46,  # 53 examples
    "'x'": -0.38,  # 39 examples
    "'you TERM'": 0.36,  # 21 examples
    "'you mak'": -1.47,  # 64 examples
    "'you'": -0.67,  # 139 examples
    "a described one": -0.15,  # 5,870 examples
    "a file": -0.08,  # 40 examples
    "a model": 0.41,  # 389 examples
    "a name that the tree lacks": 0.22,  # 2,377 examples
    "a new name": 1.01,  # 6,520 examples
    "a plan": -2.4,  # 136 examples
    "a subject": 0.02,  # 2,322 examples
    "a subject line": -0.56,  # 784 examples
    "always": -0.45,  # 6,520 examples
    "mood: adds": 0.51,  # 1,760 examples
    "mood: alters": -1.69,  # 175 examples
    "mood: copies": 0.52,  # 533 examples
    "mood: is_upkeep": -0.84,  # 111 examples
    "mood: names_an_option": 0.95,  # 601 examples
    "mood: repairs": -0.94,  # 1,196 examples
    "mood: sets_a_value": -0.3,  # 8 examples
    "mood: wishes": 1.29,  # 895 examples
    "one file far ahead": -0.33,  # 6,470 examples
    "several members": 0.15,  # 220 examples
    "words in one file": -0.03,  # 6,479 examples
    "words that the tree lacks": 0.34,  # 3,571 examples
}

# The same, for a member with a file.
ASKS_FOR_A_FILE = {
    "'( CODE'": 0.53,  # 22 examples
    "'( TERM'": 0.47,  # 87 examples
    "'( UNKNOWN'": 0.68,  # 32 examples
    "') TERM'": -0.27,  # 39 examples
    "') and'": -0.27,  # 23 examples
    "', CODE'": 0.76,  # 37 examples
    "', MEMBER'": 0.45,  # 63 examples
    "', NAME'": 0.63,  # 97 examples
    "', NEW'": 0.39,  # 33 examples
    "', SCRIPT'": -0.44,  # 38 examples
    "', TERM'": 0.8,  # 494 examples
    "', UNKNOWN'": -0.34,  # 154 examples
    "', and'": -1.06,  # 340 examples
    "', as'": 0.38,  # 34 examples
    "', but'": -0.4,  # 104 examples
    "', for'": 0.38,  # 37 examples
    "', i'": -0.55,  # 61 examples
    "', it'": 0.36,  # 32 examples
    "', no'": 0.38,  # 36 examples
    "', whil'": -0.26,  # 26 examples
    "', with'": 0.95,  # 98 examples
    "'. CODE'": -0.4,  # 23 examples
    "'. MEMBER'": -0.25,  # 62 examples
    "'. NEW'": 0.48,  # 55 examples
    "'. NEW_IDENTIFIER'": 0.84,  # 23 examples
    "'. TERM'": 1.08,  # 324 examples
    "'. UNKNOWN'": 0.37,  # 100 examples
    "'. a'": 0.73,  # 69 examples
    "'. add'": -0.75,  # 63 examples
    "'. after'": -0.29,  # 28 examples
    "'. can'": -0.32,  # 145 examples
    "'. could'": 0.85,  # 75 examples
    "'. giv'": 0.39,  # 42 examples
    "'. in'": -0.33,  # 25 examples
    "'. it'": -0.6,  # 220 examples
    "'. mak'": 0.88,  # 24 examples
    "'. one'": 0.31,  # 27 examples
    "'. pleas'": -1.59,  # 141 examples
    "'. the'": -0.99,  # 242 examples
    "'. when'": -0.29,  # 34 examples
    "': TERM'": 0.81,  # 378 examples
    "': add'": -0.49,  # 180 examples
    "'? TERM'": 0.47,  # 36 examples
    "'CODE ('": 0.91,  # 42 examples
    "'CODE :'": 0.33,  # 21 examples
    "'CODE NEW'": -0.68,  # 46 examples
    "'CODE NEW_IDENTIFIER'": -0.54,  # 23 examples
    "'CODE and'": 0.33,  # 59 examples
    "'CODE with'": -0.28,  # 23 examples
    "'MEMBER ('": -0.27,  # 67 examples
    "'MEMBER .'": 0.89,  # 145 examples
    "'MEMBER NOUN'": -0.7,  # 96 examples
    "'MEMBER UNKNOWN'": -0.31,  # 39 examples
    "'MEMBER and'": 1.19,  # 108 examples
    "'MEMBER but'": 0.42,  # 20 examples
    "'MEMBER in'": 0.51,  # 21 examples
    "'MEMBER is'": 0.29,  # 40 examples
    "'MEMBER one'": 0.54,  # 20 examples
    "'MEMBER to'": -0.28,  # 28 examples
    "'MEMBER'": 0.52,  # 2,172 examples
    "'NAME NEW'": 1.04,  # 70 examples
    "'NAME UNKNOWN'": -0.48,  # 123 examples
    "'NAME for'": -0.35,  # 33 examples
    "'NAME to'": 0.36,  # 35 examples
    "'NAME'": 0.34,  # 1,842 examples
    "'NEW .'": 0.93,  # 138 examples
    "'NEW :'": 0.33,  # 372 examples
    "'NEW ?'": 0.4,  # 30 examples
    "'NEW MEMBER'": 0.87,  # 59 examples
    "'NEW NOUN'": 1.02,  # 119 examples
    "'NEW and'": -0.4,  # 85 examples
    "'NEW for'": -0.39,  # 49 examples
    "'NEW support'": 0.47,  # 39 examples
    "'NEW that'": -0.37,  # 26 examples
    "'NEW to'": -0.52,  # 95 examples
    "'NEW with'": -0.41,  # 43 examples
    "'NEW'": 0.29,  # 3,293 examples
    "'NEW_IDENTIFIER ('": -0.65,  # 44 examples
    "'NEW_IDENTIFIER .'": 0.29,  # 21 examples
    "'NEW_IDENTIFIER :'": 0.2,  # 47 examples
    "'NEW_IDENTIFIER'": -0.5,  # 498 examples
    "'NOUN ,'": 0.64,  # 40 examples
    "'NOUN .'": 0.55,  # 53 examples
    "'NOUN END'": -0.29,  # 111 examples
    "'NOUN TERM'": -0.6,  # 81 examples
    "'NOUN for'": 0.79,  # 42 examples
    "'NOUN that'": 0.76,  # 30 examples
    "'NOUN'": 0.59,  # 712 examples
    "'SCRIPT NEW'": 0.55,  # 60 examples
    "'SCRIPT UNKNOWN'": -0.28,  # 129 examples
    "'START CODE'": -0.66,  # 71 examples
    "'START IDENTIFIER'": -0.75,  # 94 examples
    "'START MEMBER'": -0.48,  # 571 examples
    "'START NOUN'": -0.45,  # 48 examples
    "'START UNKNOWN'": 0.44,  # 201 examples
    "'START a'": -0.68,  # 140 examples
    "'START add'": 0.89,  # 683 examples
    "'START an'": -0.45,  # 24 examples
    "'START can'": 0.37,  # 34 examples
    "'START fix'": -0.55,  # 220 examples
    "'START i'": -0.34,  # 371 examples
    "'START implement'": 1.03,  # 61 examples
    "'START in'": -0.39,  # 22 examples
    "'START let'": -0.24,  # 32 examples
    "'START my'": 0.36,  # 68 examples
    "'START need'": 0.46,  # 26 examples
    "'START new'": 0.9,  # 32 examples
    "'START one'": -0.53,  # 27 examples
    "'START our'": -0.27,  # 200 examples
    "'START pleas'": 1.12,  # 93 examples
    "'START sam'": 0.66,  # 26 examples
    "'START support'": -0.49,  # 57 examples
    "'START we'": -0.84,  # 290 examples
    "'START with'": -0.44,  # 29 examples
    "'TERM ('": -0.29,  # 147 examples
    "'TERM )'": 0.56,  # 93 examples
    "'TERM ,'": 1.02,  # 960 examples
    "'TERM .'": 0.28,  # 1,359 examples
    "'TERM ?'": 0.45,  # 134 examples
    "'TERM CODE'": -0.23,  # 90 examples
    "'TERM IDENTIFIER'": -0.47,  # 60 examples
    "'TERM MEMBER'": -0.56,  # 217 examples
    "'TERM NOUN'": 0.33,  # 117 examples
    "'TERM SCRIPT'": 0.36,  # 87 examples
    "'TERM a'": -0.37,  # 167 examples
    "'TERM and'": 0.34,  # 655 examples
    "'TERM are'": 0.31,  # 93 examples
    "'TERM as'": -0.28,  # 151 examples
    "'TERM behind'": -0.27,  # 22 examples
    "'TERM between'": -0.31,  # 37 examples
    "'TERM but'": 0.45,  # 21 examples
    "'TERM by'": -0.37,  # 58 examples
    "'TERM colour'": -0.63,  # 22 examples
    "'TERM com'": -0.26,  # 30 examples
    "'TERM error'": -0.28,  # 37 examples
    "'TERM every'": 0.29,  # 20 examples
    "'TERM for'": -0.46,  # 412 examples
    "'TERM from'": -0.39,  # 180 examples
    "'TERM has'": 0.39,  # 101 examples
    "'TERM i'": 0.35,  # 68 examples
    "'TERM instead'": 0.27,  # 24 examples
    "'TERM into'": -0.3,  # 50 examples
    "'TERM lik'": -0.33,  # 26 examples
    "'TERM on'": 0.22,  # 248 examples
    "'TERM one'": 0.28,  # 60 examples
    "'TERM t'": 0.32,  # 79 examples
    "'TERM tak'": -0.42,  # 25 examples
    "'TERM test'": 0.41,  # 39 examples
    "'TERM the'": -0.34,  # 411 examples
    "'TERM them'": 0.57,  # 48 examples
    "'TERM ther'": 0.17,  # 24 examples
    "'TERM too'": -0.36,  # 33 examples
    "'TERM under'": 0.39,  # 33 examples
    "'TERM wher'": 0.37,  # 21 examples
    "'TERM'": -0.3,  # 5,718 examples
    "'UNKNOWN )'": 0.56,  # 37 examples
    "'UNKNOWN ,'": 0.32,  # 149 examples
    "'UNKNOWN ?'": -0.4,  # 38 examples
    "'UNKNOWN MEMBER'": -0.5,  # 27 examples
    "'UNKNOWN TERM'": 0.31,  # 449 examples
    "'UNKNOWN in'": 0.21,  # 54 examples
    "'UNKNOWN it'": -0.39,  # 39 examples
    "'UNKNOWN of'": 0.43,  # 34 examples
    "'UNKNOWN the'": -0.31,  # 86 examples
    "'UNKNOWN'": 0.37,  # 1,815 examples
    "'UNKNOWN_IDENTIFIER .'": -0.4,  # 65 examples
    "'UNKNOWN_IDENTIFIER UNKNOWN'": 0.29,  # 29 examples
    "'a CODE'": -0.34,  # 24 examples
    "'a IDENTIFIER'": 0.37,  # 32 examples
    "'a NEW'": -0.2,  # 408 examples
    "'a NOUN'": 0.77,  # 47 examples
    "'a new'": -0.41,  # 59 examples
    "'a separat'": 0.83,  # 26 examples
    "'a singl'": -0.38,  # 26 examples
    "'a small'": 0.37,  # 23 examples
    "'about'": -0.39,  # 128 examples
    "'accept'": -0.56,  # 63 examples
    "'add NEW_IDENTIFIER'": 0.76,  # 62 examples
    "'add a'": 0.43,  # 299 examples
    "'add an'": 0.74,  # 56 examples
    "'add test'": -0.26,  # 27 examples
    "'against'": 0.27,  # 36 examples
    "'all TERM'": -0.29,  # 27 examples
    "'allow'": -0.42,  # 72 examples
    "'also'": -0.65,  # 48 examples
    "'although'": -0.32,  # 35 examples
    "'an empty'": -0.5,  # 39 examples
    "'and CODE'": 0.37,  # 53 examples
    "'and MEMBER'": 0.29,  # 88 examples
    "'and TERM'": 0.57,  # 434 examples
    "'and UNKNOWN'": -0.28,  # 91 examples
    "'and UNKNOWN_IDENTIFIER'": -0.41,  # 46 examples
    "'and the'": -0.33,  # 201 examples
    "'and then'": -0.28,  # 39 examples
    "'and we'": 0.32,  # 35 examples
    "'and'": 0.5,  # 1,847 examples
    "'anyth'": 0.26,  # 48 examples
    "'api'": 0.8,  # 54 examples
    "'app'": 0.6,  # 77 examples
    "'aren'": -0.42,  # 20 examples
    "'arg'": 0.25,  # 21 examples
    "'argument'": -0.5,  # 50 examples
    "'around'": -0.37,  # 38 examples
    "'array'": -0.29,  # 24 examples
    "'arriv'": -0.44,  # 22 examples
    "'as an'": 0.31,  # 26 examples
    "'as the'": 0.51,  # 78 examples
    "'as well'": -0.55,  # 84 examples
    "'ask for'": -0.3,  # 23 examples
    "'at TERM'": 0.27,  # 34 examples
    "'auth'": 0.54,  # 31 examples
    "'away'": -0.38,  # 21 examples
    "'back'": -0.48,  # 69 examples
    "'backend'": 0.34,  # 26 examples
    "'bash'": -0.36,  # 25 examples
    "'be TERM'": -0.3,  # 37 examples
    "'be UNKNOWN'": -0.39,  # 23 examples
    "'becaus the'": -0.33,  # 25 examples
    "'been'": 0.5,  # 32 examples
    "'befor'": -0.51,  # 119 examples
    "'behind'": -0.31,  # 47 examples
    "'between'": -0.71,  # 81 examples
    "'body'": 0.36,  # 68 examples
    "'break'": -0.36,  # 43 examples
    "'build TERM'": -0.29,  # 22 examples
    "'build'": -0.28,  # 147 examples
    "'built'": 0.34,  # 20 examples
    "'bump'": -0.56,  # 33 examples
    "'bundl'": 0.32,  # 29 examples
    "'but'": 0.35,  # 214 examples
    "'button'": -0.25,  # 21 examples
    "'by hand'": 0.49,  # 28 examples
    "'byt'": -0.37,  # 39 examples
    "'c'": -0.55,  # 44 examples
    "'call TERM'": 0.33,  # 21 examples
    "'can we'": 0.46,  # 22 examples
    "'can you'": -0.53,  # 94 examples
    "'can'": 0.27,  # 445 examples
    "'carry'": -0.65,  # 31 examples
    "'chang .'": -0.31,  # 27 examples
    "'chang'": -0.47,  # 120 examples
    "'channel'": 0.39,  # 21 examples
    "'check'": 0.36,  # 193 examples
    "'choos'": -0.22,  # 26 examples
    "'ci'": -0.9,  # 57 examples
    "'clean'": -0.35,  # 33 examples
    "'client'": 0.35,  # 78 examples
    "'clon'": -0.35,  # 20 examples
    "'colour TERM'": 0.3,  # 21 examples
    "'colour'": 0.47,  # 100 examples
    "'column'": -0.4,  # 41 examples
    "'com from'": 0.5,  # 25 examples
    "'com out'": -0.33,  # 29 examples
    "'commit'": -0.75,  # 60 examples
    "'compil'": -0.4,  # 22 examples
    "'config'": -0.36,  # 179 examples
    "'container'": 0.4,  # 32 examples
    "'content'": -0.28,  # 31 examples
    "'cor'": -0.32,  # 32 examples
    "'could the'": -0.38,  # 27 examples
    "'count as'": -0.32,  # 20 examples
    "'cover'": 0.62,  # 32 examples
    "'css'": -0.31,  # 42 examples
    "'cut'": -0.48,  # 37 examples
    "'d'": 0.5,  # 202 examples
    "'day'": 0.38,  # 51 examples
    "'delet'": -0.3,  # 25 examples
    "'dep'": -0.23,  # 24 examples
    "'dependency'": -0.26,  # 56 examples
    "'dev'": -0.47,  # 99 examples
    "'do'": 0.25,  # 100 examples
    "'doc'": -0.46,  # 72 examples
    "'docker'": -0.25,  # 26 examples
    "'doe'": 0.28,  # 82 examples
    "'doesn t'": -0.32,  # 57 examples
    "'doesn'": -0.32,  # 57 examples
    "'don t'": 0.33,  # 79 examples
    "'don'": 0.46,  # 96 examples
    "'duplicat'": -0.3,  # 29 examples
    "'e'": -0.29,  # 21 examples
    "'each'": -0.51,  # 166 examples
    "'editor'": 0.44,  # 37 examples
    "'el'": -0.36,  # 23 examples
    "'empty'": -0.43,  # 98 examples
    "'enabl'": 0.4,  # 32 examples
    "'end up'": -0.4,  # 27 examples
    "'entry'": -0.37,  # 57 examples
    "'error'": -0.38,  # 166 examples
    "'every'": -0.32,  # 188 examples
    "'exampl'": 0.24,  # 61 examples
    "'exist'": 0.34,  # 56 examples
    "'exit'": -0.37,  # 46 examples
    "'fallback'": -0.32,  # 53 examples
    "'fil .'": 0.27,  # 43 examples
    "'fil is'": -0.57,  # 21 examples
    "'fill'": 0.31,  # 26 examples
    "'filter'": -0.44,  # 30 examples
    "'fin'": -0.66,  # 57 examples
    "'first'": -0.49,  # 107 examples
    "'fix'": -0.27,  # 358 examples
    "'flag'": -0.44,  # 78 examples
    "'folder'": -0.38,  # 82 examples
    "'follow'": 0.27,  # 38 examples
    "'for MEMBER'": -0.29,  # 61 examples
    "'for NEW'": 0.45,  # 202 examples
    "'for UNKNOWN'": 0.32,  # 20 examples
    "'for it'": 1.16,  # 30 examples
    "'for our'": 0.47,  # 25 examples
    "'for that'": 0.26,  # 35 examples
    "'for'": 0.33,  # 1,309 examples
    "'from NEW'": -0.36,  # 56 examples
    "'from the'": 0.2,  # 114 examples
    "'front'": 0.37,  # 33 examples
    "'generat'": -0.39,  # 55 examples
    "'get TERM'": 0.62,  # 29 examples
    "'git'": 0.48,  # 73 examples
    "'giv'": -0.8,  # 197 examples
    "'global'": -0.44,  # 24 examples
    "'goe'": -0.39,  # 48 examples
    "'got'": 0.69,  # 42 examples
    "'half'": 0.34,  # 50 examples
    "'handler'": 1.08,  # 40 examples
    "'has no'": 0.45,  # 27 examples
    "'has'": -0.36,  # 282 examples
    "'hash'": 0.29,  # 45 examples
    "'hav'": 0.32,  # 255 examples
    "'her'": 0.83,  # 41 examples
    "'hit'": -0.28,  # 22 examples
    "'hom'": 0.38,  # 22 examples
    "'hook'": -0.23,  # 35 examples
    "'host'": 0.34,  # 58 examples
    "'how'": 0.37,  # 85 examples
    "'html'": 0.35,  # 33 examples
    "'i can'": 0.26,  # 85 examples
    "'i hav'": -0.24,  # 37 examples
    "'id'": 0.43,  # 59 examples
    "'ignor'": -0.59,  # 59 examples
    "'imag'": -0.28,  # 46 examples
    "'implement NEW'": 0.6,  # 23 examples
    "'implement'": 1.26,  # 64 examples
    "'import'": -0.22,  # 76 examples
    "'improv'": -0.27,  # 57 examples
    "'in CODE'": -0.65,  # 63 examples
    "'in MEMBER'": -0.51,  # 88 examples
    "'in NAME'": -0.22,  # 134 examples
    "'in NEW'": 0.37,  # 73 examples
    "'in front'": 0.29,  # 24 examples
    "'in it'": -0.42,  # 32 examples
    "'includ'": -0.28,  # 60 examples
    "'inlin'": -0.36,  # 27 examples
    "'insid a'": -0.27,  # 26 examples
    "'instanc'": -0.33,  # 24 examples
    "'instead'": -0.34,  # 79 examples
    "'into'": -0.26,  # 174 examples
    "'invalid'": -0.5,  # 35 examples
    "'is a'": -0.35,  # 52 examples
    "'is ther'": 0.22,  # 22 examples
    "'is'": 0.24,  # 746 examples
    "'it END'": 0.36,  # 34 examples
    "'it should'": -0.63,  # 141 examples
    "'it to'": -0.39,  # 25 examples
    "'it'": 0.29,  # 1,062 examples
    "'its TERM'": -0.45,  # 60 examples
    "'its own'": 0.48,  # 74 examples
    "'its'": 0.61,  # 213 examples
    "'itself'": 0.43,  # 26 examples
    "'job'": -0.39,  # 54 examples
    "'key'": 0.36,  # 136 examples
    "'la'": -0.42,  # 23 examples
    "'land'": 0.31,  # 22 examples
    "'languag'": 0.56,  # 87 examples
    "'last TERM'": 0.24,  # 37 examples
    "'leav'": -0.29,  # 77 examples
    "'length'": -0.34,  # 26 examples
    "'let me'": -0.66,  # 81 examples
    "'let'": -0.53,  # 150 examples
    "'letter'": -0.25,  # 37 examples
    "'lik NEW'": -0.24,  # 20 examples
    "'lik TERM'": 0.34,  # 39 examples
    "'lik a'": 0.33,  # 35 examples
    "'lik the'": 0.7,  # 47 examples
    "'lik to'": 0.39,  # 33 examples
    "'limit'": -0.42,  # 32 examples
    "'lin'": -0.41,  # 264 examples
    "'linux'": -0.65,  # 74 examples
    "'literal'": 0.5,  # 25 examples
    "'load'": -0.22,  # 95 examples
    "'local'": 0.57,  # 72 examples
    "'log'": 0.55,  # 105 examples
    "'long'": -0.65,  # 76 examples
    "'los'": -0.41,  # 41 examples
    "'lot'": -0.34,  # 21 examples
    "'mail'": 0.37,  # 25 examples
    "'mak it'": -0.3,  # 71 examples
    "'markdown'": -0.47,  # 20 examples
    "'memory'": -0.32,  # 22 examples
    "'merg'": -0.53,  # 37 examples
    "'min'": -0.43,  # 21 examples
    "'miss'": 0.25,  # 84 examples
    "'mor TERM'": -0.31,  # 21 examples
    "'mor'": -0.28,  # 75 examples
    "'most'": -0.47,  # 29 examples
    "'mov'": -0.29,  # 84 examples
    "'my TERM'": -0.27,  # 197 examples
    "'my UNKNOWN'": 0.38,  # 44 examples
    "'n'": -0.55,  # 67 examples
    "'nam ,'": 0.67,  # 38 examples
    "'nam .'": 0.16,  # 29 examples
    "'nam TERM'": 0.22,  # 27 examples
    "'network'": -0.37,  # 37 examples
    "'new TERM'": 0.4,  # 46 examples
    "'new'": 0.34,  # 151 examples
    "'next'": 0.52,  # 99 examples
    "'no TERM'": 0.72,  # 111 examples
    "'nobody'": -0.28,  # 21 examples
    "'non'": 0.57,  # 33 examples
    "'noth for'": 0.53,  # 24 examples
    "'noth'": 0.21,  # 135 examples
    "'now'": 0.4,  # 85 examples
    "'of its'": 0.61,  # 21 examples
    "'of them'": -0.26,  # 40 examples
    "'on .'": -0.6,  # 23 examples
    "'on MEMBER'": -0.37,  # 28 examples
    "'on a'": -0.44,  # 110 examples
    "'on every'": -0.4,  # 27 examples
    "'one ,'": 0.29,  # 28 examples
    "'one .'": 0.36,  # 64 examples
    "'one TERM'": -0.21,  # 92 examples
    "'one mor'": -0.3,  # 23 examples
    "'one of'": -0.26,  # 38 examples
    "'one'": 0.44,  # 565 examples
    "'option'": -0.92,  # 186 examples
    "'optional'": 0.43,  # 42 examples
    "'our NAME'": -0.44,  # 128 examples
    "'our TERM'": -0.19,  # 177 examples
    "'out .'": 0.31,  # 29 examples
    "'out'": -0.39,  # 220 examples
    "'over'": 0.29,  # 124 examples
    "'own'": 0.85,  # 139 examples
    "'pars'": -0.3,  # 37 examples
    "'pass'": -0.27,  # 109 examples
    "'path'": -0.4,  # 148 examples
    "'pattern'": -0.24,  # 38 examples
    "'peopl'": 0.51,  # 56 examples
    "'per'": 1.05,  # 64 examples
    "'placeholder'": -0.56,  # 33 examples
    "'platform'": 0.44,  # 24 examples
    "'pleas add'": 0.46,  # 156 examples
    "'pleas'": -0.33,  # 298 examples
    "'pls'": 0.8,  # 25 examples
    "'plugin'": -0.26,  # 63 examples
    "'point'": 0.23,  # 42 examples
    "'port'": 0.46,  # 52 examples
    "'post'": 0.58,  # 42 examples
    "'powershell'": 0.29,  # 25 examples
    "'project'": 0.66,  # 72 examples
    "'provider'": 0.54,  # 76 examples
    "'public'": -0.44,  # 25 examples
    "'put a'": -0.34,  # 20 examples
    "'query'": 0.28,  # 62 examples
    "'r'": 0.35,  # 37 examples
    "'rang'": -0.32,  # 31 examples
    "'readm'": -0.43,  # 37 examples
    "'record'": 0.27,  # 34 examples
    "'refus'": -0.67,  # 53 examples
    "'regex'": -0.28,  # 53 examples
    "'releas'": -0.33,  # 87 examples
    "'repo'": 0.29,  # 37 examples
    "'request'": 0.51,  # 96 examples
    "'resolv'": -0.31,  # 58 examples
    "'respons'": 0.25,  # 53 examples
    "'retry'": -0.62,  # 36 examples
    "'review'": 0.46,  # 25 examples
    "'rul'": 0.85,  # 40 examples
    "'run'": -0.49,  # 239 examples
    "'runn'": 0.37,  # 68 examples
    "'sam TERM'": -0.3,  # 57 examples
    "'sam as'": 0.49,  # 22 examples
    "'sam for'": -0.84,  # 29 examples
    "'say'": -0.31,  # 96 examples
    "'schema'": 0.53,  # 31 examples
    "'second'": -0.79,  # 97 examples
    "'separat'": 1.07,  # 42 examples
    "'set'": -0.69,  # 128 examples
    "'sett'": -0.31,  # 117 examples
    "'shar'": -0.34,  # 73 examples
    "'ship'": 0.97,  # 29 examples
    "'short'": -0.34,  # 28 examples
    "'should TERM'": -0.38,  # 54 examples
    "'should be'": 0.37,  # 105 examples
    "'should'": -0.47,  # 403 examples
    "'show TERM'": 0.3,  # 22 examples
    "'show up'": -0.43,  # 21 examples
    "'show'": -0.44,  # 224 examples
    "'sinc'": -0.55,  # 63 examples
    "'singl'": -0.3,  # 41 examples
    "'sit'": 0.35,  # 60 examples
    "'siz'": -0.68,  # 49 examples
    "'skip'": -0.48,  # 52 examples
    "'small'": 0.54,  # 34 examples
    "'so TERM'": -0.34,  # 28 examples
    "'so the'": -0.6,  # 45 examples
    "'someth'": 0.89,  # 55 examples
    "'sourc'": 0.8,  # 67 examples
    "'start'": -0.3,  # 120 examples
    "'startup'": -0.34,  # 23 examples
    "'stay'": -0.24,  # 54 examples
    "'step'": 0.33,  # 29 examples
    "'stop'": -0.66,  # 70 examples
    "'stream'": 0.31,  # 35 examples
    "'switch'": -0.73,  # 74 examples
    "'t .'": 0.58,  # 27 examples
    "'t'": -0.41,  # 370 examples
    "'tag'": 0.49,  # 95 examples
    "'tak a'": -0.48,  # 30 examples
    "'tak'": -0.51,  # 151 examples
    "'target'": 0.31,  # 39 examples
    "'team'": 0.53,  # 56 examples
    "'templat'": -0.68,  # 77 examples
    "'test TERM'": -0.29,  # 32 examples
    "'test for'": -0.47,  # 40 examples
    "'test'": -1.07,  # 229 examples
    "'text'": -0.31,  # 114 examples
    "'than'": -0.27,  # 53 examples
    "'that .'": 0.28,  # 30 examples
    "'that'": 0.4,  # 781 examples
    "'the MEMBER'": -0.64,  # 322 examples
    "'the NAME'": -0.5,  # 278 examples
    "'the NEW'": 0.28,  # 39 examples
    "'the NOUN'": -0.63,  # 47 examples
    "'the TERM'": -0.6,  # 1,449 examples
    "'the UNKNOWN_IDENTIFIER'": -0.35,  # 29 examples
    "'the other'": 0.31,  # 36 examples
    "'the sam'": -0.49,  # 133 examples
    "'the way'": 0.59,  # 29 examples
    "'the whol'": -0.3,  # 47 examples
    "'then'": -0.22,  # 101 examples
    "'ther a'": 0.53,  # 27 examples
    "'ther'": 1.14,  # 226 examples
    "'thing'": 0.39,  # 50 examples
    "'this'": 0.28,  # 64 examples
    "'thos'": -0.34,  # 114 examples
    "'though'": -0.24,  # 34 examples
    "'through the'": -0.28,  # 25 examples
    "'tim TERM'": -0.34,  # 20 examples
    "'timeout'": -0.32,  # 30 examples
    "'to CODE'": 0.28,  # 36 examples
    "'to MEMBER'": -1.03,  # 85 examples
    "'to NAME'": -0.62,  # 75 examples
    "'to UNKNOWN'": 0.31,  # 34 examples
    "'to a'": 0.62,  # 68 examples
    "'to the'": -0.84,  # 275 examples
    "'to'": -0.43,  # 1,474 examples
    "'token'": 0.74,  # 89 examples
    "'too .'": -0.32,  # 51 examples
    "'too'": -0.24,  # 143 examples
    "'trail'": -0.33,  # 36 examples
    "'treat'": -0.68,  # 39 examples
    "'try'": -0.23,  # 41 examples
    "'turn'": -0.35,  # 77 examples
    "'two TERM'": -0.58,  # 55 examples
    "'two'": -0.46,  # 138 examples
    "'typ TERM'": 0.56,  # 24 examples
    "'un'": 0.45,  # 36 examples
    "'und'": 0.58,  # 22 examples
    "'under'": -0.26,  # 92 examples
    "'updat'": -0.33,  # 126 examples
    "'us'": 0.29,  # 64 examples
    "'validat'": 0.39,  # 20 examples
    "'variabl'": -0.4,  # 58 examples
    "'ve'": 0.27,  # 31 examples
    "'via'": 0.8,  # 29 examples
    "'want a'": 0.7,  # 28 examples
    "'want'": 0.53,  # 167 examples
    "'warn'": -0.47,  # 69 examples
    "'way'": 0.49,  # 89 examples
    "'we UNKNOWN'": 0.36,  # 26 examples
    "'we need'": -0.63,  # 65 examples
    "'week'": -0.37,  # 32 examples
    "'well .'": -0.81,  # 61 examples
    "'well'": -0.69,  # 91 examples
    "'when it'": -0.48,  # 29 examples
    "'when'": -0.28,  # 453 examples
    "'wher the'": -0.54,  # 33 examples
    "'which'": -0.33,  # 196 examples
    "'whil'": -0.57,  # 82 examples
    "'wir'": 0.62,  # 21 examples
    "'with NAME'": -0.55,  # 81 examples
    "'with TERM'": -0.24,  # 181 examples
    "'with a'": 0.38,  # 190 examples
    "'with the'": 0.55,  # 125 examples
    "'word'": -0.39,  # 45 examples
    "'worker'": 0.39,  # 22 examples
    "'would be'": -0.36,  # 44 examples
    "'would'": 0.88,  # 152 examples
    "'wrapper'": 0.34,  # 20 examples
    "'writ'": 0.47,  # 131 examples
    "'yet'": -0.31,  # 28 examples
    "'you TERM'": 0.51,  # 21 examples
    "'you mak'": -1.23,  # 64 examples
    "'you'": 0.28,  # 139 examples
    "a described one": 0.07,  # 5,870 examples
    "a file": 0.17,  # 40 examples
    "a model": -0.03,  # 389 examples
    "a name that the tree lacks": 0.27,  # 2,377 examples
    "a new name": 0.81,  # 6,520 examples
    "a plan": -1.77,  # 136 examples
    "a subject": -1.04,  # 2,322 examples
    "a subject line": -0.63,  # 784 examples
    "always": -1.03,  # 6,520 examples
    "mood: adds": 0.24,  # 1,760 examples
    "mood: alters": -1.11,  # 175 examples
    "mood: copies": 0.29,  # 533 examples
    "mood: is_upkeep": -0.42,  # 111 examples
    "mood: names_an_option": -0.77,  # 601 examples
    "mood: repairs": -0.71,  # 1,196 examples
    "mood: sets_a_value": -0.14,  # 8 examples
    "mood: wishes": 0.17,  # 895 examples
    "one file far ahead": -0.08,  # 6,470 examples
    "several members": 0.28,  # 220 examples
    "words in one file": -1.09,  # 6,479 examples
    "words that the tree lacks": 0.43,  # 3,571 examples
}

# The same, for more in a member.
ASKS_FOR_AN_EXTENSION = {
    "'( NAME'": -0.31,  # 86 examples
    "'( UNKNOWN'": -0.29,  # 32 examples
    "') TERM'": 0.41,  # 39 examples
    "') and'": 0.29,  # 23 examples
    "', CODE'": 0.33,  # 37 examples
    "', MEMBER'": -0.58,  # 63 examples
    "', SCRIPT'": 0.49,  # 38 examples
    "', as'": 0.52,  # 34 examples
    "', but'": 0.59,  # 104 examples
    "', it'": -0.35,  # 32 examples
    "', lik'": 0.39,  # 40 examples
    "', wher'": 0.36,  # 28 examples
    "', which'": -0.39,  # 98 examples
    "', whil'": -0.36,  # 26 examples
    "'. NEW'": -0.28,  # 55 examples
    "'. NEW_IDENTIFIER'": -0.27,  # 23 examples
    "'. TERM'": -0.48,  # 324 examples
    "'. add'": 0.71,  # 63 examples
    "'. can'": 0.45,  # 145 examples
    "'. let'": 0.81,  # 57 examples
    "'. one'": -0.39,  # 27 examples
    "'. pleas'": 0.6,  # 141 examples
    "'. the'": 0.83,  # 242 examples
    "'. when'": 0.51,  # 34 examples
    "': NEW'": -0.31,  # 122 examples
    "': TERM'": -0.58,  # 378 examples
    "': add'": -0.45,  # 180 examples
    "'CODE ('": -0.34,  # 42 examples
    "'CODE ,'": -0.54,  # 76 examples
    "'IDENTIFIER ,'": 0.39,  # 52 examples
    "'IDENTIFIER .'": -0.32,  # 64 examples
    "'IDENTIFIER is'": -0.43,  # 21 examples
    "'MEMBER ('": 0.32,  # 67 examples
    "'MEMBER NOUN'": 0.4,  # 96 examples
    "'MEMBER and'": -1.14,  # 108 examples
    "'MEMBER has'": 0.36,  # 32 examples
    "'NAME )'": -0.39,  # 87 examples
    "'NAME MEMBER'": 0.73,  # 92 examples
    "'NAME NEW'": -0.35,  # 70 examples
    "'NAME SCRIPT'": -0.57,  # 36 examples
    "'NAME UNKNOWN'": 0.26,  # 123 examples
    "'NAME in'": -0.24,  # 39 examples
    "'NAME on'": -0.31,  # 32 examples
    "'NAME with'": -0.23,  # 39 examples
    "'NEW ('": 0.3,  # 100 examples
    "'NEW ,'": 0.24,  # 253 examples
    "'NEW .'": 0.25,  # 138 examples
    "'NEW ?'": -0.24,  # 30 examples
    "'NEW MEMBER'": -0.27,  # 59 examples
    "'NEW NOUN'": -0.33,  # 119 examples
    "'NEW SCRIPT'": -0.26,  # 72 examples
    "'NEW and'": 0.39,  # 85 examples
    "'NEW as'": -0.4,  # 44 examples
    "'NEW_IDENTIFIER'": 0.39,  # 498 examples
    "'NOUN .'": 0.33,  # 53 examples
    "'NOUN that'": -0.24,  # 30 examples
    "'NOUN'": -0.33,  # 712 examples
    "'SCRIPT .'": -0.23,  # 26 examples
    "'SCRIPT END'": 0.47,  # 85 examples
    "'SCRIPT TERM'": 0.17,  # 77 examples
    "'SCRIPT'": 0.31,  # 290 examples
    "'START IDENTIFIER'": 0.37,  # 94 examples
    "'START MEMBER'": 0.58,  # 571 examples
    "'START NEW_IDENTIFIER'": 0.3,  # 55 examples
    "'START SCRIPT'": -0.23,  # 83 examples
    "'START after'": -0.27,  # 21 examples
    "'START implement'": -0.45,  # 61 examples
    "'START let'": 0.54,  # 32 examples
    "'START need'": -0.28,  # 26 examples
    "'START new'": -0.34,  # 32 examples
    "'START our'": 0.47,  # 200 examples
    "'START pleas'": -0.23,  # 93 examples
    "'START support'": 0.52,  # 57 examples
    "'START the'": -0.12,  # 115 examples
    "'START ther'": -0.25,  # 28 examples
    "'START we'": 0.71,  # 290 examples
    "'START when'": -0.37,  # 27 examples
    "'TERM ('": 0.45,  # 147 examples
    "'TERM ;'": -0.35,  # 29 examples
    "'TERM CODE'": 0.26,  # 90 examples
    "'TERM NEW'": 0.34,  # 213 examples
    "'TERM NEW_IDENTIFIER'": -0.28,  # 31 examples
    "'TERM SCRIPT'": 0.35,  # 87 examples
    "'TERM about'": -0.29,  # 20 examples
    "'TERM and'": -0.22,  # 655 examples
    "'TERM as'": 0.53,  # 151 examples
    "'TERM at'": 0.33,  # 74 examples
    "'TERM check'": 0.56,  # 42 examples
    "'TERM colour'": 0.73,  # 22 examples
    "'TERM fail'": -0.26,  # 36 examples
    "'TERM field'": 0.31,  # 26 examples
    "'TERM for'": 0.51,  # 412 examples
    "'TERM hav'": -0.18,  # 34 examples
    "'TERM if'": 0.3,  # 29 examples
    "'TERM instead'": -0.28,  # 24 examples
    "'TERM is'": 0.38,  # 262 examples
    "'TERM number'": -0.25,  # 23 examples
    "'TERM over'": 0.34,  # 37 examples
    "'TERM run'": 0.33,  # 55 examples
    "'TERM so'": -0.41,  # 45 examples
    "'TERM t'": -0.6,  # 79 examples
    "'TERM tak'": 0.65,  # 25 examples
    "'TERM the'": -0.28,  # 411 examples
    "'TERM them'": -0.47,  # 48 examples
    "'TERM too'": 0.49,  # 33 examples
    "'TERM up'": 0.69,  # 32 examples
    "'TERM'": -0.25,  # 5,718 examples
    "'UNKNOWN )'": -0.31,  # 37 examples
    "'UNKNOWN ?'": 0.53,  # 38 examples
    "'UNKNOWN TERM'": -0.32,  # 449 examples
    "'UNKNOWN and'": 0.36,  # 103 examples
    "'UNKNOWN is'": 0.41,  # 29 examples
    "'UNKNOWN lik'": 0.33,  # 124 examples
    "'UNKNOWN'": -0.29,  # 1,815 examples
    "'UNKNOWN_IDENTIFIER .'": 0.65,  # 65 examples
    "'UNKNOWN_IDENTIFIER and'": 0.48,  # 39 examples
    "'a IDENTIFIER'": -0.43,  # 32 examples
    "'a MEMBER'": -0.92,  # 96 examples
    "'a NEW_IDENTIFIER'": 0.45,  # 50 examples
    "'a NOUN'": -0.47,  # 47 examples
    "'a list'": 0.2,  # 26 examples
    "'a new'": -0.47,  # 59 examples
    "'abl to'": 0.53,  # 31 examples
    "'abl'": 0.53,  # 31 examples
    "'about'": -0.47,  # 128 examples
    "'accept'": 0.35,  # 63 examples
    "'account'": 0.7,  # 24 examples
    "'add an'": -0.35,  # 56 examples
    "'after'": -0.59,  # 224 examples
    "'allow'": 0.5,  # 72 examples
    "'already'": 0.79,  # 64 examples
    "'also'": 1.95,  # 48 examples
    "'although'": -0.45,  # 35 examples
    "'an NEW'": 0.6,  # 101 examples
    "'an empty'": -0.29,  # 39 examples
    "'an option'": 0.88,  # 23 examples
    "'an'": 0.52,  # 550 examples
    "'and MEMBER'": -0.52,  # 88 examples
    "'and TERM'": 0.42,  # 434 examples
    "'and UNKNOWN'": 0.24,  # 91 examples
    "'and a'": 0.38,  # 72 examples
    "'and we'": -0.31,  # 35 examples
    "'api'": -0.73,  # 54 examples
    "'arg'": 0.27,  # 21 examples
    "'argument'": 0.51,  # 50 examples
    "'around'": -0.31,  # 38 examples
    "'array'": 0.42,  # 24 examples
    "'as the'": -0.51,  # 78 examples
    "'as well'": 0.44,  # 84 examples
    "'ask'": -0.15,  # 44 examples
    "'at TERM'": -0.21,  # 34 examples
    "'attribut'": 0.36,  # 42 examples
    "'back'": -0.53,  # 69 examples
    "'backend'": -0.32,  # 26 examples
    "'bas'": -0.33,  # 37 examples
    "'bash'": 0.49,  # 25 examples
    "'be abl'": 0.54,  # 30 examples
    "'been'": -0.34,  # 32 examples
    "'between'": 0.45,  # 81 examples
    "'binary'": -0.27,  # 29 examples
    "'body'": -0.34,  # 68 examples
    "'both'": -0.37,  # 74 examples
    "'browser'": -0.36,  # 46 examples
    "'build TERM'": 0.34,  # 22 examples
    "'build'": -0.38,  # 147 examples
    "'builtin'": -0.37,  # 38 examples
    "'bundl'": -0.32,  # 29 examples
    "'cach'": -0.69,  # 117 examples
    "'call'": -0.39,  # 126 examples
    "'can you'": -0.43,  # 94 examples
    "'can'": 0.35,  # 445 examples
    "'carry'": 0.34,  # 31 examples
    "'cas'": -0.41,  # 86 examples
    "'chang .'": -0.33,  # 27 examples
    "'chang'": -0.26,  # 120 examples
    "'ci'": -0.56,  # 57 examples
    "'class'": 0.4,  # 54 examples
    "'clos'": -0.35,  # 54 examples
    "'cod TERM'": -0.37,  # 23 examples
    "'color'": 0.22,  # 30 examples
    "'colour'": 0.33,  # 100 examples
    "'com out'": -0.46,  # 29 examples
    "'command'": -0.89,  # 106 examples
    "'comment'": -0.35,  # 91 examples
    "'commit'": -0.62,  # 60 examples
    "'config'": -0.8,  # 179 examples
    "'configurabl'": 0.25,  # 23 examples
    "'copy'": -0.14,  # 58 examples
    "'cor'": 0.31,  # 32 examples
    "'could the'": 0.33,  # 27 examples
    "'could'": 1.43,  # 172 examples
    "'count'": 0.81,  # 85 examples
    "'current'": 0.34,  # 26 examples
    "'dat'": 0.31,  # 39 examples
    "'data'": 0.29,  # 46 examples
    "'day'": 0.31,  # 51 examples
    "'debug'": 0.29,  # 27 examples
    "'default TERM'": -0.46,  # 23 examples
    "'dependency'": -0.28,  # 56 examples
    "'dev'": -0.52,  # 99 examples
    "'die'": -0.38,  # 40 examples
    "'disk'": 0.23,  # 36 examples
    "'do'": -0.36,  # 100 examples
    "'doc'": -0.54,  # 72 examples
    "'doe'": -0.53,  # 82 examples
    "'doesn t'": 0.18,  # 57 examples
    "'doesn'": 0.18,  # 57 examples
    "'don t'": -0.32,  # 79 examples
    "'don'": -0.44,  # 96 examples
    "'dot'": -0.39,  # 28 examples
    "'dur'": -0.37,  # 39 examples
    "'e'": 0.28,  # 21 examples
    "'editor'": -0.66,  # 37 examples
    "'el'": 0.72,  # 23 examples
    "'empty'": -0.29,  # 98 examples
    "'end up'": -0.33,  # 27 examples
    "'end'": -0.81,  # 127 examples
    "'entry'": 0.25,  # 57 examples
    "'environment'": -0.58,  # 27 examples
    "'error .'": -0.32,  # 25 examples
    "'error'": -0.52,  # 166 examples
    "'escap'": -0.28,  # 39 examples
    "'even'": -0.52,  # 55 examples
    "'every TERM'": -0.43,  # 71 examples
    "'everyth'": -0.32,  # 63 examples
    "'export'": -0.45,  # 61 examples
    "'expos'": 1.12,  # 31 examples
    "'extension'": 0.31,  # 24 examples
    "'fallback'": -0.59,  # 53 examples
    "'fals'": 0.26,  # 64 examples
    "'field'": 0.86,  # 64 examples
    "'fil TERM'": -0.4,  # 34 examples
    "'fill'": 0.33,  # 26 examples
    "'filter'": 0.33,  # 30 examples
    "'find'": -0.64,  # 66 examples
    "'first TERM'": 0.2,  # 34 examples
    "'fix'": 0.22,  # 358 examples
    "'flag'": -0.35,  # 78 examples
    "'follow'": -0.37,  # 38 examples
    "'for IDENTIFIER'": 0.36,  # 21 examples
    "'for NAME'": 0.37,  # 68 examples
    "'for the'": 0.5,  # 162 examples
    "'format'": 0.74,  # 78 examples
    "'from NAME'": 0.37,  # 36 examples
    "'function'": -0.34,  # 89 examples
    "'get a'": 0.54,  # 44 examples
    "'get'": -0.5,  # 329 examples
    "'giv a'": -0.34,  # 21 examples
    "'giv me'": -0.7,  # 51 examples
    "'giv the'": 0.56,  # 26 examples
    "'giv'": 1.02,  # 197 examples
    "'global'": -0.25,  # 24 examples
    "'got'": -0.32,  # 42 examples
    "'group'": 0.62,  # 64 examples
    "'had'": 0.29,  # 29 examples
    "'half'": -0.35,  # 50 examples
    "'has no'": -0.24,  # 27 examples
    "'hold'": -0.25,  # 21 examples
    "'hom'": -0.25,  # 22 examples
    "'host'": -0.25,  # 58 examples
    "'http'": -0.46,  # 67 examples
    "'i UNKNOWN'": 0.68,  # 278 examples
    "'i can'": -0.5,  # 85 examples
    "'id'": 0.4,  # 59 examples
    "'if'": 0.2,  # 166 examples
    "'implement'": -0.55,  # 64 examples
    "'import'": -0.4,  # 76 examples
    "'improv'": 0.64,  # 57 examples
    "'in MEMBER'": 0.9,  # 88 examples
    "'in NAME'": 0.72,  # 134 examples
    "'in NEW_IDENTIFIER'": -0.21,  # 22 examples
    "'in TERM'": -0.28,  # 204 examples
    "'in a'": -0.21,  # 134 examples
    "'in it'": -0.3,  # 32 examples
    "'in our'": 0.31,  # 30 examples
    "'includ'": 0.47,  # 60 examples
    "'index'": -0.31,  # 45 examples
    "'instead'": -0.37,  # 79 examples
    "'into'": -0.53,  # 174 examples
    "'is a'": -0.39,  # 52 examples
    "'is fin'": 0.43,  # 20 examples
    "'is'": -0.53,  # 746 examples
    "'issu'": -0.28,  # 34 examples
    "'it .'": -0.4,  # 138 examples
    "'it TERM'": 0.23,  # 120 examples
    "'it should'": -0.59,  # 141 examples
    "'it to'": 0.26,  # 25 examples
    "'it'": -0.56,  # 1,062 examples
    "'its TERM'": 0.45,  # 60 examples
    "'just'": -0.36,  # 157 examples
    "'key'": -0.26,  # 136 examples
    "'length'": 0.4,  # 26 examples
    "'let'": 2.0,  # 150 examples
    "'letter'": -0.2,  # 37 examples
    "'lik NEW'": 0.36,  # 20 examples
    "'lik to'": -0.42,  # 33 examples
    "'limit'": 0.59,  # 32 examples
    "'lin ,'": -0.32,  # 24 examples
    "'linux'": -0.5,  # 74 examples
    "'list of'": 0.39,  # 32 examples
    "'list'": 0.61,  # 216 examples
    "'lock'": 0.32,  # 43 examples
    "'log'": -0.5,  # 105 examples
    "'login'": 0.49,  # 36 examples
    "'look'": -0.32,  # 116 examples
    "'machin'": -0.32,  # 30 examples
    "'mad'": -0.27,  # 25 examples
    "'mak'": -0.51,  # 213 examples
    "'mark'": 0.3,  # 46 examples
    "'markdown'": 0.61,  # 20 examples
    "'max'": 0.44,  # 23 examples
    "'me'": -0.27,  # 258 examples
    "'messag'": 0.4,  # 104 examples
    "'method'": 0.39,  # 41 examples
    "'min'": -0.31,  # 21 examples
    "'miss'": -0.41,  # 84 examples
    "'mod'": 0.54,  # 74 examples
    "'modul'": -0.29,  # 130 examples
    "'mount'": -0.33,  # 23 examples
    "'mov'": -0.41,  # 84 examples
    "'must'": 0.47,  # 23 examples
    "'n'": 0.7,  # 67 examples
    "'nam .'": -0.24,  # 29 examples
    "'need a'": 0.39,  # 73 examples
    "'network'": 0.32,  # 37 examples
    "'never'": -0.35,  # 86 examples
    "'new TERM'": -0.32,  # 46 examples
    "'new'": -0.59,  # 151 examples
    "'next to'": 0.33,  # 52 examples
    "'next'": -0.49,  # 99 examples
    "'no TERM'": 0.27,  # 111 examples
    "'no'": -0.48,  # 253 examples
    "'nobody'": 0.29,  # 21 examples
    "'nod'": -0.23,  # 41 examples
    "'non'": -0.28,  # 33 examples
    "'null'": -0.34,  # 25 examples
    "'number'": 0.4,  # 131 examples
    "'object'": -0.46,  # 49 examples
    "'of NEW'": 0.33,  # 28 examples
    "'of UNKNOWN'": 0.34,  # 21 examples
    "'of its'": -0.42,  # 21 examples
    "'of my'": 0.25,  # 30 examples
    "'of'": -0.27,  # 750 examples
    "'on .'": 0.25,  # 23 examples
    "'on MEMBER'": 0.55,  # 28 examples
    "'on every'": -0.43,  # 27 examples
    "'one ,'": -0.21,  # 28 examples
    "'one'": -0.61,  # 565 examples
    "'open'": -0.36,  # 109 examples
    "'option END'": -0.34,  # 39 examples
    "'option to'": 0.5,  # 45 examples
    "'option'": 0.29,  # 186 examples
    "'optional'": 0.41,  # 42 examples
    "'order'": -0.47,  # 42 examples
    "'other'": -0.38,  # 86 examples
    "'our NAME'": 0.27,  # 128 examples
    "'our UNKNOWN'": 0.2,  # 56 examples
    "'our'": 0.37,  # 508 examples
    "'out of'": 0.4,  # 50 examples
    "'out'": -0.43,  # 220 examples
    "'output'": 0.7,  # 98 examples
    "'over'": -0.35,  # 124 examples
    "'own TERM'": 0.15,  # 52 examples
    "'pag'": -0.56,  # 89 examples
    "'pars'": -0.46,  # 37 examples
    "'part'": -0.32,  # 31 examples
    "'per'": -0.26,  # 64 examples
    "'phon'": 0.49,  # 23 examples
    "'placeholder'": 0.29,  # 33 examples
    "'platform'": -0.3,  # 24 examples
    "'pleas add'": -0.53,  # 156 examples
    "'pleas'": 0.63,  # 298 examples
    "'plugin'": -0.35,  # 63 examples
    "'port'": -0.5,  # 52 examples
    "'post'": 0.27,  # 42 examples
    "'print'": -0.36,  # 105 examples
    "'privat'": 0.28,  # 20 examples
    "'process'": 0.27,  # 26 examples
    "'prompt'": -0.31,  # 79 examples
    "'provider'": -0.4,  # 76 examples
    "'push'": 0.39,  # 38 examples
    "'python'": 0.44,  # 68 examples
    "'que'": 0.58,  # 34 examples
    "'quot'": -0.45,  # 59 examples
    "'reach'": -0.45,  # 24 examples
    "'readm'": -0.45,  # 37 examples
    "'record'": -0.28,  # 34 examples
    "'reject'": -0.26,  # 47 examples
    "'releas'": -0.87,  # 87 examples
    "'replac'": 0.36,  # 31 examples
    "'requir'": 0.62,  # 28 examples
    "'return'": -0.25,  # 51 examples
    "'row'": 0.51,  # 46 examples
    "'run .'": -0.3,  # 26 examples
    "'runner'": -0.43,  # 22 examples
    "'s'": -0.27,  # 37 examples
    "'sam for'": -0.28,  # 29 examples
    "'sam'": -0.38,  # 201 examples
    "'sampl'": 0.63,  # 23 examples
    "'say'": -0.76,  # 96 examples
    "'schema'": -0.51,  # 31 examples
    "'section'": -0.55,  # 29 examples
    "'send'": 1.12,  # 80 examples
    "'separat'": -0.41,  # 42 examples
    "'server'": -1.16,  # 124 examples
    "'set'": -0.31,  # 128 examples
    "'several'": 0.32,  # 29 examples
    "'shar'": -0.32,  # 73 examples
    "'shell'": -0.22,  # 72 examples
    "'ship'": -0.37,  # 29 examples
    "'should TERM'": -0.53,  # 54 examples
    "'show TERM'": -0.24,  # 22 examples
    "'show the'": -0.36,  # 46 examples
    "'show'": 0.53,  # 224 examples
    "'sid'": 0.31,  # 21 examples
    "'silently'": -0.26,  # 20 examples
    "'siz'": 0.6,  # 49 examples
    "'so that'": 0.52,  # 25 examples
    "'so'": 0.31,  # 393 examples
    "'som'": -0.39,  # 61 examples
    "'sort'": -0.26,  # 32 examples
    "'sourc'": -0.66,  # 67 examples
    "'start with'": -0.24,  # 37 examples
    "'startup'": -0.3,  # 23 examples
    "'step'": -0.32,  # 29 examples
    "'still'": -0.58,  # 87 examples
    "'str'": -0.32,  # 152 examples
    "'stream'": -0.37,  # 35 examples
    "'styl'": 0.61,  # 102 examples
    "'support END'": -0.4,  # 41 examples
    "'support'": 0.7,  # 341 examples
    "'t TERM'": 0.49,  # 64 examples
    "'tabl'": -0.34,  # 48 examples
    "'tak a'": 0.79,  # 30 examples
    "'tak'": 0.67,  # 151 examples
    "'tell me'": 0.31,  # 46 examples
    "'tell'": 0.43,  # 83 examples
    "'test for'": -0.43,  # 40 examples
    "'test'": -0.28,  # 229 examples
    "'text'": -0.39,  # 114 examples
    "'that TERM'": 0.4,  # 152 examples
    "'that the'": -0.29,  # 23 examples
    "'the IDENTIFIER'": 0.35,  # 44 examples
    "'the MEMBER'": 0.35,  # 322 examples
    "'the NAME'": 0.68,  # 278 examples
    "'the NEW'": -0.28,  # 39 examples
    "'the NOUN'": -0.45,  # 47 examples
    "'the UNKNOWN_IDENTIFIER'": 0.71,  # 29 examples
    "'the next'": -0.33,  # 30 examples
    "'the other'": -0.48,  # 36 examples
    "'the right'": -0.38,  # 27 examples
    "'the sam'": -0.34,  # 133 examples
    "'the whol'": -0.44,  # 47 examples
    "'their'": 0.25,  # 108 examples
    "'them'": -0.34,  # 263 examples
    "'then'": -0.39,  # 101 examples
    "'ther'": -0.58,  # 226 examples
    "'this'": -0.45,  # 64 examples
    "'though'": -0.34,  # 34 examples
    "'through'": -0.33,  # 161 examples
    "'tim'": 0.3,  # 125 examples
    "'timeout'": -0.29,  # 30 examples
    "'titl'": 0.29,  # 41 examples
    "'to MEMBER'": 1.3,  # 85 examples
    "'to NAME'": 0.32,  # 75 examples
    "'to a'": -0.22,  # 68 examples
    "'to'": 0.62,  # 1,474 examples
    "'token'": -0.41,  # 89 examples
    "'too'": 0.56,  # 143 examples
    "'trail'": -0.39,  # 36 examples
    "'tru'": 0.29,  # 36 examples
    "'twic'": -0.34,  # 36 examples
    "'typ'": -0.25,  # 160 examples
    "'und'": -0.37,  # 22 examples
    "'under'": -0.49,  # 92 examples
    "'unit'": 0.36,  # 26 examples
    "'unknown'": -0.32,  # 25 examples
    "'until'": -0.32,  # 40 examples
    "'up'": -0.78,  # 228 examples
    "'upgrad'": -0.28,  # 26 examples
    "'url'": 0.56,  # 129 examples
    "'variabl'": 0.35,  # 58 examples
    "'version'": 0.28,  # 145 examples
    "'want a'": -0.25,  # 28 examples
    "'want to'": -0.13,  # 56 examples
    "'way to'": 0.4,  # 30 examples
    "'way'": 0.35,  # 89 examples
    "'we TERM'": 0.21,  # 123 examples
    "'we get'": -0.56,  # 32 examples
    "'we hav'": -0.34,  # 60 examples
    "'we need'": -0.81,  # 65 examples
    "'we'": -0.47,  # 507 examples
    "'week'": 0.5,  # 32 examples
    "'well .'": 0.42,  # 61 examples
    "'well'": 0.34,  # 91 examples
    "'what'": -0.33,  # 130 examples
    "'whatever'": -0.29,  # 29 examples
    "'when TERM'": -0.4,  # 36 examples
    "'when i'": 0.41,  # 56 examples
    "'wher'": 0.23,  # 102 examples
    "'whether'": 0.34,  # 29 examples
    "'which'": -0.23,  # 196 examples
    "'why'": -0.36,  # 38 examples
    "'window'": -0.53,  # 141 examples
    "'with NEW'": -0.33,  # 53 examples
    "'with UNKNOWN'": 0.24,  # 37 examples
    "'with the'": -0.43,  # 125 examples
    "'with'": -0.64,  # 1,012 examples
    "'workflow'": -0.27,  # 24 examples
    "'workspac'": -0.47,  # 42 examples
    "'would be'": 0.49,  # 44 examples
    "'would'": 0.57,  # 152 examples
    "'written'": -0.47,  # 24 examples
    "'wrong'": -0.34,  # 53 examples
    "'x'": -0.41,  # 39 examples
    "'you mak'": -0.38,  # 64 examples
    "'you'": -0.72,  # 139 examples
    "a described one": -0.38,  # 5,870 examples
    "a file": -0.41,  # 40 examples
    "a model": 0.59,  # 389 examples
    "a name that the tree lacks": -0.25,  # 2,377 examples
    "a new name": -0.57,  # 6,520 examples
    "a plan": -1.29,  # 136 examples
    "a subject": 1.65,  # 2,322 examples
    "a subject line": 0.08,  # 784 examples
    "always": -2.65,  # 6,520 examples
    "mood: adds": 0.35,  # 1,760 examples
    "mood: alters": -0.76,  # 175 examples
    "mood: copies": 0.2,  # 533 examples
    "mood: is_upkeep": -0.62,  # 111 examples
    "mood: names_an_option": 1.33,  # 601 examples
    "mood: repairs": -0.54,  # 1,196 examples
    "mood: sets_a_value": -0.11,  # 8 examples
    "mood: wishes": 0.61,  # 895 examples
    "one file far ahead": -0.06,  # 6,470 examples
    "several members": 0.05,  # 220 examples
    "words in one file": 0.09,  # 6,479 examples
    "words that the tree lacks": -0.05,  # 3,571 examples
}
