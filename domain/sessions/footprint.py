"""Where a session worked and what it left there, which can be told before its repository is known."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from singularity.domain.sessions.commits import ANNOUNCED
from singularity.domain.sessions.roots import Roots, resolve
from singularity.domain.sessions.shell import Simple, Split
from singularity.domain.sessions.transcript import AssistantMessage, Call, Entry, Opened, Prompt
from singularity.domain.text.purposes import purpose_of
from singularity.domain.text.shell_words import arguments_to, git_action, unquoted

SHORTEST_LINE = 12  # characters; any project has the shorter ones
MOST_PATHS = 500  # of those that commands name
LONGEST_COMMAND = 200  # characters that are enough to tell its purpose
COMMITTING = re.compile(r"\bgit\b.* commit\b")


class MadeCommit(NamedTuple):
    id: str  # often abbreviated
    subject: str
    at: float
    folder: str


@dataclass
class Footprint:
    """The folders, commits, files and lines of one session. Paths are absolute. It is unredacted, and never stored."""

    opened: Opened
    end: float = 0.0
    folders: dict[str, None] = field(default_factory=dict)  # where it edited or did more than look; in order
    commits: list[MadeCommit] = field(default_factory=list)
    paths: set[str] = field(default_factory=set)  # all that may be files, the arguments of commands too
    existing: set[str] = field(default_factory=set)  # files that it read or changed, and had not made itself
    found: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # lines that edits began from
    written: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # lines that they left


def footprint_of(entries: Iterable[Entry], split: Split) -> Footprint:
    """Return the footprint of a whole transcript."""
    footprint = Footprint(Opened(session="", agent="", cwd="", at=0.0))
    for entry in entries:
        if isinstance(entry, Opened):
            footprint.opened = entry
        elif isinstance(entry, Call) and entry.outcome != "refused":
            footprint.end = max(footprint.end, entry.at)
            if entry.kind == "shell":
                _add_command(footprint, entry, split)
            elif entry.kind in ("read", "edit", "create") and entry.outcome == "ok":
                _add_file(footprint, entry)
    return footprint


def only_turns_in(roots: Roots, entries: Iterable[Entry], split: Split) -> Iterator[Entry]:
    """Yield the entries, but of a session that began outside `roots` only the turns that came into them.

    What the user asked for in another project must not be stored with this one, from where it could be shared.
    """
    entries = iter(entries)
    opened = next(entries)
    yield opened
    if not isinstance(opened, Opened) or not opened.cwd or roots.relative(opened.cwd) is not None:
        yield from entries
        return
    held: list[Entry] = []
    has_come_in = False
    for entry in entries:
        if isinstance(entry, Prompt):  # it may be a "yes" to the reply before it
            replies = [earlier for earlier in held if isinstance(earlier, AssistantMessage)]
            held, has_come_in = [*replies[-1:]], False
        held.append(entry)
        has_come_in = has_come_in or (isinstance(entry, Call) and _is_in(roots, entry, split))
        if has_come_in:
            yield from held
            held = []


def telling_lines(text: str) -> set[str]:
    """Return the lines that are long enough to tell one project from another, without their indentation."""
    return {line for line in map(str.strip, text.split("\n")) if len(line) >= SHORTEST_LINE}


def _is_in(roots: Roots, call: Call, split: Split) -> bool:
    places = [folder for _, folder in _commands(call, split)] if call.kind == "shell" else [call.path]
    return any(place and roots.relative(place) is not None for place in places)


def _commands(call: Call, split: Split) -> Iterator[tuple[Simple, str]]:
    """Yield each command with the folder that it acts on, or "" if that is unknown.

    This runs over all sessions of unknown origin, so it does without the judging and redacting of `steps_of`.
    """
    folder = call.cwd
    for simple in split(call.text):
        if simple.words[0] in ("cd", "pushd", "popd"):
            folder = resolve(folder, unquoted(simple.words[-1])) if simple.words[1:] else ""
        elif simple.joint != "|":
            match arguments_to("git", simple.words):
                case ["-C", elsewhere, *_]:
                    yield simple, resolve(folder, unquoted(elsewhere))
                case _:
                    yield simple, folder


def _add_command(footprint: Footprint, call: Call, split: Split) -> None:
    committed_in = call.cwd
    for simple, folder in _commands(call, split):
        if folder and folder not in footprint.folders and (simple.writes or not _only_looks(simple)):
            footprint.folders[folder] = None
        if simple.parsed and len(footprint.paths) < MOST_PATHS:
            arguments = map(unquoted, (*simple.words[1:], *simple.writes))
            footprint.paths |= {resolve(folder, word) for word in arguments if "." in word} - {""}
        if git_action(simple.words)[:1] == ["commit"]:
            committed_in = folder or call.cwd
    announced, subject = [("", ""), *ANNOUNCED.findall(call.output)][-1] if COMMITTING.search(call.text) else ("", "")
    if commit := call.commit or announced:
        footprint.commits.append(MadeCommit(commit, subject.strip(), call.at, committed_in))


def _only_looks(simple: Simple) -> bool:
    return purpose_of(" ".join(simple.words)[:LONGEST_COMMAND]) == "look"


def _add_file(footprint: Footprint, call: Call) -> None:
    if not (path := resolve(call.cwd, call.path)):
        return
    footprint.paths.add(path)
    if call.kind != "create" and path not in footprint.written:
        footprint.existing.add(path)
    if call.kind == "read":
        return
    footprint.folders[posixpath.dirname(path)] = None
    old, new, written = telling_lines(call.old), telling_lines(call.new), footprint.written[path]
    footprint.found[path] |= old - written
    footprint.written[path] = new if call.kind == "create" else (written - (old - new)) | (new - old)
