"""Every shipped weight, by signal. `tools/fit-priors` writes this file: do not edit it.

Beside each weight stand its examples, which are the files for which its signal was not 0, and the starting value that
it was shrunk towards, unless that is 0. A weight with few examples is little more than its starting value.
"""

# A file, judged alone.
ALONE = {
    "a test": 0.03,  # 12,372 examples
    "a test, as asked": 0.31,  # 1,936 examples
    "alive": -0.05,  # 54,649 examples
    "all words": -0.01,  # 44,244 examples, from 1.0
    "best word": 0.43,  # 44,244 examples
    "bias": -4.6,  # 54,649 examples, from -4.0
    "habitual": 0.16,  # 38,652 examples
    "just changed": 0.65,  # 9,093 examples
    "just changed, for a like task": 3.24,  # 11,425 examples, from 1.0
    "just changed, in talk": 0.05,  # 1,324 examples
    "kind": -0.26,  # 7,884 examples
    "likely folder": 0.85,  # 44,517 examples
    "long task": -1.33,  # 7,800 examples
    "most words of the code": 0.79,  # 31,057 examples
    "named": -0.35,  # 10,464 examples
    "named alone": 0.6,  # 10,464 examples
    "named at length": 0.43,  # 811 examples
    "named in a likely folder": 0.15,  # 7,461 examples
    "named in scope": 0.2,  # 1,357 examples
    "never changed": 0.44,  # 2,160 examples
    "plan": 0.31,  # 3,909 examples
    "rare words of the name": 0.58,  # 12,118 examples
    "recent": -0.08,  # 54,649 examples
    "scope": 1.62,  # 4,444 examples, from 1.0
    "similar": 2.26,  # 33,179 examples, from 1.0
    "very similar": 1.0,  # 33,179 examples
    "words of the code": 0.85,  # 31,057 examples, from 1.0
    "words of the folder": 1.91,  # 7,624 examples
    "words of the name": 1.06,  # 14,803 examples, from 1.0
    "written out": 3.47,  # 258 examples, from 3.5
}

# A file, judged among the others.
TOGETHER = {
    "a test": -0.03,  # 12,091 examples
    "a test, as asked": 0.21,  # 1,839 examples
    "alive": -0.04,  # 54,336 examples
    "all words": -0.25,  # 44,049 examples, from 1.0
    "best word": 0.15,  # 44,049 examples
    "bias": -4.46,  # 54,336 examples, from -4.0
    "companion": 1.08,  # 41,122 examples
    "companion given": 0.28,  # 5,681 examples
    "companion of all": 0.55,  # 41,122 examples
    "companion of all given": 0.84,  # 5,681 examples, from 1.0
    "habitual": -0.23,  # 38,503 examples
    "its test": 0.72,  # 3,420 examples
    "its test given": 0.7,  # 317 examples, from 1.0
    "just changed": 0.31,  # 8,812 examples
    "just changed, for a like task": 2.36,  # 11,347 examples, from 1.0
    "just changed, in talk": 0.02,  # 1,365 examples
    "kind": -0.15,  # 7,865 examples
    "likely folder": 0.99,  # 44,133 examples
    "long task": -0.73,  # 7,762 examples
    "most words of the code": 0.26,  # 30,612 examples
    "named": -0.34,  # 11,032 examples
    "named alone": 0.23,  # 11,032 examples
    "named at length": 0.33,  # 821 examples
    "named in a likely folder": 0.11,  # 7,654 examples
    "named in scope": 0.18,  # 1,380 examples
    "namesake": -0.61,  # 9,614 examples
    "namesake given": 1.03,  # 637 examples, from 1.0
    "neighbour": -0.33,  # 19,998 examples
    "neighbour given": 0.64,  # 2,816 examples, from 1.0
    "never changed": 0.37,  # 2,326 examples
    "others are given": -1.1,  # 8,497 examples, from -1.0
    "plan": 0.24,  # 3,896 examples
    "rare words of the name": 0.31,  # 12,396 examples
    "recent": -0.04,  # 54,336 examples
    "scope": 0.93,  # 4,433 examples, from 1.0
    "share of all": 2.9,  # 54,336 examples
    "share of the best": 1.28,  # 54,336 examples
    "similar": 0.88,  # 33,143 examples, from 1.0
    "very similar": 0.55,  # 33,143 examples
    "words of the code": 0.84,  # 30,612 examples, from 1.0
    "words of the folder": 1.4,  # 7,500 examples
    "words of the name": 0.74,  # 15,293 examples, from 1.0
    "written out": 2.42,  # 261 examples, from 3.5
}

# A file in today's code, for a task that reads as a commit's subject.
IN_CODE = {
    "a document": -0.47,  # 5,881 examples
    "a test": 0.1,  # 13,511 examples
    "a test, as asked": -0.26,  # 1,368 examples
    "bias": -1.63,  # 65,720 examples
    "declares a name": 0.35,  # 340 examples
    "declares a name, of the best": 0.59,  # 340 examples
    "has a quote": -0.01,  # 9 examples
    "has a quote, of the best": 1.42,  # 9 examples, from 1.5
    "its test given": 1.0,  # 54 examples, from 1.5
    "just changed, in talk": 0.0,  # 0 examples
    "later task": -0.26,  # 4,507 examples, from -1.0
    "long task": -0.02,  # 241 examples
    "most words of the code": -0.73,  # 28,493 examples
    "newer than the lexicon": 1.64,  # 212 examples
    "pairs in the file": 0.55,  # 5,759 examples
    "pairs in the file, of the best": 0.39,  # 5,759 examples
    "rare words of the name": -0.11,  # 8,379 examples
    "share of the best": 0.22,  # 65,720 examples
    "so far": 0.81,  # 65,720 examples, from 1.0
    "unfinished": 0.67,  # 15,045 examples
    "unfinished, as the task says": -0.27,  # 408 examples
    "uses a name": 0.42,  # 1,887 examples
    "uses a name, of the best": 0.31,  # 1,887 examples
    "words in the file": -0.22,  # 53,653 examples
    "words in the file, of the best": 1.89,  # 53,653 examples
    "words in what it declares": 0.07,  # 18,872 examples
    "words in what it declares, of the best": 0.24,  # 18,872 examples
    "words of the code": -0.53,  # 28,493 examples
    "words of the name": 0.21,  # 10,876 examples
    "words, for its length": 0.07,  # 53,653 examples
    "words, for its length, of the best": 0.25,  # 53,653 examples
    "words, of all their uses": 1.7,  # 53,653 examples
    "words, of all their uses, of the best": -0.02,  # 53,653 examples
    "written out": 0.67,  # 72 examples, from 1.5
}

# The same, for a task that reads as a prompt.
SPOKEN_IN_CODE = {
    "a document": -1.43,  # 3,556 examples
    "a test": -0.49,  # 8,236 examples
    "a test, as asked": 0.25,  # 1,655 examples
    "bias": -1.83,  # 32,705 examples
    "companion given": 0.04,  # 12,550 examples
    "companion of all given": 0.56,  # 12,550 examples
    "declares a name": 1.1,  # 337 examples
    "declares a name, of the best": 0.25,  # 337 examples
    "has a quote": -0.19,  # 58 examples
    "has a quote, of the best": 0.93,  # 58 examples, from 1.5
    "its test given": 0.7,  # 686 examples, from 1.5
    "just changed, in talk": 0.07,  # 5,768 examples
    "later task": -0.09,  # 23,958 examples, from -1.0
    "long task": -0.47,  # 16,134 examples
    "most words of the code": -0.41,  # 18,869 examples
    "namesake given": -0.03,  # 1,348 examples
    "neighbour given": 0.14,  # 6,622 examples
    "newer than the lexicon": 0.51,  # 142 examples
    "others are given": -0.77,  # 22,788 examples
    "pairs in the file": 0.58,  # 6,814 examples
    "pairs in the file, of the best": 0.19,  # 6,814 examples
    "plan": -0.16,  # 6,187 examples
    "rare words of the name": 0.4,  # 6,431 examples
    "share of the best": 0.22,  # 32,705 examples
    "so far": 0.38,  # 32,705 examples, from 1.0
    "unfinished": 1.1,  # 813 examples
    "unfinished, as the task says": 0.81,  # 442 examples
    "uses a name": 1.33,  # 2,758 examples
    "uses a name, of the best": 0.12,  # 2,758 examples
    "words in the file": 0.32,  # 27,300 examples
    "words in the file, of the best": 1.14,  # 27,300 examples
    "words in what it declares": -0.18,  # 11,808 examples
    "words in what it declares, of the best": 0.12,  # 11,808 examples
    "words of the code": 0.26,  # 18,869 examples
    "words of the name": 0.44,  # 6,908 examples
    "words, for its length": -0.99,  # 27,300 examples
    "words, for its length, of the best": -0.2,  # 27,300 examples
    "words, of all their uses": -0.05,  # 27,300 examples
    "words, of all their uses, of the best": 0.62,  # 27,300 examples
    "written out": 1.67,  # 195 examples, from 1.5
}

# A few lines, among the others of their file.
LINES = {
    "cited": 6.0,  # 0 examples, from 6.0
    "different words": 0.42,  # 3,832 examples
    "end": 1.59,  # 3,890 examples
    "end of a test": 1.45,  # 921 examples
    "imports": 0.6,  # 3,125 examples
    "in a block of that name": 0.41,  # 3,132 examples
    "most different words": 0.26,  # 3,832 examples
    "most different words, near": 0.37,  # 3,832 examples
    "similar edits": 0.47,  # 3,598 examples
    "similar edits, around": 0.24,  # 3,598 examples
    "similar edits, near": 0.34,  # 3,598 examples
    "top": -0.17,  # 3,890 examples
    "words": 1.47,  # 3,829 examples
    "words, around": 0.49,  # 3,829 examples
    "words, near": 0.72,  # 3,829 examples
}

# x
NEXT_FILE = {
    "likely at the prompt": 3.34,  # 23,409 examples, from 1.5
    "changed with one": 0.52,  # 36,390 examples, from 1.5
    "changed with all": -0.81,  # 36,390 examples
    "opened with one": 0.83,  # 22,031 examples, from 1.5
    "opened with all": 0.59,  # 22,031 examples
    "edited with one": -0.47,  # 20,776 examples
    "often opened": 0.47,  # 22,613 examples
    "a namesake": 0.2,  # 3,384 examples
    "just changed": -0.21,  # 22,284 examples
    "changed for the words": 0.93,  # 26,275 examples
    "declares a name": 0.79,  # 203 examples, from 1.5
    "uses a name": 0.64,  # 3,346 examples
    "nearly always changed with one": 0.02,  # 36,390 examples, from 1.5
    "nearly always opened with one": 1.79,  # 22,031 examples, from 1.5
    "bias": -3.59,  # 67,660 examples, from -4.0
    "later look": -0.17,  # 52,127 examples
    "has edited": -0.78,  # 34,680 examples
    "few sessions": 0.07,  # 67,660 examples
    "in a folder that was read": 0.45,  # 15,668 examples
    "words of the name": 0.01,  # 2,855 examples
    "a test": 0.25,  # 14,285 examples
    "a test, like one that was read": -0.12,  # 5,026 examples
    "its test": 0.54,  # 1,575 examples, from 1.0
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
    "a cue": 0.15,  # 65 examples, from 1.5
    "a described one": 0.1,  # 6,021 examples
    "a file": -0.03,  # 40 examples
    "a member beside a new one": 1.16,  # 3,746 examples
    "a model": 0.25,  # 426 examples
    "a name like theirs": 3.32,  # 285 examples
    "a new identifier": -0.2,  # 738 examples
    "a new name": 0.18,  # 6,513 examples
    "a new one": 0.91,  # 262 examples
    "a removal or upkeep": -2.53,  # 282 examples, from -3.0
    "a repair": -0.4,  # 1,068 examples
    "a subject": 0.13,  # 2,646 examples
    "a subject line": -0.68,  # 784 examples
    "a verb and a new name": -0.47,  # 2,340 examples
    "a verb and a new one": 1.28,  # 193 examples
    "all of them": -1.58,  # 22 examples, from -3.0
    "always": -4.45,  # 6,520 examples, from -2.0
    "an option": -0.24,  # 601 examples
    "an option of it": 0.35,  # 154 examples
    "another's member": -0.86,  # 3,144 examples
    "another's noun": -0.49,  # 1,091 examples
    "asks for a member": 0.43,  # 6,520 examples
    "asks for a new name": 0.09,  # 5,705 examples
    "asks for more": 0.23,  # 6,520 examples
    "asks for more in a member": -0.24,  # 6,520 examples
    "its initial": 2.94,  # 272 examples
    "its kind": 1.99,  # 318 examples
    "its share of additions": 0.32,  # 6,520 examples
    "its words": 0.17,  # 5,535 examples
    "its words, as asked": 1.58,  # 6,364 examples
    "like a member": 0.14,  # 6,372 examples
    "like its lists": 1.36,  # 5,882 examples
    "like the members": 0.56,  # 6,081 examples
    "only a name": 2.4,  # 42 examples, from 1.5
    "standing": 1.95,  # 6,520 examples
    "the known one": 0.43,  # 245 examples
    "the member with its noun": -0.97,  # 107 examples
    "the noun": 0.68,  # 567 examples
    "words of its own": 1.54,  # 5,535 examples
}

