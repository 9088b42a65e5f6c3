"""Turning a transcript into stretches, one entry at a time."""

from collections.abc import Container, Iterable, Sequence

from msgspec.structs import replace

from singularity.domain.sessions import test_output, turns
from singularity.domain.sessions.commits import commit_made, hook_ran
from singularity.domain.sessions.consulted import HelpersOf, blocks_read, no_helpers
from singularity.domain.sessions.files import digest, lines_shown, touched_by
from singularity.domain.sessions.proof import Proof
from singularity.domain.sessions.roots import Roots
from singularity.domain.sessions.shell import Split
from singularity.domain.sessions.shell_traps import traps_in
from singularity.domain.sessions.steps import NEVER_RAN, ShellCommand, steps_of
from singularity.domain.sessions.stopped_calls import Guards
from singularity.domain.sessions.stretch import SessionCommit, Stretch, TaskSource, Turn
from singularity.domain.sessions.stretch_builder import StretchBuilder
from singularity.domain.sessions.transcript import AssistantMessage, Call, Entry, Opened, Prompt, Usage
from singularity.domain.text.prompt_kinds import fetches_issue


def observe(
    entries: Iterable[Entry],
    roots: Sequence[str],
    split: Split,
    seen: Container[str] = (),
    helpers_of: HelpersOf = no_helpers,
) -> list[Stretch]:
    """Return the session's stretches, split at each commit.

    `roots` are the repository's work trees; work elsewhere is ignored. `seen` are the digests that other sessions'
    stretches hold, so that what a fork or a resume copied from them is not learned twice.
    """
    observer = _Observer(Roots(roots), split, seen, helpers_of)
    for entry in entries:
        observer.take(entry)
    observer.close(None)
    return observer.stretches


def emptied_after(stretches: Sequence[Stretch], stored: Iterable[Stretch]) -> list[Stretch]:
    """Return an empty stretch for each that an earlier reading of the session found beyond this reading's last.

    An observation is superseded only by another of the same stretch. A stretch that holds work is left: the transcript
    that is read now may be an older copy.
    """
    return [
        Stretch(session=old.session, agent=old.agent, index=old.index, start=old.start, end=old.end)
        for last in stretches[-1:]
        for old in stored
        if old.session == last.session and old.index > last.index
        if old.turns and not (old.commands or old.edited or old.commit)
    ]


class _Observer:
    def __init__(self, roots: Roots, split: Split, seen: Container[str], helpers_of: HelpersOf) -> None:
        self._helpers_of = helpers_of
        self.stretches: list[Stretch] = []
        self._roots, self._split, self._seen = roots, split, seen
        self._opened = Opened(session="", agent="", cwd="", at=0.0)
        self._draft = StretchBuilder(roots, Turn(prompt="", task="", continued=True), Proof(), Guards())
        self._last_reply = ""
        self._copied = False  # whether the latest prompt or call was another session's

    def take(self, entry: Entry) -> None:
        match entry:
            case Opened():
                self._opened = entry
            case AssistantMessage():
                self._last_reply = entry.text
            case Usage() if not self._copied:
                self._draft.spend(entry.input + entry.output + entry.cache_write + entry.cache_read)
            case Prompt():
                prompt, reply = map(self._roots.with_relative_paths, (entry.text, self._last_reply))
                turn = turns.begin(prompt, entry.at, reply)
                self._last_reply = ""
                self._draft.begin(turn if self._is_new(entry) else replace(turn, continued=True))
            case Call() if self._is_new(entry):
                self._call(entry)

    def close(self, commit: SessionCommit | None) -> None:
        if commit or self._draft.has_anything():
            self.stretches.append(self._draft.finish(self._opened, len(self.stretches), commit, self._helpers_of))
        self._draft = self._draft.successor()

    def _is_new(self, entry: Prompt | Call) -> bool:
        mark = digest(entry.id)
        self._copied = bool(entry.id) and mark in self._seen
        if not self._copied:
            self._draft.witness(mark, entry.at)
        return not self._copied

    def _call(self, call: Call) -> None:
        draft = self._draft
        draft.tool_calls += call.part == 0
        path = self._roots.relative(call.path) if call.path else None
        if call.outcome == "refused":
            draft.stopped()
        if call.kind in ("read", "search"):
            draft.searched()
        if call.kind == "shell":
            self._shell(call)
        elif call.outcome != "ok":
            return
        elif call.kind in ("edit", "create") and path:
            draft.edit(path, call.old, call.new, created=call.kind == "create")
        elif call.kind == "read" and path:
            draft.read(path, lines_shown(call.output), blocks_read(path, call.output))
        elif call.kind == "search" and (path is not None or not call.path):
            draft.look_up("search", call.text)
        elif call.kind == "subagent":
            draft.look_up("subagent", call.text)
        elif call.kind == "plan":
            self._clarify(call, "plan", call.text)

    def _shell(self, call: Call) -> None:
        output = test_output.readable(turns.without_hand_overs(call.output))
        steps = steps_of(call, output, self._roots, self._split)
        self._draft.shell_traps.update(traps_in(call.text, output))
        commit = commit_made(call, steps, output)
        for step in steps:
            if call.outcome == "ok" or step.outcome == "passed":
                self._touch_files(step)
            if step.folder is not None:
                self._draft.run(step, output)
        if call.outcome in ("ok", "failed") and not output.startswith(NEVER_RAN):
            self._draft.complaints.call(steps, output)
        if call.outcome == "ok" and fetches_issue(call.text) and not self._draft.turn_has_edits():
            self._clarify(call, "issue", output)
        if commit:
            self.close(commit)
        else:
            self._draft.rejected_by_hook(hook_ran(steps, output))

    def _touch_files(self, step: ShellCommand) -> None:
        for deed, path, lines in touched_by(step, self._roots):
            if deed == "read":
                self._draft.read(path, lines)
            elif deed == "edit":
                self._draft.edit(path, None, None, created=step.simple.words[0] == "cat")
            elif deed == "restore":
                self._draft.files.restore(path)
            else:
                self._draft.files.remove(path)

    def _clarify(self, call: Call, source: TaskSource, text: str) -> None:
        if text and not call.subagent:
            text = self._roots.with_relative_paths(text)
            self._draft.turns[-1] = turns.clarified(self._draft.turns[-1], source, text)
