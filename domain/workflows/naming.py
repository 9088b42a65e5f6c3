"""A readable name for a workflow, and for the blank that picks among existing files."""

import re
from collections import Counter
from collections.abc import Sequence

from singularity.domain.memory.workflow import Cue, Step
from singularity.domain.picking.phrases import NAME, NAME_BLANK
from singularity.domain.text.paths import file_name, folder_of
from singularity.domain.text.spelling import BLANK
from singularity.domain.text.words import STOP_WORDS, split, squash, stem
from singularity.domain.workflows.templates import Sample
from singularity.domain.workflows.tuning import NAMED_BY_TASKS

BY_FILES = "Change"  # begins the name of a workflow for which its tasks and its files have no word
PLAIN_BLANK = r"{\1}"  # a blank without its style
_VERBS = frozenset(
    {"add", "annotate", "bump", "deprecate", "drop", "enable", "expose", "fix", "migrate", "register", "release"}
    | {"remove", "rename", "support", "translate", "update", "upgrade"}
)
_VAGUE = frozenset({"add", "drop", "fix", "remove", "support", "update"})


def name_for(steps: Sequence[Step], cues: Sequence[Cue], changes: int, said: Counter[str]) -> str:
    """Name a workflow in its tasks' words if they agree, else by its files. `said` counts the tasks with each stem."""
    usual = [cue.wording.split() for cue in cues if len(cue.evidence) >= NAMED_BY_TASKS * changes]
    picks_a_file = any(step.action == "edit" and "{" in step.path for step in steps)
    usual = [words for words in usual if len(words) > 1 or not picks_a_file]  # that one word may be the files' topic
    for words in sorted(usual, key=len, reverse=True):
        if words[0] in _VERBS and (words[0] not in _VAGUE or sum(map(_says_something, words)) > 1):
            return _sentence(words)
    files = [step.path for step in steps if step.required]
    created = [step.path for step in steps if step.required and step.action == "create" and NAME in step.path]
    if noun := noun_for(steps, said):
        return f"Add {article(noun)} {noun}"
    if created:
        return adding_a_file(min(created, key=len))
    files.sort(key=lambda path: (bool(re.search(r"test|spec|docs?/|\.md$", path, re.I)), "{" not in path))
    if len(files) == 2 and file_name(files[0]) == file_name(files[1]) and "{" in files[0]:
        kin = "its test" if re.search("test|spec", files[1], re.I) else _short(files[1], files)
        return f"{BY_FILES} {BLANK.sub(PLAIN_BLANK, files[0])} with {kin}"
    others = [_short(path, files) for path in files[1:]]
    listed = " and ".join(others) if len(others) <= 2 else f"{others[0]} and {len(others) - 1} more"
    return f"{BY_FILES} {_short(files[0], files)}{f' with {listed}' if others else ''}"


def adding_a_file(template: str) -> str:
    """Name the addition of a file for which the repository has no word."""
    folder = folder_of(template)
    if folder and "{" not in folder and BLANK.fullmatch(template.rpartition("/")[2].rpartition(".")[0]):
        return f"Add a file to {folder}"
    return f"Add {BLANK.sub(PLAIN_BLANK, template)}"


def noun_for(steps: Sequence[Step], said: Counter[str]) -> str:
    """Return the word for what the steps create, from its folder; or ""."""
    created = (step.path for step in steps if step.required and step.action == "create" and NAME in step.path)
    nouns = filter(None, (singular(folder_of(BLANK.split(path)[0] + "x")) for path in created))
    return max(nouns, key=lambda each: said[stem(each)], default="")


def joins_humps(samples: Sequence[Sample]) -> bool:
    """Return whether names that tasks wrote in camel case, such as brands, mostly became one word."""
    humped = [
        " " not in sample.name
        for sample in samples
        for token in sample.tokens.written
        if token.isalnum() and len(split(token)) > 1 and squash(token) == squash(sample.name)
    ]
    return 2 * sum(humped) > len(humped)


def target_label(templates: Sequence[str]) -> str:
    """Label the blank for an existing file after its folder: `dialects/{…}.py` gives "dialect".

    The folder of the tests is tried first, since it usually has the broadest word.
    """
    nouns = (
        singular(each.partition("{")[0].rpartition("/")[0]) for each in sorted(templates, key=lambda t: "test" not in t)
    )
    return next((noun for noun in nouns if noun not in ("", NAME, "test", "doc", "spec")), "target")


def _says_something(word: str) -> bool:
    return not word.startswith("{") and word not in STOP_WORDS


def _sentence(words: list[str]) -> str:
    if len(words) > 2 and words[1] == NAME_BLANK and words[2] not in ("to", "for", "in", "as", "of", "from", "with"):
        words = [words[0], *([] if words[2] == "support" else [article(words[2])]), *words[2:]]
    return " ".join([words[0].capitalize(), *dict.fromkeys(words[1:])])  # "release @shop/shop" says it twice


def singular(folder: str) -> str:
    last = folder.rpartition("/")[2].lower()
    if not (last.isascii() and last.isalpha() and last.endswith("s") and len(last) > 3) or last.endswith(
        ("ias", "vas", "us", "is", "ss")
    ):
        return ""
    if last.endswith(("tches", "nches", "shes", "sses", "xes")):
        return last[:-2]
    return last[:-3] + "y" if last.endswith("ies") else last[:-1]


def article(noun: str) -> str:
    return "an" if noun[0] in "aeio" else "a"


def _short(path: str, among: Sequence[str]) -> str:
    """Return the file's name, with its folder where the name alone says too little."""
    parts = BLANK.sub(PLAIN_BLANK, path).split("/")
    alone = [other.rpartition("/")[2] for other in among].count(parts[-1]) == 1
    return (
        parts[-1] if alone and not re.match(r"\{|\*|index\.|mod\.|README|__init__", parts[-1]) else "/".join(parts[-2:])
    )