# A workflow that adds an entry to lists, among the same.
LISTING = {
    "a cue": 1.65,  # 6 examples, from 1.5
    "a file": 0.26,  # 33 examples
    "a member beside a new one": 1.39,  # 1,489 examples
    "a model": 1.63,  # 202 examples
    "a name like theirs": 3.31,  # 223 examples
    "a new identifier": -0.54,  # 579 examples
    "a new name": 0.48,  # 4,947 examples
    "a new one": 1.29,  # 102 examples
    "a removal or upkeep": -2.57,  # 231 examples, from -3.0
    "a repair": -0.82,  # 840 examples
    "a subject": 0.37,  # 1,386 examples
    "a subject line": 1.07,  # 656 examples
    "a verb and a new name": -1.15,  # 1,792 examples
    "a verb and a new one": 1.06,  # 54 examples
    "all of them": 1.04,  # 11 examples, from -3.0
    "always": -5.46,  # 4,952 examples, from -2.0
    "an option": -0.19,  # 464 examples
    "an option of it": -0.5,  # 147 examples
    "another's member": -0.46,  # 2,607 examples
    "another's noun": 0.06,  # 876 examples
    "asks for a member": -0.14,  # 4,952 examples
    "asks for a new name": 0.54,  # 4,387 examples
    "asks for more": 0.44,  # 4,952 examples
    "asks for more in a member": -0.05,  # 4,952 examples
    "its kind": 0.88,  # 963 examples
    "its share of additions": 0.24,  # 4,952 examples
    "its words": 1.59,  # 2,427 examples
    "its words, as asked": 1.87,  # 2,427 examples
    "like its lists": 2.81,  # 4,313 examples
    "standing": 0.36,  # 4,952 examples
    "the known one": 1.97,  # 146 examples
    "the member with its noun": -0.08,  # 12 examples
    "the noun": 1.35,  # 221 examples
    "words of its own": 1.7,  # 2,427 examples
}

# A workflow that extends a member, among the same.
EXTENDING = {
    "a described one": 0.43,  # 2,833 examples
    "a file": -0.11,  # 15 examples
    "a model": -0.8,  # 127 examples
    "a new identifier": 0.5,  # 485 examples
    "a new one": 0.44,  # 94 examples
    "a removal or upkeep": -2.58,  # 149 examples, from -3.0
    "a repair": -0.22,  # 350 examples
    "a subject": 2.82,  # 1,003 examples
    "a subject line": 0.14,  # 311 examples
    "always": -5.6,  # 3,421 examples, from -2.0
    "an identifier": -0.74,  # 893 examples
    "an option": -0.25,  # 337 examples
    "another's member": -2.31,  # 1,262 examples
    "asked of a subject": 0.8,  # 3,417 examples
    "asks for a member": -0.05,  # 3,421 examples
    "asks for more": 0.29,  # 3,421 examples
    "asks for more in a member": 0.53,  # 3,421 examples
    "its kind": 1.54,  # 173 examples
    "its words": 0.49,  # 2,380 examples
    "like its file": 1.88,  # 3,284 examples
    "standing": 1.92,  # 3,421 examples
    "the member with its noun": 0.48,  # 44 examples
}

