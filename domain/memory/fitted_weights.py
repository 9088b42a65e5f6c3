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
