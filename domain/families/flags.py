"""A program's command-line options: names in lines that begin alike, which the tree elsewhere writes as `--name`."""

import re
from collections import defaultdict
from collections.abc import Mapping
from statistics import mode
from typing import NamedTuple

from singularity.domain.families import tuning
from singularity.domain.text.file_kinds import PROGRAMS, kind_of
from singularity.domain.text.member_names import key_of

LONGEST_LINE = 500  # characters that are read of one; the rest is data, or bundled code

_NAME = r"[a-z][a-z0-9]{1,30}+(?:-[a-z0-9]{1,30}+){0,5}+"
_FLAG = re.compile(rf"--({_NAME})")
_QUOTED = re.compile(rf"""(?:["']-\w, |["'])(?:--)?({_NAME})["' =]""")
# A file that only passes options to another program has none of these.
_DECLARING = ("--help", "help=", "help(", "help:", "option(", "Flags(")
_DERIVED = ("#[arg(", "#[clap(", "#[structopt(")  # there the fields of a struct are the options
_FIELD = re.compile(r"(?m)^([ \t]+(?:pub(?:\(\w+\))? )?)([a-z]\w*): ")


class Flags(NamedTuple):
    path: str
    lead: str  # what stands before the name, in most of the lines that declare one
    names: dict[str, str]  # by key


def flags_in(texts: Mapping[str, str]) -> Flags | None:
    """Return the options, if one file declares most. Where each command has its own, leads find the command's file."""
    written = {name for text in texts.values() for name in _FLAG.findall(text)}
    if len(written) < tuning.FEWEST_FLAGS:
        return None
    found = (_declared_in(path, text, written) for path, text in texts.items() if kind_of(path) in PROGRAMS)
    declaring = list(filter(None, found))
    main = max(declaring, key=lambda each: len(each.names), default=None)
    if not main or len(main.names) < tuning.FEWEST_FLAGS:
        return None
    elsewhere = {key for each in declaring for key in each.names} - main.names.keys()
    return main if len(elsewhere) < len(main.names) else None


def _declared_in(path: str, text: str, written: set[str]) -> Flags | None:
    if any(sign in text for sign in _DERIVED) and (derived := _derived_in(path, text, written)):
        return derived
    if not any(sign in text for sign in _DECLARING):
        return None
    by_lead: dict[str, set[str]] = defaultdict(set)
    for line in text.split("\n"):
        for found in _QUOTED.finditer(line, 0, LONGEST_LINE):
            if found[1] in written:
                by_lead[line[: found.start(1)]].add(found[1])
    leads = [lead for lead in by_lead if lead.endswith("--") or re.search(r"(?i)long|opt|arg|flag", lead)]
    lead = max(leads, key=lambda each: len(by_lead[each]), default="")
    if not lead or len(by_lead[lead]) < tuning.FEWEST_LISTED:
        return None
    names = by_lead[lead].union(*(by_lead[each] for each in leads if each.endswith("--") and lead.endswith("--")))
    return Flags(path, lead, {key_of(name): name.replace("-", " ") for name in sorted(names)})


def _derived_in(path: str, text: str, written: set[str]) -> Flags | None:
    fields = [(lead, name) for lead, name in _FIELD.findall(text) if name.replace("_", "-") in written]
    if len(fields) < tuning.FEWEST_LISTED:
        return None
    return Flags(path, mode(lead for lead, _ in fields), {key_of(name): name.replace("_", " ") for _, name in fields})