# A task's wording, as asking for anything new.
ASKS_FOR_MORE = {
    "'( MEMBER'": -0.29,  # 24 examples
    "'( NAME'": -0.3,  # 86 examples
    "'( TERM'": 0.37,  # 87 examples
    "'( UNKNOWN'": 0.54,  # 32 examples
    "') TERM'": 0.46,  # 39 examples
    "', CODE'": 0.85,  # 37 examples
    "', NAME'": 0.87,  # 97 examples
    "', NEW'": 0.48,  # 36 examples
    "', TERM'": 1.04,  # 494 examples
    "', a'": 0.4,  # 36 examples
    "', and'": -0.89,  # 340 examples
    "', as'": 0.49,  # 34 examples
    "', for'": 1.14,  # 37 examples
    "', the'": -0.39,  # 105 examples
    "', whil'": -0.67,  # 26 examples
    "', with'": 1.01,  # 98 examples
    "'. MEMBER'": -0.77,  # 62 examples
    "'. NEW'": 0.41,  # 55 examples
    "'. NEW_IDENTIFIER'": 0.77,  # 23 examples
    "'. TERM'": 0.37,  # 324 examples
    "'. a'": 0.52,  # 69 examples
    "'. after'": -0.28,  # 28 examples
    "'. can'": -0.36,  # 145 examples
    "'. could'": 0.35,  # 75 examples
    "'. giv'": 0.84,  # 42 examples
    "'. in'": -0.26,  # 25 examples
    "'. it'": -0.63,  # 220 examples
    "'. let'": 0.81,  # 57 examples
    "'. mak'": 0.47,  # 24 examples
    "'. pleas'": -1.1,  # 141 examples
    "'. that'": -0.39,  # 23 examples
    "'. the'": -0.73,  # 242 examples
    "': NEW'": 0.26,  # 122 examples
    "': add'": -0.97,  # 180 examples
    "': remov'": -0.33,  # 25 examples
    "'CODE ,'": 0.48,  # 76 examples
    "'CODE .'": 0.26,  # 89 examples
    "'CODE TERM'": -0.47,  # 99 examples
    "'CODE UNKNOWN'": 0.26,  # 37 examples
    "'CODE is'": -0.43,  # 28 examples
    "'CODE'": 0.23,  # 861 examples
    "'IDENTIFIER ,'": 1.14,  # 52 examples
    "'IDENTIFIER END'": -0.26,  # 57 examples
    "'MEMBER ('": -0.27,  # 67 examples
    "'MEMBER )'": -0.39,  # 30 examples
    "'MEMBER ,'": 0.32,  # 145 examples
    "'MEMBER .'": 0.67,  # 145 examples
    "'MEMBER :'": 0.54,  # 319 examples
    "'MEMBER NEW'": -0.29,  # 38 examples
    "'MEMBER NOUN'": -0.25,  # 95 examples
    "'MEMBER UNKNOWN'": -0.32,  # 39 examples
    "'MEMBER and'": 0.59,  # 108 examples
    "'MEMBER but'": 0.31,  # 20 examples
    "'MEMBER for'": 0.3,  # 44 examples
    "'MEMBER in'": 0.39,  # 21 examples
    "'MEMBER'": 0.33,  # 2,171 examples
    "'NAME )'": -0.27,  # 87 examples
    "'NAME MEMBER'": 0.99,  # 92 examples
    "'NAME NAME'": -0.28,  # 163 examples
    "'NAME NEW'": 0.5,  # 70 examples
    "'NAME UNKNOWN'": -0.31,  # 123 examples
    "'NAME and'": 0.76,  # 169 examples
    "'NAME in'": 0.47,  # 39 examples
    "'NAME on'": -0.32,  # 32 examples
    "'NEW ('": 0.52,  # 104 examples
    "'NEW ,'": 0.42,  # 257 examples
    "'NEW .'": 0.57,  # 138 examples
    "'NEW MEMBER'": 0.35,  # 63 examples
    "'NEW NOUN'": 0.26,  # 130 examples
    "'NEW for'": -0.73,  # 51 examples
    "'NEW should'": 0.9,  # 23 examples
    "'NEW support'": 0.2,  # 39 examples
    "'NEW test'": -0.57,  # 23 examples
    "'NEW with'": -0.49,  # 43 examples
    "'NEW_IDENTIFIER ,'": 0.4,  # 52 examples
    "'NEW_IDENTIFIER .'": 0.51,  # 22 examples
    "'NEW_IDENTIFIER'": 0.4,  # 502 examples
    "'NOUN ,'": 0.7,  # 40 examples
    "'NOUN .'": 0.49,  # 53 examples
    "'NOUN :'": -0.47,  # 60 examples
    "'NOUN END'": -0.39,  # 111 examples
    "'NOUN TERM'": -0.54,  # 81 examples
    "'NOUN for'": 0.31,  # 42 examples
    "'NOUN that'": 0.33,  # 30 examples
    "'NOUN'": 0.32,  # 712 examples
    "'SCRIPT END'": 0.54,  # 85 examples
    "'SCRIPT NAME'": -0.16,  # 34 examples
    "'SCRIPT NEW'": 0.57,  # 60 examples
    "'SCRIPT SCRIPT'": 0.32,  # 44 examples
    "'START NEW_IDENTIFIER'": -0.53,  # 55 examples
    "'START NOUN'": -0.5,  # 48 examples
    "'START UNKNOWN'": 0.47,  # 201 examples
    "'START a'": -0.43,  # 140 examples
    "'START add'": 0.37,  # 683 examples
    "'START could'": 0.71,  # 42 examples
    "'START fix'": -0.29,  # 220 examples
    "'START i'": -0.52,  # 371 examples
    "'START implement'": 0.97,  # 61 examples
    "'START let'": 0.6,  # 32 examples
    "'START my'": 0.49,  # 68 examples
    "'START need'": 0.42,  # 26 examples
    "'START new'": 1.09,  # 32 examples
    "'START pleas'": 0.77,  # 93 examples
    "'START sam'": 0.54,  # 26 examples
    "'START the'": -0.59,  # 115 examples
    "'START updat'": -0.33,  # 53 examples
    "'START use'": -0.33,  # 31 examples
    "'START we'": -0.54,  # 290 examples
    "'START with'": -0.71,  # 29 examples
    "'TERM )'": 0.3,  # 93 examples
    "'TERM ,'": 1.03,  # 960 examples
    "'TERM ;'": 0.28,  # 29 examples
    "'TERM ?'": 0.31,  # 134 examples
    "'TERM MEMBER'": -0.41,  # 217 examples
    "'TERM about'": -0.49,  # 20 examples
    "'TERM all'": 0.38,  # 24 examples
    "'TERM an'": -0.24,  # 32 examples
    "'TERM as'": 0.34,  # 151 examples
    "'TERM can'": 0.36,  # 48 examples
    "'TERM cas'": -0.29,  # 22 examples
    "'TERM cod'": 0.25,  # 34 examples
    "'TERM error'": -0.61,  # 37 examples
    "'TERM for'": -0.31,  # 412 examples
    "'TERM from'": -0.61,  # 180 examples
    "'TERM has'": 0.39,  # 101 examples
    "'TERM i'": 0.5,  # 68 examples
    "'TERM lik'": -0.51,  # 26 examples
    "'TERM me'": -0.42,  # 27 examples
    "'TERM one'": 0.35,  # 60 examples
    "'TERM or'": 0.34,  # 37 examples
    "'TERM show'": -0.17,  # 52 examples
    "'TERM so'": -0.25,  # 45 examples
    "'TERM test'": 0.35,  # 39 examples
    "'TERM the'": -0.52,  # 411 examples
    "'TERM under'": 0.38,  # 33 examples
    "'TERM up'": 0.55,  # 32 examples
    "'TERM version'": 0.52,  # 46 examples
    "'TERM when'": -0.41,  # 131 examples
    "'TERM wher'": 0.26,  # 21 examples
    "'UNKNOWN ,'": 0.59,  # 149 examples
    "'UNKNOWN .'": 0.39,  # 323 examples
    "'UNKNOWN END'": 0.37,  # 66 examples
    "'UNKNOWN MEMBER'": -0.54,  # 27 examples
    "'UNKNOWN a'": -0.31,  # 45 examples
    "'UNKNOWN for'": -0.33,  # 24 examples
    "'UNKNOWN in'": 0.37,  # 54 examples
    "'UNKNOWN is'": 0.54,  # 29 examples
    "'UNKNOWN it'": -0.27,  # 39 examples
    "'UNKNOWN lik'": 0.65,  # 124 examples
    "'UNKNOWN on'": -0.22,  # 44 examples
    "'UNKNOWN to'": -0.19,  # 61 examples
    "'UNKNOWN_IDENTIFIER ,'": 0.35,  # 41 examples
    "'UNKNOWN_IDENTIFIER .'": -0.28,  # 65 examples
    "'UNKNOWN_IDENTIFIER TERM'": -0.47,  # 88 examples
    "'UNKNOWN_IDENTIFIER UNKNOWN'": 0.44,  # 29 examples
    "'UNKNOWN_IDENTIFIER'": 0.46,  # 436 examples
    "'a CODE'": 0.38,  # 21 examples
    "'a NAME'": -0.38,  # 130 examples
    "'a NEW_IDENTIFIER'": 0.8,  # 52 examples
    "'a NOUN'": 0.53,  # 47 examples
    "'a new'": -1.05,  # 59 examples
    "'a second'": -0.54,  # 29 examples
    "'a separat'": 0.62,  # 26 examples
    "'a'": 0.29,  # 2,226 examples
    "'abl to'": 0.8,  # 31 examples
    "'abl'": 0.8,  # 31 examples
    "'about TERM'": -0.44,  # 25 examples
    "'about'": -0.54,  # 128 examples
    "'accept'": 0.54,  # 63 examples
    "'across'": -0.46,  # 20 examples
    "'add NEW'": -0.35,  # 417 examples
    "'add an'": 0.58,  # 56 examples
    "'add test'": -0.33,  # 25 examples
    "'address'": -0.3,  # 64 examples
    "'after the'": -0.29,  # 42 examples
    "'after'": -0.74,  # 224 examples
    "'already'": 0.39,  # 64 examples
    "'also'": 0.91,  # 48 examples
    "'although'": -0.8,  # 35 examples
    "'an empty'": -0.63,  # 39 examples
    "'an option'": 0.5,  # 23 examples
    "'an'": 0.25,  # 550 examples
    "'and CODE'": 0.48,  # 53 examples
    "'and TERM'": 0.99,  # 434 examples
    "'and it'": 0.45,  # 33 examples
    "'and the'": -0.31,  # 201 examples
    "'and then'": -0.38,  # 39 examples
    "'another'": 0.28,  # 35 examples
    "'any'": -0.28,  # 72 examples
    "'are TERM'": -0.36,  # 31 examples
    "'arg'": 0.38,  # 21 examples
    "'argument'": 0.28,  # 50 examples
    "'around'": -0.76,  # 38 examples
    "'arriv'": -0.52,  # 22 examples
    "'as TERM'": -0.2,  # 89 examples
    "'as a'": 0.27,  # 117 examples
    "'as'": -0.25,  # 638 examples
    "'attribut'": 0.66,  # 42 examples
    "'auth'": 0.57,  # 31 examples
    "'avoid'": -0.53,  # 36 examples
    "'away'": -0.35,  # 21 examples
    "'back'": -0.71,  # 69 examples
    "'backend'": 0.43,  # 26 examples
    "'be TERM'": -0.24,  # 37 examples
    "'be UNKNOWN'": -0.41,  # 23 examples
    "'be a'": 0.3,  # 31 examples
    "'be abl'": 0.83,  # 30 examples
    "'be'": -0.17,  # 326 examples
    "'becaus the'": -0.32,  # 25 examples
    "'becaus'": -0.4,  # 62 examples
    "'befor'": -0.29,  # 119 examples
    "'being'": -0.36,  # 30 examples
    "'binary'": -0.41,  # 29 examples
    "'bot'": 0.33,  # 28 examples
    "'break'": -0.62,  # 43 examples
    "'build'": -0.49,  # 147 examples
    "'builtin'": 0.34,  # 38 examples
    "'bump'": -0.66,  # 33 examples
    "'but'": 0.76,  # 214 examples
    "'button'": -0.37,  # 21 examples
    "'c'": -0.49,  # 44 examples
    "'cach'": -0.55,  # 117 examples
    "'call'": -0.4,  # 126 examples
    "'can TERM'": 0.35,  # 55 examples
    "'can t'": -0.27,  # 77 examples
    "'can you'": -1.19,  # 94 examples
    "'can'": 0.81,  # 445 examples
    "'chang .'": -0.6,  # 27 examples
    "'chang'": -0.43,  # 120 examples
    "'character'": -0.34,  # 71 examples
    "'ci'": -0.95,  # 57 examples
    "'class'": 0.54,  # 54 examples
    "'clon'": -0.26,  # 20 examples
    "'cod'": -0.34,  # 142 examples
    "'colour'": 0.5,  # 100 examples
    "'com from'": 0.44,  # 25 examples
    "'com out'": -0.63,  # 29 examples
    "'com'": -0.32,  # 104 examples
    "'comma'": -0.4,  # 21 examples
    "'command'": 0.43,  # 106 examples
    "'comment'": -0.41,  # 91 examples
    "'commit'": 0.29,  # 60 examples
    "'compar'": -0.26,  # 23 examples
    "'compil'": -0.27,  # 22 examples
    "'config'": -0.33,  # 179 examples
    "'configurabl'": 0.27,  # 23 examples
    "'contain'": -0.36,  # 29 examples
    "'content'": -0.22,  # 31 examples
    "'context'": -0.22,  # 35 examples
    "'could'": 1.45,  # 172 examples
    "'count as'": -0.37,  # 20 examples
    "'count'": 0.6,  # 85 examples
    "'cover'": 0.3,  # 32 examples
    "'creat'": -0.28,  # 38 examples
    "'cut'": -0.47,  # 37 examples
    "'d'": 0.68,  # 202 examples
    "'day'": 0.57,  # 51 examples
    "'de'": 0.39,  # 64 examples
    "'delet'": -0.54,  # 25 examples
    "'dep'": -0.3,  # 24 examples
    "'dependency'": -0.33,  # 56 examples
    "'dev'": -0.95,  # 99 examples
    "'die'": -0.52,  # 40 examples
    "'diff'": -0.41,  # 25 examples
    "'doc'": -0.95,  # 72 examples
    "'document'": -0.27,  # 24 examples
    "'doe'": -0.29,  # 82 examples
    "'dot'": -0.37,  # 28 examples
    "'download'": -0.27,  # 34 examples
    "'drop'": -0.35,  # 61 examples
    "'duplicat'": -0.48,  # 29 examples
    "'dur'": -0.25,  # 39 examples
    "'editor'": -0.23,  # 37 examples
    "'empty TERM'": -0.3,  # 30 examples
    "'empty'": -0.58,  # 98 examples
    "'end in'": -0.39,  # 26 examples
    "'end up'": -0.39,  # 27 examples
    "'end'": -0.6,  # 127 examples
    "'environment'": 0.58,  # 27 examples
    "'error .'": -0.25,  # 25 examples
    "'error'": -0.55,  # 166 examples
    "'escap'": -0.32,  # 39 examples
    "'even'": -0.7,  # 55 examples
    "'every TERM'": -0.33,  # 71 examples
    "'every'": -0.32,  # 188 examples
    "'exist'": 0.32,  # 56 examples
    "'exit'": 0.32,  # 46 examples
    "'expect'": -0.25,  # 32 examples
    "'export'": -0.41,  # 61 examples
    "'expos'": 0.97,  # 31 examples
    "'fallback'": -0.95,  # 53 examples
    "'field'": 0.58,  # 64 examples
    "'fil'": -0.3,  # 423 examples
    "'fill'": 0.43,  # 26 examples
    "'fin'": -0.49,  # 57 examples
    "'first'": -0.5,  # 107 examples
    "'folder'": -0.41,  # 82 examples
    "'follow'": -0.65,  # 38 examples
    "'for NEW'": 0.45,  # 205 examples
    "'for UNKNOWN'": 0.32,  # 20 examples
    "'for an'": -0.29,  # 20 examples
    "'for it'": 0.64,  # 30 examples
    "'for'": 0.57,  # 1,309 examples
    "'format'": 0.67,  # 78 examples
    "'found'": -0.46,  # 30 examples
    "'from NEW'": -0.36,  # 57 examples
    "'from a'": -0.32,  # 74 examples
    "'full'": -0.22,  # 34 examples
    "'generat'": -0.4,  # 55 examples
    "'get a'": 0.2,  # 44 examples
    "'get the'": 0.15,  # 31 examples
    "'giv a'": -0.49,  # 21 examples
    "'giv'": 0.25,  # 197 examples
    "'goe'": -0.42,  # 48 examples
    "'group'": 0.55,  # 64 examples
    "'handler'": 0.54,  # 40 examples
    "'has a'": -0.32,  # 38 examples
    "'has no'": 0.23,  # 27 examples
    "'hav'": 0.64,  # 255 examples
    "'helper'": -0.31,  # 47 examples
    "'her'": 0.44,  # 41 examples
    "'host'": -0.46,  # 58 examples
    "'how'": 0.21,  # 85 examples
    "'http'": -0.47,  # 67 examples
    "'i can'": 0.64,  # 85 examples
    "'i get'": -0.59,  # 36 examples
    "'i hav'": -0.34,  # 37 examples
    "'i keep'": 0.35,  # 23 examples
    "'i need'": 0.43,  # 49 examples
    "'i want'": 0.68,  # 88 examples
    "'id'": 0.47,  # 59 examples
    "'if the'": -0.46,  # 26 examples
    "'ignor'": -0.41,  # 59 examples
    "'imag'": -0.64,  # 46 examples
    "'implement'": 0.93,  # 64 examples
    "'import'": -0.31,  # 76 examples
    "'improv'": 0.26,  # 57 examples
    "'in CODE'": -0.35,  # 63 examples
    "'in NEW_IDENTIFIER'": -0.51,  # 22 examples
    "'in TERM'": -0.45,  # 204 examples
    "'in a'": -0.51,  # 134 examples
    "'in it'": -0.57,  # 32 examples
    "'includ'": 0.39,  # 60 examples
    "'index'": -0.23,  # 45 examples
    "'inlin'": -0.49,  # 27 examples
    "'insid a'": -0.49,  # 26 examples
    "'insid'": -0.31,  # 73 examples
    "'install'": -0.43,  # 72 examples
    "'instead'": -0.35,  # 79 examples
    "'into'": -1.01,  # 174 examples
    "'is a'": -0.17,  # 52 examples
    "'is fin'": 0.31,  # 20 examples
    "'it ,'": -0.28,  # 31 examples
    "'it .'": 0.37,  # 138 examples
    "'it UNKNOWN'": -0.32,  # 43 examples
    "'it should'": -0.97,  # 141 examples
    "'item'": 0.29,  # 20 examples
    "'its own'": 0.34,  # 74 examples
    "'its'": 0.5,  # 213 examples
    "'itself'": 0.36,  # 26 examples
    "'job'": -0.5,  # 54 examples
    "'know'": 0.64,  # 51 examples
    "'la'": -0.29,  # 23 examples
    "'last'": -0.21,  # 89 examples
    "'later'": 0.29,  # 22 examples
    "'leav'": -0.37,  # 77 examples
    "'left'": -0.27,  # 49 examples
    "'let me'": 0.67,  # 81 examples
    "'let'": 1.93,  # 150 examples
    "'lik TERM'": 0.41,  # 39 examples
    "'lik a'": 0.28,  # 35 examples
    "'lik the'": 0.45,  # 47 examples
    "'lik to'": 0.6,  # 33 examples
    "'lik'": 0.33,  # 304 examples
    "'lin TERM'": -0.35,  # 21 examples
    "'lin'": -0.25,  # 264 examples
    "'linux'": -0.81,  # 74 examples
    "'list of'": 0.7,  # 32 examples
    "'list'": 0.34,  # 216 examples
    "'local'": 0.28,  # 72 examples
    "'logg'": -0.44,  # 26 examples
    "'long'": -0.52,  # 76 examples
    "'look'": -0.38,  # 116 examples
    "'loop'": -0.48,  # 22 examples
    "'los'": -0.43,  # 41 examples
    "'machin'": -0.25,  # 30 examples
    "'maco'": -0.27,  # 36 examples
    "'mad'": -0.59,  # 25 examples
    "'mail'": 0.27,  # 25 examples
    "'mak the'": -0.38,  # 31 examples
    "'mak'": -0.35,  # 213 examples
    "'marker'": -0.25,  # 21 examples
    "'max'": 0.37,  # 23 examples
    "'me a'": -0.42,  # 24 examples
    "'me'": 0.31,  # 258 examples
    "'merg'": -0.35,  # 37 examples
    "'messag'": 0.31,  # 104 examples
    "'min'": -0.35,  # 21 examples
    "'minut'": -0.3,  # 48 examples
    "'mod'": 0.56,  # 74 examples
    "'modul'": -0.27,  # 130 examples
    "'most'": -0.33,  # 29 examples
    "'mov'": -0.94,  # 84 examples
    "'n'": 0.52,  # 67 examples
    "'nam ,'": 0.39,  # 38 examples
    "'nativ'": -0.33,  # 20 examples
    "'need NEW'": 0.3,  # 36 examples
    "'need'": 0.49,  # 245 examples
    "'new TERM'": 0.46,  # 46 examples
    "'new'": -0.26,  # 151 examples
    "'next to'": 0.9,  # 52 examples
    "'next'": 0.38,  # 99 examples
    "'no TERM'": 0.42,  # 111 examples
    "'nod'": -0.2,  # 41 examples
    "'not TERM'": -0.61,  # 30 examples
    "'notic'": -0.34,  # 27 examples
    "'null'": -0.71,  # 25 examples
    "'number'": 0.39,  # 131 examples
    "'o'": -0.61,  # 30 examples
    "'object'": -0.46,  # 49 examples
    "'of a'": -0.3,  # 45 examples
    "'of our'": 0.34,  # 24 examples
    "'on .'": -0.3,  # 23 examples
    "'on a'": -0.43,  # 110 examples
    "'on every'": -0.3,  # 27 examples
    "'on'": -0.19,  # 845 examples
    "'one END'": 0.34,  # 24 examples
    "'one mor'": 0.84,  # 23 examples
    "'option END'": -0.84,  # 39 examples
    "'option to'": 0.42,  # 45 examples
    "'option'": 0.31,  # 186 examples
    "'optional'": 0.38,  # 42 examples
    "'order'": -0.52,  # 42 examples
    "'other'": -0.37,  # 86 examples
    "'out .'": 0.35,  # 29 examples
    "'out'": -0.46,  # 220 examples
    "'own'": 0.78,  # 139 examples
    "'pag'": -0.56,  # 89 examples
    "'parameter'": -0.42,  # 35 examples
    "'pars'": -0.61,  # 37 examples
    "'part'": -0.46,  # 31 examples
    "'past'": -0.31,  # 60 examples
    "'peopl'": 0.38,  # 56 examples
    "'per'": 0.73,  # 64 examples
    "'pleas'": 0.52,  # 298 examples
    "'pls'": 0.29,  # 25 examples
    "'port'": 0.28,  # 52 examples
    "'post'": 0.45,  # 42 examples
    "'prevent'": -0.23,  # 20 examples
    "'print'": 0.27,  # 105 examples
    "'profil'": -0.44,  # 42 examples
    "'prompt'": -0.34,  # 79 examples
    "'provider'": 0.44,  # 76 examples
    "'public'": -0.63,  # 25 examples
    "'put'": 0.62,  # 84 examples
    "'que'": 0.36,  # 34 examples
    "'rang'": -0.26,  # 31 examples
    "'read'": -0.37,  # 121 examples
    "'readm'": -0.73,  # 37 examples
    "'real'": -0.44,  # 33 examples
    "'record'": 0.25,  # 34 examples
    "'referenc'": -0.4,  # 21 examples
    "'refus'": -0.25,  # 53 examples
    "'reject'": -0.34,  # 47 examples
    "'releas'": -1.48,  # 87 examples
    "'repeat'": 0.32,  # 20 examples
    "'requir'": 0.37,  # 28 examples
    "'resolv'": -0.26,  # 58 examples
    "'result'": 0.34,  # 38 examples
    "'retry'": -0.69,  # 36 examples
    "'review'": 0.44,  # 25 examples
    "'rul'": 0.38,  # 40 examples
    "'run'": -0.48,  # 239 examples
    "'runtim'": 0.32,  # 24 examples
    "'sam TERM'": -0.34,  # 57 examples
    "'sam as'": 0.39,  # 22 examples
    "'sam for'": -1.06,  # 29 examples
    "'sam'": -0.58,  # 201 examples
    "'sampl'": 0.54,  # 23 examples
    "'say'": -0.75,  # 96 examples
    "'schema'": -0.36,  # 31 examples
    "'screen'": -0.33,  # 30 examples
    "'section'": -0.44,  # 29 examples
    "'see'": -0.32,  # 87 examples
    "'send'": 0.37,  # 80 examples
    "'sent'": -0.36,  # 20 examples
    "'separat'": 0.6,  # 42 examples
    "'sett'": 0.78,  # 117 examples
    "'shar'": -0.49,  # 73 examples
    "'shell'": 0.28,  # 72 examples
    "'ship'": 0.82,  # 29 examples
    "'short'": -0.32,  # 28 examples
    "'should TERM'": -0.32,  # 54 examples
    "'shouldn'": -0.34,  # 39 examples
    "'show up'": -0.28,  # 21 examples
    "'sid'": 0.46,  # 21 examples
    "'sign'": -0.35,  # 36 examples
    "'silently'": -0.53,  # 20 examples
    "'sinc'": -0.91,  # 63 examples
    "'singl'": -0.5,  # 41 examples
    "'skip'": -0.56,  # 52 examples
    "'slash'": -0.44,  # 29 examples
    "'so we'": -0.26,  # 21 examples
    "'someth'": 0.95,  # 55 examples
    "'spec'": -0.23,  # 24 examples
    "'split'": -0.28,  # 27 examples
    "'startup'": -0.32,  # 23 examples
    "'still'": -0.83,  # 87 examples
    "'stop'": -0.75,  # 70 examples
    "'str'": -0.34,  # 152 examples
    "'system'": 0.32,  # 22 examples
    "'t .'": 1.11,  # 27 examples
    "'t TERM'": 0.25,  # 64 examples
    "'t'": -0.41,  # 370 examples
    "'tak TERM'": -0.21,  # 20 examples
    "'tak a'": 0.5,  # 30 examples
    "'tak'": 0.35,  # 151 examples
    "'team'": 0.34,  # 56 examples
    "'test TERM'": -0.53,  # 32 examples
    "'test for'": -0.79,  # 38 examples
    "'test'": -1.24,  # 229 examples
    "'text'": -0.28,  # 114 examples
    "'that .'": 0.2,  # 30 examples
    "'that'": 0.61,  # 781 examples
    "'the NOUN'": -0.37,  # 47 examples
    "'the TERM'": -0.24,  # 1,449 examples
    "'the build'": -0.32,  # 22 examples
    "'the default'": -0.52,  # 34 examples
    "'the fil'": 0.17,  # 49 examples
    "'the nam'": -0.44,  # 33 examples
    "'the next'": -0.52,  # 30 examples
    "'the other'": 0.31,  # 36 examples
    "'the rest'": 0.37,  # 33 examples
    "'the sam'": -0.54,  # 133 examples
    "'the way'": 0.36,  # 29 examples
    "'the whol'": -0.52,  # 47 examples
    "'the wrong'": -0.38,  # 25 examples
    "'the'": 0.36,  # 2,787 examples
    "'their own'": 0.35,  # 27 examples
    "'them'": -0.31,  # 263 examples
    "'then'": -0.49,  # 101 examples
    "'ther a'": 0.36,  # 27 examples
    "'ther'": 1.08,  # 226 examples
    "'they'": -0.31,  # 129 examples
    "'thing'": 0.34,  # 50 examples
    "'thos'": -0.19,  # 114 examples
    "'though'": -0.53,  # 34 examples
    "'through'": -0.43,  # 161 examples
    "'to MEMBER'": 0.56,  # 85 examples
    "'to NAME'": -0.47,  # 75 examples
    "'to UNKNOWN'": 0.39,  # 34 examples
    "'to be'": -0.32,  # 52 examples
    "'to the'": -0.66,  # 275 examples
    "'too .'": -0.28,  # 51 examples
    "'trail TERM'": -0.25,  # 20 examples
    "'trail'": -0.75,  # 36 examples
    "'treat'": -0.7,  # 39 examples
    "'tru'": 0.53,  # 36 examples
    "'try'": -0.31,  # 41 examples
    "'twic'": -0.32,  # 36 examples
    "'two TERM'": -0.48,  # 55 examples
    "'two'": -0.48,  # 138 examples
    "'un'": 0.6,  # 36 examples
    "'und'": 0.53,  # 22 examples
    "'under'": -0.6,  # 92 examples
    "'unknown'": -0.29,  # 25 examples
    "'until'": -0.33,  # 40 examples
    "'up'": -0.75,  # 228 examples
    "'updat'": -0.3,  # 126 examples
    "'upgrad'": -0.22,  # 26 examples
    "'used'": 0.35,  # 40 examples
    "'via'": 0.26,  # 29 examples
    "'want'": 1.23,  # 167 examples
    "'warn'": -0.48,  # 69 examples
    "'was'": -0.33,  # 76 examples
    "'way'": 0.7,  # 89 examples
    "'we UNKNOWN'": 0.27,  # 26 examples
    "'we can'": 0.26,  # 22 examples
    "'we hav'": 0.41,  # 60 examples
    "'we need'": -2.42,  # 65 examples
    "'week'": -0.31,  # 32 examples
    "'well .'": -0.3,  # 61 examples
    "'wer'": -0.17,  # 27 examples
    "'what'": -0.74,  # 130 examples
    "'when i'": 0.55,  # 56 examples
    "'when'": -0.45,  # 453 examples
    "'wher the'": -0.46,  # 33 examples
    "'whether'": 0.32,  # 29 examples
    "'which'": -0.34,  # 196 examples
    "'whil the'": -0.3,  # 20 examples
    "'whil'": -0.93,  # 82 examples
    "'whitespac'": -0.33,  # 20 examples
    "'whol TERM'": -0.24,  # 30 examples
    "'whos'": -0.25,  # 31 examples
    "'why'": -0.3,  # 38 examples
    "'window'": -0.43,  # 141 examples
    "'wir'": 0.55,  # 21 examples
    "'with NAME'": -0.25,  # 81 examples
    "'with NEW'": -0.41,  # 53 examples
    "'with TERM'": -0.34,  # 181 examples
    "'with a'": -0.38,  # 190 examples
    "'with'": -0.38,  # 1,012 examples
    "'work'": -0.33,  # 132 examples
    "'workflow'": -0.48,  # 24 examples
    "'workspac'": -0.27,  # 42 examples
    "'would'": 1.37,  # 152 examples
    "'writ a'": -0.3,  # 24 examples
    "'writ'": 0.69,  # 131 examples
    "'written'": -0.3,  # 24 examples
    "'wrong'": -0.46,  # 53 examples
    "'x'": -0.38,  # 39 examples
    "'you TERM'": 0.36,  # 21 examples
    "'you mak'": -1.48,  # 64 examples
    "'you'": -0.65,  # 139 examples
    "a described one": -0.15,  # 5,870 examples
    "a file": -0.08,  # 40 examples
    "a model": 0.42,  # 389 examples
    "a name that the tree lacks": 0.17,  # 2,416 examples
    "a new name": 1.08,  # 6,520 examples
    "a plan": -2.4,  # 136 examples
    "a subject": 0.02,  # 2,322 examples
    "a subject line": -0.55,  # 784 examples
    "always": -0.41,  # 6,520 examples
    "mood: adds": 0.54,  # 1,760 examples
    "mood: alters": -1.7,  # 175 examples
    "mood: copies": 0.53,  # 533 examples
    "mood: is_upkeep": -0.83,  # 111 examples
    "mood: names_an_option": 0.95,  # 601 examples
    "mood: repairs": -0.95,  # 1,196 examples
    "mood: sets_a_value": -0.31,  # 8 examples
    "mood: wishes": 1.3,  # 895 examples
    "one file far ahead": -0.33,  # 6,470 examples
    "several members": 0.15,  # 220 examples
    "words in one file": -0.03,  # 6,479 examples
    "words that the tree lacks": 0.34,  # 3,571 examples
}

