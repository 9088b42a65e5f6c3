"""The check of one workflow: the commands that proved its earlier changes."""

import re
from collections import Counter
from collections.abc import Container, Mapping, Sequence

from msgspec import Struct

from singularity.domain.habits.finishes import finishing_purpose
from singularity.domain.habits.tuning import CHECK_WINDOW, SHORTEST_VALUE
from singularity.domain.memory.habits import Check
from singularity.domain.sessions.safety import from_the_top, refused_in
from singularity.domain.sessions.stretch import Stretch
from singularity.domain.text.command_lines import folder_and_command, in_folder
from singularity.domain.text.purposes import updates_snapshots
from singularity.domain.text.shell_words import head_of, words_of
from singularity.domain.text.test_selection import general_form

MOST_REWRITES = 4
GENERATED = re.compile(r"snapshots?(?:__)?/|golden|\.(?:snap|ambr)$|generated|[._]gen\.|\.pb\.|_pb2\.")
LOCK_FILE = re.compile(r"[.-]lock\b|go\.sum$")


class CheckedStretch(Struct, frozen=True, kw_only=True):
    """A stretch of a session that made one of a workflow's changes."""

    stretch: Stretch
    paths: Sequence[str] = ()  # of its commit
    values: Mapping[str, str] = {}  # by blank, one for each spelling: {"name": "parquet"} makes `{name}`


def check_for(proofs: Sequence[CheckedStretch], refused: Container[str] = ()) -> Check | None:
    """Return the check that these changes usually passed, or None if they share no test command.

    `proofs` are in time order. `refused` adds the commands that the user refused elsewhere (see `refused_in`).
    """
    refused_here = refused_in(proof.stretch for proof in proofs)
    checked = [proof for proof in proofs if proof.stretch.tests == "passed"][-CHECK_WINDOW:]
    runs = [
        {
            _blanked(from_the_top(command), proof.values, keep=head_of(words_of(command.text), 2)): purpose
            for command in proof.stretch.commands
            if command.closing and command.text not in refused_here and command.text not in refused
            if (purpose := finishing_purpose(command))
        }
        for proof in checked
    ]
    passes = Counter(command for run in runs for command in run)
    purposes = {command: purpose for run in runs for command, purpose in run.items()}
    latest = {command: (i, j) for i, run in enumerate(runs) for j, command in enumerate(run)}
    # A command that only one of several changes ran was particular to that change.
    tests = [command for command in passes if purposes[command] == "test" and passes[command] >= min(len(runs), 2)]
    if not tests:
        return None
    usual = [command for command in passes if 2 * passes[command] > len(runs)]
    writers = [c for c in usual if purposes[c] == "generate" or (purposes[c] == "test" and updates_snapshots(c))]
    test = max(tests, key=lambda command: (passes[command], latest[command]))
    commands = tuple(dict.fromkeys([*writers, test]))
    ran_it = [proof for proof, run in zip(checked, runs, strict=True) if commands[0] in run]
    if passes[test] == 1 and not any(f"{{{blank}}}" in test for proof in ran_it for blank in proof.values):
        commands = (*commands[:-1], _for_any_tests(test)) if commands[-1] == test else commands
    return Check(commands=commands, rewrites=_rewrites(ran_it, bool(writers)), passed=passes[test], of=len(proofs))


def _for_any_tests(line: str) -> str:
    """Return the line with a blank for its tests. One change's choice says nothing of the next one's."""
    folder, command = folder_and_command(line)
    return in_folder(general_form(command), folder)


def _rewrites(proofs: Sequence[CheckedStretch], writes: bool) -> tuple[str, ...]:
    """Return the files that most of these changes committed without editing them."""
    unedited = Counter(
        _blanked(path, proof.values)
        for proof in proofs
        for path in proof.paths
        if path not in proof.stretch.edited and not LOCK_FILE.search(path)
        if GENERATED.search(path) or (writes and len(proofs) > 1)
    )
    return tuple(sorted(path for path, times in unedited.items() if 2 * times > len(proofs)))[:MOST_REWRITES]


def _blanked(text: str, values: Mapping[str, str], keep: Sequence[str] = ()) -> str:
    """Replace the values in `text` by their blanks, except in the words to `keep`.

    Those are the program and its subcommand: a change named "test" must not turn `go test` into `go {name}`.
    """
    blanks = {value: blank for blank, value in sorted(values.items(), reverse=True) if len(value) >= SHORTEST_VALUE}
    if not blanks:
        return text
    either = "|".join(
        rf"(?<![A-Z]){re.escape(value)}" if value[0].isupper() else rf"(?<![A-Za-z0-9]){re.escape(value)}"
        for value in sorted(blanks, key=len, reverse=True)
    )
    head, separator, rest = text.partition(" ".join(keep)) if keep else ("", "", text)
    before, after = (re.sub(rf"(?:{either})(?![a-z0-9])", lambda m: f"{{{blanks[m[0]]}}}", p) for p in (head, rest))
    return before + separator + after
