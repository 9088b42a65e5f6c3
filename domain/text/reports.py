"""Reading a bug report: its title, prose and code, the places that it cites, and the messages that it shows."""

import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from singularity.domain.text.path_sets import paths_called
from singularity.domain.text.paths import paths_named
from singularity.domain.text.task import Task

LONGEST_TITLE = 200  # characters
LONGEST_LINE = 600  # characters that are read of one
SHORTEST_BODY = 120  # characters
MOST_MESSAGES = 4
MOST_VERSIONS = 2  # in a line that still says something else

# These are compiled on first use, for a prompt of one line needs few of them.
_COMMENT = r"(?s)<!--.*?-->"
_LINK = r"https?://\S+"
_VERSION = r"\d+\.\d+"
# "numpy 1.26.4", "- OS: Ubuntu 22.04", "requests==2.31.0"
_VERSION_LINE = r"[-*|\s]*(?:[\w .()/-]{1,40}:.{0,40}?|[\w.@/-]+\s*(?:[=@|]+\s*)?)v?\d+\.\d+\S*.{0,40}"
# What a form puts around the reporter's words: a heading, a bold line, a box to tick
_FORM = r"#{1,4} .{0,50}|\*\*.{0,70}\*\*:?|[-*] \[[ xX]\] .*|_No response_"
_CITED = r"""([\w@+./\\-]*\w\.[A-Za-z]{1,5})(?:", line |:|\(|#L)(\d{1,6})(?:(?:,|:) in (\w+)|-L?(\d{1,6}))?"""
_MESSAGE = r"(?i:error|exception|warning|panic(?:ked)?)\]?: +(\S.{8,200})"


class Citation(NamedTuple):
    path: str  # in the tree
    line: int
    function: str
    is_link: bool  # the reporter pointed to it; otherwise it is a frame of a traceback
    last: int = 0  # line, if it cites several


class Report(NamedTuple):
    title: str
    prose: str
    code: str  # with program output
    citations: list[Citation]  # the innermost frame comes last
    messages: list[str]
    files: list[str]  # that its prose names
    is_laid_out: bool  # it has a title and a body, and is no plan


def report_of(task: Task, paths: Collection[str]) -> Report:
    """Return the task as a report. Where a log was pasted first, the request after it is the title."""
    if task.last_line and any(map(is_a_log_line, task.text.split("\n", 3)[:2])):
        return read_report(f"{task.last_line}\n{task.text}", paths)
    return read_report(task.text if "\n" in task.text else task.wanted, paths)


def read_report(text: str, paths: Collection[str]) -> Report:
    """Split a report into its parts, without lists of versions, a form's own words, or other packages' frames."""
    title, _, body = re.sub(_COMMENT, "", text).strip().partition("\n")
    parts: dict[bool, list[str]] = {False: [], True: []}
    is_fenced = after_a_frame = False
    for line in (line[:LONGEST_LINE].rstrip() for line in body.split("\n")):
        is_frame = bool(re.search(_CITED, line)) and (is_fenced or line[:1].isspace())
        is_its_code, is_of_the_form = (
            after_a_frame and line.startswith("    "),
            not is_fenced and re.fullmatch(_FORM, line),
        )
        if line.lstrip().startswith(("```", "~~~")):
            is_fenced = not is_fenced
        elif not (is_frame or is_its_code or is_of_the_form or _lists_versions(line)):
            parts[is_fenced or line.startswith("    ") or is_a_log_line(line)].append(re.sub(_LINK, "", line))
        after_a_frame = is_frame
    messages = [found[1].strip() for found in re.finditer(_MESSAGE, text)] if ": " in text else []
    prose = "\n".join([title[LONGEST_TITLE:], *parts[False]])
    whole, partly = paths_named(f"{title[:LONGEST_TITLE]} {prose}", paths)
    is_a_plan = len(whole) > 1 or bool(re.search(r"(?i)\bplan\b", title))
    return Report(
        title=title.lstrip("# ")[:LONGEST_TITLE],
        prose=prose,
        code="\n".join(parts[True]),
        citations=list(_citations(text, paths)),
        messages=list(dict.fromkeys(reversed(messages)))[:MOST_MESSAGES],
        files=[*whole, *(path for path, odds in partly.items() if odds == 1)],
        is_laid_out=len(title) <= LONGEST_TITLE and len(body) >= SHORTEST_BODY and not is_a_plan,
    )


def is_a_log_line(line: str) -> bool:
    """Return whether the line is a program's, by its time, its level or its prompt."""
    return bool(re.search(r"\d\d:\d\d|^\W*(?:Traceback|DEBUG|INFO|WARN|ERROR|FAIL)|^\$ ", line))


def _lists_versions(line: str) -> bool:
    versions = len(re.findall(_VERSION, line))
    return versions > MOST_VERSIONS or (versions > 0 and bool(re.fullmatch(_VERSION_LINE, line)))


def _citations(text: str, paths: Collection[str]) -> Iterator[Citation]:
    lines = [line[:LONGEST_LINE] for line in text.split("\n")]
    found = [(each, "://" in line) for line in lines if "." in line for each in re.finditer(_CITED, line)]
    bases = {re.split(r"[/\\]", each[1])[-1] for each, _ in found}
    namesakes = paths_called(bases, paths)
    innermost_first = "\n\tat " in text or "    at " in text
    for each, is_link in reversed(found) if innermost_first else found:
        if path := _in_the_tree(each[1].replace("\\", "/"), namesakes):
            yield Citation(path, int(each[2]), each[3] or "", is_link, int(each[4] or 0))


def _in_the_tree(written: str, namesakes: Collection[str]) -> str:
    """Return the one file whose path ends most like this one. With a folder, the folder must be the same too."""
    parts = written.split("/")
    for length in range(len(parts), min(len(parts), 2) - 1, -1):
        ending = "/" + "/".join(parts[-length:])
        if fitting := [path for path in namesakes if f"/{path}".endswith(ending)]:
            return fitting[0] if len(fitting) == 1 else ""
    return ""