# The same, for a member with a file.
ASKS_FOR_A_FILE = {
    "'( CODE'": 0.53,  # 22 examples
    "'( TERM'": 0.47,  # 87 examples
    "'( UNKNOWN'": 0.66,  # 32 examples
    "') TERM'": -0.26,  # 39 examples
    "') and'": -0.29,  # 23 examples
    "', CODE'": 0.79,  # 37 examples
    "', MEMBER'": 0.42,  # 63 examples
    "', NAME'": 0.61,  # 97 examples
    "', NEW'": 0.38,  # 36 examples
    "', SCRIPT'": -0.43,  # 38 examples
    "', TERM'": 0.81,  # 494 examples
    "', UNKNOWN'": -0.33,  # 154 examples
    "', UNKNOWN_IDENTIFIER'": 0.31,  # 34 examples
    "', a'": -0.19,  # 36 examples
    "', and'": -1.06,  # 340 examples
    "', as'": 0.38,  # 34 examples
    "', but'": -0.4,  # 104 examples
    "', for'": 0.38,  # 37 examples
    "', i'": -0.54,  # 61 examples
    "', it'": 0.37,  # 32 examples
    "', no'": 0.37,  # 36 examples
    "', whil'": -0.25,  # 26 examples
    "', with'": 0.93,  # 98 examples
    "'. CODE'": -0.4,  # 23 examples
    "'. MEMBER'": -0.25,  # 62 examples
    "'. NEW'": 0.49,  # 55 examples
    "'. NEW_IDENTIFIER'": 0.82,  # 23 examples
    "'. TERM'": 1.07,  # 324 examples
    "'. UNKNOWN'": 0.37,  # 100 examples
    "'. a'": 0.74,  # 69 examples
    "'. add'": -0.74,  # 63 examples
    "'. after'": -0.29,  # 28 examples
    "'. can'": -0.32,  # 145 examples
    "'. could'": 0.85,  # 75 examples
    "'. giv'": 0.39,  # 42 examples
    "'. in'": -0.33,  # 25 examples
    "'. it'": -0.61,  # 220 examples
    "'. mak'": 0.9,  # 24 examples
    "'. one'": 0.31,  # 27 examples
    "'. pleas'": -1.59,  # 141 examples
    "'. the'": -1.0,  # 242 examples
    "'. when'": -0.29,  # 34 examples
    "': TERM'": 0.81,  # 378 examples
    "': add'": -0.49,  # 180 examples
    "'? TERM'": 0.46,  # 36 examples
    "'CODE ('": 0.9,  # 42 examples
    "'CODE :'": 0.34,  # 21 examples
    "'CODE NEW'": -0.71,  # 50 examples
    "'CODE NEW_IDENTIFIER'": -0.53,  # 23 examples
    "'CODE and'": 0.33,  # 59 examples
    "'CODE with'": -0.28,  # 23 examples
    "'MEMBER ('": -0.26,  # 67 examples
    "'MEMBER .'": 0.89,  # 145 examples
    "'MEMBER NOUN'": -0.8,  # 95 examples
    "'MEMBER UNKNOWN'": -0.32,  # 39 examples
    "'MEMBER and'": 1.21,  # 108 examples
    "'MEMBER but'": 0.41,  # 20 examples
    "'MEMBER in'": 0.51,  # 21 examples
    "'MEMBER is'": 0.28,  # 40 examples
    "'MEMBER one'": 0.54,  # 20 examples
    "'MEMBER to'": -0.27,  # 28 examples
    "'MEMBER'": 0.53,  # 2,171 examples
    "'NAME NEW'": 1.06,  # 70 examples
    "'NAME UNKNOWN'": -0.48,  # 123 examples
    "'NAME for'": -0.34,  # 33 examples
    "'NAME to'": 0.37,  # 35 examples
    "'NAME'": 0.34,  # 1,842 examples
    "'NEW .'": 0.94,  # 138 examples
    "'NEW :'": 0.32,  # 376 examples
    "'NEW ?'": 0.4,  # 30 examples
    "'NEW MEMBER'": 0.81,  # 63 examples
    "'NEW NOUN'": 0.95,  # 130 examples
    "'NEW and'": -0.4,  # 87 examples
    "'NEW for'": -0.39,  # 51 examples
    "'NEW support'": 0.48,  # 39 examples
    "'NEW that'": -0.37,  # 26 examples
    "'NEW to'": -0.47,  # 102 examples
    "'NEW with'": -0.39,  # 43 examples
    "'NEW'": 0.25,  # 3,378 examples
    "'NEW_IDENTIFIER ('": -0.67,  # 45 examples
    "'NEW_IDENTIFIER .'": 0.39,  # 22 examples
    "'NEW_IDENTIFIER'": -0.5,  # 502 examples
    "'NOUN ,'": 0.62,  # 40 examples
    "'NOUN .'": 0.57,  # 53 examples
    "'NOUN END'": -0.3,  # 111 examples
    "'NOUN TERM'": -0.6,  # 81 examples
    "'NOUN for'": 0.76,  # 42 examples
    "'NOUN that'": 0.75,  # 30 examples
    "'NOUN'": 0.56,  # 712 examples
    "'SCRIPT NEW'": 0.55,  # 60 examples
    "'SCRIPT UNKNOWN'": -0.28,  # 129 examples
    "'START CODE'": -0.64,  # 71 examples
    "'START IDENTIFIER'": -0.75,  # 94 examples
    "'START MEMBER'": -0.47,  # 570 examples
    "'START NOUN'": -0.43,  # 48 examples
    "'START UNKNOWN'": 0.45,  # 201 examples
    "'START a'": -0.67,  # 140 examples
    "'START add'": 0.89,  # 683 examples
    "'START an'": -0.46,  # 24 examples
    "'START can'": 0.39,  # 34 examples
    "'START fix'": -0.55,  # 220 examples
    "'START i'": -0.35,  # 371 examples
    "'START implement'": 1.03,  # 61 examples
    "'START in'": -0.39,  # 22 examples
    "'START let'": -0.24,  # 32 examples
    "'START my'": 0.36,  # 68 examples
    "'START need'": 0.45,  # 26 examples
    "'START new'": 0.89,  # 32 examples
    "'START one'": -0.53,  # 27 examples
    "'START our'": -0.27,  # 200 examples
    "'START pleas'": 1.12,  # 93 examples
    "'START sam'": 0.67,  # 26 examples
    "'START support'": -0.48,  # 57 examples
    "'START we'": -0.85,  # 290 examples
    "'START with'": -0.44,  # 29 examples
    "'TERM ('": -0.29,  # 147 examples
    "'TERM )'": 0.56,  # 93 examples
    "'TERM ,'": 1.01,  # 960 examples
    "'TERM .'": 0.27,  # 1,359 examples
    "'TERM ?'": 0.45,  # 134 examples
    "'TERM CODE'": -0.23,  # 90 examples
    "'TERM IDENTIFIER'": -0.48,  # 60 examples
    "'TERM MEMBER'": -0.57,  # 217 examples
    "'TERM NOUN'": 0.33,  # 117 examples
    "'TERM SCRIPT'": 0.36,  # 87 examples
    "'TERM a'": -0.38,  # 167 examples
    "'TERM and'": 0.33,  # 655 examples
    "'TERM are'": 0.31,  # 93 examples
    "'TERM behind'": -0.27,  # 22 examples
    "'TERM between'": -0.32,  # 37 examples
    "'TERM but'": 0.44,  # 21 examples
    "'TERM by'": -0.35,  # 58 examples
    "'TERM colour'": -0.63,  # 22 examples
    "'TERM com'": -0.25,  # 30 examples
    "'TERM error'": -0.29,  # 37 examples
    "'TERM every'": 0.29,  # 20 examples
    "'TERM for'": -0.46,  # 412 examples
    "'TERM from'": -0.38,  # 180 examples
    "'TERM has'": 0.39,  # 101 examples
    "'TERM i'": 0.35,  # 68 examples
    "'TERM instead'": 0.26,  # 24 examples
    "'TERM into'": -0.29,  # 50 examples
    "'TERM lik'": -0.33,  # 26 examples
    "'TERM on'": 0.22,  # 248 examples
    "'TERM one'": 0.29,  # 60 examples
    "'TERM or'": 0.37,  # 37 examples
    "'TERM t'": 0.31,  # 79 examples
    "'TERM tak'": -0.42,  # 25 examples
    "'TERM test'": 0.4,  # 39 examples
    "'TERM the'": -0.35,  # 411 examples
    "'TERM them'": 0.55,  # 48 examples
    "'TERM ther'": 0.17,  # 24 examples
    "'TERM too'": -0.37,  # 33 examples
    "'TERM under'": 0.41,  # 33 examples
    "'TERM wher'": 0.37,  # 21 examples
    "'TERM'": -0.31,  # 5,718 examples
    "'UNKNOWN )'": 0.56,  # 37 examples
    "'UNKNOWN ,'": 0.31,  # 149 examples
    "'UNKNOWN ?'": -0.41,  # 38 examples
    "'UNKNOWN MEMBER'": -0.5,  # 27 examples
    "'UNKNOWN TERM'": 0.31,  # 449 examples
    "'UNKNOWN in'": 0.2,  # 54 examples
    "'UNKNOWN it'": -0.39,  # 39 examples
    "'UNKNOWN of'": 0.44,  # 34 examples
    "'UNKNOWN the'": -0.3,  # 86 examples
    "'UNKNOWN'": 0.37,  # 1,815 examples
    "'UNKNOWN_IDENTIFIER .'": -0.41,  # 65 examples
    "'UNKNOWN_IDENTIFIER UNKNOWN'": 0.29,  # 29 examples
    "'a CODE'": -0.31,  # 21 examples
    "'a IDENTIFIER'": 0.39,  # 31 examples
    "'a NEW'": -0.21,  # 424 examples
    "'a NOUN'": 0.78,  # 47 examples
    "'a new'": -0.4,  # 59 examples
    "'a separat'": 0.82,  # 26 examples
    "'a singl'": -0.37,  # 25 examples
    "'a small'": 0.37,  # 23 examples
    "'about'": -0.38,  # 128 examples
    "'accept'": -0.56,  # 63 examples
    "'add NEW_IDENTIFIER'": 0.74,  # 62 examples
    "'add a'": 0.45,  # 299 examples
    "'add an'": 0.76,  # 56 examples
    "'add test'": -0.25,  # 25 examples
    "'against'": 0.27,  # 36 examples
    "'all TERM'": -0.31,  # 27 examples
    "'allow'": -0.41,  # 72 examples
    "'also'": -0.64,  # 48 examples
    "'although'": -0.32,  # 35 examples
    "'an empty'": -0.49,  # 39 examples
    "'and CODE'": 0.37,  # 53 examples
    "'and MEMBER'": 0.3,  # 88 examples
    "'and TERM'": 0.57,  # 434 examples
    "'and UNKNOWN'": -0.28,  # 91 examples
    "'and UNKNOWN_IDENTIFIER'": -0.42,  # 46 examples
    "'and the'": -0.32,  # 201 examples
    "'and then'": -0.28,  # 39 examples
    "'and we'": 0.33,  # 35 examples
    "'and'": 0.5,  # 1,847 examples
    "'anyth'": 0.23,  # 48 examples
    "'api'": 0.78,  # 54 examples
    "'app'": 0.59,  # 77 examples
    "'aren'": -0.42,  # 20 examples
    "'arg'": 0.25,  # 21 examples
    "'argument'": -0.51,  # 50 examples
    "'around'": -0.38,  # 38 examples
    "'array'": -0.3,  # 24 examples
    "'arriv'": -0.45,  # 22 examples
    "'as an'": 0.31,  # 26 examples
    "'as the'": 0.49,  # 78 examples
    "'as well'": -0.55,  # 84 examples
    "'ask for'": -0.3,  # 23 examples
    "'at TERM'": 0.27,  # 34 examples
    "'auth'": 0.53,  # 31 examples
    "'away'": -0.37,  # 21 examples
    "'back'": -0.47,  # 69 examples
    "'backend'": 0.34,  # 26 examples
    "'bash'": -0.36,  # 25 examples
    "'be UNKNOWN'": -0.39,  # 23 examples
    "'becaus the'": -0.33,  # 25 examples
    "'been'": 0.5,  # 32 examples
    "'befor'": -0.51,  # 119 examples
    "'behind'": -0.33,  # 47 examples
    "'between'": -0.72,  # 81 examples
    "'body'": 0.36,  # 68 examples
    "'break'": -0.35,  # 43 examples
    "'build TERM'": -0.29,  # 22 examples
    "'build'": -0.3,  # 147 examples
    "'built'": 0.33,  # 20 examples
    "'bump'": -0.55,  # 33 examples
    "'bundl'": 0.32,  # 29 examples
    "'but'": 0.35,  # 214 examples
    "'button'": -0.28,  # 21 examples
    "'by hand'": 0.49,  # 28 examples
    "'byt'": -0.37,  # 39 examples
    "'c'": -0.54,  # 44 examples
    "'call TERM'": 0.34,  # 21 examples
    "'can we'": 0.47,  # 22 examples
    "'can you'": -0.53,  # 94 examples
    "'can'": 0.26,  # 445 examples
    "'carry'": -0.64,  # 31 examples
    "'chang .'": -0.3,  # 27 examples
    "'chang'": -0.46,  # 120 examples
    "'channel'": 0.39,  # 21 examples
    "'check'": 0.36,  # 193 examples
    "'choos'": -0.22,  # 26 examples
    "'ci'": -0.89,  # 57 examples
    "'clean'": -0.37,  # 33 examples
    "'client'": 0.34,  # 78 examples
    "'clon'": -0.35,  # 20 examples
    "'colour TERM'": 0.3,  # 21 examples
    "'colour'": 0.48,  # 100 examples
    "'column'": -0.39,  # 41 examples
    "'com from'": 0.5,  # 25 examples
    "'com out'": -0.32,  # 29 examples
    "'commit'": -0.75,  # 60 examples
    "'compil'": -0.41,  # 22 examples
    "'config'": -0.36,  # 179 examples
    "'container'": 0.4,  # 32 examples
    "'content'": -0.28,  # 31 examples
    "'cor'": -0.31,  # 32 examples
    "'could the'": -0.39,  # 27 examples
    "'count as'": -0.33,  # 20 examples
    "'cover'": 0.63,  # 32 examples
    "'creat'": 0.3,  # 38 examples
    "'css'": -0.3,  # 42 examples
    "'cut'": -0.48,  # 37 examples
    "'d'": 0.51,  # 202 examples
    "'day'": 0.37,  # 51 examples
    "'delet'": -0.32,  # 25 examples
    "'dep'": -0.22,  # 24 examples
    "'dependency'": -0.25,  # 56 examples
    "'dev'": -0.47,  # 99 examples
    "'do'": 0.26,  # 100 examples
    "'doc'": -0.48,  # 72 examples
    "'docker'": -0.25,  # 26 examples
    "'doe'": 0.28,  # 82 examples
    "'doesn t'": -0.32,  # 57 examples
    "'doesn'": -0.32,  # 57 examples
    "'don t'": 0.32,  # 79 examples
    "'don'": 0.45,  # 96 examples
    "'duplicat'": -0.3,  # 29 examples
    "'e'": -0.29,  # 21 examples
    "'each'": -0.5,  # 166 examples
    "'editor'": 0.45,  # 37 examples
    "'el'": -0.36,  # 23 examples
    "'empty'": -0.42,  # 98 examples
    "'enabl'": 0.42,  # 32 examples
    "'end up'": -0.41,  # 27 examples
    "'entry'": -0.37,  # 57 examples
    "'error'": -0.37,  # 166 examples
    "'every'": -0.32,  # 188 examples
    "'exampl'": 0.24,  # 61 examples
    "'exist'": 0.35,  # 56 examples
    "'exit'": -0.4,  # 46 examples
    "'fallback'": -0.32,  # 53 examples
    "'fil .'": 0.26,  # 43 examples
    "'fil is'": -0.56,  # 21 examples
    "'fill'": 0.32,  # 26 examples
    "'filter'": -0.43,  # 30 examples
    "'fin'": -0.67,  # 57 examples
    "'first'": -0.52,  # 107 examples
    "'fix'": -0.27,  # 358 examples
    "'flag'": -0.45,  # 78 examples
    "'folder'": -0.38,  # 82 examples
    "'follow'": 0.26,  # 38 examples
    "'for MEMBER'": -0.3,  # 61 examples
    "'for NEW'": 0.45,  # 205 examples
    "'for UNKNOWN'": 0.32,  # 20 examples
    "'for it'": 1.17,  # 30 examples
    "'for our'": 0.48,  # 25 examples
    "'for that'": 0.26,  # 35 examples
    "'for'": 0.33,  # 1,309 examples
    "'from NEW'": -0.35,  # 57 examples
    "'from the'": 0.2,  # 114 examples
    "'front'": 0.37,  # 33 examples
    "'generat'": -0.38,  # 55 examples
    "'get TERM'": 0.63,  # 29 examples
    "'git'": 0.48,  # 73 examples
    "'giv'": -0.8,  # 197 examples
    "'global'": -0.43,  # 24 examples
    "'goe'": -0.39,  # 48 examples
    "'got'": 0.7,  # 42 examples
    "'half'": 0.34,  # 50 examples
    "'handler'": 1.07,  # 40 examples
    "'has no'": 0.44,  # 27 examples
    "'has'": -0.36,  # 282 examples
    "'hash'": 0.3,  # 45 examples
    "'hav'": 0.32,  # 255 examples
    "'helper'": -0.21,  # 47 examples
    "'her'": 0.84,  # 41 examples
    "'hit'": -0.29,  # 22 examples
    "'hom'": 0.38,  # 22 examples
    "'hook'": -0.22,  # 35 examples
    "'host'": 0.34,  # 58 examples
    "'how'": 0.38,  # 85 examples
    "'html'": 0.35,  # 33 examples
    "'i can'": 0.26,  # 85 examples
    "'i hav'": -0.24,  # 37 examples
    "'id'": 0.43,  # 59 examples
    "'ignor'": -0.59,  # 59 examples
    "'imag'": -0.3,  # 46 examples
    "'implement NEW'": 0.6,  # 23 examples
    "'implement'": 1.25,  # 64 examples
    "'import'": -0.23,  # 76 examples
    "'improv'": -0.26,  # 57 examples
    "'in CODE'": -0.64,  # 63 examples
    "'in MEMBER'": -0.51,  # 88 examples
    "'in NAME'": -0.22,  # 134 examples
    "'in NEW'": 0.39,  # 74 examples
    "'in front'": 0.28,  # 24 examples
    "'in it'": -0.42,  # 32 examples
    "'includ'": -0.3,  # 60 examples
    "'inlin'": -0.37,  # 27 examples
    "'insid a'": -0.27,  # 26 examples
    "'instanc'": -0.32,  # 24 examples
    "'instead'": -0.34,  # 79 examples
    "'into'": -0.25,  # 174 examples
    "'invalid'": -0.49,  # 35 examples
    "'is a'": -0.34,  # 52 examples
    "'is ther'": 0.22,  # 22 examples
    "'is'": 0.25,  # 746 examples
    "'it END'": 0.36,  # 34 examples
    "'it should'": -0.64,  # 141 examples
    "'it to'": -0.38,  # 25 examples
    "'it'": 0.29,  # 1,062 examples
    "'its TERM'": -0.45,  # 60 examples
    "'its own'": 0.47,  # 74 examples
    "'its'": 0.62,  # 213 examples
    "'itself'": 0.43,  # 26 examples
    "'job'": -0.39,  # 54 examples
    "'key'": 0.36,  # 136 examples
    "'la'": -0.42,  # 23 examples
    "'land'": 0.31,  # 22 examples
    "'languag'": 0.55,  # 87 examples
    "'last TERM'": 0.25,  # 37 examples
    "'leav'": -0.29,  # 77 examples
    "'length'": -0.34,  # 26 examples
    "'let me'": -0.65,  # 81 examples
    "'let'": -0.54,  # 150 examples
    "'letter'": -0.24,  # 37 examples
    "'lik NEW'": -0.23,  # 20 examples
    "'lik TERM'": 0.34,  # 39 examples
    "'lik a'": 0.33,  # 35 examples
    "'lik the'": 0.71,  # 47 examples
    "'lik to'": 0.39,  # 33 examples
    "'limit'": -0.42,  # 32 examples
    "'lin'": -0.4,  # 264 examples
    "'linux'": -0.64,  # 74 examples
    "'literal'": 0.5,  # 25 examples
    "'load'": -0.21,  # 95 examples
    "'local'": 0.57,  # 72 examples
    "'log'": 0.55,  # 105 examples
    "'long'": -0.65,  # 76 examples
    "'los'": -0.4,  # 41 examples
    "'lot'": -0.32,  # 21 examples
    "'mail'": 0.37,  # 25 examples
    "'mak it'": -0.29,  # 71 examples
    "'markdown'": -0.46,  # 20 examples
    "'memory'": -0.33,  # 22 examples
    "'merg'": -0.51,  # 37 examples
    "'min'": -0.42,  # 21 examples
    "'miss'": 0.27,  # 84 examples
    "'modul'": 0.24,  # 130 examples
    "'mor TERM'": -0.32,  # 21 examples
    "'mor'": -0.27,  # 75 examples
    "'most'": -0.46,  # 29 examples
    "'mov'": -0.27,  # 84 examples
    "'my TERM'": -0.27,  # 197 examples
    "'my UNKNOWN'": 0.38,  # 44 examples
    "'n'": -0.54,  # 67 examples
    "'nam ,'": 0.67,  # 38 examples
    "'nam .'": 0.17,  # 29 examples
    "'nam TERM'": 0.23,  # 27 examples
    "'network'": -0.36,  # 37 examples
    "'new TERM'": 0.4,  # 46 examples
    "'new'": 0.33,  # 151 examples
    "'next'": 0.51,  # 99 examples
    "'no TERM'": 0.7,  # 111 examples
    "'nobody'": -0.29,  # 21 examples
    "'non'": 0.57,  # 33 examples
    "'noth for'": 0.54,  # 24 examples
    "'noth'": 0.21,  # 135 examples
    "'now'": 0.42,  # 85 examples
    "'of its'": 0.62,  # 21 examples
    "'of them'": -0.26,  # 40 examples
    "'on .'": -0.6,  # 23 examples
    "'on MEMBER'": -0.37,  # 28 examples
    "'on a'": -0.45,  # 110 examples
    "'on every'": -0.42,  # 27 examples
    "'one ,'": 0.29,  # 28 examples
    "'one .'": 0.37,  # 64 examples
    "'one mor'": -0.29,  # 23 examples
    "'one of'": -0.24,  # 38 examples
    "'one'": 0.41,  # 565 examples
    "'option'": -0.91,  # 186 examples
    "'optional'": 0.45,  # 42 examples
    "'our NAME'": -0.44,  # 128 examples
    "'our TERM'": -0.18,  # 177 examples
    "'out .'": 0.32,  # 29 examples
    "'out'": -0.38,  # 220 examples
    "'over'": 0.28,  # 124 examples
    "'own'": 0.86,  # 139 examples
    "'pars'": -0.33,  # 37 examples
    "'pass'": -0.26,  # 109 examples
    "'path'": -0.41,  # 148 examples
    "'pattern'": -0.24,  # 38 examples
    "'peopl'": 0.5,  # 56 examples
    "'per'": 1.03,  # 64 examples
    "'placeholder'": -0.56,  # 33 examples
    "'platform'": 0.44,  # 24 examples
    "'pleas add'": 0.46,  # 156 examples
    "'pleas'": -0.33,  # 298 examples
    "'pls'": 0.81,  # 25 examples
    "'plugin'": -0.25,  # 63 examples
    "'point'": 0.22,  # 42 examples
    "'port'": 0.46,  # 52 examples
    "'post'": 0.57,  # 42 examples
    "'powershell'": 0.28,  # 25 examples
    "'prefix'": -0.2,  # 30 examples
    "'project'": 0.65,  # 72 examples
    "'provider'": 0.57,  # 76 examples
    "'public'": -0.44,  # 25 examples
    "'put a'": -0.34,  # 20 examples
    "'query'": 0.28,  # 62 examples
    "'r'": 0.35,  # 37 examples
    "'rang'": -0.32,  # 31 examples
    "'readm'": -0.42,  # 37 examples
    "'record'": 0.28,  # 34 examples
    "'refus'": -0.68,  # 53 examples
    "'regex'": -0.29,  # 53 examples
    "'releas'": -0.33,  # 87 examples
    "'repo'": 0.29,  # 37 examples
    "'request'": 0.49,  # 96 examples
    "'resolv'": -0.28,  # 58 examples
    "'respons'": 0.26,  # 53 examples
    "'retry'": -0.63,  # 36 examples
    "'review'": 0.47,  # 25 examples
    "'rul'": 0.86,  # 40 examples
    "'run'": -0.5,  # 239 examples
    "'runn'": 0.39,  # 68 examples
    "'sam TERM'": -0.3,  # 57 examples
    "'sam as'": 0.49,  # 22 examples
    "'sam for'": -0.83,  # 29 examples
    "'say'": -0.3,  # 96 examples
    "'schema'": 0.55,  # 31 examples
    "'second'": -0.78,  # 97 examples
    "'separat'": 1.06,  # 42 examples
    "'set'": -0.68,  # 128 examples
    "'sett'": -0.31,  # 117 examples
    "'shar'": -0.35,  # 73 examples
    "'ship'": 0.97,  # 29 examples
    "'short'": -0.34,  # 28 examples
    "'should TERM'": -0.38,  # 54 examples
    "'should be'": 0.36,  # 105 examples
    "'should'": -0.47,  # 403 examples
    "'show TERM'": 0.29,  # 22 examples
    "'show up'": -0.44,  # 21 examples
    "'show'": -0.45,  # 224 examples
    "'sinc'": -0.55,  # 63 examples
    "'singl'": -0.34,  # 41 examples
    "'sit'": 0.35,  # 60 examples
    "'siz'": -0.68,  # 49 examples
    "'skip'": -0.48,  # 52 examples
    "'small'": 0.57,  # 34 examples
    "'so TERM'": -0.34,  # 28 examples
    "'so the'": -0.58,  # 45 examples
    "'someth'": 0.89,  # 55 examples
    "'sourc'": 0.8,  # 67 examples
    "'start'": -0.3,  # 120 examples
    "'startup'": -0.34,  # 23 examples
    "'stay'": -0.24,  # 54 examples
    "'step'": 0.34,  # 29 examples
    "'stop'": -0.65,  # 70 examples
    "'stream'": 0.32,  # 35 examples
    "'switch'": -0.74,  # 74 examples
    "'t .'": 0.58,  # 27 examples
    "'t'": -0.41,  # 370 examples
    "'tag'": 0.47,  # 95 examples
    "'tak a'": -0.47,  # 30 examples
    "'tak'": -0.52,  # 151 examples
    "'target'": 0.29,  # 39 examples
    "'team'": 0.54,  # 56 examples
    "'templat'": -0.67,  # 77 examples
    "'test TERM'": -0.29,  # 32 examples
    "'test for'": -0.47,  # 38 examples
    "'test'": -1.09,  # 229 examples
    "'text'": -0.3,  # 114 examples
    "'than'": -0.27,  # 53 examples
    "'that .'": 0.28,  # 30 examples
    "'that'": 0.4,  # 781 examples
    "'the MEMBER'": -0.63,  # 322 examples
    "'the NAME'": -0.5,  # 278 examples
    "'the NEW'": 0.3,  # 39 examples
    "'the NOUN'": -0.62,  # 47 examples
    "'the TERM'": -0.6,  # 1,449 examples
    "'the UNKNOWN_IDENTIFIER'": -0.35,  # 29 examples
    "'the other'": 0.31,  # 36 examples
    "'the sam'": -0.5,  # 133 examples
    "'the way'": 0.56,  # 29 examples
    "'the whol'": -0.31,  # 47 examples
    "'then'": -0.23,  # 101 examples
    "'ther a'": 0.52,  # 27 examples
    "'ther'": 1.14,  # 226 examples
    "'thing'": 0.37,  # 50 examples
    "'this'": 0.29,  # 64 examples
    "'thos'": -0.36,  # 114 examples
    "'though'": -0.24,  # 34 examples
    "'through the'": -0.27,  # 25 examples
    "'tim TERM'": -0.35,  # 20 examples
    "'timeout'": -0.32,  # 30 examples
    "'to CODE'": 0.26,  # 36 examples
    "'to MEMBER'": -1.03,  # 85 examples
    "'to NAME'": -0.62,  # 75 examples
    "'to UNKNOWN'": 0.3,  # 34 examples
    "'to a'": 0.61,  # 68 examples
    "'to the'": -0.83,  # 275 examples
    "'to'": -0.43,  # 1,474 examples
    "'token'": 0.74,  # 89 examples
    "'too .'": -0.31,  # 51 examples
    "'too'": -0.23,  # 143 examples
    "'trail'": -0.32,  # 36 examples
    "'treat'": -0.7,  # 39 examples
    "'try'": -0.24,  # 41 examples
    "'turn'": -0.35,  # 77 examples
    "'two TERM'": -0.58,  # 55 examples
    "'two'": -0.45,  # 138 examples
    "'typ TERM'": 0.56,  # 24 examples
    "'un'": 0.45,  # 36 examples
    "'und'": 0.58,  # 22 examples
    "'under'": -0.27,  # 92 examples
    "'updat'": -0.32,  # 126 examples
    "'us'": 0.29,  # 64 examples
    "'validat'": 0.39,  # 20 examples
    "'variabl'": -0.4,  # 58 examples
    "'ve'": 0.28,  # 31 examples
    "'via'": 0.81,  # 29 examples
    "'want a'": 0.71,  # 28 examples
    "'want'": 0.51,  # 167 examples
    "'warn'": -0.48,  # 69 examples
    "'way'": 0.49,  # 89 examples
    "'we UNKNOWN'": 0.36,  # 26 examples
    "'we need'": -0.62,  # 65 examples
    "'week'": -0.37,  # 32 examples
    "'well .'": -0.82,  # 61 examples
    "'well'": -0.69,  # 91 examples
    "'when it'": -0.48,  # 29 examples
    "'when'": -0.27,  # 453 examples
    "'wher the'": -0.54,  # 33 examples
    "'which'": -0.34,  # 196 examples
    "'whil'": -0.57,  # 82 examples
    "'wir'": 0.63,  # 21 examples
    "'with NAME'": -0.55,  # 81 examples
    "'with TERM'": -0.25,  # 181 examples
    "'with a'": 0.4,  # 190 examples
    "'with the'": 0.55,  # 125 examples
    "'word'": -0.4,  # 45 examples
    "'worker'": 0.39,  # 22 examples
    "'would be'": -0.37,  # 44 examples
    "'would'": 0.89,  # 152 examples
    "'wrapper'": 0.34,  # 20 examples
    "'writ'": 0.48,  # 131 examples
    "'yet'": -0.3,  # 28 examples
    "'you TERM'": 0.52,  # 21 examples
    "'you mak'": -1.23,  # 64 examples
    "'you'": 0.3,  # 139 examples
    "a described one": 0.07,  # 5,870 examples
    "a file": 0.18,  # 40 examples
    "a model": -0.04,  # 389 examples
    "a name that the tree lacks": 0.25,  # 2,416 examples
    "a new name": 0.86,  # 6,520 examples
    "a plan": -1.77,  # 136 examples
    "a subject": -1.03,  # 2,322 examples
    "a subject line": -0.64,  # 784 examples
    "always": -1.01,  # 6,520 examples
    "mood: adds": 0.22,  # 1,760 examples
    "mood: alters": -1.1,  # 175 examples
    "mood: copies": 0.28,  # 533 examples
    "mood: is_upkeep": -0.41,  # 111 examples
    "mood: names_an_option": -0.78,  # 601 examples
    "mood: repairs": -0.72,  # 1,196 examples
    "mood: sets_a_value": -0.14,  # 8 examples
    "mood: wishes": 0.17,  # 895 examples
    "one file far ahead": -0.08,  # 6,470 examples
    "several members": 0.28,  # 220 examples
    "words in one file": -1.09,  # 6,479 examples
    "words that the tree lacks": 0.45,  # 3,571 examples
}

# The same, for more in a member.
ASKS_FOR_AN_EXTENSION = {
    "'( NAME'": -0.32,  # 86 examples
    "'( UNKNOWN'": -0.3,  # 32 examples
    "') TERM'": 0.4,  # 39 examples
    "') and'": 0.3,  # 23 examples
    "', CODE'": 0.33,  # 37 examples
    "', MEMBER'": -0.59,  # 63 examples
    "', SCRIPT'": 0.49,  # 38 examples
    "', as'": 0.52,  # 34 examples
    "', but'": 0.57,  # 104 examples
    "', it'": -0.35,  # 32 examples
    "', lik'": 0.4,  # 40 examples
    "', wher'": 0.36,  # 28 examples
    "', which'": -0.39,  # 98 examples
    "', whil'": -0.36,  # 26 examples
    "'. NEW'": -0.29,  # 55 examples
    "'. NEW_IDENTIFIER'": -0.28,  # 23 examples
    "'. TERM'": -0.47,  # 324 examples
    "'. add'": 0.71,  # 63 examples
    "'. can'": 0.46,  # 145 examples
    "'. let'": 0.8,  # 57 examples
    "'. one'": -0.39,  # 27 examples
    "'. pleas'": 0.6,  # 141 examples
    "'. the'": 0.82,  # 242 examples
    "'. when'": 0.51,  # 34 examples
    "': NEW'": -0.29,  # 122 examples
    "': TERM'": -0.56,  # 378 examples
    "': add'": -0.43,  # 180 examples
    "'CODE ('": -0.34,  # 42 examples
    "'CODE ,'": -0.53,  # 76 examples
    "'CODE NEW'": -0.41,  # 50 examples
    "'IDENTIFIER ,'": 0.38,  # 52 examples
    "'IDENTIFIER .'": -0.32,  # 64 examples
    "'IDENTIFIER is'": -0.45,  # 21 examples
    "'MEMBER ('": 0.31,  # 67 examples
    "'MEMBER NOUN'": 0.41,  # 95 examples
    "'MEMBER and'": -1.15,  # 108 examples
    "'MEMBER has'": 0.36,  # 32 examples
    "'NAME )'": -0.4,  # 87 examples
    "'NAME MEMBER'": 0.73,  # 92 examples
    "'NAME NEW'": -0.35,  # 70 examples
    "'NAME SCRIPT'": -0.57,  # 36 examples
    "'NAME UNKNOWN'": 0.28,  # 123 examples
    "'NAME in'": -0.23,  # 39 examples
    "'NAME on'": -0.3,  # 32 examples
    "'NAME with'": -0.23,  # 39 examples
    "'NEW ('": 0.35,  # 104 examples
    "'NEW ,'": 0.23,  # 257 examples
    "'NEW .'": 0.26,  # 138 examples
    "'NEW ?'": -0.24,  # 30 examples
    "'NEW NOUN'": -0.36,  # 130 examples
    "'NEW SCRIPT'": -0.26,  # 72 examples
    "'NEW and'": 0.43,  # 87 examples
    "'NEW as'": -0.39,  # 44 examples
    "'NEW_IDENTIFIER'": 0.38,  # 502 examples
    "'NOUN .'": 0.32,  # 53 examples
    "'NOUN that'": -0.23,  # 30 examples
    "'NOUN'": -0.33,  # 712 examples
    "'SCRIPT .'": -0.22,  # 26 examples
    "'SCRIPT END'": 0.47,  # 85 examples
    "'SCRIPT TERM'": 0.17,  # 77 examples
    "'SCRIPT'": 0.32,  # 290 examples
    "'START IDENTIFIER'": 0.38,  # 94 examples
    "'START MEMBER'": 0.59,  # 570 examples
    "'START NEW_IDENTIFIER'": 0.3,  # 55 examples
    "'START SCRIPT'": -0.23,  # 83 examples
    "'START after'": -0.28,  # 21 examples
    "'START implement'": -0.46,  # 61 examples
    "'START let'": 0.53,  # 32 examples
    "'START need'": -0.29,  # 26 examples
    "'START new'": -0.34,  # 32 examples
    "'START our'": 0.48,  # 200 examples
    "'START pleas'": -0.24,  # 93 examples
    "'START support'": 0.51,  # 57 examples
    "'START the'": -0.12,  # 115 examples
    "'START ther'": -0.25,  # 28 examples
    "'START we'": 0.71,  # 290 examples
    "'START when'": -0.37,  # 27 examples
    "'TERM ('": 0.45,  # 147 examples
    "'TERM :'": -0.34,  # 354 examples
    "'TERM ;'": -0.34,  # 29 examples
    "'TERM CODE'": 0.25,  # 90 examples
    "'TERM NEW'": 0.33,  # 214 examples
    "'TERM NEW_IDENTIFIER'": -0.27,  # 31 examples
    "'TERM SCRIPT'": 0.35,  # 87 examples
    "'TERM about'": -0.29,  # 20 examples
    "'TERM and'": -0.23,  # 655 examples
    "'TERM as'": 0.52,  # 151 examples
    "'TERM at'": 0.32,  # 74 examples
    "'TERM check'": 0.57,  # 42 examples
    "'TERM colour'": 0.72,  # 22 examples
    "'TERM fail'": -0.26,  # 36 examples
    "'TERM field'": 0.31,  # 26 examples
    "'TERM for'": 0.52,  # 412 examples
    "'TERM hav'": -0.18,  # 34 examples
    "'TERM if'": 0.31,  # 29 examples
    "'TERM instead'": -0.29,  # 24 examples
    "'TERM number'": -0.25,  # 23 examples
    "'TERM over'": 0.34,  # 37 examples
    "'TERM pag'": -0.26,  # 27 examples
    "'TERM run'": 0.33,  # 55 examples
    "'TERM so'": -0.41,  # 45 examples
    "'TERM t'": -0.6,  # 79 examples
    "'TERM tak'": 0.64,  # 25 examples
    "'TERM the'": -0.28,  # 411 examples
    "'TERM them'": -0.47,  # 48 examples
    "'TERM too'": 0.48,  # 33 examples
    "'TERM up'": 0.68,  # 32 examples
    "'TERM'": -0.23,  # 5,718 examples
    "'UNKNOWN )'": -0.32,  # 37 examples
    "'UNKNOWN ?'": 0.52,  # 38 examples
    "'UNKNOWN TERM'": -0.31,  # 449 examples
    "'UNKNOWN and'": 0.35,  # 103 examples
    "'UNKNOWN is'": 0.4,  # 29 examples
    "'UNKNOWN lik'": 0.35,  # 124 examples
    "'UNKNOWN'": -0.3,  # 1,815 examples
    "'UNKNOWN_IDENTIFIER .'": 0.65,  # 65 examples
    "'UNKNOWN_IDENTIFIER and'": 0.48,  # 39 examples
    "'a IDENTIFIER'": -0.43,  # 31 examples
    "'a MEMBER'": -0.91,  # 95 examples
    "'a NEW_IDENTIFIER'": 0.43,  # 52 examples
    "'a NOUN'": -0.47,  # 47 examples
    "'a list'": 0.21,  # 26 examples
    "'a new'": -0.46,  # 59 examples
    "'abl to'": 0.54,  # 31 examples
    "'abl'": 0.54,  # 31 examples
    "'about'": -0.46,  # 128 examples
    "'accept'": 0.35,  # 63 examples
    "'account'": 0.71,  # 24 examples
    "'add an'": -0.34,  # 56 examples
    "'after'": -0.58,  # 224 examples
    "'allow'": 0.51,  # 72 examples
    "'already'": 0.81,  # 64 examples
    "'also'": 1.95,  # 48 examples
    "'although'": -0.43,  # 35 examples
    "'an NEW'": 0.58,  # 102 examples
    "'an empty'": -0.29,  # 39 examples
    "'an option'": 0.89,  # 23 examples
    "'an'": 0.51,  # 550 examples
    "'and MEMBER'": -0.52,  # 88 examples
    "'and NAME'": 0.2,  # 142 examples
    "'and TERM'": 0.42,  # 434 examples
    "'and UNKNOWN'": 0.22,  # 91 examples
    "'and a'": 0.4,  # 72 examples
    "'and we'": -0.31,  # 35 examples
    "'api'": -0.74,  # 54 examples
    "'arg'": 0.27,  # 21 examples
    "'argument'": 0.5,  # 50 examples
    "'around'": -0.31,  # 38 examples
    "'array'": 0.42,  # 24 examples
    "'as the'": -0.51,  # 78 examples
    "'as well'": 0.44,  # 84 examples
    "'ask'": -0.16,  # 44 examples
    "'at TERM'": -0.2,  # 34 examples
    "'attribut'": 0.38,  # 42 examples
    "'back'": -0.53,  # 69 examples
    "'backend'": -0.31,  # 26 examples
    "'bas'": -0.33,  # 37 examples
    "'bash'": 0.51,  # 25 examples
    "'be abl'": 0.55,  # 30 examples
    "'been'": -0.34,  # 32 examples
    "'between'": 0.44,  # 81 examples
    "'binary'": -0.27,  # 29 examples
    "'body'": -0.34,  # 68 examples
    "'both'": -0.38,  # 74 examples
    "'browser'": -0.36,  # 46 examples
    "'build TERM'": 0.34,  # 22 examples
    "'build'": -0.38,  # 147 examples
    "'builtin'": -0.37,  # 38 examples
    "'bundl'": -0.32,  # 29 examples
    "'cach'": -0.69,  # 117 examples
    "'call'": -0.38,  # 126 examples
    "'can you'": -0.43,  # 94 examples
    "'can'": 0.35,  # 445 examples
    "'carry'": 0.35,  # 31 examples
    "'cas'": -0.4,  # 86 examples
    "'chang .'": -0.32,  # 27 examples
    "'chang'": -0.26,  # 120 examples
    "'ci'": -0.55,  # 57 examples
    "'class'": 0.4,  # 54 examples
    "'clos'": -0.38,  # 54 examples
    "'cod TERM'": -0.37,  # 23 examples
    "'color'": 0.22,  # 30 examples
    "'colour'": 0.34,  # 100 examples
    "'com out'": -0.47,  # 29 examples
    "'command'": -0.89,  # 106 examples
    "'comment'": -0.36,  # 91 examples
    "'commit'": -0.62,  # 60 examples
    "'config'": -0.79,  # 179 examples
    "'configurabl'": 0.25,  # 23 examples
    "'copy'": -0.14,  # 58 examples
    "'cor'": 0.32,  # 32 examples
    "'could the'": 0.33,  # 27 examples
    "'could'": 1.44,  # 172 examples
    "'count'": 0.81,  # 85 examples
    "'current'": 0.34,  # 26 examples
    "'dat'": 0.3,  # 39 examples
    "'data'": 0.31,  # 46 examples
    "'day'": 0.3,  # 51 examples
    "'debug'": 0.29,  # 27 examples
    "'default TERM'": -0.46,  # 23 examples
    "'dependency'": -0.28,  # 56 examples
    "'dev'": -0.51,  # 99 examples
    "'die'": -0.37,  # 40 examples
    "'disk'": 0.23,  # 36 examples
    "'do'": -0.36,  # 100 examples
    "'doc'": -0.54,  # 72 examples
    "'doe'": -0.53,  # 82 examples
    "'doesn t'": 0.19,  # 57 examples
    "'doesn'": 0.19,  # 57 examples
    "'don t'": -0.33,  # 79 examples
    "'don'": -0.43,  # 96 examples
    "'dot'": -0.38,  # 28 examples
    "'dur'": -0.38,  # 39 examples
    "'e'": 0.27,  # 21 examples
    "'editor'": -0.66,  # 37 examples
    "'el'": 0.72,  # 23 examples
    "'empty'": -0.29,  # 98 examples
    "'end up'": -0.33,  # 27 examples
    "'end'": -0.81,  # 127 examples
    "'entry'": 0.26,  # 57 examples
    "'environment'": -0.58,  # 27 examples
    "'error .'": -0.31,  # 25 examples
    "'error'": -0.52,  # 166 examples
    "'escap'": -0.29,  # 39 examples
    "'even'": -0.51,  # 55 examples
    "'every TERM'": -0.41,  # 71 examples
    "'everyth'": -0.32,  # 63 examples
    "'export'": -0.45,  # 61 examples
    "'expos'": 1.12,  # 31 examples
    "'extension'": 0.31,  # 24 examples
    "'fallback'": -0.58,  # 53 examples
    "'fals'": 0.26,  # 64 examples
    "'field'": 0.86,  # 64 examples
    "'fil TERM'": -0.4,  # 34 examples
    "'fill'": 0.33,  # 26 examples
    "'filter'": 0.33,  # 30 examples
    "'find'": -0.63,  # 66 examples
    "'first TERM'": 0.2,  # 34 examples
    "'fix'": 0.22,  # 358 examples
    "'flag'": -0.35,  # 78 examples
    "'follow'": -0.37,  # 38 examples
    "'for IDENTIFIER'": 0.36,  # 21 examples
    "'for NAME'": 0.37,  # 68 examples
    "'for the'": 0.5,  # 162 examples
    "'format'": 0.73,  # 78 examples
    "'from NAME'": 0.37,  # 36 examples
    "'function'": -0.34,  # 89 examples
    "'get a'": 0.54,  # 44 examples
    "'get'": -0.51,  # 329 examples
    "'giv a'": -0.33,  # 21 examples
    "'giv me'": -0.7,  # 51 examples
    "'giv the'": 0.56,  # 26 examples
    "'giv'": 1.01,  # 197 examples
    "'global'": -0.24,  # 24 examples
    "'got'": -0.34,  # 42 examples
    "'group'": 0.64,  # 64 examples
    "'had'": 0.28,  # 29 examples
    "'half'": -0.35,  # 50 examples
    "'has no'": -0.24,  # 27 examples
    "'hold'": -0.27,  # 21 examples
    "'hom'": -0.25,  # 22 examples
    "'host'": -0.24,  # 58 examples
    "'http'": -0.44,  # 67 examples
    "'i UNKNOWN'": 0.68,  # 278 examples
    "'i can'": -0.5,  # 85 examples
    "'id'": 0.39,  # 59 examples
    "'if'": 0.2,  # 166 examples
    "'implement'": -0.56,  # 64 examples
    "'import'": -0.39,  # 76 examples
    "'improv'": 0.63,  # 57 examples
    "'in MEMBER'": 0.91,  # 88 examples
    "'in NAME'": 0.72,  # 134 examples
    "'in NEW_IDENTIFIER'": -0.21,  # 22 examples
    "'in TERM'": -0.28,  # 204 examples
    "'in a'": -0.2,  # 134 examples
    "'in it'": -0.3,  # 32 examples
    "'in our'": 0.32,  # 30 examples
    "'includ'": 0.46,  # 60 examples
    "'index'": -0.3,  # 45 examples
    "'instead'": -0.38,  # 79 examples
    "'into'": -0.53,  # 174 examples
    "'is a'": -0.38,  # 52 examples
    "'is fin'": 0.43,  # 20 examples
    "'is'": -0.43,  # 746 examples
    "'issu'": -0.24,  # 34 examples
    "'it .'": -0.39,  # 138 examples
    "'it TERM'": 0.24,  # 120 examples
    "'it should'": -0.59,  # 141 examples
    "'it to'": 0.25,  # 25 examples
    "'it'": -0.57,  # 1,062 examples
    "'its TERM'": 0.45,  # 60 examples
    "'just'": -0.35,  # 157 examples
    "'key'": -0.27,  # 136 examples
    "'length'": 0.4,  # 26 examples
    "'let'": 2.0,  # 150 examples
    "'letter'": -0.2,  # 37 examples
    "'lik NEW'": 0.36,  # 20 examples
    "'lik to'": -0.42,  # 33 examples
    "'limit'": 0.59,  # 32 examples
    "'lin ,'": -0.33,  # 24 examples
    "'linux'": -0.5,  # 74 examples
    "'list of'": 0.41,  # 32 examples
    "'list'": 0.61,  # 216 examples
    "'lock'": 0.32,  # 43 examples
    "'log'": -0.5,  # 105 examples
    "'login'": 0.49,  # 36 examples
    "'look'": -0.33,  # 116 examples
    "'machin'": -0.32,  # 30 examples
    "'mad'": -0.27,  # 25 examples
    "'mak'": -0.52,  # 213 examples
    "'mark'": 0.29,  # 46 examples
    "'markdown'": 0.63,  # 20 examples
    "'max'": 0.44,  # 23 examples
    "'me'": -0.27,  # 258 examples
    "'messag'": 0.39,  # 104 examples
    "'method'": 0.38,  # 41 examples
    "'min'": -0.3,  # 21 examples
    "'miss'": -0.41,  # 84 examples
    "'mod'": 0.55,  # 74 examples
    "'modul'": -0.3,  # 130 examples
    "'mount'": -0.33,  # 23 examples
    "'mov'": -0.42,  # 84 examples
    "'must'": 0.48,  # 23 examples
    "'n'": 0.71,  # 67 examples
    "'nam .'": -0.24,  # 29 examples
    "'need a'": 0.39,  # 73 examples
    "'network'": 0.31,  # 37 examples
    "'never'": -0.34,  # 86 examples
    "'new TERM'": -0.31,  # 46 examples
    "'new'": -0.59,  # 151 examples
    "'next to'": 0.34,  # 52 examples
    "'next'": -0.49,  # 99 examples
    "'no TERM'": 0.28,  # 111 examples
    "'no'": -0.48,  # 253 examples
    "'nobody'": 0.28,  # 21 examples
    "'nod'": -0.23,  # 41 examples
    "'non'": -0.28,  # 33 examples
    "'null'": -0.34,  # 25 examples
    "'number'": 0.39,  # 131 examples
    "'object'": -0.45,  # 49 examples
    "'of NEW'": 0.32,  # 29 examples
    "'of UNKNOWN'": 0.34,  # 21 examples
    "'of its'": -0.42,  # 21 examples
    "'of my'": 0.25,  # 30 examples
    "'of'": -0.26,  # 750 examples
    "'on .'": 0.27,  # 23 examples
    "'on MEMBER'": 0.54,  # 28 examples
    "'on every'": -0.43,  # 27 examples
    "'one ,'": -0.2,  # 28 examples
    "'one'": -0.61,  # 565 examples
    "'open'": -0.37,  # 109 examples
    "'option END'": -0.32,  # 39 examples
    "'option to'": 0.48,  # 45 examples
    "'option'": 0.29,  # 186 examples
    "'optional'": 0.38,  # 42 examples
    "'order'": -0.46,  # 42 examples
    "'other'": -0.37,  # 86 examples
    "'our NAME'": 0.25,  # 128 examples
    "'our UNKNOWN'": 0.19,  # 56 examples
    "'our'": 0.37,  # 508 examples
    "'out of'": 0.39,  # 50 examples
    "'out'": -0.42,  # 220 examples
    "'output'": 0.72,  # 98 examples
    "'over'": -0.36,  # 124 examples
    "'own TERM'": 0.15,  # 52 examples
    "'pag'": -0.53,  # 89 examples
    "'pars'": -0.46,  # 37 examples
    "'part'": -0.31,  # 31 examples
    "'per'": -0.26,  # 64 examples
    "'phon'": 0.49,  # 23 examples
    "'placeholder'": 0.3,  # 33 examples
    "'platform'": -0.31,  # 24 examples
    "'pleas add'": -0.53,  # 156 examples
    "'pleas'": 0.63,  # 298 examples
    "'plugin'": -0.34,  # 63 examples
    "'port'": -0.51,  # 52 examples
    "'post'": 0.26,  # 42 examples
    "'print'": -0.37,  # 105 examples
    "'privat'": 0.28,  # 20 examples
    "'process'": 0.27,  # 26 examples
    "'prompt'": -0.3,  # 79 examples
    "'provider'": -0.42,  # 76 examples
    "'push'": 0.38,  # 38 examples
    "'python'": 0.45,  # 68 examples
    "'que'": 0.58,  # 34 examples
    "'quot'": -0.45,  # 59 examples
    "'reach'": -0.45,  # 24 examples
    "'readm'": -0.45,  # 37 examples
    "'record'": -0.27,  # 34 examples
    "'reject'": -0.27,  # 47 examples
    "'releas'": -0.87,  # 87 examples
    "'replac'": 0.36,  # 31 examples
    "'requir'": 0.61,  # 28 examples
    "'return'": -0.26,  # 51 examples
    "'row'": 0.52,  # 46 examples
    "'run .'": -0.29,  # 26 examples
    "'runner'": -0.41,  # 22 examples
    "'s'": -0.27,  # 37 examples
    "'sam for'": -0.28,  # 29 examples
    "'sam'": -0.38,  # 201 examples
    "'sampl'": 0.63,  # 23 examples
    "'say'": -0.75,  # 96 examples
    "'schema'": -0.51,  # 31 examples
    "'section'": -0.56,  # 29 examples
    "'send'": 1.11,  # 80 examples
    "'separat'": -0.41,  # 42 examples
    "'server'": -1.16,  # 124 examples
    "'set'": -0.3,  # 128 examples
    "'several'": 0.32,  # 29 examples
    "'shar'": -0.31,  # 73 examples
    "'shell'": -0.22,  # 72 examples
    "'ship'": -0.38,  # 29 examples
    "'should TERM'": -0.53,  # 54 examples
    "'show TERM'": -0.24,  # 22 examples
    "'show the'": -0.36,  # 46 examples
    "'show'": 0.53,  # 224 examples
    "'sid'": 0.3,  # 21 examples
    "'silently'": -0.26,  # 20 examples
    "'siz'": 0.59,  # 49 examples
    "'so that'": 0.53,  # 25 examples
    "'so'": 0.3,  # 393 examples
    "'som'": -0.39,  # 61 examples
    "'sort'": -0.27,  # 32 examples
    "'sourc'": -0.65,  # 67 examples
    "'start with'": -0.24,  # 37 examples
    "'startup'": -0.31,  # 23 examples
    "'step'": -0.31,  # 29 examples
    "'still'": -0.58,  # 87 examples
    "'stop'": -0.12,  # 70 examples
    "'str'": -0.3,  # 152 examples
    "'stream'": -0.38,  # 35 examples
    "'styl'": 0.61,  # 102 examples
    "'support END'": -0.4,  # 41 examples
    "'support'": 0.71,  # 341 examples
    "'t TERM'": 0.49,  # 64 examples
    "'tabl'": -0.34,  # 48 examples
    "'tak a'": 0.78,  # 30 examples
    "'tak'": 0.68,  # 151 examples
    "'tell me'": 0.31,  # 46 examples
    "'tell'": 0.44,  # 83 examples
    "'test for'": -0.42,  # 38 examples
    "'test'": -0.28,  # 229 examples
    "'text'": -0.38,  # 114 examples
    "'that TERM'": 0.4,  # 152 examples
    "'that the'": -0.28,  # 23 examples
    "'the IDENTIFIER'": 0.34,  # 44 examples
    "'the MEMBER'": 0.36,  # 322 examples
    "'the NAME'": 0.66,  # 278 examples
    "'the NEW'": -0.29,  # 39 examples
    "'the NOUN'": -0.45,  # 47 examples
    "'the UNKNOWN_IDENTIFIER'": 0.7,  # 29 examples
    "'the next'": -0.33,  # 30 examples
    "'the other'": -0.49,  # 36 examples
    "'the right'": -0.38,  # 27 examples
    "'the sam'": -0.33,  # 133 examples
    "'the whol'": -0.44,  # 47 examples
    "'their'": 0.24,  # 108 examples
    "'them'": -0.35,  # 263 examples
    "'then'": -0.38,  # 101 examples
    "'ther'": -0.57,  # 226 examples
    "'this'": -0.45,  # 64 examples
    "'though'": -0.32,  # 34 examples
    "'through'": -0.32,  # 161 examples
    "'tim'": 0.29,  # 125 examples
    "'timeout'": -0.29,  # 30 examples
    "'titl'": 0.29,  # 41 examples
    "'to MEMBER'": 1.3,  # 85 examples
    "'to NAME'": 0.32,  # 75 examples
    "'to a'": -0.21,  # 68 examples
    "'to'": 0.62,  # 1,474 examples
    "'token'": -0.4,  # 89 examples
    "'too'": 0.56,  # 143 examples
    "'trail'": -0.39,  # 36 examples
    "'tru'": 0.32,  # 36 examples
    "'twic'": -0.34,  # 36 examples
    "'typ'": -0.26,  # 160 examples
    "'und'": -0.37,  # 22 examples
    "'under'": -0.47,  # 92 examples
    "'unit'": 0.35,  # 26 examples
    "'unknown'": -0.32,  # 25 examples
    "'until'": -0.31,  # 40 examples
    "'up'": -0.78,  # 228 examples
    "'upgrad'": -0.28,  # 26 examples
    "'url'": 0.55,  # 129 examples
    "'variabl'": 0.34,  # 58 examples
    "'version'": 0.27,  # 145 examples
    "'want a'": -0.26,  # 28 examples
    "'want to'": -0.12,  # 56 examples
    "'way to'": 0.44,  # 29 examples
    "'way'": 0.35,  # 89 examples
    "'we TERM'": 0.2,  # 123 examples
    "'we get'": -0.56,  # 32 examples
    "'we hav'": -0.35,  # 60 examples
    "'we need'": -0.82,  # 65 examples
    "'we'": -0.46,  # 507 examples
    "'week'": 0.5,  # 32 examples
    "'well .'": 0.42,  # 61 examples
    "'well'": 0.34,  # 91 examples
    "'what'": -0.33,  # 130 examples
    "'whatever'": -0.29,  # 29 examples
    "'when TERM'": -0.36,  # 36 examples
    "'when i'": 0.4,  # 56 examples
    "'wher'": 0.23,  # 102 examples
    "'whether'": 0.38,  # 29 examples
    "'which'": -0.24,  # 196 examples
    "'why'": -0.36,  # 38 examples
    "'window'": -0.54,  # 141 examples
    "'with NEW'": -0.33,  # 53 examples
    "'with UNKNOWN'": 0.23,  # 37 examples
    "'with the'": -0.44,  # 125 examples
    "'with'": -0.64,  # 1,012 examples
    "'workflow'": -0.27,  # 24 examples
    "'workspac'": -0.47,  # 42 examples
    "'would be'": 0.47,  # 44 examples
    "'would'": 0.58,  # 152 examples
    "'written'": -0.48,  # 24 examples
    "'wrong'": -0.33,  # 53 examples
    "'x'": -0.42,  # 39 examples
    "'you mak'": -0.37,  # 64 examples
    "'you'": -0.72,  # 139 examples
    "a described one": -0.38,  # 5,870 examples
    "a file": -0.41,  # 40 examples
    "a model": 0.58,  # 389 examples
    "a name that the tree lacks": -0.28,  # 2,416 examples
    "a new name": -0.55,  # 6,520 examples
    "a plan": -1.27,  # 136 examples
    "a subject": 1.63,  # 2,322 examples
    "a subject line": 0.07,  # 784 examples
    "always": -2.64,  # 6,520 examples
    "mood: adds": 0.34,  # 1,760 examples
    "mood: alters": -0.76,  # 175 examples
    "mood: copies": 0.2,  # 533 examples
    "mood: is_upkeep": -0.62,  # 111 examples
    "mood: names_an_option": 1.34,  # 601 examples
    "mood: repairs": -0.53,  # 1,196 examples
    "mood: sets_a_value": -0.11,  # 8 examples
    "mood: wishes": 0.61,  # 895 examples
    "one file far ahead": -0.06,  # 6,470 examples
    "several members": 0.06,  # 220 examples
    "words in one file": 0.09,  # 6,479 examples
    "words that the tree lacks": -0.06,  # 3,571 examples
}
